// Package reference is the plain implementation: recursion, Go maps and one thread,
// straight from the definitions. It shares no code with the engine. Tests use it as a
// second opinion and benchmarks as their baseline; the product does not link it.
package reference

import (
	"encoding/binary"
	"slices"
)

// The players.
const (
	Left = iota
	Right
)

// Form is an augmented form. Within one Forms, equal pointers are isomorphic forms.
type Form struct {
	Options   [2][]*Form
	Tombstone [2]bool
	Birthday  int
	id        uint32
	winsFirst [2]bool
}

// EndLike reports that side has no option, or has a tombstone.
func (g *Form) EndLike(side int) bool { return len(g.Options[side]) == 0 || g.Tombstone[side] }

// WinsFirst reports that side wins moving first.
func (g *Form) WinsFirst(side int) bool { return g.winsFirst[side] }

type pair [2]*Form

// Forms interns forms.
type Forms struct {
	Zero       *Form
	all        map[string]*Form
	sums       map[pair]*Form
	conjugates map[*Form]*Form
}

// NewForms returns an empty table.
func NewForms() *Forms {
	fs := &Forms{all: map[string]*Form{}, sums: map[pair]*Form{}, conjugates: map[*Form]*Form{}}
	fs.Zero = fs.Of(nil, nil)
	return fs
}

// Of returns {left|right}.
func (fs *Forms) Of(left, right []*Form) *Form { return fs.Make([2][]*Form{left, right}, [2]bool{}) }

// Make returns the form with the given options and tombstones.
func (fs *Forms) Make(options [2][]*Form, tombstone [2]bool) *Form {
	g := &Form{Tombstone: tombstone, id: uint32(len(fs.all))}
	var key []byte
	for side, list := range options {
		list = slices.Clone(list)
		slices.SortFunc(list, func(a, b *Form) int { return int(a.id) - int(b.id) })
		list = slices.Compact(list)
		g.Options[side] = list
		g.winsFirst[side] = g.EndLike(side)
		key = binary.AppendUvarint(key, uint64(len(list)))
		for _, o := range list {
			key = binary.AppendUvarint(key, uint64(o.id))
			g.Birthday = max(g.Birthday, o.Birthday+1)
			g.winsFirst[side] = g.winsFirst[side] || !o.winsFirst[1-side]
		}
		key = append(key, 0)
		if tombstone[side] {
			key[len(key)-1] = 1
		}
	}
	if old, ok := fs.all[string(key)]; ok {
		return old
	}
	fs.all[string(key)] = g
	return g
}

// Sum is the disjunctive sum.
func (fs *Forms) Sum(g, h *Form) *Form {
	if sum, ok := fs.sums[pair{g, h}]; ok {
		return sum
	}
	var options [2][]*Form
	var tombstone [2]bool
	for side := range 2 {
		for _, o := range g.Options[side] {
			options[side] = append(options[side], fs.Sum(o, h))
		}
		for _, o := range h.Options[side] {
			options[side] = append(options[side], fs.Sum(g, o))
		}
		tombstone[side] = g.EndLike(side) && h.EndLike(side) && (g.Tombstone[side] || h.Tombstone[side])
	}
	sum := fs.Make(options, tombstone)
	fs.sums[pair{g, h}] = sum
	return sum
}

// Conjugate swaps the players.
func (fs *Forms) Conjugate(g *Form) *Form {
	if c, ok := fs.conjugates[g]; ok {
		return c
	}
	var options [2][]*Form
	for side := range 2 {
		for _, o := range g.Options[side] {
			options[1-side] = append(options[1-side], fs.Conjugate(o))
		}
	}
	c := fs.Make(options, [2]bool{g.Tombstone[Right], g.Tombstone[Left]})
	fs.conjugates[g] = c
	return c
}

// Waiting is W_n.
func (fs *Forms) Waiting(n int) *Form {
	if n == 0 {
		return fs.Zero
	}
	return fs.Of(nil, []*Form{fs.Zero, fs.Waiting(n - 1)})
}

// Subpositions returns the distinct subpositions of g.
func Subpositions(g *Form) map[*Form]bool {
	seen := map[*Form]bool{}
	var visit func(g *Form)
	visit = func(g *Form) {
		if !seen[g] {
			seen[g] = true
			for _, o := range slices.Concat(g.Options[Left], g.Options[Right]) {
				visit(o)
			}
		}
	}
	visit(g)
	return seen
}

// Size counts the distinct subpositions of g, and the options among them.
func Size(g *Form) (subpositions, edges int) {
	all := Subpositions(g)
	for h := range all {
		edges += len(h.Options[Left]) + len(h.Options[Right])
	}
	return len(all), edges
}
