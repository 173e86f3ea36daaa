package grid

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/listing"
)

// Reversed returns the part of g that is within bounds, with every edge turned
// round, so that a search from a goal finds each cell's cost to it. Swapping
// the arguments of a canStep does not do that under a corner rule, which would
// then test other steps than the ones beside the diagonal.
//
// To list the edges that leave a cell, it asks g for those that leave each cell
// around it, in the order of [Moves.Dirs], and then the cell itself, for loops.
// It asks about no point outside bounds, and panics if it meets an edge between
// cells that are not adjacent. Nothing is copied, so it follows changes to g.
//
// The graph is indexed, and if g lists its nodes, it lists those within bounds.
// A [Maze] needs no reversing.
func Reversed[C graph.Cost](g graph.Weighted[Point, C], bounds Rect) graph.Implicit[Point, C] {
	reversed := graph.WeightedFunc(edgesInto(g, bounds))
	if width, height := bounds.Width(), bounds.Height(); !bounds.Empty() && width > 0 && height > 0 && width <= math.MaxInt/height {
		reversed = reversed.WithIndex(width*height, func(p Point) int {
			if !p.In(bounds) {
				return -1
			}
			return (p.Y-bounds.Min.Y)*width + p.X - bounds.Min.X
		})
	}
	if list := listing.Of[Point](g); list != nil {
		listing.Set(reversed, func() ([]Point, error) {
			all, err := list()
			return slices.DeleteFunc(slices.Clone(all), func(p Point) bool { return !p.In(bounds) }), err
		})
	}
	return reversed
}

// edgesInto returns the function that lists the edges of g that enter a cell.
func edgesInto[C graph.Cost](g graph.Weighted[Point, C], bounds Rect) func(Point, func(Point, C)) {
	// A callback written where g is asked would be allocated for every cell.
	type query struct {
		from, to Point
		visit    func(Point, C)
		onEdge   func(Point, C)
	}
	queries := sync.Pool{New: func() any {
		q := new(query)
		q.onEdge = func(to Point, c C) {
			switch offset := to.Sub(q.from); {
			case cost.Absent(c):
			case uint(offset.X+1) > 2 || uint(offset.Y+1) > 2:
				panic(fmt.Sprintf("grid: Reversed met an edge from %v to %v, which are not adjacent; put such a graph in a graph.Adjacency, and use its Reversed", q.from, to))
			case to == q.to:
				q.visit(q.from, c)
			}
		}
		return q
	}}
	return func(to Point, visit func(Point, C)) {
		if !to.In(bounds) {
			return
		}
		q := queries.Get().(*query)
		q.to, q.visit = to, visit
		for _, offset := range offsets {
			if q.from = to.Add(offset); q.from.In(bounds) {
				g.EdgesFrom(q.from, q.onEdge)
			}
		}
		q.from = to
		g.EdgesFrom(to, q.onEdge)
		q.visit = nil // it holds a whole search
		queries.Put(q)
	}
}
