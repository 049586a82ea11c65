// Package serverurl checks the URLs of servers without ever repeating a password.
package serverurl

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

// Check refuses a malformed URL, before a driver can quote it in an error. The
// example names the usual scheme.
func Check(server, raw, example string, schemes ...string) error {
	u, ok := parse(raw)
	switch {
	case !ok:
		return malformed(server, example)
	case !slices.Contains(schemes, u.Scheme):
		return fault.Invalid("the %s URL must start with %s://, as in %s", server, strings.Join(schemes, ":// or "), example)
	}
	return nil
}

func malformed(server, example string) error {
	return fault.Invalid("the %s URL is malformed: write it like %s, and percent-encode special characters in the password", server, example)
}

// parse reports false for a URL in which the password cannot be told from the rest.
// An unescaped /, ? or # in a password moves its end, and the @, behind the host.
func parse(raw string) (*url.URL, bool) {
	u, err := url.Parse(raw)
	if err != nil || u.Scheme == "" || u.Opaque != "" {
		return nil, false
	}
	return u, !strings.Contains(u.EscapedPath()+u.Fragment, "@") && (u.Path != "" || !strings.Contains(u.RawQuery, "@"))
}

// Redact returns a URL without its passwords.
func Redact(raw string) string {
	if database, err := SplitPostgres(raw); err == nil {
		return database.redacted()
	}
	u, ok := parse(raw)
	switch {
	case raw == "":
		return ""
	case !ok, slices.Contains(postgresSchemes, u.Scheme):
		return "(malformed URL)"
	}
	query := u.Query()
	for key := range query {
		if isSecret(key) {
			query.Set(key, mask)
		}
	}
	u.RawQuery = strings.ReplaceAll(query.Encode(), "%2F", "/")
	u.Fragment = "" // It may be the rest of a password that has a # in it.
	return u.Redacted()
}

const mask = "xxxxx"

var secretKey = regexp.MustCompile(`(?i)password|secret|scram_\w+_key`)

// isSecret reports whether a parameter's name, decoded or not, stands for a credential.
func isSecret(key string) bool {
	decoded, err := url.PathUnescape(key)
	return err != nil || secretKey.MatchString(decoded)
}
