package cch

// A table is made a start at a time. A search goes up from the start to its
// root, and then one sweep comes down through the goals and their ancestors, each
// node taking its weight from the arcs that lead down to it. Goals share most of
// their ancestors, so a sweep is far less than a search from each, and never more
// than linear.
// If there are more starts than goals, the two change places.

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// A sweepNode is a goal or an ancestor of one.
type sweepNode struct {
	node    int32
	depth   uint16
	upper   []uint16 // of its arcs
	weights []weight
}

// TableBytes estimates the memory that Table needs for so many starts and goals in all.
func (m *Metric) TableBytes(ends int) int64 {
	nodes := int(min(int64(ends)*int64(m.shape.height), int64(m.shape.len())))
	return memory.Of[sweepNode](nodes) + memory.Of[weight](nodes) + memory.Of[int32](nodes) + 3*memory.Of[int32](ends)
}

// Table calls set with the index of each start and goal that have a path, and
// with its cost or ErrOverflow. It stops at an error from set. A negative node is skipped.
func (m *Metric) Table(ctx context.Context, starts, goals []int32, set func(start, goal int, cost uint64, err error) error) error {
	sources, targets, dir := starts, goals, int32(up)
	swapped := len(starts) > len(goals) && m.plain == nil
	if swapped {
		sources, targets, dir = goals, starts, down
	}
	nodes, places, err := m.planSweep(ctx, targets, 1-dir)
	if err != nil {
		return err
	}
	q := m.shape.newQuery()
	defer m.shape.queries.Put(q)
	results := make([]weight, len(nodes))
	for i, source := range sources {
		if source < 0 {
			continue
		}
		ancestors := q.begin(m.shape, dir, source)
		m.searchUp(dir, ancestors, q.weights[dir], 0)
		for at := 0; at < len(nodes); at += sweepInterval {
			if err := ctx.Err(); err != nil {
				return err
			}
			run := nodes[at:min(len(nodes), at+sweepInterval)]
			if m.float {
				sweep[float64](run, ancestors, q.weights[dir], q.weights[1-dir], results[at:])
			} else {
				sweep[uint64](run, ancestors, q.weights[dir], q.weights[1-dir], results[at:])
			}
		}
		var plain *plainSearch
		for j, target := range targets {
			if j%pollInterval == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			if target < 0 {
				continue
			}
			switch w := results[places[j]]; {
			case w < infinite && swapped:
				err = set(j, i, w, nil)
			case w < infinite:
				err = set(i, j, w, nil)
			case m.plain != nil:
				if plain == nil {
					plain = m.plain.searchFrom(source)
				}
				if path, pathErr := plain.pathTo(ctx, target); !errors.Is(pathErr, search.ErrNoPath) {
					err = set(i, j, path.Cost, pathErr)
				}
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// sweepInterval is the nodes between two looks at the context. Each may have hundreds of arcs.
const sweepInterval = 512

// planSweep returns the targets and their ancestors in preorder, and each target's place among them.
func (m *Metric) planSweep(ctx context.Context, targets []int32, dir int32) (nodes []sweepNode, places []int32, err error) {
	defer poll.Recover(&err)
	s, p := m.shape, poll.New(ctx)
	sorted := make([]int32, len(targets))
	for j := range sorted {
		p.Spend(1)
		sorted[j] = int32(j)
	}
	slices.SortFunc(sorted, func(a, b int32) int {
		p.Spend(1)
		return cmp.Compare(targets[b], targets[a])
	})
	places = make([]int32, len(targets))
	latest := make([]int32, s.height) // by depth, 1 plus the last node added there
	var ranks []int32
	for _, j := range sorted {
		known := len(ranks)
		for v := targets[j]; v >= 0 && latest[s.nodes[v].depth] != v+1; v = s.nodes[v].parent {
			latest[s.nodes[v].depth], ranks = v+1, append(ranks, v)
		}
		p.Spend(1 + len(ranks) - known)
		slices.Reverse(ranks[known:])
		places[j] = int32(len(ranks) - 1) // an ancestor comes before its descendants, so this is new or a repeat
	}
	nodes = make([]sweepNode, len(ranks))
	for i, v := range ranks {
		p.Spend(4)
		upper, weights := m.arcs(v, dir)
		nodes[i] = sweepNode{v, s.nodes[v].depth, upper, weights}
	}
	return nodes, places, nil
}

// sweep sets the result of each node. The source's ancestors have the weights in
// searched; those of the current node have theirs in swept.
func sweep[K kind](nodes []sweepNode, ancestors []int32, searched, swept, results []weight) {
	for i := range nodes {
		s := &nodes[i]
		best := infinite
		if int(s.depth) < len(ancestors) && ancestors[s.depth] == s.node {
			best = searched[s.depth]
		}
		arcs := s.weights[:len(s.upper)]
		for j, d := range s.upper {
			best = min(best, add[K](swept[d], arcs[j]))
		}
		swept[s.depth], results[i] = best, best
	}
}
