package route

// This file is Dijkstra's algorithm for a Field, with Dial's ring of buckets.
// A bucket spans less than the cheapest step, so no cell in it can improve
// another, and they need no order. Time is linear in the cells.
//
// A cell is queued again whenever it improves, so the result does not depend
// on the order at all: only the time does.
//
// Whether a neighbour improves is hard for a processor to predict. So cells go
// in batches through three small loops that never branch on it: each writes its
// output regardless, and then counts it or not.

import "github.com/frontier/frontier/grid"

// spreadShift divides by the greatest power of two that is at most straightWeight.
const spreadShift = 6

func bucketOf(cost int64) int64 { return cost >> spreadShift }

// maxBatch cells have few enough neighbours to be counted in a byte, which
// spares the bounds checks.
const maxBatch = 31

// An arrival is a cell that has improved, and the low bits of its new potential.
type arrival struct {
	cell int32
	tag  uint32
}

// spread visits a bounded number of queued cells, and ends f's work after the last.
func spread[P potential](f *Field, potentials []P) {
	var batch [maxBatch + 1]int32
	var arrivals [256]arrival
	r := f.work
	for visits := 0; visits < visitsPerCheck; {
		if !r.queue.ready() && !r.nextBucket(f.peak) {
			f.work = nil
			f.m.repairs.put(r)
			return
		}
		n, lowest := popBatch(&r.queue, potentials, &batch, maxBatch)
		if lowest <= maxStep { // a neighbour's potential might not be positive
			r.enter(widening)
			return
		}
		improved := relax(f.m, potentials, batch[:n], &arrivals)
		r.queue.pushBatch(arrivals[:improved], uint32(f.peak))
		visits += int(n) + 1
	}
}

// popBatch takes up to limit entries from the current bucket, which must be
// ready. It keeps the n cells that have not improved since they were pushed.
func popBatch[P potential](q *buckets, potentials []P, batch *[maxBatch + 1]int32, limit int) (n uint8, lowest P) {
	head, entries := &q.heads[q.current&(ringSize-1)], q.entries
	lowest = maxStep + 1
	for id, taken := *head, 1; ; taken++ {
		e := &entries[id]
		here := potentials[e.cell]
		batch[n&maxBatch] = e.cell
		n, lowest = n+oneIf(uint32(here) == e.tag), min(lowest, here)
		if id = e.next; id == 0 || taken == limit {
			e.next, q.free, *head = q.free, *head, id
			q.size -= taken
			return n, lowest
		}
	}
}

// relax makes each cell's offer to its neighbours, and lists the n that improve.
func relax[P potential](m *WeightedMap, potentials []P, batch []int32, arrivals *[256]arrival) (n uint8) {
	tiles, _ := m.tiles[:len(potentials)], arrivals[0] // checked once here, not in the loop
	for _, cell := range batch {
		t, here := tiles[cell], potentials[cell]
		offer := here - P(t.cost)*straightWeight
		offerTo := func(next int32) {
			p := &potentials[uint32(next)]
			old := *p
			arrivals[n] = arrival{next, uint32(offer)}
			n += oneIf(old < offer)
			*p = max(old, offer)
		}
		strides := &m.legalStrides[0][t.steps&15]
		offerTo(cell + strides[0])
		offerTo(cell + strides[1])
		offerTo(cell + strides[2])
		offerTo(cell + strides[3])
		if t.steps < 1<<grid.UpRight {
			continue
		}
		strides = &m.legalStrides[1][t.steps>>4]
		if m.weights[grid.UpRight] == diagonalWeight { // and so not hexagons, which lack these two
			offer = here - P(t.cost)*diagonalWeight
			offerTo(cell + strides[1])
			offerTo(cell + strides[3])
		}
		offerTo(cell + strides[0])
		offerTo(cell + strides[2])
	}
	return n
}

// pushBatch is push for each arrival. Low bits are enough to place it in the ring.
func (q *buckets) pushBatch(arrivals []arrival, peak uint32) {
	q.reserve(len(arrivals))
	entries, id := q.entries, q.free
	for _, a := range arrivals {
		i, e := bucketOf(int64(peak-a.tag))&(ringSize-1), &entries[id]
		free := e.next
		*e = entry{a.cell, a.tag, q.heads[i]}
		q.heads[i], id = id, free
		q.occupied[i>>6] |= 1 << (i & 63)
	}
	q.free, q.size = id, q.size+len(arrivals)
}

// oneIf compiles to no branch.
func oneIf(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
