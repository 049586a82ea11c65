package queue

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/base/redisversion"
)

// Probe writes, since a server that is full, a replica or restricted answers PING all the same.
func (q *asynqQueue) Probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	err := q.redis.Set(ctx, "asynq:{"+q.name+"}:probe", "", time.Minute).Err()
	if err == nil {
		err = q.refusals.recent()
	}
	if _, refused := errors.AsType[redis.Error](err); refused {
		return fmt.Errorf("the Redis at %s refuses work: %w", q.address, err)
	} else if err != nil {
		return fmt.Errorf("cannot reach Redis at %s: %w", q.address, err)
	}
	return nil
}

func (q *asynqQueue) CheckServer(ctx context.Context) error {
	// A server that will not describe itself is judged by the probe alone.
	if err := checkInfo(q.redis.Info(ctx).Val()); err != nil {
		return err
	}
	if err := q.Probe(ctx); err != nil {
		return fmt.Errorf("%w; check that it runs and that the URL is right", err)
	}
	return nil
}

var (
	redisVersion = regexp.MustCompile(`redis_version:(\d+)\.(\d+)`)
	unsupported  = regexp.MustCompile(`(?m)^(?:(?:redis|server)_mode:(cluster|sentinel)|role:(slave))`)
)

func checkInfo(info string) error {
	if setUp := unsupported.FindStringSubmatch(info); setUp != nil {
		kind := map[string]string{"cluster": "a node of a Redis Cluster", "sentinel": "a Sentinel", "slave": "a replica"}[setUp[1]+setUp[2]]
		return fmt.Errorf("the Redis server is %s, which queens cannot use: give the URL of a single primary", kind)
	}
	version := redisVersion.FindStringSubmatch(info)
	if version == nil {
		return nil
	}
	major, _ := strconv.Atoi(version[1])
	minor, _ := strconv.Atoi(version[2])
	return redisversion.Check(major, minor)
}

// refusals watches the scripts that asynq runs. asynq tells nobody when they
// fail, and asks again at once, so this notes the cause and paces the asking.
type refusals struct {
	mu   sync.Mutex
	last error
	at   time.Time
}

const (
	pauseAfterError = 250 * time.Millisecond
	refusalLasts    = 8 * pauseAfterError
)

func (r *refusals) recent() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.at) > refusalLasts {
		return nil
	}
	return r.last
}

func (r *refusals) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		err := next(ctx, cmd)
		if err == nil || errors.Is(err, redis.Nil) || !strings.HasPrefix(cmd.Name(), "eval") {
			return err
		}
		// These two are a script that must be sent first, and a task that was wiped while it ran.
		if redis.HasErrorPrefix(err, "NOSCRIPT") || strings.Contains(err.Error(), "NOT FOUND") {
			return err
		}
		if _, refused := errors.AsType[redis.Error](err); refused {
			r.mu.Lock()
			r.last, r.at = err, time.Now()
			r.mu.Unlock()
		}
		pause.For(ctx, pauseAfterError)
		return err
	}
}

func (*refusals) DialHook(next redis.DialHook) redis.DialHook { return next }

func (*refusals) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}
