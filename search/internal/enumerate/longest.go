package enumerate

// Where no cycle lies on a route, the longest path takes linear time, but the
// whole graph must be held. A tree needs neither that memory nor any help, so
// the search begins as any other. When it first comes to a node again:
//
//  1. sortLive puts the nodes that lead to a goal in topological order. If it
//     finds a cycle among them or reaches the limit, every path is tried after all.
//  2. A pass forward finds the greatest cost of each node, and so of a goal.
//  3. A pass backward finds the least cost at each node from which that cost
//     can still be made. With floats it may be less than the node's greatest,
//     as rounding can swallow the difference.
//  4. The path takes from each node the first edge that keeps to those costs.
//
// Costs are always added from the start on, so the path and its cost are exactly
// those that trying every path would give.

import (
	"errors"

	"github.com/frontier/frontier/internal/memory"
)

var (
	errRevisit = errors.New("enumerate: a node was reached twice")
	errCycle   = errors.New("enumerate: a cycle lies on a route")
)

// The marks that sortLive gives a node.
const (
	onStack = iota
	onCycle // on the stack, with an edge back to it
	dead    // it leads to no goal
	live
)

// longest runs a query for the longest path that has no Allow and no MaxSteps.
func (d *depthFirst) longest() (Result, error) {
	d.stopAtRevisit = true
	if result, err := d.runAll(); !errors.Is(err, errRevisit) {
		return result, err
	}
	d.stopAtRevisit = false
	d.clearMarks()
	switch order, err := d.sortLive(); {
	case err == nil:
		return d.longestOf(order)
	case errors.Is(err, errCycle):
		d.clearMarks()
	case errors.Is(err, memory.ErrLimit):
		*d = *d.newDepthFirst(d.ctx)
	default:
		return Result{}, err
	}
	return d.runAll()
}

// sortLive returns the nodes that lie on a route, each after all that it leads to.
//
// A node is found live when the search leaves it, by its edges to nodes already
// left. That can be wrong within a cycle, but not for the first node entered of
// its strongly connected component, and an edge leads back to that one.
func (d *depthFirst) sortLive() (order []int32, err error) {
	if d.ids, err = d.intern(d.ids[:0], d.Start); err != nil {
		return nil, err
	}
	start, sorted, entered := d.ids[0], 0, 0
	d.depth, d.path = 0, lengthened(d.ctx, d.path, 1)
	d.path[0] = frame{id: none}
	d.path[0].next, d.path[0].end = d.addEdges([]Edge{{To: start}})
	for {
		if err := d.ctx.Err(); err != nil {
			return nil, err
		}
		f := &d.path[d.depth]
		if f.next == f.end {
			if d.depth == 0 {
				return order[:sorted], nil
			}
			d.depth--
			switch n := &d.nodes[f.id]; {
			case n.degree != degreeGoal && !d.leadsToLive(f.id):
				n.mark = dead
			case n.mark == onCycle:
				return nil, errCycle
			default:
				order = lengthened(d.ctx, order, sorted+1)
				n.mark, order[sorted] = live, f.id
				sorted++
			}
			continue
		}
		to := d.edges[f.next].To
		f.next++
		if n := &d.nodes[to]; n.mark != free {
			if n.mark == onStack && d.Repeats && d.Limit.nodes < maxHeld {
				return nil, errCycle // going round any cycle makes a path longer than MaxNodes
			}
			// Without Repeats, no path takes a self-loop or an edge to the start.
			if n.mark == onStack && (d.Repeats || to != f.id && to != start) {
				n.mark = onCycle
			}
			continue
		}
		if !d.isGoal(to) {
			entered++
			if d.nodes[to].degree < 0 {
				if err := d.read(to); err != nil {
					return nil, err
				}
			}
		}
		// Each node will also have a cost and a place in order.
		extra := memory.Of[uint64](d.numNodes) + memory.Slice(order)
		if err := d.Limit.Check(entered, d.bytes()+extra); err != nil {
			return nil, err
		}
		if d.numEdges > maxHeld {
			return nil, memory.ErrLimit
		}
		n := d.nodes[to]
		d.push(frame{id: to, next: n.first, end: n.first + max(n.degree, 0)})
		d.nodes[to].mark = onStack
	}
}

func (d *depthFirst) leadsToLive(id int32) bool {
	for _, e := range d.edgesFrom(id) {
		if d.nodes[e.To].mark == live {
			return true
		}
	}
	return false
}

// longestOf returns the longest path through the result of sortLive.
func (d *depthFirst) longestOf(order []int32) (result Result, _ error) {
	if len(order) == 0 {
		return result, nil
	}
	start, costs := order[len(order)-1], make([]uint64, d.numNodes)
	onRoute := func(from int32, e Edge) bool { return d.nodes[e.To].mark == live && e.To != from && e.To != start }
	reaches := func(sum uint64, e Edge) bool { return d.Arithmetic.Add(Sum{Cost: sum}, e.Cost).Cost >= costs[e.To] }

	for i := range order {
		if err := d.ctx.Err(); err != nil {
			return result, err
		}
		id := order[len(order)-1-i]
		for _, e := range d.edgesFrom(id) {
			if onRoute(id, e) {
				sum := d.Arithmetic.Add(Sum{Cost: costs[id]}, e.Cost)
				if sum.Overflow {
					return Result{Overflow: true}, nil
				}
				costs[e.To] = max(costs[e.To], sum.Cost)
			}
		}
		if d.isGoal(id) {
			result.BestCost = max(result.BestCost, costs[id])
		}
	}

	// Each greatest cost gives way to the least that will do. A node where none will is dead.
	for _, id := range order {
		if err := d.ctx.Err(); err != nil {
			return result, err
		}
		if d.isGoal(id) {
			costs[id] = result.BestCost
			continue
		}
		d.nodes[id].mark = dead
		for _, e := range d.edgesFrom(id) {
			if onRoute(id, e) && reaches(costs[id], e) {
				costs[id], d.nodes[id].mark = d.Arithmetic.leastToReach(costs[e.To], e.Cost, costs[id]), live
			}
		}
	}

	path, sum := append(order[:0], start), Sum{}
	for id := start; !d.isGoal(id); path = append(path, id) {
		if err := d.ctx.Err(); err != nil {
			return result, err
		}
		for _, e := range d.edgesFrom(id) {
			if onRoute(id, e) && reaches(sum.Cost, e) {
				id, sum = e.To, d.Arithmetic.Add(sum, e.Cost)
				break
			}
		}
	}
	result.Best = d.copyNodes(path)
	return result, nil
}
