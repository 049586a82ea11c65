-- Verifications. Each of their units is a check of a unit of another job.

-- Makes a job that recomputes the picked units of another, or all if none is picked.
-- It returns null if those are gone. The lock keeps them from being dropped.
CREATE FUNCTION submit_verification(of_job bigint, picked bigint[], seed bigint, is_fast boolean, only_backtracks boolean, OUT made bigint) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO jobs (problem_id, goal, method, priority, units, units_offered, verifies, sample, check_seed, fast, backtracks, plan_version)
    SELECT problem_id, goal, method, priority, drawn, drawn, of_job, picked, seed, is_fast, only_backtracks, plan_version
    FROM (SELECT *, coalesce(cardinality(picked), units) AS drawn FROM jobs
          WHERE id = of_job AND NOT deleted AND NOT units_dropped AND (state = 'done' OR picked IS NOT NULL) FOR SHARE) job
    RETURNING id INTO made;
    PERFORM start_review(made) WHERE made IS NOT NULL;
END $$;
