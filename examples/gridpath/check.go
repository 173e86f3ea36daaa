package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/movingai"
	"github.com/frontier/frontier/internal/text"
)

// progressEvery is a variable so that a test need not wait.
var progressEvery = time.Second

// check finds the route of every scenario in a file, and fails if any length differs.
func (w world) check(ctx context.Context, env cli.Env, file string) error {
	scenarios, err := cli.Read(ctx, env, file, "", movingai.ReadScenarios)
	if err != nil {
		return err
	}
	for _, s := range scenarios {
		if s.Width != w.routes.Width() || s.Height != w.routes.Height() {
			return cli.InFile(file, text.Errorf(s.Line, "the scenario is for a map of %dx%d, but this one is %dx%d",
				s.Width, s.Height, w.routes.Width(), w.routes.Height()))
		}
	}

	var (
		cells    []grid.Point
		cost     float64
		differ   int
		reported = time.Now()
	)
	for i, s := range scenarios {
		cells, cost, err = w.routes.AppendPath(ctx, cells[:0], s.Start, s.Goal)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			differ++
			fmt.Fprintf(env.Stdout, "line %d: %v to %v: %v, want length %v\n", s.Line, s.Start, s.Goal, err, s.Cost)
		case math.Abs(cost-s.Cost) > s.Tolerance:
			differ++
			fmt.Fprintf(env.Stdout, "line %d: %v to %v: length %.5f, want %v\n", s.Line, s.Start, s.Goal, cost, s.Cost)
		}
		if time.Since(reported) >= progressEvery {
			fmt.Fprintf(env.Stderr, "checked %d of %d\n", i+1, len(scenarios))
			reported = time.Now()
		}
	}
	fmt.Fprintf(env.Stdout, "%d of %d lengths agree\n", len(scenarios)-differ, len(scenarios))
	if differ > 0 {
		return fmt.Errorf("%d of %d lengths differ", differ, len(scenarios))
	}
	return nil
}
