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
//   - [FilterEdges] leaves some of them out.
//
// An [Adjacency] stores its edges. It can be edited, listed, cloned and reversed,
// and [FromEdges] makes one from a list.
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
//   - [TopoSort] and [Layers] order jobs by what they depend on.
//   - [Components] and [StrongComponents] find the connected pieces.
//   - [Cliques] finds the groups in which all are linked to one another.
//   - [MinSpanningForest] finds the cheapest edges that connect the nodes.
//   - [MinCut] finds the cheapest way to split them, and [MaxFlow] the most that
//     can pass between two.
//   - [Junctions] shrinks a maze by making each corridor one edge.
//   - [Match] pairs items of two kinds at the least cost.
//
// Those that take roots work on all that the roots reach, which must be finite.
// No roots, or a nil slice of them, mean the whole graph if it can list its nodes,
// as an Adjacency and those from FromMap and grid.Maze can. No result changes when
// the graph does afterwards.
//
// # Saving
//
// Encoders such as encoding/json and encoding/gob see nothing in an Adjacency or
// an Implicit graph: JSON gives {} and no error. Save an Adjacency's nodes and
// edges, which are plain data, and load them with [FromEdges], as its examples
// show. An Implicit graph is code, so save what its functions read.
package graph
