//go:build unix

package cli_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/frontier/frontier/examples/internal/cli"
)

const childVariable = "CLI_TEST_CHILD"

// TestMain lets the test binary stand in for a program that ignores its context.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		cli.Main(command(func(_ context.Context, env cli.Env) error {
			fmt.Fprintln(env.Stdout, "started")
			time.Sleep(10 * time.Second)
			return nil
		}))
	}
	os.Exit(m.Run())
}

func TestInterruptStopsABusyProcess(t *testing.T) {
	var stderr strings.Builder
	child := exec.CommandContext(t.Context(), os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), childVariable+"=1"), &stderr
	stdout, err := child.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := child.Start(); errors.Is(err, syscall.ENOEXEC) {
		t.Skip("the test runs under an emulator, so it cannot start itself")
	} else if err != nil {
		t.Fatal(err)
	}
	if _, err := fmt.Fscanln(stdout, new(string)); err != nil {
		t.Fatal(err)
	}
	if err := child.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	err = child.Wait()
	if child.ProcessState.ExitCode() != 130 || !strings.HasSuffix(stderr.String(), ": interrupted\n") {
		t.Errorf("got %v and %q, want status 130 and a note", err, stderr.String())
	}
}
