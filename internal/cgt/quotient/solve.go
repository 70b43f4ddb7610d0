package quotient

import (
	"math"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/strips"
)

// Limits on a call of Solve.
const (
	MaxEffort = 100
	// MaxHeaps is the most atoms that are looked at.
	MaxHeaps = 50_000

	stepsPerEffort = 600_000_000
	mostPlayed     = 10 // sums of more atoms than this are too short to show a wall
)

// Options adjust Solve.
type Options struct {
	// Effort, from 1 to MaxEffort, multiplies the budget. That is counted in steps, so the result does not depend on the machine.
	Effort int
	// Quick spends little, and looks for a finite quotient only.
	Quick bool
	// From, if set, is a partial solution of the same game, from which the search goes on.
	From *Solution
	// Weights, if set, gives up to three weights for an atom, in place of those that the search would guess. On strips, the atom is a region.
	Weights func(atom int, region string) []int
	// Progress, if set, is told how many atoms have passed, and the order of the current monoid.
	Progress func(atoms, order int)
}

// Solve returns the quotient of a game or, if the budget ends first, of as many of its atoms as were proved.
func Solve(w *form.Work, game Game, options Options) *Solution {
	s := &search{w: w, game: game, progress: options.Progress, effort: options.Effort}
	if s.progress == nil {
		s.progress = func(int, int) {}
	}
	if game.onStrips {
		s.regions, s.tree = strips.NewTable(game.Strips), strips.NewTree(game.Strips)
		s.game.System = s.regions
	}
	if game.alone {
		return s.solveAlone()
	}
	if options.Quick {
		s.allow(1, limits{maxOrder: MaxCertified, maxCount: 8, period: 2})
		found, _ := s.extend(attempt{candidate: trivial(nil)}, plan{})
		return s.solution(found)
	}
	// Long counters are the sign of an infinite quotient, so at first they are kept short.
	best := s.takeUp(options.From)
	if len(best.classes) == 0 {
		s.allow(25, limits{maxOrder: MaxOrder, maxCount: 12, period: 2})
		best, _ = s.extend(best, plan{})
		s.allow(1, limits{maxOrder: MaxOrder, maxCount: 12, period: 6})
		best, _ = s.extend(best, plan{})
	}
	if options.Weights != nil {
		return s.solution(s.followGiven(options.Weights, best))
	}
	best = s.mend(s.opposed(s.weigh(best)))
	for _, period := range []int{2, 12} {
		if len(best.classes) == 0 {
			s.allow(30, limits{maxOrder: MaxOrder, maxCount: 60, period: period})
			best, _ = s.extend(best, plan{})
		}
	}
	return s.solution(best)
}

// takeUp is the attempt of an earlier solution, or else the one that has not begun.
func (s *search) takeUp(q *Solution) attempt {
	if q == nil || len(q.values) > s.game.Atoms || s.game.onStrips && q.cells >= s.game.cells {
		return attempt{candidate: trivial(nil)}
	}
	a := attempt{candidate: q.with(), cells: q.cells}
	if s.game.onStrips { // the solution has kept only one atom with each value
		a.values, s.steps.Limit = nil, math.MaxInt
		s.atomsThrough(q.cells)
		budget.Try(func() { s.atomsThrough(q.cells + 1) })
		for _, region := range s.regions.Atoms {
			x, stray := q.Regions(s.w, []string{region})
			if stray != "" {
				break
			}
			a.values = append(a.values, x)
		}
		s.steps.Spent = 0
	}
	s.meet(len(a.values))
	return a
}

// allow starts an attempt that may take so many hundredths of the budget, if they are left.
func (s *search) allow(percent int, l limits) {
	s.steps.Limit = min(s.steps.Spent+percent*s.hundredth(), 100*s.hundredth())
	s.limits = l
}

func (s *search) hundredth() int { return stepsPerEffort / 100 * s.effort }

// weigh tries plans with weights for as long as they get further, and returns the best attempt.
func (s *search) weigh(best attempt) attempt {
	var tried []plan
	for played := 0; !s.solved(best) && len(best.values) >= played; {
		played = len(best.values) + 1
		var plans []plan
		if len(best.classes) > 0 {
			plans = append(plans, best.replan())
		}
		s.allow(10, limits{})
		if played <= mostPlayed && (!s.game.onStrips || played <= len(s.regions.Atoms)) {
			budget.Try(func() { s.meet(played); plans = append(plans, s.guess(played)...) })
		}
		before := len(tried)
		for _, p := range plans {
			if !slices.ContainsFunc(tried, p.equal) {
				tried = append(tried, p)
			}
		}
		best = s.followEach(tried[before:], best, 3, modest, func(a attempt) bool { return !s.solved(a) })
	}
	return best
}

// replan keeps the weights of an attempt, with windows to suit the heaviest of them.
func (a attempt) replan() plan {
	var weights []Weight
	var periods []int
	for _, x := range a.values {
		weights = append(weights, x.Weight)
	}
	for _, w := range a.classes {
		periods = append(periods, lcm(2, w.Period))
	}
	return newPlan(weights, periods)
}

// beats reports that an attempt has got further than another, or as far with the same weights and a smaller monoid.
func (a attempt) beats(b attempt) bool {
	sameWeights := slices.EqualFunc(a.values, b.values, func(x, y Value) bool { return x.Weight == y.Weight })
	return len(a.values) > len(b.values) || sameWeights && a.order() < b.order()
}

// follow makes an attempt by a plan. It returns that if it is proved and beats the best so far.
func (s *search) follow(p plan, best attempt, percent int, l limits) attempt {
	return s.followEach([]plan{p}, best, percent, l, func(attempt) bool { return true })
}

// choose returns the first of some attempts that is proved and beats the best so far, or else that.
func (s *search) choose(best attempt, percent int, attempts [2]attempt) attempt {
	for _, a := range attempts {
		proved := false
		s.allow(max(10, percent), limits{})
		if a.beats(best) || s.solved(a) {
			budget.Try(func() { a, proved = s.settle(a); proved = proved && s.spread(a) != nil })
		}
		if proved {
			return a
		}
	}
	return best
}
