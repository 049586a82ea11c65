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
		return malformed(server, example)
	case !slices.Contains(schemes, u.Scheme):
		return fault.Invalid("the %s URL must start with %s://, as in %s", server, strings.Join(schemes, ":// or "), example)
	}
	return nil
}

func malformed(server, example string) error {
	return fault.Invalid("the %s URL is malformed: write it like %s, and percent-encode special characters in the password", server, example)
}

// strayMarks in a user, a host or a path show that parameters have slipped in there. Servers and drivers repeat those parts.
const strayMarks = "=&;"

// parse reports false for a URL in which the password cannot be told from the rest.
// An unescaped /, ? or # in a password moves its end, and the @, behind the host.
func parse(raw string) (*url.URL, bool) {
	u, err := url.Parse(raw)
	if err != nil || u.Scheme == "" || u.Opaque != "" {
		return nil, false
	}
	return u, !strings.ContainsAny(u.Host+u.EscapedPath(), strayMarks) && !strings.Contains(u.EscapedPath()+u.Fragment, "@") && (u.Path != "" || !strings.Contains(u.RawQuery, "@"))
}

// Redact returns the parts of a URL that are known to hold no secret: where the server is, and who Postgres is told we are.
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
	// Redis's own client takes a lone user for the password.
	return u.Scheme + "://" + u.Host + u.EscapedPath()
}
