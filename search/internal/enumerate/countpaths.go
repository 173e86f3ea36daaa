package enumerate

import (
	"cmp"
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
	queue, err := c.countPending()
	if err != nil {
		return nil, nil, err
	}
	if n, err = c.sum(queue[:len(c.goals)]); err != nil || c.nodes.At(0).pending == 0 {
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
		if c.graph.IsGoal(id) {
			if err := c.ctx.Err(); err != nil { // as Edges does for other nodes
				return err
			}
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

// checkEvery is how many edges are followed between looks at the context.
const checkEvery = 1 << 8

// countPending counts each node's edges toward a goal, going backward from the
// goals. It returns its queue, which begins with them.
func (c *counter) countPending() ([]int32, error) {
	queue := append(make([]int32, 0, c.nodes.Len()), c.goals...)
	for i, followed := 0, 0; i < len(queue); i++ {
		for in := c.nodes.At(queue[i]).lastIn; in > 0; followed++ {
			if followed%checkEvery == 0 && c.ctx.Err() != nil {
				return nil, c.ctx.Err()
			}
			e := c.edges.At(in - 1)
			from := c.nodes.At(e.from)
			if from.pending++; from.pending == 1 {
				queue = append(queue, e.from)
			}
			in = e.earlier
		}
	}
	return queue, nil
}

// sum adds up the paths from each node, and returns the start's.
// The queue holds the goals, and has room for every node.
func (c *counter) sum(queue []int32) (*big.Int, error) {
	paths := counts{of: make([]count, c.nodes.Len())}
	for _, id := range queue {
		paths.of[id].small = 1
	}
	for i, followed := 0, 0; i < len(queue); i++ {
		to := queue[i]
		for in := c.nodes.At(to).lastIn; in > 0; followed++ {
			e := c.edges.At(in - 1)
			// A sum of large counts takes time and memory of its own.
			if paths.add(e.from, to); paths.bytes > 0 || followed%checkEvery == 0 {
				if err := cmp.Or(c.ctx.Err(), c.checkLimit(paths.bytes)); err != nil {
					return nil, err
				}
			}
			from := c.nodes.At(e.from)
			if from.pending--; from.pending == 0 {
				queue = append(queue, e.from)
			}
			in = e.earlier
		}
		if to > 0 {
			paths.release(to)
		}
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
