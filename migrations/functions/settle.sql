-- How a job ends: with a result, with an error, or at one of its limits.

-- How long it may take to add up so many units.
CREATE FUNCTION time_to_sum(units bigint) RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT make_interval(secs => 5 + units / 1e6)
$$;

-- Whether a job is complete, and as it was when it was added up. A vote may have replaced a unit since.
CREATE FUNCTION is_as_summed(job jobs, summed_subtotal numeric, summed_units bigint) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.state = 'running' AND job.units = summed_units AND job.units_done = summed_units AND job.subtotal = summed_subtotal AND NOT awaits_checks(job)
$$;

-- Gives a complete job its result, and ranks its solutions. It reports false if the job has changed.
CREATE FUNCTION finish_job(of_job bigint, summed_subtotal numeric, summed_units bigint, answer numeric, by_builds text[])
RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    job jobs;
BEGIN
    UPDATE jobs SET state = 'done', finished_at = now(), result = answer, builds = by_builds, sum_due = NULL,
                    solution = (SELECT solution FROM units WHERE job_id = of_job AND unit = summed_units - 1)
    WHERE id = of_job AND is_as_summed(jobs, summed_subtotal, summed_units) RETURNING * INTO job;
    IF job.repairing THEN
        PERFORM end_round(job);
    END IF;
    IF job.goal = 'solutions' THEN
        DELETE FROM staged_chunks WHERE job_id = of_job;
        INSERT INTO chunk_ranks (job_id, first_rank, unit, seq)
        SELECT job_id, sum(solutions) OVER (ORDER BY unit, seq) - solutions, unit, seq FROM chunks WHERE job_id = of_job;
    END IF;
    RETURN job.id IS NOT NULL;
END $$;

-- Records why a complete job's units give no result, and reports whether that has failed it. A repair goes on with more doubt, while there is more.
CREATE FUNCTION reject_job(of_job bigint, summed_subtotal numeric, summed_units bigint, planned bigint, kind text, detail text, cause text)
RETURNS boolean LANGUAGE plpgsql SET jit = off SET lock_timeout = '1s' AS $$
DECLARE
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job AND is_as_summed(jobs, summed_subtotal, summed_units) FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    PERFORM record_finding(of_job, kind, detail);
    IF job.repairing AND job.doubt < 2 THEN
        PERFORM restart_job(job, planned, job.doubt + 1, true);
        RETURN false;
    END IF;
    RETURN fail_job(of_job, 'check', cause);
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

-- A job that has all its units and checks is not held to the time that they took. Nor is one that runs only for a repair.
CREATE FUNCTION is_out_of_time(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.cpu_seconds >= job.cpu_limit AND (job.units_done < job.units OR job.checks_due > 0) AND job.stops_as IS NULL
$$;

-- Fails a locked job that has passed one of its limits, and reports whether it did.
CREATE FUNCTION enforce_limits(job jobs) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF job.state <> 'running' THEN
        RETURN false;
    ELSIF job.subtotal > job.max_solutions THEN
        RETURN CASE WHEN has_conflicts(job.id) THEN false -- A value in dispute may yet lose.
                    ELSE fail_job(job.id, 'set_too_large', format('the set has more solutions than its limit of %s', job.max_solutions)) END;
    ELSIF is_out_of_time(job) THEN
        RETURN fail_job(job.id, 'timeout', format('timeout: it reached its limit of %ss of CPU time', trim_scale(round(job.cpu_limit::numeric, 3))));
    END IF;
    RETURN false;
END $$;
