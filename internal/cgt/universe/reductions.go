package universe

import "github.com/misere-cgt/misere/internal/cgt/form"

// Kind is one of the three ways to reduce a form.
type Kind uint8

// The reductions.
const (
	Dominated  Kind = iota // Option goes, because the option By is at least as good
	Reversible             // Option is bypassed through its own option By
	Erased                 // the tombstone goes, because the form is strong without it
)

// Reduction is one step towards a simplest form.
type Reduction struct {
	Kind       Kind
	Side       form.Side
	Option, By form.ID
}

type trace struct {
	steps []Reduction
	doubt error
}

func (t *trace) record(step Reduction, v Verdict, doubt func() error) {
	if v == Yes {
		t.steps = append(t.steps, step)
	} else if v == Undecided && t.doubt == nil {
		t.doubt = doubt()
	}
}

// Reductions returns start, which is g with each option in simplest form, and the steps
// that lead from there to the simplest form of g. The only error is an *UndecidedError,
// and with it come the steps that were proved.
func (u *Universe) Reductions(w *form.Work, g form.ID) (start form.ID, steps []Reduction, err error) {
	_, err = u.Simplest(w, g)
	r := Reducer{comparer: u.comparer(w)}
	shape := form.Shape{Tombstone: w.Shape(g).Tombstone}
	for _, side := range form.Sides {
		for _, o := range w.Options(g, side) {
			shape.Options[side] = append(shape.Options[side], r.Simplest(o))
		}
	}
	start = w.Make(shape)
	steps, _ = u.reductions(w, w.Shape(start)) // a doubt on the way need not reach the result
	return start, steps, err
}

// reductions reduces a shape, and returns the steps and the first that was left in doubt.
func (u *Universe) reductions(w *form.Work, shape form.Shape) ([]Reduction, error) {
	r := Reducer{comparer: u.comparer(w), trace: new(trace)}
	r.reduce(shape)
	return r.trace.steps, r.trace.doubt
}
