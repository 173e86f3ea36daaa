package enumerate

// The textbook search for every path is a recursion:
//
//	extend(v):
//		if v is a goal, report the path and return
//		mark v
//		for each edge to a node w that is not marked, extend(w)
//		unmark v
//
// This one finds the same paths in the same order, and differs in three ways.
//
// It does not recurse. Its worklist is the current path, each node with the
// edges that are still to be tried from it.
//
// It does not try a dead end twice. A node from which no goal was found is cut
// off from the goals by the path, so it stays marked, or blocked. It is freed
// when a node that did lead to a goal, a live one, leaves the path. This is a
// simple form of the blocking in Johnson's algorithm for cycles. Between two
// goals a node is then entered at most once for each node of the path, where the
// recursion can take exponential time.
//
// Its inner loop, advance, runs on cached edges and calls nothing. It stops at
// any edge that needs more: one to a node not yet cached, to a goal that is
// wanted, or near a limit. follow deals with that edge, and is what defines the
// rules; advance only does the same faster.

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
)

// A depthFirst is the state of one goroutine's depth-first search.
type depthFirst struct {
	Query // a copy, which spares the inner loop a load
	cache
	lastBytes int64 // as of the last call to trim
	trimAt    int64 // bytes

	// path[1:depth+1] is the current path. path[0] has no node, and its one
	// edge leads to the start.
	path  []frame
	depth int
	// markMask, ORed with a node's depth, gives its mark on joining the path.
	markMask int32

	// The nodes of the path down to the depth live are not to be blocked: they
	// lead to a goal, or might. liveMask, ORed into live, turns blocking off.
	live, liveMask int
	blocked        int32 // the last node blocked, or none

	bound, fuel int // of the current call to advance

	// stopAtRevisit makes a second visit to a node end the run with errRevisit.
	stopAtRevisit bool
	result        Result
	hasBest       bool    // the graph's Best list is a path of this run
	ids           []int32 // scratch

	task  *task // nil unless there are workers
	spent int   // no frame before this one has edges left
	work  int   // done since work was last given away
}

// A frame is a node on the path.
type frame struct {
	id        int32
	next, end int32 // the untried edges, in the cache
	blocked   int32 // the last node blocked when this one joined the path
	current   uint8 // a bit for each List that has this node
	overflow  bool
	cost      uint64 // of the path to it, unless the paths are only counted
}

const (
	none = -1 // an id
	// fullFuel is how many edges advance follows between looks at the context:
	// some tens of microseconds' worth.
	fullFuel = 1 << 13
)

// A subtree stands for all the paths that begin with a prefix and go on by one
// of some edges.
type subtree struct {
	nodes Nodes // the prefix, and then the end of each edge
	edges []Edge
	sum   Sum // of the prefix
}

// DepthFirst runs q in preorder.
func (q *Query) DepthFirst(ctx context.Context) (Result, error) {
	d := q.newDepthFirst(ctx)
	if q.Want == Longest && !q.HasAllow && q.MaxSteps == NoMaxSteps {
		return d.longest()
	}
	return d.runAll()
}

func (q *Query) newDepthFirst(ctx context.Context) *depthFirst {
	d := &depthFirst{Query: *q, cache: cache{ctx: ctx, graph: q.Open()}, trimAt: q.SpareBytes()}
	if q.Repeats {
		d.markMask, d.liveMask = free, free
	}
	return d
}

func (d *depthFirst) bytes() int64 { return d.cache.bytes() + 2*memory.Of[frame](d.depth) }

// runAll enumerates all the query's paths, with workers if it has any.
func (d *depthFirst) runAll() (Result, error) {
	all := subtree{nodes: d.Start, edges: make([]Edge, 1)}
	if d.Workers > 1 {
		return d.runParallel(d.ctx, all, d.stopAtRevisit)
	}
	return d.run(all)
}

// run enumerates the paths of s.
func (d *depthFirst) run(s subtree) (Result, error) {
	err := d.begin(s)
	for err == nil {
		e := d.advance()
		if e == nil {
			break
		}
		if d.task != nil {
			d.work += fullFuel - d.fuel
			d.task.waitOrShare(d)
		}
		if err = d.follow(*e); err == nil {
			err = d.ctx.Err()
		}
	}
	if err == nil && d.hasBest {
		d.result.Best = d.graph.Copy(Best)
	}
	return d.result, err
}

// begin makes the prefix of s the path.
func (d *depthFirst) begin(s subtree) (err error) {
	d.result, d.hasBest, d.depth, d.spent, d.work, d.blocked = Result{}, false, 0, 0, 0, none
	if d.ids, err = d.intern(d.ids[:0], s.nodes); err != nil {
		return err
	}
	prefix := len(d.ids) - len(s.edges)
	d.path = lengthened(d.ctx, d.path, 1)
	d.path[0] = frame{blocked: none}
	for _, id := range d.ids[:prefix] {
		d.push(frame{id: id})
	}
	setEnds(s.edges, d.ids[prefix:])
	last := &d.path[d.depth]
	last.next, last.end = d.addEdges(s.edges)
	last.cost, last.overflow = s.sum.Cost, s.sum.Overflow
	d.live = d.depth | d.liveMask
	d.stopBlockingNearLimit()
	return d.ctx.Err()
}

func (d *depthFirst) push(f frame) {
	d.depth++
	f.blocked = d.blocked
	d.path = lengthened(d.ctx, d.path, d.depth+1)
	d.path[d.depth] = f
	d.nodes[f.id].mark = int32(d.depth) | d.markMask
}

// keepLive keeps the path down to depth from being blocked.
func (d *depthFirst) keepLive(depth int) { d.live = max(d.live, depth) }

// advance goes on to the next edge that needs follow, or returns nil at the end.
func (d *depthFirst) advance() *Edge {
	// Short of this depth, no limit or rule bears on an edge.
	d.bound = min(d.MaxSteps, d.Limit.nodes, len(d.path)-1)
	if d.HasAllow || d.stopAtRevisit {
		d.bound = 0
	}
	// Only what every edge needs is local: more would not fit the registers.
	f := &d.path[d.depth]
	nodes, edges, next, end := d.nodes, d.edges, uint(f.next), uint(f.end)
	for d.fuel = fullFuel; ; {
		if next >= end {
			if n := &nodes[f.id]; d.depth > d.live {
				n.nextBlocked, d.blocked = d.blocked, f.id
			} else {
				for ; d.blocked != f.blocked; d.blocked = nodes[d.blocked].nextBlocked {
					nodes[d.blocked].mark = free
				}
				if d.depth == 0 {
					return nil
				}
				n.mark, d.live = free, (d.depth-1)|d.liveMask
			}
			d.depth--
			f = &d.path[d.depth]
			next, end = uint(f.next), uint(f.end)
			continue
		}
		e := &edges[next]
		next++
		n := &nodes[e.To]
		if n.mark != free {
			continue
		}
		f.next = int32(next)
		d.fuel--
		if d.depth >= d.bound || d.fuel <= 0 {
			return e
		}
		var sum uint64
		if d.Want != Count { // Arithmetic.Add, which is too long to be inlined
			if sum = f.cost + e.Cost; d.Arithmetic.FloatBits != 0 {
				sum = d.Arithmetic.addFloats(f.cost, e.Cost)
			}
			if f.overflow || sum < e.Cost || sum > d.Arithmetic.Max {
				return e
			}
		}
		switch {
		case n.degree >= 0:
			d.depth++
			f = &d.path[d.depth]
			next, end = uint(n.first), uint(n.first+n.degree)
			f.id, f.end, f.blocked, f.current, f.overflow, f.cost = e.To, int32(end), d.blocked, 0, false, sum
			n.mark = int32(d.depth) | d.markMask
		case n.degree == degreeGoal && (d.Want == Count || d.hasBest && sum <= d.result.BestCost):
			d.result.Count++
			d.live = d.depth | d.liveMask
		default:
			return e
		}
	}
}

// follow takes e, which leaves the end of the path for a node that is free.
func (d *depthFirst) follow(e Edge) error {
	if d.HasAllow && d.depth > 0 {
		if keep := d.changes(Current); !d.graph.Allow(keep, d.ids, e.To) {
			d.keepLive(d.depth) // another path may be allowed
			return nil
		}
	}
	if d.depth > d.MaxSteps {
		d.result.Cut = true
		d.keepLive(d.depth)
		return nil
	}
	if d.isGoal(e.To) {
		d.keepLive(d.depth)
		return d.reachGoal(e)
	}
	// Only Longest looks past the last step, to learn whether it cut a branch.
	if d.depth == d.MaxSteps && d.Want != Longest {
		d.keepLive(d.depth)
		return nil
	}
	if err := d.Limit.Check(d.depth+1, 0); err != nil {
		return err
	}
	unread, longer := d.nodes[e.To].degree < 0, d.depth+1 == len(d.path)
	if unread {
		if err := d.read(e.To); err != nil {
			return err
		}
		d.stopBlockingNearLimit()
	} else if d.stopAtRevisit {
		return errRevisit
	}
	if longer { // ask before the path doubles
		if err := d.Limit.Check(0, 2*memory.Slice(d.path)); err != nil {
			return err
		}
	}
	n, sum := d.nodes[e.To], d.sumWith(e)
	d.push(frame{id: e.To, next: n.first, end: n.first + n.degree, cost: sum.Cost, overflow: sum.Overflow})
	if unread || longer {
		return d.trim()
	}
	return nil
}

// stopBlockingNearLimit turns blocking off once the cache has enough nodes for a
// path into a dead end to pass a limit. Skipping that path would hide the error,
// with some numbers of workers and not with others.
func (d *depthFirst) stopBlockingNearLimit() {
	if d.liveMask != 0 || d.numNodes <= d.Limit.nodes && (d.numNodes <= d.MaxSteps || d.Want != Longest) {
		return
	}
	for ; d.blocked != none; d.blocked = d.nodes[d.blocked].nextBlocked {
		d.nodes[d.blocked].mark = free
	}
	for i := range d.depth + 1 {
		d.path[i].blocked = none
	}
	d.live, d.liveMask = free, free
}
