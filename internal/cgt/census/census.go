// Package census lists, counts and samples what is born by a given day.
//
// A value is met once, as its simplest form: a pair of antichains of earlier values, perhaps
// with tombstones, to which no reduction applies and which a member born in time can stand for.
// So nothing has to be remembered to avoid repeats, and a census splits into shards.
package census

import (
	"fmt"
	"math"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Query names a census: the values of the members of Universe born by Day.
type Query struct {
	Universe *universe.Universe
	Day      int
	// Invertible keeps the invertible values alone.
	Invertible bool
	// Shard counts from 0 to Shards-1. The shards are disjoint and make up the census.
	// A Shards of 0 means 1.
	Shard, Shards int
}

// Limits on the pairs of antichains that one shard may try.
const (
	maxListed  = 5_000_000
	maxCounted = 2_000_000_000
)

// Census is a query made ready. It survives collection of the store.
type Census struct {
	Query
	earlier []*form.Game // the values born a day before
	options []*form.Game // those that a simplest form may have as options
	halves  []antichain  // of options
	ends    *ends
}

// New prepares a census. Here and below, an error is a *TooLargeError or an *UndecidedError.
func New(w *form.Work, q Query) (*Census, error) {
	q.Shards = max(q.Shards, 1)
	c := &Census{Query: q, halves: []antichain{0}}
	if q.Day <= 0 {
		return c, nil
	}
	// No universe gets past day 3, and the refusal comes from the first day that is too large.
	earlier, err := BornBy(w, q.Universe, min(q.Day, 5)-1)
	if err != nil {
		return nil, err
	}
	options := earlier
	if q.Invertible { // Theorem 3.8
		options = nil
		for _, g := range earlier {
			if ok, err := q.Universe.Invertible(w, g); err != nil {
				return nil, err
			} else if ok {
				options = append(options, g)
			}
		}
	}
	if c.halves, err = halves(w, q, options); err != nil {
		return nil, err
	}
	c.earlier, c.options = w.KeepAll(earlier), w.KeepAll(options)
	c.ends, err = newEnds(w, q.Universe, q.Day)
	return c, err
}

func halves(w *form.Work, q Query, options []form.ID) ([]antichain, error) {
	const sample = 2000 // enough to show that there are too many
	order, err := NewOrder(w, q.Universe, options[:min(len(options), sample)])
	if err != nil {
		return nil, err
	}
	list, ok := order.antichains(w)
	if !ok {
		size := "roughly"
		if len(options) > sample {
			size = "well over"
		}
		return nil, &TooLargeError{q.Day, fmt.Sprintf("%s 10^%.0f pairs of antichains of the %d values before it",
			size, math.Round(2*order.logAntichains(w)), len(options))}
	}
	return list, nil
}

// BornBy lists the simplest forms of the members born by day n, in structural order.
func BornBy(w *form.Work, u *universe.Universe, n int) ([]form.ID, error) {
	c, err := New(w, Query{Universe: u, Day: n})
	if err != nil {
		return nil, err
	}
	return c.List(w)
}

// pairs is the number of pairs of antichains in the shard.
func (c *Census) pairs() int {
	all := len(c.halves) * len(c.halves)
	if c.Shard >= all {
		return 0
	}
	return (all-c.Shard-1)/c.Shards + 1
}

func (c *Census) within(limit int) error {
	if c.pairs() > limit {
		return &TooLargeError{c.Day, fmt.Sprintf("%d pairs of antichains to try, and the limit is %d", c.pairs(), limit)}
	}
	return nil
}

// List returns the values in structural order.
func (c *Census) List(w *form.Work) ([]form.ID, error) {
	if err := c.within(maxListed); err != nil {
		return nil, err
	}
	values, err := c.span(w, 0, c.pairs())
	sortByBirthday(w, values)
	return values, err
}

// sortByBirthday puts in structural order forms whose options are in dictionary order already.
func sortByBirthday(w *form.Work, forms []form.ID) {
	slices.SortStableFunc(forms, func(g, h form.ID) int { return w.Birthday(g) - w.Birthday(h) })
}

const batchPairs = 1 << 14

// Batches is the number of batches in which Batch delivers the values.
func (c *Census) Batches() int { return (c.pairs() + batchPairs - 1) / batchPairs }

// Batch returns some of the values, perhaps none. The store may be collected between batches.
func (c *Census) Batch(w *form.Work, i int) ([]form.ID, error) {
	return c.span(w, i*batchPairs, min((i+1)*batchPairs, c.pairs()))
}

// span returns the values among the shard's pairs from one place up to another.
func (c *Census) span(w *form.Work, from, to int) ([]form.ID, error) {
	const step = 128
	found := make([][]form.ID, (to-from+step-1)/step)
	err := each(w, len(found), func(w *form.Work, i int) error {
		s := c.sieve(w)
		var values []form.ID
		for k := from + i*step; k < min(from+(i+1)*step, to) && s.doubt == nil; k++ {
			pair := c.Shard + k*c.Shards
			values = s.values(values, c.halves[pair/len(c.halves)], c.halves[pair%len(c.halves)])
		}
		found[i] = values
		return s.doubt
	})
	return slices.Concat(found...), err
}
