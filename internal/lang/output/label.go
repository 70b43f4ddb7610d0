package output

import (
	"math"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/lang/value"
	"github.com/misere-cgt/misere/render"
)

// labelOf typesets games, outcomes, universes and numbers, also one level inside a list or tuple.
// Anything else is as print shows it.
func labelOf(t *value.Thread, x value.Value) render.Label {
	items, _ := value.Sequence(x)
	if len(items) > 100 || !slices.ContainsFunc(items, func(item value.Value) bool { return mathematics(t, item) != nil }) {
		if l := mathematics(t, x); l != nil {
			return l
		}
		return render.Words(t.Text(x))
	}
	brackets := "[]"
	if _, tuple := x.(*value.Tuple); tuple {
		brackets = "()"
	}
	l := render.Words(brackets[:1])
	for i, item := range items {
		if i > 0 {
			l = append(l, render.Words(", ")...)
		}
		if typeset := mathematics(t, item); typeset != nil {
			l = append(l, typeset...)
		} else {
			l = append(l, render.Words(item.Repr(t))...)
		}
	}
	if brackets == "()" && len(items) == 1 {
		l = append(l, render.Words(",")...)
	}
	return append(l, render.Words(brackets[1:])...)
}

// mathematics is the label of a value that is set as a formula, or nil.
func mathematics(t *value.Thread, x value.Value) render.Label {
	switch x := x.(type) {
	case value.Game:
		return render.Game(t.W, x.ID())
	case value.Outcome:
		return render.Outcome(form.Outcome(x))
	case value.Universe:
		return render.Universe(x.Repr(t))
	case value.Int, *value.BigInt, *value.Rat:
		return render.Number(x.Repr(t))
	case value.Float:
		if !math.IsNaN(float64(x)) && !math.IsInf(float64(x), 0) {
			return render.Number(x.Repr(t))
		}
	}
	return nil
}
