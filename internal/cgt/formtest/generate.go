package formtest

import (
	"flag"
	"os"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Main is a TestMain that fixes rapid's seed. The flags -rapid.seed and -rapid.checks
// still choose another, or a longer run.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "20241009", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// Fewer divides the number of rapid's checks until a test ends. The test must not be parallel.
func Fewer(t *testing.T, divisor int) {
	checks := flag.Lookup("rapid.checks").Value
	before := checks.(flag.Getter).Get().(int)
	set := func(n int) {
		if err := checks.Set(strconv.Itoa(n)); err != nil {
			t.Fatal(err)
		}
	}
	set(max(1, before/divisor))
	t.Cleanup(func() { set(before) })
}

// Named lists the named universes.
var Named = []*universe.Universe{universe.M, universe.D, universe.E, universe.B}

// Augmented draws a form born by the given day, perhaps with tombstones.
func Augmented(t *rapid.T, w *form.Work, day int) form.ID {
	var shape form.Shape
	for _, side := range form.Sides {
		shape.Tombstone[side] = day > 0 && rapid.IntRange(0, 7).Draw(t, "tombstone") == 5
		shape.Options[side] = options(t, day, func(day int) form.ID { return Augmented(t, w, day) })
	}
	return w.Make(shape)
}

// Member draws a member of u born by the given day.
func Member(t *rapid.T, w *form.Work, u *universe.Universe, day int) form.ID {
	if day > 0 && rapid.IntRange(0, 5).Draw(t, "kind") == 3 {
		return w.Oriented(LeftEnd(t, w, u, day), rapid.SampledFrom(form.Sides[:]).Draw(t, "side"))
	}
	var shape form.Shape
	for _, side := range form.Sides {
		shape.Options[side] = options(t, day, func(day int) form.ID { return Member(t, w, u, day) })
	}
	if g := w.Make(shape); u.Contains(w, g) {
		return g
	}
	for _, side := range form.Sides {
		if len(shape.Options[side]) == 0 {
			shape.Options[side] = []form.ID{form.Zero}
		}
	}
	return w.Make(shape)
}

// LeftEnd draws a Left end of u born by the given day.
func LeftEnd(t *rapid.T, w *form.Work, u *universe.Universe, day int) form.ID {
	var kept []form.ID
	for _, o := range options(t, day, func(day int) form.ID {
		if rapid.Bool().Draw(t, "end") {
			return LeftEnd(t, w, u, day)
		}
		return Member(t, w, u, day)
	}) {
		if u.Contains(w, w.Of(nil, append(kept, o))) {
			kept = append(kept, o)
		}
	}
	return w.Of(nil, kept)
}

func options(t *rapid.T, day int, draw func(day int) form.ID) []form.ID {
	if day == 0 {
		return nil
	}
	list := make([]form.ID, rapid.SampledFrom([]int{1, 2, 0, 1, 2, 3}).Draw(t, "options"))
	for i := range list {
		list[i] = draw(day - 1 - rapid.IntRange(0, day-1).Draw(t, "earlier"))
	}
	return list
}
