// Package render turns games into text, LaTeX, tables and figures.
package render

import (
	"fmt"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/notation"
)

// Text spells g in full, so that it reads back as the same form. It abandons the
// work if the text would be longer than ten million characters.
func Text(w *form.Work, g form.ID) string {
	text, ok := notation.Spell(w, g, notation.Longest)
	if !ok {
		form.Fail(form.LimitError(fmt.Sprintf(
			"the text of this game would be longer than %d characters; save(G, \"G.misere\") names each subposition once", notation.Longest)))
	}
	return text
}

// LaTeX is Text for TeX's math mode, without dollar signs. A tombstone needs amssymb.
func LaTeX(w *form.Work, g form.ID) string { return notation.TeX(Text(w, g)) }

// Brief is Text, or a summary in angle brackets for a form that is too large to read.
func Brief(w *form.Work, g form.ID) string { return notation.Brief(w, g) }

// BriefLaTeX is Brief for TeX's math mode, without dollar signs.
func BriefLaTeX(w *form.Work, g form.ID) string {
	if text, ok := notation.Spell(w, g, notation.Readable); ok {
		return notation.TeX(text)
	}
	return `\langle\text{` + notation.Summary(w, g) + `}\rangle`
}
