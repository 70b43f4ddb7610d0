package install

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// UserDir returns the current user's Jupyter data directory, as `jupyter --data-dir` does.
func UserDir() (string, error) {
	if dir := os.Getenv("JUPYTER_DATA_DIR"); dir != "" {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return userDir(runtime.GOOS, home, os.Getenv), nil
}

// userDir follows jupyter_data_dir in jupyter_core.paths.
func userDir(system, home string, env func(string) string) string {
	off := []string{"", "no", "n", "false", "off", "0", "0.0"}
	platformDirs := !slices.Contains(off, strings.ToLower(env("JUPYTER_PLATFORM_DIRS")))
	switch {
	case system == "darwin" && platformDirs:
		return filepath.Join(cmp.Or(env("XDG_DATA_HOME"), filepath.Join(home, "Library", "Application Support")), "Jupyter")
	case system == "darwin":
		return filepath.Join(home, "Library", "Jupyter")
	case system == "windows" && platformDirs:
		return filepath.Join(cmp.Or(env("LOCALAPPDATA"), filepath.Join(home, "AppData", "Local")), "Jupyter")
	case system == "windows" && env("APPDATA") != "":
		return filepath.Join(env("APPDATA"), "jupyter")
	case system == "windows":
		return filepath.Join(cmp.Or(env("JUPYTER_CONFIG_DIR"), filepath.Join(home, ".jupyter")), "data")
	}
	return filepath.Join(cmp.Or(env("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "jupyter")
}

// PrefixDir returns the Jupyter data directory under an installation prefix, such as /usr/local.
func PrefixDir(prefix string) string {
	return filepath.Join(prefix, "share", "jupyter")
}

// EnvironmentDir returns the Jupyter data directory of the active virtual or conda environment.
func EnvironmentDir() (string, error) {
	prefix := cmp.Or(os.Getenv("VIRTUAL_ENV"), os.Getenv("CONDA_PREFIX"))
	if prefix == "" {
		return "", errors.New("no virtual or conda environment is active; activate one, or name its folder with --prefix")
	}
	return PrefixDir(prefix), nil
}
