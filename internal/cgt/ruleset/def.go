package ruleset

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/graphs"
)

// Def is the row of a built-in ruleset. Cells, files, package engine and the solver all read it.
// Its moves, its picture and how it splits are in the Rules that its positions carry.
type Def struct {
	// Signature, Help, Example and Result are its entry in the manual. The signature starts with its name.
	Signature, Help, Example, Result string
	// Read makes a position from its board, or from the size of its heap. Sample is a small one.
	Read   func(board string) (Position, error)
	Sample string
	// Rectangles says that play starts on an empty board, which its size is enough to name.
	Rectangles bool
	// Heaps is set if the positions are sums of heaps.
	Heaps *HeapGame
	// OnGraph is set if it can be played on a graph. With OnlyGraphs it has no boards, and Read takes the text of a graph.
	OnGraph    func(g graphs.Graph) (Position, error)
	OnlyGraphs bool
	// Paths is set if its play on paths is another game, which can be solved.
	Paths *Paths
	// Chart shows the rules, if a user gave them as local rules.
	Chart func() Chart
	// With is set, in place of all those above, for a family of rulesets. It picks one of them.
	With func(parameters ...string) (*Def, error)
}

// Name is what the ruleset is called in cells.
func (d *Def) Name() string {
	name, _, _ := strings.Cut(d.Signature, "(")
	return name
}

// Paths restates a game on graphs for those whose components are paths and cycles.
type Paths struct {
	// Heaps has a path of n vertices as the heap of n. If it is nil, a path is a strip of the same ruleset.
	Heaps *HeapGame
	// Of takes a summand apart. It is false for one of another game, and for a graph that cannot be restated.
	// Each row has a letter for each vertex of a path. cycles counts those that are no such row until a move opens them.
	Of func(p Position) (rows []string, cycles int, ok bool)
}

// MaxCells bounds the size of a board, strip or row.
const MaxCells = 2_500

// ErrTooLarge refuses a position with more cells.
var ErrTooLarge = form.LimitError(fmt.Sprintf("a position may have at most %d cells", MaxCells))

// Rectangle is an empty board.
func (d *Def) Rectangle(rows, columns int) (Position, error) {
	if rows < 0 || columns < 0 {
		return nil, errors.New("a board cannot have a negative number of rows or columns")
	}
	if rows > MaxCells || columns > MaxCells || rows*columns > MaxCells {
		return nil, ErrTooLarge
	}
	return d.Read(strings.Repeat(strings.Repeat(".", columns)+"|", rows))
}

// MaxHeap bounds the size of a heap whose moves can be listed.
const MaxHeap = 1_000_000

// HeapGame is a ruleset whose positions are sums of heaps.
type HeapGame struct {
	// Name is the expression for the function from a size to its position.
	Name string
	// Codes has the digits of an octal game for each side, from the one before the point. Otherwise it is nil.
	Codes [2][]int
	// Foreign says that Heap is a user's function, so that its first heaps tell nothing of the others.
	Foreign bool
	// Heap makes the position of one heap.
	Heap func(size int) (Position, error)
	// Sizes lists the heaps in a summand, if it is a position of this game.
	Sizes func(p Position) ([]int, bool)
}

// Read is Heap for a size that is written out.
func (g *HeapGame) Read(size string) (Position, error) {
	n, err := strconv.Atoi(strings.TrimSpace(size))
	if err != nil {
		return nil, fmt.Errorf("the size of a heap is a whole number, not %.40q", size)
	}
	return g.Heap(n)
}

// HeapsIn lists the sizes of the non-empty heaps in a position, if it is one of the game's.
func (g *HeapGame) HeapsIn(p Position) (sizes []int, ok bool) {
	for _, term := range Terms(p) {
		some, ok := g.Sizes(term.Summand)
		if !ok || term.Conjugated {
			return nil, false
		}
		for _, size := range some {
			for range min(size, 1) * term.Copies {
				sizes = append(sizes, size)
			}
		}
	}
	return sizes, true
}

// System has the heap of i+1 as atom i. It abandons the work at a heap with an option that is no sum of smaller heaps.
func (g *HeapGame) System() atoms.System {
	if g.Codes[form.Left] != nil {
		return atoms.Octal(g.Codes)
	}
	return atoms.Lazily(func(atom int) (options [2][]atoms.Vector) {
		p := sure(g.Heap(atom + 1))
		for _, side := range form.Sides {
			for _, option := range p.Moves(side) {
				parts, ok := g.HeapsIn(option)
				for i := range parts {
					parts[i]--
					ok = ok && parts[i] < atom
				}
				if !ok {
					form.Fail(fmt.Errorf("solve needs heaps that are closed under options, but from heap %d %s can move to %s, which is no sum of smaller heaps",
						atom+1, side, Text(option)))
				}
				options[side] = append(options[side], atoms.Of(parts...))
			}
		}
		return options
	})
}
