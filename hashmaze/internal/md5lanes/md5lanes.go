// Package md5lanes runs MD5's compression function on many blocks at once.
//
// One hash is a chain of 64 dependent steps and leaves most of a processor
// idle, so independent hashes are run side by side: sixteen in two AVX2
// vectors where the processor has them, and otherwise two in plain Go.
// Padding is the caller's business.
package md5lanes

//go:generate go run -C _asm . -out ../kernels_amd64.s -pkg md5lanes -pair ../pair.go

const (
	// Lanes is the number of hashes in a Batch.
	Lanes = 16
	// BlockSize is the number of bytes in a block.
	BlockSize = 64
)

// A State is what MD5 carries from block to block. After the last block it is
// the digest, as little-endian words.
type State [4]uint32

// Initial returns the state before the first block.
func Initial() State { return State{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476} }

// A Batch holds a state and a block for each lane. All are stored word by
// word, so that one vector load fetches the same word of eight lanes.
type Batch struct {
	states  [4][Lanes]uint32
	words   [BlockSize / 4][Lanes]uint32 // little-endian
	symbols [4][Lanes]uint32
}

// State returns the state of a lane.
func (b *Batch) State(lane int) State {
	return State{b.states[0][lane], b.states[1][lane], b.states[2][lane], b.states[3][lane]}
}

// First returns the first word of the state of a lane.
func (b *Batch) First(lane int) uint32 { return b.states[0][lane] }

// SetState sets the state of a lane.
func (b *Batch) SetState(lane int, s *State) {
	b.states[0][lane], b.states[1][lane], b.states[2][lane], b.states[3][lane] = s[0], s[1], s[2], s[3]
}

// Compress advances the states of the first n lanes over their blocks.
// It may change the states of the other lanes too.
func (b *Batch) Compress(n int) { compress(b, n) }
