package search

// A Walk is two parts. Its space, from package explore, turns nodes into ids
// and back. Its engine is one algorithm on those ids: see bfs.go, dfs.go and
// dijkstra.go. The Walk's constructor chooses the engine, and nothing else
// knows which it is.

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// An engine is a search over ids that can stop between any two visits.
type engine[C graph.Cost] interface {
	// reset forgets the search, and keeps the memory.
	reset()
	// start adds a start. It is called only before the first advance.
	start(id int32)
	// advance visits nodes until it has visited the target, and returns that node's
	// id and cost. It returns none if it fails, or runs out of nodes within the bound.
	advance(ctx context.Context, target int32, within bound[C]) (int32, C, error)
	// overflowError names a node within the bound that only sums too large have
	// led to. It is nil if there is none.
	overflowError(within bound[C]) error

	// costTo returns the cost of a node, and whether it has been visited. The id may be none.
	costTo(id int32) (C, bool)
	// parent returns the node before a visited one, or none.
	parent(id int32) int32
	// visitedAfter returns the node first visited after the given one, or none.
	// Given none, it returns the first.
	visitedAfter(id int32) int32
}

// none is the id of no node.
const none = -1

// The targets of engine.advance, other than an id.
const (
	anyVisit   = -2
	firstVisit = -3 // of any node
	noVisit    = -4 // go on to the end
)

// A bound is a cost that a walk must not pass. The zero value is no bound.
type bound[C graph.Cost] struct {
	most C
	set  bool
}

func atMost[C graph.Cost](c C) bound[C] { return bound[C]{c, true} }

func (b bound[C]) excludes(c C) bool { return b.set && c > b.most }

// A ref is an id plus 1, so that zero can mean none.
type ref int32

func refTo(id int32) ref { return ref(id + 1) }
func (r ref) id() int32  { return int32(r - 1) }

// progress is the work that an engine has done, and the limits on it.
type progress struct {
	Stats
	links explore.Links

	maxNodes int
	meter    memory.Meter
	checkAt  int // when so many edges have been examined, it is time to check the meter
	// For a search that is built on a walk: what else it holds, and how to need less.
	otherBytes func() int64
	advice     string
}

// Stopping at MaxNodes allocates nothing, as a game may do it on every frame.
var (
	errMaxNodes = fmt.Errorf("%w: the walk holds more than MaxNodes nodes; raise that, or make it negative for no limit", ErrLimit)
	errMaxIDs   = fmt.Errorf("%w: a search may hold up to 2^30 nodes", ErrLimit)
)

// setLimits takes the limits of a call. A maxNodes that is not 0 overrides the meter.
func (p *progress) setLimits(meter memory.Meter, maxNodes int) {
	if maxNodes != 0 {
		meter = memory.Unlimited()
	}
	if p.maxNodes = maxNodes; maxNodes <= 0 || maxNodes > nodes.MaxLen {
		p.maxNodes = nodes.MaxLen
	}
	if meter != p.meter {
		p.meter, p.checkAt = meter, 0
	}
}

func (p *progress) restart() { p.Stats, p.checkAt = Stats{}, 0 }

// checkDue reports whether it is time to call check.
func (p *progress) checkDue() bool { return p.Edges >= p.checkAt || p.Nodes > p.maxNodes }

// check returns the error of a limit that has been passed, or that of ctx.
func (p *progress) check(ctx context.Context, engineBytes int64) error {
	switch {
	case p.Nodes > nodes.MaxLen:
		return errMaxIDs
	case p.Nodes > p.maxNodes:
		return errMaxNodes
	}
	held := engineBytes + p.links.Bytes()
	if p.otherBytes != nil {
		held += p.otherBytes()
	}
	if err := p.meter.Check(held, p.advice); err != nil {
		return err
	}
	if err := p.links.Check(ctx); err != nil {
		return err
	}
	p.checkAt = p.Edges + p.links.CheckEvery()
	return nil
}

// A deferred is what a bounded advance has taken off the frontier and not visited.
// It waits here until the bound rises, so that resuming under the same bound
// does not pass over it again.
type deferred[E any, C graph.Cost] struct {
	items paged.Slice[E]
	// Every item costs more than this. It is not set while they are being put back.
	bound bound[C]
}

func (d *deferred[E, C]) add(item E, within bound[C]) {
	d.items.Push(item)
	d.bound = within
}

// release returns the latest item, if the items are due back on the frontier.
func (d *deferred[E, C]) release(within bound[C]) (item E, ok bool) {
	if d.items.Len() == 0 || d.bound.set && within.set && within.most <= d.bound.most {
		return item, false
	}
	d.bound.set = false
	return d.items.Pop(), true
}
