package value

import (
	"fmt"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/theory"
)

// A Tally counts the verdicts of a session that has each one confirmed as it is made.
type Tally struct {
	Confirmed int
	// Unconfirmed lists the others, in the order in which they first came.
	Unconfirmed []Unconfirmed
	places      map[Unconfirmed]int // in that list, of each with no Times
}

// Unconfirmed is a verdict without a certificate, which one place in the source gave some times.
type Unconfirmed struct {
	// What is the name of the function or the field, or the question and what it lacks.
	What  string
	At    *Site
	Times int
}

func (u Unconfirmed) String() string {
	text := u.What
	if u.At != nil {
		line, _, _ := u.At.File.Line(u.At.Offset)
		text = fmt.Sprintf("line %d: %s", line, text)
		if u.At.File.Name != "" {
			text = u.At.File.Name + ", " + text
		}
	}
	if u.Times > 1 {
		text += fmt.Sprintf(" (%d times)", u.Times)
	}
	return text
}

// NoteUnconfirmed tells --certify of a verdict that has no certificate.
func (t *Thread) NoteUnconfirmed(what string) {
	tally, u := t.Tally, Unconfirmed{What: what, At: t.At}
	if tally == nil {
		return
	}
	place, known := tally.places[u]
	if !known {
		if tally.places == nil {
			tally.places = map[Unconfirmed]int{}
		}
		place = len(tally.Unconfirmed)
		tally.places[u], tally.Unconfirmed = place, append(tally.Unconfirmed, u)
	}
	tally.Unconfirmed[place].Times++
}

// CertifySum has the checker confirm, for --certify, the result of a method that read a sum off the solution in an answer.
func (c *Call) CertifySum(a theory.Answer, sum theory.SolvedSum) {
	if c.Tally == nil {
		return
	}
	c.tallied = true
	switch e := c.Try(func() { raiseObjection(theory.ConfirmSum(c.W, a, sum)) }); {
	case e == nil:
		c.Tally.Confirmed++
	case e.Kind == LimitError:
		c.NoteUnconfirmed(c.Name() + ", where " + e.Message)
	default:
		form.Fail(e)
	}
}

func (t *Thread) certify(a theory.Answer) {
	var missing string
	if e := t.Try(func() { missing = t.Prove(theory.ProofOptions{Bare: true}, a).Answers[0].Missing }); e != nil && e.Kind == LimitError {
		missing = e.Message
	} else if e != nil {
		form.Fail(e)
	}
	if missing == "" {
		t.Tally.Confirmed++
	} else if a.Ask == proof.AskPlay {
		t.NoteUnconfirmed(fmt.Sprintf("the outcome of %.120s, where %s", ruleset.Text(a.Position), missing))
	} else {
		t.NoteUnconfirmed(string(a.Ask) + ", where " + missing)
	}
	if a.Beyond != "" {
		t.NoteUnconfirmed(a.Beyond)
	}
}
