package reason

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Comparison explains g op h, where op is one of == != >= <= > and <. With an empty op
// it explains both directions, whatever they are.
func Comparison(w *form.Work, s Set, op string, g, h form.ID) *Reason {
	return write(w, func(e *writer) {
		a, b := term{"G", g}, term{"H", h}
		switch {
		case g == h:
			e.say("Both sides are the form %v, and a form is equivalent to itself modulo any set.", g)
			return
		case h == form.Zero:
			b = zero
			e.say("Let %v, and work modulo %v.", e.spelled(a), s.name(e))
		default:
			e.say("Let %v and %v, and work modulo %v.", e.spelled(a), e.spelled(b), s.name(e))
		}
		e.compare(s, op, a, b)
	})
}

func (e *writer) compare(s Set, op string, g, h term) {
	if op == "<" || op == "<=" {
		g, h = h, g
	}
	forward := s.ge(e.w, g.id, h.id)
	if op == ">=" || op == "<=" || (op == ">" || op == "<") && forward == universe.No {
		e.inequality(s, g, h, forward)
		return
	}
	backward := s.ge(e.w, h.id, g.id)
	switch equality := op == "==" || op == "!="; {
	case equality && min(forward, backward) == universe.No:
		ours, theirs := e.separate(s, g, h, true, "$%v ≢ %v$")
		if ours.GE(theirs) {
			g, h = h, g
		}
		s.order(e, g, h)
	case op != "" && !equality && backward == universe.Yes && forward == universe.Undecided:
		e.inequality(s, h, g, backward)
	default:
		e.inequality(s, g, h, forward)
		e.inequality(s, h, g, backward)
		if sign := map[[2]universe.Verdict]string{
			{universe.Yes, universe.Yes}: "$%v ≡ %v$", {universe.Yes, universe.No}: "$%v > %v$",
			{universe.No, universe.Yes}: "$%v < %v$", {universe.No, universe.No}: "%v and %v are incomparable",
		}[[2]universe.Verdict{forward, backward}]; sign != "" {
			e.say("So "+sign+".", g, h)
		}
	}
}

func (e *writer) inequality(s Set, g, h term, verdict universe.Verdict) {
	if verdict == universe.No {
		e.separate(s, g, h, false, "$%v ≱ %v$")
	}
	s.order(e, g, h)
}

// separate states a claim about g and h, with the member that shows it, and returns the two outcomes.
func (e *writer) separate(s Set, g, h term, both bool, claim string) (ours, theirs form.Outcome) {
	x, shown := s.separator(e, g.id, h.id, both)
	ours, theirs = check.Play(e.w, g.id, x), check.Play(e.w, h.id, x)
	e.confirm("the witness", unless(s.confirmsMember(e.w, x) && ours != theirs && (both || !ours.GE(theirs))))
	e.witness(x)
	e.say(claim+": with $X = %v$, the outcome of $%v$ is %v and that of $%v$ is %v.", g, h, shown, g.plus(), ours, h.plus(), theirs)
	return ours, theirs
}

func (u inUniverse) ge(w *form.Work, g, h form.ID) universe.Verdict { return u.GE(w, g, h) }

func (u inUniverse) separator(e *writer, g, h form.ID, both bool) (form.ID, Phrase) {
	find := u.Refute
	if both {
		find = u.Distinguish
	}
	x, _, err := find(e.w, g, h)
	if err != nil {
		form.Fail(err)
	}
	return x, e.phrase("%v", x)
}

// order goes through Theorem 2.2: all its clauses if g ≥ h, and otherwise the first that does not hold.
func (u inUniverse) order(e *writer, g, h term) {
	w := e.w
	verdict := u.GE(w, g.id, h.id)
	if verdict == universe.Yes {
		u.confirmGE(e, g.id, h.id)
		e.say("$%v ≥ %v$, by Theorem 2.2:", g, h)
		e.answers(g, h, u.proves(w))
		return
	}
	for _, c := range u.Clauses(w, g.id, h.id) {
		if c.Verdict != verdict {
			continue
		}
		line := e.phrase("Clause %v of Theorem 2.2 %v for $%v ≥ %v$. %v", c.Number, either(verdict == universe.No, "fails", "is undecided"), g, h, u.shortfall(e, g, h, c))
		if verdict == universe.No {
			e.inset(func() { e.say("%v", line) }) // under the witness
		} else {
			e.say("%v", line)
		}
		return
	}
}

// ordered puts a pair the way that side wants it: for Left as given, for Right exchanged.
func ordered[T any](side form.Side, g, h T) (T, T) {
	if side == form.Right {
		return h, g
	}
	return g, h
}

// inequalityFor says that side prefers the first to the second.
func (e *writer) inequalityFor(side form.Side, better, worse any) Phrase {
	better, worse = ordered(side, better, worse)
	return e.phrase("$%v ≥ %v$", better, worse)
}

func (u inUniverse) shortfall(e *writer, g, h term, c universe.Clause) Phrase {
	side, other, open := c.Side, c.Side.Other(), c.Verdict == universe.Undecided
	better, worse := ordered(side, g, h)
	if c.Number > 2 {
		start := e.phrase("%v is %v end-like", worse, side)
		if open {
			return e.phrase("%v, and it is not known whether %v is %v strong.", start, better, side)
		}
		return e.phrase("%v, but %v is not %v strong: %v, moving first, loses %v.", start, better, side, side,
			e.beside(better, u.refutation(e, better.id, side), side))
	}
	option := worse.option(side, c.Form)
	if open {
		return e.phrase("No answer to the %v option %v is proved.", side, e.spelled(option))
	}
	match, reply := better.option(side, 0), option.option(other, 0)
	first := e.phrase("no %v has %v", match, e.inequalityFor(side, match, option))
	if len(e.w.Options(better.id, side)) == 0 {
		first = e.phrase("%v has no %v option", better, side)
	}
	second := e.phrase("no %v has %v", reply, e.inequalityFor(side, better, reply))
	if len(e.w.Options(c.Form, other)) == 0 {
		second = e.phrase("%v has no %v option", option, other)
	}
	return e.phrase("The %v option %v has no answer: %v, and %v.", side, e.spelled(option), first, second)
}

// beside is g with an end of side's added, in words.
func (e *writer) beside(g term, x form.ID, side form.Side) Phrase {
	if x == form.Zero {
		return e.phrase("%v itself", g)
	}
	return e.phrase("its sum with the %v end %v", side, x)
}

func (u inUniverse) proves(w *form.Work) func(g, h form.ID) bool {
	return func(g, h form.ID) bool { return u.GE(w, g, h) == universe.Yes }
}

// answers shows how g ≥ h meets each clause, given the inequalities that are proved.
func (e *writer) answers(g, h term, proved func(g, h form.ID) bool) {
	w := e.w
	for _, side := range [2]form.Side{form.Right, form.Left} {
		better, worse := ordered(side, g, h)
		number := 2 - int(side)
		var shared, own []form.ID
		for _, o := range w.Sorted(worse.id, side) {
			if slices.Contains(w.Options(better.id, side), o) {
				shared = append(shared, o)
			} else {
				own = append(own, o)
			}
		}
		if len(shared) > 0 {
			e.inset(func() {
				e.say("(%v) Both have the %v option%v %v.", number, side, either(len(shared) == 1, "", "s"), e.games(shared))
			})
		}
		itemize(e, own, func(o form.ID) {
			option := worse.option(side, o)
			match, matched := first(w.Sorted(better.id, side), func(m form.ID) bool { return proved(ordered(side, m, o)) })
			answer := better.option(side, match)
			relation := e.inequalityFor(side, answer, option)
			if !matched {
				reply, _ := first(w.Sorted(o, side.Other()), func(r form.ID) bool { return proved(ordered(side, better.id, r)) })
				answer = option.option(side.Other(), reply)
				relation = e.inequalityFor(side, better, answer)
			}
			e.say("(%v) %v is answered by %v, as %v.", number, e.spelled(option), e.spelled(answer), relation)
		})
	}
	e.inset(func() {
		for _, side := range form.Sides {
			if better, worse := ordered(side, g, h); w.Traits(worse.id).EndLike(side) {
				e.say("(%v) %v is %v end-like, and %v is %v.", 3+int(side), worse, side, better, either(w.Traits(better.id).EndLike(side), "too", side.String()+" strong"))
			}
		}
	})
}

// confirmGE has the checker confirm a set of pairs that proves g ≥ h.
func (u inUniverse) confirmGE(e *writer, g, h form.ID) {
	if g == h {
		return
	}
	strong := map[[2]form.ID]bool{}
	e.confirm("the proof", check.Order(e.w, g, h, u.Pairs(e.w, g, h), func(g form.ID, side form.Side) bool {
		key := [2]form.ID{g, form.ID(side)}
		strong[key] = strong[key] || u.confirmsStrong(e.w, g, side)
		return strong[key]
	}))
}

// confirmEQ is confirmGE both ways. The comparison can be undecided although a chain of proved
// steps joins the forms.
func (u inUniverse) confirmEQ(e *writer, g, h form.ID) {
	if u.EQ(e.w, g, h) == universe.Undecided {
		e.trust("the two forms are equivalent")
		return
	}
	u.confirmGE(e, g, h)
	u.confirmGE(e, h, g)
}

// Identity explains whether g and h are the same form.
func Identity(w *form.Work, g, h form.ID) *Reason {
	return write(w, func(e *writer) {
		a, b := term{"G", g}, term{"H", h}
		if g == h {
			e.say("Both are the form %v: they have the same options and tombstones, all the way down.", g)
			return
		}
		e.say("%v and %v are different forms.", e.spelled(a), e.spelled(b))
		e.difference(a, b)
	})
}

func (e *writer) difference(g, h term) {
	w := e.w
	for _, side := range form.Sides {
		for _, pair := range [2][2]term{{g, h}, {h, g}} {
			has, lacks := pair[0], pair[1]
			if w.Traits(has.id).Tombstone(side) && !w.Traits(lacks.id).Tombstone(side) {
				e.say("%v has a %v tombstone, and %v does not.", has, side, lacks)
				return
			}
			if o, found := first(w.Sorted(has.id, side), func(o form.ID) bool { return !slices.Contains(w.Options(lacks.id, side), o) }); found {
				e.witness(o)
				e.say("%v has the %v option %v, and %v does not.", has, side, o, lacks)
				return
			}
		}
	}
}
