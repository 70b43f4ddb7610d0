package form

import (
	"cmp"
	"slices"
	"sync"
)

type sortedKey struct{}

// Sorted lists the options of g in the structural order. The caller must not change the list.
func (w *Work) Sorted(g ID, side Side) []ID {
	options := w.Options(g, side)
	if len(options) < 2 {
		return options
	}
	memo := &Cached(w.Store, sortedKey{}, func() *[2]sync.Map { return new([2]sync.Map) })[side]
	if sorted, ok := memo.Load(g); ok {
		return sorted.([]ID)
	}
	sorted := slices.Clone(options)
	w.Sort(sorted)
	memo.Store(g, sorted)
	return sorted
}

// Sort puts forms in the structural order.
func (w *Work) Sort(forms []ID) { slices.SortFunc(forms, w.Compare) }

// Compare is the structural order, a total order that has nothing to do with who wins:
// by birthday, then Left's options, then Right's, then tombstones.
func (w *Work) Compare(g, h ID) int {
	if g == h {
		return 0
	}
	w.Tick()
	if c := cmp.Compare(w.Birthday(g), w.Birthday(h)); c != 0 {
		return c
	}
	for _, side := range Sides {
		if c := slices.CompareFunc(w.Sorted(g, side), w.Sorted(h, side), w.Compare); c != 0 {
			return c
		}
	}
	const both = tombstone | tombstone<<1
	return cmp.Compare(w.Traits(g)&both, w.Traits(h)&both)
}

// Subpositions lists the distinct subpositions of the roots, themselves included,
// each after all its options. The order depends on structure alone.
func (w *Work) Subpositions(roots ...ID) []ID {
	var list []ID
	seen := map[ID]struct{}{}
	var visit func(g ID)
	visit = func(g ID) {
		w.Tick()
		if _, ok := seen[g]; ok {
			return
		}
		seen[g] = struct{}{}
		for _, side := range Sides {
			for _, o := range w.Options(g, side) {
				visit(o)
			}
		}
		list = append(list, g)
	}
	for _, g := range roots {
		visit(g)
	}
	return list
}

// Size counts the distinct subpositions of g, and the ordinary options among them.
func (w *Work) Size(g ID) (subpositions, edges int) {
	list := w.Subpositions(g)
	for _, h := range list {
		edges += len(w.Options(h, Left)) + len(w.Options(h, Right))
	}
	return len(list), edges
}
