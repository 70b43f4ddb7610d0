package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// A verifier holds a candidate against the rules of play, one atom at a time.
type verifier struct {
	*search
	*candidate
	// Positions are followed while their weights are exact in the box, and with drift beyond it too.
	box   grid
	drift bool
	reached
	ledgers  []*ledger
	changes  []Weight
	verdicts []*verdicts     // by element
	halves   map[int][]Value // the values of the splits of a number of counters
	elements []uint16        // those of the first heaps, packed for splits
	seen     []bool          // scratch for options
}

func (s *search) newVerifier(c *candidate, box grid) *verifier {
	v := &verifier{
		search: s, candidate: c, box: box, reached: s.reach(c.table, c.values, box, false),
		changes: make([]Weight, 1), verdicts: make([]*verdicts, c.order()), halves: map[int][]Value{}, seen: make([]bool, c.order()),
	}
	for _, side := range s.sides() {
		v.ledgers = append(v.ledgers, v.newLedger(side))
	}
	return v
}

// options lists the values of the options of an atom. Some may be listed more than once.
func (v *verifier) options(atom int, side form.Side) []Value {
	options, totals := v.game.moves(atom, side)
	values := make([]Value, 0, len(options)+min(len(totals)*atom/2, v.order()))
	for _, option := range options {
		values = append(values, v.valueOf(option))
	}
	listed := len(values)
	if len(totals) > 0 {
		clear(v.seen)
	}
	for _, total := range totals {
		splits := v.splits(total)
		for _, x := range splits {
			if len(v.classes) > 0 || !v.seen[x.Element] {
				v.seen[x.Element], values = true, append(values, x)
			}
		}
		listed += len(splits)
	}
	v.spend(4 * listed)
	return values
}

func (v *verifier) bothOptions(atom int) (options [2][]Value) {
	for _, side := range v.sides() {
		options[side] = v.options(atom, side)
	}
	return options
}

// splits lists the values of two heaps with so many counters in all. Large heaps spend their time here.
func (v *verifier) splits(total int) []Value {
	values, ok := v.halves[total]
	if ok {
		return values
	}
	heaps := v.candidate.values[:total-1]
	if len(v.classes) > 0 {
		for i := range total / 2 {
			if x := v.times(heaps[i], heaps[total-2-i]); !slices.Contains(values, x) {
				values = append(values, x)
			}
		}
	} else {
		for _, x := range heaps[min(len(v.elements), len(heaps)):] {
			v.elements = append(v.elements, uint16(x.Element))
			v.row(x.Element)
		}
		seen, rows, elements := make([]bool, v.order()), v.rows, v.elements[:len(heaps)]
		for i, e := range elements[:total/2] {
			seen[rows[e][elements[len(elements)-1-i]]] = true
		}
		values = make([]Value, 0, min(total/2, v.order()))
		for e := range seen {
			if seen[e] {
				values = append(values, Value{Element: e})
			}
		}
	}
	v.spend(total)
	delete(v.halves, total-2*v.game.System.(atoms.Octal).Digits())
	v.halves[total] = values
	return values
}

func (v *verifier) move(from, to Value) move {
	if from.Weight == to.Weight {
		return move(to.Element)
	}
	change := to.Weight.minus(from.Weight)
	number := slices.Index(v.changes, change)
	if number < 0 {
		number, v.changes = len(v.changes), append(v.changes, change)
	}
	return move(number<<orderBits | to.Element)
}

// pair is the pair of an atom with the value x and these options.
func (v *verifier) pair(x Value, options []Value) pair {
	p := pair{x, make([]move, len(options))}
	for i, o := range options {
		p.moves[i] = v.move(x, o)
	}
	return p
}

// verdicts remembers the results of falseLoss for an atom of one value, each plus 2, by side and move.
type verdicts struct {
	weight Weight
	first  [2][]int32
	next   *verdicts // for the same element with another weight
}

func (v *verifier) verdictsOn(x Value) *verdicts {
	for known := v.verdicts[x.Element]; known != nil; known = known.next {
		if known.weight == x.Weight {
			return known
		}
	}
	v.verdicts[x.Element] = &verdicts{weight: x.Weight, next: v.verdicts[x.Element]}
	return v.verdicts[x.Element]
}

// falseLoss finds the first reached value beside which side is said to lose an atom of value x,
// although the move to the option wins. It returns -1 if there is none.
func (v *verifier) falseLoss(side form.Side, x, option Value) int {
	m, first := v.move(x, option), &v.verdictsOn(x).first[side]
	at := m.change()*v.order() + m.element()
	if at >= len(*first) {
		v.spend(len(v.changes) * v.order() / 4)
		*first = append(*first, make([]int32, len(v.changes)*v.order()-len(*first))...)
	}
	if (*first)[at] == 0 {
		before, after := v.row(x.Element), v.row(option.Element)
		i, now, then := 0, v.outcomes, v.outcomes
		for ; i < len(v.reached.values); i++ {
			z := &v.reached.values[i]
			if len(v.classes) > 0 {
				now, then = v.at(z.Weight.plus(x.Weight)), v.at(z.Weight.plus(option.Weight))
			}
			if loses(now[before[z.Element]], side) && loses(then[after[z.Element]], side.Other()) {
				break
			}
		}
		if v.spend(i * (1 + 2*len(v.classes))); i == len(v.reached.values) {
			i = -1
		}
		(*first)[at] = int32(i + 2)
	}
	return int((*first)[at] - 2)
}

// resume fills the ledgers of a candidate that is known to be right.
func (v *verifier) resume() {
	for atom, x := range v.candidate.values {
		for _, l := range v.ledgers {
			l.add(atom, v.pair(x, v.options(atom, l.side)), nil)
		}
	}
}

// adopt gives the next atom a value that some position has already, if one is right.
func (v *verifier) adopt(allowed func(Weight) bool) bool {
	atom := len(v.candidate.values)
	options := v.bothOptions(atom)
	var doubtful []Value
	for _, x := range v.reached.values {
		if !allowed(x.Weight) || !v.noFalseLoss(x, options) {
			continue
		}
		if !slices.ContainsFunc(v.ledgers, func(l *ledger) bool { return !l.covers(v.pair(x, options[l.side])) }) {
			v.candidate.values = append(v.candidate.values, x)
			return true
		}
		doubtful = append(doubtful, x)
	}
	for _, x := range doubtful {
		if v.noFalseWin(atom, x, options) {
			v.candidate.values = append(v.candidate.values, x)
			return true
		}
	}
	return false
}

func (v *verifier) noFalseLoss(x Value, options [2][]Value) bool {
	for _, side := range v.sides() {
		known := v.verdictsOn(x).first[side]
		i := slices.IndexFunc(options[side], func(option Value) bool {
			if option.Weight == x.Weight && option.Element < len(known) && known[option.Element] != 0 {
				return known[option.Element] > 1
			}
			return v.falseLoss(side, x, option) >= 0
		})
		if v.spend(2 + int(min(uint(i), uint(len(options[side]))))); i >= 0 {
			options[side][i], options[side][i/2] = options[side][i/2], options[side][i] // it may refute the next value too
			return false
		}
	}
	return true
}

// noFalseWin adds an atom to the ledgers, and takes it out again if a pair is wrong.
func (v *verifier) noFalseWin(atom int, x Value, options [2][]Value) bool {
	var lengths []int
	for _, l := range v.ledgers {
		if lengths = append(lengths, len(l.pairs)); l.add(atom, v.pair(x, options[l.side]), l.wrong) > 0 {
			for i, n := range lengths {
				v.ledgers[i].truncate(n)
			}
			return false
		}
	}
	return true
}
