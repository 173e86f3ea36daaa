package nodes

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
)

// The seeds differ in each process, so that no input is slow every time.
// Ids do not depend on them, and so no result does.
var (
	seed  = maphash.MakeSeed()
	seeds = [4]uint64{rand.Uint64(), rand.Uint64(), rand.Uint64(), rand.Uint64()}
)

// golden is 2⁶⁴ divided by the golden ratio: multiplying by it spreads
// patterns in the low bits over the high ones.
const golden = 0x9e3779b97f4a7c15

func fold(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return hi ^ lo
}

// hash returns a hash of *v.
func hash[T comparable](l *layout, v *T) uint64 {
	if !l.plain {
		return hashValue(l, *v)
	}
	return l.hash(bytesOf(v))
}

// hash returns a hash of the plain node whose memory is b. The last word of a
// size that is no multiple of 8 overlaps the one before.
func (l *layout) hash(b []byte) uint64 {
	switch size := len(b); {
	case size < 8:
		return hashWord(shortWord(b) & l.mask[0])
	case size == 8:
		return hashWord(word(l, b, 0))
	case size <= 16:
		return hashPair(word(l, b, 0), word(l, b, 1))
	}
	h := hashFour(word(l, b, 0), word(l, b, 1), word(l, b, 2), word(l, b, 3))
	if len(b) > 32 {
		h = fold(word(l, b, 4)^h, word(l, b, 5)^seeds[1])
	}
	if len(b) > 48 {
		h = fold(word(l, b, 6)^h, word(l, b, 7)^seeds[3])
	}
	return h * golden
}

func hashWord(w uint64) uint64    { return fold(w^seeds[0], golden) * golden }
func hashPair(a, b uint64) uint64 { return fold(a^seeds[0], b^seeds[1]) * golden }

func hashFour(a, b, c, d uint64) uint64 { return hashPair(a, b) ^ fold(c^seeds[2], d^seeds[3]) }

// hashAll hashes plain nodes that lie stride bytes apart in b,
// with no call for the commonest sizes.
func (l *layout) hashAll(b []byte, stride int, hashes []uint64) {
	switch at := 0; l.size {
	case 8:
		for i := range hashes {
			hashes[i] = hashWord(word(l, b[at:at+8:at+8], 0))
			at += stride
		}
	case 16:
		for i := range hashes {
			node := b[at : at+16 : at+16]
			hashes[i] = hashPair(word(l, node, 0), word(l, node, 1))
			at += stride
		}
	case 32:
		for i := range hashes {
			node := b[at : at+32 : at+32]
			hashes[i] = hashFour(word(l, node, 0), word(l, node, 1), word(l, node, 2), word(l, node, 3)) * golden
			at += stride
		}
	default:
		for i := range hashes {
			hashes[i] = l.hash(b[at : at+l.size])
			at += stride
		}
	}
}

func word(l *layout, b []byte, i int) uint64 {
	return binary.LittleEndian.Uint64(b[min(8*i, len(b)-8):]) & l.mask[i]
}

func shortWord(b []byte) (w uint64) {
	if len(b) == 4 {
		return uint64(binary.LittleEndian.Uint32(b))
	}
	for i, c := range b {
		w |= uint64(c) << (8 * i & 63)
	}
	return w
}
