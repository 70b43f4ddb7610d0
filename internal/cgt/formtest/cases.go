package formtest

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Cases checks every row of a table of model-computed cases, and the conjugate of each.
// named gives the universe in a row's first column. It returns the number of rows.
func Cases(t *testing.T, w *form.Work, path string, named func(text string) *universe.Universe) int {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	header := strings.Split(lines[0], "\t")
	for n, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[header[i]] = cell
		}
		want := map[string]string{"simplest": Text(w, Parse(w, row["simplest"]))}
		for _, column := range []string{"outcome", "left_strong", "right_strong", "invertible", "G>=H", "H>=G"} {
			want[column] = row[column]
		}
		for _, side := range form.Sides {
			got := answers(w, named(row["universe"]), side, Parse(w, row["G"]), Parse(w, row["H"]))
			for column, value := range want {
				if value != "-" && got[column] != value {
					t.Errorf("line %d, as %v: %s is %s, want %s", n+2, side, column, got[column], value)
				}
			}
		}
	}
	return len(lines) - 1
}

// answers fills in a row. For Right it asks the conjugate questions.
func answers(w *form.Work, u *universe.Universe, side form.Side, g, h form.ID) map[string]string {
	word := func(v universe.Verdict) string {
		return map[universe.Verdict]string{universe.Yes: "True", universe.No: "False", universe.Undecided: "undecided"}[v]
	}
	g, h = w.Oriented(g, side), w.Oriented(h, side)
	outcome, ge, le := w.Outcome(g), u.GE(w, g, h), u.GE(w, h, g)
	if side == form.Right {
		outcome, ge, le = outcome.Conjugate(), le, ge
	}
	s, err1 := u.Simplest(w, g)
	invertible, err2 := u.Invertible(w, g)
	row := map[string]string{
		"outcome":      outcome.String(),
		"left_strong":  word(u.Strong(w, g, side)),
		"right_strong": word(u.Strong(w, g, side.Other())),
		"simplest":     Text(w, w.Oriented(s, side)),
		"invertible":   word(universe.Proved(invertible)),
		"G>=H":         word(ge),
		"H>=G":         word(le),
	}
	if err1 != nil {
		row["simplest"] = err1.Error()
	}
	if err := errors.Join(err1, err2); err != nil {
		row["invertible"] = err.Error()
	}
	return row
}
