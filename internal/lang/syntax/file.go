// Package syntax scans and parses the cell language. It knows no mathematics.
package syntax

import (
	"fmt"
	"strings"
)

// MaxNesting bounds the depth of brackets, blocks and prefix operators.
const MaxNesting = 25_000

// A File is the text of one cell or script.
type File struct {
	Name   string
	Source string
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// NewFile drops a byte-order mark and makes every line end "\n".
func NewFile(name, source string) *File {
	return &File{Name: name, Source: lineEnds.Replace(strings.TrimPrefix(source, "\ufeff"))}
}

// Line returns the number of the line that holds a byte offset, and its text on either side.
func (f *File) Line(offset int) (number int, before, after string) {
	head := f.Source[:offset]
	after, _, _ = strings.Cut(f.Source[offset:], "\n")
	return strings.Count(head, "\n") + 1, head[strings.LastIndexByte(head, '\n')+1:], after
}

// An Error is a refusal of some text.
type Error struct {
	Offset  int
	Message string
	// Incomplete means that more lines could mend it.
	Incomplete bool
}

func (e *Error) Error() string { return e.Message }

func fail(offset int, format string, args ...any) {
	panic(&Error{Offset: offset, Message: fmt.Sprintf(format, args...)})
}

// Brief shortens source text for quoting in a message.
func Brief(text string) string {
	count := 0
	for i, r := range text {
		if count++; count > 40 || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}
