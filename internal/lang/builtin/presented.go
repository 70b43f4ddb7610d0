package builtin

import (
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/explain"
	"github.com/misere-cgt/misere/internal/lang/output"
	"github.com/misere-cgt/misere/internal/lang/value"
	"github.com/misere-cgt/misere/internal/render"
)

// presented is what the results of solve and of quotient share: a presentation, which has elements and is shown as a theorem.
type presented struct {
	names *quotient.Presentation
	whole quotientKind // the value that this is part of
}

// A quotientKind is a *solution or a *quotientValue.
type quotientKind interface {
	value.Value
	value.Keyed
	shared() *presented
	theorem(t *value.Thread, in medium) []explain.Block
	// refuseChanged fails if the rules are no longer those that the quotient was made from.
	refuseChanged(t *value.Thread)
}

// A medium is where a theorem is read. Plain text has no pictures, and only on paper is nothing cut off.
type medium uint8

const (
	inPlainText medium = iota
	inNotebook
	onPaper
)

func (p *presented) shared() *presented { return p }

// write sets the theorem's texts and tables in turn.
func (p *presented) write(t *value.Thread, in medium, text func(explain.Text, *form.Work) string, table func(render.Table, *form.Work) string) string {
	p.whole.refuseChanged(t)
	var parts []string
	for _, block := range p.whole.theorem(t, in) {
		parts = append(parts, text(block.Text, t.W))
		if len(block.Table.Rows) > 0 {
			parts = append(parts, table(block.Table, t.W))
		}
	}
	return strings.Join(parts, "\n\n")
}

func (p *presented) Repr(t *value.Thread) string {
	return p.write(t, inPlainText, explain.Text.Plain, render.Table.Text)
}

func (p *presented) Display(t *value.Thread) value.Bundle {
	return proseBundle(p.write(t, inNotebook, explain.Text.HTML, render.Table.HTML), p.write(t, inNotebook, explain.Text.TeX, render.Table.Longtable))
}

// Export implements value.Exporter.
func (p *presented) Export(t *value.Thread, extension string, options value.ExportOptions) []byte {
	if options != (value.ExportOptions{}) {
		value.Fail(value.ValueError, "width and dpi are for figures")
	}
	if extension != ".tex" {
		value.Fail(value.ValueError, "a quotient is saved as .misere, .json or .tex; for the proof of a solution, save why(solve(...))")
	}
	return []byte("% For \\input, with \\usepackage{amsmath,amssymb,booktabs,longtable}.\n" + p.write(t, onPaper, explain.Text.TeX, render.Table.Longtable))
}

// subjectName spells the monoid that a theorem is about. On the screen, a very long one is cut off.
func subjectName(t *value.Thread, monoid value.Value, full bool) string {
	if full {
		return monoid.Repr(t)
	}
	return excerpt(monoid.Repr(t))
}

// finiteAttr gives the attributes that list every element. They are None if there are weights.
func (p *presented) finiteAttr(t *value.Thread, name string) value.Value {
	if p.names.Weights > 0 {
		return value.None
	}
	elements := listOfEach(p.names.Elements, func(e int) value.Value { return p.element(quotient.Value{Element: e}) })
	switch name {
	case "outcomes":
		return listOfEach(p.names.Elements, func(e int) value.Value { return value.Outcome(p.names.Outcome(quotient.Value{Element: e})) })
	case "table":
		return p.table(t, t.Collect(elements))
	}
	return elements
}

// table is the multiplication table. A product that is beyond the bound of a quotient is None.
func (p *presented) table(t *value.Thread, elements []value.Value) value.Value {
	value.CheckLength(len(elements) * len(elements))
	numbered := map[int]value.Value{-1: value.None}
	for i, e := range p.names.Elements {
		numbered[e] = elements[i]
	}
	var rows [][]value.Value
	for _, x := range p.names.Elements {
		t.W.Charge(100 * len(elements))
		row := make([]value.Value, len(elements))
		for i, y := range p.names.Elements {
			row[i] = numbered[p.names.Element(p.names.Words[x].Plus(p.names.Words[y]))]
		}
		rows = append(rows, row)
	}
	return output.NewTable(t, elements, elements, rows)
}

// inverses is a dictionary of all of them, or else a list of the values whose inverse is not the conjugate.
func inverses(t *value.Thread, units []quotient.Unit, all bool, spell func(quotient.Value) value.Value) value.Value {
	dict, list := new(value.Dict), value.NewList(nil)
	dict.Put(t, spell(quotient.Value{}), spell(quotient.Value{}))
	for _, unit := range units {
		dict.Put(t, spell(unit.Value), spell(unit.Inverse))
		if unit.Conjugate == theory.No {
			list.Add(t, spell(unit.Value))
		} else if unit.Conjugate == theory.Undecided && !all {
			value.Fail(value.Undecided, "it is not known whether the inverse of %s is its conjugate, which is no position of the ruleset", t.Brief(spell(unit.Value)))
		}
	}
	if all {
		return dict
	}
	return list
}
