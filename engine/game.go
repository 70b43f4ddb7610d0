package engine

import (
	"context"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/notation"
)

// Game is a form. Two games of one store are == exactly when they are the same form.
// The zero Game is 0, and belongs to every store.
type Game struct {
	store *Store
	kept  *form.Game
}

// Outcome says who wins in misère play: "L", "N", "P" or "R".
type Outcome string

// read answers a question that cannot fail.
func read[T any](g Game, ofZero T, f func(w *form.Work, g form.ID) T) T {
	if g.kept == nil {
		return ofZero
	}
	result, _ := do(context.Background(), g.store, func(w *form.Work) (T, error) { return f(w, g.kept.ID()), nil })
	return result
}

// Left returns Left's side of the form, with the options in the structural order.
func (g Game) Left() Options { return g.side(form.Left) }

// Right is Left for Right.
func (g Game) Right() Options { return g.side(form.Right) }

func (g Game) side(side form.Side) Options {
	return read(g, Options{}, func(w *form.Work, id form.ID) Options {
		options := Options{Tombstone: w.Traits(id).Tombstone(side)}
		for _, o := range w.Sorted(id, side) {
			options.Games = append(options.Games, g.store.game(o))
		}
		return options
	})
}

// Outcome returns the outcome.
func (g Game) Outcome() Outcome {
	return read(g, "N", func(w *form.Work, g form.ID) Outcome { return Outcome(w.Outcome(g).String()) })
}

// Birthday returns the formal birthday.
func (g Game) Birthday() int { return read(g, 0, (*form.Work).Birthday) }

// String spells the game in the cell language, or sums it up if it is too large to read.
func (g Game) String() string { return read(g, "0", notation.Brief) }
