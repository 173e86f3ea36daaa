package main

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
)

// gunzip decompresses in. Like the gzip command, it skips zeros after a stream,
// where a gzip.Reader alone would take a few for the start of one cut short.
func gunzip(in *bufio.Reader) (io.Reader, error) {
	z, err := gzip.NewReader(in)
	return streams{in, z}, err
}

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
