package explain

import (
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/lists"
	"github.com/misere-cgt/misere/internal/render"
)

// automaton shows the one that gives the regions their values: as a drawing where that can be read, and otherwise as a table.
func (t *theorem) automaton() {
	m := t.Automata()[0]
	gains := slices.ContainsFunc(m, func(state quotient.State) bool {
		return slices.ContainsFunc(state.Edges, func(edge quotient.Edge) bool { return edge.To != proof.Never && edge.Gain != quotient.Weight{} })
	})
	read := func(how string) {
		t.say("Read a region from the left, %v The region has the %v of the last state%v.",
			how, either(t.Alone(), "outcome", "value"), either(gains, ", with all that stood in brackets on the way added to the weight", ""))
	}
	if t.Pictures {
		if drawing := render.Automaton(t.w, lists.Map(m, t.stateLabel), t.arrows(m)); drawing != nil {
			read("starting where the arrow comes in from outside. Each letter leads along its arrow.")
			t.say("%v", drawing)
			return
		}
	}
	read("starting in state 0. Each letter leads to the state in its column.")
	t.table(t.stateTable(m))
}

// stateLabel is blank for a state in which no region ends.
func (t *theorem) stateLabel(state quotient.State) Phrase {
	switch {
	case state.Element == proof.Never:
		return render.Words("")
	case t.Alone():
		return render.Outcome(t.Outcome(state.Value))
	}
	return formula(t.names.Name(state.Value))
}

func (t *theorem) stateTable(m quotient.Automaton) render.Table {
	table := render.Table{Header: []render.Label{render.Words("state"), render.Words(either(t.Alone(), "outcome", "value"))}, Index: true}
	for _, letter := range t.OnStrips().Letters {
		table.Header = append(table.Header, code(string(letter)))
	}
	for i, state := range m {
		row := []render.Label{render.Number(fmt.Sprint(i)), t.stateLabel(state)}
		for _, edge := range state.Edges {
			switch {
			case edge.To == proof.Never:
				row = append(row, render.Words(""))
			case edge.Gain == quotient.Weight{}:
				row = append(row, render.Number(fmt.Sprint(edge.To)))
			default:
				row = append(row, formula(fmt.Sprintf("%d [%s]", edge.To, t.weights(edge.Gain))))
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// arrows has one for all the letters that lead from a state to the same state.
func (t *theorem) arrows(m quotient.Automaton) (arrows []render.Transition) {
	for from, state := range m {
		for i, edge := range state.Edges {
			if edge.To == proof.Never {
				continue
			}
			letter := t.OnStrips().Letters[i : i+1]
			label := render.Words(either(letter == ".", "empty", letter)) // a dot would be lost
			if edge.Gain != (quotient.Weight{}) {
				label = slices.Concat(label, render.Words(" "), formula("["+t.weights(edge.Gain)+"]"))
			}
			if same := slices.IndexFunc(arrows, func(a render.Transition) bool { return a.From == from && a.To == edge.To }); same >= 0 {
				arrows[same].Label = slices.Concat(arrows[same].Label, render.Words(", "), label)
			} else {
				arrows = append(arrows, render.Transition{From: from, To: edge.To, Label: label})
			}
		}
	}
	return arrows
}
