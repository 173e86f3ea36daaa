package graph_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/graphtest"
)

func sameGraph(a, b *graph.Adjacency[int, int]) bool {
	return slices.Equal(a.Nodes(), b.Nodes()) && slices.Equal(slices.Collect(a.Edges()), slices.Collect(b.Edges()))
}

func TestFromEdgesAndCloneMatchAdding(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		n := 1 + r.IntN(9)
		nodes, edges := append(r.Perm(n)[:r.IntN(n)], n, n), graphtest.Random[int](r, n, -2, 9)
		build := func() *graph.Adjacency[int, int] {
			a := new(graph.Adjacency[int, int])
			for _, v := range nodes {
				a.AddNode(v)
			}
			for _, e := range edges {
				a.AddEdge(e.From, e.To, e.Cost)
			}
			return a
		}
		edit := func(a *graph.Adjacency[int, int]) {
			a.SetEdgeCost(1, 0, 77)
			a.RemoveEdge(0, 1)
			for v := range n + 2 {
				a.AddEdge(v, v/2, v)
			}
		}
		original, edited := build(), build()
		edit(edited)
		for name, a := range map[string]*graph.Adjacency[int, int]{
			"FromEdges":  graph.FromEdges(nodes, edges),
			"round trip": graph.FromEdges(original.Nodes(), slices.Collect(original.Edges())),
			"Clone":      original.Clone(),
		} {
			if !sameGraph(a, original) {
				t.Fatalf("%s of %v and %v differs", name, nodes, edges)
			}
			if edit(a); !sameGraph(a, edited) || !sameGraph(a.Clone(), edited) || !sameGraph(original, build()) {
				t.Fatalf("%s of %v and %v is wrong after editing", name, nodes, edges)
			}
		}
	}
}

func TestFromEdgesDropsAbsentEdges(t *testing.T) {
	a := graph.FromEdges(nil, []graph.Edge[int, float64]{{0, 1, math.Inf(1)}, {0, 3, 2}})
	if got := listEdges(a, 0); got != "3 | 3 2" || !a.Has(1) {
		t.Errorf("edges %q among %v", got, a.Nodes())
	}
}
