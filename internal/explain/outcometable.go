package explain

import (
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/render"
)

// This file tabulates the outcomes of a quotient with weights.

// A class is a set of weights with the same outcomes.
type class struct {
	label   string
	members []int // one from each class of the window that it unites
}

// classes lists those of a weight. On either side of the window it takes the shortest period that will do there.
func (t *theorem) classes(i int) (classes []class) {
	w := t.Windows()[i]
	side := func(edge, direction int) (list []class) {
		period := 1
		for w.Period%period != 0 || !t.repeats(i, edge, direction*period) {
			period++
		}
		for n := range period {
			c := class{label: fmt.Sprintf("%d, %d, …", edge+direction*n, edge+direction*(n+period))}
			for ; n < w.Period; n += period {
				c.members = append(c.members, edge+direction*n)
			}
			list = append(list, c)
		}
		return list
	}
	classes = side(w.Low, -1)
	slices.Reverse(classes)
	for n := w.Low + 1; n < w.High; n++ {
		classes = append(classes, class{fmt.Sprint(n), []int{n}})
	}
	return append(classes, side(w.High, 1)...)
}

// tuples lists each way to take one item from every list, with the last changing fastest.
func tuples[T any](lists [][]T) [][]T {
	all := [][]T{nil}
	for _, list := range lists {
		var longer [][]T
		for _, start := range all {
			for _, item := range list {
				longer = append(longer, append(slices.Clip(start), item))
			}
		}
		all = longer
	}
	return all
}

func valueWith(element int, weights []int) quotient.Value {
	x := quotient.Value{Element: element}
	copy(x.Weight[:], weights)
	return x
}

// repeats reports that a step outwards changes no outcome, once the i-th weight is at the edge or beyond.
func (t *theorem) repeats(i, edge, step int) bool {
	tried := make([][]int, len(t.Windows())) // for each weight, one of every class
	for k, w := range t.Windows() {
		for n := w.Low - w.Period + 1; k != i && n < w.High+w.Period; n++ {
			tried[k] = append(tried[k], n)
		}
	}
	for n := range t.Windows()[i].Period {
		tried[i] = append(tried[i], edge+n*max(-1, min(1, step)))
	}
	for _, weights := range tuples(tried) {
		for element := range t.Order() {
			x := valueWith(element, weights)
			y := x
			if y.Weight[i] += step; t.Outcome(x) != t.Outcome(y) {
				return false
			}
		}
	}
	return true
}

var ordinals = [...]string{"first", "second", "third"}

// outcomeTable has a column for each class of the last weight, and a row for each element and class of the others.
func (t *theorem) outcomeTable(occurs func(quotient.Value) bool) {
	last := len(t.Windows()) - 1
	table, gaps := render.Table{Index: t.Order() == 1 && last < 2 || last == 0}, false
	if t.Order() > 1 {
		table.Header = append(table.Header, render.Words("element"))
	} else if last == 0 {
		table.Header = append(table.Header, render.Words("weight"))
	}
	var down [][]class
	for i := range last {
		down, table.Header = append(down, t.classes(i)), append(table.Header, render.Words(ordinals[i]+" weight"))
	}
	columns := t.classes(last)
	for _, column := range columns {
		table.Header = append(table.Header, formula(column.label))
	}
	for _, e := range t.names.Elements {
		for _, row := range tuples(down) {
			var cells []render.Label
			if t.Order() > 1 {
				cells = append(cells, formula(t.element(e)))
			} else if last == 0 {
				cells = append(cells, render.Words("outcome"))
			}
			for _, c := range row {
				cells = append(cells, formula(c.label))
			}
			for _, column := range columns {
				cell := t.cell(e, append(slices.Clip(row), column), occurs)
				cells, gaps = append(cells, cell), gaps || cell.String() == ""
			}
			table.Rows = append(table.Rows, cells)
		}
	}
	t.say("These are the outcomes, with the %vweight across.%v", either(last > 0, ordinals[last]+" ", ""), either(gaps, " No position has a value whose place is blank.", ""))
	t.table(table)
}

// cell is the outcome of an element with weights of these classes, or blank if no position has them.
func (t *theorem) cell(element int, classes []class, occurs func(quotient.Value) bool) render.Label {
	var members [][]int
	for _, c := range classes {
		members = append(members, c.members)
	}
	for _, weights := range tuples(members) {
		if x := valueWith(element, weights); occurs(x) {
			return render.Outcome(t.Outcome(x))
		}
	}
	return render.Words("")
}
