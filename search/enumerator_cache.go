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
	ctx    context.Context
	graph  nodes.Explorer[T, C, struct{}]
	known  []cachedNode // by id; known[:ready] is in use
	ready  int
	edges  []nodes.Edge[C] // edges[:used] is in use
	used   int
	trimAt int64 // bytes
}

type cachedNode struct {
	first, degree int32 // its part of edges; a negative degree is one of those below
	mark          int32 // its depth on the path, or offPath if it may join it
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

func (c *edgeCache[T, C]) open(ctx context.Context, j *enumJob[T, C]) {
	c.ctx, c.trimAt = ctx, edgeCacheBytes
	if j.weighted != nil {
		c.graph.OpenWeighted(j.weighted)
	} else {
		c.graph.Open(j.unweighted)
	}
	c.intern(j.start)
}

func (c *edgeCache[T, C]) node(id int32) T { return c.graph.At(id).Node }

func (c *edgeCache[T, C]) bytes() int64 { return c.graph.Bytes() + 16*int64(c.ready+c.used) }

func (c *edgeCache[T, C]) intern(v T) int32 {
	id, _ := c.graph.Intern(v)
	c.admitNew()
	return id
}

// admitNew makes known cover every id.
func (c *edgeCache[T, C]) admitNew() {
	c.known = lengthened(c.ctx, c.known, c.graph.Len())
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

// edgesFrom returns the place in edges of those that leave a node, not a goal.
func (c *edgeCache[T, C]) edgesFrom(id int32) (first, end int32, err error) {
	if c.known[id].degree < 0 {
		if err := c.graph.Check(c.ctx); err != nil {
			return 0, 0, err
		}
		edges, err := c.graph.Edges(id)
		if err != nil {
			return 0, 0, err
		}
		c.admitNew()
		c.edges = lengthened(c.ctx, c.edges, c.used+len(edges))
		c.known[id].first, c.known[id].degree = int32(c.used), int32(len(edges))
		c.used += copy(c.edges[c.used:], edges)
	}
	n := c.known[id]
	return n.first, n.first + n.degree, nil
}

// addEdges stores edges that belong to no node, and returns their place.
func (c *edgeCache[T, C]) addEdges(edges []graph.Edge[T, C]) (first, end int32) {
	first = int32(c.used)
	c.edges = lengthened(c.ctx, c.edges, c.used+len(edges))
	for _, e := range edges {
		c.edges[c.used] = nodes.Edge[C]{To: c.intern(e.To), Cost: e.Cost}
		c.used++
	}
	return first, int32(c.used)
}

// trim is called when the path has grown. Each time the cache has doubled, it
// drops all but the path and its untried edges, if that is worth while.
func (c *edgeCache[T, C]) trim(path []pathFrame[C]) error {
	if c.bytes() <= c.trimAt {
		return nil
	}
	held := len(path)
	for i := range path {
		held += int(path[i].end - path[i].next)
	}
	if c.ready+c.used > 4*held {
		if err := c.keepOnly(path, held); err != nil {
			return err
		}
	}
	c.trimAt = max(edgeCacheBytes, 2*c.bytes(), int64(held))
	return nil
}

// keepOnly empties the cache, and gives new ids and places to what path refers to.
func (c *edgeCache[T, C]) keepOnly(path []pathFrame[C], held int) error {
	kept := make([]graph.Edge[T, C], 0, held) // each node, followed by its edges
	for _, f := range path {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		kept = append(kept, graph.Edge[T, C]{To: c.node(f.id)})
		for _, e := range c.edges[f.next:f.end] {
			kept = append(kept, graph.Edge[T, C]{To: c.node(e.To), Cost: e.Cost})
		}
	}
	marked := c.known[path[0].id].mark != offPath
	c.graph.Reset()
	c.ready, c.used = 0, 0
	for i := range path {
		if err := c.graph.Check(c.ctx); err != nil {
			return err
		}
		f := &path[i]
		n := 1 + f.end - f.next
		if f.id = c.intern(kept[0].To); marked {
			c.known[f.id].mark = int32(i + 1)
		}
		f.next, f.end = c.addEdges(kept[1:n])
		kept = kept[n:]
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
