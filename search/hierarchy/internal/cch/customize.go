package cch

// Customizing gives each arc its weights, in two passes over the nodes.
//
//  1. Upwards. An arc's weight becomes that of the cheapest path between its ends
//     through lower nodes: an edge, or a shortcut of two arcs from one lower node.
//  2. Downwards, over the busy nodes only. An arc is left out of the node's list
//     for queries if a path through a higher node is as cheap.
//
// Both visit each pair of a node's arcs, and need the third side of that
// triangle, which joins two of its ancestors. To spare a search for it, the arcs
// between the ancestors of the current node are spread out in a triangular
// matrix indexed by depth. As ranks are a postorder, a row serves one node from
// the start of its subtree to the end.

import (
	"slices"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// customizingBytes returns the most memory that a shape, its costs and Customize need.
func (s *Shape) customizingBytes() int64 {
	edges, arcs, cells := len(s.Tails), int(s.nodes[s.len()].first), rowStart(s.height)
	shape := memory.Slice(s.nodes) + 3*memory.Of[int32](edges) + memory.Of[uint16](arcs)
	costs := memory.Of[weight](edges) + memory.Of[bool](edges)
	lists := 2 * (memory.Of[weight](s.busyArcs) + memory.Of[uint16](s.busyArcs))
	return shape + costs + lists + memory.Of[shortcuts](arcs) + max(memory.Of[shortcuts](cells), memory.Of[[2]weight](cells)+lists)
}

// rowStart returns the place in a triangular matrix of the arcs that lead up from a depth.
func rowStart(depth int) int { return depth * (depth - 1) / 2 }

func row[E any](matrix []E, depth uint16) []E { return matrix[rowStart(int(depth)):][:depth] }

// shortcuts has the cheapest shortcut yet found along one arc, by direction.
type shortcuts struct {
	weight [2]weight
	via    [2]via
}

// addShortcuts is the first pass, for a metric whose weights are those of edges.
// Of paths that tie it keeps the one whose highest node is lowest, and which
// therefore goes round no cycle of cost 0.
func addShortcuts[K kind](p *poll.Poller, m *Metric) {
	s := m.shape
	matrix := poll.Fill(p, make([]shortcuts, rowStart(s.height)), shortcuts{weight: [2]weight{infinite, infinite}})
	ancestors := poll.Fill(p, make([]int32, s.height), -1) // by depth
	m.via = make([]via, 2*len(s.upper))
	for v := range s.len() {
		for a := v; a >= 0 && ancestors[s.nodes[a].depth] != a; a = s.nodes[a].parent {
			ancestors[s.nodes[a].depth] = a
		}
		first, upper := s.arcs(v)
		p.Spend(1 + len(upper)*len(upper)/4)
		ups, downs, vias := m.weights[up][first:][:len(upper)], m.weights[down][first:][:len(upper)], m.via[2*first:][:2*len(upper)]
		own := row(matrix, s.nodes[v].depth)
		for i, d := range upper {
			cell := &own[d]
			ups[i], vias[2*i+up] = cheaper(ups[i], ^ancestors[d], cell.weight[up], cell.via[up])
			downs[i], vias[2*i+down] = cheaper(downs[i], ^v, cell.weight[down], cell.via[down])
			cell.weight = [2]weight{infinite, infinite}
			if i > 0 {
				offerShortcuts[K](row(matrix, d), upper[:i], ups, downs, (first+int32(i))<<s.gapBits, s.maxGap())
			}
		}
	}
}

// offerShortcuts offers a row the paths through one lower node. That node's first
// arcs lead to the given depths, and the next to the row's node. Its via, without
// the gap, is given.
func offerShortcuts[K kind](row []shortcuts, upper []uint16, ups, downs []weight, through via, maxGap int32) {
	toRow, fromRow := ups[len(upper)], downs[len(upper)]
	for j, d := range upper {
		cell, via := &row[d], through+min(int32(len(upper)-j), maxGap)
		cell.weight[up], cell.via[up] = cheaper(cell.weight[up], cell.via[up], add[K](fromRow, ups[j]), via)
		cell.weight[down], cell.via[down] = cheaper(cell.weight[down], cell.via[down], add[K](downs[j], toRow), via)
	}
}

// cheaper returns the lesser weight with its via, or the first if they tie.
// It compiles without a branch.
func cheaper(a weight, aVia via, b weight, bVia via) (weight, via) {
	if b < a {
		a, aVia = b, bVia
	}
	return a, aVia
}

// listArcs is the second pass. A row of its matrix has the true least weights
// between a node and its higher neighbours.
//
// Dropping an arc that only ties with a detour is safe if every edge adds to a
// sum. Otherwise two arcs could each be dropped in favour of the other.
func listArcs[K kind](p *poll.Poller, m *Metric) {
	s := m.shape
	var margin weight // by which an arc must beat the detours
	if m.negligible == 0 {
		margin = 1
	}
	matrix, detours := make([][2]weight, rowStart(s.height)), make([][2]weight, s.height)
	listUpper, listWeights := make([]uint16, 0, s.busyArcs), make([]weight, 0, s.busyArcs)
	m.lists.first = make([]int32, 1, 2*len(s.busy)+1)
	for _, v := range s.busy {
		first, upper := s.arcs(v)
		weights := [2][]weight{m.weights[up][first:], m.weights[down][first:]}
		for i, d := range upper {
			p.Spend(1 + i/2)
			findDetours[K](row(matrix, d), upper[:i], weights[up], weights[down], detours)
		}
		own := row(matrix, s.nodes[v].depth)
		for dir := range weights {
			for i, d := range upper {
				w, detour := weights[dir][i], detours[i][dir]
				if own[d][dir] = min(w, detour); w < infinite && w+margin <= detour {
					listUpper, listWeights = append(listUpper, d), append(listWeights, w)
				}
			}
			m.lists.first = append(m.lists.first, int32(len(listUpper)))
		}
	}
	m.lists.upper, m.lists.weights = slices.Clone(listUpper), slices.Clone(listWeights)
}

// findDetours tries the same triangles as offerShortcuts. It sets the detours of
// the arc that leads to the row's node, and lowers those of the arcs before it.
func findDetours[K kind](row [][2]weight, upper []uint16, ups, downs []weight, detours [][2]weight) {
	toRow, fromRow := ups[len(upper)], downs[len(upper)]
	others := detours[:len(upper)]
	for j, d := range upper { // as one loop, the two run out of registers
		others[j][up] = min(others[j][up], add[K](toRow, row[d][up]))
		others[j][down] = min(others[j][down], add[K](row[d][down], fromRow))
	}
	upDetour, downDetour := infinite, infinite
	for j, d := range upper {
		upDetour = min(upDetour, add[K](ups[j], row[d][down]))
		downDetour = min(downDetour, add[K](row[d][up], downs[j]))
	}
	detours[len(upper)] = [2]weight{upDetour, downDetour}
}
