// Package e2e tests the built binary with the real Jupyter, a real browser and a real terminal.
// A test skips when its tool is missing, unless MISERE_REQUIRE_TOOLS is set, as it is under `make test`.
package e2e

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misere-cgt/misere/e2e/lab"
)

const checkout = ".."

var site *lab.Site

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "misere-e2e")
	if err != nil {
		log.Fatal(err)
	}
	if site, err = lab.NewSite(dir); err != nil {
		os.RemoveAll(dir)
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

// need takes the error of a look for a tool.
func need(t testing.TB, tool string, err error) {
	t.Helper()
	switch {
	case err == nil:
	case os.Getenv("MISERE_REQUIRE_TOOLS") != "":
		t.Fatalf("%s is missing: %v", tool, err)
	default:
		t.Skipf("%s is missing; `make test` installs it", tool)
	}
}

func needPython(t testing.TB, module string) {
	t.Helper()
	need(t, module, exec.Command("python3", "-c", "import importlib.util as u; assert u.find_spec('"+module+"')").Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a program in dir with the site's Jupyter, and returns its standard output.
func run(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	command := site.Command(program, args...)
	var stderr strings.Builder
	command.Dir, command.Stderr = dir, &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, stdout, &stderr)
	}
	return string(stdout)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(text)
}

// TestPython runs the tests that need Jupyter's own clients.
func TestPython(t *testing.T) {
	for _, module := range []string{"test_client", "test_conformance", "test_terminal"} {
		t.Run(module, func(t *testing.T) {
			t.Parallel()
			needPython(t, "jupyter_kernel_test")
			run(t, "python", "python3", "-m", "unittest", module)
		})
	}
}
