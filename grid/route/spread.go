package route

// This file is Dijkstra's algorithm for a Field, with Dial's ring of buckets.
// A bucket spans less than the cheapest step, so no cell in it can improve
// another, and they need no order. Time is linear in the cells.
//
// A cell is queued again whenever it improves, so the result does not depend
// on the order at all: only the time does.

import "github.com/frontier/frontier/grid"

// bucketOf divides by the greatest power of two that is at most straightWeight.
func bucketOf(cost int64) int64 { return cost >> 6 }

// spread visits a bounded number of queued cells, and ends f's work after the last.
func spread[P potential](f *Field, potentials []P) {
	m, r, q, peak := f.m, f.work, &f.work.queue, f.peak
	tiles, stride, diagonal := m.tiles[:len(potentials)], m.strides[grid.Down], m.weights[grid.UpRight]
	for range visitsPerCheck {
		if !q.ready() && !r.nextBucket(peak) {
			f.work = nil
			m.repairs.put(r)
			return
		}
		cell, tag := q.pop()
		here := int64(potentials[cell])
		if uint32(here) != tag {
			continue
		}
		if here <= 2*maxStep { // what it offers could not be passed on
			r.enter(widening)
			return
		}
		t := tiles[cell]
		cost := int64(t.cost)
		better := below(potentials, cell, stride, t.steps, here-cost*straightWeight, here-cost*diagonal)
		for q.reserve(); better != 0; better &= better - 1 {
			d := better.first()
			next, offer := cell+m.strides[d], here-cost*m.weights[d]
			potentials[next] = P(offer)
			q.push(bucketOf(peak-offer), next, offer)
		}
	}
}

// enqueue queues a cell to spread from, however far ahead it is.
func (r *repair) enqueue(cell int, potential, peak int64) {
	bucket := max(bucketOf(peak-potential), r.queue.current)
	if bucket-r.queue.current >= ringSize {
		r.distant.push(distantSeed{potential, cell})
		return
	}
	r.queue.reserve()
	r.queue.push(bucket, cell, potential)
}

// nextBucket moves to the least bucket that holds a cell, and reports whether there is one.
func (r *repair) nextBucket(peak int64) bool {
	q := &r.queue
	switch {
	case q.size > 0:
		q.advance()
	case len(r.distant) > 0:
		q.current = bucketOf(peak - r.distant[0].potential)
	default:
		return false
	}
	for len(r.distant) > 0 && bucketOf(peak-r.distant[0].potential)-q.current < ringSize {
		s := r.distant.pop()
		r.enqueue(s.cell, s.potential, peak)
	}
	return true
}

type distantSeed struct {
	potential int64
	cell      int
}

// A seedHeap is a binary heap with the greatest potential first.
type seedHeap []distantSeed

func (h *seedHeap) push(s distantSeed) {
	*h = append(*h, s)
	h.siftUp(len(*h)-1, s)
}

// pop moves the hole at the top down to a leaf, and fills it with the last seed.
func (h *seedHeap) pop() distantSeed {
	seeds, hole := *h, 0
	top, n := seeds[0], len(seeds)-1
	for child := 1; child < n; hole, child = child, 2*child+1 {
		if seeds[child+1].potential > seeds[child].potential {
			child++
		}
		seeds[hole] = seeds[child]
	}
	h.siftUp(hole, seeds[n])
	*h = seeds[:n]
	return top
}

// siftUp puts s in the hole, or as far above it as s belongs.
func (h *seedHeap) siftUp(hole int, s distantSeed) {
	seeds := *h
	for ; hole > 0 && seeds[(hole-1)/2].potential < s.potential; hole = (hole - 1) / 2 {
		seeds[hole] = seeds[(hole-1)/2]
	}
	seeds[hole] = s
}
