package md5lanes

import (
	"crypto/md5"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

type kernel struct {
	name     string
	spell    func(*Batch, int, *[BlockSize]byte, *[4]byte)
	compress func(*Batch, int)
}

var kernels = []kernel{
	{"chosen", (*Batch).Spell, (*Batch).Compress},
	{"portable", spellPortable, compressPortable},
}

func pad(message []byte) []byte {
	padded := append(slices.Clone(message), 0x80)
	for len(padded)%BlockSize != BlockSize-8 {
		padded = append(padded, 0)
	}
	return binary.LittleEndian.AppendUint64(padded, 8*uint64(len(message)))
}

// checkKernel hashes a different message in each lane, at every length up to
// past the third block boundary and with every number of lanes.
func checkKernel(t *testing.T, k kernel) {
	checkSpell(t, k)
	random := rand.NewChaCha8([32]byte{1})
	initial := Initial()
	for length := range 3*BlockSize + 2 {
		for n := 1; n <= Lanes; n++ {
			var b Batch
			var padded [Lanes][]byte
			for lane := range n {
				message := make([]byte, length)
				_, _ = random.Read(message)
				padded[lane] = pad(message)
				b.SetState(lane, &initial)
			}
			for at := 0; at < len(padded[0]); at += BlockSize {
				for lane := range n {
					for w := range b.words {
						b.words[w][lane] = binary.LittleEndian.Uint32(padded[lane][at+4*w:])
					}
				}
				k.compress(&b, n)
			}
			for lane := range n {
				sum := md5.Sum(padded[lane][:length])
				var want State
				for w := range want {
					want[w] = binary.LittleEndian.Uint32(sum[4*w:])
				}
				if got := b.State(lane); got != want || b.First(lane) != want[0] {
					t.Fatalf("%d bytes, lane %d of %d: got %x, want %x", length, lane, n, got, want)
				}
			}
		}
	}
}

func checkSpell(t *testing.T, k kernel) {
	source := rand.NewChaCha8([32]byte{2})
	for trial := range 10 * Lanes {
		var b Batch
		var template [BlockSize]byte
		var alphabet [4]byte
		_, _ = source.Read(template[:])
		_, _ = source.Read(alphabet[:])
		want := make([][BlockSize]byte, trial%Lanes+1)
		for lane := range want {
			var symbols Symbols
			for i := range uint(BlockSize) {
				symbol := uint8(source.Uint64() % 4)
				symbols.Put(i, symbol)
				want[lane][i] = template[i] ^ alphabet[symbol]
			}
			b.SetSymbols(lane, &symbols)
		}
		k.spell(&b, len(want), &template, &alphabet)
		for lane := range want {
			var got []byte
			for w := range b.words {
				got = binary.LittleEndian.AppendUint32(got, b.words[w][lane])
			}
			if !slices.Equal(got, want[lane][:]) {
				t.Fatalf("lane %d of %d: got %x, want %x", lane, len(want), got, want[lane])
			}
		}
	}
}

func TestKernels(t *testing.T) {
	for _, k := range kernels {
		t.Run(k.name, func(t *testing.T) { checkKernel(t, k) })
	}
}

func BenchmarkCompress(b *testing.B) {
	for _, k := range kernels {
		b.Run(k.name, func(b *testing.B) {
			var batch Batch
			for b.Loop() {
				k.compress(&batch, Lanes)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/Lanes, "ns/hash")
		})
	}
}
