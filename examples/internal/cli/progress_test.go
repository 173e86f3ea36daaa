package cli_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestProgress(t *testing.T) {
	for _, c := range []struct {
		out  io.Writer
		want string
	}{
		{new(clitest.Terminal), "\r10 left\r9 left \r       \r"},
		{new(strings.Builder), ""},
	} {
		p := cli.NewProgress(c.out)
		p.Printf("%d left", 10)
		p.Printf("%d left", 9)
		p.Erase()
		p.Erase()
		if got := fmt.Sprint(c.out); got != c.want || p.Visible() != (c.want != "") {
			t.Errorf("on a %T: got %q and Visible %t, want %q", c.out, got, p.Visible(), c.want)
		}
	}
}
