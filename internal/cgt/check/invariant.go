package check

import (
	"errors"
	"fmt"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Invariant is a certificate that, for every sum X of the Ends, Left wins G + X for at
// least one of the Goals. It lists classes of positions within which she can keep the
// play, and in none of which she has lost. Play is finite, so she wins them all.
type Invariant struct {
	Ends  []form.ID
	Goals []Turn
	// Pieces are the non-zero subpositions of the Ends. A position is one game and a count of each piece.
	Pieces []form.ID
	// Counts says, for each piece, what is kept of its count.
	Counts []Count
	// Sums are the weighted sums of counts that are kept as well.
	Sums []WeightedSum
	Safe []Class
}

// Turn is a game with the player who is to move.
type Turn struct {
	Game  form.ID
	Mover form.Side
}

// Count keeps a number exactly below Threshold, and modulo Period from there on.
type Count struct{ Threshold, Period int }

// WeightedSum keeps a weighted sum of the counts exactly between Low and High, and modulo
// Period from each of them outwards.
type WeightedSum struct {
	Weights           []int
	Low, High, Period int
}

// Class is a set of positions. Values has one number for each Count and then one for each
// WeightedSum: of the numbers that it cannot tell apart, the one nearest to the exact range.
type Class struct {
	Turn
	Values []int
}

// Verify returns nil if the certificate proves its claim, and otherwise the first flaw.
func (inv *Invariant) Verify(w *form.Work) error {
	a := audit{Invariant: inv, w: w, place: map[form.ID]int{}, safe: map[classKey]bool{}}
	if err := a.wellFormed(); err != nil {
		return err
	}
	for _, class := range inv.Safe {
		a.safe[classKey{class.Turn, spell(class.Values)}] = true
	}
	for _, class := range inv.Safe {
		w.Tick()
		if !a.holds(class) {
			return fmt.Errorf("with %v to move, play can leave the invariant from the counts %v", class.Mover, class.Values)
		}
	}
	return a.covers()
}

type audit struct {
	*Invariant
	w     *form.Work
	place map[form.ID]int
	safe  map[classKey]bool
}

type classKey struct {
	Turn
	values string
}

func spell(values []int) string {
	text := make([]byte, 0, 2*len(values))
	for _, v := range values {
		text = append(text, byte(v), byte(v>>8))
	}
	return string(text)
}

// largest bounds the numbers in a certificate, so that spell tells them apart.
const largest = 1 << 12

func within(n, low int) bool { return low <= n && n <= largest }

func (a *audit) wellFormed() error {
	for i, piece := range a.Pieces {
		a.place[piece] = i
	}
	_, zero := a.place[form.Zero]
	ok := !zero && len(a.place) == len(a.Pieces) && len(a.Counts) == len(a.Pieces)
	known := func(g form.ID) bool { _, found := a.place[g]; return found || g == form.Zero }
	for _, end := range a.Ends {
		ok = ok && known(end)
	}
	for _, piece := range a.Pieces {
		for _, side := range form.Sides {
			ok = ok && !a.w.Traits(piece).Tombstone(side)
			for _, o := range a.w.Options(piece, side) {
				ok = ok && known(o)
			}
		}
	}
	for _, c := range a.Counts {
		ok = ok && within(c.Threshold, 0) && within(c.Period, 1)
	}
	for _, t := range a.Sums {
		ok = ok && len(t.Weights) == len(a.Pieces) && within(t.Low, -largest) && within(t.High, t.Low+1) && within(t.Period, 1)
		for _, weight := range t.Weights {
			ok = ok && within(weight, -largest)
		}
	}
	if !ok {
		return errors.New("the pieces and counters do not fit together")
	}
	for _, class := range a.Safe {
		if len(class.Values) != len(a.Counts)+len(a.Sums) {
			return errors.New("a class has the wrong number of values")
		}
		for i, v := range class.Values {
			if a.fold(i, v) != v || v < 0 && i < len(a.Counts) {
				return errors.New("a class has a value out of range")
			}
		}
	}
	return nil
}

// covers checks that the class of every sum of ends is safe for some goal.
func (a *audit) covers() error {
	queue := [][]int{make([]int, len(a.Counts)+len(a.Sums))}
	for i := range queue[0] {
		queue[0][i] = a.fold(i, 0)
	}
	seen := map[string]bool{spell(queue[0]): true}
	for ; len(queue) > 0; queue = queue[1:] {
		a.w.Tick()
		if !slices.ContainsFunc(a.Goals, func(goal Turn) bool { return a.allSafe(goal, queue[:1]) }) {
			return fmt.Errorf("no goal is safe beside the ends counted %v", queue[0])
		}
		for _, end := range a.Ends {
			for _, values := range a.exchange(queue[0], form.Zero, end) {
				if key := spell(values); !seen[key] {
					seen[key] = true
					queue = append(queue, values)
				}
			}
		}
	}
	return nil
}

// holds checks one class: Left has won or has a move that stays safe, or else Right
// has not won and has no move that leaves.
func (a *audit) holds(class Class) bool {
	mover := class.Mover
	over := len(a.w.Options(class.Game, mover)) == 0 || a.w.Traits(class.Game).Tombstone(mover)
	var moves []bool // whether each stays safe
	for _, o := range a.w.Options(class.Game, mover) {
		moves = append(moves, a.allSafe(Turn{o, mover.Other()}, [][]int{class.Values}))
	}
	for i, piece := range a.Pieces {
		certain := class.Values[i] > 0
		possible := certain || a.Counts[i].Threshold == 0
		// Every doubt goes against Left.
		playable, inTheWay := certain, possible
		if mover == form.Right {
			playable, inTheWay = possible, certain
		}
		for _, o := range a.w.Options(piece, mover) {
			over = over && !inTheWay
			if playable {
				moves = append(moves, a.allSafe(Turn{class.Game, mover.Other()}, a.exchange(class.Values, piece, o)))
			}
		}
	}
	if mover == form.Left {
		return over || slices.Contains(moves, true)
	}
	return !over && !slices.Contains(moves, false)
}

func (a *audit) allSafe(turn Turn, classes [][]int) bool {
	a.w.Tick()
	return !slices.ContainsFunc(classes, func(values []int) bool { return !a.safe[classKey{turn, spell(values)}] })
}

// exchange lists the classes that a position can fall in when it loses one piece and gains another.
func (a *audit) exchange(values []int, lost, gained form.ID) [][]int {
	change := make([]int, len(values))
	for piece, n := range map[form.ID]int{lost: -1, gained: 1} {
		if i, ok := a.place[piece]; ok {
			change[i] += n
			for j, t := range a.Sums {
				change[len(a.Counts)+j] += n * t.Weights[i]
			}
		}
	}
	results := [][]int{slices.Clone(values)}
	for i, d := range change {
		if d == 0 {
			continue
		}
		var next [][]int
		for _, n := range a.members(i, values[i], max(d, -d)) {
			if n+d < 0 && i < len(a.Counts) {
				continue
			}
			for _, r := range results {
				r = slices.Clone(r)
				r[i] = a.fold(i, n+d)
				if !slices.ContainsFunc(next, func(s []int) bool { return slices.Equal(r, s) }) {
					next = append(next, r)
				}
			}
		}
		results = next
	}
	return slices.DeleteFunc(results, a.empty)
}

// bounds gives the exact range and the period of the i-th value.
func (a *audit) bounds(i int) (low, high, period int) {
	if i < len(a.Counts) {
		return -largest, a.Counts[i].Threshold, a.Counts[i].Period
	}
	t := a.Sums[i-len(a.Counts)]
	return t.Low, t.High, t.Period
}

func (a *audit) fold(i, n int) int {
	low, high, period := a.bounds(i)
	for n >= high+period {
		n -= period
	}
	for n <= low-period {
		n += period
	}
	return n
}

// members lists numbers that the i-th value v stands for: v itself, and enough more
// that a change by reach does nothing new to the rest.
func (a *audit) members(i, v, reach int) []int {
	low, high, period := a.bounds(i)
	list := []int{v}
	for k := 1; k <= reach; k++ {
		if v >= high {
			list = append(list, v+k*period)
		} else if v <= low {
			list = append(list, v-k*period)
		}
	}
	return list
}

// empty reports a class that holds no position, because a weighted sum disagrees with the counts.
func (a *audit) empty(values []int) bool {
	for j, t := range a.Sums {
		v := values[len(a.Counts)+j]
		// The weighted sum less v is gap plus some of the steps, each any number of times. It must be 0.
		gap := -v
		var steps []int
		for i, c := range a.Counts {
			gap += t.Weights[i] * values[i]
			if values[i] >= c.Threshold {
				steps = append(steps, t.Weights[i]*c.Period)
			}
		}
		if v >= t.High {
			steps = append(steps, -t.Period)
		} else if v <= t.Low {
			steps = append(steps, t.Period)
		}
		if gap == 0 {
			continue
		}
		divisor := 0
		for _, s := range steps {
			for s != 0 {
				divisor, s = s, divisor%s
			}
		}
		if !slices.ContainsFunc(steps, func(s int) bool { return s*gap < 0 }) || gap%divisor != 0 {
			return true
		}
	}
	return false
}
