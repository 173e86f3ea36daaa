package search

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// A climb is what the searches for a greatest score share: the nodes that they
// have kept, each with its parent, and the best that they have seen.
type climb[T comparable, S graph.Cost] struct {
	neighbors func(T, func(T))
	score     func(T) S
	kept      nodes.Table[T, ref]
	from      ref // the node whose neighbours are being listed
	err       error

	best       T
	bestParent ref // zero until a node has been scored
	bestScore  S
}

func newClimb[T comparable, S graph.Cost](g graph.Graph[T], score func(T) S) *climb[T, S] {
	if score == nil {
		panic("search: nil score; pass the function to maximise")
	}
	return &climb[T, S]{neighbors: nodes.NeighborsFunc(g), score: score, from: noParent}
}

// see scores a neighbour of c.from.
func (c *climb[T, S]) see(v T) S {
	s := c.rate("score", c.score, v)
	if c.err == nil && (c.bestParent == 0 || s > c.bestScore) {
		c.best, c.bestParent, c.bestScore = v, c.from, s
	}
	return s
}

// rate returns f(v), and fails the climb if that is NaN.
func (c *climb[T, S]) rate(name string, f func(T) S, v T) S {
	s := f(v)
	if cost.IsFloat[S]() && math.IsNaN(float64(s)) && c.err == nil {
		c.err = fmt.Errorf("%w: the %s at %v is NaN", graph.ErrCost, name, v)
	}
	return s
}

// expand passes a kept node's neighbours to visit, unless the climb must stop.
// The caller holds otherBytes, and mend is how its user can make do with fewer.
func (c *climb[T, S]) expand(ctx context.Context, id int32, visit func(T), otherBytes int64, mend string) {
	if c.err = c.kept.Check(ctx); c.err != nil {
		return
	}
	if c.kept.Bytes()+otherBytes > fixedBudget {
		c.err = nodes.LimitError(c.kept.Len(), mend)
		return
	}
	c.from = refTo(id)
	c.neighbors(c.kept.At(id).Node, visit)
}

func (c *climb[T, S]) result() ([]T, S, error) {
	if c.bestParent == 0 {
		return nil, 0, c.err
	}
	path := []T{c.best}
	for at := c.bestParent; at != noParent; at = c.kept.At(at.id()).Value {
		path = append(path, c.kept.At(at.id()).Node)
	}
	slices.Reverse(path)
	return path, c.bestScore, c.err
}
