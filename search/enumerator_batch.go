package search

import (
	"context"

	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search/internal/enumerate"
)

// listBatched yields the paths of a batched graph in ByLength order, or finds
// the longest. The start is not a goal.
func listBatched[T comparable](ctx context.Context, q *enumerate.Query, g batch.Graph[T], start T, yield func([]T, uint64) error) (result enumerate.Result, err error) {
	x := &batchLevels[T]{graph: g, start: start, yield: yield, level: [][]T{{start}}}
	longest, err := q.Batched(ctx, x)
	if longest != nil {
		result.Best, result.BestCost = x.follow(longest), uint64(len(longest))
	}
	return result, err
}

// A batchLevels implements [enumerate.Levels]. The nodes of the level being
// extended and of the next lie in short blocks, so that a wide level is never
// copied and its memory is reused.
type batchLevels[T comparable] struct {
	graph batch.Graph[T]
	start T
	yield func([]T, uint64) error

	level, next, spare [][]T
	block, done        int   // the next node to extend is level[block][done]
	bytes              int64 // of all the blocks
}

func (x *batchLevels[T]) Bytes() int64 { return x.bytes }

func (x *batchLevels[T]) NextLevel() { x.level, x.next, x.block = x.next, x.level[:0], 0 }

func (x *batchLevels[T]) Expand(steps []batch.Step) ([]batch.Step, int) {
	if len(x.next) == 0 || len(x.next[len(x.next)-1]) >= enumerate.RunLength {
		var fresh []T
		if n := len(x.spare); n > 0 {
			fresh, x.spare = x.spare[n-1], x.spare[:n-1]
		}
		x.next = append(x.next, fresh)
	}
	block, next := x.level[x.block], &x.next[len(x.next)-1]
	from, before := block[x.done:min(len(block), x.done+enumerate.RunLength)], cap(*next)
	steps, *next = x.graph.Expand(steps, *next, from)
	x.bytes += memory.Of[T](cap(*next) - before)
	if x.done += len(from); x.done == len(block) {
		x.block, x.done, x.spare = x.block+1, 0, append(x.spare, block[:0])
	}
	return steps, len(from)
}

func (x *batchLevels[T]) Yield(edges []uint8) error {
	return x.yield(x.follow(edges), uint64(len(edges)))
}

// follow returns the path that takes the given edges from the start.
func (x *batchLevels[T]) follow(edges []uint8) []T {
	path := make([]T, len(edges)+1)
	path[0] = x.start
	x.graph.Follow(path, edges)
	return path
}
