package cch

import (
	"context"
	"math"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// A Metric is a shape with costs. It never changes.
type Metric struct {
	shape *Shape
	float bool

	weights [2][]weight // by direction and arc
	via     []via       // by slot

	// lists has the arcs of the busy nodes that queries need.
	lists struct {
		first   []int32 // at 2*busy+direction, where a list begins; and then the end
		upper   []uint16
		weights []weight
	}

	// An edge below this weight may add nothing to a sum. It is 0 if there is none.
	negligible weight
	// If a path's weight could reach infinite, plain has the graph itself.
	plain *plainGraph
}

// Costs has the cost of each edge of a shape.
type Costs struct {
	Float bool
	Keys  []uint64 // from internal/cost.Key
	Open  []bool
}

// NewCosts returns costs with every edge closed. It fails if they and Customize
// would pass the memory limit, with the bytes that the caller holds.
func (s *Shape) NewCosts(ctx context.Context, float bool, held int64) (Costs, error) {
	if err := memory.NewMeter(ctx).Check(held+s.customizingBytes(), advice); err != nil {
		return Costs{}, err
	}
	return Costs{float, make([]uint64, len(s.Tails)), make([]bool, len(s.Tails))}, nil
}

// Customize returns s with the given costs, which it may keep.
func (s *Shape) Customize(ctx context.Context, costs Costs) (_ *Metric, err error) {
	defer poll.Recover(&err)
	if costs.Float {
		return customize[float64](poll.New(ctx), s, costs), nil
	}
	return customize[uint64](poll.New(ctx), s, costs), nil
}

func customize[K kind](p *poll.Poller, s *Shape, costs Costs) *Metric {
	m := &Metric{shape: s, float: costs.Float}
	for dir := range m.weights {
		m.weights[dir] = poll.Fill(p, make([]weight, len(s.upper)), infinite)
	}
	least, total := infinite, weight(0)
	for e, slot := range s.slots {
		if p.Spend(1); slot >= 0 && costs.Open[e] {
			w, arc := min(costs.Keys[e], infinite), &m.weights[slot&1][slot>>1]
			*arc, least, total = min(*arc, w), min(least, w), min(add[K](total, w), infinite)
		}
	}
	negligible := weight(1)
	if m.float { // at least 256 units in the last place of any path's cost, to allow for rounding
		negligible += math.Float64bits(math.Float64frombits(total) / (1 << 44))
	}
	if least < negligible {
		m.negligible = negligible
	}
	if add[K](total, total) >= infinite { // twice, as floats round
		m.plain = newPlainGraph(p, s, costs)
	}
	addShortcuts[K](p, m)
	listArcs[K](p, m)
	return m
}

// arcs returns the upper depths and the weights of the arcs that a query needs,
// of those that leave v upwards or come down to it.
func (m *Metric) arcs(v, dir int32) ([]uint16, []weight) {
	if busy := m.shape.nodes[v].busy; busy >= 0 {
		first, end := m.lists.first[2*busy+dir], m.lists.first[2*busy+dir+1]
		return m.lists.upper[first:end], m.lists.weights[first:end]
	}
	first, upper := m.shape.arcs(v)
	return upper, m.weights[dir][first:]
}
