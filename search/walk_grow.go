package search

import (
	"context"
	"fmt"
	"iter"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
)

// A Visit is a node as a walk comes to it.
type Visit[T comparable, C graph.Cost] struct {
	Node T
	Cost C // from the start
}

// Visits yields each node as the walk visits it, from where it stopped.
// An error is the last thing yielded; running out of nodes is not one.
// The loop may call the walk's other methods.
func (w *Walk[T, C]) Visits(ctx context.Context) iter.Seq2[Visit[T, C], error] {
	return func(yield func(Visit[T, C], error) bool) {
		for {
			id, err := w.step(ctx, nil)
			if id == stepOver {
				if err = w.outcome(err, nil); err != nil {
					yield(Visit[T, C]{}, err)
				}
				return
			}
			if e := w.nodes.At(id); !yield(Visit[T, C]{e.Node, e.Value.cost}, nil) {
				return
			}
		}
	}
}

// Next grows the walk to the next unvisited node that goal accepts, and returns
// the path to it. It gives [ErrNoPath] if there is none.
func (w *Walk[T, C]) Next(ctx context.Context, goal func(T) bool) (Path[T, C], error) {
	mustHaveGoal(goal)
	for {
		id, err := w.step(ctx, nil)
		if id == stepOver {
			return Path[T, C]{}, w.outcome(err, ErrNoPath)
		}
		if !w.revisit && goal(w.nodes.At(id).Node) {
			nodes, sum := w.appendPath(nil, id)
			return Path[T, C]{nodes, sum}, nil
		}
	}
}

// PathTo returns the path to v, first growing the walk if v is not yet visited.
// It gives [ErrNoPath] if v cannot be reached.
func (w *Walk[T, C]) PathTo(ctx context.Context, v T) (Path[T, C], error) {
	nodes, sum, err := w.AppendPathTo(ctx, nil, v)
	return Path[T, C]{nodes, sum}, err
}

// AppendPathTo is [Walk.PathTo], but appends the nodes to dst and returns the
// cost apart. On an error it returns dst unchanged. Once dst and the walk have
// grown large enough, neither it nor [Walk.Reset] allocates.
func (w *Walk[T, C]) AppendPathTo(ctx context.Context, dst []T, v T) ([]T, C, error) {
	id := w.findVisited(v)
	for id < 0 {
		next, err := w.step(ctx, nil)
		if next == stepOver {
			return dst, 0, w.outcome(err, ErrNoPath)
		}
		if w.nodes.At(next).Node == v {
			id = next
		}
	}
	dst, sum := w.appendPath(dst, id)
	return dst, sum, nil
}

// Finish visits every node that can be reached.
func (w *Walk[T, C]) Finish(ctx context.Context) error {
	return w.outcome(w.run(ctx, nil), nil)
}

// FinishWithin visits every node that costs at most limit, and nothing dearer.
// A limit of 0 is a limit. The walk can still be grown afterwards.
//
// In a depth-first walk the cost is the depth at which a node is first visited,
// so a node behind one first met by a long way round can be missed.
func (w *Walk[T, C]) FinishWithin(ctx context.Context, limit C) error {
	if limit < 0 {
		return ctx.Err()
	}
	if !cost.Valid(limit) {
		return fmt.Errorf("%w: the limit is %v", graph.ErrCost, limit)
	}
	defer w.restore()
	if err := w.run(ctx, &limit); err != nil {
		return err
	}
	return w.overflowError(func(r record[C]) bool {
		return r.parent == overestimated && r.cost <= limit || r.parent == overflowed && cost.Absent(limit)
	})
}

func (w *Walk[T, C]) run(ctx context.Context, limit *C) error {
	for {
		if id, err := w.step(ctx, limit); id == stepOver {
			return err
		}
	}
}

// outcome returns the error of a walk that has stopped with err, where
// exhausted is what running out of nodes means to the caller.
func (w *Walk[T, C]) outcome(err, exhausted error) error {
	if err != nil {
		return err
	}
	if w.overflows > 0 {
		return w.overflowError(func(r record[C]) bool { return r.parent <= overflowed })
	}
	return exhausted
}

// overflowError names the first node that overflow has left unreached and
// that matters to the caller. It is nil if there is none.
func (w *Walk[T, C]) overflowError(matters func(record[C]) bool) error {
	for id := int32(0); w.overflows > 0 && int(id) < w.nodes.Len(); id++ {
		if e := w.nodes.At(id); matters(e.Value) {
			return overflowOnWay[T, C](e.Node)
		}
	}
	return nil
}
