package prover

import (
	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// scheme says what a safety game keeps of the counts.
type scheme struct {
	closed, open check.Count // for the Left ends among the pieces, and for the others
	// narrow makes Left give up rather than leave Right so many open pieces that, with
	// one more, they could not be counted exactly.
	narrow bool
	// Unless period is 0 a weighted sum is kept too: exactly within reach of 0, and
	// modulo period beyond it.
	reach, period int
}

// mostCounted is the largest count that a vector holds.
const mostCounted = 120

// exactly loses nothing of a sum of fewer than mostCounted ends.
var exactly = uniform(mostCounted, 1)

func uniform(threshold, period int) scheme {
	count := check.Count{Threshold: threshold, Period: period}
	return scheme{closed: count, open: count}
}

// narrow counts the Left ends by a threshold and a period. Of the other pieces Left may leave at most width.
func narrow(threshold, period, width int) scheme {
	sc := uniform(threshold, period)
	sc.open, sc.narrow = check.Count{Threshold: width + 2, Period: 1}, true
	return sc
}

// weighed keeps, besides the counts, who is ahead in the race to run out of moves.
func weighed(threshold, period, sumPeriod int) scheme {
	sc := uniform(threshold, period)
	sc.reach, sc.period = 8, sumPeriod
	return sc
}

// A vector has a byte for each piece. The byte at the place of 0 is the weighted sum, signed.
type vector struct {
	counts string
	// moves lists for each side the vectors that its moves lead to, with stop after each
	// move. A move has several where the scheme has lost what decides between them.
	moves [2][]int32
	ready [2]bool
	over  [2]bool // the pieces are an end for the side: surely for Left, possibly for Right
}

const stop = -1

// counter is the part of a safety game that no question changes: the vectors of one scheme
// that have come up so far, with their moves. It serves one thread at a time.
type counter struct {
	*Sums
	scheme
	weight  []int
	vectors []vector
	index   map[string]int32
	scratch []byte
}

func (s *Sums) newCounter(sc scheme) *counter {
	c := &counter{Sums: s, scheme: sc, index: map[string]int32{}}
	if sc.period > 0 {
		c.weight = s.race()
	}
	c.intern(make([]byte, len(s.pieces.forms)))
	return c
}

func (c *counter) intern(counts []byte) int32 {
	v, ok := c.index[string(counts)]
	if !ok {
		v = int32(len(c.vectors))
		c.vectors = append(c.vectors, vector{counts: string(counts)})
		c.index[c.vectors[v].counts] = v
	}
	return v
}

func (c *counter) count(piece int32) check.Count {
	if c.pieces.endLike[form.Left][piece] {
		return c.closed
	}
	return c.scheme.open
}

// moves returns a vector with its moves for side worked out.
func (c *counter) moves(w *form.Work, v int32, side form.Side) *vector {
	if c.vectors[v].ready[side] {
		return &c.vectors[v]
	}
	counts, over, open := c.vectors[v].counts, true, 0
	for piece := int32(1); int(piece) < len(counts); piece++ {
		open += c.Sums.open(piece) * int(counts[piece])
	}
	var moves []int32
	for piece := int32(len(counts) - 1); piece > 0; piece-- {
		// Only Left ends go uncounted, so a doubtful piece offers a move to Right alone.
		if counts[piece] == 0 && c.count(piece).Threshold > 0 {
			continue
		}
		for _, o := range c.pieces.options[side][piece] {
			w.Tick()
			over = over && counts[piece] == 0
			if side == form.Right || !c.narrow || open+c.Sums.open(o) < c.scheme.open.Threshold {
				moves = append(c.exchange(moves, counts, piece, o), stop)
			}
		}
	}
	vec := &c.vectors[v]
	vec.moves[side], vec.over[side], vec.ready[side] = moves, over, true
	return vec
}

// exchange appends the vectors that can follow when one piece is lost and another gained.
func (c *counter) exchange(to []int32, counts string, lost, gained int32) []int32 {
	next := append(c.scratch[:0], counts...)
	c.scratch = next
	if gained != 0 {
		count := c.count(gained)
		if next[gained]++; int(next[gained]) == count.Threshold+count.Period {
			next[gained] = byte(count.Threshold)
		}
	}
	change := 0
	if c.weight != nil {
		change = c.weight[gained] - c.weight[lost]
	}
	if lost != 0 {
		if count := c.count(lost); int(counts[lost]) == count.Threshold {
			next[lost] = byte(count.Threshold + count.Period - 1)
			to = c.tallied(to, next, int(int8(counts[0])), change)
		}
		if counts[lost] == 0 {
			return to
		}
		next[lost] = counts[lost] - 1
	}
	return c.tallied(to, next, int(int8(counts[0])), change)
}

// tallied appends next with each value that the weighted sum can take after a change.
func (c *counter) tallied(to []int32, next []byte, sum, change int) []int32 {
	if c.weight == nil {
		return append(to, c.intern(next))
	}
	outwards := c.outwards(sum)
	for sum += change; ; sum += outwards {
		kept := sum
		if direction := c.outwards(sum); direction > 0 {
			kept = c.reach + (sum-c.reach)%c.period
		} else if direction < 0 {
			kept = -c.reach + (sum+c.reach)%c.period
		}
		if c.attainable(next, kept) {
			next[0] = byte(kept)
			to = append(to, c.intern(next))
		}
		if outwards == 0 || c.outwards(sum) == outwards {
			return to
		}
	}
}

// outwards is the step from a weighted sum to the next that the scheme takes for it, or 0.
func (c *counter) outwards(sum int) int {
	switch {
	case sum >= c.reach:
		return c.period
	case sum <= -c.reach:
		return -c.period
	}
	return 0
}

// attainable is false if sign or divisibility keeps the counts from having this weighted sum.
func (c *counter) attainable(counts []byte, sum int) bool {
	divisor := -c.outwards(sum)
	up, down := divisor > 0, divisor < 0
	for piece := int32(1); int(piece) < len(counts); piece++ {
		weight, count := c.weight[piece], c.count(piece)
		sum -= weight * int(counts[piece])
		if int(counts[piece]) >= count.Threshold {
			up, down, divisor = up || weight > 0, down || weight < 0, gcd(divisor, weight*count.Period)
		}
	}
	return sum == 0 || (sum > 0 && up || sum < 0 && down) && sum%divisor == 0
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
