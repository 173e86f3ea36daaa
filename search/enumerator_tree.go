package search

import (
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// A pathTree is a sweep's worklist: every partial path so far, shortest first,
// each stored as its last node and the place of the path that it extends.
// Any number of goroutines may read it while none adds to it.
type pathTree[T comparable, C graph.Cost] struct {
	links paged.Slice[treeLink]
	seen  nodes.Table[T, treeSpan]

	weighted bool
	sums     paged.Slice[pathSum[C]]

	loopless bool
	jumps    paged.Slice[treeJump]
}

type treeLink struct {
	parent int32 // -1 for the start
	id     int32 // of the node, in seen
}

// A treeSpan is the first and the last place at which a node ends a path.
type treeSpan struct{ first, last int32 }

// A treeJump leads to an ancestor 2ᵏ-1 steps up, chosen as in skew-binary
// numbers so that any ancestor is logarithmically many jumps and steps away.
type treeJump struct{ to, steps int32 }

func (t *pathTree[T, C]) len() int32 { return int32(t.links.Len()) }

// add extends the path at parent by v.
func (t *pathTree[T, C]) add(parent int32, v T, sum pathSum[C]) {
	place := t.len()
	id, added := t.seen.Intern(v)
	t.links.Push(treeLink{parent, id})
	span := &t.seen.At(id).Value
	if span.last = place; added {
		span.first = place
	}
	if t.weighted {
		t.sums.Push(sum)
	}
	if t.loopless {
		jump := treeJump{max(parent, 0), 1}
		if parent > 0 {
			if up := *t.jumps.At(parent); up.to > 0 && up.steps == t.jumps.At(up.to).steps {
				jump = treeJump{t.jumps.At(up.to).to, 2*up.steps + 1}
			}
		}
		t.jumps.Push(jump)
	}
}

// end returns the last node of the path at place.
func (t *pathTree[T, C]) end(place int32) T { return t.seen.At(t.links.At(place).id).Node }

// holds reports whether v is on the path at place. It looks only at ancestors
// within v's span, which keeps a long corridor from taking quadratic time.
func (t *pathTree[T, C]) holds(place int32, v T) bool {
	id := t.seen.Find(v)
	if id < 0 {
		return false
	}
	span := t.seen.At(id).Value
	for place >= span.first {
		if t.links.At(place).id == id {
			return true
		}
		if to := t.jumps.At(place).to; to >= span.last && place > 0 {
			place = to
		} else {
			place = t.links.At(place).parent
		}
	}
	return false
}

// path returns the path of the given steps that goes from parent to last.
func (t *pathTree[T, C]) path(parent int32, last T, steps int) []T {
	path := make([]T, steps+1)
	path[steps] = last
	for i := steps - 1; i >= 0; i-- {
		path[i], parent = t.end(parent), t.links.At(parent).parent
	}
	return path
}

// A treeCursor lays out one path after another, rewriting only where they differ.
type treeCursor[T comparable] struct {
	places []int32
	nodes  []T
}

// move returns the nodes of the path at place, which has the given steps, no
// fewer than the cursor's last path.
func (t *pathTree[T, C]) move(c *treeCursor[T], place int32, steps int) []T {
	for len(c.places) <= steps {
		c.places, c.nodes = append(c.places, -1), append(c.nodes, t.end(place))
	}
	for i := steps; i >= 0 && c.places[i] != place; i-- {
		c.places[i], c.nodes[i] = place, t.end(place)
		place = t.links.At(place).parent
	}
	return slices.Clip(c.nodes)
}
