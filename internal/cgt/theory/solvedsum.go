package theory

import (
	"errors"
	"slices"

	"github.com/misere-cgt/misere/engine/check"
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
)

// SolvedSum is what was read off a solution about one position.
type SolvedSum struct {
	Of      *Solved
	Sum     atoms.Vector
	Regions []string
	Value   quotient.Value
	Outcome form.Outcome
}

func (read SolvedSum) data() proof.SolvedSum {
	return proof.SolvedSum{
		Atoms: read.Sum.List(), Regions: read.Regions, Outcome: proof.Value(read.Outcome.String()),
		Element: read.Value.Element, Weights: slices.Clone(read.Value.Weight[:len(read.Of.Windows())]),
	}
}

// ConfirmSum puts a sum before the checker, which confirms the answer with its solution only the first time.
// The error is a form.LimitError if that has no certificate, and otherwise as for Prove.
func ConfirmSum(w *form.Work, a Answer, read SolvedSum) error {
	s := a.Solved
	if s.checked == nil && s.unchecked == "" {
		c := NewCertifier(w, false)
		c.Certify(a)
		p := c.Proof()
		checked, err := check.Solved(w.Context(), p)
		if err := rejected(objection(w, err)); errors.Is(err, ErrRejected) {
			return err
		} else if err != nil {
			p.Answers[0].Missing = err.Error()
		}
		s.checked, s.unchecked = checked, p.Answers[0].Missing
	}
	if s.checked == nil {
		return form.LimitError(s.unchecked)
	}
	return rejected(objection(w, s.checked.Sum(w.Context(), read.data())))
}
