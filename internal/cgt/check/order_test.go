package check_test

import (
	"maps"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// The checker is offered every true inequality of day 2 as a proof of every pair.
func TestOrderAcceptsTheTrueAndRejectsTheFalse(t *testing.T) {
	w := formtest.Work(t, 1)
	for _, u := range formtest.Named {
		strong := func(g form.ID, side form.Side) bool { return check.Named(u.Name()).Strong(w, g, side) }
		early := map[[2]form.ID]bool{}
		for _, g := range w.DayTwo() {
			for _, h := range w.DayTwo()[:4] {
				early[[2]form.ID{g, h}] = u.GE(w, g, h) == universe.Yes
				early[[2]form.ID{h, g}] = u.GE(w, h, g) == universe.Yes
			}
		}
		maps.DeleteFunc(early, func(_ [2]form.ID, holds bool) bool { return !holds })
		for i, g := range w.DayTwo() {
			for j := i % 16; j < 256; j += 16 {
				h, pairs := w.DayTwo()[j], maps.Clone(early)
				pairs[[2]form.ID{g, h}] = true
				if flaw := check.Order(w, g, h, pairs, strong); (flaw == nil) != (u.GE(w, g, h) == universe.Yes) {
					t.Fatalf("%s ≥ %s modulo %s: the checker says %v", formtest.Text(w, g), formtest.Text(w, h), u.Name(), flaw)
				}
			}
		}
	}
}

func TestOrderNeedsThePairInQuestion(t *testing.T) {
	w := formtest.Work(t, 1)
	if check.Order(w, w.Star(), form.Zero, nil, func(form.ID, form.Side) bool { return true }) == nil {
		t.Error("no pairs at all prove * ≥ 0")
	}
}
