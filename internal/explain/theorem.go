package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/cgt/universe"
	"github.com/misere-cgt/misere/internal/render"
	"github.com/misere-cgt/misere/internal/text"
)

// A Block is some text, and then a table if that has rows.
type Block struct {
	Text
	Table render.Table
}

// A Subject is what a quotient is the quotient of.
type Subject struct {
	// Name is the expression that was solved.
	Name string
	// Atoms shows each atom of a closure or a monoid, and is nil for a heap game.
	Atoms []Phrase
	// On strips, Start is the pattern of the first positions, if one was given, and Board shows a region.
	Start string
	Board func(region string) Phrase
	// Paths is set if the game is also played on graphs.
	Paths *ruleset.Paths
	// Pictures says that the theorem is to be set where drawings can be seen.
	Pictures bool
	// Advice follows the statement that the solution is partial.
	Advice string
}

// theorem writes a quotient out.
type theorem struct {
	*writer
	*quotient.Solution // nil for a quotient as far as a bound
	Subject
	names  *quotient.Presentation
	blocks []Block
}

// Lists in a theorem are cut off after this many entries, and tables after this many rows, unless it is to be in full.
const mostEntries, mostRows = 40, 24

// Theorem states a solution as a paper would.
func Theorem(w *form.Work, q *quotient.Solution, names *quotient.Presentation, of Subject, full bool) []Block {
	t := &theorem{writer: newWriter(w, &theory.Checked{Proof: new(proof.Proof)}, Options{Full: full}), Solution: q, Subject: of, names: names}
	t.size()
	t.graphs()
	if q.Alone() {
		t.regionValues()
		t.say("This is proved for a strip by itself. Nothing is claimed of sums.")
		return append(t.blocks, Block{Text: t.Text})
	}
	t.presentation()
	t.values()
	t.seemingPeriod()
	if len(q.Windows()) == 0 {
		t.outcomeLists()
		t.partialOrder()
	} else if q.OnStrips() == nil || !t.signRule() {
		t.outcomeTable(t.Occurs(w))
	}
	units := t.Units(w, names)
	t.inverses(units)
	if len(t.Windows()) == 0 {
		t.say("No %velement but $1$ has an inverse.", either(len(units) > 0, "other ", ""))
	}
	if t.Reduced() {
		t.say("The rule for outcomes is proved, and so is that no two values can be merged.")
	} else {
		t.say("The rule for outcomes is proved. It is not proved that no two values can be merged, so positions with different values may be equivalent.")
	}
	return append(t.blocks, Block{Text: t.Text})
}

// table ends a block.
func (t *theorem) table(table render.Table) {
	if !t.Full && len(table.Rows) > mostRows {
		table.Rows, table.Omitted = table.Rows[:mostRows], len(table.Rows)-mostRows
	}
	t.blocks, t.Text = append(t.blocks, Block{t.Text, table}), nil
}

// list sets n formulas with commas between them. A line may end only there.
func (t *theorem) list(n int, item func(i int) string) (p Phrase) {
	for i := range n {
		if i == mostEntries && !t.Full {
			return t.phrase("%v and %v more", p, n-i)
		}
		if i > 0 {
			p = p.With(text.Span{Kind: text.Words, Text: ", "})
		}
		p = append(p, text.Wrap(text.Whole, formula(item(i)))...)
	}
	return p
}

var (
	exponent     = regexp.MustCompile(`\^[0-9]+`)
	superscripts = strings.NewReplacer("^", "", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")
)

// formula has its exponents raised in plain text too.
func formula(math string) Phrase {
	return text.Wrap(text.Formula, text.Of(text.Math, exponent.ReplaceAllStringFunc(math, superscripts.Replace)))
}

func (t *theorem) element(e int) string { return quotient.Spell(t.names.Words[e]) }

func (t *theorem) size() {
	size := either(len(t.Windows()) == 0, fmt.Sprint("has order ", t.Order()), "is infinite")
	switch {
	case t.OnStrips() != nil:
		t.stripsSize(size)
	case t.Complete():
		t.say("The misère quotient of %v%v %v.", code(t.Name), either(t.Paths != nil, " on paths", ""), size)
	case t.Paths != nil:
		t.say("The partial quotient of %v, for paths of up to %v %v, %v. %v", code(t.Name), t.Solution.Atoms(), either(t.Solution.Atoms() == 1, "vertex", "vertices"), size, t.Advice)
	case t.Subject.Atoms == nil:
		t.say("The partial quotient of %v, for heaps of up to %v, %v. %v", code(t.Name), t.Solution.Atoms(), size, t.Advice)
	default:
		t.say("The partial quotient of %v, for the first %v of its %v generators, %v. %v", code(t.Name), t.Solution.Atoms(), len(t.Subject.Atoms), size, t.Advice)
	}
}

// graphs says which of them the solution speaks of.
func (t *theorem) graphs() {
	switch {
	case t.Paths == nil:
		return
	case t.Paths.Heaps != nil:
		t.say("A path with $n$ vertices is heap $n$ of %v.", code(octalGame(&t.Paths.Heaps.Codes)))
	default:
		t.say("A path whose vertices are empty or hold stones is a strip. So is a cycle with a stone, which stands at both ends of the strip.")
	}
	t.say("The theorem covers no other graph. The outcome of %v by itself follows from those of its options.", either(t.Paths.Heaps != nil, "a cycle", "an empty cycle"))
}

func (t *theorem) presentation() {
	weights := []string{"", "an integer weight", "two integer weights", "three integer weights"}[len(t.Windows())]
	switch {
	case t.Order() == 1 && weights == "":
		t.say("Every position has the value $1$.")
		return
	case t.Order() == 1:
		t.say("The value of a position is %v. In a sum the weights are added.", weights)
		return
	case weights == "":
		t.say("The value of a position is an element of this commutative monoid, and that of a sum is the product:")
	default:
		t.say("The value of a position is an element of this commutative monoid of order %v, with %v. In a sum the elements are multiplied, and the weights added:", t.Order(), weights)
	}
	t.relations()
}

func (t *theorem) relations() {
	generators, relations := t.names.Generators, t.names.Relations
	t.inset(func() {
		t.say("$⟨$%v$ | $%v$⟩$",
			t.list(len(generators), func(i int) string { return quotient.Spell(atoms.Of(i)) }),
			t.list(len(relations), func(i int) string { return quotient.Spell(relations[i][0]) + " = " + quotient.Spell(relations[i][1]) }))
	})
}

func (t *theorem) values() {
	atoms, heap := t.Solution.Atoms(), either(t.OnStrips() == nil, "heap", "row")
	if t.OnStrips() != nil && (t.Alone() || !t.OnStrips().OneLetter()) {
		t.regionValues()
		return
	}
	if atoms == 0 {
		return
	}
	if t.Subject.Atoms != nil {
		t.say("Every position%v has the form of a sum of these:", either(t.Complete(), "", " that is covered"))
		t.games(atoms, func(i int) string { return t.names.Name(t.Atom(i)) })
		return
	}
	period, preperiod := t.Period().Length, t.Period().Start
	columns := 10
	if strings.HasPrefix(t.names.Name(t.Atom(0)), "(") {
		columns = 6
	}
	if period > 0 && period <= 14 {
		columns = max(period, columns/period*period)
	}
	if period > 0 { // as far as the end of a row, with a whole period in view
		atoms = (preperiod + period + columns - 2) / columns * columns
	}
	key := either(atoms > columns, either(t.OnStrips() == nil, " A heap's size is the number of its row plus that of its column.", " A length is the number on the left plus the one above."), "")
	if period == 0 {
		t.say("These are the values of the %vs.%v", heap, key)
	} else {
		t.say("%v.%v", t.period(t.Period(), heap), key)
	}
	table := render.Table{Header: []render.Label{render.Words(heap)}, Index: true}
	for i := range min(columns, atoms) {
		table.Header = append(table.Header, render.Number(fmt.Sprint(i+1)))
	}
	for start := 0; start < atoms; start += columns {
		row := slices.Repeat([]render.Label{render.Words("")}, len(table.Header))
		row[0] = render.Words(either(key == "", "value", fmt.Sprint(start, "+")))
		for i := range min(columns, atoms-start) {
			row[i+1] = formula(t.names.Name(t.Atom(start + i)))
		}
		table.Rows = append(table.Rows, row)
	}
	t.table(table)
}

// period says how the values of heaps or rows repeat.
func (t *theorem) period(p quotient.Period, heap string) Phrase {
	if len(p.Saltus) == 1 && p.Saltus[0] == (quotient.Weight{}) {
		return t.phrase("The values of the %vs have period %v from %v %v on", heap, p.Length, heap, p.Start)
	}
	added := t.list(len(p.Saltus), func(i int) string { return t.weights(p.Saltus[i]) })
	return t.phrase("From %v %v on, a %v that is larger by %v has the same value, with %v added to the weight%v", heap, p.Start, heap, p.Length, added,
		either(len(p.Saltus) > 1, fmt.Sprintf(" as its remainder by %d is %s", p.Length, either(p.Length == 2, "0, 1", "0, 1, …")), ""))
}

// seemingPeriod is for a partial solution.
func (t *theorem) seemingPeriod() {
	if t.Complete() || t.Subject.Atoms != nil || t.OnStrips() != nil && !t.OnStrips().OneLetter() {
		return
	}
	if p := t.SeemingPeriod(); p.Length > 0 {
		t.say("%v, as far as they go. That is not proved for larger ones.", t.period(p, either(t.OnStrips() == nil, "heap", "row")))
	}
}

// games is the table of the first atoms.
func (t *theorem) games(count int, value func(atom int) string) {
	table := render.Table{Header: []render.Label{render.Words("position"), render.Words("value")}}
	for i, game := range t.Subject.Atoms[:count] {
		table.Rows = append(table.Rows, []render.Label{game, formula(value(i))})
	}
	t.table(table)
}

func (t *theorem) weights(v quotient.Weight) string {
	return either(len(t.Windows()) == 1, fmt.Sprint(v[0]), tuple(v[:len(t.Windows())]))
}

func (t *theorem) outcomeLists() {
	listed := false
	for _, o := range []form.Outcome{form.P, form.L, form.R} {
		elements := slices.DeleteFunc(slices.Clone(t.names.Elements), func(e int) bool { return t.names.Outcome(quotient.Value{Element: e}) != o })
		if len(elements) > 0 {
			listed = true
			t.say("The outcome is %v for %v.", o, t.list(len(elements), func(i int) string { return t.element(elements[i]) }))
		}
	}
	t.say("The outcome is %v for every %velement%v.", form.N, either(listed, "other ", ""), either(t.Solution == nil, " that was found", ""))
}

func (t *theorem) partialOrder() {
	pairs := t.names.Sorted(t.Covering(t.w))
	if len(pairs) == 0 {
		t.say("No two elements are comparable.")
		return
	}
	t.say("The partial order is generated by %v.", t.list(len(pairs), func(i int) string { return t.element(pairs[i][0]) + " > " + t.element(pairs[i][1]) }))
}

func (t *theorem) inverses(units []quotient.Unit) {
	for _, kind := range []struct {
		universe.Verdict
		words string
	}{
		{universe.Yes, "Inverses that are conjugates"}, {universe.No, "Inverses that are not conjugates"}, {universe.Undecided, either(t.Solution != nil && t.OnStrips() != nil, "Inverses", "Inverses that may or may not be conjugates")},
	} {
		some := slices.DeleteFunc(slices.Clone(units), func(u quotient.Unit) bool { return u.Conjugate != kind.Verdict })
		if len(some) > 0 {
			t.say("%v: %v.", kind.words, t.list(len(some), func(i int) string { return t.names.Name(some[i].Value) + " ↦ " + t.names.Name(some[i].Inverse) }))
		}
	}
}
