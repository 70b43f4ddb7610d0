package generated_test

import (
	"strings"
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

func TestCases(t *testing.T) {
	w := formtest.Work(t, 1)
	made := map[string]*universe.Universe{}
	rows := formtest.Cases(t, w, "testdata/generated-universes.tsv", func(text string) *universe.Universe {
		if made[text] == nil {
			made[text] = parse(w, strings.TrimSuffix(strings.TrimPrefix(text, "D("), ")"))
		}
		return made[text]
	})
	if rows != 320 {
		t.Errorf("checked %d rows, want 320", rows)
	}
}
