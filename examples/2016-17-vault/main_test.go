package main

import (
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// Going on through the vault, or hashing a line end or a byte-order mark with
// the passcode, would change these answers.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, clitest.Answers("DDRRRD", 370)) }

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2016-17") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2016-17") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestIndentedPasscode(t *testing.T) {
	clitest.Solves(t, puzzle, "  \tihgpwlah", clitest.Answers("DDRRRD", 370))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "ihgp wlah", Line: 1, Cause: "letters and digits"},
		{Input: `"ihgpwlah"`, Line: 1, Cause: "letters and digits"},
		{Input: "ihgp\u200bwlah", Line: 1, Cause: "letters and digits"},
		{Input: "ihgpwlah\n\nihgpwlah", Line: 3, Cause: "nothing after the passcode"},
		// MD5("abc") begins 9001, which locks every door.
		{Input: "abc", Cause: "no route reaches the vault"},
	})
}
