package graph

import (
	"sync"

	"github.com/frontier/frontier/internal/nodes"
)

// Keyed returns a graph of states that are not comparable, such as slices and
// maps. The function f lists the states that each leads to, and each edge costs 1.
//
// States with equal keys are the same state. The graph keeps the first that it
// meets, and a pointer to that one is the node. So goals, estimates and paths
// have the state at hand, and node turns a start or a goal into its pointer:
//
//	g, node := graph.Keyed(key, moves)
//	path, err := search.BFS(g, node(start), func(s *State) bool { return s.Solved() })
//
// A state must never change once it is given to visit or node: f should copy its
// argument to make the next. Any number of goroutines may search the graph, if
// key and f allow it.
//
// States and keys are kept for as long as the graph is, whichever search met
// them. A search's default limit on memory cannot see their size, so set its
// MaxNodes if the graph may be endless. A state that fits an array or a string
// needs no key, and [Func] searches it faster.
func Keyed[S any, K comparable](key func(S) K, f func(s S, visit func(S))) (g Implicit[*S, int], node func(S) *S) {
	k := &keyring[S, K, int]{key: key}
	return Func(func(v *S, visit func(*S)) {
		r := k.relay()
		r.visitNode = visit
		f(*v, r.onNode)
		k.release(r)
	}), k.node
}

// WeightedKeyed is [Keyed] for an f that lists each state with its edge's cost.
func WeightedKeyed[S any, K comparable, C Cost](key func(S) K, f func(s S, visit func(S, C))) (g Implicit[*S, C], node func(S) *S) {
	k := &keyring[S, K, C]{key: key}
	return WeightedFunc(func(v *S, visit func(*S, C)) {
		r := k.relay()
		r.visitEdge = visit
		f(*v, r.onEdge)
		k.release(r)
	}), k.node
}

// A keyring holds one state for each key.
type keyring[S any, K comparable, C Cost] struct {
	key    func(S) K
	relays sync.Pool

	mu     sync.Mutex
	states nodes.Table[K, *S]
	spare  []S // allocated together, and not yet in use
}

// maxSpare bounds the states allocated ahead of need.
const maxSpare = 4096

func (k *keyring[S, K, C]) node(state S) *S {
	key := k.key(state)
	k.mu.Lock()
	defer k.mu.Unlock() // a key that holds NaN panics
	id, added := k.states.Intern(key)
	kept := &k.states.At(id).Value
	if added {
		if len(k.spare) == 0 {
			k.spare = make([]S, min(k.states.Len(), maxSpare))
		}
		k.spare[0] = state
		*kept, k.spare = &k.spare[0], k.spare[1:]
	}
	return *kept
}

// A keyRelay is a relay from states to nodes.
type keyRelay[S any, C Cost] struct {
	visitNode func(*S)
	visitEdge func(*S, C)
	onNode    func(S)
	onEdge    func(S, C)
}

func (k *keyring[S, K, C]) relay() *keyRelay[S, C] {
	if r, ok := k.relays.Get().(*keyRelay[S, C]); ok {
		return r
	}
	r := new(keyRelay[S, C])
	r.onNode = func(state S) { r.visitNode(k.node(state)) }
	r.onEdge = func(state S, c C) { r.visitEdge(k.node(state), c) }
	return r
}

func (k *keyring[S, K, C]) release(r *keyRelay[S, C]) {
	r.visitNode, r.visitEdge = nil, nil // they hold a whole search
	k.relays.Put(r)
}
