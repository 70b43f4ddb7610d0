package check

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Claim says whether the mover wins a position of some ruleset.
type Claim[P comparable] struct {
	Position P
	Mover    form.Side
	Wins     bool
}

// Claims plays the claims out, unless that takes more than limit positions.
func Claims[P comparable](w *form.Work, claims []Claim[P], moves func(P, form.Side) []P, limit int) (hold, finished bool) {
	wins := recurse(w, func(wins func(Claim[P]) bool, c Claim[P]) bool {
		if limit--; limit < 0 {
			return false
		}
		options := moves(c.Position, c.Mover)
		return len(options) == 0 || slices.ContainsFunc(options, func(p P) bool { return !wins(Claim[P]{Position: p, Mover: c.Mover.Other()}) })
	})
	hold = !slices.ContainsFunc(claims, func(c Claim[P]) bool { return wins(Claim[P]{Position: c.Position, Mover: c.Mover}) != c.Wins })
	return hold, limit >= 0
}
