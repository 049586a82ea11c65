-- The computations of a unit. The first is its row in units, and every further one is a repeat.
-- If their values differ, the unit is in dispute, and workers compute it until one value wins.

-- Who answers for a computation: its worker, or the file that it came in.
CREATE FUNCTION source_of(worker bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce('file ' || md5(imported_from), 'worker ' || id) FROM workers WHERE id = worker);
END $$;

CREATE FUNCTION is_imported(worker bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT imported_from IS NOT NULL FROM workers WHERE id = worker
$$;

-- Since when a worker or a file is suspect in a job, or null. A host answers for all its workers, also later ones, and
-- for all its files. An outvoted file says nothing of the host's workers, since it may have been changed anywhere.
CREATE FUNCTION suspect_since(of_job bigint, one workers) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT max(s.since) FROM suspects s, LATERAL (SELECT * FROM workers WHERE id = s.worker_id OFFSET 0) loser
        WHERE s.job_id = of_job AND (
            loser.host = one.host AND (loser.imported_from IS NULL OR one.imported_from IS NOT NULL) OR loser.imported_from = one.imported_from));
END $$;

-- The computations of a unit that have not been outvoted. An imported one never counts as independent.
CREATE FUNCTION computations(of_job bigint, of_unit bigint)
RETURNS TABLE (worker_id bigint, host text, imported boolean, suspect_since timestamptz, value numeric, independent boolean,
               finished_at timestamptz, is_repeat boolean) LANGUAGE sql STABLE AS $$
    SELECT w.id, w.host, w.imported_from IS NOT NULL, suspect_since(of_job, w), c.value::numeric, c.code IS NOT NULL, c.finished_at, c.is_repeat
    FROM (SELECT worker_id, value, code, finished_at, false AS is_repeat FROM units WHERE job_id = of_job AND unit = of_unit
          UNION ALL
          SELECT worker_id, value, code, finished_at, true FROM repeats WHERE job_id = of_job AND unit = of_unit AND NOT outvoted) c,
         LATERAL (SELECT * FROM workers WHERE id = c.worker_id OFFSET 0) w
$$;

-- Whether a value wins a unit's vote. Only independent code votes, and each host once, by its latest computation. A value
-- needs the most votes, or as many and fewer from suspects. It must also have repeated: by such code, or on another host.
CREATE FUNCTION wins(of_job bigint, of_unit bigint, candidate numeric) RETURNS boolean LANGUAGE sql STABLE AS $$
    WITH computed AS MATERIALIZED (SELECT * FROM computations(of_job, of_unit)),
         votes AS (SELECT DISTINCT ON (host) value, suspect_since FROM computed WHERE independent ORDER BY host, finished_at DESC),
         poll AS (SELECT value, ARRAY[count(*), -count(suspect_since)] AS support FROM votes GROUP BY value)
    SELECT EXISTS (SELECT FROM poll own WHERE value = candidate AND support > ALL (SELECT support FROM poll WHERE value <> candidate))
           AND (count(*) FILTER (WHERE independent) > 1 OR count(DISTINCT host) > 1)
    FROM computed WHERE value = candidate
$$;

CREATE FUNCTION has_computed(worker bigint, of_job bigint, of_unit bigint, found_value numeric) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
        OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
$$;

CREATE FUNCTION has_conflicts(of_job bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM repeats WHERE job_id = of_job AND in_dispute)
$$;

-- Compares the repeats of some units of a locked job with those units again, which may have been replaced, removed or edited.
CREATE FUNCTION mark_conflicts(of_job bigint, first bigint, last bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE repeats r SET in_dispute = NOT in_dispute WHERE job_id = of_job AND unit BETWEEN first AND last
       AND in_dispute <> (NOT outvoted AND EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = r.unit AND value <> r.value OFFSET 0));
    IF FOUND THEN
        UPDATE jobs SET contested = true WHERE id = of_job AND NOT contested;
    END IF;
END $$;

-- The repeats of a job that differ from their units, although nothing has noted that. Only an edit of the tables makes any.
CREATE FUNCTION unmarked_conflicts(of_job bigint) RETURNS SETOF repeats LANGUAGE sql STABLE AS $$
    SELECT r.* FROM repeats r JOIN units u USING (job_id, unit) WHERE job_id = of_job AND r.value <> u.value AND NOT outvoted AND NOT in_dispute
$$;

-- Puts those in dispute. Unlike mark_conflicts it ends none, since only a job that is added up again may do that.
CREATE FUNCTION find_conflicts(of_job bigint) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET contested = true, review_from = CASE WHEN state <> 'done' THEN 0 END WHERE id = of_job;
    UPDATE repeats SET in_dispute = true WHERE job_id = of_job AND (unit, ticket) IN (SELECT unit, ticket FROM unmarked_conflicts(of_job));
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
                           found_value numeric, by_code text, cpu double precision, OUT differs boolean) LANGUAGE plpgsql AS $$
DECLARE
    job    jobs;
    stored units;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    SELECT * INTO stored FROM units WHERE job_id = of_job AND unit = of_unit FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    differs := stored.value <> found_value;
    INSERT INTO repeats (job_id, unit, ticket, worker_id, value, code, cpu_seconds, found_by, in_dispute)
    VALUES (of_job, of_unit, of_ticket, worker, found_value, by_code, cpu, by_job, differs);
    IF differs THEN
        SET LOCAL synchronous_commit TO DEFAULT;
        UPDATE jobs SET contested = true WHERE id = of_job RETURNING * INTO job;
    ELSE
        PERFORM confirm_unit(stored, worker);
    END IF;
    IF has_checks(job) AND job.state <> 'done' THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;
END $$;

-- Whether a job's units hold more than their values, so that a vote cannot simply replace one.
CREATE FUNCTION holds_solutions(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$ SELECT job.goal IN ('first', 'solutions') $$;

-- Makes some finished units of a locked job unfinished. Their computations stay on record as repeats.
CREATE FUNCTION withdraw_units(of_job bigint, first bigint, last bigint) RETURNS void LANGUAGE sql AS $$
    WITH gone AS (DELETE FROM units WHERE job_id = of_job AND unit BETWEEN first AND last RETURNING *)
    INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value, code)
    SELECT job_id, unit, worker_id, finished_at, cpu_seconds, value, code FROM gone;
    SELECT mark_conflicts(of_job, first, last);
$$;

-- Takes what a locked job has booked from its units again.
CREATE FUNCTION recount_units(of_job bigint) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET (units_done, subtotal, units_checked, units_imported, units_imported_only) = (
        SELECT coalesce(sum(done), 0), coalesce(sum(value), 0), coalesce(sum(checked), 0),
               coalesce(sum(done) FILTER (WHERE is_imported(worker_id)), 0), coalesce(sum(not_recomputed) FILTER (WHERE is_imported(worker_id)), 0)
        FROM (SELECT worker_id, count(*) AS done, sum(value) AS value, count(*) FILTER (WHERE checked) AS checked,
                     count(*) - count(recomputed_by) AS not_recomputed FROM units WHERE job_id = of_job GROUP BY worker_id) by_worker)
    WHERE id = of_job
$$;

-- Lets a unit's stored computation trade places with the earliest that has a value.
CREATE FUNCTION replace_unit(stored units, winner numeric, decided_by bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    heir repeats;
BEGIN
    SELECT * INTO heir FROM repeats WHERE job_id = stored.job_id AND unit = stored.unit AND value = winner AND NOT outvoted
    ORDER BY code IS NOT NULL, finished_at LIMIT 1;
    UPDATE units SET (worker_id, value, code, cpu_seconds, finished_at, recomputed_by) = (heir.worker_id, winner, heir.code, heir.cpu_seconds, heir.finished_at, NULL)
    WHERE job_id = stored.job_id AND unit = stored.unit;
    UPDATE repeats SET (worker_id, value, code, cpu_seconds, finished_at) = (stored.worker_id, stored.value, stored.code, stored.cpu_seconds, stored.finished_at)
    WHERE job_id = stored.job_id AND unit = stored.unit AND ticket = heir.ticket;
    -- It falls below 0 only if the unit was edited, and adding up finds that.
    UPDATE jobs SET subtotal = greatest(subtotal + winner - stored.value, 0) WHERE id = stored.job_id;
    PERFORM confirm_unit(stored, decided_by);
END $$;

-- Ends the dispute over a unit of a locked job. The other values stay on record, and their sources become suspects.
-- Unless a worker has got the winning value with the code that solves, that code is in doubt too.
CREATE FUNCTION outvote(job jobs, of_unit bigint, winner numeric, decided_by bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    suspects_before CONSTANT bigint := (SELECT count(*) FROM suspects WHERE job_id = job.id);
    doubts_code     CONSTANT boolean := job.doubt < 2
        AND NOT EXISTS (SELECT FROM computations(job.id, of_unit) WHERE value = winner AND NOT independent AND NOT imported);
    stored          CONSTANT units := (SELECT u FROM units u WHERE job_id = job.id AND unit = of_unit);
    solve_again     CONSTANT boolean := stored.value <> winner AND holds_solutions(job);
BEGIN
    SET LOCAL synchronous_commit TO DEFAULT;
    IF solve_again THEN
        PERFORM withdraw_units(job.id, of_unit, of_unit);
        PERFORM recount_units(job.id);
    ELSIF stored.value <> winner THEN
        PERFORM replace_unit(stored, winner, decided_by);
    END IF;
    WITH decided AS (
        UPDATE repeats SET outvoted = value <> winner, in_dispute = false WHERE job_id = job.id AND unit = of_unit AND NOT outvoted
        RETURNING worker_id, outvoted)
    INSERT INTO suspects (job_id, source, worker_id, units) SELECT job.id, source_of(worker_id), min(worker_id), 1 FROM decided WHERE outvoted GROUP BY 2
    ON CONFLICT (job_id, source) DO UPDATE SET units = suspects.units + 1;
    UPDATE jobs SET doubt = 2 WHERE id = job.id AND doubts_code;
    IF doubts_code OR (SELECT count(*) FROM suspects WHERE job_id = job.id) > suspects_before THEN
        PERFORM start_review(job.id);
    END IF;
    PERFORM review_units(j, of_unit, of_unit) FROM jobs j WHERE id = job.id;
    IF solve_again THEN
        INSERT INTO leases (job_id, unit) VALUES (job.id, of_unit);
        PERFORM put_on_agenda(job.id);
    END IF;
END $$;

-- Goes on with the vote on a unit of a locked job, which a worker has just computed. It reports whether that has failed the job.
CREATE FUNCTION count_vote(job jobs, of_unit bigint, found_value numeric, worker bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    most_votes  CONSTANT integer := 5;
    most_losses CONSTANT integer := 8; -- of a unit that is solved again
    so_far record;
BEGIN
    IF wins(job.id, of_unit, found_value) THEN
        PERFORM outvote(job, of_unit, found_value, worker);
        IF (SELECT count(*) FROM repeats WHERE job_id = job.id AND unit = of_unit AND outvoted) >= most_losses
           AND NOT EXISTS (SELECT FROM units WHERE job_id = job.id AND unit = of_unit) THEN
            RETURN fail_job(job.id, 'conflict', format('the code that solves keeps getting unit %s wrong, and only it gives solutions: use another build', of_unit));
        END IF;
        RETURN false;
    END IF;
    SELECT count(*) AS computed, count(*) FILTER (WHERE independent) AS votes INTO so_far FROM computations(job.id, of_unit);
    IF so_far.votes < most_votes THEN
        RETURN false;
    END IF;
    RETURN fail_job(job.id, 'conflict', format('unit %s was computed %s times, and no value has won: it needs a worker on another host', of_unit, so_far.computed));
END $$;

-- Stores a check of a unit. A late check is as good as any, and a commit is safe to repeat.
CREATE FUNCTION commit_check(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, of_ticket uuid,
                             found_value numeric, by_code text, cpu double precision) RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done   receipt := empty_receipt();
    job    jobs;
    booked double precision;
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
    done.conflict := add_repeat(of_job, of_unit, of_job, worker, of_ticket, found_value, by_code, cpu);
    done.counted := done.conflict IS NOT NULL;
    IF NOT done.counted AND EXISTS (SELECT FROM due_checks WHERE job_id = of_job AND unit = of_unit) THEN
        PERFORM record_finding(of_job, 'sum', format('has lost its unit %s', of_unit));
        done.ended := fail_job(of_job, 'check', format('unit %s is gone, so it cannot be checked', of_unit));
    END IF;
    IF NOT done.counted OR job.state = 'done' THEN
        RETURN done;
    END IF;
    IF EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND in_dispute) THEN
        done.ended := count_vote(job, of_unit, found_value, worker);
    END IF;
    done.ended := spend(of_job, greatest(0, cpu - coalesce(booked, 0))) OR done.ended;
    PERFORM stop_if_repaired(of_job) WHERE job.stops_as IS NOT NULL;
    UPDATE jobs SET sum_due = now() + time_to_sum(units) WHERE id = of_job AND state = 'running' AND sum_due IS NOT NULL;
    done.complete := FOUND;
    RETURN done;
END $$;
