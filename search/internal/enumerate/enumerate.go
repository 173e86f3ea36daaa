// Package enumerate lists and counts paths for package search.
//
// Nothing here is generic, so it is compiled once and not again for each type
// of node and cost. Nodes are integer ids, which a [Graph] gives out, and costs
// are 64-bit keys, which an [Arithmetic] adds.
//
//	depthfirst.go  paths in preorder, their number, and the longest
//	report.go      what the depth-first search does at a goal
//	cache.go       the edges that it has read
//	parallel.go    how workers share it
//	longest.go     the longest path, in linear time if no cycle lies on a route
//	bylength.go    paths in order of length
//	batched.go     the same, for a graph that expands many nodes at once
//	tree.go        the worklist of those two
//	countpaths.go  the number of paths, in linear time
package enumerate

import (
	"context"
	"fmt"
	"math"

	"github.com/frontier/frontier/internal/memory"
)

// A Graph numbers nodes 0, 1, 2 in the order first seen, and does for a search
// whatever needs the nodes themselves. It is for one goroutine.
type Graph interface {
	// Len returns the number of ids given out.
	Len() int
	// Bytes returns the memory that the graph holds.
	Bytes() int64
	// Reset forgets every id, and keeps the lists.
	Reset()
	// Intern appends to ids that of each node.
	Intern(ctx context.Context, ids []int32, nodes Nodes) ([]int32, error)

	IsGoal(id int32) bool
	// Edges returns those that leave a node. They are good until the next call.
	Edges(ctx context.Context, id int32) ([]Edge, error)

	// Set cuts a list to its first keep nodes, and appends those of ids.
	Set(list List, keep int, ids []int32)
	// Copy returns the nodes of a list.
	Copy(list List) Nodes
	// Allow calls Set on the Current list, and reports whether next may follow it.
	Allow(keep int, ids []int32, next int32) bool
	// Yield hands the Current list to the caller as a path.
	Yield(cost uint64) error
}

// Nodes is a slice of the caller's node type. Unlike ids, it outlasts a Reset
// and can pass from one Graph to another.
type Nodes any

// A List names one of the slices of nodes that a Graph keeps.
type List uint8

// The lists.
const (
	Current List = iota // the path being extended
	Best                // the longest so far
	Scratch
	Lists // their number
)

// An Edge leads to the node with id To.
type Edge struct {
	To   int32
	Cost uint64
}

// A Want is what a call needs to know of the paths.
type Want uint8

// The methods of search.Enumerator.
const (
	All Want = iota
	Count
	Longest
)

// A Query is one call of a search.Enumerator's method.
type Query struct {
	Want       Want
	Arithmetic Arithmetic
	Limit      Limit
	HasAllow   bool
	Repeats    bool
	MaxSteps   int // NoMaxSteps if there is no limit
	Workers    int

	Start Nodes                               // of one node
	Open  func() Graph                        // returns a new, empty Graph
	Yield func(path Nodes, cost uint64) error // hands the caller a path that a worker found
}

// NoMaxSteps is the MaxSteps that no path reaches.
const NoMaxSteps = math.MaxInt

// A Result sums up a run of paths.
type Result struct {
	Count    uint64
	Best     Nodes // the first of the most expensive paths, or nil
	BestCost uint64
	Overflow bool // some path's cost did not fit
	Cut      bool // MaxSteps ended a path that could have gone on
}

// add takes in the run that follows r's in preorder.
func (r *Result) add(next Result) {
	r.Count += next.Count
	if r.Best == nil || next.BestCost > r.BestCost {
		r.Best, r.BestCost = next.Best, next.BestCost
	}
	r.Overflow = r.Overflow || next.Overflow
	r.Cut = r.Cut || next.Cut
}

// maxHeld keeps ids, depths and places in the worklist within 32 bits.
const maxHeld = 1 << 29

// A Limit is the most that a search may hold: so many nodes, or so much memory.
type Limit struct {
	nodes int
	meter memory.Meter
}

// NewLimit returns the limit of ctx, or that of maxNodes if it is not 0.
func NewLimit(ctx context.Context, maxNodes int) Limit {
	switch {
	case maxNodes < 0:
		return Limit{maxHeld, memory.Unlimited()}
	case maxNodes > 0:
		return Limit{min(maxNodes, maxHeld), memory.Unlimited()}
	}
	return Limit{maxHeld, memory.NewMeter(ctx)}
}

// Check returns ErrLimit if either the nodes or the bytes held are too many.
func (l Limit) Check(nodes int, bytes int64) error {
	if nodes > l.nodes || l.meter.Exceeded(bytes) {
		return l.err(nodes)
	}
	return nil
}

func (l Limit) err(nodes int) error {
	switch {
	case nodes <= l.nodes:
		return l.meter.Err("bound the paths with MaxSteps or Allow, set MaxNodes")
	case l.nodes == maxHeld:
		return fmt.Errorf("%w with %d nodes held, the most that an Enumerator can number", memory.ErrLimit, l.nodes)
	}
	return fmt.Errorf("%w with %d nodes held; raise MaxNodes, or make it negative for no limit", memory.ErrLimit, l.nodes)
}

// MaxSpareBytes is the most that SpareBytes returns: enough for a cache of some
// hundred thousand nodes. Tests lower it.
var MaxSpareBytes int64 = 8 << 20

// SpareBytes returns the memory that each worker may spend on speed alone: on
// its cache, or on running ahead. All the workers' is a small part of the limit.
func (q *Query) SpareBytes() int64 {
	return min(MaxSpareBytes, q.Limit.meter.Limit()/8/int64(max(q.Workers, 1)))
}
