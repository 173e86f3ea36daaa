package graph

// These turn an algorithm's ids back into the caller's nodes and edges. Each is
// told the bytes that the algorithm holds, and adds its result's to the limit.

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// nodesWhere returns the nodes that keep accepts, in order.
func nodesWhere[T comparable, C Cost](ctx context.Context, s *snapshot.Graph[T, C], held int64, keep func(v int32) bool) ([]T, error) {
	if err := s.Fits(held + memory.Of[T](int(s.Len()))); err != nil {
		return nil, err
	}
	var found []T
	for v := int32(0); v < s.Len() && ctx.Err() == nil; v++ {
		if keep(v) {
			found = append(found, s.Node(v))
		}
	}
	return found, ctx.Err()
}

// edgesWhere returns the edges that keep accepts, in order, each at the given cost.
func edgesWhere[T comparable, C Cost](ctx context.Context, s *snapshot.Graph[T, C], held int64, keep func(e, from, to int32) bool, cost func(e int32) C) ([]Edge[T, C], error) {
	n, err := countEdges(ctx, &s.Links, keep)
	if err == nil {
		err = s.Fits(held + memory.Of[Edge[T, C]](n))
	}
	if err != nil || n == 0 {
		return nil, err
	}
	found := make([]Edge[T, C], 0, n)
	err = s.Each(ctx, func(e, from, to int32) {
		if keep(e, from, to) {
			found = append(found, Edge[T, C]{s.Node(from), s.Node(to), cost(e)})
		}
	})
	return found, err
}

func countEdges(ctx context.Context, l *snapshot.Links, keep func(e, from, to int32) bool) (n int, err error) {
	err = l.Each(ctx, func(e, from, to int32) {
		if keep(e, from, to) {
			n++
		}
	})
	return n, err
}
