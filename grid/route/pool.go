package route

import (
	"sync"
	"sync/atomic"
)

// A pool lends working memory to calls that may run at once.
type pool[T any] struct {
	// One value outlives garbage collections, which empty a sync.Pool,
	// so that calls from one goroutine at a time stay warm.
	spare atomic.Pointer[T]
	more  sync.Pool
}

// get returns nil if p is empty.
func (p *pool[T]) get() *T {
	if v := p.spare.Swap(nil); v != nil {
		return v
	}
	v, _ := p.more.Get().(*T)
	return v
}

func (p *pool[T]) put(v *T) {
	if !p.spare.CompareAndSwap(nil, v) {
		p.more.Put(v)
	}
}
