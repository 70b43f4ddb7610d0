package universe

import (
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Most comparisons fail, and a few witnesses serve most pairs. The probes are a fixed
// set of members, closed under options, against which every form is played once.
//
// Some probes are played under the normal convention instead. By induction, clauses 1 and 2
// of Theorem 2.2 imply G ≥ H in normal play, so a failure there is a failure in any universe.

const (
	probeWords = 4
	probeCount = 64 * probeWords

	normalProbes = 64
)

type probeSet [probeWords]uint64

func (s *probeSet) add(i int) { s[i/64] |= 1 << (i % 64) }

// profile holds the probes X for which Left wins G + X: [Left] when she starts,
// [Right] when he does. It fills one cache line.
type profile [2]probeSet

// covers is false if some probe shows that p's form is not at least as good as q's for side.
func (p *profile) covers(q *profile, side form.Side) bool {
	if side == form.Right {
		p, q = q, p
	}
	return (q[0][1]&^p[0][1])|(q[1][1]&^p[1][1])|(q[0][3]&^p[0][3])|(q[1][3]&^p[1][3])|
		(q[0][2]&^p[0][2])|(q[1][2]&^p[1][2])|(q[0][0]&^p[0][0])|(q[1][0]&^p[1][0]) == 0
}

// addMove adds the probes beside which side wins by moving to the option with profile p.
func (s *probeSet) addMove(p *profile, side form.Side) {
	flip := -uint64(side)
	for i := range s {
		s[i] |= p[side.Other()&1][i] ^ flip
	}
}

// probes are numbered so that options come first.
type probes struct {
	ends    [2]probeSet
	parents [2][probeCount]probeSet // parents[side][i] has an option to probe i for side
	options [2]probeSet             // those that have a parent
}

// play completes a profile. wins[side] holds the probes X beside which side has a
// winning first move in G itself; the moves in X remain to be tried.
func (ps *probes) play(t form.Traits, wins *[2]probeSet) profile {
	for _, side := range form.Sides {
		if t.EndLike(side) {
			for i := range probeWords {
				wins[side][i] |= ps.ends[side][i]
			}
		}
	}
	left, right := &wins[form.Left], &wins[form.Right]
	for word := range probeWords {
		// The lowest probe still open is final, since its options have had their turn.
		for open := ^uint64(0); ; {
			forLeft := ps.options[form.Left][word] &^ right[word]
			forRight := ps.options[form.Right][word] &^ left[word]
			next := (forLeft | forRight) & open
			if next == 0 {
				break
			}
			bit := bits.TrailingZeros64(next)
			open = ^uint64(1) << bit
			l, r := -(forLeft >> bit & 1), -(forRight >> bit & 1)
			byLeft, byRight := &ps.parents[form.Left][64*word+bit], &ps.parents[form.Right][64*word+bit]
			for i := word; i < probeWords; i++ {
				left[i] |= byLeft[i] & l
				right[i] |= byRight[i] & r
			}
		}
	}
	p := profile{form.Left: *left}
	for i := range probeWords {
		p[form.Right][i] = ^right[i]
	}
	return p
}

// probes builds the universe's probes. An inexact universe takes D's: whatever a dicot
// refutes, Theorem 2.2 refutes as well, so no verdict rests on the choice of probes.
func (u *Universe) probes(w *form.Work) *probes {
	if !u.Exact() {
		return D.tables(w).probes
	}
	ps := new(probes)
	ps.enter(w, probeForms(w, u.ends.Samples(w), probeCount-normalProbes), 0, true)
	var quarters []form.ID
	for n := range int64(12) {
		quarters = append(quarters, w.Number(big.NewRat(n+1, 4)))
	}
	ps.enter(w, probeForms(w, quarters, normalProbes), probeCount-normalProbes, false)
	return ps
}

// enter numbers some forms from first on. In normal play nobody wins at an end.
func (ps *probes) enter(w *form.Work, forms []form.ID, first int, misere bool) {
	for i, x := range forms {
		for _, side := range form.Sides {
			if misere && w.Traits(x).End(side) {
				ps.ends[side].add(first + i)
			}
			for _, o := range w.Options(x, side) {
				k := first + slices.Index(forms, o)
				ps.parents[side][k].add(first + i)
				ps.options[side].add(k)
			}
		}
	}
}

// probeForms lists n forms: the seeds with their subpositions and conjugates, and then
// random, but fixed, dicotic combinations of what is listed.
func probeForms(w *form.Work, seeds []form.ID, n int) []form.ID {
	roots := []form.ID{w.Star()}
	for _, x := range seeds {
		roots = append(roots, x, w.Conjugate(x))
	}
	forms := w.Subpositions(roots...)
	forms = forms[:min(len(forms), n, probeCount/4)]
	random := rand.New(rand.NewPCG(1, 2))
	for len(forms) < n {
		var shape form.Shape
		for side := range shape.Options {
			for range 1 + random.IntN(2) {
				shape.Options[side] = append(shape.Options[side], forms[random.IntN(len(forms))])
			}
		}
		if x := w.Make(shape); !slices.Contains(forms, x) {
			forms = append(forms, x)
		}
	}
	return forms
}
