package monoid

import (
	"encoding/binary"
	"errors"
	"iter"
	"math"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// vector is a sum of atoms, as their non-zero counts in the order of the basis.
type vector []term

type term struct{ atom, count int32 }

func (v vector) plus(u vector) vector { return merge(nil, v, u) }

// merge appends v + u to sum. A count may be negative.
func merge(sum, v, u vector) vector {
	for len(v) > 0 && len(u) > 0 {
		switch {
		case v[0].atom < u[0].atom:
			sum, v = append(sum, v[0]), v[1:]
		case v[0].atom > u[0].atom:
			sum, u = append(sum, u[0]), u[1:]
		default:
			if n := v[0].count + u[0].count; n != 0 {
				sum = append(sum, term{v[0].atom, n})
			}
			v, u = v[1:], u[1:]
		}
	}
	return append(append(sum, v...), u...)
}

// node is a sum of atoms, with the moves that have been tried from it.
type node struct {
	vector
	number uint32
	next   [2][]*node
}

// solver plays sums for one question. It starts empty and counts its steps, so an answer
// does not depend on what was asked before.
type solver struct {
	*Monoid
	*basis
	w *form.Work

	nodes map[string]*node
	won   map[uint64]bool // by head, node and mover
	key   []byte
	room  [2]vector

	steps, limit int
}

func (a *Monoid) solver(w *form.Work) *solver {
	return &solver{Monoid: a, basis: a.basis(w), w: w, nodes: map[string]*node{}, won: map[uint64]bool{}, limit: math.MaxInt}
}

var errSpent = errors.New("the steps are spent")

func (s *solver) spend(steps int) {
	s.w.Tick()
	if s.steps += steps; s.steps > s.limit {
		form.Fail(errSpent)
	}
}

// within runs f until it has taken the steps, times the effort, and reports whether it finished.
func (s *solver) within(steps int, f func()) bool {
	outer := s.limit
	s.limit = min(outer, s.steps+steps*s.effort)
	err := form.Catch(func() error { f(); return nil })
	s.limit = outer
	if err != nil && !errors.Is(err, errSpent) {
		form.Fail(err)
	}
	return err == nil
}

// intern returns the node of a vector, which keeps a copy of it.
func (s *solver) intern(v vector) *node {
	s.key = s.key[:0]
	for _, t := range v {
		s.key = binary.AppendUvarint(binary.AppendUvarint(s.key, uint64(t.atom)), uint64(t.count))
	}
	n := s.nodes[string(s.key)]
	if n == nil {
		n = &node{vector: v.plus(nil), number: uint32(len(s.nodes))}
		s.nodes[string(s.key)] = n
	}
	return n
}

// outcome is that of head + v.
func (s *solver) outcome(head form.ID, v vector) form.Outcome {
	sum := s.intern(v)
	return form.OutcomeOf(s.wins(head, sum, form.Left), s.wins(head, sum, form.Right))
}

// wins reports whether side wins head + sum moving first.
func (s *solver) wins(head form.ID, sum *node, side form.Side) bool {
	key := uint64(head)<<33 | uint64(sum.number)<<1 | uint64(side)
	won, ok := s.won[key]
	if !ok {
		s.spend(1)
		won = s.play(head, sum, side)
		s.won[key] = won
	}
	return won
}

func (s *solver) play(head form.ID, sum *node, side form.Side) bool {
	moves := 0
	for _, t := range sum.vector {
		for _, option := range s.moves[t.atom][side] {
			if moves == len(sum.next[side]) {
				s.room[0] = merge(s.room[0][:0], sum.vector, vector{{t.atom, -1}})
				s.room[1] = merge(s.room[1][:0], s.room[0], option)
				sum.next[side] = append(sum.next[side], s.intern(s.room[1]))
			}
			if !s.wins(head, sum.next[side][moves], side.Other()) {
				return true
			}
			moves++
		}
	}
	if moves == 0 && s.w.Traits(head).EndLike(side) {
		return true
	}
	for _, o := range s.w.Options(head, side) {
		if !s.wins(o, sum, side.Other()) {
			return true
		}
	}
	return false
}

// sumsOf yields the sums of at most n of the games, fewest summands first. The slice is reused.
func sumsOf[T any](games []T, n int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var sum []T
		var extend func(from, more int) bool
		extend = func(from, more int) bool {
			if more == 0 {
				return yield(sum)
			}
			for i := from; i < len(games); i++ {
				sum = append(sum, games[i])
				if !extend(i, more-1) {
					return false
				}
				sum = sum[:len(sum)-1]
			}
			return true
		}
		for size := 0; size <= n && (size == 0 || len(games) > 0) && extend(0, size); size++ {
			continue
		}
	}
}
