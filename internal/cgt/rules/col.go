package rules

import (
	"github.com/misere-cgt/misere/internal/cgt/rewrite"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
)

// Col is the game in which friends keep apart.
var Col = define(ruleset.Def{
	Signature: "col(rows, columns=None)", Rectangles: true,
	Help:    "A Col board. A player puts a stone on an empty cell that has no stone of their own beside it. " + stonesHelp + graphHelp,
	Example: `moves(col("x.."), L)`, Result: `[col("x.x")]`,
	Read: col.Read, Sample: "x.|..", OnGraph: graphCol.on, Paths: graphCol.asStrips(),
})

var col = rewrite.Define(withStones("col"), []string{"?[^x]?|[^x].[^x]|?[^x]? -> ???|?x?|???"}, nil, false)
