-- +goose Up
-- +goose StatementBegin

-- Submitting double checks and verifications.

-- Clients that do not know these attributes send none.
ALTER TYPE draft ADD ATTRIBUTE double_check double precision, ADD ATTRIBUTE check_seed bigint;

-- Finds a job that answers a draft: a finished one, or else one under way. A finished set answers a
-- count too. A draft with a time limit joins no job without one, and a finished job must have been checked enough.
-- Ordering by more than the id keeps Postgres from searching all jobs backwards.
CREATE OR REPLACE FUNCTION find_job(problem bigint, d draft) RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
    RETURN (
        SELECT latest.id
        FROM (VALUES (1, d.goal, 'done'), (2, CASE d.goal WHEN 'count' THEN 'solutions' END, 'done'), (3, d.goal, 'running'), (4, d.goal, 'paused'))
             AS choice (rank, goal, state),
             LATERAL (SELECT j.id FROM jobs j
                      WHERE j.problem_id = problem AND j.goal = choice.goal AND j.state BETWEEN choice.state AND choice.state AND j.verifies IS NULL
                        AND (d.any_method OR j.method = d.method) AND (j.state = 'done' OR d.cpu_limit IS NULL OR j.cpu_limit IS NOT NULL)
                        AND (d.exact_version IS NOT TRUE OR j.plan_version % 1000 = d.needs % 1000)
                        AND (j.state <> 'done' OR j.double_check >= coalesce(d.double_check, 0))
                      ORDER BY j.state DESC, j.id DESC LIMIT 1) latest
        ORDER BY choice.rank LIMIT 1);
END $$;

-- Raises the priority and the limits of a job under way, and of its total, to those of a draft that joins it.
CREATE OR REPLACE FUNCTION join_job(job bigint, d draft) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    joined bigint;
BEGIN
    FOREACH joined IN ARRAY ARRAY[(SELECT total_job FROM jobs WHERE id = job), job] LOOP
        UPDATE jobs SET priority = greatest(priority, d.priority), max_solutions = greatest(max_solutions, d.max_solutions),
                        cpu_limit = CASE WHEN cpu_limit IS NOT NULL AND d.cpu_limit IS NOT NULL THEN greatest(cpu_limit, d.cpu_limit) END,
                        plan_version = CASE WHEN d.cpu_limit IS NULL AND double_check = 0 THEN plan_version % 1000 ELSE plan_version END
        WHERE id = joined AND state IN ('running', 'paused')
          AND (priority < d.priority OR max_solutions < d.max_solutions OR cpu_limit < coalesce(d.cpu_limit, 'infinity'));
    END LOOP;
END $$;

-- Has a job check as many units as a draft asks for, those that it has already included. It reports false if it is too late for that.
CREATE FUNCTION raise_double_check(of_job bigint, d draft) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    level_needed CONSTANT integer := d.needs / 1000;
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    IF job.double_check >= d.double_check OR job.state = 'done' THEN
        RETURN job.double_check >= d.double_check;
    END IF;
    IF job.double_check = 0 THEN
        -- It changes queue, and workers of a lower level must let go of it.
        UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL
        WHERE job_id = of_job AND ticket IS NOT NULL AND NOT EXISTS (SELECT FROM workers WHERE id = worker_id AND level >= level_needed);
        -- What such workers found to differ gets a vote too.
        INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value)
        SELECT job_id, unit, worker_id, found_at, 0, value FROM conflicts WHERE job_id = of_job AND NOT has_computed(worker_id, job_id, unit, value);
        job.check_seed := coalesce(d.check_seed, 0);
    END IF;
    UPDATE jobs SET double_check = d.double_check, check_seed = job.check_seed, review_from = 0,
                    plan_version = plan_version % 1000 + 1000 * level_needed
    WHERE id = of_job;
    PERFORM review_page(of_job);
    RETURN true;
END $$;

-- Submissions of one problem take turns on its row, so that two at once make one
-- job. Submissions of other problems do not wait.
CREATE OR REPLACE FUNCTION submit_jobs(drafts draft[], sweep_run bigint) RETURNS submitted[] LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    d       draft;
    problem problems;
    one     submitted;
    made    submitted[] := '{}';
BEGIN
    INSERT INTO problems (size, board, plain)
    SELECT length(board) / 8, board, plain FROM unnest(drafts) WITH ORDINALITY GROUP BY board, plain ORDER BY min(ordinality)
    ON CONFLICT (board) DO UPDATE SET plain = excluded.plain WHERE false; -- This locks the row, and leaves it as it is.
    FOREACH d IN ARRAY drafts LOOP
        SELECT * INTO problem FROM problems WHERE board = d.board;
        IF d.name <> '' AND NOT problem.names @> ARRAY[d.name] THEN
            UPDATE problems SET names = names || d.name WHERE id = problem.id;
        END IF;
        LOOP
            one := submit_job(problem.id, d, sweep_run, false);
            EXIT WHEN d.double_check IS NULL;
            PERFORM raise_double_check(total_job, d) FROM jobs WHERE id = one.job AND total_job IS NOT NULL;
            EXIT WHEN raise_double_check(one.job, d); -- Otherwise it has just finished, unchecked.
        END LOOP;
        made := made || one;
    END LOOP;
    RETURN made;
END $$;

-- Makes a job that recomputes the picked units of another, or all if none is picked.
-- It returns null if those are gone. The lock keeps them from being dropped.
CREATE FUNCTION submit_verification(of_job bigint, picked bigint[], is_fast boolean, checking_level integer) RETURNS bigint LANGUAGE plpgsql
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
    VALUES (job.problem_id, job.goal, job.method, job.priority, job.units, job.units * is_fast::integer, of_job, picked, is_fast,
            job.plan_version % 1000 + 1000 * checking_level * (is_fast OR job.state <> 'done' OR job.units_imported > 0)::integer)
    RETURNING id INTO made;
    IF is_fast THEN
        PERFORM start_review(made);
    END IF;
    RETURN made;
END $$;

-- +goose StatementEnd
