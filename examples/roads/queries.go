package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/search"
	"github.com/frontier/frontier/search/hierarchy"
)

// answerQueries prints the least cost for each query in the named file.
func answerQueries(ctx context.Context, env cli.Env, roads network, name string) error {
	trips, err := cli.Read(ctx, env, name, "", func(r io.Reader) ([]trip, error) { return readTrips(r, roads.IndexLen()) })
	if err != nil || len(trips) == 0 {
		return err
	}
	costOf, err := prepare(ctx, env, roads)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(env.Stdout) // a write takes as long as a query
	defer func() { _ = out.Flush() }() // cli reports a failed write
	for _, t := range trips {
		switch cost, err := costOf(ctx, t.from, t.to); {
		case err == nil:
			fmt.Fprintf(out, "%d to %d: cost %d\n", t.from, t.to, cost)
		case errors.Is(err, search.ErrNoPath):
			fmt.Fprintf(out, "%d to %d: no route\n", t.from, t.to)
		default:
			return cli.InFile(name, &text.Error{Line: t.line, Err: err})
		}
	}
	return nil
}

type costFunc func(ctx context.Context, from, to int) (int64, error)

// prepare returns a router's Cost, or a plain search if roads can have no router.
func prepare(ctx context.Context, env cli.Env, roads network) (costFunc, error) {
	stop := showProgress(env.Stderr, roads.IndexLen())
	router, err := hierarchy.New(ctx, roads)
	stop()
	if !errors.Is(err, search.ErrLimit) {
		return router.Cost, err
	}
	fmt.Fprintln(env.Stderr, "the network is too large or too densely linked to prepare, so each query is a search")
	walk := search.CheapestFirst(roads)
	return func(ctx context.Context, from, to int) (int64, error) {
		walk.Reset(from)
		path, err := walk.PathTo(ctx, to)
		return path.Cost, err
	}, nil
}

// showProgress counts the seconds on a terminal until stop is called.
func showProgress(w io.Writer, nodes int) (stop func()) {
	progress, start, done := cli.NewProgress(w), time.Now(), make(chan struct{})
	var wg sync.WaitGroup
	wg.Go(func() {
		defer progress.Erase()
		for tick := time.Tick(time.Second); ; {
			progress.Printf("preparing %d nodes: %.0f s", nodes, time.Since(start).Seconds())
			select {
			case <-tick:
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		wg.Wait()
	}
}
