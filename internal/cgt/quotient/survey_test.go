package quotient

import (
	"fmt"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/reference"
)

func TestAgainstTheReference(t *testing.T) {
	work(t, func(w *form.Work) {
		random := newRandom()
		for range 60 {
			code := fmt.Sprintf("%d.%03o", 4*random.IntN(2), random.IntN(512))
			// The reference has no budget, so it is asked only for quotients that are small.
			q := solveOctal(t, w, code, code, 1)
			for heaps := 2; heaps <= 7 && q.Order() < 20; heaps++ {
				q = solveOctal(t, w, code, code, heaps)
			}
			if len(q.Windows()) > 0 {
				continue
			}
			plain := reference.SolveOctal(q.game.System.(atoms.Octal)[0], q.Atoms())
			if len(plain.Times) != q.Order() {
				t.Fatalf("%s to heap %d: the order is %d, and that of the reference %d", code, q.Atoms(), q.Order(), len(plain.Times))
			}
			for range 50 {
				x, e := randomSum(random, q.Atoms(), 200), 0
				for _, atom := range x.List() {
					e = plain.Times[e][plain.Values[atom+1]]
				}
				if plain.Losing[e] != (q.Outcome(q.Value(x)) == form.P) {
					t.Fatalf("%s: the reference disagrees on %v", code, x)
				}
			}
		}
	})
}

// A survey counts the solutions that are complete, by their number of weights.
type survey struct {
	solved          [maxWeights + 1]int
	reduced, others int
}

// add also has the checker confirm the solution, and holds it against play.
func (s *survey) add(t *testing.T, w *form.Work, name string, q *Solution, size int) {
	t.Helper()
	mustConfirm(t, w, name, q)
	holdAgainstPlay(t, w, name, q, 30, size)
	if !q.Complete() {
		t.Logf("%s is solved for %d atoms only", name, q.Atoms())
		s.others++
		return
	}
	if s.solved[len(q.Windows())]++; q.Reduced() {
		s.reduced++
	}
}

// The counts of these two tests stand in docs/solving.md.

func TestExtraSurveyOfPartizanOctalGames(t *testing.T) {
	var got survey
	work(t, func(w *form.Work) {
		for a := 1; a < 8; a += 2 {
			for c := range 8 {
				for b := range c {
					left, right := fmt.Sprintf("0.%d%d", a, b), fmt.Sprintf("0.%d%d", a, c)
					got.add(t, w, left+" against "+right, solveOctal(t, w, left, right, MaxHeaps), 24)
				}
			}
		}
	})
	if want := (survey{[...]int{74, 22, 1, 0}, 84, 15}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestExtraSurveyOfClosures(t *testing.T) {
	var got survey
	work(t, func(w *form.Work) {
		for i, g := range w.DayTwo() {
			q := solveClosure(w, g)
			got.add(t, w, fmt.Sprint("form ", i), q, 30)
		}
	})
	if want := (survey{[...]int{36, 111, 106, 0}, 107, 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
