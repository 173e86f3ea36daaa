package enumerate

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/paged"
)

// CountPaths returns the number of paths from the one node of g to a goal.
// If a cycle lies on a route, it returns that cycle's ids instead.
//
// It reads the graph forward and counts backward from the goals. Nodes that
// reach no goal never come up, and a node is done when all its edges toward a
// goal are. The start is thus left undone only by a cycle that matters.
func CountPaths(ctx context.Context, g Graph) (n *big.Int, cycle []int32, err error) {
	c := &counter{ctx: ctx, meter: memory.NewMeter(ctx), graph: g}
	if err := c.readGraph(); err != nil {
		return nil, nil, err
	}
	err = c.backward(func(from, _ int32) (bool, error) {
		n := c.nodes.At(from)
		n.pending++
		return n.pending == 1, nil
	}, func(int32) {})
	if err != nil {
		return nil, nil, err
	}
	if n, err = c.sum(); err != nil || c.nodes.At(0).pending == 0 {
		return n, nil, err
	}
	cycle, err = c.cycle()
	return nil, cycle, err
}

type counter struct {
	ctx        context.Context
	meter      memory.Meter
	graph      Graph
	graphBytes int64
	nodes      paged.Slice[countedNode]
	edges      paged.Slice[countedEdge]
	goals      []int32
}

type countedNode struct {
	lastIn  int32 // 1 + the latest edge into the node, or 0
	pending int32 // edges toward a goal that are not yet counted
}

type countedEdge struct {
	from    int32
	earlier int32 // as lastIn, for the edges into the same node
}

// checkLimit returns ErrLimit if the graph and extra bytes are too much, with
// the count and the place in a queue that each node will have.
func (c *counter) checkLimit(extra int64) error {
	const advice = "CountPaths needs a finite graph, so bound it or merge equivalent nodes"
	n := c.nodes.Len()
	if n > 2*maxHeld || c.edges.Len() > 3*maxHeld { // ids and places would soon pass 32 bits
		return fmt.Errorf("%w with %d nodes and %d edges held, the most that CountPaths can number", memory.ErrLimit, n, c.edges.Len())
	}
	held := c.graphBytes + c.nodes.Bytes() + c.edges.Bytes() + memory.Slice(c.goals)
	return c.meter.Check(held+memory.Of[count](n)+memory.Of[int32](n)+extra, advice)
}

func (c *counter) readGraph() error {
	c.nodes.Push(countedNode{})
	for id := int32(0); int(id) < c.nodes.Len(); id++ {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		if c.graph.IsGoal(id) {
			c.goals = append(c.goals, id)
			continue
		}
		edges, err := c.graph.Edges(c.ctx, id)
		if err != nil {
			return err
		}
		for _, e := range edges {
			for int(e.To) >= c.nodes.Len() {
				c.nodes.Push(countedNode{})
			}
			to := c.nodes.At(e.To)
			c.edges.Push(countedEdge{id, to.lastIn})
			to.lastIn = int32(c.edges.Len())
		}
		c.graphBytes = c.graph.Bytes()
		if err := c.checkLimit(0); err != nil {
			return err
		}
	}
	return nil
}

// backward queues the goals and, for each node in the queue, calls follow for
// every edge into it and then done. An edge's source is queued if follow says so.
func (c *counter) backward(follow func(from, to int32) (bool, error), done func(int32)) error {
	queue := append(make([]int32, 0, c.nodes.Len()), c.goals...)
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		for in := c.nodes.At(to).lastIn; in > 0; {
			if err := c.ctx.Err(); err != nil {
				return err
			}
			e := c.edges.At(in - 1)
			if ready, err := follow(e.from, to); err != nil {
				return err
			} else if ready {
				queue = append(queue, e.from)
			}
			in = e.earlier
		}
		done(to)
	}
	return nil
}

// sum adds up the paths from each node, and returns the start's.
func (c *counter) sum() (*big.Int, error) {
	paths := counts{of: make([]count, c.nodes.Len())}
	for _, id := range c.goals {
		paths.of[id].small = 1
	}
	err := c.backward(func(from, to int32) (bool, error) {
		n := c.nodes.At(from)
		n.pending--
		if paths.add(from, to); paths.bytes > 0 {
			return n.pending == 0, c.checkLimit(paths.bytes)
		}
		return n.pending == 0, nil
	}, func(id int32) {
		if id > 0 {
			paths.release(id)
		}
	})
	if err != nil {
		return nil, err
	}
	return new(big.Int).Set(paths.big(0)), nil
}

// cycle follows undone nodes from the start until one comes twice.
func (c *counter) cycle() ([]int32, error) {
	var path []int32
	position := make([]int32, c.nodes.Len()) // in path, from 1
	id := int32(0)
	for position[id] == 0 {
		path = append(path, id)
		position[id] = int32(len(path))
		edges, err := c.graph.Edges(c.ctx, id)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(edges, func(e Edge) bool { return int(e.To) < len(position) && c.nodes.At(e.To).pending > 0 })
		if i < 0 {
			panic("search: a node's neighbours changed during CountPaths; list the same ones each time")
		}
		id = edges[i].To
	}
	return path[position[id]-1:], nil
}

// counts holds a count for each node, in a machine word while it fits.
type counts struct {
	of      []count
	bytes   int64      // in big counts, spare ones included
	spare   []*big.Int // released, and kept for their memory
	scratch big.Int
}

type count struct {
	small uint64
	large *big.Int // if not nil, the count
}

// big returns a node's count, which is good until the next call.
func (p *counts) big(id int32) *big.Int {
	if n := p.of[id]; n.large != nil {
		return n.large
	}
	return p.scratch.SetUint64(p.of[id].small)
}

// add adds the count of src to that of dst.
func (p *counts) add(dst, src int32) {
	n := &p.of[dst]
	if n.large == nil {
		if sum, carry := bits.Add64(n.small, p.of[src].small, 0); carry == 0 && p.of[src].large == nil {
			n.small = sum
			return
		}
		if len(p.spare) == 0 {
			p.spare = append(p.spare, new(big.Int))
			p.bytes += memory.Of[big.Int](1) + memory.Of[*big.Int](1)
		}
		last := len(p.spare) - 1
		n.large, p.spare = p.spare[last].SetUint64(n.small), p.spare[:last]
	}
	before := cap(n.large.Bits())
	n.large.Add(n.large, p.big(src))
	p.bytes += memory.Of[big.Word](cap(n.large.Bits()) - before)
}

// release forgets a count that has been passed on. Keeping them all would take
// memory quadratic in the length of the paths.
func (p *counts) release(id int32) {
	if n := &p.of[id]; n.large != nil {
		p.spare, n.large = append(p.spare, n.large), nil
	}
}
