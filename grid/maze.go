package grid

import (
	"slices"

	"github.com/frontier/frontier/graph"
)

// Maze returns the graph of the cells of g that hold none of walls. Its edges,
// of cost 1, are the steps under m from one such cell to another, in the order
// of [Moves.Dirs]. A wall has no edges, in or out, so the graph is its own reverse.
//
// The graph is indexed, lists its nodes in reading order, and follows later
// changes to g. A search on it reads the cells itself, with no callback.
func Maze[V comparable](g *Grid[V], m Moves, walls ...V) graph.Implicit[Point, int] {
	walls = slices.Clone(walls)
	open := func(p Point) bool { return !slices.Contains(walls, g.At(p)) }
	return graph.WithCosts(listed{g.Graph(m, func(from, to Point) bool { return open(from) && open(to) }), func() (all []Point) {
		for p := range g.Bounds().Points() {
			if open(p) {
				all = append(all, p)
			}
		}
		return all
	}}, func(_, _ Point) int { return 1 })
}

type listed struct {
	graph.Implicit[Point, int]
	nodes func() []Point
}

func (l listed) Nodes() []Point { return l.nodes() }
