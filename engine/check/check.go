// Package check confirms a proof from the rules of play and a few named theorems. It shares
// no code with any search, and has its own table of forms.
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
)

// Limits on what a proof can make the checker do.
const (
	// MaxFacts bounds the forms that it builds and the results that it remembers.
	MaxFacts = 20_000_000
	// MaxSteps bounds its time: a step is about one look at an option. A quotient gets more for the pairs that it lists.
	MaxSteps = 2_000_000_000
	// MaxBirthday bounds the depth of a form.
	MaxBirthday = 100_000
)

// ErrLimit is wrapped by the error for a proof that is past a limit. Such a proof may yet be right.
var ErrLimit = errors.New("the proof is past the checker's limits")

// Report says what a confirmed proof rests on.
type Report struct {
	// Theorems lists what the checker took on trust, in the order of first use.
	Theorems []string
	// Steps and Answers say, for each of the proof's, what the checker used to confirm it.
	Steps, Answers []Use
}

// Proof confirms every step, and that each answer follows from the steps, unless it is
// undecided or says that something is missing. The error is the first flaw.
func Proof(ctx context.Context, p *proof.Proof) (report Report, err error) {
	c := newChecker(ctx, p)
	defer c.recovered(&err)
	return c.confirm(), nil
}

// recovered is deferred. It turns a flaw or a limit into an error.
func (c *checker) recovered(err *error) {
	switch r := recover().(type) {
	case nil:
	case flaw:
		*err = fmt.Errorf("%s: %s", c.where, string(r))
	case halt:
		*err = r.error
	default:
		panic(r)
	}
}

func newChecker(ctx context.Context, p *proof.Proof) *checker {
	return &checker{ctx: ctx, stepLimit: MaxSteps, proof: p, proved: map[proof.Claim]int{}, sets: map[int]*set{}, rulesets: map[int]ruleset{}}
}

// confirm goes through the whole proof, and panics at a flaw or a limit.
func (c *checker) confirm() Report {
	p := c.proof
	c.where = "the table of forms"
	c.load()
	for _, name := range p.Names {
		c.given(name.Form)
	}
	c.where = "the list of sets"
	for i := range p.Sets {
		c.set(i)
	}
	for _, sum := range p.Sums {
		c.spelledSum(sum)
	}
	c.where = "the list of rulesets"
	for i := range p.Rulesets {
		c.ruleset(i)
	}
	var steps, answers []Use
	for i, step := range p.Steps {
		c.where = fmt.Sprintf("step %d (%s, by %s)", i+1, excerpt(step.That), excerpt(step.By))
		steps = append(steps, c.using(func() { c.step(step) }))
		c.wellFormedStep(step)
		if _, again := c.proved[step.Claim]; !again {
			c.proved[step.Claim] = i
		}
	}
	c.where = "the list of answers"
	require(len(p.Answers) > 0, "it is empty")
	for i, answer := range p.Answers {
		c.where = fmt.Sprintf("answer %d (%s)", i+1, excerpt(answer.Ask))
		answers = append(answers, c.using(func() { c.answer(answer) }))
		c.wellFormedAnswer(answer)
	}
	return Report{c.theorems, steps, answers}
}

type checker struct {
	table
	ctx          context.Context
	steps, facts int
	stepLimit    int
	proof        *proof.Proof
	where        string              // the part of the proof in hand
	proved       map[proof.Claim]int // the place of the first step with each claim
	use          Use                 // of the step or answer in hand
	sets         map[int]*set
	rulesets     map[int]ruleset
	theorems     []string
	solved       *solution // that of the last answer with a quotient
}

// The two panics that recovered turns into an error.
type (
	flaw string
	halt struct{ error }
)

// require rejects the proof unless the condition holds. The message says what is wrong.
func require(holds bool, message string) {
	if !holds {
		panic(flaw(message))
	}
}

// spend counts work, and stops it at the limit or when the context ends.
func (c *checker) spend(steps int) {
	const stepsPerLook = 1 << 12
	before := c.steps
	if c.steps += steps; before/stepsPerLook == c.steps/stepsPerLook {
		return
	}
	if c.ctx.Err() != nil {
		panic(halt{context.Cause(c.ctx)})
	}
	if c.steps > c.stepLimit || c.facts > MaxFacts {
		panic(halt{ErrLimit})
	}
}

// rely notes that the proof rests on a theorem.
func (c *checker) rely(theorem string) {
	if !slices.Contains(c.theorems, theorem) {
		c.theorems = append(c.theorems, theorem)
	}
}

// recurse memoises a function that is defined in terms of itself.
func recurse[K comparable, V any](c *checker, step func(self func(K) V, key K) V) func(K) V {
	known := map[K]V{}
	var self func(K) V
	self = func(key K) V {
		c.spend(1)
		v, ok := known[key]
		if !ok {
			v = step(self, key)
			known[key] = v
			c.facts++
		}
		return v
	}
	return self
}

func some[T any](items []T, holds func(T) bool) bool { return slices.ContainsFunc(items, holds) }

func every[T any](items []T, holds func(T) bool) bool {
	return !some(items, func(x T) bool { return !holds(x) })
}

// step confirms one claim.
func (c *checker) step(s proof.Step) {
	c.given(s.G, s.H, s.Witness, s.Simplest, s.Part)
	players(s.Side, s.Player)
	if s.That != proof.Weakening { // which names no set
		switch in := c.set(s.Set); {
		case in.Kind == proof.Normal:
			c.normalStep(in, s)
			return
		case in.Kind.Whole() != "" && c.subsetStep(in, s):
			return
		}
	}
	if s.By == proof.ByLargerSet {
		c.largerSet(s)
		return
	}
	switch s.That {
	case proof.GE:
		c.order(s)
	case proof.Strong:
		c.strength(s)
	case proof.Within:
		c.containment(s)
	case proof.Irreducible:
		c.irreducibility(s)
	case proof.Anchored:
		c.anchoring(s)
	case proof.Expandable:
		c.expansion(s)
	case proof.Invertible:
		c.invertibility(s)
	case proof.Weak:
		c.weakness(s)
	case proof.Weakening:
		c.weakening(s)
	case proof.HasKiller:
		c.killerIn(s)
	case proof.Reduced:
		c.reducedness(s)
	default:
		require(false, "there is no such claim")
	}
}

func players(sides ...proof.Side) {
	require(every(sides, func(side proof.Side) bool { return side <= proof.Right }), "a player is neither Left nor Right")
}

// proves reports that the step uses the rule, for a claim or a denial as given.
func proves(s proof.Step, holds bool, rule proof.Rule) bool { return s.Holds == holds && s.By == rule }

// noSuchRule ends each list of rules.
func noSuchRule() { require(false, "this rule proves no such claim") }
