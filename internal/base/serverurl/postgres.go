package serverurl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

const postgresExample = "postgres://user:password@host:5432/queens"

var postgresSchemes = []string{"postgres", "postgresql"}

// ErrMalformedPostgres refuses a database URL without repeating any of it.
var ErrMalformedPostgres = malformed("database", postgresExample)

// Postgres is a URL cut where libpq cuts it, with its parts still percent-encoded.
// net/url cannot do that: it refuses lists of hosts, and socket folders.
type Postgres struct {
	scheme     string
	account    string // the user and the password with their @, or else empty
	location   string // the hosts, their ports and the database
	parameters []string
}

var (
	// hostList has no @, and its ports are numbers. Either could be a piece of a password.
	hostList = regexp.MustCompile(`^(?:(?:\[[^]@]*\]|[^:,@]*)(?::[\d ]*)?,)+$`)
	// parameter has no @ in its name, for the same reason.
	parameter = regexp.MustCompile(`^[^=@]+=[^=]*$`)
	// shownParameter is one that names the server or the user, and has a plain value.
	shownParameter = regexp.MustCompile(`^(?:(?:host|hostaddr|port|dbname|user|sslmode|target_session_attrs)=(?:[\w./,@-]|%2[0Ff]|%40)*|host(?:addr)?=[[:xdigit:]:.,]*)$`)
)

// SplitPostgres cuts a database URL, and leaves its parts for
// the driver to judge. It refuses a URL in which an unescaped character may have
// moved a piece of a password into a part that messages show.
func SplitPostgres(raw string) (Postgres, error) {
	scheme, rest, _ := strings.Cut(raw, "://")
	if !slices.Contains(postgresSchemes, scheme) || scheme == raw {
		return Postgres{}, fault.Invalid("the database URL must start with postgres:// or postgresql://, as in %s", postgresExample)
	}
	u := Postgres{scheme: scheme}
	if end := strings.IndexAny(rest, "@/"); end >= 0 && rest[end] == '@' {
		u.account, rest = rest[:end+1], rest[end+1:]
	}
	location, query, _ := strings.Cut(rest, "?")
	u.location = location
	if query != "" {
		u.parameters = strings.Split(strings.TrimSuffix(query, "&"), "&")
	}
	if u.mayHideAPassword() {
		return Postgres{}, ErrMalformedPostgres
	}
	return u, nil
}

func (u Postgres) mayHideAPassword() bool {
	hosts, database, _ := strings.Cut(u.location, "/")
	// Without a path, libpq takes all before an @ in the parameters for the account.
	_, swallowed, _ := strings.Cut(u.account, "?")
	user, _, _ := strings.Cut(u.account, ":")
	return !hostList.MatchString(hosts+",") ||
		strings.Contains(database, "@") && strings.Contains(u.account+hosts, ":") ||
		strings.Contains(swallowed, "=") || strings.ContainsAny(user+u.location, strayMarks) ||
		slices.ContainsFunc(u.parameters, func(p string) bool { return !parameter.MatchString(p) })
}

// WithHosts returns the URL with another list of hosts, and the same ports.
func (u Postgres) WithHosts(hosts string) string {
	u.parameters = append(slices.Clone(u.parameters), "host="+strings.ReplaceAll(hosts, "%", "%25"))
	return u.join()
}

func (u Postgres) redacted() string {
	if user, _, hasPassword := strings.Cut(u.account, ":"); hasPassword {
		u.account = user + "@"
	}
	u.parameters = slices.DeleteFunc(slices.Clone(u.parameters), func(p string) bool { return !shownParameter.MatchString(p) })
	return u.join()
}

func (u Postgres) join() string {
	return strings.TrimSuffix(u.scheme+"://"+u.account+u.location+"?"+strings.Join(u.parameters, "&"), "?")
}
