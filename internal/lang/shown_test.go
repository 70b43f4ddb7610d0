package lang

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// shown is the result of a cell in one format.
func shown(t *testing.T, source, format string) string {
	t.Helper()
	result, err := New(Options{}).Run(t.Context(), Cell{Source: source}, new(transcript))
	if err != nil {
		t.Fatal(err)
	}
	return string(result[format].Data)
}

func TestBoardsAreDrawnInEveryFormat(t *testing.T) {
	for source, boards := range map[string]int{
		`why(domineering(2, 2) <= domineering(2, 3) + domineering(2, 1) mod E)`: 5, // the three, and the two of an option
		`why(outcome(domineering(2, 2)))`:                                       5,
	} {
		for format, board := range map[string]string{"text/html": "vertical-align:middle", "text/latex": `\begin{picture}`} {
			if got := shown(t, source, format); strings.Count(got, board) != boards {
				t.Errorf("%s should have %d boards in %s:\n%s", source, boards, format, got)
			}
		}
	}
}

func TestTheoremsOnStripsAreDrawn(t *testing.T) {
	s := New(Options{})
	mustRun(t, s, fmt.Sprintf("file = %q", filepath.Join(t.TempDir(), "s.misere")))
	for source, want := range map[string][]string{
		`solve(toppling_dominoes, letters="LR")`:                  {"L", "R", "LR"},
		`save(solve(hackenbush, letters="BR"), file); load(file)`: {"B", "R"},
		`solve(kayles, start="III")`:                              {"an automaton with 4 states", "I", "II"},
		`solve(toppling_dominoes, sums=False)`:                    {"an automaton with 9 states"},
		`solve(toads_and_frogs, start="[TF]*.[TF]*", sums=False)`: {"an automaton with 9 states"},
		`solve(hackenbush, start="B^12", sums=False)`:             nil, // so many states are a table
	} {
		bundle, err := s.Run(t.Context(), Cell{Source: source}, new(transcript))
		if err != nil {
			t.Fatal(err)
		}
		html, tex, plain := string(bundle["text/html"].Data), string(bundle["text/latex"].Data), string(bundle["text/plain"].Data)
		var got []string
		for _, match := range regexp.MustCompile(`<img alt="([^"]*)"`).FindAllStringSubmatch(html, -1) {
			got = append(got, match[1])
		}
		if !slices.Equal(got, want) || strings.Count(tex, `\begin{picture}`) != len(want) {
			t.Errorf("%s has the pictures %q, and %d in TeX", source, got, strings.Count(tex, `\begin{picture}`))
		}
		if table := "starting in state 0"; strings.Contains(plain, "Read a region") != strings.Contains(plain, table) || strings.Contains(html, table) != (want == nil) {
			t.Errorf("%s should have a table just where it has no drawing:\n%s", source, plain)
		}
	}
}
