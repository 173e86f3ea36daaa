package cli

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
)

// OrGzipped returns parse for input that may be gzipped. It knows gzip by its
// first bytes, as standard input has no name to go by.
func OrGzipped[T any](parse func(io.Reader) (T, error)) func(io.Reader) (T, error) {
	return func(r io.Reader) (value T, err error) {
		in := bufio.NewReader(r)
		if magic, _ := in.Peek(2); string(magic) != "\x1f\x8b" {
			return parse(in)
		}
		z, err := gzip.NewReader(in)
		if err == nil {
			value, err = parse(streams{in, z})
		}
		if errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("the gzip data is cut short")
		}
		return value, err
	}
}

// streams reads gzip streams one after another. Like the gzip command it skips
// zeros after one, which a gzip.Reader alone would take for the start of another.
type streams struct {
	in *bufio.Reader
	z  *gzip.Reader
}

func (s streams) Read(p []byte) (int, error) {
	s.z.Multistream(false)
	n, err := s.z.Read(p)
	if !errors.Is(err, io.EOF) {
		return n, err
	}
	for {
		if b, err := s.in.ReadByte(); err != nil {
			return n, err
		} else if b != 0 {
			_ = s.in.UnreadByte() // cannot fail after ReadByte
			return n, s.z.Reset(s.in)
		}
	}
}
