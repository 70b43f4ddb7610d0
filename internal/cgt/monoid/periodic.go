package monoid

import (
	"math"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// ladder lists the thresholds and periods to try, smallest table first. Every period divides cycle.
var ladder = [][2]int{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}, {3, 2}, {2, 3}, {1, 4}, {2, 4}, {4, 2}, {6, 2}, {4, 4}, {2, 6}, {6, 6}}

const (
	cycle      = 12
	maxCounts  = 5_000     // digests of counts alone, for each unit of effort
	tableSteps = 1_000_000 // for one way of counting
)

// certify looks for a proof of the goal by induction over finitely many digests.
func (s *solver) certify(goal check.Goal) (Proof, bool) {
	atoms := s.reachable(goal.Summands)
	var samples []sample
	for _, rung := range ladder {
		if math.Pow(float64(rung[0]+rung[1]), float64(len(atoms))) > float64(maxCounts*s.effort) {
			break
		}
		counting := check.Counting{Threshold: rung[0], Period: rung[1], Weights: make([]int, len(atoms)), Reach: 1, Cycle: cycle}
		if c := s.induct(goal, atoms, counting); c != nil {
			return Proof{Periodic: c}, true
		}
		if samples == nil {
			samples = s.samples(goal, atoms)
		}
		for _, counting.Weights = range s.weights(samples, counting) {
			counting.Reach = s.reach(goal, atoms)
			if c := s.induct(goal, atoms, counting); c != nil {
				return Proof{Periodic: c}, true
			}
		}
	}
	return Proof{}, false
}

// reach guesses the weight beyond which outcomes repeat: a lead that no single game can use up.
func (s *solver) reach(goal check.Goal, atoms []int32) int {
	days := 0
	for _, head := range heads(goal) {
		days = max(days, s.w.Birthday(head))
	}
	return days + s.w.Birthday(s.atoms[atoms[len(atoms)-1]]) + 2
}

// heads lists the games that a goal speaks of.
func heads(goal check.Goal) []form.ID {
	var list []form.ID
	for _, win := range slices.Concat(goal.Clauses...) {
		if !slices.Contains(list, win.Head) {
			list = append(list, win.Head)
		}
	}
	return list
}

// graph holds the digests that can arise, and the moves between them. A move lists
// all the digests to which it may lead.
type graph struct {
	*solver
	check.Periodic
	digests []check.Digest
	number  map[check.Digest]int32
	members int // the first so many digests are those of sums of the goal's summands
	edges   [][2][][]int32
	before  [][]int32
	safe    map[[2]uint32]*[2][]bool // by head and winner, then by mover and digest
}

// induct returns the certificate that counts in the given way, if it proves the goal.
func (s *solver) induct(goal check.Goal, atoms []int32, counting check.Counting) *check.Periodic {
	g := graph{solver: s, number: map[check.Digest]int32{}, safe: map[[2]uint32]*[2][]bool{}}
	g.Counting, g.Parts = counting, map[form.ID][]int{}
	for _, i := range atoms {
		g.Atoms = append(g.Atoms, s.atoms[i])
	}
	for _, part := range s.w.Subpositions(goal.Summands...) {
		var indices []int
		for _, t := range s.vectors[part] {
			indices = append(indices, slices.Repeat([]int{slices.Index(atoms, t.atom)}, int(t.count))...)
		}
		g.Parts[part] = indices
	}
	proved := false
	s.within(tableSteps, func() {
		g.explore(goal.Summands)
		proved = !slices.ContainsFunc(goal.Clauses, g.fails)
	})
	if !proved {
		return nil
	}
	certificate := g.Periodic
	certificate.Claims = map[check.Win]map[check.Digest]bool{}
	for key, safe := range g.safe {
		for _, mover := range form.Sides {
			claims := map[check.Digest]bool{}
			for i, t := range g.digests {
				if s.w.Tick(); safe[mover][i] {
					claims[t] = true
				}
			}
			certificate.Claims[check.Win{Head: form.ID(key[0]), Mover: mover, Winner: form.Side(key[1])}] = claims
		}
	}
	return &certificate
}

func (g *graph) fails(clause []check.Win) bool {
	for i := range g.members {
		if !slices.ContainsFunc(clause, func(win check.Win) bool { return g.solve(win.Head, win.Winner)[win.Mover][i] }) {
			return true
		}
	}
	return false
}

func (g *graph) explore(summands []form.ID) {
	g.enter(nil, make([]byte, len(g.Atoms)), 0)
	for i := 0; i < len(g.digests); i++ { //nolint:intrange // the list grows as it is walked
		for _, summand := range summands {
			g.add(nil, []byte(g.digests[i].Counts), g.digests[i].Weight, 0, summand)
		}
	}
	g.members = len(g.digests)
	for i := 0; i < len(g.digests); i++ { //nolint:intrange // the list grows as it is walked
		g.edges = append(g.edges, [2][][]int32{g.options(g.digests[i], form.Left), g.options(g.digests[i], form.Right)})
	}
	g.before = make([][]int32, len(g.digests))
	for i, moves := range g.edges {
		for _, move := range slices.Concat(moves[:]...) {
			for _, j := range move {
				g.before[j] = append(g.before[j], int32(i))
			}
		}
	}
}

func (g *graph) options(t check.Digest, side form.Side) (moves [][]int32) {
	for i, atom := range g.Atoms {
		if t.Counts[i] == 0 {
			continue
		}
		for _, o := range g.w.Sorted(atom, side) {
			counts := []byte(t.Counts)
			counts[i]--
			move := g.add(nil, counts, t.Weight, -g.Weights[i], o)
			if int(t.Counts[i]) == g.Threshold {
				copy(counts, t.Counts)
				counts[i] = byte(g.Threshold + g.Period - 1)
				move = g.add(move, counts, t.Weight, -g.Weights[i], o)
			}
			moves = append(moves, move)
		}
	}
	return moves
}

// add appends the digests that can result from adding part to counts, and its weight and shift to weight.
func (g *graph) add(to []int32, counts []byte, weight, shift int, part form.ID) []int32 {
	for _, i := range g.Parts[part] {
		if counts[i]++; int(counts[i]) == g.Threshold+g.Period {
			counts[i] = byte(g.Threshold)
		}
		shift += g.Weights[i]
	}
	to = g.enter(to, counts, weight+shift)
	// A weight that is not exact may be whole cycles further out, which matters if the shift brings it in.
	for weight >= g.Reach && weight+shift < g.Reach {
		weight += g.Cycle
		to = g.enter(to, counts, weight+shift)
	}
	for weight <= -g.Reach && weight+shift > -g.Reach {
		weight -= g.Cycle
		to = g.enter(to, counts, weight+shift)
	}
	return to
}

// enter appends the number of a digest, unless the counts rule its weight out.
func (g *graph) enter(to []int32, counts []byte, weight int) []int32 {
	g.spend(1)
	low, high := weight, weight // bounds on the true weight
	if weight >= g.Reach {
		weight = g.Reach + (weight-g.Reach)%g.Cycle
		low, high = weight, math.MaxInt
	} else if weight <= -g.Reach {
		weight = -g.Reach + (weight+g.Reach)%g.Cycle
		low, high = math.MinInt, weight
	}
	base := 0
	for i, n := range counts {
		base += int(n) * g.Weights[i]
		if int(n) >= g.Threshold && g.Weights[i] > 0 {
			low = math.MinInt
		} else if int(n) >= g.Threshold && g.Weights[i] < 0 {
			high = math.MaxInt
		}
	}
	if base < low || base > high || (weight-base)%g.Period != 0 {
		return to
	}
	t := check.Digest{Counts: string(counts), Weight: weight}
	i, ok := g.number[t]
	if !ok {
		i = int32(len(g.digests))
		g.number[t], g.digests = i, append(g.digests, t)
	}
	return append(to, i)
}

// solve finds the digests at which winner is sure to win beside head, by mover. It starts
// from all of them and drops those that fail: real play is finite, so the rest are won.
func (g *graph) solve(head form.ID, winner form.Side) *[2][]bool {
	key := [2]uint32{uint32(head), uint32(winner)}
	if safe, ok := g.safe[key]; ok {
		return safe
	}
	var options [2][][]bool
	for _, mover := range form.Sides {
		for _, o := range g.w.Sorted(head, mover) {
			options[mover] = append(options[mover], g.solve(o, winner)[mover.Other()])
		}
	}
	n := len(g.digests)
	safe := &[2][]bool{slices.Repeat([]bool{true}, n), slices.Repeat([]bool{true}, n)}
	holds := func(i int32, mover form.Side) bool {
		// A move decides if it is the winner's and safe, or the loser's and not.
		own, moves := mover == winner, g.edges[i][mover]
		unsafe := func(j int32) bool { return !safe[mover.Other()][j] }
		decided := len(moves) == 0 && g.w.Traits(head).EndLike(mover) ||
			slices.ContainsFunc(options[mover], func(after []bool) bool { return after[i] == own }) ||
			slices.ContainsFunc(moves, func(move []int32) bool { return slices.ContainsFunc(move, unsafe) != own })
		return decided == own
	}
	queue, waiting := make([]int32, n), slices.Repeat([]bool{true}, n)
	for i := range queue {
		queue[i] = int32(i)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		g.spend(1)
		i := queue[0]
		waiting[i] = false
		for _, mover := range form.Sides {
			if !safe[mover][i] || holds(i, mover) {
				continue
			}
			safe[mover][i] = false
			for _, j := range g.before[i] {
				if !waiting[j] {
					waiting[j], queue = true, append(queue, j)
				}
			}
		}
	}
	g.safe[key] = safe
	return safe
}
