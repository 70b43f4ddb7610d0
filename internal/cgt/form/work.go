package form

import (
	"context"
	"fmt"
)

// Work is one thread's access to a store for the length of a call to Do.
//
// Long work calls Tick. When the context ends, or a limit is passed, the work unwinds
// to Do, which returns the error. Tables are written only with finished answers, so
// they stay true.
type Work struct {
	*Store
	ctx     context.Context
	threads int
	fuel    int    // ticks until the next look at the context
	onPoll  func() // set by Assisted
	stock   *stock // nil except in a crew

	keyed []keyedID // scratch for Make
	lists [2][]ID
}

const ticksPerPoll = 256

type abort struct{ err error }

// Do runs f, and returns its error or the one that stopped it.
func Do(ctx context.Context, s *Store, f func(w *Work) error) error {
	w := &Work{Store: s, ctx: ctx, threads: s.threads}
	return Catch(func() error { return f(w) })
}

// Catch runs f, and returns its error or the one that Fail or Tick raised in it.
func Catch(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			if err = Aborted(r); err == nil {
				panic(r)
			}
		}
	}()
	return f()
}

// Aborted returns the error that a recovered value carries, if Fail raised it.
func Aborted(recovered any) error {
	a, _ := recovered.(abort)
	return a.err
}

// Fail abandons the work: the nearest Do or Catch returns err.
func Fail(err error) { panic(abort{err}) }

// Context is the context of the work.
func (w *Work) Context() context.Context { return w.ctx }

// Tick abandons the work if its context has ended. It is cheap enough for inner loops;
// call it at least every 100 microseconds.
func (w *Work) Tick() {
	if w.fuel--; w.fuel < 0 {
		w.Poll()
	}
}

// Poll is Tick for slow loops: it looks at the context every time.
func (w *Work) Poll() {
	w.fuel = ticksPerPoll
	if w.ctx.Err() != nil {
		w.fuel = 0
		Fail(context.Cause(w.ctx))
	}
	if w.onPoll != nil {
		w.onPoll()
	}
}

// LimitError refuses input past a stated limit.
type LimitError string

func (e LimitError) Error() string { return string(e) }

func limitf(format string, args ...any) error { return LimitError(fmt.Sprintf(format, args...)) }

func checkBirthday(n int) {
	if n > MaxBirthday {
		Fail(limitf("a game may be at most %d moves deep, and this one would be %d", MaxBirthday, n))
	}
}
