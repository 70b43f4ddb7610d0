package form

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// crew is a set of extra threads, each with its own Work.
type crew struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	wg     sync.WaitGroup
}

var errDismissed = errors.New("the work is done")

func newCrew(w *Work) *crew {
	c := new(crew)
	c.ctx, c.cancel = context.WithCancelCause(w.ctx)
	return c
}

// start runs f in a new thread. Its failure stops the whole crew.
func (c *crew) start(s *Store, f func(w *Work)) {
	c.wg.Go(func() {
		defer func() {
			if r := recover(); r != nil {
				err := Aborted(r)
				if err == nil {
					err = fmt.Errorf("internal error: %v\n%s", r, debug.Stack())
				}
				c.cancel(err)
			}
		}()
		w := newWork(c.ctx, s, 1)
		w.stock = new(stock)
		defer s.giveBack(w.stock)
		f(w)
	})
}

// Threads is how many Each and Assisted may use.
func (w *Work) Threads() int { return w.threads }

// Each calls f for every i below n, spread over the threads, and in no fixed order.
// Each call must use the Work that it is given.
func (w *Work) Each(n int, f func(w *Work, i int)) {
	var next atomic.Int64
	batch := max(1, n/(64*w.threads))
	run := func(w *Work) {
		for {
			end := int(next.Add(int64(batch)))
			if end-batch >= n {
				return
			}
			for i := end - batch; i < min(end, n); i++ {
				w.Tick()
				f(w, i)
			}
		}
	}
	if min(w.threads, n) <= 1 {
		run(w)
		return
	}
	c := newCrew(w)
	defer c.cancel(errDismissed)
	for range min(w.threads, n) {
		c.start(w.Store, run)
	}
	c.wg.Wait()
	if c.ctx.Err() != nil {
		Fail(context.Cause(c.ctx))
	}
}

// pollsBeforeHelp is about a millisecond of work: less is not worth a thread.
const pollsBeforeHelp = 16

// Assisted runs search(w, 0). If that takes a while, other threads run search with
// numbers from 1 up until it is done. They help only by filling shared memo tables,
// so each should visit the same positions in an order of its own.
func (w *Work) Assisted(search func(w *Work, thread int)) {
	if w.threads == 1 || w.onPoll != nil {
		search(w, 0)
		return
	}
	var c *crew
	polls := 0
	w.onPoll = func() {
		if polls++; polls == pollsBeforeHelp {
			c = newCrew(w)
			for thread := 1; thread < w.threads; thread++ {
				c.start(w.Store, func(w *Work) { search(w, thread) })
			}
		}
	}
	defer func() {
		w.onPoll = nil
		if c != nil {
			c.cancel(errDismissed)
			c.wg.Wait()
		}
	}()
	search(w, 0)
}

// Visit gives the place of the i-th of n children that a thread of Assisted visits.
func Visit(thread, i, n int) int {
	if thread > 1 {
		i = (i + thread/2*(n/3+1)) % n
	}
	if thread&1 == 1 {
		return n - 1 - i
	}
	return i
}
