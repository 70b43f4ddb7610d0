package prover

import (
	"math"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// race weighs each piece by Left's moves in it less Right's, if he moves whenever he can and
// both like to give her more. Any weights would be sound.
func (s *Sums) race() []int {
	weights := make([]int, len(s.pieces.forms))
	for piece := 1; piece < len(weights); piece++ {
		options, move := s.pieces.options[form.Right][piece], -1
		if len(options) == 0 {
			options, move = s.pieces.options[form.Left][piece], 1
		}
		best := -mostCounted
		for _, o := range options {
			best = max(best, weights[o]+move)
		}
		weights[piece] = min(best, mostCounted)
	}
	return weights
}

// lead gives each piece the greatest score that check.Lead allows.
func (s *Sums) lead() []int {
	left, right, end := s.pieces.options[form.Left], s.pieces.options[form.Right], s.pieces.endLike[form.Left]
	scores := make([]int, len(left))
	for piece := 1; piece < len(scores); piece++ {
		score := math.MaxInt
		if len(right[piece]) > 0 {
			score = math.MinInt
		}
		for _, o := range right[piece] {
			gain := scores[o] - 1
			if end[piece] && end[o] {
				gain = min(gain, 0)
			}
			score = max(score, gain)
		}
		for _, o := range left[piece] {
			bound := scores[o] + 1
			for _, answer := range right[o] {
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
	scores := s.lead()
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
