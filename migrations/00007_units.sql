-- +goose Up
-- +goose StatementBegin

-- The way of a unit: claim, renew, and then commit or hand back. These do not
-- wait for the disk unless a job ends. A crash may undo the last moment of them,
-- and that costs only time. They wait only a moment for a lock, so that one
-- locked job cannot use up a worker's connections.

CREATE FUNCTION fail_dependents(total bigint, kind text, fate text) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET state = 'failed', failure = kind, finished_at = now(), error = format('job %s, the count that it builds on, %s', total, fate)
    WHERE total_job = total AND state IN ('running', 'paused')
$$;

-- Fails a job that has not ended, and those that wait for it. It reports whether there was one.
CREATE FUNCTION fail_job(job bigint, kind text, cause text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    UPDATE jobs SET state = 'failed', failure = kind, error = cause, finished_at = now() WHERE id = job AND state IN ('running', 'paused');
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    SET LOCAL synchronous_commit TO DEFAULT;
    IF kind = 'timeout' THEN
        PERFORM fail_dependents(job, kind, 'reached its limit of CPU time');
    ELSE
        PERFORM fail_dependents(job, 'total', 'failed');
    END IF;
    RETURN true;
END $$;

-- Fails a locked job that has passed one of its limits, and reports whether it did.
-- A job that has all its units is not failed for the time that they took.
CREATE FUNCTION enforce_limits(job jobs) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF job.state <> 'running' THEN
        RETURN false;
    ELSIF job.subtotal > job.max_solutions THEN
        RETURN fail_job(job.id, 'set_too_large', format('the set has more solutions than its limit of %s', job.max_solutions));
    ELSIF job.cpu_seconds >= job.cpu_limit AND job.units_done < job.units THEN
        RETURN fail_job(job.id, 'timeout', format('timeout: it reached its limit of %ss of CPU time', trim_scale(round(job.cpu_limit::numeric, 3))));
    END IF;
    RETURN false;
END $$;

-- Books CPU time of unfinished units on a locked job, and reports whether that ended it.
CREATE FUNCTION spend(of_job bigint, seconds double precision) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    job jobs;
BEGIN
    UPDATE jobs SET cpu_seconds = cpu_seconds + seconds, served = served + seconds, moved_at = now(),
                    started_at = coalesce(started_at, now() - make_interval(secs => seconds))
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, seconds);
    RETURN enforce_limits(job);
END $$;

-- How long it may take to add up so many units.
CREATE FUNCTION time_to_sum(units bigint) RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT make_interval(secs => 5 + units / 1e6)
$$;

-- Trades a ticket for its lease. The same worker may claim again, in case an answer was lost.
CREATE FUNCTION claim_unit(of_ticket uuid, worker bigint, term interval)
RETURNS TABLE (job bigint, job_created timestamptz, unit bigint, plan_unit bigint, offered_at timestamptz, board bytea, goal text, method text,
               needs integer, recheck boolean, max_solutions bigint, room bigint, cpu_left double precision, place bytea, cpu_seconds double precision)
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    lease leases;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
    UPDATE leases l SET worker_id = worker, expires_at = now() + term, solved = false, must_yield = false
    WHERE l.ticket = of_ticket AND coalesce(l.worker_id, worker) = worker AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running'
    RETURNING * INTO lease;
    RETURN QUERY
    SELECT j.id, j.created_at, lease.unit, CASE WHEN j.sample IS NULL THEN lease.unit ELSE j.sample[lease.unit + 1] END, lease.offered_at,
           (SELECT p.board FROM problems p WHERE p.id = j.problem_id), j.goal, j.method, j.plan_version, j.verifies IS NOT NULL,
           j.max_solutions, (j.max_solutions - j.subtotal)::bigint, j.cpu_limit - j.cpu_seconds, lease.place, lease.cpu_seconds
    FROM jobs j WHERE j.id = lease.job_id;
END $$;

-- What a worker says of a unit that it holds. The place is null unless it is new.
CREATE TYPE report AS (ticket uuid, cpu_seconds double precision, place bytea, solved boolean);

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
    PERFORM set_config('synchronous_commit', 'off', true);
    UPDATE workers SET live_until = now() + term, ahead = new_ahead, trouble = new_trouble WHERE id = worker;
    registered := FOUND;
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
        IF seconds > 1e-6 THEN -- Less is only rounding.
            IF spend(held.job_id, seconds) THEN
                ended := ended || held.job_id;
            END IF;
        END IF;
    END LOOP;
    SELECT array_agg(l.ticket), array_agg(l.ticket) FILTER (WHERE l.must_yield) INTO wanted, yielding
    FROM leases l WHERE l.ticket = ANY (ARRAY(SELECT r.ticket FROM unnest(reports) r)) AND l.worker_id = worker
                    AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running';
END $$;

-- What a commit or a hand-back did. A complete job has all its units, and waits to be added up.
CREATE TYPE receipt AS (counted boolean, conflict boolean, ended boolean, complete boolean, offers offer[]);

CREATE FUNCTION empty_receipt() RETURNS receipt LANGUAGE sql IMMUTABLE AS $$ SELECT ROW(false, false, false, false, '{}')::receipt $$;

-- Gives a unit back with its place, and offers the most deserving one instead. With a
-- cause it costs an attempt. Outgrown is the limit of a set that the unit has passed.
CREATE FUNCTION hand_back(worker bigint, last report, cause text, most_failures integer, outgrown bigint, known integer[])
RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done  receipt := empty_receipt();
    job   jobs;
    lease leases;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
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
    done.offers := offer_units(known, (job.state = 'running' AND NOT lease.surplus AND NOT lease.solved)::integer);
    RETURN done;
END $$;

-- Records a conflict if a stored unit differs from a second result. It returns null if there is no such unit.
CREATE FUNCTION compare_unit(of_job bigint, of_unit bigint, by_job bigint, by_worker bigint, other numeric, other_solution smallint[])
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    differs boolean;
BEGIN
    SELECT value <> other OR coalesce(solution <> other_solution, false) INTO differs FROM units WHERE job_id = of_job AND unit = of_unit;
    IF differs THEN
        SET LOCAL synchronous_commit TO DEFAULT;
        INSERT INTO conflicts (job_id, unit, found_by, worker_id, value) VALUES (of_job, of_unit, by_job, by_worker, other)
        ON CONFLICT (job_id, unit, found_by, worker_id) DO UPDATE SET found_at = now();
    END IF;
    RETURN differs;
END $$;

-- Stores full chunks of a unit that is still under way. No commit of its job waits for this.
CREATE FUNCTION stage_chunks(of_job bigint, of_unit bigint, first integer, sizes integer[], contents bytea[]) RETURNS void LANGUAGE sql
SET lock_timeout = '250ms' AS $$
    INSERT INTO staged_chunks (job_id, unit, seq, solutions, data)
    SELECT of_job, of_unit, first + position - 1, size, content FROM unnest(sizes, contents) WITH ORDINALITY AS c (size, content, position)
    WHERE EXISTS (SELECT FROM leases WHERE job_id = of_job AND unit = of_unit)
    ON CONFLICT DO NOTHING
$$;

-- Stores a unit's solutions: so many staged chunks, and then the rest.
CREATE FUNCTION store_chunks(of_job bigint, of_unit bigint, staged integer, sizes integer[], contents bytea[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    moved integer;
BEGIN
    WITH gone AS (DELETE FROM staged_chunks WHERE job_id = of_job AND unit = of_unit RETURNING *)
    INSERT INTO chunks (job_id, unit, seq, solutions, data) SELECT * FROM gone WHERE seq < staged;
    GET DIAGNOSTICS moved = ROW_COUNT;
    IF moved < staged THEN
        RAISE 'only % of its % staged chunks are stored', moved, staged USING ERRCODE = 'no_data_found';
    END IF;
    INSERT INTO chunks (job_id, unit, seq, solutions, data)
    SELECT of_job, of_unit, staged + position - 1, size, content FROM unnest(sizes, contents) WITH ORDINALITY AS c (size, content, position);
END $$;

-- Ends a search for a first solution at the unit that has one, and returns how many places
-- in the window that frees. Earlier units go on, since the lowest solution is the repeatable one.
CREATE FUNCTION drop_later_units(of_job bigint, last bigint) RETURNS integer LANGUAGE sql AS $$
    WITH stopped AS (DELETE FROM leases WHERE job_id = of_job AND unit > last RETURNING ticket),
         dropped AS (DELETE FROM units WHERE job_id = of_job AND unit > last RETURNING unit)
    UPDATE jobs SET units = last + 1, units_offered = least(units_offered, last + 1), subtotal = 0,
                    units_done = units_done - (SELECT count(*) FROM dropped)
    WHERE id = of_job RETURNING (SELECT count(ticket) FROM stopped)::integer
$$;

-- Books newly stored units on their locked job, and offers as many as they have freed places in the window.
CREATE FUNCTION count_units(done receipt, of_job bigint, stored integer, value numeric, cpu double precision, wall double precision,
                            freed integer, known integer[]) RETURNS receipt LANGUAGE plpgsql AS $$
DECLARE
    least_charge CONSTANT double precision := 0.002; -- seconds of a slot that even an instant unit takes
    job jobs;
BEGIN
    UPDATE jobs SET units_done = units_done + stored, subtotal = subtotal + value, moved_at = now(),
                    cpu_seconds = cpu_seconds + cpu, served = served + cpu, wall_seconds = wall_seconds + wall,
                    started_at = least(started_at, now() - make_interval(secs => wall)),
                    sum_due = CASE WHEN units_done + stored = units THEN now() + time_to_sum(units) END
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, greatest(cpu, stored * least_charge));
    done.ended := enforce_limits(job);
    done.complete := job.state = 'running' AND job.sum_due IS NOT NULL AND NOT done.ended;
    done.offers := offer_units(known, freed);
    RETURN done;
END $$;

-- Stores a unit's result and solutions, and offers the most deserving unit in its place.
-- A late result is as good as any, and a second one is only compared with the first,
-- so a commit is safe to repeat.
CREATE FUNCTION commit_unit(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, plan_unit bigint,
                            found_value numeric, found_solution smallint[], cpu double precision, wall double precision,
                            staged integer, sizes integer[], contents bytea[], known integer[])
RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done    receipt := empty_receipt();
    job     jobs;
    lease   leases;
    freed   integer;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    -- A restore can give the id of one job to another.
    IF NOT FOUND OR job.created_at <> job_created OR job.deleted OR job.units_dropped OR of_unit >= job.units THEN
        RETURN done;
    END IF;
    IF cpu < 10 THEN -- A longer unit is worth the wait.
        SET LOCAL synchronous_commit = off;
    END IF;
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit RETURNING * INTO lease;
    freed := (lease.ticket IS NOT NULL AND NOT lease.surplus AND NOT lease.solved AND job.state = 'running')::integer;

    INSERT INTO units (job_id, unit, worker_id, value, solution, cpu_seconds) VALUES (of_job, of_unit, worker, found_value, found_solution, cpu)
    ON CONFLICT DO NOTHING;
    done.counted := FOUND;
    IF NOT done.counted THEN
        done.conflict := compare_unit(of_job, of_unit, of_job, worker, found_value, found_solution);
        IF done.conflict THEN
            done.ended := fail_job(of_job, 'conflict', format('unit %s was solved twice with different results', of_unit));
        END IF;
        RETURN done;
    END IF;

    IF job.verifies IS NOT NULL THEN
        done.conflict := compare_unit(job.verifies, plan_unit, of_job, worker, found_value, NULL);
        IF done.conflict IS NULL THEN
            -- A unit that is gone agrees with nothing. It goes back, so that no resume can count it either.
            DELETE FROM units WHERE job_id = of_job AND unit = of_unit;
            INSERT INTO leases (job_id, unit) VALUES (of_job, of_unit);
            done.counted := false;
            done.ended := fail_job(of_job, 'check', format('unit %s of job %s is gone, so it cannot be verified', plan_unit, job.verifies));
            RETURN done;
        END IF;
    ELSIF found_solution IS NOT NULL THEN
        freed := freed + drop_later_units(of_job, of_unit);
    ELSIF job.goal = 'solutions' AND (found_value > 0 OR lease.place IS NOT NULL) THEN
        PERFORM store_chunks(of_job, of_unit, staged, sizes, contents);
    END IF;

    RETURN count_units(done, of_job, 1, found_value, greatest(0, cpu - coalesce(lease.cpu_seconds, 0)), wall, freed, known);
END $$;

-- Stores units of one job that ended before they were claimed, and that have only a count.
-- Their worker has guessed what they are, so each counts only if its ticket bears that out.
CREATE FUNCTION commit_quick_units(worker bigint, of_job bigint, job_created timestamptz, tickets uuid[], numbers bigint[],
                                   found_values numeric[], cpus double precision[], wall double precision, known integer[],
                                   OUT stored integer, OUT done receipt) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    sums record;
BEGIN
    stored := 0;
    done := empty_receipt();
    PERFORM FROM jobs WHERE id = of_job AND created_at = job_created AND state = 'running' AND verifies IS NULL FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SET LOCAL synchronous_commit = off;
    WITH taken AS (
        DELETE FROM leases WHERE ticket = ANY (tickets) AND (job_id, unit) IS NOT DISTINCT FROM (of_job, numbers[array_position(tickets, ticket)])
        RETURNING unit, surplus, array_position(tickets, ticket) AS i
    ), inserted AS (
        INSERT INTO units (job_id, unit, worker_id, value, cpu_seconds) SELECT of_job, unit, worker, found_values[i], cpus[i] FROM taken)
    SELECT count(*)::integer AS units, sum(found_values[i]) AS value, sum(cpus[i]) AS cpu, count(*) FILTER (WHERE NOT surplus)::integer AS freed
    INTO sums FROM taken;
    stored := sums.units;
    IF stored > 0 THEN
        done := count_units(done, of_job, stored, sums.value, sums.cpu, wall, sums.freed, known);
    END IF;
END $$;

-- Gives a complete job its result, and ranks its solutions. It reports false if the job has changed meanwhile.
CREATE FUNCTION finish_job(of_job bigint, summed_units bigint, answer numeric, by_builds text[]) RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    finished_goal text;
BEGIN
    UPDATE jobs SET state = 'done', finished_at = now(), result = answer, builds = by_builds, sum_due = NULL, plan_version = plan_version % 1000,
                    solution = (SELECT solution FROM units WHERE job_id = of_job AND unit = summed_units - 1)
    WHERE id = of_job AND state = 'running' AND units = summed_units AND units_done = summed_units RETURNING goal INTO finished_goal;
    IF finished_goal = 'solutions' THEN
        DELETE FROM staged_chunks WHERE job_id = of_job;
        INSERT INTO chunk_ranks (job_id, first_rank, unit, seq)
        SELECT job_id, sum(solutions) OVER (ORDER BY unit, seq) - solutions, unit, seq FROM chunks WHERE job_id = of_job;
    END IF;
    RETURN finished_goal IS NOT NULL;
END $$;

-- Takes back expired leases, and fails the job of a unit that keeps being lost.
-- A lease that a live worker has left out of several renewals was let go, and costs nothing.
CREATE FUNCTION reap_leases(most_losses integer) RETURNS TABLE (job bigint, unit bigint, losses integer, let_go boolean) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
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

-- +goose StatementEnd
