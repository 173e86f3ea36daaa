package search

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// CountPaths returns the number of paths from start to a goal, without listing
// them. A path ends at its first goal, and parallel edges make distinct paths.
// With no path the count is 0.
//
// A rule such as "no cave twice" belongs in the node, as the set of caves used.
// A cycle on some route from start to a goal makes the count infinite, and gives
// a [*graph.CycleError]; any other cycle does no harm. To count the loopless
// paths of such a graph, use [Enumerator.Count].
//
// CountPaths reads each node that start reaches once, and makes one addition
// for each edge. If it needs more than about 2 GiB, as on an endless graph, it
// returns [ErrLimit].
func CountPaths[T comparable](ctx context.Context, g graph.Graph[T], start T, goal func(T) bool) (*big.Int, error) {
	mustHaveGoal(goal)
	c := pathCounter[T]{ctx: ctx, budget: nodes.Budget}
	return c.count(g, start, goal)
}

// A pathCounter reads a graph forward and counts backward from the goals. Nodes
// that reach no goal never come up, and a node is done when all its edges toward
// a goal are. The start is thus left undone only by a cycle that matters.
type pathCounter[T comparable] struct {
	ctx    context.Context
	budget int64
	graph  nodes.Explorer[T, int, countedNode]
	edges  paged.Slice[countedEdge]
	goals  []int32
}

type countedNode struct {
	lastIn  int32 // 1 + the latest edge into the node, or 0
	pending int32 // edges toward a goal that are not yet counted
}

type countedEdge struct {
	from    int32
	earlier int32 // as lastIn, for the edges into the same node
}

func (c *pathCounter[T]) count(g graph.Graph[T], start T, goal func(T) bool) (*big.Int, error) {
	c.graph.Open(g)
	c.graph.Intern(start)
	if err := c.explore(goal); err != nil {
		return nil, err
	}
	err := c.backward(func(from, _ int32) (bool, error) {
		n := &c.graph.At(from).Value
		n.pending++
		return n.pending == 1, nil
	}, func(int32) {})
	if err != nil {
		return nil, err
	}
	return c.sum()
}

// checkBytes returns ErrLimit if the graph, a count for each node and extra
// bytes exceed the budget.
func (c *pathCounter[T]) checkBytes(extra int64) error {
	const nodeBytes, edgeBytes = 24, 8
	if c.graph.Bytes()+nodeBytes*int64(c.graph.Len())+edgeBytes*int64(c.edges.Len())+extra > c.budget {
		return nodes.LimitError(c.graph.Len(), "CountPaths needs a finite graph, so bound it or merge equivalent nodes")
	}
	return nil
}

func (c *pathCounter[T]) explore(goal func(T) bool) error {
	for id := int32(0); int(id) < c.graph.Len(); id++ {
		if err := c.graph.Check(c.ctx); err != nil {
			return err
		}
		if goal(c.graph.At(id).Node) {
			c.goals = append(c.goals, id)
			continue
		}
		edges, _ := c.graph.Edges(id) // no costs, so none is bad
		for _, e := range edges {
			to := &c.graph.At(e.To).Value
			c.edges.Push(countedEdge{id, to.lastIn})
			to.lastIn = int32(c.edges.Len())
		}
		if err := c.checkBytes(0); err != nil {
			return err
		}
	}
	return nil
}

// backward queues the goals and, for each node in the queue, calls follow for
// every edge into it and then done. An edge's source is queued if follow says so.
func (c *pathCounter[T]) backward(follow func(from, to int32) (bool, error), done func(int32)) error {
	queue := append(make([]int32, 0, c.graph.Len()), c.goals...)
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		for in := c.graph.At(to).Value.lastIn; in > 0; {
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
func (c *pathCounter[T]) sum() (*big.Int, error) {
	counts := pathCounts{of: make([]pathCount, c.graph.Len())}
	for _, id := range c.goals {
		counts.of[id].small = 1
	}
	err := c.backward(func(from, to int32) (bool, error) {
		n := &c.graph.At(from).Value
		n.pending--
		if counts.add(from, to); counts.bytes > 0 {
			return n.pending == 0, c.checkBytes(2 * counts.bytes) // as much again is garbage
		}
		return n.pending == 0, nil
	}, func(id int32) {
		if id > 0 {
			counts.release(id)
		}
	})
	if err != nil {
		return nil, err
	}
	if c.graph.At(0).Value.pending > 0 {
		return nil, c.cycle()
	}
	return new(big.Int).Set(counts.big(0)), nil
}

// cycle follows undone nodes from the start until one comes twice.
func (c *pathCounter[T]) cycle() error {
	var path []T
	position := make([]int32, c.graph.Len()) // in path, from 1
	id := int32(0)
	for position[id] == 0 {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		path = append(path, c.graph.At(id).Node)
		position[id] = int32(len(path))
		edges, _ := c.graph.Edges(id)
		i := slices.IndexFunc(edges, func(e nodes.Edge[int]) bool { return c.graph.At(e.To).Value.pending > 0 })
		if i < 0 {
			panic("search: a node's neighbours changed during CountPaths; list the same ones each time")
		}
		id = edges[i].To
	}
	return &graph.CycleError[T]{Nodes: slices.Clone(path[position[id]-1:])}
}

// pathCounts holds a count for each node, in a machine word while it fits.
type pathCounts struct {
	of      []pathCount
	bytes   int64      // in big counts, spare ones included
	spare   []*big.Int // released, and kept for their memory
	scratch big.Int
}

type pathCount struct {
	small uint64
	large *big.Int // if not nil, the count
}

// big returns a node's count, which is good until the next call.
func (p *pathCounts) big(id int32) *big.Int {
	if n := p.of[id]; n.large != nil {
		return n.large
	}
	return p.scratch.SetUint64(p.of[id].small)
}

// add adds the count of src to that of dst.
func (p *pathCounts) add(dst, src int32) {
	n := &p.of[dst]
	if n.large == nil {
		if sum, carry := bits.Add64(n.small, p.of[src].small, 0); carry == 0 && p.of[src].large == nil {
			n.small = sum
			return
		}
		if len(p.spare) == 0 {
			p.spare = append(p.spare, new(big.Int))
			p.bytes += 64
		}
		last := len(p.spare) - 1
		n.large, p.spare = p.spare[last].SetUint64(n.small), p.spare[:last]
	}
	before := cap(n.large.Bits())
	n.large.Add(n.large, p.big(src))
	p.bytes += int64(cap(n.large.Bits())-before) * bits.UintSize / 8
}

// release forgets a count that has been passed on. Keeping them all would take
// memory quadratic in the length of the paths.
func (p *pathCounts) release(id int32) {
	if n := &p.of[id]; n.large != nil {
		p.spare, n.large = append(p.spare, n.large), nil
	}
}
