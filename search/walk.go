package search

import (
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
	"github.com/frontier/frontier/internal/queue"
)

// A Walk is a search in progress. It visits nodes only as they are asked for,
// resumes where it stopped, and keeps its memory when it starts again.
// [BreadthFirst], [DepthFirst], [CheapestFirst] and [BestFirst] make one.
// A start given twice counts once, and a walk with no start visits nothing.
//
// The methods that take a context grow the walk. Besides the context's error,
// they can fail with:
//
//   - [ErrLimit], on passing MaxNodes.
//   - [graph.ErrCost], on examining an edge or estimate that is negative or NaN.
//   - [graph.ErrOverflow], on running out of nodes with one still unreached
//     because its cost, or cost plus estimate, did not fit C.
//
// Leaving a loop, cancellation and ErrLimit lose nothing: call again to go on.
// After ErrCost, a callback's panic or a change to the graph, call [Walk.Reset].
//
// A walk holds each node it has seen once, with under 32 bytes beside it, and
// 24 bytes for each edge waiting on the frontier. It is for one goroutine at a
// time, but once it has finished, any number may call the methods that only read.
type Walk[T comparable, C graph.Cost] struct {
	// MaxNodes stops the walk with ErrLimit once it holds more nodes than this,
	// visited or on the frontier. Zero is as many as fit in about 2 GiB, and a
	// negative number is no limit. It is checked between nodes, so the last
	// one's neighbours may pass it. To spread a search over a game's frames,
	// set it to Stats().Nodes plus a budget before each.
	MaxNodes int

	order    walkOrder
	estimate func(T) C
	nodes    nodes.Explorer[T, C, record[C]]
	progress

	queue queue.Queue         // the frontier, cheapest or best first
	stack paged.Slice[branch] // the frontier, depth first

	screen *screen[T, C]

	// What a call of FinishWithin has passed over in each.
	dearer paged.Slice[queue.Item]
	deeper paged.Slice[branch]
}

type walkOrder uint8

const (
	breadthFirst walkOrder = iota
	depthFirst
	cheapestFirst
)

// progress is the part of a walk that Reset zeroes.
type progress struct {
	first, last ref   // the ends of the list of visited nodes
	unexpanded  ref   // visited, with its edges not yet examined
	expanded    int32 // breadth first: ids below this have been expanded
	revisit     bool  // the latest visit was not its node's first
	reopened    bool  // a visited node has since become cheaper
	overflows   int   // nodes that only sums too large have led to
	visits      int
	edges       int
	err         error // stops the walk until Reset
}

// A ref is an id plus 1, so that zero can mean none.
type ref int32

func refTo(id int32) ref { return ref(id + 1) }
func (r ref) id() int32  { return int32(r - 1) }

// Values of record.parent that are not nodes.
const (
	unreached ref = 0
	noParent  ref = -1 // a start
	// Unreached for want of a wider type: for its cost, or else only for cost
	// plus estimate, in which case the record has the cost.
	overflowed    ref = -2
	overestimated ref = -3
)

// A record is what a walk knows about a node.
type record[C graph.Cost] struct {
	cost   C
	parent ref
	next   ref // zero if unvisited; else, unless it is the last, the node visited after it
}

func (r *record[C]) reached() bool { return r.parent > 0 || r.parent == noParent }
func (r *record[C]) visited() bool { return r.next != 0 }

// A branch is an edge waiting to be followed.
type branch struct {
	parent ref
	id     int32
}

// BreadthFirst returns a walk that visits nodes by their number of edges from
// the nearest start, which is their cost. Ties follow the order of the starts
// and then of neighbours. It takes time linear in the edges examined.
func BreadthFirst[T comparable](g graph.Graph[T], starts ...T) *Walk[T, int] {
	return unweightedWalk(breadthFirst, g, starts)
}

// DepthFirst returns a walk that visits nodes in preorder, as the recursive
// search would, from each start in turn. A node's cost is its depth in that
// search. It takes time linear in the edges examined.
func DepthFirst[T comparable](g graph.Graph[T], starts ...T) *Walk[T, int] {
	return unweightedWalk(depthFirst, g, starts)
}

func unweightedWalk[T comparable](order walkOrder, g graph.Graph[T], starts []T) *Walk[T, int] {
	w := &Walk[T, int]{order: order}
	w.nodes.Open(g)
	w.seed(starts)
	return w
}

// CheapestFirst returns a walk that visits nodes by their least cost from any
// start: Dijkstra's algorithm. Of nodes that tie, the first to be reached at
// that cost is visited first. An edge takes close to constant time.
func CheapestFirst[T comparable, C graph.Cost](g graph.Weighted[T, C], starts ...T) *Walk[T, C] {
	return BestFirst(g, nil, starts...)
}

// BestFirst returns a walk that visits nodes by cost plus estimate: A*. Ties
// favour the greater cost so far. An edge takes logarithmic time at worst.
//
// The estimate is of the cost from a node to the nearest goal, and must be the
// same each time. If it is never too high, a goal is visited at its least cost.
// It need not be consistent, as a node reached more cheaply is visited again;
// but only if it is consistent is every other node's first cost its least.
// A node estimated at +Inf is never visited. A nil estimate gives [CheapestFirst].
func BestFirst[T comparable, C graph.Cost](g graph.Weighted[T, C], estimate func(T) C, starts ...T) *Walk[T, C] {
	w := &Walk[T, C]{order: cheapestFirst, estimate: estimate}
	w.nodes.OpenWeighted(g)
	w.seed(starts)
	return w
}

// Reset starts the walk again from starts, and keeps its memory and MaxNodes.
// Its time is in proportion to the last search, not to the graph.
func (w *Walk[T, C]) Reset(starts ...T) {
	if !w.nodes.IsOpen() {
		panic("search: Reset of a Walk with no graph; make one with BreadthFirst, DepthFirst, CheapestFirst or BestFirst")
	}
	w.nodes.Reset()
	w.progress = progress{}
	w.queue.Reset()
	w.stack.Truncate(0)
	w.seed(starts)
}

// Retarget is [Walk.Reset] with a new estimate, for a new goal.
// It panics if the walk is breadth first or depth first.
func (w *Walk[T, C]) Retarget(estimate func(T) C, starts ...T) {
	if w.order != cheapestFirst {
		panic("search: Retarget of a Walk that takes no estimate; use Reset, or make it with BestFirst")
	}
	w.estimate = estimate
	w.Reset(starts...)
}

func (w *Walk[T, C]) seed(starts []T) {
	for _, v := range starts {
		w.nodes.Intern(v)
	}
	n := int32(w.nodes.Len())
	for id := int32(0); id < n && w.err == nil; id++ {
		switch e := w.nodes.At(id); w.order {
		case breadthFirst:
			e.Value.parent = noParent
		case depthFirst:
			w.stack.Push(branch{noParent, n - 1 - id})
		default:
			w.reach(id, e, noParent, 0)
		}
	}
}
