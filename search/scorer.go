package search

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
)

// A scorer is what Beam and BranchAndBound share: the nodes that they have kept,
// each with its parent's id, and the best that they have seen.
type scorer[T comparable, S graph.Cost] struct {
	ctx       context.Context
	meter     memory.Meter
	neighbors func(T, func(T))
	score     func(T) S
	kept      nodes.Table[T, int32]
	from      int32 // the node whose neighbours are being listed, or -1 for the start
	err       error

	hasBest    bool
	best       T
	bestParent int32
	bestScore  S
}

func newScorer[T comparable, S graph.Cost](ctx context.Context, g graph.Graph[T], score func(T) S) *scorer[T, S] {
	if score == nil {
		panic("search: nil score; pass the function to maximise")
	}
	return &scorer[T, S]{ctx: ctx, meter: memory.NewMeter(ctx), neighbors: explore.NeighborsFunc(g), score: score, from: -1}
}

// see scores a neighbour of c.from.
func (c *scorer[T, S]) see(v T) S {
	s := c.call("score", c.score, v)
	if c.err == nil && (!c.hasBest || s > c.bestScore) {
		c.hasBest, c.best, c.bestParent, c.bestScore = true, v, c.from, s
	}
	return s
}

// call returns f(v), and fails the search if that is NaN.
func (c *scorer[T, S]) call(name string, f func(T) S, v T) S {
	s := f(v)
	if cost.IsFloat[S]() && math.IsNaN(float64(s)) && c.err == nil {
		c.err = fmt.Errorf("%w: the %s at %v is NaN", graph.ErrCost, name, v)
	}
	return s
}

// expand passes a kept node's neighbours to visit, unless the search must stop.
// The caller holds otherBytes, and advice is how its user can need less.
func (c *scorer[T, S]) expand(id int32, visit func(T), otherBytes int64, advice string) {
	if c.err = c.kept.Check(c.ctx); c.err != nil {
		return
	}
	if c.err = c.meter.Check(c.kept.Bytes()+otherBytes, advice); c.err != nil {
		return
	}
	c.from = id
	c.neighbors(c.kept.At(id).Node, visit)
}

func (c *scorer[T, S]) result() ([]T, S, error) {
	if !c.hasBest {
		return nil, 0, c.err
	}
	path := []T{c.best}
	for id := c.bestParent; id >= 0; id = c.kept.At(id).Value {
		path = append(path, c.kept.At(id).Node)
	}
	slices.Reverse(path)
	return path, c.bestScore, c.err
}
