package render

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/render/internal/label"
	"github.com/misere-cgt/misere/render/internal/layout"
	"github.com/misere-cgt/misere/render/internal/scene"
	"github.com/misere-cgt/misere/render/internal/typeset"
)

// HasseOptions are the choices for Hasse.
type HasseOptions struct {
	Look
	Labels Labels
	// GE is the order. Games that are each at least the other share a node.
	GE func(g, h form.ID) bool
	// Group sorts games, one from each node, into groups to be coloured. It gives the
	// place of each game's group among the names.
	Group func(games []form.ID) (groups Groups, places []int)
}

const maxHasseNodes = 1500

// pageWidth is about the widest that a figure can be and still be read when fitted to a page.
const pageWidth = 620

// Hasse draws the covering relation of the games, greater above lesser.
func Hasse(w *form.Work, games []form.ID, o HasseOptions) *Figure {
	if len(games) == 0 {
		refuse("a Hasse diagram needs at least one game")
	}
	h := hasse{w: w, HasseOptions: o}
	h.merge(games)
	h.findCovers()
	h.groups, h.places = o.Group(h.leaders)
	labels := o.Labels
	if labels == Automatic {
		labels = Values
	}
	s := h.draw(labels)
	if o.Labels == Automatic && s.Bounds.Width() > pageWidth {
		labels = Numbers
		s = h.draw(labels)
	}
	s.Legend(h.groups.legend(func(s *scene.Scene, at scene.Point, slot int) {
		sample := hasseNode(slot, nil, 8)
		sample.At = at.Plus(3, 0)
		s.Add(sample)
	}))
	if labels == Numbers {
		h.key(s)
	}
	f := newFigure(s, o.Look, fmt.Sprintf("Hasse diagram with %s and %s", count(len(h.leaders), "node"), count(len(h.covers), "edge")))
	f.dot = h.dot()
	return f
}

type hasse struct {
	w *form.Work
	HasseOptions
	leaders []form.ID   // the structurally least game of each node
	classes [][]form.ID // all its games
	covers  []layout.Arc
	groups  Groups
	places  []int
	reading []int // the nodes from top to bottom and left to right
}

func (h *hasse) merge(games []form.ID) {
	games = slices.Clone(games)
	h.w.Sort(games)
	for _, g := range slices.Compact(games) {
		i := slices.IndexFunc(h.leaders, func(leader form.ID) bool { h.w.Tick(); return h.GE(g, leader) && h.GE(leader, g) })
		if i < 0 {
			if i = len(h.leaders); i == maxHasseNodes {
				refuse("a Hasse diagram may have at most %d nodes, and these games have more values than that", maxHasseNodes)
			}
			h.leaders, h.classes = append(h.leaders, g), append(h.classes, nil)
		}
		h.classes[i] = append(h.classes[i], g)
	}
}

// findCovers keeps the pairs g > k with nothing between them.
func (h *hasse) findCovers() {
	below := make([]big.Int, len(h.leaders)) // as sets of bits
	for i, g := range h.leaders {
		for j, k := range h.leaders {
			if h.w.Tick(); i != j && h.GE(g, k) {
				below[i].SetBit(&below[i], j, 1)
			}
		}
	}
	for i := range below {
		h.w.Poll()
		covered := new(big.Int).Set(&below[i])
		for j := range below {
			if below[i].Bit(j) == 1 {
				covered.AndNot(covered, &below[j])
			}
		}
		for j := range below {
			if covered.Bit(j) == 1 {
				h.covers = append(h.covers, layout.Arc{From: i, To: j})
			}
		}
	}
}

// value names a node by its first few games.
func (h *hasse) value(i int) Label {
	l, class := abridged(h.w, h.leaders[i]), h.classes[i]
	for shown, g := range class[1:] {
		longer := slices.Concat(l, Words(" ≡ "), abridged(h.w, g))
		if len([]rune(longer.String())) > nodeText {
			return append(l, Words(fmt.Sprintf(" and %d more", len(class)-1-shown))...)
		}
		l = longer
	}
	return l
}

// hasseNode is a disc of a diameter or, if that is 0, a box that fits the label.
func hasseNode(slot int, l Label, diameter float64) *scene.Node {
	colour := scene.Palette[slot%len(scene.Palette)]
	style := scene.Style{Name: colour.Name + " node", Fill: colour, Stroke: scene.Black, Width: 0.4}
	n := &scene.Node{Style: style}
	switch {
	case diameter == 0:
		n = scene.Labelled(style, l, scene.SmallSize, 3.5)
		n.W, n.Radius = max(n.W, n.H+0.5), 4
	case l != nil:
		n = scene.Labelled(style, l, scene.TinySize, 0)
		fallthrough
	default:
		n.W, n.H, n.Radius = diameter, diameter, diameter/2
	}
	if slot >= len(scene.Palette) {
		n.Radius, n.Width = 0, 1.3
	}
	return n
}

func (h *hasse) draw(labels Labels) *scene.Scene {
	slots := h.groups.slots()
	boxes := make([]*scene.Node, len(h.leaders))
	h.reading = make([]int, len(boxes))
	between := 2.0
	for i, g := range h.leaders {
		h.w.Poll()
		switch slot := slots[h.places[i]]; labels {
		case Values:
			boxes[i], between = hasseNode(slot, h.value(i), 0), 12
		case Outcomes:
			boxes[i] = hasseNode(slot, Outcome(h.w.Outcome(g)), 14)
		case Numbers:
			boxes[i] = hasseNode(slot, Number("0"), max(13, 3.5*float64(len(strconv.Itoa(len(boxes))))+2.5))
		default:
			boxes[i] = hasseNode(slot, nil, 7)
		}
		h.reading[i] = i
	}
	if len(boxes) <= 40 {
		between = 16
	}
	paths := placeLayered(h.w, boxes, h.covers, between, func(width float64) float64 { return min(max(24, width*width/8000), 200) })
	slices.SortFunc(h.reading, func(i, j int) int {
		return cmp.Or(cmp.Compare(boxes[i].At.Y, boxes[j].At.Y), cmp.Compare(boxes[i].At.X, boxes[j].At.X))
	})
	s := new(scene.Scene)
	for place, i := range h.reading {
		if boxes[i].ID = fmt.Sprint("n", place+1); labels == Numbers {
			boxes[i].Line = typeset.Set(Number(strconv.Itoa(place + 1)))
		}
		s.Add(boxes[i])
	}
	style := scene.Style{Name: "cover edge", Stroke: scene.Black, Width: 0.5}
	if len(paths) > 100 {
		style.Stroke, style.Width = scene.Slate, 0.3
	}
	for i, path := range paths {
		path.Style, path.From, path.To = style, boxes[h.covers[i].From].ID+".south", boxes[h.covers[i].To].ID+".north"
		s.Add(path)
	}
	return s
}

// key lists the games of the numbered nodes below the drawing, in as many columns as fit its width.
func (h *hasse) key(s *scene.Scene) {
	const number, between, leading = 20, 6, 1.4 * scene.NoteSize
	values := make([]*scene.Text, len(h.reading))
	for place, i := range h.reading {
		h.w.Poll()
		values[place] = scene.NewText(h.value(i), scene.Point{}, 0, scene.NoteSize)
	}
	width := func(column []*scene.Text) float64 {
		widest := slices.MaxFunc(column, func(a, b *scene.Text) int { return cmp.Compare(a.Room(a.Size), b.Room(b.Size)) })
		return number + widest.Room(widest.Size) + between
	}
	rows := 1
	for ; rows < len(values); rows++ {
		h.w.Poll()
		total := 0.0
		for column := range slices.Chunk(values, rows) {
			total += width(column)
		}
		if total <= max(s.Bounds.Width(), 300) {
			break
		}
	}
	key, x, place := new(scene.Scene), 0.0, 0
	for column := range slices.Chunk(values, rows) {
		for row, value := range column {
			place++
			value.At = scene.Pt(x+number, float64(row)*leading)
			index := scene.NewText(Number(strconv.Itoa(place)), value.At.Plus(-4, 0), 1, scene.TinySize)
			index.Colour = scene.Slate
			key.Add(index, value)
		}
		x += width(column)
	}
	s.Take(key, scene.Pt(s.Bounds.Centre().X-key.Bounds.Width()/2, s.Bounds.Max.Y+12))
}

// dot writes the diagram for Graphviz, with the node names of the TikZ picture.
func (h *hasse) dot() string {
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace
	var b strings.Builder
	b.WriteString("digraph hasse {\n  edge [dir=none];\n  node [shape=box, style=\"rounded,filled\"];\n")
	if h.Title != "" {
		fmt.Fprintf(&b, "  label=\"%s\"; labelloc=t;\n", quote(label.Clean(h.Title)))
	}
	names, slots := make([]int, len(h.reading)), h.groups.slots()
	for place, i := range h.reading {
		h.w.Poll()
		names[i] = place + 1
		fill := scene.Palette[slots[h.places[i]]%len(scene.Palette)]
		if h.BlackAndWhite {
			fill = fill.Greyed()
		}
		fmt.Fprintf(&b, "  n%d [label=\"%s\", tooltip=\"%s\", fillcolor=\"%s\", fontcolor=%s];\n", names[i], Brief(h.w, h.leaders[i]),
			quote(label.Clean(h.groups.Names[h.places[i]].String())), fill.Hex(), fill.Ink().Name)
	}
	for _, cover := range h.covers {
		fmt.Fprintf(&b, "  n%d -> n%d;\n", names[cover.From], names[cover.To])
	}
	return b.String() + "}\n"
}
