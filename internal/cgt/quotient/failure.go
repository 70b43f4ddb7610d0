package quotient

import "github.com/misere-cgt/misere/internal/cgt/atoms"

// This file finds the least position at which a candidate is wrong. It takes the candidate to be right for
// the positions without the last atom.

// leastToShare is the fewest values for which threads save more time than they take to start.
const leastToShare = 200

// mendLeast returns the least failure, or nil. The job then makes a candidate that is right there too.
//
// A false loss is quick to find, and is often the least failure. So while each side's ledger is
// searched for a lesser false win, another thread mends the false loss.
func (v *verifier) mendLeast(mend func(s *search, failure atoms.Vector)) (atoms.Vector, *job) {
	pairs, loss := v.leastFalseLoss()
	mending := func(failure atoms.Vector) *job { return v.newJob(func(s *search) { mend(s, failure) }) }
	var falseWins [2]atoms.Vector
	var jobs []*job
	for _, l := range v.ledgers {
		jobs = append(jobs, v.newJob(func(s *search) {
			own := *v
			own.search, l.verifier = s, &own
			falseWins[l.side], l.verifier = l.leastFalseWin(pairs[l.side], loss), v
		}))
	}
	if loss != nil {
		jobs = append(jobs, mending(loss))
	}
	if len(v.reached.values) >= leastToShare {
		v.runAhead(jobs)
	}
	least := loss
	for i, l := range v.ledgers {
		v.take(jobs[i])
		least = lesser(least, falseWins[l.side])
	}
	if loss != nil && least.Compare(loss) == 0 {
		return loss, jobs[len(jobs)-1]
	}
	return least, mending(least)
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
