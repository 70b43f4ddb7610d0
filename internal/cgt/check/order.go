package check

import (
	"errors"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Order confirms that g ≥ h, given a set of pairs that is closed under the clauses of Theorem 2.2
// (for a hereditary set that is no universe, Proposition 2.4). Every answer is a pair born earlier,
// so all the pairs hold by induction. strong confirms a claim of strength about a form that is not end-like.
func Order(w *form.Work, g, h form.ID, pairs map[[2]form.ID]bool, strong func(g form.ID, side form.Side) bool) error {
	if g != h && !pairs[[2]form.ID{g, h}] {
		return errors.New("the pairs leave out the one in question")
	}
	for pair, claimed := range pairs {
		for _, side := range form.Sides {
			if w.Tick(); !claimed {
				continue
			}
			prefers := func(better, worse form.ID) bool {
				both := [2]form.ID{better, worse}
				return better == worse || pairs[[2]form.ID{both[side], both[side.Other()]}]
			}
			better, worse := pair[side], pair[side.Other()]
			if !every(w.Options(worse, side), func(option form.ID) bool {
				return slices.ContainsFunc(w.Options(better, side), func(answer form.ID) bool { return prefers(answer, option) }) ||
					slices.ContainsFunc(w.Options(option, side.Other()), func(reply form.ID) bool { return prefers(better, reply) })
			}) {
				return errors.New("an option has no answer among the pairs")
			}
			if endLike(w, worse, side) && !endLike(w, better, side) && !strong(better, side) {
				return errors.New("a proviso is not confirmed")
			}
		}
	}
	return nil
}
