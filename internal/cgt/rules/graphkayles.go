package rules

import (
	"fmt"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/graphs"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// The games in which a move removes vertices.
var (
	NodeKayles = define(ruleset.Def{
		Signature: "node_kayles(graph)",
		Help:      "Node Kayles on a graph: either player removes a vertex and its neighbours.",
		Example:   "game(node_kayles(path_graph(3)))", Result: "*2",
		OnGraph: nodeKayles.on, OnlyGraphs: true, Read: nodeKayles.read, Sample: "path_graph(4)", Paths: nodeKayles.asHeaps("0137"),
	})
	ArcKayles = define(ruleset.Def{
		Signature: "arc_kayles(graph)",
		Help:      "Arc Kayles on a graph: either player removes the two ends of an edge.",
		Example:   "[outcome(arc_kayles(cycle_graph(n))) for n in range(3, 7)]", Result: "[P, N, N, P]",
		OnGraph: arcKayles.on, OnlyGraphs: true, Read: arcKayles.read, Sample: "cycle_graph(5)", Paths: arcKayles.asHeaps("007"),
	})
	DigraphPlacement = define(ruleset.Def{
		Signature: "digraph_placement(graph)",
		Help: "Digraph Placement on a graph whose vertices are all marked `left` or `right`. A player removes a vertex of their own, " +
			"and all to which an arrow leads from it. An edge that is not directed leads both ways.",
		Example: "game(digraph_placement(graph([(0, 1)], directed=True, left=[0], right=[1])))", Result: "{0|1}",
		OnGraph: digraphPlacement.on, OnlyGraphs: true, Read: digraphPlacement.read, Sample: "graph([(0, 1), (1, 2)], directed=True, left=[0, 2], right=[1])",
	})
)

var nodeKayles = newGraphGame(graphGame{
	name: "node_kayles", kind: proof.NodeKayles, impartial: true, home: universe.D, small: 6,
	moves: func(g graphs.Graph, _ form.Side, list []graphs.Graph) []graphs.Graph {
		return takeWithNeighbours(g, g.Vertices(), list)
	},
	count: func(g graphs.Graph, _ form.Side) int { return g.Vertices().Len() },
	split: allComponents,
})

var digraphPlacement = newGraphGame(graphGame{
	name: "digraph_placement", kind: proof.DigraphPlacement, marks: ownMark[:], arrows: true, small: 4,
	home: universe.E, // no move gives a player a vertex
	check: func(g graphs.Graph) error {
		if nobodys := g.Marked(graphs.Plain); nobodys != 0 {
			return fmt.Errorf("in digraph_placement each vertex is Left's or Right's, and %s is neither: write graph(G, left=[…], right=[…])", g.Names()[nobodys.First()])
		}
		return nil
	},
	moves: func(g graphs.Graph, side form.Side, list []graphs.Graph) []graphs.Graph {
		return takeWithNeighbours(g, g.Marked(ownMark[side]), list)
	},
	count: func(g graphs.Graph, side form.Side) int { return g.Marked(ownMark[side]).Len() },
	split: allComponents,
})

var arcKayles = newGraphGame(graphGame{
	name: "arc_kayles", kind: proof.ArcKayles, impartial: true, home: universe.D, small: 8,
	moves: func(g graphs.Graph, _ form.Side, list []graphs.Graph) []graphs.Graph {
		for i := range g.Size() {
			list = append(list, g.Without(g.Edge(i).Ends()))
		}
		return list
	},
	count: func(g graphs.Graph, _ form.Side) int { return g.Size() },
	split: func(g graphs.Graph, part summand) {
		for component := range g.Components(g.Neighbours(g.Vertices())) {
			part(g, component)
		}
	},
})

func takeWithNeighbours(g graphs.Graph, choices graphs.Set, list []graphs.Graph) []graphs.Graph {
	for v := range choices.All() {
		list = append(list, g.Without(graphs.Only(v)|g.Neighbours(graphs.Only(v))))
	}
	return list
}

func allComponents(g graphs.Graph, part summand) {
	for component := range g.Components(g.Vertices()) {
		part(g, component)
	}
}
