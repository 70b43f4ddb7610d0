package quotient

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/strips"
)

// This file takes the search through the regions of a game on strips, shortest first. After each
// length it guesses an automaton for their values (learn.go), and tries to prove it (readings.go).

// Bounds on the regions that are solved one by one.
const (
	maxWords = 70_000
	MaxCells = 1000
)

// Strips is the game on the regions of up to so many cells. With sums unset, it is played on one region at a time.
func Strips(rules *strips.Game, cells int, sums bool) Game {
	return Game{Atoms: math.MaxInt, Endless: true, Strips: rules, onStrips: true, cells: cells, alone: !sums}
}

// atomsThrough counts the atoms of the regions of up to so many cells.
func (s *search) atomsThrough(cells int) int {
	for len(s.listed) <= cells {
		for _, word := range s.wordsOf(len(s.listed)) {
			if s.game.Strips.Regions.Accepts[word.State] {
				s.regions.Sum(s.w, word.Text, s.spend)
			}
		}
		s.listed = append(s.listed, len(s.regions.Atoms))
	}
	return s.listed[cells]
}

// wordsOf lists the beginnings of regions with so many cells. It gives up if they are too many.
func (s *search) wordsOf(cells int) []strips.Word {
	if cells == 0 {
		return s.tree.Words[:1]
	}
	if cells > s.game.cells || s.tree.Through[cells-1] > maxWords {
		s.limited = true
		budget.GiveUp()
	}
	if len(s.tree.Through) == cells {
		s.tree.Grow()
	}
	return s.tree.Words[s.tree.Through[cells-1]:s.tree.Through[cells]]
}

// deepen lists longer regions until one has no value yet, or the game is solved.
func (s *search) deepen(a *attempt) {
	for !s.solved(*a) && s.atomsThrough(a.cells+1) <= len(a.values) {
		if a.cells++; s.game.heaps() {
			continue
		}
		guess := s.learner(a.cells, a.regionValue(s.regions)).learn()
		if a.guessed = len(guess); guess != nil {
			s.tryAutomata(a, []Automaton{guess})
		}
	}
}

// regionValue gives the value of a region if its atoms have values.
func (c *candidate) regionValue(table *strips.Table) func(string) (Value, bool) {
	return func(region string) (Value, bool) {
		sum, listed := table.Listed(region)
		if !listed || len(sum) > 0 && sum[0].Atom >= len(c.values) {
			return Value{}, false
		}
		return c.valueOf(sum), true
	}
}

func (s *search) learner(cells int, value func(region string) (Value, bool)) *learner {
	l := &learner{search: s, words: s.tree.Words[:s.tree.Through[cells]], cells: cells}
	s.spend(20 * len(l.words))
	for _, word := range l.words {
		x, ok := value(word.Text)
		if !ok || !s.game.Strips.Regions.Accepts[word.State] {
			x = Value{Element: proof.Never}
		}
		l.values = append(l.values, x)
	}
	return l
}

// A trial is a guess that has been tried.
type trial struct {
	*table
	automata []Automaton
}

const automataPercent = 8

// tryAutomata makes the attempt a solution if the automata can be proved right. That has its own share of the budget.
func (s *search) tryAutomata(a *attempt, automata []Automaton) (proved bool) {
	if s.tried.table == a.table && slices.EqualFunc(s.tried.automata, automata, Automaton.equal) {
		return false
	}
	s.tried = trial{a.table, automata}
	s.meetAll()
	limit, spent := s.steps.Limit, s.steps.Spent
	s.allow(automataPercent, s.limits)
	budget.Try(func() {
		guess := attempt{candidate: a.with(), scan: s.scan(a.table, automata), cells: a.cells}
		if s.game.alone {
			proved = s.rightAlone(guess)
		} else {
			_, proved = s.settle(guess)
		}
		if proved {
			*a = guess
		}
	})
	s.steps.Limit = min(limit+s.steps.Spent-spent, stepsPerEffort*s.effort)
	return proved
}

// meetAll is meet for every region.
func (s *search) meetAll() {
	s.partizan = s.partizan || !reflect.DeepEqual(s.game.Strips.Movers[form.Left], s.game.Strips.Movers[form.Right])
}

// conclude gives an attempt that was not proved for all regions an automaton for those that have values.
// After that it needs only the first atom with each value, so it lets the others go.
func (s *search) conclude(a *attempt, value func(string) (Value, bool)) {
	s.meetAll()
	if a.scan == nil {
		a.partial = s.learner(min(a.cells+1, len(s.tree.Through)-1), value).list()
	}
	values, seen := a.values, map[Value]bool{}
	a.candidate = &candidate{a.table, nil, a.classes, a.outcomes}
	for atom, x := range values {
		if !seen[x] || s.game.heaps() {
			seen[x], a.values, a.regions = true, append(a.values, x), append(a.regions, s.regions.Atoms[atom])
		}
	}
	s.game.System = nil
}

// several is the element, beyond those of proof.AloneOutcomes, of a position with several regions.
const several = len(proof.AloneOutcomes)

// aloneCandidate knows nothing of sums, and of one region only its outcome.
func aloneCandidate() *candidate {
	c := &candidate{table: new(table), outcomes: outcomesOf(proof.AloneOutcomes + "N")}
	for e := range uint16(several + 1) {
		row := slices.Repeat([]uint16{uint16(several)}, several+1)
		if row[0] = e; e == 0 {
			row = newTable(several+1, nil).row(0)
		}
		c.rows = append(c.rows, row)
	}
	return c
}

// solveAlone plays single regions out, until their outcomes are proved to follow an automaton.
func (s *search) solveAlone() *Solution {
	a, known := attempt{candidate: aloneCandidate()}, map[string]Value{"": {}}
	var play func(region string) Value
	play = func(region string) Value {
		if x, ok := known[region]; ok {
			return x
		}
		var wins [2]bool
		for _, side := range form.Sides {
			stuck := true
			s.game.Strips.Options(s.w, region, side, func(parts []string) {
				if s.spend(100 + 4*len(region)); len(parts) > 1 {
					form.Fail(errors.New("a move cuts the strip " + region + " in two, so its outcome depends on sums: leave sums=False out"))
				}
				option := play(append(parts, "")[0])
				stuck, wins[side] = false, wins[side] || loses(a.outcome(option), side.Other())
			})
			wins[side] = wins[side] || stuck
		}
		known[region] = Value{Element: 1 + slices.Index(a.outcomes[1:], form.OutcomeOf(wins[0], wins[1]))}
		return known[region]
	}
	value := func(region string) (Value, bool) { x, ok := known[region]; return x, ok }
	s.allow(100, limits{})
	budget.Try(func() {
		for a.scan == nil {
			for _, word := range s.wordsOf(a.cells + 1) {
				if s.game.Strips.Regions.Accepts[word.State] {
					play(word.Text)
				}
			}
			a.cells++
			s.progress(len(known), 0)
			guess := s.learner(a.cells, value).learn()
			if a.guessed = len(guess); guess != nil {
				s.tryAutomata(&a, []Automaton{guess})
			}
		}
	})
	s.steps.Limit = math.MaxInt
	s.conclude(&a, value)
	return &Solution{attempt: a, game: s.game, partizan: s.partizan, exhausted: s.exhausted && !s.limited && a.scan == nil, crowded: s.limited}
}

// rightAlone reports that the outcomes of single regions obey the rule of play.
func (s *search) rightAlone(a attempt) bool {
	return !slices.ContainsFunc(s.sides(), func(side form.Side) bool {
		return slices.ContainsFunc(a.scan.types[side], func(t regionType) bool {
			wins := len(t.options) == 0 || slices.ContainsFunc(t.options, func(x Value) bool { return loses(a.outcome(x), side.Other()) })
			return wins == loses(a.outcome(t.Value), side) || slices.Contains(t.options, Value{Element: several})
		})
	})
}

// Automata give the regions of a game on strips their values. For another game there are none.
func (q *Solution) Automata() []Automaton {
	switch {
	case q.scan != nil:
		return q.scan.automata
	case q.partial != nil:
		return []Automaton{q.partial}
	}
	return nil
}

// OnStrips is the game on strips that was solved, or nil for a closure or a heap game.
func (q *Solution) OnStrips() *strips.Game {
	if !q.game.onStrips {
		return nil
	}
	return q.game.Strips
}

// Alone reports that the solution speaks only of single regions. It then has outcomes, and no monoid.
func (q *Solution) Alone() bool { return q.game.alone }

// Cells is the length up to which a partial solution covers every region.
func (q *Solution) Cells() int { return q.cells }

// Crowded reports that the search has stopped at the most regions that it lists.
func (q *Solution) Crowded() bool { return q.crowded }

// Guessed counts the states of an automaton that fits the values of a partial solution, and is not proved. It may be 0.
func (q *Solution) Guessed() int { return q.guessed }

// RegionOf is the first region of an atom.
func (q *Solution) RegionOf(atom int) string {
	if q.game.heaps() {
		return strings.Repeat(q.game.Strips.Letters, atom+1)
	}
	return q.regions[atom]
}

// Regions is the value of a sum of regions. If it has none, then stray is a region that is not covered.
func (q *Solution) Regions(w *form.Work, regions []string) (sum Value, stray string) {
	for _, region := range regions {
		w.Charge(300 + 8*len(region))
		covered := slices.ContainsFunc(q.Automata(), func(m Automaton) bool {
			x, ok := m.read(q.game.Strips.Letters, region)
			if ok {
				sum = q.times(sum, x)
			}
			return ok
		})
		if !covered {
			return sum, region
		}
	}
	return sum, ""
}
