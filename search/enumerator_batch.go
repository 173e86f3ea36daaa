package search

import (
	"reflect"
	"slices"

	"github.com/frontier/frontier/internal/batch"
)

// batchRounds is what a sweep needs to do its rounds through a batch hook.
// Nothing is hashed, and the tree has edges in place of node ids.
type batchRounds[T comparable] struct {
	// The nodes of the level being extended and of the next lie in short
	// blocks, so that a wide level is never copied and its memory is reused.
	level, next, spare [][]T
	block, done        int // the next node to extend is level[block][done]
	steps              []batch.Step

	// The longest path is laid out at the end, from its last link.
	longest      treeLink
	longestSteps int
}

// openBatch readies a sweep whose tree holds the start.
func (s *pathSweep[T, C]) openBatch() {
	s.batch.level = [][]T{{s.start}}
	// Should the levels double, they hold most of the nodes ever made.
	s.heldCap = s.maxHeld(int64(reflect.TypeFor[T]().Size() + reflect.TypeFor[treeLink]().Size()))
}

// batchRound is round for a graph with a batch hook.
func (s *pathSweep[T, C]) batchRound(at, end int32) (int32, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	b := &s.batch
	stop := at + int32(b.expand(s.hook))
	for _, step := range b.steps {
		link := treeLink{at + step.From, int32(step.Edge)}
		switch {
		case !step.Goal:
			if s.tree.links.Len() >= s.heldCap {
				return 0, enumLimitError(s.heldCap)
			}
			*s.tree.links.Extend() = link
		case s.aim == listPaths:
			if err := s.list(s.follow(link, s.steps+1)); err != nil {
				return 0, err
			}
		case s.steps >= b.longestSteps:
			b.longest, b.longestSteps = link, s.steps+1
		}
	}
	if stop == end {
		b.level, b.next, b.block = b.next, b.level[:0], 0
	}
	return stop, nil
}

// expand sets steps to the edges of the level's next few nodes, and returns
// the number of those nodes.
func (b *batchRounds[T]) expand(hook *batch.Graph[T]) int {
	if len(b.next) == 0 || len(b.next[len(b.next)-1]) >= scoutStretch {
		var fresh []T
		if n := len(b.spare); n > 0 {
			fresh, b.spare = b.spare[n-1], b.spare[:n-1]
		}
		b.next = append(b.next, fresh)
	}
	block, next := b.level[b.block], &b.next[len(b.next)-1]
	from := block[b.done:min(len(block), b.done+scoutStretch)]
	b.steps, *next = hook.Expand(b.steps[:0], *next, from)
	if b.done += len(from); b.done == len(block) {
		b.block, b.done, b.spare = b.block+1, 0, append(b.spare, block[:0])
	}
	return len(from)
}

// follow lays out the path of the given steps that ends with link.
func (s *pathSweep[T, C]) follow(link treeLink, steps int) Path[T, C] {
	edges := make([]uint8, 0, steps)
	for ; link.parent >= 0; link = *s.tree.links.At(link.parent) {
		edges = append(edges, uint8(link.id))
	}
	slices.Reverse(edges)
	path := Path[T, C]{Nodes: make([]T, steps+1), Cost: C(steps)}
	path.Nodes[0] = s.start
	s.hook.Follow(path.Nodes, edges)
	return path
}
