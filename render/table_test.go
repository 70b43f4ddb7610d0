package render

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
)

func hostileTable(w *form.Work) Table {
	return Table{
		Header: []Label{Words("=SUM(A1)"), Words("n"), Words(hostile)},
		Rows: [][]Label{
			{Words("[1] +cmd"), Number("-1"), Game(w, twoByThree(w))},
			{Words("*"), Number("1e-09"), Outcome(form.P)},
			{Words("\t@x,\"y\"\nz"), nil, Words("-2+3")},
		},
	}
}

func TestTableText(t *testing.T) {
	w := formtest.Work(t, 1)
	table := Table{
		Header:  []Label{Words("game"), Words("n"), Words("note")},
		Rows:    [][]Label{{Game(w, formtest.Parse(w, "{tomb,0|.}")), Number("7"), Words("a\nb")}, {Words("博弈"), Number("120"), nil}},
		Omitted: 2,
	}
	want := "game       n  note\n-------  ---  ----\n{■,0|·}    7  a b\n博弈     120\n… and 2 more rows"
	if got := table.Text(w); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestCSVDefusesFormulas(t *testing.T) {
	w := formtest.Work(t, 1)
	got := sure(csv.NewReader(bytes.NewReader(hostileTable(w).CSV(w))).ReadAll())
	want := [][]string{
		{"'=SUM(A1)", "n", hostile}, {"[1] +cmd", "-1", "{2,{1|~1}|{~1|■,0}}"}, {"*", "1e-09", "P"}, {"'\t@x,\"y\"\nz", "", "'-2+3"},
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q", got)
	}
	if got := string(Table{Rows: [][]Label{{Words("")}, {Words("a")}}}.CSV(w)); got != "\"\"\na\n" {
		t.Errorf("an empty row became %q", got)
	}
}

// A viewer that strips styles must still show a conjugate as one.
func TestHTMLKeepsTextAndTildes(t *testing.T) {
	w := formtest.Work(t, 1)
	text := svgText(t, []byte(hostileTable(w).HTML(w)))
	for _, want := range []string{`$a_b^c$ 50% #1 & ~ {0|1} </text><b> "]]>"`, "{2, {1 | ~1} | {~1 | ■, 0}}"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}
