package quotient

import (
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// This file tries weights that a user has guessed.

const heaviestGiven = 1000

// A Break is the least position whose outcome does not follow from some given weights, together with
// the monoid of the earlier atoms and a short count of its last atom. The search found no way to mend that.
type Break struct {
	Position atoms.Vector
	// Regions spells the position, on strips.
	Regions []string
}

// Broken is where given weights have failed. It has no position if they did not, or if the budget ended first.
func (q *Solution) Broken() Break { return q.broken }

func (s *search) breaks(position atoms.Vector) {
	s.broken = Break{Position: position}
	for i := 0; s.game.onStrips && i < len(position.List()); i++ {
		s.broken.Regions = append(s.broken.Regions, s.regions.Atoms[position.List()[i]])
	}
}

// followGiven tries the weights with a few periods, and notes where the furthest attempt has stopped.
func (s *search) followGiven(weights func(atom int, region string) []int, best attempt) attempt {
	count := 0
	given := func(atom int) Weight {
		region := ""
		if s.game.onStrips {
			region = s.regions.Atoms[atom]
		}
		list := weights(atom, region)
		if count == 0 {
			count = len(list)
		}
		v, most := weightOf(list), Weight{1, 1, 1}.times(heaviestGiven)
		if len(list) != count || count < 1 || count > maxWeights || most.atLeast(v) != most {
			form.Fail(fmt.Errorf("the weights must be from 1 to %d whole numbers, as many for each position, of a size up to %d, and not %v", maxWeights, heaviestGiven, list))
		}
		return v
	}
	var first []Weight
	for atom := range min(len(best.values)+1, mostPlayed) {
		if s.solved(best) || s.game.onStrips && atom == len(s.regions.Atoms) {
			break
		}
		first = append(first, given(atom))
	}
	var furthest Break
	for _, period := range []int{2, 4, 6} {
		if s.solved(best) || len(first) == 0 {
			break
		}
		p := newPlan(first, slices.Repeat([]int{period}, count))
		p.given, s.broken = given, Break{}
		best = s.follow(p, best, 15, roomy)
		if len(s.broken.Position) > 0 && (furthest.Position == nil || s.broken.Position[0].Atom > furthest.Position[0].Atom) {
			furthest = s.broken
		}
	}
	s.broken = furthest
	if s.solved(best) {
		s.broken = Break{}
	}
	return best
}
