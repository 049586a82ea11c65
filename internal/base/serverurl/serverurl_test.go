package serverurl

import (
	"strings"
	"testing"
)

func TestNoFormOfURLShowsItsPassword(t *testing.T) {
	t.Parallel()
	for raw, valid := range map[string]bool{
		"redis://me:s3cret@host:1/0": true, "redis://:s3cret%2F@host": true, "redis://host/0?password=s3cret&sslpassword=s3cret": true,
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
