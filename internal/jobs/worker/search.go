package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/solver"
)

// work is what came of a unit's time in a slot: a result, or else a place to go on from, or an error.
type work struct {
	state.Result
	place []byte // may be nil, as it is while a tile is solved
	err   error
}

func (w work) finished() bool { return w.Count != nil }

// onlyCounted reports whether the unit is finished, and has no solution to store.
func (w work) onlyCounted() bool {
	return w.finished() && w.Solution == nil && w.Chunks.First == 0 && len(w.Chunks.Sizes) == 0
}

// A search takes a unit through steps, and saves its place after each.
type search struct {
	*base
	unit    *heldUnit
	lease   state.Lease
	plan    *solver.Plan
	storing context.Context
	set     *setWriter // nil unless the unit's solutions are stored
	due     atomic.Bool
}

// solve computes the unit until it is finished, stopped or told to yield, or its
// job is out of time. A panic becomes an error, and so harms only its job.
func (s *search) solve(ctx context.Context, planOf func(solver.Spec) (*solver.Plan, error)) (done work) {
	u, l := s.unit, s.lease
	defer func() {
		if cause := recover(); cause != nil {
			s.log.ErrorContext(ctx, "unit panicked", "job", l.Job, "unit", l.Unit, "stack", string(debug.Stack()))
			done = work{err: fmt.Errorf("panic: %v", cause)}
		}
	}()
	if s.plan, done.err = planOf(l.Spec); l.Unreadable != nil || done.err != nil {
		return work{err: cmp.Or(l.Unreadable, done.err)}
	}
	start := time.Now()
	u.cpu.Run(func() {
		done = s.run(ctx, l.Place)
		if errors.Is(done.err, solver.ErrUnknownPlace) {
			s.log.WarnContext(ctx, "starting a unit over, since this build cannot read its saved place", "job", l.Job, "unit", l.Unit)
			done = s.run(ctx, nil)
		}
	})
	// The time on earlier workers is known only as CPU time.
	done.CPU = u.totalCPU(l)
	done.Wall = done.CPU - u.cpu.Read() + time.Since(start)
	return done
}

func (s *search) run(ctx context.Context, saved []byte) (done work) {
	step := solver.Step{Unit: s.lease.PlanUnit, Pause: func() bool { return s.due.Load() || s.unit.yield.Load() }}
	if check := s.lease.Check; check != nil {
		step.Code = s.plan.RecheckCode(step.Unit, check.Way)
	} else if s.lease.Spec.Goal == solver.All {
		s.set = newSetWriter(s.lease, s.stage)
		step.Yield = s.set.add
		if saved, done.err = s.set.restore(saved); done.err != nil {
			return done
		}
	}
	if len(saved) > 0 {
		step.From = saved
	}
	for {
		wait := s.untilNextSave()
		s.due.Store(wait <= 0)
		timer := time.AfterFunc(wait, func() { s.due.Store(true) })
		answer, place, err := s.plan.Advance(ctx, step)
		timer.Stop()
		if place != nil {
			done.place, err = s.save(place, done.place)
		}
		switch {
		case errors.Is(err, errNotClaimed), err != nil && ctx.Err() != nil:
			return done
		case err != nil:
			return work{err: err, place: done.place}
		case place == nil:
			if done.Answer, done.Code = answer, step.Code; s.lease.Check != nil {
				done.Solution = nil // Only the value is compared.
			}
			if s.set != nil {
				done.Chunks = s.set.finish()
			}
			return done
		case ctx.Err() != nil || s.unit.yield.Load() || s.outOfTime():
			return done
		}
		step.From = place
	}
}

// save hands a place to the next renewal, once all the solutions before it are
// safe. It returns the place in the form that is stored, or on an error the last one.
func (s *search) save(place solver.Place, last []byte) (stored []byte, err error) {
	stored = place
	if s.set != nil {
		if stored, err = s.set.save(place); err != nil {
			return last, err
		}
	}
	s.unit.change(func() { s.unit.place = stored })
	return stored, nil
}

var errNotClaimed = errors.New("the unit's offer no longer stands")

func (s *search) stage(chunks state.Chunks) error {
	if !s.unit.ensureClaimed() || !s.unit.lease.JobCreated.Equal(s.lease.JobCreated) {
		return errNotClaimed
	}
	return s.retryForUnit(s.storing, s.unit, func(ctx context.Context) error { return s.db.Stage(ctx, s.lease, chunks) })
}

// untilNextSave comes early if the job's time would run out first.
func (s *search) untilNextSave() time.Duration {
	seconds := s.timing.Save.Seconds()
	if left := s.lease.SecondsLeft; left != nil {
		seconds = min(seconds, *left-s.unit.cpu.Read().Seconds())
	}
	return time.Duration(seconds * float64(time.Second))
}

func (s *search) outOfTime() bool {
	return s.lease.SecondsLeft != nil && s.unit.cpu.Read().Seconds() >= *s.lease.SecondsLeft
}
