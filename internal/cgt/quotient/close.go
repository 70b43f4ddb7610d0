package quotient

import (
	"iter"
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// regrid restates the outcomes for other classes, or returns nil if two that are known would clash.
// Each new class must be a union of old ones.
func (c *candidate) regrid(classes grid) *candidate {
	d := &candidate{c.table, c.values, classes, slices.Repeat([]form.Outcome{unknown}, classes.size()*c.order())}
	for class := range c.classes.size() {
		weight := c.classes.weight(class)
		row := d.at(weight)
		for e, o := range c.at(weight) {
			if row[e] == unknown {
				row[e] = o
			} else if o != unknown && o != row[e] {
				return nil
			}
		}
	}
	return d
}

// tighten gives each weight the shortest period and the narrowest window that fit the known outcomes.
func (s *search) tighten(c *candidate) *candidate {
	try := func(i int, w proof.Window) bool {
		s.spend(len(c.outcomes))
		classes := slices.Clone(c.classes)
		classes[i] = w
		d := c.regrid(classes)
		if d != nil {
			c = d
		}
		return d != nil
	}
	for i, w := range c.classes {
		for p := 1; p < w.Period; p++ {
			if w.Period%p == 0 && try(i, proof.Window{Low: w.Low, High: w.High, Period: p}) {
				break
			}
		}
		for w = c.classes[i]; w.High > 1 && try(i, proof.Window{Low: w.Low, High: w.High - 1, Period: w.Period}); {
			w.High--
		}
		for w.Low < -1 && try(i, proof.Window{Low: w.Low + 1, High: w.High, Period: w.Period}) {
			w.Low++
		}
	}
	return c
}

// completed fills in each unknown outcome with a guess, taken from the multiples of the element.
// A guess is harmless: either no position has that value, or the proof will test it.
func (s *search) completed(c *candidate) *candidate {
	d := c.with()
	d.outcomes = slices.Clone(c.outcomes)
	for class := range c.classes.size() {
		weight := c.classes.weight(class)
		known, row := c.at(weight), d.at(weight)
		for e := range row {
			for z := 0; z < c.order() && row[e] == unknown; z++ {
				s.spend(1)
				row[e] = known[c.row(e)[c.row(z)[z]]]
			}
			if row[e] == unknown {
				row[e] = form.N
			}
		}
	}
	return d
}

// margin is how far beyond the windows a box must reach, if sums of the summands are followed with
// drift and then have one of the shifts added.
//
// With drift, a weight that leaves the box is taken never to come back. That loses no position: by
// Steinitz's lemma, the summands of a sum with d weights can be so ordered that each partial total
// stays within d summands' weight of the straight way from 0 to the whole.
func (c *candidate) margin(summands []Value, shift Weight) Weight {
	var heaviest Weight
	for _, x := range summands {
		heaviest = heaviest.atLeast(x.Weight)
	}
	margin := heaviest.atLeast(shift)
	for range c.classes {
		margin = margin.plus(heaviest)
	}
	return margin
}

// loops lists the weights that some regions can gain while their moves stay the same. For heaps that is the saltus.
func (a attempt) loops() []Weight {
	switch {
	case a.scan != nil:
		return a.scan.loops
	case a.period.Length > 0 && a.period.Saltus[0] != Weight{}:
		return a.period.Saltus
	}
	return nil
}

// summands lists values of which those of all positions are sums. The values of the listed atoms come first.
func (a attempt) summands() []Value {
	values := slices.Clip(a.values)
	if a.scan != nil && len(a.classes) > 0 {
		for _, t := range a.scan.types[form.Left] {
			if !slices.Contains(values, t.Value) {
				values = append(values, t.Value)
			}
		}
	}
	for _, loop := range a.loops() {
		values = append(values, Value{Weight: loop})
	}
	return values
}

// types visits what a side sees of the atoms. A heap past those that are listed is one of the last period, with the saltus as a loop.
func (v *verifier) types(a attempt, side form.Side) iter.Seq[regionType] {
	if a.scan != nil {
		return slices.Values(a.scan.types[side])
	}
	return func(yield func(regionType) bool) {
		for atom, x := range a.values {
			options := v.options(atom, side)
			long := len(a.loops()) > 0 && atom >= len(a.values)-a.period.Length
			if !yield(regionType{x, options, 0}) || long && !yield(regionType{x, options, 1}) {
				return
			}
		}
	}
}

// A closure holds pairs that cover those of every position.
type closure struct {
	box grid
	// ledgers has, for each side, one for each set of loops that a position can have, and otherwise nil.
	ledgers [2][]*ledger
}

// prove closes the pairs under adding any atom in any order, and returns them if none is wrong.
func (s *search) prove(a attempt) *closure {
	v, summands := s.newVerifier(a.candidate, a.classes), a.summands()
	var heaviest, shift Weight
	for _, side := range s.sides() {
		for t := range v.types(a, side) {
			if heaviest = heaviest.atLeast(t.Weight); side == form.Right && len(a.classes) > 0 && !slices.Contains(summands, t.Value) {
				summands = append(summands, t.Value)
			}
			for _, o := range t.options {
				shift = shift.atLeast(o.Weight).atLeast(o.Weight.minus(t.Weight))
			}
		}
	}
	shift = shift.atLeast(heaviest.times(len(a.loops()))) // for the atoms that bring the loops, which are added first
	v = s.newVerifier(a.candidate, a.classes.cube(a.margin(summands, shift)))
	v.drift, v.reached = true, s.reach(a.table, summands, v.box, true)
	hardest := [2][][]pair{make([][]pair, 1<<len(a.loops())), make([][]pair, 1<<len(a.loops()))} // by side and loops
	var doubted [2][]regionType                                                                  // these have no loops, so they may fail only beside loops that no region brings
	for _, side := range s.sides() {
		for t := range v.types(a, side) {
			if v.hasFalseLoss(side, t) {
				if t.loops != 0 || len(a.loops()) == 0 {
					return nil
				}
				doubted[side] = append(doubted[side], t)
			}
			p, kept := v.pair(t.Value, t.options), &hardest[side][t.loops]
			p.moves = slices.Compact(slices.Sorted(slices.Values(p.moves)))
			if s.spend(len(*kept)); !slices.ContainsFunc(*kept, func(q pair) bool { return q.covers(p) }) {
				*kept = append(*kept, p)
			}
		}
	}
	done := &closure{box: v.box}
	for _, l := range v.ledgers {
		if done.ledgers[l.side] = l.closeAll(hardest[l.side], a.loops()); done.ledgers[l.side] == nil {
			return nil
		}
		if len(doubted[l.side]) > 0 {
			exact := s.newVerifier(a.candidate, v.box)
			exact.reached = reached{values: valuesIn(done.ledgers[l.side])}
			if slices.ContainsFunc(doubted[l.side], func(t regionType) bool { return exact.hasFalseLoss(l.side, t) }) {
				return nil
			}
		}
	}
	return done
}

func (v *verifier) hasFalseLoss(side form.Side, t regionType) bool {
	var options [2][]Value
	options[side] = slices.Clone(t.options)
	return !v.noFalseLoss(t.Value, options)
}

// valuesIn lists those of the pairs in some ledgers, of which some may be nil.
func valuesIn(ledgers []*ledger) (values []Value) {
	seen := map[Value]bool{}
	for _, l := range ledgers {
		for i := 0; l != nil && i < len(l.pairs); i++ {
			if x := l.pairs[i].Value; !seen[x] {
				seen[x], values = true, append(values, x)
			}
		}
	}
	return values
}

// closeAll closes the pairs for each set of loops, given the atoms by their sets. It returns nil at a wrong pair.
func (l *ledger) closeAll(atoms [][]pair, loops []Weight) []*ledger {
	ledgers := make([]*ledger, len(atoms))
	ledgers[0] = l
	for set := range ledgers {
		if ledgers[set] == nil {
			continue
		}
		var summands []pair
		for own := range atoms {
			if own&^set == 0 {
				summands = append(summands, atoms[own]...)
			}
		}
		for i, loop := range loops {
			if set>>i&1 != 0 {
				summands = append(summands, pair{Value: Value{Weight: loop}})
			}
		}
		// The empty position only starts the list of a set with loops, and is all that such a set needs of the first list.
		first, seeds := 1, ledgers[set].pairs[:1]
		if set == 0 {
			first = 0
		}
		if !ledgers[set].close(first, summands) {
			return nil
		}
		if set > 0 {
			seeds = ledgers[set].pairs[1:]
		}
		for own := range atoms {
			for _, atom := range atoms[own] {
				if own&^set == 0 {
					break
				}
				if ledgers[set|own] == nil {
					ledgers[set|own] = l.newLedger(l.side)
					clear(ledgers[set|own].byCell)
				}
				for _, seed := range seeds {
					ledgers[set|own].keepSum(seed, atom)
				}
			}
		}
	}
	return ledgers
}

// close adds each summand to each pair from the given one on, new ones too, unless it meets a wrong pair.
func (l *ledger) close(from int, summands []pair) bool {
	for i := from; i < len(l.pairs); i++ {
		if l.wrong(i) {
			return false
		}
		for _, p := range summands {
			l.keepSum(l.pairs[i], p)
		}
	}
	return true
}

// settle puts an attempt with weights in its final shape, and reports whether that is proved
// right. The search has followed only the positions in its box.
func (s *search) settle(a attempt) (attempt, bool) {
	a.candidate = s.completed(s.tighten(a.candidate))
	return a, s.prove(a) != nil
}

// covers is for pairs whose moves are sorted.
func (p pair) covers(q pair) bool {
	return p.Value == q.Value && (len(p.moves) == 0) == (len(q.moves) == 0) && !slices.ContainsFunc(p.moves, func(m move) bool {
		_, found := slices.BinarySearch(q.moves, m)
		return !found
	})
}
