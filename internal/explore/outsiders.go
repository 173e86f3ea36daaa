package explore

import (
	"context"
	"math"

	"github.com/frontier/frontier/internal/nodes"
)

// CheckEvery is the usual result of Links.CheckEvery. So many edges take
// microseconds, and their nodes a few kilobytes.
const CheckEvery = 128

// Outsiders is the part that spaces with ids of their own share. A search may
// start from a node that is not in the graph, such as a point beyond a grid.
// Such a node has no edges, and an id after all the graph's.
type Outsiders[T comparable] struct {
	first int32 // the least id of one
	table *nodes.Table[T, struct{}]
}

// Reset forgets the outsiders. It must be called before any other method.
func (o *Outsiders[T]) Reset() {
	if o.first = math.MaxInt32; o.table != nil {
		o.table.Reset()
	}
}

// IsOutsider reports whether id is an outsider's.
func (o *Outsiders[T]) IsOutsider(id int32) bool { return id >= o.first }

// Outsider returns the node with such an id.
func (o *Outsiders[T]) Outsider(id int32) T { return o.table.At(id - o.first).Node }

// FindOutsider returns the id of v, or -1.
func (o *Outsiders[T]) FindOutsider(v T) int32 {
	if o.table != nil {
		if i := o.table.Find(v); i >= 0 {
			return o.first + i
		}
	}
	return -1
}

// AddOutsider returns the id of v, beside a graph of n nodes.
func (o *Outsiders[T]) AddOutsider(v T, n int) int32 {
	if o.table == nil {
		o.table = new(nodes.Table[T, struct{}])
	}
	o.first = min(o.first, int32(n))
	i, _ := o.table.Intern(v)
	return o.first + i
}

// Check is Links.Check. No work is put off.
func (o *Outsiders[T]) Check(ctx context.Context) error { return ctx.Err() }

// Preload is Links.Preload, for a space that has nothing to load.
func (o *Outsiders[T]) Preload([]int32) {}

// CheckEvery is Links.CheckEvery.
func (o *Outsiders[T]) CheckEvery() int { return CheckEvery }

// Bytes is Links.Bytes.
func (o *Outsiders[T]) Bytes() int64 {
	if o.table == nil {
		return 0
	}
	return o.table.Bytes()
}
