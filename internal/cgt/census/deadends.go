package census

import (
	"math/bits"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// DeadEnds lists the values of the Left dead ends born by day n, in structural order.
// No option of a dead end reverses, so there is one for each antichain of the day before.
func DeadEnds(w *form.Work, n int) ([]form.ID, error) {
	ends := []form.ID{form.Zero}
	for day := 1; day <= n; day++ {
		options := ends
		order, err := NewOrder(w, universe.E, options)
		if err != nil {
			return nil, err
		}
		halves, _ := order.antichains(w)
		if len(halves) > maxOptions && day < n {
			return nil, &TooLargeError{day + 1, "at least " + powerOfTwo(widestRank(order, halves)) + " dead ends"}
		}
		ends = make([]form.ID, len(halves))
		w.Each(len(halves), func(w *form.Work, i int) {
			var room [maxOptions]form.ID
			ends[i] = w.Of(nil, halves[i].of(options, room[:]))
		})
		sortByBirthday(w, ends)
	}
	return ends, nil
}

// widestRank is the size of an antichain among the dead ends with these options. Such ends are
// ordered by inclusion of the games above their options, so those with equally many are apart.
func widestRank(order *Order, halves []antichain) int {
	var above [maxOptions]uint64
	for i, below := range order.below {
		for j := range below.all() {
			above[j] |= 1 << i
		}
	}
	var ranks [maxOptions + 1]int
	for _, a := range halves {
		var all uint64
		for i := range a.all() {
			all |= above[i]
		}
		ranks[bits.OnesCount64(all)]++
	}
	return slices.Max(ranks[:])
}
