package census_test

import (
	"context"
	"slices"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/census"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

func work(t testing.TB, threads int, f func(w *form.Work)) {
	t.Helper()
	if err := form.Do(context.Background(), form.NewStore(threads), func(w *form.Work) error { f(w); return nil }); err != nil {
		t.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		form.Fail(err)
	}
	return v
}

func TestKnownCounts(t *testing.T) {
	type counts struct{ values, invertible, l, n, p, r, pairs int }
	for _, c := range []struct {
		u    *universe.Universe
		day  int
		want counts
	}{
		{universe.M, 2, counts{256, 1, 39, 169, 9, 39, 4235}},
		{universe.D, 2, counts{9, 8, 2, 4, 1, 2, 16}},
		{universe.E, 2, counts{196, 46, 39, 109, 9, 39, 3104}},
		{universe.B, 2, counts{220, 52, 39, 133, 9, 39, 4079}},
		{universe.D, 3, counts{1268, 489, 201, 802, 64, 201, 112791}},
	} {
		work(t, 3, func(w *form.Work) {
			values := must(census.BornBy(w, c.u, c.day))
			var by [4]int
			var invertible []form.ID
			for _, g := range values {
				by[w.Outcome(g)]++
				if must(c.u.Invertible(w, g)) {
					invertible = append(invertible, g)
				}
			}
			got := counts{len(values), len(invertible), by[form.L], by[form.N], by[form.P], by[form.R], must(census.NewOrder(w, c.u, values)).Pairs()}
			if got != c.want {
				t.Errorf("%s by day %d: %+v, want %+v", c.u.Name(), c.day, got, c.want)
			}
			if !slices.IsSortedFunc(values, w.Compare) {
				t.Errorf("%s by day %d is not in structural order", c.u.Name(), c.day)
			}
			restricted := must(census.New(w, census.Query{Universe: c.u, Day: c.day, Invertible: true}))
			if !slices.Equal(must(restricted.List(w)), invertible) {
				t.Errorf("%s by day %d: the census of invertible values differs from the filtered one", c.u.Name(), c.day)
			}
		})
	}
}
