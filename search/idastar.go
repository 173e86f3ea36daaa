package search

import (
	"context"
	"errors"
	"math"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// IDAStar is [AStar] in memory proportional to the depth of the search. It makes
// depth-first passes under a rising bound on cost plus estimate, and remembers
// only the path it is on. A nil estimate gives iterative deepening.
//
// The path is a cheapest one if the estimate is never too high. Time grows with
// the number of loopless paths under the bound, not of nodes, so IDAStar suits
// puzzles with a good estimate and few ways to each state, and not grids or
// roads. Where the passes grow slowly, as with many distinct costs, the bound
// rises in strides, so that there are few passes.
//
// The errors are those of a [Walk]. [ErrNoPath] comes once every loopless path
// has been tried, and [ErrLimit] when one path needs about 2 GiB. On an endless
// graph that branches, only ctx ends the search for a goal that is not there.
func IDAStar[T comparable, C graph.Cost](ctx context.Context, g graph.Weighted[T, C], start T, goal func(T) bool, estimate func(T) C) (Path[T, C], error) {
	mustHaveGoal(goal)
	d := &deepening[T, C]{edgesFrom: nodes.EdgesFunc(g), goal: goal, estimate: estimate}
	d.onEdge = d.consider
	if err := d.run(ctx, start); err != nil {
		return Path[T, C]{}, err
	}
	if d.best.Nodes != nil {
		return d.best, nil
	}
	if d.overflow == nil {
		return Path[T, C]{}, ErrNoPath
	}
	// Only a search that remembers nodes can tell if each was reached another way.
	w := BestFirst(g, estimate, start)
	err := w.Finish(ctx)
	if errors.Is(err, ErrLimit) {
		return Path[T, C]{}, d.overflow
	}
	return Path[T, C]{}, w.outcome(err, ErrNoPath)
}

type deepening[T comparable, C graph.Cost] struct {
	edgesFrom func(T, func(T, C))
	onEdge    func(T, C)
	goal      func(T) bool
	estimate  func(T) C

	floor    C    // no path costs less
	bound    C    // of this pass
	beyond   C    // the least priority above bound
	cut      bool // beyond is set
	visits   int64
	best     Path[T, C]
	err      error
	overflow error

	path    trail[T]
	base    C // the cost of path
	pending paged.Slice[deepeningBranch[T, C]]
}

// A deepeningBranch is a node that waits to be put on the path.
type deepeningBranch[T comparable, C graph.Cost] struct {
	node           T
	cost, priority C
	depth          int32
}

// strideEffort is how many times the last pass's visits a stride may take
// before it is given up for a shorter one.
const strideEffort = 8

// run makes passes until one finds a goal or has nothing left to cut off.
func (d *deepening[T, C]) run(ctx context.Context, start T) error {
	var (
		stride C     // how far the bound is above the floor
		gap    C     // between the last whole pass's bound and the floor
		last   int64 // that pass's visits
		most   = greatestCost[C]()
	)
	for {
		allowed := int64(math.MaxInt64)
		if stride > 0 {
			allowed = strideEffort * last
		}
		d.bound = addUpTo(d.floor, stride, most)
		whole, err := d.pass(ctx, start, allowed)
		if err != nil || whole && (d.best.Nodes != nil || !d.cut) {
			return err
		}
		if !whole {
			if stride /= 2; stride < gap {
				stride = 0
			}
			continue
		}
		d.floor, gap = d.beyond, d.beyond-d.bound
		if d.visits < 2*last {
			stride = max(addUpTo(stride, stride, most), gap)
		}
		last = d.visits
	}
}

// pass searches within the bound, and reports false if that takes more visits
// than allowed. A goal above the floor may not be the cheapest, so the pass then
// goes on for a cheaper one.
func (d *deepening[T, C]) pass(ctx context.Context, start T, allowed int64) (whole bool, err error) {
	d.visits, d.cut, d.best, d.base = 0, false, Path[T, C]{}, 0
	d.path.truncate(0)
	d.pending.Truncate(0)
	d.consider(start, 0)
	for d.err == nil && d.pending.Len() > 0 {
		b := d.pending.Pop()
		if d.best.Nodes != nil && b.priority >= d.best.Cost {
			continue
		}
		if d.visits++; d.visits > allowed {
			return false, nil
		}
		d.path.truncate(int(b.depth))
		if err := d.path.push(ctx, b.node, d.pending.Len()); err != nil {
			return false, err
		}
		if d.goal(b.node) {
			d.best = Path[T, C]{d.path.clone(), b.cost}
			d.visits += int64(b.depth)
			if b.cost <= d.floor {
				break
			}
			continue
		}
		first := int32(d.pending.Len())
		d.base = b.cost
		d.edgesFrom(b.node, d.onEdge)
		for i, j := first, int32(d.pending.Len()-1); i < j; i, j = i+1, j-1 { // into neighbour order
			x, y := d.pending.At(i), d.pending.At(j)
			*x, *y = *y, *x
		}
	}
	return true, d.err
}

// consider examines an edge from the end of the path. Its tests run from the
// cheapest to the dearest.
func (d *deepening[T, C]) consider(v T, c C) {
	depth := d.path.nodes.Len()
	if !cost.Valid(c) && d.err == nil {
		d.err = cost.EdgeError(*d.path.nodes.At(int32(depth - 1)), v, c)
	}
	if d.err != nil || cost.Absent(c) || depth >= 2 && *d.path.nodes.At(int32(depth - 2)) == v {
		return
	}
	var rest C
	if d.estimate != nil {
		if rest = d.estimate(v); !cost.Valid(rest) {
			d.err = cost.EstimateError(v, rest)
			return
		}
	}
	sum, sumFits := cost.Add(d.base, c)
	priority, fits := cost.Add(sum, rest)
	switch {
	case !sumFits || !fits:
		if d.overflow == nil && !cost.Absent(rest) {
			d.overflow = overflowOnWay[T, C](v)
		}
	case priority <= d.bound:
		if !d.path.has(v) {
			d.pending.Push(deepeningBranch[T, C]{v, sum, priority, int32(depth)})
		}
	case (!d.cut || priority < d.beyond) && !d.path.has(v):
		d.beyond, d.cut = priority, true
	}
}
