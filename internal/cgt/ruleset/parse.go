package ruleset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// TextError is a fault in the text of a position.
type TextError struct {
	Text    string
	At      int // counts characters from 0
	Problem string
}

// Error shows the line of the text with a caret under the character.
func (e *TextError) Error() string {
	text := []rune(e.Text)
	start, end := e.At, e.At
	for start > 0 && text[start-1] != '\n' && e.At-start < 60 {
		start--
	}
	for end < len(text) && text[end] != '\n' && end-e.At < 20 {
		end++
	}
	line := strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || unicode.IsControl(c) {
			return ' '
		}
		return c
	}, string(text[start:end]))
	return fmt.Sprintf("%s, at character %d of the position:\n  %s\n  %s^", e.Problem, e.At+1, line, strings.Repeat(" ", e.At-start))
}

var errTooLarge = form.LimitError(fmt.Sprintf("a position may have at most %d cells", MaxCells))

// notation is how one ruleset's positions are written.
type notation struct {
	letters string // all that a cell may hold
	legend  string
	rows    bool // a bar or a line break starts a new row
}

// parse reads a position. Spaces and the case of letters do not matter, and · is a dot.
func (n notation) parse(text string) (grid, error) {
	if len(text) > 16*MaxCells {
		return grid{}, errTooLarge
	}
	var cells []byte
	width, column := 0, 0
	characters := []rune(text)
	for at, c := range append(characters, '\n') {
		if c == '·' {
			c = '.'
		}
		i := slices.IndexFunc([]rune(n.letters), func(letter rune) bool { return unicode.ToLower(letter) == unicode.ToLower(c) })
		switch {
		case i >= 0:
			if column++; width > 0 && column > width {
				return grid{}, &TextError{text, at, fmt.Sprintf("this row is longer than the first, which has %d cells", width)}
			}
			cells = append(cells, n.letters[i])
		case n.rows && (c == '|' || c == '∣' || c == '\n') || at == len(characters):
			if column > 0 && column < width {
				return grid{}, &TextError{text, at, fmt.Sprintf("this row is shorter than the first, which has %d cells", width)}
			}
			width, column = max(width, column), 0
		case !unicode.IsSpace(c):
			return grid{}, &TextError{text, at, fmt.Sprintf("%q is not allowed (%s)", c, n.legend)}
		}
	}
	if len(cells) > MaxCells {
		return grid{}, errTooLarge
	}
	return grid{string(cells), width}, nil
}
