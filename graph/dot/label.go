package dot

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// Graphviz gives up on nodes some 65,000 points across.
	maxColumns = 100
	maxLines   = 1000
	// Some versions cannot scan a string of 16 KiB, but all can join short ones.
	maxPiece = 4096
)

// appendLabel appends an attribute list that makes Graphviz show s.
func appendLabel(b []byte, s string) []byte {
	b = append(b, ` [label="`...)
	piece, column, lines := len(b), 0, 1
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if r == '\n' || column >= maxColumns {
			if lines++; lines > maxLines {
				b = append(b, "…"...)
				break
			}
			b, column = append(b, `\n`...), 0
		}
		if len(b)-piece > maxPiece {
			b = append(b, `" + "`...)
			piece = len(b)
		}
		if r != '\n' {
			b = appendCharacter(b, r, s[:size])
			column++
		}
		s = s[size:]
	}
	return append(b, `"]`...)
}

// appendCharacter appends r, which was decoded from raw.
func appendCharacter(b []byte, r rune, raw string) []byte {
	switch invalid := r == utf8.RuneError && len(raw) == 1; {
	case r == '"' || r == '\\':
		return append(b, '\\', byte(r))
	case r == '&': // entities are decoded even in plain labels
		return append(b, "&amp;"...)
	case invalid || !unicode.IsGraphic(r):
		return append(append(b, '\\'), strings.Trim(strconv.QuoteToASCII(raw), `"`)...)
	}
	return append(b, raw...)
}
