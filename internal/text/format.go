package text

import (
	"bytes"
	"errors"
	"slices"
	"strings"
)

// A Format is a kind of file. Its value completes the words "the file is".
type Format string

// The formats that have a reader in this module, other than a plain grid.
const (
	DIMACS            Format = "a DIMACS shortest-path graph (.gr)"
	DIMACSQueries     Format = "a DIMACS list of point-to-point queries (.p2p)"
	MovingAIMap       Format = "a Moving AI map (.map)"
	MovingAIScenarios Format = "a list of Moving AI scenarios (.scen)"
	RLE               Format = "a Life pattern (.rle)"
)

// signatures tells formats by how their first line starts, comments aside and
// with white space made single spaces. The first match counts.
var signatures = []struct {
	format   Format
	prefixes []string
}{
	{"compressed with gzip; decompress it first", []string{"\x1f\x8b"}},
	{"compressed with bzip2; decompress it first", []string{"BZh91AY&SY"}},
	{"compressed with xz; decompress it first", []string{"\xfd7zXZ"}},
	{"compressed with zstd; decompress it first", []string{"\x28\xb5\x2f\xfd"}},
	{"a zip archive; unpack it first", []string{"PK\x03\x04"}},
	{"an image", []string{"\x89PNG", "GIF87a", "GIF89a", "\xff\xd8\xff"}},
	{"a PDF document", []string{"%PDF-"}},
	{"rich text (.rtf); save it as plain text", []string{`{\rtf`}},
	{"a web page; download the raw file", []string{"<!DOCTYPE html", "<!DOCTYPE HTML", "<!doctype html", "<html", "<HTML"}},
	{"XML", []string{"<?xml"}},
	{"a Git LFS pointer; fetch its content with git lfs pull", []string{"version https://git-lfs"}},
	{MovingAIMap, []string{"type octile ", "height ", "width "}},
	{MovingAIScenarios, []string{"version 1 ", "version 1.0 "}},
	{"a Moving AI voxel map (.3dmap)", []string{"voxel "}},
	{DIMACS, []string{"p sp "}},
	{"a DIMACS list of coordinates (.co)", []string{"p aux sp co "}},
	{"a DIMACS list of sources (.ss)", []string{"p aux sp ss "}},
	{DIMACSQueries, []string{"p aux sp p2p "}},
	{"a DIMACS graph for coloring or cliques (.col)", []string{"p edge ", "p edges ", "p col "}},
	{"a DIMACS max-flow problem (.max)", []string{"p max "}},
	{"a DIMACS min-cost flow problem (.min)", []string{"p min "}},
	{"a DIMACS assignment problem (.asn)", []string{"p asn "}},
	{"a DIMACS satisfiability problem (.cnf)", []string{"p cnf ", "p wcnf "}},
	{"a PACE challenge graph, whose edges have no costs", []string{"p tw ", "p td ", "p tdp ", "p cep ", "p tww ", "p ocr ", "p ds "}},
	{"a Steiner tree problem, as in PACE and SteinLib", []string{"SECTION Graph ", "SECTION Comment ", "33D32945 "}},
	{"a Matrix Market matrix (.mtx)", []string{"%%MatrixMarket "}},
	{"a Graphviz graph (.dot)", []string{"digraph ", "digraph{", "strict digraph ", "strict graph ", "graph {", "graph{"}},
	{RLE, []string{"x = "}},
	{"a Life pattern in the Life 1.05 or 1.06 format (.lif)", []string{"#Life 1.0"}},
	{"a Life pattern in the plaintext format (.cells)", []string{"!Name:"}},
	{"a Life pattern in the macrocell format (.mc)", []string{"[M2]"}},
}

// commentPrefixes start the comments of DIMACS and RLE files.
var commentPrefixes = []string{"c ", "#C ", "#c ", "#CXRLE ", "#N ", "#O ", "#P ", "#R ", "#r "}

const (
	headBytes = 64 // holds any signature, however it is spaced
	// maxComments bounds how far Explain reads for a line that is no comment.
	maxComments = 1000
)

// identify returns the format of a file whose first line, comments aside, is
// line. It returns "" if it cannot tell.
func identify(line []byte) Format {
	start := normalize(line)
	for _, s := range signatures {
		if hasAnyPrefix(start, s.prefixes) {
			return s.format
		}
	}
	return ""
}

// normalize returns the start of line with one space after each field.
func normalize(line []byte) string {
	return strings.Join(strings.Fields(string(line[:min(len(line), headBytes)])), " ") + " "
}

func hasAnyPrefix(s string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(s, p) })
}

// noteHead keeps the start of the current line, unless it is blank or a comment.
func (s *Scanner) noteHead() {
	line := bytes.TrimSpace(s.text)
	if len(line) == 0 {
		return
	}
	if s.comments >= maxComments || !hasAnyPrefix(normalize(line), commentPrefixes) {
		s.head = bytes.Clone(line[:min(len(line), headBytes)])
	}
	s.comments++
}

// Explain is for a reader that is about to fail with err. If err is an [*Error]
// and the input is in a known format other than want, Explain returns an error
// at the same line that says so. Otherwise it returns err. It may read on, past
// opening comments.
func (s *Scanner) Explain(err error, want Format) error {
	e, ok := errors.AsType[*Error](err)
	if !ok || s.err != nil && errors.Is(err, s.err) {
		return err
	}
	for more := true; more && s.head == nil; {
		more = s.Scan()
	}
	switch got := identify(s.head); {
	case got == "" || got == want:
		return err
	case want == "" || strings.Contains(string(got), ";"): // advice follows
		return Errorf(e.Line, "the file is %s", got)
	default:
		return Errorf(e.Line, "the file is %s, not %s", got, want)
	}
}
