package serverurl

import (
	"strings"
	"testing"
)

func TestNoFormOfURLShowsItsPassword(t *testing.T) {
	t.Parallel()
	for raw, valid := range map[string]bool{
		"redis://me:s3cret@host:1/0": true, "redis://:s3cret%2F@host": true, "redis://host/0?password=s3cret&sslpassword=s3cret": true,
		"redis://host/0?password=a#s3cret": true,
		"redis://:/s3cret@host":            false, "redis://:12#s3cret@host": false, "redis://:12?s3cret@host": false, "redis://:a@b/s3cret@host": false,
		"me:s3cret@host:1": false, "password=s3cret": false, "redis://:s3cret%@host": false, "http://:s3cret@host": false,
	} {
		shown, err := Redact(raw), Check("Redis", raw, "redis://host", "redis")
		if err != nil {
			shown += err.Error()
		}
		if strings.Contains(shown, "s3cret") || (err == nil) != valid {
			t.Errorf("%s: %s", raw, shown)
		}
	}
}

func TestPostgresURLsAreShownAsWrittenButForTheirSecrets(t *testing.T) {
	t.Parallel()
	for _, raw := range []string{
		"postgresql://", "postgres://me@", "postgres://me:s3cret@a,b:5433,[::1]:1,[::1]/db?target_session_attrs=primary",
		"postgres://me:s3cret@%2Frun%2Fpostgresql/db", "postgres://:s3cret@/?host=/run&port=1,2", "postgres://host/db@home",
		"postgres://host:1/db?user=me@home&pass%77ord=s3cret&sslpassword=s3cret&oauth_client_secret=s3cret&scram_client_key=s3cret&",
	} {
		for _, secret := range []string{"s3cret", "a#b?c;d:e", "a%40b"} {
			if got := Redact(strings.ReplaceAll(raw, "s3cret", secret)); got != strings.TrimSuffix(strings.ReplaceAll(raw, "s3cret", mask), "&") {
				t.Errorf("%s with %s is shown as %s", raw, secret, got)
			}
		}
	}
}
