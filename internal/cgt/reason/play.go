package reason

import (
	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
)

// Winner explains the outcome of g. The witness is a winning move, Left's if she has one.
func Winner(w *form.Work, g form.ID) *Reason {
	return write(w, func(e *writer) {
		outcome := w.Outcome(g)
		e.confirm("the outcome", unless(check.Play(w, g, form.Zero) == outcome))
		e.say("%v has outcome %v.", e.spelled(term{"G", g}), outcome)
		for _, side := range form.Sides {
			switch t, options := w.Traits(g), w.Sorted(g, side); {
			case t.End(side):
				e.say("%v, moving first, has no move, and so wins.", side)
			case t.Tombstone(side):
				e.say("%v, moving first, wins by %v tombstone.", side, their(side))
			case outcome.WinsFirst(side):
				move := winningMove(w, g, side)
				e.witness(move)
				e.say("%v, moving first, wins by moving to %v, of outcome %v.", side, move, w.Outcome(move))
			default:
				e.say("%v, moving first, loses: %v can move only to %v.", side, they(side),
					join(e, options, "or", func(o form.ID) any { return e.phrase("%v (outcome %v)", o, w.Outcome(o)) }))
			}
		}
	})
}

// checkedPositions bounds the checker's own play of a ruleset, which has no short cuts.
const checkedPositions = 200_000

// PositionWinner is Winner for a position, whose game it does not build. It also returns
// a winning move for each player who has one.
func PositionWinner(w *form.Work, p ruleset.Position) (r *Reason, winning []ruleset.Position) {
	code := func(p ruleset.Position) any { return Phrase{{Kind: Code, Text: p.String()}} }
	r = write(w, func(e *writer) {
		outcome := ruleset.Outcome(w, p)
		e.say("%v has outcome %v.", code(p), outcome)
		claims := []check.Claim[ruleset.Position]{{Position: p, Mover: form.Left}, {Position: p, Mover: form.Right}}
		for _, side := range form.Sides {
			switch moves := p.Moves(side); {
			case len(moves) == 0:
				claims[side].Wins = true
				e.say("%v, moving first, has no move, and so wins.", side)
			case outcome.WinsFirst(side):
				move := ruleset.WinningMoves(w, p, side)[0]
				winning, claims[side] = append(winning, move), check.Claim[ruleset.Position]{Position: move, Mover: side.Other()}
				e.say("%v, moving first, wins by moving to %v.", side, code(move))
			default:
				e.say("%v, moving first, loses: %v can move only to %v, and %v wins from there.", side, they(side), join(e, moves, "or", code), side.Other())
			}
		}
		if hold, finished := check.Claims(w, claims, ruleset.Position.Moves, checkedPositions); finished {
			e.confirm("the outcome", unless(hold))
		} else {
			e.say("The position is too large for the checker to play out.")
		}
	})
	return r, winning
}

func winningMove(w *form.Work, g form.ID, side form.Side) form.ID {
	move, _ := first(w.Sorted(g, side), func(o form.ID) bool { return !w.Outcome(o).WinsFirst(side.Other()) })
	return move
}

// defeat shows how side loses g + x moving first, where x is an end of side's.
func (e *writer) defeat(g, x form.ID, side form.Side) {
	w, other := e.w, side.Other()
	position := func(g, x form.ID) Phrase {
		if g == form.Zero || x == form.Zero {
			return e.phrase("%v", max(g, x))
		}
		return e.phrase("$%v + %v$", g, x)
	}
	itemize(e, w.Sorted(g, side), func(o form.ID) {
		answer := e.phrase("%v wins at once", other)
		if reply, ok := first(w.Sorted(x, other), func(xr form.ID) bool { return !w.WinsSum(o, xr, side) }); ok {
			answer = e.phrase("%v wins by moving to %v", other, position(o, reply))
		} else if reply, ok := first(w.Sorted(o, other), func(or form.ID) bool { return !w.WinsSum(or, x, side) }); ok {
			answer = e.phrase("%v wins by moving to %v", other, position(reply, x))
		}
		e.say("If %v moves to %v, %v.", they(side), position(o, x), answer)
	})
}
