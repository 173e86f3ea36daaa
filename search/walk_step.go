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
		if err := w.nodes.Check(ctx); err != nil {
			return stepOver, err
		}
		if w.unexpanded != 0 {
			w.expand()
			if w.err != nil {
				break
			}
		}
		if w.full() {
			return stepOver, nodes.LimitError(w.nodes.Len(), "raise the Walk's MaxNodes, or make it negative for no limit")
		}
		var id int32
		switch w.order {
		case breadthFirst:
			id = w.nextBroadest(limit)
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

// nextBroadest needs no queue: ids are given in breadth-first order. A node is
// expanded only when all those seen have been visited, which spares a search
// for a goal most of its last level.
func (w *Walk[T, C]) nextBroadest(limit *C) int32 {
	id := int32(w.visits)
	if int(id) < w.nodes.Len() {
		r := w.record(id)
		if limit != nil && r.cost > *limit {
			return stepOver
		}
		w.visit(id, r)
		return id
	}
	if w.expanded == id || limit != nil && w.record(w.expanded).cost >= *limit {
		return stepOver
	}
	w.unexpanded = refTo(w.expanded)
	w.expanded++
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
	seen, base := w.nodes.Len(), w.record(from.id()).cost
	edges, err := w.nodes.Edges(from.id())
	w.edges += len(edges)
	w.err = err
	switch w.order {
	case breadthFirst:
		for id := seen; id < w.nodes.Len(); id++ {
			*w.record(int32(id)) = record[C]{cost: base + 1, parent: from}
		}
	case depthFirst:
		for i := len(edges) - 1; i >= 0; i-- {
			if id := edges[i].To; !w.record(id).visited() {
				w.stack.Push(branch{from, id})
			}
		}
	default:
		for _, edge := range edges {
			e := w.nodes.At(edge.To)
			switch sum, fits := cost.Add(base, edge.Cost); {
			case !fits:
				w.overflow(&e.Value)
			case sum < e.Value.cost || !e.Value.reached():
				w.reach(edge.To, e, from, sum)
			}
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
