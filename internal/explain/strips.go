package explain

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/render"
)

// This file words the solutions of games on strips.

func quoted(word string) Phrase { return code(strconv.Quote(word)) }

// stripsCovered names the regions that a solution on strips covers.
func (t *theorem) stripsCovered() Phrase {
	game := t.OnStrips()
	of := t.phrase("%v on %v", code(t.Name), either(t.Alone(), "single strips", "strips"))
	if t.Start != "" {
		of = t.phrase("%v, starting from %v%v,", of, quoted(t.Start), either(game.Widened, " and perhaps some others", ""))
	} else {
		of = t.phrase("%v of %v", of, join(t.writer, []byte(game.Letters), "and", func(letter byte) any { return code(string(letter)) }))
	}
	return of
}

// stripsSize is the first line of the theorem.
func (t *theorem) stripsSize(size string) {
	switch of, cells := t.stripsCovered(), count(t.Cells(), "cell"); {
	case t.Alone() && t.Complete():
		t.say("The outcomes of %v are known for every length.", of)
	case t.Alone():
		t.say("The outcomes of %v are known for regions of up to %v. %v", of, cells, t.Advice)
	case t.Complete():
		t.say("The misère quotient of %v %v.", of, size)
	default:
		t.say("The partial quotient of %v %v. It covers all sums of regions of up to %v, and perhaps of some longer ones. %v", of, size, cells, t.Advice)
	}
	if !t.Complete() && t.Guessed() > 0 {
		t.say("So far the regions fit an automaton with %v, which is not proved for longer ones.", count(t.Guessed(), "state"))
	}
}

// regionValues gives the rule for the value of a region in the shortest way that is exact, and then an example of each value.
func (t *theorem) regionValues() {
	if c, ok := t.Count(); ok {
		t.sayCount(c)
	} else if t.Complete() {
		t.automaton()
	}
	if t.Board == nil || t.Solution.Atoms() == 0 {
		return
	}
	t.say("These are the first regions with each value%v:", either(t.Complete(), " that the search met", ""))
	table := render.Table{Header: []render.Label{render.Words("region"), render.Words("value")}}
	for atom := range t.Solution.Atoms() {
		table.Rows = append(table.Rows, []render.Label{t.Board(t.RegionOf(atom)), formula(t.names.Name(t.Atom(atom)))})
	}
	t.table(table)
}

func (t *theorem) sayCount(c quotient.Count) {
	thing := map[[2]bool]string{{true, true}: "ends of regions that are", {true, false}: "regions that begin with", {false, true}: "regions that end with"}[[2]bool{c.First, c.Last}]
	if thing == "" {
		thing = either(c.Length == 1, "cells that hold", "places that read")
	}
	var terms Phrase
	for _, sign := range []int{1, -1} {
		for i, worth := range c.Worth {
			if worth*sign < 0 {
				continue
			}
			link := either(terms == nil, either(sign > 0, "", "minus "), either(sign > 0, ", plus ", ", less "))
			terms = t.phrase("%v%v%vthe number of %v %v", terms, link, either(worth == sign, "", fmt.Sprint(worth*sign, " times ")), thing, code(c.Things[i]))
		}
	}
	t.say("%v weight of a position is %v.", either(c.First && c.Last, "Twice the", "The"), terms)
}

// signRule states the outcomes in a sentence, if they depend only on the sign of one weight.
func (t *theorem) signRule() bool {
	if t.Order() > 1 || !slices.Equal(t.Windows(), []proof.Window{{Low: -1, High: 1, Period: 1}}) {
		return false
	}
	at := func(weight int) form.Outcome { return t.Outcome(quotient.Value{Weight: quotient.Weight{weight}}) }
	t.say("The outcome is %v if the weight is positive, %v if it is 0, and %v if it is negative.", at(1), at(0), at(-1))
	return true
}

// stripsFact is the statement of a confirmed certificate with automata, from that alone.
func (e *writer) stripsFact(q *proof.Quotient, size string) Phrase {
	s := q.Strips
	var covered Phrase
	if r := s.Rules.Rewriting; r != nil {
		covered = e.phrase("the regions that arise from strips that match %v, where Left plays %v, and Right %v", code(s.Start), e.rewrites(r, proof.Left), e.rewrites(r, proof.Right))
	} else {
		covered = e.phrase("the heaps of %v", code(rules.Spell(s.Rules)))
		if s.Start != s.Letters+"*" {
			covered = e.phrase("%v that match %v", covered, code(s.Start))
		}
	}
	if s.Longest != nil {
		covered = e.phrase("%v, as far as %v", covered, count(*s.Longest, "cell"))
	}
	states := 0
	for _, m := range s.Automata {
		states += len(m.States)
	}
	machine := either(len(s.Automata) == 1, "An automaton with "+count(states, "state")+" gives", fmt.Sprintf("%d automata give", len(s.Automata)))
	if s.Alone {
		return e.phrase("%v the outcome of each of %v", machine, covered)
	}
	return e.phrase("%v a value to each of %v. The misère quotient of their sums %v %v", machine, covered, size, len(q.Times))
}

// stripsGrounds says how the automata are held against the rules.
func (e *writer) stripsGrounds(s *proof.Strips) {
	if s.Rules.Rewriting != nil {
		e.say("Play ends: with the scores $%v$ for the letters %v, each rule lowers the total, or keeps it and brings an earlier letter forward. "+
			"No rule reaches past a hole, so a strip is the sum of its regions.", tuple(s.Scores), code(s.Letters))
	}
	var readings [2]int
	for _, m := range s.Automata {
		readings = [2]int{readings[0] + len(m.Readings[0]), readings[1] + len(m.Readings[1])}
	}
	e.say("Each word is read together with all the moves in it. That sorts the words into %v for Left and %v for Right, and a further letter leads from class to class. "+
		"The regions of one class have the same value, and options of the same values%v.",
		either(readings[0] == 1, "1 class", fmt.Sprint(readings[0], " classes")), readings[1], either(len(s.Loops) > 0, ", but for what they gain in the loops of the automaton", ""))
	if s.Alone {
		e.say("In each class the outcome follows from those of the options, so by induction it is the true one.")
	}
}

// stripsTables writes the automata out.
func (e *writer) stripsTables(s *proof.Strips) {
	for i, m := range s.Automata {
		e.say("Automaton %v has these states, each with its element and weights, and then its next state and gains for the letters %v. A word that comes to $%v$ has no value.",
			i+1, code(s.Letters), proof.Never)
		e.inset(func() {
			for number, state := range m.States {
				e.say("$%v: %v, %v, %v$", number, tuple(append([]int{state.Element}, state.Weights...)), tuple(state.Next), tuple(slices.Concat(state.Gains...)))
			}
		})
	}
	if s.Alone {
		e.say("The elements from 0 on stand for the outcomes %v.", join(e, []byte(proof.AloneOutcomes), "and", func(o byte) any { return string(o) }))
	}
	for i, loop := range s.Loops {
		e.say("Loop %v adds $%v$.", i, tuple(loop))
	}
}
