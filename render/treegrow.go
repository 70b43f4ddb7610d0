package render

import (
	"fmt"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/render/internal/scene"
)

// gameTree is the part of a game that will be drawn. Its nodes are in order of depth.
type gameTree struct {
	nodes []*treeNode
	note  string // says how it was cut off
}

type treeNode struct {
	game      form.ID
	position  ruleset.Position
	tombstone bool
	name      string // the way to it, as in GL1R2
	depth     int
	moves     [2][]*treeMove
	cut       bool // has moves that are not drawn
	faded     bool // goes when the game is reduced
	bypassed  bool // is a reversible option

	box   *scene.Node
	board *scene.Scene
}

type treeMove struct {
	to   *treeNode
	mark mark
}

func (n *treeNode) form(w *form.Work) form.ID {
	if n.position != nil {
		return n.position.Form(w)
	}
	return n.game
}

// key is equal for nodes that Shared draws as one.
func (n *treeNode) key() any {
	if n.position != nil {
		return n.position
	}
	return n.game
}

// options lists the children of n on one side, a tombstone first.
func (n *treeNode) options(w *form.Work, side form.Side) []*treeNode {
	var options []*treeNode
	add := func(child treeNode, suffix any) {
		w.Tick()
		child.name, child.depth = fmt.Sprintf("%s%c%v", n.name, side.String()[0], suffix), n.depth+1
		options = append(options, &child)
	}
	switch {
	case n.tombstone:
	case n.position != nil:
		for i, p := range n.position.Moves(side) {
			add(treeNode{position: p}, i+1)
		}
	default:
		if w.Traits(n.game).Tombstone(side) {
			add(treeNode{tombstone: true}, "t")
		}
		for i, o := range w.Sorted(n.game, side) {
			add(treeNode{game: o}, i+1)
		}
	}
	return options
}

func (n *treeNode) terminal() bool {
	if n.position == nil {
		return n.game == form.Zero
	}
	return len(n.position.Moves(form.Left)) == 0 && len(n.position.Moves(form.Right)) == 0
}

// grow adds whole levels while they fit, so that its cost does not depend on the size of the game.
func (d *treeDrawer) grow(panel Panel) *gameTree {
	root := &treeNode{game: panel.Game, position: panel.Position, name: "G"}
	t := &gameTree{nodes: []*treeNode{root}}
	seen := map[any]*treeNode{}
	for level := t.nodes; len(level) > 0; {
		depth := level[0].depth
		next, fits := []*treeNode(nil), d.Depth == nil || depth < *d.Depth
		if fits {
			next, fits = d.branch(level, seen, d.MaxNodes-len(t.nodes))
			if !fits && depth == 0 {
				t.nodes, t.note = append(t.nodes, d.prune(root)...), "Cut off after the first few options"
				break
			}
		}
		if !fits {
			for _, n := range level {
				n.moves = [2][]*treeMove{}
				if n.cut = !n.terminal(); n.cut {
					t.note = "Cut off after " + count(depth, "move")
				}
			}
			break
		}
		t.nodes, level = append(t.nodes, next...), next
	}
	if panel.Reductions != nil {
		d.markReductions(t, panel.Reductions)
	}
	return t
}

// branch gives the nodes of a level their moves, and returns the new nodes, unless there is no room.
func (d *treeDrawer) branch(level []*treeNode, seen map[any]*treeNode, room int) (next []*treeNode, fits bool) {
	moves := 4 * d.MaxNodes // shared nodes cost no room, yet their edges must be read too
	for _, n := range level {
		for _, side := range form.Sides {
			for _, child := range n.options(d.w, side) {
				if known := seen[child.key()]; known != nil && !child.tombstone {
					child = known
				} else if next = append(next, child); d.Shared && !child.tombstone {
					seen[child.key()] = child
				}
				n.moves[side] = append(n.moves[side], &treeMove{to: child})
				if moves--; len(next) > room || moves < 0 {
					return nil, false
				}
			}
		}
	}
	return next, true
}

// prune keeps the first few options of a root that has too many.
func (d *treeDrawer) prune(root *treeNode) (kept []*treeNode) {
	root.moves, root.cut = [2][]*treeMove{}, true
	for _, side := range form.Sides {
		options := root.options(d.w, side)
		for _, child := range options[:min(len(options), (d.MaxNodes-1)/2, 12)] {
			child.cut = !child.terminal()
			root.moves[side], kept = append(root.moves[side], &treeMove{to: child}), append(kept, child)
		}
	}
	return kept
}
