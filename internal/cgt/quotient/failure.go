package quotient

import "github.com/misere-cgt/misere/internal/cgt/atoms"

// This file finds the least position at which a candidate is wrong. It takes the candidate to be right for
// the positions without the last atom.

// leastFailure is nil if there is none.
func (v *verifier) leastFailure() atoms.Vector {
	pairs, least := v.leastFalseLoss()
	for _, l := range v.ledgers {
		least = lesser(least, l.leastFalseWin(pairs[l.side], least))
	}
	return least
}

// lesser takes nil to be greater than any position.
func lesser(x, y atoms.Vector) atoms.Vector {
	if x == nil || y != nil && y.Compare(x) < 0 {
		return y
	}
	return x
}

// leastFalseLoss also returns the pair of each atom, by side.
func (v *verifier) leastFalseLoss() (pairs [2][]pair, least atoms.Vector) {
	for atom, x := range v.candidate.values {
		for _, side := range v.sides() {
			options := v.options(atom, side)
			pairs[side] = append(pairs[side], v.pair(x, options))
			first := len(v.reached.values)
			for _, option := range options {
				if i := v.falseLoss(side, x, option); i >= 0 {
					first = min(first, i)
				}
			}
			if first < len(v.reached.values) {
				least = lesser(least, v.trail.position(first).With(atom, 1))
			}
		}
	}
	return pairs, least
}

// leastFalseWin fills an empty ledger from the pairs of the atoms. If there is a bound, it may stop at any position beyond that.
func (l *ledger) leastFalseWin(pairs []pair, bound atoms.Vector) atoms.Vector {
	beyond := func(i int, bound atoms.Vector) bool {
		return bound != nil && i%16 == 0 && l.trail.position(i).Compare(bound) > 0
	}
	// If the bound has one copy of the last atom, the rest of a lesser position is less than the rest of the bound.
	last, earlier := len(pairs)-1, pairs[:len(pairs)-1]
	var rest atoms.Vector
	if bound.Count(last) == 1 && len(bound) > 1 {
		rest = bound[1:]
		earlier = pairs[:rest[0].Atom+1]
	}
	for atom, p := range earlier {
		var stop func(i int) bool
		if atom == len(earlier)-1 {
			stop = func(i int) bool { return beyond(i, rest) }
		}
		l.add(atom, p, stop)
	}
	if i := l.add(last, pairs[last], func(i int) bool { return l.wrong(i) || beyond(i, bound) }); i > 0 && l.wrong(i) {
		return l.trail.position(i)
	}
	return nil
}
