package group

import (
	"math/big"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Factor is one cyclic factor of a group.
type Factor struct {
	// Order is 0 for Z.
	Order *big.Int
	// Generator generates the factor.
	Generator Word
	// Coordinate gives, for each generator of the group, its part in this factor.
	Coordinate Word
}

// smith is a matrix of relations on its way to Smith normal form. Column j stands for factors[j].
type smith struct {
	rows    []Word
	factors []Factor
}

// decompose returns the cyclic factors of Z^n modulo the relations: first the infinite ones,
// then the finite ones, each of an order that divides the next.
func decompose(w *form.Work, n int, relations []Word) []Factor {
	s := smith{rows: slices.Clone(relations)}
	for j := range n {
		s.factors = append(s.factors, Factor{zero, unit(n, j), unit(n, j)})
	}
	var finite []Factor
	for i, j, ok := s.least(); ok; i, j, ok = s.least() {
		w.Poll()
		if !s.isolate(i, j) {
			continue
		}
		f := &s.factors[j]
		f.Order = new(big.Int).Abs(s.rows[i][j])
		s.rows = slices.Delete(s.rows, i, i+1)
		if f.Order.Cmp(one) > 0 {
			finite = append(finite, Factor{f.Order, f.Generator, f.Coordinate.modulo(f.Order)})
		}
	}
	return append(slices.DeleteFunc(s.factors, func(f Factor) bool { return f.Order.Sign() != 0 }), finite...)
}

// least finds a non-zero entry of least size. It prefers late columns, so that early
// generators survive as factors.
func (s *smith) least() (i, j int, ok bool) {
	for column := len(s.factors) - 1; column >= 0; column-- {
		for k, row := range s.rows {
			if x := row[column]; x.Sign() != 0 && (!ok || x.CmpAbs(s.rows[i][j]) < 0) {
				if i, j, ok = k, column, true; x.CmpAbs(one) == 0 {
					return i, j, true
				}
			}
		}
	}
	return i, j, ok
}

// isolate tries to leave the entry alone in its row and column, and a divisor of all others.
// If it fails, there is now a smaller entry.
func (s *smith) isolate(i, j int) bool {
	pivot, clean := s.rows[i][j], true
	for k, row := range s.rows {
		if k != i && row[j].Sign() != 0 {
			q := new(big.Int).Quo(row[j], pivot)
			s.rows[k] = row.plus(q.Neg(q), s.rows[i])
			clean = clean && s.rows[k][j].Sign() == 0
		}
	}
	if !clean || !s.clearRow(i, j) {
		return false
	}
	if pivot.CmpAbs(one) == 0 {
		return true
	}
	for _, row := range s.rows {
		if !row.modulo(pivot).empty() {
			s.rows[i] = s.rows[i].plus(one, row)
			return s.clearRow(i, j)
		}
	}
	return true
}

// clearRow reduces row i by column j, which is 0 in every other row, and reports if nothing remains.
func (s *smith) clearRow(i, j int) bool {
	row, clean := slices.Clone(s.rows[i]), true
	for k, x := range row {
		if k == j || x.Sign() == 0 {
			continue
		}
		q, r := new(big.Int).QuoRem(x, row[j], new(big.Int))
		s.factors[j].Generator = s.factors[j].Generator.plus(q, s.factors[k].Generator)
		s.factors[k].Coordinate = s.factors[k].Coordinate.plus(q.Neg(q), s.factors[j].Coordinate)
		row[k], clean = r, clean && r.Sign() == 0
	}
	s.rows[i] = row
	return clean
}
