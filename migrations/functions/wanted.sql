-- Who wants a job, and so how far a pause, a cancellation or a deletion reaches.

CREATE FUNCTION note_submission(job bigint, given text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    given := ARRAY(SELECT DISTINCT unnest(given) ORDER BY 1);
    INSERT INTO submissions VALUES (job, given, md5(given::text)::uuid, now()) ON CONFLICT (job_id, digest) DO UPDATE SET submitted_at = now();
    INSERT INTO labels SELECT job, unnest(given) ON CONFLICT DO NOTHING;
END $$;

-- Whether a search by labels and time names a submission. It must have all of the labels, or if none of the job's has, only such.
CREATE FUNCTION is_named(one submissions, asked text[], until timestamptz) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT one.submitted_at < until AND (
        one.labels @> asked
        OR one.labels && asked AND one.labels <@ asked AND NOT EXISTS (SELECT FROM submissions WHERE job_id = one.job_id AND labels @> asked))
$$;

-- Takes back the submissions of a job that a search names, and the labels that no other has given.
CREATE FUNCTION withdraw_submissions(job bigint, asked text[], until timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH gone AS (DELETE FROM submissions s WHERE job_id = job AND is_named(s, asked, until) RETURNING labels)
    SELECT asked || ARRAY(SELECT unnest(labels) FROM gone) INTO asked;
    asked := ARRAY(SELECT unnest(asked) EXCEPT SELECT unnest(labels) FROM submissions WHERE job_id = job);
    DELETE FROM labels WHERE ctid = ANY (ARRAY(SELECT (SELECT ctid FROM labels WHERE job_id = job AND label = gone) FROM unnest(asked) gone));
END $$;

-- The states of the jobs that a change applies to.
CREATE FUNCTION states_for(change text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE change WHEN 'paused' THEN '{running}' WHEN 'cancelled' THEN '{running, paused}' ELSE '{running, paused, done, failed, cancelled}' END::text[]
$$;

-- The jobs that a change takes. Of those that a search has found it takes only what nobody else wants or is verifying,
-- and of those named by id all. It also takes their totals, if no submission and no other count wants those.
CREATE FUNCTION reached_jobs(ids bigint[], change text, asked text[], until timestamptz) RETURNS bigint[] LANGUAGE sql STABLE AS $$
    WITH own AS MATERIALIZED (
        SELECT id, total_job FROM jobs j WHERE id = ANY (ids) AND (
            asked IS NULL OR NOT EXISTS (SELECT FROM submissions s WHERE job_id = j.id AND NOT is_named(s, asked, until))
            AND (change <> 'deleted' OR NOT EXISTS (SELECT FROM jobs WHERE verifies = j.id AND state IN ('running', 'paused'))))),
    totals AS MATERIALIZED (
        SELECT id FROM jobs j WHERE id = ANY (ARRAY(SELECT total_job FROM own)) AND state = ANY (states_for(change)) AND NOT deleted
           AND NOT EXISTS (SELECT FROM submissions WHERE job_id = j.id)),
    needed AS MATERIALIZED (
        SELECT total_job AS id FROM (
            SELECT id, total_job FROM jobs WHERE total_job = ANY (ids || ARRAY(TABLE totals))
               AND state = ANY (states_for(change)) AND state NOT IN ('failed', 'cancelled')
            EXCEPT TABLE own) others)
    SELECT ARRAY(
        (SELECT id FROM own EXCEPT SELECT id FROM needed WHERE asked IS NOT NULL) UNION (TABLE totals EXCEPT TABLE needed) ORDER BY 1)
$$;

-- The CPU time of those of some jobs that no other finished job repeats. A verification only repeats.
CREATE FUNCTION unrepeated_seconds(ids bigint[]) RETURNS double precision LANGUAGE sql STABLE AS $$
    WITH doomed AS MATERIALIZED (SELECT id, problem_id, goal, result, cpu_seconds FROM jobs WHERE id = ANY (ids) AND verifies IS NULL),
    kept AS MATERIALIZED (
        SELECT problem_id, array_agg(DISTINCT goal) AS goals, result FROM (
            SELECT id, problem_id, goal, result, cpu_seconds FROM jobs
            WHERE problem_id = ANY (ARRAY(SELECT problem_id FROM doomed)) AND state = 'done' AND verifies IS NULL EXCEPT TABLE doomed) others
        GROUP BY problem_id, result)
    SELECT coalesce(sum(cpu_seconds), 0) FROM doomed d WHERE NOT EXISTS (
        SELECT FROM kept WHERE problem_id = d.problem_id AND result = coalesce(d.result, result)
                           AND (d.goal = ANY (goals) OR d.goal = 'count' AND 'solutions' = ANY (goals)))
$$;

-- Makes jobs paused, cancelled or deleted. With labels, also none, they were found by a search, and those that the change no longer
-- applies to are passed over. A deletion is refused if it loses more CPU time than allowed. A trial changes nothing.
CREATE FUNCTION control_jobs(ids bigint[], change text, asked text[], until timestamptz, allowed_seconds double precision, trial boolean)
RETURNS reach LANGUAGE plpgsql SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    r reach;
BEGIN
    -- Submissions take these locks too, so none joins a job unseen.
    PERFORM FROM problems WHERE id = ANY (ARRAY(SELECT problem_id FROM jobs WHERE id = ANY (ids))) ORDER BY id FOR NO KEY UPDATE;
    PERFORM CASE WHEN asked IS NULL THEN undo_for(missing) END FROM lock_jobs(ids) missing;
    IF asked IS NOT NULL THEN
        ids := ARRAY(SELECT id FROM jobs WHERE id = ANY (ids) AND state = ANY (states_for(change)) AND NOT deleted);
    END IF;
    r.changed := reached_jobs(ids, change, asked, until);
    r.totals := ARRAY(SELECT unnest(r.changed) EXCEPT SELECT unnest(ids) ORDER BY 1);
    r.spared := ARRAY(SELECT unnest(ids) EXCEPT SELECT unnest(r.changed) ORDER BY 1);
    IF change = 'deleted' THEN
        PERFORM undo_for(built_on) FROM totals_built_on(r.changed) built_on;
        r.lost_seconds := unrepeated_seconds(r.changed);
    END IF;
    IF trial THEN
        RETURN r;
    ELSIF r.lost_seconds > allowed_seconds THEN
        PERFORM undo_for((NULL, 'costly', NULL, r.lost_seconds)::refusal);
    ELSIF change = 'deleted' THEN
        PERFORM delete_jobs(r.changed);
    ELSE
        PERFORM undo_for(ended) FROM stop_jobs(r.changed, change) ended;
    END IF;
    PERFORM withdraw_submissions(job, asked, until) FROM unnest(r.spared) job WHERE change <> 'paused';
    RETURN r;
END $$;
