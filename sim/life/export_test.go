package life

import "testing"

// Side is the number of cells along a tile.
const Side = side

// Tiles returns how many tiles w holds, in use and spare, and its table's size.
func (w *World) Tiles() (used, spare, buckets int) {
	return w.tiles.len, w.tiles.spares, len(w.tiles.buckets)
}

// SetMaxTiles lowers the limit of ReadRLE, for one test.
func SetMaxTiles(tb testing.TB, n int) {
	old := maxTiles
	maxTiles = n
	tb.Cleanup(func() { maxTiles = old })
}
