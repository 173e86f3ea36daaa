package dissect

// The most paths from the sources to the sinks that share no node are as many
// as the nodes of a minimum cut (Menger's theorem).
//
// Think of each node as an entrance and an exit, joined by an edge of capacity 1.
// In the residual graph an entrance has only one way on: to its own exit if the
// node is free, and otherwise back to the exit of the node before it on its path.
// So a search need only number entrances, and one slice of links holds the flow.
// Seen from the sinks, entrances and exits change places, and links point the
// other way.
//
// A round is a breadth-first search from the sources, and then a depth-first
// search back from each sink that it reached, downhill where it can. That finds
// many paths of any length at once, so a few rounds are usually enough.

import "github.com/frontier/frontier/search/hierarchy/internal/poll"

// The two sides of a flow.
const (
	source = 0
	sink   = 1
)

// pathEnd is the link of a path's first node towards the source, and of its last towards the sink.
const pathEnd = -1

// A flow is a set of paths that share no node. Terminals may be added to it, and may be cut.
type flow struct {
	poller *poll.Poller
	g      *Graph
	value  int // the number of paths

	// By side:
	link      [2][]int32 // each node's neighbour on its path, towards that side; itself if it is free
	start     [2][]int32 // the levels with which a search begins: 0 at a terminal, else unreached
	seeds     [2][]int32 // the terminals, except those that can lead nowhere new
	terminals [2]int

	// What the last search found:
	level   []int32 // by entrance
	reached int     // the number of entrances
	arrived []int32 // the entrances that lead to a terminal of the other side

	queue []int32
}

func newFlow(p *poll.Poller, n int32) flow {
	f := flow{poller: p, level: make([]int32, n), queue: make([]int32, n+1)}
	for side := range f.link {
		f.link[side], f.start[side] = make([]int32, n), make([]int32, n)
	}
	return f
}

// reset leaves no terminals and no paths in g.
func (f *flow) reset(g *Graph) {
	n := g.Len()
	f.g, f.value, f.level = g, 0, f.level[:n]
	for side := range f.link {
		link := f.link[side][:n]
		for v := range link {
			f.poller.Spend(1)
			link[v] = int32(v)
		}
		poll.Fill(f.poller, f.start[side][:n], unreached)
		f.seeds[side], f.terminals[side] = f.seeds[side][:0], 0
	}
}

func (f *flow) addTerminals(side int, nodes []int32) {
	start, link := f.start[side], f.link[side]
	for _, v := range nodes {
		f.poller.Spend(1)
		start[v] = 0
	}
	f.terminals[side] += len(nodes)
	// No path ever enters a terminal whose neighbours are all terminals.
	seeds := f.seeds[side][:0]
	for _, list := range [...][]int32{f.seeds[side], nodes} {
		for _, v := range list {
			f.poller.Spend(f.g.degree(v))
			open := link[v] ^ v
			for _, w := range f.g.Neighbors(v) {
				open |= start[w]
			}
			if open != 0 {
				seeds = append(seeds, v)
			}
		}
	}
	f.seeds[side] = seeds
}

// maximize adds paths until there are no more, and the last search was from the
// source. It gives up, and reports false, once there are more than limit.
func (f *flow) maximize(limit int) bool {
	for f.value <= limit {
		if f.search(source); len(f.arrived) == 0 {
			return true
		}
		for _, v := range f.arrived {
			if f.augment(v); f.value > limit {
				break
			}
		}
	}
	return false
}

// search goes breadth first through the residual graph, from one side.
func (f *flow) search(side int) {
	g, level, queue, link, goal := f.g, f.level, f.queue, f.link[side], f.start[1-side]
	copy(level, f.start[side])
	f.arrived = f.arrived[:0]
	end := copy(queue, f.seeds[side])
	for i := 0; i < end; i++ {
		v := queue[i]
		exit := link[v]
		if exit == pathEnd {
			continue
		}
		if goal[exit] == 0 {
			f.arrived = append(f.arrived, v)
			continue
		}
		next := level[v] + 1
		if exit != v && level[exit] == unreached { // backwards through a node on a path
			level[exit], queue[end] = next, exit
			end++
		}
		neighbors := g.Neighbors(exit)
		f.poller.Spend(len(neighbors))
		end = enqueue(neighbors, level, next, queue, end)
	}
	f.reached = f.terminals[side] + end - len(f.seeds[side])
}

// augment adds a path that ends with the given entrance, if it finds one. It
// erases the level of each entrance that it tries, so none is tried twice in a round.
func (f *flow) augment(last int32) {
	level, back, forth := f.level, f.link[source], f.link[sink]
	if level[last] == unreached {
		return
	}
	stack := f.queue[:0]
	for v := last; ; {
		stack = append(stack, v)
		atSource := level[v] == 0
		if level[v] = unreached; atSource {
			break
		}
		for v = f.lowestBefore(v); v < 0; v = f.lowestBefore(stack[len(stack)-1]) {
			if stack = stack[:len(stack)-1]; len(stack) == 0 {
				return
			}
		}
	}
	// Each entrance is now fed by the exit that the one before it led to.
	feeder := int32(pathEnd)
	for i := len(stack) - 1; i >= 0; i-- {
		f.poller.Spend(1)
		v := stack[i]
		if feeder != pathEnd {
			forth[feeder] = v
		}
		back[v], feeder = feeder, back[v]
	}
	forth[feeder] = pathEnd
	f.value++
}

// lowestBefore returns the entrance of least level that leads to v's, or -1.
func (f *flow) lowestBefore(v int32) int32 {
	level, forth := f.level, f.link[sink]
	best, least := int32(-1), int32(unreached)
	if u := forth[v]; u != pathEnd && level[u] < least {
		best, least = u, level[u]
	}
	neighbors := f.g.Neighbors(v)
	f.poller.Spend(len(neighbors))
	for _, exit := range neighbors {
		if u := forth[exit]; u != pathEnd && level[u] < least {
			best, least = u, level[u]
		}
	}
	return best
}

// appendCut appends the nodes whose entrance the last search reached, and whose
// exit it did not. That search was from side, and the flow is maximal.
func (f *flow) appendCut(cut []int32, side int) []int32 {
	beyond := f.link[1-side]
	for _, v := range f.queue[:f.reached-f.terminals[side]+len(f.seeds[side])] {
		if f.poller.Spend(1); beyond[v] == pathEnd || f.level[beyond[v]] == unreached {
			cut = append(cut, v)
		}
	}
	return cut
}
