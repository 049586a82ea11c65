-- +goose Up
-- +goose StatementBegin

-- Each function that Go calls is one round trip, so no lock is held while the
-- network is awaited. Their settings keep them on indexes: the queue's tables
-- grow from nothing to thousands of rows faster than their statistics follow.

CREATE TYPE offer AS (ticket uuid, job bigint, unit bigint, needs integer, offered_at timestamptz, fresh boolean);

-- Offers a job's returned units, and then new ones. It passes over a locked job,
-- and takes one that has nothing more off the agenda.
CREATE FUNCTION offer_from_job(of_job bigint, wanted integer) RETURNS offer[] LANGUAGE plpgsql AS $$
DECLARE
    job    record;
    offers offer[] := '{}';
    one    offer;
    ready  boolean;
BEGIN
    SELECT state, total_job, units, units_offered, units_offered AS next, plan_version,
           EXISTS (SELECT FROM leases WHERE job_id = of_job AND ticket IS NULL) AS has_returned
    INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        DELETE FROM agenda WHERE job_id = of_job AND NOT EXISTS (SELECT FROM jobs WHERE id = of_job);
        RETURN offers;
    END IF;
    ready := job.state = 'running';
    IF ready AND job.total_job IS NOT NULL THEN
        ready := (SELECT state = 'done' FROM jobs WHERE id = job.total_job);
    END IF;
    IF ready AND job.has_returned THEN
        WITH again AS (
            UPDATE leases SET ticket = gen_random_uuid(), offered_at = clock_timestamp(), solved = false, must_yield = false, surplus = false
            WHERE job_id = of_job AND unit = ANY (ARRAY(
                SELECT unit FROM leases WHERE job_id = of_job AND ticket IS NULL ORDER BY unit LIMIT wanted FOR UPDATE SKIP LOCKED))
            RETURNING ticket, unit, offered_at)
        SELECT ARRAY(SELECT (ticket, of_job, unit, job.plan_version, offered_at, false)::offer FROM again ORDER BY unit) INTO offers;
    END IF;
    WHILE ready AND cardinality(offers) < wanted AND job.next < job.units LOOP
        one := (gen_random_uuid(), of_job, job.next, job.plan_version, clock_timestamp(), true);
        INSERT INTO leases (job_id, unit, ticket, offered_at) SELECT of_job, one.unit, one.ticket, one.offered_at
        WHERE NOT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = one.unit);
        IF FOUND THEN
            offers := offers || one;
        END IF;
        job.next := job.next + 1;
    END LOOP;
    IF job.next > job.units_offered THEN
        UPDATE jobs SET units_offered = job.next WHERE id = of_job;
    END IF;
    IF NOT ready OR job.next = job.units THEN
        PERFORM FROM agenda WHERE job_id = of_job FOR UPDATE SKIP LOCKED;
        IF FOUND THEN
            DELETE FROM agenda WHERE job_id = of_job AND (
                job.state <> 'running'
                OR EXISTS (SELECT FROM jobs WHERE id = job.total_job AND state <> 'done')
                OR ready AND NOT EXISTS (SELECT FROM leases WHERE job_id = of_job AND ticket IS NULL));
        END IF;
    END IF;
    RETURN offers;
END $$;

-- Notes that a share waits for nothing, if that is so.
CREATE FUNCTION rest_share(share bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM shares WHERE id = share FOR NO KEY UPDATE SKIP LOCKED;
    IF FOUND THEN
        UPDATE shares SET waiting = false WHERE id = share AND NOT EXISTS (SELECT FROM agenda WHERE share_id = share);
    END IF;
END $$;

-- Offers units of the jobs that have one of the needs: by priority, then from
-- the share that has had the least CPU time, and there from the job that has.
CREATE FUNCTION offer_units(of_needs integer[], wanted integer) RETURNS offer[] LANGUAGE plpgsql AS $$
DECLARE
    most_passed CONSTANT integer := 64; -- locked jobs of one share, before the next share is tried
    share  bigint;
    job    bigint;
    offers offer[] := '{}';
BEGIN
    IF wanted <= 0 THEN
        RETURN offers;
    END IF;
    FOR share IN SELECT id FROM shares WHERE waiting AND needs = ANY (of_needs) ORDER BY priority DESC, turn, id LOOP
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

-- A standing is a job's claim to a slot.
CREATE TYPE standing AS (priority priority, share bigint, share_served double precision, job_served double precision);

-- Whether one job is owed the slots of another. The margin keeps equals from trading slots all the time.
CREATE FUNCTION outranks(a standing, b standing, margin double precision) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN a.priority <> b.priority THEN a.priority > b.priority
                WHEN a.share <> b.share THEN a.share_served + margin < b.share_served
                ELSE a.job_served + margin < b.job_served END
$$;

-- The window: the units of running jobs that are in the queue or take a slot.
-- OFFSET makes the few leases lead to their jobs, and not the many jobs to leases.
CREATE FUNCTION window_units(known integer[])
RETURNS TABLE (ticket uuid, worker_id bigint, offered_at timestamptz, needs integer, can_yield boolean, standing standing)
LANGUAGE sql STABLE AS $$
    SELECT l.ticket, l.worker_id, l.offered_at, job.*
    FROM leases l, LATERAL (
        SELECT j.plan_version, j.method = 'bitmask' OR j.verifies IS NOT NULL, (j.priority, s.id, s.served, j.cpu_seconds)::standing
        FROM jobs j JOIN shares s ON s.id = j.share_id
        WHERE j.id = l.job_id AND j.state = 'running' AND j.plan_version = ANY (known) OFFSET 0) job
    WHERE l.ticket IS NOT NULL AND NOT (l.solved AND l.worker_id IS NOT NULL)
$$;

-- The live workers that a build feeds. Newer ones know jobs that it does not, and feed themselves.
CREATE FUNCTION fed_workers(known integer[]) RETURNS SETOF workers LANGUAGE sql STABLE AS $$
    SELECT * FROM workers WHERE live_until > now() AND plan_version + 1000 * level = ANY (known)
$$;

-- How many more units with some needs the window takes. It holds two for each
-- slot that can solve them, one running and one waiting, and two if no worker is live.
CREATE FUNCTION window_room(known integer[], of_needs integer) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT (SELECT CASE count(*) WHEN 0 THEN 2 ELSE coalesce(sum(2 * slots + ahead) FILTER (WHERE meets(plan_version, level, of_needs)), 0) END
            FROM fed_workers(known))
         - (SELECT count(*) FROM window_units(known) WHERE meets(needs % 1000, needs / 1000, of_needs))
$$;

-- The standing of the job that offer_units would serve next, or null. Like that
-- function, it passes over locked jobs, and takes those that have nothing to offer off the agenda.
CREATE FUNCTION next_in_line(of_needs integer[]) RETURNS standing LANGUAGE plpgsql AS $$
DECLARE
    most_passed CONSTANT integer := 64;
    share shares;
    job   bigint;
    had   double precision;
BEGIN
    FOR share IN SELECT * FROM shares WHERE waiting AND needs = ANY (of_needs) ORDER BY priority DESC, turn, id LOOP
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
CREATE FUNCTION withdraw_outranked(known integer[], margin double precision) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    owed standing := next_in_line(ARRAY(
        SELECT n FROM unnest(known) n WHERE EXISTS (SELECT FROM fed_workers(known) WHERE meets(plan_version, level, n))));
BEGIN
    UPDATE leases SET ticket = NULL WHERE ticket = ANY (ARRAY(
        SELECT ticket FROM leases WHERE worker_id IS NULL AND ticket = ANY (ARRAY(
            SELECT w.ticket FROM window_units(known) w WHERE w.worker_id IS NULL AND outranks(owed, w.standing, margin)))
        FOR UPDATE SKIP LOCKED));
END $$;

-- The running units that should give their slots to the offers that are owed them, beyond what free slots can take.
CREATE FUNCTION units_to_yield(known integer[], margin double precision) RETURNS uuid[] LANGUAGE sql STABLE AS $$
    WITH units AS MATERIALIZED (SELECT * FROM window_units(known)),
         owed AS (SELECT needs, standing FROM units WHERE worker_id IS NULL
                  ORDER BY (standing).priority DESC, (standing).share_served, (standing).job_served LIMIT 1),
         able AS MATERIALIZED (SELECT w.* FROM fed_workers(known) w, owed WHERE meets(w.plan_version, w.level, owed.needs) AND w.trouble IS NULL),
         running AS (SELECT u.*, able.level FROM units u JOIN able ON able.id = u.worker_id)
    SELECT ARRAY(
        SELECT r.ticket FROM running r, owed WHERE r.can_yield AND r.level > 0 AND outranks(owed.standing, r.standing, margin)
        ORDER BY (r.standing).priority, (r.standing).share_served DESC, (r.standing).job_served DESC, r.ticket
        LIMIT greatest(0, (SELECT count(*) FROM units u, owed WHERE u.worker_id IS NULL AND NOT outranks(owed.standing, u.standing, margin))
                          - (SELECT coalesce(sum(slots), 0) FROM able) + (SELECT count(*) FROM running)))
$$;

-- Brings the window to its size, with the units that deserve it most. A commit
-- replaces its own unit, so this only mends what else has changed. It does nothing
-- if a build that knows the same needs has filled it within the time given.
CREATE FUNCTION fill_window(known integer[], unless_within interval, most integer) RETURNS offer[] LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    slice   CONSTANT double precision := 3; -- seconds of every slot by which one job may get ahead of an equal
    margin  double precision;
    offers  offer[] := '{}';
    more    offer[];
    open    integer[];
    room    integer;
    yielding uuid[];
    excess  uuid[];
BEGIN
    IF unless_within = interval '0' AND NOT EXISTS (SELECT FROM shares WHERE waiting)
       OR EXISTS (SELECT FROM fills f WHERE f.known = fill_window.known AND filled_at > clock_timestamp() - unless_within) THEN
        RETURN offers;
    END IF;
    PERFORM set_config('synchronous_commit', 'off', true);
    INSERT INTO fills VALUES (known, clock_timestamp()) ON CONFLICT ON CONSTRAINT fills_pkey DO UPDATE SET filled_at = excluded.filled_at;
    margin := slice * (SELECT coalesce(sum(slots), 1) FROM fed_workers(known));
    PERFORM withdraw_outranked(known, margin);
    LOOP
        -- Every worker meets the first of the known needs, so their room is that of the whole window.
        SELECT array_agg(n), least(min(r), most - cardinality(offers)) INTO open, room
        FROM unnest(known) n, window_room(known, n) r WHERE r > 0;
        EXIT WHEN open IS NULL OR open[1] <> known[1];
        more := offer_units(open, room);
        offers := offers || more;
        EXIT WHEN room = 0 OR cardinality(more) < room;
    END LOOP;

    yielding := units_to_yield(known, margin);
    excess := ARRAY(SELECT ticket FROM window_units(known) ORDER BY offered_at LIMIT greatest(0, -window_room(known, known[1])));
    UPDATE leases SET must_yield = ticket = ANY (yielding), surplus = ticket = ANY (excess) WHERE ticket = ANY (ARRAY(
        SELECT ticket FROM leases
        WHERE ticket IS NOT NULL AND (must_yield, surplus) <> (ticket = ANY (yielding), ticket = ANY (excess))
          AND (SELECT plan_version FROM jobs WHERE id = job_id) = ANY (known)
        FOR UPDATE SKIP LOCKED));
    RETURN offers;
END $$;

-- Takes back the unclaimed offers that the queues must have lost: for each of
-- the needs, those made well before a time up to which its queue has been read.
CREATE FUNCTION recall_offers(of_needs integer[], read_up_to timestamptz[], margin interval) RETURNS integer LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    recalled integer;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
    WITH lost AS (
        UPDATE leases SET ticket = NULL WHERE ticket = ANY (ARRAY(
            SELECT ticket FROM leases l
            WHERE ticket IS NOT NULL AND worker_id IS NULL AND offered_at < now() - margin
              AND offered_at < read_up_to[array_position(of_needs, (SELECT plan_version FROM jobs WHERE id = l.job_id))] - margin
            FOR UPDATE SKIP LOCKED))
        RETURNING job_id)
    SELECT count(*) INTO recalled FROM lost WHERE (SELECT state FROM jobs WHERE id = lost.job_id) = 'running';
    RETURN recalled;
END $$;

-- +goose StatementEnd
