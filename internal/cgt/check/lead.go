package check

import (
	"errors"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Lead is a certificate that the Left end End is weakening. It scores each subposition by
// how many moves, at the least, Left is left with there when Right has run out.
// Beside enough copies of End he keeps the total score so high that she always has a move.
type Lead struct {
	End    form.ID
	Scores map[form.ID]int
}

// Verify returns nil if the certificate proves its claim, and otherwise the first flaw.
func (l *Lead) Verify(w *form.Work) error {
	if len(w.Options(l.End, form.Left)) > 0 || l.Scores[l.End] <= 0 || l.Scores[form.Zero] != 0 {
		return errors.New("the end must be a Left end with a positive score, and 0 must score nothing")
	}
	leftMoves := func(g form.ID) bool { return len(w.Options(g, form.Left)) > 0 }
	for g, score := range l.Scores {
		w.Tick()
		left, right := w.Options(g, form.Left), w.Options(g, form.Right)
		unscored := func(o form.ID) bool { _, ok := l.Scores[o]; return !ok }
		if !w.Traits(g).Ordinary() || slices.ContainsFunc(left, unscored) || slices.ContainsFunc(right, unscored) {
			return errors.New("a subposition has a tombstone or no score")
		}
		for _, gl := range left {
			answers := func(glr form.ID) bool { return l.Scores[glr] >= score && leftMoves(glr) }
			if l.Scores[gl] < score-1 && !slices.ContainsFunc(w.Options(gl, form.Right), answers) {
				return errors.New("a move of Left's takes more than 1 from the score, and has no answer")
			}
		}
		gains := func(gr form.ID) bool { return l.Scores[gr] > score && (score <= 0 || leftMoves(g) || leftMoves(gr)) }
		if len(right) > 0 && !slices.ContainsFunc(right, gains) {
			return errors.New("no move of Right's adds to the score and leaves Left a move")
		}
	}
	return nil
}
