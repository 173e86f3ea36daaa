package main

import "github.com/frontier/frontier/grid"

// A state carries its estimate, so that a move updates it for one tile only.
type state struct {
	tiles    uint64 // four bits a cell
	blank    uint32
	distance int32
}

func solved(s state) bool  { return s.distance == 0 }
func estimate(s state) int { return int(s.distance) }

// A puzzle is the graph of the states of one size of board.
type puzzle struct {
	side     int
	beside   [16][]uint32  // by cell
	distance [16][16]int32 // from home, by tile and cell
}

func newPuzzle(side int, blankLast bool) *puzzle {
	p, n := &puzzle{side: side}, side*side
	for cell := range n {
		for other := range n {
			d := grid.Pt(cell%side, cell/side).Manhattan(grid.Pt(other%side, other/side))
			if d == 1 {
				p.beside[cell] = append(p.beside[cell], uint32(other))
			}
			tile := other // the one whose home that is
			if blankLast {
				tile = (other + 1) % n
			}
			p.distance[tile][cell] = int32(d)
		}
	}
	return p
}

// EdgesFrom slides each tile that is beside the blank.
func (p *puzzle) EdgesFrom(s state, visit func(state, int)) {
	for _, cell := range p.beside[s.blank] {
		tile := s.tiles >> (4 * cell) & 15
		tiles := s.tiles ^ tile<<(4*cell) ^ tile<<(4*s.blank)
		visit(state{tiles, cell, s.distance + p.distance[tile][s.blank] - p.distance[tile][cell]}, 1)
	}
}

// move returns the letter for the way the blank went.
func (p *puzzle) move(from, to state) byte {
	return map[int]byte{-p.side: 'U', p.side: 'D', -1: 'L', 1: 'R'}[int(to.blank)-int(from.blank)]
}

// arrange returns the state with these tiles, and whether it can be solved.
// A move swaps two cells and takes the blank one step, so the swaps that would
// put every tile home and the blank's steps home must be both odd or both even.
func (p *puzzle) arrange(tiles []int) (s state, solvable bool) {
	homes := make([]int, len(tiles))
	parity := 0
	for cell, tile := range tiles {
		s.tiles |= uint64(tile) << (4 * cell)
		if tile == 0 {
			s.blank = uint32(cell)
			parity += int(p.distance[0][cell])
		} else {
			s.distance += p.distance[tile][cell]
		}
		for p.distance[tile][homes[cell]] != 0 {
			homes[cell]++
		}
		for _, earlier := range homes[:cell] {
			if earlier > homes[cell] {
				parity++
			}
		}
	}
	return s, parity%2 == 0
}
