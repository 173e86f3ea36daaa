package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/frontier/frontier/graph/internal/matching"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
)

// A Matching pairs items of one kind with items of another, using each at most once.
type Matching[L, R comparable, C Cost] struct {
	Pairs map[L]R // an item that found no partner is not a key
	Cost  C       // the sum of the pairs' costs
}

// Match gives as many items of left as possible a partner of their own, and of
// the ways to do so returns the cheapest. This is bipartite matching, or the
// assignment problem: drivers to orders, or people to shifts.
//
// It calls choices once for each item, in order; a repeat in left counts once.
// That calls visit for each partner that the item may have, with the cost of the
// pair. The two sides are separate even if L and R are the same type, and need
// not be the same size. If only the number of pairs matters, let each cost 0.
//
// Costs may be negative, so negate scores to get the highest total. More pairs
// always win over a lower cost; to let an item stay single at a price, offer it a
// partner that no other has. A choice that costs +Inf is absent, and one given
// twice has the lower cost. Of matchings that tie, the same input always gives
// the same one. With floats it is the cheapest to within rounding.
//
// A cost that is NaN or -Inf gives [ErrCost], and a total that does not fit C
// gives [ErrOverflow]. Passing the context's memory limit gives [ErrLimit].
//
// For V items and E choices, memory is linear. Time is O(VE log V) at worst, and
// usually far less. It is the Hungarian method or, if all costs are equal, the
// push-relabel algorithm, whose time is close to linear on most inputs.
func Match[L, R comparable, C Cost](ctx context.Context, left []L, choices func(l L, visit func(r R, cost C))) (Matching[L, R, C], error) {
	var (
		lefts  nodes.Table[L, struct{}]
		rights nodes.Table[R, struct{}]
	)
	p := matchProblem[C]{meter: memory.NewMeter(ctx), held: func() int64 { return lefts.Bytes() + rights.Bytes() }}
	for i := 0; i < len(left) && p.err == nil; i++ {
		if lefts.Intern(left[i]); i%matchBatch == 0 {
			p.check(lefts.Check(ctx))
		}
	}
	p.start(lefts.Len())

	var (
		item  L
		found []R // partners that have no id yet; their costs wait in p
		ids   []int32
	)
	flush := func() {
		if p.err == nil {
			ids = internPartners(&rights, found, ids)
			p.add(ctx, ids)
			p.check(rights.Check(ctx))
		}
		found, p.intCosts, p.floatCosts = found[:0], p.intCosts[:0], p.floatCosts[:0]
	}
	visit := func(r R, c C) {
		switch {
		case !cost.IsFloat[C]():
			p.intCosts = append(p.intCosts, int64(c)^orderBit[C]())
		case cost.Finite(c):
			p.floatCosts = append(p.floatCosts, float64(c))
		default:
			if !cost.Absent(c) && p.err == nil {
				p.err = cost.EdgeError[any](item, r, c)
			}
			return
		}
		if found = append(found, r); len(found) == matchBatch {
			flush()
		}
	}
	for row := int32(0); int(row) < lefts.Len() && p.err == nil; row++ {
		item = lefts.At(row).Node
		choices(item, visit)
		p.endRow(ctx, len(found))
	}
	flush()

	// A map takes up to about twice the size of its entries.
	size := min(lefts.Len(), rights.Len())
	pairs, total, err := p.solve(ctx, rights.Len(), 2*(memory.Of[L](size)+memory.Of[R](size)))
	if err != nil {
		return Matching[L, R, C]{}, err
	}
	m := Matching[L, R, C]{make(map[L]R, len(pairs)), total}
	for _, pair := range pairs {
		if err := ctx.Err(); err != nil {
			return Matching[L, R, C]{}, err
		}
		m.Pairs[lefts.At(pair.From).Node] = rights.At(pair.To).Node
	}
	return m, nil
}

// matchBatch choices are numbered together, which is faster, and stay in the fastest cache.
const matchBatch = 256

// internPartners returns the ids of found, in the memory of those of the batch before.
func internPartners[R comparable](rights *nodes.Table[R, struct{}], found []R, before []int32) []int32 {
	// In a table every item lists the same partners in turn, so the next can be
	// guessed, which is faster than hashing it.
	guess, n := int32(0), int32(rights.Len())
	if len(before) > 0 {
		guess = before[len(before)-1] + 1
	}
	ids := slices.Grow(before[:0], len(found))[:len(found)]
	i := 0
	for ; i < len(found) && n > 0; i++ {
		if guess == n {
			guess = 0
		}
		if rights.At(guess).Node != found[i] {
			break
		}
		ids[i] = guess
		guess++
	}
	for ; i < len(found); i++ {
		ids[i], _ = rights.Intern(found[i])
	}
	return ids
}

// A matchProblem is the part of Match that needs only the items' ids.
// It uses its ints or its floats, as C is one or the other.
type matchProblem[C Cost] struct {
	ints       matching.Graph[int64]
	floats     matching.Graph[float64]
	links      *matching.Links // of the graph in use
	intCosts   []int64         // those not yet added
	floatCosts []float64

	meter memory.Meter
	held  func() int64 // the bytes of the items
	err   error        // the first
}

func (p *matchProblem[C]) fits(extra int64) error {
	return p.meter.Check(p.held()+p.ints.Bytes()+p.floats.Bytes()+extra, "give each item fewer choices")
}

// check notes err or, if that is nil, a limit that has been passed.
func (p *matchProblem[C]) check(err error) { p.err = cmp.Or(p.err, err, p.fits(0)) }

func (p *matchProblem[C]) start(rows int) {
	if p.links = &p.ints.Links; cost.IsFloat[C]() {
		p.links = &p.floats.Links
	}
	if rows > matching.MaxRows {
		p.err = matching.ErrTooLarge
	}
	if p.err == nil {
		p.links.First = make([]int32, 1, rows+1)
	}
}

// add adds edges to the given columns, at the costs that are waiting.
func (p *matchProblem[C]) add(ctx context.Context, columns []int32) {
	if cost.IsFloat[C]() {
		p.err = p.floats.Add(ctx, columns, p.floatCosts, p.fits)
	} else {
		p.err = p.ints.Add(ctx, columns, p.intCosts, p.fits)
	}
}

// orderBit returns the bit to flip so that an integer keeps its order as an int64.
func orderBit[C Cost]() int64 {
	if C(0)-1 > 0 {
		return -1 << 63
	}
	return 0
}

func (p *matchProblem[C]) endRow(ctx context.Context, waiting int) {
	if p.links.First = append(p.links.First, int32(len(p.links.To)+waiting)); p.err == nil {
		p.err = ctx.Err()
	}
}

// solve returns the pairs, as edges from row to column, and their total cost.
func (p *matchProblem[C]) solve(ctx context.Context, columns int, resultBytes int64) (pairs []Edge[int32, C], total C, err error) {
	if p.err != nil {
		return nil, 0, p.err
	}
	p.links.Columns = columns
	fits := func(bytes int64) error { return p.fits(bytes + resultBytes) }
	if cost.IsFloat[C]() {
		var found []matching.Pair[float64]
		found, err = matching.Floats(ctx, &p.floats, fits)
		pairs = negativesFirst(found, func(c float64) C { return C(c) })
	} else {
		var found []matching.Pair[int64]
		found, err = matching.Ints(ctx, &p.ints, fits)
		pairs = negativesFirst(found, func(c int64) C { return C(c ^ orderBit[C]()) })
	}
	if err != nil {
		return nil, 0, err
	}
	total, ok := sumOf(len(pairs), func(i int) C { return pairs[i].Cost })
	if !ok {
		return nil, 0, cost.OverflowError[C]("the cost of the matching")
	}
	return pairs, total, nil
}

// negativesFirst converts the pairs, and puts them in the order that sumOf needs.
func negativesFirst[C Cost, W matching.Weight](found []matching.Pair[W], convert func(W) C) []Edge[int32, C] {
	pairs := make([]Edge[int32, C], 0, len(found))
	for _, negative := range [...]bool{true, false} {
		for _, pair := range found {
			if c := convert(pair.Cost); (c < 0) == negative {
				pairs = append(pairs, Edge[int32, C]{pair.Row, pair.Column, c})
			}
		}
	}
	return pairs
}
