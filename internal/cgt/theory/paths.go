package theory

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
)

// This file reads paths and cycles off the solution of a game that is also played on graphs.

// Paths says how the game that was solved is played on graphs. It is nil if the solution says nothing of them.
func (s *Solved) Paths() *ruleset.Paths {
	if s.Strips != nil {
		return s.Strips.Def.Paths
	}
	if s.Rules != nil && !s.Rules.Foreign {
		if def := rules.Named(s.Rules.Name); def != nil {
			return def.Paths
		}
	}
	return nil
}

// Graphs reports whether a sum has a graph of paths and cycles, and counts the cycles that no move has opened.
func (s *Solved) Graphs(w *form.Work, p ruleset.Position) (some bool, cycles int) {
	if paths := s.Paths(); paths != nil {
		for _, term := range ruleset.Terms(p) {
			w.Charge(2000)
			_, closed, ok := paths.Of(term.Summand)
			some, cycles = some || ok, cycles+closed*term.Copies
		}
	}
	return some, cycles
}

// WinsWithCycle reports whether the mover wins a sum with one cycle. The moves that open it are looked up.
// The others leave a cycle, beside which the values of paths decide nothing, so they are searched.
func (s *Solved) WinsWithCycle(w *form.Work, p ruleset.Position, mover form.Side, lookUp func(ruleset.Position) form.Outcome) bool {
	var others []ruleset.Position
	for _, q := range ruleset.Moves(w, p, mover) { // of which a cycle always has some
		if _, cycles := s.Graphs(w, q); cycles > 0 {
			others = append(others, q)
		} else if !lookUp(q).WinsFirst(mover.Other()) {
			return true
		}
	}
	return slices.ContainsFunc(others, func(q ruleset.Position) bool { return !q.WinsFirst(w, mover.Other()) })
}
