package search

import (
	"context"
	"reflect"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// A pathSweep enumerates paths a level at a time. In each round, scouts list the
// children of consecutive stretches of the level, and then the sweep files them
// in order. Scouts only read the tree, so they can run at once, and where the
// stretches fall changes no result.
type pathSweep[T comparable, C graph.Cost] struct {
	*enumJob[T, C]
	ctx     context.Context
	tree    pathTree[T, C]
	steps   int // of the paths being extended
	heldCap int
	scouts  []*sweepScout[T, C]

	list  func(Path[T, C]) error
	tally pathTally[T, C]
	// The longest path is laid out at the end, from its last edge.
	longest      batch.Child[T]
	longestSteps int
}

const (
	// scoutStretch paths fill a batch hook's lanes and outweigh starting a
	// goroutine, yet their children stay in the processor's cache.
	scoutStretch = 256
	// A scout stops early with this many children.
	scoutChildren = 1 << 14
	// sweepBytes is the most that a place in the tree takes beyond its node.
	sweepBytes = 32
)

// sweep runs the job level by level. It can list paths, or find the longest
// in a batched graph.
func (j *enumJob[T, C]) sweep(ctx context.Context, list func(Path[T, C]) error) (pathTally[T, C], error) {
	s := &pathSweep[T, C]{enumJob: j, ctx: ctx, list: list, steps: -1, longestSteps: -1}
	s.tree.batched, s.tree.weighted, s.tree.loopless = j.expand != nil, j.weighted != nil, !j.Repeats
	s.heldCap = j.maxHeld(sweepBytes)
	if s.tree.batched {
		s.heldCap = j.maxHeld(int64(reflect.TypeFor[T]().Size()) + 4)
	}
	for _, g := range [...]any{j.unweighted, j.weighted} {
		if g, ok := g.(graph.Indexed[T]); ok {
			s.tree.seen.SetIndex(g.IndexLen(), g.NodeIndex)
		}
	}

	err := ctx.Err()
	if err == nil {
		err = s.file([]batch.Child[T]{{Node: j.start, Parent: -1, Goal: j.goal(j.start)}}, nil)
	}
	var at int32
	for s.steps = 0; err == nil && at < s.tree.len() && s.steps < j.MaxSteps; s.steps++ {
		for end := s.tree.len(); err == nil && at < end; {
			at, err = s.round(at, end)
		}
	}
	if steps := s.longestSteps; err == nil && steps >= 0 {
		s.tally.best = Path[T, C]{Nodes: s.tree.path(s.longest.Parent, s.longest.Node, steps), Cost: C(steps)}
	}
	return s.tally, err
}

// round extends some of the paths from at to end, and returns the first it left.
func (s *pathSweep[T, C]) round(at, end int32) (int32, error) {
	n := max(1, min(s.Workers, int(end-at)))
	for len(s.scouts) < n {
		s.scouts = append(s.scouts, s.newScout())
	}
	scouts := s.scouts[:n]
	width := min(int64(end-at), int64(n)*scoutStretch)
	for i, scout := range scouts {
		scout.at = at + int32(width*int64(i)/int64(n))
		scout.end = at + int32(width*int64(i+1)/int64(n))
	}
	if n == 1 {
		scouts[0].scan()
	} else {
		var workers enumWorkers
		for _, scout := range scouts {
			workers.start(scout.scan)
		}
		workers.wait()
	}
	for _, scout := range scouts {
		if err := s.file(scout.children, scout.costs); err != nil {
			return 0, err
		}
		if scout.at < scout.end {
			return scout.at, scout.err
		}
	}
	return at + int32(width), nil
}

// file reports the children that are goals and adds the others to the worklist.
// Only a weighted graph's children have costs.
func (s *pathSweep[T, C]) file(children []batch.Child[T], costs []C) error {
	sum := pathSum[C]{cost: C(s.steps + 1)}
	for i := range children {
		child := &children[i]
		if i < len(costs) {
			sum = s.tree.sums.At(child.Parent).plus(costs[i])
		}
		if child.Goal {
			if err := s.arrive(child, sum); err != nil {
				return err
			}
			continue
		}
		held := int(s.tree.len())
		if held >= s.heldCap {
			return enumLimitError(held)
		}
		if !s.tree.batched {
			if err := s.tree.seen.Check(s.ctx); err != nil {
				return err
			}
			if s.MaxNodes == 0 && s.tree.seen.Full(0, int64(held)*sweepBytes) {
				return enumLimitError(held)
			}
		}
		s.tree.add(child.Parent, &child.Node, sum)
	}
	return nil
}

func (s *pathSweep[T, C]) arrive(child *batch.Child[T], sum pathSum[C]) error {
	switch steps := s.steps + 1; {
	case sum.overflow:
		s.tally.overflow = true
	case s.aim == listPaths:
		return s.list(Path[T, C]{Nodes: s.tree.path(child.Parent, child.Node, steps), Cost: sum.cost})
	case steps > s.longestSteps:
		s.longest, s.longestSteps = *child, steps
	}
	return nil
}

// A sweepScout lists the children of the paths from at to end.
// If it stops short, at is the first path that it did not finish.
type sweepScout[T comparable, C graph.Cost] struct {
	*pathSweep[T, C]
	at, end  int32
	children []batch.Child[T]
	costs    []C
	err      error

	read   func(v T) // puts v's edges in edges
	edges  []scoutEdge[T, C]
	cursor treeCursor[T]
}

type scoutEdge[T comparable, C graph.Cost] struct {
	to   T
	cost C
}

func (s *pathSweep[T, C]) newScout() *sweepScout[T, C] {
	sc := &sweepScout[T, C]{pathSweep: s}
	if s.weighted != nil {
		edgesFrom := nodes.EdgesFunc(s.weighted)
		visit := func(v T, c C) { sc.edges = append(sc.edges, scoutEdge[T, C]{v, c}) }
		sc.read = func(v T) { edgesFrom(v, visit) }
	} else {
		neighbors := nodes.NeighborsFunc(s.unweighted)
		visit := func(v T) { sc.edges = append(sc.edges, scoutEdge[T, C]{v, 1}) }
		sc.read = func(v T) { neighbors(v, visit) }
	}
	return sc
}

func (sc *sweepScout[T, C]) scan() {
	sc.children, sc.costs = sc.children[:0], sc.costs[:0]
	for sc.at < sc.end && len(sc.children) < scoutChildren {
		if sc.err = sc.ctx.Err(); sc.err != nil {
			return
		}
		from := len(sc.children)
		if sc.expand != nil {
			sc.children, sc.at = sc.expand(sc.children, &sc.tree.ends, sc.at, sc.end), sc.end
		} else if sc.err = sc.extend(); sc.err != nil {
			return
		}
		children, goal := sc.children[from:], sc.goal
		for i := range children {
			children[i].Goal = goal(children[i].Node)
		}
	}
}

// extend lists the children of the next path.
func (sc *sweepScout[T, C]) extend() error {
	v := *sc.tree.end(sc.at)
	sc.edges = sc.edges[:0]
	sc.read(v)
	for _, e := range sc.edges {
		if !cost.Valid(e.cost) {
			return cost.EdgeError(v, e.to, e.cost)
		}
	}
	for _, e := range sc.edges {
		if cost.Absent(e.cost) || !sc.Repeats && sc.tree.holds(sc.at, e.to) ||
			sc.Allow != nil && !sc.Allow(sc.tree.move(&sc.cursor, sc.at, sc.steps), e.to) {
			continue
		}
		sc.children = append(sc.children, batch.Child[T]{Node: e.to, Parent: sc.at})
		if sc.weighted != nil {
			sc.costs = append(sc.costs, e.cost)
		}
	}
	sc.at++
	return nil
}
