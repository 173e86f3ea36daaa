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

// hash returns a hash of *v. The size is a constant in each instantiation, so
// just one case is compiled, with no bounds checks. The last word of a size
// that is no multiple of 8 overlaps the one before.
func hash[T comparable](l *layout, v *T) uint64 {
	if !l.plain {
		return hashValue(l, *v)
	}
	b := bytesOf(v)
	switch size := len(b); {
	case size < 8:
		return hashWord(shortWord(b) & l.mask[0])
	case size == 8:
		return hashWord(word(l, b, 0))
	case size <= 16:
		return hashPair(word(l, b, 0), word(l, b, 1))
	}
	h := hashPair(word(l, b, 0), word(l, b, 1)) ^ fold(word(l, b, 2)^seeds[2], word(l, b, 3)^seeds[3])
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

// hashAll hashes each entry's node, with no call for the commonest sizes.
func hashAll[T comparable, V any](l *layout, entries []Entry[T, V], hashes []uint64) {
	hashes = hashes[:len(entries)]
	switch size := sizeOf(&entries[0].Node); {
	case size == 8 && l.plain:
		for i := range entries {
			hashes[i] = hashWord(word(l, bytesOf(&entries[i].Node), 0))
		}
	case size == 16 && l.plain:
		for i := range entries {
			b := bytesOf(&entries[i].Node)
			hashes[i] = hashPair(word(l, b, 0), word(l, b, 1))
		}
	default:
		for i := range entries {
			hashes[i] = hash(l, &entries[i].Node)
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
