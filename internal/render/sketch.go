package render

import (
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/graphs"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/render/backend"
	"github.com/misere-cgt/misere/internal/render/board"
	"github.com/misere-cgt/misere/internal/render/scene"
	"github.com/misere-cgt/misere/internal/text"
)

// Graph draws a graph, with the names of its vertices.
func Graph(w *form.Work, g graphs.Graph) *Figure {
	return newDiagram(board.Draw(w, ruleset.PictureOf(g), 18), Look{}, g.String(), func(*scene.Scene) {})
}

// Sketch is a graph small enough for a line of text, in which it goes by a name. For a large graph it is that name.
func Sketch(w *form.Work, g graphs.Graph, name string) Label {
	const mostVertices, mostEdges = 30, 60
	if g.Order() == 0 || g.Order() > mostVertices || g.Size() > mostEdges {
		return Words(name)
	}
	return sketch(w, ruleset.PictureOf(g), name)
}

// Region is the picture of a position on a short strip, which goes by a name. For a long one it is that name.
func Region(w *form.Work, p ruleset.Position, name string) Label {
	most := map[ruleset.Style]int{ruleset.Stalk: 8, ruleset.Dominoes: 20, ruleset.Pins: 20}
	if picture := p.Picture(); len(picture.Rows) == 1 && len(picture.Rows[0]) <= most[picture.Style] {
		return sketch(w, picture, name)
	}
	label := Position(w, p)
	label[0].Text = name
	return label
}

func sketch(w *form.Work, picture ruleset.Picture, name string) Label {
	const widest = 250
	drawing := board.Draw(w, picture, text.BoardCell)
	if drawing.Bounds.Width() > widest {
		return Words(name)
	}
	return inText(w, drawing, name)
}

// inText sets a drawing among words.
func inText(w *form.Work, drawing *scene.Scene, name string) Label {
	page := backend.Page{Scene: drawing, Scale: 1, Description: name}
	width, height := page.Size()
	return text.Drawn(name, backend.SVG(w, page), backend.Picture(page), width, height)
}

// Transition is an arrow of an automaton, between states that go by their numbers.
type Transition = board.Transition

// Automaton draws one that starts in state 0, with a label in each state. It is nil if the drawing would be hard to read.
func Automaton(w *form.Work, states []Label, arrows []Transition) Label {
	drawing := board.Automaton(w, states, arrows, articleWidth)
	if drawing == nil {
		return nil
	}
	return inText(w, drawing, "an automaton with "+count(len(states), "state"))
}
