package search

// The enumerator's algorithms are in package enumerate, and work on integer ids.
// This file chooses one, and does for it what depends on the types T and C.

import (
	"context"
	"fmt"
	"math"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search/internal/enumerate"
)

// run answers one call. If it wants all the paths, they are passed to yield.
func (e *Enumerator[T, C]) run(ctx context.Context, want enumerate.Want, yield func([]T, uint64) error) (result enumerate.Result, err error) {
	mustBeUsable(e.goal != nil && (e.unweighted != nil || e.weighted != nil), e.Order)
	rules := *e // a loop over All may change e
	open := func() *idGraph[T, C] {
		g := &idGraph[T, C]{goal: rules.goal, allow: rules.Allow, yield: yield}
		if rules.weighted != nil {
			g.table.OpenWeighted(rules.weighted)
		} else {
			g.table.Open(rules.unweighted)
		}
		return g
	}
	q := &enumerate.Query{
		Want: want, Arithmetic: arithmeticOf[C](), Limit: enumerate.NewLimit(ctx, e.MaxNodes),
		HasAllow: e.Allow != nil, Repeats: e.Repeats, MaxSteps: e.MaxSteps, Workers: e.Workers,
		Start: []T{e.start},
		Open:  func() enumerate.Graph { return open() },
		Yield: func(path enumerate.Nodes, cost uint64) error { return yield(path.([]T), cost) },
	}
	if e.MaxSteps <= 0 {
		q.MaxSteps = enumerate.NoMaxSteps
	}
	if err := ctx.Err(); err != nil {
		return result, err
	}

	batched, isBatched := e.unweighted.(batch.Graph[T])
	isBatched = isBatched && e.Repeats && e.Allow == nil && e.MaxSteps <= 0 && e.Workers <= 1
	byLength := want == enumerate.All && e.Order == ByLength || want == enumerate.Longest && isBatched
	switch {
	case !byLength || e.goal(e.start): // one path is in any order
		result, err = q.DepthFirst(ctx)
	case isBatched:
		result, err = listBatched(ctx, q, batched, e.start, yield)
	default:
		result, err = listByLength(ctx, q, &rules, open())
	}
	if err == nil && result.Overflow {
		err = errPathOverflow
	}
	return result, err
}

func mustBeUsable(complete bool, order Order) {
	if !complete {
		panic("search: Enumerator without a graph or a goal; pass both to Paths or WeightedPaths")
	}
	if order > Preorder {
		panic(fmt.Sprintf("search: unknown Order %d; use ByLength or Preorder", order))
	}
}

func arithmeticOf[C graph.Cost]() enumerate.Arithmetic {
	bits := int(8 * memory.Of[C](1))
	switch {
	case cost.IsFloat[C]():
		return enumerate.Arithmetic{FloatBits: bits, Max: math.Float64bits(math.MaxFloat64)}
	case C(0)-1 < 0:
		bits-- // for the sign
	}
	return enumerate.Arithmetic{Max: math.MaxUint64 >> (64 - bits)}
}

// costOfKey is the inverse of cost.Key.
func costOfKey[C graph.Cost](key uint64) C {
	if cost.IsFloat[C]() {
		return C(math.Float64frombits(key))
	}
	return C(key)
}

// An idGraph implements [enumerate.Graph].
type idGraph[T comparable, C graph.Cost] struct {
	table explore.Explorer[T, C, struct{}]
	goal  func(T) bool
	allow func([]T, T) bool
	yield func([]T, uint64) error
	edges []enumerate.Edge
	lists [enumerate.Lists][]T
}

func (g *idGraph[T, C]) Len() int { return g.table.Len() }
func (g *idGraph[T, C]) Reset()   { g.table.Reset() }

func (g *idGraph[T, C]) Bytes() int64 {
	return g.table.Bytes() + memory.Of[T](len(g.lists[enumerate.Current])+len(g.lists[enumerate.Best]))
}

func (g *idGraph[T, C]) Intern(ctx context.Context, ids []int32, list enumerate.Nodes) ([]int32, error) {
	for _, v := range list.([]T) {
		if err := g.table.Check(ctx); err != nil {
			return nil, err
		}
		id, _ := g.table.Intern(v)
		ids = append(ids, id)
	}
	return ids, nil
}

func (g *idGraph[T, C]) IsGoal(id int32) bool { return g.goal(g.table.At(id).Node) }

func (g *idGraph[T, C]) Edges(ctx context.Context, id int32) ([]enumerate.Edge, error) {
	if err := g.table.Check(ctx); err != nil {
		return nil, err
	}
	edges, err := g.table.Edges(id)
	g.edges = g.edges[:0]
	for _, e := range edges {
		g.edges = append(g.edges, enumerate.Edge{To: e.To, Cost: cost.Key(e.Cost)})
	}
	return g.edges, err
}

func (g *idGraph[T, C]) Set(list enumerate.List, keep int, ids []int32) {
	if n := keep + len(ids); n > cap(g.lists[list]) {
		g.lists[list] = append(make([]T, 0, max(n, 2*keep)), g.lists[list][:keep]...)
	}
	g.lists[list] = g.lists[list][:keep+len(ids)]
	added := g.lists[list][keep:]
	for i, id := range ids {
		added[i] = g.table.At(id).Node
	}
}

func (g *idGraph[T, C]) Copy(list enumerate.List) enumerate.Nodes {
	path := g.lists[list]
	if list == enumerate.Scratch { // it is set afresh each time, so it can be given away
		g.lists[list] = nil
		return path
	}
	return g.clone(list)
}

func (g *idGraph[T, C]) clone(list enumerate.List) []T {
	from := g.lists[list]
	path := make([]T, len(from))
	copy(path, from)
	return path
}

func (g *idGraph[T, C]) Allow(keep int, ids []int32, next int32) bool {
	path := g.lists[enumerate.Current][:keep]
	for _, id := range ids {
		path = append(path, g.table.At(id).Node)
	}
	g.lists[enumerate.Current] = path
	return g.allow(path[:len(path):len(path)], g.table.At(next).Node)
}

func (g *idGraph[T, C]) Yield(cost uint64) error { return g.yield(g.clone(enumerate.Current), cost) }
