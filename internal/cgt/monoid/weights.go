package monoid

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

const (
	maxSamples  = 1_500
	sampleSteps = 50_000
	weightSteps = 200_000
	maxGuesses  = 2 // lists of weights for each threshold and period
)

// sample is a small sum of atoms, with its outcomes alone and beside the heads of a goal.
type sample struct {
	counts   []int
	last     int // the last atom that occurs
	outcomes string
}

func (s *solver) samples(goal check.Goal, atoms []int32) []sample {
	samples, games := []sample{}, append(heads(goal), form.Zero)
	s.within(sampleSteps, func() {
		for sum := range sumsOf(atoms, 16) {
			if len(samples) == maxSamples {
				return
			}
			x, v := sample{counts: make([]int, len(atoms))}, vector(nil)
			for _, atom := range sum {
				x.last = slices.Index(atoms, atom)
				x.counts[x.last]++
				v = v.plus(vector{{atom, 1}})
			}
			for _, head := range games {
				x.outcomes += s.outcome(head, v).String()
			}
			samples = append(samples, x)
		}
	})
	return samples
}

// weights guesses small weights, not all 0, under which a digest determines the outcomes of
// the samples. It fixes one atom's weight at a time. A wrong guess only fails to give a proof.
func (s *solver) weights(samples []sample, c check.Counting) (guesses [][]int) {
	weights := make([]int, len(c.Weights))
	fits := func(last int) bool {
		outcomes := map[check.Digest]string{}
		for _, x := range samples {
			if x.last != last {
				continue // no other sample has the same counts as one of these
			}
			s.spend(1)
			counts, weight := make([]byte, last+1), 0
			for i, n := range x.counts[:last+1] {
				counts[i] = byte(min(n, c.Threshold+max(0, n-c.Threshold)%c.Period))
				weight += n * weights[i]
			}
			t := check.Digest{Counts: string(counts), Weight: weight}
			if seen, ok := outcomes[t]; ok && seen != x.outcomes {
				return false
			}
			outcomes[t] = x.outcomes
		}
		return true
	}
	var fix func(i int, signed bool)
	fix = func(i int, signed bool) {
		if i == len(weights) {
			if signed {
				guesses = append(guesses, slices.Clone(weights))
			}
			return
		}
		for _, weights[i] = range []int{0, 1, -1, 2, -2, 3, -3} {
			// Negating every weight changes nothing, so the first that is not 0 is positive.
			if len(guesses) < maxGuesses && (signed || weights[i] >= 0) && fits(i) {
				fix(i+1, signed || weights[i] != 0)
			}
		}
	}
	s.within(weightSteps, func() { fix(0, false) })
	return guesses
}
