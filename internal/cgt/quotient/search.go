package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/strips"
)

// A search is one call of Solve.
type search struct {
	w        *form.Work
	game     Game
	met      int  // how many atoms have been looked at
	partizan bool // whether any of them is
	progress func(atoms, order int)
	effort   int
	steps    budget.Steps // its limit is that of the current attempt
	// exhausted says that some attempt has run out of steps.
	exhausted bool
	limits
	broken Break

	// On strips: the atoms and words so far, the number of atoms up to each length, and whether longer words were refused.
	regions *strips.Table
	tree    *strips.Tree
	listed  []int
	limited bool
	tried   trial
}

// limits are those of the current attempt.
type limits struct {
	maxOrder int
	maxCount int // the most copies of an atom that a counter tells apart
	period   int // of new counters
}

func (s *search) spend(steps int) {
	s.w.Charge(4 * steps)
	s.steps.Owe(steps)
	if s.steps.Over() {
		s.exhausted = true
		budget.GiveUp()
	}
}

// sides lists the sides that need looking at: while the atoms are impartial, Left stands for both.
func (s *search) sides() []form.Side {
	if s.partizan {
		return form.Sides[:]
	}
	return form.Sides[:1]
}

// meet looks at the first n atoms, to see whether the game is partizan.
func (s *search) meet(n int) {
	for ; s.met < n; s.met++ {
		left, leftSplits := s.game.moves(s.met, form.Left)
		right, rightSplits := s.game.moves(s.met, form.Right)
		s.partizan = s.partizan || !slices.EqualFunc(left, right, slices.Equal) || !slices.Equal(leftSplits, rightSplits)
	}
}

// An attempt is a candidate that has passed for the atoms that have values.
type attempt struct {
	*candidate
	// period is set once the values of heaps are sure to repeat, and scan once automata are proved to give all values.
	period Period
	scan   *scan
	// On strips, every region of up to so many cells has a value. Until there is a scan, the values fit
	// an automaton of guessed states, if that is not 0. In the end, partial holds just the known ones.
	cells, guessed int
	partial        Automaton
	// regions has a region for each of the values of a finished solution on strips.
	regions []string
}

func (a attempt) endless() bool { return a.period.Length > 0 || a.scan != nil }

func (s *search) solved(a attempt) bool { return a.endless() || len(a.values) == s.game.Atoms }

// extend takes an attempt through further atoms, until the game is solved or a limit is passed.
// It also returns the last stage at which the monoid grew.
func (s *search) extend(a attempt, p plan) (last, grown attempt) {
	if s.solved(a) {
		return a, a
	}
	grown = a
	a.candidate = a.with()
	budget.Try(func() {
		var v *verifier
		for n := len(a.values); ; n++ {
			if s.game.onStrips {
				s.deepen(&a)
			}
			if s.solved(a) {
				return
			}
			s.meet(n + 1)
			if p.given != nil && n == len(p.weights) {
				p.weights = append(slices.Clip(p.weights), p.given(n))
			}
			if box := p.box(); v == nil || !v.box.holds(box) || len(v.ledgers) < len(s.sides()) {
				if v != nil {
					box = box.widened(p.heaviest()) // weights that have grown tend to go on growing
				}
				v = s.newVerifier(a.candidate, box)
				v.resume()
			}
			if !v.adopt(p.allows(n)) {
				v = s.grow(v, p)
				a.candidate, grown = v.candidate, attempt{candidate: v.with(), cells: a.cells}
			}
			if n >= len(p.weights) && len(p.classes) > 0 {
				p.weights = append(slices.Clip(p.weights), a.values[n].Weight)
			}
			s.progress(n+1, a.order())
			if n%(1+n/32) == 0 {
				s.findPeriod(&a)
			}
		}
	})
	s.findPeriod(&a)
	return a, grown
}

// grow enlarges the monoid for the next atom. If the plan gives the atom no weight, it tries several.
// Inside the box, a long counter can hide that a weight is wrong. So short counters are tried first,
// and the result must pass outside the box too.
func (s *search) grow(v *verifier, p plan) (next *verifier) {
	if atom := len(v.candidate.values); atom < len(p.weights) {
		return s.refine(v.candidate, p.weights[atom], p)
	} else if len(p.classes) == 0 {
		return s.refine(v.candidate, Weight{}, p)
	}
	weights, outer, until := v.likelyWeights(p), s.limits, s.steps.Limit
	for _, maxCount := range []int{3, outer.maxCount} {
		for _, weight := range weights {
			proved := false
			s.maxCount, s.steps.Limit = maxCount, (s.steps.Spent+until)/2
			budget.Try(func() {
				next = s.refine(v.candidate, weight, p)
				_, proved = s.settle(attempt{candidate: next.candidate})
			})
			s.limits, s.steps.Limit = outer, until
			if proved {
				return next
			}
		}
	}
	budget.GiveUp()
	return nil
}

// refine gives the next atom a counter, and then mends the least failure until there is none.
func (s *search) refine(c *candidate, weight Weight, p plan) *verifier {
	atom := len(c.values)
	// Outcomes are filled in further out than they are tested, so that those of options are known.
	outer := p.box().widened(p.heaviest().plus(p.heaviest()))
	c = s.expand(c.with(Value{Weight: weight}), []counter{{[]int{atom}, 2, s.period}}, outer).reduce()
	for mended := []atoms.Vector{}; ; {
		v := s.newVerifier(c, p.box())
		failure := v.leastFailure()
		if failure == nil {
			s.broken = Break{}
			return v
		}
		if p.given != nil && len(mended) == 0 {
			s.breaks(failure)
		}
		if slices.ContainsFunc(mended, func(x atoms.Vector) bool { return x.Compare(failure) == 0 }) {
			budget.GiveUp() // only with weights, where the box hides some positions
		}
		s.progress(atom, c.order())
		c, mended = s.separate(c, failure, outer).reduce(), append(mended, failure)
	}
}

// separate adds counters until the failure is the least position of its element and class.
// Then it gets its true outcome, and all lesser positions keep theirs.
func (s *search) separate(c *candidate, failure atoms.Vector, box grid) *expansion {
	var counters []counter
	for {
		x := s.expand(c, counters, box)
		other, ok := x.representative(failure)
		if ok && other.Compare(failure) == 0 && counters != nil {
			return x
		}
		if !ok || other.Compare(failure) == 0 || len(counters) > 12 {
			budget.GiveUp()
		}
		counters = append(counters, s.counterFor(c, failure, other, counters))
	}
}

// counterFor returns a new counter that tells a failure from the position that stands for it. That is
// mostly a lesser one. But with weights the walk to the failure may leave the box, and then it is a greater one.
func (s *search) counterFor(c *candidate, failure, other atoms.Vector, counters []counter) counter {
	terms := slices.Concat(failure, other)
	t := terms[slices.IndexFunc(terms, func(t atoms.Term) bool { return t.Count > min(failure.Count(t.Atom), other.Count(t.Atom)) })]
	// With weights, long sums differ in many counts, and it is the small counts that matter.
	if len(c.classes) > 0 {
		for _, u := range terms {
			if a, b := failure.Count(u.Atom), other.Count(u.Atom); a != b && min(a, b)+1 < t.Count {
				t = atoms.Term{Atom: u.Atom, Count: min(a, b) + 1}
			}
		}
	}
	if t.Count > s.maxCount {
		budget.GiveUp()
	}
	k := counter{[]int{t.Atom}, t.Count, s.period}
	// Later atoms with the same double tend to fail in the same way, one after another,
	// so the first counter for an atom counts those too.
	if !slices.ContainsFunc(counters, func(c counter) bool { return c.counted[0] == t.Atom }) {
		for atom := t.Atom + 1; atom < len(c.values); atom++ {
			if c.power(c.values[atom], 2) == c.power(c.values[t.Atom], 2) && failure.Count(atom) == 0 {
				k.counted = append(k.counted, atom)
			}
		}
	}
	return k
}
