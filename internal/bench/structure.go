package main

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/frontier/frontier/graph"
)

var structureWorkloads = []workload{
	cliquesWorkload("Cliques, 500 nodes of degree 13", 500, 13.0/499, false),
	cliquesWorkload("Cliques, 80 nodes at density 0.5", 80, 0.5, false),
	cliquesWorkload("Cliques, 200 nodes at density 0.5", 200, 0.5, true),
	minCutWorkload,
}

// cliquesWorkload links each two of n nodes with the given chance.
// The answer is the number of maximal cliques, and the sum of their sizes.
func cliquesWorkload(name string, n int, density float64, gonumIsSlow bool) workload {
	eachLink := func(link func(u, v int)) {
		r := rand.New(rand.NewPCG(9, 9))
		for v := range n {
			for u := range v {
				if r.Float64() < density {
					link(u, v)
				}
			}
		}
	}
	return workload{name: name, contenders: func(int) []contender {
		return []contender{
			by("frontier", func() func() answer {
				var g graph.Adjacency[int, int]
				eachLink(func(u, v int) { g.AddBoth(u, v, 1) })
				return func() answer {
					var count, members int
					for clique, err := range graph.Cliques(context.Background(), &g) {
						check(err)
						count, members = count+1, members+len(clique)
					}
					return answer{float64(count), float64(members)}
				}
			}),
			{name: "gonum", slow: gonumIsSlow, setup: func() func() answer {
				g := simple.NewUndirectedGraph()
				eachLink(func(u, v int) { g.SetEdge(simple.Edge{F: simple.Node(u), T: simple.Node(v)}) })
				return func() answer {
					cliques, members := topo.BronKerbosch(g), 0
					for _, clique := range cliques {
						members += len(clique)
					}
					return answer{float64(len(cliques)), float64(members)}
				}
			}},
		}
	}}
}

var minCutWorkload = workload{name: "MinCut, 1,500 nodes", contenders: func(int) []contender {
	return []contender{
		by("frontier", func() func() answer {
			g := twoClusters(750, 3300)
			return func() answer { return answer{float64(must(graph.MinCut(context.Background(), g)).Cost)} }
		}),
		by("MaxFlow to each node", func() func() answer {
			g := twoClusters(750, 3300)
			return func() answer {
				least := math.MaxInt
				for sink := 1; sink < g.IndexLen(); sink++ {
					least = min(least, must(graph.MaxFlow(context.Background(), g, 0, sink)).Value)
				}
				return answer{float64(least)}
			}
		}),
	}
}}

// twoClusters returns two random graphs of n nodes, joined by three links.
// Each is two rings and some chords, so no other cut is as cheap.
func twoClusters(n, links int) *graph.Adjacency[int, int] {
	r, g := rand.New(rand.NewPCG(10, 10)), new(graph.Adjacency[int, int])
	for ring := range 4 {
		order, base := r.Perm(n), ring%2*n
		for i, v := range order {
			g.AddBoth(base+v, base+order[(i+1)%n], 1)
		}
	}
	for i := range links - 4*n - 3 {
		g.AddBoth(i%2*n+r.IntN(n), i%2*n+r.IntN(n), 1)
	}
	for range 3 {
		g.AddBoth(r.IntN(n), n+r.IntN(n), 1)
	}
	return g
}
