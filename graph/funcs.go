package graph

import (
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/listing"
)

// funcs is the inside of an Implicit. It has neighbors or edges, not both.
// Its methods serve one search at a time, which therefore needs no pool.
type funcs[T comparable, C Cost] struct {
	neighbors func(T, func(T))
	edges     func(T, func(T, C))
	indexLen  int
	index     func(T) int
	list      listing.Func[T]         // nil unless the nodes are known
	newSpace  func() explore.Space[T] // nil unless the graph is a grid
	relays    relayPool[T, C]
}

func (f *funcs[T, C]) IndexFunc() func(T) int { return f.index }

func (f *funcs[T, C]) ListFunc() listing.Func[T] { return f.list }

func (f *funcs[T, C]) SetList(list listing.Func[T]) { f.list = list }

func (f *funcs[T, C]) SetSpace(newSpace func() explore.Space[T]) { f.newSpace = newSpace }

func (f *funcs[T, C]) NewSpace() explore.Space[T] {
	if f.newSpace == nil {
		return nil
	}
	return f.newSpace()
}

func (f *funcs[T, C]) NeighborsFunc() func(T, func(T)) {
	if f.edges == nil {
		return f.neighbors
	}
	var current func(T)
	onEdge := dropCost[T, C](&current)
	return func(v T, visit func(T)) {
		current = visit
		f.edges(v, onEdge)
	}
}

func (f *funcs[T, C]) EdgesFunc() func(T, func(T, C)) {
	if f.edges != nil {
		return f.edges
	}
	var current func(T, C)
	onNode := func(v T) { current(v, 1) }
	return func(v T, visit func(T, C)) {
		current = visit
		f.neighbors(v, onNode)
	}
}
