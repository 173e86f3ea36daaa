package cch

import (
	"context"
	"errors"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/search"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// A plainGraph is searched without the hierarchy, to learn what an infinite
// weight means where costs are huge: no path, a sum that overflows, or one that
// lies between infinite and the greatest uint64.
type plainGraph struct {
	shape *Shape
	costs Costs
	first []int32 // each node's first edge
	free  bool    // every edge costs 0
}

func newPlainGraph(p *poll.Poller, s *Shape, costs Costs) *plainGraph {
	g := &plainGraph{shape: s, costs: costs, first: make([]int32, s.len())}
	for e := len(s.Tails) - 1; e >= 0; e-- {
		p.Spend(1)
		g.first[s.Tails[e]] = int32(e)
	}
	return g
}

// EdgesFrom implements graph.Weighted.
func (g *plainGraph) EdgesFrom(v int32, visit func(int32, uint64)) {
	for e := int(g.first[v]); e < len(g.shape.Tails) && g.shape.Tails[e] == v; e++ {
		switch {
		case !g.costs.Open[e]:
		case g.free:
			visit(g.shape.Heads[e], 0)
		default:
			visit(g.shape.Heads[e], g.costs.Keys[e])
		}
	}
}

// A plainSearch answers for one start, and any number of goals.
type plainSearch struct {
	float           bool
	reach, cheapest *search.Walk[int32, uint64]
}

func (g *plainGraph) searchFrom(start int32) *plainSearch {
	free := *g
	free.free = true
	return &plainSearch{g.costs.Float, search.CheapestFirst(&free, start), search.CheapestFirst(g, start)}
}

// pathTo returns the path to a goal whose weight the hierarchy found infinite.
func (s *plainSearch) pathTo(ctx context.Context, goal int32) (search.Path[int32, uint64], error) {
	path, err := s.reach.PathTo(ctx, goal)
	if err != nil {
		return path, err
	}
	if !s.float {
		if path, err = s.cheapest.PathTo(ctx, goal); !errors.Is(err, cost.ErrOverflow) {
			return path, err
		}
	}
	return path, ErrOverflow
}
