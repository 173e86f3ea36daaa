// Package cli is the command line that the example programs share.
//
// A program is a function that declares its flags and describes itself, as a
// [Puzzle] or as a [Command]. [Main] runs it as a process and [Run] runs it
// inside a test. Each run calls the function afresh, so flags need no globals.
//
// The exit status is 0 for success and for -h, 1 for bad input or any other
// failure, 2 for bad usage and 130 after an interrupt.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Exit statuses.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130 // as a shell reports SIGINT
)

// A Program is a [Command] or a [Puzzle].
type Program interface{ command() Command }

// A Setup declares a program's flags, if it has any, and returns the program.
// The flags are parsed after it returns.
type Setup func(flags *flag.FlagSet) Program

// A Command is a program that reads its own arguments and writes its own output.
type Command struct {
	Name  string // as the user types it
	Args  string // what follows the flags in the usage line, such as "[FILE]"
	About string // the text of -h

	// Run does the work. Its context ends on an interrupt or when a write to
	// env.Stdout fails. Its error is printed as one line.
	Run func(ctx context.Context, env Env) error
}

func (c Command) command() Command { return c }

// An Env is what a process is given.
type Env struct {
	Args           []string // without the program's name; in [Command.Run], without the flags too
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// grace is how long an interrupted program has to stop by itself. Work that
// takes no context, such as parsing, can outlast it on a huge input.
const grace = 300 * time.Millisecond

// Main runs the program with the process's arguments and files, and exits.
func Main(setup Setup) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(grace)
		os.Exit(interrupted(os.Stderr, filepath.Base(os.Args[0])))
	})
	os.Exit(Run(ctx, setup, Env{os.Args[1:], os.Stdin, os.Stdout, os.Stderr}))
}

func interrupted(stderr io.Writer, name string) int {
	fmt.Fprintf(stderr, "%s: interrupted\n", name)
	return exitInterrupted
}

// Run runs the program and returns its exit status. A failed write to
// env.Stdout fails the run, whether or not the program noticed it.
func Run(ctx context.Context, setup Setup, env Env) int {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	cmd := setup(flags).command()

	runCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	out := &output{w: env.Stdout, cancel: cancel}
	env.Stdout = out

	var err error
	switch env.Args, err = parseFlags(flags, env.Args); {
	case errors.Is(err, flag.ErrHelp):
		err = nil
		printHelp(out, cmd, flags)
	case err != nil:
		err = usageError{err}
	case slices.Contains(env.Args, ""):
		// An unset shell variable must not pass for a request for the sample.
		err = Usagef("a file's name is empty")
	default:
		err = cmd.Run(runCtx, env)
	}

	switch {
	case out.err != nil:
		fmt.Fprintf(env.Stderr, "%s: cannot write the output: %v\n", cmd.Name, withoutPath(out.err))
	case err == nil:
		return 0
	case ctx.Err() != nil:
		return interrupted(env.Stderr, cmd.Name)
	case errors.As(err, new(usageError)):
		fmt.Fprintf(env.Stderr, "%s: %v\n%s (-h says more)\n", cmd.Name, err, cmd.usage())
		return exitUsage
	case errors.As(err, new(inputError)):
		fmt.Fprintln(env.Stderr, err)
	default:
		fmt.Fprintf(env.Stderr, "%s: %v\n", cmd.Name, err)
	}
	return exitFailure
}

// Usagef returns an error that [Run] reports as bad usage.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

type usageError struct{ error }

// parseFlags returns the arguments that are not flags. Flags may follow them,
// up to a "--".
func parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

func (c Command) usage() string {
	return strings.TrimSpace("usage: " + c.Name + " [flags] " + c.Args)
}

func printHelp(w io.Writer, cmd Command, flags *flag.FlagSet) {
	fmt.Fprintf(w, "%s\n\n%s\n\nFlags:\n", cmd.usage(), strings.TrimSpace(cmd.About))
	flags.SetOutput(w)
	flags.PrintDefaults()
	fmt.Fprintln(w, "  -h\tprint this help")
}

// An output remembers its first failed write and cancels the run, so that a
// program may print without checking each line.
type output struct {
	w      io.Writer
	cancel context.CancelFunc
	err    error
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err == nil {
		if n, o.err = o.w.Write(p); o.err != nil {
			o.cancel()
		}
	}
	return n, o.err
}

// Stat describes the file behind the output, so that a caller can tell a terminal.
func (o *output) Stat() (fs.FileInfo, error) {
	if f, ok := o.w.(*os.File); ok {
		return f.Stat()
	}
	return nil, errors.ErrUnsupported
}

// withoutPath drops the operation and path from an error of the file system,
// for a message that names the file already.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
