-- Which units are due for a check, and which worker takes one. A check must go to
-- a suitable worker, and a queue gives its tasks to any. So workers take checks from here.

-- Cuts a job's units into as many even runs as it is to check, and draws one unit of each by the seed.
CREATE FUNCTION is_drawn(unit bigint, units bigint, percent double precision, seed bigint) RETURNS boolean LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    runs  numeric := ceil(units * percent::numeric / 100);
    run   numeric := div(unit * runs, units);
    first bigint  := div(run * units + runs - 1, runs);
    next  bigint  := div((run + 1) * units + runs - 1, runs);
BEGIN
    RETURN unit = first + (hashint8extended(run::bigint, seed) & 9223372036854775807) % (next - first);
END $$;

-- Whether a job's units may need checks: it was asked to make some, or has had evidence against it.
CREATE FUNCTION has_checks(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.double_check > 0 OR job.contested
$$;

-- Whether a unit has a computation that nothing puts in doubt. A suspect is trusted only
-- with independent code, and only since it became one, so that a job can end with no other host.
CREATE FUNCTION is_trusted(job jobs, of_unit bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM computations(job.id, of_unit) c
                   WHERE CASE WHEN c.suspect_since IS NULL THEN independent OR job.doubt < 2 ELSE independent AND c.finished_at >= c.suspect_since END);
END $$;

-- Makes the checks that some finished units of a locked job need due, and drops those that they no longer need.
CREATE FUNCTION review_units(job jobs, first bigint, last bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    distrusts CONSTANT boolean := job.doubt = 2 OR EXISTS (SELECT FROM suspects WHERE job_id = job.id);
    needed  bigint[];
    dropped bigint[];
    added   bigint;
BEGIN
    IF job.contested THEN
        PERFORM mark_conflicts(job.id, first, last);
    END IF;
    needed := ARRAY(
        SELECT unit FROM units u WHERE job_id = job.id AND unit BETWEEN first AND last
           AND CASE WHEN job.doubt = 1 AND recomputed_by IS NULL THEN true
                    WHEN NOT checked AND is_drawn(unit, job.units, nullif(job.double_check, 0), job.check_seed) THEN true
                    WHEN distrusts THEN NOT is_trusted(job, unit) END
        UNION SELECT unit FROM repeats WHERE job_id = job.id AND unit BETWEEN first AND last AND in_dispute);
    dropped := ARRAY(SELECT unit FROM due_checks WHERE job_id = job.id AND unit BETWEEN first AND last EXCEPT SELECT unnest(needed));
    IF cardinality(dropped) > 0 THEN
        DELETE FROM due_checks WHERE job_id = job.id AND unit = ANY (dropped);
        DELETE FROM leases WHERE job_id = job.id AND unit = ANY (dropped);
    END IF;
    INSERT INTO due_checks (job_id, unit, worker_id, host)
    SELECT job.id, unit, worker_id, (SELECT host FROM workers WHERE id = worker_id) FROM units WHERE job_id = job.id AND unit = ANY (needed)
    ON CONFLICT DO NOTHING;
    GET DIAGNOSTICS added = ROW_COUNT;
    IF added <> cardinality(dropped) THEN
        UPDATE jobs SET checks_due = checks_due + added - cardinality(dropped) WHERE id = job.id;
    END IF;
END $$;

-- The number in the plan of a job's unit. The two differ for a verification of a sample.
CREATE FUNCTION plan_unit_of(sample bigint[], unit bigint) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN sample IS NULL THEN unit ELSE sample[unit + 1] END
$$;

-- Reviews the next page of a locked job's units. Every unfinished unit of a verification is a check.
CREATE FUNCTION review_page(of_job bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    page   CONSTANT integer := 2000;
    job    jobs;
    next   bigint;
    sample bigint[];
    added  bigint := 0;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job;
    IF job.verifies IS NOT NULL THEN
        next := nullif(least(job.review_from + page, job.units), job.units);
        sample := job.sample[:]; -- This unpacks it once.
        -- A unit that is gone is checked all the same, so that its commit can say so.
        INSERT INTO due_checks (job_id, unit, worker_id, host)
        SELECT of_job, i, coalesce(first.worker_id, 0), coalesce((SELECT host FROM workers WHERE id = first.worker_id), '')
        FROM generate_series(job.review_from, coalesce(next, job.units) - 1) i,
             LATERAL (SELECT max(worker_id) AS worker_id FROM units WHERE job_id = job.verifies AND unit = plan_unit_of(sample, i)) first
        WHERE NOT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = i OFFSET 0);
        GET DIAGNOSTICS added = ROW_COUNT;
    ELSE
        next := (SELECT unit FROM units WHERE job_id = of_job AND unit >= job.review_from ORDER BY unit OFFSET page LIMIT 1);
        PERFORM review_units(job, job.review_from, coalesce(next, job.units) - 1);
    END IF;
    UPDATE jobs SET review_from = next, checks_due = checks_due + added WHERE id = of_job;
END $$;

-- Has all units of a locked job reviewed: the first page now, and the rest by workers.
CREATE FUNCTION start_review(of_job bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE jobs SET review_from = 0 WHERE id = of_job;
    PERFORM review_page(of_job);
END $$;

-- Reviews a page of some job, and reports whether there was one.
CREATE FUNCTION review_some() RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    job bigint;
BEGIN
    FOR job IN SELECT id FROM jobs WHERE state = 'running' AND review_from IS NOT NULL ORDER BY id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED LOOP
        SET LOCAL synchronous_commit = off;
        PERFORM review_page(job);
        PERFORM stop_if_repaired(job);
    END LOOP;
    RETURN FOUND;
END $$;

CREATE FUNCTION awaits_checks(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.checks_due > 0 OR job.review_from IS NOT NULL
$$;

-- A job that has checks is added up when its last check is in.
CREATE FUNCTION await_checks() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF awaits_checks(NEW) OR NEW.units_done < NEW.units THEN
        NEW.sum_due := NULL;
    ELSIF NEW.state = 'running' THEN
        NEW.sum_due := coalesce(NEW.sum_due, now());
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER job_awaits_checks BEFORE UPDATE ON jobs FOR EACH ROW WHEN (NEW.double_check > 0 OR NEW.contested) EXECUTE FUNCTION await_checks();

-- How badly a worker suits a check of a unit. Worst is a host that has voted on it, then one that is
-- suspect, then one that has computed it, and among the workers of such a host the one that did.
CREATE FUNCTION checker_penalty(worker workers, voters text[], suspect_hosts text[], hosts text[], computers bigint[]) RETURNS integer[] LANGUAGE sql IMMUTABLE AS $$
    SELECT ARRAY[cardinality(array_positions(voters, worker.host)), (worker.host = ANY (suspect_hosts))::integer,
                 cardinality(array_positions(hosts, worker.host)), (worker.id = ANY (computers))::integer]
$$;

-- Returns a due check of a job that nobody has taken, and that no live worker suits better. It locks that check, and says
-- whether it takes independent code. A unit in dispute does once the code that solves has had a second try at it.
CREATE FUNCTION check_for(worker workers, job jobs, OUT chosen bigint, OUT is_independent boolean) LANGUAGE plpgsql AS $$
DECLARE
    tried         CONSTANT integer := 4; -- of each kind
    checked       CONSTANT bigint := coalesce(job.verifies, job.id);
    taken         CONSTANT bigint[] := ARRAY(SELECT unit FROM leases WHERE job_id = job.id AND is_check AND ticket IS NOT NULL);
    suspect_hosts CONSTANT text[] := CASE WHEN NOT EXISTS (SELECT FROM suspects WHERE job_id = checked) THEN '{}'
                                     ELSE ARRAY(SELECT host FROM workers w WHERE (live_until > now() OR id = worker.id) AND suspect_since(checked, w) IS NOT NULL) END;
    so_far record;
    own    integer[];
BEGIN
    -- Disputes come first, and then what was begun, what other hosts computed, what other workers did, and its own.
    FOR chosen IN
        WITH untaken AS NOT MATERIALIZED (SELECT * FROM due_checks WHERE job_id = job.id AND unit <> ALL (taken))
        (SELECT unit FROM repeats WHERE job_id = job.id AND in_dispute AND unit <> ALL (taken) ORDER BY unit LIMIT tried)
        UNION ALL (SELECT unit FROM leases WHERE job_id = job.id AND ticket IS NULL AND is_check ORDER BY unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host > worker.host ORDER BY host, worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host < worker.host ORDER BY host, worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host = worker.host AND worker_id > worker.id ORDER BY worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host = worker.host AND worker_id < worker.id ORDER BY worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host = worker.host AND worker_id = worker.id ORDER BY unit LIMIT tried)
    LOOP
        SELECT coalesce(array_agg(host) FILTER (WHERE independent), '{}') AS voters, coalesce(array_agg(host), '{}') AS hosts,
               coalesce(array_agg(worker_id), '{}') AS computers,
               coalesce(min(value) < max(value) AND bool_or(is_repeat AND NOT independent AND NOT imported), false) AS needs_vote
        INTO so_far FROM computations(checked, plan_unit_of(job.sample, chosen));
        own := checker_penalty(worker, so_far.voters, suspect_hosts, so_far.hosts, so_far.computers);
        CONTINUE WHEN 0 < ANY (own) AND EXISTS (
            SELECT FROM workers other WHERE live_until > now() AND checker_penalty(other, so_far.voters, suspect_hosts, so_far.hosts, so_far.computers) < own);
        PERFORM FROM due_checks WHERE job_id = job.id AND unit = chosen FOR UPDATE SKIP LOCKED;
        IF FOUND THEN
            is_independent := CASE WHEN job.verifies IS NOT NULL THEN NOT job.fast
                                   ELSE so_far.needs_vote OR job.doubt = 2 OR worker.host = ANY (suspect_hosts) END;
            RETURN;
        END IF;
    END LOOP;
    chosen := NULL;
END $$;

-- The check that a worker should do next, if any. As with offers, the job that has had the least goes
-- first, and one that has got ahead of a waiting offer by the margin has to wait.
CREATE FUNCTION next_check(worker workers, margin double precision,
                           OUT of_job bigint, OUT its_standing standing, OUT chosen bigint, OUT is_independent boolean) LANGUAGE plpgsql AS $$
DECLARE
    most_tried CONSTANT integer := 64;
    one record;
BEGIN
    FOR one IN
        SELECT j AS job, (j.priority, s.id, s.served, j.cpu_seconds)::standing AS standing
        FROM jobs j, LATERAL (SELECT id, served FROM shares WHERE id = j.share_id OFFSET 0) s
        WHERE j.id = ANY (ARRAY(SELECT id FROM jobs WHERE state = 'running' AND checks_due > 0 ORDER BY priority DESC, id LIMIT most_tried))
        ORDER BY j.priority DESC, s.served, j.cpu_seconds
    LOOP
        CONTINUE WHEN EXISTS (SELECT FROM window_units() w WHERE w.worker_id IS NULL AND outranks(w.standing, one.standing, margin));
        SELECT * INTO chosen, is_independent FROM check_for(worker, one.job);
        CONTINUE WHEN chosen IS NULL;
        of_job := (one.job).id;
        its_standing := one.standing;
        RETURN;
    END LOOP;
END $$;

-- Says whether a worker has a check to do, and which of its running units owes that its slot.
CREATE FUNCTION look_for_checks(of_worker bigint, OUT due boolean, OUT yielding uuid) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    margin double precision;
    owed   standing;
BEGIN
    due := EXISTS (SELECT FROM jobs WHERE state = 'running' AND checks_due > 0);
    IF due THEN
        SET LOCAL synchronous_commit = off;
        margin := fair_margin();
        owed := (SELECT (next_check(w, margin)).its_standing FROM workers w WHERE id = of_worker);
        due := owed IS NOT NULL;
        SELECT ticket INTO yielding FROM window_units() w WHERE worker_id = of_worker AND can_yield AND outranks(owed, w.standing, margin)
        ORDER BY (w.standing).priority, (w.standing).share_served DESC LIMIT 1;
    END IF;
END $$;

-- Gives a worker the ticket of its next check, which it alone can claim.
CREATE FUNCTION take_check(of_worker bigint, term interval) RETURNS TABLE (its_ticket uuid, independent boolean, backtracks boolean) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    next record;
BEGIN
    SET LOCAL synchronous_commit = off;
    SELECT n.* INTO next FROM workers w, next_check(w, fair_margin()) n WHERE w.id = of_worker;
    IF next.chosen IS NOT NULL THEN
        RETURN QUERY
        INSERT INTO leases AS l (job_id, unit, ticket, offered_at, worker_id, expires_at, is_check)
        VALUES (next.of_job, next.chosen, gen_random_uuid(), clock_timestamp(), of_worker, now() + term, true)
        ON CONFLICT (job_id, unit) DO UPDATE
        SET ticket = excluded.ticket, offered_at = excluded.offered_at, worker_id = of_worker, expires_at = excluded.expires_at WHERE l.ticket IS NULL
        RETURNING l.ticket, next.is_independent, (SELECT j.backtracks FROM jobs j WHERE j.id = l.job_id);
    END IF;
END $$;
