//go:build !amd64 || purego

package md5lanes

func compress(b *Batch, n int) { compressPortable(b, n) }
