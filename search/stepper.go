package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
)

// A stepper is Dijkstra's algorithm as the searches built on it see it:
// Bidirectional, AllBest, Ranked and AllPairs.
type stepper[C graph.Cost] interface {
	engine[C]
	// expandNow examines the edges of the latest node visited, which would
	// otherwise wait for the next advance. skipEdges leaves them out for good.
	expandNow() error
	skipEdges()
	// reached returns the least cost yet found for a node, visited or not,
	// and the node before it on that path, or none.
	reached(id int32) (sum C, parent int32, ok bool)
	stats() Stats
	// heldBytes returns the memory of the search and its space.
	heldBytes() int64
}

// newStepper returns a search of g with no start. The bytes that its owner holds
// count against the limit too, and advice says how to need fewer.
func newStepper[C graph.Cost](ctx context.Context, g explore.Costs[C], ownerBytes func() int64, advice string) stepper[C] {
	s := newCheapestFirst(g)
	s.links, s.otherBytes, s.advice = g, ownerBytes, advice
	s.setLimits(memory.NewMeter(ctx), 0)
	return s
}

// outcome returns the error of a search that has stopped with err, where
// exhausted is what running out of nodes means to the caller.
func outcome[C graph.Cost](s stepper[C], err, exhausted error) error {
	if err == nil {
		err = s.overflowError(bound[C]{})
	}
	if err == nil {
		return exhausted
	}
	return err
}

func (s *cheapestFirst[C]) expandNow() error {
	s.expand()
	return s.err
}

func (s *cheapestFirst[C]) skipEdges()       { s.unexpanded = 0 }
func (s *cheapestFirst[C]) stats() Stats     { return s.Stats }
func (s *cheapestFirst[C]) heldBytes() int64 { return s.bytes() + s.links.Bytes() }

func (s *cheapestFirst[C]) reached(id int32) (C, int32, bool) {
	if r := s.records.Get(id); r != nil && r.reached() {
		return r.cost, s.parent(id), true
	}
	return 0, none, false
}
