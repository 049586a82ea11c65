-- How a job ends: with a result, with an error, or at one of its limits.

-- How long it may take to add up so many units.
CREATE FUNCTION time_to_sum(units bigint) RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT make_interval(secs => 5 + units / 1e6)
$$;

-- Gives a complete job its result, and ranks its solutions. It reports false if
-- the job has changed since it was added up, as it does when a vote replaces a unit.
CREATE FUNCTION finish_job(of_job bigint, summed_subtotal numeric, summed_units bigint, answer numeric, by_builds text[])
RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    finished_goal text;
BEGIN
    UPDATE jobs SET state = 'done', finished_at = now(), result = answer, builds = by_builds, sum_due = NULL,
                    solution = (SELECT solution FROM units WHERE job_id = of_job AND unit = summed_units - 1)
    WHERE id = of_job AND state = 'running' AND units = summed_units AND units_done = summed_units AND subtotal = summed_subtotal
      AND NOT awaits_checks(jobs)
    RETURNING goal INTO finished_goal;
    IF finished_goal = 'solutions' THEN
        DELETE FROM staged_chunks WHERE job_id = of_job;
        INSERT INTO chunk_ranks (job_id, first_rank, unit, seq)
        SELECT job_id, sum(solutions) OVER (ORDER BY unit, seq) - solutions, unit, seq FROM chunks WHERE job_id = of_job;
    END IF;
    RETURN finished_goal IS NOT NULL;
END $$;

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
    PERFORM fail_dependents(job, CASE kind WHEN 'timeout' THEN kind ELSE 'total' END, CASE kind WHEN 'timeout' THEN 'reached its limit of CPU time' ELSE 'failed' END);
    RETURN true;
END $$;

-- A job that has all its units and checks is not held to the time that they took.
CREATE FUNCTION is_out_of_time(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.cpu_seconds >= job.cpu_limit AND (job.units_done < job.units OR job.checks_due > 0)
$$;

-- Fails a locked job that has passed one of its limits, and reports whether it did.
CREATE FUNCTION enforce_limits(job jobs) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF job.state <> 'running' THEN
        RETURN false;
    ELSIF job.subtotal > job.max_solutions THEN
        RETURN fail_job(job.id, 'set_too_large', format('the set has more solutions than its limit of %s', job.max_solutions));
    ELSIF is_out_of_time(job) THEN
        RETURN fail_job(job.id, 'timeout', format('timeout: it reached its limit of %ss of CPU time', trim_scale(round(job.cpu_limit::numeric, 3))));
    END IF;
    RETURN false;
END $$;
