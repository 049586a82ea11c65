-- Verifications.

-- Makes a job that recomputes the picked units of another, or all if none is picked.
-- It returns null if those are gone. The lock keeps them from being dropped.
CREATE FUNCTION submit_verification(of_job bigint, picked bigint[], is_fast boolean) RETURNS bigint LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    job  jobs;
    made bigint;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job AND NOT deleted AND NOT units_dropped AND (state = 'done' OR picked IS NOT NULL) FOR SHARE;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    job.units := coalesce(cardinality(picked), job.units);
    INSERT INTO jobs (problem_id, goal, method, priority, units, units_offered, verifies, sample, fast, plan_version)
    VALUES (job.problem_id, job.goal, job.method, job.priority, job.units, job.units * is_fast::integer, of_job, picked, is_fast, job.plan_version)
    RETURNING id INTO made;
    IF is_fast THEN
        PERFORM start_review(made);
    END IF;
    RETURN made;
END $$;
