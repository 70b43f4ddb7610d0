package ruleset

import (
	"math/bits"

	"github.com/misere-cgt/misere/internal/cgt/table"
)

// region is a board of at most 64 cells, a bit for each, row after row.
type region struct {
	cells uint64 // in play
	marks uint64 // those of the cells that hold something of Left's
	width uint8
}

func (r region) hash() uint64 {
	return table.Mix(r.cells*0xff51afd7ed558ccd + r.marks*0xc4ceb9fe1a85ec53 + uint64(r.width))
}

// firstColumn[width] has the first cell of every row.
var firstColumn = func() (masks [65]uint64) {
	for width := 1; width <= 64; width++ {
		for i := 0; i < 64; i += width {
			masks[width] |= 1 << i
		}
	}
	return masks
}()

// These move a set of cells one step.

func (r region) east(set uint64) uint64  { return set << 1 &^ firstColumn[r.width] }
func (r region) west(set uint64) uint64  { return set &^ firstColumn[r.width] >> 1 }
func (r region) south(set uint64) uint64 { return set << r.width }
func (r region) north(set uint64) uint64 { return set >> r.width }

func (r region) neighbours(set uint64) uint64 {
	return r.east(set) | r.west(set) | r.south(set) | r.north(set)
}

// component returns the cells connected to the first of the given ones.
func (r region) component(cells uint64) uint64 {
	found := cells & -cells
	for {
		more := found | r.neighbours(found)&cells
		if more == found {
			return found
		}
		found = more
	}
}

// cropped returns some of the cells on the smallest board that holds them, and its height.
func (r region) cropped(cells uint64) (region, uint8) {
	row := uint64(1)<<r.width - 1
	marks := r.marks & cells
	for cells&row == 0 {
		cells, marks = cells>>r.width, marks>>r.width
	}
	var columns uint64
	var height uint8
	for rest := cells; rest != 0; rest >>= r.width {
		columns |= rest & row
		height++
	}
	margin := bits.TrailingZeros64(columns)
	cells, marks = cells>>margin, marks>>margin
	small := region{cells, marks, uint8(bits.Len64(columns) - margin)}
	if small.width < r.width {
		small.cells, small.marks, row = 0, 0, uint64(1)<<small.width-1
		for at := uint8(0); cells != 0; at += small.width {
			small.cells |= cells & row << at
			small.marks |= marks & row << at
			cells, marks = cells>>r.width, marks>>r.width
		}
	}
	return small, height
}

func (r region) transposed(height uint8) region {
	t := region{width: height}
	row := uint64(1)<<r.width - 1
	for y, cells, marks := 0, r.cells, r.marks; cells != 0; y, cells, marks = y+1, cells>>r.width, marks>>r.width {
		for rest := cells & row; rest != 0; rest &= rest - 1 {
			x := bits.TrailingZeros64(rest)
			to := (x*int(height) + y) & 63
			t.cells |= 1 << to
			t.marks |= marks >> x & 1 << to
		}
	}
	return t
}

func (r region) before(s region) bool {
	return r.cells < s.cells || r.cells == s.cells && r.marks < s.marks
}

// least returns the first of the four reflections of a cropped region.
func (r region) least(height uint8) region {
	flipped := region{width: r.width}
	row := uint64(1)<<r.width - 1
	for cells, marks := r.cells, r.marks; cells != 0; cells, marks = cells>>r.width, marks>>r.width {
		flipped.cells = flipped.cells<<r.width | cells&row
		flipped.marks = flipped.marks<<r.width | marks&row
	}
	spare := 64 - r.width*height
	turned := func(r region) region {
		return region{bits.Reverse64(r.cells) >> spare, bits.Reverse64(r.marks) >> spare, r.width}
	}
	return earlier(earlier(r, turned(r)), earlier(flipped, turned(flipped)))
}

func earlier(r, s region) region {
	if s.before(r) {
		return s
	}
	return r
}

// canonical picks one of the eight images of a cropped region, no taller than it is wide,
// and reports whether rows and columns changed places.
func (r region) canonical(height uint8) (region, bool) {
	if height < r.width {
		return r.least(height), false
	}
	t := r.transposed(height).least(r.width)
	if height == r.width {
		if r = r.least(height); !t.before(r) {
			return r, false
		}
	}
	return t, true
}
