package builtin

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// usersHeaps is how far a user's ruleset is solved unless heaps= is given. No theorem says when to stop.
const usersHeaps = 100

// largestHeap keeps the weight of any list of heaps within an int.
const largestHeap = 1_000_000_000

func declareSolve(lib *value.Library) {
	declareSolutionRecord(lib)
	declareElements(lib)
	declareFormula(lib)
	lib.Declare(value.Builtin{
		Signature: "solve(A, heaps=None, effort=1, letters=None, start=None, sums=True, cells=None, weights=None)", Group: "monoids",
		Help: "The proved misère quotient of a `closure`, of `kayles`, `octal(…)`, `subtraction(…)` or `grundys_game`, of a ruleset of your own whose positions are heap sizes, " +
			"or of all strips of a ruleset of local rules, such as `toppling_dominoes` or `rewriting(…)`. `letters=\"LR\"` limits the pieces on the strips, " +
			"`start=\"(xo)^n\"` takes what arises from a pattern, and `sums=False` gives the outcomes of single strips. " +
			"`node_kayles` and `arc_kayles` are solved on paths, as heap games, and a solution of `col` or `snort` reads a path as a strip. " +
			"`heaps=n` stops at heap n, and `cells=n` at strips of n cells. `weights` is a function that guesses up to three weights for a heap size, a region's text or a generator. If the budget ends first, the result is the largest partial quotient that was proved, and `effort`, from 1 to 100, multiplies the budget. A may be such a partial solution, to go on from it. " +
			"For programs there are `.complete`, `.order` (`None` if infinite), `.elements`, `.outcomes`, `.table`, `.generators`, `.relations`, `.values`, `.heaps`, `.cells`, " +
			"`.period`, `.preperiod`, `.saltus`, `.covers`, `.inverses`, `.non_conjugate` and `.reduced`. `save` writes it as `.tex`, or with its proof as `.misere` or `.json`.",
		Example: "s = solve(octal(\"0.77\"))\ns.order, s.period, s.preperiod", Result: "(40, 12, 71)",
		Run: solve,
	})
	const position = "The position is a sum of positions or games or, in a heap game, a list of heap sizes. On strips it may be the text of one, or a list of texts."
	lib.DeclareMethod("solution", value.Builtin{
		Signature: "outcome(position)",
		Help:      "The outcome of a position, read off the quotient. " + position + " In a game on graphs it may have one cycle: the moves in that are looked up, and any others are searched.",
		Example:   "solve(kayles).outcome([1000, 2000, 5])", Result: "P",
		Run: func(c *value.Call) value.Value { return c.Self.(*solution).outcome(c) },
	}, value.Builtin{
		Signature: "value(position)",
		Help:      "The value of a position: an element of the quotient, which equals its name. " + position,
		Example:   "solve(octal(\"0.77\")).value([1, 2, 2])", Result: "ab^2",
		Run: func(c *value.Call) value.Value {
			s := c.Self.(*solution)
			s.needSums()
			s.refuseCycle(c.Thread, c.Args[0])
			return s.element(s.readOff(c).Value)
		},
	}, value.Builtin{
		Signature: "winning_moves(position, player)",
		Help:      "The positions to which a player, `L` or `R`, can move and win. For a list of heap sizes they are tuples of sizes, and for texts they are tuples of regions.",
		Example:   "solve(kayles).winning_moves([4, 5], R)", Result: "[(1, 1, 5), (2, 5), (4, 1, 2), (4, 3)]",
		Run: func(c *value.Call) value.Value { return c.Self.(*solution).winningMoves(c) },
	})
}

// heapGameValue is a built-in heap game as a value that can be saved.
func heapGameValue(game *ruleset.HeapGame) value.Value {
	if rules.Named(game.Name) != nil {
		return value.Str(game.Name)
	}
	return octalRules{game}
}

// sizes reads a heap size or a list of them.
func sizes(t *value.Thread, x value.Value) (list []int, ok bool) {
	items := []value.Value{x}
	if _, one := value.Plain(x).(value.Int); !one {
		if _, several := x.(value.Iterable); !several || x.Type() == "dict" || x.Type() == value.Str("").Type() {
			return nil, false
		}
		items = t.Collect(x)
	}
	for _, item := range items {
		size, whole := value.Plain(item).(value.Int)
		if !whole || size < 0 || size > largestHeap {
			value.Fail(value.ValueError, "the size of a heap is a whole number from 0 to %d, not %s", largestHeap, t.Brief(item))
		}
		if size > 0 {
			list = append(list, int(size))
		}
	}
	return list, true
}

// covered refuses a sum with a heap that the solution does not cover.
func (s *solution) covered(x atoms.Vector) atoms.Vector {
	if len(x) > 0 && !s.Covers(x[0].Atom) {
		value.Fail(value.Undecided, "the solution goes only as far as heap %d, and this position has a heap of %d", s.Atoms(), x[0].Atom+1)
	}
	return x
}

// readOff is what the solution says of a method's argument. A reason has the checker confirm it,
// unless it is about a graph, which the checker does not know to be the same as heaps or strips.
func (s *solution) readOff(c *value.Call) theory.SolvedSum {
	read := s.readPosition(c.Thread, c.Args[0])
	if graph, _ := s.graphs(c.Thread, c.Args[0]); graph {
		return read
	}
	if c.ReadOff(read); s.namesItsAtoms(c.Args[0]) {
		c.CertifySum(s.answer, read)
	}
	return read
}

// namesItsAtoms reports that a position is given as heaps or strips. Otherwise its atoms are found in its form, which the checker does not see.
func (s *solution) namesItsAtoms(x value.Value) bool {
	if s.Rules == nil {
		return s.Strips != nil
	}
	if p, ok := x.(value.Positioned); ok {
		_, heaps := s.Rules.HeapsIn(p.Position())
		return heaps
	}
	return value.Is[value.Int](value.Plain(x)) || value.Is[value.Iterable](x)
}

func (s *solution) readPosition(t *value.Thread, x value.Value) theory.SolvedSum {
	if s.Strips != nil {
		rows, _ := s.rowsOf(t, x)
		return s.readRows(t, rows)
	}
	read := theory.SolvedSum{Of: s.answer.Solved, Sum: s.sumOf(t, x)}
	read.Value = s.Value(read.Sum)
	read.Outcome = s.Outcome(read.Value)
	return read
}

// sumOf is the atoms of a position, a game or a list of heap sizes.
func (s *solution) sumOf(t *value.Thread, x value.Value) atoms.Vector {
	s.refuseChanged(t)
	if s.Rules != nil {
		if heaps, ok := sizes(t, x); ok {
			return s.covered(theory.HeapSum(t.W, heaps))
		}
	}
	p, kept := x.(value.Positioned)
	if _, game := x.(value.GameLike); !game && !value.IsNumber(x) {
		value.Fail(value.TypeError, "a position is a game or a sum of games, or in a heap game a list of sizes, not %s", t.Brief(x))
	}
	var at ruleset.Position
	if kept {
		at = p.Position()
	} else {
		at = ruleset.Game(t.W.Keep(t.Form(x)))
	}
	sum, stray := s.Sum(t.W, at)
	if stray != nil {
		value.Fail(value.ValueError, "%s is not among the positions that the solution of %s covers", t.Brief(position{at: stray}), s.name(t))
	}
	return s.covered(sum)
}

func (s *solution) winningMoves(c *value.Call) value.Value {
	s.refuseChanged(c.Thread)
	side, list := playerOf(c, 1), value.NewList(nil)
	heaps, listed := []int(nil), false
	if s.Rules != nil {
		heaps, listed = sizes(c.Thread, c.Args[0])
	}
	if _, board := c.Args[0].(value.Positioned); s.Strips != nil && !board {
		rows, lengths := s.rowsOf(c.Thread, c.Args[0])
		return s.winningRows(c.Thread, rows, side, lengths)
	}
	if !listed {
		s.winsFirst(c.Thread, c.Args[0], side) // a position without moves must be covered too
		for _, option := range c.Collect(c.Call(c.Library.Lookup("moves"), c.Args...)) {
			if !s.winsFirst(c.Thread, option, side.Other()) {
				list.Add(c.Thread, option)
			}
		}
		return list
	}
	x := s.covered(theory.HeapSum(c.W, heaps))
	if len(x) > 0 && x[0].Atom >= ruleset.MaxHeap {
		value.Fail(value.LimitError, "moves are listed only in heaps of at most %d", ruleset.MaxHeap)
	}
	var moves [][]int
	s.WinningMoves(c.W, x, side, func(m quotient.Move) {
		c.W.Charge(40 * len(heaps))
		at := slices.Index(heaps, m.From+1)
		left := m.To.List()
		slices.Reverse(left)
		for i := range left {
			left[i]++
		}
		moves = append(moves, slices.Concat(heaps[:at], left, heaps[at+1:]))
	})
	slices.SortFunc(moves, slices.Compare)
	for _, move := range slices.CompactFunc(moves, slices.Equal) {
		list.Add(c.Thread, tupleOf(nil, move))
	}
	return list
}

// tupleOf is a tuple of some values, and then some numbers.
func tupleOf(items []value.Value, numbers []int) *value.Tuple {
	for _, n := range numbers {
		items = append(items, value.Int(n))
	}
	return value.NewTuple(items...)
}
