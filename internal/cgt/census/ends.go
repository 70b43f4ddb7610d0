package census

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// ends describes the non-zero Left ends of a universe that are born by some day. They are made
// of forms, as one form of a value may be an option of an end where another may not.
type ends struct {
	// blocks are, in a named universe, the options of those ends. Any set of them makes one.
	blocks []*form.Game
	// listed are the ends of a generated universe.
	listed []*form.Game
}

// generated is the ends of a universe whose Left ends are the sums of a few.
type generated interface{ Basis() []form.ID }

func newEnds(w *form.Work, u *universe.Universe, day int) (*ends, error) {
	if g, ok := u.Ends().(generated); ok {
		sums := []form.ID{form.Zero}
		for _, x := range g.Basis() {
			for i := 0; i < len(sums); i++ {
				if w.Birthday(sums[i])+w.Birthday(x) <= day {
					sums = append(sums, w.Sum(sums[i], x))
				}
			}
		}
		return &ends{listed: w.KeepAll(sums[1:])}, nil
	}
	members, err := Members(w, u, day-1)
	blocks := slices.DeleteFunc(members, func(g form.ID) bool { return !isBlock(w, u, form.Left, g) })
	return &ends{blocks: w.KeepAll(blocks)}, err
}

// isBlock reports whether g may be an option of an end for side, in a named universe.
func isBlock(w *form.Work, u *universe.Universe, side form.Side, g form.ID) bool {
	return u.Contains(w, w.Facing(side, nil, []form.ID{g}))
}

// Members lists the forms born by day n that are members, in structural order.
func Members(w *form.Work, u *universe.Universe, n int) ([]form.ID, error) {
	forms, err := Forms(w, n)
	return slices.DeleteFunc(forms, func(g form.ID) bool { return !u.Contains(w, g) }), err
}

// isEnd reports whether the simplest form g is the value of an end for side that is born in time.
func (s *sieve) isEnd(side form.Side, g form.ID) bool {
	w := s.w
	if !w.Traits(g).End(side) {
		return false
	}
	g = w.Oriented(g, side)
	equals := func(x form.ID) bool { return s.prefers(form.Left, g, x) && s.prefers(form.Left, x, g) }
	// If any end made of blocks equals g, so does the one with every block that g can answer.
	var answered []form.ID
	for _, block := range s.ends.blocks {
		if s.answers(form.Right, g, block.ID()) {
			answered = append(answered, block.ID())
		}
	}
	return equals(w.Of(nil, answered)) || slices.ContainsFunc(s.ends.listed, func(x *form.Game) bool { return equals(x.ID()) })
}
