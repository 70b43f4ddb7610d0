package engine

import (
	"context"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/generated"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Universe is a universe of games in one store.
type Universe struct {
	store *Store
	u     *universe.Universe
}

// Misere returns M, the universe of all games.
func (s *Store) Misere() *Universe { return &Universe{s, universe.M} }

// Dicot returns D.
func (s *Store) Dicot() *Universe { return &Universe{s, universe.D} }

// DeadEnding returns E.
func (s *Store) DeadEnding() *Universe { return &Universe{s, universe.E} }

// Blocking returns B.
func (s *Store) Blocking() *Universe { return &Universe{s, universe.B} }

// Generated returns the least universe that holds the games.
func (s *Store) Generated(ctx context.Context, games ...Game) (*Universe, error) {
	return do(ctx, s, func(w *form.Work) (*Universe, error) {
		u, err := generated.New(w, s.ids(games), generated.DefaultEffort)
		if err != nil {
			return nil, err
		}
		return &Universe{s, u}, nil
	})
}

// Contains reports whether this very form is a member.
func (u *Universe) Contains(ctx context.Context, g Game) (bool, error) {
	return do(ctx, u.store, func(w *form.Work) (bool, error) { return u.u.Contains(w, u.store.id(g)), nil })
}

// LeftStrong reports whether Left, moving first, wins g plus any Left end of the universe.
func (u *Universe) LeftStrong(ctx context.Context, g Game) (bool, error) {
	return u.strong(ctx, g, form.Left)
}

// RightStrong is LeftStrong for Right.
func (u *Universe) RightStrong(ctx context.Context, g Game) (bool, error) {
	return u.strong(ctx, g, form.Right)
}

func (u *Universe) strong(ctx context.Context, g Game, side form.Side) (bool, error) {
	return do(ctx, u.store, func(w *form.Work) (bool, error) {
		v := u.u.Strong(w, u.store.id(g), side)
		if v == universe.Undecided {
			return false, u.u.StrengthDoubt(w, u.store.id(g), side)
		}
		return v == universe.Yes, nil
	})
}

// GE reports whether g ≥ h modulo the universe.
func (u *Universe) GE(ctx context.Context, g, h Game) (bool, error) {
	return do(ctx, u.store, func(w *form.Work) (bool, error) {
		v := u.u.GE(w, u.store.id(g), u.store.id(h))
		if v == universe.Undecided {
			return false, u.u.Doubt(w, u.store.id(g), u.store.id(h))
		}
		return v == universe.Yes, nil
	})
}

// Simplest returns the simplest form, which is the same Game for all that are equivalent to g.
func (u *Universe) Simplest(ctx context.Context, g Game) (Game, error) {
	s, _, err := u.find(ctx, func(w *form.Work) (form.ID, bool, error) {
		s, err := u.u.Simplest(w, u.store.id(g))
		return s, err == nil, err
	})
	return s, err
}

// Distinguish returns a member X such that g + X and h + X have different outcomes, or
// false if g and h are equivalent.
func (u *Universe) Distinguish(ctx context.Context, g, h Game) (Game, bool, error) {
	return u.find(ctx, func(w *form.Work) (form.ID, bool, error) { return u.u.Distinguish(w, u.store.id(g), u.store.id(h)) })
}

// Expand returns a member equivalent to g, or false if there is none.
func (u *Universe) Expand(ctx context.Context, g Game) (Game, bool, error) {
	return u.find(ctx, func(w *form.Work) (form.ID, bool, error) { return u.u.Expand(w, u.store.id(g)) })
}

// Inverse returns a member whose sum with g is equivalent to 0, or false if there is none.
// The error is ErrNoMember if g is equivalent to no member.
func (u *Universe) Inverse(ctx context.Context, g Game) (Game, bool, error) {
	return u.find(ctx, func(w *form.Work) (form.ID, bool, error) { return u.u.Inverse(w, u.store.id(g)) })
}

func (u *Universe) find(ctx context.Context, f func(w *form.Work) (form.ID, bool, error)) (g Game, found bool, err error) {
	g, err = do(ctx, u.store, func(w *form.Work) (Game, error) {
		id, ok, err := f(w)
		if found = ok; !ok {
			return Game{}, err
		}
		return u.store.game(id), err
	})
	return g, found, err
}
