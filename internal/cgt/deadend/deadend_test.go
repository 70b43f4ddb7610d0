package deadend_test

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/census"
	"github.com/misere-cgt/misere/internal/cgt/deadend"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestMeasures(t *testing.T) {
	w := formtest.Work(t, 1)
	for _, c := range []struct {
		text        string
		lengths     []int
		flexibility int
		atoms       []string
	}{
		{"0", []int{0}, 0, nil},
		{"~3", []int{3}, 0, []string{"~1", "~1", "~1"}},
		{"{.|0,~1}", []int{1, 2}, 1, []string{"{.|0,~1}"}},
		{"{.|0,~2}", []int{1, 3}, 1, []string{"{.|0,~2}"}},
		{"{.|~2,{.|0,~1}}", []int{2, 3}, 2, []string{"~1", "{.|0,~1}"}},
	} {
		for _, side := range form.Sides {
			e := must(deadend.Of(w, w.Oriented(formtest.Parse(w, c.text), side)))
			var atoms []form.ID
			for _, text := range c.atoms {
				atoms = append(atoms, w.Oriented(formtest.Parse(w, text), side))
			}
			lists := e.Factorizations(w)
			if !slices.Equal(e.TerminalLengths(w), c.lengths) || e.Flexibility(w) != c.flexibility || len(lists) != 1 || !slices.Equal(lists[0], atoms) {
				t.Errorf("%s for %s: lengths %v, flexibility %d, factorizations %v", c.text, side, e.TerminalLengths(w), e.Flexibility(w), lists)
			}
		}
	}
	for _, text := range []string{"*", "{.|1}", "{tomb|0}", "{.|tomb,0}"} {
		if _, err := deadend.Of(w, formtest.Parse(w, text)); !errors.Is(err, deadend.ErrNotDeadEnd) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// Birthdays add, so the sums of day 4 with day 4 hold every split of day 5, and some of day 8.
func TestDivisorsAgainstAllSums(t *testing.T) {
	w := formtest.Work(t, 2)
	want := map[form.ID][]form.ID{}
	small := must(census.DeadEnds(w, 4))[1:]
	for _, h := range small {
		for _, k := range small {
			sum := must(universe.M.Simplest(w, w.Sum(h, k)))
			want[sum] = append(want[sum], h)
		}
	}
	for _, g := range must(census.DeadEnds(w, 5))[1:] {
		if got := must(deadend.Of(w, g)).Divisors(w); !slices.Equal(got, slices.Concat([]form.ID{form.Zero}, want[g], []form.ID{g})) {
			t.Fatalf("%s has divisors %v, and the proper ones should be %v", formtest.Text(w, g), got, want[g])
		}
	}
	for g, divisors := range want {
		e := must(deadend.Of(w, g))
		if got := e.Divisors(w); slices.ContainsFunc(divisors, func(h form.ID) bool { return !slices.Contains(got, h) }) {
			t.Fatalf("%s misses a divisor", formtest.Text(w, g))
		}
		for _, atoms := range e.Factorizations(w) {
			sum := form.Zero
			for _, a := range atoms {
				sum = w.Sum(sum, a)
			}
			if universe.M.EQ(w, sum, g) != universe.Yes {
				t.Fatalf("a factorization of %s has another sum", formtest.Text(w, g))
			}
		}
	}
}

// atoms factors every dead end born by the day.
func atoms(w *form.Work, day int) int {
	ends := must(census.DeadEnds(w, day))
	var n atomic.Int64
	w.Each(len(ends), func(w *form.Work, i int) {
		if len(must(deadend.Of(w, ends[i])).Factorizations(w)[0]) == 1 {
			n.Add(1)
		}
	})
	return int(n.Load())
}

func TestAtoms(t *testing.T) {
	for day, want := range []int{0, 1, 2, 6, 41, 21221} {
		if got := atoms(formtest.Work(t, 3), day); got != want {
			t.Errorf("%d atoms by day %d, want %d", got, day, want)
		}
	}
}

func BenchmarkFactorDayFive(b *testing.B) {
	for b.Loop() {
		if got := atoms(formtest.Work(b, 0), 5); got != 21221 {
			b.Fatalf("%d atoms", got)
		}
	}
}
