package search

import (
	"context"
	"math"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
)

// An edgeCache remembers the goal tests and the edges of the nodes that a
// descent has met, since it will meet most of them many times. When it outgrows
// the path it starts again, so its memory follows the path's and not the graph's.
type edgeCache[T comparable, C graph.Cost] struct {
	graph nodes.Explorer[T, C, struct{}]
	// known is indexed by id. It never shrinks, so even an id left beyond the
	// end of the path from before a trim is in range.
	known []cachedNode
	ready int             // known[:ready] is in use
	edges []nodes.Edge[C] // edges[:used] is in use
	used  int
}

type cachedNode struct {
	first, degree int32 // its part of edges; a negative degree is one of those below
	mark          int32 // the steps at which it last joined the path, or offPath
}

const (
	degreeUntested = -1 - iota
	degreeUnread   // not a goal
	degreeGoal

	offPath = math.MaxInt32
)

// edgeCacheBytes is what a cache may hold however short the path.
// Tests lower it.
var edgeCacheBytes int64 = 8 << 20

func (c *edgeCache[T, C]) open(j *enumJob[T, C]) {
	if j.weighted != nil {
		c.graph.OpenWeighted(j.weighted)
	} else {
		c.graph.Open(j.unweighted)
	}
}

func (c *edgeCache[T, C]) node(id int32) T { return c.graph.At(id).Node }

func (c *edgeCache[T, C]) bytes() int64 { return c.graph.Bytes() + 16*int64(c.ready+c.used) }

func (c *edgeCache[T, C]) intern(ctx context.Context, v T) int32 {
	id, _ := c.graph.Intern(v)
	c.admitNew(ctx)
	return id
}

// admitNew makes known cover every id.
func (c *edgeCache[T, C]) admitNew(ctx context.Context) {
	c.known = lengthened(ctx, c.known, c.graph.Len())
	for ; c.ready < c.graph.Len(); c.ready++ {
		c.known[c.ready] = cachedNode{degree: degreeUntested, mark: offPath}
	}
}

func (c *edgeCache[T, C]) isGoal(id int32, goal func(T) bool) bool {
	n := &c.known[id]
	if n.degree == degreeUntested {
		if n.degree = degreeUnread; goal(c.node(id)) {
			n.degree = degreeGoal
		}
	}
	return n.degree == degreeGoal
}

// edgesFrom returns the edges of a node that is not a goal.
func (c *edgeCache[T, C]) edgesFrom(ctx context.Context, id int32) ([]nodes.Edge[C], error) {
	if n := c.known[id]; n.degree >= 0 {
		return c.edges[n.first : n.first+n.degree], nil
	}
	if err := c.graph.Check(ctx); err != nil {
		return nil, err
	}
	edges, err := c.graph.Edges(id)
	c.admitNew(ctx)
	if err != nil {
		return nil, err
	}
	c.edges = lengthened(ctx, c.edges, c.used+len(edges))
	c.known[id].first, c.known[id].degree = int32(c.used), int32(len(edges))
	c.used += copy(c.edges[c.used:], edges)
	return edges, ctx.Err()
}

// trim empties a cache that is large and mostly of nodes no longer held, and
// gives those on the path and waiting new ids. What it drops pays for its time.
func (c *edgeCache[T, C]) trim(ctx context.Context, path, waiting []pathBranch[C]) error {
	held := len(path) + len(waiting)
	if c.ready+c.used <= 3*held || c.bytes() <= edgeCacheBytes {
		return nil
	}
	kept := make([]T, 0, held)
	for _, branches := range [...][]pathBranch[C]{path, waiting} {
		for _, b := range branches {
			if kept = append(kept, c.node(b.id)); ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	marked := c.known[path[0].id].mark != offPath
	c.graph.Reset()
	c.ready, c.used = 0, 0
	for i, v := range kept {
		if err := c.graph.Check(ctx); err != nil {
			return err
		}
		id := c.intern(ctx, v)
		if i >= len(path) {
			waiting[i-len(path)].id = id
		} else if path[i].id = id; marked {
			c.known[id].mark = int32(i)
		}
	}
	return nil
}

// lengthened returns s with at least n elements. Copying a long slice would
// keep a cancelled caller waiting, so it gives up on the contents when ctx ends.
func lengthened[E any](ctx context.Context, s []E, n int) []E {
	if n <= len(s) {
		return s
	}
	const piece = 1 << 14
	longer := make([]E, max(n, 2*len(s), 32))
	for i := 0; i < len(s) && ctx.Err() == nil; i += piece {
		copy(longer[i:], s[i:min(i+piece, len(s))])
	}
	return longer
}
