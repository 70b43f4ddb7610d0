package reason

import (
	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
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
