-- The events that wait to be posted. As with disputes, their trigger runs when its transaction commits.

CREATE FUNCTION is_wanted(of_kind text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM subscriptions WHERE kind = of_kind AND expires_at > now());
END $$;

-- What an event says of a job. It is a copy, since the job may be gone before the event is posted.
CREATE FUNCTION job_facts(j jobs) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'job', j.id, 'n', p.size, 'plain', p.plain, 'names', p.names, 'goal', j.goal, 'state', j.state, 'solution', j.solution,
        'count', CASE WHEN j.verifies IS NULL AND j.solution IS NULL THEN j.result::text END, 'disputed', j.state = 'done' AND disputed(p.id),
        'failure', CASE WHEN j.state = 'failed' THEN coalesce(j.failure, 'error') END, 'error', j.error, 'verifies', j.verifies,
        'labels', ARRAY(SELECT label FROM labels WHERE job_id = j.id ORDER BY label LIMIT 100), 'submitter', j.submitter, 'cpu_seconds', j.cpu_seconds)
    FROM problems p WHERE p.id = j.problem_id
$$;

-- The same lock is here the run's own row. A run is announced once in a transaction, however many of its jobs that ends.
CREATE FUNCTION announce_run(run bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM sweep_runs WHERE id = run FOR NO KEY UPDATE;
    WITH ended AS (
        UPDATE sweep_runs SET announced_at = now() WHERE id = run AND announced_at IS DISTINCT FROM now()
           AND NOT coalesce((SELECT bool_or(state IN ('running', 'paused')) FROM jobs WHERE sweep_run_id = run), false)
        RETURNING sweep_id, tick, manual)
    INSERT INTO events (kind, data)
    SELECT 'sweep.ended', jsonb_build_object(
        'sweep', s.name, 'sizes', s.sizes, 'tick', tick, 'manual', manual,
        'jobs', ARRAY(SELECT job_facts(j) FROM jobs j WHERE sweep_run_id = run AND NOT deleted ORDER BY id))
    FROM ended JOIN sweeps s ON s.id = sweep_id;
END $$;

CREATE FUNCTION announce_job() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    IF is_wanted('job.' || NEW.state) THEN
        INSERT INTO events (kind, data) VALUES ('job.' || NEW.state, jsonb_build_object('job', job_facts(NEW)));
    END IF;
    IF NEW.sweep_run_id IS NOT NULL AND is_wanted('sweep.ended') THEN
        PERFORM announce_run(NEW.sweep_run_id);
    END IF;
    RETURN NULL;
END $$;
-- Triggers run in the order of their names, so the dispute is noted first.
CREATE CONSTRAINT TRIGGER ended_job_is_announced AFTER UPDATE OF state ON jobs INITIALLY DEFERRED FOR EACH ROW
    WHEN (OLD.state IN ('running', 'paused') AND NEW.state NOT IN ('running', 'paused')) EXECUTE FUNCTION announce_job();
