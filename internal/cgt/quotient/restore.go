package quotient

import (
	"errors"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/check"
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/factor"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Restore makes a solution of the game from a certificate, which it keeps. Nothing in that is trusted:
// the checker holds it against the game's own rules, whatever rules it brings.
func Restore(w *form.Work, game Game, c *proof.Quotient) (*Solution, error) {
	switch {
	case len(c.Values) > game.Atoms || len(c.Times) > MaxCertified || len(c.Totals) > maxWeights:
		return nil, errors.New("it has more atoms, elements or weights than a solution of this game can have")
	case c.Strips == nil && game.onStrips, c.Strips != nil && game.Strips == nil:
		return nil, errors.New("it is that of another kind of game")
	case c.Strips != nil:
		game.stateStrips(c.Strips)
	default:
		game.state(w, c, len(c.Values))
	}
	c.Forms = nil
	c.Reduced = c.Reduced || len(c.Totals) == 0 && !game.alone // every finite Solution is
	if err := Check(w, c); err != nil {
		return nil, err
	}
	s := &search{w: w, game: game, steps: budget.Steps{Limit: MaxEffort * stepsPerEffort}}
	q := &Solution{attempt: claimed(w, c), game: game, reduced: c.Reduced, restored: c}
	if c.Strips == nil {
		s.meet(len(c.Values))
	} else if !budget.Try(func() { s.restoreAutomata(&q.attempt, c.Strips) }) {
		return nil, errors.New("its automata are not as the search writes them")
	}
	q.partizan = s.partizan
	return q, nil
}

// Restored reports that the solution was made from a certificate, which the checker has then accepted.
func (q *Solution) Restored() bool { return q.restored != nil }

// Check puts a certificate before the checker. The error is a form.LimitError if it is past the checker's limits.
func Check(w *form.Work, c *proof.Quotient) error {
	answer := proof.Answer{Question: proof.Question{Ask: proof.AskSolveHeaps}, Value: proof.Partial, Quotient: c}
	if c.Endless() {
		answer.Value = proof.Complete
	}
	_, err := check.Proof(w.Context(), &proof.Proof{Forms: proof.Forms{{}}, Answers: []proof.Answer{answer}})
	w.Poll()
	if errors.Is(err, check.ErrLimit) {
		return form.LimitError(err.Error())
	}
	return err
}

// claimed reads the rule for outcomes out of a certificate that the checker has accepted.
func claimed(w *form.Work, c *proof.Quotient) attempt {
	a := attempt{candidate: &candidate{table: new(table), outcomes: outcomesOf(c.Outcomes)}}
	if c.Period > 0 {
		a.period = Period{c.Period, c.Preperiod, []Weight{weightOf(c.Saltus)}}
	}
	for _, row := range c.Times {
		products := form.Slice[uint16](w, len(row))
		for x, e := range row {
			products[x] = uint16(e)
		}
		a.rows = append(a.rows, products)
	}
	for _, e := range c.Values {
		a.values = append(a.values, Value{Element: e})
	}
	for i, total := range c.Totals {
		a.classes = append(a.classes, total.Window)
		for atom, weight := range total.Weights {
			a.values[atom].Weight[i] = weight
		}
	}
	return a
}

func outcomesOf(letters string) (outcomes []form.Outcome) {
	for _, letter := range letters {
		outcomes = append(outcomes, form.Outcome(strings.IndexRune("PLRN", letter)))
	}
	return outcomes
}

// restoreAutomata takes up automata that the checker has accepted.
func (s *search) restoreAutomata(a *attempt, c *proof.Strips) {
	s.meetAll()
	var automata []Automaton
	for _, m := range c.Automata {
		automata = append(automata, automatonOf(m.States))
	}
	if a.regions = c.Regions; c.Alone {
		a.candidate = aloneCandidate()
	}
	heaps := s.game.heaps()
	for atom, region := range c.Regions {
		if heaps && len(region) != atom+1 {
			budget.GiveUp()
		}
	}
	switch {
	case c.Longest != nil && s.game.onStrips && len(automata) == 1:
		a.partial, a.cells = automata[0], *c.Longest
	case c.Longest == nil && heaps:
		a.period, a.scan = periodOf(automata, a.values), s.scan(a.table, automata)
	case c.Longest == nil && len(automata) == 1:
		a.scan = s.scan(a.table, automata)
	default:
		budget.GiveUp()
	}
}

// ClosureFrom is Closure with some of the atoms first, as a saved solution numbers them. Only those have moves.
func ClosureFrom(w *form.Work, games, first []form.ID) (Game, []form.ID, error) {
	basis := factor.Atoms(w, games)
	places := map[form.ID]int{}
	moves := make(atoms.Table, len(first))
	for i, g := range first {
		places[g] = i
	}
	forms, found := slices.Clone(first), 0
	for atom, g := range basis.Pieces {
		place, listed := places[g]
		if !listed {
			places[g], forms = len(forms), append(forms, g)
			continue
		}
		found++
		for _, side := range form.Sides {
			for _, option := range basis.Options(atom, side) {
				w.Tick()
				var renumbered atoms.Vector
				for _, t := range option {
					renumbered = renumbered.With(places[basis.Pieces[t.Atom]], t.Count)
				}
				moves[place][side] = append(moves[place][side], renumbered)
			}
		}
	}
	if found != len(first) {
		return Game{}, nil, errors.New("its games are not different generators of the closure")
	}
	return Game{System: moves, Atoms: len(forms)}, forms, nil
}
