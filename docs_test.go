package frontier_test

import (
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

var (
	checkout     = os.DirFS(".")
	fencedBlock  = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	codeSpan     = regexp.MustCompile("`[^`]*`")
	markdownLink = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ +(.*)$`)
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

// pkg.go.dev shows an Example as a whole program only if its own file declares all that it uses.
func TestExamplesAreWholePrograms(t *testing.T) {
	for _, name := range globAll(t, "*_test.go", "*/*_test.go", "*/*/*_test.go") {
		file, err := parser.ParseFile(token.NewFileSet(), name, readText(t, name), parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range doc.Examples(file) {
			if e.Play == nil {
				t.Errorf("%s: Example%s uses something from another file", name, e.Name)
			}
		}
	}
}

func TestManualLinksResolve(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, m := range markdownLink.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(t, page), ""), -1) {
			if strings.Contains(m[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(m[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if inAbsentModule(target) {
				continue
			}
			if _, err := fs.Stat(checkout, target); err != nil {
				t.Errorf("%s: link to %s: %v", page, m[1], err)
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s: link to %s: no such heading", page, m[1])
			}
		}
	}
}

// nestedModules are left out of the zip file that the go command downloads.
var nestedModules = []string{"internal/bench", "hashmaze/internal/md5lanes/_asm", "sim/life/internal/kernel/_asm"}

// inAbsentModule reports whether name is in a nested module that this copy lacks.
func inAbsentModule(name string) bool {
	return slices.ContainsFunc(nestedModules, func(dir string) bool {
		_, err := fs.Stat(checkout, dir)
		return err != nil && strings.HasPrefix(name+"/", dir+"/")
	})
}

func manualPages(t *testing.T) []string {
	return append(globAll(t, "docs/*.md"), "README.md")
}

// exampleSources returns, unindented, each test file that has an Example whose
// output is checked. It is the whole file, for the types that examples declare.
// It also returns each such Example as the program that pkg.go.dev makes of it.
func exampleSources(t *testing.T) (sources []string) {
	for _, name := range globAll(t, "*_test.go", "*/example*_test.go", "*/*/example*_test.go") {
		source := readText(t, name)
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, source, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		checked := slices.DeleteFunc(doc.Examples(file), func(e *doc.Example) bool { return e.Output == "" || e.Play == nil })
		if len(checked) > 0 {
			sources = append(sources, unindent(source))
		}
		for _, e := range checked {
			var program strings.Builder
			if err := format.Node(&program, positions, e.Play); err != nil {
				t.Fatal(err)
			}
			sources = append(sources, unindent(program.String()))
		}
	}
	return sources
}

// unindent drops blank lines too. It starts with a newline, so that only whole lines match.
func unindent(code string) string {
	var b strings.Builder
	for line := range strings.Lines(code) {
		if line = strings.TrimSpace(line); line != "" {
			b.WriteString("\n" + line)
		}
	}
	return b.String() + "\n"
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(t *testing.T, page string) (names []string) {
	for _, m := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.Map(func(r rune) rune {
			switch {
			case r == ' ' || r == '-':
				return '-'
			case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
				return unicode.ToLower(r)
			}
			return -1
		}, m[1]))
	}
	return names
}

func prose(t *testing.T, page string) string {
	return fencedBlock.ReplaceAllString(readText(t, page), "")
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
