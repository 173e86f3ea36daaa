//go:build !purego

package md5lanes

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

//go:noescape
func compressAVX2(states *[4][Lanes]uint32, words *[16][Lanes]uint32)

//go:noescape
func spellAVX2(words *[16][Lanes]uint32, symbols *[4][Lanes]uint32, template *[BlockSize]byte, alphabet *[4]byte)

func spell(b *Batch, n int, template *[BlockSize]byte, alphabet *[4]byte) {
	if useAVX2 {
		spellAVX2(&b.words, &b.symbols, template, alphabet)
		return
	}
	spellPortable(b, n, template, alphabet)
}

func compress(b *Batch, n int) {
	if useAVX2 {
		compressAVX2(&b.states, &b.words)
		return
	}
	compressPortable(b, n)
}
