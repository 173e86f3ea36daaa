package graph

import (
	"sync"

	"github.com/frontier/frontier/internal/cost"
)

// A relay passes one kind of visit callback on to another. A closure written
// at the point of use would be allocated for every node; a relay's closures
// are made once, and find the callback of the moment in its fields.
type relay[T comparable, C Cost] struct {
	visitNode func(T)
	visitEdge func(T, C)
	from      T
	price     func(from, to T) C

	unitCost  func(T)
	priceNode func(T)
	dropCost  func(T, C)
	yieldNode func(T) bool
	yieldEdge func(T, C) bool
}

// A relayPool lends relays, as calls may nest or come from many goroutines.
type relayPool[T comparable, C Cost] struct{ pool sync.Pool }

func (p *relayPool[T, C]) get() *relay[T, C] {
	if r, ok := p.pool.Get().(*relay[T, C]); ok {
		return r
	}
	r := new(relay[T, C])
	r.unitCost = func(v T) { r.visitEdge(v, 1) }
	r.priceNode = func(v T) { r.visitEdge(v, r.price(r.from, v)) }
	r.dropCost = dropCost[T, C](&r.visitNode)
	r.yieldNode = func(v T) bool { r.visitNode(v); return true }
	r.yieldEdge = func(v T, c C) bool { r.visitEdge(v, c); return true }
	return r
}

func (p *relayPool[T, C]) put(r *relay[T, C]) {
	r.visitNode, r.visitEdge = nil, nil // they hold a whole search
	p.pool.Put(r)
}

func dropCost[T comparable, C Cost](visit *func(T)) func(T, C) {
	return func(v T, c C) {
		if !cost.Absent(c) {
			(*visit)(v)
		}
	}
}
