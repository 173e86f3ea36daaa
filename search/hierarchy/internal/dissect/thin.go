package dissect

import "github.com/frontier/frontier/search/hierarchy/internal/poll"

// thinDegree is the most neighbours that a node may have and be eliminated
// ahead of the dissection. Up to 3, that never adds more edges than it removes.
const thinDegree = 3

// thin eliminates nodes of low degree. It returns the rest of the graph, and
// the nodes eliminated, in order. A round takes no two neighbours, so a chain
// becomes a tree of logarithmic height.
func thin(p *poll.Poller, g *Graph) (core part, order []int32) {
	// A round copies the graph, so it must take this share of the nodes to be worth it.
	const leastShare = 64
	core, order = part{*g, identity(p, g.Len())}, make([]int32, 0, g.Len())
	numbers := make([]int32, g.Len())
	for {
		n, before := core.Len(), len(order)
		number := poll.Fill(p, numbers[:n], 0)
		for degree := 1; degree <= thinDegree; degree++ { // dead ends first, as they add no edge
			for v := range n {
				if p.Spend(1); number[v] == 0 && core.degree(v) <= degree {
					number[v], order = eliminated, append(order, core.ids[v])
					for _, w := range core.Neighbors(v) {
						number[w] = 1
					}
				}
			}
		}
		if (len(order)-before)*leastShare <= int(n) {
			return core, order[:before]
		}
		core = core.eliminate(p, number)
	}
}

const eliminated = -1

// eliminate returns g without the nodes whose number is eliminated, and with
// the neighbours of each joined. It overwrites the other numbers.
func (g *part) eliminate(p *poll.Poller, number []int32) part {
	ids := make([]int32, 0, len(number))
	for v, id := range g.ids {
		if p.Spend(1); number[v] != eliminated {
			number[v], ids = int32(len(ids)), append(ids, id)
		}
	}
	first, to := make([]int32, 1, len(ids)+1), make([]int32, 0, len(g.to))
	lastFrom := poll.Fill(p, make([]int32, len(ids)), -1)
	for v, from := range number {
		if from == eliminated {
			continue
		}
		lastFrom[from] = from
		neighbors := g.Neighbors(int32(v))
		p.Spend(1 + len(neighbors))
		for i, w := range neighbors {
			ends := neighbors[i : i+1]
			if number[w] == eliminated {
				ends = g.Neighbors(w)
			}
			for _, end := range ends {
				if end = number[end]; lastFrom[end] != from {
					lastFrom[end], to = from, append(to, end)
				}
			}
		}
		first = append(first, int32(len(to)))
	}
	return part{Graph{first, to}, ids}
}
