package value

import (
	"errors"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/theory"
)

// A Positioned is a game that the engine can play without building its form.
type Positioned interface{ Position() ruleset.Position }

// Kept is the form of a game, a number or a position, as a question takes it.
func (t *Thread) Kept(x Value) *form.Game {
	g, plain := x.(Game)
	if !plain {
		g = t.NewGame(t.Form(x))
	}
	if o := t.observer; o != nil && len(o.Forms) < MaxObserved {
		o.Forms[x] = g.Game
	}
	return g.Game
}

// Modulo is a question about the current universe, and about up to two arguments that must be games.
func (c *Call) Modulo(kind proof.Ask, games ...int) theory.Question {
	var kept [2]*form.Game
	keep := c.Kept
	if kind == proof.AskRelation || kind == proof.AskCompare {
		keep = c.compared
	}
	for k, i := range games {
		kept[k] = keep(c.GameArgument(i))
	}
	return theory.Question{Ask: kind, Set: c.Current().Set(), G: kept[0], H: kept[1]}
}

// Subject is x as the game of a question. A position stands as it is, so that its form need not be built.
func (t *Thread) Subject(x Value) (*form.Game, ruleset.Position) {
	p, ok := x.(Positioned)
	if !ok {
		return t.Kept(x), nil
	}
	if t.observer != nil {
		t.observer.Position = x
	}
	return nil, p.Position()
}

// AskOutcome is the question of who wins x: in misère play, unless Normal is in force.
func (t *Thread) AskOutcome(x Value) theory.Question {
	var set theory.Set
	if t.NormalPlay() {
		set = t.current().Set()
	}
	g, p := t.Subject(x)
	return theory.OutcomeQuestion(set, g, p)
}

// decide goes through the door. The error is for a question that is refused, and not for one that is undecided.
func (t *Thread) decide(q theory.Question) (theory.Answer, error) {
	t.pins++
	a, err := theory.Decide(t.W, q)
	t.pins--
	return a, err
}

// Ask puts the user's question. why(...) and --certify both hear the answer.
func (t *Thread) Ask(q theory.Question) theory.Answer { return t.hear(Sure(t.decide(q))) }

// Consult is Ask for the language's own use. The user did not ask it, so it has no part in a reason.
func (t *Thread) Consult(q theory.Question) theory.Answer { return t.settle(Sure(t.decide(q))) }

// OutcomeOf consults on the outcome of a game, a number or a position.
func (t *Thread) OutcomeOf(x Value) form.Outcome {
	o, _ := AsOutcome(Str(t.Consult(t.AskOutcome(x)).Value))
	return o
}

func (t *Thread) hear(a theory.Answer) theory.Answer {
	if t.observer != nil {
		t.observer.record(a)
	}
	return t.settle(a)
}

// settle raises an answer that is undecided, and has any other confirmed if that was asked for.
func (t *Thread) settle(a theory.Answer) theory.Answer {
	if a.Doubt != nil {
		form.Fail(a.Doubt)
	}
	if t.Tally != nil {
		t.certify(a)
	}
	return a
}

// Prove returns the confirmed proof of some answers.
func (t *Thread) Prove(options theory.ProofOptions, answers ...theory.Answer) *theory.Checked {
	t.pins++
	p, err := theory.Prove(t.W, options, answers...)
	t.pins--
	raiseObjection(err)
	return p
}

// raiseObjection raises the error of a proof, if it has one.
func raiseObjection(err error) {
	if errors.Is(err, theory.ErrRejected) {
		Fail(InternalError, "%v (this is a fault in misere, so do not rely on the answer; your variables are kept)", err)
	} else if err != nil {
		form.Fail(err)
	}
}

// Refuse raises an error, if there is one. A set's refusal of a question gets the name of the built-in.
func (c *Call) Refuse(err error) {
	if refusal, ok := errors.AsType[*theory.Refusal](err); ok {
		Fail(TypeError, "%s", refusal.Of(c.builtin.name))
	} else if err != nil {
		form.Fail(err)
	}
}

// Answer is Ask for the question whose answer is the result of the built-in. That gives the result its ground.
func (c *Call) Answer(q theory.Question) theory.Answer {
	a, err := c.decide(q)
	if errors.Is(err, theory.ErrNoMember) {
		Fail(ValueError, "%s is equivalent to no member of %s, so invertibility is not defined for it there: test expandable(G) first",
			c.Brief(c.NewGame(c.Game(0))), c.Brief(c.current()))
	}
	c.Refuse(err)
	c.grounded = true
	return c.hear(a)
}

// answer is the Run of a built-in that declares its question.
func (c *Call) answer(q theory.Question) Value {
	a := c.Answer(q)
	switch a.Value {
	case proof.True, proof.False:
		return Bool(a.Value == proof.True)
	case proof.None:
		return None
	case proof.Found:
		return Shown(a.Game, c.current().Set().Info().Notation)
	}
	if o, ok := AsOutcome(Str(a.Value)); ok {
		return Outcome(o)
	}
	return Str(a.Value)
}
