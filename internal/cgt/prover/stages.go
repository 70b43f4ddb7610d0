package prover

import (
	"fmt"
	"iter"
)

const (
	// MaxEffort bounds the effort, which starts at 1.
	MaxEffort = 1000
	// AssuredPieces is the number of pieces up to which the assured stages run to their end.
	AssuredPieces = 6

	stepsPerStage = 500_000
)

// stage is a search of the sums of at most so many summands, or else a safety game.
type stage struct {
	summands int
	scheme   scheme
	steps    int
	assured  bool
}

// stages takes searches and safety games in turns, cheapest first.
func stages(effort int) iter.Seq[stage] {
	steps := effort * stepsPerStage
	search := func(summands int) stage { return stage{summands: summands, steps: steps, assured: summands <= 6} }
	game := func(sc scheme) stage { return stage{scheme: sc, steps: steps} }
	assured := func(t, p int) stage { return stage{scheme: uniform(t, p), steps: steps, assured: true} }
	return func(yield func(stage) bool) {
		for _, s := range []stage{
			search(2), game(promptly), game(narrow(0, 1, 1)), game(narrow(1, 1, 0)), game(narrow(0, 1, 2)),
			game(narrow(1, 1, 1)), game(narrow(2, 1, 1)), game(narrow(1, 2, 1)), game(narrow(1, 1, 2)),
			search(4), game(narrow(2, 1, 3)), game(narrow(2, 2, 3)), assured(2, 1), assured(1, 2),
			search(6), game(weighed(2, 1, 4)), game(weighed(2, 1, 3)), assured(2, 2), game(uniform(3, 1)),
			search(12), assured(3, 2), game(weighed(2, 2, 4)),
			assured(1, 1), assured(1, 3), assured(1, 4), assured(2, 3), assured(2, 4),
		} {
			if !yield(s) {
				return
			}
		}
	}
}

// Tried describes the work behind an Undecided.
func Tried(effort int) string {
	return fmt.Sprintf("no sum of ends that was tried refutes it and no safety game proves it, at %d steps each", effort*stepsPerStage)
}

// CheckEffort refuses an effort that is out of range.
func CheckEffort(effort int) error {
	if effort < 1 || effort > MaxEffort {
		return fmt.Errorf("the effort must lie between 1 and %d", MaxEffort)
	}
	return nil
}
