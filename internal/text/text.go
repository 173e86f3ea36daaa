// Package text turns the bytes of a file into numbered lines.
//
// Input is UTF-8, or UTF-16 if it starts with a byte-order mark. A line ends
// at LF, CRLF, a lone CR or the end of the input. Blank lines, which hold
// nothing but white space, are dropped from the end of the input and kept
// elsewhere. No line is trimmed.
package text

import (
	"bytes"
	"io"
	"slices"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Scanner yields the lines of its input, one at a time and without
// allocating for each. Its memory grows with the longest line or run of blank
// lines.
type Scanner struct {
	r    io.Reader
	done bool // r has ended or failed
	err  error

	buf   []byte // decoded input, with every line end made LF
	next  int    // where the next line starts
	solid int    // a line that starts before this is whole, and not among the final blank ones
	whole int    // the end of the last whole line
	sawCR bool   // the last byte read was CR, so an LF that follows ends no line

	text []byte
	line int

	head     []byte // the start of the first line that is neither blank nor a comment
	comments int    // before that line
}

// NewScanner returns a Scanner that reads r, and fails with an [*Error] if r
// holds more than limit bytes.
func NewScanner(r io.Reader, limit int64) *Scanner {
	return &Scanner{r: transform.NewReader(&limited{r: r, limit: limit}, encoding.BOMOverride(transform.Nop))}
}

// Scan advances to the next line, and reports whether there is one.
// A line cut short by an error is never yielded.
func (s *Scanner) Scan() bool {
	for s.next >= s.solid {
		if s.done {
			s.text = nil
			return false
		}
		s.fill()
	}
	end := s.next + bytes.IndexByte(s.buf[s.next:], '\n')
	s.text, s.next = s.buf[s.next:end:end], end+1
	s.line++
	if s.head == nil {
		s.noteHead()
	}
	return true
}

// Bytes returns the current line without its end. It is valid until the next Scan.
func (s *Scanner) Bytes() []byte { return s.text }

// Text returns a copy of the current line without its end.
func (s *Scanner) Text() string { return string(s.text) }

// Line returns the number of the last line yielded, counting from 1.
func (s *Scanner) Line() int { return s.line }

// Err returns what stopped the Scanner, or nil at the end of the input.
func (s *Scanner) Err() error { return s.err }

// readSize is the most that a transform.Reader hands over at once.
const readSize = 4096

// fill reads once. It examines only what is new, so that a long line takes linear time.
func (s *Scanner) fill() {
	if s.next > 0 {
		s.buf = s.buf[:copy(s.buf, s.buf[s.next:])]
		s.whole -= s.next
		s.next, s.solid = 0, 0
	}
	old := len(s.buf)
	if cap(s.buf)-old < readSize {
		s.buf = slices.Grow(s.buf, old+2*readSize)
	}
	n, err := s.r.Read(s.buf[old:cap(s.buf)])
	s.buf = s.buf[:old+s.unifyEnds(s.buf[old:old+n])]
	if s.done = err != nil; err == io.EOF {
		s.buf = append(s.buf, '\n')
	} else {
		s.err = err
	}
	if i := bytes.LastIndexByte(s.buf[old:], '\n'); i >= 0 {
		s.whole, old = old+i+1, s.whole
		if n := len(bytes.TrimRightFunc(s.buf[old:s.whole], unicode.IsSpace)); n > 0 {
			s.solid = old + n
		}
	}
}

// unifyEnds rewrites CRLF and CR in b as LF, and returns the new length.
func (s *Scanner) unifyEnds(b []byte) int {
	if !s.sawCR && bytes.IndexByte(b, '\r') < 0 {
		return len(b)
	}
	n := 0
	for _, c := range b {
		skip := s.sawCR && c == '\n'
		if s.sawCR = c == '\r'; s.sawCR {
			c = '\n'
		}
		if !skip {
			b[n] = c
			n++
		}
	}
	return n
}

// limited is a reader that fails, where [io.LimitedReader] would seem to end.
type limited struct {
	r           io.Reader
	read, limit int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	if l.read += int64(n); l.read > l.limit {
		return 0, Errorf(0, "input is larger than the limit of %s", size(l.limit))
	}
	return n, err
}
