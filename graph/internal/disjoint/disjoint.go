// Package disjoint provides a union-find forest.
package disjoint

// Sets divides the ids below its length into sets. An element holds its parent
// plus 1 or, at a leader, its rank negated; so in a new slice each is alone.
type Sets []int32

// Leader returns the same id for all the ids of a set.
func (d Sets) Leader(v int32) int32 {
	for d[v] > 0 {
		if grandparent := d[d[v]-1]; grandparent > 0 {
			d[v] = grandparent
		}
		v = d[v] - 1
	}
	return v
}

// Alone reports whether v is the only id in its set.
func (d Sets) Alone(v int32) bool { return d[v] == 0 }

// Join merges the sets of u and v, and reports whether they were two.
func (d Sets) Join(u, v int32) bool {
	if u, v = d.Leader(u), d.Leader(v); u == v {
		return false
	}
	if d[u] > d[v] {
		u, v = v, u
	}
	if d[u] == d[v] {
		d[u]--
	}
	d[v] = u + 1
	return true
}
