package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// This file mends the weights of an attempt that is stuck at some atom. Beside many copies of that atom, the outcomes
// are periodic in the weight of the rest, but for one or two tipping points. These move in step with the copies.
//
//	one point, at a whole rate   that is the atom's weight
//	one point, at a fraction     all weights are multiplied by its denominator
//	two points that move apart   the outcomes change along a cone, and each of its edges is a weight

// The tipping points are measured beside fewCopies of an atom, and then beside moreCopies more.
const fewCopies, moreCopies = 8, 12

// The limits for weights that are a guess, and for those that are likely to be right.
var (
	modest = limits{maxOrder: 300, maxCount: 8, period: 2}
	roomy  = limits{maxOrder: 2000, maxCount: 16, period: 2}
)

// mend tries plans that keep the weights of an attempt, for as long as they get further.
func (s *search) mend(best attempt) attempt {
	for before := -1; len(best.classes) > 0 && !s.solved(best) && len(best.values) > before; {
		before = len(best.values)
		if s.game.onStrips && before == len(s.regions.Atoms) {
			break
		}
		var plans []plan
		s.allow(10, limits{})
		budget.Try(func() { s.meet(before + 1); plans = s.mendings(best) })
		best = s.followEach(plans, best, 20, roomy, func(a attempt) bool { return len(a.values) == before && !s.solved(a) })
	}
	return best
}

// mendings lists plans for one more atom, likeliest first.
func (s *search) mendings(a attempt) (plans []plan) {
	kept := a.replan()
	if len(a.classes) > 1 {
		return []plan{kept, kept.scaled(2)}
	}
	rates, period, ok := s.tippingPoints(a)
	if !ok {
		return []plan{kept}
	}
	factor := moreCopies / gcd(moreCopies, gcd(max(rates[0], -rates[0]), max(rates[1], -rates[1])))
	period = lcm(period, kept.classes[0].Period) * factor
	weights := append(kept.scaled(factor).weights, Weight{rates[0] * factor / moreCopies})
	last := len(weights) - 1
	if rates[0] != rates[1] {
		for i := range weights {
			weights[i][1] = weights[i][0]
		}
		weights[last][1] = rates[1] * factor / moreCopies
		return []plan{newPlan(weights, []int{period, period}), kept}
	}
	// The new atom seldom widens the window by much, and a narrow one is far cheaper.
	window, margin := a.classes[0], 2*period
	plans = []plan{{weights: weights, classes: grid{{Low: factor*window.Low - margin, High: factor*window.High + margin, Period: period}}}}
	// If the atom cancels an earlier one, then which of the two is left over may matter.
	for earlier := last - 1; earlier >= 0 && len(plans) < 3; earlier-- {
		if weights[earlier][0] == -weights[last][0] {
			both := slices.Clone(weights)
			both[earlier][1], both[last][1] = 1, -1
			plans = append(plans, newPlan(both, []int{period, 2}))
		}
	}
	return append(plans, newPlan(weights, []int{period}))
}

// scaled multiplies the weights and their periods.
func (p plan) scaled(factor int) plan {
	var weights []Weight
	var periods []int
	for _, weight := range p.weights {
		weights = append(weights, weight.times(factor))
	}
	for _, w := range p.classes {
		periods = append(periods, w.Period*factor)
	}
	return newPlan(weights, periods)
}

// tippingPoints says how much weight moreCopies of the next atom are worth, at the lower point and at the upper one.
// It also gives the period of the outcomes away from those. The attempt has one weight.
func (s *search) tippingPoints(a attempt) (rates [2]int, period int, ok bool) {
	atom, heaviest := len(a.values), 1
	for _, side := range form.Sides {
		for _, option := range s.game.Options(atom, side) {
			heaviest = max(heaviest, 1+Weight{}.atLeast(a.valueOf(option).Weight)[0])
		}
	}
	reach := (fewCopies+moreCopies)*heaviest + 2*moreCopies
	box := grid{{Low: -2 * reach, High: 2 * reach, Period: 1}}
	x := s.expand(&candidate{table: a.table, values: append(slices.Clip(a.values), Value{}), classes: box}, []counter{{[]int{atom}, fewCopies + moreCopies + 1, 1}}, box)
	outcomes := x.fill()
	// changes lists the weights at which the outcome is another than that of a step less.
	changes := func(state, step int) (weights []int) {
		s.spend(8 * reach)
		for weight := -reach; weight <= reach; weight++ {
			here, below := outcomes[x.place(Value{state, Weight{weight}})], outcomes[x.place(Value{state, Weight{weight - step}})]
			if here != below && here != unknown && below != unknown {
				weights = append(weights, weight)
			}
		}
		return weights
	}
	adding := func(state, copies int) int {
		for range copies {
			state = x.adding(Value{Element: state}, atom).Element
		}
		return state
	}
	// Each element of the monoid has a vote.
	votes, periods, faults, voted := map[[2]int]int{}, []int{2, 4, 6, 12}, make([]int, 4), map[int]bool{}
	for i, v := range x.values {
		if x.trail[i].atom == int32(atom) && i > 0 {
			break
		}
		if voted[v.Element] {
			continue
		}
		voted[v.Element] = true
		few := adding(v.Element, fewCopies)
		before, after := changes(few, moreCopies), changes(adding(few, moreCopies), moreCopies)
		if len(before) == 0 || len(after) == 0 {
			continue
		}
		vote := [2]int{before[0] - after[0], before[len(before)-1] - after[len(after)-1]}
		if votes[vote]++; votes[vote] > votes[rates] || !ok {
			rates, ok = vote, true
		}
		for k, step := range periods {
			faults[k] += len(changes(adding(few, moreCopies), step))
		}
	}
	return rates, periods[slices.Index(faults, slices.Min(faults))], ok
}
