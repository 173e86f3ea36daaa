package picture_test

import (
	"context"
	"errors"
	"flag"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/clitest"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
)

// puzzle reads a number, and draws a path of that many steps.
func puzzle() cli.Puzzle[int, int, int] {
	same := cli.Plain(func(n int) int { return n })
	return cli.Puzzle[int, int, int]{
		Name:  "steps",
		Parse: func(lines []string) (int, error) { return cli.Int(lines[0], 0, 9) },
		Part1: same,
		Part2: same,
	}
}

func draw(_ context.Context, n int) (*render.Picture, error) {
	if n == 0 {
		return nil, errors.New("nothing to draw")
	}
	return render.New(render.Path([]grid.Point{{}, {X: n}}, render.White)), nil
}

func still(flags *flag.FlagSet) cli.Program {
	p := puzzle()
	p.After = picture.Show(flags, "the path", draw)
	return p
}

func moving(flags *flag.FlagSet) cli.Program {
	p := puzzle()
	p.After = picture.ShowAndImage(flags, "the path", func(ctx context.Context, n int, frame func(*render.Picture)) error {
		for i := min(n, 1); i <= n; i++ {
			pic, err := draw(ctx, i)
			if err != nil {
				return err
			}
			frame(pic)
		}
		return nil
	})
	return p
}

func TestShow(t *testing.T) {
	for _, setup := range []cli.Setup{still, moving} {
		clitest.Solves(t, setup, "0", clitest.Answers(0, 0))
		clitest.Solves(t, setup, "3", clitest.Answers(3, 3)+">>>*\n", "-show")
		if got := clitest.Run(t, setup, "0", "-show", "-"); got.Status != 1 || got.Stderr != "steps: nothing to draw\n" {
			t.Errorf("got %#v, want the drawing's error", got)
		}
	}
}

func TestImage(t *testing.T) {
	save := func(name string) *os.File {
		name = filepath.Join(t.TempDir(), name)
		clitest.Solves(t, moving, "3", clitest.Answers(3, 3), "-image", name)
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = file.Close() })
		return file
	}
	if img, err := png.Decode(save("a.PNG")); err != nil || img.Bounds().Dx() != 4*img.Bounds().Dy() {
		t.Errorf("want a PNG of four cells in a row; error %v", err)
	}
	if all, err := gif.DecodeAll(save("a.gif")); err != nil || len(all.Image) != 3 {
		t.Errorf("want a GIF of three frames; error %v", err)
	}
}

func TestImageFails(t *testing.T) {
	for _, c := range []struct {
		input, name string
		status      int
		cause       string
	}{
		{"3", "a.jpg", 2, ".png or .gif"},
		{"3", "png", 2, ".png or .gif"},
		{"3", "missing/a.png", 1, "a.png"},
		{"0", "a.png", 1, "nothing to draw"},
	} {
		name := filepath.Join(t.TempDir(), c.name)
		got := clitest.Run(t, moving, c.input, "-image", name, "-")
		if _, err := os.Stat(name); err == nil || got.Status != c.status || !strings.Contains(got.Stderr, c.cause) {
			t.Errorf("%s: got %#v, want status %d, %q and no file", c.name, got, c.status, c.cause)
		}
	}
}
