package postgres

import (
	"crypto/tls"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/serverurl"
)

// These tests only parse. e2e/urls_test.go connects.

func TestURLsNameTheHostsThatLibpqWouldTry(t *testing.T) {
	t.Setenv("PGHOST", "/default")
	t.Setenv("PGPORT", "")
	t.Setenv("PGSSLMODE", "")
	for url, want := range map[string]string{
		"postgresql://":                                         "/default:5432",
		"postgres://:7/db":                                      "/default:7",
		"postgres://a,b/db":                                     "a:5432 b:5432",
		"postgres://me:p#?w@a:1,b,[::1]:3,[::1]":                "a:1 b:5432 ::1:3 ::1:5432",
		"postgres://[fe80::1%25lo]":                             "fe80::1%lo:5432",
		"postgres://%2Frun%2Fmy%20db:1,b/db":                    "/run/my db:1 b:5432",
		"postgres:///db?host=a,b&port=1,2":                      "a:1 b:2",
		"postgres://a:1/db?user=me@home":                        "a:1",
		"postgres://a:1,b:2,c:3?hostaddr=127.0.0.1,,::1":        "127.0.0.1:1 b:2 ::1:3",
		"postgres://?hostaddr=127.0.0.1,::1&port=7&":            "127.0.0.1:7 ::1:7",
		"postgres://a,b?target_session_attrs=standby&hostaddr=": "a:5432 b:5432",
	} {
		config, err := Parse(url)
		if err != nil {
			t.Errorf("%s: %v", url, err)
			continue
		}
		var hosts []string
		for _, attempt := range attempts(&config.ConnConfig.Config) {
			hosts = append(hosts, fmt.Sprint(attempt.Host, ":", attempt.Port))
		}
		if got := strings.Join(slices.Compact(hosts), " "); got != want {
			t.Errorf("%s: got %s, want %s", url, got, want)
		}
	}
}

func TestTLSIsAsStrictAsTheURLAsks(t *testing.T) {
	t.Parallel()
	for hosts, name := range map[string]string{"db,db": "db", "%2Frun": "127.0.0.1"} {
		config, err := Parse("postgres://" + hosts + "?hostaddr=127.0.0.1,127.0.0.1&sslmode=verify-full&ssl_min_protocol_version=TLSv1.3")
		if err != nil {
			t.Fatal(err)
		}
		for _, attempt := range attempts(&config.ConnConfig.Config) {
			if c := attempt.TLSConfig; c == nil || c.ServerName != name || c.InsecureSkipVerify || c.MinVersion != tls.VersionTLS13 {
				t.Errorf("%s: got %+v", hosts, c)
			}
		}
	}
}

func TestRefusalsNameTheCauseAndNoPassword(t *testing.T) {
	t.Parallel()
	const server = "postgres://me:s3cret@host/db?"
	for url, cause := range map[string]string{
		server + "gssencmode=require":             "gssencmode=require is not supported",
		server + "requiressl=1":                   "sslmode=require",
		server + "requirepeer=postgres":           "requirepeer",
		server + "sslcrl=a.crl":                   "revoked",
		server + "sslcrldir=crls":                 "revoked",
		server + "ssl_min_protocol_version=SSLv3": "no version of TLS",
		server + "hostaddr=name":                  "numeric",
		server + "hostaddr=::1,::1,::1":           "one address for each host",
		server + "target_session_attrs=best":      "unusable: unknown target_session_attrs",
		server + "pool_max_conns=0":               "unusable: pool_max_conns",
		server + "password=a&s3cret":              "malformed",
		server + "password=s3cret%":               "malformed",
		"postgres://me:s3cret`: %@host":           "malformed",
		"postgres://me:a@s3cret@host/db":          "malformed",
		"postgres://me:a@b/s3cret@host/db":        "malformed",
		"postgres://me:1/s3cret@host/db":          "malformed",
		"postgres://me:1/a?s3cret@host/db?port=1": "malformed",
		"postgres://me:s3cret/db":                 "malformed",
		"postgres://host:1?password=a@s3cret":     "malformed",
		"host=host password=s3cret":               "must start with",
		"POSTGRES://me:s3cret@host":               "must start with",
	} {
		_, err := Parse(url)
		if !errors.Is(err, fault.ErrInvalid) || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error()+serverurl.Redact(url), "s3cret") {
			t.Errorf("%s, shown as %s: %v", url, serverurl.Redact(url), err)
		}
	}
}
