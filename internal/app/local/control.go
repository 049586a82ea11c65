package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/storage/postgres"
)

// DaemonCommand is the hidden command that calls Serve.
const DaemonCommand = "local-daemon"

const (
	poll = 5 * time.Millisecond
	// stopLimit is how long the background process may take to stop its worker and its servers.
	stopLimit = 75 * time.Second
	// patience is how long a command waits for local mode. It leaves time for a stop that is forced.
	patience = 2 * time.Minute
)

// Ensure starts what is missing of a level, and waits for a server that is restarting.
// It replaces a background process of another build, unless that has a newer schema, and then keeps running all that that one ran.
func (h Home) Ensure(ctx context.Context, level Level) (State, error) {
	if err := h.prepare(); err != nil {
		return State{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for raised := false; ; {
		state, err := h.raise(ctx, level)
		if err != nil {
			return state, err
		}
		raised = raised || state.Raised
		log, silent := h.silentServer(ctx, state, level)
		if !silent {
			state.Raised = raised
			return state, nil
		}
		// Giving up early leaves no request to be cut short, which would blame the background process.
		if deadline, _ := ctx.Deadline(); time.Until(deadline) < 10*time.Second {
			return state, fmt.Errorf("a local server does not answer: run queens down and try again; %s ends with: %s", log, servers.LastLines(log))
		}
		time.Sleep(10 * poll)
	}
}

// silentServer returns the log of a server that a level needs and that does not answer.
func (h Home) silentServer(ctx context.Context, state State, level Level) (log string, silent bool) {
	postgres, redis := h.postgres(), h.redis(state.Redis)
	embedded := state.RedisURL != redis.URL()
	switch {
	case postgres.Ping(ctx) != nil:
		return postgres.Log, true
	case level >= Queue && !embedded && redis.Ping(ctx) != nil:
		return redis.Log, true
	}
	return "", false
}

// raise has a background process of this build start a level.
func (h Home) raise(ctx context.Context, level Level) (State, error) {
	for replaced := false; ; replaced = true {
		state, err := h.ask(ctx, request{Build: build.ID(), Level: level})
		switch {
		case state.Build == build.ID():
			return state, err
		case state.Schema > postgres.SchemaVersion:
			return State{}, postgres.OtherSchema(state.Schema)
		case replaced && errors.Is(err, errNoDaemon):
			return State{}, h.stoppedAtOnce()
		}
		level = max(level, state.Level)
		if err := h.replace(ctx, state.PID); err != nil {
			return State{}, err
		}
	}
}

// replace starts a background process in place of the one with a pid, or for 0 of
// none, unless another command has done so. It holds the turn only until the new
// process listens, so that a start that hangs never keeps Stop waiting.
func (h Home) replace(ctx context.Context, pid int) error {
	turn, err := h.lock(ctx, "start.lock")
	if err != nil {
		return err
	}
	defer turn.Close()
	if current, err := servers.Listener(ctx, h.controlSocket()); err == nil && current.Pid != pid {
		return nil
	}
	if _, err := h.stop(ctx); err != nil {
		return err
	}
	exited, err := h.spawn(ctx)
	if err != nil {
		return err
	}
	for {
		if _, err := servers.Listener(ctx, h.controlSocket()); err == nil {
			return nil
		}
		select {
		case <-exited:
			return h.stoppedAtOnce()
		case <-ctx.Done():
			return fmt.Errorf("the background process does not start; see %s: %w", h.Log(), ctx.Err())
		case <-time.After(poll):
		}
	}
}

func (h Home) stoppedAtOnce() error {
	return fmt.Errorf("the background process stopped at once; %s ends with: %s", h.Log(), servers.LastLines(h.Log()))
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

// WhileServing returns a context that ends if the background process comes back
// with another Redis, as the embedded one does, which a worker would never find.
func (h Home) WhileServing(ctx context.Context, redisURL string) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		for ticks := time.Tick(time.Second); ctx.Err() == nil; <-ticks {
			asking, done := context.WithTimeout(ctx, patience)
			state, _ := h.ask(asking, request{}) // no answer means no news
			done()
			if state.RedisURL != "" && state.RedisURL != redisURL {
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
	if err := h.prepare(); err != nil {
		return false, err
	}
	turn, err := h.lock(ctx, "start.lock")
	if err != nil {
		return false, err
	}
	defer turn.Close()
	return h.stop(ctx)
}

// stop asks the background process to end. If it is busy or stuck, signals end it.
func (h Home) stop(ctx context.Context) (ran bool, err error) {
	daemon, _ := servers.Listener(ctx, h.controlSocket()) // nil if there is none to signal
	asking, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, unanswered := h.ask(asking, request{Stop: true})
	if daemon != nil {
		if unanswered != nil {
			servers.Interrupt(daemon, syscall.SIGTERM)
		}
		defer time.AfterFunc(stopLimit+5*time.Second, func() { _ = daemon.Kill() }).Stop()
	}
	ran = daemon != nil || unanswered == nil
	// The process holds this lock until its servers have ended.
	life, err := h.lock(ctx, "daemon.lock")
	if err != nil {
		return ran, fmt.Errorf("the background process does not stop; %s names its pid: %w", h.Log(), err)
	}
	return ran, life.Close()
}

func (h Home) lock(ctx context.Context, name string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	lock := flock.New(h.path(name))
	_, err := lock.TryLockContext(ctx, poll)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another queens process holds %s: end it if it is suspended or stuck", lock.Path())
	}
	return lock, err
}
