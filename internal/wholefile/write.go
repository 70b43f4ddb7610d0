// Package wholefile replaces files atomically.
package wholefile

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Write leaves path with either all of data or what it had before. It writes through a
// symbolic link, keeps a file's mode, and gives a new file the usual one.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// atomic.WriteFile takes the mode of the file that it replaces, and is otherwise private.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	created := err == nil
	if created {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return err
	}
	if err = atomic.WriteFile(path, bytes.NewReader(data)); err == nil {
		return nil
	}
	if created {
		os.Remove(path)
	}
	// All but the last part of the message is about a temporary file with a random name.
	parts := strings.Split(err.Error(), ": ")
	return &os.PathError{Op: "write", Path: path, Err: errors.New(parts[len(parts)-1])}
}
