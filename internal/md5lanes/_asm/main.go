// This program writes the AVX2 kernel of package md5lanes.
// Run it with go generate in that package.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	vectors     = 2 // a step waits on the one before; a second vector fills the gaps
	vectorBytes = 32
	rowBytes    = vectors * vectorBytes // one word of every lane
)

// Step i of a round adds word (first + stride*i) mod 16 of the block.
var rounds = [4]struct {
	first, stride int
	rotations     [4]uint8
}{
	{0, 1, [4]uint8{7, 12, 17, 22}},
	{1, 5, [4]uint8{5, 9, 14, 20}},
	{5, 3, [4]uint8{4, 11, 16, 23}},
	{0, 7, [4]uint8{6, 10, 15, 21}},
}

func main() {
	ConstraintExpr("!purego")
	TEXT("compressAVX2", NOSPLIT, "func(states *[4][16]uint32, words *[16][16]uint32, sines *[64]uint32)")
	states := Mem{Base: Load(Param("states"), GP64())}
	words := Mem{Base: Load(Param("words"), GP64())}
	sines := Mem{Base: Load(Param("sines"), GP64())}

	// Registers are named here, not allocated, so that the output never varies.
	state := [vectors][4]VecPhysical{{Y0, Y1, Y2, Y3}, {Y4, Y5, Y6, Y7}}
	scratch := [vectors]VecPhysical{Y8, Y9}
	sine, ones := Y10, Y11

	VPCMPEQD(ones, ones, ones)
	for v := range vectors {
		for w, r := range state[v] {
			VMOVDQU(row(states, w, v), r)
		}
	}
	for r, round := range rounds {
		Commentf("Round %d", r+1)
		for i := range 16 {
			VPBROADCASTD(sines.Offset(4*(16*r+i)), sine)
			for v := range vectors {
				a, b, c, d, t := state[v][0], state[v][1], state[v][2], state[v][3], scratch[v]
				VPADDD(row(words, (round.first+round.stride*i)%16, v), a, a)
				VPADDD(sine, a, a)
				mix(r, a, b, c, d, t, ones)
				rotation := round.rotations[i%4]
				VPSLLD(U8(rotation), a, t)
				VPSRLD(U8(32-rotation), a, a)
				VPOR(t, a, a)
				VPADDD(b, a, a)
				state[v] = [4]VecPhysical{d, a, b, c}
			}
		}
	}
	Comment("Add the states that came in")
	for v := range vectors {
		for w, r := range state[v] {
			VPADDD(row(states, w, v), r, r)
			VMOVDQU(r, row(states, w, v))
		}
	}
	VZEROUPPER()
	RET()
	Generate()
}

// row addresses one word of the lanes of vector v.
func row(base Mem, word, v int) Mem { return base.Offset(word*rowBytes + v*vectorBytes) }

// mix adds the round's function of b, c and d to a. It uses b, the result of
// the step before, as late as it can.
func mix(round int, a, b, c, d, t, ones VecPhysical) {
	switch round {
	case 0: // (c^d)&b ^ d
		VPXOR(c, d, t)
		VPAND(b, t, t)
		VPXOR(d, t, t)
	case 1: // c&^d + b&d
		VPANDN(c, d, t)
		VPADDD(t, a, a)
		VPAND(b, d, t)
	case 2: // c ^ d ^ b
		VPXOR(c, d, t)
		VPXOR(b, t, t)
	case 3: // (^d|b) ^ c
		VPXOR(ones, d, t)
		VPOR(b, t, t)
		VPXOR(c, t, t)
	}
	VPADDD(t, a, a)
}
