package builtin

import (
	"fmt"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// octal is the cell function of rules.Octal.
func octal(c *value.Call) value.Value {
	const wanted = `a code in quotes, such as "0.77"`
	left := string(value.As[value.Str](c, 0, wanted))
	right := left
	if c.Has(1) {
		right = string(value.As[value.Str](c, 1, wanted))
	}
	return octalRules{value.Sure(rules.OctalGame(left, right))}
}

// subtraction is the cell function of rules.Subtraction.
func subtraction(c *value.Call) value.Value {
	var takes [2][]int
	for side := range takes {
		for _, x := range c.Items(side) {
			k, ok := value.Plain(x).(value.Int)
			if !ok {
				value.Fail(value.TypeError, "subtraction: a player takes a whole number of counters, not %s", c.Brief(x))
			}
			takes[side] = append(takes[side], int(k))
		}
	}
	game := value.Sure(rules.SubtractionGame(takes))
	if !c.Has(2) {
		return octalRules{game}
	}
	return builtInPosition(game.Heap(c.Natural(2)))
}

// octalRules is what octal(...) returns, and subtraction(...) without a heap.
type octalRules struct{ *ruleset.HeapGame }

func (octalRules) Type() string                        { return "ruleset" }
func (r octalRules) Repr(*value.Thread) string         { return r.Name }
func (r octalRules) Record(*value.Thread) value.Record { return value.CodeRecord(r.Name) }
func (r octalRules) Key(*value.Thread) value.Value     { return value.Str(r.Name) }

func (r octalRules) Call(t *value.Thread, args []value.Value, names []string) value.Value {
	if len(args) != 1 || len(names) > 0 {
		value.Fail(value.TypeError, "a heap game takes the size of one heap: for several, add their positions")
	}
	size, ok := value.Plain(args[0]).(value.Int)
	if !ok {
		value.Fail(value.TypeError, "the size of a heap is a whole number of at most %d, not %s", ruleset.MaxHeap, t.Brief(args[0]))
	}
	return builtInPosition(r.Heap(int(size)))
}

// knownHeapGame returns the built-in heap game that a value stands for, or nil.
func knownHeapGame(x value.Value) *ruleset.HeapGame {
	switch x := x.(type) {
	case octalRules:
		return x.HeapGame
	case heapsValue:
		return x.HeapGame
	case *value.Builtin:
		if def := rules.Named(x.Name()); def != nil {
			return def.Heaps
		}
	}
	return nil
}

// solvableHeapGame is knownHeapGame, or else the heap game that a game on graphs is on paths.
func solvableHeapGame(x value.Value) *ruleset.HeapGame {
	if b, ok := x.(*value.Builtin); ok {
		if def := rules.Named(b.Name()); def != nil && def.Paths != nil {
			return def.Paths.Heaps
		}
	}
	return knownHeapGame(x)
}

// usersHeapGame takes a function from a size to a position for a heap game. It knows a position
// as a heap only once it has made that heap.
func usersHeapGame(t *value.Thread, heap value.Value) *ruleset.HeapGame {
	refuseNoHeapGame(heap)
	type stateKey struct {
		rules *userRules
		state string
	}
	key := func(p ruleset.Position) any {
		if own := owner(p); own != nil { // such a position may be made afresh
			return stateKey{own, stateOf(p).Repr(t)}
		}
		return p
	}
	sizes := map[any]int{}
	return &ruleset.HeapGame{
		Name: t.Brief(heap), Foreign: true,
		Heap: func(size int) (ruleset.Position, error) {
			x := t.Call(heap, value.Int(size))
			p, ok := x.(position)
			if !ok || p.isSum() {
				value.Fail(value.TypeError, "solve needs a function from a size to one position of a ruleset, but for %d it returned %s", size, t.Brief(x))
			}
			if sizes[key(p.at)] == 0 {
				sizes[key(p.at)] = size
			}
			return p.at, nil
		},
		Sizes: func(p ruleset.Position) ([]int, bool) {
			if size := sizes[key(p)]; size > 0 {
				return []int{size}, true
			}
			return nil, len(p.Moves(form.Left))+len(p.Moves(form.Right)) == 0
		},
	}
}

// heapsValue is closure(kayles) or closure(octal(...)).
type heapsValue struct{ *theory.Heaps }

// newHeaps is the set of all positions of a ruleset that was given as the only argument.
func newHeaps(c *value.Call) value.Value {
	game := knownHeapGame(c.Rest[0])
	if game == nil || game.Codes[0] == nil {
		value.Fail(value.TypeError, "%s takes a whole ruleset only if it is kayles or an octal game: for another, give a list of its positions", c.Name())
	}
	return heapsValue{&theory.Heaps{HeapGame: game, Effort: effortOf(c, 0)}}
}

func effortOf(c *value.Call, i int) int {
	effort := c.IntOr(i, 1)
	if effort < 1 || effort > quotient.MaxEffort {
		value.Fail(value.ValueError, "effort must lie between 1 and %d", quotient.MaxEffort)
	}
	return effort
}

func (heapsValue) Type() string                    { return "monoid" }
func (h heapsValue) Set() theory.Set               { return h.Heaps }
func (h heapsValue) Key(*value.Thread) value.Value { return value.Str(fmt.Sprint(h.Codes)) }

func (h heapsValue) Repr(*value.Thread) string {
	if h.Effort != 1 {
		return fmt.Sprintf("closure(%s, effort=%d)", h.Name, h.Effort)
	}
	return "closure(" + h.Name + ")"
}

func (h heapsValue) Record(t *value.Thread) value.Record { return value.CodeRecord(h.Repr(t)) }
