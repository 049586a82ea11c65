package testenv

import "testing"

// Corrupt makes workers faulty. The excess is what each value that they commit is too high by: an SQL expression of the worker,
// the unit and the code, which is null for the one that solves. It wraps the functions that take the values, so that the product needs no hook.
func Corrupt(t testing.TB, databaseURL, excess string) {
	t.Helper()
	Exec(t, databaseURL, CorruptSQL(excess))
}

// CorruptSQL is what Corrupt runs.
func CorruptSQL(excess string) string {
	return `
		CREATE FUNCTION excess(worker bigint, unit bigint, code text) RETURNS numeric LANGUAGE sql AS $$ SELECT coalesce(` + excess + `, 0)::numeric $$;
		ALTER FUNCTION commit_unit RENAME TO sound_commit_unit;
		ALTER FUNCTION commit_check RENAME TO sound_commit_check;
		ALTER FUNCTION commit_quick_units RENAME TO sound_commit_quick_units;
		CREATE FUNCTION commit_unit(bigint, bigint, timestamptz, bigint, bigint, numeric, smallint[], float8, float8, integer, integer[], bytea[], boolean, text)
		RETURNS receipt LANGUAGE sql AS $$ SELECT sound_commit_unit($1, $2, $3, $4, $5, $6 + excess($1, $5, $14), $7, $8, $9, $10, $11, $12, $13, $14) $$;
		CREATE FUNCTION commit_check(bigint, bigint, timestamptz, bigint, uuid, numeric, text, float8)
		RETURNS receipt LANGUAGE sql AS $$ SELECT sound_commit_check($1, $2, $3, $4, $5, $6 + excess($1, $4, $7), $7, $8) $$;
		CREATE FUNCTION commit_quick_units(bigint, bigint, timestamptz, uuid[], bigint[], numeric[], float8[], float8, boolean, OUT stored uuid[], OUT done receipt)
		LANGUAGE sql AS $$ SELECT * FROM sound_commit_quick_units($1, $2, $3, $4, $5,
			ARRAY(SELECT value + excess($1, unit, NULL) FROM unnest($5, $6) quick (unit, value)), $7, $8, $9) $$`
}
