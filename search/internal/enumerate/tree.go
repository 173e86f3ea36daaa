package enumerate

import "github.com/frontier/frontier/internal/paged"

// A Tree is the worklist of a search by length: every partial path so far,
// shortest first, each stored as its last node and the place of the path that it
// extends. Any number of goroutines may read it while none adds to it.
type Tree struct {
	Weighted bool // Add keeps sums
	Loopless bool // Add keeps what Holds needs

	links paged.Slice[Link]
	sums  paged.Slice[Sum]
	jumps paged.Slice[jump]
	spans paged.Slice[span] // by id
}

// A Link is the last step of a path.
type Link struct {
	Parent int32 // the place of the path that it extends, or -1 for the start
	ID     int32 // of the node that it leads to
}

// A span is the first and the last place at which a node ends a path.
type span struct{ first, last int32 }

// A jump leads to an ancestor 2ᵏ-1 steps up, chosen as in skew-binary
// numbers so that any ancestor is logarithmically many jumps and steps away.
type jump struct{ to, steps int32 }

// Len returns the number of paths.
func (t *Tree) Len() int { return t.links.Len() }

// Bytes returns the memory that the tree holds.
func (t *Tree) Bytes() int64 {
	return t.links.Bytes() + t.sums.Bytes() + t.jumps.Bytes() + t.spans.Bytes()
}

// Link returns the last step of the path at place.
func (t *Tree) Link(place int32) Link { return *t.links.At(place) }

// Sum returns the cost of the path at place, in a Weighted tree.
func (t *Tree) Sum(place int32) Sum { return *t.sums.At(place) }

// Add adds a path. Ids must first come in ascending order, from 0.
func (t *Tree) Add(link Link, sum Sum) {
	place := int32(t.Len())
	*t.links.Extend() = link
	if t.Weighted {
		t.sums.Push(sum)
	}
	if !t.Loopless {
		return
	}
	if int(link.ID) == t.spans.Len() {
		t.spans.Push(span{first: place})
	}
	t.spans.At(link.ID).last = place
	next := jump{max(link.Parent, 0), 1}
	if link.Parent > 0 {
		if up := *t.jumps.At(link.Parent); up.to > 0 && up.steps == t.jumps.At(up.to).steps {
			next = jump{t.jumps.At(up.to).to, 2*up.steps + 1}
		}
	}
	t.jumps.Push(next)
}

// Holds reports whether a node is on the path at place; a negative id is not.
// It looks only at ancestors within the node's span, which keeps a long corridor
// from taking quadratic time.
func (t *Tree) Holds(place, id int32) bool {
	if id < 0 {
		return false
	}
	span := *t.spans.At(id)
	for place >= span.first {
		if t.links.At(place).ID == id {
			return true
		}
		if to := t.jumps.At(place).to; to >= span.last && place > 0 {
			place = to
		} else {
			place = t.links.At(place).Parent
		}
	}
	return false
}
