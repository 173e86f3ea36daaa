package text

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/frontier/frontier/internal/alloctest"
)

func readLines(r io.Reader, limit int64) (lines []string, err error) {
	s := NewScanner(r, limit)
	for s.Scan() {
		lines = append(lines, s.Text())
	}
	return lines, s.Err()
}

func TestLines(t *testing.T) {
	long := strings.Repeat("x", 5*readSize)
	for in, want := range map[string][]string{
		"":                               nil,
		" \n\t\r\n":                      nil,
		"a":                              {"a"},
		"a\nb\n":                         {"a", "b"},
		"a\r\nb\r\n":                     {"a", "b"},
		"a\rb\r\r\nc":                    {"a", "b", "", "c"},
		"\n a \n \nb \n \u00a0\n\n":      {"", " a ", " ", "b "},
		"\ufeffa\nb":                     {"a", "b"},
		"\xff\xfea\x00\r\x00\n\x00b\x00": {"a", "b"},
		"\xfe\xff\x00a\x00\n\x00\xe9":    {"a", "é"},
		"a\n" + long + "\nb":             {"a", long, "b"},
	} {
		for _, r := range []io.Reader{strings.NewReader(in), iotest.OneByteReader(strings.NewReader(in))} {
			if got, err := readLines(r, int64(len(in))); err != nil || !slices.Equal(got, want) {
				t.Errorf("readLines(%s) = %.20q, %v; want %.20q", Quote(in), got, err, want)
			}
		}
	}
}

func TestLimit(t *testing.T) {
	for limit, want := range map[int64]string{0: "0 bytes", 1025: "1025 bytes", 2048: "2 KiB", 1 << 20: "1 MiB"} {
		_, err := readLines(strings.NewReader(strings.Repeat("x", int(limit)+1)), limit)
		if e, ok := errors.AsType[*Error](err); !ok || e.Error() != "input is larger than the limit of "+want {
			t.Errorf("limit %d: got %v", limit, err)
		}
	}
}

func TestScannerWithholdsBrokenLine(t *testing.T) {
	broken := errors.New("broken")
	s := NewScanner(io.MultiReader(strings.NewReader("one\ntw"), iotest.ErrReader(broken)), 100)
	if !s.Scan() || string(s.Bytes()) != "one" || s.Scan() || s.Line() != 1 || !errors.Is(s.Err(), broken) {
		t.Errorf("stopped at line %d, %q, with %v", s.Line(), s.Text(), s.Err())
	}
}

func TestScannerDoesNotAllocatePerLine(t *testing.T) {
	in := strings.Repeat("a line\r\n\r\n", 10000)
	allocs := alloctest.PerRun(3, func() {
		for s := NewScanner(strings.NewReader(in), 1<<20); s.Scan(); {
			_ = s.Bytes()
		}
	})
	if allocs > 20 {
		t.Errorf("%v allocations for 20000 lines", allocs)
	}
}

func TestError(t *testing.T) {
	err := Errorf(3, "bad: %w", io.ErrUnexpectedEOF)
	if err.Error() != "line 3: bad: unexpected EOF" || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

func TestExplain(t *testing.T) {
	const unchanged = "line 1: column 2: bad"
	for in, want := range map[string]string{
		"#N Glider\n\n#C\nx = 3, y = 3":                   unchanged,
		"nothing known":                                   unchanged,
		"c only\nc comments":                              unchanged,
		"heights":                                         unchanged,
		"\n  c roads\nc\np \tsp 1 0\n<html":               "line 1: the file is a DIMACS shortest-path graph (.gr), not a Life pattern (.rle)",
		"\ufeff<!DOCTYPE html>":                           "line 1: the file is a web page; download the raw file",
		strings.Repeat("c\n", 2*maxComments) + "p sp 1 0": unchanged,
	} {
		s := NewScanner(iotest.OneByteReader(strings.NewReader(in)), 1<<20)
		s.Scan()
		if got := s.Explain(ErrorAt(1, 2, "bad"), RLE); got.Error() != want {
			t.Errorf("%s: got %v, want %s", Quote(in), got, want)
		}
	}
	// Each signature is found, so none hides behind an earlier one.
	for _, signature := range signatures {
		for _, prefix := range signature.prefixes {
			if got := identify([]byte(prefix + "1")); got != signature.format {
				t.Errorf("%q is %q, want %q", prefix, got, signature.format)
			}
		}
	}
}

func TestQuote(t *testing.T) {
	full := strings.Repeat("é", quoteRunes)
	for in, want := range map[string]string{"a\n\x1b\xff": `"a\n\x1b\xff"`, full: `"` + full + `"`, full + "x": `"` + full + `"...`} {
		if got := Quote(in); got != want {
			t.Errorf("Quote(%q) = %s, want %s", in, got, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("a\r\n\r b\n\u2003\n")
	f.Fuzz(func(t *testing.T, in string) {
		in = "x" + in // so that there is no byte-order mark
		want := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(in), "\n")
		for strings.TrimSpace(want[len(want)-1]) == "" {
			want = want[:len(want)-1]
		}
		got, err := readLines(iotest.OneByteReader(strings.NewReader(in)), int64(len(in)))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}
