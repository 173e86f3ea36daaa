package md5lanes

import "encoding/binary"

func compressPortable(b *Batch, n int) {
	for lane := 0; lane < n; lane += 2 {
		compressPair(b, lane)
	}
}

func spellPortable(b *Batch, n int, template *[BlockSize]byte, alphabet *[4]byte) {
	// A table of four entries is linear in a symbol's two bits and their
	// product, so three multiplications look up all four bytes of a word.
	const ones = 0x01010101
	ifLow, ifHigh := uint32(alphabet[0]^alphabet[1]), uint32(alphabet[0]^alphabet[2])
	ifBoth := ifLow ^ uint32(alphabet[2]^alphabet[3])
	for w := range b.words {
		base := binary.LittleEndian.Uint32(template[4*w:]) ^ ones*uint32(alphabet[0])
		words, shift := &b.words[w], uint(w%4*2)
		for lane, symbols := range b.symbols[w/4][:n] {
			low, high := symbols>>shift&ones, symbols>>shift>>1&ones
			words[lane] = base ^ low*ifLow ^ high*ifHigh ^ (low&high)*ifBoth
		}
	}
}
