package ruleset

import (
	"hash/maphash"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/table"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// solver is a sum, whatever the type of its positions.
type solver interface {
	form(w *form.Work) form.ID
	winsFirst(w *form.Work, side form.Side) bool
	simplest(w *form.Work, u *universe.Universe) (form.ID, error)
}

type sum[P comparable] struct {
	rules *Rules[P]
	parts []part[P]
}

func (s sum[P]) form(w *form.Work) (g form.ID) {
	if s.rules.Foreign {
		return s.rules.walker(w, 0, nil, nil).sum(s.parts)
	}
	w.Assisted(func(w *form.Work, thread int) {
		if h := s.rules.walker(w, thread, nil, nil).sum(s.parts); thread == 0 {
			g = h
		}
	})
	return g
}

func (s sum[P]) simplest(w *form.Work, u *universe.Universe) (form.ID, error) {
	if s.rules.Foreign || !u.Exact() {
		return u.Simplest(w, s.form(w))
	}
	return u.Solve(w, func(r *universe.Reducer) form.ID {
		return s.rules.walker(r.Work(), r.Thread(), u, r).sum(s.parts)
	})
}

// walker is one thread's traversal. With a reducer it makes simplest forms, and without
// one whole forms.
type walker[P comparable] struct {
	*Rules[P]
	w       *form.Work
	thread  int
	reducer *universe.Reducer
	memo    *table.Map[P]
	whole   *walker[P] // makes the summands where they cannot be simplified one by one

	path  path[P]
	moves []P // stacks shared by the calls under way
	split []part[P]
}

type memoKey struct {
	rules    any
	universe *universe.Universe
}

func (r *Rules[P]) walker(w *form.Work, thread int, u *universe.Universe, reducer *universe.Reducer) *walker[P] {
	k := &walker[P]{Rules: r, w: w, thread: thread, reducer: reducer, path: path[P]{rules: r}}
	k.memo = form.Cached(w.Store, memoKey{r, u}, func() *table.Map[P] { return new(table.Map[P]) })
	if u != nil && !holds(u, r.home) {
		k.whole = r.walker(w, thread, nil, nil)
	}
	return k
}

// holds reports that u is known to contain home. Every universe contains D.
func holds(u, home *universe.Universe) bool {
	chain := []string{"D", "E", "B", "M"}
	return home != nil && max(0, slices.Index(chain, u.Name())) >= slices.Index(chain, home.Name())
}

var seed = maphash.MakeSeed()

func (r *Rules[P]) hashOf(p P) uint64 {
	if r.hash != nil {
		return r.hash(p)
	}
	return maphash.Comparable(seed, p)
}

// sum evaluates a sum of parts. Replacing them by simplest forms needs each to lie in Û (Theorem 2.6).
func (k *walker[P]) sum(parts []part[P]) form.ID {
	if k.whole != nil && len(parts) > 1 {
		return k.reducer.Sum(k.whole.sum(parts[:1]), k.whole.sum(parts[1:]))
	}
	total := form.Zero
	for _, part := range parts {
		g := k.evaluate(part.position)
		if part.conjugated {
			g = k.w.Conjugate(g)
		}
		switch {
		case total == form.Zero:
			total = g
		case k.reducer != nil:
			total = k.reducer.Sum(total, g)
		default:
			total = k.w.Sum(total, g)
		}
	}
	return total
}

func (k *walker[P]) evaluate(p P) form.ID {
	hash := k.hashOf(p)
	if g, ok := k.memo.Get(p, hash); ok {
		return form.ID(g)
	}
	k.w.Tick()
	k.path.enter(p)
	base := len(k.moves)
	k.moves = k.Moves(p, form.Left, k.moves)
	middle := len(k.moves)
	k.moves = k.Moves(p, form.Right, k.moves)
	count := [2]int{middle - base, len(k.moves) - middle}

	option := func(side form.Side, i int) form.ID {
		k.w.Tick()
		start := len(k.split)
		k.split = k.parts(k.moves[base+int(side)*count[form.Left]+i], k.split)
		g := k.sum(k.split[start:])
		k.split = k.split[:start]
		return g
	}
	var g form.ID
	if k.reducer != nil {
		g = k.reducer.Build(count, [2]bool{}, option)
	} else {
		g = k.build(count, option)
	}
	k.moves = k.moves[:base]
	k.path.leave()
	k.memo.Put(p, hash, uint32(g))
	return g
}

func (k *walker[P]) build(count [2]int, option func(side form.Side, i int) form.ID) form.ID {
	var shape form.Shape
	for i := range form.Sides {
		side := form.Sides[form.Visit(k.thread, i, 2)]
		shape.Options[side] = make([]form.ID, count[side])
		for n := range count[side] {
			shape.Options[side][n] = option(side, form.Visit(k.thread, n, count[side]))
		}
	}
	return k.w.Make(shape)
}

func stringHash(s string) uint64 { return maphash.String(seed, s) }
