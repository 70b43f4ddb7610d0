package reason

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/generated"
	"github.com/misere-cgt/misere/internal/cgt/monoid"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Set is what a question is asked modulo: a universe or a monoid.
type Set interface {
	name(e *writer) Phrase
	ge(w *form.Work, g, h form.ID) universe.Verdict
	contains(w *form.Work, g form.ID) bool
	// confirmsMember is the checker's opinion of contains.
	confirmsMember(w *form.Work, g form.ID) bool
	// separator is a member that refutes g ≥ h or, if both, that or h ≥ g. One must exist.
	separator(e *writer, g, h form.ID, both bool) (x form.ID, shown Phrase)

	// The rest write the grounds of a verdict, under the line that states it.
	order(e *writer, g, h term)
	membership(e *writer, g term)
	// These three write that line as well.
	strength(e *writer, g term, side form.Side)
	invertibility(e *writer, g term)
	weakness(e *writer)
}

// OfUniverse is the Set of a universe.
func OfUniverse(u *universe.Universe) Set { return inUniverse{u} }

// OfMonoid is the Set of a monoid, written as the function that made it with its arguments.
// Some of those may have labels to be shown by.
func OfMonoid(a *monoid.Monoid, function string, arguments []form.ID, labels map[form.ID]string) Set {
	return inMonoid{a, function, arguments, labels}
}

type inUniverse struct{ *universe.Universe }

type inMonoid struct {
	*monoid.Monoid
	function  string
	arguments []form.ID
	labels    map[form.ID]string
}

func letter(name string) Phrase { return Phrase{{Kind: Universe, Text: name}} }

func (u inUniverse) name(e *writer) Phrase {
	if ends := generated.Of(u.Universe); ends != nil {
		return e.call(letter("D"), ends.Generators(), func(g form.ID) any { return g })
	}
	return letter(u.Name())
}

func (a inMonoid) name(e *writer) Phrase { return e.call(a.function, a.arguments, a.label) }

func (a inMonoid) label(g form.ID) any {
	if text, ok := a.labels[g]; ok {
		return Phrase{{Kind: Words, Text: text}}
	}
	return g
}

func (e *writer) call(function any, arguments []form.ID, show func(form.ID) any) Phrase {
	p := e.phrase("%v(", function)
	for i, g := range arguments {
		if i == maxInline {
			return e.phrase("%v, …)", p)
		}
		p = e.phrase("%v%v%v", p, either(i == 0, "", ", "), show(g))
	}
	return e.phrase("%v)", p)
}

// Member explains whether this very form is in the set.
func Member(w *form.Work, s Set, g form.ID) *Reason {
	return write(w, func(e *writer) {
		in := s.contains(w, g)
		e.confirm("the membership test", unless(s.confirmsMember(w, g) == in))
		e.say("%v is %v member of %v.", e.spelled(term{"G", g}), either(in, "a", "not a"), s.name(e))
		s.membership(e, term{"G", g})
	})
}

// Containment explains a comparison of sets: one of == != <= >= < and >.
func Containment(w *form.Work, op string, a, b Set) *Reason {
	if op[0] == '>' {
		a, b = b, a
	}
	return write(w, func(e *writer) {
		if e.within(a, b) && op != "<=" && op != ">=" {
			e.within(b, a)
		}
	})
}

func (e *writer) within(a, b Set) bool {
	w := e.w
	x, found := outsider(w, a, b)
	if found {
		e.witness(x)
		e.confirm("the witness", unless(a.confirmsMember(w, x) && !b.confirmsMember(w, x)))
		e.say("%v is not contained in %v: it holds %v, and the other does not.", a.name(e), b.name(e), e.spelled(term{"X", x}))
		e.inset(func() { b.membership(e, term{"X", x}) })
		return false
	}
	generators := generatorsOf(a)
	if len(generators) == 0 {
		e.say("%v is contained in %v: %v.", a.name(e), b.name(e), obviously(a, b))
		return true
	}
	e.confirm("the membership of the generators", unless(!slices.ContainsFunc(generators, func(g form.ID) bool { return !b.confirmsMember(w, g) })))
	e.say("%v is contained in %v, which holds what generates it: %v.", a.name(e), b.name(e), e.games(generators))
	return true
}

func obviously(a, b Set) string {
	u, ok := a.(inUniverse)
	switch {
	case !ok:
		return "its only member is 0"
	case b == OfUniverse(u.Universe):
		return "they are the same universe"
	case u.Name() == "E" && b == OfUniverse(universe.B):
		return "every dead end is blocked"
	case b == OfUniverse(universe.M):
		return "that holds every game"
	}
	return "every universe holds the dicots"
}

// generatorsOf is empty for a named universe.
func generatorsOf(s Set) []form.ID {
	if a, ok := s.(inMonoid); ok {
		return a.Generators()
	}
	if ends := generated.Of(s.(inUniverse).Universe); ends != nil {
		return ends.Generators()
	}
	return nil
}

// outsider is a member of a that b lacks.
func outsider(w *form.Work, a, b Set) (form.ID, bool) {
	switch a := a.(type) {
	case inMonoid:
		for _, g := range a.Generators() {
			if !b.contains(w, g) {
				return g, true
			}
		}
		return form.Zero, false
	case inUniverse:
		if v, ok := b.(inUniverse); ok {
			return generated.Outsider(w, a.Universe, v.Universe)
		}
	}
	return b.(inMonoid).Outsider(w), true
}

// Strong explains whether g is strong for side.
func Strong(w *form.Work, s Set, g form.ID, side form.Side) *Reason {
	return write(w, func(e *writer) { s.strength(e, term{"G", g}, side) })
}

// Invertible explains whether g has an inverse. In a universe, g must be equivalent to a member.
func Invertible(w *form.Work, s Set, g form.ID) *Reason {
	return write(w, func(e *writer) { s.invertibility(e, term{"G", g}) })
}

// Weak explains whether the set is weak.
func Weak(w *form.Work, s Set) *Reason { return write(w, s.weakness) }
