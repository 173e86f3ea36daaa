// Package celltext decides how the values in a grid's cells are written.
package celltext

import (
	"fmt"
	"iter"
	"reflect"
	"unicode"
)

// For returns the function that writes any of values, by the rules given at
// grid.Grid.String. It goes by kind, so that a "type Tile byte" reads as a byte does.
func For[V any](values iter.Seq[V]) func(V) string {
	t := reflect.TypeFor[V]()
	switch {
	case t.Implements(reflect.TypeFor[fmt.Stringer]()):
	case t.Kind() == reflect.Bool:
		return func(v V) string {
			if reflect.ValueOf(v).Bool() {
				return "#"
			}
			return "."
		}
	case (t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32) && printable(values):
		return func(v V) string { return string(character(v)) }
	}
	return func(v V) string { return fmt.Sprint(v) }
}

func printable[V any](values iter.Seq[V]) bool {
	for v := range values {
		if !unicode.IsGraphic(character(v)) {
			return false
		}
	}
	return true
}

// character returns the character for a value of byte or rune kind.
func character[V any](v V) rune {
	switch r := reflect.ValueOf(v); {
	case r.IsZero():
		return '.'
	case r.CanInt():
		return rune(r.Int())
	default:
		return rune(r.Uint())
	}
}
