package theory

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/rewrite"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/strips"
)

// Strips is a ruleset of local rules, on boards of one row.
type Strips struct {
	Def *ruleset.Def
	// Letters and Start, unless they are empty, limit the first positions to some letters, and to a pattern such as (xo)^n.
	Letters, Start string
	// Alone leaves sums out.
	Alone bool
}

// localRules returns those of a ruleset, or nil.
func localRules(def *ruleset.Def) *rewrite.Ruleset {
	if def == nil || def.Read == nil {
		return nil
	}
	empty, err := def.Read("")
	if err != nil {
		return nil
	}
	local, _, _ := rewrite.Of(empty)
	return local
}

// HasLocalRules reports that the strips of a ruleset can be solved.
func HasLocalRules(def *ruleset.Def) bool { return localRules(def) != nil }

// Game is what the solver is given, for regions of up to so many cells.
func (s *Strips) Game(w *form.Work, cells int) (quotient.Game, error) {
	if cells < 0 || cells > quotient.MaxCells {
		return quotient.Game{}, form.LimitError(fmt.Sprintf("solve looks at regions of no more than %d cells", quotient.MaxCells))
	}
	rules, err := strips.New(w, localRules(s.Def).Data(), s.Letters, s.Start)
	if err != nil {
		return quotient.Game{}, err
	}
	return quotient.Strips(rules, cells, !s.Alone), nil
}

// Row is the text of a position that is one strip of the ruleset.
func (s *Strips) Row(p ruleset.Position) (string, bool) {
	local, rows, ok := rewrite.Of(p)
	return strings.Join(rows, ""), ok && local == localRules(s.Def) && len(rows) <= 1
}

// restated lists the strips that a summand stands for: itself, or the paths of its graph.
func (s *Strips) restated(p ruleset.Position) (rows []string, ok bool) {
	if row, ok := s.Row(p); ok || s.Def.Paths == nil {
		return []string{row}, ok
	}
	rows, cycles, ok := s.Def.Paths.Of(p)
	return rows, ok && cycles == 0
}

// Rows lists the strips in a sum of positions. If a summand is no strip of the ruleset, it is returned as stray.
func (s *Strips) Rows(w *form.Work, p ruleset.Position) (rows []string, stray ruleset.Position) {
	for _, term := range ruleset.Terms(p) {
		if g, plain := ruleset.AsGame(term.Summand); plain && g.ID() == form.Zero {
			continue
		}
		some, ok := s.restated(term.Summand)
		if !ok || term.Conjugated {
			return nil, ruleset.Join(term)
		}
		w.Reserve(16 * len(some) * term.Copies)
		rows = append(rows, slices.Repeat(some, term.Copies)...)
	}
	return rows, nil
}

// Read writes a strip in the ruleset's own letters. One that is too long for a position must be in those already.
func (s *Strips) Read(text string) (string, error) {
	if len(text) > ruleset.MaxCells {
		return text, nil
	}
	p, err := s.Def.Read(text)
	if err != nil {
		return "", err
	}
	row, ok := s.Row(p)
	if !ok {
		return "", errors.New("a strip is one row of cells: give several as a list")
	}
	return row, nil
}
