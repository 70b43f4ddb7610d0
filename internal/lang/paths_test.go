package lang

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// randomPaths writes a graph of some paths and perhaps a cycle, with its vertices in a random order. With stones, about a third of them hold one.
func randomPaths(random *rand.Rand, parts, longest int, cycle, stones bool) string {
	names := random.Perm(parts * longest)
	var edges, vertices []string
	var marked [6][]string
	for range parts {
		n := 1 + random.IntN(longest)
		closed := cycle && n >= 3 && random.IntN(3) > 0
		cycle = cycle && !closed
		for i, v := range names[:n] {
			if i+1 < n || closed {
				edges = append(edges, fmt.Sprintf("(%d, %d)", v, names[(i+1)%n]))
			}
			mark := random.IntN(len(marked))
			vertices, marked[mark] = append(vertices, fmt.Sprint(v)), append(marked[mark], fmt.Sprint(v))
		}
		names = names[n:]
	}
	list := func(items []string) string { return "[" + strings.Join(items, ", ") + "]" }
	if stones && random.IntN(4) > 0 {
		return fmt.Sprintf("graph(%s, vertices=%s, left=%s, right=%s)", list(edges), list(vertices), list(marked[0]), list(marked[1]))
	}
	return fmt.Sprintf("graph(%s, vertices=%s)", list(edges), list(vertices))
}

func TestSolutionsAgreeWithPlayOnPathsAndCycles(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	for _, c := range []struct {
		game, arguments        string
		graphs, parts, longest int
		cycles, stones         bool
	}{
		{"node_kayles", "heaps=9", 2, 2, 9, true, false},
		{"arc_kayles", "heaps=9", 2, 2, 9, true, false},
		{"col", "sums=False, cells=7", 1, 1, 6, true, true},
		{"snort", "sums=False, cells=7", 1, 1, 6, true, true},
		{"col", "cells=2", 2, 3, 2, false, true},
	} {
		s := New(Options{Threads: 1, PlainText: true})
		mustRun(t, s, fmt.Sprintf("s = solve(%s, %s)", c.game, c.arguments))
		for range 40 {
			var terms []string
			for i := range 1 + random.IntN(c.graphs) {
				terms = append(terms, c.game+"("+randomPaths(random, 1+random.IntN(c.parts), c.longest, c.cycles && i == 0, c.stones)+")")
			}
			cell := "G = " + strings.Join(terms, " + ") + "\nassert s.outcome(G) == outcome(G)\n" +
				"assert all(str(s.winning_moves(G, p)) == str(winning_moves(G, p)) for p in (L, R))"
			if _, err := s.Run(t.Context(), Cell{Source: cell}, new(transcript)); err != nil {
				t.Errorf("%s\n%v", cell, err)
			}
		}
	}
}
