package search

import (
	"context"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// A descent enumerates paths depth first. Its worklist is the current path, each
// node with the edges that are still to be tried from it.
//
// The work is split in two. advance runs on integer ids and cached edges, and
// calls nothing. It stops at any edge that needs more: one to a node not yet
// cached, to a goal worth reporting, or near a limit. attend deals with that
// edge, and is what defines the rules; advance only does the same faster.
type descent[T comparable, C graph.Cost] struct {
	*enumJob[T, C]
	ctx     context.Context
	cache   edgeCache[T, C]
	heldCap int
	// markMask, ORed with a node's depth, gives its mark on joining the path.
	markMask int32

	// path[1:depth+1] is the current path. path[0] has no node, and its one
	// edge leads to the start.
	path  []pathFrame[C]
	depth int
	ends  []T // the path's nodes, as of the last call to mirror

	bound, fuel int // of the current call to advance

	tally pathTally[T, C]
	list  func(Path[T, C]) error

	pause func() // lets a crew hold up the descent or take work from it
	spent int    // no frame before this one has edges left
	work  int    // done since work was last given away
}

type pathFrame[C graph.Cost] struct {
	id        int32
	next, end int32 // the untried edges, in the cache
	mirrored  uint8 // which copies of the path have this node
	sum       pathSum[C]
}

const (
	inEnds = 1 << iota
	inBest
)

const (
	// descentFuel is how many edges advance handles between looks at the
	// context: some tens of microseconds' worth.
	descentFuel = 1 << 13
	// descentBytes is the frame of a node on the path, with the slack of doubling.
	descentBytes = 64
)

// A pathFork stands for all the paths that begin with a prefix and go on by one
// of some edges.
type pathFork[T comparable, C graph.Cost] struct {
	prefix []T
	sum    pathSum[C]
	edges  []graph.Edge[T, C] // From is not set
}

// descend runs the job depth first, passing paths to list if it wants them.
func (j *enumJob[T, C]) descend(ctx context.Context, list func(Path[T, C]) error) (pathTally[T, C], error) {
	whole := pathFork[T, C]{edges: []graph.Edge[T, C]{{To: j.start}}}
	if j.Workers > 1 {
		return j.descendTogether(ctx, whole, list)
	}
	d := j.newDescent(ctx)
	d.list = list
	return d.run(whole)
}

func (j *enumJob[T, C]) newDescent(ctx context.Context) *descent[T, C] {
	d := &descent[T, C]{enumJob: j, ctx: ctx}
	if j.Repeats {
		d.markMask = offPath
	}
	d.cache.open(ctx, j)
	// A node on the path typically brings two more into the cache.
	d.heldCap = j.maxHeld(3*d.cache.bytes() + descentBytes)
	return d
}

// run enumerates the paths of f.
func (d *descent[T, C]) run(f pathFork[T, C]) (pathTally[T, C], error) {
	d.tally, d.depth, d.spent, d.work = pathTally[T, C]{}, 0, 0, 0
	d.path = lengthened(d.ctx, d.path, 1)
	for _, v := range f.prefix {
		d.push(pathFrame[C]{id: d.cache.intern(v)})
	}
	last := &d.path[d.depth]
	last.next, last.end = d.cache.addEdges(f.edges)
	last.sum = f.sum
	for err := d.ctx.Err(); err == nil; err = d.ctx.Err() {
		e := d.advance()
		if e == nil {
			return d.tally, nil
		}
		if d.work += descentFuel - d.fuel; d.pause != nil {
			d.pause()
		}
		if err := d.attend(*e); err != nil {
			return d.tally, err
		}
	}
	return d.tally, d.ctx.Err()
}

func (d *descent[T, C]) push(f pathFrame[C]) {
	d.depth++
	d.path = lengthened(d.ctx, d.path, d.depth+1)
	d.path[d.depth] = f
	d.cache.known[f.id].mark = int32(d.depth) | d.markMask
}

// advance goes on to the next edge that needs attention, or returns nil at the end.
func (d *descent[T, C]) advance() *nodes.Edge[C] {
	f := &d.path[d.depth]
	// Short of this depth, no limit or rule bears on an edge.
	d.bound = min(d.MaxSteps, d.heldCap, len(d.path)-1)
	if d.Allow != nil || f.sum.overflow {
		d.bound = 0
	}
	// Only what every edge needs is local: more would not fit the registers.
	known, edges, next, end := d.cache.known, d.cache.edges, uint(f.next), uint(f.end)
	for d.fuel = descentFuel; ; {
		if next >= end {
			if d.depth == 0 {
				return nil
			}
			known[f.id].mark = offPath
			d.depth--
			f = &d.path[d.depth]
			next, end = uint(f.next), uint(f.end)
			continue
		}
		e := &edges[next]
		next++
		n := &known[e.To]
		if n.mark != offPath {
			continue
		}
		f.next = int32(next)
		d.fuel--
		sum, ok := cost.Add(f.sum.cost, e.Cost)
		switch {
		case !ok || d.depth >= d.bound || d.fuel <= 0:
			return e
		case n.degree >= 0:
			d.depth++
			f = &d.path[d.depth]
			next, end = uint(n.first), uint(n.first+n.degree)
			f.id, f.end, f.mirrored, f.sum.cost, f.sum.overflow = e.To, int32(end), 0, sum, false
			n.mark = int32(d.depth) | d.markMask
		case n.degree == degreeGoal && (d.aim == countPaths || !d.tally.beatenBy(sum)):
			d.tally.count++
		default:
			return e
		}
	}
}

// attend follows e, which leaves the end of the path for a node that the path
// may hold.
func (d *descent[T, C]) attend(e nodes.Edge[C]) error {
	if d.Allow != nil && d.depth > 0 {
		if d.ends = d.mirror(d.ends, inEnds); !d.Allow(slices.Clip(d.ends), d.cache.node(e.To)) {
			return nil
		}
	}
	if d.depth > d.MaxSteps {
		d.tally.cut = true
		return nil
	}
	sum := d.path[d.depth].sum.plus(e.Cost)
	if d.cache.isGoal(e.To, d.goal) {
		return d.arrive(e.To, sum)
	}
	// Only Longest looks past the last step, to learn whether it cut a branch.
	if d.depth == d.MaxSteps && d.aim != longestPath {
		return nil
	}
	if d.depth >= d.heldCap {
		return enumLimitError(d.depth)
	}
	next, end, err := d.cache.edgesFrom(e.To)
	if err != nil {
		return err
	}
	d.push(pathFrame[C]{id: e.To, next: next, end: end, sum: sum})
	if err := d.cache.trim(d.path[1 : d.depth+1]); err != nil {
		return err
	}
	// Depth understates the memory of nodes with many edges or long strings.
	// While the cache doubles, it holds its edges three times over.
	if d.MaxNodes == 0 && d.cache.bytes() > nodes.Budget/3 || d.cache.used > enumMaxHeld {
		return enumLimitError(d.cache.ready)
	}
	return nil
}

// arrive records the path that goes on to the given goal.
func (d *descent[T, C]) arrive(id int32, sum pathSum[C]) error {
	d.tally.count++
	switch {
	case d.aim == countPaths:
	case sum.overflow:
		d.tally.overflow = true
	case d.aim == listPaths:
		d.ends = d.mirror(d.ends, inEnds)
		path := make([]T, d.depth+1)
		path[copy(path, d.ends)] = d.cache.node(id)
		return d.list(Path[T, C]{Nodes: path, Cost: sum.cost})
	case d.tally.beatenBy(sum.cost):
		d.tally.best = Path[T, C]{Nodes: append(d.mirror(d.tally.best.Nodes, inBest), d.cache.node(id)), Cost: sum.cost}
	}
	return nil
}

// mirror makes dst the path's nodes, copying only those that have changed since
// the last call with the same flag.
func (d *descent[T, C]) mirror(dst []T, flag uint8) []T {
	kept := d.depth
	for kept > 0 && d.path[kept].mirrored&flag == 0 {
		kept--
	}
	dst = dst[:kept]
	for i := kept + 1; i <= d.depth; i++ {
		d.path[i].mirrored |= flag
		dst = append(dst, d.cache.node(d.path[i].id))
	}
	return dst
}

// divisible reports whether some edge worth trying is left along the path.
func (d *descent[T, C]) divisible() bool {
	for ; ; d.spent++ {
		for f := &d.path[d.spent]; f.next < f.end; f.end-- {
			if int(d.cache.known[d.cache.edges[f.end-1].To].mark) > d.spent {
				return true
			}
		}
		if d.spent == d.depth {
			return false
		}
	}
}

// divide gives up the work that comes last in preorder: half the edges left at
// the first node that has any. divisible must have just said that there is one.
func (d *descent[T, C]) divide() pathFork[T, C] {
	f := &d.path[d.spent]
	d.ends = d.mirror(d.ends, inEnds)
	fork := pathFork[T, C]{prefix: slices.Clone(d.ends[:d.spent]), sum: f.sum}
	middle := f.next + (f.end-f.next)/2
	for _, e := range d.cache.edges[middle:f.end] {
		fork.edges = append(fork.edges, graph.Edge[T, C]{To: d.cache.node(e.To), Cost: e.Cost})
	}
	f.end, d.work = middle, 0
	return fork
}
