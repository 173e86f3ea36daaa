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

func compressAVX2() {
	sines := GLOBL("sines", RODATA|NOPTR)
	for i, s := range steps() {
		DATA(4*i, U32(s.sine))
	}

	TEXT("compressAVX2", NOSPLIT, "func(states *[4][16]uint32, words *[16][16]uint32)")
	states := Mem{Base: Load(Param("states"), RAX)}
	words := Mem{Base: Load(Param("words"), RBX)}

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
	for i, s := range steps() {
		if i%16 == 0 {
			Commentf("Round %d", s.round+1)
		}
		VPBROADCASTD(sines.Offset(4*i), sine)
		for v := range vectors {
			a, b, c, d, t := state[v][0], state[v][1], state[v][2], state[v][3], scratch[v]
			VPADDD(row(words, s.word, v), a, a)
			VPADDD(sine, a, a)
			mix(s.round, a, b, c, d, t, ones)
			VPSLLD(U8(s.rotation), a, t)
			VPSRLD(U8(32-s.rotation), a, a)
			VPOR(t, a, a)
			VPADDD(b, a, a)
			state[v] = [4]VecPhysical{d, a, b, c}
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
}

func spellAVX2() {
	lowBits := ConstData("lowBits", U32(0x03030303))

	TEXT("spellAVX2", NOSPLIT, "func(words *[16][16]uint32, symbols *[4][16]uint32, template *[64]byte, alphabet *[4]byte)")
	words := Mem{Base: Load(Param("words"), RAX)}
	symbols := Mem{Base: Load(Param("symbols"), RBX)}
	template := Mem{Base: Load(Param("template"), RCX)}
	alphabet, mask, base, t := Y0, Y1, Y2, Y3
	packed := [vectors]VecPhysical{Y4, Y5}

	VPBROADCASTD(Mem{Base: Load(Param("alphabet"), RDX)}, alphabet)
	VPBROADCASTD(lowBits, mask)
	for w := range 16 {
		VPBROADCASTD(template.Offset(4*w), base)
		for v, p := range packed {
			if w%4 == 0 {
				VMOVDQU(row(symbols, w/4, v), p)
			} else {
				VPSRLD(U8(2), p, p)
			}
			VPAND(mask, p, t)
			VPSHUFB(t, alphabet, t)
			VPXOR(base, t, t)
			VMOVDQU(t, row(words, w, v))
		}
	}
	VZEROUPPER()
	RET()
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
