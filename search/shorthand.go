package search

import (
	"context"

	"github.com/frontier/frontier/graph"
)

// BFS returns a path with the fewest edges from start to a node that goal
// accepts. Ties follow neighbour order. It is shorthand for [Walk.Next] on a
// new [BreadthFirst] walk, which can also be cancelled, limited and resumed.
func BFS[T comparable](g graph.Graph[T], start T, goal func(T) bool) (Path[T, int], error) {
	return BreadthFirst(g, start).Next(context.Background(), goal)
}

// DFS returns a path from start to the first node in preorder that goal
// accepts. It need not be a shortest one. DFS is shorthand for [Walk.Next] on
// a new [DepthFirst] walk.
func DFS[T comparable](g graph.Graph[T], start T, goal func(T) bool) (Path[T, int], error) {
	return DepthFirst(g, start).Next(context.Background(), goal)
}

// Dijkstra returns a cheapest path from start to a node that goal accepts.
// No cost may be negative. It is shorthand for [Walk.Next] on a new
// [CheapestFirst] walk.
func Dijkstra[T comparable, C graph.Cost](g graph.Weighted[T, C], start T, goal func(T) bool) (Path[T, C], error) {
	return CheapestFirst(g, start).Next(context.Background(), goal)
}

// AStar is [Dijkstra] steered by an estimate of the cost from a node to the
// nearest goal. The path is a cheapest one if the estimate is never too high.
// It is shorthand for [Walk.Next] on a new [BestFirst] walk.
func AStar[T comparable, C graph.Cost](g graph.Weighted[T, C], start T, goal func(T) bool, estimate func(T) C) (Path[T, C], error) {
	return BestFirst(g, estimate, start).Next(context.Background(), goal)
}
