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
	// maxLen keeps ids, and the number of slots, within 32 bits.
	maxLen = 1 << 30
	// slotBytes is a node's share of the hash table just after it has grown,
	// with the smaller tables that the collector has yet to free.
	slotBytes = 26
)

// Bytes estimates the memory that the table holds.
func (t *Table[T, V]) Bytes() int64 {
	if t.layout == nil {
		return 0
	}
	var e Entry[T, V]
	return int64(t.Len())*(int64(sizeOf(&e))+slotBytes+t.layout.pointee) + t.text
}

// Full reports whether the table holds more than maxNodes nodes. If that is 0,
// it reports whether the table and the caller's other bytes exceed the Budget.
// Negative is no limit but that of the ids.
func (t *Table[T, V]) Full(maxNodes int, other int64) bool {
	if maxNodes == 0 {
		return t.Bytes()+other > Budget
	}
	return uint(t.Len()) > min(uint(maxNodes), maxLen)
}

// LimitError returns ErrLimit with the nodes held and the way to allow more.
func LimitError(held int, mend string) error {
	return fmt.Errorf("%w with %d nodes held; %s", ErrLimit, held, mend)
}
