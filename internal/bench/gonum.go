package main

import (
	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// gonumImplicit gives gonum a graph whose states pack into its ids, so that
// nothing is stored first.
type gonumImplicit struct {
	edges  func(id int64, visit func(next int64))
	weight func(from, to int64) float64
}

func (g gonumImplicit) From(id int64) gonum.Nodes {
	next := make([]gonum.Node, 0, 8)
	g.edges(id, func(id int64) { next = append(next, simple.Node(id)) })
	return iterator.NewOrderedNodes(next)
}

func (g gonumImplicit) Edge(from, to int64) gonum.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

var _ path.Weighted = gonumImplicit{}

func (g gonumImplicit) Weight(from, to int64) (float64, bool) {
	if from == to {
		return 0, true
	}
	return g.weight(from, to), true
}
