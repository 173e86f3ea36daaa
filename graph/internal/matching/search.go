package matching

import "context"

// search returns the free column that is nearest to a free row, and its distance.
func (a *assigner[W]) search(ctx context.Context, start int32) (end int32, bound W) {
	end, bound = None, a.far
	var reach W // the distance of row i
	// Columns that tie with reach are settled at once, and wait their turn in
	// that list. So ties cost no heap, and are searched breadth first.
	for i, head := start, 0; ctx.Err() == nil; head++ {
		columns, costs := a.edges(i)
		a.work += int64(len(columns))
		base := reach - a.budget[i]
		for k := 0; ; k++ {
			var dist W
			if k, dist = a.nextShorter(columns, costs, k, base, bound); k == len(columns) {
				break
			}
			j := columns[k]
			s := &a.state[j]
			if s.dist == a.far {
				a.touched = append(a.touched, j)
			}
			s.dist, s.from = dist, i
			switch {
			case s.owner == None:
				if end, bound = j, dist; dist <= reach {
					return end, reach
				}
			case dist <= reach:
				a.settle(j, reach)
			default:
				a.heap.Raise(j, -dist)
			}
		}
		for head == len(a.settled) {
			if a.heap.Len() == 0 {
				return end, bound
			}
			j, key := a.heap.Pop()
			if -key >= bound {
				return end, bound
			}
			if a.state[j].dist != -a.far {
				reach = -key
				a.settle(j, reach)
			}
		}
		i = a.state[a.settled[head].column].owner
	}
	return end, bound
}

// nextShorter returns the first edge from k on that brings its column nearer,
// and within bound. It is the inner loop, and has its own function so that its
// variables stay in registers.
//
//go:noinline
func (a *assigner[W]) nextShorter(columns []int32, costs []W, k int, base, bound W) (int, W) {
	price, state := a.price, a.state
	costs = costs[:len(columns)]
	for ; uint(k) < uint(len(columns)); k++ {
		j := columns[k]
		if dist := costs[k] + base + price[j]; dist < bound && dist < state[j].dist {
			return k, dist
		}
	}
	return k, 0
}

func (a *assigner[W]) settle(j int32, dist W) {
	a.state[j].dist = -a.far
	a.settled = append(a.settled, settledColumn[W]{dist, j})
}

// augment takes the slack out of the path that search found, and matches along it.
func (a *assigner[W]) augment(start, end int32, dist W) {
	a.budget[start] += dist
	for _, s := range a.settled {
		a.price[s.column] += dist - s.dist
		a.budget[a.state[s.column].owner] += dist - s.dist
	}
	for j := end; j != None; {
		i := a.state[j].from
		a.state[j].owner = i
		j, a.column[i] = a.column[i], j
	}
	for _, j := range a.touched {
		a.state[j].dist = a.far
	}
	a.touched, a.settled = a.touched[:0], a.settled[:0]
	a.heap.Clear()
}
