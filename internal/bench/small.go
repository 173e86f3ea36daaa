package main

import (
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/search"
)

// A yard is an open rectangle, crossed from corner to corner. Each run starts
// from nothing, so these workloads show what a search costs to set up.
type yard struct{ corner grid.Point }

func newYard(scale int) yard { return yard{grid.Pt(sized(scale, 4, 19), sized(scale, 3, 9))} }

var yardSteps = [4]grid.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

func (y yard) has(p grid.Point) bool {
	return uint(p.X) <= uint(y.corner.X) && uint(p.Y) <= uint(y.corner.Y)
}

func (y yard) neighbors(p grid.Point, visit func(grid.Point)) {
	for _, step := range yardSteps {
		if q := p.Add(step); y.has(q) {
			visit(q)
		}
	}
}

func (y yard) edges(p grid.Point, visit func(grid.Point, int)) {
	for _, step := range yardSteps {
		if q := p.Add(step); y.has(q) {
			visit(q, 2+(q.X^q.Y)&1)
		}
	}
}

var smallWorkloads = []workload{
	{name: "BFS of 20 nodes", growth: "200 nodes", contenders: func(scale int) []contender {
		y := newYard(scale)
		goal, neighbors := search.Is(y.corner), y.neighbors
		return []contender{
			by("frontier", direct(func() answer {
				return answer{float64(must(search.BFS(graph.Func(neighbors), grid.Point{}, goal)).Cost)}
			})),
			by("by hand", direct(func() answer {
				path, _ := bfsByHand(neighbors, grid.Point{}, goal)
				return answer{float64(len(path) - 1)}
			})),
		}
	}},
	{name: "Dijkstra of 20 nodes", growth: "200 nodes", contenders: func(scale int) []contender {
		y := newYard(scale)
		goal, edges := search.Is(y.corner), y.edges
		return []contender{
			by("frontier", direct(func() answer {
				return answer{float64(must(search.Dijkstra(graph.WeightedFunc(edges), grid.Point{}, goal)).Cost)}
			})),
			by("by hand", direct(func() answer {
				_, cost := aStarByHand(edges, grid.Point{}, goal, nil)
				return answer{float64(cost)}
			})),
		}
	}},
}
