package notation

import (
	"fmt"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Limits on the text of a game, in characters.
const (
	Readable = 2_000
	Longest  = 10_000_000
)

// Brief is the text of g, or its summary in angle brackets if it is too large to read.
func Brief(w *form.Work, g form.ID) string {
	if text, ok := Spell(w, g, Readable); ok {
		return text
	}
	return "<" + Summary(w, g) + ">"
}

// Summary describes a form in words.
func Summary(w *form.Work, g form.ID) string {
	subpositions, edges := w.Size(g)
	return fmt.Sprintf("game of outcome %s and birthday %d, with %d subpositions and %d edges",
		w.Outcome(g), w.Birthday(g), subpositions, edges)
}
