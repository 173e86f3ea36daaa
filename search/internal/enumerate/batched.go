package enumerate

import (
	"context"
	"slices"

	"github.com/frontier/frontier/internal/batch"
)

// Levels holds the nodes of two levels of a batched graph: that being extended,
// which at first is the start, and the next.
type Levels interface {
	// Expand appends to steps the edges of the level's next few nodes, at most
	// RunLength, and returns the number of those nodes.
	Expand(steps []batch.Step) ([]batch.Step, int)
	// NextLevel is called when Expand has come to the end of the level.
	NextLevel()
	// Bytes returns the memory of the nodes.
	Bytes() int64
	// Yield hands the caller the path that takes the given edges from the start.
	Yield(edges []uint8) error
}

// Batched is ByLength for a batched graph. If q wants the longest path, it
// returns that path's edges. Nothing is hashed, and the tree has edges in place of ids.
func (q *Query) Batched(ctx context.Context, levels Levels) (longest []uint8, err error) {
	x := &batchExpander{Query: q, ctx: ctx, levels: levels}
	x.tree.Add(Link{Parent: -1}, Sum{})
	if err := q.ByLength(&x.tree, func() Expander { return x }); err != nil || x.longestSteps == 0 {
		return nil, err
	}
	return x.edgesTo(x.longest), nil
}

type batchExpander struct {
	*Query
	ctx    context.Context
	levels Levels
	tree   Tree

	at    int32 // the place of the first path that children extend
	steps int   // of that path
	// children is what Expand has listed.
	children []batch.Step
	edges    []uint8 // scratch

	longest      Link
	longestSteps int
}

func (x *batchExpander) Expand(at, _ int32, steps int) (int32, error) {
	if steps > x.steps {
		x.levels.NextLevel()
	}
	x.at, x.steps, x.children = at, steps, x.children[:0]
	if err := x.ctx.Err(); err != nil {
		return at, err
	}
	var n int
	x.children, n = x.levels.Expand(x.children)
	return at + int32(n), nil
}

func (x *batchExpander) Commit() error {
	for _, child := range x.children {
		link := Link{x.at + child.From, int32(child.Edge)}
		switch {
		case !child.Goal:
			if x.tree.Len() >= x.Limit.nodes {
				return x.Limit.err(x.tree.Len() + 1)
			}
			x.tree.links.Reserve(1)
			*x.tree.links.Take() = link
		case x.Want == All:
			if err := x.levels.Yield(x.edgesTo(link)); err != nil {
				return err
			}
		case x.steps >= x.longestSteps:
			x.longest, x.longestSteps = link, x.steps+1
		}
	}
	return x.Limit.Check(0, x.tree.Bytes()+x.levels.Bytes())
}

// edgesTo returns the edges of the path that ends with link. They are good until the next call.
func (x *batchExpander) edgesTo(link Link) []uint8 {
	x.edges = slices.Grow(x.edges[:0], x.steps+1)
	for ; link.Parent >= 0; link = x.tree.Link(link.Parent) {
		x.edges = append(x.edges, uint8(link.ID))
	}
	slices.Reverse(x.edges)
	return x.edges
}
