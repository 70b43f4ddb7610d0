package generated

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/table"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// basis lists the non-zero Left ends among the subpositions of the games and their
// conjugates, but for those that are sums of others.
func basis(w *form.Work, games []form.ID) []form.ID {
	var ends []form.ID
	for _, g := range w.Subpositions(games...) {
		for _, side := range form.Sides {
			if g != form.Zero && w.Traits(g).End(side) {
				ends = append(ends, w.Oriented(g, side))
			}
		}
	}
	w.Sort(ends)
	ends = slices.Compact(ends)
	// Each end passed is a sum of the basis, so what divides has only to be looked up.
	var kept []form.ID
	passed := map[form.ID]bool{}
	for _, x := range ends {
		if !splits(w, x, kept, func(rest form.ID) bool { return passed[rest] }) {
			kept = append(kept, x)
		}
		passed[x] = true
	}
	return kept
}

// splits reports whether the Left end x is one of the ends plus a rest that is 0 or accepted.
// The ends are in the order of birthday. Playing one out by a longest path leaves the rest.
func splits(w *form.Work, x form.ID, ends []form.ID, accept func(rest form.ID) bool) bool {
	if _, ok := w.AsInteger(x); ok {
		return len(ends) > 0 && w.Birthday(ends[0]) == 1
	}
	rests, depth := []form.ID{x}, 0
	for _, end := range ends {
		for ; depth < w.Birthday(end); depth++ {
			rests = oneDayEarlier(w, rests)
		}
		for _, rest := range rests {
			if w.Traits(rest).End(form.Left) && (rest == form.Zero || accept(rest)) && w.Sum(end, rest) == x {
				return true
			}
		}
	}
	return false
}

// oneDayEarlier lists the options of the games that are born just one day before them.
func oneDayEarlier(w *form.Work, games []form.ID) []form.ID {
	var options []form.ID
	for _, g := range games {
		w.Tick()
		for _, side := range form.Sides {
			for _, o := range w.Options(g, side) {
				if w.Birthday(o) == w.Birthday(g)-1 {
					options = append(options, o)
				}
			}
		}
	}
	slices.Sort(options)
	return slices.Compact(options)
}

type membersKey struct{ *Ends }

// Contains reports whether every end among the subpositions of g is a sum of the basis or its conjugate.
func (e *Ends) Contains(w *form.Work, g form.ID) bool {
	t := w.Traits(g)
	if t.Dicot() || !t.Ordinary() || e.dead && !t.DeadEnding() {
		return t.Dicot()
	}
	memo := form.Cached(w.Store, membersKey{e}, func() *table.Map[form.ID] { return new(table.Map[form.ID]) })
	if v, ok := memo.Get(g, w.Hash(g)); ok {
		return universe.Verdict(v) == universe.Yes
	}
	w.Tick()
	contains := func(h form.ID) bool { return e.Contains(w, h) }
	member := true
	for _, side := range form.Sides {
		for _, o := range w.Options(g, side) {
			member = member && contains(o)
		}
	}
	for _, side := range form.Sides {
		member = member && (!t.End(side) || splits(w, w.Oriented(g, side), e.Basis(), contains))
	}
	memo.Put(g, w.Hash(g), uint32(universe.Proved(member)))
	return member
}

// Outsider returns a Left end of u that is no member of v, or false if v contains u.
func Outsider(w *form.Work, u, v *universe.Universe) (form.ID, bool) {
	var ends []form.ID
	if e := Of(u); e != nil {
		ends = e.Basis()
	} else if u.Name() != "D" {
		// The first tells E from D, the next B from E, and the next M from B.
		ends = []form.ID{w.Integer(-1), w.Of(nil, []form.ID{w.Integer(1)}), w.Of(nil, []form.ID{w.Integer(2)})}
		if e := Of(v); e != nil {
			// In a sum of two non-zero ends Right cannot move to 0, so only a basis can hold a waiting game.
			n := 1
			for slices.Contains(e.Basis(), w.Waiting(n)) {
				n++
			}
			ends = append(ends, w.Waiting(n))
		}
	}
	for _, x := range ends {
		if u.Contains(w, x) && !v.Contains(w, x) {
			return x, true
		}
	}
	return form.Zero, false
}

// Within reports whether every member of u is a member of v.
func Within(w *form.Work, u, v *universe.Universe) bool {
	_, found := Outsider(w, u, v)
	return !found
}
