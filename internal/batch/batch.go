// Package batch lets a graph expand many of the enumerator's paths in one call.
//
// The hook is a concrete type and not an optional method, so a type that embeds
// a graph and lists other neighbours can never inherit it.
package batch

import (
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// A Child is a node that extends one of the worklist's paths.
type Child[T any] struct {
	Node   T
	Parent int32 // the path's place in the worklist
	Goal   bool  // set by the enumerator
}

// A Graph is a graph that is faster when asked about many nodes at once.
// The enumerator uses Expand when it has Repeats and no other rule.
type Graph[T comparable] struct {
	nodes.Graph[T]

	// Expand appends to dst the neighbours of ends[from:to], in the order that
	// Neighbors would give them. Those nodes are all equally many steps from
	// the start, and none is a goal. T must refer to no other memory.
	Expand func(dst []Child[T], ends *paged.Slice[T], from, to int32) []Child[T]
}
