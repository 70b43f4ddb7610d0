// Package prover answers questions about every sum of a few Left ends. A no comes from a
// search of the sums, and a yes from a finite safety game on their counts.
// docs/universes.md has the arguments.
package prover

import (
	"slices"
	"sync"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// graph is a set of forms closed under options, numbered with options first and 0 at 0.
type graph struct {
	forms   []form.ID
	place   map[form.ID]int32
	options [2][][]int32
	endLike [2][]bool
}

func newGraph(w *form.Work, roots []form.ID) graph {
	forms := w.Subpositions(append([]form.ID{form.Zero}, roots...)...)
	g := graph{forms: forms, place: make(map[form.ID]int32, len(forms))}
	for i, f := range forms {
		g.place[f] = int32(i)
	}
	for _, side := range form.Sides {
		g.options[side], g.endLike[side] = make([][]int32, len(forms)), make([]bool, len(forms))
		for i, f := range forms {
			options := make([]int32, len(w.Options(f, side)))
			for j, o := range w.Options(f, side) {
				options[j] = g.place[o]
			}
			g.options[side][i], g.endLike[side][i] = options, w.Traits(f).EndLike(side)
		}
	}
	return g
}

// Sums is the set of all sums of some Left ends. It is safe for several threads.
type Sums struct {
	kept   []*form.Game // the ends, which keep the pieces alive under their IDs
	ends   []int32
	pieces graph     // the place of 0 is never counted
	idle   sync.Pool // of finished questions
}

// NewSums takes ordinary, non-zero Left ends. Searches try the earlier ones first.
func NewSums(w *form.Work, ends []form.ID) *Sums {
	s := &Sums{kept: w.KeepAll(ends), pieces: newGraph(w, ends)}
	for _, end := range ends {
		s.ends = append(s.ends, s.pieces.place[end])
	}
	for _, options := range s.pieces.options[form.Left] {
		// Left tries first the moves that close a piece: they keep the invariant small.
		slices.SortStableFunc(options, func(a, b int32) int { return s.open(a) - s.open(b) })
	}
	return s
}

// Ends lists the ends.
func (s *Sums) Ends() []form.ID { return form.IDs(s.kept) }

// Pieces is the number of non-zero subpositions of the ends.
func (s *Sums) Pieces() int { return len(s.pieces.forms) - 1 }

// open is 1 for a piece in which Left has a move, and otherwise 0.
func (s *Sums) open(piece int32) int {
	if s.pieces.endLike[form.Left][piece] {
		return 0
	}
	return 1
}

// Choices yields, in a fixed order, each way to choose n of k things with repeats. The
// list that it yields is reused.
func Choices(k, n int) func(yield func([]int) bool) {
	return func(yield func([]int) bool) {
		chosen := make([]int, n)
		for (k > 0 || n == 0) && yield(chosen) {
			i := n - 1
			for i >= 0 && chosen[i] == k-1 {
				i--
			}
			if i < 0 {
				return
			}
			chosen[i]++
			for j := i + 1; j < n; j++ {
				chosen[j] = chosen[i]
			}
		}
	}
}

// Sum adds up a choice of the ends.
func (s *Sums) Sum(w *form.Work, choice []int) form.ID {
	x := form.Zero
	for _, i := range choice {
		x = w.Sum(x, s.kept[i].ID())
	}
	return x
}
