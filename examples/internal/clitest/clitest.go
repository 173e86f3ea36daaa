// Package clitest tests example programs through their command line, in process.
package clitest

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/cli"
)

// A Result is what one run of a program gave.
type Result struct {
	Status         int
	Stdout, Stderr string
}

// Run runs the program with the given standard input and arguments.
func Run(tb testing.TB, setup cli.Setup, stdin string, args ...string) Result {
	return run(tb.Context(), setup, stdin, args...)
}

func run(ctx context.Context, setup cli.Setup, stdin string, args ...string) Result {
	var stdout, stderr strings.Builder
	env := cli.Env{Args: args, Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr}
	status := cli.Run(ctx, setup, env)
	return Result{status, stdout.String(), stderr.String()}
}

// Answers is what a puzzle prints for two answers of one line each.
func Answers[A, B any](part1 A, part2 B) string {
	return fmt.Sprintf("part 1: %v\npart 2: %v\n", part1, part2)
}

// Solves checks that the puzzle, given input and flags, prints just want and succeeds.
func Solves(tb testing.TB, setup cli.Setup, input, want string, flags ...string) {
	tb.Helper()
	if got := Run(tb, setup, input, append([]string{"-"}, flags...)...); got != (Result{Stdout: want}) {
		tb.Errorf("input %.300q:\ngot  %#v\nwant %q", input, got, want)
	}
}

// A Bad is an input that a puzzle must refuse.
type Bad struct {
	Input  string
	Line   int    // the line to blame; 0 for the input as a whole
	Cause  string // part of the message
	Stdout string // the answer to the other part, when only one has none
}

// Refuses checks that each input gives status 1 and a one-line message with its
// line and cause, and that the line follows when blank lines are put in front.
func Refuses(t *testing.T, setup cli.Setup, cases []Bad) {
	t.Helper()
	for _, bad := range cases {
		for _, blanks := range []int{0, 2} {
			input, prefix := strings.Repeat("\n", blanks)+bad.Input, "stdin: "
			if bad.Line > 0 {
				prefix = fmt.Sprintf("stdin:%d: ", bad.Line+blanks)
			}
			got := Run(t, setup, input, "-")
			if !got.refused() || got.Stdout != bad.Stdout ||
				!strings.HasPrefix(got.Stderr, prefix) || !strings.Contains(got.Stderr, bad.Cause) {
				t.Errorf("input %.300q:\ngot  %#v\nwant status 1, output %q, one line with %q and %q",
					input, got, bad.Stdout, prefix, bad.Cause)
			}
		}
	}
}

// refused reports whether the run failed with one line that blames standard input.
func (r Result) refused() bool {
	return r.Status == 1 && strings.HasPrefix(r.Stderr, "stdin:") &&
		strings.Index(r.Stderr, "\n") == len(r.Stderr)-1
}
