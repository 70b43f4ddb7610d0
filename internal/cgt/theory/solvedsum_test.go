package theory_test

import (
	"errors"
	"testing"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/theory"
)

func TestOnlyTheRightLookUpIsConfirmed(t *testing.T) {
	w := formtest.Work(t, 1)
	a := form.Must(theory.Decide(w, theory.Question{Ask: proof.AskSolveHeaps, Rules: rules.Kayles.Heaps, Heaps: 30}))
	read := theory.SolvedSum{Of: a.Solved, Sum: theory.HeapSum(w, []int{1000, 4})}
	read.Value = a.Solved.Value(read.Sum)
	for _, read.Outcome = range []form.Outcome{form.L, form.N, form.R, form.P} {
		err := theory.ConfirmSum(w, a, read)
		if right := read.Outcome == a.Solved.Outcome(read.Value); right && err != nil || !right && !errors.Is(err, theory.ErrRejected) {
			t.Errorf("the outcome %v gives the error %v", read.Outcome, err)
		}
	}
	read.Value.Weight[0]++
	read.Outcome = a.Solved.Outcome(read.Value)
	if err := theory.ConfirmSum(w, a, read); !errors.Is(err, theory.ErrRejected) {
		t.Errorf("a wrong value gives the error %v", err)
	}
}
