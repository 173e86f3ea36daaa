package sim

import "github.com/frontier/frontier/grid"

// A Rope is a chain of knots, head first, each touching the one before it: on
// the same cell or one of the eight around it. make(Rope, n) is a rope of n
// knots coiled at the origin. A slice r[:k] moves just as a rope of k knots would.
type Rope []grid.Point

// Pull moves the head one step. Each knot that then no longer touches the one
// before takes a step toward it, diagonally unless they share a row or column.
//
// The pull ends at the first knot that stays put. Pull returns the number of
// knots that moved, and takes time in proportion. An empty rope does nothing.
func (r Rope) Pull(d grid.Dir) (moved int) {
	if len(r) == 0 {
		return 0
	}
	r[0] = r[0].Step(d)
	for i := 1; i < len(r); i++ {
		if r[i].Chebyshev(r[i-1]) <= 1 {
			return i
		}
		r[i] = r[i].Add(r[i-1].Sub(r[i]).Sign())
	}
	return len(r)
}
