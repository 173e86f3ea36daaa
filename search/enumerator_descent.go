package search

import (
	"context"
	"math"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
)

// A descent enumerates paths depth first. Its worklist is a stack of the
// branches that leave the current path, the next in preorder on top.
//
// The work is split in two. advance runs on integer ids and cached edges, and
// calls nothing. It stops at any node that needs more: a goal, one whose edges
// are not cached, one near a limit. attend deals with that node, and so alone
// decides what the rules mean. Sums and the path's nodes are worked out only
// when wanted, from the depth at which the path last changed.
type descent[T comparable, C graph.Cost] struct {
	*enumJob[T, C]
	ctx   context.Context
	cache edgeCache[T, C]

	path      []pathBranch[C] // path[:steps+1] is the current path
	steps     int
	stack     []pathBranch[C] // stack[base:top] wait
	base, top int
	// below counts the branches that would lie under stack[0] had no work been
	// shared out, so that MaxNodes bites at the same node with any Workers.
	below   int
	heldCap int
	work    int // done since work was last shared out

	// Each of these mirrors the path, and is right before the index in fresh.
	ends    []T
	sums    []pathSum[C]
	fresh   struct{ ends, sums, best int }
	allowed []nodes.Edge[C]

	tally pathTally[T, C]
	list  func(Path[T, C]) error
	pause func() // lets a crew hold up the descent or take work from it
}

// A pathBranch is an edge that extends a path to the given number of steps.
type pathBranch[C graph.Cost] struct {
	id, steps int32
	cost      C
}

const (
	// descentFuel is how many edges advance handles between looks at the
	// context: some tens of microseconds' worth.
	descentFuel = 1 << 13
	// descentBytes is what a held node takes beyond its table entry: a place
	// on the path or the stack, its cached edges, and the slack of doubling.
	descentBytes = 192
)

// descend runs the job depth first, passing paths to list if it wants them.
func (j *enumJob[T, C]) descend(ctx context.Context, list func(Path[T, C]) error) (pathTally[T, C], error) {
	whole := pathPrefix[T, C]{nodes: []T{j.start}, costs: []C{0}}
	if j.Workers > 1 {
		return j.descendTogether(ctx, whole, list)
	}
	d := j.newDescent(ctx)
	d.list = list
	return d.run(whole)
}

func (j *enumJob[T, C]) newDescent(ctx context.Context) *descent[T, C] {
	d := &descent[T, C]{enumJob: j, ctx: ctx}
	d.cache.open(j)
	d.cache.intern(ctx, j.start)
	// The cache may hold as many nodes again as the path and the stack do.
	d.heldCap = j.maxHeld(2*d.cache.graph.Bytes() + descentBytes)
	return d
}

// A pathPrefix stands for all the paths that begin with its nodes.
type pathPrefix[T comparable, C graph.Cost] struct {
	nodes []T
	costs []C // of the edge into each node
	below int // as in descent
}

// run enumerates the paths that begin with p.
func (d *descent[T, C]) run(p pathPrefix[T, C]) (pathTally[T, C], error) {
	d.tally, d.base, d.top, d.below, d.work = pathTally[T, C]{}, 0, 0, p.below, 0
	d.changedAt(0)
	d.steps = len(p.nodes) - 1
	d.path = lengthened(d.ctx, d.path, len(p.nodes))
	for i, v := range p.nodes {
		b := pathBranch[C]{d.cache.intern(d.ctx, v), int32(i), p.costs[i]}
		enterBranch(d.path, d.cache.known, b, d.Repeats)
	}
	for {
		edges, err := d.attend()
		if err != nil || !d.advance(edges) {
			return d.tally, err
		}
	}
}

// enterBranch makes b the end of the path. A node is on the path if its mark is
// at most the path's steps, so backing up needs no undoing: only the node that
// b replaces loses its mark.
func enterBranch[C graph.Cost](path []pathBranch[C], known []cachedNode, b pathBranch[C], repeats bool) {
	if !repeats {
		old := &known[path[b.steps].id]
		mark := old.mark
		if mark == b.steps {
			mark = offPath
		}
		old.mark = mark
		known[b.id].mark = b.steps
	}
	path[b.steps] = b
}

// advance stacks edges, which leave the end of the path, and goes on until a
// node needs attention. It reports false when the stack runs out.
func (d *descent[T, C]) advance(edges []nodes.Edge[C]) bool {
	path, stack, known := d.path, d.stack, d.cache.known
	top, steps, lowest := d.top, int32(d.steps), int32(math.MaxInt32)
	// These bounds keep the limits and the slices' ends out of the loop.
	stepsBound := min(d.MaxSteps, len(path)-1)
	topBound := min(len(stack), d.heldCap-d.below-stepsBound)
	if d.Allow != nil {
		stepsBound = 0
	}
	fuel := descentFuel
	for {
		// Whether a neighbour is free is too random for a jump to predict,
		// so each is stacked, and kept by arithmetic.
		for i := len(edges) - 1; i >= 0; i-- {
			e := edges[i]
			stack[top] = pathBranch[C]{e.To, steps + 1, e.Cost}
			top += int(uint32(steps-known[e.To].mark) >> 31)
		}
		if top == d.base {
			return false
		}
		top--
		b := stack[top]
		enterBranch(path, known, b, d.Repeats)
		steps, lowest = b.steps, min(lowest, b.steps)

		n := known[b.id]
		fuel -= int(n.degree) + 1
		if n.degree < 0 || fuel < 0 || int(steps) >= stepsBound || top+int(n.degree) > topBound {
			break
		}
		edges = d.cache.edges[n.first : n.first+n.degree]
	}
	d.top, d.steps = top, int(steps)
	d.work += descentFuel - fuel + 1
	d.changedAt(int(lowest))
	return true
}

// attend visits the end of the path and returns the edges to follow from it,
// having made room for them.
func (d *descent[T, C]) attend() ([]nodes.Edge[C], error) {
	if d.pause != nil {
		d.pause()
	}
	if err := d.ctx.Err(); err != nil {
		return nil, err
	}
	if d.cache.isGoal(d.path[d.steps].id, d.goal) {
		return nil, d.arrive()
	}
	atLimit := d.steps >= d.MaxSteps
	if atLimit && d.aim != longestPath {
		return nil, nil
	}
	edges, err := d.permitted()
	if err != nil || len(edges) == 0 {
		return nil, err
	}
	if atLimit {
		d.tally.cut = true
		return nil, nil
	}
	if d.held()+len(edges) > d.heldCap {
		return nil, enumLimitError(d.heldCap)
	}
	if d.MaxNodes == 0 && d.cache.bytes() > nodes.Budget { // nodes with ever longer strings
		return nil, enumLimitError(d.held())
	}
	d.path = lengthened(d.ctx, d.path, d.steps+2)
	d.stack = lengthened(d.ctx, d.stack, d.top+len(edges))
	return edges, d.ctx.Err()
}

func (d *descent[T, C]) held() int { return d.below + d.top + d.steps + 1 }

// permitted returns the edges that the rules let the path take next.
func (d *descent[T, C]) permitted() ([]nodes.Edge[C], error) {
	if d.cache.known[d.path[d.steps].id].degree < 0 {
		if err := d.cache.trim(d.ctx, d.path[:d.steps+1], d.stack[d.base:d.top]); err != nil {
			return nil, err
		}
	}
	edges, err := d.cache.edgesFrom(d.ctx, d.path[d.steps].id)
	if err != nil {
		return nil, err
	}
	if d.Allow != nil {
		d.ends = d.mirror(d.ends, &d.fresh.ends)
	}
	d.allowed = d.allowed[:0]
	for _, e := range edges {
		if int(d.cache.known[e.To].mark) > d.steps &&
			(d.Allow == nil || d.Allow(slices.Clip(d.ends), d.cache.node(e.To))) {
			d.allowed = append(d.allowed, e)
		}
	}
	return d.allowed, nil
}

// arrive records the path, which has reached a goal.
func (d *descent[T, C]) arrive() error {
	if d.tally.count++; d.aim == countPaths {
		return nil
	}
	switch sum := d.sum(); {
	case sum.overflow:
		d.tally.overflow = true
	case d.aim == listPaths:
		d.ends = d.mirror(d.ends, &d.fresh.ends)
		return d.list(Path[T, C]{Nodes: slices.Clone(d.ends), Cost: sum.cost})
	case d.tally.beatenBy(sum.cost):
		d.tally.best = Path[T, C]{Nodes: d.mirror(d.tally.best.Nodes, &d.fresh.best), Cost: sum.cost}
	}
	return nil
}

func (d *descent[T, C]) changedAt(steps int) {
	f := &d.fresh
	f.ends, f.sums, f.best = min(f.ends, steps), min(f.sums, steps), min(f.best, steps)
}

// mirror makes dst, which is right before index *fresh, the path's nodes.
func (d *descent[T, C]) mirror(dst []T, fresh *int) []T {
	dst = dst[:*fresh]
	for _, b := range d.path[*fresh : d.steps+1] {
		dst = append(dst, d.cache.node(b.id))
	}
	*fresh = len(dst)
	return dst
}

// sum returns the cost of the path.
func (d *descent[T, C]) sum() (sum pathSum[C]) {
	if d.weighted == nil {
		return pathSum[C]{cost: C(d.steps)}
	}
	sums := d.sums[:d.fresh.sums]
	if len(sums) > 0 {
		sum = sums[len(sums)-1]
	}
	for _, b := range d.path[len(sums) : d.steps+1] {
		sum = sum.plus(b.cost)
		sums = append(sums, sum)
	}
	d.sums, d.fresh.sums = sums, len(sums)
	return sum
}

// split gives up the waiting branch that comes last in preorder.
func (d *descent[T, C]) split() pathPrefix[T, C] {
	last := d.stack[d.base]
	p := pathPrefix[T, C]{make([]T, last.steps+1), make([]C, last.steps+1), d.below + d.base}
	for i, b := range d.path[:last.steps] {
		p.nodes[i], p.costs[i] = d.cache.node(b.id), b.cost
	}
	p.nodes[last.steps], p.costs[last.steps] = d.cache.node(last.id), last.cost
	d.base++
	d.work = 0
	return p
}
