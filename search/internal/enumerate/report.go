package enumerate

// reachGoal records the path that goes on by e to a goal.
func (d *depthFirst) reachGoal(e Edge) error {
	if d.result.Count++; d.Want == Count {
		return nil
	}
	switch sum := d.sumWith(e); {
	case sum.Overflow:
		d.result.Overflow = true
	case d.Want == All:
		d.setPath(Current, e.To)
		if d.task == nil {
			return d.graph.Yield(sum.Cost)
		}
		// The path keeps its nodes alive, and each holds about its share of the graph.
		d.task.buffer(foundPath{d.graph.Copy(Current), sum.Cost}, int64(d.depth+1)*d.graph.Bytes()/int64(d.numNodes))
	case !d.hasBest || sum.Cost > d.result.BestCost:
		d.setPath(Best, e.To)
		d.hasBest, d.result.BestCost = true, sum.Cost
	}
	return nil
}

// sumWith returns the cost of the path and then e.
func (d *depthFirst) sumWith(e Edge) Sum {
	f := &d.path[d.depth]
	return d.Arithmetic.Add(Sum{f.cost, f.overflow}, e.Cost)
}

// changes returns how many nodes of the path a list still has right, and sets
// d.ids to the others, which the caller must put in the list.
func (d *depthFirst) changes(list List) (keep int) {
	for keep = d.depth; keep > 0 && d.path[keep].current&(1<<list) == 0; {
		keep--
	}
	d.ids = d.ids[:0]
	for i := keep + 1; i <= d.depth; i++ {
		d.path[i].current |= 1 << list
		d.ids = append(d.ids, d.path[i].id)
	}
	return keep
}

// setPath sets a list to the path and a goal.
func (d *depthFirst) setPath(list List, goal int32) {
	keep := d.changes(list)
	d.ids = append(d.ids, goal)
	d.graph.Set(list, keep, d.ids)
}
