package frontier_test

import (
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	checkout    = os.DirFS(".")
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
)

func TestManualCodeIsCompiled(t *testing.T) {
	examples, blocks := exampleSources(t), 0
	for _, page := range manualPages(t) {
		for _, m := range fencedBlock.FindAllStringSubmatch(readText(t, page), -1) {
			if m[1] != "go" {
				continue
			}
			blocks++
			code := unindent(m[2])
			if !slices.ContainsFunc(examples, func(source string) bool { return strings.Contains(source, code) }) {
				t.Errorf("%s: no Example has this code:\n%s", page, m[2])
			}
		}
	}
	if blocks == 0 {
		t.Error("found no Go code in the manual")
	}
}

func manualPages(t *testing.T) []string {
	return append(globAll(t, "docs/*.md"), "README.md")
}

// exampleSources returns, unindented, each test file that has an Example whose
// output is checked. It is the whole file, for the types that examples declare.
func exampleSources(t *testing.T) (sources []string) {
	for _, name := range globAll(t, "*_test.go", "*/example*_test.go", "*/*/example*_test.go") {
		source := readText(t, name)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(doc.Examples(file), func(e *doc.Example) bool { return e.Output != "" }) {
			sources = append(sources, unindent(source))
		}
	}
	return sources
}

// unindent starts with a newline, so that only whole lines match.
func unindent(code string) string {
	var b strings.Builder
	for line := range strings.Lines(code) {
		b.WriteString("\n" + strings.TrimSpace(line))
	}
	return b.String() + "\n"
}

func globAll(t *testing.T, patterns ...string) (names []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(checkout, pattern)
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, found...)
	}
	return names
}

// readText undoes the CRLF of a checkout on Windows.
func readText(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(checkout, name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
