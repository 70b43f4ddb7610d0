package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// A move is what an option shows: its element, in the low bits, and the number of its change of weight.
type move uint32

func (m move) element() int { return int(m & (MaxOrder - 1)) }
func (m move) change() int  { return int(m >> orderBits) }

// to is the move with the same change of weight and another element.
func (m move) to(element uint16) move { return m&^(MaxOrder-1) | move(element) }

// A pair is all that one side sees of a position: its value and the moves that the side has.
type pair struct {
	Value
	moves []move
}

// A ledger holds the pairs of one side, in the order of their least positions. A pair is left out
// if an earlier one covers it: it has the same value, and some but not all of the moves. Fewer
// moves make a win harder to find, and that stays so when atoms are added.
type ledger struct {
	*verifier
	side   form.Side
	pairs  []pair
	trail  trail
	byCell [][]entry // by cell of the box, then by element
	arena  []move
	next   []move  // the moves of the pair being made,
	marked []uint8 // and the same as a set, with 1 for each
}

// entry repeats what the search for a cover needs, so that it reads memory in order.
type entry struct {
	sketch sketch
	pair   int32
}

// A sketch hashes each move to one bit. If one sketch is no subset of another, nor are its moves.
type sketch struct{ low, high uint64 }

func sketchOf(moves []move) (k sketch) {
	for _, m := range moves {
		bit := uint32(m) * 0x9E3779B1 >> 25
		k.low |= 1 << bit
		k.high |= 1 << (bit ^ 64)
	}
	return k
}

func (v *verifier) newLedger(side form.Side) *ledger {
	l := &ledger{verifier: v, side: side, pairs: make([]pair, 1, 2*len(v.reached.values)), trail: make(trail, 1, 2*len(v.reached.values))}
	l.byCell = form.Slice[[]entry](v.w, v.box.size()*v.order())
	l.byCell[l.place(Value{})] = []entry{{}}
	return l
}

func (l *ledger) place(x Value) int { return l.box.cell(x.Weight)*l.order() + x.Element }

// combine makes l.next the moves of the sum of two positions.
func (l *ledger) combine(p, q pair) {
	if need := len(l.changes) << orderBits; len(l.marked) < need {
		l.marked = make([]uint8, need)
	}
	marked := l.marked
	for _, m := range l.next {
		marked[m] = 0
	}
	// Every move is written, and a repeated one is then written over. A branch would be hard to predict.
	next, n := slices.Grow(l.next[:0], len(p.moves)+len(q.moves))[:len(p.moves)+len(q.moves)], 0
	keep := func(m move) {
		next[n] = m
		n += int(1 - marked[m])
		marked[m] = 1
	}
	row := l.row(q.Element)
	for _, m := range p.moves {
		keep(m.to(row[m.element()]))
	}
	own, table := p.Element, l.table
	for _, m := range q.moves { // q is an atom, so few rows are needed
		keep(m.to(table.row(m.element())[own]))
	}
	l.next = next[:n]
	l.spend(8 + len(p.moves) + len(q.moves))
}

// covered reports whether a kept pair at the place covers l.next.
func (l *ledger) covered(place int, k sketch) bool {
	entries, marked := l.byCell[place], l.marked
	l.spend(len(entries) / 2)
search:
	for i := range entries {
		e := &entries[i]
		if e.sketch.low&^k.low|e.sketch.high&^k.high != 0 || (e.sketch == sketch{}) != (k == sketch{}) {
			continue
		}
		for _, m := range l.pairs[e.pair].moves {
			if marked[m] == 0 {
				continue search
			}
		}
		entries[i], entries[i/2] = entries[i/2], entries[i] // what covers one pair will cover more
		return true
	}
	return false
}

// covers reports whether a kept pair covers p. Adding such an atom gives nothing new.
func (l *ledger) covers(p pair) bool {
	l.combine(pair{}, p)
	return l.box.exact(p.Weight) && l.covered(l.place(p.Value), sketchOf(l.next))
}

// extend is keepSum for the i-th pair and an atom. It notes how the sum arose.
func (l *ledger) extend(i, atom int, p pair) bool {
	kept := l.keepSum(l.pairs[i], p)
	if kept {
		l.trail.extend(i, atom)
	}
	return kept
}

// keepSum keeps the sum of two pairs, unless that is covered, and reports whether it did.
func (l *ledger) keepSum(first, p pair) bool {
	x := Value{int(l.row(p.Element)[first.Element]), l.box.drift(first.Weight, p.Weight)}
	if !l.drift && !l.box.exact(x.Weight) {
		return false
	}
	l.combine(first, p)
	place, k := l.place(x), sketchOf(l.next)
	if l.covered(place, k) {
		return false
	}
	if cap(l.arena)-len(l.arena) < len(l.next) {
		l.arena = form.Slice[move](l.w, max(len(l.next), min(2*cap(l.arena)+256, 1<<16)))[:0]
	}
	l.spend(40)
	l.arena = append(l.arena, l.next...)
	l.byCell[place] = append(l.byCell[place], entry{k, int32(len(l.pairs))})
	l.pairs = append(l.pairs, pair{x, l.arena[len(l.arena)-len(l.next):]})
	return true
}

// add adds any number of copies of an atom to each pair. It stops at the first new pair that
// fails the test, if there is one, and returns its number. Otherwise it returns 0.
func (l *ledger) add(atom int, p pair, fails func(i int) bool) int {
	if l.covers(p) {
		return 0
	}
	for i := 0; i < len(l.pairs); i++ { //nolint:intrange // the list grows as it is walked
		if l.extend(i, atom, p) && fails != nil && fails(len(l.pairs)-1) {
			return len(l.pairs) - 1
		}
	}
	return 0
}

// truncate forgets all but the first n pairs.
func (l *ledger) truncate(n int) {
	for _, p := range l.pairs[n:] {
		place := l.place(p.Value)
		l.byCell[place] = slices.DeleteFunc(l.byCell[place], func(e entry) bool { return int(e.pair) >= n })
	}
	l.pairs, l.trail = l.pairs[:n], l.trail[:n]
}

// wrong reports whether the side is said to lose the i-th pair although it has no move, or to win
// it although no move wins.
func (l *ledger) wrong(i int) bool {
	p := l.pairs[i]
	if lost := loses(l.outcome(p.Value), l.side); lost || len(p.moves) == 0 {
		return lost && len(p.moves) == 0
	}
	if l.outcome(p.Value) == unknown {
		return false
	}
	return !slices.ContainsFunc(p.moves, func(m move) bool {
		o := l.at(p.Weight.plus(l.changes[m.change()]))[m.element()]
		return o == unknown || loses(o, l.side.Other())
	})
}
