package check

import (
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/proof"
)

// Bounds on a quotient, which keep the arithmetic exact.
const (
	maxTotals = 3
	maxWeight = 1 << 20
)

// value is the value of a position. For a move, it is the element of the option and the change of weights.
type value struct {
	element int
	weights [maxTotals]int
}

// solution is a quotient certificate that is being confirmed.
type solution struct {
	*checker
	*proof.Quotient
	moves  rules
	atoms  []value
	saltus value
	splits map[int][]value // the values of two heaps with so many counters between them
	// With Strips: their loops and their automata.
	loops    []value
	automata []automaton
}

// quotient confirms that every sum of atoms has the outcome that the certificate gives its value.
// By induction on the position, it is enough that the outcomes obey the rule of play everywhere.
func (c *checker) quotient(certificate *proof.Quotient) *solution {
	require(certificate != nil, "the quotient is missing")
	q := &solution{checker: c, Quotient: certificate, splits: map[int][]value{}}
	q.readRules()
	q.readValues()
	q.readTable()
	q.periodicity()
	var atoms [2][]pair
	if q.Strips != nil {
		atoms = q.regions()
	} else {
		atoms = q.listedAtoms()
	}
	summands, shifts := q.summands(), []value(nil)
	for _, atom := range slices.Concat(atoms[:]...) {
		if summands = append(summands, atom.value); len(q.Totals) == 0 {
			continue
		}
		for _, move := range atom.moves {
			shifts = append(shifts, move, q.times(atom.value, move))
		}
		// The atoms that bring the loops are added before all others, and there is at most one for each loop.
		var first value
		for range q.loops {
			first = q.times(first, atom.value)
		}
		shifts = append(shifts, first)
	}
	summands = q.distinct(summands)
	require(within(q.Reach, q.margin(summands, shifts), maxWeight), "the pairs do not reach far enough beyond the windows")
	values := q.reach(summands, q.Reach)
	for _, side := range sides {
		// Among the values, a loop stands beside anything. An atom that brings none meets only the values of the pairs.
		plain, others := q.withoutLoops(atoms[side])
		q.noFalseLoss(side, others, values)
		q.noFalseLoss(side, plain, q.noFalseWin(side, atoms[side]))
	}
	if q.Reduced {
		q.reduced()
	}
	if len(q.Totals) > 0 {
		c.rely("Steinitz's lemma, with the constant of Grinberg and Sevastyanov")
		q.infinite()
	}
	return q
}

// withoutLoops sets apart the atoms that stand for no longer heap or region, if there are any loops or a saltus.
func (q *solution) withoutLoops(atoms []pair) (plain, others []pair) {
	looping := len(q.loops) > 0 || q.saltus != (value{})
	for i, atom := range atoms {
		if looping && atom.loops == 0 && i < len(atoms)-q.Period {
			plain = append(plain, atom)
		} else {
			others = append(others, atom)
		}
	}
	return plain, others
}

// listedAtoms has the pair of each atom, by side.
func (q *solution) listedAtoms() (atoms [2][]pair) {
	for _, side := range sides {
		for atom, x := range q.atoms {
			p := pair{value: x}
			for _, option := range q.optionValues(atom, side) {
				p.moves = append(p.moves, value{option.element, minus(option.weights, x.weights)})
			}
			q.facts += 1 + len(p.moves)/4
			atoms[side] = append(atoms[side], p)
		}
	}
	return atoms
}

func (q *solution) readRules() {
	if q.Strips != nil {
		require(q.Codes == nil && len(q.Atoms) == 0, "the rules are given both as strips and otherwise")
		return
	}
	if q.Codes != nil {
		validCodes(q.Codes)
		require(len(q.Atoms) == 0, "the rules are given twice")
		q.moves = q.octalRules(q.Codes)
		return
	}
	require(len(q.Atoms) == len(q.Values), "the values do not match the atoms")
	for i, atom := range q.Atoms {
		for _, option := range slices.Concat(atom.Options[:]...) {
			require(every(option, func(part int) bool { return within(part, 0, i-1) }), "an option is not a sum of earlier atoms")
		}
	}
	q.moves = func(atom int, side proof.Side) [][]int { return q.Atoms[atom].Options[side] }
}

func (q *solution) element(e int) bool { return within(e, 0, len(q.Times)-1) }

func (q *solution) value(element int, weights []int) value {
	require(q.element(element), "an element is not in the table")
	require(len(weights) == len(q.Totals) && every(weights, func(n int) bool { return within(n, -maxWeight, maxWeight) }), "the weights do not match the totals")
	x := value{element: element}
	copy(x.weights[:], weights)
	return x
}

func (q *solution) readValues() {
	require(len(q.Totals) <= maxTotals, "there are too many totals")
	outcomes := len(q.Times)
	for _, t := range q.Totals {
		require(within(t.Low, -maxWeight, -1) && within(t.High, 1, maxWeight) && within(t.Period, 1, 1<<10), "a window does not hold 0, or has no period")
		require(len(t.Weights) == len(q.Values), "the weights do not match the atoms")
		outcomes = min(outcomes*classCount(t.Window), len(q.Outcomes)+1)
	}
	require(outcomes == len(q.Outcomes) && strings.Trim(q.Outcomes, "LNPR") == "", "there is not one outcome for each value")
	for atom, e := range q.Values {
		var weights []int
		for _, t := range q.Totals {
			weights = append(weights, t.Weights[atom])
		}
		q.atoms = append(q.atoms, q.value(e, weights))
	}
	if len(q.Saltus) > 0 {
		q.saltus = q.value(0, q.Saltus)
	}
}

// readTable confirms that the table is that of a commutative monoid. It is associative if each
// of some generators associates with all pairs of elements (Light's test).
func (q *solution) readTable() {
	t := q.Times
	require(len(t) > 0, "the table is empty")
	for _, row := range t {
		require(len(row) == len(t) && every(row, q.element), "the table is not square")
	}
	generators := slices.Compact(slices.Sorted(slices.Values(q.Values)))
	generated, seen := []int{0}, make([]bool, len(t))
	seen[0] = true
	for i := 0; i < len(generated); i++ { // the list grows as it is walked
		x := generated[i]
		q.spend(len(t) * (1 + len(generators)) / 4)
		require(t[0][x] == x, "the first element is not the identity")
		for _, g := range generators {
			if !seen[t[x][g]] {
				seen[t[x][g]], generated = true, append(generated, t[x][g])
			}
			for y := range t {
				require(t[t[x][g]][y] == t[x][t[g][y]], "the table is not associative")
			}
		}
		for y := range t {
			require(t[x][y] == t[y][x], "the table is not commutative")
		}
	}
	require(len(generated) == len(t), "some element belongs to no position")
}

func minus(a, b [maxTotals]int) [maxTotals]int {
	for i := range a {
		a[i] -= b[i]
	}
	return a
}

func (q *solution) times(x, y value) value {
	x.element = q.Times[x.element][y.element]
	for i := range q.Totals {
		x.weights[i] += y.weights[i]
	}
	return x
}

func (q *solution) valueOf(atoms []int) (total value) {
	q.spend(len(atoms))
	for _, atom := range atoms {
		require(atom >= 0 && (atom < len(q.atoms) || q.Period > 0 && atom <= MaxBirthday), "an atom has no value")
		for ; atom >= len(q.atoms); atom -= q.Period {
			q.spend(1)
			total = q.times(total, q.saltus)
		}
		total = q.times(total, q.atoms[atom])
	}
	return total
}

// valueSet keeps the values without weights in a list, which is far quicker than a map.
type valueSet struct {
	plain    []bool
	weighted map[value]bool
}

func (q *solution) newValueSet() valueSet {
	q.spend(len(q.Times) / 64)
	return valueSet{make([]bool, len(q.Times)), map[value]bool{}}
}

func (s valueSet) has(x value) bool {
	if x.weights == [maxTotals]int{} {
		return s.plain[x.element]
	}
	return s.weighted[x]
}

func (s valueSet) add(x value) {
	if x.weights == [maxTotals]int{} {
		s.plain[x.element] = true
	} else {
		s.weighted[x] = true
	}
}

func (q *solution) distinct(values []value) []value {
	seen := q.newValueSet()
	return slices.DeleteFunc(values, func(x value) bool {
		again := seen.has(x)
		seen.add(x)
		return again
	})
}

// optionValues lists the values of the options of an atom. Successive heaps share their splits.
func (q *solution) optionValues(atom int, side proof.Side) (values []value) {
	var options [][]int
	var shared []int
	if q.Codes != nil {
		options, shared = octalMoves(q.Codes[side], atom+1)
	} else {
		options = q.moves(atom, side)
	}
	for _, option := range options {
		values = append(values, q.valueOf(option))
	}
	for _, counters := range shared {
		if q.splits[counters] == nil {
			var splits []value
			for small := 1; 2*small <= counters; small++ {
				splits = append(splits, q.times(q.atoms[small-1], q.atoms[counters-small-1]))
			}
			q.spend(4 * counters)
			q.splits[counters] = slices.Clone(q.distinct(splits))
		}
		values = append(values, q.splits[counters]...)
	}
	q.spend(1 + len(values))
	return q.distinct(values)
}

// periodicity confirms that the values repeat for long enough. Let the codes end at place k, and let
// n ≥ 2·n0 + p + k. When heap n + p is split, the larger part has at least n0 + p counters, and when
// heap n is, it has at least n0. Moving that part by p matches the options of the two heaps, so they
// have the same moves, and the larger heap is the smaller one with the saltus added.
func (q *solution) periodicity() {
	if q.Period == 0 {
		require(q.Preperiod == 0 && len(q.Saltus) == 0, "there is a preperiod or a saltus without a period")
		return
	}
	heaps, p, n0 := len(q.atoms), q.Period, q.Preperiod
	require(q.Codes != nil && within(p, 1, heaps) && within(n0, 1, heaps), "the period is not one of an octal game")
	k := max(len(q.Codes[0]), len(q.Codes[1])) - 1
	require(heaps >= 2*n0+2*p+k-1, "too few heaps are listed to show the period")
	for n := n0; n+p <= heaps; n++ {
		require(q.atoms[n+p-1] == q.times(q.atoms[n-1], q.saltus), "the values of the heaps do not repeat")
	}
}

// summands lists values of which that of every sum of heaps or of listed atoms is a sum.
func (q *solution) summands() []value {
	return q.distinct(slices.Concat(q.atoms, q.loops, []value{q.saltus}))
}

func classCount(w proof.Window) int { return w.High - w.Low + 2*w.Period - 1 }

func (q *solution) letter(x value) byte {
	place := 0
	for i, t := range q.Totals {
		place = place*classCount(t.Window) + classOf(t.Window, x.weights[i]) - (t.Low - t.Period + 1)
	}
	return q.Outcomes[place*len(q.Times)+x.element]
}

// wins reports what the certificate says of a player who moves first.
func (q *solution) wins(x value, side proof.Side) bool {
	o := q.letter(x)
	return o == 'N' || o == "LR"[side]
}

// reduced confirms that every value occurs, and that any two differ in outcome beside a third.
func (q *solution) reduced() {
	if len(q.Totals) == 0 {
		rows := map[string]bool{}
		for _, row := range q.Times {
			outcomes := make([]byte, len(row))
			for z, product := range row {
				outcomes[z] = q.Outcomes[product]
			}
			rows[string(outcomes)] = true
		}
		require(len(rows) == len(q.Times), "two elements can be merged")
		return
	}
	values := q.reach(q.distinct(slices.Clone(q.atoms)), q.Reach) // a saltus by itself belongs to no position
	unit := func(weight int) bool { return slices.Contains(values, value{weights: [maxTotals]int{weight}}) }
	require(len(q.Totals) == 1 && q.Reach > 1 && unit(1) && unit(-1), "not every value is shown to occur")
	// Two weights that are further apart than this fall in the same pairs of classes as two that are a period nearer.
	w := q.Totals[0].Window
	for gap := range w.High - w.Low + 2*w.Period + 1 {
		for x := range q.Times {
			for y := range q.Times {
				require(x == y && gap == 0 || q.apart(x, y, gap), "two values can be merged")
			}
		}
	}
}

// apart reports that the element x differs in outcome, beside some value, from y with gap more weight.
func (q *solution) apart(x, y, gap int) bool {
	w := q.Totals[0].Window
	for n := w.Low - w.Period - gap; n <= w.High+w.Period; n++ {
		q.spend(len(q.Times))
		for z := range q.Times {
			if q.letter(value{q.Times[x][z], [maxTotals]int{n}}) != q.letter(value{q.Times[y][z], [maxTotals]int{n + gap}}) {
				return true
			}
		}
	}
	return false
}

// infinite confirms that no finite monoid gives the outcomes. In one that did, two mixtures of the same
// atoms would have equal K-th multiples, for every large K with enough divisors. Here such a multiple
// has an idempotent element, and moves each total that it changes out of its window by whole periods.
func (q *solution) infinite() {
	require(q.Spread != nil, "the quotient is not shown to be infinite")
	support := func(atoms []int) []int { return slices.Compact(slices.Sorted(slices.Values(atoms))) }
	require(slices.Equal(support(q.Spread.Mixtures[0]), support(q.Spread.Mixtures[1])), "the mixtures do not hold the same atoms")
	var outcomes [2]byte
	for i, atoms := range q.Spread.Mixtures {
		x, mixture := q.valueOf(q.Spread.Beside), q.valueOf(atoms)
		power := mixture.element
		for q.Times[power][power] != power {
			power = q.Times[power][mixture.element]
		}
		x.element = q.Times[x.element][power]
		for j, t := range q.Totals {
			sign := max(-1, min(1, mixture.weights[j]))
			x.weights[j] = outside(x.weights[j], sign, t.Window)
		}
		outcomes[i] = q.letter(x)
	}
	require(outcomes[0] != outcomes[1], "large multiples of the mixtures have the same outcome")
}

// outside moves n by whole periods to above the window if the sign is 1, and to below it if that is -1.
func outside(n, sign int, w proof.Window) int {
	switch sign {
	case 1:
		return w.High + ((n-w.High)%w.Period+w.Period)%w.Period
	case -1:
		return w.Low - ((w.Low-n)%w.Period+w.Period)%w.Period
	}
	return n
}
