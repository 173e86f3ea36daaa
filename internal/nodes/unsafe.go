package nodes

// This is the module's only use of package unsafe. It has two reasons:
//
//   - Hashing a node's bytes in line is several times as fast as
//     maphash.Comparable, which calls a function for each field.
//   - The memory budget has to count the text that a node's strings point to.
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

// stringAt returns the string field at the given offset in *v.
func stringAt[T any](v *T, offset uintptr) string {
	return *(*string)(unsafe.Add(unsafe.Pointer(v), offset))
}
