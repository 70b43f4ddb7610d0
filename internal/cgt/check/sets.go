package check

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Named is one of the universes M, D, E and B, by its letter.
type Named string

// Contains decides membership from the definition of the universe's ends.
func (u Named) Contains(w *form.Work, g form.ID) bool {
	var allowed [2]func(form.ID) bool
	for _, side := range form.Sides {
		allowed[side] = u.ends(w, side)
	}
	return admits(w, g, allowed)
}

// admits reports that g has no tombstone, and that each of its ends is allowed for that side.
func admits(w *form.Work, g form.ID, allowed [2]func(form.ID) bool) bool {
	return !hasTombstone(w, g) && throughout(w, func(g form.ID) bool {
		return !slices.ContainsFunc(form.Sides[:], func(side form.Side) bool { return len(w.Options(g, side)) == 0 && !allowed[side](g) })
	})(g)
}

func (u Named) ends(w *form.Work, side form.Side) func(form.ID) bool {
	end := func(g form.ID) bool { return len(w.Options(g, side)) == 0 }
	switch u {
	case "M":
		return end
	case "E":
		return throughout(w, end)
	case "B":
		return recurse(w, func(blocked func(form.ID) bool, g form.ID) bool {
			return end(g) && every(w.Options(g, side.Other()), func(o form.ID) bool {
				return blocked(o) || slices.ContainsFunc(w.Options(o, side), blocked)
			})
		})
	}
	return func(g form.ID) bool { return g == form.Zero }
}

// Strong applies the universe's published test of strength, by play.
func (u Named) Strong(w *form.Work, g form.ID, side form.Side) bool {
	wins := func(g, x form.ID, player form.Side) bool { return Play(w, g, x).WinsFirst(player) }
	switch {
	case endLike(w, g, side):
		return true
	case u == "D":
		return wins(g, form.Zero, side)
	case u == "E":
		waiting := form.Zero
		for range birthday(w, g) {
			waiting = w.Facing(side, nil, []form.ID{form.Zero, waiting})
		}
		return wins(g, form.Zero, side) && wins(g, waiting, side)
	case u == "B":
		return recurse(w, func(strong func(form.ID) bool, g form.ID) bool {
			return endLike(w, g, side) || slices.ContainsFunc(w.Options(g, side), func(o form.ID) bool {
				return strong(o) && every(w.Options(o, side.Other()), strong) && wins(o, form.Zero, side) && !wins(o, form.Zero, side.Other())
			})
		})(g)
	}
	return false
}

// InGenerated decides membership of the universe that the games generate: each end must be
// a sum of ends found among the subpositions of the games and of their conjugates.
func InGenerated(w *form.Work, generators []form.ID, g form.ID) bool {
	var allowed [2]func(form.ID) bool
	for _, side := range form.Sides {
		ends := GeneratingEnds(w, generators, side)
		allowed[side] = func(x form.ID) bool { return InMonoid(w, ends, x) }
	}
	return admits(w, g, allowed)
}

// GeneratingEnds lists side's non-zero ends among the subpositions of the games and of their conjugates.
func GeneratingEnds(w *form.Work, generators []form.ID, side form.Side) []form.ID {
	games := slices.Clone(generators)
	for _, g := range generators {
		games = append(games, Conjugate(w, g))
	}
	return Ends(w, Subpositions(w, games...), side)
}

// Ends keeps the games that are non-zero ends for side.
func Ends(w *form.Work, games []form.ID, side form.Side) []form.ID {
	return slices.DeleteFunc(slices.Clone(games), func(g form.ID) bool { return g == form.Zero || len(w.Options(g, side)) > 0 })
}

// Subpositions lists the distinct subpositions of the games, themselves included.
func Subpositions(w *form.Work, games ...form.ID) []form.ID {
	var list []form.ID
	every(games, throughout(w, func(g form.ID) bool {
		list = append(list, g)
		return true
	}))
	return list
}

// InMonoid reports whether g is a sum of the generators. The parts of a sum are subpositions of it.
func InMonoid(w *form.Work, generators []form.ID, g form.ID) bool {
	born, add := birthdays(w), adder(w)
	byDay := map[int][]form.ID{}
	for _, part := range Subpositions(w, g) {
		byDay[born(part)] = append(byDay[born(part)], part)
	}
	return recurse(w, func(member func(form.ID) bool, g form.ID) bool {
		return g == form.Zero || slices.ContainsFunc(generators, func(part form.ID) bool {
			return part != form.Zero && slices.Contains(byDay[born(part)], part) &&
				slices.ContainsFunc(byDay[born(g)-born(part)], func(rest form.ID) bool { return member(rest) && add([2]form.ID{part, rest}) == g })
		})
	})(g)
}

// BeatsDeadEnds reports that the ends are dead ends of side's, and that side wins g + X moving first
// for each sum X of at most b(g) of them. Beside a longer sum, side runs out of moves first.
func BeatsDeadEnds(w *form.Work, ends []form.ID, g form.ID, side form.Side) bool {
	var beats func(x form.ID, ends []form.ID, more int) bool
	beats = func(x form.ID, ends []form.ID, more int) bool {
		for i := 0; more > 0 && i < len(ends); i++ {
			if !beats(Sum(w, x, ends[i]), ends[i:], more-1) {
				return false
			}
		}
		return Play(w, g, x).WinsFirst(side)
	}
	return every(ends, Named("E").ends(w, side)) && beats(form.Zero, ends, birthday(w, g))
}
