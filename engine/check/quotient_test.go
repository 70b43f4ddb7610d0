package check_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/misere-cgt/misere/engine/check"
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/cgt/theorytest"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// solvedProof has the solution of a game as its one answer.
func solvedProof(w *form.Work, game quotient.Game) *proof.Proof {
	c := quotient.Solve(w, game, quotient.Options{Effort: 1}).Certificate(w)
	answer := proof.Answer{Question: proof.Question{Ask: proof.AskSolveHeaps}, Value: proof.Partial, Quotient: c}
	if c.Period != 0 {
		answer.Value = proof.Complete
	}
	return &proof.Proof{Forms: proof.Forms{{}}, Answers: []proof.Answer{answer}}
}

// Each of these mutants gets past every check but the one that it names.
func quotientMutants(t *testing.T, unraised objections) {
	w := formtest.Work(t, 1)
	octal := func(left, right string) *proof.Proof {
		return solvedProof(w, quotient.Octal(theorytest.OctalSet(left, right).Codes, quotient.MaxHeaps))
	}
	finite := octal("0.123", "0.123")
	kayles := octal("0.7", "0.07")
	growing := octal("0.10", "0.13")
	absorbing := octal("0.31", "0.36") // its saltus beside a short heap would show a false loss that no position has
	unmerged := octal("0.51", "0.52")
	stars, _ := quotient.Closure(w, []form.ID{w.Star()})
	listed := solvedProof(w, stars)
	certificate := func(p *proof.Proof) *proof.Quotient { return p.Answers[0].Quotient }
	expectEach(t, unraised, certificate, []mutant[*proof.Quotient]{
		{finite, func(c *proof.Quotient) { c.Codes[0][1] = 8 }, "not a list of digits"},
		{finite, func(c *proof.Quotient) { c.Codes[1][0] = 2 }, "leave a heap as it is"},
		{finite, func(c *proof.Quotient) { c.Codes[1][2] = 6 }, "a player is said to"},
		{finite, func(c *proof.Quotient) { c.Atoms = certificate(listed).Atoms }, "given twice"},
		{finite, func(c *proof.Quotient) { c.Values = c.Values[:len(c.Values)-1] }, "too few heaps"},
		{finite, func(c *proof.Quotient) { c.Preperiod-- }, "do not repeat"},
		{finite, func(c *proof.Quotient) { c.Period-- }, "do not repeat"},
		{finite, func(c *proof.Quotient) { c.Period = 0 }, "without a period"},
		{finite, func(c *proof.Quotient) { c.Times[5][6], c.Times[6][5] = 0, 0 }, "not associative"},
		{finite, func(c *proof.Quotient) { c.Times[3] = c.Times[3][1:] }, "not square"},
		{finite, func(c *proof.Quotient) { c.Outcomes += "N" }, "one outcome for each value"},
		{finite, func(c *proof.Quotient) { c.Pairs[1] = c.Pairs[1][1:] }, "do not cover the first"},
		{finite, func(c *proof.Quotient) { c.Pairs[0] = c.Pairs[0][:len(c.Pairs[0])-1] }, "do not cover the sum"},
		{listed, func(c *proof.Quotient) { c.Atoms[0].Options[0] = [][]int{{0}} }, "earlier atoms"},
		{listed, func(c *proof.Quotient) { c.Period, c.Preperiod = 1, 1 }, "not one of an octal game"},
		{listed, func(c *proof.Quotient) { c.Outcomes = "NN" }, "win a position without a winning move"},
		{listed, func(c *proof.Quotient) { c.Outcomes = "PN" }, "lose a position without a move"},
		{listed, func(c *proof.Quotient) { c.Outcomes = "PP" }, "lose a position with a winning move"},
		{listed, func(c *proof.Quotient) { c.Times = [][]int{{1, 0}, {0, 1}} }, "not the identity"},
		{listed, func(c *proof.Quotient) { c.Values[0] = 0 }, "belongs to no position"},
		{listed, countStarsModulo4, "two elements can be merged"},
		{listed, func(c *proof.Quotient) { // the last of two atoms to be played decides
			c.Atoms, c.Values, c.Outcomes = append(c.Atoms, c.Atoms[0]), []int{1, 2}, "NPP"
			c.Times = [][]int{{0, 1, 2}, {1, 1, 2}, {2, 1, 2}}
		}, "not commutative"},
		{finite, func(c *proof.Quotient) { c.Values[0] = len(c.Times) }, "not in the table"},
		{listed, func(c *proof.Quotient) { c.Values = append(c.Values, 0) }, "values do not match the atoms"},
		{listed, func(c *proof.Quotient) { *c = proof.Quotient{} }, "the table is empty"},
		{listed, func(c *proof.Quotient) { c.Pairs[0][0].Changes = [][]int{nil} }, "changes do not match"},
		{kayles, func(c *proof.Quotient) { c.Totals = slices.Repeat(c.Totals, 4) }, "too many totals"},
		{kayles, func(c *proof.Quotient) { c.Totals[0].Weights = nil }, "weights do not match the atoms"},
		{kayles, func(c *proof.Quotient) { c.Pairs[0][0].Weights = nil }, "weights do not match the totals"},
		{kayles, doubleTheWeights, "not every value is shown to occur"},
		{kayles, func(c *proof.Quotient) { c.Reach-- }, "do not reach far enough"},
		{kayles, func(c *proof.Quotient) { c.Totals[0].High = 0 }, "does not hold 0"},
		{kayles, func(c *proof.Quotient) { c.Spread = nil }, "not shown to be infinite"},
		{kayles, func(c *proof.Quotient) { c.Spread.Mixtures[1] = c.Spread.Mixtures[0] }, "have the same outcome"},
		{kayles, func(c *proof.Quotient) { c.Spread.Mixtures = [2][]int{{0}, {1}} }, "do not hold the same atoms"},
		{unmerged, func(c *proof.Quotient) { c.Reduced = true }, "two values can be merged"},
		{absorbing, func(c *proof.Quotient) { c.Codes[1][2] = 7 }, "lose a position with a winning move"}, // a new move in heap 2 alone
		{growing, func(c *proof.Quotient) { c.Saltus = nil }, "do not repeat"},
		{growing, func(c *proof.Quotient) { c.LongPairs = nil }, "long heaps are missing"},
		{growing, func(c *proof.Quotient) { c.LongPairs[1] = c.LongPairs[1][:len(c.LongPairs[1])-1] }, "do not cover"},
	})
}

// countStarsModulo4 makes a right rule for sums of *, with twice the elements that it needs.
func countStarsModulo4(c *proof.Quotient) {
	c.Times, c.Outcomes = [][]int{{0, 1, 2, 3}, {1, 2, 3, 0}, {2, 3, 0, 1}, {3, 0, 1, 2}}, "NPNP"
	pairs := []proof.Pair{{}}
	for e := range 4 {
		pairs = append(pairs, proof.Pair{Element: e, Options: []int{(e + 3) % 4}})
	}
	c.Pairs = [2][]proof.Pair{pairs, pairs}
}

// doubleTheWeights makes a right rule out of one with a total, in which no odd total occurs.
func doubleTheWeights(c *proof.Quotient) {
	double := func(lists ...[]int) {
		for _, list := range lists {
			for i := range list {
				list[i] *= 2
			}
		}
	}
	total := &c.Totals[0]
	double(total.Weights, c.Saltus)
	for _, pair := range slices.Concat(c.Pairs[:]...) {
		double(pair.Weights)
		double(pair.Changes...)
	}
	total.Low, total.High, total.Period, c.Reach = 2*total.Low, 2*total.High, 2*total.Period, 2*c.Reach
	// Each run of outcomes serves for an even total, and for the odd one below it.
	var outcomes []byte
	for run := range slices.Chunk([]byte(c.Outcomes), len(c.Times)) {
		outcomes = slices.Concat(outcomes, run, run)
	}
	c.Outcomes, c.Reduced = string(outcomes)+c.Outcomes[:len(c.Times)], true
}

func solvedStep(p *proof.Proof) *proof.Step {
	return &p.Steps[slices.IndexFunc(p.Steps, func(s proof.Step) bool { return s.By == proof.ByQuotient })]
}

// These mutants have a sound quotient, and misuse it.
func misusedQuotients(t *testing.T, unraised objections) {
	w := formtest.Work(t, 1)
	prove := func(q theory.Question) *proof.Proof { return surely(theorytest.Prove(w, q, false)).Proof }
	strictly := func(s theory.Set, g, h *form.Game) *proof.Proof {
		return prove(theory.Question{Ask: proof.AskRelation, Op: ">=", Set: s, G: g, H: h})
	}
	kayles, other := theorytest.OctalSet("0.7", "0.07"), theorytest.OctalSet("0.77", "0.77")
	rows := strictly(kayles, theorytest.HeapsOf(w, kayles, 2), theorytest.HeapsOf(w, kayles, 1, 1))
	mirror := theorytest.OctalSet("0.07", "0.7")
	mirrored := strictly(mirror, theorytest.HeapsOf(w, mirror, 1, 1), theorytest.HeapsOf(w, mirror, 2))
	equal := strictly(kayles, theorytest.HeapsOf(w, kayles, 1, 2), theorytest.HeapsOf(w, kayles))
	var small []form.ID
	for size := range 7 {
		small = append(small, theorytest.HeapsOf(w, other, size).ID())
	}
	closure := surely(theory.NewMonoid(w, proof.Closure, small, 1))
	modulo := strictly(closure, theorytest.HeapsOf(w, other, 4), theorytest.HeapsOf(w, other, 1))
	solved := prove(theory.Question{Ask: proof.AskSolve, Set: closure})
	member := prove(theory.Question{Ask: proof.AskMember, Set: kayles, G: theorytest.HeapsOf(w, kayles, 3, 4)})
	dead := prove(theory.Question{Ask: proof.AskContainment, Op: "<=", Set: kayles, Other: theory.Universe{U: universe.E}})

	reverse := func(p *proof.Proof) {
		s := solvedStep(p)
		s.G, s.H, s.Sums[0], s.Sums[1] = s.H, s.G, s.Sums[1], s.Sums[0]
	}
	expectEach(t, unraised, wholeProof, []mutant[*proof.Proof]{
		{rows, reverse, "Right does better in the first game"},
		{mirrored, reverse, "Left does worse in the first game"},
		{equal, func(p *proof.Proof) { solvedStep(p).Sums[0] = []int{0, 0} }, "not those sums of atoms"},
		{equal, func(p *proof.Proof) { solvedStep(p).Sums[1] = []int{-1} }, "has no value"},
		{equal, func(p *proof.Proof) { solvedStep(p).Quotient = nil }, "is missing"},
		{equal, func(p *proof.Proof) { p.Sets[0].Codes[1] = []int{0, 0, 7, 7} }, "does not solve this octal game"},
		{equal, func(p *proof.Proof) { q := solvedStep(p).Quotient; q.Period, q.Preperiod = 0, 0 }, "does not solve this octal game"},
		{equal, func(p *proof.Proof) { p.Sets[0] = proof.Set{Kind: proof.E} }, "not shown to be sums of atoms"},
		{modulo, func(p *proof.Proof) { s := solvedStep(p); s.Sums = s.Sums[:len(s.Sums)-1] }, "not shown to be sums of atoms"},
		{solved, func(p *proof.Proof) { p.Answers[0].Quotient.Forms[0] = proof.Zero }, "not the member that is shown"},
		{solved, func(p *proof.Proof) { p.Sets[0].Generators = p.Sets[0].Generators[:3] }, "not the member that is shown"},
		{solved, func(p *proof.Proof) { p.Sets[0].Kind = proof.Monoid }, "not one of a closure"},
		{solved, func(p *proof.Proof) { // a further generator, which is no sum of the atoms
			p.Sets[0].Generators = append(p.Sets[0].Generators, proof.Form(len(p.Forms)))
			p.Forms = append(p.Forms, proof.Node{Left: []proof.Form{proof.Form(len(p.Forms) - 1)}})
		}, "do not give this value"},
		{member, func(p *proof.Proof) { p.Sets[0].Codes[0] = []int{0, 3} }, "do not give this value"},
		{member, func(p *proof.Proof) { p.Sets[0].Codes = nil }, "codes are missing"},
		{dead, func(p *proof.Proof) { p.Sets[1].Kind = proof.D }, "not known to lie within"},
		{dead, func(p *proof.Proof) { p.Sets[0].Codes[0] = []int{0, 1} }, "not known to lie within"},
	})
}

func TestAQuotientsPairsPayForTheirSteps(t *testing.T) {
	p := solvedProof(formtest.Work(t, 1), quotient.Octal(theorytest.OctalSet("0.54", "0.55").Codes, quotient.MaxHeaps))
	steps, err := check.ProofWithin(t.Context(), p, check.MaxSteps)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := check.ProofWithin(t.Context(), p, steps/2); err != nil {
		t.Errorf("with half of its %d steps: %v", steps, err)
	}
	if _, err := check.ProofWithin(t.Context(), p, 0); !errors.Is(err, check.ErrLimit) {
		t.Errorf("with no steps: %v", err)
	}
}
