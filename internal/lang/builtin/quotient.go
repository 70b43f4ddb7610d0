package builtin

import (
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/explain"
	"github.com/misere-cgt/misere/internal/lang/value"
)

func declareQuotient(lib *value.Library) {
	lib.Declare(value.Builtin{
		Signature: "quotient(A, up_to=3)", Group: "monoids",
		Help: "The classes of the monoid A, with their outcomes, relations and inverses, as far as sums of `up_to` generators. " +
			"Such sums are sorted by their outcomes beside all such sums, so a longer sum may yet split a class: `solve` proves the whole quotient of a closure. " +
			"For programs there are `.classes`, `.representatives`, `.elements`, `.table`, `.outcomes`, `.relations`, `.inverses`, `.non_conjugate`, `.generators` and `.up_to`.",
		Example: "q = quotient(monoid(~1, {.|2}), up_to=2)\nq.outcomes, q.inverses[~1]", Result: "([N, L, N, L, N], {·|2})",
		Run: func(c *value.Call) value.Value {
			if _, whole := c.Args[0].(heapsValue); whole {
				value.Fail(value.TypeError, "quotient needs finitely many generators: for a whole ruleset, use solve")
			}
			return newQuotient(c)
		},
	})
	// Nothing about such a quotient has a certificate, so a file holds the question, and loading answers it again.
	lib.DeclareRecord(value.Builtin{Signature: "quotient(of, up_to)", Example: "quotient(monoid(~1, {.|2}), 2)", Run: newQuotient})
}

func newQuotient(c *value.Call) value.Value {
	m := value.As[*monoidValue](c, 0, "monoid(...) or closure(...)")
	q := &quotientValue{Quotient: value.Sure(m.Quotient(c.W, c.IntOr(1, 3))), of: m}
	q.presented = presented{&q.Presentation, q}
	return q
}

type quotientValue struct {
	*theory.Quotient
	presented
	of *monoidValue
}

func (*quotientValue) Type() string { return "quotient" }

// Len counts the classes.
func (q *quotientValue) Len(*value.Thread) int { return len(q.Classes) }

func (*quotientValue) refuseChanged(*value.Thread) {}

func (q *quotientValue) Key(t *value.Thread) value.Value {
	return value.NewTuple(value.Int(q.UpTo), value.NewTuple(t.NewGames(q.of.Generators()).Items...))
}

func (q *quotientValue) Record(*value.Thread) value.Record {
	return value.Record{Tag: "quotient", Items: []value.Value{q.of.savable()}, Shared: true}.With("up_to", value.Int(q.UpTo))
}

func (q *quotientValue) theorem(t *value.Thread, in medium) []explain.Block {
	full := in == onPaper
	of := explain.Subject{Name: subjectName(t, q.of, full), Atoms: q.of.shownBoards(t, t.W.KeepAll(q.of.Generators()))}
	return explain.Quotient(t.W, q.Quotient, of, full)
}

func (*quotientValue) AttrNames() []string {
	return []string{"classes", "elements", "generators", "inverses", "non_conjugate", "outcomes", "relations", "representatives", "table", "up_to"}
}

// Attr builds the sums that it returns. Nothing else about a quotient does.
func (q *quotientValue) Attr(t *value.Thread, name string) value.Value {
	game := func(word atoms.Vector) value.Value { return t.NewGame(t.W.SumOf(q.of.Summands(word))) }
	switch name {
	case "up_to":
		return value.Int(q.UpTo)
	case "generators":
		return q.of.Attr(t, name)
	case "relations":
		return listOfEach(q.Relations, func(words [2]atoms.Vector) value.Value { return value.NewTuple(game(words[0]), game(words[1])) })
	case "classes":
		return listOfEach(q.Classes, func(class []atoms.Vector) value.Value { return listOfEach(class, game) })
	case "representatives":
		return listOfEach(q.Words, game)
	case "elements", "outcomes", "table":
		return q.finiteAttr(t, name)
	case "inverses", "non_conjugate":
		return inverses(t, q.Units, name == "inverses", func(x quotient.Value) value.Value { return game(q.Words[x.Element]) })
	}
	return nil
}
