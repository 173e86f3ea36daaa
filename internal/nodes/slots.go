package nodes

import (
	"math/bits"

	"github.com/frontier/frontier/internal/memory"
)

const (
	minSlots = 64
	// Up to this many slots stay in the cache, and grow fourfold: rehashing
	// costs more than the memory.
	smallSlots = 1 << 14
	// rehashStep nodes are rehashed in well under a millisecond.
	rehashStep = 1 << 12
)

// slots is a hash table of ids, open-addressed with linear probing. A slot is
// 4 bytes: the id plus 1 in the low bits, and in the rest a tag from the hash
// that spares most comparisons. At 5/16 to 5/8 full it costs 6.4 to 12.8 bytes a node.
type slots struct {
	slots   []uint32 // a power of two long, or empty until a node is hashed
	room    int      // the nodes that it can take
	unfiled int32    // nodes below this id await a slot, as the table has grown
	shift   uint8    // takes a hash to its slot
	sink    uint8    // keeps the compiler from dropping the loads of preload
}

// slotsFor returns the least number of slots with room beyond n nodes.
func slotsFor(n int) int {
	return max(minSlots, 1<<bits.Len(uint(n/5*8+8)))
}

func (s *slots) hasRoom(n int) bool { return n <= s.room && s.unfiled == 0 }

// crowded reports whether a table too large to grow at one go is almost full.
func (s *slots) crowded(n int) bool { return len(s.slots) > smallSlots && n >= s.room-s.room/32 }

// fill returns the slot of a node.
func (s *slots) fill(hash uint64, id int32) uint32 {
	return uint32(hash)&^uint32(len(s.slots)-1) | uint32(id+1)
}

// grow makes room for more nodes than those held, and leaves those unfiled.
func (s *slots) grow(held, more int) {
	size := 2 * len(s.slots)
	if size < smallSlots {
		size *= 2
	}
	s.resize(max(size, slotsFor(held+more)))
	s.unfiled = int32(held)
}

// reset empties the slots, and keeps as many as the nodes that were held need.
func (s *slots) reset(held int) {
	if s.unfiled = 0; len(s.slots) > 0 {
		s.resize(min(slotsFor(held), cap(s.slots)))
	}
}

func (s *slots) resize(n int) {
	if n <= cap(s.slots) {
		s.slots = s.slots[:n]
		clear(s.slots)
	} else {
		s.slots = make([]uint32, n)
	}
	s.shift = uint8(64 - bits.TrailingZeros(uint(n)))
	s.room = n / 8 * 5
}

// preload brings the slots of some hashes into the cache.
func (s *slots) preload(hashes []uint64) {
	if slots, shift := s.slots, s.shift&63; len(slots) > smallSlots {
		var sink uint32
		for _, h := range hashes {
			sink += slots[h>>shift]
		}
		s.sink = uint8(sink)
	}
}

// insert gives slots to distinct nodes, whose ids count up from id.
func (s *slots) insert(hashes []uint64, id int32) {
	s.preload(hashes)
	slots, shift, mask := s.slots, s.shift&63, uint32(len(s.slots)-1)
	for _, h := range hashes {
		i := uint32(h >> shift)
		for slots[i] != 0 {
			i = (i + 1) & mask
		}
		id++
		slots[i] = uint32(h)&^mask | uint32(id)
	}
}

// bytes returns the memory of the slots for n nodes. It counts them twice, as
// the tables outgrown add up to as much again.
func (s *slots) bytes(n int) int64 {
	if len(s.slots) == 0 {
		return 0
	}
	return 2 * memory.Of[uint32](slotsFor(n))
}
