package rules

import (
	"bytes"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/graphs"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/lists"
)

// This file restates games on graphs as the heap games and the games on strips that they are on paths.

// asStrips is for a game of stones that never move, and that matter only to their neighbours.
func (game *graphGame) asStrips() *ruleset.Paths { return &ruleset.Paths{Of: game.rows} }

// asHeaps is for a game without marks that is an octal game on paths. Its code has no point.
func (game *graphGame) asHeaps(code string) *ruleset.Paths {
	return &ruleset.Paths{Of: game.rows, Heaps: &ruleset.HeapGame{
		Name: game.name, Codes: plainDigits([2]string{code, code}),
		Heap: func(size int) (ruleset.Position, error) {
			g, err := graphs.Path.Of(size)
			return game.rules.At(g), err
		},
		Sizes: func(p ruleset.Position) ([]int, bool) {
			rows, cycles, ok := game.rows(p)
			return lists.Map(rows, func(row string) int { return len(row) }), ok && cycles == 0
		},
	}}
}

// rows is ruleset.Paths.Of. A cycle is cut at a stone, which then stands at both ends of the row.
func (game *graphGame) rows(p ruleset.Position) (rows []string, cycles int, ok bool) {
	g, ok := game.rules.Value(p)
	if !ok || g.Marked(reservedMark[form.Left])|g.Marked(reservedMark[form.Right]) != 0 {
		return nil, 0, false
	}
	for component := range g.Components(g.Vertices()) {
		order, closed, ok := g.Walk(component)
		row := lists.Map(order, func(v int) byte { return byte(g.Mark(v)) })
		switch stone := bytes.IndexAny(row, string(ownMark[:])); {
		case !ok:
			return nil, 0, false
		case !closed:
			rows = append(rows, string(row))
		case stone >= 0:
			rows = append(rows, string(slices.Concat(row[stone:], row[:stone+1])))
		default:
			cycles++
		}
	}
	return rows, cycles, true
}
