// Roads prints the best routes between two nodes of a road network.
//
// [search.Ranked] finds each route only when it is asked for, so the first is
// printed at once, however many are wanted.
package main

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/graph/dimacs"
	"github.com/frontier/frontier/search"
)

//go:embed sample.gr
var sample string

const about = `
Prints the k cheapest routes that pass no node twice, a line each, as it finds
them: the rank, the cost and the nodes.

FILE is a road network in the DIMACS .gr format, gzipped or not: a line
"p sp NODES ARCS", then a line "a FROM TO COST" for each one-way arc. Nodes are
numbered from 1. With - it reads standard input, and with no FILE a sample.`

func main() { cli.Main(setup) }

type query struct {
	k, from int
	to      *int // nil for the last node
}

func setup(flags *flag.FlagSet) cli.Program {
	var q query
	flags.IntVar(&q.k, "k", 3, "the most `routes` to print")
	flags.IntVar(&q.from, "from", 1, "the `node` to start at")
	to := flags.Int("to", 0, "the `node` to reach (default the last)")
	return cli.Command{Name: "roads", Args: "[FILE]", About: about, Run: func(ctx context.Context, env cli.Env) error {
		flags.Visit(func(f *flag.Flag) {
			if f.Name == "to" {
				q.to = to
			}
		})
		return run(ctx, env, q)
	}}
}

func run(ctx context.Context, env cli.Env, q query) error {
	var name string
	switch {
	case q.k < 1:
		return cli.Usagef("-k is %d, want 1 or more", q.k)
	case len(env.Args) > 1:
		return cli.Usagef("want one FILE, got %d arguments; give nodes with -from and -to", len(env.Args))
	case len(env.Args) == 1:
		name = env.Args[0]
	}
	roads, err := cli.Read(ctx, env, name, sample, read)
	if err != nil {
		return err
	}
	return cli.InFile(name, printRoutes(ctx, env, roads, q))
}

func printRoutes(ctx context.Context, env cli.Env, roads *graph.Adjacency[int, int64], q query) error {
	last := roads.IndexLen()
	if last == 0 {
		return errors.New("the network has no nodes")
	}
	to := last
	if q.to != nil {
		to = *q.to
	}
	for _, v := range []int{q.from, to} {
		if !roads.Has(v) {
			return fmt.Errorf("there is no node %d: the nodes are 1 to %d", v, last)
		}
	}
	found := 0
	for route, err := range search.Ranked(ctx, roads, q.from, search.Is(to)) {
		if errors.Is(err, search.ErrNoPath) {
			return fmt.Errorf("there is no route from node %d to node %d", q.from, to)
		}
		if err != nil {
			return err
		}
		found++
		fmt.Fprintf(env.Stdout, "route %d: cost %d: %s\n", found, route.Cost, strings.Trim(fmt.Sprint(route.Nodes), "[]"))
		if found == q.k {
			return nil
		}
	}
	fmt.Fprintln(env.Stderr, "there are no more routes")
	return nil
}

// read knows gzip by its first bytes, as standard input has no name to go by.
func read(r io.Reader) (*graph.Adjacency[int, int64], error) {
	in := bufio.NewReader(r)
	if magic, _ := in.Peek(2); string(magic) != "\x1f\x8b" {
		return dimacs.Read(in)
	}
	var roads *graph.Adjacency[int, int64]
	unzipped, err := gunzip(in)
	if err == nil {
		roads, err = dimacs.Read(unzipped)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("the gzip data is cut short")
	}
	return roads, err
}
