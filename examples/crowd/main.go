// Crowd sends hundreds of units across rough ground to three shared goals,
// while the doors in their way open and close. Each goal has one flow field,
// which is repaired when a door moves, so no unit ever searches.
//
//	crowd                    print how long they took
//	crowd -image crowd.gif   draw them
//	crowd -units 5000 -seed 7
package main

import (
	"context"
	"flag"
	"fmt"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/grid/render"
)

const about = `
Sends units across a generated map of grass, woods and marsh to three goals,
while the doors in two walls open and close, and prints how long they took.
Units may share a cell.`

const maxUnits = 100_000

func main() { cli.Main(setup) }

func setup(flags *flag.FlagSet) cli.Program {
	units := flags.Int("units", 400, "send `N` units")
	seed := flags.Uint64("seed", 1, "generate the map and the units from `N`")
	image := picture.ImageFlag(flags, "the crowd")

	run := func(ctx context.Context, env cli.Env) error {
		if len(env.Args) > 0 {
			return cli.Usagef("want no files, got %d", len(env.Args))
		}
		if *units < 1 || *units > maxUnits {
			return cli.Usagef("-units must be from 1 to %d", maxUnits)
		}
		w, err := newWorld(ctx, *seed, *units)
		if err != nil {
			return err
		}
		pic := w.picture()
		_, err = image.Save(func(frame func(*render.Picture)) error {
			for frame(pic); len(w.units) > 0; frame(pic) {
				if err := w.step(ctx); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		fmt.Fprintf(env.Stdout, "units: %d\nticks until the last arrived: %d\n", *units, w.tick)
		return nil
	}
	return cli.Command{Name: "crowd", About: about, Run: run}
}
