package check

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// oriented carries a game for side over to Left, for whom invariants are stated.
func oriented(w *form.Work, g form.ID, side form.Side) form.ID {
	if side == form.Right {
		return Conjugate(w, g)
	}
	return g
}

// sound reports that the invariant holds, and speaks of all the sums of the Left ends.
func (inv *Invariant) sound(w *form.Work, leftEnds []form.ID) bool {
	return inv.Verify(w) == nil && every(leftEnds, func(x form.ID) bool { return InMonoid(w, inv.Ends, x) })
}

// ProvesStrong reports that the invariant shows g to be strong for side, in a set whose
// ends for side are the sums of leftEnds or, for Right, their conjugates.
func (inv *Invariant) ProvesStrong(w *form.Work, leftEnds []form.ID, g form.ID, side form.Side) bool {
	return slices.Equal(inv.Goals, []Turn{{oriented(w, g, side), form.Left}}) && inv.sound(w, leftEnds)
}

// ProvesUnanchored reports that the invariant shows that side prefers g to none of its ends in the
// generated universe: beside any Left end, Left wins some member that she loses beside g.
func (inv *Invariant) ProvesUnanchored(w *form.Work, generators []form.ID, g form.ID, side form.Side) bool {
	g = oriented(w, g, side)
	return inv.sound(w, GeneratingEnds(w, generators, form.Left)) && !slices.ContainsFunc(inv.Goals, func(goal Turn) bool {
		leftWins := Play(w, g, goal.Game).WinsFirst(goal.Mover) == (goal.Mover == form.Left)
		return leftWins || !InGenerated(w, generators, goal.Game)
	})
}

// Killer applies Definitions 4.5, 4.7 and 4.11. They differ in whether the Right option must
// leave Left a move, and whether Right must win it moving first.
func Killer(w *form.Work, g form.ID, leavesMove, rightWins bool) bool {
	return recurse(w, func(killer func(form.ID) bool, g form.ID) bool {
		return slices.ContainsFunc(w.Options(g, form.Right), func(gr form.ID) bool {
			replies := w.Options(gr, form.Left)
			return (!leavesMove || len(replies) > 0) && (!rightWins || Play(w, gr, form.Zero).WinsFirst(form.Right)) &&
				every(replies, func(grl form.ID) bool { return !Play(w, grl, form.Zero).WinsFirst(form.Left) || killer(grl) })
		})
	})(g)
}
