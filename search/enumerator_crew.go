package search

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/workers"
)

// A descentCrew shares a descent among workers. Whenever one is idle, a busy
// one gives up the last of its untried edges as a new task, which goes
// straight after its own in a list. The list is therefore in preorder, and the
// caller, who reads results from its head, sees what one descent would give.
//
// Only the head task may take much memory. The others wait for their turn when
// they grow deep or have many paths to hand over.
type descentCrew[T comparable, C graph.Cost] struct {
	job     *enumJob[T, C]
	ctx     context.Context
	cancel  context.CancelFunc
	workers workers.Group
	idle    atomic.Int64 // changed under mu

	mu       sync.Mutex
	changed  sync.Cond
	head     *descentTask[T, C]
	buffered int              // nodes in the paths of all tasks
	spare    []*descent[T, C] // their caches are warm
}

type descentTask[T comparable, C graph.Cost] struct {
	next     *descentTask[T, C]
	paths    []Path[T, C] // found, and not yet taken by the caller
	buffered int          // nodes in paths
	done     bool
	tally    pathTally[T, C]
	err      error
}

// crewSlack is how many nodes a task may hold, or all tasks buffer, out of
// turn. Tests lower it.
var crewSlack = 1 << 16

func (j *enumJob[T, C]) descendTogether(ctx context.Context, whole pathFork[T, C], list func(Path[T, C]) error) (tally pathTally[T, C], _ error) {
	c := &descentCrew[T, C]{job: j, head: new(descentTask[T, C])}
	c.changed.L = &c.mu
	c.ctx, c.cancel = context.WithCancel(ctx)
	c.idle.Store(int64(j.Workers - 1))
	defer c.workers.Wait()
	defer c.locked(c.cancel)
	c.launch(c.head, whole)
	for {
		t := c.take()
		for _, p := range t.paths {
			if err := list(p); err != nil {
				return tally, err
			}
		}
		if t.done {
			if tally.add(t.tally); t.err != nil || t.next == nil {
				return tally, t.err
			}
		}
	}
}

// locked runs f under the lock and wakes all who wait.
func (c *descentCrew[T, C]) locked(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f()
	c.changed.Broadcast()
}

// take waits for news of the head task, and returns it as it then was.
func (c *descentCrew[T, C]) take() (t descentTask[T, C]) {
	c.locked(func() {
		for !c.head.done && len(c.head.paths) == 0 {
			c.changed.Wait()
		}
		t = *c.head
		c.buffered -= t.buffered
		c.head.paths, c.head.buffered = nil, 0
		if t.done {
			c.head = t.next
		}
	})
	return t
}

// launch starts a worker on t.
func (c *descentCrew[T, C]) launch(t *descentTask[T, C], fork pathFork[T, C]) {
	c.workers.Go(func() {
		var d *descent[T, C]
		var tally pathTally[T, C]
		err := context.Canceled // stands if a callback panics
		finished := false
		defer c.locked(func() {
			t.tally, t.err, t.done = tally, err, true
			c.idle.Add(1)
			if !finished {
				c.cancel()
			} else if err == nil && len(d.path) <= crewSlack && d.cache.bytes() <= 2*edgeCacheBytes {
				c.spare = append(c.spare, d)
			}
		})
		d = c.descent()
		d.list = func(p Path[T, C]) error { c.buffer(t, p); return nil }
		d.pause = func() { c.pause(t, d) }
		tally, err = d.run(fork)
		finished = true
	})
}

func (c *descentCrew[T, C]) descent() (d *descent[T, C]) {
	c.locked(func() {
		if n := len(c.spare); n > 0 {
			d, c.spare = c.spare[n-1], c.spare[:n-1]
		}
	})
	if d == nil {
		d = c.job.newDescent(c.ctx)
	}
	return d
}

// buffer leaves p for the caller, and waits while too much is left.
func (c *descentCrew[T, C]) buffer(t *descentTask[T, C], p Path[T, C]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t.paths = append(t.paths, p)
	t.buffered += len(p.Nodes)
	c.buffered += len(p.Nodes)
	if t == c.head && len(t.paths) == 1 {
		c.changed.Broadcast()
	}
	for c.ctx.Err() == nil && (t.buffered > crewSlack || t != c.head && c.buffered > crewSlack) {
		c.changed.Wait()
	}
}

// pause holds up a large descent until its turn, and divides a small one if a
// worker is idle and the work done has paid for a copy of the path.
func (c *descentCrew[T, C]) pause(t *descentTask[T, C], d *descent[T, C]) {
	if d.depth > crewSlack || d.cache.bytes() > 2*edgeCacheBytes {
		c.mu.Lock()
		defer c.mu.Unlock()
		for c.ctx.Err() == nil && t != c.head {
			c.changed.Wait()
		}
	} else if c.idle.Load() > 0 && d.work > d.depth && d.divisible() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.idle.Load() > 0 && c.ctx.Err() == nil {
			c.idle.Add(-1)
			t.next = &descentTask[T, C]{next: t.next}
			c.launch(t.next, d.divide())
		}
	}
}
