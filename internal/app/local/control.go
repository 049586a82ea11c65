package local

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/base/build"
)

// DaemonCommand is the hidden command that calls Serve.
const DaemonCommand = "local-daemon"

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
	Raised      bool   `json:"raised"` // this request started something
	DatabaseURL string `json:"database_url"`
	RedisURL    string `json:"redis_url"`
	Redis       string `json:"redis"` // which program serves as Redis
	Error       string `json:"error"`
}

const poll = 5 * time.Millisecond

var errNoDaemon = errors.New("no background process answers")

// Ensure starts what is missing of a level. It replaces a background process of
// another build, and then keeps running all that that one ran.
func (h Home) Ensure(ctx context.Context, level Level) (State, error) {
	if err := h.prepare(); err != nil {
		return State{}, err
	}
	ask := func() (State, error) { return h.ask(ctx, request{Build: build.ID(), Level: level}) }
	if state, err := ask(); !errors.Is(err, errNoDaemon) && state.Build == build.ID() {
		return state, err
	}
	turn, err := h.lock(ctx, "start.lock")
	if err != nil {
		return State{}, err
	}
	defer turn.Close()
	state, err := ask()
	if !errors.Is(err, errNoDaemon) && state.Build == build.ID() {
		return state, err
	}
	level = max(level, state.Level)
	if _, err := h.stop(ctx); err != nil {
		return State{}, err
	}
	exited, err := h.spawn(ctx)
	if err != nil {
		return State{}, err
	}
	for {
		if state, err := ask(); !errors.Is(err, errNoDaemon) {
			return state, err
		}
		select {
		case <-exited:
			return State{}, fmt.Errorf("the background process stopped at once; %s ends with: %s", h.Log(), servers.LastLines(h.Log()))
		case <-time.After(poll):
		}
	}
}

// WhileServing returns a context that ends if the background process comes back
// with another Redis, as the embedded one does, which a worker would never find.
func (h Home) WhileServing(ctx context.Context, redisURL string) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		for ticks := time.Tick(time.Second); ctx.Err() == nil; <-ticks {
			if state, _ := h.ask(ctx, request{}); state.RedisURL != "" && state.RedisURL != redisURL {
				cancel(ErrRedisMoved)
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

// ErrRedisMoved is why a context of WhileServing ends.
var ErrRedisMoved = errors.New("the local Redis was restarted at another address: start this worker again")

// Stop ends the background process and its servers, and reports whether it ran.
func (h Home) Stop(ctx context.Context) (bool, error) {
	if _, err := os.Stat(h.path("daemon.lock")); errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	turn, err := h.lock(ctx, "start.lock")
	if err != nil {
		return false, err
	}
	defer turn.Close()
	return h.stop(ctx)
}

func (h Home) stop(ctx context.Context) (bool, error) {
	_, err := h.ask(ctx, request{Stop: true})
	ran := err == nil
	// The process holds this lock until its servers have ended.
	waiting, cancel := context.WithTimeout(ctx, 90*time.Second)
	defer cancel()
	life, err := h.lock(waiting, "daemon.lock")
	if err != nil {
		return ran, fmt.Errorf("the background process does not stop; %s names its pid: %w", h.Log(), err)
	}
	return ran, life.Close()
}

func (h Home) lock(ctx context.Context, name string) (*flock.Flock, error) {
	lock := flock.New(h.path(name))
	_, err := lock.TryLockContext(ctx, poll)
	return lock, err
}

func (h Home) spawn(ctx context.Context) (exited <-chan struct{}, err error) {
	log, err := servers.OpenLog(h.Log())
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := exec.CommandContext(context.WithoutCancel(ctx), build.Executable(), DaemonCommand)
	cmd.Env, cmd.Dir, cmd.Stdout, cmd.Stderr = append(os.Environ(), "QUEENS_HOME="+h.Folder), "/", log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	done := make(chan struct{})
	go func() { _ = cmd.Wait(); close(done) }()
	return done, nil
}

func (h Home) ask(ctx context.Context, r request) (state State, err error) {
	connection, err := new(net.Dialer).DialContext(ctx, "unix", h.controlSocket())
	if err == nil {
		defer connection.Close()
		defer context.AfterFunc(ctx, func() { _ = connection.Close() })()
		if err = json.NewEncoder(connection).Encode(r); err == nil {
			err = json.NewDecoder(connection).Decode(&state)
		}
	}
	switch {
	case ctx.Err() != nil:
		return State{Build: r.Build}, ctx.Err()
	case err != nil:
		return State{}, errNoDaemon
	case state.Error != "":
		return state, errors.New(state.Error)
	}
	return state, nil
}
