// Package graphs has the graphs that games are played on: their text, the files of nauty, and a canonical
// numbering of their vertices. It knows no game. Package rules has those.
package graphs

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
)

// The limits on a graph.
const (
	MaxVertices = 64
	MaxEdges    = MaxVertices * MaxVertices
)

// Set is a set of vertices, a bit for each.
type Set uint64

// Only is the set of one vertex.
func Only(v int) Set { return 1 << v }

// Has reports whether v is a member.
func (s Set) Has(v int) bool { return s>>v&1 != 0 }

// Len counts the members.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the least member.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// All visits the members in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Mark is what a vertex holds.
type Mark byte

// The marks.
const (
	Plain     Mark = '.'
	Left      Mark = 'x' // Left's stone, or a vertex that she owns
	Right     Mark = 'o'
	LeftOnly  Mark = 'l' // empty, and only Left may play there
	RightOnly Mark = 'r'
	Ground    Mark = 'g'
	Removed   Mark = '#' // no longer a vertex; it keeps its place in the picture
)

// Marks lists those that a user can give, each with its keyword.
var Marks = []struct {
	Mark    Mark
	Keyword string
}{{Left, "left"}, {Right, "right"}, {LeftOnly, "left_only"}, {RightOnly, "right_only"}, {Ground, "ground"}}

// Edge joins two vertices. Unless its graph is directed, From is at most To.
type Edge struct {
	From, To int
	Colour   byte // B, R, G, or 0 for none
}

// Ends is the set of its vertices.
func (e Edge) Ends() Set { return Only(e.From) | Only(e.To) }

func compareEdges(e, f Edge) int {
	return cmp.Compare(e.From<<16|e.To<<8|int(e.Colour), f.From<<16|f.To<<8|int(f.Colour))
}

const edgeBytes = 3

// Graph is a graph with marked vertices and coloured edges. It never changes, and == compares it.
// Its vertices are numbered from 0 in the order of their names. The zero Graph has none.
type Graph struct {
	data   string // a Mark for each vertex, and then the edges in order
	names  string // a line for each vertex, or nothing if each is called by its number
	origin string // if edited, the edges before the first edit, by which it is still drawn

	order            uint8 // counts removed vertices too
	directed, edited bool
}

// Order is one more than the highest number that a vertex may have.
func (g Graph) Order() int { return int(g.order) }

// Directed reports whether the edges are arrows.
func (g Graph) Directed() bool { return g.directed }

// Key gives all that a game can depend on: two graphs with the same key differ at most in their names and pictures.
func (g Graph) Key() (data string, shape int) {
	if g.directed {
		return g.data, 2*g.Order() + 1
	}
	return g.data, 2 * g.Order()
}

// Mark is what a vertex holds.
func (g Graph) Mark(v int) Mark { return Mark(g.data[v]) }

// Marked is the set of vertices with a mark.
func (g Graph) Marked(m Mark) (s Set) {
	for v := range g.Order() {
		if g.Mark(v) == m {
			s |= Only(v)
		}
	}
	return s
}

// Vertices leaves out those that were removed.
func (g Graph) Vertices() Set { return (Only(g.Order()) - 1) &^ g.Marked(Removed) }

// Size counts the edges.
func (g Graph) Size() int { return (len(g.data) - g.Order()) / edgeBytes }

// Edge is the edge at some place in their order.
func (g Graph) Edge(i int) Edge {
	e := g.data[g.Order()+edgeBytes*i:][:edgeBytes]
	return Edge{int(e[0]), int(e[1]), e[2]}
}

// Edges lists them in order, in a new slice.
func (g Graph) Edges() []Edge {
	edges := make([]Edge, g.Size())
	for i := range edges {
		edges[i] = g.Edge(i)
	}
	return edges
}

// Neighbours is the set of vertices to which an edge leads from one of some others. An arrow leads only forwards.
func (g Graph) Neighbours(from Set) (to Set) {
	for i := range g.Size() {
		e := g.Edge(i)
		if from.Has(e.From) {
			to |= Only(e.To)
		}
		if !g.directed && from.Has(e.To) {
			to |= Only(e.From)
		}
	}
	return to
}

// beside has the vertices that are joined to each vertex, either way.
func (g Graph) beside() (beside [MaxVertices]Set) {
	for i := range g.Size() {
		e := g.Edge(i)
		beside[e.From] |= Only(e.To)
		beside[e.To] |= Only(e.From)
	}
	return beside
}

// Components visits the connected components of the subgraph on some vertices. Arrows connect both ways.
func (g Graph) Components(within Set) iter.Seq[Set] {
	return func(yield func(Set) bool) {
		beside := g.beside()
		for rest := within; rest != 0; {
			var found Set
			for open := Only(rest.First()); open != 0; {
				v := open.First()
				found |= Only(v)
				open = (open | beside[v]&rest) &^ found
			}
			if !yield(found) {
				return
			}
			rest &^= found
		}
	}
}

// Walk lists the vertices of a component along its edges, if it is a path or a cycle. The graph must have no arrows, loops or parallel edges.
func (g Graph) Walk(component Set) (order []int, cycle, ok bool) {
	beside, ends := g.beside(), Set(0)
	for v := range component.All() {
		switch degree := beside[v].Len(); {
		case degree > 2:
			return nil, false, false
		case degree < 2:
			ends |= Only(v)
		}
	}
	for next, rest := cmp.Or(ends, component), component; next != 0; {
		v := next.First()
		order, rest = append(order, v), rest&^Only(v)
		next = beside[v] & rest
	}
	return order, ends == 0, true
}

// Marking gives some vertices a mark.
func (g Graph) Marking(s Set, m Mark) Graph {
	if s == 0 {
		return g
	}
	data := []byte(g.data)
	for v := range s.All() {
		data[v] = byte(m)
	}
	g.data = string(data)
	return g
}

// Without removes some vertices, with their edges.
func (g Graph) Without(s Set) Graph {
	return g.filtered(s, func(_ int, e Edge) bool { return e.Ends()&s == 0 })
}

// Keeping drops the edges that fail a test, which is given each with its place in the order.
func (g Graph) Keeping(keep func(i int, e Edge) bool) Graph { return g.filtered(0, keep) }

func (g Graph) filtered(removed Set, keep func(i int, e Edge) bool) Graph {
	data := append(make([]byte, 0, 256), g.data[:g.order]...)
	for v := range removed.All() {
		data[v] = byte(Removed)
	}
	for i := range g.Size() {
		if e := g.Edge(i); keep(i, e) {
			data = append(data, byte(e.From), byte(e.To), e.Colour)
		}
	}
	return g.editedTo(string(data))
}

// WithEdges has the same vertices, and other edges. It reorders its argument.
func (g Graph) WithEdges(edges []Edge) Graph {
	return g.editedTo(encode([]byte(g.data[:g.order]), edges, g.directed))
}

func (g Graph) editedTo(data string) Graph {
	if !g.edited {
		g.origin, g.edited = g.data[g.order:], true
	}
	g.data = data
	return g
}

// Origin is the graph as it was before any vertex or edge was removed or added. It has no marks.
func (g Graph) Origin() Graph {
	edges := g.data[g.order:]
	if g.edited {
		edges = g.origin
	}
	return Graph{data: string(plain(g.Order())) + edges, names: g.names, order: g.order, directed: g.directed}
}

func plain(n int) []byte { return slices.Repeat([]byte{byte(Plain)}, n) }

// encode makes the data of a Graph. It reorders the edges.
func encode(marks []byte, edges []Edge, directed bool) string {
	for i, e := range edges {
		if !directed && e.From > e.To {
			edges[i].From, edges[i].To = e.To, e.From
		}
	}
	slices.SortFunc(edges, compareEdges)
	data := append(make([]byte, 0, 256), marks...)
	for _, e := range edges {
		data = append(data, byte(e.From), byte(e.To), e.Colour)
	}
	return string(data)
}

// subgraph appends the marks and edges among some vertices, which it numbers from 0.
func (g Graph) subgraph(s Set, marks []byte, edges []Edge) ([]byte, []Edge) {
	for v := range s.All() {
		marks = append(marks, g.data[v])
	}
	for i := range g.Size() {
		if e := g.Edge(i); e.Ends()&^s == 0 {
			edges = append(edges, Edge{(s & (Only(e.From) - 1)).Len(), (s & (Only(e.To) - 1)).Len(), e.Colour})
		}
	}
	return marks, edges
}
