//go:build !purego

package nodes

import "hash/maphash"

// hashValue hashes a node that is not plain.
func hashValue[T comparable](_ *layout, v T) uint64 { return maphash.Comparable(seed, v) }
