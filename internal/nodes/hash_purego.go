//go:build purego

package nodes

import (
	"hash/maphash"
	"reflect"
)

// hashValue hashes a node that is not plain. Under this build tag
// maphash.Comparable panics on a nil interface, so it is given none.
func hashValue[T comparable](l *layout, v T) uint64 {
	if !l.boxed {
		return maphash.Comparable(seed, v)
	}
	var h maphash.Hash
	h.SetSeed(seed)
	writeValue(&h, reflect.ValueOf(v))
	return h.Sum64()
}

func writeValue(h *maphash.Hash, v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Invalid: // a nil interface
		maphash.WriteComparable(h, false)
	case kind == reflect.Interface:
		writeValue(h, v.Elem())
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.Name != "_" {
				writeValue(h, value)
			}
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			writeValue(h, v.Index(i))
		}
	case kind == reflect.Bool:
		maphash.WriteComparable(h, v.Bool())
	case kind == reflect.String:
		maphash.WriteComparable(h, v.String())
	case v.CanInt():
		maphash.WriteComparable(h, v.Int())
	case v.CanUint():
		maphash.WriteComparable(h, v.Uint())
	case v.CanFloat():
		maphash.WriteComparable(h, v.Float())
	case v.CanComplex():
		maphash.WriteComparable(h, v.Complex())
	default: // a pointer or channel; anything else panics when it is compared
		maphash.WriteComparable(h, v.Pointer())
	}
}
