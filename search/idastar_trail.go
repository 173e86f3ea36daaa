package search

import (
	"context"
	"slices"

	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// trailScan is the number of nodes that a trail looks through one by one.
// Up to about this many, that is faster than hashing.
const trailScan = 64

// A trail is a path that can say, in constant time, whether it has a node.
type trail[T comparable] struct {
	nodes paged.Slice[T]
	head  []T // the first trailScan of nodes, side by side

	// depths has the depth at which each later node was last pushed. Nodes that
	// have been truncated away stay in it until they outnumber the others.
	depths nodes.Table[T, int32]
}

func (t *trail[T]) truncate(n int) {
	t.nodes.Truncate(n)
	t.head = t.head[:min(n, trailScan)]
}

func (t *trail[T]) has(v T) bool {
	if slices.Contains(t.head, v) {
		return true
	}
	if t.nodes.Len() <= trailScan {
		return false
	}
	id := t.depths.Find(v)
	if id < 0 {
		return false
	}
	depth := t.depths.At(id).Value
	return int(depth) < t.nodes.Len() && *t.nodes.At(depth) == v
}

// push adds v. It fails if ctx has ended, or if the trail and the number of
// nodes that wait beside it outgrow the budget.
func (t *trail[T]) push(ctx context.Context, v T, waiting int) error {
	t.nodes.Push(v)
	n := t.nodes.Len()
	if n <= trailScan {
		nodes.MustEqualItself(v)
		t.head = append(t.head, v)
		return ctx.Err()
	}
	from := n - 1
	if t.depths.Len() > 2*n {
		t.depths.Reset()
		from = trailScan
	}
	for depth := int32(from); int(depth) < n; depth++ {
		if err := t.depths.Check(ctx); err != nil {
			return err
		}
		id, _ := t.depths.Intern(*t.nodes.At(depth))
		t.depths.At(id).Value = depth
	}
	// No node takes more room than it does in the table.
	if bytes := t.depths.Bytes(); bytes+bytes/int64(t.depths.Len())*int64(n+waiting) > fixedBudget {
		return nodes.LimitError(n+waiting, "the path is too deep, so "+mendByBounding)
	}
	return nil
}

func (t *trail[T]) clone() []T {
	path := make([]T, t.nodes.Len())
	for i := range path {
		path[i] = *t.nodes.At(int32(i))
	}
	return path
}
