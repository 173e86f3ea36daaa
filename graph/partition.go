package graph

import (
	"context"

	"github.com/frontier/frontier/internal/snapshot"
)

// A partition puts each node in a group. Groups are in order of their least nodes.
type partition struct {
	group   []int32 // by node
	members []int32 // group by group, each in order
	starts  []int32 // where each group begins in members, and then where the last ends
}

func (p partition) len() int32 { return int32(len(p.starts) - 1) }

// partitionBy groups the nodes below n that have the same leader.
func partitionBy(ctx context.Context, n int32, leader func(v int32) int32) (partition, error) {
	p := partition{group: make([]int32, n), members: make([]int32, n)}
	led := make([]int32, n) // by leader: its group, plus 1
	// A counting sort. next[g+1] is the size of group g, then where its next
	// member goes, and so at last its end.
	next := make([]int32, 1, n+1)
	for v := int32(0); v < n && ctx.Err() == nil; v++ {
		g := &led[leader(v)]
		if *g == 0 {
			*g, next = int32(len(next)), append(next, 0)
		}
		p.group[v] = *g - 1
		next[*g]++
	}
	var start int32
	for g, size := range next {
		next[g], start = start, start+size
	}
	for v := int32(0); v < n && ctx.Err() == nil; v++ {
		at := &next[p.group[v]+1]
		p.members[*at] = v
		*at++
	}
	p.starts = next
	return p, ctx.Err()
}

// groupsOf returns p's groups as nodes. They share an array, but no capacity.
func groupsOf[T comparable](ctx context.Context, s *snapshot.Graph[T, int], p partition) ([][]T, error) {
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

// disjointSets is a union-find forest. An element holds its parent plus 1 or,
// at a leader, its rank negated; so in a new slice each is a set of its own.
type disjointSets []int32

func (d disjointSets) leader(v int32) int32 {
	for d[v] > 0 {
		if grandparent := d[d[v]-1]; grandparent > 0 {
			d[v] = grandparent
		}
		v = d[v] - 1
	}
	return v
}

// join merges the sets of u and v, and reports whether they were two.
func (d disjointSets) join(u, v int32) bool {
	if u, v = d.leader(u), d.leader(v); u == v {
		return false
	}
	if d[u] > d[v] {
		u, v = v, u
	}
	if d[u] == d[v] {
		d[u]--
	}
	d[v] = u + 1
	return true
}
