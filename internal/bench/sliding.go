package main

import (
	"context"

	braun "github.com/dominikbraun/graph"
	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// slidingMoves returns a solved sliding puzzle and its moves. A board has four
// bits a tile, and the blank's position above them all.
//
//go:noinline
func slidingMoves(width, height uint64) (solved uint64, moves func(uint64, func(uint64))) {
	const blankShift = 56
	for i := range width * height {
		solved |= i << (4 * i)
	}
	var beside [16][]uint64
	for i := range width * height {
		for j := range width * height {
			if j+width == i || i+width == j || i/width == j/width && (j+1 == i || i+1 == j) {
				beside[i] = append(beside[i], j)
			}
		}
	}
	return solved, func(board uint64, visit func(uint64)) {
		blank := board >> blankShift & 15
		for _, from := range beside[blank] {
			tile := board >> (4 * from & 63) & 15
			visit(board ^ tile<<(4*from&63) ^ tile<<(4*blank) ^ (blank^from)<<blankShift)
		}
	}
}

var slidingWorkload = workload{name: "8-puzzle BFS", growth: "5x2 board: 10x the states", contenders: func(scale int) []contender {
	solved, moves := slidingMoves(uint64(sized(scale, 3, 5)), uint64(sized(scale, 3, 2)))
	return []contender{
		by("frontier", direct(func() answer {
			w := search.BreadthFirst(graph.Func(moves), solved)
			check(w.Finish(context.Background()))
			return answer{float64(w.Stats().Visits)}
		})),
		by("by hand", direct(func() answer {
			_, seen := bfsByHand(moves, solved, func(uint64) bool { return false })
			return answer{float64(seen)}
		})),
		by("gonum", direct(func() answer {
			seen := 0.0
			bfs := traverse.BreadthFirst{Visit: func(gonum.Node) { seen++ }}
			bfs.Walk(gonumImplicit{edges: func(id int64, visit func(int64)) {
				moves(uint64(id), func(next uint64) { visit(int64(next)) })
			}}, simple.Node(solved), nil)
			return answer{seen}
		})),
		// It has no implicit graphs, so it is timed on one stored beforehand.
		by("dominikbraun", func() func() answer {
			g := braun.New(func(v uint64) uint64 { return v }, braun.Directed())
			check(g.AddVertex(solved))
			for todo := []uint64{solved}; len(todo) > 0; todo = todo[1:] {
				moves(todo[0], func(next uint64) {
					if g.AddVertex(next) == nil {
						todo = append(todo, next)
					}
					check(g.AddEdge(todo[0], next))
				})
			}
			return func() answer {
				seen := 0.0
				check(braun.BFS(g, solved, func(uint64) bool { seen++; return false }))
				return answer{seen}
			}
		}),
	}
}}
