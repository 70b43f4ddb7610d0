package ruleset

import (
	"fmt"
	"strings"
)

// MaxCells bounds the size of a board, strip or row.
const MaxCells = 2_500

// grid is a board as people write it, row after row.
type grid struct {
	cells string
	width int
}

func (g grid) rows() []string {
	var rows []string
	for at := 0; at < len(g.cells); at += g.width {
		rows = append(rows, g.cells[at:at+g.width])
	}
	return rows
}

func (g grid) code(name string) string {
	return fmt.Sprintf("%s(%q)", name, strings.Join(g.rows(), "|"))
}

// step returns the cell dx across and dy down from another.
func (g grid) step(at, dx, dy int) (int, bool) {
	x, to := at%g.width+dx, at+dx+dy*g.width
	return to, x >= 0 && x < g.width && to >= 0 && to < len(g.cells)
}

var directions = [4][2]int{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}

func (g grid) with(i int, a byte, j int, b byte) grid {
	cells := []byte(g.cells)
	cells[i], cells[j] = a, b
	return grid{string(cells), g.width}
}

// packed restates a grid as a sum of regions, if each fits in a word. Cells that hold
// the character blank are out of play, and those that hold mark are marked.
func (g grid) packed(rules *Rules[region], blank, mark byte) (solver, bool) {
	var parts []part[region]
	seen := make([]bool, len(g.cells))
	for start := range len(g.cells) {
		if seen[start] || g.cells[start] == blank {
			continue
		}
		seen[start] = true
		found := []int{start}
		left, right, top, bottom := g.width, 0, start/g.width, 0
		for i := 0; i < len(found); i++ {
			at := found[i]
			left, right, bottom = min(left, at%g.width), max(right, at%g.width), max(bottom, at/g.width)
			for _, d := range directions {
				if to, ok := g.step(at, d[0], d[1]); ok && !seen[to] && g.cells[to] != blank {
					seen[to] = true
					found = append(found, to)
				}
			}
		}
		width := right - left + 1
		if width*(bottom-top+1) > 64 {
			return nil, false
		}
		r := region{width: uint8(width)}
		for _, at := range found {
			bit := uint64(1) << ((at/g.width-top)*width + at%g.width - left)
			r.cells |= bit
			if g.cells[at] == mark {
				r.marks |= bit
			}
		}
		parts = rules.parts(r, parts)
	}
	return sum[region]{rules, parts}, true
}
