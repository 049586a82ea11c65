-- Shares and the agenda, which say whose turn it is. Triggers keep both.
--
-- A share is the jobs of one submission that have the same priority. Shares of one priority get
-- equal CPU time, however many jobs they have. The agenda has the jobs that may have a unit to offer.
--
-- Locks are taken in one order: problems, jobs by id, leases, the agenda, shares.
-- Whoever adds work locks the agenda's row and the share's. Whoever takes one off
-- locks it first and looks for work afterwards. So no work is overlooked.

-- Time is indexed in coarse turns, so that short units seldom change the index.
CREATE FUNCTION turn_at(seconds double precision) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT floor(seconds * 20)::bigint
$$;

-- Where a share starts, so that it neither waits for the others to catch up nor has to catch up with them.
CREATE FUNCTION level_with_others(of_priority priority) RETURNS double precision LANGUAGE plpgsql AS $$
BEGIN
    RETURN coalesce(
        (SELECT served FROM shares s WHERE waiting AND priority = of_priority
           AND EXISTS (SELECT FROM agenda WHERE share_id = s.id OFFSET 0) ORDER BY turn, id LIMIT 1),
        (SELECT max((SELECT s.served FROM jobs j JOIN shares s ON s.id = j.share_id
                     WHERE j.id = l.job_id AND j.state = 'running' AND s.priority = of_priority))
         FROM leases l WHERE l.ticket IS NOT NULL),
        (SELECT served FROM shares WHERE waiting AND priority = of_priority ORDER BY turn DESC, id DESC LIMIT 1),
        0);
END $$;

CREATE FUNCTION join_share() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    SELECT id INTO NEW.share_id FROM shares WHERE submitted_at = now() AND priority = NEW.priority;
    IF NOT FOUND THEN
        INSERT INTO shares (priority, served) VALUES (NEW.priority, level_with_others(NEW.priority)) RETURNING id INTO NEW.share_id;
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER new_job_joins_share BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION join_share();
-- Resuming counts as submitting anew, so time that a job has had long ago is not held against it.
CREATE TRIGGER changed_job_joins_share BEFORE UPDATE OF state, priority ON jobs FOR EACH ROW
    WHEN (NEW.state = 'running' AND (OLD.state, OLD.priority) <> ('running', NEW.priority)) EXECUTE FUNCTION join_share();

CREATE FUNCTION put_on_agenda(job bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    share shares;
BEGIN
    INSERT INTO agenda SELECT id, share_id, turn_at(cpu_seconds) FROM jobs WHERE id = job
    ON CONFLICT (job_id) DO UPDATE SET share_id = excluded.share_id RETURNING share_id INTO share.id;
    SELECT * INTO share FROM shares WHERE id = share.id FOR NO KEY UPDATE;
    IF NOT share.waiting THEN
        -- Time in which it asked for nothing earns it no credit.
        share.served := greatest(share.served, level_with_others(share.priority));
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
CREATE TRIGGER agenda_follows_job AFTER INSERT OR UPDATE OF state, priority, units ON jobs FOR EACH ROW
    EXECUTE FUNCTION follow_job();

CREATE FUNCTION follow_lease() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM put_on_agenda(NEW.job_id);
    RETURN NULL;
END $$;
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

-- Notes that a share waits for nothing, if that is so.
CREATE FUNCTION rest_share(share bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM shares WHERE id = share FOR NO KEY UPDATE SKIP LOCKED;
    IF FOUND THEN
        UPDATE shares SET waiting = false WHERE id = share AND NOT EXISTS (SELECT FROM agenda WHERE share_id = share);
    END IF;
END $$;
