package hierarchy

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/costtable"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search"
	"github.com/frontier/frontier/search/hierarchy/internal/cch"
)

// Cost returns the least cost from one node to another, which is 0 if they are
// the same. Besides the context's error, it gives [search.ErrNoPath] if there is
// no path, and [graph.ErrOverflow] if the cost does not fit C.
//
// Its time depends on the sizes of the graph's separators, and little on the
// length of the path. Once it has been called a few times it does not allocate.
func (r *Router[T, C]) Cost(ctx context.Context, from, to T) (C, error) {
	if err := ctx.Err(); err != nil || from == to {
		return 0, err
	}
	start, goal := r.id(from), r.id(to)
	if start < 0 || goal < 0 {
		return 0, search.ErrNoPath
	}
	key, err := r.metric.Cost(ctx, start, goal)
	return r.network.decode(key, err, start, goal)
}

// Find returns a cheapest path from one node to another, with every node on the
// way and none twice. Of paths that tie, it gives the same one on every run, but
// not always that of [search.Dijkstra]. The errors are those of [Router.Cost],
// and so is the time, plus a little for each node of the path.
func (r *Router[T, C]) Find(ctx context.Context, from, to T) (search.Path[T, C], error) {
	var path search.Path[T, C]
	if err := ctx.Err(); err != nil {
		return path, err
	}
	if from == to {
		return search.Path[T, C]{Nodes: []T{from}}, nil
	}
	start, goal := r.id(from), r.id(to)
	if start < 0 || goal < 0 {
		return path, search.ErrNoPath
	}
	var key uint64
	err := r.metric.Path(ctx, start, goal, func(found cch.Path) {
		path.Nodes = make([]T, len(found.Nodes))
		for i, id := range found.Nodes {
			path.Nodes[i] = r.network.node(id)
		}
		if key = found.Cost; cost.IsFloat[C]() { // a path's cost is the sum of its edges, as C rounds it
			var sum C
			for _, edge := range found.Edges {
				sum += C(math.Float64frombits(edge))
			}
			key = cost.Key(sum)
		}
	})
	if path.Cost, err = r.network.decode(key, err, start, goal); err != nil {
		return search.Path[T, C]{}, err
	}
	return path, nil
}

// Table returns the least cost from each start to each goal, as
// [search.CostTable] does. It is many times quicker than a call of [Router.Cost]
// for each pair.
//
// A pair without a path is not an error. Besides the context's error, Table gives
// [graph.ErrOverflow] if any cost does not fit C, and [search.ErrLimit] if the
// table would pass the limit of [search.WithMemoryLimit].
func (r *Router[T, C]) Table(ctx context.Context, starts, goals []T) (search.Table[C], error) {
	held := costtable.Bytes[C](len(starts), len(goals))
	if r.metric != nil {
		held += r.metric.TableBytes(len(starts) + len(goals))
	}
	if err := memory.NewMeter(ctx).Check(held, costtable.Advice); err != nil {
		return search.Table[C]{}, err
	}
	costs, reached, err := costtable.New[C](ctx, len(starts), len(goals))
	if err != nil {
		return search.Table[C]{}, err
	}
	startIDs, goalIDs := r.ids(ctx, starts), r.ids(ctx, goals)
	for i := 0; i < len(starts) && ctx.Err() == nil; i++ {
		if startIDs[i] < 0 {
			for j, goal := range goals {
				reached[i][j] = starts[i] == goal
			}
		}
	}
	if err = ctx.Err(); err == nil && r.metric != nil {
		err = r.metric.Table(ctx, startIDs, goalIDs, func(i, j int, key uint64, err error) error {
			costs[i][j], err = r.network.decode(key, err, startIDs[i], goalIDs[j])
			reached[i][j] = true
			return err
		})
	}
	if err != nil {
		return search.Table[C]{}, err
	}
	return search.Table[C]{Cost: costs, Reached: reached}, nil
}

// id returns the rank of v, or -1.
func (r *Router[T, C]) id(v T) int32 {
	if r.network == nil {
		return -1
	}
	return r.network.nodes.Find(v)
}

// ids returns the id of each node, unless ctx ends first.
func (r *Router[T, C]) ids(ctx context.Context, nodes []T) []int32 {
	ids := make([]int32, len(nodes))
	for i := 0; i < len(nodes) && ctx.Err() == nil; i++ {
		ids[i] = r.id(nodes[i])
	}
	return ids
}

// decode turns the metric's answer for a start and a goal into the router's.
func (net *network[T, C]) decode(key uint64, err error, start, goal int32) (C, error) {
	if err == nil {
		if c, fits := fromKey[C](key); fits {
			return c, nil
		}
	} else if !errors.Is(err, cch.ErrOverflow) {
		return 0, err
	}
	return 0, cost.OverflowError[C](fmt.Sprintf("on the way from %v to %v", net.node(start), net.node(goal)))
}

// fromKey undoes cost.Key, and reports whether the result fits C.
func fromKey[C graph.Cost](key uint64) (C, bool) {
	if cost.IsFloat[C]() {
		c := C(math.Float64frombits(key))
		return c, cost.Finite(c)
	}
	c := C(key)
	return c, c >= 0 && uint64(c) == key
}
