package nodes

// Package unsafe is used here for two reasons:
//
//   - Hashing a node's bytes in line is several times as fast as
//     maphash.Comparable, which calls a function for each field.
//   - The limit on memory has to count the text that a node's strings point to.
//
// Both only read, and only within the value they are given. What may be read
// is worked out by reflection, in layout.go.

import "unsafe"

// sizeOf compiles to a constant for each type.
func sizeOf[T any](v *T) int { return int(unsafe.Sizeof(*v)) }

// bytesOf returns the memory of *v, padding included.
func bytesOf[T any](v *T) []byte {
	return (*[1 << 30]byte)(unsafe.Pointer(v))[:unsafe.Sizeof(*v):unsafe.Sizeof(*v)]
}

// sliceBytes returns the memory of s, which must not be empty.
func sliceBytes[T any](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), len(s)*int(unsafe.Sizeof(s[0])))
}

// nodeBytes returns the memory of entries, from the first one's node on.
func nodeBytes[T comparable, V any](entries []Entry[T, V]) []byte {
	return sliceBytes(entries)[unsafe.Offsetof(entries[0].Node):]
}

// stringAt returns the string field at the given offset in *v.
func stringAt[T any](v *T, offset uintptr) string {
	return *(*string)(unsafe.Add(unsafe.Pointer(v), offset))
}
