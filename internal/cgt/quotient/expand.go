package quotient

import (
	"math/bits"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// This file makes a candidate finer, so that it tells apart two positions to which it gave one element.
//
//	base       the candidate that is too coarse
//	counter    counts the copies of some atoms in a position; what it shows is its reading
//	state      an element of the base, together with a reading of each counter
//	expansion  the monoid of the states that positions have
//	kind       atoms that do the same to every state: they have one value, and the same counters count them
//
// Take Nim. For heaps of 1 the base is {1, a}, with a² = 1. Heaps of 2 need more, so they are given
// the element 1 and a counter that reads 0, 1, 2, 3, 2, 3, …. That makes eight states. Listed by
// their least positions, with the outcomes that fill.go finds for those, they are:
//
//	state     (1,0)  (a,0)  (1,1)  (a,1)  (1,2)  (a,2)  (1,3)  (a,3)
//	position  0      *      *2     *2+*   2·*2   2·*2+* 3·*2   3·*2+*
//	outcome   N      P      N      N      P      N      N      N
//
// Nothing tells reading 3 from reading 1, so merge.go leaves six elements: the quotient with b³ = b.

// A counter counts the copies of some atoms together: exactly below its index, and from there modulo its period.
type counter struct {
	counted       []int
	index, period int
}

// readings is how many different ones the counter has.
func (c counter) readings() int { return c.index + c.period }

// An expansion is a candidate with counters added, before its states are merged. States are numbered
// from 0, the state of the empty position, and a Value of the expansion has a state as its Element.
type expansion struct {
	*search
	base   *candidate
	states int
	kindOf []int     // by atom
	after  [][]int32 // by kind, then by state: the state after one more atom of that kind
	// The values that positions have within the box, in the order of their least positions.
	reached
	// firstAt gives, for each place, the first of the reached values there. It counts from 1, and 0 is for none.
	firstAt []int32
}

// maxStates bounds the states that an expansion could have, whether or not positions have them.
const maxStates = 1 << 22

// expand adds counters to a candidate. It follows the positions whose weights stay in the box.
func (s *search) expand(base *candidate, counters []counter, box grid) *expansion {
	x := &expansion{search: s, base: base}
	x.listStates(counters)
	if x.states*box.size() > 4*maxStates {
		budget.GiveUp()
	}
	x.listValues(box)
	return x
}

// place numbers the pairs of a class of weight and a state. All positions at one place get one outcome.
func (x *expansion) place(v Value) int { return x.base.classes.cell(v.Weight)*x.states + v.Element }

// adding is the value of a position with one more atom.
func (x *expansion) adding(v Value, atom int) Value {
	return Value{int(x.after[x.kindOf[atom]][v.Element]), v.Weight.plus(x.base.values[atom].Weight)}
}

func (x *expansion) valueOf(position atoms.Vector) (v Value) {
	for _, t := range position {
		for range t.Count {
			v = x.adding(v, t.Atom)
		}
	}
	return v
}

// A kind is what an atom does to a state.
type kind struct {
	Value
	counters uint64 // a bit for each one that counts it
}

// sortAtoms fills in kindOf, and returns the kinds.
func (x *expansion) sortAtoms(counters []counter) (kinds []kind) {
	countedBy := make([]uint64, len(x.base.values))
	for i, c := range counters {
		for _, atom := range c.counted {
			countedBy[atom] |= 1 << i
		}
	}
	for atom, v := range x.base.values {
		k := slices.Index(kinds, kind{v, countedBy[atom]})
		if k < 0 {
			k, kinds = len(kinds), append(kinds, kind{v, countedBy[atom]})
		}
		x.kindOf = append(x.kindOf, k)
	}
	return kinds
}

// listStates numbers the states that positions have, by adding each kind of atom to each state found so far.
//
// Meanwhile a state is written as a code in mixed radix. Its lowest digit is the element of the base,
// and each counter's reading is one more digit, whose unit is that counter's stride.
func (x *expansion) listStates(counters []counter) {
	kinds, elements := x.sortAtoms(counters), x.base.order()
	possible, strides := elements, make([]uint32, len(counters))
	for i, c := range counters {
		strides[i] = uint32(possible)
		possible *= c.readings()
		if possible > maxStates {
			budget.GiveUp()
		}
	}
	codes := []uint32{0}                        // by state
	numbers := form.Slice[int32](x.w, possible) // by code: its state plus 1, or 0 if it has not been met
	numbers[0] = 1
	x.after = make([][]int32, len(kinds))
	rows := make([][]uint16, len(kinds))
	for k := range kinds {
		rows[k] = x.base.row(kinds[k].Element)
		x.after[k] = make([]int32, 0, min(possible, (1+2*len(counters))*elements)) // which is mostly enough
	}
	ticks := make([]uint32, len(counters)) // what each counter adds to the current code when it counts an atom

	for state := 0; state < len(codes); state++ { // the list grows as it is walked
		x.spend(2 * len(kinds))
		code := codes[state]
		for i, c := range counters {
			ticks[i] = strides[i]
			if reading := int(code/strides[i]) % c.readings(); reading == c.readings()-1 {
				ticks[i] -= strides[i] * uint32(c.period) // back to the index; unsigned addition wraps round
			}
		}
		element := code % uint32(elements)
		for k := range kinds {
			next := code - element + uint32(rows[k][element])
			for set := kinds[k].counters; set != 0; set &= set - 1 {
				next += ticks[bits.TrailingZeros64(set)]
			}
			if numbers[next] == 0 {
				codes = append(codes, next)
				numbers[next] = int32(len(codes))
			}
			x.after[k] = append(x.after[k], numbers[next]-1)
		}
	}
	x.states = len(codes)
}

// listValues finds the least position of each value. It adds all the copies of one atom before
// the next atom, which is the order of positions.
func (x *expansion) listValues(box grid) {
	x.spend(x.states * box.size() / 8)
	x.values, x.trail = append(make([]Value, 0, x.states), Value{}), make(trail, 1, x.states)
	x.firstAt = form.Slice[int32](x.w, x.base.classes.size()*x.states)
	x.firstAt[x.place(Value{})] = 1
	seen := form.Slice[bool](x.w, box.size()*x.states)
	seen[box.cell(Weight{})*x.states] = true

	added := make([]bool, len(x.after))
	for atom, kind := range x.kindOf {
		if added[kind] { // a later atom of the same kind gives nothing new
			continue
		}
		added[kind] = true
		for i := 0; i < len(x.values); i++ { // the list grows as it is walked
			v := x.adding(x.values[i], atom)
			at := box.cell(v.Weight)*x.states + v.Element
			if seen[at] || !box.exact(v.Weight) {
				continue
			}
			seen[at] = true
			x.values = append(x.values, v)
			x.trail.extend(i, atom)
			if x.firstAt[x.place(v)] == 0 {
				x.firstAt[x.place(v)] = int32(len(x.values))
			}
		}
		x.spend(4 * len(x.values))
	}
}

// representative is the least position in the box that the expansion does not tell from the given one, if there is any.
func (x *expansion) representative(position atoms.Vector) (atoms.Vector, bool) {
	first := x.firstAt[x.place(x.valueOf(position))]
	return x.trail.position(int(first) - 1), first > 0
}
