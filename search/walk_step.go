package search

// This file is the engine of a Walk: step finds the next node to visit.
// A node's edges are examined only when a later visit needs them, so stopping
// at a goal costs nothing beyond it, and a walk can pause between any two steps.

import (
	"context"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// What a step returns in place of an id.
const (
	stepOver  = -1 // no node is left to visit
	stepAgain = -2 // work was done, but no node is visited yet
)

// step visits the next node and returns its id, or stepOver. If limit is not
// nil, it visits no node that costs more.
func (w *Walk[T, C]) step(ctx context.Context, limit *C) (int32, error) {
	for w.err == nil {
		if w.nodes.Crowded() {
			w.nodes.GrowInSteps(ctx)
		}
		if err := ctx.Err(); err != nil {
			return stepOver, err
		}
		if w.unexpanded != 0 {
			if w.expand(); w.err != nil {
				break
			}
		}
		// The default limit is rough, and so need not be worked out every time.
		if (w.MaxNodes != 0 || w.visits%16 == 0) && w.full() {
			return stepOver, nodes.LimitError(w.nodes.Len(), "raise the Walk's MaxNodes, or make it negative for no limit")
		}
		var id int32
		switch w.order {
		case breadthFirst:
			// It needs no queue, as ids are given in breadth-first order.
			if id = int32(w.last); int(id) == w.nodes.Len() {
				id = w.broaden(ctx, limit)
			} else if r := w.record(id); limit == nil || r.cost <= *limit {
				w.visits++
				w.first, w.last, r.next = 1, refTo(id), refTo(id+1)
			} else {
				id = stepOver
			}
		case depthFirst:
			id = w.nextDeepest(limit)
		default:
			id = w.nextCheapest(limit)
		}
		if id != stepAgain {
			return id, nil
		}
	}
	return stepOver, w.err
}

func (w *Walk[T, C]) full() bool {
	const branchBytes = 8
	return w.nodes.Full(w.MaxNodes, w.queue.Bytes()+branchBytes*int64(w.stack.Len()))
}

// visit adds a node to the list of those visited, unless it is there already.
func (w *Walk[T, C]) visit(id int32, r *record[C]) {
	w.visits++
	if w.revisit = r.visited(); w.revisit {
		return
	}
	r.next = refTo(id)
	if w.last == 0 {
		w.first = r.next
	} else {
		w.record(w.last.id()).next = r.next
	}
	w.last = r.next
}

func (w *Walk[T, C]) record(id int32) *record[C] { return &w.nodes.At(id).Value }

// broaden expands the next nodes of a breadth-first walk. It is called only
// when all those seen have been visited, which spares a search for a goal most
// of its last level.
func (w *Walk[T, C]) broaden(ctx context.Context, limit *C) int32 {
	seen := int32(w.nodes.Len())
	if w.expanded == seen || limit != nil && w.record(w.expanded).cost >= *limit {
		return stepOver
	}
	// Nodes are expanded in runs, whose new nodes are interned together. A run
	// is a small share of the walk, so that little is wasted if it soon ends,
	// and a single node when MaxNodes is near.
	const longestRun, nearLimit = 96, 1 << 10
	end := w.expanded + 1
	if w.MaxNodes <= 0 || w.MaxNodes-int(seen) > nearLimit {
		end = min(seen, end+min(w.expanded/16, longestRun))
	}
	var edges []nodes.Edge[C]
	edges, w.expanded = w.nodes.Spread(ctx, w.expanded, end)
	w.edges += len(edges)
	// Keep the edge that found each new node. Which those are cannot be
	// predicted, so the loop is written to need no branch.
	n := 0
	for _, e := range edges {
		edges[n] = e
		if e.To == seen+int32(n) {
			n++
		}
	}
	for _, e := range edges[:n] {
		parent := int32(e.Cost)
		*w.record(e.To) = record[C]{cost: w.record(parent).cost + 1, parent: refTo(parent)}
	}
	return stepAgain
}

// nextDeepest gives a node its parent when it leaves the stack, not when it
// enters: that is what makes the order true preorder.
func (w *Walk[T, C]) nextDeepest(limit *C) int32 {
	if w.stack.Len() == 0 {
		return stepOver
	}
	b := w.stack.Pop()
	r := w.record(b.id)
	if r.visited() {
		return stepAgain
	}
	var depth C
	if b.parent != noParent {
		depth = w.record(b.parent.id()).cost + 1
	}
	if limit != nil && depth > *limit {
		w.deeper.Push(b)
		return stepAgain
	}
	r.cost, r.parent = depth, b.parent
	w.visit(b.id, r)
	w.unexpanded = refTo(b.id)
	return b.id
}

// nextCheapest skips the items left behind when a node became cheaper.
func (w *Walk[T, C]) nextCheapest(limit *C) int32 {
	switch {
	case w.queue.Len() == 0:
		return stepOver
	case !w.queue.Ready():
		return stepAgain
	case limit != nil && w.estimate == nil && w.queue.Peek().Key > cost.Key(*limit):
		return stepOver
	}
	item := w.queue.Pop()
	r := w.record(item.ID)
	queuedAt := item.Key
	if w.estimate != nil {
		queuedAt = ^item.Rank
	}
	if queuedAt != cost.Key(r.cost) {
		return stepAgain
	}
	if limit != nil && r.cost > *limit { // cheaper nodes may wait behind it
		w.dearer.Push(item)
		return stepAgain
	}
	w.visit(item.ID, r)
	w.unexpanded = refTo(item.ID)
	return item.ID
}

// expand examines the edges of the node that awaits it.
func (w *Walk[T, C]) expand() {
	from := w.unexpanded
	w.unexpanded = 0
	base := w.record(from.id()).cost
	var edges []nodes.Edge[C]
	fast := false
	switch {
	case w.nodes.HasStoredCosts():
		fast = w.relaxStored(from, base)
	case w.nodes.IndexFunc() != nil && w.nodes.Raw() != nil:
		edges, fast = w.screenedEdges(from.id(), base)
	}
	if !fast && w.err == nil {
		edges, w.err = w.nodes.Edges(from.id())
		w.edges += len(edges)
	}
	if w.order == depthFirst {
		for i := len(edges) - 1; i >= 0; i-- {
			if id := edges[i].To; !w.record(id).visited() {
				w.stack.Push(branch{from, id})
			}
		}
		return
	}
	for _, edge := range edges {
		e := w.nodes.At(edge.To)
		switch sum, fits := cost.Add(base, edge.Cost); {
		case !fits:
			if w.estimate == nil || !cost.Absent(w.estimate(e.Node)) {
				w.overflow(&e.Value)
			}
		case e.Value.parent == unreached && w.estimate == nil: // the commonest case of reach
			e.Value.cost, e.Value.parent = sum, from
			w.queue.Push(cost.Key(sum), edge.To)
		case sum < e.Value.cost || !e.Value.reached():
			w.reach(edge.To, e, from, sum)
		}
	}
}

// reach queues a node at a cost lower than any it had.
func (w *Walk[T, C]) reach(id int32, e *nodes.Entry[T, record[C]], parent ref, sum C) {
	r := &e.Value
	if w.estimate == nil {
		w.queue.Push(cost.Key(sum), id)
	} else if !w.pushEstimated(id, e, sum) {
		return
	}
	if r.parent <= overflowed {
		w.overflows--
	}
	if r.visited() {
		w.reopened = true
	}
	r.cost, r.parent = sum, parent
}

func (w *Walk[T, C]) pushEstimated(id int32, e *nodes.Entry[T, record[C]], sum C) bool {
	rest := w.estimate(e.Node)
	priority, fits := cost.Add(sum, rest)
	switch {
	case !cost.Valid(rest):
		w.err = cost.EstimateError(e.Node, rest)
	case fits:
		w.queue.PushRanked(cost.Key(priority), ^cost.Key(sum), id)
		return true
	case !cost.Absent(rest) && !e.Value.reached():
		if w.overflow(&e.Value); e.Value.parent != overestimated || sum < e.Value.cost {
			e.Value.cost, e.Value.parent = sum, overestimated
		}
	}
	return false
}

// overflow notes that a sum too large led to a node.
func (w *Walk[T, C]) overflow(r *record[C]) {
	if r.parent == unreached {
		r.parent = overflowed
		w.overflows++
	}
}

// restore puts back on the frontier what FinishWithin passed over.
func (w *Walk[T, C]) restore() {
	for w.deeper.Len() > 0 {
		w.stack.Push(w.deeper.Pop())
	}
	for w.dearer.Len() > 0 {
		item := w.dearer.Pop()
		w.queue.PushRanked(item.Key, item.Rank, item.ID)
	}
}
