package render

import (
	"math"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/render/internal/layout"
	"github.com/misere-cgt/misere/render/internal/scene"
)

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

// spread places a tree along x.
func (d *treeDrawer) spread(t *gameTree) {
	places := map[*treeNode]*layout.Tree{}
	for _, n := range t.nodes {
		places[n] = &layout.Tree{Width: n.box.W}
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
	for _, e := range edges {
		e.to.box.At.X = places[e.to].X
		d.reach[e.from.depth] = max(d.reach[e.from.depth], math.Abs(places[e.to].X-places[e.from].X))
	}
}

// tidy places a tree along y. Rows lie further apart where edges reach far.
func (d *treeDrawer) tidy(t *gameTree) []treeEdge {
	boxes, rows := make([]*scene.Node, len(t.nodes)), make([]int, len(t.nodes))
	for i, n := range t.nodes {
		boxes[i], rows[i] = n.box, n.depth
	}
	bands := scene.Stack(boxes, rows, func(row int) float64 { return min(max(19, 12+0.24*d.reach[row]), 120) })
	for _, n := range t.nodes {
		switch band := bands[n.depth]; {
		case n.board == nil:
		case n.terminal():
			n.box.At.Y = band.Top + n.box.H/2
		default: // or its edges could cross a taller neighbour
			n.box.H = band.Height()
		}
	}
	edges := t.edges()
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
		if e.to.tombstone { // outside the moves, where its short edge crosses none
			arcs[i].Lean *= 1.3
		}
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
