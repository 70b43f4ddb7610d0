package render

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/render/board"
	"github.com/misere-cgt/misere/internal/render/scene"
)

// A reader takes each label for that of the nearest line, and follows that line from the state at its tail to the one at its head.
func TestAnAutomatonCanBeReadOffItsDrawing(t *testing.T) {
	w, random, drawn := formtest.Work(t, 1), rand.New(rand.NewPCG(1, 2)), 0
	for range 20 {
		states := make([]Label, 1+random.IntN(7))
		var arrows []Transition
		var want []string
		for v := range states {
			states[v] = Words(fmt.Sprint(v))
			for _, e := range [][2]int{{random.IntN(max(v, 1)), v}, {v, random.IntN(len(states))}} {
				if !slices.ContainsFunc(arrows, func(a Transition) bool { return a.From == e[0] && a.To == e[1] }) {
					arrows, want = append(arrows, Transition{From: e[0], To: e[1], Label: Words(fmt.Sprint(e))}), append(want, fmt.Sprint(e, e))
				}
			}
		}
		if drawing := board.Automaton(w, states, arrows, articleWidth); drawing != nil {
			drawn++
			if got := readArrows(drawing); !slices.Equal(got, want) {
				t.Errorf("the arrows %v read as %v", want, got)
			}
		}
	}
	if drawn < 8 || drawn == 20 {
		t.Errorf("%d of 20 automata are drawn", drawn)
	}
}

// readArrows gives each label, and then the two states that its line joins.
func readArrows(drawing *scene.Scene) (read []string) {
	var states, labels []*scene.Node
	var lines []*scene.Path
	for _, item := range drawing.Items {
		if n, ok := item.(*scene.Node); ok && n.Name == "automaton state" {
			states = append(states, n)
		} else if ok {
			labels = append(labels, n)
		} else if p := item.(*scene.Path); p.Name == "graph edge" {
			lines = append(lines, p)
		}
	}
	stateAt := func(p scene.Point) int {
		return slices.IndexFunc(states, func(n *scene.Node) bool { return n.At.Distance(p) < n.Radius+0.1 })
	}
	for _, label := range labels {
		box, nearest, least := label.Bounds(), lines[0], 1e9
		for _, line := range lines {
			for t := 0.0; t <= 1; t += 0.01 {
				points := []scene.Point{line.Points[0].Towards(line.Points[1], t)}
				if line.Curved {
					points = []scene.Point{scene.OnCubic(line.Points, t), scene.OnCubic(line.Points[3:], t)}
				}
				for _, p := range points {
					if d := p.Distance(scene.Pt(min(max(p.X, box.Min.X), box.Max.X), min(max(p.Y, box.Min.Y), box.Max.Y))); d < least {
						nearest, least = line, d
					}
				}
			}
		}
		read = append(read, fmt.Sprint(label.Line.Label, [2]int{stateAt(nearest.Points[0]), stateAt(nearest.Points[len(nearest.Points)-1])}))
	}
	return read
}
