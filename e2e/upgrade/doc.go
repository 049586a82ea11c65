// Package upgrade tests the two promises to users of a release: their programs
// keep working, and what they stored opens and finishes.
//
// The tests of recorded data run with all others. Those that build a released
// commit need the git history, and run with the tag released.
package upgrade
