package graph

import "sync"

// FilterEdges returns g without the edges for which keep returns false. It has
// all of g's nodes, even those left with no edge, and g's index.
//
// Nothing is copied: keep is called each time an edge is listed, so the result
// follows later changes to g and to what keep depends on. To close a link that
// runs both ways, refuse both its edges.
func FilterEdges[T comparable, C Cost](g Weighted[T, C], keep func(from, to T) bool) Implicit[T, C] {
	// As with a relay, the callback given to g is made once, not for every node.
	type filter struct {
		from   T
		visit  func(T, C)
		onEdge func(T, C)
	}
	filters := sync.Pool{New: func() any {
		f := new(filter)
		f.onEdge = func(to T, c C) {
			if !absent(c) && keep(f.from, to) {
				f.visit(to, c)
			}
		}
		return f
	}}
	return withNodesOf(g, WeightedFunc(func(v T, visit func(T, C)) {
		f := filters.Get().(*filter)
		f.from, f.visit = v, visit
		g.EdgesFrom(v, f.onEdge)
		f.visit = nil // it holds a whole search
		filters.Put(f)
	}))
}
