// Package board draws the positions of rulesets. Left's pieces are dark and Right's light,
// so that they differ in greyscale.
package board

import (
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/render/internal/label"
	"github.com/misere-cgt/misere/render/internal/scene"
)

// Draw draws a picture whose cells are about cell points wide.
func Draw(w *form.Work, p ruleset.Picture, cell float64) *scene.Scene {
	b := board{Scene: new(scene.Scene), cell: cell}
	text := strings.Join(p.Rows, " ")
	switch {
	case p.Style == ruleset.Label:
		if runes := []rune(text); len(runes) > 60 {
			text = string(runes[:60]) + "…"
		}
		b.Add(scene.NewText(label.Of(label.Words, text), scene.Point{}, 0.5, scene.BodySize))
		return b.Scene
	case p.Style == ruleset.Stalk:
		b.stalk(text)
		return b.Scene
	case strings.TrimSpace(text) == "":
		b.Add(scene.NewText(label.Of(label.Words, "∅"), scene.Point{}, 0.5, scene.BodySize))
		return b.Scene
	case p.Style == ruleset.Pins || p.Style == ruleset.Dominoes:
		b.row(text)
		return b.Scene
	case p.Style != ruleset.Squares:
		b.cell = max(cell, 10.5)
	}
	for y, row := range p.Rows {
		w.Poll()
		for x, piece := range row {
			b.square(scene.Pt(float64(x)*b.cell, float64(y)*b.cell), piece)
		}
	}
	return b.Scene
}

type board struct {
	*scene.Scene
	cell float64
}

func (b board) outlined(name string, fill scene.Colour) scene.Style {
	return scene.Style{Name: name, Fill: fill, Stroke: scene.Black, Width: 0.25 + b.cell/50}
}

// piece is a box with a letter in it.
func (b board) piece(style scene.Style, letter rune, at scene.Point, width, height float64) {
	size := float64(scene.TinySize)
	if b.cell > 14 {
		size = scene.BodySize
	}
	n := scene.Labelled(style, label.Of(label.Words, string(letter)), size, 0)
	n.At, n.W, n.H = at, width, height
	b.Add(n)
}

func (b board) square(at scene.Point, piece rune) {
	style := b.outlined("empty cell", scene.White)
	switch piece {
	case 'T', 'E':
		b.piece(b.outlined("left piece", scene.Blue), piece, at, b.cell, b.cell)
		return
	case 'F', 'R':
		b.piece(b.outlined("right piece", scene.Orange), piece, at, b.cell, b.cell)
		return
	case '#':
		style = b.outlined("filled cell", scene.Grey)
	}
	b.Add(&scene.Node{Style: style, At: at, W: b.cell, H: b.cell})
	switch piece {
	case 'x':
		b.Disc(b.outlined("left stone", scene.Black), at, 0.34*b.cell)
	case 'o':
		b.Disc(b.outlined("right stone", scene.White), at, 0.34*b.cell)
	}
}

func (b board) ground(from, to float64) {
	b.Line(scene.Style{Name: "ground line", Stroke: scene.Slate, Width: b.cell / 14}, scene.Pt(from, 0), scene.Pt(to, 0))
}

// row stands pins or dominoes on the ground.
func (b board) row(pieces string) {
	c, pitch := b.cell, 0.7*b.cell
	if strings.ContainsAny(pieces, "LRG") {
		pitch = max(0.85*c, 9.5)
	}
	b.ground(-0.6*pitch, (float64(len(pieces))-0.4)*pitch)
	fills := map[rune]scene.Colour{'L': scene.Blue, 'R': scene.Orange, 'G': scene.Sand}
	for i, piece := range pieces {
		foot := scene.Pt(float64(i)*pitch, 0)
		switch piece {
		case '.':
		case 'I':
			b.pin(foot)
		default:
			b.piece(b.outlined(fills[piece].Name+" domino", fills[piece]), piece, foot.Plus(0, -pitch), 0.74*pitch, 2*pitch)
		}
	}
}

func (b board) pin(foot scene.Point) {
	// The right half, from the foot to the crown, in cubics.
	half := []scene.Point{{X: 0.12}, {X: 0.34, Y: -0.55}, {X: 0.2, Y: -0.65}, {X: 0.09, Y: -0.95}, {X: 0.04, Y: -1.1}, {X: 0.26, Y: -1.4}, {Y: -1.4}}
	points := make([]scene.Point, 2*len(half)-1)
	for i, p := range half {
		points[i], points[len(points)-1-i] = foot.Plus(p.X*b.cell, p.Y*b.cell), foot.Plus(-p.X*b.cell, p.Y*b.cell)
	}
	b.Add(&scene.Path{Style: b.outlined("kayles pin", scene.Sand), Points: points, Curved: true, Closed: true})
}

// stalk letters its edges, since their colours alone would not survive greyscale.
func (b board) stalk(edges string) {
	step := max(1.15*b.cell, 11)
	b.ground(-step, step)
	inks := map[rune]scene.Colour{'B': scene.Blue, 'R': scene.Red, 'G': scene.Green}
	for i, edge := range edges {
		foot := scene.Pt(0, -float64(i)*step)
		b.Line(scene.Style{Name: inks[edge].Name + " edge", Stroke: inks[edge], Width: step / 8}, foot, foot.Plus(0, -step))
		b.piece(scene.Style{Name: "edge letter"}, edge, foot.Plus(0.5*step, -0.5*step), 0.6*step, 0.6*step)
	}
	for i := range len(edges) + 1 {
		b.Disc(b.outlined("stalk joint", scene.White), scene.Pt(0, -float64(i)*step), step/8)
	}
}
