package graph

import (
	"context"

	"github.com/frontier/frontier/internal/snapshot"
)

// Components groups the nodes that roots reach so that two share a component
// just when edges connect them, whichever way those point. A graph lists only the
// edges that leave a node, so one that merely leads to a root is not found.
//
// Roots, their absence and an endless graph mean what they do to [TopoSort]. A
// component's nodes are in TopoSort's given order, and so are the components'
// first nodes. Memory is linear in the nodes and edges, and time close to it.
func Components[T comparable](ctx context.Context, g Graph[T], roots ...T) ([][]T, error) {
	var s snapshot.Graph[T, int]
	if err := s.Read(ctx, g, roots); err != nil {
		return nil, err
	}
	sets := make(disjointSets, s.Len())
	if err := s.Each(ctx, func(_, from, to int32) { sets.join(from, to) }); err != nil {
		return nil, err
	}
	p, err := partitionBy(ctx, s.Len(), sets.leader)
	if err != nil {
		return nil, err
	}
	return groupsOf(ctx, &s, p)
}
