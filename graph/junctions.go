package graph

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// Junctions returns the part of g that roots reach, with each corridor made one
// edge that costs as much as walking it. A maze often shrinks a hundredfold,
// which can bring a search for its longest path within reach.
//
// A corridor's nodes are those linked to just two others, in either direction,
// with no parallel edges. Every other node stays: junctions, dead ends and the
// roots, so list the start, the goal and whatever else matters among them.
//
// Between the nodes that stay, the paths that repeat no node are the same in
// number and in cost as in g, except for the rounding of floats. So a corridor
// gives an edge for each way that it can be walked from end to end, two corridors
// side by side give parallel edges, and one that returns to its start gives none.
//
// A cost that is negative or NaN gives [ErrCost], and a corridor whose cost does
// not fit C gives [ErrOverflow]. Roots and limits are as for [TopoSort]: no roots,
// or a nil slice of them, mean the whole graph. The nodes are in TopoSort's given
// order. Time and memory are linear in the nodes and edges.
func Junctions[T comparable, C Cost](ctx context.Context, g Weighted[T, C], roots ...T) (*Adjacency[T, C], error) {
	var s snapshot.Graph[T, C]
	if err := s.ReadWeighted(ctx, g, roots); err != nil {
		return nil, err
	}
	held := memory.Of[cell](int(s.Len()))
	if err := s.Fits(held); err != nil {
		return nil, err
	}
	m := maze[T, C]{&s, make([]cell, s.Len())}
	for _, v := range roots {
		m.cells[s.Find(v)].kept = true
	}
	err := s.Each(ctx, func(_, from, to int32) {
		if from != to {
			m.cells[from].link(to, leaving)
			m.cells[to].link(from, entering)
		}
	})
	a := new(Adjacency[T, C])
	var entrances int32
	for v := int32(0); v < s.Len() && err == nil; v++ {
		if err = a.edit().Check(ctx); err == nil && m.cells[v].stays() {
			a.AddNode(s.Node(v))
			first, end := s.Span(v)
			entrances += end - first
			err = s.Fits(held + a.edit().Bytes() + memory.Of[int32](int(entrances)) + memory.Of[C](int(entrances)))
		}
	}
	if err != nil {
		return nil, err
	}
	a.edit().To, a.edit().Costs = make([]int32, 0, entrances), make([]C, 0, entrances)
	for v := int32(0); v < s.Len() && err == nil; v++ {
		for e, end := s.Span(v); e < end && err == nil && m.cells[v].stays(); e++ {
			err = m.collapse(ctx, a, v, e)
		}
	}
	if err != nil {
		return nil, err
	}
	return a, nil
}

// A cell records the first two nodes that a node is linked to.
type cell struct {
	sides [2]int32
	ways  [2]way // zero for a side not in use
	kept  bool
}

type way uint8

const (
	leaving way = 1 << iota
	entering
)

func (c *cell) link(other int32, w way) {
	for i := range c.sides {
		if c.ways[i] == 0 || c.sides[i] == other && c.ways[i]&w == 0 {
			c.sides[i] = other
			c.ways[i] |= w
			return
		}
		if c.sides[i] == other {
			break
		}
	}
	c.kept = true // a third side, or a parallel edge
}

func (c *cell) stays() bool { return c.kept || c.ways[1] == 0 }

type maze[T comparable, C Cost] struct {
	*snapshot.Graph[T, C]
	cells []cell
}

// collapse walks the corridor that edge e enters from start, and adds it to a
// if it comes out elsewhere.
func (m maze[T, C]) collapse(ctx context.Context, a *Adjacency[T, C], start, e int32) error {
	behind, v, sum, fits := start, m.To(e), m.Cost(e), true
	for ctx.Err() == nil && !m.cells[v].stays() {
		onward, end := m.Span(v)
		for onward < end && (m.To(onward) == behind || m.To(onward) == v) {
			onward++
		}
		if onward == end {
			return nil // one way, and not this one
		}
		if behind, v = v, m.To(onward); fits {
			sum, fits = cost.Add(sum, m.Cost(onward))
		}
	}
	if err := ctx.Err(); err != nil || v == start {
		return err
	}
	if !fits {
		return cost.OverflowError[C](fmt.Sprintf("the corridor from %v to %v", m.Node(start), m.Node(v)))
	}
	a.AddEdge(m.Node(start), m.Node(v), sum)
	return nil
}
