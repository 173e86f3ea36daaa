package main

import (
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-10") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-10") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

// Three rows of the sample begin with X at -1, which still lights column 0.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, clitest.Answers(15720, "RESEARCH")) }

const cycleSum = 20 + 60 + 100 + 140 + 180 + 220

func TestShortProgramKeepsItsX(t *testing.T) {
	dark := strings.Repeat(".", width-3) + "\n"
	clitest.Solves(t, puzzle, "addx -2", "part 1: -720\npart 2:\n##."+dark+strings.Repeat("#.."+dark, 5))
}

func TestLongProgramDrawsOneScreen(t *testing.T) {
	clitest.Solves(t, puzzle, sample+strings.Repeat("addx 3\n", 500), clitest.Answers(15720, "RESEARCH"))
}

func TestGreatestX(t *testing.T) {
	program := make([]instruction, width*height)
	for i := range program {
		program[i] = instruction{cycles: 2, addend: maxAddend}
	}
	want := cycleSum + maxAddend*(20*9+60*29+100*49+140*69+180*89+220*109)
	if got := part1(program); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestRead(t *testing.T) {
	for _, word := range []string{"ABCEFGHI", "JKLOPRSU", "YZ", "GO  FISH", ""} {
		pixels := part2(nil)
		for i := range pixels.Cells() {
			x, y, pixel := i%width, i/width, '.'
			if x/pitch < len(word) && x%pitch < glyphWidth {
				pixel = rune(font[y][strings.IndexByte(alphabet, word[x/pitch])*pitch+x%pitch])
			}
			pixels.Cells()[i] = pixel
		}
		if got, ok := read(pixels); got != word || ok != (word != "") {
			t.Errorf("got %q, %v, want %q", got, ok, word)
		}
		pixels.Row(3)[width-3] ^= '#' ^ '.'
		if got, ok := read(pixels); ok {
			t.Errorf("%q with one pixel wrong was read as %q", word, got)
		}
	}
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "noop\nmulx 2", Line: 2, Cause: `"noop" or "addx N"`},
		{Input: "noop 1", Line: 1, Cause: `"noop" or "addx N"`},
		{Input: "addx", Line: 1, Cause: `"noop" or "addx N"`},
		{Input: "addx 1.5", Line: 1, Cause: "whole number"},
		{Input: "noop\naddx 9223372036854775807", Line: 2, Cause: "want a number from"},
		{Input: strings.Repeat("noop\n", 300) + "halt", Line: 301, Cause: "halt"},
	})
}
