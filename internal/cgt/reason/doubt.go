package reason

import (
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Doubt states an open question, with its game in place of the letter G, and what was tried.
func Doubt(open *universe.UndecidedError) []Line {
	question := Phrase{{Kind: Words, Text: "The open question is whether "}}
	if before, after, named := strings.Cut(open.Question, "G"); named && open.Form != nil {
		question = question.with(Span{Kind: Words, Text: before}, Span{Kind: Game, Game: open.Form}, Span{Kind: Words, Text: after + "."})
	} else {
		question = question.with(Span{Kind: Words, Text: open.Question + "."})
	}
	return []Line{{Phrase: question}, {Phrase: Phrase{{Kind: Words, Text: "What was tried: " + open.Tried + "."}}}}
}
