-- Offering units, and who gets a slot.

-- The first unit from one on that is not finished, or else the limit. Its cost follows the units that it passes.
CREATE FUNCTION next_unfinished(of_job bigint, first bigint, stop bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
DECLARE
    step bigint := 1;
BEGIN
    WHILE step > 0 AND first < stop LOOP
        IF (SELECT count(*) FROM units WHERE job_id = of_job AND unit BETWEEN first AND first + step - 1) = step THEN
            first := first + step;
            step := least(2 * step, stop - first);
        ELSE
            step := step / 2;
        END IF;
    END LOOP;
    RETURN first;
END $$;

-- Whether a worker that has had one of a job's units knows all it needs for a new one. Only a claim tells
-- which unit a verification stands for, and how much time is left. A quick commit draws no unit for a check.
CREATE FUNCTION is_guessable(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.verifies IS NULL AND job.cpu_limit IS NULL AND NOT has_checks(job)
$$;

-- Offers a job's returned units, and then new ones. It passes over those that are finished or leased, a bounded
-- number at a time. It passes over a locked job, and takes one that has nothing more off the agenda.
CREATE FUNCTION offer_from_job(of_job bigint, wanted integer) RETURNS offer[] LANGUAGE plpgsql AS $$
DECLARE
    most_skipped CONSTANT integer := 200000;
    job    record;
    offers offer[] := '{}';
    one    offer;
    ready  boolean;
BEGIN
    SELECT state = 'running' AND stops_as IS NULL AS goes_on, total_job, units, units_offered, units_offered AS next, is_guessable(jobs) AS guessable,
           EXISTS (SELECT FROM leases WHERE job_id = of_job AND ticket IS NULL AND NOT is_check) AS has_returned
    INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        DELETE FROM agenda WHERE job_id = of_job AND NOT EXISTS (SELECT FROM jobs WHERE id = of_job);
        RETURN offers;
    END IF;
    ready := job.goes_on;
    IF ready AND job.total_job IS NOT NULL THEN
        ready := (SELECT state = 'done' FROM jobs WHERE id = job.total_job);
    END IF;
    IF ready AND job.has_returned THEN
        WITH again AS (
            UPDATE leases SET ticket = gen_random_uuid(), offered_at = clock_timestamp(), solved = false, must_yield = false, surplus = false
            WHERE job_id = of_job AND unit = ANY (ARRAY(
                SELECT unit FROM leases WHERE job_id = of_job AND ticket IS NULL AND NOT is_check
                ORDER BY unit LIMIT wanted FOR UPDATE SKIP LOCKED))
            RETURNING ticket, unit, offered_at)
        SELECT ARRAY(SELECT (ticket, of_job, unit, offered_at, false)::offer FROM again ORDER BY unit) INTO offers;
    END IF;
    WHILE ready AND cardinality(offers) < wanted AND job.next < least(job.units, job.units_offered + most_skipped) LOOP
        one := (gen_random_uuid(), of_job, job.next, clock_timestamp(), job.guessable);
        INSERT INTO leases (job_id, unit, ticket, offered_at) SELECT of_job, one.unit, one.ticket, one.offered_at
        WHERE NOT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = one.unit) ON CONFLICT DO NOTHING;
        IF FOUND THEN
            offers := offers || one;
            job.next := job.next + 1;
        ELSE
            job.next := next_unfinished(of_job, job.next + 1, least(job.units, job.units_offered + most_skipped));
        END IF;
    END LOOP;
    IF job.next > job.units_offered THEN
        UPDATE jobs SET units_offered = job.next WHERE id = of_job;
    END IF;
    IF NOT ready OR job.next = job.units THEN
        PERFORM FROM agenda WHERE job_id = of_job FOR UPDATE SKIP LOCKED;
        IF FOUND THEN
            DELETE FROM agenda WHERE job_id = of_job AND (
                NOT job.goes_on
                OR EXISTS (SELECT FROM jobs WHERE id = job.total_job AND state <> 'done')
                OR ready AND NOT EXISTS (SELECT FROM leases WHERE job_id = of_job AND ticket IS NULL AND NOT is_check));
        END IF;
    END IF;
    RETURN offers;
END $$;

-- Offers units by priority, then from the share that has had the least CPU time, and there from the job that has.
CREATE FUNCTION offer_units(wanted integer) RETURNS offer[] LANGUAGE plpgsql AS $$
DECLARE
    most_passed CONSTANT integer := 64; -- locked jobs of one share, before the next share is tried
    share  bigint;
    job    bigint;
    offers offer[] := '{}';
BEGIN
    IF wanted <= 0 THEN
        RETURN offers;
    END IF;
    FOR share IN SELECT id FROM shares WHERE waiting ORDER BY priority DESC, turn, id LOOP
        FOR job IN SELECT job_id FROM agenda WHERE share_id = share ORDER BY turn, job_id LIMIT wanted + most_passed LOOP
            offers := offers || offer_from_job(job, wanted - cardinality(offers));
            IF cardinality(offers) = wanted THEN
                RETURN offers;
            END IF;
        END LOOP;
        PERFORM rest_share(share);
    END LOOP;
    RETURN offers;
END $$;

-- Whether one job is owed the slots of another. The margin keeps equals from trading slots all the time.
CREATE FUNCTION outranks(a standing, b standing, margin double precision) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN a.priority <> b.priority THEN a.priority > b.priority
                WHEN a.share <> b.share THEN a.share_served + margin < b.share_served
                ELSE a.job_served + margin < b.job_served END
$$;

-- By how many seconds one job may get ahead of an equal: three of every live slot.
CREATE FUNCTION fair_margin() RETURNS double precision LANGUAGE sql STABLE AS $$
    SELECT 3 * coalesce(sum(slots), 1)::double precision FROM workers WHERE live_until > now()
$$;

-- The window: the units of running jobs that are in the queue or take a slot.
-- OFFSET makes the few leases lead to their jobs, and not the many jobs to leases.
CREATE FUNCTION window_units()
RETURNS TABLE (ticket uuid, worker_id bigint, offered_at timestamptz, can_yield boolean, standing standing)
LANGUAGE sql STABLE AS $$
    SELECT l.ticket, l.worker_id, l.offered_at, job.*
    FROM leases l, LATERAL (
        SELECT j.method = 'bitmask' OR l.is_check, (j.priority, s.id, s.served, j.cpu_seconds)::standing
        FROM jobs j JOIN shares s ON s.id = j.share_id
        WHERE j.id = l.job_id AND j.state = 'running' OFFSET 0) job
    WHERE l.ticket IS NOT NULL AND NOT (l.solved AND l.worker_id IS NOT NULL)
$$;

-- How many more units the window takes. It holds two for each slot, one running and one waiting, and two if no worker is live.
CREATE FUNCTION window_room() RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT (SELECT coalesce(sum(2 * slots + ahead), 2) FROM workers WHERE live_until > now()) - (SELECT count(*) FROM window_units())
$$;

-- The standing of the job that offer_units would serve next, or null. Like that
-- function, it passes over locked jobs, and takes those that have nothing to offer off the agenda.
CREATE FUNCTION next_in_line() RETURNS standing LANGUAGE plpgsql AS $$
DECLARE
    most_passed CONSTANT integer := 64;
    share shares;
    job   bigint;
    had   double precision;
BEGIN
    FOR share IN SELECT * FROM shares WHERE waiting ORDER BY priority DESC, turn, id LOOP
        FOR job IN SELECT job_id FROM agenda WHERE share_id = share.id ORDER BY turn, job_id LIMIT most_passed LOOP
            PERFORM offer_from_job(job, 0);
            SELECT cpu_seconds INTO had FROM jobs WHERE id = job AND EXISTS (SELECT FROM agenda WHERE job_id = job) FOR NO KEY UPDATE SKIP LOCKED;
            IF FOUND THEN
                RETURN (share.priority, share.id, share.served, had)::standing;
            END IF;
        END LOOP;
        PERFORM rest_share(share.id);
    END LOOP;
    RETURN NULL;
END $$;

-- Takes back the unclaimed offers that stand in the way of a job that is owed slots.
CREATE FUNCTION withdraw_outranked(margin double precision) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    owed standing := CASE WHEN EXISTS (SELECT FROM workers WHERE live_until > now()) THEN next_in_line() END;
BEGIN
    UPDATE leases SET ticket = NULL WHERE ticket = ANY (ARRAY(
        SELECT ticket FROM leases WHERE worker_id IS NULL AND ticket = ANY (ARRAY(
            SELECT w.ticket FROM window_units() w WHERE w.worker_id IS NULL AND outranks(owed, w.standing, margin)))
        FOR UPDATE SKIP LOCKED));
END $$;

-- The running units that should give their slots to the offers that are owed them, beyond what free slots can take.
CREATE FUNCTION units_to_yield(margin double precision) RETURNS uuid[] LANGUAGE sql STABLE AS $$
    WITH units AS MATERIALIZED (SELECT * FROM window_units()),
         owed AS (SELECT standing FROM units WHERE worker_id IS NULL
                  ORDER BY (standing).priority DESC, (standing).share_served, (standing).job_served LIMIT 1),
         able AS MATERIALIZED (SELECT * FROM workers WHERE live_until > now() AND trouble IS NULL),
         running AS (SELECT u.* FROM units u JOIN able ON able.id = u.worker_id)
    SELECT ARRAY(
        SELECT r.ticket FROM running r, owed WHERE r.can_yield AND outranks(owed.standing, r.standing, margin)
        ORDER BY (r.standing).priority, (r.standing).share_served DESC, (r.standing).job_served DESC, r.ticket
        LIMIT greatest(0, (SELECT count(*) FROM units u, owed WHERE u.worker_id IS NULL AND NOT outranks(owed.standing, u.standing, margin))
                          - (SELECT coalesce(sum(slots), 0) FROM able) + (SELECT count(*) FROM running)))
$$;

-- Brings the window to its size, with the units that deserve it most. A commit
-- replaces its own unit, so this only mends what else has changed. It does nothing
-- if it has been filled within the time given.
CREATE FUNCTION fill_window(unless_within interval, most integer) RETURNS offer[] LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    margin   double precision;
    offers   offer[] := '{}';
    yielding uuid[];
    excess   uuid[];
BEGIN
    IF unless_within = interval '0' AND NOT EXISTS (SELECT FROM shares WHERE waiting)
       OR EXISTS (SELECT FROM fills WHERE filled_at > clock_timestamp() - unless_within) THEN
        RETURN offers;
    END IF;
    SET LOCAL synchronous_commit = off;
    UPDATE fills SET filled_at = clock_timestamp(); -- Its lock makes fills take turns.
    margin := fair_margin();
    PERFORM withdraw_outranked(margin);
    offers := offer_units(least(window_room(), most));
    yielding := units_to_yield(margin);
    excess := ARRAY(SELECT ticket FROM window_units() ORDER BY offered_at LIMIT greatest(0, -window_room()));
    UPDATE leases SET must_yield = ticket = ANY (yielding), surplus = ticket = ANY (excess) WHERE ticket = ANY (ARRAY(
        SELECT ticket FROM leases
        WHERE ticket IS NOT NULL AND (must_yield, surplus) <> (ticket = ANY (yielding), ticket = ANY (excess))
        FOR UPDATE SKIP LOCKED));
    RETURN offers;
END $$;

-- Takes back the unclaimed offers that the queue must have lost: those made well before a time up to which it has been read.
CREATE FUNCTION recall_offers(read_up_to timestamptz, margin interval) RETURNS integer LANGUAGE sql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
    SET LOCAL synchronous_commit = off;
    WITH lost AS (
        UPDATE leases SET ticket = NULL WHERE ticket = ANY (ARRAY(
            SELECT ticket FROM leases WHERE ticket IS NOT NULL AND worker_id IS NULL AND offered_at < least(now(), read_up_to) - margin
            FOR UPDATE SKIP LOCKED))
        RETURNING job_id)
    SELECT count(*)::integer FROM lost WHERE (SELECT state FROM jobs WHERE id = lost.job_id) = 'running';
$$;
