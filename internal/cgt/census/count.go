package census

import (
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Count counts the values without keeping them. After a batch it calls pause, which may collect the store.
func (c *Census) Count(w *form.Work, pause func(batch int)) (int, error) {
	if c.Universe == universe.E && c.Invertible && c.Shards == 1 {
		return c.countByKinds(w), nil
	}
	if err := c.within(maxCounted); err != nil {
		return 0, err
	}
	n := 0
	for i := range c.Batches() {
		values, err := c.Batch(w, i)
		if err != nil {
			return 0, err
		}
		n += len(values)
		pause(i)
	}
	return n, nil
}

// kind is a class of antichains that the sieve cannot tell apart.
type kind struct {
	example antichain
	size    int
}

// countByKinds sieves one pair for each two kinds. That is sound for the invertible values of E
// because there the outcome decides invertibility (Theorem 3.10).
func (c *Census) countByKinds(w *form.Work) int {
	s, n := c.sieve(w), 0
	rights := s.kinds(form.Right)
	for _, left := range s.kinds(form.Left) {
		for _, right := range rights {
			n += left.size * right.size * len(s.values(nil, left.example, right.example))
		}
	}
	return n
}

// kinds sorts side's antichains by the marks of their options. One made of the opponent's dead
// ends may be half of an end, where its very options matter, so it is a kind by itself.
func (s *sieve) kinds(side form.Side) []kind {
	var replies []form.ID
	for _, o := range s.earlier {
		replies = slices.Concat(replies, s.w.Options(o.ID(), form.Left), s.w.Options(o.ID(), form.Right))
	}
	replies = s.w.Subpositions(replies...) // at most the four games of day 1
	var dead antichain
	marks := make([]uint64, len(s.choices))
	for i, o := range s.choices {
		marks[i] = s.marks(side, o, replies)
		if s.w.Traits(o).DeadEnd(side.Other()) {
			dead |= 1 << i
		}
	}

	var kinds []kind
	places := map[uint64]int{}
	for _, a := range s.halves {
		s.w.Tick()
		if a&^dead == 0 {
			kinds = append(kinds, kind{a, 1})
			continue
		}
		var all uint64
		for i := range a.all() {
			all |= marks[i]
		}
		if _, ok := places[all]; !ok {
			places[all] = len(kinds)
			kinds = append(kinds, kind{a, 0})
		}
		kinds[places[all]].size++
	}
	return kinds
}

// marks are the facts about an option that bear on the outcome and strength of a game that has
// it, and on the comparison of that game with each reply. Only their union over a side matters.
func (s *sieve) marks(side form.Side, o form.ID, replies []form.ID) (marks uint64) {
	w := s.w
	alone := w.Traits(w.Facing(side, []form.ID{o}, nil))
	facts := []bool{alone.Outcome().WinsFirst(side), alone.BeatsWaiting(side)}
	for _, k := range replies {
		facts = append(facts, slices.Contains(w.Options(o, side.Other()), k), s.prefers(side, o, k), !s.answers(side, k, o))
	}
	for i, fact := range facts {
		if fact {
			marks |= 1 << i
		}
	}
	return marks
}
