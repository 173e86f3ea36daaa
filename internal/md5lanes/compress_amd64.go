//go:build !purego

package md5lanes

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

//go:noescape
func compressAVX2(states *[4][Lanes]uint32, words *[16][Lanes]uint32, sines *[64]uint32)

func compress(b *Batch, n int) {
	if useAVX2 {
		compressAVX2(&b.states, &b.Words, &sines)
		return
	}
	compressPortable(b, n)
}
