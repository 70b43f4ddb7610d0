package census

import (
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// antichain is a set of pairwise incomparable options, a bit for each.
type antichain uint64

const (
	maxOptions    = 64
	maxAntichains = 1 << 23
)

func (a antichain) all() iter.Seq[int] { return set{uint64(a)}.all() }

// of lists the options that a picks.
func (a antichain) of(options, room []form.ID) []form.ID {
	room = room[:0]
	for ; a != 0; a &= a - 1 {
		room = append(room, options[bits.TrailingZeros64(uint64(a))])
	}
	return room
}

// apart gives, for each game, those that are incomparable with it.
func (o *Order) apart() []set {
	apart := make([]set, len(o.below))
	for i := range apart {
		apart[i] = newSet(len(apart))
		for j := range apart {
			if !o.GE(i, j) && !o.GE(j, i) {
				apart[i].add(j)
			}
		}
	}
	return apart
}

// antichains lists them all in dictionary order, the empty one first, unless there are too many.
func (o *Order) antichains(w *form.Work) ([]antichain, bool) {
	if len(o.below) > maxOptions {
		return nil, false
	}
	apart := o.apart()
	var list []antichain
	var extend func(a antichain, free uint64)
	extend = func(a antichain, free uint64) {
		w.Tick()
		list = append(list, a)
		for ; free != 0 && len(list) <= maxAntichains; free &= free - 1 {
			i := bits.TrailingZeros64(free)
			extend(a|1<<i, free&apart[i][0])
		}
	}
	extend(0, 1<<len(apart)-1)
	return list, len(list) <= maxAntichains
}

// logAntichains estimates the decimal logarithm of their number by Knuth's method: a random
// descent that meets c1, c2, ... choices stands for c1·…·ck / k! antichains of size k.
func (o *Order) logAntichains(w *form.Work) float64 {
	const descents = 256
	apart, random := o.apart(), rand.New(rand.NewPCG(1, 1))
	everything := make([]int, len(apart))
	for i := range everything {
		everything[i] = i
	}
	total := 1.0
	for range descents {
		w.Poll()
		free, weight := slices.Clone(everything), 1.0/descents
		for size := 1; len(free) > 0; size++ {
			weight *= float64(len(free)) / float64(size)
			total += weight
			chosen := apart[free[random.IntN(len(free))]]
			free = slices.DeleteFunc(free, func(i int) bool { return !chosen.has(i) })
		}
	}
	return math.Log10(total)
}
