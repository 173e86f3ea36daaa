package nodes

import (
	"fmt"

	"github.com/frontier/frontier/internal/memory"
)

// ErrLimit is what packages search and sim export under that name.
var ErrLimit = memory.ErrLimit

// Budget is the memory, in bytes, that work may hold when its caller sets no
// limit: 2 GiB, or a quarter of that where addresses have 32 bits.
const Budget = memory.DefaultLimit

const (
	// MaxLen keeps ids, and the number of slots, within 32 bits.
	MaxLen = 1 << 30
)

// Bytes estimates the memory that the table holds.
func (t *Table[T, V]) Bytes() int64 {
	if t.layout == nil {
		return 0
	}
	// The slots count twice: those outgrown add up to as much again.
	n := t.entries.Bytes() + 2*memory.Of[uint32](slotsFor(t.Len())) + t.indirect
	if t.layout.plain {
		n += int64(t.Len()) * t.layout.pointees
	}
	return n
}

// Full reports whether the table holds more than maxNodes nodes. If that is 0,
// it reports whether the table and the caller's other bytes exceed the Budget.
// Negative is no limit but that of the ids.
func (t *Table[T, V]) Full(maxNodes int, other int64) bool {
	if maxNodes == 0 {
		return t.Bytes()+other > Budget
	}
	return uint(t.Len()) > min(uint(maxNodes), MaxLen)
}

// LimitError returns ErrLimit with the nodes held and the way to allow more.
func LimitError(held int, mend string) error {
	return fmt.Errorf("%w with %d nodes held; %s", ErrLimit, held, mend)
}
