-- Submitting jobs. Each call stores all that it is given, or nothing.

-- Whether a job has the method and the plan version that a draft insists on.
CREATE FUNCTION is_cut_as(job jobs, method text, d draft) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT (d.any_method OR job.method = method) AND (NOT d.exact_version OR job.plan_version = d.plan_version)
$$;

-- Whether a job of a draft's problem may be reused for it. A finished one must have been checked enough, and a draft
-- with a time limit joins no job without one. The method of a fundamental count is that of its total.
CREATE FUNCTION may_reuse(job jobs, d draft) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF job.goal = 'fundamental' AND (d.exact_version OR NOT d.any_method)
       AND NOT EXISTS (SELECT FROM jobs total WHERE id = job.total_job AND is_cut_as(total, d.total_method, d)) THEN
        RETURN false;
    END IF;
    RETURN is_cut_as(job, d.method, d) AND CASE WHEN job.state = 'done' THEN job.double_check >= coalesce(d.double_check, 0)
                                                ELSE d.cpu_limit IS NULL OR job.cpu_limit IS NOT NULL END;
END $$;

-- Finds a job that answers a draft: a finished one, or else one under way. A finished set answers a count too.
-- A disputed result answers nothing. Ordering by more than the id keeps Postgres from searching all jobs backwards.
CREATE FUNCTION find_job(problem bigint, d draft) RETURNS bigint LANGUAGE plpgsql SET enable_sort = off AS $$
BEGIN
    RETURN (
        SELECT latest.id
        FROM (VALUES (1, d.goal, 'done'), (2, CASE d.goal WHEN 'count' THEN 'solutions' END, 'done'), (3, d.goal, 'running'), (4, d.goal, 'paused'))
             AS choice (rank, goal, state),
             LATERAL (SELECT j.id FROM jobs j
                      WHERE j.problem_id = problem AND j.goal = choice.goal AND j.state BETWEEN choice.state AND choice.state AND j.verifies IS NULL
                        AND may_reuse(j, d)
                      ORDER BY j.state DESC, j.id DESC LIMIT 1) latest
        WHERE choice.state <> 'done' OR NOT EXISTS (SELECT FROM disputes WHERE problem_id = problem)
        ORDER BY choice.rank LIMIT 1);
END $$;

-- The terms of a job under way that a draft changes by joining it.
CREATE FUNCTION terms_raised(job jobs, d draft) RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT array_remove(ARRAY[
        CASE WHEN job.priority < d.priority THEN 'priority' END,
        CASE WHEN job.cpu_limit < coalesce(d.cpu_limit, 'infinity') THEN 'timeout' END,
        CASE WHEN job.max_solutions < d.max_solutions THEN 'max_solutions' END,
        CASE WHEN job.double_check < d.double_check THEN 'double_check' END,
        CASE WHEN NOT ARRAY(SELECT label FROM labels WHERE job_id = job.id AND label = ANY (d.labels)) @> d.labels THEN 'labels' END], NULL)
    WHERE job.state IN ('running', 'paused')
$$;

-- Raises the priority and the limits of a job under way, and of its total, to those of a draft that joins it.
CREATE FUNCTION join_job(job bigint, d draft) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    joined bigint;
BEGIN
    FOREACH joined IN ARRAY ARRAY[(SELECT total_job FROM jobs WHERE id = job), job] LOOP
        UPDATE jobs SET priority = greatest(priority, d.priority), max_solutions = greatest(max_solutions, d.max_solutions),
                        cpu_limit = CASE WHEN cpu_limit IS NOT NULL AND d.cpu_limit IS NOT NULL THEN greatest(cpu_limit, d.cpu_limit) END
        WHERE id = joined AND terms_raised(jobs, d) && '{priority, timeout, max_solutions}';
    END LOOP;
END $$;

-- Has a job check as many units as a draft asks for, those that it has already included. It reports false if it is too late for that.
CREATE FUNCTION raise_double_check(of_job bigint, d draft) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    IF job.double_check >= d.double_check OR job.state = 'done' THEN
        RETURN job.double_check >= d.double_check;
    END IF;
    UPDATE jobs SET double_check = d.double_check, check_seed = CASE WHEN double_check = 0 THEN d.check_seed ELSE check_seed END,
                    review_from = 0
    WHERE id = of_job;
    PERFORM review_page(of_job);
    RETURN true;
END $$;

-- Makes a job for each draft, with ids that rise in their order.
CREATE FUNCTION make_jobs(drafts draft[], total bigint, sweep_run bigint) RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    ids bigint[];
BEGIN
    WITH made AS (
        INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, total_job, max_solutions, cpu_limit, sweep_run_id, submitter)
        SELECT (SELECT id FROM problems WHERE board = d.board), goal, method, plan_version, priority, units, total, max_solutions, cpu_limit, sweep_run, submitter
        FROM unnest(drafts) WITH ORDINALITY d ORDER BY ordinality RETURNING id)
    SELECT array_agg(id ORDER BY id) INTO ids FROM made;
    RETURN ids;
END $$;

-- A held job is a total that another is about to build on. It is locked, so that it cannot
-- end unnoticed. It gets no submission, and the draft's labels only if it is made for it.
CREATE FUNCTION submit_job(problem bigint, d draft, sweep_run bigint, held boolean) RETURNS submitted LANGUAGE plpgsql AS $$
DECLARE
    made       submitted := (NULL, false, NULL);
    raised     text[];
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
        raised := (SELECT terms_raised(j, d) FROM jobs j WHERE id = made.job);
        PERFORM join_job(made.job, d);
        -- A total that has no submission was paused for a count that no longer has it to itself.
        PERFORM resume_jobs(ARRAY[id], NULL) FROM jobs WHERE id = made.job AND state = 'paused' AND NOT EXISTS (SELECT FROM submissions WHERE job_id = made.job);
        -- It may have failed at the lower limit just before that was raised.
        IF EXISTS (SELECT FROM jobs WHERE id = made.job AND state IN ('done', 'running', 'paused')) THEN
            PERFORM note_submission(made.job, d.labels) WHERE NOT held;
            RETURN (made.job, true, raised);
        END IF;
    END LOOP;

    IF d.goal = 'fundamental' THEN
        SELECT 'count', d.total_method, d.total_units, false INTO for_total.goal, for_total.method, for_total.units, for_total.force;
        total := (submit_job(problem, for_total, NULL, true)).job;
    ELSIF d.goal = 'solutions' AND NOT disputed(problem) THEN
        SELECT max((SELECT max(result) FROM jobs WHERE problem_id = problem AND goal = counted AND state = 'done' AND verifies IS NULL))
        INTO known_size FROM unnest(ARRAY['count', 'solutions']) counted;
        IF known_size > d.max_solutions THEN
            RAISE 'the set is too large' USING ERRCODE = 'QN001', DETAIL = format('%s %s %s', known_size, d.max_solutions, encode(d.board, 'hex'));
        END IF;
    END IF;
    made.job := (make_jobs(ARRAY[d], total, sweep_run))[1];
    IF held THEN
        INSERT INTO labels SELECT made.job, unnest(d.labels) ON CONFLICT DO NOTHING;
    ELSE
        PERFORM note_submission(made.job, d.labels);
    END IF;
    RETURN made;
END $$;

-- Submits drafts that each need one job, and whose problems have none. Postgres prepares
-- every check and index of jobs anew for each statement, so one for all is twice as fast.
CREATE FUNCTION submit_first_jobs(drafts draft[], sweep_run bigint) RETURNS submitted[] LANGUAGE plpgsql AS $$
DECLARE
    ids CONSTANT bigint[] := make_jobs(drafts, NULL, sweep_run);
BEGIN
    PERFORM note_submission(ids[ordinality], labels) FROM unnest(drafts) WITH ORDINALITY;
    RETURN ARRAY(SELECT (id, false, NULL)::submitted FROM unnest(ids) id);
END $$;

-- Submissions of one problem take turns on its row, so that two at once make one
-- job. Submissions of other problems do not wait.
CREATE FUNCTION submit_jobs(drafts draft[], sweep_run bigint) RETURNS submitted[] LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    d       draft;
    problem problems;
    one     submitted;
    made    submitted[] := '{}';
    -- These drafts, of these problems, wait to be submitted together.
    firsts   draft[] := '{}';
    their    bigint[] := '{}';
    is_first boolean;
BEGIN
    INSERT INTO problems (size, board, plain)
    SELECT length(board) / 8, board, plain FROM unnest(drafts) WITH ORDINALITY GROUP BY board, plain ORDER BY min(ordinality)
    ON CONFLICT (board) DO UPDATE SET plain = excluded.plain WHERE false; -- This locks the row, and leaves it as it is.
    FOREACH d IN ARRAY drafts LOOP
        SELECT * INTO problem FROM problems WHERE board = d.board;
        IF d.name <> '' AND NOT problem.names @> ARRAY[d.name] THEN
            UPDATE problems SET names = names || d.name WHERE id = problem.id;
        END IF;
        is_first := d.goal <> 'fundamental' AND d.double_check IS NULL AND problem.id <> ALL (their)
                    AND NOT EXISTS (SELECT FROM jobs WHERE problem_id = problem.id);
        IF cardinality(firsts) >= (CASE WHEN is_first THEN 200 ELSE 1 END) THEN
            made := made || submit_first_jobs(firsts, sweep_run);
            SELECT '{}', '{}' INTO firsts, their;
        END IF;
        IF is_first THEN
            firsts := firsts || d;
            their := their || problem.id;
            CONTINUE;
        END IF;
        LOOP
            one := submit_job(problem.id, d, sweep_run, false);
            EXIT WHEN d.double_check IS NULL;
            PERFORM raise_double_check(total_job, d) FROM jobs WHERE id = one.job AND total_job IS NOT NULL;
            EXIT WHEN raise_double_check(one.job, d); -- Otherwise it has just finished, unchecked.
        END LOOP;
        made := made || one;
    END LOOP;
    RETURN made || CASE WHEN cardinality(firsts) > 0 THEN submit_first_jobs(firsts, sweep_run) END;
END $$;

-- A job has its problem's size, so that an index can have both.
CREATE FUNCTION note_board_size() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    NEW.board_size := (SELECT size FROM problems WHERE id = NEW.problem_id);
    RETURN NEW;
END $$;
CREATE TRIGGER new_job_notes_size BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION note_board_size();
