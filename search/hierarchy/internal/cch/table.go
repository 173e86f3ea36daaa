package cch

// A table is made a start at a time. The start climbs to its root, and then one
// sweep comes down through the goals and their ancestors, each node taking its
// weight from the arcs that lead down to it. Goals share most of their ancestors,
// so a sweep is far less than a climb from each, and never more than linear.
// If there are more starts than goals, the two change places.

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search"
)

// A stop is a node of a sweep.
type stop struct {
	node    int32
	depth   uint16
	upper   []uint16 // of its arcs
	weights []weight
}

// TableBytes estimates the memory that Table needs for so many starts and goals in all.
func (m *Metric) TableBytes(ends int) int64 {
	stops := int(min(int64(ends)*int64(m.shape.height), int64(m.shape.len())))
	return memory.Of[stop](stops) + memory.Of[weight](stops) + 3*memory.Of[int32](ends)
}

// Table calls set with the index of each start and goal that have a path, and
// with its cost or ErrOverflow. It stops at an error from set. A negative node is skipped.
func (m *Metric) Table(ctx context.Context, starts, goals []int32, set func(start, goal int, cost uint64, err error) error) error {
	sources, targets, dir := starts, goals, int32(up)
	swapped := len(starts) > len(goals) && m.plain == nil
	if swapped {
		sources, targets, dir = goals, starts, down
	}
	stops, stopOf, err := m.planSweep(ctx, targets, 1-dir)
	if err != nil {
		return err
	}
	q := m.shape.newQuery()
	defer m.shape.queries.Put(q)
	results := make([]weight, len(stops))
	for i, source := range sources {
		if source < 0 {
			continue
		}
		ancestors := q.begin(m.shape, dir, source)
		m.climb(dir, ancestors, q.weights[dir], 0)
		for at := 0; at < len(stops); at += sweepInterval {
			if err := ctx.Err(); err != nil {
				return err
			}
			run := stops[at:min(len(stops), at+sweepInterval)]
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
			switch w := results[stopOf[j]]; {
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

// sweepInterval is the stops between two looks at the context. Each may have hundreds of arcs.
const sweepInterval = 512

// planSweep returns the targets and their ancestors in preorder, and each target's place among them.
func (m *Metric) planSweep(ctx context.Context, targets []int32, dir int32) (stops []stop, stopOf []int32, err error) {
	s := m.shape
	sorted := make([]int32, len(targets))
	for j := range sorted {
		sorted[j] = int32(j)
	}
	slices.SortFunc(sorted, func(a, b int32) int { return cmp.Compare(targets[b], targets[a]) })
	stopOf = make([]int32, len(targets))
	latest := make([]int32, s.height) // by depth, 1 plus the node of the last stop there
	for _, j := range sorted {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		known := len(stops)
		for v := targets[j]; v >= 0 && latest[s.nodes[v].depth] != v+1; v = s.nodes[v].parent {
			latest[s.nodes[v].depth] = v + 1
			upper, weights := m.arcs(v, dir)
			stops = append(stops, stop{v, s.nodes[v].depth, upper, weights})
		}
		slices.Reverse(stops[known:])
		stopOf[j] = int32(len(stops) - 1) // an ancestor comes before its descendants, so this is new or a repeat
	}
	return stops, stopOf, nil
}

// sweep sets the result of each stop. The source's ancestors have the weights in
// climbed; those of the current stop have theirs in swept.
func sweep[K kind](stops []stop, ancestors []int32, climbed, swept, results []weight) {
	for i := range stops {
		s := &stops[i]
		best := infinite
		if int(s.depth) < len(ancestors) && ancestors[s.depth] == s.node {
			best = climbed[s.depth]
		}
		arcs := s.weights[:len(s.upper)]
		for j, d := range s.upper {
			best = min(best, add[K](swept[d], arcs[j]))
		}
		swept[s.depth], results[i] = best, best
	}
}
