// Filesystem solves Advent of Code 2022, day 7: directory sizes from a shell transcript.
//
// A breadth-first walk visits a directory before those inside it. Read backward,
// it finishes each directory's size before adding it to the parent's: one pass
// and no recursion, however deep the tree.
package main

import (
	"context"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// A disk numbers its directories, from root.
type disk struct {
	tree  graph.Adjacency[int, int] // from each directory to those in it
	files []int64                   // the size of each directory's own files
}

const (
	root     = 0
	small    = 100_000
	capacity = 70_000_000
	needed   = 30_000_000
)

func part1(ctx context.Context, d *disk) (sum int64, err error) {
	sizes, err := d.sizes(ctx)
	for _, size := range sizes {
		if size <= small {
			sum += size
		}
	}
	return sum, err
}

func part2(ctx context.Context, d *disk) (int64, error) {
	sizes, err := d.sizes(ctx)
	if err != nil {
		return 0, err
	}
	best := sizes[root]
	for _, size := range sizes {
		if capacity-(sizes[root]-size) >= needed {
			best = min(best, size)
		}
	}
	return best, nil
}

// sizes returns the size of each directory with all that is below it.
func (d *disk) sizes(ctx context.Context) ([]int64, error) {
	walk := search.BreadthFirst(&d.tree, root)
	var order []int
	for visit, err := range walk.Visits(ctx) {
		if err != nil {
			return nil, err
		}
		order = append(order, visit.Node)
	}
	sizes := slices.Clone(d.files)
	for _, dir := range slices.Backward(order) {
		if parent, ok := walk.Parent(dir); ok {
			sizes[parent] += sizes[dir]
		}
	}
	return sizes, nil
}
