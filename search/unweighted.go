package search

import "github.com/frontier/frontier/internal/explore"

// unweighted is what the breadth-first and depth-first engines share: a tree
// whose first Visits nodes are the ones visited, in order.
type unweighted struct {
	progress
	tree explore.Tree
}

func (u *unweighted) reset() {
	u.restart()
	u.tree.Reset()
}

// A depth cannot overflow, as it is less than the number of nodes.
func (*unweighted) overflowError(bound[int]) error { return nil }

func (u *unweighted) costTo(id int32) (int, bool) {
	place := u.tree.Place(id)
	if uint(place) >= uint(u.Visits) {
		return 0, false
	}
	return int(u.tree.At(place).Depth), true
}

func (u *unweighted) parent(id int32) int32 {
	if place := u.tree.At(u.tree.Place(id)).Parent; place != none {
		return u.tree.At(place).ID
	}
	return none
}

func (u *unweighted) visitedAfter(id int32) int32 {
	if place := u.tree.Place(id) + 1; int(place) < u.Visits {
		return u.tree.At(place).ID
	}
	return none
}
