package theory

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/check"
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/notation"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/strips"
	"github.com/misere-cgt/misere/internal/lists"
)

// Solved is a solution of a closure, of a heap game, or of a game on strips.
type Solved struct {
	*quotient.Solution
	// Generators has the form of each atom of a closure, also of those that a partial solution lacks. Otherwise it is nil.
	Generators []*form.Game
	// Rules is the heap game, and Strips the game on strips, or nil.
	Rules  *ruleset.HeapGame
	Strips *Strips

	// checked is the checker's own reading, once a sum has been put to it. If it has none, unchecked says why.
	checked   *check.Solution
	unchecked string
}

// Hints are what a user gives the search: a partial solution of the same game, and weights. See quotient.Options.
type Hints struct {
	From    *Solved
	Weights func(atom int, region string, generator *form.Game) []int
}

// Sum takes a position apart as far as it was given as a sum, and looks for atoms in the forms of the rest.
// If a summand is no sum of atoms, it is returned as stray. A heap may yet be larger than the solution covers.
func (s *Solved) Sum(w *form.Work, p ruleset.Position) (sum atoms.Vector, stray ruleset.Position) {
	var heaps []int
	for _, term := range ruleset.Terms(p) {
		if s.Rules != nil {
			if sizes, ok := s.Rules.HeapsIn(ruleset.Join(term)); ok {
				heaps = append(heaps, sizes...)
				continue
			}
		}
		one := ruleset.Join(ruleset.Term{Summand: term.Summand, Copies: 1, Conjugated: term.Conjugated})
		if _, plain := ruleset.AsGame(one); !plain && s.Rules != nil { // a position of other rules may be huge
			return nil, one
		}
		split, ok := s.Forms(w).Split(one.Form(w))
		if !ok {
			return nil, one
		}
		sum = sum.Plus(split.Times(term.Copies))
	}
	return sum.Plus(HeapSum(w, heaps)), nil
}

// HeapSum is the sum of some heaps, none of which is empty.
func HeapSum(w *form.Work, sizes []int) atoms.Vector {
	w.Charge(100 * len(sizes))
	sum := atoms.Of(sizes...)
	for i := range sum {
		sum[i].Atom--
	}
	return sum
}

// Closed returns a monoid as a closure, which it must be.
func (a *Monoid) Closed(w *form.Work) (*Monoid, error) {
	closure := a.closure(w)
	for _, g := range closure.Generators() {
		if a.Kind != proof.Closure && !a.Contains(w, g) {
			return nil, fmt.Errorf("solve needs a set that is closed under options, but %s lacks the subposition %s: write closure(...) for monoid(...)",
				a.spell(w), notation.Brief(w, g))
		}
	}
	return closure, nil
}

func solveClosure(m *Monoid, w *form.Work, a Answer) (Answer, error) {
	closure, err := m.Closed(w)
	if err != nil {
		return a, err
	}
	game, forms := quotient.Closure(w, closure.Generators())
	a.Set, a.Solved = closure, &Solved{Generators: w.KeepAll(forms)}
	return a.solving(w, game, "generator")
}

func solveHeaps(w *form.Work, a Answer) (Answer, error) {
	if a.Strips != nil {
		game, err := a.Strips.Game(w, a.Heaps)
		if err != nil {
			return a, err
		}
		a.Solved = &Solved{Strips: a.Strips}
		return a.solving(w, game, "region")
	}
	if a.Heaps < 0 || a.Heaps > quotient.MaxHeaps {
		return a, form.LimitError(fmt.Sprintf("solve looks at no more than %d heaps", quotient.MaxHeaps))
	}
	a.Solved = &Solved{Rules: a.Rules}
	return a.solving(w, HeapGame(a.Rules, a.Heaps), "heap")
}

// HeapGame is what the solver is given of a heap game.
func HeapGame(of *ruleset.HeapGame, heaps int) quotient.Game {
	if of.Codes[form.Left] != nil {
		return quotient.Octal(of.Codes, heaps)
	}
	game := quotient.Game{System: of.System(), Atoms: heaps, Endless: true}
	if of.Foreign {
		return game
	}
	data, _, _ := rules.Describe(form.Must(of.Heap(1)))
	if data.Kind == proof.TakeBreak || data.Kind == proof.Subtraction {
		game.Strips = strips.Heaps(data)
	}
	return game
}

// solving completes an answer with the solution of a game, and tells the host how far that has come. unit is the word for an atom.
func (a Answer) solving(w *form.Work, game quotient.Game, unit string) (Answer, error) {
	effort := cmp.Or(a.Effort, 1)
	if effort < 1 || effort > quotient.MaxEffort {
		return a, fmt.Errorf("effort must lie between 1 and %d", quotient.MaxEffort)
	}
	options := quotient.Options{Effort: effort, Progress: func(atoms, order int) {
		w.Status(fmt.Sprintf("solve: %s %d, order %d", unit, atoms, order))
	}}
	if a.Hints != nil {
		a.Hints.give(&options, a.Solved.Generators)
	}
	a.Solved.Solution = quotient.Solve(w, game, options)
	a.Value = proof.Partial
	if a.Solved.Complete() {
		a.Value = proof.Complete
	}
	return a, nil
}

// give passes the hints on. A saved solution may have the generators in another order, and is then of no use.
func (h *Hints) give(options *quotient.Options, generators []*form.Game) {
	if h.From != nil && slices.Equal(form.IDs(h.From.Generators), form.IDs(generators)) {
		options.From = h.From.Solution
	}
	if h.Weights != nil {
		options.Weights = func(atom int, region string) []int {
			if generators == nil {
				return h.Weights(atom, region, nil)
			}
			return h.Weights(atom, region, generators[atom])
		}
	}
}

func (c *Certifier) solved(s *Solved) *proof.Quotient {
	certificate := c.quotient(s.Solution)
	if s.Rules == nil && s.Strips == nil {
		certificate.Forms = c.Forms(form.IDs(s.Generators[:s.Atoms()]))
	}
	certificate.Sums = nil // which a loaded one may bring
	for _, read := range c.sums {
		if read.Of == s {
			sum := read.data()
			c.Spend(1 + (len(sum.Atoms)+len(strings.Join(sum.Regions, "")))/16)
			certificate.Sums = append(certificate.Sums, sum)
		}
	}
	return certificate
}

func (c *Certifier) quotient(q *quotient.Solution) *proof.Quotient {
	if q.Order() > quotient.MaxCertified {
		c.GiveUp(fmt.Sprintf("the table of a quotient may have at most %d elements", quotient.MaxCertified))
	}
	certificate := q.Certificate(c.W)
	c.Spend((len(certificate.Pairs[0]) + len(certificate.Pairs[1])) / 4)
	return certificate
}

// byQuotient is the step that compares the first two sums beside the value of every member.
func (c *Certifier) byQuotient(q *quotient.Solution, sums []atoms.Vector) proof.Step {
	if q.Automata() != nil {
		c.GiveUp("the checker does not compare games by a quotient whose heaps gain weight at different rates")
	}
	return proof.Step{By: proof.ByQuotient, Quotient: c.quotient(q), Sums: lists.Map(sums, atoms.Vector.List)}
}
