//go:build unix

package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// A race is one question, put to two builds of misere.
type race struct {
	name string
	cell string
	// before is the cell for the older build, if that cannot read the usual one.
	before string
}

var races = []race{
	{name: "outcome of Domineering 6×6", cell: "outcome(domineering(6, 6))"},
	{name: "outcome of Clobber 4×5", cell: `outcome(clobber("xoxox|oxoxo|xoxox|oxoxo"))`},
	{
		name: "outcome of a user's Kayles, 40 pins",
		cell: `def bowl(n): return [row(a) + row(n - k - a) for k in [1, 2] for a in range((n - k) // 2 + 1)]
row = ruleset(bowl, bowl)
outcome(row(40))`,
		before: `def bowl(p): return [tuple(sorted(p[:i] + p[i + 1:] + tuple(m for m in [a, n - k - a] if m)))
    for i, n in enumerate(p) for k in [1, 2] for a in range((n - k) // 2 + 1)]
outcome(ruleset(bowl, bowl)((40,)))`,
	},
	{name: "outcome of Domineering 6×7", cell: "outcome(domineering(6, 7))"},
	{name: "outcome of Domineering 5×9", cell: "outcome(domineering(5, 9))"},
	{name: "outcome of Snort 1×22", cell: "outcome(snort(1, 22))"},
	{name: "outcome of Col 1×22", cell: "outcome(col(1, 22))"},
	{name: "outcome of NoGo 1×15", cell: "outcome(nogo(1, 15))"},
	{name: "outcome of Domineering 2×40", cell: "outcome(domineering(2, 40))"},
	{name: "quotient of 0.07 to heap 33", cell: `solve(octal("0.07"), heaps=33).order`},
	{name: "simplest form of 2×16 modulo E", cell: "edges(simplest(domineering(2, 16), E))"},
	{name: "simplest form of 4×7 modulo E", cell: "edges(simplest(domineering(4, 7), E))"},
}

// patience is how long a build may take over one race.
const patience = time.Minute

func runRaces(older, newer, only string) error {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	const layout = "%-38s | %10s %10s %8s | %10s %10s %8s | %6s %10s\n"
	fmt.Printf(layout, "", "older", "processor", "memory", "newer", "processor", "memory", "ratio", "processor")
	for _, r := range races {
		if !pattern.MatchString(r.name) {
			continue
		}
		if r.before == "" {
			r.before = r.cell
		}
		a, err := runCell(older, r.before)
		if err != nil {
			return err
		}
		b, err := runCell(newer, r.cell)
		if err != nil {
			return err
		}
		ratios := [2]string{"-", "-"}
		if a.Answer != "" && b.Answer != "" {
			if a.Answer != b.Answer {
				return fmt.Errorf("%s: the older build gives %s, and the newer %s", r.name, a.Answer, b.Answer)
			}
			ratios = [2]string{fmt.Sprintf("%.1f", a.Seconds/b.Seconds), fmt.Sprintf("%.1f", a.processor.Seconds()/b.processor.Seconds())}
		}
		fmt.Printf(layout, r.name, a.finish(), a.processor.Round(time.Millisecond), a.memory(),
			b.finish(), b.processor.Round(time.Millisecond), b.memory(), ratios[0], ratios[1])
		fmt.Printf("    %s\n", b.Answer)
	}
	return nil
}

type cellRun struct {
	measurement // has no Answer if patience ran out
	processor   time.Duration
	user        time.Duration // the part of that outside the system
}

func (r cellRun) finish() string {
	if r.Answer == "" {
		return "unfinished"
	}
	return r.time()
}

func runCell(binary, cell string) (cellRun, error) {
	return runProgram(binary, "eval", "--memory", "4GB", cell)
}

func runProgram(binary string, args ...string) (r cellRun, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, binary, args...)
	start := time.Now()
	out, err := cmd.Output()
	if err != nil && ctx.Err() == nil {
		return r, fmt.Errorf("%s: %w", binary, err)
	}
	r.measurement = measurement{Seconds: time.Since(start).Seconds(), Answer: strings.TrimSpace(string(out)), peak: peakOf(cmd)}
	if err != nil {
		r.Answer = "" // whatever it had printed by then
	}
	r.user = cmd.ProcessState.UserTime()
	r.processor = r.user + cmd.ProcessState.SystemTime()
	return r, nil
}
