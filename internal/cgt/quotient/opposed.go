package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// This file finds first weights for a finite attempt that is stuck at some atom. The sums that guess.go
// plays may be too short to show them, since they hold every earlier atom too.

// opposed tries a plan in which the next atom pulls against earlier ones, and returns the better attempt.
func (s *search) opposed(best attempt) attempt {
	next := len(best.values)
	if len(best.classes) > 0 || s.solved(best) || next > mostPlayed || s.game.onStrips && next == len(s.regions.Atoms) {
		return best
	}
	rates, heaviest := make([]int, next), 1
	s.allow(2, limits{})
	budget.Try(func() {
		s.meet(next + 1)
		for earlier := range rates {
			if rates[earlier] = s.rateAgainst(best, earlier); rates[earlier] > 0 {
				heaviest = lcm(heaviest, rates[earlier]/gcd(rates[earlier], moreCopies))
			}
		}
	})
	if !slices.ContainsFunc(rates, func(rate int) bool { return rate > 0 }) || heaviest > heaviestGuess {
		return best
	}
	weights := make([]Weight, next+1)
	weights[next][0] = heaviest
	for earlier, rate := range rates {
		if rate > 0 {
			weights[earlier][0] = -heaviest * moreCopies / rate
		}
	}
	return s.follow(newPlan(weights, []int{2}), best, 3, modest)
}

// rateAgainst is how many more copies of an earlier atom it takes to outweigh moreCopies of the next one.
func (s *search) rateAgainst(a attempt, earlier int) int {
	const most = 4 * (fewCopies + moreCopies)
	next := len(a.values)
	x := s.expand(a.with(Value{}), []counter{{[]int{earlier}, most, 2}, {[]int{next}, fewCopies + moreCopies + 1, 1}}, nil)
	outcomes := x.fill()
	// tipping is the last number of copies of the earlier atom at which two more change the outcome.
	tipping := func(copies int) (last int) {
		var v Value
		for range copies {
			v = x.adding(v, next)
		}
		var row []form.Outcome
		for n := range most {
			if row, v = append(row, outcomes[x.place(v)]), x.adding(v, earlier); n >= 2 && row[n] != row[n-2] {
				last = n
			}
		}
		return last
	}
	return tipping(fewCopies+moreCopies) - tipping(fewCopies)
}
