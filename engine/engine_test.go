package engine_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/misere-cgt/misere/engine"
)

func TestGamesSurviveCollectionDuringUse(t *testing.T) {
	s := engine.NewStore()
	var wg sync.WaitGroup
	for n := 1; n <= 4; n++ {
		wg.Go(func() {
			for range 5 {
				g := must(s.Integer(10 * n))
				sum := must(s.Sum(t.Context(), g, must(s.Conjugate(t.Context(), g))))
				s.Collect()
				if got := must(s.DeadEnding().Simplest(t.Context(), sum)); got != (engine.Game{}) || sum.Birthday() != 20*n {
					t.Errorf("%v + ~%v is %v", g, g, got)
				}
			}
		})
	}
	wg.Wait()
}

func TestSidesReadBack(t *testing.T) {
	s := engine.NewStore()
	g := must(s.Form(engine.Options{Games: []engine.Game{must(s.Integer(2)), {}}, Tombstone: true}, engine.Of(must(s.Integer(-1)))))
	if g.String() != "{■,0,2|~1}" || must(s.Form(g.Left(), g.Right())) != g {
		t.Errorf("got %v with sides %v and %v", g, g.Left(), g.Right())
	}
	m := s.Misere()
	if _, found, err := m.Expand(t.Context(), g); found || err != nil || must(m.Contains(t.Context(), g)) {
		t.Errorf("%v was taken for a member of M: %v", g, err)
	}
	if !must(m.LeftStrong(t.Context(), g)) || must(m.RightStrong(t.Context(), g)) || !must(m.GE(t.Context(), g, g)) {
		t.Errorf("%v should be strong for Left alone, and at least itself", g)
	}
}

func TestErrors(t *testing.T) {
	s := engine.NewStore()
	if _, err := s.Sum(t.Context(), must(engine.NewStore().Integer(1))); err == nil {
		t.Error("a game from another store was accepted")
	}
	if _, err := s.Integer(1 << 30); err == nil {
		t.Error("a huge integer was accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Misere().Simplest(ctx, engine.Game{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gave %v", err)
	}
}
