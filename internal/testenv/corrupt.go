package testenv

import (
	"fmt"
	"testing"
)

// Corrupt makes a worker faulty: every value that it commits for one unit in so many is 8 too high.
// It wraps the functions that take the values, so that the product needs no hook.
func Corrupt(t testing.TB, databaseURL string, worker, oneIn int64) {
	t.Helper()
	value := fmt.Sprintf("$6 + CASE WHEN $1 = %d AND $4 %% %d = 0 THEN 8 ELSE 0 END", worker, oneIn)
	Exec(t, databaseURL, `
		ALTER FUNCTION commit_unit RENAME TO sound_commit_unit;
		ALTER FUNCTION commit_check RENAME TO sound_commit_check;
		CREATE FUNCTION commit_unit(bigint, bigint, timestamptz, bigint, bigint, numeric, smallint[], float8, float8, integer, integer[], bytea[], boolean)
		RETURNS receipt LANGUAGE sql AS $$ SELECT sound_commit_unit($1, $2, $3, $4, $5, `+value+`, $7, $8, $9, $10, $11, $12, $13) $$;
		CREATE FUNCTION commit_check(bigint, bigint, timestamptz, bigint, uuid, numeric, float8)
		RETURNS receipt LANGUAGE sql AS $$ SELECT sound_commit_check($1, $2, $3, $4, $5, `+value+`, $7) $$`)
}
