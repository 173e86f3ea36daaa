package route

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/grid"
)

// A node is one arrival at a cell.
type node struct {
	cost   int64
	place  uint32   // X in the high half and Y in the low
	parent int32    // 0 at the start
	next   int32    // in its bucket of the frontier; in the end, along the route
	onward headings // still to be followed; none once a cheaper node has the cell
}

func newNode(p grid.Point, parent int32) node {
	return node{place: uint32(p.X)<<16 | uint32(p.Y), parent: parent}
}

func (n *node) point() grid.Point { return grid.Pt(int(n.place>>16), int(n.place&0xffff)) }

// A table holds a query's nodes and finds the cheapest at each cell. Few cells
// have one, so hashing is as fast as a slice over all cells, and a query's
// memory does not depend on the size of the map.
type table struct {
	nodes []node   // by id; id 0 stands for none
	slots []uint32 // base plus an id, probed linearly
	base  uint32   // slots up to this are empty, so raising it clears the table
	shift uint8    // leaves enough of a hash to pick a slot
}

func newTable() table {
	t := table{nodes: make([]node, 1, 64)}
	t.resize(1 << bits.Len(2*mostReached)) // no visit can fill a table that is not crowded
	return t
}

func (t *table) resize(slots int) {
	t.slots, t.shift = make([]uint32, slots), uint8(32-bits.TrailingZeros(uint(slots)))
}

func (t *table) reset() {
	t.base += uint32(len(t.nodes))
	t.nodes = t.nodes[:1]
	if t.base > math.MaxInt32 {
		clear(t.slots)
		t.base = 0
	}
}

// add stores n and returns its id. Only after fill will find return it.
func (t *table) add(n node) int32 {
	t.nodes = append(t.nodes, n)
	return int32(len(t.nodes) - 1)
}

// find returns the slot for a place, and the node in it or nil.
func (t *table) find(place uint32) (slot int, n *node) {
	// Hash only the tile of 8 by 8 cells, so that near cells share cache lines.
	const golden, inTile = 0x9e3779b1, 7<<16 | 7 // golden is 2³²/φ
	tile, offset := (place&^inTile)*golden>>(t.shift&31), place>>16&7<<3|place&7
	slot = int(tile ^ offset)
	for ; t.slots[slot] > t.base; slot = (slot + 1) & (len(t.slots) - 1) {
		if n := &t.nodes[t.slots[slot]-t.base]; n.place == place {
			return slot, n
		}
	}
	return slot, nil
}

func (t *table) fill(slot int, id int32) { t.slots[slot] = t.base + uint32(id) }

func (t *table) crowded() bool { return len(t.nodes) > len(t.slots)/4 }

// grow doubles the slots, and makes room for the nodes that will crowd them:
// append would copy millions at one go, deaf to ctx. If ctx ends, grow gives up
// and the table needs a reset.
func (t *table) grow(ctx context.Context) {
	const batch = 2048 // about 50 µs of work
	old := t.slots
	t.resize(2 * len(old))

	nodes := make([]node, 0, len(t.slots)/4+mostReached)
	for some := range slices.Chunk(t.nodes, batch) {
		if ctx.Err() != nil {
			return
		}
		nodes = append(nodes, some...)
	}
	t.nodes = nodes

	for some := range slices.Chunk(old, batch) {
		if ctx.Err() != nil {
			return
		}
		for _, v := range some {
			if v > t.base {
				slot, _ := t.find(t.nodes[v-t.base].place)
				t.slots[slot] = v
			}
		}
	}
}
