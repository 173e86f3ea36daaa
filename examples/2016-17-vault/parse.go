package main

import (
	"strings"

	"github.com/frontier/frontier/hashmaze"
	"github.com/frontier/frontier/internal/text"
)

const alphanumeric = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// parse is strict because any text can be hashed: a sign-in notice would
// otherwise get an answer.
func parse(lines []string) (hashmaze.Maze, error) {
	passcode := strings.TrimSpace(lines[0])
	if strings.Trim(passcode, alphanumeric) != "" {
		return hashmaze.Maze{}, text.Errorf(1, "want a passcode of letters and digits, got %s", text.Quote(passcode))
	}
	for i, line := range lines[1:] {
		if line != "" {
			return hashmaze.Maze{}, text.Errorf(i+2, "want nothing after the passcode, got %s", text.Quote(line))
		}
	}
	return hashmaze.Maze{Passcode: passcode}, nil
}
