package dissect

import "github.com/frontier/frontier/search/hierarchy/internal/poll"

// A Graph is undirected, with nodes numbered from 0 and no self-loops or parallel edges.
type Graph struct {
	first []int32 // where each node's neighbours begin in to, and then the end
	to    []int32
}

// Len returns the number of nodes.
func (g *Graph) Len() int32 { return int32(len(g.first) - 1) }

// Neighbors returns the nodes that v is joined to.
func (g *Graph) Neighbors(v int32) []int32 { return g.to[g.first[v]:g.first[v+1]] }

func (g *Graph) degree(v int32) int { return int(g.first[v+1] - g.first[v]) }

// NewGraph returns the graph of n nodes in which each tail is joined to its head.
func NewGraph(p *poll.Poller, n int32, tails, heads []int32) *Graph {
	first := make([]int32, n+1)
	for e, tail := range tails {
		p.Spend(1)
		first[tail]++
		first[heads[e]]++
	}
	for v := range n {
		first[v+1] += first[v]
	}
	to := make([]int32, 2*len(tails))
	for e, tail := range tails {
		p.Spend(1)
		head := heads[e]
		first[tail]--
		to[first[tail]] = head
		first[head]--
		to[first[head]] = tail
	}
	// Repeats are dropped in place.
	lastFrom, kept := poll.Fill(p, make([]int32, n), -1), to[:0]
	for v := range n {
		neighbors := to[first[v]:first[v+1]]
		p.Spend(1 + len(neighbors))
		first[v], lastFrom[v] = int32(len(kept)), v
		for _, w := range neighbors {
			if lastFrom[w] != v {
				lastFrom[w], kept = v, append(kept, w)
			}
		}
	}
	first[n] = int32(len(kept))
	return &Graph{first, kept}
}

// A part is a subgraph with a numbering of its own.
type part struct {
	Graph
	ids []int32 // each node's number in the whole graph
}

// components calls found with each connected component of g without the removed
// nodes. Each is numbered breadth first, which keeps neighbours close in memory.
// The scratch slice is at least as long as g.
func (g *part) components(p *poll.Poller, removed, scratch []int32, found func(part)) {
	const unseen, gone = -1, -2
	n := g.Len()
	number := poll.Fill(p, scratch[:n], unseen)
	for _, v := range removed {
		number[v] = gone
	}
	ids, first, to := make([]int32, 0, n), make([]int32, 0, n+1), make([]int32, 0, len(g.to))
	first = append(first, 0)
	for root := range n {
		if number[root] != unseen {
			continue
		}
		start := len(ids)
		number[root], ids = 0, append(ids, root)
		for i := start; i < len(ids); i++ {
			neighbors := g.Neighbors(ids[i])
			p.Spend(1 + len(neighbors))
			for _, w := range neighbors {
				if number[w] == unseen {
					number[w], ids = int32(len(ids)-start), append(ids, w)
				}
				if number[w] != gone {
					to = append(to, number[w])
				}
			}
			ids[i], first = g.ids[ids[i]], append(first, int32(len(to)))
		}
		found(part{Graph{first[start:], to}, ids[start:]})
	}
}

// distances sets the number of edges from start to each node of a connected graph.
// The queue has room for one node more than the graph.
func (g *Graph) distances(p *poll.Poller, start int32, dist, queue []int32) {
	poll.Fill(p, dist, unreached)
	dist[start], queue[0] = 0, start
	for i, end := 0, 1; i < end; i++ {
		v := queue[i]
		neighbors := g.Neighbors(v)
		p.Spend(len(neighbors))
		end = enqueue(neighbors, dist, dist[v]+1, queue, end)
	}
}

// unreached is the level of a node that a breadth-first search has not come to.
const unreached = 1<<31 - 1

// enqueue gives a level to those of the nodes that have none, adds them to the
// queue at end, and returns the new end. It has no branch to mispredict.
func enqueue(nodes, levels []int32, level int32, queue []int32, end int) int {
	for _, w := range nodes {
		old := levels[w]
		queue[end], levels[w] = w, min(old, level)
		end += int(uint32(old+1) >> 31)
	}
	return end
}
