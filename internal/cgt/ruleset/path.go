package ruleset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// CycleError is a run of moves that returns to its start. Such a game need not end.
type CycleError struct {
	// Cycle lists the positions, with the first again at the end.
	Cycle []string
}

func (e *CycleError) Error() string {
	steps := e.Cycle
	if len(steps) > 12 {
		steps = slices.Concat(steps[:8], []string{fmt.Sprintf("(%d more)", len(steps)-11)}, steps[len(steps)-3:])
	}
	return "the moves go round in a cycle, so play need not end: " + strings.Join(steps, " → ")
}

// path is the run of moves that a search is in.
type path[P comparable] struct {
	rules     *Rules[P]
	positions []P
	places    map[P]int // kept for foreign rules only
}

func (p *path[P]) enter(q P) {
	if len(p.positions) > form.MaxBirthday {
		form.Fail(form.LimitError(fmt.Sprintf("a game may be at most %d moves deep, and play from this position goes on longer", form.MaxBirthday)))
	}
	p.positions = append(p.positions, q)
	if !p.rules.Foreign {
		return
	}
	if start, ok := p.places[q]; ok {
		var cycle []string
		for _, q := range p.positions[start:] {
			cycle = append(cycle, p.rules.Code(q))
		}
		form.Fail(&CycleError{cycle})
	}
	if p.places == nil {
		p.places = map[P]int{}
	}
	p.places[q] = len(p.positions) - 1
}

func (p *path[P]) leave() {
	last := len(p.positions) - 1
	if p.rules.Foreign {
		delete(p.places, p.positions[last])
	}
	p.positions = p.positions[:last]
}
