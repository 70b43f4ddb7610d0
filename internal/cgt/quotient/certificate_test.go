package quotient

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

func copyOf(t *testing.T, c *proof.Quotient) (d *proof.Quotient) {
	t.Helper()
	data, err := json.Marshal(c)
	if err == nil {
		err = json.Unmarshal(data, &d)
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// numbers lists the places of the numbers in a certificate, with only the first few pairs of each list.
func numbers(c *proof.Quotient) []*int {
	places := []*int{&c.Reach, &c.Period, &c.Preperiod}
	add := func(lists ...[]int) {
		for _, list := range lists {
			for i := range list {
				places = append(places, &list[i])
			}
		}
	}
	add(c.Values, c.Saltus)
	add(c.Times...)
	add(c.Codes[:]...)
	for i := range c.Totals {
		add(c.Totals[i].Weights)
		places = append(places, &c.Totals[i].Low, &c.Totals[i].High, &c.Totals[i].Period)
	}
	for _, pairs := range c.Pairs {
		for i := range pairs[:min(len(pairs), 8)] {
			add(pairs[i].Weights, pairs[i].Options)
			add(pairs[i].Changes...)
			places = append(places, &pairs[i].Element)
		}
	}
	return places
}

// A mutant may happen to be a proof too, of the same game or of another. Then play must bear it out.
func TestNoMutantProvesAFalsehood(t *testing.T) {
	work(t, func(w *form.Work) {
		for _, codes := range [][2]string{{"0.75", "0.75"}, {"0.33", "0.36"}, {"0.7", "0.07"}, {"0.10", "0.13"}} {
			c := copyOf(t, solveOctal(t, w, codes[0], codes[1], MaxHeaps).Certificate(w))
			mutants, accepted := 0, 0
			try := func() {
				mutants++
				if Check(w, c) == nil {
					accepted++
					q := &Solution{attempt: claimed(w, c), game: Octal(*c.Codes, len(c.Values))}
					holdAgainstPlay(t, w, fmt.Sprintf("mutant %d of %v", mutants, codes), q, 60, 16)
				}
			}
			for _, place := range numbers(c) {
				kept := *place
				for _, *place = range []int{kept - 1, kept + 1, 1 << 62} {
					try()
				}
				*place = kept
			}
			outcomes := c.Outcomes
			for i := range outcomes {
				for _, letter := range slices.DeleteFunc([]byte("PLRN?"), func(letter byte) bool { return letter == outcomes[i] }) {
					c.Outcomes = outcomes[:i] + string(letter) + outcomes[i+1:]
					if Check(w, c) == nil {
						t.Errorf("%v: the outcomes %s pass for %s", codes, c.Outcomes, outcomes)
					}
				}
			}
			if accepted > mutants/20 {
				t.Errorf("%v: %d of %d mutants pass", codes, accepted, mutants)
			}
		}
	})
}
