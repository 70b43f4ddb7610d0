package terminal

import (
	"strings"
	"testing"
)

func TestProgressIsOverwrittenOnATerminalAndAbsentElsewhere(t *testing.T) {
	for columns, want := range map[int]string{
		5: "\r\r■234\r    \rb\r \rresult\nunfinished",
		0: "result\nunfinished",
	} {
		var screen strings.Builder
		out := NewOutput(&screen, &screen)
		out.columns = func() int { return columns }
		out.Progress("■23456")
		out.Progress("b")
		out.Print("result\n")
		out.Print("unfinished")
		out.Progress("c")
		out.Finish(nil, nil)
		if screen.String() != want {
			t.Errorf("%d columns: got %q, want %q", columns, screen.String(), want)
		}
	}
}
