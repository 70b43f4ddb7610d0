package universe

import "github.com/misere-cgt/misere/internal/cgt/form"

// Answer returns the first inequality pair[0] ≥ pair[1] that meets a clause 1 or 2 of g ≥ h.
// It prefers one between equal forms. The clause must hold.
func (u *Universe) Answer(w *form.Work, g, h form.ID, clause Clause) (pair [2]form.ID) {
	side := clause.Side
	candidates := answers(w, side, [2]form.ID{g, h}[side], clause.Form)
	for _, c := range candidates {
		if c[0] == c[1] {
			return c
		}
	}
	for _, c := range candidates {
		if pair = [2]form.ID{c[side], c[side.Other()]}; u.GE(w, pair[0], pair[1]) == Yes {
			break
		}
	}
	return pair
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
				add(u.Answer(w, pair[0], pair[1], Clause{Side: side, Form: o}))
			}
		}
	}
	add([2]form.ID{g, h})
	return pairs
}
