package local

import (
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"testing"

	"github.com/queens/queens/internal/storage/postgres"
)

func TestABackgroundProcessWithANewerSchemaIsLeftRunning(t *testing.T) {
	home := Home{t.TempDir()}
	if err := home.prepare(); err != nil {
		t.Fatal(err)
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", home.controlSocket())
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	newer := State{Build: "a later build", Schema: postgres.SchemaVersion + 1}
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			if json.NewDecoder(connection).Decode(new(request)) == nil {
				_ = json.NewEncoder(connection).Encode(newer) // The client reports a lost answer.
			}
			_ = connection.Close()
		}
	}()

	_, err = home.Ensure(t.Context(), Queue)
	if err == nil || !strings.Contains(err.Error(), fmt.Sprint("version ", newer.Schema)) {
		t.Errorf("got %v, want a refusal that names the newer version", err)
	}
}
