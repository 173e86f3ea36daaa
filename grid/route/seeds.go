package route

// enqueue queues a cell to spread from, however far ahead it is.
func (r *repair) enqueue(cell int, potential, peak int64) {
	bucket := max(bucketOf(peak-potential), r.queue.current)
	if bucket-r.queue.current >= ringSize {
		r.distant.push(distantSeed{potential, cell})
		return
	}
	r.queue.reserve(1)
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
