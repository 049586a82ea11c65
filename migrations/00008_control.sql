-- +goose Up
-- +goose StatementBegin

-- Submitting and controlling jobs. Each function changes all that it is given, or nothing.

-- A draft is a job to be made, or found if there is one like it. A fundamental
-- count also has the method and the units of the total that it builds on.
CREATE TYPE draft AS (
    board bytea, plain boolean, name text, goal text, method text, any_method boolean, force boolean, priority priority,
    needs integer, units bigint, max_solutions bigint, cpu_limit double precision, total_method text, total_units bigint);

CREATE TYPE submitted AS (job bigint, reused boolean);

-- Finds a job that answers a draft: a finished one, or else one under way. A
-- finished set answers a count too. A draft with a time limit joins no job without one.
-- Ordering by more than the id keeps Postgres from searching all jobs backwards.
CREATE FUNCTION find_job(problem bigint, d draft) RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
    RETURN (
        SELECT latest.id
        FROM (VALUES (1, d.goal, 'done'), (2, CASE d.goal WHEN 'count' THEN 'solutions' END, 'done'), (3, d.goal, 'running'), (4, d.goal, 'paused'))
             AS choice (rank, goal, state),
             LATERAL (SELECT j.id FROM jobs j
                      WHERE j.problem_id = problem AND j.goal = choice.goal AND j.state BETWEEN choice.state AND choice.state AND j.verifies IS NULL
                        AND (d.any_method OR j.method = d.method) AND (j.state = 'done' OR d.cpu_limit IS NULL OR j.cpu_limit IS NOT NULL)
                      ORDER BY j.state DESC, j.id DESC LIMIT 1) latest
        ORDER BY choice.rank LIMIT 1);
END $$;

-- Raises the priority and the limits of a job under way, and of its total, to those of a draft that joins it.
CREATE FUNCTION join_job(job bigint, d draft) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    joined bigint;
BEGIN
    FOREACH joined IN ARRAY ARRAY[(SELECT total_job FROM jobs WHERE id = job), job] LOOP
        UPDATE jobs SET priority = greatest(priority, d.priority), max_solutions = greatest(max_solutions, d.max_solutions),
                        cpu_limit = CASE WHEN cpu_limit IS NOT NULL AND d.cpu_limit IS NOT NULL THEN greatest(cpu_limit, d.cpu_limit) END,
                        plan_version = CASE WHEN d.cpu_limit IS NULL THEN plan_version % 1000 ELSE plan_version END
        WHERE id = joined AND state IN ('running', 'paused')
          AND (priority < d.priority OR max_solutions < d.max_solutions OR cpu_limit < coalesce(d.cpu_limit, 'infinity'));
    END LOOP;
END $$;

-- A held job is locked, so that it cannot end unnoticed by one that is about to build on it.
CREATE FUNCTION submit_job(problem bigint, d draft, sweep_run bigint, held boolean) RETURNS submitted LANGUAGE plpgsql AS $$
DECLARE
    made       submitted := (NULL, false);
    for_total  draft := d;
    total      bigint;
    known_size numeric;
BEGIN
    WHILE NOT d.force LOOP
        made.job := find_job(problem, d);
        EXIT WHEN made.job IS NULL;
        IF held THEN
            PERFORM FROM jobs WHERE id = made.job AND state IN ('done', 'running', 'paused') FOR NO KEY UPDATE;
            CONTINUE WHEN NOT FOUND;
        END IF;
        PERFORM join_job(made.job, d);
        -- It may have failed at the lower limit just before that was raised.
        IF EXISTS (SELECT FROM jobs WHERE id = made.job AND state IN ('done', 'running', 'paused')) THEN
            RETURN (made.job, true);
        END IF;
    END LOOP;

    IF d.goal = 'fundamental' THEN
        for_total.goal := 'count';
        for_total.method := d.total_method;
        for_total.units := d.total_units;
        for_total.force := false;
        total := (submit_job(problem, for_total, NULL, true)).job;
    ELSIF d.goal = 'solutions' THEN
        SELECT max((SELECT max(result) FROM jobs WHERE problem_id = problem AND goal = counted AND state = 'done' AND verifies IS NULL))
        INTO known_size FROM unnest(ARRAY['count', 'solutions']) counted;
        IF known_size > d.max_solutions THEN
            RAISE 'the set is too large' USING ERRCODE = 'QN001', DETAIL = format('%s %s %s', known_size, d.max_solutions, encode(d.board, 'hex'));
        END IF;
    END IF;
    INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, total_job, max_solutions, cpu_limit, sweep_run_id)
    VALUES (problem, d.goal, d.method, d.needs, d.priority, d.units, total, d.max_solutions, d.cpu_limit, sweep_run) RETURNING id INTO made.job;
    RETURN made;
END $$;

-- Submissions of one problem take turns on its row, so that two at once make one
-- job. Submissions of other problems do not wait.
CREATE FUNCTION submit_jobs(drafts draft[], sweep_run bigint) RETURNS submitted[] LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    d       draft;
    problem problems;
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
        made := made || submit_job(problem.id, d, sweep_run, false);
    END LOOP;
    RETURN made;
END $$;

-- Records a run of a sweep, which is skipped while an earlier one goes on. A tick is
-- recorded only by the caller that finds the sweep still due at the time that it read.
CREATE FUNCTION start_sweep_run(sweep bigint, was_due timestamptz, next_due timestamptz, at_tick timestamptz, missed_ticks bigint, drafts draft[])
RETURNS TABLE (skipped boolean, jobs bigint[]) LANGUAGE plpgsql AS $$
DECLARE
    manual CONSTANT boolean := was_due IS NULL;
    run    bigint;
BEGIN
    IF manual THEN
        PERFORM FROM sweeps WHERE id = sweep FOR UPDATE;
    ELSE
        UPDATE sweeps SET next_tick = next_due WHERE id = (SELECT id FROM sweeps WHERE id = sweep AND next_tick = was_due FOR UPDATE SKIP LOCKED);
    END IF;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    skipped := EXISTS (SELECT FROM sweep_runs r JOIN jobs j ON j.sweep_run_id = r.id
                       WHERE r.sweep_id = sweep AND j.state IN ('running', 'paused') AND NOT j.units_dropped);
    IF NOT (manual AND skipped) THEN
        INSERT INTO sweep_runs (sweep_id, tick, missed, manual, skipped) VALUES (sweep, at_tick, missed_ticks, manual, skipped) RETURNING id INTO run;
    END IF;
    IF NOT skipped THEN
        jobs := ARRAY(SELECT job FROM unnest(submit_jobs(drafts, run)));
    END IF;
    RETURN NEXT;
END $$;

-- Marks finished jobs as having only their result, unless they have been verified, and returns those
-- that it marked. It looks for verifications once it has the locks, which a new verification needs too.
CREATE FUNCTION drop_units(ids bigint[]) RETURNS SETOF bigint LANGUAGE sql AS $$
    SELECT FROM jobs WHERE id = ANY (ids) ORDER BY id FOR NO KEY UPDATE;
    UPDATE jobs j SET units_dropped = true, purge_due = now() + interval '1 minute'
    WHERE id = ANY (ids) AND state = 'done' AND NOT units_dropped AND NOT EXISTS (SELECT FROM jobs WHERE verifies = j.id) RETURNING id;
$$;

-- A refusal names the job that keeps a change from being made, and why.
CREATE TYPE refusal AS (job bigint, reason text, state text, other bigint);

-- Locks jobs and all that they bear on. The one order keeps any two changes from blocking each other.
CREATE FUNCTION lock_jobs(ids bigint[]) RETURNS SETOF refusal LANGUAGE sql AS $$
    SELECT FROM jobs WHERE id = ANY (ARRAY(
        SELECT unnest(ids)
        UNION SELECT total_job FROM jobs WHERE id = ANY (ids)
        UNION SELECT id FROM jobs WHERE total_job = ANY (ids)
        UNION SELECT id FROM jobs WHERE verifies = ANY (ids)))
    ORDER BY id FOR NO KEY UPDATE;
    SELECT asked, 'missing', '', 0::bigint FROM unnest(ids) asked WHERE NOT EXISTS (SELECT FROM jobs WHERE id = asked AND NOT deleted OFFSET 0) LIMIT 1;
$$;

CREATE FUNCTION pause_jobs(ids bigint[]) RETURNS SETOF refusal LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        RETURN QUERY SELECT id, 'not_pausable', state, 0::bigint FROM jobs WHERE id = ANY (ids) AND state NOT IN ('running', 'paused') LIMIT 1;
    END IF;
    IF NOT FOUND THEN
        UPDATE jobs SET state = 'paused' WHERE id = ANY (ids);
    END IF;
END $$;

CREATE FUNCTION cancel_jobs(ids bigint[]) RETURNS SETOF refusal LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        RETURN QUERY SELECT id, 'not_cancellable', state, 0::bigint FROM jobs WHERE id = ANY (ids) AND state IN ('done', 'failed') LIMIT 1;
    END IF;
    IF NOT FOUND THEN
        UPDATE jobs SET state = 'cancelled', finished_at = coalesce(finished_at, now()) WHERE id = ANY (ids);
        PERFORM fail_dependents(total_job, 'total', 'was cancelled') FROM jobs WHERE total_job = ANY (ids);
    END IF;
END $$;

-- Takes up jobs with fresh attempts, and the totals that they build on. Seconds
-- granted are added to what each has had or may have; a total gets them only if it has a limit.
CREATE FUNCTION resume_jobs(ids bigint[], granted double precision, level_for_limits integer) RETURNS SETOF refusal LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    totals  bigint[];
    stopped bigint[];
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF FOUND THEN
        RETURN;
    END IF;
    totals := ARRAY(SELECT id FROM jobs WHERE id = ANY (ARRAY(SELECT total_job FROM jobs WHERE id = ANY (ids))) AND state <> 'done');
    RETURN QUERY SELECT * FROM (
        SELECT id, CASE WHEN state = 'done' THEN 'not_resumable'
                        WHEN goal = 'fundamental' AND verifies IS NULL
                             AND NOT EXISTS (SELECT FROM jobs t WHERE t.id = j.total_job AND NOT t.deleted OFFSET 0) THEN 'total_gone'
                        WHEN granted IS NULL AND cpu_seconds >= cpu_limit AND units_done < units THEN 'out_of_time' END AS reason, state, 0::bigint
        FROM jobs j WHERE id = ANY (ids || totals) AND NOT deleted) judged
    WHERE reason IS NOT NULL LIMIT 1;
    IF FOUND THEN
        RETURN;
    END IF;

    IF granted IS NOT NULL THEN
        -- A job that gets its first limit changes queue, and workers of level 0 must let go of it.
        UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL
        WHERE job_id = ANY (ARRAY(SELECT id FROM jobs WHERE id = ANY (ids) AND cpu_limit IS NULL)) AND ticket IS NOT NULL;
        UPDATE jobs SET cpu_limit = greatest(cpu_limit, cpu_seconds) + granted,
                        plan_version = greatest(plan_version, plan_version % 1000 + 1000 * level_for_limits)
        WHERE id = ANY (ids || ARRAY(SELECT id FROM jobs WHERE id = ANY (totals) AND cpu_limit IS NOT NULL));
    END IF;
    stopped := ARRAY(SELECT id FROM jobs WHERE id = ANY (ids || totals) AND state <> 'running');
    -- Workers dropped the tasks that they met while the job stood still.
    UPDATE leases SET failures = 0, losses = 0, ticket = CASE WHEN worker_id IS NOT NULL THEN ticket END WHERE job_id = ANY (stopped);
    -- Its last units may have come in meanwhile.
    UPDATE jobs SET state = 'running', error = NULL, failure = NULL, finished_at = NULL, served = NULL,
                    sum_due = CASE WHEN units_done = units THEN now() END
    WHERE id = ANY (stopped);
    PERFORM enforce_limits(j) FROM jobs j WHERE id = ANY (stopped) AND subtotal > max_solutions;
END $$;

-- Deletes jobs and their verifications, as far as anyone can see. From here on
-- they have no result and cannot be reused; their rows are removed afterwards.
CREATE FUNCTION delete_jobs(ids bigint[]) RETURNS SETOF refusal LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    doomed bigint[];
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        -- A count that builds on it would stand undisputed, even if this job is being deleted for being wrong.
        RETURN QUERY SELECT total_job, 'built_on', state, id FROM jobs
        WHERE id = ANY (ARRAY(SELECT id FROM jobs WHERE total_job = ANY (ids) AND state = 'done' EXCEPT SELECT unnest(ids))) LIMIT 1;
    END IF;
    IF FOUND THEN
        RETURN;
    END IF;
    doomed := ids || ARRAY(SELECT id FROM jobs WHERE verifies = ANY (ids));
    UPDATE jobs SET deleted = true, purge_due = now() + interval '1 minute', state = 'cancelled', result = NULL, error = NULL, units_dropped = false
    WHERE id = ANY (doomed);
    DELETE FROM conflicts WHERE job_id = ANY (doomed) OR found_by = ANY (doomed);
    PERFORM fail_dependents(total_job, 'total', 'was deleted') FROM jobs WHERE total_job = ANY (ids);
END $$;

-- +goose StatementEnd
