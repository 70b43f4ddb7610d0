// Package engine is misère game theory as a Go library: augmented forms, and their
// comparison, simplest forms and inverses modulo any universe.
//
// Games live in a [Store]. Calls that can take long have a context, and leave the store
// in good order when it ends. Everything is safe for concurrent use.
package engine

import (
	"context"
	"errors"
	"sync"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

var (
	// ErrUndecided is wrapped by the error for a question that neither a proof nor a witness
	// settled. Only a generated universe gives it.
	ErrUndecided = errors.New("undecided")
	// ErrNoMember refuses to invert a game that is equivalent to no member of the universe.
	ErrNoMember = universe.ErrNoMember

	errForeign = errors.New("the game does not belong to this store")
)

// Store holds games, and what has been worked out about them.
type Store struct {
	mu    sync.RWMutex // Collect excludes all else
	forms *form.Store
}

// NewStore returns an empty store.
func NewStore() *Store { return &Store{forms: form.NewStore(0)} }

// Collect frees the memo tables, and the forms that no Game or Universe refers to.
// It waits for the calls under way.
func (s *Store) Collect() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.forms.Collect()
}

func do[T any](ctx context.Context, s *Store, f func(w *form.Work) (T, error)) (result T, err error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	err = form.Do(ctx, s.forms, func(w *form.Work) (err error) {
		w.Poll()
		result, err = f(w)
		return err
	})
	var open *universe.UndecidedError
	if errors.As(err, &open) {
		err = errors.Join(ErrUndecided, err)
	}
	return result, err
}

func (s *Store) make(ctx context.Context, f func(w *form.Work) form.ID) (Game, error) {
	return do(ctx, s, func(w *form.Work) (Game, error) { return s.game(f(w)), nil })
}

func (s *Store) game(g form.ID) Game {
	if g == form.Zero {
		return Game{}
	}
	return Game{s, s.forms.Keep(g)}
}

func (s *Store) id(g Game) form.ID {
	if g.kept == nil {
		return form.Zero
	}
	if g.store != s {
		form.Fail(errForeign)
	}
	return g.kept.ID()
}

func (s *Store) ids(games []Game) []form.ID {
	forms := make([]form.ID, len(games))
	for i, g := range games {
		forms[i] = s.id(g)
	}
	return forms
}

// Options is one side of a form.
type Options struct {
	Games     []Game
	Tombstone bool
}

// Of is a side with the given options and no tombstone.
func Of(games ...Game) Options { return Options{Games: games} }

// Form returns {left|right}.
func (s *Store) Form(left, right Options) (Game, error) {
	return s.make(context.Background(), func(w *form.Work) form.ID {
		return w.Make(form.Shape{
			Options:   [2][]form.ID{s.ids(left.Games), s.ids(right.Games)},
			Tombstone: [2]bool{left.Tombstone, right.Tombstone},
		})
	})
}

// Integer returns n free moves for Left, or -n for Right.
func (s *Store) Integer(n int) (Game, error) {
	return s.make(context.Background(), func(w *form.Work) form.ID { return w.Integer(n) })
}

// Sum returns the disjunctive sum, unsimplified.
func (s *Store) Sum(ctx context.Context, games ...Game) (Game, error) {
	return s.make(ctx, func(w *form.Work) form.ID {
		sum := form.Zero
		for _, g := range games {
			sum = w.Sum(sum, s.id(g))
		}
		return sum
	})
}

// Conjugate returns g with the players swapped.
func (s *Store) Conjugate(ctx context.Context, g Game) (Game, error) {
	return s.make(ctx, func(w *form.Work) form.ID { return w.Conjugate(s.id(g)) })
}
