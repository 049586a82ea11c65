-- The queries that a server makes most. Planning them takes longer than running them, and a function
-- keeps its plans, also behind a pooler. With sorting off, they take a problem's newest job straight from the
-- index: most problems have one job, so the planner would rather sort, but a swept one has thousands.

-- The problems that have some boards, or all for null: the plain ones first, and each kind by size.
CREATE FUNCTION problems_with(boards bytea[]) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF boards IS NULL THEN
        RETURN ARRAY(SELECT id FROM problems ORDER BY plain DESC, size, id);
    END IF;
    RETURN ARRAY(SELECT id FROM (SELECT DISTINCT p.* FROM unnest(boards) asked, LATERAL (SELECT id, plain, size FROM problems WHERE board = asked OFFSET 0) p) found
                 ORDER BY plain DESC, size, id);
END $$;

-- The newest finished job of each problem and goal, in their order.
CREATE FUNCTION latest_jobs(boards bytea[], goals text[]) RETURNS SETOF bigint LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    problem bigint;
BEGIN
    FOREACH problem IN ARRAY problems_with(boards) LOOP
        RETURN QUERY SELECT latest.id FROM unnest(goals) asked, LATERAL (
            SELECT id FROM jobs WHERE problem_id = problem AND goal = asked AND state BETWEEN 'done' AND 'done' AND verifies IS NULL
            ORDER BY state DESC, id DESC LIMIT 1) latest;
    END LOOP;
END $$;

-- The newest job of each problem and goal that has run out of time, unless that goal has been answered.
CREATE FUNCTION timed_out_jobs(boards bytea[]) RETURNS SETOF bigint LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    asked CONSTANT bigint[] := problems_with(boards);
BEGIN
    RETURN QUERY
    SELECT j.id FROM unnest(asked) problem, LATERAL (
        SELECT goal, max(id) AS id FROM jobs WHERE problem_id = problem AND state = 'failed' AND failure = 'timeout' AND verifies IS NULL GROUP BY goal) j
    WHERE NOT EXISTS (SELECT FROM jobs done WHERE done.problem_id = problem AND done.state = 'done' AND done.verifies IS NULL
                                              AND (done.goal = j.goal OR j.goal = 'count' AND done.goal = 'solutions') OFFSET 0)
    ORDER BY j.id;
END $$;

-- Those of some jobs that exist, in their order, with what other tables say of them. A job is moving if
-- work on it was reported a moment ago, and can be stored.
CREATE FUNCTION read_jobs(ids bigint[])
RETURNS TABLE (job jobs, board bytea, names text[], labels text[], units_running bigint, units_stuck bigint, queued boolean, moving boolean,
               awaits_total boolean, disputed boolean, first_unit numeric)
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT j::jobs, p.board, p.names, ARRAY(SELECT l.label FROM labels l WHERE l.job_id = j.id ORDER BY l.label LIMIT 100), held.units, held.stuck,
           j.state = 'running' AND EXISTS (SELECT FROM queued_jobs q WHERE q.id = j.id OFFSET 0),
           coalesce(j.moved_at > now() - interval '4 seconds', false)
               AND (held.units > 0 OR held.stuck = 0) AND EXISTS (SELECT FROM workers WHERE live_until > now() AND trouble IS NULL),
           coalesce((SELECT state <> 'done' FROM jobs WHERE id = j.total_job), false),
           (j.state = 'done' OR j.contested) AND EXISTS (SELECT FROM disputes WHERE problem_id = j.problem_id OFFSET 0),
           CASE WHEN j.state = 'done' AND j.goal = 'fundamental' AND j.verifies IS NULL THEN (SELECT value::numeric FROM units WHERE job_id = j.id AND unit = 0) END
    FROM unnest(ids) WITH ORDINALITY asked (id, position),
         LATERAL (SELECT * FROM jobs WHERE id = asked.id AND NOT deleted OFFSET 0) j,
         LATERAL (SELECT q.board, q.names FROM problems q WHERE q.id = j.problem_id OFFSET 0) p,
         LATERAL (SELECT count(*) FILTER (WHERE NOT solved) AS units, count(*) FILTER (WHERE solved) AS stuck
                  FROM leases WHERE job_id = j.id AND expires_at > now() AND worker_id IS NOT NULL) held
    ORDER BY position;
END $$;
