package quotient

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
)

func work(t testing.TB, f func(w *form.Work)) {
	t.Helper()
	if err := form.Do(context.Background(), form.NewStore(1), func(w *form.Work) error { f(w); return nil }); err != nil {
		t.Fatal(err)
	}
}

func heapGame(t testing.TB, left, right string) *ruleset.HeapGame {
	t.Helper()
	g, err := rules.OctalGame(left, right)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func solveOctal(t testing.TB, w *form.Work, left, right string, heaps int) *Solution {
	t.Helper()
	return Solve(w, Octal(heapGame(t, left, right).Codes, heaps), Options{Effort: 1})
}

func solveClosure(w *form.Work, games ...form.ID) *Solution {
	game, _ := Closure(w, games)
	return Solve(w, game, Options{Effort: 1})
}

// tally counts the elements of each outcome, in the order P, L, R, N.
func tally(q *Solution) (counts [4]int) {
	for e := range q.Order() {
		counts[q.Outcome(Value{Element: e})]++
	}
	return counts
}

func mustConfirm(t *testing.T, w *form.Work, name string, q *Solution) {
	t.Helper()
	if err := Check(w, q.Certificate(w)); err != nil {
		t.Errorf("%s: the checker says: %v", name, err)
	}
}

// player plays sums of atoms out by the rule of play alone.
type player struct {
	atoms.System
	known map[string]bool
}

func newPlayer(q *Solution) *player { return &player{q.game, map[string]bool{}} }

func (p *player) options(x atoms.Vector, side form.Side) (options []atoms.Vector) {
	for _, t := range x {
		for _, option := range p.Options(t.Atom, side) {
			options = append(options, x.With(t.Atom, -1).Plus(option))
		}
	}
	return options
}

func (p *player) wins(x atoms.Vector, side form.Side) bool {
	key := []byte{byte(side)}
	for _, t := range x {
		key = append(key, byte(t.Atom), byte(t.Count))
	}
	wins, ok := p.known[string(key)]
	if !ok {
		options := p.options(x, side)
		wins = len(options) == 0
		for i := 0; i < len(options) && !wins; i++ {
			wins = !p.wins(options[i], side.Other())
		}
		p.known[string(key)] = wins
	}
	return wins
}

func (p *player) outcome(x atoms.Vector) form.Outcome {
	return form.OutcomeOf(p.wins(x, form.Left), p.wins(x, form.Right))
}

// randomSum draws from the first atoms until their numbers, counted from 1, add up to about the size.
func randomSum(random *rand.Rand, count, size int) (x atoms.Vector) {
	for size = random.IntN(size + 1); size > 0 && count > 0; {
		atom := random.IntN(1 + random.IntN(min(count, size)))
		x, size = x.With(atom, 1), size-atom-1
	}
	return x
}

// holdAgainstPlay compares the outcomes and the winning moves of random sums with those that play gives.
func holdAgainstPlay(t *testing.T, w *form.Work, name string, q *Solution, sums, size int) {
	t.Helper()
	p, random, count := newPlayer(q), newRandom(), q.Atoms()
	if q.period.Length > 0 {
		count = size
	}
	for range sums {
		x := randomSum(random, count, size)
		if got, want := q.Outcome(q.Value(x)), p.outcome(x); got != want {
			t.Fatalf("%s: %v has outcome %v, and the solution says %v", name, x, want, got)
		}
		side := form.Side(random.IntN(2))
		var got, want []atoms.Vector
		q.WinningMoves(w, x, side, func(m Move) {
			got = append(got, x.With(m.From, -1).Plus(m.To))
		})
		for _, y := range p.options(x, side) {
			if !p.wins(y, side.Other()) {
				want = append(want, y)
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%s: %v wins %v by %v, and the solution says %v", name, side, x, want, got)
		}
	}
}
