package serverurl

import (
	"strings"
	"testing"
)

func TestNoFormOfURLShowsItsPassword(t *testing.T) {
	t.Parallel()
	for raw, valid := range map[string]bool{
		"redis://me:s3cret@host:1/0": true, "redis://:s3cret%2F@host": true, "redis://host/0?password=s3cret&sslpassword=s3cret": true,
		"redis://host/0?password=a#s3cret": true, "redis://s3cret@host": true, "redis://host?pwd=s3cret": true,
		"redis://host/0&password=s3cret": false, "redis://host,password=s3cret": false,
		"redis://:/s3cret@host": false, "redis://:12#s3cret@host": false, "redis://:12?s3cret@host": false, "redis://:a@b/s3cret@host": false,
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

func TestOnlyWhatIsKnownToBeSafeIsShownOfAPostgresURL(t *testing.T) {
	t.Parallel()
	for raw, want := range map[string]string{
		"postgresql://": "postgresql://", "postgres://me@": "postgres://me@", "postgres://host/db@home": "postgres://host/db@home",
		"postgres://me:s3cret@a,b:5433,[::1]:1/db?target_session_attrs=primary":                       "postgres://me@a,b:5433,[::1]:1/db?target_session_attrs=primary",
		"postgres://:s3cret@/?host=/run&port=1,2&hostaddr=::1":                                        "postgres://@/?host=/run&port=1,2&hostaddr=::1",
		"postgres://host:1/db?user=me@home&pass%77ord=s3cret&pwd=s3cret&token=s3cret&options=s3cret&": "postgres://host:1/db?user=me@home",
		"postgres://host/db?user=me:s3cret&sslmode=disable%26password%3Ds3cret":                       "postgres://host/db",
		"postgres://me@host/db&password=s3cret":                                                       "(malformed URL)", "postgres://me@host/db;pwd=s3cret": "(malformed URL)",
		"postgres://host password=s3cret": "(malformed URL)", "postgres://me;pwd=s3cret@host": "(malformed URL)",
	} {
		for _, secret := range []string{"s3cret", "a#b?c;d:e", "a%40b"} {
			if got := Redact(strings.ReplaceAll(raw, "s3cret", secret)); got != want {
				t.Errorf("%s with %s is shown as %s", raw, secret, got)
			}
		}
	}
}
