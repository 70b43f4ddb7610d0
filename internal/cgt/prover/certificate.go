package prover

import (
	"errors"
	"math"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Outlasted is the answer for a goal that is strong beside dead ends, if its birthday is
// small enough to count to. Right cannot use up more copies of a piece than that in time.
func Outlasted(birthday int) (Answer, bool) {
	return Answer{Verdict: universe.Yes, scheme: uniform(birthday+1, 1)}, birthday < mostCounted
}

// Certificate returns the invariant behind a Yes, once the checker has passed it.
func (s *Sums) Certificate(w *form.Work, goals []check.Turn, yes Answer) *check.Invariant {
	q := s.ask(w, goals)
	game := q.play(&q.game, yes.scheme, math.MaxInt)
	inv := &check.Invariant{Ends: s.Ends(), Goals: goals, Pieces: append([]form.ID(nil), s.pieces.forms[1:]...)}
	for piece := range inv.Pieces {
		inv.Counts = append(inv.Counts, game.count(int32(piece+1)))
	}
	if game.weight != nil {
		inv.Sums = []check.WeightedSum{{Weights: game.weight[1:], Low: -game.reach, High: game.reach, Period: game.period}}
	}
	for _, st := range game.strategy(game.prove(q.goals)) {
		counts := game.vectors[st.vector].counts
		class := check.Class{Turn: check.Turn{Game: q.games.forms[st.game], Mover: st.mover}}
		for _, n := range []byte(counts[1:]) {
			class.Values = append(class.Values, int(n))
		}
		if game.weight != nil {
			class.Values = append(class.Values, int(int8(counts[0])))
		}
		inv.Safe = append(inv.Safe, class)
	}
	q.finish()
	Confirm(inv.Verify(w))
	return inv
}

// Confirm abandons the work if the checker found a flaw.
func Confirm(flaw error) {
	if flaw != nil {
		form.Fail(errors.Join(errors.New("internal error: a proof failed its check"), flaw))
	}
}

// strategy lists the states that can arise from the starts when Left keeps to the moves she chose.
func (s *safety) strategy(starts []state) []state {
	var states []state
	seen := map[state]bool{}
	add := func(st state) {
		if !seen[st] {
			seen[st] = true
			states = append(states, st)
		}
	}
	for _, st := range starts {
		add(st)
	}
	for i := 0; i < len(states); i++ { //nolint:intrange // the list grows as it is walked
		s.w.Tick()
		n := s.visit(states[i])
		for at := s.nodes[n].move; at < s.nodes[n].next; at++ {
			if to, _ := s.successor(states[i], at); to.vector != stop {
				add(to)
			}
		}
	}
	return states
}
