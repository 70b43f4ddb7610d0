package generated_test

import (
	"math/rand/v2"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/generated"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

func TestMain(m *testing.M) { formtest.Main(m) }

func generate(w *form.Work, generators ...form.ID) *universe.Universe {
	u, err := generated.New(w, generators, generated.DefaultEffort)
	if err != nil {
		panic(err)
	}
	return u
}

func parse(w *form.Work, generators ...string) *universe.Universe {
	var games []form.ID
	for _, text := range generators {
		games = append(games, formtest.Parse(w, text))
	}
	return generate(w, games...)
}

// over is D({·|k}).
func over(w *form.Work, k form.ID) *universe.Universe {
	return generate(w, w.Of(nil, []form.ID{k}))
}

// dayThree draws a form born on day 3 that has each of the candidates as an option of each side with probability 1/2.
func dayThree(w *form.Work, random *rand.Rand, candidates func() []form.ID) form.ID {
	for {
		var shape form.Shape
		for _, o := range candidates() {
			for side := range shape.Options {
				if random.IntN(2) == 0 {
					shape.Options[side] = append(shape.Options[side], o)
				}
			}
		}
		if k := w.Make(shape); w.Birthday(k) == 3 {
			return k
		}
	}
}

// anyK is uniform over all the forms born on day 3.
func anyK(w *form.Work, random *rand.Rand) form.ID { return dayThree(w, random, w.DayTwo) }

// sparseK chooses its options among the forms born by day 1 and up to three others.
func sparseK(w *form.Work, random *rand.Rand) form.ID {
	return dayThree(w, random, func() []form.ID {
		forms := w.DayTwo()
		candidates := forms[:4:4]
		for range 1 + random.IntN(3) {
			candidates = append(candidates, forms[4+random.IntN(len(forms)-4)])
		}
		return candidates
	})
}

// smallK is sparseK, given that the ends of D({·|K}) have at most six non-zero subpositions.
func smallK(w *form.Work, random *rand.Rand) form.ID {
	for {
		k := sparseK(w, random)
		ends := []form.ID{w.Of(nil, []form.ID{k})}
		for _, g := range w.Subpositions(k) {
			if w.Traits(g).End(form.Right) {
				ends = append(ends, w.Conjugate(g))
			}
		}
		if len(w.Subpositions(ends...)) <= 7 {
			return k
		}
	}
}
