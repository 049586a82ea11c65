-- Verifications.

-- Makes a job that recomputes the picked units of another, or all if none is picked.
-- It returns null if those are gone. The lock keeps them from being dropped.
CREATE FUNCTION submit_verification(of_job bigint, picked bigint[], is_fast boolean, OUT made bigint) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO jobs (problem_id, goal, method, priority, units, units_offered, verifies, sample, fast, plan_version)
    SELECT problem_id, goal, method, priority, drawn, drawn * is_fast::integer, of_job, picked, is_fast, plan_version
    FROM (SELECT *, coalesce(cardinality(picked), units) AS drawn FROM jobs
          WHERE id = of_job AND NOT deleted AND NOT units_dropped AND (state = 'done' OR picked IS NOT NULL) FOR SHARE) job
    RETURNING id INTO made;
    PERFORM start_review(made) WHERE is_fast AND made IS NOT NULL;
END $$;
