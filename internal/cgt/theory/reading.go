package theory

import (
	"errors"
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/engine/check"
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/lists"
)

// Checked is a proof that the checker has confirmed, with its report.
type Checked struct {
	*proof.Proof
	Report check.Report
}

// ErrRejected is wrapped by the error for a certificate of our own that the checker rejects. That is a fault in the engine.
var ErrRejected = errors.New("the checker rejects a certificate")

// ProofOptions adjusts a proof. The zero value gives one that is fit to be read.
type ProofOptions struct {
	// Bare leaves out what only a reader needs.
	Bare bool
	// Names are what readers call the games. The first for each game stands.
	Names []Name
	// Sums are confirmed with the answers that have their solutions.
	Sums []SolvedSum
}

// Name is what readers call a game.
type Name struct {
	Game *form.Game
	Text string
}

// Prove returns one confirmed proof of the answers. One that has no certificate stands in it with the reason, as proof.Answer.Missing.
func Prove(w *form.Work, options ProofOptions, answers ...Answer) (*Checked, error) {
	c := NewCertifier(w, !options.Bare)
	c.sums = options.Sums
	for _, a := range answers {
		c.Certify(a)
	}
	for _, name := range options.Names {
		c.Name(ID(name.Game), name.Text)
	}
	checked, err := Check(w, c.Proof())
	return checked, rejected(err)
}

// rejected marks an objection to a certificate of our own, unless it is only a limit.
func rejected(err error) error {
	if _, limit := errors.AsType[form.LimitError](err); err != nil && !limit {
		return fmt.Errorf("%w: %w", ErrRejected, err)
	}
	return err
}

// objection takes an error of the checker's.
func objection(w *form.Work, err error) error {
	w.Poll() // if it was interrupted, its error is no flaw
	if errors.Is(err, check.ErrLimit) {
		return form.LimitError(err.Error())
	}
	return err
}

// Check puts a proof before the checker.
func Check(w *form.Work, p *proof.Proof) (*Checked, error) {
	report, err := check.Proof(w.Context(), p)
	if err := objection(w, err); err != nil {
		return nil, err
	}
	return &Checked{p, report}, nil
}

// Reading is a confirmed proof with its forms in a store, which can spell them and play them.
// The words and Lean both start from it. It holds raw IDs.
type Reading struct {
	*proof.Proof
	// Steps and Answers stand in for the proof's own lists.
	Steps   []*Step
	Answers []Given

	ids     []form.ID
	places  map[form.ID]proof.Form
	byClaim map[proof.Claim][]*Step
}

// Step is a step of a proof, with what the checker used to confirm it.
type Step struct {
	*proof.Step
	Use
	// Place counts from 0.
	Place int
}

// Given is an answer of a proof, with what the checker used to confirm it.
type Given struct {
	proof.Answer
	Use
}

// Use is a check.Use whose premises are at hand.
type Use struct {
	Premises []*Step
	Replies  []check.Reply
	Failure  *check.Failure
}

// Premise is the first premise with a claim of this kind, or nil.
func (u Use) Premise(that proof.Predicate) *Step {
	if i := slices.IndexFunc(u.Premises, func(s *Step) bool { return s.That == that }); i >= 0 {
		return u.Premises[i]
	}
	return nil
}

// Read prepares a proof for its readers.
func Read(w *form.Work, p *Checked) *Reading {
	r := &Reading{Proof: p.Proof, places: map[form.ID]proof.Form{}, byClaim: map[proof.Claim][]*Step{}}
	for i, n := range p.Forms {
		w.Charge(100)
		g := w.Make(form.Shape{Options: [2][]form.ID{r.IDs(n.Left), r.IDs(n.Right)}, Tombstone: [2]bool{n.LeftTombstone, n.RightTombstone}})
		r.ids, r.places[g] = append(r.ids, g), proof.Form(i)
	}
	resolved := func(given check.Use) Use {
		w.Charge(100 + 8*len(given.Premises))
		return Use{lists.Map(given.Premises, func(place int) *Step { return r.Steps[place] }), given.Replies, given.Failure}
	}
	for i, use := range p.Report.Steps {
		s := &Step{&p.Steps[i], resolved(use), i}
		r.Steps, r.byClaim[s.Claim] = append(r.Steps, s), append(r.byClaim[s.Claim], s)
	}
	for i, use := range p.Report.Answers {
		r.Answers = append(r.Answers, Given{p.Answers[i], resolved(use)})
	}
	return r
}

// ID is the form at a place in the table.
func (r *Reading) ID(f proof.Form) form.ID { return r.ids[f] }

// IDs is ID for each place.
func (r *Reading) IDs(forms []proof.Form) []form.ID { return lists.Map(forms, r.ID) }

// Place undoes ID. For a form that is not in the table, it gives -1, of which nothing is claimed.
func (r *Reading) Place(g form.ID) proof.Form {
	if f, ok := r.places[g]; ok {
		return f
	}
	return -1
}

// StepsFor lists, in order, the steps that have the claim.
func (r *Reading) StepsFor(claim proof.Claim) []*Step { return r.byClaim[claim] }
