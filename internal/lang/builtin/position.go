package builtin

import (
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/universe"
	"github.com/misere-cgt/misere/internal/lang/output"
	"github.com/misere-cgt/misere/internal/lang/value"
	"github.com/misere-cgt/misere/render"
)

// position acts as its game, which is expanded only as far as a question needs.
type position struct {
	at  ruleset.Position
	own *userRules // nil for a built-in ruleset
}

func builtInPosition(p ruleset.Position, err error) value.Value {
	return position{at: value.Sure(p, err)}
}

func (position) Type() string                           { return "position" }
func (p position) Position() ruleset.Position           { return p.at }
func (p position) Form(t *value.Thread) form.ID         { return p.at.Form(t.W) }
func (p position) Outcome(t *value.Thread) form.Outcome { return ruleset.Outcome(t.W, p.at) }

func (p position) Simplest(t *value.Thread, u *universe.Universe) form.ID {
	return value.Sure(p.at.Simplest(t.W, u))
}

func (p position) Repr(*value.Thread) string {
	if p.own != nil {
		return "<position " + p.at.String() + ">"
	}
	return p.at.String()
}

// Code saves a user's position as its game, since functions cannot be saved.
func (p position) Code(t *value.Thread, code func(value.Value) string) string {
	if p.own != nil {
		return code(t.NewGame(t.Form(p)))
	}
	return p.at.String()
}

func (p position) figure(t *value.Thread) output.Figure {
	return output.Figure{Figure: render.Board(t.W, p.at)}
}

func (p position) Display(t *value.Thread) value.Bundle { return p.figure(t).Display(t) }

func (p position) Export(t *value.Thread, extension string, options value.ExportOptions) []byte {
	return p.figure(t).Export(t, extension, options)
}

func (position) AttrNames() []string { return []string{"state"} }

func (p position) Attr(_ *value.Thread, name string) value.Value {
	if name != "state" {
		return nil
	}
	if p.own != nil {
		s, _ := p.own.rules.Value(p.at)
		return s.Value
	}
	return value.Str(strings.Join(p.at.Picture().Rows, "|"))
}

// userRules is what ruleset(...) returns.
type userRules struct{ rules ruleset.Rules[*state] }

// state stands for all equal values of a user's position, so that pointers can be compared.
type state struct{ value.Value }

func (*state) Type() string { return "position" }

func newUserRules(t *value.Thread, left, right value.Value) *userRules {
	r := new(userRules)
	modulus := t.Current() // remembered moves must not depend on the universe of the question
	code := func(s *state) string { return t.Brief(s.Value) }
	r.rules = ruleset.Rules[*state]{
		Foreign: true,
		Code:    code,
		Picture: func(s *state) ruleset.Picture { return ruleset.Picture{Rows: []string{code(s)}} },
		Moves: func(s *state, side form.Side, list []*state) []*state {
			t.Under(modulus, func() {
				moves := t.Call([2]value.Value{left, right}[side], s.Value)
				if _, several := moves.(value.Iterable); !several || moves.Type() == value.Str("").Type() {
					value.Fail(value.TypeError, "%s_moves must return a list of positions, but for %s it returned %s",
						strings.ToLower(side.String()), code(s), t.Brief(moves))
				}
				for _, x := range t.Collect(moves) {
					list = append(list, r.state(t, x))
				}
			})
			return list
		},
	}
	return r
}

// state interns a position. The table is a memo: after it is dropped, work is only repeated.
func (r *userRules) state(t *value.Thread, x value.Value) *state {
	states := form.Cached(t.W.Store, r, func() *value.Dict { return new(value.Dict) })
	s, ok := states.Get(t, x).(*state)
	if !ok {
		s = &state{x}
		states.Put(t, x, s)
	}
	return s
}

func (*userRules) Type() string              { return "ruleset" }
func (*userRules) Repr(*value.Thread) string { return "<ruleset>" }

// Call takes one position. Several arguments make a tuple.
func (r *userRules) Call(t *value.Thread, args []value.Value, names []string) value.Value {
	if len(args) == 0 || len(names) > 0 {
		value.Fail(value.TypeError, "a ruleset takes a position, without keywords")
	}
	x := args[0]
	if len(args) > 1 {
		x = value.NewTuple(append([]value.Value(nil), args...)...)
	}
	return position{r.rules.At(r.state(t, x)), r}
}
