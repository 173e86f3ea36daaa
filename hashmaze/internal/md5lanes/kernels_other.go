//go:build !amd64 || purego

package md5lanes

func spell(b *Batch, n int, template *[BlockSize]byte, alphabet *[4]byte) {
	spellPortable(b, n, template, alphabet)
}

func compress(b *Batch, n int) { compressPortable(b, n) }
