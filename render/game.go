// Package render turns games into text, LaTeX, tables and figures.
package render

import (
	"fmt"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/render/internal/notation"
)

// Limits on the text of a game, in characters.
const (
	readableText = 2_000
	maxText      = 10_000_000
)

// Text spells g in full, so that it reads back as the same form. It abandons the
// work if the text would be longer than ten million characters.
func Text(w *form.Work, g form.ID) string {
	text, ok := notation.Spell(w, g, maxText)
	if !ok {
		form.Fail(form.LimitError(fmt.Sprintf(
			"the text of this game would be longer than %d characters; save(G, \"G.misere\") names each subposition once", maxText)))
	}
	return text
}

// LaTeX is Text for TeX's math mode, without dollar signs. A tombstone needs amssymb.
func LaTeX(w *form.Work, g form.ID) string { return notation.TeX(Text(w, g)) }

// Brief is Text, or a summary in angle brackets for a form that is too large to read.
func Brief(w *form.Work, g form.ID) string {
	if text, ok := notation.Spell(w, g, readableText); ok {
		return text
	}
	return "<" + summary(w, g) + ">"
}

// BriefLaTeX is Brief for TeX's math mode, without dollar signs.
func BriefLaTeX(w *form.Work, g form.ID) string {
	if text, ok := notation.Spell(w, g, readableText); ok {
		return notation.TeX(text)
	}
	return `\langle\text{` + summary(w, g) + `}\rangle`
}

func summary(w *form.Work, g form.ID) string {
	subpositions, edges := w.Size(g)
	return fmt.Sprintf("game of outcome %s and birthday %d, with %d subpositions and %d edges",
		w.Outcome(g), w.Birthday(g), subpositions, edges)
}
