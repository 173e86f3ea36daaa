package main

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/search"
)

var longestWorkloads = []workload{
	{name: "Longest, 100,000 nodes with no cycle", growth: "1,000,000 nodes", contenders: func(scale int) []contender {
		n := 100_000 * scale
		stairs := graph.Func(func(v int, visit func(int)) {
			for next := v + 1; next <= min(v+2, n); next++ {
				visit(next)
			}
		})
		return []contender{
			by("frontier", direct(func() answer {
				return answer{float64(must(search.Paths(stairs, 0, search.Is(n)).Longest(context.Background())).Cost)}
			})),
			by("memoized recursion", direct(func() answer { return answer{float64(longestFrom(stairs, 0, map[int]int{n: 0}))} })),
		}
	}},
	// A MaxSteps that no path reaches turns off the search for a cycle, and so shows its cost.
	{name: "Longest on 5x5, with cycles", contenders: func(int) []contender {
		longest := func(maxSteps int) func() func() answer {
			return direct(func() answer {
				e := search.Paths(grid.New[bool](5, 5).Graph(grid.Four, nil), grid.Point{}, search.Is(grid.Pt(4, 4)))
				e.MaxSteps = maxSteps
				return answer{float64(must(e.Longest(context.Background())).Cost)}
			})
		}
		return []contender{by("frontier", longest(0)), by("frontier, with MaxSteps", longest(1000))}
	}},
}

// longestFrom returns the most steps from v to a node that known begins with. Every node must lead to one.
func longestFrom(g graph.Graph[int], v int, known map[int]int) int {
	steps, ok := known[v]
	if !ok {
		g.Neighbors(v, func(next int) { steps = max(steps, 1+longestFrom(g, next, known)) })
		known[v] = steps
	}
	return steps
}
