package enumerate

import (
	"context"
	"math"

	"github.com/frontier/frontier/internal/memory"
)

// A cache remembers the goal tests and the edges of the nodes that a depth-first
// search has met, since it will meet most of them many times. The search empties
// it when it outgrows the path, so memory follows the path and not the graph.
type cache struct {
	ctx      context.Context
	graph    Graph
	nodes    []node // by id; nodes[:numNodes] is in use
	edges    []Edge // edges[:numEdges] is in use
	numNodes int
	numEdges int
}

type node struct {
	first, degree int32 // its part of edges; a negative degree is one of those below
	mark          int32 // free, or the depth at which it joined the path
	nextBlocked   int32 // if it is blocked, the node that was blocked before it
}

const (
	degreeUntested = -1 - iota
	degreeUnread   // not a goal
	degreeGoal
)

// free is the mark of a node that may join the path.
const free = math.MaxInt32

// bytes counts each slice at twice its length in use, which doubling can make it.
func (c *cache) bytes() int64 {
	return c.graph.Bytes() + 2*(memory.Of[node](c.numNodes)+memory.Of[Edge](c.numEdges))
}

func (c *cache) reset() {
	c.graph.Reset()
	c.numNodes, c.numEdges = 0, 0
}

// intern appends to ids that of each node.
func (c *cache) intern(ids []int32, nodes Nodes) ([]int32, error) {
	ids, err := c.graph.Intern(c.ctx, ids, nodes)
	c.addNodes()
	return ids, err
}

// addNodes makes c.nodes cover every id.
func (c *cache) addNodes() {
	n := c.graph.Len()
	c.nodes = lengthened(c.ctx, c.nodes, n)
	for ; c.numNodes < n; c.numNodes++ {
		c.nodes[c.numNodes] = node{degree: degreeUntested, mark: free}
	}
}

// addEdges stores edges, and returns their place in c.edges.
func (c *cache) addEdges(edges []Edge) (first, end int32) {
	first = int32(c.numEdges)
	c.edges = lengthened(c.ctx, c.edges, c.numEdges+len(edges))
	c.numEdges += copy(c.edges[first:], edges)
	return first, int32(c.numEdges)
}

func (c *cache) isGoal(id int32) bool {
	n := &c.nodes[id]
	if n.degree == degreeUntested {
		if n.degree = degreeUnread; c.graph.IsGoal(id) {
			n.degree = degreeGoal
		}
	}
	return n.degree == degreeGoal
}

// read caches the edges of a node that is not a goal.
func (c *cache) read(id int32) error {
	edges, err := c.graph.Edges(c.ctx, id)
	if err != nil {
		return err
	}
	c.addNodes()
	first, end := c.addEdges(edges)
	c.nodes[id].first, c.nodes[id].degree = first, end-first
	return c.ctx.Err() // see doubled
}

// edgesFrom returns the cached edges of a node. A goal has none.
func (c *cache) edgesFrom(id int32) []Edge {
	n := c.nodes[id]
	return c.edges[n.first : n.first+max(n.degree, 0)]
}

func (c *cache) clearMarks() {
	for id := range c.numNodes {
		c.nodes[id].mark = free
	}
}

// lengthened returns s with at least n elements.
func lengthened[E any](ctx context.Context, s []E, n int) []E {
	if n <= len(s) {
		return s
	}
	return doubled(ctx, s, n)
}

// doubled gives up on the contents when ctx ends, as copying a long slice would
// keep a cancelled caller waiting. So look at ctx before relying on them.
func doubled[E any](ctx context.Context, s []E, n int) []E {
	const piece = 1 << 14 // copied in well under a millisecond
	longer := make([]E, max(n, 2*len(s), 32))
	for i := 0; i < len(s) && ctx.Err() == nil; i += piece {
		copy(longer[i:], s[i:min(i+piece, len(s))])
	}
	return longer
}

// trim is called when the path or the cache has grown. Each time their memory
// has doubled, it drops from the cache all but the path and its untried edges,
// if that is worth while. It returns ErrLimit if what is left is too much.
func (d *depthFirst) trim() error {
	d.lastBytes = d.bytes()
	if d.lastBytes <= d.trimAt && d.numEdges <= maxHeld {
		return nil
	}
	needed := d.depth
	for _, f := range d.path[1 : d.depth+1] {
		needed += int(f.end - f.next)
	}
	// An edge that is needed may bring a node with it, so the cache is at least
	// half waste at four times the count. At the limit, less will do.
	waste := 4
	if d.Limit.meter.Exceeded(d.lastBytes) {
		waste = 2
	}
	if d.numNodes+d.numEdges > waste*needed {
		if err := d.keepOnlyPath(); err != nil {
			return err
		}
		d.lastBytes = d.bytes()
	}
	if d.numEdges > maxHeld {
		return Limit{nodes: maxHeld}.err(d.numEdges)
	}
	d.trimAt = min(max(d.SpareBytes(), 2*d.lastBytes), d.Limit.meter.Limit())
	return d.Limit.Check(0, d.lastBytes)
}

// keepOnlyPath empties the cache, and gives new ids and places to the path's
// nodes and untried edges.
func (d *depthFirst) keepOnlyPath() error {
	path := d.path[1 : d.depth+1]
	ids, kept := d.ids[:0], 0 // of each node, and then of its edges' ends
	var edges []Edge
	for _, f := range path {
		if err := d.ctx.Err(); err != nil {
			return err
		}
		ids = appendEnds(append(ids, f.id), d.edges[f.next:f.end])
		edges = append(edges, d.edges[f.next:f.end]...)
	}
	nodes := d.copyNodes(ids)
	d.reset()
	ids, err := d.intern(ids[:0], nodes)
	if err != nil {
		return err
	}
	d.ids, d.path[0].blocked = ids, none
	for i := range path {
		f := &path[i]
		untried := edges[kept:][:f.end-f.next]
		setEnds(untried, ids[1:])
		f.id, f.blocked = ids[0], none
		f.next, f.end = d.addEdges(untried)
		d.nodes[f.id].mark = int32(i+1) | d.markMask
		ids, kept = ids[1+len(untried):], kept+len(untried)
	}
	d.blocked = none
	d.keepLive(d.depth)
	return d.ctx.Err()
}

func (c *cache) copyNodes(ids []int32) Nodes {
	c.graph.Set(Scratch, 0, ids)
	return c.graph.Copy(Scratch)
}

func appendEnds(ids []int32, edges []Edge) []int32 {
	for _, e := range edges {
		ids = append(ids, e.To)
	}
	return ids
}

func setEnds(edges []Edge, ids []int32) {
	for i := range edges {
		edges[i].To = ids[i]
	}
}
