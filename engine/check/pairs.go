package check

import (
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
)

// This file confirms that the outcomes of a quotient obey the rule of play. The comments speak of Left.

// pair is what Left sees of a position: its value and her moves.
type pair struct {
	value
	moves []value
	loops int // the set of those that its regions have
}

// margin is the least reach at which drift is sound, for sums of the summands that then have a shift added.
//
// By Steinitz's lemma, the summands of a sum with d totals can be so ordered that each partial total is
// within d summands' weight of some fraction of the whole. So if a partial total gets to the reach,
// the whole is beyond its window on that side, and stays there when it is shifted.
func (q *solution) margin(summands, shifts []value) (reach int) {
	for i, t := range q.Totals {
		largest := func(values []value) (most int) {
			for _, x := range values {
				most = max(most, x.weights[i], -x.weights[i])
			}
			return most
		}
		heaviest := largest(summands)
		reach = max(reach, max(t.High, -t.Low)+len(q.Totals)*heaviest+max(heaviest, largest(shifts)))
	}
	return reach
}

// drift is times, except that a total of x that has got to the reach stays beyond it.
func (q *solution) drift(x, y value, reach int) value {
	product := q.times(x, y)
	for i, t := range q.Totals {
		box := proof.Window{Low: -reach, High: reach, Period: t.Period}
		sign := max(-1, min(1, x.weights[i]/reach))
		product.weights[i] = classOf(box, outside(product.weights[i], sign, box))
	}
	return product
}

// reach lists the values, with drift, of all sums of the summands.
func (q *solution) reach(summands []value, reach int) []value {
	values, seen := []value{{}}, map[value]bool{{}: true}
	for i := 0; i < len(values); i++ { // the list grows as it is walked
		q.spend(4 * len(summands))
		for _, summand := range summands {
			if x := q.drift(values[i], summand, reach); !seen[x] {
				seen[x], values = true, append(values, x)
				q.facts++
			}
		}
	}
	return values
}

// noFalseLoss confirms that Left is said to win wherever she has a winning move.
func (q *solution) noFalseLoss(side proof.Side, atoms []pair, values []value) {
	done := map[[2]value]bool{}
	for _, atom := range atoms {
		for _, move := range atom.moves {
			if q.spend(4); done[[2]value{atom.value, move}] {
				continue
			}
			done[[2]value{atom.value, move}] = true
			q.spend(len(values))
			q.facts++
			for _, x := range values {
				before, after := q.times(x, atom.value), q.times(x, move)
				after.weights = q.times(before, move).weights
				require(q.wins(before, side) || q.wins(after, side.Other()), "a player is said to lose a position with a winning move")
			}
		}
	}
}

// noFalseWin confirms that Left is said to win wherever she has no move, and elsewhere only if she has a
// winning one. It is enough to look at the kept pairs, if they cover those of all positions. It returns their values.
//
// A region is one of the atoms, plus some of its loops. So the pairs are closed for each set of loops by itself. A position
// with a set is built up by first adding atoms that each bring a new loop, and then the other atoms and the loops in any order.
func (q *solution) noFalseWin(side proof.Side, atoms []pair) (values []value) {
	sets := 1 << len(q.loops)
	listed, seeds, summands := make([][]proof.Pair, sets), make([][]pair, sets), q.hardest(atoms)
	for _, p := range q.Pairs[side] {
		require(within(p.Loops, 0, sets-1), "a pair has a loop that is not listed")
		listed[p.Loops] = append(listed[p.Loops], p)
	}
	seeds[0] = []pair{{}}
	var all []pair
	for set := range sets {
		own := slices.DeleteFunc(slices.Clone(summands), func(atom pair) bool { return atom.loops&^set != 0 })
		for i, loop := range q.loops {
			if set>>i&1 != 0 {
				own = append(own, pair{value: loop})
			}
		}
		pairs := q.closed(side, listed[set], seeds[set], own)
		all = append(all, pairs...)
		if set == 0 {
			pairs = seeds[0]
		}
		for _, atom := range summands {
			for i := 0; i < len(pairs) && atom.loops&^set != 0; i++ {
				q.spend(4 * (1 + len(atom.moves) + len(pairs[i].moves)))
				q.facts++
				seeds[set|atom.loops] = append(seeds[set|atom.loops], q.plus(pairs[i], atom))
			}
		}
	}
	if q.saltus != (value{}) {
		// A position with a later heap is one with a heap of the last period, plus multiples of the saltus.
		require(q.LongPairs != nil, "the pairs of long heaps are missing")
		all = append(all, q.closed(side, q.LongPairs[side], atoms[len(atoms)-q.Period:], append(summands, pair{value: q.saltus}))...)
	}
	for _, p := range all {
		values = append(values, p.value)
	}
	return q.distinct(values)
}

// hardest leaves out each atom that an earlier one with the same loops covers, since it gives nothing new.
func (q *solution) hardest(atoms []pair) (summands []pair) {
	kept := map[int]cover{}
	for _, atom := range atoms {
		if kept[atom.loops] == nil {
			kept[atom.loops] = cover{}
		}
		if hardest := kept[atom.loops]; !q.covered(hardest, atom) {
			hardest[atom.value], summands = append(hardest[atom.value], atom.moves), append(summands, atom)
		}
	}
	return summands
}

// cover holds sets of moves, by value.
type cover map[value][][]value

// covered reports that some kept set of moves is a subset of the pair's, and is empty only if that is.
// Fewer moves make a win harder to find, and that stays so when atoms are added.
func (q *solution) covered(kept cover, p pair) bool {
	own := q.newValueSet()
	for _, move := range p.moves {
		own.add(move)
	}
	q.spend(4 * (1 + len(p.moves) + len(kept[p.value])))
	return some(kept[p.value], func(moves []value) bool {
		return (len(moves) == 0) == (len(p.moves) == 0) && every(moves, func(move value) bool { q.spend(1); return own.has(move) })
	})
}

// stepsPerListedMove lets the time for a quotient grow with its file, since each pair is added to every atom.
const stepsPerListedMove = 1000

// closed confirms that the listed pairs obey the rule of play, that they cover the seeds, and that
// they cover whatever arises when a summand is added to one of them.
func (q *solution) closed(side proof.Side, listed []proof.Pair, seeds, summands []pair) []pair {
	kept, pairs := cover{}, make([]pair, len(listed))
	for i, given := range listed {
		p := q.readPair(given)
		q.stepLimit += stepsPerListedMove * len(p.moves)
		pairs[i], kept[p.value] = p, append(kept[p.value], p.moves)
		if len(p.moves) == 0 {
			require(q.wins(p.value, side), "a player is said to lose a position without a move")
			continue
		}
		require(!q.wins(p.value, side) || some(p.moves, func(move value) bool {
			return !q.wins(value{move.element, q.times(p.value, move).weights}, side.Other())
		}), "a player is said to win a position without a winning move")
	}
	require(every(seeds, func(p pair) bool { return q.covered(kept, p) }), "the pairs do not cover the first positions")
	for _, p := range pairs {
		for _, summand := range summands {
			require(q.covered(kept, q.plus(p, summand)), "the pairs do not cover the sum of one of them and an atom")
		}
	}
	return pairs
}

func (q *solution) readPair(given proof.Pair) pair {
	p := pair{value: q.value(given.Element, given.Weights)}
	changes := given.Changes
	if len(q.Totals) == 0 && len(changes) == 0 {
		changes = slices.Repeat([][]int{nil}, len(given.Options))
	}
	require(len(changes) == len(given.Options), "the changes do not match the options")
	for i, element := range given.Options {
		p.moves = append(p.moves, q.value(element, changes[i]))
	}
	return p
}

// plus is the pair of a sum: a move is made in one part, and the other stays as it is.
func (q *solution) plus(p, summand pair) pair {
	sum := pair{value: q.drift(p.value, summand.value, q.Reach), moves: make([]value, 0, len(p.moves)+len(summand.moves))}
	for _, move := range p.moves {
		sum.moves = append(sum.moves, q.times(move, value{element: summand.element}))
	}
	for _, move := range summand.moves {
		sum.moves = append(sum.moves, q.times(move, value{element: p.element}))
	}
	return sum
}
