package check

import (
	"errors"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Win says that Winner wins Head + X when Mover starts, for some X in question.
type Win struct {
	Head          form.ID
	Mover, Winner form.Side
}

// Goal is a statement about every sum X of the Summands: each of its Clauses has a true Win.
type Goal struct {
	Summands []form.ID
	Clauses  [][]Win
}

// Counting says what is remembered of a sum of atoms. Each atom's count is kept exactly below
// Threshold, and modulo Period from there on. The total of the atoms' Weights is kept exactly
// while its size is below Reach, and beyond that by its sign and modulo Cycle.
type Counting struct {
	Threshold, Period int
	Weights           []int
	Reach, Cycle      int
}

// Digest is what is remembered of one sum: a byte for each atom, and the weight. A number that
// is not kept exactly stands as the one of least size in its class.
type Digest struct {
	Counts string
	Weight int
}

// Periodic proves a Goal by induction on the length of play. It claims finitely many digests
// as wins, and each claim follows from those about the positions one move on.
type Periodic struct {
	Counting
	Atoms []form.ID
	// Parts writes each subposition of the summands as indices into Atoms.
	Parts  map[form.ID][]int
	Claims map[Win]map[Digest]bool
}

// Confirm checks that c proves the goal.
func (c *Periodic) Confirm(w *form.Work, goal Goal) error {
	if c.Threshold < 1 || c.Period < 1 || c.Threshold+c.Period > 256 || c.Reach < 1 || c.Cycle < 1 ||
		c.Cycle%c.Period != 0 || len(c.Weights) != len(c.Atoms) {
		return errors.New("the certificate's way of counting is malformed")
	}
	needed := slices.Clone(goal.Summands)
	for _, atom := range c.Atoms {
		if hasTombstone(w, atom) {
			return errors.New("an atom has a tombstone")
		}
		needed = slices.Concat(needed, w.Options(atom, form.Left), w.Options(atom, form.Right))
	}
	for _, g := range needed {
		var parts []form.ID
		for _, i := range c.Parts[g] {
			if i < 0 || i >= len(c.Atoms) {
				return errors.New("a part is no atom")
			}
			parts = append(parts, c.Atoms[i])
		}
		if Sum(w, parts...) != g {
			return errors.New("a game is not the sum of its parts")
		}
	}
	for win, digests := range c.Claims {
		for t, claimed := range digests {
			if claimed && (len(t.Counts) != len(c.Atoms) || !c.follows(w, win, t)) {
				return errors.New("a claimed win does not follow from the others")
			}
		}
	}
	return c.covers(w, goal)
}

func (c *Periodic) covers(w *form.Work, goal Goal) error {
	queue := []Digest{{Counts: string(make([]byte, len(c.Atoms)))}}
	seen := map[Digest]bool{queue[0]: true}
	for ; len(queue) > 0; queue = queue[1:] {
		w.Tick()
		for _, clause := range goal.Clauses {
			if !slices.ContainsFunc(clause, func(win Win) bool { return c.Claims[win][queue[0]] }) {
				return errors.New("the claims leave out a sum")
			}
		}
		for _, g := range goal.Summands {
			for _, t := range c.after(queue[0], -1, g) {
				if !seen[t] {
					seen[t], queue = true, append(queue, t)
				}
			}
		}
	}
	return nil
}

// follows checks one claim against the rules, taking those one move on as true.
func (c *Periodic) follows(w *form.Work, win Win, t Digest) bool {
	w.Tick()
	stuck := endLike(w, win.Head, win.Mover)
	next := Win{win.Head, win.Mover.Other(), win.Winner}
	var good []bool // whether each move leads to claimed wins only
	for _, o := range w.Options(win.Head, win.Mover) {
		good = append(good, c.Claims[Win{o, next.Mover, next.Winner}][t])
	}
	for i, atom := range c.Atoms {
		if t.Counts[i] == 0 {
			continue
		}
		for _, o := range w.Options(atom, win.Mover) {
			stuck = false
			good = append(good, !slices.ContainsFunc(c.after(t, i, o), func(u Digest) bool { return !c.Claims[next][u] }))
		}
	}
	if win.Mover == win.Winner {
		return stuck || slices.Contains(good, true)
	}
	return !stuck && !slices.Contains(good, false)
}

// after lists the digests that can result when the atom taken, unless that is -1, gives way
// to g. It tries the least true values behind the digest, until more would repeat them.
func (c *Periodic) after(t Digest, taken int, g form.ID) []Digest {
	change, shift := make([]int, len(c.Atoms)), 0
	if taken >= 0 {
		change[taken], shift = -1, -c.Weights[taken]
	}
	for _, i := range c.Parts[g] {
		change[i]++
		shift += c.Weights[i]
	}
	extras, weights := []int{0}, []int{t.Weight}
	if taken >= 0 && int(t.Counts[taken]) >= c.Threshold {
		extras = append(extras, c.Period)
	}
	for far := c.Cycle; abs(t.Weight) >= c.Reach && far < abs(shift)+c.Cycle; far += c.Cycle {
		weights = append(weights, t.Weight+far*t.Weight/abs(t.Weight))
	}
	var digests []Digest
	for _, extra := range extras {
		counts := []byte(t.Counts)
		for i := range counts {
			n := int(counts[i]) + change[i]
			if i == taken {
				n += extra
			}
			counts[i] = byte(least(n, c.Threshold, c.Period))
		}
		for _, weight := range weights {
			if u := (Digest{string(counts), least(weight+shift, c.Reach, c.Cycle)}); c.possible(u) {
				digests = append(digests, u)
			}
		}
	}
	return digests
}

// possible is false only of a digest that no sum has. The true weight differs from that of
// the kept counts by whole periods of the atoms that are not counted exactly.
func (c *Periodic) possible(t Digest) bool {
	excess, mayRise, mayFall := t.Weight, t.Weight <= -c.Reach, t.Weight >= c.Reach
	for i, weight := range c.Weights {
		excess -= int(t.Counts[i]) * weight
		if int(t.Counts[i]) >= c.Threshold {
			mayRise, mayFall = mayRise || weight > 0, mayFall || weight < 0
		}
	}
	return excess%c.Period == 0 && (excess <= 0 || mayRise) && (excess >= 0 || mayFall)
}

// least is the number that stands for n.
func least(n, threshold, period int) int {
	switch {
	case n < 0:
		return -least(-n, threshold, period)
	case n < threshold:
		return n
	}
	return threshold + (n-threshold)%period
}

func abs(n int) int { return max(n, -n) }
