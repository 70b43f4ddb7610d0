package census

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	generatedby "github.com/misere-cgt/misere/internal/cgt/generated"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

func sure[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func universes(w *form.Work) []*universe.Universe {
	list := slices.Clone(formtest.Named)
	for _, g := range []string{"~1", "{.|0,~1}", "{.|*}", "{.|1}", "{.|0,*}", "{.|*+*}", "{.|2}"} {
		list = append(list, sure(generatedby.New(w, []form.ID{formtest.Parse(w, g)}, generatedby.DefaultEffort)))
	}
	return list
}

func TestAgainstSimplifyingEveryMember(t *testing.T) {
	w := formtest.Work(t, 2)
	for i, u := range universes(w) {
		for day := range 3 {
			var want []form.ID
			for _, g := range sure(Members(w, u, day)) {
				want = append(want, sure(u.Simplest(w, g)))
			}
			w.Sort(want)
			if got := sure(BornBy(w, u, day)); !slices.Equal(got, slices.Compact(want)) {
				t.Errorf("universe %d by day %d: the census and brute force differ", i, day)
			}
		}
	}
}

func TestShardsMakeUpTheCensus(t *testing.T) {
	w := formtest.Work(t, 2)
	var merged []form.ID
	for shard := range 7 {
		c := sure(New(w, Query{Universe: universe.D, Day: 3, Shard: shard, Shards: 7}))
		part := sure(c.List(w))
		if n := sure(c.Count(w, func(int) {})); n != len(part) {
			t.Errorf("shard %d counts %d and lists %d", shard, n, len(part))
		}
		merged = append(merged, part...)
	}
	if w.Sort(merged); !slices.Equal(merged, sure(BornBy(w, universe.D, 3))) {
		t.Error("the shards differ from the whole")
	}
}

// Day 3 of E is too large to list, so its count by kinds is held against the sieve on samples of
// the antichains, which include those of which ends are made.
func TestKindsCountAsTheSieveDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	w := formtest.Work(t, 2)
	c := sure(New(w, Query{Universe: universe.E, Day: 3, Invertible: true}))
	all, options, random := c.halves, form.IDs(c.options), rand.New(rand.NewPCG(1, 1))
	for range 3 {
		c.halves = slices.DeleteFunc(slices.Clone(all), func(a antichain) bool {
			chosen := a.of(options, nil)
			if end := w.Traits(w.Of(nil, chosen)); end.DeadEnd(form.Left) || w.Traits(w.Of(chosen, nil)).DeadEnd(form.Right) {
				return false
			}
			return random.IntN(len(all)) > 100 && (len(chosen) > 2 || random.IntN(8) > 0)
		})
		if got, want := c.countByKinds(w), len(sure(c.List(w))); got != want || want < 10_000 {
			t.Errorf("by kinds %d, one by one %d", got, want)
		}
	}
}

func TestTheSieveMeetsEveryInvertibleMemberOfDayThree(t *testing.T) {
	w := formtest.Work(t, 1)
	c := sure(New(w, Query{Universe: universe.E, Day: 3, Invertible: true}))
	s, random, met := c.sieve(w), rand.New(rand.NewPCG(2, 2)), 0
	for range 20_000 {
		g := sure(universe.E.Simplest(w, sure(Random(w, universe.E, 3, random))))
		if !sure(universe.E.Invertible(w, g)) {
			continue
		}
		var halves [2]antichain
		for _, side := range form.Sides {
			for _, o := range w.Options(g, side) {
				halves[side] |= 1 << slices.Index(s.choices, o)
			}
		}
		if met++; !slices.Contains(s.values(nil, halves[form.Left], halves[form.Right]), g) {
			t.Fatalf("the census misses %s", formtest.Text(w, g))
		}
	}
	if met < 1000 {
		t.Errorf("only %d samples were invertible", met)
	}
}

func TestRandomGamesAreMembersOfTheDay(t *testing.T) {
	w := formtest.Work(t, 1)
	for i, u := range universes(w) {
		for seed := range uint64(200) {
			day := int(seed % 9)
			g := sure(Random(w, u, day, rand.New(rand.NewPCG(seed, 0))))
			if !u.Contains(w, g) || w.Birthday(g) != day || g != sure(Random(w, u, day, rand.New(rand.NewPCG(seed, 0)))) {
				t.Fatalf("universe %d, seed %d: %s", i, seed, formtest.Text(w, g))
			}
		}
	}
}

func TestCountsOfFormsAndDeadEnds(t *testing.T) {
	w := formtest.Work(t, 2)
	for day, want := range []int{1, 2, 4, 10, 52, 21278} {
		if got := len(sure(DeadEnds(w, day))); got != want {
			t.Errorf("%d dead ends by day %d, want %d", got, day, want)
		}
	}
	for i, want := range []int{256, 10, 232, 256} {
		if got := len(sure(Members(w, formtest.Named[i], 2))); got != want {
			t.Errorf("%d forms in %s by day 2, want %d", got, formtest.Named[i].Name(), want)
		}
	}
}

func TestRefusals(t *testing.T) {
	w := formtest.Work(t, 2)
	for name, list := range map[string]func() ([]form.ID, error){
		"M by day 4":      func() ([]form.ID, error) { return BornBy(w, universe.M, 4) },
		"D by day 4":      func() ([]form.ID, error) { return BornBy(w, universe.D, 4) },
		"D by day 10^9":   func() ([]form.ID, error) { return BornBy(w, universe.D, 1e9) },
		"forms":           func() ([]form.ID, error) { return Forms(w, 3) },
		"augmented forms": func() ([]form.ID, error) { return AugmentedForms(w, 2) },
		"dead ends":       func() ([]form.ID, error) { return DeadEnds(w, 6) },
	} {
		if _, err := list(); !errors.As(err, new(*TooLargeError)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
