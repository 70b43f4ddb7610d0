package check

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

func endLike(w *form.Work, g form.ID, side form.Side) bool {
	return len(w.Options(g, side)) == 0 || w.Traits(g).Tombstone(side)
}

// recurse memoises a function of forms that is defined in terms of itself.
func recurse[K comparable, V any](w *form.Work, step func(self func(K) V, key K) V) func(K) V {
	known := map[K]V{}
	var self func(K) V
	self = func(key K) V {
		v, ok := known[key]
		if !ok {
			w.Tick()
			v = step(self, key)
			known[key] = v
		}
		return v
	}
	return self
}

func every(forms []form.ID, holds func(form.ID) bool) bool {
	return !slices.ContainsFunc(forms, func(g form.ID) bool { return !holds(g) })
}

// throughout returns a test of whether every subposition of a form has the property.
func throughout(w *form.Work, property func(form.ID) bool) func(form.ID) bool {
	return recurse(w, func(self func(form.ID) bool, g form.ID) bool {
		return every(w.Options(g, form.Left), self) && every(w.Options(g, form.Right), self) && property(g)
	})
}

// hasTombstone reports a tombstone in any subposition.
func hasTombstone(w *form.Work, g form.ID) bool {
	return !throughout(w, func(g form.ID) bool { return w.Shape(g).Tombstone == [2]bool{} })(g)
}

// Sum builds the disjunctive sum of the games.
func Sum(w *form.Work, games ...form.ID) form.ID {
	sum, add := form.Zero, adder(w)
	for _, g := range games {
		sum = add([2]form.ID{g, sum})
	}
	return sum
}

func adder(w *form.Work) func([2]form.ID) form.ID {
	return recurse(w, func(self func([2]form.ID) form.ID, pair [2]form.ID) form.ID {
		g, h := pair[0], pair[1]
		if g == form.Zero {
			return h
		}
		var shape form.Shape
		for _, side := range form.Sides {
			for _, o := range w.Options(g, side) {
				shape.Options[side] = append(shape.Options[side], self([2]form.ID{o, h}))
			}
			for _, o := range w.Options(h, side) {
				shape.Options[side] = append(shape.Options[side], self([2]form.ID{g, o}))
			}
			shape.Tombstone[side] = endLike(w, g, side) && endLike(w, h, side) &&
				(w.Traits(g).Tombstone(side) || w.Traits(h).Tombstone(side))
		}
		return w.Make(shape)
	})
}

// Conjugate swaps the players throughout.
func Conjugate(w *form.Work, g form.ID) form.ID {
	return recurse(w, func(self func(form.ID) form.ID, g form.ID) form.ID {
		var shape form.Shape
		for _, side := range form.Sides {
			for _, o := range w.Options(g, side) {
				shape.Options[side.Other()] = append(shape.Options[side.Other()], self(o))
			}
			shape.Tombstone[side.Other()] = w.Traits(g).Tombstone(side)
		}
		return w.Make(shape)
	})(g)
}

func birthday(w *form.Work, g form.ID) int { return birthdays(w)(g) }

func birthdays(w *form.Work) func(form.ID) int {
	return recurse(w, func(self func(form.ID) int, g form.ID) (days int) {
		for _, o := range slices.Concat(w.Options(g, form.Left), w.Options(g, form.Right)) {
			days = max(days, 1+self(o))
		}
		return days
	})
}
