package board

import (
	"math/cmplx"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/graphs"
	"github.com/misere-cgt/misere/internal/render/layout"
	"github.com/misere-cgt/misere/internal/render/scene"
	"github.com/misere-cgt/misere/internal/text"
)

// Transition is an arrow of an automaton. No two have the same From and the same To.
type Transition struct {
	From, To int
	Label    text.Phrase
}

// Beyond these sizes a table is easier to read, however well the drawing comes out.
const mostStates, mostTransitions = 10, 24

const stateSize, arrowSize = scene.SmallSize, scene.NoteSize

// Automaton draws the states as a graph, with the shortest arrows that leave room for their labels. State 0 is the start.
// It is nil if no drawing of at most that width and height can be read.
func Automaton(w *form.Work, states []text.Phrase, arrows []Transition, largest float64) *scene.Scene {
	if len(states) > mostStates || len(arrows) > mostTransitions {
		return nil
	}
	var links []graphs.Link
	for _, a := range arrows {
		links = append(links, graphs.Link{From: graphs.Numbered(a.From), To: graphs.Numbered(a.To)})
	}
	g, err := graphs.New(links, []graphs.Name{graphs.Numbered(0)}, true)
	if err != nil || g.Order() != len(states) {
		return nil
	}
	places := layout.Network(g, 0)
	for step := 55.0; step <= 110; step += 5 {
		w.Charge(100_000)
		a := newAutomaton(g, states, places, step)
		if a.keepsApart() && a.label(arrows) && max(a.Bounds.Width(), a.Bounds.Height()) <= largest {
			a.Reserve(scene.Rect{Min: a.Bounds.Min.Plus(-1, -1), Max: a.Bounds.Max.Plus(1, 1)}) // for the width of the lines
			return a.Scene
		}
	}
	return nil
}

// automaton is a network whose vertices and edges have labels.
type automaton struct {
	network
	// courses has close points along each arrow, and taken the boxes of the states and of the labels so far.
	courses map[graphs.Edge][]scene.Point
	taken   []scene.Rect
}

// entry stands for the arrow that comes from outside to the first state.
var entry = graphs.Edge{From: -1}

// newAutomaton draws all but the labels of the arrows. States that are joined stand about step apart.
func newAutomaton(g graphs.Graph, states []text.Phrase, places []complex128, step float64) *automaton {
	a := &automaton{courses: map[graphs.Edge][]scene.Point{}, network: network{
		board: board{new(scene.Scene), 14}, graph: g, leaving: make([][]float64, len(states)), rim: 9, cubics: map[graphs.Edge][]scene.Point{},
	}}
	var discs []*scene.Node
	for v, label := range states {
		disc := scene.Labelled(a.outlined("automaton state", scene.White), label, stateSize, 2)
		discs, a.places, a.rim = append(discs, disc), append(a.places, scale(places[v], step)), max(a.rim, disc.W/2)
	}
	for v, disc := range discs {
		disc.At, disc.W, disc.H, disc.Radius = point(a.places[v]), 2*a.rim, 2*a.rim, a.rim
		a.Add(disc)
		a.taken = append(a.taken, disc.Bounds())
	}
	a.step = 0.35 * step // by which edges bend
	loops := a.links()
	a.step = 2*a.rim + 22 // by which loops stand out
	for v := range a.places {
		a.loops(v, loops[graphs.Only(v)])
	}
	a.enter()
	for e, cubic := range a.cubics {
		const pieces = 60
		for i := range pieces + 1 {
			a.courses[e] = append(a.courses[e], scene.OnCubic(cubic, float64(i)/pieces))
		}
	}
	return a
}

func (a *automaton) enter() {
	direction, _ := a.clearing(0)
	tip := a.places[0] + cmplx.Rect(a.rim, direction)
	from, to := point(tip+cmplx.Rect(16, direction)), point(tip)
	a.cubics[entry] = []scene.Point{from, from, to, to}
	a.Line(a.edgeStyle(), from, to)
	a.arrowHead(tip, direction, scene.Black)
}

// keepsApart reports that no arrow comes near another arrow, or near a state that it does not join.
func (a *automaton) keepsApart() bool {
	const fromArrow, fromState = 1.5, 4
	for e, course := range a.courses {
		near := func(p scene.Point, distance float64) bool {
			return slices.ContainsFunc(course, func(q scene.Point) bool { return p.Distance(q) < distance })
		}
		for v, p := range a.places {
			if v != e.From && v != e.To && near(point(p), a.rim+fromState) {
				return false
			}
		}
		for f, other := range a.courses {
			if f != e && slices.ContainsFunc(other, func(p scene.Point) bool { return near(p, fromArrow) }) {
				return false
			}
		}
	}
	return true
}

// label sets each label beside its arrow, as near the middle as it can, and reports that all have found room.
func (a *automaton) label(arrows []Transition) bool {
	for _, arrow := range arrows {
		e := graphs.Edge{From: arrow.From, To: arrow.To}
		label := scene.Labelled(scene.Style{Name: "arrow label"}, arrow.Label, arrowSize, 0)
		spots := a.spots(e, label)
		i := slices.IndexFunc(spots, func(at scene.Point) bool { return a.hasRoom(e, at, label) })
		if i < 0 {
			return false
		}
		label.At = spots[i]
		a.Add(label)
		a.taken = append(a.taken, label.Bounds())
	}
	return true
}

// spots lists the places at which a label would just clear its arrow.
func (a *automaton) spots(e graphs.Edge, label *scene.Node) (spots []scene.Point) {
	const gap = 2
	for _, t := range []float64{0.5, 0.4, 0.6, 0.3, 0.7} {
		at, ahead := scene.OnCubic(a.cubics[e], t), scene.OnCubic(a.cubics[e], t+0.01)
		across := cmplx.Rect(1, cmplx.Phase(complex(ahead.X-at.X, ahead.Y-at.Y))) * -1i
		x, y := real(across), imag(across)
		reach := gap + max(x, -x)*label.W/2 + max(y, -y)*label.H/2
		spots = append(spots, at.Plus(reach*x, reach*y), at.Plus(-reach*x, -reach*y))
	}
	return spots
}

// hasRoom reports that a label there would touch nothing, and be so far from other arrows that it could not be taken for theirs.
func (a *automaton) hasRoom(e graphs.Edge, at scene.Point, label *scene.Node) bool {
	const fromOthers = 6
	padded := func(by float64) scene.Rect { return scene.Around(at, label.W+2*by, label.H+2*by) }
	for f, course := range a.courses {
		box := padded(fromOthers)
		if f == e {
			box = padded(0)
		}
		if slices.ContainsFunc(course, func(p scene.Point) bool { return box.Overlaps(scene.Rect{Min: p, Max: p}) }) {
			return false
		}
	}
	return !slices.ContainsFunc(a.taken, padded(2).Overlaps)
}
