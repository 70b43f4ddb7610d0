package value

import (
	"iter"
	"slices"
)

// A table is a hash table that remembers the order of insertion.
type table struct {
	entries []entry // a removed one has a nil key
	slots   []int32 // 1 + a place in entries, or 0; linear probing
	live    int
	changes int
}

type entry struct {
	hash       uint64
	key, value Value
}

// find returns the entry of key, or nil.
func (m *table) find(t *Thread, key Value, hash uint64) *entry {
	mask := uint64(len(m.slots) - 1)
	for i := hash; len(m.slots) > 0 && m.slots[i&mask] != 0; i++ {
		if e := &m.entries[m.slots[i&mask]-1]; e.hash == hash && e.key != nil && t.Same(e.key, key) {
			return e
		}
	}
	return nil
}

func link(slots []int32, hash uint64, place int) {
	mask := uint64(len(slots) - 1)
	for slots[hash&mask] != 0 {
		hash++
	}
	slots[hash&mask] = int32(place + 1)
}

func (m *table) put(t *Thread, key, value Value) {
	hash := t.hash(key)
	if e := m.find(t, key, hash); e != nil {
		e.value = value
		return
	}
	CheckLength(m.live + 1)
	if 2*len(m.entries) >= len(m.slots) {
		m.rebuild(t)
	}
	link(m.slots, hash, len(m.entries))
	m.entries = append(m.entries, entry{hash, key, value})
	m.live++
	m.changes++
}

// rebuild makes room, and leaves the table as it was if interrupted.
func (m *table) rebuild(t *Thread) {
	size := 8
	for size < 3*m.live {
		size *= 2
	}
	slots, entries := Make[int32](t, size), Make[entry](t, size/2)[:0]
	for _, e := range m.entries {
		if t.Tick(); e.key != nil {
			link(slots, e.hash, len(entries))
			entries = append(entries, e)
		}
	}
	m.slots, m.entries = slots, entries
}

// Remove takes key out, and returns its value, or nil if it was not there.
func (m *table) Remove(t *Thread, key Value) Value {
	e := m.find(t, key, t.hash(key))
	if e == nil {
		return nil
	}
	value := e.value
	*e = entry{}
	m.live--
	m.changes++
	return value
}

// Clear takes everything out.
func (m *table) Clear() { *m = table{changes: m.changes + 1} }

// Len implements Sized.
func (m *table) Len(*Thread) int { return m.live }

// Has implements Container.
func (m *table) Has(t *Thread, key Value) bool { return m.find(t, key, t.hash(key)) != nil }

// All ranges over keys and values in the order of insertion.
func (m *table) All(t *Thread) iter.Seq2[Value, Value] {
	return func(yield func(key, value Value) bool) {
		for _, e := range m.entries {
			if t.Tick(); e.key != nil && !yield(e.key, e.value) {
				return
			}
		}
	}
}

// A Dict is a dictionary. Its zero value is empty.
type Dict struct{ table }

// Type implements Value.
func (*Dict) Type() string { return "dict" }

// Repr implements Value.
func (d *Dict) Repr(t *Thread) string { return t.repr(d) }

// Put sets the value of key.
func (d *Dict) Put(t *Thread, key, value Value) { d.put(t, key, value) }

// Get returns the value of key, or nil.
func (d *Dict) Get(t *Thread, key Value) Value {
	if e := d.find(t, key, t.hash(key)); e != nil {
		return e.value
	}
	return nil
}

// Index implements Indexable.
func (d *Dict) Index(t *Thread, key Value) Value {
	value := d.Get(t, key)
	if value == nil {
		Fail(KeyError, "%s is not in the dictionary", t.Brief(key))
	}
	return value
}

// Iterate implements Iterable.
func (d *Dict) Iterate(*Thread) Iterator {
	i, changes := 0, d.changes
	return func() Value {
		if d.changes != changes {
			Fail(ValueError, "the dictionary changed size during a loop over it: loop over list(d)")
		}
		for i < len(d.entries) {
			if i++; d.entries[i-1].key != nil {
				return d.entries[i-1].key
			}
		}
		return nil
	}
}

// A Set gives its items in sorted order. Its zero value is empty.
type Set struct {
	table
	// Frozen sets have no methods that change them, and can be keys.
	Frozen bool

	sorted   []Value
	sortedAt int
}

// Type implements Value.
func (s *Set) Type() string {
	if s.Frozen {
		return "frozenset"
	}
	return "set"
}

// Repr implements Value.
func (s *Set) Repr(t *Thread) string { return t.repr(s) }

// Add puts x in.
func (s *Set) Add(t *Thread, x Value) { s.put(t, x, None) }

// Items lists the items in order. The caller must not change the list.
func (s *Set) Items(t *Thread) []Value {
	if s.sortedAt != s.changes {
		items := t.Grow(nil, s.live)
		for x := range s.All(t) {
			items = append(items, x)
		}
		(&sorter{t: t, anyTypes: true}).settle(func(compare func(x, y Value) int) { slices.SortFunc(items, compare) })
		s.sorted, s.sortedAt = items, s.changes
	}
	return s.sorted
}

// Pop removes and returns the first item, or nil.
func (s *Set) Pop(t *Thread) Value {
	items := s.Items(t)
	if len(items) == 0 {
		return nil
	}
	s.Remove(t, items[0])
	s.sorted, s.sortedAt = items[1:], s.changes
	return items[0]
}

// Iterate implements Iterable.
func (s *Set) Iterate(t *Thread) Iterator {
	items := s.Items(t)
	return iterate(&items)
}

// Filter returns the items that are in other, or those that are not.
func (s *Set) Filter(t *Thread, other *Set, in bool) *Set {
	kept := &Set{Frozen: s.Frozen}
	for x := range s.All(t) {
		if other.Has(t, x) == in {
			kept.Add(t, x)
		}
	}
	return kept
}

// Binary implements Operand.
func (s *Set) Binary(t *Thread, op string, y Value, _ bool) Value {
	if y, ok := y.(*Set); ok && (op == "&" || op == "-") {
		return s.Filter(t, y, op == "&")
	}
	return nil
}

// LE implements Ordered.
func (s *Set) LE(t *Thread, y Value) (le, ok bool) {
	other, ok := y.(*Set)
	return ok && s.live <= other.live && s.Filter(t, other, false).live == 0, ok
}
