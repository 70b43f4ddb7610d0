package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// fill gives each place of an expansion the outcome of its least position. The options of that
// position come earlier, so theirs are known by then. Only with weights can one stay unknown,
// because its option has left the box.
func (x *expansion) fill() []form.Outcome {
	f := filler{x, slices.Repeat([]form.Outcome{unknown}, len(x.firstAt)), make([]*[2][]exchange, len(x.kindOf))}
	var position atoms.Vector
	for i, v := range x.values {
		if f.outcomes[x.place(v)] == unknown {
			position = x.trail.appendPosition(position[:0], i)
			f.outcomes[x.place(v)] = f.play(position, v.Weight)
		}
	}
	return f.outcomes
}

type filler struct {
	*expansion
	outcomes  []form.Outcome   // by place
	exchanges []*[2][]exchange // by atom and side; nil until they are needed
}

// An exchange is a move in an atom, as the expansion sees it.
type exchange struct {
	gained []int // the kinds of the atoms in the option
	change Weight
}

// play works out the outcome of a position from those of its options.
func (f *filler) play(position atoms.Vector, weight Weight) form.Outcome {
	var canMove, wins, inDoubt [2]bool
	left, right := form.Left, f.sides()[len(f.sides())-1]
	for _, t := range position {
		if wins[left] && wins[right] {
			break
		}
		exchanges, rest := f.exchangesOf(t.Atom), f.stateWithout(position, t.Atom)
		for _, side := range f.sides() {
			canMove[side] = canMove[side] || len(exchanges[side]) > 0
			for i := 0; i < len(exchanges[side]) && !wins[side]; i++ {
				move, state := &exchanges[side][i], rest
				for _, kind := range move.gained {
					state = f.after[kind][state]
				}
				option := f.outcomes[f.place(Value{int(state), weight.plus(move.change)})]
				wins[side] = loses(option, side.Other())
				inDoubt[side] = inDoubt[side] || option == unknown
			}
			f.spend(4 + 2*len(exchanges[side]))
		}
	}
	if inDoubt[left] && !wins[left] || inDoubt[right] && !wins[right] {
		return unknown
	}
	return form.OutcomeOf(wins[left] || !canMove[left], wins[right] || !canMove[right])
}

// stateWithout is the state of a position with one copy of an atom taken away.
func (x *expansion) stateWithout(position atoms.Vector, atom int) (state int32) {
	for _, t := range position {
		if t.Atom == atom {
			t.Count--
		}
		after := x.after[x.kindOf[t.Atom]]
		for range t.Count {
			state = after[state]
		}
	}
	return state
}

// exchangesOf lists the moves in an atom. Of those to options of one value, it keeps the first.
func (f *filler) exchangesOf(atom int) *[2][]exchange {
	if f.exchanges[atom] != nil {
		return f.exchanges[atom]
	}
	var exchanges [2][]exchange
	for _, side := range f.sides() {
		seen := map[Value]bool{}
		for _, option := range f.game.Options(atom, side) {
			f.spend(20)
			v := f.valueOf(option)
			if seen[v] {
				continue
			}
			seen[v] = true
			move := exchange{gained: atoms.Spell(option, f.kindOf), change: v.Weight.minus(f.base.values[atom].Weight)}
			exchanges[side] = append(exchanges[side], move)
		}
	}
	f.exchanges[atom] = &exchanges
	return &exchanges
}
