package hashmaze

import (
	"encoding/binary"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/md5lanes"
	"github.com/frontier/frontier/internal/paged"
)

// A State is where a route has led, and has meaning only in the [Maze] that
// made it. It is 48 bytes however long the route, because it carries the MD5
// state of all but the last block, and so a step hashes only that block.
//
// The same route gives equal states and different routes give unequal ones,
// short of a collision in all 128 bits of MD5, after which the two routes would
// find the same doors for ever.
type State struct {
	carried md5lanes.State
	// moves has two bits for each byte of the last block, which may be full:
	// the move there as an index into doors, or 0 if there is no move.
	moves [md5lanes.BlockSize / 4]uint8
	steps uint64
	x, y  int32
}

// Room returns the room that s is in. The start is at (0,0).
func (s State) Room() grid.Point { return grid.Pt(int(s.x), int(s.y)) }

// Start returns the state before the first move.
func (m Maze) Start() State {
	var hashes md5lanes.Batch
	initial := md5lanes.Initial()
	hashes.SetState(0, &initial)
	for rest := []byte(m.Passcode); len(rest) >= md5lanes.BlockSize; rest = rest[md5lanes.BlockSize:] {
		for w := range hashes.Words {
			hashes.Words[w][0] = binary.LittleEndian.Uint32(rest[4*w:])
		}
		hashes.Compress(1)
	}
	return State{carried: hashes.State(0)}
}

// Neighbors calls visit with the state behind each open door, in U, D, L, R
// order. A solved state has none.
func (m Maze) Neighbors(s State, visit func(State)) {
	if m.Solved(s) {
		return
	}
	var l level
	l.init(m, s.steps, 1)
	var children [len(doors)]batch.Child[State]
	for _, child := range l.expand(children[:0], []*State{&s}, 0) {
		visit(child.Node)
	}
}

// expand is Neighbors for a stretch of the enumerator's worklist. A state has
// about one child, so only a whole level can fill the lanes.
func (m Maze) expand(dst []batch.Child[State], ends *paged.Slice[State], from, to int32) []batch.Child[State] {
	var l level
	l.init(m, ends.At(from).steps, min(int(to-from), md5lanes.Lanes))
	var group [md5lanes.Lanes]*State
	for ; from < to; from += md5lanes.Lanes {
		states := group[:min(to-from, md5lanes.Lanes)]
		for i := range states {
			states[i] = ends.At(from + int32(i))
		}
		dst = l.expand(dst, states, from)
	}
	return dst
}
