package universe

import "github.com/misere-cgt/misere/internal/cgt/form"

// answer returns a proved inequality that answers one of side's options in g ≥ h.
// It prefers one between equal forms.
func (u *Universe) answer(w *form.Work, pair [2]form.ID, side form.Side, option form.ID) (proved [2]form.ID) {
	candidates := answers(w, side, pair[side], option)
	for _, c := range candidates {
		if c[0] == c[1] {
			return c
		}
	}
	for _, c := range candidates {
		if proved = [2]form.ID{c[side], c[side.Other()]}; u.GE(w, proved[0], proved[1]) == Yes {
			break
		}
	}
	return proved
}

// Pairs returns a proof of g ≥ h, which must hold: inequalities between different forms,
// each of which has its answers among the others.
func (u *Universe) Pairs(w *form.Work, g, h form.ID) map[[2]form.ID]bool {
	pairs := map[[2]form.ID]bool{}
	var add func(pair [2]form.ID)
	add = func(pair [2]form.ID) {
		if w.Tick(); pair[0] == pair[1] || pairs[pair] {
			return
		}
		pairs[pair] = true
		for _, side := range form.Sides {
			for _, o := range w.Options(pair[side.Other()], side) {
				add(u.answer(w, pair, side, o))
			}
		}
	}
	add([2]form.ID{g, h})
	return pairs
}
