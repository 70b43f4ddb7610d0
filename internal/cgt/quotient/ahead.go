package quotient

import (
	"slices"
	"sync/atomic"

	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// While the search follows one plan, other threads follow the next ones. Their steps count only once the search
// comes to those plans, and are then just the steps that it would have taken. So threads change only the time.

// A venture is one plan, with the share of the budget and the limits that it gets.
type venture struct {
	plan
	percent int
	limits

	claimed atomic.Bool
	ended   chan struct{}
	// If another thread has followed the plan to its end, own is its search, and these are the results of extend.
	own         *search
	last, grown attempt
}

// followEach follows the plans in turn, for as long as more holds of the best attempt.
func (s *search) followEach(plans []plan, best attempt, percent int, l limits, more func(best attempt) bool) attempt {
	ventures := make([]*venture, len(plans))
	for i, p := range plans {
		ventures[i] = &venture{plan: p, percent: percent, limits: l, ended: make(chan struct{})}
	}
	start := *s
	share := func(w *form.Work, thread int) {
		if thread > 0 {
			for i := thread; i < len(ventures); i += start.w.Threads() {
				ventures[i].runAhead(start, w)
			}
			return
		}
		for i := 0; i < len(ventures) && more(best); i++ {
			best = s.choose(best, percent, s.pursue(ventures[i]))
		}
	}
	if s.canShare(plans) {
		s.w.Assisted(share)
	} else {
		share(s.w, 0)
	}
	return best
}

// canShare reports that following a plan changes nothing that another would read, and calls no function of a user's.
func (s *search) canShare(plans []plan) bool {
	switch s.game.System.(type) {
	case atoms.Octal, atoms.Table:
		return s.partizan && len(plans) > 1 && !slices.ContainsFunc(plans, func(p plan) bool { return p.given != nil })
	}
	return false
}

// runAhead takes a copy of the search, and gives it the whole budget.
func (v *venture) runAhead(own search, w *form.Work) {
	if v.claimed.Swap(true) {
		return
	}
	defer close(v.ended)
	own.w, own.steps, own.exhausted, own.progress = w, budget.Steps{}, false, func(int, int) {}
	v.last, v.grown = v.extend(&own)
	v.own = &own
}

func (v *venture) extend(s *search) (last, grown attempt) {
	s.allow(v.percent, v.limits)
	return s.extend(attempt{candidate: trivial(v.classes)}, v.plan)
}

// pursue returns the results of extend. It takes those of another thread, unless the end of the budget could have changed them.
func (s *search) pursue(v *venture) [2]attempt {
	if v.claimed.Swap(true) {
		s.w.Await(func() { <-v.ended })
	}
	if v.own == nil || s.steps.Spent+v.own.steps.Spent+(v.percent+automataPercent)*s.hundredth() > 100*s.hundredth() {
		last, grown := v.extend(s)
		return [2]attempt{last, grown}
	}
	s.steps.Owe(v.own.steps.Spent)
	s.exhausted = s.exhausted || v.own.exhausted
	return [2]attempt{v.last, v.grown}
}
