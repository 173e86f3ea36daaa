package main

import (
	"context"
	"errors"
	"time"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/sim/life"
)

// progressEvery is a variable so that a test need not wait.
var progressEvery = 250 * time.Millisecond

// A reporter shows how far a run has come.
type reporter struct {
	*cli.Progress
	end int64 // the last generation
	due time.Time
}

// advance is world.Advance, with a pause whenever a report is due.
func (r *reporter) advance(ctx context.Context, world *life.World, generations int64) error {
	if !r.Visible() {
		return world.Advance(ctx, generations)
	}
	for end := world.Generation() + generations; ; {
		untilDue, cancel := context.WithDeadline(ctx, r.due)
		err := world.Advance(untilDue, end-world.Generation())
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
			return err
		}
		r.Printf("generation %d of %d: population %d", world.Generation(), r.end, world.Len())
		r.due = time.Now().Add(progressEvery)
	}
}
