package access

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"strings"
	"unicode"

	"github.com/queens/queens/internal/base/fault"
)

// Keys are what opens a server.
type Keys struct {
	Tokens, ReadTokens []string
	Public             bool // anyone may read
}

// SplitTokens reads a list with commas or spaces between.
func SplitTokens(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// Check refuses keys that are not safe.
func (k Keys) Check() error {
	const shortest = 16
	for variable, tokens := range map[string][]string{"QUEENS_TOKEN": k.Tokens, "QUEENS_READ_TOKEN": k.ReadTokens} {
		if slices.ContainsFunc(tokens, func(token string) bool { return len([]rune(token)) < shortest }) {
			return fault.Invalid("%s has a token of under %d characters, which can be guessed: openssl rand -hex 16 makes a good one", variable, shortest)
		}
	}
	if slices.ContainsFunc(k.ReadTokens, func(token string) bool { return slices.Contains(k.Tokens, token) }) {
		return fault.Invalid("QUEENS_TOKEN and QUEENS_READ_TOKEN have the same token, so every reader could write: change one")
	}
	return nil
}

// roleOf returns the role of the token whose form is the one given. It compares hashes
// in constant time, so that the time tells nothing of a token, not even its length.
func (k Keys) roleOf(given string, form func(token string) string) (role Role) {
	wanted := sha256.Sum256([]byte(given))
	for held, tokens := range map[Role][]string{Writer: k.Tokens, Reader: k.ReadTokens} {
		for _, token := range tokens {
			if hash := sha256.Sum256([]byte(form(token))); hmac.Equal(hash[:], wanted[:]) {
				role = max(role, held)
			}
		}
	}
	return role
}
