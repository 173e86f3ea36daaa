package md5lanes

import "math/bits"

// sines holds the constant of each step: the whole part of 2³²·|sin(step+1)|.
var sines = [64]uint32{
	0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
	0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
	0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
	0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
	0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
	0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
	0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
	0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
}

func compressPortable(b *Batch, n int) {
	for lane := 0; lane < n; lane += 2 {
		compressPair(b, lane)
	}
}

// compressPair advances an even lane and the one after it. Their steps
// alternate, so that each runs while the other waits for a result.
func compressPair(batch *Batch, lane int) {
	p := lane & (Lanes - 2) // the mask spares every bounds check
	q := p | 1
	s, w := &batch.states, &batch.Words
	a, b, c, d := s[0][p], s[1][p], s[2][p], s[3][p]
	e, f, g, h := s[0][q], s[1][q], s[2][q], s[3][q]
	for i := 0; i < 16; i += 4 {
		a = round1(a+sines[i]+w[i&15][p], b, c, d, 7)
		e = round1(e+sines[i]+w[i&15][q], f, g, h, 7)
		d = round1(d+sines[i+1]+w[(i+1)&15][p], a, b, c, 12)
		h = round1(h+sines[i+1]+w[(i+1)&15][q], e, f, g, 12)
		c = round1(c+sines[i+2]+w[(i+2)&15][p], d, a, b, 17)
		g = round1(g+sines[i+2]+w[(i+2)&15][q], h, e, f, 17)
		b = round1(b+sines[i+3]+w[(i+3)&15][p], c, d, a, 22)
		f = round1(f+sines[i+3]+w[(i+3)&15][q], g, h, e, 22)
	}
	for i := 16; i < 32; i += 4 {
		a = round2(a+sines[i]+w[(5*i+1)&15][p], b, c, d, 5)
		e = round2(e+sines[i]+w[(5*i+1)&15][q], f, g, h, 5)
		d = round2(d+sines[i+1]+w[(5*i+6)&15][p], a, b, c, 9)
		h = round2(h+sines[i+1]+w[(5*i+6)&15][q], e, f, g, 9)
		c = round2(c+sines[i+2]+w[(5*i+11)&15][p], d, a, b, 14)
		g = round2(g+sines[i+2]+w[(5*i+11)&15][q], h, e, f, 14)
		b = round2(b+sines[i+3]+w[(5*i)&15][p], c, d, a, 20)
		f = round2(f+sines[i+3]+w[(5*i)&15][q], g, h, e, 20)
	}
	for i := 32; i < 48; i += 4 {
		a = round3(a+sines[i]+w[(3*i+5)&15][p], b, c, d, 4)
		e = round3(e+sines[i]+w[(3*i+5)&15][q], f, g, h, 4)
		d = round3(d+sines[i+1]+w[(3*i+8)&15][p], a, b, c, 11)
		h = round3(h+sines[i+1]+w[(3*i+8)&15][q], e, f, g, 11)
		c = round3(c+sines[i+2]+w[(3*i+11)&15][p], d, a, b, 16)
		g = round3(g+sines[i+2]+w[(3*i+11)&15][q], h, e, f, 16)
		b = round3(b+sines[i+3]+w[(3*i+14)&15][p], c, d, a, 23)
		f = round3(f+sines[i+3]+w[(3*i+14)&15][q], g, h, e, 23)
	}
	for i := 48; i < 64; i += 4 {
		a = round4(a+sines[i]+w[(7*i)&15][p], b, c, d, 6)
		e = round4(e+sines[i]+w[(7*i)&15][q], f, g, h, 6)
		d = round4(d+sines[i+1]+w[(7*i+7)&15][p], a, b, c, 10)
		h = round4(h+sines[i+1]+w[(7*i+7)&15][q], e, f, g, 10)
		c = round4(c+sines[i+2]+w[(7*i+14)&15][p], d, a, b, 15)
		g = round4(g+sines[i+2]+w[(7*i+14)&15][q], h, e, f, 15)
		b = round4(b+sines[i+3]+w[(7*i+5)&15][p], c, d, a, 21)
		f = round4(f+sines[i+3]+w[(7*i+5)&15][q], g, h, e, 21)
	}
	s[0][p], s[1][p], s[2][p], s[3][p] = s[0][p]+a, s[1][p]+b, s[2][p]+c, s[3][p]+d
	s[0][q], s[1][q], s[2][q], s[3][q] = s[0][q]+e, s[1][q]+f, s[2][q]+g, s[3][q]+h
}

// One step of each round. Each uses b, the result of the step before, last.

func round1(a, b, c, d uint32, s int) uint32 { return b + bits.RotateLeft32(a+((c^d)&b^d), s) }
func round2(a, b, c, d uint32, s int) uint32 { return b + bits.RotateLeft32(a+c&^d+b&d, s) }
func round3(a, b, c, d uint32, s int) uint32 { return b + bits.RotateLeft32(a+(c^d^b), s) }
func round4(a, b, c, d uint32, s int) uint32 { return b + bits.RotateLeft32(a+((^d|b)^c), s) }
