package quotient

import (
	"github.com/misere-cgt/misere/internal/cgt/budget"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// A job is a part of the search that may be done ahead of time, on another thread. Its steps count only
// once its result is taken, so that how far a search gets does not depend on the number of threads.
type job struct {
	own           search // a copy, which counts the job's steps
	work          func(s *search)
	ran, finished bool
}

func (s *search) newJob(work func(s *search)) *job {
	j := &job{own: *s, work: work}
	j.own.steps = budget.Steps{Limit: s.steps.Left()}
	return j
}

func (j *job) run(w *form.Work) {
	j.own.w = w
	j.ran, j.finished = true, budget.Try(func() { j.work(&j.own) })
}

// runAhead does some jobs side by side, if there are threads for that.
func (s *search) runAhead(jobs []*job) {
	if len(jobs) > 1 && s.w.Threads() > 1 {
		s.w.Each(len(jobs), func(w *form.Work, i int) { jobs[i].run(w) })
	}
}

// take does a job unless that has been done, and pays for it. It gives up if the job did.
func (s *search) take(j *job) {
	if !j.ran {
		j.run(s.w)
	}
	s.owe(min(j.own.steps.Spent, s.steps.Left()+1))
	if !j.finished {
		budget.GiveUp()
	}
}
