package main

import (
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestEveryUnitArrivesByLegalSteps(t *testing.T) {
	for seed := range uint64(30) {
		w, err := newWorld(t.Context(), seed, 30)
		if err != nil {
			t.Fatal(err)
		}
		for len(w.units) > 0 {
			before := slices.Clone(w.units)
			if err := w.step(t.Context()); err != nil || w.tick > 2000 {
				t.Fatalf("seed %d: %d units are left at tick %d; error %v", seed, len(w.units), w.tick, err)
			}
			if len(w.units) < len(before) {
				continue // arrivals have moved the others in the slice
			}
			for i, u := range w.units {
				if from := before[i].at; from != u.at && (from.Chebyshev(u.at) != 1 || w.ground.Cost(u.at) == blocked) {
					t.Fatalf("seed %d: a step from %v to %v", seed, from, u.at)
				}
			}
		}
	}
}

func TestImage(t *testing.T) {
	name := filepath.Join(t.TempDir(), "crowd.gif")
	got := clitest.Run(t, setup, "", "-image", name)
	if got != clitest.Run(t, setup, "") || got.Status != 0 || !strings.HasPrefix(got.Stdout, "units: 400\n") {
		t.Fatalf("got %#v", got)
	}
	file, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	if film, err := gif.DecodeAll(strings.NewReader(string(file))); err != nil || len(film.Image) < 50 {
		t.Errorf("the GIF is short or broken: %v", err)
	}
}

func TestUsage(t *testing.T) {
	for _, args := range [][]string{{"-units", "0"}, {"-units", "100001"}, {"a.map"}} {
		if got := clitest.Run(t, setup, "", args...); got.Status != 2 {
			t.Errorf("%v: got %#v", args, got)
		}
	}
}
