package builtin

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/explain"
	"github.com/misere-cgt/misere/internal/lang/value"
	"github.com/misere-cgt/misere/internal/render"
)

// solution is what solve returns.
type solution struct {
	theory.Solved
	presented
	// answer is the one whose certificate proves the solution.
	answer theory.Answer
	// of is what was solved: a *monoidValue, an octalRules, a localRules, the name of a built-in ruleset, or the user's function.
	of value.Value
	// stop says why a partial solution goes no further, and effort is what was spent.
	stop   stop
	effort int
	rules  *solvedRules // of a user's heap game
	// key and saved, the text of the certificate, are kept once they have been asked for.
	key, saved value.Value
}

// A stop is why a search ended. Saved solutions hold these words.
type stop string

const (
	stopBudget stop = "budget"
	stopStuck  stop = "stuck"
	stopAsked  stop = "asked"   // at the last heap that was asked for
	stopEnd    stop = "default" // at the last atom, or where heaps end by default
)

func (*solution) Type() string { return "solution" }

func (s *solution) refuseChanged(t *value.Thread) { s.rules.refuseChanged(t) }

// Reads implements value.Reader.
func (s *solution) Reads(*value.Thread) []value.Value { return s.rules.reads() }

// Ground implements value.Grounded.
func (s *solution) Ground() (theory.Answer, bool) { return s.answer, true }

// States implements value.Grounded.
func (*solution) States(field string) bool {
	return field != "covers" && field != "inverses" && field != "non_conjugate"
}

// finish takes the proved solution.
func (s *solution) finish(w *form.Work, q *quotient.Solution) {
	s.Solution, s.presented = q, presented{q.Presentation(w), s}
}

// unit is what an atom is called.
func (s *solution) unit() string {
	switch {
	case s.Strips != nil:
		return "region"
	case s.Rules != nil:
		return "heap"
	}
	return "generator"
}

func (s *solution) name(t *value.Thread) string {
	if s.Rules != nil {
		return s.Rules.Name
	}
	if name, builtIn := s.of.(value.Str); builtIn {
		return string(name)
	}
	return t.Brief(s.of)
}

func (s *solution) advice(t *value.Thread) string {
	if broken := s.Broken(); broken.Position != nil {
		return fmt.Sprintf("The given weights get no further: the least position that breaks them is %s.", s.spell(t, broken))
	}
	switch s.stop {
	case stopBudget:
		return fmt.Sprintf("The budget ended there; effort=%d spends more.", min(4*s.effort, quotient.MaxEffort))
	case stopStuck:
		return fmt.Sprintf("The search found no quotient for the next %s.", s.unit())
	case stopAsked:
		return fmt.Sprintf("Larger %ss were not asked for.", s.unit())
	}
	if s.Strips != nil {
		return "There are too many longer regions to go further."
	}
	if s.rules != nil {
		return "Give heaps= to go further. A proof for all heaps needs the rules as data: see rewriting, octal and subtraction."
	}
	return "Give heaps= to go further."
}

// spell writes the position at which some weights break.
func (s *solution) spell(t *value.Thread, broken quotient.Break) string {
	var parts []string
	for i, atom := range broken.Position.List() {
		switch {
		case s.Strips != nil:
			parts = append(parts, t.Brief(s.board(broken.Regions[i])))
		case s.Rules != nil:
			parts = append(parts, fmt.Sprint("heap ", atom+1))
		default:
			parts = append(parts, t.Brief(s.of.(*monoidValue).boards(t, s.Generators[atom:atom+1])[0]))
		}
	}
	return strings.Join(parts, " + ")
}

func (s *solution) theorem(t *value.Thread, in medium) []explain.Block {
	of, full := explain.Subject{Name: s.name(t), Advice: s.advice(t), Paths: s.Paths(), Pictures: in != inPlainText}, in == onPaper
	if s.Strips != nil {
		if _, builtIn := s.of.(value.Str); !builtIn {
			of.Name = s.of.Repr(t)
		}
		of.Start, of.Board = s.Strips.Start, func(region string) explain.Phrase {
			return render.Region(t.W, value.Sure(s.Strips.Def.Read(region)), region) // the theorem has named the rules already
		}
	} else if s.Rules == nil {
		of.Name = subjectName(t, s.of, full)
		of.Atoms = make([]explain.Phrase, len(s.Generators))
		copy(of.Atoms, s.of.(*monoidValue).shownBoards(t, s.Generators[:s.Atoms()]))
	}
	return explain.Theorem(t.W, s.Solution, s.names, of, full)
}

// Key is the same for two solutions of one game that give each position the same name.
func (s *solution) Key(t *value.Thread) value.Value {
	if s.key == nil {
		digest := sha256.New()
		fmt.Fprintln(digest, s.Period(), s.names.Relations, s.Automata())
		if s.Strips != nil {
			fmt.Fprintln(digest, s.OnStrips().Letters, s.Alone())
		}
		for i := range s.Atoms() {
			t.Tick()
			fmt.Fprintln(digest, s.names.Name(s.Atom(i)))
		}
		s.key = value.NewTuple(s.of, value.Str(hex.EncodeToString(digest.Sum(nil))))
	}
	return s.key
}

// atomValues lists the sizes of the heaps that were verified, the generators of a closure that are covered, or some regions.
func (s *solution) atomValues(t *value.Thread) (list []value.Value) {
	if s.Strips != nil {
		for atom := range s.Atoms() {
			list = append(list, s.board(s.RegionOf(atom)))
		}
		return list
	}
	if s.Rules == nil {
		return s.of.(*monoidValue).boards(t, s.Generators[:s.Atoms()])
	}
	return t.Collect(value.Range{Start: 1, Step: 1, Length: s.Atoms()})
}

func (*solution) AttrNames() []string {
	return []string{
		"cells", "complete", "covers", "elements", "generators", "heaps", "inverses", "non_conjugate", "order",
		"outcomes", "period", "preperiod", "reduced", "relations", "saltus", "table", "values",
	}
}

// onlyIf is x, or None where that does not apply.
func onlyIf(applies bool, x value.Value) value.Value {
	if applies {
		return x
	}
	return value.None
}

func (s *solution) Attr(t *value.Thread, name string) value.Value {
	s.refuseChanged(t)
	period, preperiod := s.Period().Length, s.Period().Start
	if s.Alone() && name != "complete" && name != "cells" && slices.Contains(s.AttrNames(), name) {
		return value.None
	}
	switch name {
	case "cells":
		return onlyIf(s.Strips != nil && !s.Complete(), value.Int(s.Cells()))
	case "complete":
		return value.Bool(s.Complete())
	case "reduced":
		return onlyIf(s.Reduced(), value.Bool(true))
	case "heaps":
		return onlyIf(s.Rules != nil, value.Int(s.Atoms()))
	case "period":
		return onlyIf(period > 0, value.Int(period))
	case "preperiod":
		return onlyIf(period > 0, value.Int(preperiod))
	case "saltus":
		return s.saltus()
	case "order":
		return onlyIf(s.names.Weights == 0, value.Int(s.Order()))
	case "elements", "outcomes", "table":
		return s.finiteAttr(t, name)
	case "covers":
		return s.covers(t)
	case "inverses", "non_conjugate":
		return inverses(t, s.Units(t.W, s.names), name == "inverses", s.element)
	case "relations":
		return listOfEach(s.names.Relations, func(words [2]atoms.Vector) value.Value {
			return value.NewTuple(formula(quotient.Spell(words[0])), formula(quotient.Spell(words[1])))
		})
	case "generators":
		return s.generators(t)
	case "values":
		dict := new(value.Dict)
		for i, atom := range s.atomValues(t) {
			dict.Put(t, atom, s.element(s.Atom(i)))
		}
		return dict
	}
	return nil
}

// saltus is a tuple of weights, or a list with one for each remainder if those differ.
func (s *solution) saltus() value.Value {
	tuple := func(saltus quotient.Weight) value.Value { return tupleOf(nil, saltus[:s.names.Weights]) }
	switch all := s.Period().Saltus; len(all) {
	case 0:
		return value.None
	case 1:
		return tuple(all[0])
	default:
		return listOfEach(all, tuple)
	}
}

func (s *solution) covers(t *value.Thread) value.Value {
	if s.names.Weights > 0 {
		return value.None
	}
	list := value.NewList(nil)
	for _, pair := range s.names.Sorted(s.Covering(t.W)) {
		list.Add(t, value.NewTuple(s.element(quotient.Value{Element: pair[0]}), s.element(quotient.Value{Element: pair[1]})))
	}
	return list
}

// generators gives the first atom for each letter. With weights, a letter is only part of a value.
func (s *solution) generators(t *value.Thread) value.Value {
	dict, shown := new(value.Dict), s.atomValues(t)
	for i, atom := range s.names.Generators {
		letter := s.element(s.Atom(atom))
		if s.names.Weights > 0 {
			letter = formula(quotient.Spell(atoms.Of(i)))
		}
		dict.Put(t, letter, shown[atom])
	}
	return dict
}
