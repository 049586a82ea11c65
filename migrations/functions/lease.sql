-- Claiming, renewing and handing back. These do not wait for the disk unless a job ends. A crash may undo
-- the last moment of them, and that costs only time. They wait only a moment for a lock, so that one
-- locked job cannot use up a worker's connections.

-- Trades a ticket for its lease. The same worker may claim again, in case an answer was lost.
CREATE FUNCTION claim_unit(of_ticket uuid, worker bigint, term interval)
RETURNS TABLE (job bigint, job_created timestamptz, unit bigint, plan_unit bigint, offered_at timestamptz, board bytea, goal text, method text,
               plan_version integer, verifies boolean, has_checks boolean, max_solutions bigint, room bigint, cpu_left double precision,
               place bytea, cpu_seconds double precision)
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    lease leases;
BEGIN
    SET LOCAL synchronous_commit = off;
    UPDATE leases l SET worker_id = worker, expires_at = now() + term, solved = false, must_yield = false
    WHERE l.ticket = of_ticket AND coalesce(l.worker_id, worker) = worker AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running'
    RETURNING * INTO lease;
    RETURN QUERY
    SELECT j.id, j.created_at, lease.unit, plan_unit_of(j.sample, lease.unit), lease.offered_at,
           (SELECT p.board FROM problems p WHERE p.id = j.problem_id), j.goal, j.method, j.plan_version, j.verifies IS NOT NULL,
           has_checks(j) OR j.verifies IS NOT NULL, j.max_solutions, (j.max_solutions - j.subtotal)::bigint,
           CASE WHEN j.stops_as IS NULL THEN j.cpu_limit - j.cpu_seconds END, lease.place, lease.cpu_seconds
    FROM jobs j WHERE j.id = lease.job_id;
END $$;

-- Books CPU time of unfinished units on a locked job, and reports whether that ended it.
CREATE FUNCTION spend(of_job bigint, seconds double precision) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    job jobs;
BEGIN
    UPDATE jobs SET cpu_seconds = cpu_seconds + seconds, moved_at = now(),
                    started_at = coalesce(started_at, now() - make_interval(secs => seconds))
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, seconds);
    RETURN enforce_limits(job);
END $$;

-- Extends a worker's life and the leases that it reports, and saves their places.
-- CPU time is reported as a total, so what a locked job misses now it gets later.
CREATE FUNCTION renew_leases(worker bigint, term interval, new_ahead integer, new_trouble text, reports report[],
                             OUT registered boolean, OUT wanted uuid[], OUT yielding uuid[], OUT ended bigint[])
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    held    record;
    free    boolean;
    seconds double precision;
BEGIN
    SET LOCAL synchronous_commit = off;
    -- A worker that names no schema is too old for this one. Being unknown stops it.
    IF declared_schema() IS NOT NULL THEN
        UPDATE workers SET live_until = now() + term, ahead = new_ahead, trouble = new_trouble WHERE id = worker;
    END IF;
    registered := FOUND;
    IF NOT registered THEN
        RETURN;
    END IF;
    FOR held IN SELECT l.job_id, array_agg(r) AS reports FROM unnest(reports) r,
                       LATERAL (SELECT job_id FROM leases WHERE ticket = r.ticket AND worker_id = worker OFFSET 0) l GROUP BY l.job_id
    LOOP
        PERFORM FROM jobs WHERE id = held.job_id FOR NO KEY UPDATE SKIP LOCKED;
        free := FOUND;
        WITH news AS (
            SELECT r.*, CASE WHEN free THEN greatest(0, r.cpu_seconds - l.cpu_seconds) ELSE 0 END AS spent
            FROM unnest(held.reports) r,
                 LATERAL (SELECT cpu_seconds FROM leases WHERE ticket = r.ticket AND worker_id = worker FOR UPDATE SKIP LOCKED) l
        ), renewed AS (
            -- A unit that gets further is not one that keeps killing its workers.
            UPDATE leases l SET expires_at = now() + term, cpu_seconds = l.cpu_seconds + n.spent, solved = n.solved,
                                place = coalesce(n.place, l.place), losses = CASE WHEN n.place IS NULL THEN l.losses ELSE 0 END
            FROM news n WHERE l.ticket = n.ticket)
        SELECT sum(spent) INTO seconds FROM news;
        CONTINUE WHEN coalesce(seconds, 0) <= 1e-6; -- That is only rounding.
        IF spend(held.job_id, seconds) THEN
            ended := ended || held.job_id;
        END IF;
    END LOOP;
    SELECT array_agg(l.ticket), array_agg(l.ticket) FILTER (WHERE l.must_yield) INTO wanted, yielding
    FROM leases l WHERE l.ticket = ANY (ARRAY(SELECT r.ticket FROM unnest(reports) r)) AND l.worker_id = worker
                    AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running';
END $$;

-- Gives a unit back with its place, and to refill, offers the most deserving one instead.
-- With a cause it costs an attempt. Outgrown is the limit of a set that the unit has passed.
CREATE FUNCTION hand_back(worker bigint, last report, cause text, most_failures integer, outgrown bigint, refill boolean)
RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done  receipt := empty_receipt();
    job   jobs;
    lease leases;
BEGIN
    SET LOCAL synchronous_commit = off;
    SELECT * INTO job FROM jobs WHERE id = (SELECT job_id FROM leases WHERE ticket = last.ticket) FOR NO KEY UPDATE;
    SELECT * INTO lease FROM leases WHERE ticket = last.ticket AND worker_id = worker FOR UPDATE;
    IF NOT FOUND THEN
        RETURN done;
    END IF;
    UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL, place = coalesce(last.place, place),
                      cpu_seconds = greatest(cpu_seconds, last.cpu_seconds), failures = failures + (cause IS NOT NULL)::integer
    WHERE ticket = last.ticket;
    IF outgrown >= job.max_solutions THEN -- Otherwise the limit has been raised meanwhile.
        job.subtotal := job.max_solutions::numeric + 1;
        done.ended := enforce_limits(job);
    ELSIF cause IS NOT NULL AND lease.failures + 1 >= most_failures THEN
        done.ended := fail_job(job.id, 'error', format('unit %s failed %s times: %s', lease.unit, lease.failures + 1, cause));
    END IF;
    IF last.cpu_seconds > lease.cpu_seconds THEN
        done.ended := spend(job.id, last.cpu_seconds - lease.cpu_seconds) OR done.ended;
    END IF;
    done.offers := offer_units((refill AND job.state = 'running' AND NOT lease.surplus AND NOT lease.solved)::integer);
    RETURN done;
END $$;

-- Takes back expired leases, and fails the job of a unit that keeps being lost.
-- A lease that a live worker has left out of several renewals was let go, and costs nothing.
CREATE FUNCTION reap_leases(most_losses integer) RETURNS TABLE (job bigint, unit bigint, losses integer, let_go boolean) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
BEGIN
    SET LOCAL synchronous_commit = off;
    FOR job, unit, let_go IN
        SELECT l.job_id, l.unit, w.live_until > now()
        FROM leases l, LATERAL (SELECT live_until FROM workers WHERE id = l.worker_id OFFSET 0) w
        WHERE l.ticket IS NOT NULL AND l.expires_at < greatest(now(), w.live_until - interval '4 seconds') FOR UPDATE OF l SKIP LOCKED
    LOOP
        UPDATE leases l SET ticket = NULL, worker_id = NULL, expires_at = NULL, losses = l.losses + (NOT let_go)::integer
        WHERE l.job_id = job AND l.unit = reap_leases.unit RETURNING l.losses INTO losses;
        IF losses >= most_losses THEN
            -- A job that is locked now fails at the unit's next loss.
            PERFORM fail_job(id, 'lost', format('unit %s lost its worker %s times: it may need more memory than they have', unit, losses))
            FROM (SELECT id FROM jobs WHERE id = job FOR NO KEY UPDATE SKIP LOCKED) unlocked;
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
