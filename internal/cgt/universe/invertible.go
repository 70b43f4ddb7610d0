package universe

import (
	"errors"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// ErrNoMember refuses to ask whether a game outside Û is invertible: Theorem 3.8 does not
// apply to it, and G + ~G can be 0 all the same.
var ErrNoMember = errors.New("the game is equivalent to no member of the universe")

// Invertible decides whether g has an inverse in the universe. The error is ErrNoMember
// or an *UndecidedError.
func (u *Universe) Invertible(w *form.Work, g form.ID) (bool, error) {
	_, blocked, err := u.Obstacle(w, g)
	var open *UndecidedError
	if errors.As(err, &open) && u.Contains(w, g) {
		// The simplest form may be out of reach where Theorem 3.7 still decides.
		if v := u.GE(w, w.Sum(g, w.Conjugate(g)), form.Zero); v != Undecided {
			return v == Yes, nil
		}
	}
	return err == nil && !blocked, err
}

// Obstacle returns what blocks an inverse, if anything does: a subposition S of the simplest
// form of g, with invertible options, such that S + ~S is not Left strong (Theorem 3.8).
// The error is ErrNoMember or an *UndecidedError.
func (u *Universe) Obstacle(w *form.Work, g form.ID) (s form.ID, blocked bool, err error) {
	if _, ok, err := u.Expand(w, g); err != nil {
		return g, false, err
	} else if !ok {
		return g, false, ErrNoMember
	}
	if s, err = u.Simplest(w, g); err != nil {
		return g, false, err
	}
	f := u.obstacle(w, u.tables(w), s)
	if f.verdict == Undecided {
		return g, false, u.StrengthDoubt(w, w.Sum(f.member, w.Conjugate(f.member)), form.Left)
	}
	return f.member, f.verdict == No, nil
}

// obstacle says whether a simplest form is invertible and, unless Yes, which subposition is at fault.
func (u *Universe) obstacle(w *form.Work, t *tables, g form.ID) finding {
	if v, ok := t.obstacles.Get(g, w.Hash(g)); ok {
		return unpack(v)
	}
	w.Tick()
	worst := finding{g, Yes}
	for _, side := range form.Sides {
		for _, o := range w.Options(g, side) {
			if worst.verdict == No {
				break
			}
			if f := u.obstacle(w, t, o); f.verdict < worst.verdict {
				worst = f
			}
		}
	}
	if worst.verdict != No {
		if v := u.Strong(w, w.Sum(g, w.Conjugate(g)), form.Left); v < worst.verdict {
			worst = finding{g, v}
		}
	}
	t.obstacles.Put(g, w.Hash(g), worst.pack())
	return worst
}

// Inverse returns a member H with g + H equivalent to 0, if there is one. For a member that
// is its conjugate (Theorem 3.7). The errors are those of Invertible.
func (u *Universe) Inverse(w *form.Work, g form.ID) (inverse form.ID, ok bool, err error) {
	if ok, err := u.Invertible(w, g); !ok {
		return form.Zero, false, err
	}
	member, _, err := u.Expand(w, g)
	return w.Conjugate(member), err == nil, err
}
