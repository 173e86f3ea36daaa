package md5lanes

// Symbols is a block over an alphabet of four, at two bits a byte. Each word
// holds four words of the block, interleaved so that a shift and a mask
// recover one. The zero value is all symbol 0.
type Symbols [4]uint32

// Put sets byte i of the block, which holds symbol 0, to symbol.
func (s *Symbols) Put(i uint, symbol uint8) {
	s[i/16%4] |= uint32(symbol) << (i%4*8 + i/4%4*2)
}

// SetSymbols sets the symbols of a lane.
func (b *Batch) SetSymbols(lane int, s *Symbols) {
	b.symbols[0][lane], b.symbols[1][lane], b.symbols[2][lane], b.symbols[3][lane] = s[0], s[1], s[2], s[3]
}

// Spell sets the blocks of at least the first n lanes: each byte is that of
// template, XORed with the alphabet's entry for the lane's symbol there.
// In vectors this takes a fraction of the time of writing each lane's words.
func (b *Batch) Spell(n int, template *[BlockSize]byte, alphabet *[4]byte) {
	spell(b, n, template, alphabet)
}
