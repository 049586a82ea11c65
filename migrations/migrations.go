// Package migrations holds the database schema as numbered SQL files. A released
// file is never edited, and a new one must keep older workers running.
package migrations

import "embed"

// Files are the migrations, in goose's format.
//
//go:embed *.sql
var Files embed.FS
