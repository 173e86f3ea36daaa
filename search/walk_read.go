package search

import (
	"iter"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
)

// Reached yields each visited node once, with its cost, in the order of first visits.
func (w *Walk[T, C]) Reached() iter.Seq2[T, C] {
	return func(yield func(T, C) bool) {
		for id := range w.visitedIDs {
			if e := w.nodes.At(id); !yield(e.Node, e.Value.cost) {
				return
			}
		}
	}
}

func (w *Walk[T, C]) visitedIDs(yield func(int32) bool) {
	// The loop may grow the walk or reset it.
	for at := w.first; at != 0 && yield(at.id()) && at != w.last && int(at) <= w.nodes.Len(); {
		at = w.record(at.id()).next
	}
}

// CostTo returns the cost of v, and whether v has been visited.
func (w *Walk[T, C]) CostTo(v T) (C, bool) {
	id := w.findVisited(v)
	if id < 0 {
		return 0, false
	}
	return w.record(id).cost, true
}

// Parent returns the node before v on its path.
// It reports false if v begins its path, or has not been visited.
func (w *Walk[T, C]) Parent(v T) (T, bool) {
	if id := w.findVisited(v); id >= 0 {
		if parent := w.record(id).parent; parent != noParent {
			return w.nodes.At(parent.id()).Node, true
		}
	}
	var none T
	return none, false
}

// Nearest returns the visited node with the least distance, and of those the
// cheapest. After a search fails, it is the nearest miss, and [Walk.PathTo]
// gives the way there. It reports false if nothing has been visited.
func (w *Walk[T, C]) Nearest(distance func(T) C) (T, bool) {
	var best Visit[T, C]
	var least C
	found := false
	for v, sum := range w.Reached() {
		if d := distance(v); !found || d < least || d == least && sum < best.Cost {
			best, least, found = Visit[T, C]{v, sum}, d, true
		}
	}
	return best.Node, found
}

// Stats counts the work that a walk has done.
type Stats struct {
	Nodes  int // held: visited or on the frontier. MaxNodes limits this.
	Visits int // including second visits
	Edges  int // examined
}

// Stats returns the work done since the walk was made or reset.
func (w *Walk[T, C]) Stats() Stats {
	return Stats{Nodes: w.nodes.Len(), Visits: w.visits, Edges: w.edges}
}

func (w *Walk[T, C]) findVisited(v T) int32 {
	if id := w.nodes.Find(v); id >= 0 && w.record(id).visited() {
		return id
	}
	return -1
}

// appendPath appends the path to a visited node, and returns its cost too.
func (w *Walk[T, C]) appendPath(dst []T, id int32) ([]T, C) {
	n := 0
	for at := refTo(id); at != noParent; at = w.record(at.id()).parent {
		n++
	}
	dst = slices.Grow(dst, n)[:len(dst)+n]
	for i, at := len(dst)-1, refTo(id); at != noParent; i-- {
		e := w.nodes.At(at.id())
		dst[i], at = e.Node, e.Value.parent
	}
	if w.reopened {
		return dst, w.sumEdges(dst[len(dst)-n:])
	}
	return dst, w.record(id).cost
}

// sumEdges asks the graph for the cost of a path. When a node becomes cheaper,
// those beyond it keep their old cost until it is visited again, while their
// paths already take the cheaper way.
func (w *Walk[T, C]) sumEdges(path []T) (sum C) {
	from := w.nodes.Find(path[0])
	for _, v := range path[1:] {
		to := w.nodes.Find(v)
		edges, _ := w.nodes.Edges(from) // examined before, without error
		sum += cheapestEdge(edges, to)
		from = to
	}
	return sum
}

// cheapestEdge returns the least cost of the edges that lead to one node.
func cheapestEdge[C graph.Cost](edges []nodes.Edge[C], to int32) (least C) {
	found := false
	for _, e := range edges {
		if e.To == to && (!found || e.Cost < least) {
			least, found = e.Cost, true
		}
	}
	return least
}
