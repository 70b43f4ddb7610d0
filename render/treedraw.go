package render

import (
	"fmt"
	"math"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/notation"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/render/internal/board"
	"github.com/misere-cgt/misere/render/internal/label"
	"github.com/misere-cgt/misere/render/internal/layout"
	"github.com/misere-cgt/misere/render/internal/scene"
)

type treeDrawer struct {
	w *form.Work
	TreeOptions
	bareBoards bool // labels were not asked for, so boards have none
	used       [len(markNames)]bool
}

// draw lays out one tree. The prefix goes before the names of its nodes.
func (d *treeDrawer) draw(t *gameTree, prefix string) *scene.Scene {
	for i, n := range t.nodes {
		d.w.Poll()
		d.measure(n)
		if n.box.ID = prefix + n.name; n.depth > 12 {
			n.box.ID = fmt.Sprint(prefix, "G-", i)
		}
	}
	lay := d.tidy
	if d.Shared {
		lay = d.layered
	}
	edges := lay(t)

	s := new(scene.Scene)
	for _, n := range t.nodes {
		s.Add(n.box)
		if n.board != nil {
			s.Take(n.board, n.box.Bottom().Plus(-n.board.Bounds.Width()/2, -n.board.Bounds.Height()-boardPadding))
		}
	}
	for _, n := range t.nodes {
		if apex := n.box.Bottom(); n.cut {
			s.Polygon(scene.Style{Name: "cut off", Fill: scene.Mist, Stroke: scene.Grey, Width: 0.4}, apex, apex.Plus(3.5, 9), apex.Plus(-3.5, 9))
		}
	}
	slices.SortStableFunc(edges, func(a, b treeEdge) int { return int(a.side) - int(b.side) })
	for _, e := range edges {
		d.w.Tick()
		e.path.Style = d.style(e)
		s.Add(e.path)
	}
	for _, e := range edges {
		drawMark(s, e.mark, e.path.Midway())
		d.used[e.mark] = true
	}
	return s
}

const boardPadding = 2.5

// measure gives a node its box.
func (d *treeDrawer) measure(n *treeNode) {
	ink := scene.Black
	if n.faded {
		ink = scene.Grey
	}
	var l Label
	switch {
	case n.position != nil && d.bareBoards || d.Labels == NoLabels:
	case n.tombstone:
		l = label.Of(label.Game, notation.Tombstone)
	case d.Labels == Values:
		l = abridged(d.w, n.form(d.w))
	case d.Labels == Outcomes && n.position != nil:
		l = Outcome(ruleset.Outcome(d.w, n.position))
	case d.Labels == Outcomes:
		l = Outcome(d.w.Outcome(n.game))
	}
	switch {
	case n.tombstone && l == nil:
		n.box = &scene.Node{Style: scene.Style{Name: "tombstone node", Fill: ink}, W: 6.2, H: 6.2}
	case n.position != nil:
		n.board = board.Draw(d.w, n.position.Picture(), 8)
		if l != nil {
			n.board.Add(scene.NewText(l, scene.Pt(n.board.Bounds.Centre().X, n.board.Bounds.Max.Y+11), 0.5, scene.SmallSize))
		}
		n.box = &scene.Node{Style: scene.Style{Name: "board node"}, W: n.board.Bounds.Width(), H: n.board.Bounds.Height() + 2*boardPadding}
	case l != nil:
		n.box = scene.Labelled(scene.Style{Name: "game node"}, l, scene.BodySize, 2)
		n.box.Ink = ink
	default:
		n.box = &scene.Node{Style: scene.Style{Name: "game node", Fill: ink}, W: 3.8, H: 3.8, Radius: 1.9}
	}
}

// treeEdge is a move in its place.
type treeEdge struct {
	*treeMove
	from *treeNode
	side form.Side
	path *scene.Path
}

func (t *gameTree) edges() []treeEdge {
	var edges []treeEdge
	for _, n := range t.nodes {
		for _, side := range form.Sides {
			for _, m := range n.moves[side] {
				edges = append(edges, treeEdge{treeMove: m, from: n, side: side})
			}
		}
	}
	return edges
}

func (d *treeDrawer) tidy(t *gameTree) []treeEdge {
	places := map[*treeNode]*layout.Tree{}
	boxes, rows := make([]*scene.Node, len(t.nodes)), make([]int, len(t.nodes))
	for i, n := range t.nodes {
		places[n], boxes[i], rows[i] = &layout.Tree{Width: n.box.W}, n.box, n.depth
	}
	edges := t.edges()
	for _, e := range edges {
		children := &places[e.from].Children[e.side]
		*children = append(*children, places[e.to])
	}
	gap, lean := 8.0, 14.0
	if root := t.nodes[0]; root.board != nil {
		gap, lean = 10, max(lean, root.box.W/2)
	} else if root.box.Round() && len(t.nodes) > 60 {
		gap, lean = 5, 5
	}
	layout.Tidy(d.w, places[t.nodes[0]], gap, lean)

	reach := make([]float64, slices.Max(rows)+1)
	for _, e := range edges {
		reach[e.from.depth] = max(reach[e.from.depth], math.Abs(places[e.to].X-places[e.from].X))
	}
	bands := scene.Stack(boxes, rows, func(row int) float64 { return min(max(19, 12+0.22*reach[row]), 120) })
	for _, n := range t.nodes {
		if n.box.At.X = places[n].X; n.board != nil { // or its edges could cross a taller neighbour
			n.box.H = bands[n.depth].Height()
		}
	}
	for i, e := range edges {
		edges[i].path = scene.Edge(scene.Style{}, e.from.box, e.to.box)
		edges[i].path.Aim(e.from.box, e.to.box)
	}
	return edges
}

// layered draws shared subpositions. A node can be a Left option and a Right option at once,
// so an edge that cannot end on its player's side is bent to start out that way.
func (d *treeDrawer) layered(t *gameTree) []treeEdge {
	const lean, gap = 22, 34
	index := map[*treeNode]int{}
	boxes := make([]*scene.Node, len(t.nodes))
	for i, n := range t.nodes {
		index[n], boxes[i] = i, n.box
	}
	edges := t.edges()
	arcs := make([]layout.Arc, len(edges))
	for i, e := range edges {
		arcs[i] = layout.Arc{From: index[e.from], To: index[e.to], Lean: lean * (2*float64(e.side) - 1)}
	}
	for i, path := range placeLayered(d.w, boxes, arcs, 20, func(float64) float64 { return gap }) {
		start, next, way := path.Points[0], path.Points[min(3, len(path.Points)-1)], arcs[i].Lean
		if (next.X-start.X)/way < 0.4 {
			if !path.Curved {
				path.Thread(nil)
				path.Points[2].X += 0.35 * way
			}
			path.Points[1] = start.Plus(0.6*way, 0.4*gap)
		}
		edges[i].path = path
	}
	return edges
}

// placeLayered moves the boxes into rows, and returns a path for each arc. The gap
// between rows depends on the width of the drawing.
func placeLayered(w *form.Work, boxes []*scene.Node, arcs []layout.Arc, between float64, gap func(width float64) float64) []*scene.Path {
	widths := make([]float64, len(boxes))
	for i, box := range boxes {
		widths[i] = box.W
	}
	layers := layout.Layered(w, widths, arcs, between)
	for i, box := range boxes {
		box.At.X = layers.X[i]
	}
	width := slices.Max(layers.X) - slices.Min(layers.X)
	bands := scene.Stack(boxes, layers.Row, func(int) float64 { return gap(width) })
	paths := make([]*scene.Path, len(arcs))
	for i, arc := range arcs {
		w.Tick()
		paths[i] = scene.Edge(scene.Style{}, boxes[arc.From], boxes[arc.To])
		if gates := layers.Gates[i]; len(gates) > 0 {
			paths[i].Thread(gates, bands[layers.Row[arc.From]+1:]...)
		}
	}
	return paths
}

func (d *treeDrawer) wins(e treeEdge) bool {
	switch {
	case e.to.tombstone:
		return true
	case e.to.position != nil:
		return !e.to.position.WinsFirst(d.w, e.side.Other())
	}
	return !d.w.Outcome(e.to.game).WinsFirst(e.side.Other())
}

func (d *treeDrawer) style(e treeEdge) scene.Style {
	style := d.moveStyle(e.side)
	if e.to.tombstone {
		style.Name, style.Width, style.Dash = style.Name+" to tombstone", 0.9, [2]float64{0.05, 2}
	}
	if d.Winning && d.wins(e) {
		style = winning(style)
	}
	if e.to.faded || e.mark == dominated {
		style.Name, style.Stroke = "lost "+style.Name, scene.Grey
	}
	return style
}

func (d *treeDrawer) moveStyle(side form.Side) scene.Style {
	style := scene.Style{Name: "left move", Stroke: scene.Blue, Width: 0.7}
	if side == form.Right {
		style.Name, style.Stroke = "right move", scene.Red
		if d.Shared { // direction no longer tells the players apart at a glance
			style.Dash = [2]float64{3, 2.4}
		}
	}
	if d.BlackAndWhite {
		style.Stroke = scene.Black
	}
	if d.Winning {
		style.Width = 0.45
	}
	return style
}

func winning(style scene.Style) scene.Style {
	style.Name, style.Width = "winning "+style.Name, 1.8
	style.Dash[1] *= 1.7
	return style
}

// legend explains whatever goes beyond the usual conventions.
func (d *treeDrawer) legend() []scene.Entry {
	var entries []scene.Entry
	line := func(name string, style scene.Style) {
		entries = append(entries, scene.Entry{Label: Words(name), Sample: func(s *scene.Scene, at scene.Point) {
			s.Line(style, at.Plus(-7, 0), at.Plus(7, 0))
		}})
	}
	if d.Shared {
		line("Left", d.moveStyle(form.Left))
		line("Right", d.moveStyle(form.Right))
	}
	if d.Winning {
		line("winning move", winning(scene.Style{Name: "sample", Stroke: scene.Black}))
	}
	for m := dominated; m <= erased; m++ {
		if d.used[m] {
			entries = append(entries, scene.Entry{Label: Words(markNames[m]), Sample: func(s *scene.Scene, at scene.Point) {
				drawMark(s, m, at.Plus(3, 0))
			}})
		}
	}
	return entries
}
