// Package reason explains verdicts in the terms of Davies and Yadav's paper. Package check
// confirms each witness and proof before it is written down, and the last line of a reason
// says what was confirmed. The result is prose with games in it, for the caller to typeset.
package reason

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Kind says how a span is set.
type Kind uint8

// The kinds of span.
const (
	Words    Kind = iota
	Math          // letters are variables; ^ raises the letters after it, _ lowers the digits, ~ bars one letter
	Code          // the user's own text
	Game          // a form
	Outcome       // L, N, P or R
	Universe      // the letter of a set of games
)

// Span is a piece of a sentence.
type Span struct {
	Kind Kind
	Text string
	Game *form.Game
}

// Phrase is a run of spans.
type Phrase []Span

// Line is a paragraph, set in by its depth.
type Line struct {
	Depth int
	Phrase
}

// Reason is an explanation, and the game that it turns on, if there is one.
type Reason struct {
	Lines   []Line
	Witness *form.Game
}

// Lists are cut off after this many entries.
const (
	maxItems  = 5  // lines
	maxInline = 6  // games within a sentence
	maxSteps  = 20 // reductions
)

// writer builds a reason.
type writer struct {
	Reason
	w         *form.Work
	depth     int
	confirmed []string
	unchecked []string // claims that have no certificate
}

func write(w *form.Work, body func(e *writer)) *Reason {
	e := &writer{w: w}
	body(e)
	if len(e.confirmed) > 0 {
		e.say("The checker has confirmed %v%v.", join(e, e.confirmed, "and", func(what string) any { return what }),
			either(len(e.unchecked) > 0, ", but has no way to confirm that "+strings.Join(e.unchecked, " or that "), ""))
	}
	return &e.Reason
}

// confirm records what the checker has passed. A flaw is a fault in the engine, and nothing is shown.
func (e *writer) confirm(what string, flaw error) {
	if flaw != nil {
		form.Fail(fmt.Errorf("internal error: the checker rejects %s: %w", what, flaw))
	}
	if !slices.Contains(e.confirmed, what) {
		e.confirmed = append(e.confirmed, what)
	}
}

// trust records a claim that rests on the engine alone.
func (e *writer) trust(claim string) {
	if !slices.Contains(e.unchecked, claim) {
		e.unchecked = append(e.unchecked, claim)
	}
}

// unless turns a failed test into a flaw.
func unless(holds bool) error {
	if !holds {
		return errors.New("it does not agree with the definitions")
	}
	return nil
}

// witness names the game that the reason turns on. The first one stands.
func (e *writer) witness(g form.ID) {
	if e.Witness == nil {
		e.Witness = e.w.Keep(g)
	}
}

// phrase fills in each %v with a form, an outcome, a phrase, or else the argument's text.
// What lies between dollar signs is mathematics.
func (e *writer) phrase(format string, args ...any) Phrase {
	var p Phrase
	for i, part := range strings.Split(format, "$") {
		kind := [2]Kind{Words, Math}[i%2]
		for j, text := range strings.Split(part, "%v") {
			if j > 0 {
				p, args = p.with(e.spans(kind, args[0])...), args[1:]
			}
			p = p.with(Span{Kind: kind, Text: text})
		}
	}
	return p
}

func (e *writer) spans(kind Kind, arg any) Phrase {
	switch arg := arg.(type) {
	case Phrase:
		return arg
	case form.ID:
		return Phrase{{Kind: Game, Game: e.w.Keep(arg)}}
	case form.Outcome:
		return Phrase{{Kind: Outcome, Text: arg.String()}}
	case term:
		return Phrase{{Kind: Math, Text: arg.name}}
	}
	return Phrase{{Kind: kind, Text: fmt.Sprint(arg)}}
}

// with appends spans, and runs text of one kind together.
func (p Phrase) with(spans ...Span) Phrase {
	for _, s := range spans {
		switch last := len(p) - 1; {
		case s.Kind <= Math && last >= 0 && p[last].Kind == s.Kind:
			p[last].Text += s.Text
		case s.Kind > Math || s.Text != "":
			p = append(p, s)
		}
	}
	return p
}

func (e *writer) say(format string, args ...any) {
	e.Lines = append(e.Lines, Line{e.depth, e.phrase(format, args...)})
}

// inset writes what supports the line before.
func (e *writer) inset(body func()) {
	e.depth++
	body()
	e.depth--
}

// itemize writes an inset line for each of the first items, and counts the rest.
func itemize[T any](e *writer, items []T, line func(T)) {
	e.inset(func() {
		for i, item := range items {
			if i == maxItems && len(items) > i+1 {
				e.say("… and %v more, not shown.", len(items)-i)
				return
			}
			line(item)
		}
	})
}

// join is "a, b and c", cut off if it is long.
func join[T any](e *writer, items []T, conjunction string, show func(T) any) Phrase {
	var p Phrase
	for i, item := range items {
		switch {
		case i == maxInline && len(items) > i+1:
			return e.phrase("%v %v %v more", p, conjunction, len(items)-i)
		case i == 0:
			p = e.phrase("%v", show(item))
		case i == len(items)-1:
			p = e.phrase("%v %v %v", p, conjunction, show(item))
		default:
			p = e.phrase("%v, %v", p, show(item))
		}
	}
	return p
}

func (e *writer) games(forms []form.ID) Phrase {
	return join(e, forms, "and", func(g form.ID) any { return g })
}

// term is a form with the name that a reason calls it by.
type term struct {
	name string
	id   form.ID
}

// zero needs no other name.
var zero = term{"0", form.Zero}

// plus is the name of t + X.
func (t term) plus() string { return either(t == zero, "X", t.name+" + X") }

// option names an option of t: G^L, or G^LR.
func (t term) option(side form.Side, id form.ID) term {
	if !strings.Contains(t.name, "^") {
		t.name += "^"
	}
	return term{t.name + side.String()[:1], id}
}

// spelled is "G = {0|*}".
func (e *writer) spelled(t term) Phrase { return e.phrase("$%v = %v$", t, t.id) }

func they(side form.Side) string  { return [...]string{"she", "he"}[side] }
func their(side form.Side) string { return [...]string{"her", "his"}[side] }

// either picks the words for a verdict.
func either(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}

func count(n int, noun string) string {
	return fmt.Sprintf("%d %s%s", n, noun, either(n == 1, "", "s"))
}

// first is the first form that is wanted.
func first(forms []form.ID, wanted func(form.ID) bool) (form.ID, bool) {
	if i := slices.IndexFunc(forms, wanted); i >= 0 {
		return forms[i], true
	}
	return form.Zero, false
}

// subpositions lists those of g in the structural order, so that the first with a property is the plainest.
func subpositions(w *form.Work, g form.ID) []form.ID {
	list := w.Subpositions(g)
	w.Sort(list)
	return list
}

// runs yields each item with the number of times that it occurs in a row.
func runs[T comparable](items []T) iter.Seq2[T, int] {
	return func(yield func(T, int) bool) {
		for start, end := 0, 1; start < len(items); end++ {
			if end < len(items) && items[end] == items[start] {
				continue
			}
			if !yield(items[start], end-start) {
				return
			}
			start = end
		}
	}
}
