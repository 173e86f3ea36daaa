package enumerate

// reachGoal records the path that goes on by e to a goal.
func (d *depthFirst) reachGoal(e Edge) error {
	if d.result.Count++; d.Want == Count {
		return nil
	}
	switch sum := d.Arithmetic.Add(d.sum(), e.Cost); {
	case sum.Overflow:
		d.result.Overflow = true
	case d.Want == All:
		d.setPath(Current, e.To)
		if d.task == nil {
			return d.graph.Yield(sum.Cost)
		}
		path, bytes := d.graph.Copy(Current)
		d.task.buffer(foundPath{path, sum.Cost}, bytes)
	case !d.hasBest || sum.Cost > d.result.BestCost:
		d.setPath(Best, e.To)
		d.hasBest, d.result.BestCost = true, sum.Cost
	}
	return nil
}

// sum returns the cost of the path, adding only the edges that are new to it.
func (d *depthFirst) sum() Sum {
	path, i := d.path[:d.depth+1], d.depth
	for path[i].current&summed == 0 {
		i--
	}
	sum := Sum{path[i].cost, path[i].overflow}
	for ; i+1 < len(path); i++ {
		sum = d.Arithmetic.Add(sum, d.edges[path[i].next-1].Cost)
		f := &path[i+1]
		f.cost, f.overflow, f.current = sum.Cost, sum.Overflow, f.current|summed
	}
	return sum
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
