package servers

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestALiveServerOnAnotherSocketKeepsItsPidFile(t *testing.T) {
	t.Parallel()
	folder, err := os.MkdirTemp("/tmp", "queens-test-")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(folder)
	server := Postgres{Data: filepath.Join(folder, "data"), Sockets: filepath.Join(folder, "run"), Log: filepath.Join(folder, "log")}
	process, err := server.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer process.Stop(syscall.SIGQUIT)

	server.Sockets = filepath.Join(folder, "elsewhere")
	if err := server.clearLeftovers(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(server.Data, "postmaster.pid")); err != nil {
		t.Error(err)
	}
}
