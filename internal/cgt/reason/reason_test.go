package reason_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/generated"
	"github.com/misere-cgt/misere/internal/cgt/monoid"
	"github.com/misere-cgt/misere/internal/cgt/reason"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// A reason panics if the checker rejects any part of it, so writing one is itself a test.

func TestMain(m *testing.M) { formtest.Main(m) }

func text(w *form.Work, r *reason.Reason) string {
	var b strings.Builder
	for _, line := range r.Lines {
		for _, span := range line.Phrase {
			if span.Game != nil {
				b.WriteString(formtest.Text(w, span.Game.ID()))
			}
			b.WriteString(span.Text)
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func says(t *rapid.T, w *form.Work, r *reason.Reason, want bool, words string) {
	t.Helper()
	if got := text(w, r); strings.Contains(got, words) != want {
		t.Fatalf("should say %q: %v, and says\n%s", words, want, got)
	}
}

// inUniverses checks a property in the named universes and in generated ones of each kind.
func inUniverses(t *testing.T, property func(t *rapid.T, w *form.Work, u *universe.Universe)) {
	w := formtest.Work(t, 1)
	universes := slices.Clone(formtest.Named)
	for _, generator := range []string{"~1", "{.|0,~1}", "{.|*}", "{.|*+*}", "{.|2}", "{.|{1|0}}", "{.|{{0,1|.}|0}}"} {
		u, err := generated.New(w, []form.ID{formtest.Parse(w, generator)}, generated.DefaultEffort)
		if err != nil {
			t.Fatal(err)
		}
		universes = append(universes, u)
	}
	for i, u := range universes {
		t.Run(fmt.Sprint(i, u.Name()), func(t *testing.T) {
			if i == len(universes)-1 { // where questions stay undecided, and each spends the whole effort
				formtest.Fewer(t, 10)
			}
			rapid.Check(t, func(t *rapid.T) { property(t, w, u) })
		})
	}
}

func TestComparisons(t *testing.T) {
	inUniverses(t, func(t *rapid.T, w *form.Work, u *universe.Universe) {
		g, h := formtest.Augmented(t, w, 3), formtest.Augmented(t, w, 2)
		if rapid.Bool().Draw(t, "equivalent") {
			h, _ = u.Simplest(w, g)
		}
		r := reason.Comparison(w, reason.OfUniverse(u), ">=", g, h)
		verdict := u.GE(w, g, h)
		says(t, w, r, verdict == universe.No, "of Theorem 2.2 fails")
		says(t, w, r, verdict == universe.Undecided, "of Theorem 2.2 is undecided")
		says(t, w, r, verdict == universe.Yes && g != h, "has confirmed the proof")
		if (r.Witness != nil) != (verdict == universe.No) {
			t.Fatalf("the verdict is %v, and the witness %v", verdict, r.Witness)
		}
		if x := r.Witness; x != nil && (!u.Contains(w, x.ID()) || check.Play(w, g, x.ID()).GE(check.Play(w, h, x.ID()))) {
			t.Fatal("the witness shows nothing")
		}
		op := rapid.SampledFrom([]string{"==", "!=", "<", "<=", ">", ""}).Draw(t, "operator")
		says(t, w, reason.Comparison(w, reason.OfUniverse(u), op, g, h), false, "%")
	})
}

func TestStrengthAndMembership(t *testing.T) {
	inUniverses(t, func(t *rapid.T, w *form.Work, u *universe.Universe) {
		g, side := formtest.Augmented(t, w, 3), rapid.SampledFrom(form.Sides[:]).Draw(t, "side")
		r, verdict := reason.Strong(w, reason.OfUniverse(u), g, side), u.Strong(w, g, side)
		says(t, w, r, verdict == universe.Yes, "is "+side.String()+" strong in")
		says(t, w, r, verdict == universe.No, "is not "+side.String()+" strong in")
		if verdict == universe.No {
			if x := r.Witness.ID(); !u.Contains(w, x) || !w.Traits(x).End(side) || check.Play(w, g, x).WinsFirst(side) {
				t.Fatal("the witness is no refuting end")
			}
		}
		r = reason.Member(w, reason.OfUniverse(u), g)
		says(t, w, r, !u.Contains(w, g), "is not a member")
		if !u.Contains(w, g) && (u.Contains(w, r.Witness.ID()) || !slices.Contains(w.Subpositions(g), r.Witness.ID())) {
			t.Fatal("the witness is no subposition outside the universe")
		}
	})
}

func TestExpansionsAndInverses(t *testing.T) {
	inUniverses(t, func(t *rapid.T, w *form.Work, u *universe.Universe) {
		g := formtest.Augmented(t, w, 2)
		if rapid.Bool().Draw(t, "member") {
			g = formtest.Member(t, w, u, 3)
		}
		_, expandable, doubt := u.Expand(w, g)
		says(t, w, reason.Expandable(w, u, g), !expandable && doubt == nil, "is equivalent to no member")
		if !expandable {
			return
		}
		invertible, doubt := u.Invertible(w, g)
		r := reason.Invertible(w, reason.OfUniverse(u), g)
		says(t, w, r, invertible, "is invertible modulo")
		says(t, w, r, !invertible && doubt == nil, "is not invertible modulo")
		if u.Exact() {
			says(t, w, r, false, "no way to confirm")
		}
	})
}

func TestStepsLeadToTheSimplestForm(t *testing.T) {
	inUniverses(t, func(t *rapid.T, w *form.Work, u *universe.Universe) {
		g := formtest.Augmented(t, w, 3)
		simplest, doubt := u.Simplest(w, g)
		whole := g
		for step := range reason.Steps(w, u, g) {
			if whole = step.Whole; u.EQ(w, whole, g) == universe.No {
				t.Fatalf("the step to %s changes the value", formtest.Text(w, whole))
			}
		}
		if doubt == nil && whole != simplest {
			t.Fatalf("the steps stop at %s, short of %s", formtest.Text(w, whole), formtest.Text(w, simplest))
		}
		says(t, w, reason.Simplest(w, u, g), g == simplest && doubt == nil, "is in simplest form")
	})
}

func TestStepsGoOnPastAnUndecidedSubposition(t *testing.T) {
	w := formtest.Work(t, 1)
	u, err := generated.New(w, []form.ID{formtest.Parse(w, "{.|{{0,1|.}|0}}")}, generated.DefaultEffort)
	if err != nil {
		t.Fatal(err)
	}
	steps := slices.Collect(reason.Steps(w, u, formtest.Parse(w, "{{*|*}|{*,{tomb,0|0}|.}}")))
	if len(steps) == 0 || steps[len(steps)-1].Whole != formtest.Parse(w, "{{*|*}|0}") {
		t.Errorf("%d steps do not reach the simplest form", len(steps))
	}
}

func TestMonoids(t *testing.T) {
	w := formtest.Work(t, 1)
	var sets []*monoid.Monoid
	for _, generators := range [][]string{{"*"}, {"1", "~1"}, {"~1", "{.|2}"}, {"1", "{1|0}"}} {
		var games []form.ID
		for _, g := range generators {
			games = append(games, formtest.Parse(w, g))
		}
		a, err := monoid.New(w, games, 1)
		if err != nil {
			t.Fatal(err)
		}
		sets = append(sets, a)
	}
	rapid.Check(t, func(t *rapid.T) {
		a := sets[rapid.IntRange(0, len(sets)-1).Draw(t, "monoid")]
		s := reason.OfMonoid(a, "monoid", a.Generators(), nil)
		g, h := formtest.Augmented(t, w, 2), formtest.Augmented(t, w, 1)
		r, verdict := reason.Comparison(w, s, ">=", g, h), a.GE(w, g, h).Verdict
		says(t, w, r, verdict == universe.No, "≱")
		says(t, w, r, verdict == universe.Yes && g != h, "has confirmed the proof")
		says(t, w, reason.Strong(w, s, g, form.Left), a.Strong(w, g, form.Left).Verdict == universe.Yes, "is Left strong in")
		says(t, w, reason.Member(w, s, g), !a.Contains(w, g), "is not a member")
		says(t, w, reason.Invertible(w, s, h), a.Inverse(w, h).Verdict == universe.Yes, "is invertible modulo")
	})
}
