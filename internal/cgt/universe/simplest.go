package universe

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Simplest returns the simplest form of g, which is the same for all games equivalent
// to g. The only error is an *UndecidedError.
func (u *Universe) Simplest(w *form.Work, g form.ID) (form.ID, error) {
	return u.Solve(w, func(r *Reducer) form.ID { return r.Simplest(g) })
}

// Solve returns the simplest form that f builds with a Reducer. On a long job several
// threads run f at once, each with a Reducer of its own.
func (u *Universe) Solve(w *form.Work, f func(r *Reducer) form.ID) (form.ID, error) {
	var s form.ID
	w.Assisted(func(w *form.Work, thread int) {
		if g := f(&Reducer{comparer: u.comparer(w), thread: thread}); thread == 0 {
			s = g
		}
	})
	if !u.Exact() {
		// Every reduction made was proved. It remains to see that none was left in doubt.
		for _, g := range w.Subpositions(s) {
			if _, err := u.reductions(w, w.Shape(g)); err != nil {
				return s, err
			}
		}
	}
	return s, nil
}

// Reducer builds simplest forms from the bottom up, for one thread.
type Reducer struct {
	comparer
	thread int
	stack  []form.ID // the option lists of the calls under way
	trace  *trace

	lists   [2][]form.ID // scratch for reduce
	seen    []form.ID
	leaders []leader
}

// Work is the thread's work.
func (r *Reducer) Work() *form.Work { return r.w }

// Thread is the number to give to form.Visit.
func (r *Reducer) Thread() int { return r.thread }

func (r *Reducer) known(g form.ID) (form.ID, bool) {
	s := r.facts.At(uint32(g)).simplest.Load()
	return form.ID(s - 1), s != 0
}

func (r *Reducer) remember(g, simplest form.ID) {
	r.facts.At(uint32(g)).simplest.Store(uint32(simplest) + 1)
}

// Simplest returns the simplest form of g.
func (r *Reducer) Simplest(g form.ID) form.ID {
	s, ok := r.known(g)
	if !ok {
		shape := r.w.Shape(g)
		s = r.Build([2]int{len(shape.Options[form.Left]), len(shape.Options[form.Right])}, shape.Tombstone,
			func(side form.Side, i int) form.ID { return r.Simplest(shape.Options[side][i]) })
		r.remember(g, s)
	}
	return s
}

// Sum returns the simplest form of g + h without storing that sum. Whether g and h may
// stand for the games that they simplify is the caller's concern (Theorem 2.6).
func (r *Reducer) Sum(g, h form.ID) form.ID {
	g, h = min(g, h), max(g, h)
	if g == form.Zero {
		return r.Simplest(h)
	}
	key, hash := form.Pair(g, h)
	if s, ok := r.sums.Get(key, hash); ok {
		return form.ID(s)
	}
	a, b := r.w.Shape(g), r.w.Shape(h)
	var count [2]int
	for side := range count {
		count[side] = len(a.Options[side]) + len(b.Options[side])
	}
	s := r.Build(count, form.SumTombstones(r.w.Traits(g), r.w.Traits(h)), func(side form.Side, i int) form.ID {
		if n := len(a.Options[side]); i >= n {
			return r.Sum(g, b.Options[side][i-n])
		}
		return r.Sum(a.Options[side][i], h)
	})
	r.sums.Put(key, hash, uint32(s))
	return s
}

// Build returns the simplest form of the game that has the given tombstones and count[side]
// options for each side. option returns the simplest form of one of them.
func (r *Reducer) Build(count [2]int, tombstones [2]bool, option func(side form.Side, i int) form.ID) form.ID {
	base, n := len(r.stack), count[form.Left]+count[form.Right]
	r.stack = slices.Grow(r.stack, n)[:base+n]
	for k := range n {
		at := form.Visit(r.thread, k, n)
		side, i := form.Left, at
		if at >= count[form.Left] {
			side, i = form.Right, at-count[form.Left]
		}
		o := option(side, i)
		r.stack[base+at] = o
	}
	options := r.stack[base:]
	r.stack = r.stack[:base]
	return r.reduce(form.Shape{Options: [2][]form.ID{options[:count[form.Left]], options[count[form.Left]:]}, Tombstone: tombstones})
}

// reduce returns the simplest form of a shape whose options are in simplest form.
// Every step keeps the value, so all tests of reversibility can use the one form g.
func (r *Reducer) reduce(shape form.Shape) form.ID {
	if !r.u.Exact() {
		// With gaps in the order, what survives could depend on the order of the options.
		shape = r.w.Shape(r.w.Make(shape))
	}
	for _, side := range form.Sides {
		r.lists[side] = r.undominated(side, append(r.lists[side][:0], shape.Options[side]...))
	}
	shape.Options = r.lists
	g := r.w.Make(shape)
	if s, ok := r.known(g); ok && r.trace == nil {
		return s
	}
	r.prepare(g)

	changed := false
	for _, side := range form.Sides {
		if r.bypass(side, g, &shape) {
			r.lists[side] = r.undominated(side, shape.Options[side])
			shape.Options[side], changed = r.lists[side], true
		}
	}
	for _, side := range form.Sides {
		if shape.Tombstone[side] && r.needless(side, shape) {
			shape.Tombstone[side], changed = false, true
		}
	}

	s := g
	if changed {
		s = r.w.Make(shape)
		if !r.u.Exact() {
			// A comparison that was undecided for g may be decided for s.
			s = r.reduce(r.w.Shape(s))
		}
		r.remember(s, s)
	}
	r.remember(g, s)
	return s
}

// undominated keeps, in place, the options that are best for side.
func (r *Reducer) undominated(side form.Side, options []form.ID) []form.ID {
	kept := r.leaders[:0]
candidates:
	for _, o := range options {
		r.w.Tick()
		for _, k := range kept {
			if k.id == o {
				continue candidates
			}
		}
		r.prepare(o)
		p := r.profile(o)
		for _, k := range kept {
			if k.covers(p, side) && r.reduces(Reduction{Dominated, side, o, k.id}, k.id, o) {
				continue candidates
			}
		}
		n := 0
		for _, k := range kept {
			if !p.covers(k.profile, side) || !r.reduces(Reduction{Dominated, side, k.id, o}, o, k.id) {
				kept[n] = k
				n++
			}
		}
		kept = append(kept[:n], leader{o, p})
	}
	r.leaders, options = kept, options[:0]
	for _, k := range kept {
		options = append(options, k.id)
	}
	return options
}

type leader struct {
	id form.ID
	*profile
}

// bypass replaces each reversible G^L by the Left options of its G^LR, which can reverse
// in turn. A G^LR that is Left end-like leaves a tombstone.
func (r *Reducer) bypass(side form.Side, g form.ID, shape *form.Shape) (changed bool) {
	r.seen = append(r.seen[:0], shape.Options[side]...)
	kept, own := shape.Options[side][:0], r.profile(g)
options:
	for i := 0; i < len(r.seen); i++ {
		r.w.Tick()
		gl := r.seen[i]
		for _, glr := range r.w.Options(gl, side.Other()) {
			if !own.covers(r.profile(glr), side) || !r.reduces(Reduction{Reversible, side, gl, glr}, g, glr) {
				continue
			}
			for _, o := range r.w.Options(glr, side) {
				if !slices.Contains(r.seen, o) {
					r.seen = append(r.seen, o)
				}
			}
			shape.Tombstone[side] = shape.Tombstone[side] || r.w.Traits(glr).EndLike(side)
			changed = true
			continue options
		}
		kept = append(kept, gl)
	}
	shape.Options[side] = kept
	return changed
}

// reduces reports whether a is proved at least as good as b for the step's side, as the step requires.
func (r *Reducer) reduces(step Reduction, a, b form.ID) bool {
	v := r.search(step.Side, a, b)
	if r.trace != nil {
		pair := [2]form.ID{a, b}
		r.trace.record(step, v, func() error { return r.u.Doubt(r.w, pair[step.Side], pair[step.Side.Other()]) })
	}
	return v == Yes
}

// needless reports whether the shape is strong for side without its tombstone there.
func (r *Reducer) needless(side form.Side, shape form.Shape) bool {
	v := Yes
	var bare form.ID
	if len(shape.Options[side]) > 0 {
		shape.Tombstone[side] = false
		bare = r.w.Make(shape)
		v = r.u.Strong(r.w, bare, side)
	}
	if r.trace != nil {
		r.trace.record(Reduction{Kind: Erased, Side: side}, v, func() error { return r.u.StrengthDoubt(r.w, bare, side) })
	}
	return v == Yes
}
