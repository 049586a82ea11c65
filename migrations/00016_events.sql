-- +goose Up
-- +goose StatementBegin

-- The problems that are disputed, and the events that wait to be posted.
--
-- Triggers write both, so they are right whichever build makes the change. They run when its
-- transaction commits: so they see all that it did, and hold their locks only for that moment.

LOCK TABLE jobs, conflicts, sweep_runs;

-- Events are written only of the kinds that some worker has lately asked for.
CREATE TABLE subscriptions (
    kind       text        PRIMARY KEY,
    expires_at timestamptz NOT NULL
);

CREATE TABLE events (
    id         uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    kind       text        NOT NULL,
    data       jsonb       NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    due_at     timestamptz NOT NULL DEFAULT now(), -- of the next attempt
    attempts   integer     NOT NULL DEFAULT 0
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
CREATE INDEX ON events (due_at);
CREATE INDEX ON events (created_at);

CREATE TABLE disputes (
    problem_id bigint      PRIMARY KEY,
    since      timestamptz NOT NULL DEFAULT now()
);

ALTER TABLE sweep_runs ADD announced_at timestamptz;

CALL grant_like_leases('subscriptions, events, disputes');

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

-- Whether a problem is disputed, other than by a vote that is still under way.
CREATE FUNCTION needs_settling(problem bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN disputed(problem) AND (
        EXISTS (SELECT FROM jobs WHERE problem_id = problem AND state = 'done' AND verifies IS NULL)
        OR EXISTS (SELECT FROM jobs j WHERE problem_id = problem AND verifies IS NULL AND NOT (double_check > 0 AND state IN ('running', 'paused'))
                                        AND EXISTS (SELECT FROM conflicts WHERE job_id = j.id OFFSET 0)));
END $$;
INSERT INTO disputes SELECT id FROM problems WHERE needs_settling(id);

-- Brings a problem's row in disputes up to date after a change to a job. The lock
-- makes sure that of two jobs that end at once, the later sees the earlier.
CREATE FUNCTION note_dispute(job jobs) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('queens dispute'), (job.problem_id % 64)::integer);
    IF NOT needs_settling(job.problem_id) THEN
        DELETE FROM disputes WHERE problem_id = job.problem_id;
        RETURN;
    END IF;
    INSERT INTO disputes VALUES (job.problem_id) ON CONFLICT DO NOTHING;
    IF FOUND AND is_wanted('problem.disputed') THEN
        INSERT INTO events (kind, data) VALUES ('problem.disputed', jsonb_build_object('job', job_facts(job) || '{"disputed": true}'));
    END IF;
END $$;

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
    IF NEW.verifies IS NULL AND (NEW.state = 'done' OR NEW.double_check > 0) THEN
        PERFORM note_dispute(NEW);
    END IF;
    IF is_wanted('job.' || NEW.state) THEN
        INSERT INTO events (kind, data) VALUES ('job.' || NEW.state, jsonb_build_object('job', job_facts(NEW)));
    END IF;
    IF NEW.sweep_run_id IS NOT NULL AND is_wanted('sweep.ended') THEN
        PERFORM announce_run(NEW.sweep_run_id);
    END IF;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER ended_job_is_announced AFTER UPDATE OF state ON jobs INITIALLY DEFERRED FOR EACH ROW
    WHEN (OLD.state IN ('running', 'paused') AND NEW.state NOT IN ('running', 'paused')) EXECUTE FUNCTION announce_job();

-- Runs when a job loses its result, or gains or loses a conflict. Only a gain can start a dispute, and only a loss end one.
CREATE FUNCTION review_dispute() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    job jobs;
BEGIN
    IF TG_TABLE_NAME = 'jobs' THEN
        job := OLD;
    ELSE
        SELECT * INTO job FROM jobs WHERE id = coalesce(NEW.job_id, OLD.job_id);
    END IF;
    IF job.id IS NOT NULL AND (TG_OP = 'INSERT') <> EXISTS (SELECT FROM disputes WHERE problem_id = job.problem_id) THEN
        PERFORM note_dispute(job);
    END IF;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER dispute_follows_conflict AFTER INSERT OR DELETE ON conflicts INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_result AFTER UPDATE OF state ON jobs INITIALLY DEFERRED FOR EACH ROW
    WHEN (OLD.state = 'done' AND NEW.state <> 'done') EXECUTE FUNCTION review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_job AFTER DELETE ON jobs INITIALLY DEFERRED FOR EACH ROW
    WHEN (NOT OLD.deleted) EXECUTE FUNCTION review_dispute();

-- +goose StatementEnd
