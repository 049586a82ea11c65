-- Storing a unit. As with leases, only the end of a job, a conflict or a long unit waits for the disk.

CREATE FUNCTION empty_receipt() RETURNS receipt LANGUAGE sql IMMUTABLE AS $$ SELECT ROW(false, false, false, false, '{}')::receipt $$;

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
    WITH stopped AS (DELETE FROM leases WHERE job_id = of_job AND unit > last RETURNING ticket, is_check),
         dropped AS (DELETE FROM units WHERE job_id = of_job AND unit > last RETURNING checked),
         unchecked AS (DELETE FROM due_checks WHERE job_id = of_job AND unit > last RETURNING unit),
         undisputed AS (UPDATE repeats SET in_dispute = false WHERE job_id = of_job AND unit > last AND in_dispute)
    UPDATE jobs SET units = last + 1, units_offered = least(units_offered, last + 1), subtotal = 0,
                    units_done = units_done - (SELECT count(*) FROM dropped), units_checked = units_checked - (SELECT count(*) FROM dropped WHERE checked),
                    checks_due = checks_due - (SELECT count(*) FROM unchecked)
    WHERE id = of_job RETURNING (SELECT count(ticket) FROM stopped WHERE NOT is_check)::integer
$$;

-- Books newly stored units on their locked job, and offers as many as they have freed places in the window.
-- They are too many only if stored ones were lost, and adding up finds that.
CREATE FUNCTION count_units(done receipt, of_job bigint, stored integer, value numeric, cpu double precision, wall double precision,
                            freed integer) RETURNS receipt LANGUAGE plpgsql AS $$
DECLARE
    least_charge CONSTANT double precision := 0.002; -- seconds of a slot that even an instant unit takes
    job jobs;
BEGIN
    UPDATE jobs SET units_done = least(units_done + stored, units), subtotal = subtotal + value, moved_at = now(),
                    cpu_seconds = cpu_seconds + cpu, wall_seconds = wall_seconds + wall,
                    started_at = least(started_at, now() - make_interval(secs => wall)),
                    sum_due = CASE WHEN units_done + stored >= units THEN now() + time_to_sum(units) END
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, greatest(cpu, stored * least_charge));
    done.ended := enforce_limits(job);
    done.complete := job.state = 'running' AND job.sum_due IS NOT NULL AND NOT done.ended;
    done.offers := offer_units(freed);
    RETURN done;
END $$;

-- Stores a unit's result and solutions, and to refill, offers the most deserving unit in its place. A late result
-- is as good as any, and a second one from the same worker is only compared, so a commit is safe to repeat.
CREATE FUNCTION commit_unit(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, plan_unit bigint,
                            found_value numeric, found_solution smallint[], cpu double precision, wall double precision,
                            staged integer, sizes integer[], contents bytea[], refill boolean, by_code text)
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
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit AND is_check = (job.verifies IS NOT NULL) RETURNING * INTO lease;
    freed := (lease.ticket IS NOT NULL AND NOT lease.surplus AND NOT lease.solved AND NOT lease.is_check AND job.state = 'running')::integer;

    INSERT INTO units (job_id, unit, worker_id, value, solution, code, cpu_seconds)
    VALUES (of_job, of_unit, worker, found_value, found_solution, by_code, cpu) ON CONFLICT DO NOTHING;
    done.counted := FOUND;
    IF NOT done.counted THEN
        IF NOT has_computed(worker, coalesce(job.verifies, of_job), plan_unit, found_value) THEN
            done.conflict := add_repeat(coalesce(job.verifies, of_job), plan_unit, of_job, worker, gen_random_uuid(), found_value, by_code, cpu);
        END IF;
        RETURN done;
    END IF;

    IF job.verifies IS NOT NULL THEN
        done.conflict := add_repeat(job.verifies, plan_unit, of_job, worker, gen_random_uuid(), found_value, by_code, cpu);
        IF done.conflict IS NULL THEN
            -- A unit that is gone agrees with nothing. It goes back, so that no resume can count it either.
            DELETE FROM units WHERE job_id = of_job AND unit = of_unit;
            INSERT INTO leases (job_id, unit, is_check) VALUES (of_job, of_unit, true);
            done.counted := false;
            done.ended := fail_job(of_job, 'check', format('unit %s of job %s is gone, so it cannot be verified', plan_unit, job.verifies));
            RETURN done;
        END IF;
        DELETE FROM due_checks WHERE job_id = of_job AND unit = of_unit;
        UPDATE jobs SET checks_due = checks_due - FOUND::integer, units_differing = units_differing + done.conflict::integer WHERE id = of_job;
    ELSIF found_solution IS NOT NULL THEN
        freed := freed + drop_later_units(of_job, of_unit);
    ELSIF job.goal = 'solutions' AND (found_value > 0 OR lease.place IS NOT NULL) THEN
        PERFORM store_chunks(of_job, of_unit, staged, sizes, contents);
    END IF;
    IF has_checks(job) THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;

    RETURN count_units(done, of_job, 1, found_value, greatest(0, cpu - coalesce(lease.cpu_seconds, 0)), wall, freed * refill::integer);
END $$;

-- Stores units of one job that ended before they were claimed, and that have only a count.
-- Their worker has guessed what they are, so each counts only if its ticket bears that out.
CREATE FUNCTION commit_quick_units(worker bigint, of_job bigint, job_created timestamptz, tickets uuid[], numbers bigint[],
                                   found_values numeric[], cpus double precision[], wall double precision, refill boolean,
                                   OUT stored uuid[], OUT done receipt) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    sums record;
BEGIN
    done := empty_receipt();
    PERFORM FROM jobs WHERE id = of_job AND created_at = job_created AND state = 'running' AND is_guessable(jobs) FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SET LOCAL synchronous_commit = off;
    WITH taken AS (
        DELETE FROM leases WHERE ticket = ANY (tickets) AND (job_id, unit) IS NOT DISTINCT FROM (of_job, numbers[array_position(tickets, ticket)])
        RETURNING ticket, unit, surplus, array_position(tickets, ticket) AS i
    ), inserted AS (
        INSERT INTO units (job_id, unit, worker_id, value, cpu_seconds) SELECT of_job, unit, worker, found_values[i], cpus[i] FROM taken)
    SELECT array_agg(ticket) AS tickets, sum(found_values[i]) AS value, sum(cpus[i]) AS cpu, count(*) FILTER (WHERE NOT surplus)::integer AS freed
    INTO sums FROM taken;
    stored := sums.tickets;
    IF stored IS NOT NULL THEN
        done := count_units(done, of_job, cardinality(stored), sums.value, sums.cpu, wall, sums.freed * refill::integer);
    END IF;
END $$;
