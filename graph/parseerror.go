package graph

import "fmt"

// A ParseError is a fault in a text and its position. Every reader in this
// module, such as grid.Parse and dimacs.Read, reports bad input with one. It is
// returned as a pointer: find it with [errors.As].
type ParseError struct {
	Line   int   // from 1; 0 if the fault is in the input as a whole
	Column int   // in characters, from 1; 0 if the fault is in the line as a whole
	Err    error // the cause, without the position
}

// Error returns "line 3: column 7: cause", leaving out a number that is 0.
func (e *ParseError) Error() string {
	s := fmt.Sprint(e.Err)
	if e.Column > 0 {
		s = fmt.Sprintf("column %d: %s", e.Column, s)
	}
	if e.Line > 0 {
		s = fmt.Sprintf("line %d: %s", e.Line, s)
	}
	return s
}

// Unwrap returns the cause.
func (e *ParseError) Unwrap() error { return e.Err }
