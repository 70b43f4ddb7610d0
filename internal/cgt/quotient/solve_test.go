package quotient

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/rules"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
)

// The impartial rows of the table come from Siegel's MisereSolver. The partizan ones are model-computed.
func TestSolvedOctalGames(t *testing.T) {
	data, err := os.ReadFile("testdata/quotients.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if len(rows) != 57 {
		t.Fatalf("the table has %d rows", len(rows))
	}
	work(t, func(w *form.Work) {
		for _, row := range rows {
			fields := strings.Split(row, "\t")
			q := solveOctal(t, w, fields[0], fields[1], MaxHeaps)
			counts := tally(q)
			got := fmt.Sprint(q.period.Length, q.period.Start, q.Order(), counts[form.P], counts[form.L], counts[form.R], counts[form.N])
			if want := strings.Join(fields[2:], " "); got != want || !q.Complete() || len(q.Windows()) > 0 {
				t.Errorf("%v: got %s, want %s", fields[:2], got, want)
			}
			mustConfirm(t, w, row, q)
			holdAgainstPlay(t, w, row, q, 40, 20)
		}
	})
}

func TestDawsonsKayles(t *testing.T) {
	work(t, func(w *form.Work) {
		for _, want := range []struct{ heaps, order, p int }{{24, 24, 5}, {25, 144, 23}, {30, 360, 65}, {33, 638, 109}} {
			q := solveOctal(t, w, "0.07", "0.07", want.heaps)
			if q.Atoms() != want.heaps || q.Order() != want.order || tally(q)[form.P] != want.p || q.Complete() {
				t.Errorf("got order %d with %v to heap %d, want %+v", q.Order(), tally(q), q.Atoms(), want)
			}
			if want.heaps == 30 {
				mustConfirm(t, w, "0.07", q)
				holdAgainstPlay(t, w, "0.07", q, 100, 44)
			}
		}
	})
}

// notakto is the empty 3×3 board, which is out of play once it has three crosses in a line.
func notakto(w *form.Work) form.ID {
	lines := []int{0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}
	rules := &ruleset.Rules[int]{Impartial: true, Moves: func(board int, _ form.Side, list []int) []int {
		for cell := range 9 {
			if next := board | 1<<cell; next != board && !slices.ContainsFunc(lines, func(line int) bool { return board&line == line }) {
				list = append(list, next)
			}
		}
		return list
	}}
	return rules.At(0).Form(w)
}

func TestFiniteClosures(t *testing.T) {
	work(t, func(w *form.Work) {
		for name, c := range map[string]struct {
			game form.ID
			want [4]int
		}{
			"0":       {form.Zero, [4]int{form.N: 1}},
			"*2":      {w.Nim(2), [4]int{form.P: 2, form.N: 4}},
			"*4":      {w.Nim(4), [4]int{form.P: 2, form.N: 8}},
			"{*|0}":   {w.Of([]form.ID{w.Star()}, []form.ID{form.Zero}), [4]int{form.P: 2, form.L: 1, form.R: 2, form.N: 4}},
			"Notakto": {notakto(w), [4]int{form.P: 4, form.N: 14}},
		} {
			q := solveClosure(w, c.game)
			if tally(q) != c.want || !q.Complete() || !q.Reduced() {
				t.Errorf("%s: got %v, want %v", name, tally(q), c.want)
			}
			mustConfirm(t, w, name, q)
			holdAgainstPlay(t, w, name, q, 100, 16)
		}
	})
}

// Milley, "Partizan Kayles and misère invertibility", Integers 15 (2015), G3.
func TestPartizanKayles(t *testing.T) {
	work(t, func(w *form.Work) {
		q := Solve(w, Octal(rules.Kayles.Heaps.Codes, MaxHeaps), Options{Effort: 1})
		if q.period.Length != 3 || q.period.Start != 1 || q.Order() != 1 || len(q.Windows()) != 1 || !q.Reduced() {
			t.Fatalf("got period %d from %d, with %d elements and %v", q.period.Length, q.period.Start, q.Order(), q.Windows())
		}
		for pins := 1; pins < 1000; pins++ {
			if got, want := q.Atom(pins - 1).Weight[0], []int{0, 1, -1}[pins%3]; got != want {
				t.Fatalf("a row of %d weighs %d, want %d", pins, got, want)
			}
		}
		got := ""
		for total := -7; total <= 4; total++ {
			got += q.Outcome(Value{Weight: Weight{total}}).String()
		}
		if got != "PNRPNRPNRRRR" {
			t.Errorf("the totals from -7 have outcomes %s", got)
		}
		mustConfirm(t, w, "kayles", q)
		holdAgainstPlay(t, w, "kayles", q, 200, 28)
	})
}

func TestTheIntegers(t *testing.T) {
	work(t, func(w *form.Work) {
		q := solveClosure(w, w.Integer(1), w.Integer(-1))
		if !q.Complete() || !q.Reduced() || q.Order() != 1 || len(q.Windows()) != 1 || q.Value(atoms.Of(0, 1)) != (Value{}) {
			t.Errorf("got %+v", q.candidate)
		}
		mustConfirm(t, w, "the integers", q)
	})
}

func TestInfiniteOctalGames(t *testing.T) {
	work(t, func(w *form.Work) {
		for _, c := range []struct {
			left, right string
			saltus      int
		}{{"0.10", "0.12", -1}, {"0.10", "0.13", -1}, {"0.10", "0.15", 0}, {"0.11", "0.16", 0}, {"0.52", "0.55", 0}, {"0.31", "0.36", 2}} {
			name, q := c.left+" against "+c.right, solveOctal(t, w, c.left, c.right, MaxHeaps)
			if !q.Complete() || len(q.Windows()) != 1 || q.period.Saltus[0][0] != c.saltus {
				t.Errorf("%s: got %+v", name, q.attempt)
			}
			mustConfirm(t, w, name, q)
			holdAgainstPlay(t, w, name, q, 200, 30)
		}
	})
}

func TestSomeClosuresOfDayTwo(t *testing.T) {
	work(t, func(w *form.Work) {
		var byWeights [3]int // the search guesses at most two
		for i := 0; i < 256; i += 23 {
			q := solveClosure(w, w.DayTwo()[i])
			byWeights[len(q.Windows())]++
			mustConfirm(t, w, fmt.Sprint("form ", i), q)
			holdAgainstPlay(t, w, fmt.Sprint("form ", i), q, 100, 40)
		}
		if slices.Contains(byWeights[:], 0) {
			t.Errorf("the sample should have solutions with each number of weights, and has %v", byWeights)
		}
	})
}

func TestTheBudgetLeavesAProvedPart(t *testing.T) {
	work(t, func(w *form.Work) {
		q := solveOctal(t, w, "0.16", "0.17", MaxHeaps)
		if q.Complete() || q.Atoms() < 3 || q.Covers(q.Atoms()) {
			t.Errorf("got %d heaps", q.Atoms())
		}
		mustConfirm(t, w, "0.16 against 0.17", q)
		holdAgainstPlay(t, w, "0.16 against 0.17", q, 100, 30)
	})
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	reached := 0
	err := form.Do(ctx, form.NewStore(1), func(w *form.Work) error {
		Solve(w, Octal(heapGame(t, "0.07", "0.07").Codes, MaxHeaps), Options{Effort: MaxEffort, Progress: func(heaps, _ int) {
			if reached = heaps; heaps == 24 {
				cancel()
			}
		}})
		return nil
	})
	if !errors.Is(err, context.Canceled) || reached != 24 {
		t.Errorf("got %v at heap %d", err, reached)
	}
}

// Steps decide how far a search gets, so they must not depend on which plans were followed ahead.
func TestThreadsChangeNeitherTheSolutionNorItsSteps(t *testing.T) {
	for _, spent := range []int{0, 93} { // hundredths of the budget that are spent already
		var results []string
		for _, threads := range []int{1, 3} {
			s := &search{w: formtest.Work(t, threads), game: Octal(heapGame(t, "0.12", "0.17").Codes, 5), progress: func(int, int) {}, effort: 1}
			s.steps.Spent = spent * s.hundredth()
			s.meet(5)
			var plans []plan
			for _, fourth := range []int{2, 3, 1, -1} { // only 1 is right
				plans = append(plans, newPlan([]Weight{{2}, {-2}, {4}, {fourth}}, []int{4}))
			}
			a := s.followEach(plans, attempt{candidate: trivial(nil)}, 1, modest, func(a attempt) bool { return !s.solved(a) })
			if !s.solved(a) {
				t.Errorf("on %d threads, %d heaps are solved", threads, len(a.values))
			}
			results = append(results, fmt.Sprintf("%v %v %v %v", a.values, a.outcomes, s.steps.Spent, s.exhausted))
		}
		if results[0] != results[1] {
			t.Errorf("one thread gives %s, and three give %s", results[0], results[1])
		}
	}
}
