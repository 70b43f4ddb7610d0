package monoid

import (
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// allowance is the steps that a search and a proof may take, for each unit of effort.
type allowance struct{ search, proof int }

// rounds alternates the two, so that an easy proof does not wait for a long search.
var rounds = [2]allowance{{10_000, 400_000}, {200_000, 3_000_000}}

// Answer is a verdict with what stands behind it. Its forms are raw IDs.
type Answer struct {
	Verdict universe.Verdict
	// Witness is the member that refutes the claim, or the inverse that was asked for.
	Witness Member
	Proof
	// Tried describes the effort behind an Undecided.
	Tried string
}

// Proof is the ground of a verdict about all members. At most one way is set, and none
// if the claim is immediate.
type Proof struct {
	// Universe holds the monoid, and the claim is true modulo it.
	Universe *universe.Universe
	// Periodic is an induction over the counts of summands.
	Periodic *check.Periodic
	// Pairs is closed under Proposition 2.4 in the closure, given the proofs of Strength.
	Pairs    map[[2]form.ID]bool
	Strength map[Strength]Proof
	// DeadEnds says that the ends are all dead, and that all sums of b(G) of them were played.
	DeadEnds bool
}

// Strength is the claim that Game is strong for Side.
type Strength struct {
	Game form.ID
	Side form.Side
}

func yes(p Proof) Answer { return Answer{Verdict: universe.Yes, Proof: p} }

func no(witness Member) Answer { return Answer{Verdict: universe.No, Witness: witness} }

func (s *solver) undecided(searched int, found string) Answer {
	more := ""
	if s.effort < MaxEffort {
		more = fmt.Sprintf("; to spend more, give the monoid effort=%d", min(MaxEffort, 4*s.effort))
	}
	return Answer{Verdict: universe.Undecided, Tried: fmt.Sprintf(
		"no sum of up to %d generators %s, and no proof was found in a universe that holds them or by induction on their counts%s", searched, found, more)}
}

// search plays the sums of up to depth of the summands, fewest first, until one is wanted or the
// steps are spent. Then it tries multiples of each. It returns the size up to which it played all.
func (s *solver) search(summands []form.ID, depth, steps int, wanted func(vector) bool) (x Member, found bool, covered int) {
	try := func(sum []form.ID) bool {
		s.spend(1 + len(sum))
		if wanted(s.vector(sum)) {
			x, found = slices.Clone(sum), true
		}
		return found
	}
	if s.within(steps, func() {
		for sum := range sumsOf(summands, depth) {
			if covered = max(0, len(sum)-1); try(sum) {
				return
			}
		}
	}) {
		return x, found, depth
	}
	s.within(steps, func() {
		for n := covered + 1; n <= depth; n++ {
			if slices.ContainsFunc(summands, func(g form.ID) bool { return try(slices.Repeat([]form.ID{g}, n)) }) {
				return
			}
		}
	})
	return x, found, covered
}

// depth is how many summands to try beside the games. Theorem 5.9 needs b(G).
func (s *solver) depth(games ...form.ID) int {
	days := 0
	for _, g := range games {
		days = max(days, s.w.Birthday(g))
	}
	return days + 12*s.effort
}

// Strong decides whether side wins g + X moving first, for every end X of side's in the monoid.
func (a *Monoid) Strong(w *form.Work, g form.ID, side form.Side) Answer {
	return a.solver(w).strong(a.Ends(w, side), g, side)
}

func (s *solver) strong(ends []form.ID, g form.ID, side form.Side) Answer {
	w := s.w
	if w.Traits(g).EndLike(side) {
		return yes(Proof{})
	}
	if u := s.holder(w); u.Strong(w, g, side) == universe.Yes {
		return yes(Proof{Universe: u})
	}
	// Beside more than b(G) dead ends, side runs out of moves first.
	dead, depth := !slices.ContainsFunc(ends, func(x form.ID) bool { return !w.Traits(x).DeadEnd(side) }), s.depth(g)
	if dead {
		depth = w.Birthday(g)
	}
	return s.settle(ends, depth, func(x vector) bool { return !s.wins(g, s.intern(x), side) }, func(covered int) (Proof, bool) {
		if dead && covered == depth {
			return Proof{DeadEnds: true}, true
		}
		return s.certify(check.StrengthGoal(ends, g, side))
	})
}

// settle looks, by turns, for a sum of the summands that refutes a claim and for a proof of it.
func (s *solver) settle(summands []form.ID, depth int, refutes func(vector) bool, prove func(covered int) (Proof, bool)) (answer Answer) {
	for _, steps := range rounds {
		x, found, covered := s.search(summands, depth, steps.search, refutes)
		if found {
			return no(x)
		}
		var proof Proof
		if s.within(steps.proof, func() { proof, found = prove(covered) }); found {
			return yes(proof)
		}
		answer = s.undecided(covered, "refutes it")
	}
	return answer
}

// GE decides whether the outcome of g + X is at least that of h + X, for every member X.
func (a *Monoid) GE(w *form.Work, g, h form.ID) Answer {
	return form.Cached(w.Store, question{a, "≥", g, h}, func() Answer { return a.solver(w).ge(g, h) })
}

// question is the key of an answer. Each is worked out afresh, so remembering it changes nothing.
type question struct {
	monoid *Monoid
	kind   string
	g, h   form.ID
}

func (s *solver) ge(g, h form.ID) Answer {
	if g == h {
		return yes(Proof{})
	}
	if u := s.holder(s.w); u.GE(s.w, g, h) == universe.Yes {
		return yes(Proof{Universe: u})
	}
	refutes := func(x vector) bool { return !s.outcome(g, x).GE(s.outcome(h, x)) }
	answer := s.settle(s.Generators(), s.depth(g, h), refutes, func(int) (Proof, bool) {
		m := maintenance{s, Proof{Pairs: map[[2]form.ID]bool{}, Strength: map[Strength]Proof{}}, map[Strength]universe.Verdict{}}
		if s.within((s.limit-s.steps)/s.effort/3, func() { m.holds(g, h) }); m.Pairs[[2]form.ID{g, h}] {
			return m.Proof, true
		}
		return s.certify(check.OrderGoal(s.Generators(), g, h))
	})
	// Proposition 2.3: the ends alone can be searched further.
	for side, worse := range [2]form.ID{h, g} {
		if side := form.Side(side); answer.Verdict == universe.Undecided && s.w.Traits(worse).EndLike(side) {
			if x, found, _ := s.search(s.Ends(s.w, side), s.depth(g, h), rounds[1].search, refutes); found {
				return no(x)
			}
		}
	}
	return answer
}

// maintenance applies Proposition 2.4 to the closure, which is hereditary and holds the monoid.
// It is a test that suffices, so a failure proves nothing.
type maintenance struct {
	*solver
	Proof
	verdicts map[Strength]universe.Verdict
}

func (m *maintenance) holds(g, h form.ID) bool {
	holds, ok := m.Pairs[[2]form.ID{g, h}]
	if !ok && g != h {
		m.spend(1)
		holds = m.outcome(g, nil).GE(m.outcome(h, nil)) &&
			m.answered(form.Right, h, g) && m.answered(form.Left, g, h) && m.proviso(form.Left, g, h) && m.proviso(form.Right, h, g)
		m.Pairs[[2]form.ID{g, h}] = holds
	}
	return holds || g == h
}

// The next two are named for Left. For Right, g and h change places.

func (m *maintenance) answered(side form.Side, g, h form.ID) bool {
	prefers := func(g, h form.ID) bool {
		pair := [2]form.ID{g, h}
		return m.holds(pair[side], pair[side.Other()])
	}
	return !slices.ContainsFunc(m.w.Sorted(h, side), func(hl form.ID) bool {
		return !slices.ContainsFunc(m.w.Sorted(g, side), func(gl form.ID) bool { return prefers(gl, hl) }) &&
			!slices.ContainsFunc(m.w.Sorted(hl, side.Other()), func(hlr form.ID) bool { return prefers(g, hlr) })
	})
}

func (m *maintenance) proviso(side form.Side, g, h form.ID) bool {
	if !m.w.Traits(h).EndLike(side) {
		return true
	}
	claim := Strength{g, side}
	if m.verdicts[claim] == 0 {
		answer := m.strong(m.Closure(m.w).Ends(m.w, side), g, side)
		m.verdicts[claim], m.Strength[claim] = answer.Verdict, answer.Proof
	}
	return m.verdicts[claim] == universe.Yes
}

// EQ decides whether g and h are equivalent. A witness has the fewest summands that the
// search can find. A yes has no proof of its own: GE gives one for each direction.
func (a *Monoid) EQ(w *form.Work, g, h form.ID) Answer { return a.solver(w).eq(g, h) }

func (s *solver) eq(g, h form.ID) Answer {
	if s.holder(s.w).EQ(s.w, g, h) == universe.Yes {
		return yes(Proof{})
	}
	if x, found, _ := s.search(s.Generators(), s.depth(g, h), rounds[0].search, s.separates(g, h)); found {
		return no(x)
	}
	worst := yes(Proof{})
	for _, pair := range [2][2]form.ID{{g, h}, {h, g}} {
		if worst.Verdict == universe.No {
			break
		}
		if answer := s.GE(s.w, pair[0], pair[1]); answer.Verdict < worst.Verdict {
			worst = answer
		}
	}
	return worst
}

func (s *solver) separates(g, h form.ID) func(vector) bool {
	return func(x vector) bool { return s.outcome(g, x) != s.outcome(h, x) }
}
