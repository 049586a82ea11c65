-- Whether a result stands. The function disputed_jobs is the rule, triggers apply it to a problem whenever
-- its evidence changes, and every reader asks the table disputes. The triggers run when their
-- transaction commits: so they see all that it did, and hold their locks only for that moment.

-- The jobs that keep a problem's results from standing: those with evidence of their own against them, and those
-- whose results contradict each other. A vote in a double-checked job under way is no dispute while there is no result.
CREATE FUNCTION disputed_jobs(problem bigint) RETURNS TABLE (job bigint, has_own_evidence boolean) LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT j.id, true FROM jobs j WHERE j.problem_id = problem AND j.contested AND NOT j.deleted AND (
        j.repairing
        OR EXISTS (SELECT FROM findings WHERE job_id = j.id AND settled_at IS NULL OFFSET 0)
        OR EXISTS (SELECT FROM repeats WHERE job_id = j.id AND in_dispute OFFSET 0) AND (
            j.double_check = 0 OR j.state NOT IN ('running', 'paused')
            OR EXISTS (SELECT FROM jobs WHERE problem_id = problem AND state = 'done' AND verifies IS NULL)));
    RETURN QUERY
    WITH extremes AS MATERIALIZED (
        SELECT extreme.*, CASE asked WHEN 'solutions' THEN 'count' ELSE asked END AS answers
        FROM unnest(ARRAY['count', 'fundamental', 'first', 'solutions']) asked, LATERAL (
            (SELECT id, result FROM jobs WHERE problem_id = problem AND goal = asked AND state = 'done' AND verifies IS NULL ORDER BY result LIMIT 1)
            UNION ALL
            (SELECT id, result FROM jobs WHERE problem_id = problem AND goal = asked AND state = 'done' AND verifies IS NULL ORDER BY result DESC LIMIT 1)) extreme)
    SELECT one.id, false FROM extremes one WHERE EXISTS (
        SELECT FROM extremes other WHERE one.answers = other.answers AND one.result <> other.result OR (one.result = 0) <> (other.result = 0));
END $$;

CREATE OR REPLACE FUNCTION disputed(problem bigint) RETURNS boolean LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
BEGIN
    RETURN EXISTS (SELECT FROM disputes WHERE problem_id = problem);
END $$;

-- Whether a dispute is over more than fundamental counts, so that none can be built.
CREATE FUNCTION total_is_disputed(problem bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM disputed_jobs(problem) WHERE (SELECT goal FROM jobs WHERE id = job) <> 'fundamental');
END $$;

-- Brings a problem's row in disputes up to date after a change to a job. The lock
-- makes sure that of two changes that commit at once, the later sees the earlier.
CREATE FUNCTION note_dispute(job jobs) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('queens dispute'), (job.problem_id % 64)::integer);
    IF EXISTS (SELECT FROM disputed_jobs(job.problem_id)) THEN
        INSERT INTO disputes VALUES (job.problem_id) ON CONFLICT DO NOTHING;
        IF FOUND AND is_wanted('problem.disputed') THEN
            INSERT INTO events (kind, data) VALUES ('problem.disputed', jsonb_build_object('job', job_facts(job) || '{"disputed": true}'));
        END IF;
        RETURN;
    END IF;
    DELETE FROM disputes WHERE problem_id = job.problem_id;
    PERFORM resume_fundamentals(job.problem_id) WHERE FOUND;
END $$;

-- Takes up the fundamental counts that have failed only because their total was disputed.
CREATE FUNCTION resume_fundamentals(problem bigint) RETURNS void LANGUAGE sql AS $$
    SELECT FROM jobs j, resume_jobs(ARRAY[j.id], NULL)
    WHERE j.problem_id = problem AND j.goal = 'fundamental' AND j.state = 'failed' AND j.verifies IS NULL AND j.failure = 'disputed'
$$;

-- Runs when a job gains or loses a result or some evidence.
CREATE FUNCTION review_dispute() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    job jobs;
BEGIN
    IF TG_TABLE_NAME <> 'jobs' THEN
        -- One look is enough for all the rows of a job that a transaction has changed.
        IF current_setting('queens.reviewed', true) IS DISTINCT FROM coalesce(NEW.job_id, OLD.job_id)::text THEN
            PERFORM set_config('queens.reviewed', coalesce(NEW.job_id, OLD.job_id)::text, true);
            SELECT * INTO job FROM jobs WHERE id = coalesce(NEW.job_id, OLD.job_id);
        END IF;
    ELSIF TG_OP = 'DELETE' OR NEW.deleted THEN
        job := CASE WHEN disputed(OLD.problem_id) THEN OLD END; -- Deleting starts no dispute.
    ELSE
        job := NEW;
        PERFORM check_result(job.id) WHERE job.state = 'done';
    END IF;
    PERFORM note_dispute(job) WHERE job.id IS NOT NULL;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER dispute_follows_job AFTER UPDATE OF state, result, deleted ON jobs INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.verifies IS NULL AND (OLD.state = 'done' OR NEW.state = 'done' OR NEW.contested)) EXECUTE FUNCTION review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_removal AFTER DELETE ON jobs INITIALLY DEFERRED FOR EACH ROW
    WHEN (NOT OLD.deleted) EXECUTE FUNCTION review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_finding AFTER INSERT OR UPDATE OR DELETE ON findings INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_new_repeat AFTER INSERT ON repeats INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.in_dispute) EXECUTE FUNCTION review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_repeat AFTER UPDATE OF in_dispute ON repeats INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.in_dispute <> OLD.in_dispute) EXECUTE FUNCTION review_dispute();

-- Every upgrade ends with this, since the rule and the published values may have changed.
CREATE FUNCTION review_all_results() RETURNS void LANGUAGE sql AS $$
    SELECT record_finding(j.id, flaw.kind, flaw.detail) FROM jobs j, flaws_of(j) flaw
    WHERE j.state = 'done' AND j.verifies IS NULL AND j.problem_id IN (SELECT id FROM problems WHERE plain);
    SELECT note_dispute(j) FROM jobs j WHERE id IN (
        SELECT max(id) FROM jobs WHERE verifies IS NULL AND NOT deleted GROUP BY problem_id HAVING bool_or(contested) OR min(result) < max(result));
$$;
