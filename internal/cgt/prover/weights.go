package prover

import (
	"math"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// weighting names a way to weigh the pieces.
type weighting uint8

const (
	unweighted weighting = iota
	leftsLead            // Left's spare moves, as far as Right can make sure of them
	rightsLead           // the same for Right
)

// weigh returns the weight of each piece, or nil for none.
func (s *Sums) weigh(by weighting) []int {
	var weights []int
	switch by {
	case leftsLead:
		weights = s.lead(form.Left)
	case rightsLead:
		weights = s.lead(form.Right)
	}
	for i, weight := range weights {
		weights[i] = min(max(weight, -mostCounted), mostCounted)
	}
	return weights
}

// lead gives each piece the greatest score that check.Lead allows, with side in Left's part.
func (s *Sums) lead(side form.Side) []int {
	own, other, end := s.pieces.options[side], s.pieces.options[side.Other()], s.pieces.endLike[side]
	scores := make([]int, len(own))
	for piece := 1; piece < len(scores); piece++ {
		score := math.MaxInt
		if len(other[piece]) > 0 {
			score = math.MinInt
		}
		for _, o := range other[piece] {
			gain := scores[o] - 1
			if end[piece] && end[o] {
				gain = min(gain, 0)
			}
			score = max(score, gain)
		}
		for _, o := range own[piece] {
			bound := scores[o] + 1
			for _, answer := range other[o] {
				if !end[answer] {
					bound = max(bound, scores[answer])
				}
			}
			score = min(score, bound)
		}
		scores[piece] = score
	}
	return scores
}

// Lead returns a certificate that one of the ends is weakening, or nil.
func (s *Sums) Lead() *check.Lead {
	scores := s.lead(form.Left)
	for _, end := range s.ends {
		if scores[end] > 0 {
			lead := &check.Lead{End: s.pieces.forms[end], Scores: map[form.ID]int{}}
			for piece, g := range s.pieces.forms {
				lead.Scores[g] = scores[piece]
			}
			return lead
		}
	}
	return nil
}
