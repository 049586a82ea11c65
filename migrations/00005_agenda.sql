-- +goose Up
-- +goose StatementBegin

-- Triggers keep the shares and the agenda, so that they are right whichever build writes.
--
-- Locks are taken in one order: problems, jobs by id, leases, the agenda, shares.
-- Whoever adds work locks the agenda's row and the share's. Whoever takes one off
-- locks it first and looks for work afterwards. So no work is overlooked.

LOCK TABLE jobs, leases;

-- Where a share starts, so that it neither waits for the others to catch up nor has to catch up with them.
CREATE FUNCTION level_with_others(of_priority priority, of_needs integer) RETURNS double precision LANGUAGE plpgsql AS $$
BEGIN
    RETURN coalesce(
        (SELECT served FROM shares s WHERE waiting AND priority = of_priority AND needs = of_needs
           AND EXISTS (SELECT FROM agenda WHERE share_id = s.id OFFSET 0) ORDER BY turn, id LIMIT 1),
        (SELECT max((SELECT s.served FROM jobs j JOIN shares s ON s.id = j.share_id
                     WHERE j.id = l.job_id AND j.state = 'running' AND s.priority = of_priority))
         FROM leases l WHERE l.ticket IS NOT NULL),
        (SELECT served FROM shares WHERE waiting AND priority = of_priority ORDER BY turn DESC, id DESC LIMIT 1),
        0);
END $$;

CREATE FUNCTION join_share() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    share shares;
BEGIN
    SELECT * INTO share FROM shares WHERE submitted_at = now() AND priority = NEW.priority AND needs = NEW.plan_version;
    IF NOT FOUND THEN
        INSERT INTO shares (priority, needs, served)
        VALUES (NEW.priority, NEW.plan_version, level_with_others(NEW.priority, NEW.plan_version)) RETURNING * INTO share;
    END IF;
    NEW.share_id := share.id;
    NEW.served := coalesce(NEW.served, share.served); -- Workers of level 0 order jobs by this.
    RETURN NEW;
END $$;

CREATE FUNCTION put_on_agenda(job bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    share shares;
BEGIN
    INSERT INTO agenda SELECT id, share_id, turn_at(cpu_seconds) FROM jobs WHERE id = job
    ON CONFLICT (job_id) DO UPDATE SET share_id = excluded.share_id RETURNING share_id INTO share.id;
    SELECT * INTO share FROM shares WHERE id = share.id FOR NO KEY UPDATE;
    IF NOT share.waiting THEN
        -- Time in which it asked for nothing earns it no credit.
        share.served := greatest(share.served, level_with_others(share.priority, share.needs));
        UPDATE shares SET waiting = true, served = share.served, turn = turn_at(share.served) WHERE id = share.id;
    END IF;
END $$;

CREATE FUNCTION follow_job() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF NEW.state = 'running' THEN
        PERFORM put_on_agenda(NEW.id);
    ELSE
        DELETE FROM agenda WHERE job_id = NEW.id;
    END IF;
    IF NEW.state = 'done' THEN
        PERFORM put_on_agenda(id) FROM jobs WHERE total_job = NEW.id AND state = 'running';
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION follow_lease() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM put_on_agenda(NEW.job_id);
    RETURN NULL;
END $$;

-- The jobs that are stored already have no submission on record, so each that may still run is one of its own.
DO $$
DECLARE
    job record;
BEGIN
    FOR job IN SELECT * FROM jobs WHERE state <> 'done' LOOP
        WITH share AS (
            INSERT INTO shares (submitted_at, priority, needs, served, turn, waiting)
            VALUES (job.created_at, job.priority, job.plan_version, job.served, turn_at(job.served), job.state = 'running') RETURNING id)
        UPDATE jobs SET share_id = (SELECT id FROM share) WHERE id = job.id;
    END LOOP;
END $$;
INSERT INTO agenda SELECT id, share_id, turn_at(cpu_seconds) FROM jobs WHERE state = 'running';

CREATE TRIGGER new_job_joins_share BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION join_share();
-- Resuming counts as submitting anew, so time that a job has had long ago is not held against it.
CREATE TRIGGER changed_job_joins_share BEFORE UPDATE OF state, priority, plan_version ON jobs FOR EACH ROW
    WHEN (NEW.state = 'running' AND (OLD.state, OLD.priority, OLD.plan_version) <> ('running', NEW.priority, NEW.plan_version))
    EXECUTE FUNCTION join_share();
CREATE TRIGGER agenda_follows_job AFTER INSERT OR UPDATE OF state, priority, plan_version, units ON jobs FOR EACH ROW
    EXECUTE FUNCTION follow_job();
CREATE TRIGGER agenda_follows_lease AFTER UPDATE OF ticket ON leases FOR EACH ROW
    WHEN (NEW.ticket IS NULL) EXECUTE FUNCTION follow_lease();

-- Books CPU time on a job's share and its place on the agenda. It waits for no
-- lock: a charge that is missed now and then shifts the balance very little.
CREATE FUNCTION charge(job jobs, seconds double precision) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF turn_at(job.cpu_seconds) <> turn_at(job.cpu_seconds - seconds) THEN
        UPDATE agenda SET turn = turn_at(job.cpu_seconds)
        WHERE job_id = (SELECT job_id FROM agenda WHERE job_id = job.id FOR UPDATE SKIP LOCKED);
    END IF;
    UPDATE shares SET served = served + seconds, turn = turn_at(served + seconds)
    WHERE id = (SELECT id FROM shares WHERE id = job.share_id FOR NO KEY UPDATE SKIP LOCKED);
END $$;

-- +goose StatementEnd
