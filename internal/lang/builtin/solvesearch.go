package builtin

import (
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// The places of the arguments of solve. Those of start and sums follow that of letters.
const heapsAt, effortAt, lettersAt, cellsAt, weightsAt = 1, 2, 3, 6, 7

func solve(c *value.Call) value.Value {
	of, hints := c.Args[0], new(theory.Hints)
	s := &solution{effort: effortOf(c, effortAt)}
	if h, ok := of.(heapsValue); ok && !c.Has(effortAt) {
		s.effort = h.Effort
	}
	if earlier, ok := of.(*solution); ok {
		stripsOf(c, of, lettersAt) // which refuses other strips
		if earlier.refuseChanged(c.Thread); earlier.Complete() {
			return earlier
		}
		of, s.of, s.Strips, hints.From = savedRules(c, earlier.of), earlier.of, earlier.Strips, &earlier.Solved
	} else {
		s.Strips, s.of = stripsOf(c, of, lettersAt)
	}
	if c.Has(weightsAt) {
		hints.Weights = s.givenWeights(c)
	}
	q, inputs := s.question(c, of)
	if hints.From != nil || hints.Weights != nil {
		q.Hints = hints
	}
	s.answer = c.Answer(q)
	s.Solved = *s.answer.Solved
	s.finish(c.W, s.Solution)
	if inputs != nil {
		s.rules = watchSolvedRules(of, inputs, s.Solution)
	}
	s.stop = s.stopped(c, q)
	return s
}

// question is what solve asks of the engine. For a user's heap game it also returns what that reads.
func (s *solution) question(c *value.Call, of value.Value) (q theory.Question, inputs *value.Inputs) {
	q = theory.Question{Ask: proof.AskSolveHeaps, Strips: s.Strips, Effort: s.effort}
	if s.Strips == nil && c.Has(cellsAt) || s.Strips != nil && c.Has(heapsAt) {
		value.Fail(value.TypeError, "solve: heaps= is for a heap game, and cells= for strips")
	}
	game := solvableHeapGame(of)
	set, isSet := of.(value.Modulus)
	switch {
	case s.Strips != nil:
		q.Heaps = sizeOr(c, cellsAt, quotient.MaxCells)
	case game != nil:
		s.of, q.Rules, q.Heaps = heapGameValue(game), game, sizeOr(c, heapsAt, quotient.MaxHeaps)
	case value.Is[value.Callable](of) && of.Type() != "universe":
		s.of, q.Rules, q.Heaps, inputs = of, usersHeapGame(c.Thread, of), sizeOr(c, heapsAt, usersHeaps), c.Inputs(of)
	case c.Has(heapsAt):
		value.Fail(value.TypeError, "solve: heaps= is for a heap game, and a closure is solved whole")
	case !isSet:
		c.Expect(0, "closure(...), kayles, octal(...), a ruleset of local rules, or one whose positions are heap sizes")
	default:
		s.of, q.Ask, q.Set = of, proof.AskSolve, set.Set()
	}
	return q, inputs
}

func sizeOr(c *value.Call, place, fallback int) int {
	if !c.Has(place) {
		return fallback
	}
	return c.Natural(place)
}

func (s *solution) stopped(c *value.Call, q theory.Question) stop {
	switch {
	case s.Exhausted() && s.effort < quotient.MaxEffort:
		return stopBudget
	case s.Strips != nil && s.Cells() == q.Heaps, s.Strips == nil && c.Has(heapsAt) && s.Atoms() >= q.Heaps:
		return stopAsked
	case s.Strips != nil && !s.Crowded(), s.Strips == nil && s.Atoms() < max(q.Heaps, len(s.Generators)):
		return stopStuck
	}
	return stopEnd
}

// givenWeights calls the user's function on the size of a heap, on the text of a region, or on a generator.
func (s *solution) givenWeights(c *value.Call) func(int, string, *form.Game) []int {
	f := value.As[value.Callable](c, weightsAt, "a function")
	if s.Strips != nil && s.Strips.Alone {
		value.Fail(value.TypeError, "solve: weights= are for sums, so leave sums=False out")
	}
	return func(atom int, region string, generator *form.Game) (weights []int) {
		var x value.Value = value.Int(atom + 1)
		if region != "" {
			x = value.Str(region)
		} else if generator != nil {
			x = value.Game{Game: generator}
		}
		result := c.Call(f.(value.Value), x)
		items := []value.Value{result}
		if value.Is[*value.Tuple](result) || value.Is[*value.List](result) {
			items = c.Collect(result)
		}
		for _, item := range items {
			weight, ok := value.Plain(item).(value.Int)
			if !ok {
				value.Fail(value.TypeError, "solve: weights must give a whole number or a tuple of them, but for %s it returned %s", c.Brief(x), c.Brief(result))
			}
			weights = append(weights, int(weight))
		}
		return weights
	}
}
