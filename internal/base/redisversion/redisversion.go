// Package redisversion knows which versions of Redis can run asynq's scripts.
package redisversion

import "fmt"

const oldestMajor, oldestMinor = 6, 2

// Check refuses a version that is too old.
func Check(major, minor int) error {
	if major < oldestMajor || major == oldestMajor && minor < oldestMinor {
		return fmt.Errorf("the server runs Redis %d.%d, and queens needs %d.%d or later", major, minor, oldestMajor, oldestMinor)
	}
	return nil
}
