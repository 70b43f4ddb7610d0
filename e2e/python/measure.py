"""Print measurements as lines of "VALUE UNIT", for the benchmarks in e2e."""

import statistics
import sys
import time
from contextlib import closing

from kernels import ENDLESS, Kernel


def trivial() -> None:
    with closing(Kernel()) as ours, closing(Kernel("python3")) as theirs:
        times: dict[Kernel, list[float]] = {ours: [], theirs: []}
        for _ in range(10):
            for kernel, taken in times.items():
                for _ in range(100):
                    start = time.perf_counter()
                    _, result = kernel.run("1 + 1")
                    taken.append(1000 * (time.perf_counter() - start))
                    assert result == "2", result
        misere, ipykernel = (statistics.median(taken) for taken in times.values())
    print(misere, "misere-ms")
    print(ipykernel, "ipykernel-ms")
    print(ipykernel / misere, "times-faster")


def interrupt() -> None:
    for work, code in ENDLESS.items():
        with closing(Kernel()) as kernel:
            worst = 0.0
            for delay in (0.1, 0.3, 0.7, 1.5, 3.1):
                request = kernel.begin(code)
                time.sleep(delay)
                start = time.perf_counter()
                kernel.manager.interrupt_kernel()
                reply = kernel.reply(request)
                worst = max(worst, 1000 * (time.perf_counter() - start))
                assert "interrupt" in reply["ename"].lower(), reply
        print(worst, f"{work}-ms")


if __name__ == "__main__":
    {"trivial": trivial, "interrupt": interrupt}[sys.argv[1]]()
