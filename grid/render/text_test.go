package render_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/frontier/frontier/grid/render"
)

// A device collects what is written to it, and claims to be a file of some mode.
type device struct {
	strings.Builder
	mode fs.FileMode
}

func (d *device) Stat() (fs.FileInfo, error) { return fstest.MapFS{"f": {Mode: d.mode}}.Stat("f") }

func TestColorOnlyOnTerminals(t *testing.T) {
	const (
		terminal = fs.ModeDevice | fs.ModeCharDevice
		plain    = "oo.\n..x\n"
	)
	pic := render.New(render.Visited(row(1, 2).All()), render.Marks(render.Style{Rune: 'x', Color: render.Yellow}, pt(2, 1)))
	for _, c := range []struct {
		mode                       fs.FileMode
		noColor, term, depth, want string
	}{
		{0, "", "xterm", "", plain},
		{fs.ModeNamedPipe, "", "xterm", "", plain},
		{terminal, "1", "xterm", "truecolor", plain},
		{terminal, "", "dumb", "", plain},
		{terminal, "", "xterm", "", "\x1b[97;48;5;25moo\x1b[0m.\n..\x1b[30;48;5;221mx\x1b[0m\n"},
		{terminal, "", "xterm", "truecolor", "\x1b[97;48;2;0;114;178moo\x1b[0m.\n..\x1b[30;48;2;240;228;66mx\x1b[0m\n"},
	} {
		t.Setenv("NO_COLOR", c.noColor)
		t.Setenv("TERM", c.term)
		t.Setenv("COLORTERM", c.depth)
		out := device{mode: c.mode}
		if err := pic.WriteText(&out); err != nil || out.String() != c.want {
			t.Errorf("%#v: got %q, %v", c, out.String(), err)
		}
	}
	var b strings.Builder
	if err := pic.WriteText(&b); err != nil || b.String() != plain {
		t.Errorf("not a file: got %q, %v", b.String(), err)
	}
}
