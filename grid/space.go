package grid

// A search of a grid does not go through the graph's Neighbors or its index.
// It gets a space, as package explore calls it, in which a cell's id is its
// position in reading order and a step adds a constant to that. The only
// callback left is the user's own.
//
// The loops here repeat the rules of steps and weightedSteps in graph.go, and
// tests hold them to the same results.

import (
	"context"
	"math"
	"math/bits"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/nodes"
)

// withSpace gives a new graph of cells a space, unless there are too many for ids.
func withSpace[C graph.Cost](g graph.Implicit[Point, C], newSpace func() explore.Space[Point]) graph.Implicit[Point, C] {
	if n := g.IndexLen(); n > 0 && n <= nodes.MaxLen {
		explore.SetSpace(g, newSpace)
	}
	return g
}

// cellIDs is the part of a space that numbers the cells.
type cellIDs struct {
	explore.Outsiders[Point]
	width, height int
	inverse       uint64 // 2⁶⁴/width, as multiplying is quicker than dividing
	moves         Moves
	diagonals     [16]uint8 // Moves.diagonals
	deltas        [8]int32  // what a step in each direction adds to an id
	to            [8]int32  // the result of Neighbors
}

func (s *cellIDs) init(bounds Rect, m Moves) {
	s.width, s.height, s.moves = bounds.Width(), bounds.Height(), m
	s.inverse = math.MaxUint64 / uint64(s.width)
	for d, offset := range offsets {
		s.deltas[d] = int32(offset.Y*s.width + offset.X)
	}
	for free := range s.diagonals {
		s.diagonals[free] = uint8(m.diagonals(uint(free)))
	}
	s.Reset()
}

func (s *cellIDs) point(id int32) Point {
	y, _ := bits.Mul64(uint64(id)+1, s.inverse)
	return Point{int(id) - int(y)*s.width, int(y)}
}

// diagonalsAt is Moves.diagonals, without those that leave the grid from p.
func (s *cellIDs) diagonalsAt(p Point, free uint) uint {
	set := uint(s.diagonals[free&15])
	if p.Y == 0 {
		set &= 0b0110
	}
	if p.X+1 == s.width {
		set &= 0b1100
	}
	if p.Y+1 == s.height {
		set &= 0b1001
	}
	if p.X == 0 {
		set &= 0b0011
	}
	return set
}

func (s *cellIDs) inside(p Point) bool {
	return uint(p.X) < uint(s.width) && uint(p.Y) < uint(s.height)
}

func (s *cellIDs) Find(p Point) int32 {
	if s.inside(p) {
		return int32(p.Y*s.width + p.X)
	}
	return s.FindOutsider(p)
}

func (s *cellIDs) ID(p Point) int32 {
	if s.inside(p) {
		return int32(p.Y*s.width + p.X)
	}
	return s.AddOutsider(p, s.width*s.height)
}

func (s *cellIDs) Has(id int32, p Point) bool { return s.Find(p) == id }

func (s *cellIDs) Node(id int32) Point {
	if s.IsOutsider(id) {
		return s.Outsider(id)
	}
	return s.point(id)
}

func (s *cellIDs) Format(id int32) string { return s.Node(id).String() }

var unitCosts = [8]int{1, 1, 1, 1, 1, 1, 1, 1}

// stepSpace is the space of Grid.Graph.
type stepSpace struct {
	cellIDs
	canStep func(from, to Point) bool
}

func newStepSpace(bounds Rect, m Moves, canStep func(from, to Point) bool) *stepSpace {
	s := &stepSpace{canStep: canStep}
	s.init(bounds, m)
	return s
}

func (s *stepSpace) Neighbors(id int32) []int32 {
	if s.IsOutsider(id) {
		return nil
	}
	p, width := s.point(id), int32(s.width)
	var n, free uint
	if p.Y > 0 && s.canStep(p, Point{p.X, p.Y - 1}) {
		s.to[n], n, free = id-width, n+1, free|1<<Up
	}
	if p.X+1 < s.width && s.canStep(p, Point{p.X + 1, p.Y}) {
		s.to[n], n, free = id+1, n+1, free|1<<Right
	}
	if p.Y+1 < s.height && s.canStep(p, Point{p.X, p.Y + 1}) {
		s.to[n], n, free = id+width, n+1, free|1<<Down
	}
	if p.X > 0 && s.canStep(p, Point{p.X - 1, p.Y}) {
		s.to[n], n, free = id-1, n+1, free|1<<Left
	}
	if s.moves == Four {
		return s.to[:n]
	}
	for set := s.diagonalsAt(p, free); set != 0; set &= set - 1 {
		if d := firstDiagonal(set); s.canStep(p, p.Step(d)) {
			s.to[n&7], n = id+s.deltas[d], n+1
		}
	}
	return s.to[:n]
}

func (s *stepSpace) Edges(id int32) ([]int32, []int) {
	to := s.Neighbors(id)
	return to, unitCosts[:len(to)]
}

func (s *stepSpace) Expand(ctx context.Context, t *explore.Tree, first, end int32) (int32, int) {
	return explore.ExpandEach(ctx, s, t, first, end)
}

// costSpace is the space of Weighted.
type costSpace[C graph.Cost] struct {
	cellIDs
	cost  func(from, to Point) (C, bool)
	costs [8]C
}

func (s *costSpace[C]) Edges(id int32) ([]int32, []C) {
	if s.IsOutsider(id) {
		return nil, nil
	}
	p := s.point(id)
	var n, free uint
	// take records a step, and returns 1 unless it is forbidden.
	take := func(d Dir, c C, ok bool) uint {
		if !ok || cost.Absent(c) {
			return 0
		}
		s.to[n&7], s.costs[n&7] = id+s.deltas[d], c
		n++
		return 1
	}
	if p.Y > 0 {
		c, ok := s.cost(p, Point{p.X, p.Y - 1})
		free |= take(Up, c, ok) << Up
	}
	if p.X+1 < s.width {
		c, ok := s.cost(p, Point{p.X + 1, p.Y})
		free |= take(Right, c, ok) << Right
	}
	if p.Y+1 < s.height {
		c, ok := s.cost(p, Point{p.X, p.Y + 1})
		free |= take(Down, c, ok) << Down
	}
	if p.X > 0 {
		c, ok := s.cost(p, Point{p.X - 1, p.Y})
		free |= take(Left, c, ok) << Left
	}
	if s.moves == Four {
		return s.to[:n], s.costs[:n]
	}
	set := s.diagonalsAt(p, free)
	if set&1 != 0 {
		c, ok := s.cost(p, Point{p.X + 1, p.Y - 1})
		take(UpRight, c, ok)
	}
	if set&2 != 0 {
		c, ok := s.cost(p, Point{p.X + 1, p.Y + 1})
		take(DownRight, c, ok)
	}
	if set&4 != 0 {
		c, ok := s.cost(p, Point{p.X - 1, p.Y + 1})
		take(DownLeft, c, ok)
	}
	if set&8 != 0 {
		c, ok := s.cost(p, Point{p.X - 1, p.Y - 1})
		take(UpLeft, c, ok)
	}
	return s.to[:n], s.costs[:n]
}

func (s *costSpace[C]) Neighbors(id int32) []int32 {
	to, _ := s.Edges(id)
	return to
}

func (s *costSpace[C]) Expand(ctx context.Context, t *explore.Tree, first, end int32) (int32, int) {
	return explore.ExpandEach(ctx, s, t, first, end)
}
