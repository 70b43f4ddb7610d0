// Package lab drives the real Jupyter, and JupyterLab in headless Chromium, for the tests and for screenshots.
package lab

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// A Site is a folder with a freshly built kernel and settings of its own, apart from the user's Jupyter.
type Site struct {
	Dir    string
	Binary string
}

// NewSite builds the kernel from source, and installs it in dir. It must be called from inside the module.
func NewSite(dir string) (*Site, error) {
	s := &Site{Dir: dir, Binary: filepath.Join(dir, "misere")}
	build := exec.Command("go", "build", "-trimpath", "-o", s.Binary, "github.com/misere-cgt/misere")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if err := run(build); err != nil {
		return nil, err
	}
	return s, run(s.Command(s.Binary, "install"))
}

// Command prepares a program to run with the site's kernel and settings.
func (s *Site) Command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "MISERE="+s.Binary, "PYTHONDONTWRITEBYTECODE=1", "JUPYTER_PATH=", "JUPYTER_PREFER_ENV_PATH=0")
	for _, name := range []string{"JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"} {
		command.Env = append(command.Env, name+"="+filepath.Join(s.Dir, name))
	}
	return command
}

func run(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}
