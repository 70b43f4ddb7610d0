package prover

import (
	"maps"
	"math"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Answer is a verdict with what is needed to show it. It holds no form.
type Answer struct {
	Verdict universe.Verdict
	// Choice is, after a No, the ends whose sum defeats every goal.
	Choice []int
	scheme scheme // after a Yes, the one that proved it
}

// promptly is the scheme of Davies and Milley's test: Left answers at once every piece that
// Right opens, so the ends need no counting.
var promptly = narrow(0, 1, 0)

// Blocked is the answer when the ends are blocked and the goal is strong in B.
var Blocked = Answer{Verdict: universe.Yes, scheme: promptly}

// question is the work on one question. A later one takes over its counters and its room.
type question struct {
	*Sums
	w            *form.Work
	games        graph
	goals        []state
	counters     map[scheme]*counter
	search, game safety
}

func (s *Sums) ask(w *form.Work, goals []check.Turn) *question {
	roots := make([]form.ID, len(goals))
	for i, goal := range goals {
		roots[i] = goal.Game
	}
	q, ok := s.idle.Get().(*question)
	if !ok {
		q = &question{Sums: s, counters: map[scheme]*counter{}}
	}
	q.w, q.games, q.goals = w, newGraph(w, roots), nil
	for _, goal := range goals {
		q.goals = append(q.goals, state{game: q.games.place[goal.Game], mover: goal.Mover})
	}
	return q
}

// finish hands the work on. One that is interrupted is dropped instead.
func (q *question) finish() {
	q.trim()
	q.idle.Put(q)
}

// mostShared bounds the vectors of a counter that is kept for later questions.
const mostShared = 1 << 14

func (q *question) trim() {
	maps.DeleteFunc(q.counters, func(_ scheme, c *counter) bool { return len(c.vectors) > mostShared })
}

// play starts a safety game. Steps are charged alike whether or not its counter was filled before.
func (q *question) play(game *safety, sc scheme, steps int) *safety {
	q.trim()
	if q.counters[sc] == nil {
		q.counters[sc] = q.newCounter(sc)
	}
	return game.restart(q.w, q.counters[sc], &q.games, steps)
}

// Decide asks whether, for every sum X, Left wins G + X for at least one of the goals. The
// answer depends on the question and the effort alone.
func (s *Sums) Decide(w *form.Work, goals []check.Turn, effort int) Answer {
	q := s.ask(w, goals)
	answer := q.decide(effort)
	q.finish()
	return answer
}

func (q *question) decide(effort int) Answer {
	search, summands := q.play(&q.search, exactly, 0), 0
	for stage := range stages(effort) {
		steps := stage.steps
		// With several goals the states are too many to play out, even for few pieces.
		if stage.assured && q.Pieces() <= AssuredPieces && len(q.goals) == 1 {
			steps = math.MaxInt
		}
		if stage.summands == 0 {
			if q.play(&q.game, stage.scheme, steps).prove(q.goals) != nil {
				return Answer{Verdict: universe.Yes, scheme: stage.scheme}
			}
			continue
		}
		// A search that ran out of steps goes on from where it stopped.
		for search.steps = steps; summands <= stage.summands; summands++ {
			if choice, found := search.refute(q.goals, summands); found {
				return Answer{Verdict: universe.No, Choice: choice}
			}
			if search.steps < 0 {
				break
			}
		}
	}
	return Answer{Verdict: universe.Undecided}
}
