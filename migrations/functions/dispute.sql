-- Which problems are disputed. The triggers run when their transaction commits: so they
-- see all that it did, and hold their locks only for that moment.

-- It is derived, so that deleting the wrong job settles a dispute.
CREATE OR REPLACE FUNCTION disputed(problem bigint) RETURNS boolean LANGUAGE plpgsql STABLE SET search_path FROM CURRENT
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (
        SELECT coalesce(min(lowest) FILTER (WHERE asked IN ('count', 'solutions')) < max(highest) FILTER (WHERE asked IN ('count', 'solutions'))
                        OR bool_or(asked = 'fundamental' AND lowest < highest)
                        OR min(lowest) = 0 AND max(highest) > 0, false)
        FROM unnest(ARRAY['count', 'fundamental', 'first', 'solutions']) asked,
             LATERAL (SELECT result AS lowest FROM jobs WHERE problem_id = problem AND goal = asked AND state = 'done' AND verifies IS NULL ORDER BY result LIMIT 1) l,
             LATERAL (SELECT result AS highest FROM jobs WHERE problem_id = problem AND goal = asked AND state = 'done' AND verifies IS NULL ORDER BY result DESC LIMIT 1) h
    ) OR EXISTS (SELECT FROM conflicts c WHERE (SELECT problem_id FROM jobs WHERE id = c.job_id) = problem);
END $$;

-- Whether a problem is disputed, other than by a vote that is still under way.
CREATE FUNCTION needs_settling(problem bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN disputed(problem) AND (
        EXISTS (SELECT FROM jobs WHERE problem_id = problem AND state = 'done' AND verifies IS NULL)
        OR EXISTS (SELECT FROM jobs j WHERE problem_id = problem AND verifies IS NULL AND NOT (double_check > 0 AND state IN ('running', 'paused'))
                                        AND EXISTS (SELECT FROM conflicts WHERE job_id = j.id OFFSET 0)));
END $$;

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
