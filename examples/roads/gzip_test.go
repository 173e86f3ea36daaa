package main

import (
	"compress/gzip"
	"fmt"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestGzipWithPadding(t *testing.T) {
	var streams strings.Builder
	for _, part := range []string{sample[:len(sample)/2], sample[len(sample)/2:]} {
		w := gzip.NewWriter(&streams)
		fmt.Fprint(w, part)
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
	}
	want := clitest.Run(t, setup, sample, "-")
	for _, zeros := range []int{0, 1, 9, 10, 10240} {
		if got := clitest.Run(t, setup, streams.String()+strings.Repeat("\x00", zeros), "-"); got != want || got.Status != 0 {
			t.Errorf("%d zeros: got %+v, want %+v", zeros, got, want)
		}
	}
}
