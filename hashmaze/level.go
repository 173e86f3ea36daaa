package hashmaze

import (
	"encoding/binary"
	"slices"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/md5lanes"
)

const blockSize = md5lanes.BlockSize

// doors is the order of the hash's digits, and of a state's neighbours.
var doors = [4]grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right}

// blankBlock is a block of move 0, which is what a State's zero bits stand for.
var blankBlock = [blockSize]byte(slices.Repeat([]byte(doors[0].Letter()), blockSize))

// spellings turns four packed moves into what must be XORed into a word of
// blankBlock to spell them. It leaves alone the bytes that hold no move.
var spellings = func() (table [256]uint32) {
	for packed := range table {
		for i := range 4 {
			table[packed] |= uint32(doors[packed>>(2*i)&3].Letter()[0]^blankBlock[0]) << (8 * i)
		}
	}
	return table
}()

// A level expands states that have all taken the same number of steps. Their
// last blocks differ only in the moves, so the rest is laid out once.
type level struct {
	vault    grid.Point
	used     int // bytes of the message in the last block
	template [blockSize / 4]uint32
	from, to int // the words that hold moves

	last md5lanes.Batch
	// spill takes the padding that does not fit in the last block.
	spill  md5lanes.Batch
	spills bool
}

// init readies a zero level for the given number of lanes.
func (l *level) init(m Maze, steps uint64, lanes int) {
	l.vault = m.vault()
	// What is left of the passcode after its whole blocks shares the first
	// block of moves. A full block stays the last until another move is made.
	lead := m.Passcode[len(m.Passcode)&^(blockSize-1):]
	if n := uint64(len(lead)) + steps; n <= blockSize {
		l.used = int(n)
	} else {
		l.used, lead = int((n-1)%blockSize)+1, ""
	}
	l.from, l.to = len(lead)/4, (l.used+3)/4

	var padded [2 * blockSize]byte
	copy(padded[:l.used], blankBlock[:])
	copy(padded[:], lead)
	padded[l.used] = 0x80
	end := blockSize
	if l.spills = l.used >= blockSize-8; l.spills {
		end += blockSize
	}
	binary.LittleEndian.PutUint64(padded[end-8:], 8*(uint64(len(m.Passcode))+steps))

	for w := range l.template {
		l.template[w] = binary.LittleEndian.Uint32(padded[4*w:])
		if w < l.from || w >= l.to {
			fill(l.last.Words[w][:lanes], l.template[w])
		}
		if l.spills {
			fill(l.spill.Words[w][:lanes], binary.LittleEndian.Uint32(padded[blockSize+4*w:]))
		}
	}
}

// fill sets words, which are zero, to word.
func fill(words []uint32, word uint32) {
	if word != 0 {
		for i := range words {
			words[i] = word
		}
	}
}

// hash returns the batch that holds the digests of the states' routes.
func (l *level) hash(states []*State) *md5lanes.Batch {
	from, to := uint(l.from), min(uint(l.to), blockSize/4)
	for lane, s := range states {
		lane &= md5lanes.Lanes - 1 // spares the bounds checks
		l.last.SetState(lane, &s.carried)
		for w := from; w < to; w++ {
			l.last.Words[w][lane] = l.template[w] ^ spellings[s.moves[w]]
		}
	}
	l.last.Compress(len(states))
	if !l.spills {
		return &l.last
	}
	for lane := range states {
		carried := l.last.State(lane)
		l.spill.SetState(lane, &carried)
	}
	l.spill.Compress(len(states))
	return &l.spill
}

// expand appends the children of states, which lie in the worklist from place on.
func (l *level) expand(dst []batch.Child[State], states []*State, place int32) []batch.Child[State] {
	digests := l.hash(states)

	// Doors are random, so jumps on them would be mispredicted. Each is
	// listed as 4*lane+door, and kept by arithmetic if it is open.
	var open [256]uint8
	var n uint8
	for lane, s := range states {
		digits, room, first := digests.First(lane), s.Room(), uint8(4*lane)
		open[n] = first
		n += unlocked(digits>>4) & below(0, room.Y)
		open[n] = first + 1
		n += unlocked(digits) & below(room.Y, l.vault.Y)
		open[n] = first + 2
		n += unlocked(digits>>12) & below(0, room.X)
		open[n] = first + 3
		n += unlocked(digits>>8) & below(room.X, l.vault.X)
	}

	dst = slices.Grow(dst, int(n))
	children := dst[len(dst):][:n]
	at := uint(l.used) % blockSize // the byte that the move takes
	for i := range children {
		lane, door := int(open[uint8(i)]/4), open[uint8(i)]%4
		parent, child := states[lane], &children[i].Node
		children[i].Parent = place + int32(lane)
		if l.used == blockSize {
			*child = State{carried: l.last.State(lane)}
		} else {
			child.carried, child.moves = parent.carried, parent.moves
		}
		child.moves[at/4] |= door << (at % 4 * 2)
		room := parent.Room().Step(doors[door])
		child.steps, child.x, child.y = parent.steps+1, int32(room.X), int32(room.Y)
	}
	return dst[:len(dst)+len(children)]
}

// unlocked is 1 if the low hex digit of digits is b to f, and otherwise 0.
func unlocked(digits uint32) uint8 { return uint8((digits&0xf + 0x10 - 0xb) >> 4) }

// below is 1 if a < b, and otherwise 0. Neither may be negative.
func below(a, b int) uint8 { return uint8(uint64(int64(a-b)) >> 63) }
