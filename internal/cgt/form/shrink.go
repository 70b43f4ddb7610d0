package form

import "slices"

type dayTwoKey struct{}

// DayTwo lists the 256 ordinary forms born by day 2: by birthday, then fewest options first.
// The caller must not change the list.
func (w *Work) DayTwo() []ID {
	return Cached(w.Store, dayTwoKey{}, func() []ID {
		dayOne := []ID{Zero, w.Star(), w.Integer(1), w.Integer(-1)}
		var forms []ID
		for choice := range 256 {
			var shape Shape
			for bit := range 8 {
				if choice>>bit&1 == 1 {
					shape.Options[bit/4] = append(shape.Options[bit/4], dayOne[bit%4])
				}
			}
			forms = append(forms, w.Make(shape))
		}
		w.Sort(forms)
		weight := func(g ID) int { return 16*w.Birthday(g) + len(w.Options(g, Left)) + len(w.Options(g, Right)) }
		slices.SortStableFunc(forms, func(g, h ID) int { return weight(g) - weight(h) })
		return forms
	})
}

// shrinkTries bounds the candidates that one call of Shrink tests.
const shrinkTries = 20_000

// Shrink returns a small form for which works holds, given that it holds for g. From the
// top down, it replaces subpositions by smaller ones and drops options, until no such step works.
func (w *Work) Shrink(g ID, works func(ID) bool) ID {
	s := shrinker{w, works, shrinkTries}
	for {
		smaller := s.shrink(g, func(g ID) ID { return g })
		if smaller == g {
			return g
		}
		g = smaller
	}
}

type shrinker struct {
	w     *Work
	works func(ID) bool
	tries int
}

// shrink shrinks g, a part of the form whole(g).
func (s *shrinker) shrink(g ID, whole func(ID) ID) ID {
	w := s.w
	fits := func(part ID) bool {
		s.tries--
		return s.tries >= 0 && s.works(whole(part))
	}
	if g == Zero || s.tries < 0 {
		return g
	}
	candidates := slices.Concat(w.DayTwo()[:19], w.Sorted(g, Left), w.Sorted(g, Right)) // up to two options, then its own
	for _, c := range candidates {
		if w.Birthday(c) < w.Birthday(g) && fits(c) {
			return s.shrink(c, whole)
		}
	}
	for _, side := range Sides {
		for _, o := range slices.Backward(w.Sorted(g, side)) {
			if without := w.replaced(g, side, o); fits(without) {
				g = without
			}
		}
	}
	for _, side := range Sides {
		for _, o := range w.Sorted(g, side) {
			parent := g
			with := func(part ID) ID { return w.replaced(parent, side, o, part) }
			g = with(s.shrink(o, func(part ID) ID { return whole(with(part)) }))
		}
	}
	return g
}

// replaced is g with one option taken away, and others put in.
func (w *Work) replaced(g ID, side Side, option ID, by ...ID) ID {
	shape := w.Shape(g)
	kept := slices.DeleteFunc(slices.Clone(shape.Options[side]), func(o ID) bool { return o == option })
	shape.Options[side] = append(kept, by...)
	return w.Make(shape)
}
