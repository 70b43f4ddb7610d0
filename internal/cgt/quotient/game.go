// Package quotient solves whole rulesets: it finds a monoid that gives the outcome of every
// sum of positions, and proves it. The finite method is Plambeck and Siegel's, restated for four
// outcomes. Where that does not end, the elements also get integer weights.
//
// The search keeps a candidate that is right for all sums of the first few atoms. For the next
// atom it tries each element. If none serves, it finds the least position at which the candidate
// is wrong (failure.go), counts some of that position's atoms more finely (expand.go), fills in the outcomes
// again (fill.go), and merges what nothing tells apart (merge.go). docs/quotients.md has the argument.
//
// If the counts keep getting finer, the quotient is probably infinite. The search then plays out some
// 60,000 small sums (sample.go), and looks for the places where a few more copies of an atom change the outcome.
// In large sums those lie along planes, whose coefficients become the weights (guess.go), and it starts again.
// Failing that, the atom at which it stuck is weighed against each earlier one (opposed.go). If the weights serve only
// until some atom, that atom's tipping points mend them (slopes.go). A wrong guess costs only time.
//
// Regions of strips are solved shortest first. After each length an automaton is guessed (learn.go): two words share a
// state if every ending so far gives them the same element, and weights that differ by a fixed amount.
//
// "Least" is in the order of [atoms.Vector.Compare], in which every move goes down.
package quotient

import (
	"fmt"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/factor"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/strips"
)

// A Game is the first few atoms of a system.
type Game struct {
	atoms.System
	// Atoms says how many to solve.
	Atoms int
	// Endless says that the system has more atoms than these.
	Endless bool
	// Strips, if set, has the same moves as automata, so that a pattern in the values can be proved for all lengths.
	Strips *strips.Game

	// onStrips says that the atoms are regions, of up to so many cells. The search makes their System.
	// With alone set, they are not added up.
	onStrips, alone bool
	cells           int
}

// heaps reports that the game has Strips, and that atom i is the region of i+1 cells.
func (g Game) heaps() bool { return g.Strips != nil && g.Strips.OneLetter() && !g.alone }

// Octal is the octal game with these digits for each side, up to the given heap.
func Octal(codes atoms.Octal, heaps int) Game {
	return Game{System: codes, Atoms: heaps, Endless: true, Strips: strips.Heaps(proof.Ruleset{Kind: proof.TakeBreak, Codes: (*[2][]int)(&codes)})}
}

// Closure is the game whose atoms are the subpositions of some ordinary forms that are no sums.
// It also returns the form of each atom.
func Closure(w *form.Work, games []form.ID) (Game, []form.ID) {
	basis := factor.Atoms(w, games)
	return gameOf(basis), basis.Pieces
}

func gameOf(basis *factor.Basis) Game { return Game{System: basis.Table, Atoms: len(basis.Pieces)} }

// moves lists the options of an atom, but for those of an octal game that split a heap: see [atoms.Octal.Moves].
func (g Game) moves(atom int, side form.Side) (options []atoms.Vector, splits []int) {
	if codes, ok := g.System.(atoms.Octal); ok {
		return codes.Moves(atom, side)
	}
	return g.Options(atom, side), nil
}

// System gives the moves of the atoms that were solved.
func (q *Solution) System() atoms.System { return q.game.System }

// Forms goes between the sums that the solution covers and their forms.
func (q *Solution) Forms(w *form.Work) *factor.Forms {
	const mostHeaps = 100 // of a game whose codes do not bound the heaps that are born by some day
	count := len(q.values)
	if _, octal := q.game.System.(atoms.Octal); octal && q.period.Length > 0 {
		count = factor.Endless
	} else if q.period.Length > 0 {
		count = max(count, mostHeaps)
	}
	return factor.NewForms(w, q.game.System, count)
}

// holdingKey names a closure by its atoms.
type holdingKey struct {
	atoms  string
	effort int
	quick  bool
}

// Holding solves the closure of some ordinary games, and writes each of them as a sum of its atoms.
// The solution is remembered until the store is collected.
func Holding(w *form.Work, games []form.ID, options Options) (*Solution, []atoms.Vector) {
	basis := factor.Atoms(w, games)
	var sums []atoms.Vector
	for _, g := range games {
		sums = append(sums, basis.Vector(g))
	}
	return form.Cached(w.Store, holdingKey{fmt.Sprint(basis.Pieces), options.Effort, options.Quick}, func() *Solution {
		return Solve(w, gameOf(basis), options)
	}), sums
}
