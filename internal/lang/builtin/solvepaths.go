package builtin

import (
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// This file is what a solution does with the positions of a game on graphs.

// graphs reports whether x has a graph of paths and cycles, and whether it has a cycle. It refuses several cycles.
func (s *solution) graphs(t *value.Thread, x value.Value) (some, cycle bool) {
	p, ok := x.(position)
	if !ok {
		return false, false
	}
	some, cycles := s.Graphs(t.W, p.at)
	if cycles > 1 {
		value.Fail(value.ValueError, "a solution takes at most one cycle, and this position has %d: outcome(…) searches any position", cycles)
	}
	return some, cycles == 1
}

// winsFirst is for any position that the solution covers, also with a cycle.
func (s *solution) winsFirst(t *value.Thread, x value.Value, mover form.Side) bool {
	if _, cycle := s.graphs(t, x); !cycle {
		return s.readPosition(t, x).Outcome.WinsFirst(mover)
	}
	return s.WinsWithCycle(t.W, x.(position).at, mover, func(p ruleset.Position) form.Outcome { return s.readPosition(t, position{at: p}).Outcome })
}

func (s *solution) outcome(c *value.Call) value.Value {
	x := c.Args[0]
	if _, cycle := s.graphs(c.Thread, x); cycle {
		return value.Outcome(form.OutcomeOf(s.winsFirst(c.Thread, x, form.Left), s.winsFirst(c.Thread, x, form.Right)))
	}
	return value.Outcome(s.readOff(c).Outcome)
}

// refuseCycle is for a question about the value of x.
func (s *solution) refuseCycle(t *value.Thread, x value.Value) {
	if _, cycle := s.graphs(t, x); cycle {
		value.Fail(value.ValueError, "the solution gives a cycle no value: ask for .outcome or .winning_moves, which follow from its options")
	}
}
