-- Controlling jobs. Each function changes all that it is given, or nothing.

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

-- The new state is paused or cancelled.
CREATE FUNCTION stop_jobs(ids bigint[], new_state text) RETURNS SETOF refusal LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        RETURN QUERY SELECT id, 'cannot_be_' || new_state, state, 0::bigint FROM jobs WHERE id = ANY (ids) AND state NOT IN ('running', 'paused', new_state) LIMIT 1;
    END IF;
    IF NOT FOUND THEN
        UPDATE jobs SET state = new_state, finished_at = CASE new_state WHEN 'cancelled' THEN coalesce(finished_at, now()) END WHERE id = ANY (ids);
        PERFORM fail_dependents(total_job, 'total', 'was cancelled') FROM jobs WHERE total_job = ANY (ids) AND new_state = 'cancelled';
    END IF;
END $$;

-- Takes up jobs with fresh attempts, and the totals that they build on. Seconds
-- granted are added to what each has had or may have; a total gets them only if it has a limit.
CREATE FUNCTION resume_jobs(ids bigint[], granted double precision) RETURNS SETOF refusal LANGUAGE plpgsql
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
                        WHEN granted IS NULL AND is_out_of_time(j) THEN 'out_of_time' END AS reason, state, 0::bigint
        FROM jobs j WHERE id = ANY (ids || totals) AND NOT deleted) judged
    WHERE reason IS NOT NULL LIMIT 1;
    IF FOUND THEN
        RETURN;
    END IF;

    UPDATE jobs SET cpu_limit = greatest(cpu_limit, cpu_seconds) + granted
    WHERE granted IS NOT NULL AND id = ANY (ids || ARRAY(SELECT id FROM jobs WHERE id = ANY (totals) AND cpu_limit IS NOT NULL));
    stopped := ARRAY(SELECT id FROM jobs WHERE id = ANY (ids || totals) AND (state <> 'running' OR stops_as IS NOT NULL));
    -- Workers dropped the tasks that they met while the job stood still.
    UPDATE leases SET failures = 0, losses = 0, ticket = CASE WHEN worker_id IS NOT NULL THEN ticket END WHERE job_id = ANY (stopped);
    -- Its last units may have come in meanwhile.
    UPDATE jobs SET state = 'running', error = NULL, failure = NULL, finished_at = NULL, stops_as = NULL,
                    sum_due = CASE WHEN units_done = units THEN now() END
    WHERE id = ANY (stopped);
    PERFORM enforce_limits(j) FROM jobs j WHERE id = ANY (stopped) AND subtotal > max_solutions;
END $$;

-- Refuses to delete a total without a finished count that builds on it. That would stand undisputed, even if the total goes for being wrong.
CREATE FUNCTION totals_built_on(ids bigint[]) RETURNS SETOF refusal LANGUAGE sql STABLE AS $$
    SELECT total_job, 'built_on', state, id FROM jobs
    WHERE id = ANY (ARRAY(SELECT id FROM jobs WHERE total_job = ANY (ids) AND state = 'done' EXCEPT SELECT unnest(ids))) LIMIT 1
$$;

-- Deletes jobs and their verifications, as far as anyone can see. From here on
-- they have no result and cannot be reused; their rows are removed afterwards. What a verification has found stays with the job that it checked.
CREATE FUNCTION delete_jobs(ids bigint[]) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET deleted = true, purge_due = now() + interval '1 minute', state = 'cancelled', result = NULL, error = NULL, units_dropped = false
    WHERE id = ANY (ids || ARRAY(SELECT id FROM jobs WHERE verifies = ANY (ids)));
    SELECT fail_dependents(total_job, 'total', 'was deleted') FROM jobs WHERE total_job = ANY (ids);
$$;
