package lean

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// This file writes a quotient's table and pairs for Misere/Pairs.lean, whatever its positions are.

// weights has room for as many as the checker allows.
type weights [3]int

func weightsOf(list []int) (w weights) {
	copy(w[:], list)
	return w
}

// plus adds some copies of more.
func (w weights) plus(copies int, more weights) weights {
	for i := range w {
		w[i] += copies * more[i]
	}
	return w
}

// value is the value of a position.
type value struct {
	element int
	weights weights
}

// pair is the library's Pair.
type pair struct {
	value
	loops int
	moves []int
}

// algebra is the library's Algebra, with the checks that have been written for it.
type algebra struct {
	*statement
	*proof.Quotient
	// solution is the name of the table in the statement.
	name, solution string
	loops, changes []weights
	// kinds has the distinct pairs of each side's positions, by their text.
	kinds [2]map[string]pair
	// written and trees have what is in the file already, by its text. The two sides of an impartial game share most of it.
	written map[string]string
	trees   map[string]closure
}

// closure is a tree of pairs, with the name of the theorem that they are Closed.
type closure struct {
	*tree
	closed string
}

func (s *statement) newAlgebra(q *proof.Quotient) *algebra {
	s.spend(len(q.Times)*len(q.Times) + len(q.Outcomes))
	return &algebra{
		statement: s, Quotient: q, name: s.fresh("algebra"), solution: s.fresh("solution"),
		kinds: [2]map[string]pair{{}, {}}, written: map[string]string{}, trees: map[string]closure{},
	}
}

func (a *algebra) times(x, y value) value {
	return value{a.Times[x.element][y.element], x.weights.plus(1, y.weights)}
}

func (a *algebra) vector(w weights) string { return a.term(w[:len(a.Totals)]) }

// move repeats Algebra.code.
func (a *algebra) move(element int, change weights) int {
	if !slices.Contains(a.changes, change) {
		a.changes = append(a.changes, change)
	}
	return element + len(a.Times)*slices.Index(a.changes, change)
}

// addKind notes the pair of a position.
func (a *algebra) addKind(side form.Side, x value, loops int, options []value) {
	moves := mapped(options, func(o value) int { return a.move(o.element, o.weights.plus(-1, x.weights)) })
	slices.Sort(moves)
	p := pair{x, loops, slices.Compact(moves)}
	a.kinds[side][a.tuple(x.element, a.vector(x.weights), loops, p.moves)] = p
}

func (a *algebra) timesTable() string {
	return "  times := [\n    " + strings.Join(mapped(a.Times, func(row []int) string { return a.term(row) }), ",\n    ") + "]\n"
}

func outcomeList(letters string) string {
	return "[." + strings.Join(strings.Split(letters, ""), ", .") + "]"
}

// defineWeighted writes the table as a Weighted.
func (a *algebra) defineWeighted(out *strings.Builder) {
	windows, classes := []string{}, [][]int{nil}
	for _, t := range a.Totals {
		windows = append(windows, fmt.Sprintf("{ low := %d, high := %d, period := %d }", t.Low, t.High, t.Period))
		var longer [][]int
		for _, totals := range classes {
			for n := t.Low - t.Period + 1; n < t.High+t.Period; n++ {
				longer = append(longer, append(slices.Clone(totals), n))
			}
		}
		classes = longer
	}
	var rows []string
	for i, totals := range classes {
		rows = append(rows, fmt.Sprintf("(%s, %s)", a.term(totals), outcomeList(a.Outcomes[i*len(a.Times):][:len(a.Times)])))
	}
	fmt.Fprintf(out, "def %s : Weighted where\n%s  windows := %s\n  outcomes := [\n    %s]\n\n", a.solution, a.timesTable(), bracketed(windows), strings.Join(rows, ",\n    "))
}

// checked is what the library's theorems take: the proofs of Lawful and Orderable, and for each side its kinds with the proof of Checked.
type checked struct {
	laws           string
	kinds, players [2]string
}

// certificate writes the checks, once all kinds are noted. The table is a term of the type Weighted.
func (a *algebra) certificate(table string, given [2][]proof.Pair) (c checked) {
	var kept [2][]pair
	for _, side := range form.Sides {
		kept[side] = mapped(given[side], a.readPair)
	}
	c.kinds = a.define(table)
	c.laws = a.name + "_lawful unweighted"
	if len(a.Totals) > 0 {
		a.modules["Steinitz"] = true
		c.laws = a.name + "_lawful (steinitz _)"
	}
	summands := a.summands()
	var bare []string
	for x := range summands {
		bare = append(bare, a.tuple(x.element, a.vector(x.weights), 0, "[]"))
	}
	slices.Sort(bare)
	sums := a.closed(a.reached(summands), a.once("noncomputable def", "kinds", "List Pair := "+bracketed(bare)), len(bare))
	for _, side := range form.Sides {
		kinds := c.kinds[side]
		pairs := a.closed(kept[side], kinds, len(a.kinds[side])+len(a.loops))
		noFalseLoss := func(beside closure, skip string) string {
			return a.passes(beside.tree, fmt.Sprintf("%s.noFalseLoss %s %s (%s)", a.name, a.term(side), kinds, skip))
		}
		var losses string
		if len(a.loops) == 0 {
			losses = ".inl " + noFalseLoss(sums, "fun _ => false")
		} else {
			losses = fmt.Sprintf(".inr ⟨%s, %s⟩", noFalseLoss(sums, "Nat.beq 0"), noFalseLoss(pairs, "Nat.blt 0"))
		}
		c.players[side] = a.once("theorem", "checked", fmt.Sprintf("%s.Checked %s %s :=\n  ⟨_, _, _, ⟨by decide +kernel, by decide +kernel, %s, %s⟩, %s, %s⟩", a.name, a.term(side), kinds, pairs.closed, sums.closed,
			a.passes(pairs.tree, fmt.Sprintf("%s.noFalseWin %s", a.name, a.term(side))), losses))
	}
	return c
}

func (a *algebra) readPair(given proof.Pair) pair {
	p := pair{value: value{given.Element, weightsOf(given.Weights)}, loops: given.Loops}
	for i, element := range given.Options {
		var change weights
		if len(a.Totals) > 0 {
			change = weightsOf(given.Changes[i])
		}
		p.moves = append(p.moves, a.move(element, change))
	}
	return p
}

// summands has the values of which that of every position is a sum.
func (a *algebra) summands() map[value]bool {
	summands := map[value]bool{}
	for _, kinds := range a.kinds {
		for _, kind := range kinds {
			summands[kind.value] = true
		}
	}
	for _, loop := range a.loops {
		summands[value{weights: loop}] = true
	}
	return summands
}

// define writes the algebra, with the check of its laws, and returns the name of each side's kinds.
func (a *algebra) define(table string) (kinds [2]string) {
	out := &a.early
	var rows []entry
	for x, row := range a.Times {
		rows = append(rows, numbered(x, packed(row, 16)))
	}
	generators, heaviest := map[int]bool{0: true}, weights{}
	for x := range a.summands() {
		generators[x.element] = true
		for i, n := range x.weights {
			heaviest[i] = max(heaviest[i], n, -n)
		}
	}
	fields := a.tuple(table, len(a.Times), a.plant(out, "Nat", rows).name, slices.Sorted(maps.Keys(generators)),
		mapped(a.changes, a.vector), mapped(a.loops, a.vector), a.Reach, a.vector(heaviest))
	fmt.Fprintf(out, "noncomputable def %s : Algebra := %s\n\n", a.name, fields)
	fmt.Fprintf(out, "theorem %s_lawful : %[1]s.Lawful :=\n  ⟨%s, by decide +kernel, by decide +kernel⟩\n\n", a.name, oneByOne(len(generators)))
	for _, side := range form.Sides {
		kinds[side] = a.once("noncomputable def", "kinds", "List Pair := "+bracketed(slices.Sorted(maps.Keys(a.kinds[side]))))
	}
	return kinds
}

// once writes a definition or theorem, unless the same one stands already, and returns its name.
func (a *algebra) once(keyword, stem, text string) string {
	if a.written[text] == "" {
		a.written[text] = a.fresh(stem)
		fmt.Fprintf(&a.early, "%s %s : %s\n\n", keyword, a.written[text], text)
	}
	return a.written[text]
}

// reached lists the values of all sums of the summands, as Algebra.drift keeps them. A certificate leaves them out.
func (a *algebra) reached(summands map[value]bool) []pair {
	values, seen := []pair{{}}, map[value]bool{{}: true}
	for i := 0; i < len(values); i++ { // the list grows as it is walked
		a.spend(1)
		for summand := range summands {
			x := a.times(values[i].value, summand)
			for j, t := range a.Totals {
				x.weights[j] = drift(values[i].weights[j], x.weights[j], a.Reach, t.Period)
			}
			if !seen[x] {
				seen[x], values = true, append(values, pair{value: x})
			}
		}
	}
	return values
}

// drift names a total that goes from before to after.
func drift(before, after, reach, period int) int {
	remainder := func(n int) int { return (n%period + period) % period }
	switch {
	case before >= reach || before > -reach && after >= reach:
		return reach + remainder(after-reach)
	case before <= -reach || after <= -reach:
		return -reach - remainder(-reach-after)
	}
	return after
}

// closed plants some pairs, and proves that they cover their sums with the kinds, of which there are so many.
func (a *algebra) closed(pairs []pair, kinds string, many int) closure {
	type place struct {
		value
		loops int
	}
	sets := map[place][][]int{}
	for _, p := range pairs {
		sets[place{p.value, p.loops}] = append(sets[place{p.value, p.loops}], p.moves)
	}
	var entries []entry
	for at, list := range sets {
		key := big.NewInt(int64(at.loops<<16 + at.element)) // as in Entry.key
		for _, n := range slices.Backward(at.weights[:len(a.Totals)]) {
			key.Add(key.Lsh(key, 24), big.NewInt(int64(max(2*n, -2*n-1))))
		}
		entries = append(entries, entry{key, a.tuple(at.element, a.vector(at.weights), at.loops, list)})
	}
	slices.SortFunc(entries, func(x, y entry) int { return x.key.Cmp(y.key) })
	text := kinds + contents(entries)
	if _, ok := a.trees[text]; !ok {
		const sumsPerPart = 1000
		a.spend(len(pairs) * (1 + many/8))
		t := a.plantParts(&a.early, "Entry", entries, max(1, sumsPerPart*len(entries)/(1+len(pairs)*many)))
		a.trees[text] = closure{t, a.once("theorem", "closed", fmt.Sprintf("%s.Closed %s %s := ⟨by decide +kernel, %s⟩",
			a.name, t.name, kinds, a.passes(t, fmt.Sprintf("%s.grows %s %s", a.name, t.name, kinds))))}
	}
	return a.trees[text]
}

// contents tells trees apart whose keys follow from their values.
func contents(entries []entry) string {
	return bracketed(mapped(entries, func(x entry) string { return x.value }))
}

func (a *algebra) passes(t *tree, test string) string {
	return fmt.Sprintf("⟨by decide +kernel, %s⟩", a.confirm(&a.early, t, "Entry.all ("+test+")"))
}

// packed makes one number of a list, with so many bits for each entry.
func packed(list []int, bits uint) string {
	n := new(big.Int)
	for _, x := range slices.Backward(list) {
		n.Or(n.Lsh(n, bits), big.NewInt(int64(x)))
	}
	return hexadecimal(n)
}

// oneByOne proves a test of each of n items in a theorem of its own, which spares the kernel's memory.
func oneByOne(n int) string {
	return strings.Repeat("every_cons (by decide +kernel) <| ", n) + "rfl"
}

// inRuns proves a test of each number below n, a few in each theorem.
func inRuns(n int) string {
	const run = 8
	text := "fun _ none => nomatch none"
	for start := 0; start < n; start += run {
		text = fmt.Sprintf("every_below %d %d (by decide +kernel) <|\n  %s", start, min(run, n-start), text)
	}
	return text
}
