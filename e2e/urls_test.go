package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/queens/queens/internal/testenv"
)

// socketHost returns the host of a test's database as it is written before a URL's path.
func socketHost(t *testing.T, database string) string {
	t.Helper()
	config, err := pgconn.ParseConfig(database)
	testenv.Must(t, err)
	return url.PathEscape(config.Host)
}

func TestAURLWithSeveralHostsFailsOver(t *testing.T) {
	t.Parallel()
	first, second := testenv.Own(t), testenv.Own(t)
	firstDatabase, secondDatabase := first.NewDatabase(t), second.NewDatabase(t)
	both := "postgresql://queens:s3cret@" + socketHost(t, firstDatabase) + ":5432," + socketHost(t, secondDatabase) + "/test1" +
		"?target_session_attrs=read-write&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&gssencmode=prefer&sslcompression=0" +
		"&load_balance_hosts=disable&fallback_application_name=mine&client_encoding=auto&ssl_min_protocol_version=TLSv1.3"
	queens := testenv.Build(t).With("QUEENS_DATABASE_URL=" + both)
	sizes := func(database string) string {
		return testenv.Value[string](t, database, "SELECT string_agg(size::text, ' ' ORDER BY size) FROM jobs JOIN problems ON problems.id = problem_id")
	}

	queens.Run(t, "submit", "4")
	testenv.Exec(t, firstDatabase, "ALTER DATABASE test1 SET default_transaction_read_only = on")
	queens.Run(t, "submit", "5")
	onFirst := sizes(firstDatabase)
	first.CrashPostgres()
	queens.Run(t, "submit", "6")
	if onSecond := sizes(secondDatabase); onFirst != "4" || onSecond != "5 6" {
		t.Errorf("the first server has the sizes %s, and the second %s", onFirst, onSecond)
	}
	if shown := statusOf(t, queens).Servers.Database; shown != strings.Replace(strings.Split(both, "&")[0], ":s3cret", "", 1) {
		t.Errorf("status shows %s", shown)
	}

	second.CrashPostgres()
	if said, _ := queens.Command("status").CombinedOutput(); !strings.Contains(string(said), "cannot reach Postgres") || strings.Contains(string(said), "s3cret") {
		t.Errorf("with no server left: %s", said)
	}
}
