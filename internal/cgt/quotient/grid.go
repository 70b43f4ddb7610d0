package quotient

import (
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
)

// maxWeights is the most weights that an element can have. It is also the checker's limit.
const maxWeights = 3

// A Weight holds the weights of a position. Those not in use are 0.
type Weight [maxWeights]int

func (v Weight) plus(u Weight) Weight { return Weight{v[0] + u[0], v[1] + u[1], v[2] + u[2]} }

func (v Weight) minus(u Weight) Weight { return Weight{v[0] - u[0], v[1] - u[1], v[2] - u[2]} }

func (v Weight) times(n int) Weight { return Weight{n * v[0], n * v[1], n * v[2]} }

func weightOf(weights []int) (v Weight) {
	copy(v[:], weights)
	return v
}

// atLeast raises each weight of v to the size of u's.
func (v Weight) atLeast(u Weight) Weight {
	for i := range v {
		v[i] = max(v[i], u[i], -u[i])
	}
	return v
}

// A grid sorts weights into finitely many cells, with a window for each weight in use.
// Without weights it has one cell.
type grid []proof.Window

func span(w proof.Window) (least, length int) {
	return w.Low - w.Period + 1, w.High - w.Low + 2*w.Period - 1
}

func (g grid) size() int {
	size := 1
	for _, w := range g {
		_, length := span(w)
		size *= length
	}
	return size
}

func (g grid) cell(v Weight) int {
	cell := 0
	for i, w := range g {
		least, length := span(w)
		cell = cell*length + w.Fold(v[i]) - least
	}
	return cell
}

// weight is the weight in a cell that is nearest to the windows.
func (g grid) weight(cell int) (v Weight) {
	for i := len(g) - 1; i >= 0; i-- {
		least, length := span(g[i])
		v[i], cell = least+cell%length, cell/length
	}
	return v
}

// exact reports whether a weight has a cell to itself.
func (g grid) exact(v Weight) bool {
	for i, w := range g {
		if v[i] <= w.Low || v[i] >= w.High {
			return false
		}
	}
	return true
}

// drift adds a change to v, except that a weight that has left its window never comes back.
func (g grid) drift(v, change Weight) Weight {
	if len(g) == 0 {
		return Weight{}
	}
	sum := v.plus(change)
	for i, w := range g {
		for v[i] >= w.High && sum[i] < w.High {
			sum[i] += w.Period
		}
		for v[i] <= w.Low && sum[i] > w.Low {
			sum[i] -= w.Period
		}
		sum[i] = w.Fold(sum[i])
	}
	return sum
}

// holds reports that each window includes the other grid's.
func (g grid) holds(other grid) bool {
	return slices.EqualFunc(g, other, func(w, u proof.Window) bool { return w.Low <= u.Low && u.High <= w.High })
}

// widened moves the ends of each window outwards.
func (g grid) widened(margin Weight) grid {
	wide := make(grid, len(g))
	for i, w := range g {
		wide[i] = proof.Window{Low: w.Low - margin[i], High: w.High + margin[i], Period: w.Period}
	}
	return wide
}

// cube has the periods of g, and the same bounds for every weight, at least a margin beyond g's.
// Weights that move in step then leave it together.
func (g grid) cube(margin Weight) grid {
	box, reach := g.widened(margin), 0
	for _, w := range box {
		reach = max(reach, w.High, -w.Low)
	}
	for i := range box {
		box[i].Low, box[i].High = -reach, reach
	}
	return box
}
