package reference

import "slices"

// Universe compares and simplifies forms.
type Universe struct {
	*Forms
	hasEnd     func(x *Form) bool // for a Left end
	leftStrong func(g *Form) bool // for a form that is not Left end-like

	strong   map[*Form]bool
	played   [2]map[pair]bool
	order    map[pair]bool
	simplest map[*Form]*Form
}

func newUniverse(fs *Forms) *Universe {
	return &Universe{
		Forms: fs, strong: map[*Form]bool{}, played: [2]map[pair]bool{{}, {}},
		order: map[pair]bool{}, simplest: map[*Form]*Form{},
	}
}

// Contains is membership.
func (u *Universe) Contains(g *Form) bool {
	for h := range Subpositions(g) {
		if h.Tombstone != [2]bool{} ||
			len(h.Options[Left]) == 0 && !u.hasEnd(h) ||
			len(h.Options[Right]) == 0 && !u.hasEnd(u.Conjugate(h)) {
			return false
		}
	}
	return true
}

// wins reports whether side wins g + h moving first.
func (u *Universe) wins(g, h *Form, side int) bool {
	won, ok := u.played[side][pair{g, h}]
	if !ok {
		won = g.EndLike(side) && h.EndLike(side) ||
			slices.ContainsFunc(g.Options[side], func(o *Form) bool { return !u.wins(o, h, 1-side) }) ||
			slices.ContainsFunc(h.Options[side], func(o *Form) bool { return !u.wins(g, o, 1-side) })
		u.played[side][pair{g, h}] = won
	}
	return won
}

// Strong is Definition 2.1.
func (u *Universe) Strong(g *Form, side int) bool {
	if g.EndLike(side) {
		return true
	}
	if side == Right {
		g = u.Conjugate(g)
	}
	strong, ok := u.strong[g]
	if !ok {
		strong = u.leftStrong(g)
		u.strong[g] = strong
	}
	return strong
}

// GE is Theorem 2.2.
func (u *Universe) GE(g, h *Form) bool {
	if g == h {
		return true
	}
	ge, ok := u.order[pair{g, h}]
	if ok {
		return ge
	}
	ge = (!h.EndLike(Left) || u.Strong(g, Left)) && (!g.EndLike(Right) || u.Strong(h, Right)) &&
		all(g.Options[Right], func(gr *Form) bool {
			return slices.ContainsFunc(h.Options[Right], func(hr *Form) bool { return u.GE(gr, hr) }) ||
				slices.ContainsFunc(gr.Options[Left], func(grl *Form) bool { return u.GE(grl, h) })
		}) &&
		all(h.Options[Left], func(hl *Form) bool {
			return slices.ContainsFunc(g.Options[Left], func(gl *Form) bool { return u.GE(gl, hl) }) ||
				slices.ContainsFunc(hl.Options[Right], func(hlr *Form) bool { return u.GE(g, hlr) })
		})
	u.order[pair{g, h}] = ge
	return ge
}

func (u *Universe) prefers(side int, g, h *Form) bool {
	if side == Left {
		return u.GE(g, h)
	}
	return u.GE(h, g)
}

// Simplest simplifies the options, bypasses reversible ones, removes dominated ones
// and erases needless tombstones.
func (u *Universe) Simplest(g *Form) *Form {
	if s, ok := u.simplest[g]; ok {
		return s
	}
	var options [2][]*Form
	for side := range 2 {
		for _, o := range g.Options[side] {
			options[side] = append(options[side], u.Simplest(o))
		}
	}
	h := u.Make(options, g.Tombstone)
	tombstone := g.Tombstone
	for side := range 2 {
		var kept []*Form
		for todo := slices.Clone(h.Options[side]); len(todo) > 0; todo = todo[1:] {
			replies := todo[0].Options[1-side]
			if i := slices.IndexFunc(replies, func(r *Form) bool { return u.prefers(side, h, r) }); i >= 0 {
				todo = append(todo, replies[i].Options[side]...)
				tombstone[side] = tombstone[side] || replies[i].EndLike(side)
			} else if !slices.Contains(kept, todo[0]) {
				kept = append(kept, todo[0])
			}
		}
		options[side] = slices.DeleteFunc(slices.Clone(kept), func(o *Form) bool {
			return slices.ContainsFunc(kept, func(k *Form) bool { return k != o && u.prefers(side, k, o) })
		})
	}
	for side := range 2 {
		without := tombstone
		without[side] = false
		if tombstone[side] && u.Strong(u.Make(options, without), side) {
			tombstone = without
		}
	}
	s := u.Make(options, tombstone)
	u.simplest[g] = s
	return s
}

// Invertible is Theorem 3.8, for a game that is equivalent to a member.
func (u *Universe) Invertible(g *Form) bool {
	s := u.Simplest(g)
	return all(s.Options[Left], u.Invertible) && all(s.Options[Right], u.Invertible) &&
		u.Strong(u.Sum(s, u.Conjugate(s)), Left)
}
