-- A unit's first computation is its row in units, and every further one is a repeat.
-- Under a double check, values that differ are put to a vote.

-- Who answers for a computation: its worker, or the file that it came in.
CREATE FUNCTION source_of(worker bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce('file ' || md5(imported_from), 'worker ' || id) FROM workers WHERE id = worker);
END $$;

CREATE FUNCTION is_imported(worker bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT imported_from IS NOT NULL FROM workers WHERE id = worker
$$;

-- The computations of a unit that have not been outvoted.
CREATE FUNCTION votes(of_job bigint, of_unit bigint)
RETURNS TABLE (worker_id bigint, value numeric, finished_at timestamptz, is_repeat boolean) LANGUAGE sql STABLE AS $$
    SELECT worker_id, value::numeric, finished_at, false FROM units WHERE job_id = of_job AND unit = of_unit
    UNION ALL
    SELECT worker_id, value::numeric, finished_at, true FROM repeats WHERE job_id = of_job AND unit = of_unit AND NOT outvoted
$$;

CREATE FUNCTION has_computed(worker bigint, of_job bigint, of_unit bigint, found_value numeric) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
        OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
$$;

-- Records a conflict if a stored unit differs from a second result. It returns null if there is no such unit.
CREATE FUNCTION compare_unit(of_job bigint, of_unit bigint, by_job bigint, by_worker bigint, other numeric, other_solution smallint[],
                             OUT differs boolean) LANGUAGE plpgsql AS $$
BEGIN
    SELECT value <> other OR coalesce(solution <> other_solution, false) INTO differs FROM units WHERE job_id = of_job AND unit = of_unit;
    IF differs THEN
        SET LOCAL synchronous_commit TO DEFAULT;
        INSERT INTO conflicts (job_id, unit, found_by, worker_id, value) VALUES (of_job, of_unit, by_job, by_worker, other)
        ON CONFLICT (job_id, unit, found_by, worker_id) DO UPDATE SET found_at = now();
    END IF;
END $$;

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
                           found_value numeric, found_solution smallint[], cpu double precision, OUT differs boolean) LANGUAGE plpgsql AS $$
DECLARE
    job    jobs;
    stored units;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    SELECT * INTO stored FROM units WHERE job_id = of_job AND unit = of_unit FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    differs := compare_unit(of_job, of_unit, by_job, worker, found_value, found_solution);
    INSERT INTO repeats (job_id, unit, ticket, worker_id, value, cpu_seconds) VALUES (of_job, of_unit, of_ticket, worker, found_value, cpu);
    IF NOT differs THEN
        PERFORM confirm_unit(stored, worker);
    END IF;
    IF job.double_check > 0 AND job.state <> 'done' THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;
END $$;

-- A value is withdrawn with its conflict, as when the verification that found it is deleted.
CREATE FUNCTION withdraw_repeat() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    DELETE FROM repeats WHERE job_id = OLD.job_id AND unit = OLD.unit AND worker_id = OLD.worker_id AND value = OLD.value AND NOT outvoted
                          AND value <> (SELECT value FROM units WHERE job_id = OLD.job_id AND unit = OLD.unit);
    RETURN NULL;
END $$;
CREATE TRIGGER repeat_follows_conflict AFTER DELETE ON conflicts FOR EACH ROW EXECUTE FUNCTION withdraw_repeat();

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
