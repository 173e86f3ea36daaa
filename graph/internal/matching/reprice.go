package matching

import "context"

// reprice raises each row's budget, and its column's price, by the row's
// distance to the nearest free column. Every free row then has a path with no
// slack, and the searches that follow head straight for the free columns, as
// A* does with a good heuristic.
func (a *assigner[W]) reprice(ctx context.Context) {
	if a.back == nil {
		a.back, a.rowDist = a.transposed(ctx), make([]W, a.rows())
	}
	waiting := 0
	for i := range a.rowDist {
		if a.rowDist[i] = a.far; a.waiting(int32(i)) {
			waiting++
		}
	}
	for j := int32(0); int(j) < a.Columns && ctx.Err() == nil; j++ {
		if a.state[j].owner == None {
			a.relaxRows(j, 0)
		}
	}
	var reach W
	for waiting > 0 && ctx.Err() == nil {
		i, key := a.heap.Pop()
		if reach = -key; a.column[i] == None {
			waiting--
		} else {
			a.relaxRows(a.column[i], reach)
		}
	}
	a.heap.Clear()
	for i := 0; i < len(a.rowDist) && ctx.Err() == nil; i++ {
		rise := min(a.rowDist[i], reach)
		if a.budget[i] += rise; a.column[i] != None {
			a.price[a.column[i]] += rise
		}
	}
}

// relaxRows offers each row next to column j a path through it.
func (a *assigner[W]) relaxRows(j int32, reach W) {
	rows, costs := a.back.edges(j)
	base := reach + a.price[j]
	for k, i := range rows {
		dist := costs[k] - a.budget[i] + base
		if dist < reach { // only by rounding
			dist = reach
		}
		if dist < a.rowDist[i] {
			a.rowDist[i] = dist
			a.heap.Raise(i, -dist)
		}
	}
}
