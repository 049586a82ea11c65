-- +goose Up
-- +goose StatementBegin

-- What becomes of a second value for a unit. Under a double check, one that differs is put to a vote.

CREATE FUNCTION is_imported(worker bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT imported_from IS NOT NULL FROM workers WHERE id = worker
$$;

CREATE FUNCTION has_computed(worker bigint, of_job bigint, of_unit bigint, found_value numeric) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
        OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
$$;

-- Notes that a worker has got the value of a unit's stored computation, and books the difference
-- to the unit as it was before. The two name different workers if a vote has replaced the computation.
CREATE FUNCTION confirm_unit(before units, worker bigint) RETURNS void LANGUAGE sql AS $$
    WITH confirmed AS (
        UPDATE units SET checked = true, recomputed_by = coalesce(recomputed_by, worker)
        WHERE job_id = before.job_id AND unit = before.unit RETURNING worker_id)
    UPDATE jobs SET units_checked = units_checked + (NOT before.checked)::integer,
                    units_imported = units_imported + is_imported(confirmed.worker_id)::integer - is_imported(before.worker_id)::integer,
                    units_imported_only = units_imported_only - (is_imported(before.worker_id) AND before.recomputed_by IS NULL)::integer
    FROM confirmed WHERE id = before.job_id
$$;

-- Records a worker's further computation of a unit, and reports whether it differs. It returns null if there is no such unit.
CREATE FUNCTION add_repeat(of_job bigint, of_unit bigint, by_job bigint, worker bigint, of_ticket uuid,
                           found_value numeric, found_solution smallint[], cpu double precision) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    job     jobs;
    stored  units;
    differs boolean;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    SELECT * INTO stored FROM units WHERE job_id = of_job AND unit = of_unit FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    differs := compare_unit(of_job, of_unit, by_job, worker, found_value, found_solution);
    INSERT INTO repeats (job_id, unit, ticket, worker_id, value, cpu_seconds) VALUES (of_job, of_unit, of_ticket, worker, found_value, cpu);
    IF NOT differs THEN
        PERFORM confirm_unit(stored, worker);
    END IF;
    IF job.double_check > 0 AND job.state <> 'done' THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;
    RETURN differs;
END $$;

-- Ends the dispute over a unit of a locked job. The other values stay on record, and their sources become suspects.
CREATE FUNCTION outvote(job jobs, of_unit bigint, winner numeric, decided_by bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    suspects_before CONSTANT bigint := (SELECT count(*) FROM suspects WHERE job_id = job.id);
    stored units;
    heir   repeats;
BEGIN
    SET LOCAL synchronous_commit TO DEFAULT;
    SELECT * INTO stored FROM units WHERE job_id = job.id AND unit = of_unit;
    IF stored.value <> winner THEN
        -- The stored computation trades places with the earliest that was right.
        SELECT * INTO heir FROM repeats WHERE job_id = job.id AND unit = of_unit AND value = winner AND NOT outvoted ORDER BY finished_at LIMIT 1;
        UPDATE units SET (worker_id, value, cpu_seconds, finished_at, recomputed_by) = (heir.worker_id, winner, heir.cpu_seconds, heir.finished_at, NULL)
        WHERE job_id = job.id AND unit = of_unit;
        UPDATE repeats SET (worker_id, value, cpu_seconds, finished_at) = (stored.worker_id, stored.value, stored.cpu_seconds, stored.finished_at)
        WHERE job_id = job.id AND unit = of_unit AND ticket = heir.ticket;
        UPDATE jobs SET subtotal = subtotal + winner - stored.value WHERE id = job.id;
        PERFORM confirm_unit(stored, decided_by);
    END IF;
    WITH losers AS (UPDATE repeats SET outvoted = true WHERE job_id = job.id AND unit = of_unit AND value <> winner AND NOT outvoted RETURNING worker_id)
    INSERT INTO suspects (job_id, source, worker_id, units) SELECT job.id, source_of(worker_id), min(worker_id), 1 FROM losers GROUP BY 2
    ON CONFLICT (job_id, source) DO UPDATE SET units = suspects.units + 1;
    DELETE FROM conflicts WHERE job_id = job.id AND unit = of_unit;
    IF (SELECT count(*) FROM suspects WHERE job_id = job.id) > suspects_before THEN
        PERFORM start_review(job.id);
    END IF;
    PERFORM review_units(job, of_unit, of_unit);
END $$;

-- Stores a check of a unit. If the unit has several values, and the check's now has more votes
-- than any other, that decides. A late check is as good as any, and a commit is safe to repeat.
CREATE FUNCTION commit_check(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, of_ticket uuid,
                             found_value numeric, cpu double precision) RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    most_votes CONSTANT integer := 7;
    done   receipt := empty_receipt();
    job    jobs;
    booked double precision;
    poll   record;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    IF NOT FOUND OR job.created_at <> job_created OR job.deleted
       OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND ticket = of_ticket) THEN
        RETURN done;
    END IF;
    IF cpu < 10 THEN -- A longer unit is worth the wait.
        SET LOCAL synchronous_commit = off;
    END IF;
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit AND is_check RETURNING cpu_seconds INTO booked;
    done.conflict := add_repeat(of_job, of_unit, of_job, worker, of_ticket, found_value, NULL, cpu);
    done.counted := done.conflict IS NOT NULL;
    IF NOT done.counted THEN
        done.ended := fail_job(of_job, 'check', format('unit %s is gone, so it cannot be checked', of_unit));
    END IF;
    IF NOT done.counted OR job.state = 'done' THEN
        RETURN done;
    END IF;

    SELECT sum(voters) AS votes, max(voters) FILTER (WHERE value = found_value) AS own, max(voters) FILTER (WHERE value <> found_value) AS rival
    INTO poll FROM (SELECT value, count(*) AS voters FROM votes(of_job, of_unit) GROUP BY value) by_value;
    IF poll.own > poll.rival THEN
        PERFORM outvote(job, of_unit, found_value, worker);
    ELSIF poll.rival > 0 AND poll.votes >= most_votes THEN
        done.ended := fail_job(of_job, 'conflict', format('unit %s was computed %s times, and no value has won', of_unit, poll.votes));
    END IF;
    done.ended := spend(of_job, greatest(0, cpu - coalesce(booked, 0))) OR done.ended;
    UPDATE jobs SET sum_due = now() + time_to_sum(units) WHERE id = of_job AND state = 'running' AND sum_due IS NOT NULL;
    done.complete := FOUND;
    RETURN done;
END $$;

-- Stores a unit's result and solutions, and offers the most deserving unit in its place. A late result
-- is as good as any, and a second one from the same worker is only compared, so a commit is safe to repeat.
CREATE OR REPLACE FUNCTION commit_unit(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, plan_unit bigint,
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
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit AND is_check = job.fast RETURNING * INTO lease;
    freed := (lease.ticket IS NOT NULL AND NOT lease.surplus AND NOT lease.solved AND NOT lease.is_check AND job.state = 'running')::integer;

    INSERT INTO units (job_id, unit, worker_id, value, solution, cpu_seconds) VALUES (of_job, of_unit, worker, found_value, found_solution, cpu)
    ON CONFLICT DO NOTHING;
    done.counted := FOUND;
    IF NOT done.counted THEN
        IF job.verifies IS NULL AND NOT has_computed(worker, of_job, of_unit, found_value) THEN
            done.conflict := add_repeat(of_job, of_unit, of_job, worker, gen_random_uuid(), found_value, found_solution, cpu);
        ELSIF job.double_check = 0 THEN
            done.conflict := compare_unit(of_job, of_unit, of_job, worker, found_value, found_solution);
        END IF;
        IF done.conflict AND job.double_check = 0 THEN
            done.ended := fail_job(of_job, 'conflict', format('unit %s was solved twice with different results', of_unit));
        END IF;
        RETURN done;
    END IF;

    IF job.verifies IS NOT NULL THEN
        done.conflict := add_repeat(job.verifies, plan_unit, of_job, worker, gen_random_uuid(), found_value, NULL, cpu);
        IF done.conflict IS NULL THEN
            -- A unit that is gone agrees with nothing. It goes back, so that no resume can count it either.
            DELETE FROM units WHERE job_id = of_job AND unit = of_unit;
            INSERT INTO leases (job_id, unit, is_check) VALUES (of_job, of_unit, job.fast);
            done.counted := false;
            done.ended := fail_job(of_job, 'check', format('unit %s of job %s is gone, so it cannot be verified', plan_unit, job.verifies));
            RETURN done;
        END IF;
        IF job.fast OR done.conflict THEN
            DELETE FROM due_checks WHERE job_id = of_job AND unit = of_unit;
            UPDATE jobs SET checks_due = checks_due - FOUND::integer, units_differing = units_differing + done.conflict::integer WHERE id = of_job;
        END IF;
    ELSIF job.double_check > 0 THEN
        PERFORM review_units(job, of_unit, of_unit);
    ELSIF found_solution IS NOT NULL THEN
        freed := freed + drop_later_units(of_job, of_unit);
    ELSIF job.goal = 'solutions' AND (found_value > 0 OR lease.place IS NOT NULL) THEN
        PERFORM store_chunks(of_job, of_unit, staged, sizes, contents);
    END IF;

    RETURN count_units(done, of_job, 1, found_value, greatest(0, cpu - coalesce(lease.cpu_seconds, 0)), wall, freed, known);
END $$;

-- Fails a locked job that has passed one of its limits, and reports whether it did.
-- A job that has all its units and checks is not failed for the time that they took.
CREATE OR REPLACE FUNCTION enforce_limits(job jobs) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF job.state <> 'running' THEN
        RETURN false;
    ELSIF job.subtotal > job.max_solutions THEN
        RETURN fail_job(job.id, 'set_too_large', format('the set has more solutions than its limit of %s', job.max_solutions));
    ELSIF job.cpu_seconds >= job.cpu_limit AND (job.units_done < job.units OR job.checks_due > 0) THEN
        RETURN fail_job(job.id, 'timeout', format('timeout: it reached its limit of %ss of CPU time', trim_scale(round(job.cpu_limit::numeric, 3))));
    END IF;
    RETURN false;
END $$;

-- As finish_job, unless a vote has changed a unit since the job had the subtotal given.
CREATE FUNCTION finish_unchanged_job(of_job bigint, summed_subtotal numeric, summed_units bigint, answer numeric, by_builds text[])
RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off SET jit = off SET lock_timeout = '1s' AS $$
BEGIN
    PERFORM FROM jobs WHERE id = of_job AND subtotal = summed_subtotal FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    RETURN finish_job(of_job, summed_units, answer, by_builds);
END $$;

-- +goose StatementEnd
