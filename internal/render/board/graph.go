package board

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/graphs"
	"github.com/misere-cgt/misere/internal/render/layout"
	"github.com/misere-cgt/misere/internal/render/scene"
	"github.com/misere-cgt/misere/internal/text"
)

// smallestNamed is the least size of a cell at which vertices show their names.
const smallestNamed = 13

// network draws a graph. Its vertices stand where they did before any move, and one that was removed leaves a pale dot.
type network struct {
	board
	graph  graphs.Graph
	places []complex128 // x + iy, in points
	step   float64      // the length of an edge
	// leaving has the directions in which lines leave each vertex, so that its loops and its name can keep clear of them.
	leaving [][]float64
	// In an automaton, rim is the radius of every vertex, and cubics gets the course of each edge.
	rim    float64
	cubics map[graphs.Edge][]scene.Point
}

type placesKey struct {
	origin graphs.Graph
	ground graphs.Set
}

func point(p complex128) scene.Point { return scene.Pt(real(p), imag(p)) }

func scale(p complex128, k float64) complex128 { return p * complex(k, 0) }

func (b board) network(w *form.Work, g graphs.Graph) {
	key := placesKey{g.Origin(), g.Marked(graphs.Ground)}
	n := network{board: b, graph: g, step: 1.6 * b.cell, leaving: make([][]float64, g.Order())}
	if b.cell >= smallestNamed || key.ground != 0 {
		n.step = max(2*b.cell, 20)
	}
	var labels []*scene.Node
	if b.cell >= smallestNamed {
		for _, name := range g.Names() {
			label := scene.Labelled(scene.Style{Name: "vertex name"}, text.Of(text.Words, shortName(name)), scene.TinySize, 0)
			labels, n.step = append(labels, label), max(n.step, label.W+b.cell)
		}
	}
	w.Charge(100 * (g.Order()*g.Order() + g.Size()))
	for _, p := range form.Cached(w.Store, key, func() []complex128 { return layout.Network(key.origin, key.ground) }) {
		n.places = append(n.places, scale(p, n.step))
		b.Reserve(scene.Around(point(scale(p, n.step)), 0.8*b.cell, 0.8*b.cell))
	}
	if key.ground != 0 {
		b.ground(b.Bounds.Min.X-b.cell/3, b.Bounds.Max.X+b.cell/3)
		for v := range key.ground.All() {
			n.leaving[v] = []float64{0, math.Pi / 2, math.Pi}
		}
	}
	loops := n.links()
	for v := range n.places {
		n.loops(v, loops[graphs.Only(v)])
		n.vertex(v)
		if labels != nil && g.Vertices().Has(v) {
			n.name(v, labels[v])
		}
	}
}

// links draws the edges that join two vertices, and returns the others by their vertex.
func (n network) links() map[graphs.Set][]graphs.Edge {
	between := map[graphs.Set][]graphs.Edge{}
	for _, e := range n.graph.Edges() {
		between[e.Ends()] = append(between[e.Ends()], e)
	}
	for _, e := range n.graph.Edges() {
		if e.From != e.To {
			n.strands(between[e.Ends()])
			delete(between, e.Ends())
		}
	}
	return between
}

func (n network) radius(v int) float64 {
	switch n.graph.Mark(v) {
	case graphs.Left, graphs.Right:
		return 0.34 * n.cell
	case graphs.LeftOnly, graphs.RightOnly:
		return max(0.34*n.cell, 4.2)
	}
	return max(n.rim, 0.6+0.11*n.cell)
}

func (n network) vertex(v int) {
	at, r := point(n.places[v]), n.radius(v)
	switch mark := n.graph.Mark(v); mark {
	case graphs.Removed:
		n.Disc(scene.Style{Name: "removed vertex", Fill: scene.Mist}, at, 0.8*r)
	case graphs.Left:
		n.Disc(n.outlined("left stone", scene.Black), at, r)
	case graphs.Right:
		n.Disc(n.outlined("right stone", scene.White), at, r)
	case graphs.LeftOnly, graphs.RightOnly:
		n.Disc(n.outlined("reserved vertex", scene.Sand), at, r)
		n.letter(map[graphs.Mark]byte{graphs.LeftOnly: 'L', graphs.RightOnly: 'R'}[mark], n.places[v])
	default:
		n.Disc(scene.Style{Name: "plain vertex", Fill: scene.Slate}, at, r)
	}
}

// name sets a label in the clearing at a vertex, further out if that is narrow.
func (n network) name(v int, label *scene.Node) {
	direction, width := n.clearing(v)
	towards, r := cmplx.Rect(1, direction), max(n.radius(v), min(7/width-label.H/2, 0.5*n.step))
	label.At = point(n.places[v] + complex(real(towards)*(r+1.5+label.W/2), imag(towards)*(r+1+label.H/2)))
	label.Ink = scene.Slate
	n.Add(label)
}

// shortName writes (0, 1) as 0,1, and cuts a long name.
func shortName(name graphs.Name) string {
	const longest = 8
	atoms, _ := name.Atoms()
	var short []rune
	for _, atom := range atoms {
		short = append(append(short, ','), []rune(atom.Bare())...)
	}
	if len(short) > 1+longest {
		short = append(short[:longest], '…')
	}
	return string(short[1:])
}

func (n network) letter(letter byte, at complex128) {
	label := scene.Labelled(scene.Style{Name: "graph letter"}, text.Of(text.Words, string(letter)), scene.TinySize, 0)
	label.At = point(at)
	n.Add(label)
}

// clearing is the widest angle between the lines at a vertex, and its middle. Of equal angles it takes the upper one.
func (n network) clearing(v int) (direction, width float64) {
	angles := slices.Sorted(slices.Values(n.leaving[v]))
	direction, width, best := -math.Pi/2, 2*math.Pi, 0.0
	for i, angle := range angles {
		gap := angles[(i+1)%len(angles)] - angle
		if i+1 == len(angles) {
			gap += 2 * math.Pi
		}
		middle := angle + gap/2
		if score := gap - 0.1*math.Sin(middle) + 0.05*math.Cos(middle); score > best {
			direction, width, best = middle, gap, score
		}
	}
	return direction, width
}

// strands draws all the edges between two vertices. They fan out, and a single one bends if it would hide something.
func (n network) strands(edges []graphs.Edge) {
	for i, e := range edges {
		from, to := n.places[e.From], n.places[e.To]
		sideways := (to - from) * -1i / complex(cmplx.Abs(to-from), 0)
		if e.From > e.To {
			sideways = -sideways
		}
		bend := 0.8 * n.step * (float64(i) - float64(len(edges)-1)/2)
		if away := n.detour(e); away != 0 {
			sideways, bend = away, 0.7*n.step*float64(i+1)
		}
		handle := (from+to)/2 + scale(sideways, bend)
		if inwards := real((n.middle(n.graph.Neighbours(e.Ends())) - handle) / sideways); bend < 0 || bend == 0 && inwards > 0.1 {
			sideways = -sideways
		}
		n.curve(e, from+scale(handle-from, 2.0/3), to+scale(handle-to, 2.0/3), bend != 0, sideways)
	}
}

func (n network) middle(s graphs.Set) (mean complex128) {
	for v := range s.All() {
		mean += scale(n.places[v], 1/float64(s.Len()))
	}
	return mean
}

// detour is the direction in which an edge must bend, if it would run through a vertex or along the ground. Otherwise it is 0.
func (n network) detour(e graphs.Edge) complex128 {
	from, along := n.places[e.From], n.places[e.To]-n.places[e.From]
	across := along * 1i / complex(cmplx.Abs(along), 0)
	upwards := scale(across, math.Copysign(1, -imag(across)))
	for v, p := range n.places {
		share, aside := real((p-from)/along), real((p-from)/across)
		switch {
		case e.Ends().Has(v) || share <= 0 || share >= 1 || math.Abs(aside) >= 0.1*n.step:
		case math.Abs(aside) < 0.02*n.step:
			return upwards
		default:
			return scale(across, math.Copysign(1, -aside))
		}
	}
	if e.Ends()&^n.graph.Marked(graphs.Ground) == 0 {
		return upwards
	}
	return 0
}

// loops sets those at a vertex like petals.
func (n network) loops(v int, edges []graphs.Edge) {
	middle, room := n.clearing(v)
	width := min(1.1, 0.8*room/float64(len(edges)))
	for i, e := range edges {
		direction := middle + width*(float64(i)-float64(len(edges)-1)/2)
		handle := func(side float64) complex128 { return n.places[v] + cmplx.Rect(0.9*n.step, direction+side*0.45*width) }
		n.curve(e, handle(-1), handle(1), true, cmplx.Rect(1, direction))
	}
}

// curve draws an edge from rim to rim, by the two handles of its cubic. Its letter, which survives greyscale, stands on one side.
func (n network) curve(e graphs.Edge, first, second complex128, curved bool, side complex128) {
	rim := func(v int, handle complex128) complex128 {
		direction := cmplx.Phase(handle - n.places[v])
		n.leaving[v] = append(n.leaving[v], direction)
		return n.places[v] + cmplx.Rect(n.radius(v), direction)
	}
	from, to := rim(e.From, first), rim(e.To, second)
	style := n.edgeStyle()
	if ink, coloured := edgeInks[e.Colour]; coloured {
		style = scene.Style{Name: ink.Name + " edge", Stroke: ink, Width: 0.6 + n.cell/14}
	}
	cubic := []scene.Point{point(from), point(first), point(second), point(to)}
	if curved {
		n.Add(&scene.Path{Style: style, Points: halved(cubic), Curved: true})
	} else {
		n.Line(style, cubic[0], cubic[3])
	}
	if n.cubics != nil {
		n.cubics[e] = cubic
	}
	if n.graph.Directed() {
		n.arrowHead(to, cmplx.Phase(second-n.places[e.To]), style.Stroke)
	}
	if e.Colour != 0 {
		middle := scene.OnCubic(cubic, 0.5)
		n.letter(e.Colour, complex(middle.X, middle.Y)+scale(side, 5))
	}
}

func (n network) edgeStyle() scene.Style {
	return scene.Style{Name: "graph edge", Stroke: scene.Black, Width: 0.3 + n.cell/40}
}

// arrowHead has its shaft in some direction from its tip.
func (n network) arrowHead(tip complex128, shaft float64, ink scene.Colour) {
	barb := func(angle float64) scene.Point { return point(tip + cmplx.Rect(1.5+0.2*n.cell, shaft+angle)) }
	n.Polygon(scene.Style{Name: "arrow head", Fill: ink}, point(tip), barb(-0.38), barb(0.38))
}

// halved is the same curve as two cubics. A PNG would show corners in one that nearly ends where it starts.
func halved(c []scene.Point) []scene.Point {
	first, between, last := c[0].Towards(c[1], 0.5), c[1].Towards(c[2], 0.5), c[2].Towards(c[3], 0.5)
	return []scene.Point{c[0], first, first.Towards(between, 0.5), scene.OnCubic(c, 0.5), between.Towards(last, 0.5), last, c[3]}
}
