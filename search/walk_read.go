package search

import (
	"iter"
	"slices"

	"github.com/frontier/frontier/internal/explore"
)

// Reached yields each visited node once, with its cost, in the order of first
// visits. It does not grow the walk: on a new one it yields nothing, so call
// [Walk.Finish] first.
func (w *Walk[T, C]) Reached() iter.Seq2[T, C] {
	return func(yield func(T, C) bool) {
		if w.engine == nil {
			return
		}
		for id := w.engine.visitedAfter(none); id != none; id = w.engine.visitedAfter(id) {
			sum, _ := w.engine.costTo(id)
			resets := w.resets
			if !yield(w.space.Node(id), sum) || w.resets != resets {
				return
			}
		}
	}
}

// CostTo returns the cost of v, and whether v has been visited. It does not grow
// the walk, so false means that v cannot be reached only after [Walk.Finish].
// [Walk.PathTo] grows it as far as need be.
func (w *Walk[T, C]) CostTo(v T) (C, bool) {
	if w.engine == nil {
		return 0, false
	}
	return w.engine.costTo(w.space.Find(v))
}

// Parent returns the node before v on its path.
// It reports false if v begins its path, or has not been visited.
func (w *Walk[T, C]) Parent(v T) (T, bool) {
	if id, _, visited := w.find(v); visited {
		if id = w.engine.parent(id); id != none {
			return w.space.Node(id), true
		}
	}
	var zero T
	return zero, false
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
	if w.engine == nil {
		return Stats{}
	}
	return w.progress.Stats
}

// find returns the id of v, or none, and its cost if it has been visited.
func (w *Walk[T, C]) find(v T) (id int32, sum C, visited bool) {
	if w.engine == nil {
		return none, 0, false
	}
	id = w.space.Find(v)
	sum, visited = w.engine.costTo(id)
	return id, sum, visited
}

// appendPath appends the path to a visited node, and returns its cost too.
func (w *Walk[T, C]) appendPath(dst []T, id int32) ([]T, C) {
	start := len(dst)
	dst = appendNodes(dst, w.space, w.engine, id)
	if w.aStar == nil || !w.aStar.reopened {
		sum, _ := w.engine.costTo(id)
		return dst, sum
	}
	var sum C
	for _, v := range dst[start+1:] {
		// An edge is missing only if the graph has changed without a Reset.
		if edge := w.aStar.lastEdges.Get(w.space.Find(v)); edge != nil {
			sum += *edge
		}
	}
	return dst, sum
}

type parentFinder interface{ parent(id int32) int32 }

// appendNodes appends the nodes from a start to id.
func appendNodes[T comparable](dst []T, space explore.Space[T], tree parentFinder, id int32) []T {
	n := 0
	for at := id; at != none; at = tree.parent(at) {
		n++
	}
	dst = slices.Grow(dst, n)[:len(dst)+n]
	for i := len(dst) - 1; id != none; i-- {
		dst[i], id = space.Node(id), tree.parent(id)
	}
	return dst
}
