// This program writes the kernels of package md5lanes: AVX2 through avo, and
// its twin in plain Go. Run it with go generate in that package.
package main

import (
	"flag"
	"log"
	"math"
	"os"

	"github.com/mmcloughlin/avo/build"
)

// A step is one of the 64 of MD5's compression function (RFC 1321).
type step struct {
	round, word int
	rotation    uint8
	sine        uint32
}

func steps() (all [64]step) {
	rounds := [4]struct {
		first, stride int
		rotations     [4]uint8
	}{
		{0, 1, [4]uint8{7, 12, 17, 22}},
		{1, 5, [4]uint8{5, 9, 14, 20}},
		{5, 3, [4]uint8{4, 11, 16, 23}},
		{0, 7, [4]uint8{6, 10, 15, 21}},
	}
	for i := range all {
		r := rounds[i/16]
		all[i] = step{i / 16, (r.first + r.stride*i) % 16, r.rotations[i%4], uint32(math.Abs(math.Sin(float64(i+1))) * (1 << 32))}
	}
	return all
}

func main() {
	pairFile := flag.String("pair", "", "the Go file to write")
	build.ConstraintExpr("!purego")
	compressAVX2()
	spellAVX2()
	build.Generate() // parses the flags
	if err := os.WriteFile(*pairFile, compressPair(), 0o666); err != nil {
		log.Fatal(err)
	}
}
