package cli

import (
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"
)

// A Progress keeps one line of a terminal up to date. On a file or a pipe it
// writes nothing. It is not safe for concurrent use.
type Progress struct {
	terminal io.Writer // nil if there is none
	width    int       // of the line shown
}

// NewProgress returns a progress line on w, which is usually env.Stderr.
func NewProgress(w io.Writer) *Progress {
	if file, ok := w.(interface{ Stat() (fs.FileInfo, error) }); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
			return &Progress{terminal: w}
		}
	}
	return &Progress{}
}

// Visible reports whether there is a terminal to write to.
func (p *Progress) Visible() bool { return p.terminal != nil }

// Printf replaces the line.
func (p *Progress) Printf(format string, args ...any) {
	if p.Visible() {
		line := fmt.Sprintf(format, args...)
		p.width = max(p.width, utf8.RuneCountInString(line))
		fmt.Fprintf(p.terminal, "\r%-*s", p.width, line)
	}
}

// Erase clears the line, if one is shown, so that other output can take its place.
func (p *Progress) Erase() {
	if p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.width, "")
		p.width = 0
	}
}
