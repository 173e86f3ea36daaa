package search

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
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
		meter := memory.NewMeter(ctx)
		for {
			id, sum, err := w.advance(ctx, meter, anyVisit)
			if id == none {
				if err != nil {
					yield(Visit[T, C]{}, err)
				}
				return
			}
			if !yield(Visit[T, C]{w.space.Node(id), sum}, nil) {
				return
			}
		}
	}
}

// Next grows the walk to the next unvisited node that goal accepts, and returns
// the path to it. It gives [ErrNoPath] if there is none.
func (w *Walk[T, C]) Next(ctx context.Context, goal func(T) bool) (Path[T, C], error) {
	mustHaveGoal(goal)
	meter, maxNodes := memory.NewMeter(ctx), w.MaxNodes
	id, _, err := w.advance(ctx, meter, firstVisit)
	for id != none {
		if goal(w.space.Node(id)) {
			nodes, sum := w.appendPath(nil, id)
			return Path[T, C]{nodes, sum}, nil
		}
		if maxNodes != w.MaxNodes { // goal has set it
			maxNodes = w.MaxNodes
			w.progress.setLimits(meter, maxNodes)
		}
		if id, _, err = w.engine.advance(ctx, firstVisit, bound[C]{}); id == none {
			err = w.stopped(err)
		}
	}
	return Path[T, C]{}, cmp.Or(err, ErrNoPath)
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
	id, err := w.growTo(ctx, v)
	if id == none {
		return dst, 0, cmp.Or(err, ErrNoPath)
	}
	dst, sum := w.appendPath(dst, id)
	return dst, sum, nil
}

// growTo returns the id of v once it is visited, or none.
func (w *Walk[T, C]) growTo(ctx context.Context, v T) (int32, error) {
	target, _, visited := w.find(v)
	if visited {
		return target, nil
	}
	if target == none { // it will have an id only when it is seen
		target = firstVisit
	}
	meter := memory.NewMeter(ctx)
	for {
		if id, _, err := w.advance(ctx, meter, target); id == none || w.space.Has(id, v) {
			return id, err
		}
	}
}

// Finish visits every node that can be reached.
func (w *Walk[T, C]) Finish(ctx context.Context) error {
	_, _, err := w.advance(ctx, memory.NewMeter(ctx), noVisit)
	return err
}

// FinishWithin visits every node that costs at most limit, and no other.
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
	if w.engine == nil {
		return ctx.Err()
	}
	w.progress.setLimits(memory.NewMeter(ctx), w.MaxNodes)
	if _, _, err := w.engine.advance(ctx, noVisit, atMost(limit)); err != nil {
		return err
	}
	return w.engine.overflowError(atMost(limit))
}

// advance is engine.advance under the walk's limits, with no bound.
func (w *Walk[T, C]) advance(ctx context.Context, meter memory.Meter, target int32) (id int32, sum C, err error) {
	switch {
	case w.engine == nil:
		return none, 0, ctx.Err()
	case w.finished:
		return none, 0, w.stopped(ctx.Err())
	}
	w.progress.setLimits(meter, w.MaxNodes)
	if id, sum, err = w.engine.advance(ctx, target, bound[C]{}); id == none {
		err = w.stopped(err)
	}
	return id, sum, err
}

// stopped returns the error of an engine that has stopped with err. Running out
// of nodes is an error if overflow has left some unreached.
func (w *Walk[T, C]) stopped(err error) error {
	if err != nil {
		return err
	}
	if !w.finished { // once it is, any number of goroutines may be here
		w.finished, w.overflow = true, w.engine.overflowError(bound[C]{})
	}
	return w.overflow
}
