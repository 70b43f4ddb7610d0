package reason

import (
	"iter"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Step is one reduction, made at once wherever the subposition Before occurs.
type Step struct {
	universe.Reduction
	Before, After form.ID
	// Whole is what the game has become.
	Whole form.ID
}

// Steps yields the reductions that lead from g to its simplest form, smallest subposition
// first. Where a universe leaves comparisons undecided, they may stop short of it.
func Steps(w *form.Work, u *universe.Universe, g form.ID) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		simple := map[form.ID]bool{}
		for whole := g; ; {
			parts := slices.DeleteFunc(w.Subpositions(whole), func(h form.ID) bool { return simple[h] })
			w.Sort(parts)
			var step Step
			if _, found := first(parts, func(h form.ID) bool {
				start, reductions, _ := u.Reductions(w, h)
				if simple[h] = start != h || len(reductions) == 0; !simple[h] {
					step = Step{Reduction: reductions[0], Before: h}
				}
				return !simple[h]
			}); !found {
				return
			}
			step.After = reduced(w, step.Before, step.Reduction)
			whole = substituted(w, whole, step.Before, step.After)
			if step.Whole = whole; !yield(step) {
				return
			}
		}
	}
}

func reduced(w *form.Work, g form.ID, r universe.Reduction) form.ID {
	shape := w.Shape(g)
	if r.Kind == universe.Erased {
		shape.Tombstone[r.Side] = false
		return w.Make(shape)
	}
	options := slices.DeleteFunc(slices.Clone(shape.Options[r.Side]), func(o form.ID) bool { return o == r.Option })
	if r.Kind == universe.Reversible {
		options = append(options, w.Options(r.By, r.Side)...)
		shape.Tombstone[r.Side] = shape.Tombstone[r.Side] || w.Traits(r.By).EndLike(r.Side)
	}
	shape.Options[r.Side] = options
	return w.Make(shape)
}

func substituted(w *form.Work, g, before, after form.ID) form.ID {
	becomes := map[form.ID]form.ID{}
	for _, h := range w.Subpositions(g) {
		shape := w.Shape(h)
		for side, options := range shape.Options {
			shape.Options[side] = nil
			for _, o := range options {
				shape.Options[side] = append(shape.Options[side], becomes[o])
			}
		}
		if becomes[h] = w.Make(shape); h == before {
			becomes[h] = after
		}
	}
	return becomes[g]
}

const irreducible = "no further reduction applies"

// Simplest lists the reductions of g, with the form after each.
func Simplest(w *form.Work, u *universe.Universe, g form.ID) *Reason {
	return write(w, func(e *writer) {
		s := inUniverse{u}
		simplest, doubt := u.Simplest(w, g)
		if g == simplest && doubt == nil {
			e.say("%v is in simplest form modulo %v: no subposition has a dominated option, a reversible option or a needless tombstone.", e.spelled(term{"G", g}), s.name(e))
			return
		}
		e.say("Reduce %v modulo %v, smallest subposition first:", e.spelled(term{"G", g}), s.name(e))
		whole, number := g, 0
		e.inset(func() {
			for step := range Steps(w, u, g) {
				if number++; number > maxSteps {
					e.say("… the steps after the first %v are not shown.", maxSteps)
					return
				}
				s.step(e, number, step, whole)
				whole = step.Whole
			}
			if doubt != nil || whole != simplest {
				e.say("No further step is proved from here.")
			}
		})
		if doubt == nil {
			s.confirmEQ(e, g, simplest)
			e.trust(irreducible)
			e.say("The simplest form is %v.", simplest)
		}
	})
}

func (u inUniverse) step(e *writer, number int, s Step, whole form.ID) {
	w, side := e.w, s.Side
	prefers := func(better, worse form.ID) Phrase {
		high, low := ordered(side, better, worse)
		u.confirmGE(e, high, low)
		return e.inequalityFor(side, better, worse)
	}
	var action Phrase
	switch s.Kind {
	case universe.Dominated:
		action = e.phrase("remove the dominated %v option %v, as %v", side, s.Option, prefers(s.By, s.Option))
	case universe.Reversible:
		action = e.phrase("bypass the %v option %v, which reverses through %v, as %v", side, s.Option, s.By, prefers(s.Before, s.By))
		if w.Traits(s.By).EndLike(side) {
			action = e.phrase("%v. Since %v is %v end-like, a tombstone is left", action, s.By, side)
		}
	case universe.Erased:
		e.confirm("the proof", unless(u.confirmsStrong(w, s.After, side)))
		action = e.phrase("erase the %v tombstone, as the form is %v without it", side, either(w.Traits(s.After).End(side), "a "+side.String()+" end", side.String()+" strong"))
	}
	if s.Before == whole {
		e.say("%v. In the whole form, %v. That gives %v.", number, action, s.Whole)
	} else {
		e.say("%v. In %v, %v. It becomes %v, and the whole %v.", number, s.Before, action, s.After, s.Whole)
	}
}
