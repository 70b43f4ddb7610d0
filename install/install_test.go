package install

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestUserDirFollowsJupyter(t *testing.T) {
	for _, c := range []struct {
		system string
		env    map[string]string
		want   string
	}{
		{"linux", nil, "home/.local/share/jupyter"},
		{"linux", map[string]string{"XDG_DATA_HOME": "xdg"}, "xdg/jupyter"},
		{"darwin", map[string]string{"XDG_DATA_HOME": "xdg", "JUPYTER_PLATFORM_DIRS": "No"}, "home/Library/Jupyter"},
		{"darwin", map[string]string{"JUPYTER_PLATFORM_DIRS": "1"}, "home/Library/Application Support/Jupyter"},
		{"windows", map[string]string{"APPDATA": "roaming"}, "roaming/jupyter"},
		{"windows", map[string]string{"LOCALAPPDATA": "local", "JUPYTER_PLATFORM_DIRS": "1"}, "local/Jupyter"},
		{"windows", nil, "home/.jupyter/data"},
	} {
		if got := userDir(c.system, "home", func(name string) string { return c.env[name] }); filepath.ToSlash(got) != c.want {
			t.Errorf("%s with %v: got %s, want %s", c.system, c.env, got, c.want)
		}
	}
}

func TestEnvironmentDir(t *testing.T) {
	t.Setenv("VIRTUAL_ENV", "")
	t.Setenv("CONDA_PREFIX", "")
	if _, err := EnvironmentDir(); err == nil || !strings.Contains(err.Error(), "--prefix") {
		t.Errorf("with no environment: %v", err)
	}
	t.Setenv("CONDA_PREFIX", "base")
	t.Setenv("VIRTUAL_ENV", "venv")
	if dir, _ := EnvironmentDir(); dir != PrefixDir("venv") {
		t.Errorf("a venv inside conda's base gave %s", dir)
	}
}

func TestInstallAndUninstall(t *testing.T) {
	data := t.TempDir()
	spec := []byte(`{"argv": ["misere", "kernel"], "language": "misere"}`)
	if _, err := Install(data, spec, "misere"); err == nil {
		t.Error("a relative binary was accepted")
	}
	binary := filepath.Join(data, `misère "1"`, "misere")
	dir, err := Install(data, spec, binary, "--threads=2")
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(filepath.Join(data, "kernels", "misere", "kernel.json"))
	if err != nil {
		t.Fatal(err)
	}
	var got struct {
		Argv     []string
		Language string
	}
	if err := json.Unmarshal(text, &got); err != nil || got.Language != "misere" || !slices.Equal(got.Argv, []string{binary, "kernel", "--threads=2"}) {
		t.Errorf("installed %s (%v)", text, err)
	}

	if _, err := Uninstall(data); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(dir); !os.IsNotExist(err) {
		t.Errorf("%s is still there", dir)
	}
	if _, err := Uninstall(data); err == nil || !strings.Contains(err.Error(), "no kernel is installed") {
		t.Errorf("a second uninstall: %v", err)
	}
}
