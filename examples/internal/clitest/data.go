package clitest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/datatest"
)

// Data checks that every input of the day, such as "2022-01", under
// FRONTIER_DATA prints the contents of the .want file beside it.
func Data(t *testing.T, setup cli.Setup, day string) {
	t.Helper()
	for _, stem := range inputs(t, day) {
		t.Run(filepath.Base(stem), func(t *testing.T) {
			want := Result{Stdout: readFile(t, stem+".want")}
			if got := Run(t, setup, "", stem+".txt"); got != want {
				t.Errorf("\ngot  %#v\nwant %#v", got, want)
			}
		})
	}
}

// Benchmark times a whole run, from bytes to answers, on every input of the day.
func Benchmark(b *testing.B, setup cli.Setup, day string) {
	for _, stem := range inputs(b, day) {
		b.Run(filepath.Base(stem), func(b *testing.B) {
			input := readFile(b, stem+".txt")
			b.ReportAllocs()
			for b.Loop() {
				if got := Run(b, setup, input, "-"); got.Status != 0 {
					b.Fatal(got.Stderr)
				}
			}
		})
	}
}

// inputs returns the paths of the day's inputs, less their ".txt".
func inputs(tb testing.TB, day string) (stems []string) {
	tb.Helper()
	dir := datatest.Path(tb, "puzzles", day)
	entries, err := os.ReadDir(dir)
	if err != nil {
		tb.Fatal(err)
	}
	for _, entry := range entries {
		if stem, ok := strings.CutSuffix(entry.Name(), ".txt"); ok {
			stems = append(stems, filepath.Join(dir, stem))
		}
	}
	if len(stems) == 0 {
		tb.Fatalf("no inputs in %s", dir)
	}
	return stems
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}
