package queue

import "testing"

func TestOldRedisIsRefused(t *testing.T) {
	t.Parallel()
	for version, usable := range map[string]bool{"5.9.1": false, "6.0.16": false, "6.2.0": true, "10.0.1": true} {
		if err := checkInfo("redis_version:" + version); (err == nil) != usable {
			t.Errorf("%s: %v", version, err)
		}
	}
}
