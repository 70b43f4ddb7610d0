package quotient

import (
	"slices"
	"strings"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/atoms"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// MaxCertified is the largest order for which a certificate, with its whole table, fits in a file.
const MaxCertified = 2_500

// Certificate writes the solution out with its proof. The order must be at most MaxCertified.
func (q *Solution) Certificate(w *form.Work) *proof.Quotient {
	if q.restored != nil {
		return new(*q.restored)
	}
	s, a, c := q.resume(w), q.attempt, new(proof.Quotient)
	if q.Automata() == nil {
		c.Period, c.Preperiod = q.period.Length, q.period.Start
		q.game.state(w, c, len(q.values))
	} else {
		if s.meetAll(); a.scan == nil {
			a.scan = s.scan(a.table, q.Automata())
		}
		c.Strips = q.stripsData(a.scan)
	}
	if !q.game.alone {
		c.Reduced = q.reduced
		a.writeMonoid(w, c)
		s.writePairs(a, c)
	}
	return c
}

func (q *Solution) stripsData(k *scan) *proof.Strips {
	c := new(proof.Strips)
	q.game.stateStrips(c)
	if !q.Complete() {
		c.Longest = new(q.cells)
	}
	for i, m := range k.automata {
		c.Automata = append(c.Automata, proof.Automaton{States: q.automatonData(m), Readings: k.readings[i]})
	}
	for _, loop := range k.loops {
		c.Loops = append(c.Loops, q.weights(loop))
	}
	for atom := range q.values {
		c.Regions = append(c.Regions, q.RegionOf(atom))
	}
	return c
}

// stateStrips gives a certificate the rules and the first positions, in place of any that it has.
func (g Game) stateStrips(c *proof.Strips) {
	c.Alone, c.Rules, c.Letters, c.Scores, c.Start = g.alone, g.Strips.Rules, g.Strips.Letters, g.Strips.Scores, g.Strips.Start
}

func (a attempt) writeMonoid(w *form.Work, c *proof.Quotient) {
	for e := range a.order() {
		row := form.Slice[int](w, a.order())
		for x, product := range a.row(e) {
			row[x] = int(product)
		}
		c.Times = append(c.Times, row)
	}
	for _, window := range a.classes {
		c.Totals = append(c.Totals, proof.Total{Window: window})
	}
	for _, x := range a.values {
		c.Values = append(c.Values, x.Element)
		for i := range c.Totals {
			c.Totals[i].Weights = append(c.Totals[i].Weights, x.Weight[i])
		}
	}
	var outcomes strings.Builder
	for _, o := range a.outcomes {
		outcomes.WriteString(o.String())
	}
	c.Outcomes = outcomes.String()
}

func (s *search) writePairs(a attempt, c *proof.Quotient) {
	pairs := s.prove(a)
	if pairs == nil {
		panic("a solution has failed its own proof")
	}
	if len(a.classes) > 0 {
		c.Reach, c.Spread = pairs.box[0].High, s.spread(a)
	}
	for set := range 1 << len(a.loops()) {
		data := pairs.data(set)
		if set > 0 && a.scan == nil {
			c.Saltus, c.LongPairs = a.weights(a.period.Saltus[0]), &data
			continue
		}
		for side := range data {
			for _, p := range data[side] {
				p.Loops = set
				c.Pairs[side] = append(c.Pairs[side], p)
			}
		}
	}
}

// state gives a certificate the rules of the first atoms, in place of any that it has.
func (g Game) state(w *form.Work, c *proof.Quotient, count int) {
	if codes, ok := g.System.(atoms.Octal); ok {
		c.Codes, c.Atoms = (*[2][]int)(&codes), nil
		return
	}
	c.Codes, c.Atoms = nil, make([]proof.Atom, count)
	for i := range c.Atoms {
		for _, side := range form.Sides {
			for _, option := range g.Options(i, side) {
				w.Charge(200)
				c.Atoms[i].Options[side] = append(c.Atoms[i].Options[side], option.List())
			}
		}
	}
}

// weights lists the weights that are in use.
func (c *candidate) weights(v Weight) []int {
	if len(c.classes) == 0 {
		return nil
	}
	return v[:len(c.classes)]
}

// data lists the pairs of each side that have a set of loops. An impartial game has the same ledgers for both.
func (c *closure) data(set int) (data [2][]proof.Pair) {
	for side, ledgers := range c.ledgers {
		if ledgers == nil {
			data[side] = data[form.Left]
			continue
		}
		for i, l := min(set, 1), ledgers[set]; l != nil && i < len(l.pairs); i++ {
			if !l.superseded(i) {
				data[side] = append(data[side], l.data(l.pairs[i]))
			}
		}
	}
	return data
}

// superseded reports that a later pair covers the i-th.
func (l *ledger) superseded(i int) bool {
	p := l.pairs[i]
	l.combine(pair{}, p)
	return slices.ContainsFunc(l.byCell[l.place(p.Value)], func(e entry) bool {
		moves := l.pairs[e.pair].moves
		return int(e.pair) > i && len(moves) > 0 && !slices.ContainsFunc(moves, func(m move) bool { return l.marked[m] == 0 })
	})
}

func (l *ledger) data(p pair) proof.Pair {
	l.w.Charge(40 * len(p.moves))
	data := proof.Pair{Element: p.Element, Weights: l.weights(p.Weight), Options: []int{}}
	for _, m := range slices.Sorted(slices.Values(p.moves)) {
		data.Options = append(data.Options, m.element())
		if len(l.classes) > 0 {
			data.Changes = append(data.Changes, l.weights(l.changes[m.change()]))
		}
	}
	return data
}
