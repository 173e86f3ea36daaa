package clitest

import (
	"io/fs"
	"strings"
	"testing/fstest"
)

// A Terminal is an output that a program takes for a terminal.
type Terminal struct {
	OnWrite func() // called before each write, unless nil
	text    strings.Builder
}

func (t *Terminal) Write(p []byte) (int, error) {
	if t.OnWrite != nil {
		t.OnWrite()
	}
	return t.text.Write(p)
}

// String returns all that was written.
func (t *Terminal) String() string { return t.text.String() }

// Stat describes a character device.
func (t *Terminal) Stat() (fs.FileInfo, error) {
	return fstest.MapFS{"tty": {Mode: fs.ModeDevice | fs.ModeCharDevice}}.Stat("tty")
}
