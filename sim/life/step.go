package life

// A generation is written over the one before last, so where the world is empty,
// still or of period two, it is there already. Each tile therefore notes the
// rows that a step changed, which are stale, and only those and the rows next to
// them are stepped:
//
//	for each tile with stale rows in this phase
//		step those rows into the other phase
//		mark the rows that changed there as stale
//		copy changes at the edges into the borders of the tiles around, likewise
//		drop the tile if it is empty
//
// A tile is made when a live cell first touches its border. A generation takes
// time in proportion to the stale rows, whatever else the world holds.
//
// A step never writes to the present phase, and takes a tile off the list only
// once it is done. So it can stop after any tile, and go on later, even after edits.

import (
	"context"
	"fmt"
	"math"
	"math/bits"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/sim/life/internal/kernel"
)

// ErrLimit reports a world that outgrew the memory limit, or a file that is past
// a limit of [ReadRLE]. It is the same value as search.ErrLimit.
var ErrLimit = memory.ErrLimit

// tilesPerCheck are stepped in under a millisecond by the slowest kernel.
const tilesPerCheck = 256

// Advance runs the given number of generations, and panics if that is negative.
// Each takes time in proportion to the part of the world that differs from two
// generations before; once no part does, the rest take none. It allocates only
// while the world grows or shrinks.
//
// It stops with the context's error, with [ErrLimit] if the world outgrows the
// memory limit (about 2 GiB, unless search.WithMemoryLimit sets another), or with
// [graph.ErrOverflow] if the generation would pass the greatest int64 or a
// live cell comes within a tile of the greatest or least int. The world is then
// at the whole generation that [World.Generation] reports, and may be advanced again.
func (w *World) Advance(ctx context.Context, generations int64) error {
	if generations < 0 {
		panic(fmt.Sprintf("life: %d generations; the number must not be negative", generations))
	}
	if generations > math.MaxInt64-w.generation {
		return fmt.Errorf("life: %d generations after generation %d: %w", generations, w.generation, graph.ErrOverflow)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	meter := memory.NewMeter(ctx)
	untilCheck := tilesPerCheck
	for end := w.generation + generations; w.generation < end; w.generation++ {
		if w.stale == [2]*tile{} {
			w.generation = end
			break
		}
		if w.tiles.outermost > 0 {
			return fmt.Errorf("life: generation %d has reached the end of the plane: %w", w.generation, graph.ErrOverflow)
		}
		for now := w.phase(); w.stale[now] != nil; {
			if meter.Exceeded(int64(w.tiles.len+w.tiles.spares) * tileBytes) {
				if w.tiles.spares == 0 {
					return meter.Err(fmt.Sprintf("stop at generation %d", w.generation))
				}
				w.tiles.takeSpare()
				continue
			}
			if untilCheck--; untilCheck == 0 {
				if err := ctx.Err(); err != nil {
					return err
				}
				untilCheck = tilesPerCheck
			}
			w.stepTile(now)
		}
	}
	return nil
}

// phase returns the index of the present generation in a tile's rows.
func (w *World) phase() uint { return uint(w.generation & 1) }

// stepTile steps the first tile that is stale in the present phase.
func (w *World) stepTile(now uint) {
	now &= 1
	next, t := now^1, w.stale[now]
	rows := t.stale[now]
	w.stale[now], t.stale[now] = t.nextStale[now], 0
	rows = (rows<<1 | rows | rows>>1) & t.shape.RowSet
	changed, first, last := kernel.Step(&t.rows[next], &t.rows[now], rows, t.shape, w.kernel)
	if changed == 0 {
		if t.stale[next] == 0 && t.empty() {
			w.tiles.remove(t)
		}
		return
	}
	w.markStale(t, next, changed)
	if first|last|changed&(1<<1|1<<(t.shape.Height&63)) != 0 {
		w.updateBorders(t, next, changed, first, last)
	}
}

// markStale notes that some rows of t, at least one, have changed in a phase.
func (w *World) markStale(t *tile, phase uint, rows uint64) {
	if t.stale[phase] == 0 {
		t.nextStale[phase], w.stale[phase] = w.stale[phase], t
	}
	t.stale[phase] |= rows
}

// updateBorders copies changes in t, given as [kernel.Step] returns them, to the
// tiles around it.
func (w *World) updateBorders(t *tile, phase uint, changed, first, last uint64) {
	phase &= 1
	if first != 0 {
		if n := w.neighbor(t, west); n != nil {
			w.flipColumn(n, phase, n.shape.Width+1, first)
		}
	}
	if last != 0 {
		if n := w.neighbor(t, east); n != nil {
			w.flipColumn(n, phase, 0, last)
		}
	}
	if changed&(1<<1) != 0 {
		if n := w.neighbor(t, north); n != nil {
			y := n.shape.Height + 1
			w.copyRow(n, phase, y, t.rows[phase][1])
			w.flipCorners(t, phase, northWest, northEast, y, first>>1, last>>1)
		}
	}
	if y := t.shape.Height & 63; changed>>y != 0 {
		if n := w.neighbor(t, south); n != nil {
			w.copyRow(n, phase, 0, t.rows[phase][y])
			w.flipCorners(t, phase, southWest, southEast, 0, first>>y, last>>y)
		}
	}
}

// flipColumn flips bit x in a set of t's rows.
func (w *World) flipColumn(t *tile, phase, x uint, rows uint64) {
	w.markStale(t, phase, rows)
	for ; rows != 0; rows &= rows - 1 {
		t.rows[phase][bits.TrailingZeros64(rows)] ^= 1 << (x & 63)
	}
}

// copyRow sets row y of t's border, except for its corners.
func (w *World) copyRow(t *tile, phase, y uint, row uint64) {
	w.markStale(t, phase, 1<<(y&63))
	t.rows[phase][y&63] ^= (t.rows[phase][y&63] ^ row) & t.shape.Cells[1]
}

// flipCorners flips a corner, in row y, of the tiles that lie in two directions
// from t: the left one if first is odd, and the right one if last is.
func (w *World) flipCorners(t *tile, phase uint, left, right int, y uint, first, last uint64) {
	if first&1 != 0 {
		if n := w.neighbor(t, left); n != nil {
			w.flipColumn(n, phase, n.shape.Width+1, 1<<y)
		}
	}
	if last&1 != 0 {
		if n := w.neighbor(t, right); n != nil {
			w.flipColumn(n, phase, 0, 1<<y)
		}
	}
}

// neighbor returns the tile in direction d from t, making it if need be, or nil
// beyond the edge of a bounded world.
func (w *World) neighbor(t *tile, d int) *tile {
	if t.near[d] == nil {
		w.link(t, d)
	}
	return t.near[d]
}

func (w *World) link(t *tile, d int) {
	if at, ok := w.space.tileAt(t.at.Add(offsets[d])); ok {
		n := w.tile(at)
		t.near[d], n.near[d^1] = n, t
	}
}
