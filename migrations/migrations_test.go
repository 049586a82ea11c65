package migrations_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/migrations"
	"github.com/queens/queens/solver"
)

var (
	update = flag.Bool("update", false, "write schema.sql")
	shared *testenv.Servers
)

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

func read(t *testing.T, pattern string) (texts []string) {
	paths, err := filepath.Glob(pattern)
	testenv.Must(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		testenv.Must(t, err)
		texts = append(texts, string(text))
	}
	return texts
}

// tables describes a database's tables in words that every version of Postgres gives alike.
func tables(t *testing.T, url string) string {
	return testenv.Value[string](t, url, `
		SELECT string_agg(format(E'CREATE TABLE %s (\n    %s\n);\n%s', c.oid::regclass, array_to_string(
			ARRAY(SELECT concat_ws(' ', attname, format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN 'NOT NULL' END,
			                       CASE WHEN attidentity <> '' THEN 'GENERATED AS IDENTITY' END, 'DEFAULT ' || pg_get_expr(adbin, adrelid, true))
			      FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum) WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum)
			|| ARRAY(SELECT pg_get_constraintdef(oid, true) FROM pg_constraint WHERE conrelid = c.oid AND contype IN ('p', 'u', 'f', 'c') ORDER BY contype DESC, conname),
			E',\n    '),
			(SELECT string_agg(pg_get_indexdef(indexrelid, 0, true) || E';\n', '' ORDER BY indexrelid::regclass::text) FROM pg_index WHERE indrelid = c.oid AND NOT indisunique)
		), E'\n' ORDER BY relname)
		FROM pg_class c WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'`)
}

// published gives the database the solver's table, which is the only home of those values.
func published(t *testing.T) string {
	var rows []string
	for n := 1; n <= solver.MaxCountSize; n++ {
		board, err := solver.Plain(n)
		testenv.Must(t, err)
		row := fmt.Sprintf("(%d, %v, %v, %v)", n, solver.Published(board, solver.Count), solver.Published(board, solver.Fundamental), solver.PublishedSymmetric(board))
		rows = append(rows, strings.ReplaceAll(row, "<nil>", "NULL"))
	}
	return `-- The values of solver/published.go. This file is written by make generate. DO NOT EDIT.

CREATE FUNCTION published() RETURNS TABLE (n integer, total numeric, fundamental numeric, symmetrical numeric) LANGUAGE sql IMMUTABLE AS $$
    SELECT n, total::numeric, fundamental::numeric, symmetrical::numeric FROM (VALUES
        ` + strings.Join(rows, ",\n        ") + `) known (n, total, fundamental, symmetrical)
$$;
`
}

func TestSchemaSQLIsCurrentAndItsVersionRoseWithItsFunctions(t *testing.T) {
	t.Parallel()
	const publishedFile = "functions/published.sql"
	if want := published(t); *update {
		testenv.Must(t, os.WriteFile(publishedFile, []byte(want), 0o644))
	} else if !slices.Equal(read(t, publishedFile), []string{want}) {
		t.Error(publishedFile + " is out of date: run make generate")
	}
	functions := strings.Join(read(t, "functions/*.sql"), "\n")
	version := fmt.Sprintf("-- Schema version %d, ", migrations.Version())
	header := fmt.Sprintf("%swith the functions %.8x.\n", version, sha256.Sum256([]byte(functions)))
	want := header + "-- This file is for reading, and make generate writes it. DO NOT EDIT.\n\n" + tables(t, shared.NewDatabase(t)) + "\n" + functions
	switch stored := strings.Join(read(t, "schema.sql"), ""); {
	case strings.HasPrefix(stored, version) && !strings.HasPrefix(stored, header):
		t.Error("a database that has this version would never get the changed functions: add a numbered file")
	case *update:
		testenv.Must(t, os.WriteFile("schema.sql", []byte(want), 0o644))
	case stored != want:
		t.Error("schema.sql is out of date: run make generate")
	}
}

func TestADatabaseHasJustTheRoutinesOfTheFolderEachDefinedOnce(t *testing.T) {
	t.Parallel()
	var defined []string
	for _, found := range regexp.MustCompile(`(?m)^CREATE (?:OR REPLACE )?(?:FUNCTION|PROCEDURE|TYPE|VIEW) (\w+)`).FindAllStringSubmatch(strings.Join(read(t, "functions/*.sql"), "\n"), -1) {
		defined = append(defined, found[1])
	}
	slices.Sort(defined)
	present := testenv.Value[[]string](t, shared.NewDatabase(t), `SELECT ARRAY(
		SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace
		UNION ALL SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('v', 'c') ORDER BY 1)::text[]`)
	if !slices.Equal(defined, present) {
		t.Errorf("the folder has\n%v\nand a database\n%v", defined, present)
	}
}

func TestNoTableTakesAWriteThatDeclaresAnotherSchemaOrNone(t *testing.T) {
	t.Parallel()
	url := shared.NewDatabase(t)
	pool, err := postgres.Connect(t.Context(), url)
	testenv.Must(t, err)
	defer pool.Close()
	for _, table := range testenv.Value[[]string](t, url, "SELECT ARRAY(SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'schema_versions')") {
		for _, declared := range []string{"", fmt.Sprintf("SET LOCAL queens.schema = %d;", migrations.Version()-1)} {
			if _, err := pool.Exec(t.Context(), declared+"DELETE FROM "+table); postgres.Code(err) != "QN002" {
				t.Errorf("%s after %q: %v", table, declared, err)
			}
		}
	}
}

func migrate(t *testing.T, url string) error {
	pool, err := postgres.Connect(t.Context(), url)
	testenv.Must(t, err)
	defer pool.Close()
	return postgres.Migrate(t.Context(), pool)
}

// schemaOf makes what the builds of a schema before 18 did.
func schemaOf(t *testing.T, version int) string {
	return strings.Join(read(t, "0*.sql")[:version], "\n") + fmt.Sprintf(`
		CREATE TABLE queens_migrations (
			id integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY, version_id bigint NOT NULL, is_applied boolean NOT NULL, tstamp timestamp NOT NULL DEFAULT now());
		INSERT INTO queens_migrations (version_id, is_applied) VALUES (%d, true)`, version)
}

func atVersion(t *testing.T, version int) (url string) {
	url = shared.EmptyDatabase(t)
	testenv.Exec(t, url, schemaOf(t, version))
	return url
}

func TestUpgradesKeepUsersViewsAndGrantsAndEndAlike(t *testing.T) {
	t.Parallel()
	want := tables(t, shared.NewDatabase(t))
	for _, version := range []int{3, 9, 17} {
		url, role := atVersion(t, version), fmt.Sprint("reader", version)
		testenv.Exec(t, url, "CREATE ROLE "+role+"; GRANT SELECT ON ALL TABLES IN SCHEMA public TO "+role)
		testenv.Exec(t, url, "CREATE VIEW mine AS SELECT n, count, disputed FROM results")
		testenv.Must(t, migrate(t, url))
		// This is what the next version will do with the functions.
		testenv.Exec(t, url, migrations.Upgrade(migrations.Version()))
		testenv.Exec(t, url, "TABLE mine; SET ROLE "+role+"; TABLE results; TABLE job_list; TABLE queens_migrations; SELECT read_jobs('{1}')")
		if got := tables(t, url); got != want {
			t.Errorf("from version %d, the tables are\n%s", version, got)
		}
	}
}

func TestAnUpgradeThatWouldDropAUsersViewNamesItAndChangesNothing(t *testing.T) {
	t.Parallel()
	for _, query := range []string{"TABLE jobs", "SELECT turn_at(1)"} {
		url := atVersion(t, 9)
		testenv.Exec(t, url, "CREATE VIEW mine AS "+query)
		before := tables(t, url)
		if err := migrate(t, url); err == nil || !strings.Contains(err.Error(), "view mine") || tables(t, url) != before {
			t.Errorf("%s: got %v, and\n%s", query, err, tables(t, url))
		}
	}
}

func TestAnUpgradeByAnAdministratorLeavesAllToTheOwnerInItsOwnSchema(t *testing.T) {
	t.Parallel()
	url := shared.EmptyDatabase(t)
	testenv.Exec(t, url, "CREATE ROLE keeper; CREATE SCHEMA keeper AUTHORIZATION keeper; SET ROLE keeper;"+schemaOf(t, 17))
	testenv.Must(t, migrate(t, url+"&search_path=public,keeper"))
	if strays := testenv.Value[[]string](t, url, `SELECT ARRAY(
		SELECT relname FROM pg_class WHERE relnamespace::regnamespace::text IN ('public', 'keeper') AND (relowner <> 'keeper'::regrole OR relnamespace <> 'keeper'::regnamespace)
		UNION ALL
		SELECT proname FROM pg_proc WHERE pronamespace::regnamespace::text IN ('public', 'keeper') AND (proowner <> 'keeper'::regrole OR pronamespace <> 'keeper'::regnamespace)
	)::text[]`); len(strays) > 0 {
		t.Errorf("these are not the owner's: %v", strays)
	}
}

func TestAnUpgradeSaysThatTablesAreLockedAndGoesOnOnceTheyAreNot(t *testing.T) {
	t.Parallel()
	url := atVersion(t, 17)
	backup, err := testenv.Connect(t.Context(), url)
	testenv.Must(t, err)
	_, err = backup.Exec(t.Context(), "BEGIN; LOCK TABLE jobs IN ACCESS SHARE MODE")
	testenv.Must(t, err)
	if err := migrate(t, url); !errors.Is(err, postgres.ErrMustWait) || !strings.Contains(err.Error(), "locked") {
		t.Errorf("got %v", err)
	}
	testenv.Must(t, backup.Close(t.Context()))
	testenv.Must(t, migrate(t, url))
}
