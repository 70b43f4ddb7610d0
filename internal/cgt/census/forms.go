package census

import (
	"fmt"
	"math"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// TooLargeError refuses a census that could not finish.
type TooLargeError struct {
	// Day is the first day that is out of reach, which may be before the one asked for.
	Day int
	// Size says how much that day holds: "about 10^40 pairs of antichains".
	Size string
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the census is too large: day %d has %s", e.Day, e.Size)
}

// powerOfTwo spells 2^n, with its order of magnitude.
func powerOfTwo(n int) string {
	return fmt.Sprintf("2^%d (about 10^%.0f)", n, float64(n)*math.Log10(2))
}

// Forms lists the ordinary forms born by day n, in structural order.
func Forms(w *form.Work, n int) ([]form.ID, error) { return allForms(w, n, 0) }

// AugmentedForms is Forms with tombstones. A tombstone counts as an option born on day 0,
// so day 0 has 0 alone and day 1 has the 16 forms of section 4.1.
func AugmentedForms(w *form.Work, n int) ([]form.ID, error) { return allForms(w, n, 1) }

// allForms lets each side choose among the earlier forms and 0 or 1 tombstones.
func allForms(w *form.Work, n, tombstones int) ([]form.ID, error) {
	forms := []form.ID{form.Zero}
	for day := 1; day <= n; day++ {
		options, choices := forms, len(forms)+tombstones
		if choices > 8 {
			return nil, &TooLargeError{day, powerOfTwo(2*choices) + " forms"}
		}
		forms = nil
		for both := range antichain(1) << (2 * choices) {
			var shape form.Shape
			for side, chosen := range [2]antichain{both % (1 << choices), both >> choices} {
				shape.Options[side] = (chosen % (1 << len(options))).of(options, nil)
				shape.Tombstone[side] = chosen>>len(options) == 1
			}
			forms = append(forms, w.Make(shape))
		}
	}
	w.Sort(forms)
	return forms, nil
}
