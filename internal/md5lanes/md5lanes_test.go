package md5lanes

import (
	"crypto/md5"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

var kernels = []struct {
	name     string
	compress func(*Batch, int)
}{
	{"chosen", (*Batch).Compress},
	{"portable", compressPortable},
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
func checkKernel(t *testing.T, compress func(*Batch, int)) {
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
					for w := range b.Words {
						b.Words[w][lane] = binary.LittleEndian.Uint32(padded[lane][at+4*w:])
					}
				}
				words := b.Words
				if compress(&b, n); b.Words != words {
					t.Fatal("the blocks were changed")
				}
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

func TestKernels(t *testing.T) {
	for _, k := range kernels {
		t.Run(k.name, func(t *testing.T) { checkKernel(t, k.compress) })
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
