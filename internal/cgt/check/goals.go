package check

import "github.com/misere-cgt/misere/internal/cgt/form"

// StrengthGoal states that side wins g + X moving first, for every sum X of the ends.
func StrengthGoal(ends []form.ID, g form.ID, side form.Side) Goal {
	return Goal{ends, [][]Win{{{g, side, side}}}}
}

// OrderGoal states that g ≥ h modulo the sums X of the generators: whoever starts,
// Left wins g + X or Right wins h + X.
func OrderGoal(generators []form.ID, g, h form.ID) Goal {
	goal := Goal{Summands: generators}
	for _, mover := range form.Sides {
		goal.Clauses = append(goal.Clauses, []Win{{g, mover, form.Left}, {h, mover, form.Right}})
	}
	return goal
}

// NoInverseGoal states that, for every sum H of the generators, there is a test X such that
// g + H + X and X have different outcomes.
func NoInverseGoal(w *form.Work, generators []form.ID, g form.ID, tests []form.ID) Goal {
	var clause []Win
	for _, x := range tests {
		for _, mover := range form.Sides {
			loser := mover
			if Play(w, x, form.Zero).WinsFirst(mover) {
				loser = mover.Other()
			}
			clause = append(clause, Win{Sum(w, g, x), mover, loser})
		}
	}
	return Goal{generators, [][]Win{clause}}
}
