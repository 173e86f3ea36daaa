package enumerate

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/workers"
)

// A pool shares a depth-first search among workers. Whenever one is idle, a busy
// one gives up the last of its untried edges as a new task, which goes straight
// after its own in a list. The list is therefore in preorder, and the caller,
// who reads results from its head, sees what one search would give.
//
// Only the head task may take much memory. The others wait for their turn when
// they grow large or have many paths to hand over.
type pool struct {
	query         *Query
	stopAtRevisit bool
	maxBytes      int64 // that a task may hold out of turn
	maxBuffered   int64 // bytes of paths in one task, or in all those out of turn

	ctx     context.Context
	cancel  context.CancelFunc
	workers workers.Group
	idle    atomic.Int64 // changed under mu

	mu       sync.Mutex
	changed  sync.Cond
	head     *task
	buffered int64         // bytes in the paths of all tasks
	spare    []*depthFirst // their caches are warm
}

// A task is the search of one subtree.
type task struct {
	pool     *pool
	next     *task
	paths    []foundPath // not yet taken by the caller
	buffered int64       // bytes in paths
	done     bool
	result   Result
	err      error
}

type foundPath struct {
	nodes Nodes
	cost  uint64
}

func (q *Query) runParallel(ctx context.Context, all subtree, stopAtRevisit bool) (result Result, _ error) {
	// A cache is trimmed at SpareBytes, so one of twice that has a long path.
	// A task's paths and those out of turn come to SpareBytes between them.
	p := &pool{query: q, stopAtRevisit: stopAtRevisit, maxBytes: 2 * q.SpareBytes(), maxBuffered: q.SpareBytes() / 2}
	p.head, p.changed.L = &task{pool: p}, &p.mu
	p.ctx, p.cancel = context.WithCancel(ctx)
	p.idle.Store(int64(q.Workers - 1))
	defer p.workers.Wait()
	defer p.locked(p.cancel)
	p.start(p.head, all)
	for {
		t := p.take()
		for _, path := range t.paths {
			if err := q.Yield(path.nodes, path.cost); err != nil {
				return result, err
			}
		}
		if t.done {
			if result.add(t.result); t.err != nil || t.next == nil {
				return result, t.err
			}
		}
	}
}

// locked runs f under the lock and wakes all who wait.
func (p *pool) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
	p.changed.Broadcast()
}

// take waits until the head task has paths or is done, and returns it as it then was.
func (p *pool) take() (t task) {
	p.locked(func() {
		for !p.head.done && len(p.head.paths) == 0 {
			p.changed.Wait()
		}
		t = *p.head
		p.buffered -= t.buffered
		p.head.paths, p.head.buffered = nil, 0
		if t.done {
			p.head = t.next
		}
	})
	return t
}

// start runs t on a new worker.
func (p *pool) start(t *task, s subtree) {
	p.workers.Go(func() {
		var d *depthFirst
		var result Result
		err := context.Canceled // stands if a callback panics
		returned := false
		defer p.locked(func() {
			t.result, t.err, t.done = result, err, true
			p.idle.Add(1)
			if !returned {
				p.cancel()
			} else if err == nil && d.bytes()+memory.Slice(d.path) <= p.maxBytes {
				p.spare = append(p.spare, d)
			}
		})
		d = p.spareOrNew()
		d.task, d.stopAtRevisit = t, p.stopAtRevisit
		result, err = d.run(s)
		returned = true
	})
}

func (p *pool) spareOrNew() (d *depthFirst) {
	p.locked(func() {
		if n := len(p.spare); n > 0 {
			d, p.spare = p.spare[n-1], p.spare[:n-1]
		}
	})
	if d == nil {
		d = p.query.newDepthFirst(p.ctx)
	}
	return d
}

// buffer leaves a path for the caller, and waits while too much is left.
func (t *task) buffer(path foundPath, bytes int64) {
	p := t.pool
	bytes += memory.Of[foundPath](1)
	p.mu.Lock()
	defer p.mu.Unlock()
	t.paths = append(t.paths, path)
	t.buffered += bytes
	p.buffered += bytes
	if t == p.head && len(t.paths) == 1 {
		p.changed.Broadcast()
	}
	for p.ctx.Err() == nil && (t.buffered > p.maxBuffered || t != p.head && p.buffered > p.maxBuffered) {
		p.changed.Wait()
	}
}

// waitOrShare holds up a large search until its turn. It divides a small one if
// a worker is idle and the work done has paid for a copy of the path.
func (t *task) waitOrShare(d *depthFirst) {
	if p := t.pool; d.lastBytes > p.maxBytes {
		p.mu.Lock()
		defer p.mu.Unlock()
		for p.ctx.Err() == nil && t != p.head {
			p.changed.Wait()
		}
	} else if p.idle.Load() > 0 && d.work > d.depth && d.divisible() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.idle.Load() > 0 && p.ctx.Err() == nil {
			p.idle.Add(-1)
			t.next = &task{pool: p, next: t.next}
			p.start(t.next, d.divide())
		}
	}
}

// divisible reports whether some edge worth trying is left along the path.
func (d *depthFirst) divisible() bool {
	for ; ; d.spent++ {
		for f := &d.path[d.spent]; f.next < f.end; f.end-- {
			if d.mayFollow(d.edges[f.end-1].To, d.spent) {
				return true
			}
		}
		if d.spent == d.depth {
			return false
		}
	}
}

// mayFollow reports whether a node is absent from the path down to depth.
func (d *depthFirst) mayFollow(id int32, depth int) bool {
	mark := int(d.nodes[id].mark)
	return mark > depth || d.path[mark].id != id
}

// divide gives up the work that comes last in preorder: half the edges left at
// the first node that has any. divisible must have just said that there is one.
func (d *depthFirst) divide() subtree {
	f := &d.path[d.spent]
	middle := f.next + (f.end-f.next)/2
	edges := slices.Clone(d.edges[middle:f.end])
	f.end, d.work = middle, 0
	d.keepLive(d.spent) // those edges may lead to a goal

	d.ids = d.ids[:0]
	for _, f := range d.path[1 : d.spent+1] {
		d.ids = append(d.ids, f.id)
	}
	d.ids = appendEnds(d.ids, edges)
	return subtree{d.copyNodes(d.ids), edges, Sum{f.cost, f.overflow}}
}
