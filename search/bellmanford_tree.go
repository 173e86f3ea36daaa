package search

import "github.com/frontier/frontier/internal/paged"

// A preorderTree is BellmanFord's tree of paths, with its queue of nodes to scan.
// Nodes are linked in preorder, so a node's descendants are the deeper ones that
// follow it. A link to no node is -1.
type preorderTree struct {
	nodes      paged.Slice[preorderNode]
	queued     int
	head, tail int32 // of the queue, if any node is queued
}

type preorderNode struct {
	parent, depth int32
	prev, next    int32 // in preorder
	nextQueued    int32
	attached      bool // it is in the tree now
	queued        bool
}

func (t *preorderTree) at(id int32) *preorderNode { return t.nodes.At(id) }

// addNode adds a node that is not in the tree.
func (t *preorderTree) addNode() { t.nodes.Push(preorderNode{parent: -1, prev: -1, next: -1}) }

// addRoot makes a new node a start, and queues it.
func (t *preorderTree) addRoot(id int32) {
	t.at(id).attached = true
	t.enqueue(id)
}

// isAncestor reports whether id is top or lies below it. Both must be attached.
// It looks at no more nodes than lie below top, so a move of top pays for it.
func (t *preorderTree) isAncestor(top, id int32) bool {
	depth := t.at(top).depth
	for below := t.at(top).next; t.at(id).depth > depth; below = t.at(below).next {
		if below < 0 || t.at(below).depth <= depth {
			return false // too few lie below top for one to be as deep as id
		}
		id = t.at(id).parent
	}
	return id == top
}

// move takes a node's descendants out of the tree, puts it below parent and queues it.
func (t *preorderTree) move(id, parent int32) {
	n, above := t.at(id), t.at(parent)
	if n.attached {
		next := n.next
		for ; next >= 0 && t.at(next).depth > n.depth; next = t.at(next).next {
			t.at(next).attached = false
		}
		t.link(n.prev, next)
	}
	n.parent, n.depth, n.attached = parent, above.depth+1, true
	t.link(id, above.next)
	t.link(parent, id)
	if !n.queued {
		t.enqueue(id)
	}
}

func (t *preorderTree) link(prev, next int32) {
	if prev >= 0 {
		t.at(prev).next = next
	}
	if next >= 0 {
		t.at(next).prev = prev
	}
}

func (t *preorderTree) enqueue(id int32) {
	if t.queued == 0 {
		t.head = id
	} else {
		t.at(t.tail).nextQueued = id
	}
	t.tail, t.at(id).queued = id, true
	t.queued++
}

// dequeue returns the node that has waited longest, or -1 if none waits.
func (t *preorderTree) dequeue() int32 {
	if t.queued == 0 {
		return -1
	}
	id := t.head
	t.head, t.at(id).queued = t.at(id).nextQueued, false
	t.queued--
	return id
}
