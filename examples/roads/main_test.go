package main

import (
	"compress/gzip"
	"context"
	"io"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/clitest"
	"github.com/frontier/frontier/internal/datatest"
)

const bestThree = `route 1: cost 1080: 1 2 5 8 9
route 2: cost 1170: 1 2 3 6 9
route 3: cost 1190: 1 2 5 6 9
`

func zip(t *testing.T, s string) string {
	var b strings.Builder
	w := gzip.NewWriter(&b)
	if _, err := io.WriteString(w, s); err != nil || w.Close() != nil {
		t.Fatal("cannot compress")
	}
	return b.String()
}

func TestSample(t *testing.T) {
	if got := clitest.Run(t, setup, ""); got.Status != 0 || got.Stdout != bestThree || !strings.Contains(got.Stderr, "sample") {
		t.Errorf("got %#v", got)
	}
	clitest.Solves(t, setup, sample, bestThree)
	clitest.Solves(t, setup, zip(t, sample), bestThree)
	clitest.Solves(t, setup, sample, "route 1: cost 930: 8 5 4 1\n", "-from", "8", "-to", "1", "-k", "1")
}

func TestFewerRoutesThanAsked(t *testing.T) {
	want := clitest.Result{Stdout: "route 1: cost 0: 7\n", Stderr: "there are no more routes\n"}
	if got := clitest.Run(t, setup, sample, "-", "-from", "7", "-to", "7"); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestBadFiles(t *testing.T) {
	clitest.Refuses(t, setup, []clitest.Bad{
		{Input: "p sp 2 1\na 1 3 5", Line: 2, Cause: "want 1 to 2"},
		{Input: "p sp 2 2\na 1 2 5", Line: 2, Cause: "1 of its 2 arcs"},
		{Input: "p sp 0 0", Cause: "no nodes"},
		{Input: "p sp 2 1\na 2 1 5", Cause: "no route from node 1 to node 2"},
		{Input: "p sp 2 1\na 1 2 -5", Cause: "from 1 to 2 costs -5"},
		{Input: "p sp 3 1\na 2 2 -1", Cause: "from 2 to 2 costs -1"},
		{Input: "p sp 3 2\na 1 2 9223372036854775807\na 2 3 1", Cause: "overflows"},
	})
}

// The search for one route ends before it meets the arc.
func TestNegativeArcBeyondTheGoal(t *testing.T) {
	for _, args := range []string{"- -k 1", "- -queries sample.p2p"} {
		got := clitest.Run(t, setup, "p sp 3 3\na 1 3 5\na 1 2 9\na 2 3 -8", strings.Fields(args)...)
		if got.Status != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, "from 2 to 3 costs -8") {
			t.Errorf("%s: got %#v", args, got)
		}
	}
}

func TestDamagedGzip(t *testing.T) {
	whole := zip(t, sample)
	for n := 2; n < len(whole); n += 3 {
		want := clitest.Result{Status: 1, Stderr: "stdin: the gzip data is cut short\n"}
		if got := clitest.Run(t, setup, whole[:n], "-"); got != want {
			t.Fatalf("%d of %d bytes: got %#v", n, len(whole), got)
		}
	}
	got := clitest.Run(t, setup, whole[:len(whole)-8]+"wrongsum", "-")
	if got.Status != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, "checksum") {
		t.Errorf("a wrong checksum: got %#v", got)
	}
}

func TestBadArguments(t *testing.T) {
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"-from 10", "no node 10: the nodes are 1 to 9", 1},
		{"-to 0", "no node 0", 1},
		{"-to 7", "no route from node 1 to node 7", 1},
		{"-k 0", "-k is 0", 2},
		{"1 9", "-from and -to", 2},
		{"-queries sample.p2p -k 3", "cannot be used with -k", 2},
		{"-queries -", "both be standard input", 2},
		{"-queries=", "needs a file's name", 2},
		{"-queries missing.p2p", "missing.p2p: ", 1},
	} {
		got := clitest.Run(t, setup, sample, strings.Fields("- "+c.args)...)
		if got.Status != c.status || got.Stdout != "" || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("%s: got %#v, want status %d and %q", c.args, got, c.status, c.want)
		}
	}
}

// An interrupter cancels a run at its first line of output.
type interrupter struct {
	cancel func()
	lines  int
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.lines++
	w.cancel()
	return len(p), nil
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	out := &interrupter{cancel: cancel}
	if status := cli.Run(ctx, setup, cli.Env{Stdout: out, Stderr: io.Discard}); status != 130 || out.lines != 1 {
		t.Errorf("got status %d after %d lines, want 130 after 1", status, out.lines)
	}
}

func TestRoadNetworks(t *testing.T) {
	for name, cost := range map[string]string{"rome99.gr": "30305", "NY-reassembled.gr.gz": "495306"} {
		got := clitest.Run(t, setup, "", "-k", "1", datatest.Path(t, "dimacs", name))
		if got.Status != 0 || !strings.HasPrefix(got.Stdout, "route 1: cost "+cost+": 1 ") {
			t.Errorf("%s: got %.200v, want cost %s", name, got, cost)
		}
	}
}
