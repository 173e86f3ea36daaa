package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/workers"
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
	list    func(Path[T, C]) error
	tally   pathTally[T, C]

	scouts []*sweepScout[T, C]
	batch  batchRounds[T] // in place of scouts, if there is a hook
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
func (j *enumJob[T, C]) sweep(ctx context.Context, list func(Path[T, C]) error) (tally pathTally[T, C], err error) {
	if err := ctx.Err(); err != nil {
		return tally, err
	}
	if j.goal(j.start) {
		return j.descend(ctx, list) // one path is in any order
	}
	s := &pathSweep[T, C]{enumJob: j, ctx: ctx, list: list, heldCap: j.maxHeld(sweepBytes)}
	s.tree.weighted, s.tree.loopless = j.weighted != nil, !j.Repeats
	for _, g := range [...]any{j.unweighted, j.weighted} {
		if g, ok := g.(graph.Indexed[T]); ok {
			s.tree.seen.SetIndex(g.IndexLen(), g.NodeIndex)
		}
	}
	s.tree.add(-1, j.start, pathSum[C]{})
	round := s.round
	if j.hook != nil {
		s.openBatch()
		round = s.batchRound
	}

	for at := int32(0); at < s.tree.len() && s.steps < j.MaxSteps; s.steps++ {
		for end := s.tree.len(); at < end; {
			if at, err = round(at, end); err != nil {
				return tally, err
			}
		}
	}
	if s.batch.longestSteps > 0 {
		s.tally.best = s.follow(s.batch.longest, s.batch.longestSteps)
	}
	return s.tally, nil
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
		var group workers.Group
		for _, scout := range scouts {
			group.Go(scout.scan)
		}
		group.Wait()
	}
	for _, scout := range scouts {
		if err := s.file(scout.children); err != nil {
			return 0, err
		}
		if scout.at < scout.end {
			return scout.at, scout.err
		}
	}
	return at + int32(width), nil
}

// file lists the children that are goals and adds the others to the worklist.
func (s *pathSweep[T, C]) file(children []sweepChild[T, C]) error {
	for i := range children {
		child := &children[i]
		sum := pathSum[C]{cost: C(s.steps + 1)}
		if s.weighted != nil {
			sum = s.tree.sums.At(child.parent).plus(child.cost)
		}
		var err error
		switch {
		case !child.goal:
			err = s.hold(child, sum)
		case sum.overflow:
			s.tally.overflow = true
		default:
			err = s.list(Path[T, C]{Nodes: s.tree.path(child.parent, child.node, s.steps+1), Cost: sum.cost})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *pathSweep[T, C]) hold(child *sweepChild[T, C], sum pathSum[C]) error {
	held := int(s.tree.len())
	if held >= s.heldCap || s.MaxNodes == 0 && s.tree.seen.Full(0, int64(held)*sweepBytes) {
		return enumLimitError(held)
	}
	if err := s.tree.seen.Check(s.ctx); err != nil {
		return err
	}
	s.tree.add(child.parent, child.node, sum)
	return nil
}

// A sweepScout lists the children of the paths from at to end.
// If it stops short, at is the first path that it did not finish.
type sweepScout[T comparable, C graph.Cost] struct {
	*pathSweep[T, C]
	at, end  int32
	children []sweepChild[T, C]
	err      error

	read   func(v T) // appends to children one for each of v's edges
	cursor treeCursor[T]
}

// A sweepChild is an edge that extends the path at a place in the tree.
type sweepChild[T comparable, C graph.Cost] struct {
	node   T
	cost   C
	parent int32
	goal   bool
}

func (s *pathSweep[T, C]) newScout() *sweepScout[T, C] {
	sc := &sweepScout[T, C]{pathSweep: s}
	visit := func(v T, c C) {
		sc.children = append(sc.children, sweepChild[T, C]{node: v, cost: c, parent: sc.at})
	}
	if s.weighted != nil {
		edgesFrom := nodes.EdgesFunc(s.weighted)
		sc.read = func(v T) { edgesFrom(v, visit) }
	} else {
		neighbors, visitNode := nodes.NeighborsFunc(s.unweighted), func(v T) { visit(v, 1) }
		sc.read = func(v T) { neighbors(v, visitNode) }
	}
	return sc
}

func (sc *sweepScout[T, C]) scan() {
	sc.children = sc.children[:0]
	for ; sc.at < sc.end && len(sc.children) < scoutChildren; sc.at++ {
		if sc.err = sc.extend(); sc.err != nil {
			return
		}
	}
}

// extend lists the children of the path at sc.at, or after an error none.
func (sc *sweepScout[T, C]) extend() error {
	if err := sc.ctx.Err(); err != nil {
		return err
	}
	v, before := sc.tree.end(sc.at), len(sc.children)
	sc.read(v)
	edges := sc.children[before:]
	sc.children = sc.children[:before]
	for _, e := range edges {
		if !cost.Valid(e.cost) {
			return cost.EdgeError(v, e.node, e.cost)
		}
	}
	for _, e := range edges {
		if cost.Absent(e.cost) || !sc.Repeats && sc.tree.holds(sc.at, e.node) ||
			sc.Allow != nil && !sc.Allow(sc.tree.move(&sc.cursor, sc.at, sc.steps), e.node) {
			continue
		}
		e.goal = sc.goal(e.node)
		sc.children = append(sc.children, e)
	}
	return nil
}
