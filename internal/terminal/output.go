// Package terminal runs cells outside Jupyter: plain output with a line of progress, and the interactive prompt.
package terminal

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/misere-cgt/misere/kernel"
)

// Output writes results to one stream, and warnings and progress to another.
type Output struct {
	stdout, stderr io.Writer
	columns        func() int // of the terminal behind stderr; 0 when there is none, and then progress is not shown

	mu       sync.Mutex
	progress int  // the length of the line of progress that is on the screen
	midLine  bool // progress would overwrite an unfinished line
	err      error
}

// NewOutput returns an Output that shows progress if stderr is a terminal.
func NewOutput(stdout, stderr io.Writer) *Output {
	return &Output{stdout: stdout, stderr: stderr, columns: func() int {
		file, ok := stderr.(*os.File)
		if !ok {
			return 0
		}
		columns, _, err := term.GetSize(int(file.Fd()))
		if err != nil {
			return 0
		}
		return cmp.Or(columns, 80) // a new pseudo-terminal has no size
	}}
}

// Print writes to standard output.
func (o *Output) Print(text string) { o.write(o.stdout, text) }

// Warn writes to standard error.
func (o *Output) Warn(text string) { o.write(o.stderr, text) }

// Display prints a value's plain text.
func (o *Output) Display(value kernel.Bundle) {
	text, _ := value.Data["text/plain"].(string)
	o.Print(strings.TrimSuffix(text, "\n") + "\n")
}

// Finish shows how a cell ended: with an error, a result or neither.
func (o *Output) Finish(result *kernel.Bundle, err error) {
	o.Progress("")
	var failure *kernel.Error
	switch {
	case errors.As(err, &failure) && len(failure.Traceback) > 0:
		o.Warn(strings.Join(failure.Traceback, "\n") + "\n")
	case err != nil:
		o.Warn(err.Error() + "\n")
	case result != nil:
		o.Display(*result)
	}
}

// Err returns the first failure to write, such as a full disk.
func (o *Output) Err() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}

func (o *Output) write(stream io.Writer, text string) {
	if text == "" || stream == io.Discard {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.overwrite("")
	o.midLine = !strings.HasSuffix(text, "\n")
	if _, err := io.WriteString(stream, text); o.err == nil {
		o.err = err
	}
}

// Progress replaces the line of progress, and the empty text removes it.
func (o *Output) Progress(text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if columns := o.columns(); columns > 0 && !o.midLine {
		runes := []rune(text)
		o.overwrite(string(runes[:min(len(runes), columns-1)])) // a line that wraps cannot be overwritten
	}
}

func (o *Output) overwrite(text string) {
	if text != "" || o.progress > 0 {
		_, _ = io.WriteString(o.stderr, "\r"+strings.Repeat(" ", o.progress)+"\r"+text)
		o.progress = utf8.RuneCountInString(text)
	}
}
