package poll

import (
	"testing"

	"github.com/frontier/frontier/internal/graphtest"
)

func TestOtherPanicsPassThrough(t *testing.T) {
	var err error
	text := graphtest.PanicText(func() {
		defer Recover(&err)
		panic("a bug")
	})
	if text != "a bug" || err != nil {
		t.Errorf("got the panic %q and the error %v", text, err)
	}
}
