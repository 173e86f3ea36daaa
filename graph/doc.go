// Package graph says what a graph is, stores graphs, and finds their structure.
// Package search finds paths in them.
//
// # What a graph is
//
// A node is any comparable value: a number, a name, a point, or a struct that
// holds the whole state of a puzzle. Two nodes are the same if they are ==. A
// node that is unequal to itself, as one that holds a NaN is, causes a panic.
//
// A [Graph] has one method, which lists the neighbours of a node, and a
// [Weighted] graph lists a [Cost] with each. Edges have a direction; a link that
// runs both ways is two edges. Self-loops and parallel edges are allowed.
//
// The list goes to a callback, which unlike an iterator needs no allocation for
// each node. It must be finite and the same each time, though the graph as a
// whole may be endless. Its order settles ties. Any number of goroutines may
// search a graph that nothing changes.
//
// # Making one
//
// An [Implicit] graph computes its edges when asked:
//
//   - [Func] and [WeightedFunc] make one from a function.
//   - [FromMap], [FromSeq] and [FromSeq2] make one from a map or from iterators.
//   - [Keyed] and [WeightedKeyed] make one from states that are not comparable.
//   - [WithCosts] and [Unweighted] change what the edges of another graph cost.
//
// An [Adjacency] stores its edges. It can be edited, listed and reversed.
//
// Both are a Graph and a Weighted graph at once, so they suit every algorithm.
// A type of your own needs only the method that its algorithm calls.
//
// Algorithms find a node's record by hashing it. Where nodes can be numbered
// densely, [Implicit.WithIndex] or the methods of [Indexed] let them use a slice
// instead. That changes their speed, never their results.
//
// # Structure
//
// [TopoSort], [StrongComponents], [Components], [MinSpanningForest] and
// [Junctions] work on all that their roots reach. The roots may be left out for
// a graph that can list its nodes: an Adjacency, or one from FromMap.
// [MaxFlow] works on all that its source reaches. For these, that part of the
// graph must be finite.
package graph
