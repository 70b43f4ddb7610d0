package universe_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

func TestMain(m *testing.M) { formtest.Main(m) }

func named(name string) *universe.Universe {
	return formtest.Named[slices.IndexFunc(formtest.Named, func(u *universe.Universe) bool { return u.Name() == name })]
}

func simplest(w *form.Work, u *universe.Universe, g form.ID) form.ID {
	s, err := u.Simplest(w, g)
	if err != nil {
		panic(err)
	}
	return s
}

func invertible(w *form.Work, u *universe.Universe, g form.ID) bool {
	ok, err := u.Invertible(w, g)
	if err != nil {
		panic(err)
	}
	return ok
}

func TestCaseTable(t *testing.T) {
	if rows := formtest.Cases(t, formtest.Work(t, 1), "testdata/named-universes.tsv", named); rows != 600 {
		t.Errorf("read %d rows, want 600", rows)
	}
}

func TestDayTwo(t *testing.T) {
	type counts struct {
		forms, values, invertible, pairs int
		outcomes                         [4]int // P, L, R, N
	}
	w := formtest.Work(t, 1)
	for name, want := range map[string]counts{
		"M": {256, 256, 1, 4235, [4]int{9, 39, 39, 169}},
		"D": {10, 9, 8, 16, [4]int{1, 2, 2, 4}},
		"E": {232, 196, 46, 3104, [4]int{9, 39, 39, 109}},
		"B": {256, 220, 52, 4079, [4]int{9, 39, 39, 133}},
	} {
		u, got, values := named(name), counts{}, map[form.ID]bool{}
		for _, g := range w.DayTwo() {
			if u.Contains(w, g) {
				got.forms++
				values[simplest(w, u, g)] = true
			}
		}
		for g := range values {
			got.values++
			got.outcomes[w.Outcome(g)]++
			if invertible(w, u, g) {
				got.invertible++
			}
			for h := range values {
				if g != h && u.GE(w, g, h) == universe.Yes {
					got.pairs++
				}
			}
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestSummandsOutsideTheUniverse(t *testing.T) {
	w := formtest.Work(t, 1)
	for game, want := range map[string]string{"*+*": "0", "*+*+~1": "{{~1|tomb,~1}|0}", "{{0|0,~1}|.}": "0", "1+~1": "0"} {
		if got := simplest(w, universe.D, formtest.Parse(w, game)); got != formtest.Parse(w, want) {
			t.Errorf("%s is %s modulo D, want %s", game, formtest.Text(w, got), want)
		}
	}
	g := formtest.Parse(w, "{{0|0,~1}|.}")
	if got := w.SumOutcome(g, g); got != form.R {
		t.Errorf("G + G has outcome %v, want R", got)
	}
}

func TestInvertibilityIsAskedOnlyInUHat(t *testing.T) {
	w := formtest.Work(t, 1)
	for name, game := range map[string]string{"D": "1", "M": "{tomb,0|.}"} {
		u, g := named(name), formtest.Parse(w, game)
		if u.EQ(w, w.Sum(g, w.Conjugate(g)), form.Zero) != universe.Yes {
			t.Errorf("%s plus its conjugate should be 0 modulo %s", game, name)
		}
		if _, err := u.Invertible(w, g); !errors.Is(err, universe.ErrNoMember) {
			t.Errorf("invertible(%s) modulo %s gave the error %v", game, name, err)
		}
	}
}

func TestDeepGames(t *testing.T) {
	w := formtest.Work(t, 2)
	g, h := w.Star(), w.Up()
	for range 10_000 {
		g, h = w.Of([]form.ID{g}, nil), w.Of([]form.ID{h}, nil)
	}
	if s := simplest(w, universe.M, g); s != g {
		t.Errorf("a chain of single moves changed: birthday %d", w.Birthday(s))
	}
	if got := universe.M.GE(w, g, h); got != universe.No {
		t.Errorf("comparison gave %v", got)
	}
	if got := universe.E.GE(w, w.Waiting(10_000), w.Waiting(10_001)); got != universe.Yes {
		t.Errorf("W_n ≥ W_(n+1) gave %v", got)
	}
}
