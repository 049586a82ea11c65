// Package compat tests the two promises to users of a release: their programs
// keep working, and what they stored opens and finishes.
//
// The tests of stored data run with all others. Those that build the released
// commit need the git history, and run with the tag compat.
package compat
