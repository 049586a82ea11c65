package local

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"syscall"
	"time"

	"github.com/queens/queens/internal/app/local/servers"
)

// A Level is how much runs. Each includes those before it.
type Level int

// The levels.
const (
	Stopped Level = iota
	Database
	Queue
	Working
)

// A request and its State are one line of JSON each. Builds of any age must
// understand one another, so fields are only ever added.
type request struct {
	Build string `json:"build"`
	Level Level  `json:"level"`
	Stop  bool   `json:"stop"`
}

// State is what the background process runs.
type State struct {
	Build       string `json:"build"`
	PID         int    `json:"pid"`
	Level       Level  `json:"level"`
	Schema      int    `json:"schema"` // that its build works on
	Raised      bool   `json:"raised"` // this request started something
	DatabaseURL string `json:"database_url"`
	RedisURL    string `json:"redis_url"`
	Redis       string `json:"redis"` // which program serves as Redis
	Error       string `json:"error"`
}

var errNoDaemon = errors.New("no background process answers")

// ask sends one request, and waits for the answer until the context ends.
func (h Home) ask(ctx context.Context, r request) (state State, err error) {
	connection, err := new(net.Dialer).DialContext(ctx, "unix", h.controlSocket())
	if err == nil {
		defer connection.Close()
		defer context.AfterFunc(ctx, func() { _ = connection.Close() })()
		defer time.AfterFunc(time.Second, func() { h.wake(ctx) }).Stop()
		if err = json.NewEncoder(connection).Encode(r); err == nil {
			err = json.NewDecoder(connection).Decode(&state)
		}
	}
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return State{Build: r.Build}, fmt.Errorf("the background process has not answered in time: see %s, and try again or run queens down", h.Log())
	case ctx.Err() != nil:
		return State{Build: r.Build}, ctx.Err()
	case err != nil:
		return State{}, errNoDaemon
	case state.Error != "":
		return state, errors.New(state.Error)
	}
	return state, nil
}

// wake lets a frozen background process go on. One that is only busy does not notice.
func (h Home) wake(ctx context.Context) {
	if daemon, err := servers.Listener(ctx, h.controlSocket()); err == nil {
		_ = daemon.Signal(syscall.SIGCONT) // fails only if it has ended
	}
}
