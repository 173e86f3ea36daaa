package graph

import (
	"context"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/snapshot"
)

// A Forest is a set of edges with no cycle, whichever way they are followed.
type Forest[T comparable, C Cost] struct {
	Edges []Edge[T, C] // cheapest first, each as it points in the graph
	Cost  C            // the sum of the edges
}

// MinSpanningForest returns the cheapest edges that connect each of the
// [Components] that roots reach. It ignores direction, so an edge may be given
// one way or both. Of edges that tie, it prefers the one whose node is first in
// [TopoSort]'s given order, and then the one listed first.
//
// Costs may be negative. One that is NaN or -Inf gives [ErrCost], and a total
// that does not fit C gives [ErrOverflow]. Roots, their absence and an endless
// graph mean what they do to TopoSort.
//
// It is Kruskal's algorithm. Memory is linear in the nodes and edges, and time
// close to it.
func MinSpanningForest[T comparable, C Cost](ctx context.Context, g Weighted[T, C], roots ...T) (Forest[T, C], error) {
	s := snapshot.Graph[T, C]{Signed: true}
	if err := s.ReadWeighted(ctx, g, roots); err != nil {
		return Forest[T, C]{}, err
	}
	links := make([]Edge[int32, C], s.EdgeLen())
	if err := s.Each(ctx, func(e, from, to int32) { links[e] = Edge[int32, C]{from, to, s.Cost(e)} }); err != nil {
		return Forest[T, C]{}, err
	}
	links = sortByCost(ctx, links)
	sets := make(disjointSets, s.Len())
	chosen := links[:0]
	for i := 0; i < len(links) && len(chosen) < len(sets)-1 && ctx.Err() == nil; i++ {
		if l := links[i]; sets.join(l.From, l.To) {
			chosen = append(chosen, l)
		}
	}
	edges := make([]Edge[T, C], len(chosen))
	for i := 0; i < len(chosen) && ctx.Err() == nil; i++ {
		edges[i] = Edge[T, C]{s.Node(chosen[i].From), s.Node(chosen[i].To), chosen[i].Cost}
	}
	if err := ctx.Err(); err != nil {
		return Forest[T, C]{}, err
	}
	total, ok := sumOf(edges)
	if !ok {
		return Forest[T, C]{}, cost.OverflowError[C]("the cost of the forest")
	}
	return Forest[T, C]{edges, total}, nil
}

// sortByCost is a stable radix sort, which unlike a library's sort can stop when
// ctx ends. It skips the bytes in which all keys agree.
func sortByCost[C Cost](ctx context.Context, links []Edge[int32, C]) []Edge[int32, C] {
	const batch = 1 << 12 // links handled in well under a millisecond
	each := func(f func(part []Edge[int32, C])) {
		for i := 0; i < len(links) && ctx.Err() == nil; i += batch {
			f(links[i:min(i+batch, len(links))])
		}
	}
	var varying uint64
	each(func(part []Edge[int32, C]) {
		for _, l := range part {
			varying |= cost.SignedKey(l.Cost) ^ cost.SignedKey(links[0].Cost)
		}
	})
	sorted := make([]Edge[int32, C], len(links))
	for shift := 0; shift < 64; shift += 8 {
		if byte(varying>>shift) == 0 {
			continue
		}
		var next [256 + 1]int // by byte: where its next link goes
		each(func(part []Edge[int32, C]) {
			for _, l := range part {
				next[int(byte(cost.SignedKey(l.Cost)>>shift))+1]++
			}
		})
		for b := range 256 {
			next[b+1] += next[b]
		}
		each(func(part []Edge[int32, C]) {
			for _, l := range part {
				at := &next[byte(cost.SignedKey(l.Cost)>>shift)]
				sorted[*at] = l
				*at++
			}
		})
		links, sorted = sorted, links
	}
	return links
}

// sumOf adds up edges, and reports whether the total fits C. Any negative ones
// must come first. It takes from the end that brings the sum toward zero, so
// that no partial sum overflows unless the total does.
func sumOf[T comparable, C Cost](edges []Edge[T, C]) (sum C, ok bool) {
	for ok = true; ok && len(edges) > 0; {
		var next C
		if last := len(edges) - 1; sum < 0 {
			next, edges = edges[last].Cost, edges[:last]
		} else {
			next, edges = edges[0].Cost, edges[1:]
		}
		sum, ok = cost.AddSigned(sum, next)
	}
	return sum, ok
}
