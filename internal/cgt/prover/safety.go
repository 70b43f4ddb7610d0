package prover

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// state is a subposition of a goal, a vector and the player to move.
type state struct {
	game, vector int32
	mover        form.Side
}

// node is a state that the play has reached. It is taken to be safe for Left until it is lost.
type node struct {
	state
	lost    bool
	settled bool  // every state that it relies on has been reached
	move    int32 // where the move being tried starts, among the vector's moves and then the game's
	next    int32 // the same, for the state to look at next
	waiter  int32 // the last of the nodes that rely on this one, in safety.waiters
}

type waiter struct{ node, move, previous int32 }

// safety solves one safety game, on the states that Left's best-looking strategy reaches.
// It tries another move of hers only when the one before has been lost.
type safety struct {
	w *form.Work
	*counter
	games   *graph
	steps   int // how many remain
	nodes   []node
	slots   []int32 // a node plus one, by the hash of its state
	waiters []waiter
	stack   []int32
	falling []int32
}

// restart forgets the game before, and keeps its room.
func (s *safety) restart(w *form.Work, c *counter, games *graph, steps int) *safety {
	*s = safety{
		w: w, counter: c, games: games, steps: steps,
		nodes: s.nodes[:0], slots: s.slots, waiters: append(s.waiters[:0], waiter{}), stack: s.stack[:0],
	}
	s.rehash(64)
	return s
}

// slot returns the place in the hash table where a state is, or would be.
func (s *safety) slot(st state) *int32 {
	hash := (uint64(st.vector)<<32 | uint64(st.game)<<1 | uint64(st.mover)) * 0x9e3779b97f4a7c15
	for i := int(hash>>32 ^ hash>>48); ; i++ {
		if slot := &s.slots[i&(len(s.slots)-1)]; *slot == 0 || s.nodes[*slot-1].state == st {
			return slot
		}
	}
}

func (s *safety) rehash(size int) {
	s.slots = slices.Grow(s.slots[:0], size)[:size]
	clear(s.slots)
	for n := range s.nodes {
		s.w.Tick()
		*s.slot(s.nodes[n].state) = int32(n + 1)
	}
}

// spend counts steps, at a price that grows with the length of a vector.
func (s *safety) spend(steps int) {
	s.w.Tick()
	s.steps -= steps * (1 + len(s.pieces.forms)/32)
}

// visit returns the node of a state, and puts it on the stack if it is new.
func (s *safety) visit(st state) int32 {
	slot := s.slot(st)
	if *slot != 0 {
		return *slot - 1
	}
	n := int32(len(s.nodes))
	*slot = n + 1
	vec := s.moves(s.w, st.vector, st.mover)
	s.spend(1 + len(vec.moves[st.mover])/2 + len(s.games.options[st.mover][st.game]))
	over := vec.over[st.mover] && s.games.endLike[st.mover][st.game]
	s.nodes = append(s.nodes, node{state: st, lost: over && st.mover == form.Right, settled: over})
	s.stack = append(s.stack, n)
	if 2*len(s.nodes) > len(s.slots) {
		s.rehash(4 * len(s.slots))
	}
	return n
}

// successor returns the state at a place in a node's moves. Where a move ends its vector
// is stop, and past the last move there is none.
func (s *safety) successor(from state, at int32) (to state, ok bool) {
	to = state{from.game, stop, from.mover.Other()}
	moves := s.vectors[from.vector].moves[from.mover]
	if int(at) < len(moves) {
		to.vector = moves[at]
		return to, true
	}
	i, options := int(at)-len(moves), s.games.options[from.mover][from.game]
	if i >= 2*len(options) {
		return to, false
	}
	if i%2 == 0 {
		to.game, to.vector = options[i/2], from.vector
	}
	return to, true
}

// safe reports whether Left wins from a state. The answer is void once the steps have run out.
func (s *safety) safe(st state) bool {
	root := s.visit(st)
	for len(s.stack) > 0 && s.steps >= 0 {
		s.w.Tick()
		top := s.stack[len(s.stack)-1]
		if n := &s.nodes[top]; n.lost || n.settled {
			s.stack = s.stack[:len(s.stack)-1]
		} else {
			s.advance(top)
		}
	}
	return !s.nodes[root].lost
}

// advance looks at the next state that a node relies on.
func (s *safety) advance(from int32) {
	n := &s.nodes[from]
	to, ok := s.successor(n.state, n.next)
	switch {
	case !ok && n.mover == form.Left:
		s.lose(from)
	case !ok, to.vector == stop && n.mover == form.Left:
		n.settled = true
	case to.vector == stop:
		n.next++
	default:
		child := s.visit(to)
		switch n = &s.nodes[from]; {
		case !s.nodes[child].lost:
			s.waiters = append(s.waiters, waiter{from, n.move, s.nodes[child].waiter})
			s.nodes[child].waiter = int32(len(s.waiters) - 1)
			n.next++
		case n.mover == form.Right:
			s.lose(from)
		default:
			s.abandon(n)
		}
	}
}

// abandon turns a node of Left's to her next move.
func (s *safety) abandon(n *node) {
	for to := (state{}); to.vector != stop; n.move++ {
		to, _ = s.successor(n.state, n.move)
	}
	n.next, n.settled = n.move, false
}

// lose marks a node as lost, and tells the nodes that relied on it.
func (s *safety) lose(first int32) {
	s.nodes[first].lost = true
	for s.falling = append(s.falling, first); len(s.falling) > 0; {
		last := len(s.falling) - 1
		link := s.nodes[s.falling[last]].waiter
		for s.falling = s.falling[:last]; link != 0; link = s.waiters[link].previous {
			s.w.Tick()
			wt := s.waiters[link]
			switch n := &s.nodes[wt.node]; {
			case n.lost:
			case n.mover == form.Right:
				n.lost = true
				s.falling = append(s.falling, wt.node)
			case n.move == wt.move:
				s.abandon(n)
				s.stack = append(s.stack, wt.node)
			}
		}
	}
}

// rescue returns the first goal that is safe beside a vector.
func (s *safety) rescue(goals []state, v int32) (state, bool) {
	for _, goal := range goals {
		if goal.vector = v; s.safe(goal) {
			return goal, true
		}
	}
	return state{}, false
}

// prove finds a safe goal for the vector of each sum of ends, or else returns nil.
func (s *safety) prove(goals []state) []state {
	var starts []state
	seen := map[int32]bool{0: true}
	for queue := []int32{0}; len(queue) > 0; queue = queue[1:] {
		start, ok := s.rescue(goals, queue[0])
		if !ok || s.steps < 0 {
			return nil
		}
		starts = append(starts, start)
		s.spend(len(s.ends))
		for _, end := range s.ends {
			for _, v := range s.exchange(nil, s.vectors[queue[0]].counts, 0, end) {
				if !seen[v] {
					seen[v] = true
					queue = append(queue, v)
				}
			}
		}
	}
	return starts
}

// refute looks among the sums of n ends for one beside which no goal is safe. The scheme must be exact.
func (s *safety) refute(goals []state, n int) (choice []int, found bool) {
	counts := make([]byte, len(s.pieces.forms))
	for choice := range Choices(len(s.ends), n) {
		clear(counts)
		for _, i := range choice {
			counts[s.ends[i]]++
		}
		s.spend(1)
		if _, ok := s.rescue(goals, s.intern(counts)); !ok || s.steps < 0 {
			return choice, s.steps >= 0
		}
	}
	return nil, false
}
