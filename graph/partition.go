package graph

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// A partition puts each node in a group.
type partition struct {
	group   []int32 // by node
	members []int32 // group by group, each in order
	starts  []int32 // where each group begins in members, and then where the last ends
}

func (p partition) len() int32 { return int32(len(p.starts) - 1) }

// partitionBytes returns the most memory that partitionBy needs for n nodes.
func partitionBytes(n int32) int64 { return 4 * memory.Of[int32](int(n)) }

// partitionBy groups the nodes below n that have the same leader.
// The groups are in order of their least nodes.
func partitionBy(ctx context.Context, n int32, leader func(v int32) int32) (partition, error) {
	group := make([]int32, n)
	led := make([]int32, n) // by leader: its group, plus 1
	var groups int32
	for v := int32(0); v < n && ctx.Err() == nil; v++ {
		g := &led[leader(v)]
		if *g == 0 {
			groups++
			*g = groups
		}
		group[v] = *g - 1
	}
	return newPartition(ctx, group, groups)
}

// newPartition returns the partition in which each node has the given group.
func newPartition(ctx context.Context, group []int32, groups int32) (partition, error) {
	// A counting sort. next[g+1] is the size of group g, then where its next
	// member goes, and so at last its end.
	members, next := make([]int32, len(group)), make([]int32, groups+1)
	for v := 0; v < len(group) && ctx.Err() == nil; v++ {
		next[group[v]+1]++
	}
	var start int32
	for g, size := range next {
		next[g], start = start, start+size
	}
	for v := 0; v < len(group) && ctx.Err() == nil; v++ {
		at := &next[group[v]+1]
		members[*at] = int32(v)
		*at++
	}
	return partition{group, members, next}, ctx.Err()
}

// groupsOf returns p's groups as nodes. They share an array, but no capacity.
// The caller holds the given bytes beside s.
func groupsOf[T comparable](ctx context.Context, s *snapshot.Graph[T, int], held int64, p partition) ([][]T, error) {
	if err := s.Fits(held + memory.Of[T](len(p.members)) + memory.Of[[]T](int(p.len()))); err != nil {
		return nil, err
	}
	all, groups := make([]T, len(p.members)), make([][]T, p.len())
	for g := range groups {
		start, end := p.starts[g], p.starts[g+1]
		for i := start; i < end; i++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			all[i] = s.Node(p.members[i])
		}
		groups[g] = all[start:end:end]
	}
	return groups, nil
}
