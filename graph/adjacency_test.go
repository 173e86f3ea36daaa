package graph_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/graphtest"
)

// The oracle is a list of nodes and a list of edges.
func TestAdjacencyMatchesLists(t *testing.T) {
	type edge = graph.Edge[int, int]
	const n = 12
	r := rand.New(rand.NewPCG(1, 1))
	var a graph.Adjacency[int, int]
	var nodes []int
	var edges graphtest.Edges[int, int]
	add := func(vs ...int) {
		for _, v := range vs {
			if !slices.Contains(nodes, v) {
				nodes = append(nodes, v)
			}
		}
	}
	grouped := func(edges []edge) []edge {
		return slices.SortedStableFunc(slices.Values(edges), func(a, b edge) int {
			return slices.Index(nodes, a.From) - slices.Index(nodes, b.From)
		})
	}
	for step := range 2000 {
		u, v := r.IntN(n), r.IntN(n)
		switch op := r.IntN(40); {
		case op == 0:
			a.RemoveNodes(u, v)
			nodes = slices.DeleteFunc(nodes, func(w int) bool { return w == u || w == v })
			edges = slices.DeleteFunc(edges, func(e edge) bool { return e.From == u || e.From == v || e.To == u || e.To == v })
		case op < 10:
			before := len(edges)
			edges = slices.DeleteFunc(edges, func(e edge) bool { return e.From == u && e.To == v })
			if removed := a.RemoveEdge(u, v); removed != (len(edges) < before) {
				t.Fatalf("step %d: RemoveEdge = %t", step, removed)
			}
		case op < 12:
			a.AddNode(u)
			add(u)
		case op < 20:
			a.AddBoth(u, v, step)
			add(u, v)
			edges = append(edges, slices.Compact([]edge{{u, v, step}, {v, u, step}})...)
		default:
			a.AddEdge(u, v, step)
			add(u, v)
			edges = append(edges, edge{u, v, step})
		}
		if got := slices.Collect(a.Edges()); !slices.Equal(a.Nodes(), nodes) || !slices.Equal(got, grouped(edges)) {
			t.Fatalf("step %d: %v %v, want %v %v", step, a.Nodes(), got, nodes, grouped(edges))
		}
		if listEdges(&a, u) != listEdges(edges, u) || a.Has(u) != slices.Contains(nodes, u) ||
			a.NodeIndex(u) != slices.Index(nodes, u) || a.IndexLen() != len(nodes) {
			t.Fatalf("step %d: wrong answers about node %d", step, u)
		}
		if step%20 == 0 {
			reversed := a.Reversed()
			reversed.AddEdge(u, u, 0) // it can still grow
			add(u)
			a.AddNode(u)
			want := grouped(append(graphtest.Edges[int, int](grouped(edges)).Reversed(), edge{u, u, 0}))
			if got := slices.Collect(reversed.Edges()); !slices.Equal(got, want) {
				t.Fatalf("step %d: reversed %v, want %v", step, got, want)
			}
		}
	}
}

func TestAdjacencyDropsAbsentEdges(t *testing.T) {
	var a graph.Adjacency[int, float64]
	a.AddEdge('a', 'b', math.Inf(1))
	a.AddBoth('b', 'c', 1)
	for e := range a.Edges() {
		if e.From != 'b' || !a.Has('a') {
			t.Errorf("first edge %v among %v", e, a.Nodes())
		}
		break
	}
}
