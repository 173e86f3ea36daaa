package search

import (
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/explore"
)

// A Walk is a search in progress. It visits nodes only as they are asked for,
// resumes where it stopped, and keeps its memory when it starts again.
// [BreadthFirst], [DepthFirst], [CheapestFirst] and [BestFirst] make one.
// A start given twice counts once, and a walk with no start visits nothing.
//
// The methods that take a context grow the walk. Besides the context's error,
// they can fail with:
//
//   - [ErrLimit], on passing MaxNodes or the limit on memory.
//   - [graph.ErrCost], on examining an edge or estimate that is negative or NaN.
//   - [graph.ErrOverflow], on running out of nodes with one still unreached
//     because its cost, or cost plus estimate, did not fit C.
//
// Leaving a loop, cancellation and ErrLimit lose nothing: call again to go on.
// After ErrCost, a callback's panic or a change to the graph, call [Walk.Reset].
//
// The methods that take no context only read. [Walk.CostTo] and [Walk.Reached]
// know nothing of a node until [Walk.Finish] or its like has visited it.
//
// A walk holds each node it has seen once, with under 32 bytes beside it, and
// 24 bytes for each edge waiting on the frontier. If A* reopens a node, each takes
// one cost more. The nodes of a grid or a [graph.Adjacency] are not copied: they
// take at most 16 bytes each, in pages of 32.
//
// A walk is for one goroutine at a time, but once it has finished, any number may
// call [Walk.PathTo] and the methods that only read.
//
// Encoders see only its MaxNodes. Save the [Path] values that it gives, or a map
// made from [Walk.Reached].
type Walk[T comparable, C graph.Cost] struct {
	// MaxNodes stops the walk with ErrLimit once it holds more nodes than this,
	// visited or on the frontier. Zero is as many as fit in the limit on memory
	// (see WithMemoryLimit), and a negative number is no limit. It is checked
	// between nodes, so the last one's neighbours may pass it. To spread a search
	// over a game's frames, set it to Stats().Nodes plus a budget before each.
	MaxNodes int

	space    explore.Space[T]
	engine   engine[C]
	progress *progress // the engine's
	finished bool      // no node is left to visit, so no method writes
	overflow error     // what running out of nodes means, once finished
	resets   uint      // lets a loop over Reached notice one

	// These are nil unless the walk is cheapest first or best first.
	aStar        *aStar[C] // the engine's
	estimate     func(T) C
	estimateByID func(int32) C // made once, so that Retarget allocates nothing
	boundTo      *Walk[T, C]   // the walk whose estimate estimateByID calls
}

func (w *Walk[T, C]) open(space explore.Space[T], e engine[C], p *progress, starts []T) *Walk[T, C] {
	w.space, w.engine, w.progress = space, e, p
	p.links, p.advice = space, "bound the graph, set the Walk's MaxNodes"
	w.start(starts)
	return w
}

func (w *Walk[T, C]) start(starts []T) {
	for _, v := range starts {
		w.engine.start(w.space.ID(v))
	}
}

// Reset starts the walk again from starts, and keeps its memory and MaxNodes.
// Its time is in proportion to the last search, not to the graph.
func (w *Walk[T, C]) Reset(starts ...T) {
	if w.engine == nil {
		panic("search: Reset of a Walk with no graph; make one with BreadthFirst, DepthFirst, CheapestFirst or BestFirst")
	}
	w.space.Reset()
	w.engine.reset()
	w.finished = false
	w.resets++
	w.start(starts)
}
