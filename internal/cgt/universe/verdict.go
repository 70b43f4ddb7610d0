package universe

import (
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/notation"
)

// Verdict is an answer that is proved, or the lack of one. The values are ordered
// so that min is "and" and max is "or".
type Verdict uint8

// The verdicts.
const (
	No Verdict = iota + 1
	Undecided
	Yes
)

// Proved is the verdict for something known.
func Proved(b bool) Verdict {
	if b {
		return Yes
	}
	return No
}

// Not swaps Yes and No.
func (v Verdict) Not() Verdict { return Yes + No - v }

func (v Verdict) String() string { return [...]string{"", "no", "undecided", "yes"}[v] }

// UndecidedError is a question that neither a proof nor a witness settled.
type UndecidedError struct {
	// Question follows the word "whether", and calls Form "G": "G is Left strong".
	Question string
	// Form is the game on which the work got stuck, or nil.
	Form *form.Game
	// Tried says what was done, and how to spend more effort.
	Tried string

	spelled string // Form, as text
}

// UndecidedOf is the error for an open question about g.
func UndecidedOf(w *form.Work, question string, g form.ID, tried string) *UndecidedError {
	return &UndecidedError{Question: question, Form: w.Keep(g), Tried: tried, spelled: notation.Brief(w, g)}
}

func (e *UndecidedError) Error() string {
	question := e.Question
	if e.Form != nil {
		question = strings.Replace(question, "G", e.spelled, 1)
	}
	return "it is not known whether " + question + ": " + e.Tried
}
