package reason

import (
	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

func (u inUniverse) invertibility(e *writer, g term) {
	w := e.w
	inverse, invertible, doubt := u.Inverse(w, g.id)
	if doubt != nil {
		return
	}
	simplest, _ := u.Simplest(w, g.id)
	fault, _, doubt := u.Obstacle(w, g.id)
	if invertible {
		e.witness(inverse)
		e.confirm("the witness", unless(u.confirmsMember(w, inverse)))
		e.say("%v is invertible modulo %v. Its inverse is %v, %v (Theorem 3.7).", e.spelled(g), u.name(e), inverse,
			either(inverse == w.Conjugate(g.id), "its conjugate", "the conjugate of an equivalent member"))
	} else {
		e.say("%v is not invertible modulo %v.", e.spelled(g), u.name(e))
	}
	switch {
	case doubt != nil: // the simplest form is out of reach
		e.say("A member is invertible just if $S = %v + ~%v$ is equivalent to %v (Theorem 3.7).", g, g, zero)
		e.compare(u, "==", term{"S", check.Sum(w, g.id, check.Conjugate(w, g.id))}, zero)
	case invertible:
		u.confirmEQ(e, g.id, simplest)
		parts := subpositions(w, simplest)
		for _, s := range parts {
			e.confirm("the proof", unless(u.confirmsStrong(w, w.Sum(s, w.Conjugate(s)), form.Left)))
		}
		e.say("By Theorem 3.8 it is enough that $S + ~S$ is Left strong for each subposition $S$ of %v. That holds for %v.",
			e.simplestForm(g, simplest), e.games(parts))
	default:
		u.confirmEQ(e, g.id, simplest)
		e.witness(fault)
		double := term{"S + ~S", check.Sum(w, fault, check.Conjugate(w, fault))}
		x := u.refutation(e, double.id, form.Left)
		e.say("By Theorem 3.8, $S + ~S$ would be Left strong for each subposition $S$ of %v.", e.simplestForm(g, simplest))
		if x == form.Zero {
			e.say("That fails for %v: the outcome of %v is %v, so Left loses it moving first.", e.spelled(term{"S", fault}), double, w.Outcome(double.id))
		} else {
			e.say("That fails for %v: with the Left end $X = %v$, Left loses $%v + X$ moving first.", e.spelled(term{"S", fault}), x, double)
		}
		if fault != simplest {
			u.uncancelled(e, simplest)
		}
	}
}

// uncancelled has the checker confirm by play that a simplest form does not cancel its conjugate.
// By Theorem 3.7 that settles the question, whether or not the form is simplest.
func (u inUniverse) uncancelled(e *writer, simplest form.ID) {
	const mostSubpositions = 40
	w := e.w
	if len(w.Subpositions(simplest)) <= mostSubpositions {
		double := check.Sum(w, simplest, check.Conjugate(w, simplest))
		if x, found, _ := u.Distinguish(w, double, form.Zero); found {
			e.confirm("the witness", unless(u.confirmsMember(w, x) && check.Play(w, double, x) != check.Play(w, form.Zero, x)))
			return
		}
	}
	e.trust(irreducible)
}

func (e *writer) simplestForm(g term, simplest form.ID) Phrase {
	if g.id == simplest {
		return e.phrase("%v, which is in simplest form", g)
	}
	return e.phrase("its simplest form, %v", simplest)
}
