package check

import (
	"context"
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
)

// Bounds on a sum that is read off a quotient. They keep its weights within 64 bits.
const (
	maxHeap  = 1 << 30
	maxTotal = 1 << 61
)

// A Solution is a quotient that has been confirmed, so that sums can be held against it one by one. It serves one goroutine at a time.
type Solution struct{ confirmed *solution }

// Solved is Proof, and returns the quotient of the last answer that has one, or nil. The proof must not be changed afterwards.
func Solved(ctx context.Context, p *proof.Proof) (s *Solution, err error) {
	c := newChecker(ctx, p)
	defer c.recovered(&err)
	if c.confirm(); c.solved == nil {
		return nil, nil
	}
	return &Solution{c.solved}, nil
}

// Sum confirms a value and an outcome, as if the sum had been listed with the quotient.
func (s *Solution) Sum(ctx context.Context, sum proof.SolvedSum) (err error) {
	q := s.confirmed
	q.ctx, q.steps = ctx, 0
	defer q.recovered(&err)
	q.solvedSum(sum)
	return nil
}

// solvedSums confirms what is read off a quotient that has been confirmed.
func (q *solution) solvedSums() {
	for _, sum := range q.Sums {
		q.solvedSum(sum)
	}
	q.solved = q
}

func (q *solution) solvedSum(sum proof.SolvedSum) {
	q.spend(1 + len(sum.Atoms))
	var total value
	if q.Strips != nil {
		total = q.stripsSum(sum)
	} else {
		total = q.atomsSum(sum)
	}
	require(sum.Element == total.element && slices.Equal(sum.Weights, total.weights[:len(q.Totals)]) && sum.Outcome == proof.Value(q.letter(total)),
		"a sum has another value or outcome")
}

func (q *solution) atomsSum(sum proof.SolvedSum) (total value) {
	require(sum.Regions == nil, "a sum has regions, and the quotient is not one of strips")
	for _, atom := range sum.Atoms {
		require(within(atom, 0, len(q.atoms)-1) || q.Period > 0 && within(atom, 0, maxHeap), "a sum has an atom that the quotient does not cover")
		periods := 0
		if atom >= len(q.atoms) {
			periods = (atom-len(q.atoms))/q.Period + 1
		}
		total = q.times(total, q.atoms[atom-periods*q.Period])
		for i := range q.Totals {
			total.weights[i] += periods * q.saltus.weights[i]
			if !within(total.weights[i], -maxTotal, maxTotal) {
				panic(halt{ErrLimit})
			}
		}
	}
	return total
}
