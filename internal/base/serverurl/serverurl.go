// Package serverurl checks the URLs of servers without ever repeating a password.
package serverurl

import (
	"net/url"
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
		return fault.Invalid("the %s URL is malformed: write it like %s, and percent-encode special characters in the password", server, example)
	case !slices.Contains(schemes, u.Scheme):
		return fault.Invalid("the %s URL must start with %s://, as in %s", server, strings.Join(schemes, ":// or "), example)
	}
	return nil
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
	u, ok := parse(raw)
	switch {
	case raw == "":
		return ""
	case !ok:
		return "(malformed URL)"
	}
	query := u.Query()
	for key := range query {
		if strings.Contains(key, "password") {
			query.Set(key, "xxxxx")
		}
	}
	u.RawQuery = strings.ReplaceAll(query.Encode(), "%2F", "/")
	return u.Redacted()
}
