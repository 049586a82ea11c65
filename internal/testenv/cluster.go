package testenv

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/migrations"
)

// migrated is the template of the shared cluster that has this build's schema. The database postgres has it too.
const migrated = "migrated"

// CopyCluster fills a new data folder of Postgres, which spares it initdb and the migrations.
// All tests of all packages copy one cluster, which is kept in /tmp until the schema changes.
func CopyCluster(ctx context.Context, data string) error {
	folder := fmt.Sprintf("/tmp/queens-cluster-%d", os.Geteuid())
	lock := flock.New(folder + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	// The files of one major version are of no use to another.
	programs, err := servers.FindPostgres(ctx, 0)
	if err != nil {
		return err
	}
	made := filepath.Join(folder, fmt.Sprintf("%x", sha256.Sum256([]byte(programs+migrations.Upgrade(0)))))
	if _, missing := os.Stat(made); missing != nil {
		if err := makeCluster(ctx, folder, made); err != nil {
			return err
		}
	}
	if said, err := exec.CommandContext(ctx, "cp", "-Rp", made, data).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	return nil
}

func makeCluster(ctx context.Context, folder, made string) error {
	if err := cmp.Or(os.RemoveAll(folder), os.Mkdir(folder, 0o700)); err != nil {
		return err
	}
	server := servers.Postgres{Data: filepath.Join(folder, "draft"), Sockets: filepath.Join(folder, "run"), Log: filepath.Join(folder, "log")}
	process, err := server.Start(ctx)
	if err != nil {
		return err
	}
	// Tests crash Postgres, but not the machine, so nothing need reach the disk.
	err = cmp.Or(execute(ctx, server.URL("postgres"), "ALTER SYSTEM SET fsync = off"), migrate(ctx, server.URL("postgres")),
		execute(ctx, server.URL("postgres"), "CREATE DATABASE "+migrated+" TEMPLATE postgres"))
	if process.Stop(syscall.SIGINT); err != nil {
		return err
	}
	return os.Rename(server.Data, made)
}

func migrate(ctx context.Context, url string) error {
	pool, err := postgres.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer pool.Close()
	return postgres.Migrate(ctx, pool)
}

func execute(ctx context.Context, url, sql string) error {
	connection, err := Connect(ctx, url)
	if err != nil {
		return err
	}
	defer connection.Close(ctx)
	_, err = connection.Exec(ctx, sql)
	return err
}
