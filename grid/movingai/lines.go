package movingai

import (
	"io"
	"strconv"
	"strings"

	"github.com/frontier/frontier/internal/text"
)

// eachLine calls f with the number and trimmed text of each line that is not
// blank, until f fails or more than limit bytes have been read.
func eachLine(r io.Reader, limit int64, f func(line int, s string) error) error {
	scanner := text.NewScanner(r, limit)
	for scanner.Scan() {
		if s := strings.TrimSpace(scanner.Text()); s != "" {
			if err := f(scanner.Line(), s); err != nil {
				return err
			}
		}
	}
	return scanner.Err()
}

// number parses the field called name, which must be from lo to hi.
func number(line int, name, s string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < lo || n > hi {
		return 0, text.Errorf(line, "%s is %s, want a whole number from %d to %d", name, text.Quote(s), lo, hi)
	}
	return n, nil
}

// cutField returns the first field of a trimmed string, and the rest, trimmed.
func cutField(s string) (field, rest string) {
	if i := strings.IndexAny(s, " \t"); i >= 0 {
		return s[:i], strings.TrimSpace(s[i:])
	}
	return s, ""
}

// cutLastField is like cutField, from the other end.
func cutLastField(s string) (rest, field string) {
	i := strings.LastIndexAny(s, " \t") + 1
	return strings.TrimSpace(s[:i]), s[i:]
}
