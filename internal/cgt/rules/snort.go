package rules

import (
	"github.com/misere-cgt/misere/internal/cgt/rewrite"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
)

// Snort is the game in which enemies keep apart.
var Snort = define(ruleset.Def{
	Signature: "snort(rows, columns=None)", Rectangles: true,
	Help:    "A Snort board. A player puts a stone on an empty cell that has no enemy stone beside it. " + stonesHelp + graphHelp,
	Example: `moves(snort("x.."), R)`, Result: `[snort("x.o")]`,
	Read: snort.Read, Sample: "x.|..", OnGraph: graphSnort.on, Paths: graphSnort.asStrips(),
})

var snort = rewrite.Define(withStones("snort"), []string{"?[^o]?|[^o].[^o]|?[^o]? -> ???|?x?|???"}, nil, false)
