package quotient

import (
	"cmp"
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
)

// A plan says how an attempt weighs positions. The plan with no classes looks for a finite quotient.
type plan struct {
	weights []Weight // of the first atoms; the others get what suits them
	classes grid
	// given, if set, has the weights of the others.
	given func(atom int) Weight
}

// newPlan gives each weight a window that is a few atoms' weight wide. With only one weight there
// are few classes, so its window is twice as wide.
func newPlan(weights []Weight, periods []int) plan {
	p := plan{weights: weights}
	for i, period := range periods {
		reach := (2 + 3*p.heaviest()[i]) * 2 / len(periods)
		p.classes = append(p.classes, proof.Window{Low: -reach, High: reach, Period: period})
	}
	return p
}

func (p plan) equal(q plan) bool {
	return slices.Equal(p.weights, q.weights) && slices.Equal(p.classes, q.classes)
}

func (p plan) heaviest() (most Weight) {
	for _, v := range p.weights {
		most = most.atLeast(v)
	}
	return most
}

// box holds the weights that an attempt follows exactly: enough to meet every class.
func (p plan) box() grid {
	box := make(grid, len(p.classes))
	for i, w := range p.classes {
		margin := w.Period + 2*p.heaviest()[i]
		box[i] = proof.Window{Low: w.Low - margin, High: w.High + margin, Period: 1}
	}
	return box
}

// allows says which weights an atom may get: the planned ones, or else any not much above those so far.
func (p plan) allows(atom int) func(Weight) bool {
	if atom < len(p.weights) {
		return func(v Weight) bool { return v == p.weights[atom] }
	}
	most := p.heaviest().plus(Weight{2, 2, 2})
	return func(v Weight) bool { return most.atLeast(v) == most }
}

// likelyWeights ranks the weights for an atom that no value fits, by how nearly some value does.
func (v *verifier) likelyWeights(p plan) (weights []Weight) {
	const most = 5
	atom := len(v.candidate.values)
	allowed, options, faults := p.allows(atom), v.bothOptions(atom), map[Weight]int{}
	var wins [2][]bool // beside each value, whether a move in the atom wins
	for _, side := range v.sides() {
		for _, z := range v.reached.values {
			v.spend(4 * len(options[side]))
			wins[side] = append(wins[side], slices.ContainsFunc(options[side], func(o Value) bool {
				return loses(v.outcome(v.times(z, o)), side.Other())
			}))
		}
	}
	for _, x := range v.reached.values {
		if !allowed(x.Weight) {
			continue
		}
		n := v.faults(x, wins)
		if least, ok := faults[x.Weight]; ok {
			n = min(n, least)
		} else {
			weights = append(weights, x.Weight)
		}
		faults[x.Weight] = n
	}
	slices.SortStableFunc(weights, func(a, b Weight) int { return cmp.Compare(faults[a], faults[b]) })
	// The parity of a weight counts for much in the ranking, but a counter can make up for it.
	weights = slices.Clip(weights[:min(most, len(weights))])
	for i := range p.classes {
		for _, step := range []int{-1, 1} {
			near := weights[0]
			if near[i] += step; !slices.Contains(weights, near) {
				weights = slices.Insert(weights, min(2, len(weights)), near)
			}
		}
	}
	return weights
}

// faults measures how badly the value x suits an atom. It counts the values beside which x is said
// to lose, although a move in the atom wins. The opposite case, a win with no winning move in the
// atom, counts for less, since the winning move may be in the rest of the sum.
func (v *verifier) faults(x Value, wins [2][]bool) (n int) {
	v.spend(8 * len(v.reached.values))
	for i, z := range v.reached.values {
		o := v.outcome(v.times(z, x))
		for _, side := range v.sides() {
			if wins[side][i] && loses(o, side) {
				n += 3
			} else if !wins[side][i] && !loses(o, side) {
				n++
			}
		}
	}
	return n
}
