-- Schema version 22, with the functions 1433a3788e72a405.
-- This file is for reading, and make generate writes it. DO NOT EDIT.

CREATE TABLE agenda (
    job_id bigint NOT NULL,
    share_id bigint NOT NULL,
    turn bigint NOT NULL,
    PRIMARY KEY (job_id)
);
CREATE INDEX agenda_share_id_turn_job_id_idx ON agenda USING btree (share_id, turn, job_id);

CREATE TABLE chunk_ranks (
    job_id bigint NOT NULL,
    first_rank bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    PRIMARY KEY (job_id, first_rank),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE,
    CHECK (first_rank >= 0)
);

CREATE TABLE chunks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    solutions integer NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (job_id, unit, seq),
    FOREIGN KEY (job_id, unit) REFERENCES units(job_id, unit) ON DELETE CASCADE,
    CHECK (seq >= 0),
    CHECK (solutions > 0)
);

CREATE TABLE disputes (
    problem_id bigint NOT NULL,
    since timestamp with time zone NOT NULL DEFAULT now(),
    repair_due timestamp with time zone,
    PRIMARY KEY (problem_id)
);

CREATE TABLE due_checks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    worker_id bigint NOT NULL,
    host text NOT NULL,
    PRIMARY KEY (job_id, unit),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE
);
CREATE INDEX due_checks_job_id_host_worker_id_unit_idx ON due_checks USING btree (job_id, host, worker_id, unit);

CREATE TABLE events (
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    kind text NOT NULL,
    data jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL DEFAULT now(),
    due_at timestamp with time zone NOT NULL DEFAULT now(),
    attempts integer NOT NULL DEFAULT 0,
    PRIMARY KEY (id)
);
CREATE INDEX events_created_at_idx ON events USING btree (created_at);
CREATE INDEX events_due_at_idx ON events USING btree (due_at);

CREATE TABLE fills (
    filled_at timestamp with time zone NOT NULL,
    only_row boolean NOT NULL DEFAULT true,
    PRIMARY KEY (only_row),
    CHECK (only_row)
);

CREATE TABLE findings (
    job_id bigint NOT NULL,
    kind text NOT NULL,
    detail text NOT NULL,
    found_at timestamp with time zone NOT NULL DEFAULT now(),
    settled_at timestamp with time zone,
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE,
    CHECK (kind = ANY (ARRAY['sum'::text, 'chunk'::text, 'solution'::text, 'published'::text, 'residue'::text, 'heatmap'::text]))
);
CREATE INDEX findings_job_id_idx ON findings USING btree (job_id);

CREATE TABLE installation (
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    only_row boolean NOT NULL DEFAULT true,
    PRIMARY KEY (only_row),
    CHECK (only_row)
);

CREATE TABLE jobs (
    id bigint NOT NULL GENERATED AS IDENTITY,
    problem_id bigint NOT NULL,
    goal text NOT NULL,
    method text NOT NULL,
    plan_version integer NOT NULL,
    priority priority NOT NULL,
    state text NOT NULL DEFAULT 'running'::text,
    units bigint NOT NULL,
    units_offered bigint NOT NULL DEFAULT 0,
    units_done bigint NOT NULL DEFAULT 0,
    units_dropped boolean NOT NULL DEFAULT false,
    subtotal tally NOT NULL DEFAULT 0,
    cpu_seconds double precision NOT NULL DEFAULT 0,
    wall_seconds double precision NOT NULL DEFAULT 0,
    total_job bigint,
    verifies bigint,
    sample bigint[],
    max_solutions bigint,
    result tally,
    solution smallint[],
    builds text[] NOT NULL DEFAULT '{}'::text[],
    error text,
    created_at timestamp with time zone NOT NULL DEFAULT now(),
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    sweep_run_id bigint,
    share_id bigint,
    cpu_limit double precision,
    failure text,
    moved_at timestamp with time zone,
    sum_due timestamp with time zone,
    purge_due timestamp with time zone,
    deleted boolean NOT NULL DEFAULT false,
    double_check double precision NOT NULL DEFAULT 0,
    check_seed bigint DEFAULT 0,
    fast boolean NOT NULL DEFAULT false,
    units_checked bigint NOT NULL DEFAULT 0,
    units_imported bigint NOT NULL DEFAULT 0,
    units_imported_only bigint NOT NULL DEFAULT 0,
    units_differing bigint NOT NULL DEFAULT 0,
    checks_due bigint NOT NULL DEFAULT 0,
    review_from bigint,
    submitter text,
    board_size smallint,
    contested boolean NOT NULL DEFAULT false,
    repairing boolean NOT NULL DEFAULT false,
    stops_as text,
    doubt smallint NOT NULL DEFAULT 0,
    backtracks boolean NOT NULL DEFAULT false,
    PRIMARY KEY (id),
    FOREIGN KEY (problem_id) REFERENCES problems(id),
    FOREIGN KEY (sweep_run_id) REFERENCES sweep_runs(id) ON DELETE SET NULL,
    FOREIGN KEY (total_job) REFERENCES jobs(id) ON DELETE SET NULL,
    FOREIGN KEY (verifies) REFERENCES jobs(id) ON DELETE CASCADE,
    CHECK (NOT deleted OR state = 'cancelled'::text),
    CHECK (state <> 'done'::text OR units_done = units AND finished_at IS NOT NULL),
    CHECK ((state = 'failed'::text) = (error IS NOT NULL)),
    CHECK (units_offered >= 0 AND units_offered <= units),
    CHECK (units_done >= 0 AND units_done <= units),
    CHECK (cpu_limit > 0::double precision),
    CHECK (double_check >= 0::double precision AND double_check <= 100::double precision),
    CHECK (doubt >= 0 AND doubt <= 2),
    CHECK (goal = ANY (ARRAY['count'::text, 'fundamental'::text, 'first'::text, 'solutions'::text])),
    CHECK (max_solutions > 0),
    CHECK (method = ANY (ARRAY['colorsplit'::text, 'bitmask'::text])),
    CHECK (plan_version > 0),
    CHECK (state = ANY (ARRAY['running'::text, 'paused'::text, 'done'::text, 'failed'::text, 'cancelled'::text])),
    CHECK (stops_as = ANY (ARRAY['paused'::text, 'cancelled'::text])),
    CHECK (units > 0),
    CHECK (state = 'done'::text OR NOT units_dropped),
    CHECK ((state = 'done'::text) = (result IS NOT NULL)),
    CHECK (sample IS NULL OR verifies IS NOT NULL AND cardinality(sample) = units)
);
CREATE INDEX jobs_by_goal ON jobs USING btree (problem_id, goal, state, id) WHERE verifies IS NULL;
CREATE INDEX jobs_by_result ON jobs USING btree (problem_id, goal, result) WHERE state = 'done'::text AND verifies IS NULL;
CREATE INDEX jobs_contested ON jobs USING btree (problem_id) WHERE contested;
CREATE INDEX jobs_ended ON jobs USING btree (id) WHERE (state <> ALL (ARRAY['running'::text, 'paused'::text])) AND NOT deleted;
CREATE INDEX jobs_found_by_goal ON jobs USING btree (goal, id) WHERE NOT deleted;
CREATE INDEX jobs_found_by_size ON jobs USING btree (board_size, id) WHERE NOT deleted;
CREATE INDEX jobs_found_by_time ON jobs USING btree (created_at) WHERE NOT deleted;
CREATE INDEX jobs_open ON jobs USING btree (id) WHERE state = ANY (ARRAY['running'::text, 'paused'::text]);
CREATE INDEX jobs_problem_id_idx ON jobs USING btree (problem_id);
CREATE INDEX jobs_running ON jobs USING btree (id) WHERE state = 'running'::text;
CREATE INDEX jobs_stopped ON jobs USING btree (state, id) WHERE NOT deleted AND (state = ANY (ARRAY['paused'::text, 'failed'::text, 'cancelled'::text]));
CREATE INDEX jobs_sweep_run_id_idx ON jobs USING btree (sweep_run_id) WHERE sweep_run_id IS NOT NULL;
CREATE INDEX jobs_swept_with_units ON jobs USING btree (sweep_run_id) WHERE sweep_run_id IS NOT NULL AND NOT units_dropped;
CREATE INDEX jobs_timed_out ON jobs USING btree (problem_id) WHERE state = 'failed'::text AND failure = 'timeout'::text;
CREATE INDEX jobs_to_purge ON jobs USING btree (purge_due) WHERE purge_due IS NOT NULL;
CREATE INDEX jobs_to_review ON jobs USING btree (id) WHERE state = 'running'::text AND review_from IS NOT NULL;
CREATE INDEX jobs_to_sum ON jobs USING btree (sum_due) WHERE state = 'running'::text AND sum_due IS NOT NULL;
CREATE INDEX jobs_total_job_idx ON jobs USING btree (total_job) WHERE total_job IS NOT NULL;
CREATE INDEX jobs_verifies_idx ON jobs USING btree (verifies) WHERE verifies IS NOT NULL;
CREATE INDEX jobs_with_checks ON jobs USING btree (priority DESC, id) WHERE state = 'running'::text AND checks_due > 0;

CREATE TABLE labels (
    job_id bigint NOT NULL,
    label text NOT NULL,
    PRIMARY KEY (job_id, label),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE,
    CHECK (label <> ''::text)
);
CREATE INDEX labels_label_job_id_idx ON labels USING btree (label, job_id);

CREATE TABLE leases (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    ticket uuid,
    offered_at timestamp with time zone,
    worker_id bigint,
    expires_at timestamp with time zone,
    failures integer NOT NULL DEFAULT 0,
    losses integer NOT NULL DEFAULT 0,
    place bytea,
    cpu_seconds double precision NOT NULL DEFAULT 0,
    solved boolean NOT NULL DEFAULT false,
    must_yield boolean NOT NULL DEFAULT false,
    surplus boolean NOT NULL DEFAULT false,
    is_check boolean NOT NULL DEFAULT false,
    UNIQUE (ticket),
    PRIMARY KEY (job_id, unit),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE,
    FOREIGN KEY (worker_id) REFERENCES workers(id),
    CHECK (worker_id IS NULL OR ticket IS NOT NULL AND expires_at IS NOT NULL),
    CHECK (unit >= 0)
);
CREATE INDEX leases_to_offer ON leases USING btree (job_id, unit) WHERE ticket IS NULL;

CREATE TABLE problems (
    id bigint NOT NULL GENERATED AS IDENTITY,
    size smallint NOT NULL,
    board bytea NOT NULL,
    plain boolean NOT NULL,
    names text[] NOT NULL DEFAULT '{}'::text[],
    UNIQUE (board),
    PRIMARY KEY (id),
    CHECK (length(board) = (8 * size)),
    CHECK (size >= 1 AND size <= 64)
);

CREATE TABLE repeats (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    ticket uuid NOT NULL DEFAULT gen_random_uuid(),
    worker_id bigint NOT NULL,
    finished_at timestamp with time zone NOT NULL DEFAULT now(),
    cpu_seconds real NOT NULL,
    outvoted boolean NOT NULL DEFAULT false,
    value tally NOT NULL,
    code text,
    found_by bigint,
    in_dispute boolean NOT NULL DEFAULT false,
    PRIMARY KEY (job_id, unit, ticket),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE
);
CREATE INDEX repeats_in_dispute ON repeats USING btree (job_id, unit) WHERE in_dispute;
CREATE INDEX repeats_outvoted ON repeats USING btree (job_id, unit) WHERE outvoted;

CREATE TABLE requests (
    key bytea NOT NULL,
    fingerprint bytea NOT NULL,
    outcome json,
    reply json,
    created_at timestamp with time zone NOT NULL DEFAULT now(),
    PRIMARY KEY (key)
);
CREATE INDEX requests_created_at_idx ON requests USING btree (created_at);

CREATE TABLE schema_versions (
    id integer NOT NULL GENERATED AS IDENTITY,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone NOT NULL DEFAULT now(),
    functions text[],
    types text[],
    PRIMARY KEY (id)
);

CREATE TABLE shares (
    id bigint NOT NULL GENERATED AS IDENTITY,
    submitted_at timestamp with time zone NOT NULL DEFAULT now(),
    priority priority NOT NULL,
    served double precision NOT NULL DEFAULT 0,
    turn bigint NOT NULL DEFAULT 0,
    waiting boolean NOT NULL DEFAULT false,
    PRIMARY KEY (id)
);
CREATE INDEX shares_submitted_at_idx ON shares USING btree (submitted_at);
CREATE INDEX shares_waiting ON shares USING btree (priority DESC, turn, id) WHERE waiting;

CREATE TABLE sign_outs (
    id text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL DEFAULT now(),
    PRIMARY KEY (id)
);
CREATE INDEX sign_outs_created_at_idx ON sign_outs USING btree (created_at);

CREATE TABLE staged_chunks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    solutions integer NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (job_id, unit, seq),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE
);

CREATE TABLE staged_lines (
    batch uuid NOT NULL,
    page integer NOT NULL,
    staged_at timestamp with time zone NOT NULL DEFAULT now(),
    numbers bigint[] NOT NULL,
    amounts numeric[] NOT NULL,
    origins bigint[] NOT NULL,
    cpus real[] NOT NULL,
    times timestamp with time zone[] NOT NULL,
    PRIMARY KEY (batch, page)
);

CREATE TABLE submissions (
    job_id bigint NOT NULL,
    labels text[] NOT NULL,
    digest uuid NOT NULL,
    submitted_at timestamp with time zone NOT NULL,
    PRIMARY KEY (job_id, digest),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE
);

CREATE TABLE subscriptions (
    kind text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    PRIMARY KEY (kind)
);

CREATE TABLE suspects (
    job_id bigint NOT NULL,
    source text NOT NULL,
    worker_id bigint NOT NULL,
    since timestamp with time zone NOT NULL DEFAULT now(),
    units bigint NOT NULL,
    PRIMARY KEY (job_id, source),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE
);

CREATE TABLE sweep_runs (
    id bigint NOT NULL GENERATED AS IDENTITY,
    sweep_id bigint NOT NULL,
    tick timestamp with time zone NOT NULL,
    missed bigint NOT NULL,
    manual boolean NOT NULL,
    skipped boolean NOT NULL,
    announced_at timestamp with time zone,
    UNIQUE (sweep_id, tick),
    PRIMARY KEY (id),
    FOREIGN KEY (sweep_id) REFERENCES sweeps(id) ON DELETE CASCADE,
    CHECK (missed >= 0)
);

CREATE TABLE sweeps (
    id bigint NOT NULL GENERATED AS IDENTITY,
    name text NOT NULL,
    sizes integer[] NOT NULL,
    cron text NOT NULL,
    zone text NOT NULL,
    method text NOT NULL,
    priority priority NOT NULL,
    next_tick timestamp with time zone,
    constraints jsonb NOT NULL DEFAULT '{}'::jsonb,
    UNIQUE (name),
    PRIMARY KEY (id),
    CHECK (method = ANY (ARRAY['auto'::text, 'colorsplit'::text, 'bitmask'::text])),
    CHECK (name <> ''::text),
    CHECK (cardinality(sizes) > 0)
);

CREATE TABLE units (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    worker_id bigint NOT NULL,
    finished_at timestamp with time zone NOT NULL DEFAULT now(),
    cpu_seconds real NOT NULL,
    value tally NOT NULL,
    solution smallint[],
    checked boolean NOT NULL DEFAULT false,
    recomputed_by bigint,
    code text,
    PRIMARY KEY (job_id, unit),
    FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE,
    CHECK (cpu_seconds >= 0::double precision),
    CHECK (unit >= 0)
);

CREATE TABLE workers (
    id bigint NOT NULL GENERATED AS IDENTITY,
    host text NOT NULL,
    pid integer NOT NULL,
    build text NOT NULL,
    kernel text NOT NULL,
    plan_version integer NOT NULL,
    slots integer NOT NULL,
    started_at timestamp with time zone NOT NULL DEFAULT now(),
    live_until timestamp with time zone NOT NULL,
    ahead integer NOT NULL DEFAULT 0,
    trouble text,
    imported_from text,
    PRIMARY KEY (id),
    CHECK (slots > 0)
);
CREATE INDEX workers_imported ON workers USING hash (imported_from) WHERE imported_from IS NOT NULL;
CREATE INDEX workers_live_until_idx ON workers USING btree (live_until);

-- The types that functions take and return. This file sorts first, and so is loaded first.
--
-- Each function that Go calls is one round trip, so no lock is held while the network is awaited. Their settings
-- keep them on indexes: the queue's tables grow from nothing to thousands of rows faster than their statistics follow.

-- A draft is a job to be made, or found if there is one like it. A fundamental
-- count also has the method and the units of the total that it builds on.
CREATE TYPE draft AS (
    board bytea, plain boolean, name text, goal text, method text, plan_version integer, units bigint, total_method text, total_units bigint,
    any_method boolean, exact_version boolean, force boolean, priority priority, max_solutions bigint, cpu_limit double precision,
    double_check double precision, check_seed bigint, submitter text, labels text[]);

CREATE TYPE submitted AS (job bigint, reused boolean, raised text[]);

-- An offer is guessable if its job is, and it has not been made before, so that its unit has no saved place.
CREATE TYPE offer AS (ticket uuid, job bigint, unit bigint, offered_at timestamptz, guessable boolean);

-- A standing is a job's claim to a slot.
CREATE TYPE standing AS (priority priority, share bigint, share_served double precision, job_served double precision);

-- What a worker says of a unit that it holds. The place is null unless it is new.
CREATE TYPE report AS (ticket uuid, cpu_seconds double precision, place bytea, solved boolean);

-- What a commit or a hand-back did. A complete job has all its units, and waits to be added up.
CREATE TYPE receipt AS (counted boolean, conflict boolean, ended boolean, complete boolean, offers offer[]);

-- A refusal names the job that keeps a change from being made, and why.
CREATE TYPE refusal AS (job bigint, reason text, state text, other bigint);

-- How far a change has reached: the jobs that it took, those of them that are totals of others, and those that it left to
-- someone else. A deletion also has the CPU time that no other job repeats.
CREATE TYPE reach AS (changed bigint[], totals bigint[], spared bigint[], lost_seconds double precision);

-- What an import did with some lines: they were new units, or further computations that agree or differ. The rest were there already.
CREATE TYPE intake AS (
    job bigint, made boolean, added bigint, agreeing bigint, differing bigint,
    newly_checked bigint, value numeric, cpu_seconds double precision, started_at timestamptz);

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

-- Storing a unit. As with leases, only the end of a job, a conflict or a long unit waits for the disk.

CREATE FUNCTION empty_receipt() RETURNS receipt LANGUAGE sql IMMUTABLE AS $$ SELECT ROW(false, false, false, false, '{}')::receipt $$;

-- Stores full chunks of a unit that is still under way. No commit of its job waits for this.
CREATE FUNCTION stage_chunks(of_job bigint, of_unit bigint, first integer, sizes integer[], contents bytea[]) RETURNS void LANGUAGE sql
SET lock_timeout = '250ms' AS $$
    INSERT INTO staged_chunks (job_id, unit, seq, solutions, data)
    SELECT of_job, of_unit, first + position - 1, size, content FROM unnest(sizes, contents) WITH ORDINALITY AS c (size, content, position)
    WHERE EXISTS (SELECT FROM leases WHERE job_id = of_job AND unit = of_unit)
    ON CONFLICT DO NOTHING
$$;

-- Stores a unit's solutions: so many staged chunks, and then the rest.
CREATE FUNCTION store_chunks(of_job bigint, of_unit bigint, staged integer, sizes integer[], contents bytea[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    moved integer;
BEGIN
    WITH gone AS (DELETE FROM staged_chunks WHERE job_id = of_job AND unit = of_unit RETURNING *)
    INSERT INTO chunks (job_id, unit, seq, solutions, data) SELECT * FROM gone WHERE seq < staged;
    GET DIAGNOSTICS moved = ROW_COUNT;
    IF moved < staged THEN
        RAISE 'only % of its % staged chunks are stored', moved, staged USING ERRCODE = 'no_data_found';
    END IF;
    INSERT INTO chunks (job_id, unit, seq, solutions, data)
    SELECT of_job, of_unit, staged + position - 1, size, content FROM unnest(sizes, contents) WITH ORDINALITY AS c (size, content, position);
END $$;

-- Ends a search for a first solution at the unit that has one, and returns how many places
-- in the window that frees. Earlier units go on, since the lowest solution is the repeatable one.
CREATE FUNCTION drop_later_units(of_job bigint, last bigint) RETURNS integer LANGUAGE sql AS $$
    WITH stopped AS (DELETE FROM leases WHERE job_id = of_job AND unit > last RETURNING ticket, is_check),
         dropped AS (DELETE FROM units WHERE job_id = of_job AND unit > last RETURNING checked),
         unchecked AS (DELETE FROM due_checks WHERE job_id = of_job AND unit > last RETURNING unit),
         undisputed AS (UPDATE repeats SET in_dispute = false WHERE job_id = of_job AND unit > last AND in_dispute)
    UPDATE jobs SET units = last + 1, units_offered = least(units_offered, last + 1), subtotal = 0,
                    units_done = units_done - (SELECT count(*) FROM dropped), units_checked = units_checked - (SELECT count(*) FROM dropped WHERE checked),
                    checks_due = checks_due - (SELECT count(*) FROM unchecked)
    WHERE id = of_job RETURNING (SELECT count(ticket) FROM stopped WHERE NOT is_check)::integer
$$;

-- Books newly stored units on their locked job, and offers as many as they have freed places in the window.
-- They are too many only if stored ones were lost, and adding up finds that.
CREATE FUNCTION count_units(done receipt, of_job bigint, stored integer, value numeric, cpu double precision, wall double precision,
                            freed integer) RETURNS receipt LANGUAGE plpgsql AS $$
DECLARE
    least_charge CONSTANT double precision := 0.002; -- seconds of a slot that even an instant unit takes
    job jobs;
BEGIN
    UPDATE jobs SET units_done = least(units_done + stored, units), subtotal = subtotal + value, moved_at = now(),
                    cpu_seconds = cpu_seconds + cpu, wall_seconds = wall_seconds + wall,
                    started_at = least(started_at, now() - make_interval(secs => wall)),
                    sum_due = CASE WHEN units_done + stored >= units THEN now() + time_to_sum(units) END
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, greatest(cpu, stored * least_charge));
    done.ended := enforce_limits(job);
    done.complete := job.state = 'running' AND job.sum_due IS NOT NULL AND NOT done.ended;
    done.offers := offer_units(freed);
    RETURN done;
END $$;

-- Stores a unit's result and solutions, and to refill, offers the most deserving unit in its place. A late result
-- is as good as any, and a second one from the same worker is only compared, so a commit is safe to repeat.
CREATE FUNCTION commit_unit(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, plan_unit bigint,
                            found_value numeric, found_solution smallint[], cpu double precision, wall double precision,
                            staged integer, sizes integer[], contents bytea[], refill boolean, by_code text)
RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done    receipt := empty_receipt();
    job     jobs;
    lease   leases;
    freed   integer;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    -- A restore can give the id of one job to another.
    IF NOT FOUND OR job.created_at <> job_created OR job.deleted OR job.units_dropped OR of_unit >= job.units THEN
        RETURN done;
    END IF;
    IF cpu < 10 THEN -- A longer unit is worth the wait.
        SET LOCAL synchronous_commit = off;
    END IF;
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit AND is_check = (job.verifies IS NOT NULL) RETURNING * INTO lease;
    freed := (lease.ticket IS NOT NULL AND NOT lease.surplus AND NOT lease.solved AND NOT lease.is_check AND job.state = 'running')::integer;

    INSERT INTO units (job_id, unit, worker_id, value, solution, code, cpu_seconds)
    VALUES (of_job, of_unit, worker, found_value, found_solution, by_code, cpu) ON CONFLICT DO NOTHING;
    done.counted := FOUND;
    IF NOT done.counted THEN
        IF NOT has_computed(worker, coalesce(job.verifies, of_job), plan_unit, found_value) THEN
            done.conflict := add_repeat(coalesce(job.verifies, of_job), plan_unit, of_job, worker, gen_random_uuid(), found_value, by_code, cpu);
        END IF;
        RETURN done;
    END IF;

    IF job.verifies IS NOT NULL THEN
        done.conflict := add_repeat(job.verifies, plan_unit, of_job, worker, gen_random_uuid(), found_value, by_code, cpu);
        IF done.conflict IS NULL THEN
            -- A unit that is gone agrees with nothing. It goes back, so that no resume can count it either.
            DELETE FROM units WHERE job_id = of_job AND unit = of_unit;
            INSERT INTO leases (job_id, unit, is_check) VALUES (of_job, of_unit, true);
            done.counted := false;
            done.ended := fail_job(of_job, 'check', format('unit %s of job %s is gone, so it cannot be verified', plan_unit, job.verifies));
            RETURN done;
        END IF;
        DELETE FROM due_checks WHERE job_id = of_job AND unit = of_unit;
        UPDATE jobs SET checks_due = checks_due - FOUND::integer, units_differing = units_differing + done.conflict::integer WHERE id = of_job;
    ELSIF found_solution IS NOT NULL THEN
        freed := freed + drop_later_units(of_job, of_unit);
    ELSIF job.goal = 'solutions' AND (found_value > 0 OR lease.place IS NOT NULL) THEN
        PERFORM store_chunks(of_job, of_unit, staged, sizes, contents);
    END IF;
    IF has_checks(job) THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;

    RETURN count_units(done, of_job, 1, found_value, greatest(0, cpu - coalesce(lease.cpu_seconds, 0)), wall, freed * refill::integer);
END $$;

-- Stores units of one job that ended before they were claimed, and that have only a count.
-- Their worker has guessed what they are, so each counts only if its ticket bears that out.
CREATE FUNCTION commit_quick_units(worker bigint, of_job bigint, job_created timestamptz, tickets uuid[], numbers bigint[],
                                   found_values numeric[], cpus double precision[], wall double precision, refill boolean,
                                   OUT stored uuid[], OUT done receipt) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    sums record;
BEGIN
    done := empty_receipt();
    PERFORM FROM jobs WHERE id = of_job AND created_at = job_created AND state = 'running' AND is_guessable(jobs) FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SET LOCAL synchronous_commit = off;
    WITH taken AS (
        DELETE FROM leases WHERE ticket = ANY (tickets) AND (job_id, unit) IS NOT DISTINCT FROM (of_job, numbers[array_position(tickets, ticket)])
        RETURNING ticket, unit, surplus, array_position(tickets, ticket) AS i
    ), inserted AS (
        INSERT INTO units (job_id, unit, worker_id, value, cpu_seconds) SELECT of_job, unit, worker, found_values[i], cpus[i] FROM taken)
    SELECT array_agg(ticket) AS tickets, sum(found_values[i]) AS value, sum(cpus[i]) AS cpu, count(*) FILTER (WHERE NOT surplus)::integer AS freed
    INTO sums FROM taken;
    stored := sums.tickets;
    IF stored IS NOT NULL THEN
        done := count_units(done, of_job, cardinality(stored), sums.value, sums.cpu, wall, sums.freed * refill::integer);
    END IF;
END $$;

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

-- Findings: the checks of a whole job that have failed. Each stays open until its job has been repaired.

CREATE FUNCTION record_finding(of_job bigint, of_kind text, its_detail text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    SET LOCAL synchronous_commit TO DEFAULT;
    UPDATE jobs SET contested = true WHERE id = of_job AND verifies IS NULL AND NOT deleted;
    IF FOUND THEN
        INSERT INTO findings (job_id, kind, detail) VALUES (of_job, of_kind, its_detail) ON CONFLICT DO NOTHING;
    END IF;
END $$;

-- The checks that a finished job fails by its numbers alone. By Burnside's lemma, a total
-- and the sum of a fundamental count's units add up to eight times that count.
CREATE FUNCTION flaws_of(job jobs) RETURNS TABLE (kind text, detail text) LANGUAGE sql STABLE AS $$
    SELECT checks.kind, format(checks.detail, job.result, checks.held_to, job.subtotal)
    FROM problems p JOIN published() known ON known.n = p.size AND p.plain,
         LATERAL (SELECT CASE job.goal WHEN 'fundamental' THEN known.fundamental WHEN 'first' THEN NULL ELSE known.total END AS result,
                         CASE WHEN job.total_job IS NOT NULL THEN (SELECT result FROM jobs WHERE id = job.total_job) END AS total) expected,
         LATERAL (VALUES
             ('published', job.result <> expected.result, expected.result, 'gave %s, but the published value is %s'),
             ('published', job.goal = 'first' AND job.result <> sign(known.total), known.total, 'contradicts the published number of solutions, %2$s'),
             ('published', job.goal = 'fundamental' AND job.subtotal <> known.symmetrical, known.symmetrical,
              'counted %3$s for the symmetric solutions, but the published value is %2$s'),
             ('residue', job.goal IN ('count', 'solutions') AND (job.result + known.symmetrical) % 8 <> 0, known.symmetrical,
              'gave %s, but that and the published %s for the symmetric solutions make no multiple of 8'),
             ('sum', 8 * job.result <> expected.total + job.subtotal, expected.total, 'gave %s, which does not follow from the total %s')
         ) checks (kind, fails, held_to, detail)
    WHERE p.id = job.problem_id AND checks.fails
$$;

-- Records the flaws of a job's new result, and of the results that are built on it.
CREATE FUNCTION check_result(of_job bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM record_finding(j.id, flaw.kind, flaw.detail)
    FROM jobs j, flaws_of(j) flaw WHERE j.id = ANY (of_job || ARRAY(SELECT id FROM jobs WHERE total_job = of_job)) AND j.state = 'done';
END $$;

-- Records what adding up a job has found, unless the job has ended or been reopened since. It reports whether it did.
CREATE FUNCTION record_audit(of_job bigint, had_finished timestamptz, kind text, detail text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    unchanged boolean;
BEGIN
    PERFORM FROM jobs WHERE id = of_job AND finished_at IS NOT DISTINCT FROM had_finished AND NOT deleted AND NOT units_dropped FOR NO KEY UPDATE;
    unchanged := FOUND;
    PERFORM record_finding(of_job, kind, detail) WHERE unchanged;
    RETURN unchanged;
END $$;

-- Importing ledgers. Their lines are staged in pages, and then go in together in one call.

-- A foreign key would look the worker up for each row, which is a third of an import's time.
-- Workers are never deleted, so one look for each statement does as well.
CREATE FUNCTION require_workers() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF EXISTS (SELECT FROM (SELECT DISTINCT worker_id FROM added) named WHERE (SELECT id FROM workers WHERE id = worker_id) IS NULL) THEN
        RAISE foreign_key_violation USING MESSAGE = 'a unit names a worker that is not registered';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER units_have_workers AFTER INSERT ON units REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION require_workers();

-- The row that stands for the lines of a file that one host computed with one build and kernel.
CREATE FUNCTION imported_worker(file text, on_host text, of_build text, of_kernel text, of_version integer) RETURNS bigint LANGUAGE sql AS $$
    WITH known AS (SELECT id FROM workers WHERE imported_from = file AND (host, build, kernel, plan_version) = (on_host, of_build, of_kernel, of_version)),
         made AS (INSERT INTO workers (imported_from, host, build, kernel, plan_version, pid, slots, live_until)
                  SELECT file, on_host, of_build, of_kernel, of_version, 0, 1, 'epoch' WHERE NOT EXISTS (TABLE known) RETURNING id)
    TABLE known UNION ALL TABLE made
$$;

-- Whether two times may be one, although a spreadsheet has dropped the last digits of either.
CREATE FUNCTION same_moment(a timestamptz, b timestamptz) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT a = b OR (a = date_trunc('milliseconds', a) OR b = date_trunc('milliseconds', b)) AND greatest(a - b, b - a) < interval '1 second'
$$;

-- Stores those lines of a page as repeats that are not on record yet. Their host, time and value tell computations apart.
-- A file does not confirm what another file of its host has given, since one mistake may have made both.
CREATE FUNCTION import_repeats(so_far intake, page staged_lines) RETURNS intake LANGUAGE plpgsql AS $$
BEGIN
    WITH lines AS MATERIALIZED (
        SELECT DISTINCT ON (l.unit, origin.host, l.finished_at, l.value) l.*, origin.host
        FROM unnest(page.numbers, page.amounts, page.origins, page.cpus, page.times) l (unit, value, worker_id, cpu_seconds, finished_at),
             LATERAL (SELECT host FROM workers WHERE id = l.worker_id OFFSET 0) origin
    ), news AS MATERIALIZED (
        -- The lock keeps a vote from changing the value that a line is compared with.
        SELECT l.*, l.value <> stored.value AS differs,
               (SELECT imported_from IS NULL OR host <> l.host FROM workers WHERE id = stored.worker_id) AS may_confirm FROM lines l,
               LATERAL (SELECT value, worker_id FROM units u WHERE job_id = so_far.job AND unit = l.unit
                           AND NOT (value = l.value AND same_moment(finished_at, l.finished_at) AND (SELECT host FROM workers WHERE id = u.worker_id) = l.host)
                           AND NOT EXISTS (SELECT FROM repeats r WHERE job_id = so_far.job AND unit = l.unit AND value = l.value
                                              AND same_moment(finished_at, l.finished_at) AND (SELECT host FROM workers WHERE id = r.worker_id) = l.host)
                        FOR NO KEY UPDATE OF u) stored
    ), repeated AS (
        INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value, in_dispute)
        SELECT so_far.job, unit, worker_id, finished_at, cpu_seconds, value, differs FROM news
    ), confirmed AS (
        UPDATE units SET checked = true
        WHERE job_id = so_far.job AND unit = ANY (ARRAY(SELECT unit FROM news WHERE may_confirm AND NOT differs)) AND NOT checked RETURNING unit)
    SELECT so_far.agreeing + count(*) FILTER (WHERE NOT differs), so_far.differing + count(*) FILTER (WHERE differs),
           so_far.newly_checked + (SELECT count(*) FROM confirmed)
    INTO so_far.agreeing, so_far.differing, so_far.newly_checked FROM news;
    RETURN so_far;
END $$;

CREATE FUNCTION import_page(so_far intake, page staged_lines) RETURNS intake LANGUAGE plpgsql AS $$
DECLARE
    all_new boolean;
BEGIN
    WITH added AS (
        INSERT INTO units (job_id, unit, value, worker_id, cpu_seconds, finished_at)
        SELECT so_far.job, * FROM unnest(page.numbers, page.amounts, page.origins, page.cpus, page.times)
        ON CONFLICT DO NOTHING RETURNING value, cpu_seconds, finished_at)
    SELECT count(*) = cardinality(page.numbers), so_far.added + count(*), so_far.value + coalesce(sum(value), 0),
           so_far.cpu_seconds + coalesce(sum(cpu_seconds::double precision), 0), least(so_far.started_at, min(finished_at - make_interval(secs => cpu_seconds)))
    INTO all_new, so_far.added, so_far.value, so_far.cpu_seconds, so_far.started_at FROM added;
    RETURN CASE WHEN all_new THEN so_far ELSE import_repeats(so_far, page) END;
END $$;

-- The job that takes the ledgers of a draft's plan: one under way, or else a finished one, or a failed one.
CREATE FUNCTION job_for_ledgers(d draft) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT id FROM jobs
    WHERE problem_id = (SELECT id FROM problems WHERE board = d.board) AND goal = d.goal AND verifies IS NULL AND state <> 'cancelled'
      AND may_reuse(jobs, d) AND NOT units_dropped
    ORDER BY array_position(ARRAY['running', 'paused', 'done', 'failed'], state), id DESC LIMIT 1
$$;

-- Adds a batch of staged lines to their job, all or none. It locks the job only for its last moment,
-- so workers go on meanwhile. A job that it makes is seen only with its units, so no worker starts on those.
CREATE FUNCTION import_lines(of_batch uuid, pages integer, d draft) RETURNS intake LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    took    intake := (NULL, false, 0, 0, 0, 0, 0, 0, NULL);
    page    staged_lines;
    offered bigint;
    job     jobs;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('queens import'), hashtext(encode(d.board, 'hex')));
    took.job := job_for_ledgers(d);
    took.made := took.job IS NULL;
    IF took.made THEN
        d.force := true;
        took.job := ((submit_jobs(ARRAY[d], NULL))[1]).job;
    END IF;
    FOR number IN 1 .. pages LOOP
        DELETE FROM staged_lines s WHERE batch = of_batch AND s.page = number RETURNING * INTO STRICT page;
        took := import_page(took, page);
    END LOOP;
    offered := (SELECT next_unfinished(id, units_offered, units) FROM jobs WHERE id = took.job);

    SELECT * INTO job FROM jobs WHERE id = took.job FOR NO KEY UPDATE;
    IF job.deleted OR job.units_dropped THEN
        RAISE 'job % lost its units during the import', job.id;
    END IF;
    PERFORM note_submission(job.id, d.labels);
    IF job.units_done + took.added > job.units THEN
        PERFORM record_finding(job.id, 'sum', 'had lost units that an import has since brought');
    END IF;
    IF took.added + took.agreeing + took.differing > 0 THEN
        DELETE FROM leases l WHERE job_id = job.id AND NOT is_check AND EXISTS (SELECT FROM units WHERE job_id = job.id AND unit = l.unit OFFSET 0);
        -- Time that was spent elsewhere is not held against the job's limit.
        UPDATE jobs SET units_done = least(units_done + took.added, units), units_offered = greatest(units_offered, offered),
                        subtotal = subtotal + took.value,
                        units_imported = units_imported + took.added, units_imported_only = units_imported_only + took.added,
                        units_checked = units_checked + took.newly_checked, started_at = least(started_at, took.started_at),
                        cpu_seconds = cpu_seconds + took.cpu_seconds, wall_seconds = wall_seconds + took.cpu_seconds, cpu_limit = cpu_limit + took.cpu_seconds,
                        contested = contested OR took.differing > 0,
                        review_from = CASE WHEN (has_checks(jobs) OR took.differing > 0) AND state <> 'done' THEN 0 END,
                        sum_due = CASE WHEN units_done + took.added >= units AND state <> 'done' THEN now() END
        WHERE id = job.id RETURNING * INTO job;
    END IF;
    IF d.double_check > job.double_check THEN
        PERFORM raise_double_check(job.id, d);
    ELSIF job.review_from IS NOT NULL THEN
        PERFORM review_page(job.id);
    END IF;
    RETURN took;
END $$;

-- Claiming, renewing and handing back. These do not wait for the disk unless a job ends. A crash may undo
-- the last moment of them, and that costs only time. They wait only a moment for a lock, so that one
-- locked job cannot use up a worker's connections.

-- Trades a ticket for its lease. The same worker may claim again, in case an answer was lost.
CREATE FUNCTION claim_unit(of_ticket uuid, worker bigint, term interval)
RETURNS TABLE (job bigint, job_created timestamptz, unit bigint, plan_unit bigint, offered_at timestamptz, board bytea, goal text, method text,
               plan_version integer, verifies boolean, has_checks boolean, max_solutions bigint, room bigint, cpu_left double precision,
               place bytea, cpu_seconds double precision)
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    lease leases;
BEGIN
    SET LOCAL synchronous_commit = off;
    UPDATE leases l SET worker_id = worker, expires_at = now() + term, solved = false, must_yield = false
    WHERE l.ticket = of_ticket AND coalesce(l.worker_id, worker) = worker AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running'
    RETURNING * INTO lease;
    RETURN QUERY
    SELECT j.id, j.created_at, lease.unit, plan_unit_of(j.sample, lease.unit), lease.offered_at,
           (SELECT p.board FROM problems p WHERE p.id = j.problem_id), j.goal, j.method, j.plan_version, j.verifies IS NOT NULL,
           has_checks(j) OR j.verifies IS NOT NULL, j.max_solutions, (j.max_solutions - j.subtotal)::bigint,
           CASE WHEN j.stops_as IS NULL THEN j.cpu_limit - j.cpu_seconds END, lease.place, lease.cpu_seconds
    FROM jobs j WHERE j.id = lease.job_id;
END $$;

-- Books CPU time of unfinished units on a locked job, and reports whether that ended it.
CREATE FUNCTION spend(of_job bigint, seconds double precision) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    job jobs;
BEGIN
    UPDATE jobs SET cpu_seconds = cpu_seconds + seconds, moved_at = now(),
                    started_at = coalesce(started_at, now() - make_interval(secs => seconds))
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, seconds);
    RETURN enforce_limits(job);
END $$;

-- Extends a worker's life and the leases that it reports, and saves their places.
-- CPU time is reported as a total, so what a locked job misses now it gets later.
CREATE FUNCTION renew_leases(worker bigint, term interval, new_ahead integer, new_trouble text, reports report[],
                             OUT registered boolean, OUT wanted uuid[], OUT yielding uuid[], OUT ended bigint[])
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    held    record;
    free    boolean;
    seconds double precision;
BEGIN
    SET LOCAL synchronous_commit = off;
    -- A worker that names no schema is too old for this one. Being unknown stops it.
    IF declared_schema() IS NOT NULL THEN
        UPDATE workers SET live_until = now() + term, ahead = new_ahead, trouble = new_trouble WHERE id = worker;
    END IF;
    registered := FOUND;
    IF NOT registered THEN
        RETURN;
    END IF;
    FOR held IN SELECT l.job_id, array_agg(r) AS reports FROM unnest(reports) r,
                       LATERAL (SELECT job_id FROM leases WHERE ticket = r.ticket AND worker_id = worker OFFSET 0) l GROUP BY l.job_id
    LOOP
        PERFORM FROM jobs WHERE id = held.job_id FOR NO KEY UPDATE SKIP LOCKED;
        free := FOUND;
        WITH news AS (
            SELECT r.*, CASE WHEN free THEN greatest(0, r.cpu_seconds - l.cpu_seconds) ELSE 0 END AS spent
            FROM unnest(held.reports) r,
                 LATERAL (SELECT cpu_seconds FROM leases WHERE ticket = r.ticket AND worker_id = worker FOR UPDATE SKIP LOCKED) l
        ), renewed AS (
            -- A unit that gets further is not one that keeps killing its workers.
            UPDATE leases l SET expires_at = now() + term, cpu_seconds = l.cpu_seconds + n.spent, solved = n.solved,
                                place = coalesce(n.place, l.place), losses = CASE WHEN n.place IS NULL THEN l.losses ELSE 0 END
            FROM news n WHERE l.ticket = n.ticket)
        SELECT sum(spent) INTO seconds FROM news;
        CONTINUE WHEN coalesce(seconds, 0) <= 1e-6; -- That is only rounding.
        IF spend(held.job_id, seconds) THEN
            ended := ended || held.job_id;
        END IF;
    END LOOP;
    SELECT array_agg(l.ticket), array_agg(l.ticket) FILTER (WHERE l.must_yield) INTO wanted, yielding
    FROM leases l WHERE l.ticket = ANY (ARRAY(SELECT r.ticket FROM unnest(reports) r)) AND l.worker_id = worker
                    AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running';
END $$;

-- Gives a unit back with its place, and to refill, offers the most deserving one instead.
-- With a cause it costs an attempt. Outgrown is the limit of a set that the unit has passed.
CREATE FUNCTION hand_back(worker bigint, last report, cause text, most_failures integer, outgrown bigint, refill boolean)
RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done  receipt := empty_receipt();
    job   jobs;
    lease leases;
BEGIN
    SET LOCAL synchronous_commit = off;
    SELECT * INTO job FROM jobs WHERE id = (SELECT job_id FROM leases WHERE ticket = last.ticket) FOR NO KEY UPDATE;
    SELECT * INTO lease FROM leases WHERE ticket = last.ticket AND worker_id = worker FOR UPDATE;
    IF NOT FOUND THEN
        RETURN done;
    END IF;
    UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL, place = coalesce(last.place, place),
                      cpu_seconds = greatest(cpu_seconds, last.cpu_seconds), failures = failures + (cause IS NOT NULL)::integer
    WHERE ticket = last.ticket;
    IF outgrown >= job.max_solutions THEN -- Otherwise the limit has been raised meanwhile.
        job.subtotal := job.max_solutions::numeric + 1;
        done.ended := enforce_limits(job);
    ELSIF cause IS NOT NULL AND lease.failures + 1 >= most_failures THEN
        done.ended := fail_job(job.id, 'error', format('unit %s failed %s times: %s', lease.unit, lease.failures + 1, cause));
    END IF;
    IF last.cpu_seconds > lease.cpu_seconds THEN
        done.ended := spend(job.id, last.cpu_seconds - lease.cpu_seconds) OR done.ended;
    END IF;
    done.offers := offer_units((refill AND job.state = 'running' AND NOT lease.surplus AND NOT lease.solved)::integer);
    RETURN done;
END $$;

-- Takes back expired leases, and fails the job of a unit that keeps being lost.
-- A lease that a live worker has left out of several renewals was let go, and costs nothing.
CREATE FUNCTION reap_leases(most_losses integer) RETURNS TABLE (job bigint, unit bigint, losses integer, let_go boolean) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
BEGIN
    SET LOCAL synchronous_commit = off;
    FOR job, unit, let_go IN
        SELECT l.job_id, l.unit, w.live_until > now()
        FROM leases l, LATERAL (SELECT live_until FROM workers WHERE id = l.worker_id OFFSET 0) w
        WHERE l.ticket IS NOT NULL AND l.expires_at < greatest(now(), w.live_until - interval '4 seconds') FOR UPDATE OF l SKIP LOCKED
    LOOP
        UPDATE leases l SET ticket = NULL, worker_id = NULL, expires_at = NULL, losses = l.losses + (NOT let_go)::integer
        WHERE l.job_id = job AND l.unit = reap_leases.unit RETURNING l.losses INTO losses;
        IF losses >= most_losses THEN
            -- A job that is locked now fails at the unit's next loss.
            PERFORM fail_job(id, 'lost', format('unit %s lost its worker %s times: it may need more memory than they have', unit, losses))
            FROM (SELECT id FROM jobs WHERE id = job FOR NO KEY UPDATE SKIP LOCKED) unlocked;
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;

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

-- The values of solver/published.go. This file is written by make generate. DO NOT EDIT.

CREATE FUNCTION published() RETURNS TABLE (n integer, total numeric, fundamental numeric, symmetrical numeric) LANGUAGE sql IMMUTABLE AS $$
    SELECT n, total::numeric, fundamental::numeric, symmetrical::numeric FROM (VALUES
        (1, 1, 1, 7),
        (2, 0, 0, 0),
        (3, 0, 0, 0),
        (4, 2, 1, 6),
        (5, 10, 2, 6),
        (6, 4, 1, 4),
        (7, 40, 6, 8),
        (8, 92, 12, 4),
        (9, 352, 46, 16),
        (10, 724, 92, 12),
        (11, 2680, 341, 48),
        (12, 14200, 1787, 96),
        (13, 73712, 9233, 152),
        (14, 365596, 45752, 420),
        (15, 2279184, 285053, 1240),
        (16, 14772512, 1846955, 3128),
        (17, 95815104, 11977939, 8408),
        (18, 666090624, 83263591, 18104),
        (19, 4968057848, 621012754, 44184),
        (20, 39029188884, 4878666808, 145580),
        (21, 314666222712, 39333324973, 377072),
        (22, 2691008701644, 336376244042, 1250692),
        (23, 24233937684440, 3029242658210, 3581240),
        (24, 227514171973736, 28439272956934, 11681736),
        (25, 2207893435808352, 275986683743434, 34139120),
        (26, 22317699616364044, 2789712466510289, 115718268),
        (27, 234907967154122528, 29363495934315694, 320403024),
        (28, 2564269152506723832, NULL, 1250967232),
        (29, 28898919943828158328, NULL, 3600162640),
        (30, NULL, NULL, 14589438024)) known (n, total, fundamental, symmetrical)
$$;

-- The queries that a server makes most. Planning them takes longer than running them, and a function
-- keeps its plans, also behind a pooler. With sorting off, they take a problem's newest job straight from the
-- index: most problems have one job, so the planner would rather sort, but a swept one has thousands.

-- The problems that have some boards, or all for null: the plain ones first, and each kind by size.
CREATE FUNCTION problems_with(boards bytea[]) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF boards IS NULL THEN
        RETURN ARRAY(SELECT id FROM problems ORDER BY plain DESC, size, id);
    END IF;
    RETURN ARRAY(SELECT id FROM (SELECT DISTINCT p.* FROM unnest(boards) asked, LATERAL (SELECT id, plain, size FROM problems WHERE board = asked OFFSET 0) p) found
                 ORDER BY plain DESC, size, id);
END $$;

-- The newest finished job of each problem and goal, in their order.
CREATE FUNCTION latest_jobs(boards bytea[], goals text[]) RETURNS SETOF bigint LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    problem bigint;
BEGIN
    FOREACH problem IN ARRAY problems_with(boards) LOOP
        RETURN QUERY SELECT latest.id FROM unnest(goals) asked, LATERAL (
            SELECT id FROM jobs WHERE problem_id = problem AND goal = asked AND state BETWEEN 'done' AND 'done' AND verifies IS NULL
            ORDER BY state DESC, id DESC LIMIT 1) latest;
    END LOOP;
END $$;

-- The newest job of each problem and goal that has run out of time, unless that goal has been answered.
CREATE FUNCTION timed_out_jobs(boards bytea[]) RETURNS SETOF bigint LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    asked CONSTANT bigint[] := problems_with(boards);
BEGIN
    RETURN QUERY
    SELECT j.id FROM unnest(asked) problem, LATERAL (
        SELECT goal, max(id) AS id FROM jobs WHERE problem_id = problem AND state = 'failed' AND failure = 'timeout' AND verifies IS NULL GROUP BY goal) j
    WHERE NOT EXISTS (SELECT FROM jobs done WHERE done.problem_id = problem AND done.state = 'done' AND done.verifies IS NULL
                                              AND (done.goal = j.goal OR j.goal = 'count' AND done.goal = 'solutions') OFFSET 0)
    ORDER BY j.id;
END $$;

-- Those of some jobs that exist, in their order, with what other tables say of them. A job is moving if
-- work on it was reported a moment ago, and can be stored.
CREATE FUNCTION read_jobs(ids bigint[])
RETURNS TABLE (job jobs, board bytea, names text[], labels text[], units_running bigint, units_stuck bigint, queued boolean, moving boolean,
               awaits_total boolean, disputed boolean, first_unit numeric)
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
    SELECT j::jobs, p.board, p.names, ARRAY(SELECT l.label FROM labels l WHERE l.job_id = j.id ORDER BY l.label LIMIT 100), held.units, held.stuck,
           j.state = 'running' AND EXISTS (SELECT FROM queued_jobs q WHERE q.id = j.id OFFSET 0),
           coalesce(j.moved_at > now() - interval '4 seconds', false)
               AND (held.units > 0 OR held.stuck = 0) AND EXISTS (SELECT FROM workers WHERE live_until > now() AND trouble IS NULL),
           coalesce((SELECT state <> 'done' FROM jobs WHERE id = j.total_job), false),
           (j.state = 'done' OR j.contested) AND EXISTS (SELECT FROM disputes WHERE problem_id = j.problem_id OFFSET 0),
           CASE WHEN j.state = 'done' AND j.goal = 'fundamental' AND j.verifies IS NULL THEN (SELECT value::numeric FROM units WHERE job_id = j.id AND unit = 0) END
    FROM unnest(ids) WITH ORDINALITY asked (id, position),
         LATERAL (SELECT * FROM jobs WHERE id = asked.id AND NOT deleted OFFSET 0) j,
         LATERAL (SELECT q.board, q.names FROM problems q WHERE q.id = j.problem_id OFFSET 0) p,
         LATERAL (SELECT count(*) FILTER (WHERE NOT solved) AS units, count(*) FILTER (WHERE solved) AS stuck
                  FROM leases WHERE job_id = j.id AND expires_at > now() AND worker_id IS NOT NULL) held
    ORDER BY position;
END $$;

-- Repairs. One goes in rounds until its problem's results stand. A round reopens one job, so that workers
-- hold its votes and do its checks as for any job under way, and then add it up again.

CREATE FUNCTION is_same_plan(one jobs, other jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT (one.problem_id, one.goal, one.method, one.plan_version) = (other.problem_id, other.goal, other.method, other.plan_version)
$$;

-- Gives a job the values in which a job of the same plan differs from it, each once.
CREATE FUNCTION compare_jobs(job jobs, rival jobs) RETURNS void LANGUAGE sql AS $$
    INSERT INTO repeats (job_id, unit, ticket, worker_id, finished_at, cpu_seconds, value, code, found_by, in_dispute)
    SELECT job.id, theirs.unit, md5(rival.id::text)::uuid, theirs.worker_id, theirs.finished_at, theirs.cpu_seconds, theirs.value, theirs.code, rival.id, true
    FROM units ours JOIN units theirs ON theirs.unit = ours.unit AND theirs.value <> ours.value
    WHERE ours.job_id = job.id AND theirs.job_id = rival.id AND is_same_plan(job, rival)
    ON CONFLICT DO NOTHING;
    UPDATE jobs SET contested = true WHERE id = job.id AND has_conflicts(id);
$$;

-- Returns the job for the next round of repairing a job's problem, or null if its results stand. Comparing costs
-- nothing, so that comes first. Totals go before what is built on them, and otherwise the least costly step.
CREATE FUNCTION next_to_repair(of_job bigint) RETURNS bigint LANGUAGE plpgsql SET jit = off AS $$
DECLARE
    asked   CONSTANT jobs := (SELECT j FROM jobs j WHERE id = of_job);
    parties CONSTANT bigint[] := ARRAY(SELECT DISTINCT job FROM disputed_jobs(asked.problem_id));
    accused CONSTANT bigint[] := coalesce((SELECT array_agg(job) FROM disputed_jobs(asked.problem_id) WHERE has_own_evidence), parties);
BEGIN
    PERFORM FROM lock_jobs(parties);
    PERFORM compare_jobs(job, rival) FROM jobs job, jobs rival
    WHERE job.id = ANY (accused) AND rival.id = ANY (parties) AND job.id <> rival.id AND job.state = 'done' AND rival.state = 'done';
    PERFORM note_dispute(asked) WHERE asked.id IS NOT NULL;
    PERFORM resume_fundamentals(asked.problem_id) WHERE cardinality(parties) = 0;
    RETURN (
        SELECT j.id FROM disputed_jobs(asked.problem_id) d JOIN jobs j ON j.id = d.job
        ORDER BY j.goal = 'fundamental', NOT j.repairing, NOT has_own_evidence, NOT has_conflicts(j.id), j.doubt = 2, j.solution IS NOT NULL,
                 j.doubt, j.cpu_seconds
        LIMIT 1);
END $$;

-- Sets a locked job's units and counts in order, and has its units reviewed. A damaged
-- job that holds solutions is solved anew, and its units stay on record as repeats.
CREATE FUNCTION restart_job(job jobs, planned bigint, new_doubt integer, damaged boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    planned := CASE WHEN damaged THEN planned ELSE job.units END;
    PERFORM withdraw_units(job.id, CASE WHEN damaged AND holds_solutions(job) THEN 0 ELSE planned END, 9223372036854775807);
    DELETE FROM chunk_ranks WHERE job_id = job.id;
    DELETE FROM leases WHERE job_id = job.id AND (is_check OR unit >= planned);
    DELETE FROM due_checks WHERE job_id = job.id;
    UPDATE jobs SET state = CASE state WHEN 'done' THEN 'paused' ELSE state END, result = NULL, solution = NULL, units_dropped = false, purge_due = NULL,
                    contested = true, repairing = true, doubt = new_doubt, cpu_limit = CASE WHEN units_done < units THEN cpu_limit END,
                    checks_due = 0, review_from = 0,
                    units = planned, units_done = 0, units_offered = 0
    WHERE id = job.id;
    PERFORM recount_units(job.id);
    UPDATE jobs SET units_offered = units WHERE id = job.id AND units_done = units;
    PERFORM review_page(job.id);
END $$;

-- What a job's next round doubts. Units in dispute only go to a vote. If none is, the doubt grows, and with it what is
-- recomputed. Damage leaves every unit in doubt, unless all are solved anew, or they still add up to the published total.
CREATE FUNCTION next_doubt(job jobs, damaged boolean) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN damaged AND (holds_solutions(job) OR adds_up_to_published(job)) THEN job.doubt
                WHEN damaged THEN greatest(job.doubt, 1)
                WHEN has_conflicts(job.id) OR job.state <> 'done' OR job.units_dropped THEN job.doubt
                ELSE job.doubt + 1 END
$$;

-- The last resort, if a host is live that has had no part in a job: it makes all that have suspect. It reports whether there is one.
CREATE FUNCTION suspect_all_hosts(of_job bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    took_part CONSTANT bigint[] := ARRAY(
        SELECT min(id) FROM workers WHERE imported_from IS NULL
           AND id IN (SELECT worker_id FROM units WHERE job_id = of_job UNION SELECT worker_id FROM repeats WHERE job_id = of_job) GROUP BY host);
BEGIN
    IF NOT EXISTS (SELECT FROM workers w WHERE live_until > now() AND suspect_since(of_job, w) IS NULL
                                           AND host NOT IN (SELECT host FROM workers WHERE id = ANY (took_part))) THEN
        RETURN false;
    END IF;
    INSERT INTO suspects (job_id, source, worker_id, units) SELECT of_job, source_of(id), id, 0 FROM unnest(took_part) id
    ON CONFLICT (job_id, source) DO UPDATE SET since = now();
    RETURN true;
END $$;

-- Begins a round with a job, or takes up one that was stopped. It does nothing if the job has changed since it was chosen.
CREATE FUNCTION begin_round(of_job bigint, had_finished timestamptz, planned bigint) RETURNS SETOF refusal LANGUAGE plpgsql SET jit = off AS $$
DECLARE
    job       jobs;
    damaged   boolean;
    new_doubt integer;
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ARRAY[of_job]);
    SELECT * INTO job FROM jobs WHERE id = of_job;
    IF job.finished_at IS DISTINCT FROM had_finished OR job.repairing AND job.state = 'running'
       OR of_job NOT IN (SELECT d.job FROM disputed_jobs(job.problem_id) d) THEN
        RETURN;
    END IF;
    UPDATE disputes SET repair_due = NULL WHERE problem_id = job.problem_id;
    IF NOT job.repairing AND job.units_done < job.units AND job.state <> 'running' AND coalesce(job.failure, '') NOT IN ('conflict', 'check') THEN
        job.stops_as := CASE job.state WHEN 'cancelled' THEN 'cancelled' ELSE 'paused' END;
    END IF;
    IF NOT job.repairing OR job.state = 'failed' THEN
        damaged := EXISTS (SELECT FROM findings WHERE job_id = of_job AND settled_at IS NULL AND kind IN ('sum', 'chunk', 'solution'));
        new_doubt := next_doubt(job, damaged);
        IF new_doubt > 2 AND NOT suspect_all_hosts(of_job) THEN
            RETURN QUERY SELECT of_job, 'beyond_repair', job.state, 0::bigint;
            RETURN;
        END IF;
        PERFORM restart_job(job, planned, least(new_doubt, 2), damaged);
    END IF;
    -- With this set, a time limit is no reason to refuse. Resuming clears it, as it must for a person who resumes the job.
    UPDATE jobs SET stops_as = job.stops_as WHERE id = of_job;
    RETURN QUERY SELECT * FROM resume_jobs(ARRAY[of_job], NULL);
    UPDATE jobs SET stops_as = job.stops_as WHERE id = of_job;
    PERFORM stop_if_repaired(of_job);
END $$;

-- Ends the round of a locked job that runs only for its repair, once its checks have. The units that it solves later are in no doubt.
CREATE FUNCTION stop_if_repaired(of_job bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job AND stops_as IS NOT NULL AND state = 'running' AND NOT awaits_checks(jobs);
    IF FOUND THEN
        PERFORM end_round(job);
        PERFORM FROM stop_jobs(ARRAY[of_job], job.stops_as);
        UPDATE jobs SET doubt = 0 WHERE id = of_job AND doubt = 1;
    END IF;
END $$;

CREATE FUNCTION adds_up_to_published(job jobs) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM problems p JOIN published() known ON known.n = p.size AND p.plain
                   WHERE p.id = job.problem_id AND job.goal = 'count' AND known.total = (SELECT sum(value) FROM units WHERE job_id = job.id))
$$;

-- Notes that a job's round is over. Whatever still speaks against it is found anew.
CREATE FUNCTION end_round(job jobs) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET repairing = false, stops_as = NULL WHERE id = job.id;
    UPDATE findings SET settled_at = now() WHERE job_id = job.id AND settled_at IS NULL;
    UPDATE disputes SET repair_due = now() WHERE problem_id = job.problem_id;
$$;

-- Requests that are carried out once, however often they are sent within a day.

CREATE FUNCTION is_remembered(request requests) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT request.created_at > now() - interval '1 day'
$$;

-- Reports whether a request has yet to be carried out. A repeat that comes meanwhile waits for that to commit.
CREATE FUNCTION claim_request(of_key bytea, its_fingerprint bytea) RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    claimed requests;
BEGIN
    DELETE FROM requests WHERE key = of_key AND NOT is_remembered(requests);
    -- Each request clears away more than it adds.
    DELETE FROM requests WHERE key = ANY (ARRAY(
        SELECT key FROM requests WHERE key = ANY (ARRAY(SELECT key FROM requests ORDER BY created_at LIMIT 4)) AND NOT is_remembered(requests) FOR UPDATE SKIP LOCKED));
    INSERT INTO requests (key, fingerprint) VALUES (of_key, its_fingerprint)
    ON CONFLICT (key) DO UPDATE SET key = of_key RETURNING * INTO claimed;
    IF claimed.fingerprint <> its_fingerprint THEN
        RAISE 'the key is that of another request' USING ERRCODE = 'QN003';
    END IF;
    RETURN claimed.outcome IS NULL;
END $$;

CREATE FUNCTION keep_outcome(of_key bytea, its_outcome json) RETURNS boolean LANGUAGE sql AS $$
    UPDATE requests SET outcome = coalesce(its_outcome, 'null') WHERE key = of_key RETURNING true
$$;

-- Keeps the first reply to a request.
CREATE FUNCTION keep_reply(of_key bytea, its_fingerprint bytea, its_reply json) RETURNS void LANGUAGE sql AS $$
    SELECT claim_request(of_key, its_fingerprint);
    UPDATE requests SET reply = its_reply WHERE key = of_key AND reply IS NULL;
$$;

-- Undoes the transaction, so that a request that is refused stores nothing, not even its key.
CREATE FUNCTION undo_for(r refusal) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'the change is refused' USING ERRCODE = 'QN004', DETAIL = to_json(r);
END $$;

-- How a job ends: with a result, with an error, or at one of its limits.

-- How long it may take to add up so many units.
CREATE FUNCTION time_to_sum(units bigint) RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT make_interval(secs => 5 + units / 1e6)
$$;

-- Whether a job is complete, and as it was when it was added up. A vote may have replaced a unit since.
CREATE FUNCTION is_as_summed(job jobs, summed_subtotal numeric, summed_units bigint) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.state = 'running' AND job.units = summed_units AND job.units_done = summed_units AND job.subtotal = summed_subtotal AND NOT awaits_checks(job)
$$;

-- Gives a complete job its result, and ranks its solutions. It reports false if the job has changed.
CREATE FUNCTION finish_job(of_job bigint, summed_subtotal numeric, summed_units bigint, answer numeric, by_builds text[])
RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '1s' AS $$
DECLARE
    job jobs;
BEGIN
    UPDATE jobs SET state = 'done', finished_at = now(), result = answer, builds = by_builds, sum_due = NULL,
                    solution = (SELECT solution FROM units WHERE job_id = of_job AND unit = summed_units - 1)
    WHERE id = of_job AND is_as_summed(jobs, summed_subtotal, summed_units) RETURNING * INTO job;
    IF job.repairing THEN
        PERFORM end_round(job);
    END IF;
    IF job.goal = 'solutions' THEN
        DELETE FROM staged_chunks WHERE job_id = of_job;
        INSERT INTO chunk_ranks (job_id, first_rank, unit, seq)
        SELECT job_id, sum(solutions) OVER (ORDER BY unit, seq) - solutions, unit, seq FROM chunks WHERE job_id = of_job;
    END IF;
    RETURN job.id IS NOT NULL;
END $$;

-- Records why a complete job's units give no result, and reports whether that has failed it. A repair goes on with more doubt, while there is more.
CREATE FUNCTION reject_job(of_job bigint, summed_subtotal numeric, summed_units bigint, planned bigint, kind text, detail text, cause text)
RETURNS boolean LANGUAGE plpgsql SET jit = off SET lock_timeout = '1s' AS $$
DECLARE
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job AND is_as_summed(jobs, summed_subtotal, summed_units) FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    PERFORM record_finding(of_job, kind, detail);
    IF job.repairing AND job.doubt < 2 THEN
        PERFORM restart_job(job, planned, job.doubt + 1, true);
        RETURN false;
    END IF;
    RETURN fail_job(of_job, 'check', cause);
END $$;

CREATE FUNCTION fail_dependents(total bigint, kind text, fate text) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET state = 'failed', failure = kind, finished_at = now(), error = format('job %s, the count that it builds on, %s', total, fate)
    WHERE total_job = total AND state IN ('running', 'paused')
$$;

-- Fails a job that has not ended, and those that wait for it. It reports whether there was one.
CREATE FUNCTION fail_job(job bigint, kind text, cause text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    UPDATE jobs SET state = 'failed', failure = kind, error = cause, finished_at = now() WHERE id = job AND state IN ('running', 'paused');
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    SET LOCAL synchronous_commit TO DEFAULT;
    PERFORM fail_dependents(job, CASE kind WHEN 'timeout' THEN kind ELSE 'total' END, CASE kind WHEN 'timeout' THEN 'reached its limit of CPU time' ELSE 'failed' END);
    RETURN true;
END $$;

-- A job that has all its units and checks is not held to the time that they took. Nor is one that runs only for a repair.
CREATE FUNCTION is_out_of_time(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT job.cpu_seconds >= job.cpu_limit AND (job.units_done < job.units OR job.checks_due > 0) AND job.stops_as IS NULL
$$;

-- Fails a locked job that has passed one of its limits, and reports whether it did.
CREATE FUNCTION enforce_limits(job jobs) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF job.state <> 'running' THEN
        RETURN false;
    ELSIF job.subtotal > job.max_solutions THEN
        RETURN CASE WHEN has_conflicts(job.id) THEN false -- A value in dispute may yet lose.
                    ELSE fail_job(job.id, 'set_too_large', format('the set has more solutions than its limit of %s', job.max_solutions)) END;
    ELSIF is_out_of_time(job) THEN
        RETURN fail_job(job.id, 'timeout', format('timeout: it reached its limit of %ss of CPU time', trim_scale(round(job.cpu_limit::numeric, 3))));
    END IF;
    RETURN false;
END $$;

-- Submitting jobs. Each call stores all that it is given, or nothing.

-- Whether a job has the method and the plan version that a draft insists on.
CREATE FUNCTION is_cut_as(job jobs, method text, d draft) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT (d.any_method OR job.method = method) AND (NOT d.exact_version OR job.plan_version = d.plan_version)
$$;

-- Whether a job of a draft's problem may be reused for it. A finished one must have been checked enough, and a draft
-- with a time limit joins no job without one. The method of a fundamental count is that of its total.
CREATE FUNCTION may_reuse(job jobs, d draft) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF job.goal = 'fundamental' AND (d.exact_version OR NOT d.any_method)
       AND NOT EXISTS (SELECT FROM jobs total WHERE id = job.total_job AND is_cut_as(total, d.total_method, d)) THEN
        RETURN false;
    END IF;
    RETURN is_cut_as(job, d.method, d) AND CASE WHEN job.state = 'done' THEN job.double_check >= coalesce(d.double_check, 0)
                                                ELSE d.cpu_limit IS NULL OR job.cpu_limit IS NOT NULL END;
END $$;

-- Finds a job that answers a draft: a finished one, or else one under way. A finished set answers a count too.
-- A disputed result answers nothing. Ordering by more than the id keeps Postgres from searching all jobs backwards.
CREATE FUNCTION find_job(problem bigint, d draft) RETURNS bigint LANGUAGE plpgsql SET enable_sort = off AS $$
BEGIN
    RETURN (
        SELECT latest.id
        FROM (VALUES (1, d.goal, 'done'), (2, CASE d.goal WHEN 'count' THEN 'solutions' END, 'done'), (3, d.goal, 'running'), (4, d.goal, 'paused'))
             AS choice (rank, goal, state),
             LATERAL (SELECT j.id FROM jobs j
                      WHERE j.problem_id = problem AND j.goal = choice.goal AND j.state BETWEEN choice.state AND choice.state AND j.verifies IS NULL
                        AND may_reuse(j, d)
                      ORDER BY j.state DESC, j.id DESC LIMIT 1) latest
        WHERE choice.state <> 'done' OR NOT EXISTS (SELECT FROM disputes WHERE problem_id = problem)
        ORDER BY choice.rank LIMIT 1);
END $$;

-- The terms of a job under way that a draft changes by joining it.
CREATE FUNCTION terms_raised(job jobs, d draft) RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT array_remove(ARRAY[
        CASE WHEN job.priority < d.priority THEN 'priority' END,
        CASE WHEN job.cpu_limit < coalesce(d.cpu_limit, 'infinity') THEN 'timeout' END,
        CASE WHEN job.max_solutions < d.max_solutions THEN 'max_solutions' END,
        CASE WHEN job.double_check < d.double_check THEN 'double_check' END,
        CASE WHEN NOT ARRAY(SELECT label FROM labels WHERE job_id = job.id AND label = ANY (d.labels)) @> d.labels THEN 'labels' END], NULL)
    WHERE job.state IN ('running', 'paused')
$$;

-- Raises the priority and the limits of a job under way, and of its total, to those of a draft that joins it.
CREATE FUNCTION join_job(job bigint, d draft) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    joined bigint;
BEGIN
    FOREACH joined IN ARRAY ARRAY[(SELECT total_job FROM jobs WHERE id = job), job] LOOP
        UPDATE jobs SET priority = greatest(priority, d.priority), max_solutions = greatest(max_solutions, d.max_solutions),
                        cpu_limit = CASE WHEN cpu_limit IS NOT NULL AND d.cpu_limit IS NOT NULL THEN greatest(cpu_limit, d.cpu_limit) END
        WHERE id = joined AND terms_raised(jobs, d) && '{priority, timeout, max_solutions}';
    END LOOP;
END $$;

-- Has a job check as many units as a draft asks for, those that it has already included. It reports false if it is too late for that.
CREATE FUNCTION raise_double_check(of_job bigint, d draft) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    IF job.double_check >= d.double_check OR job.state = 'done' THEN
        RETURN job.double_check >= d.double_check;
    END IF;
    UPDATE jobs SET double_check = d.double_check, check_seed = CASE WHEN double_check = 0 THEN d.check_seed ELSE check_seed END,
                    review_from = 0
    WHERE id = of_job;
    PERFORM review_page(of_job);
    RETURN true;
END $$;

-- Makes a job for each draft, with ids that rise in their order.
CREATE FUNCTION make_jobs(drafts draft[], total bigint, sweep_run bigint) RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    ids bigint[];
BEGIN
    WITH made AS (
        INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, total_job, max_solutions, cpu_limit, sweep_run_id, submitter)
        SELECT (SELECT id FROM problems WHERE board = d.board), goal, method, plan_version, priority, units, total, max_solutions, cpu_limit, sweep_run, submitter
        FROM unnest(drafts) WITH ORDINALITY d ORDER BY ordinality RETURNING id)
    SELECT array_agg(id ORDER BY id) INTO ids FROM made;
    RETURN ids;
END $$;

-- A held job is a total that another is about to build on. It is locked, so that it cannot
-- end unnoticed. It gets no submission, and the draft's labels only if it is made for it.
CREATE FUNCTION submit_job(problem bigint, d draft, sweep_run bigint, held boolean) RETURNS submitted LANGUAGE plpgsql AS $$
DECLARE
    made       submitted := (NULL, false, NULL);
    raised     text[];
    for_total  draft := d;
    total      bigint;
    known_size numeric;
BEGIN
    WHILE NOT d.force LOOP
        made.job := find_job(problem, d);
        EXIT WHEN made.job IS NULL;
        IF held THEN
            PERFORM FROM jobs WHERE id = made.job AND state IN ('done', 'running', 'paused') FOR NO KEY UPDATE;
            CONTINUE WHEN NOT FOUND;
        END IF;
        raised := (SELECT terms_raised(j, d) FROM jobs j WHERE id = made.job);
        PERFORM join_job(made.job, d);
        -- A total that has no submission was paused for a count that no longer has it to itself.
        PERFORM resume_jobs(ARRAY[id], NULL) FROM jobs WHERE id = made.job AND state = 'paused' AND NOT EXISTS (SELECT FROM submissions WHERE job_id = made.job);
        -- It may have failed at the lower limit just before that was raised.
        IF EXISTS (SELECT FROM jobs WHERE id = made.job AND state IN ('done', 'running', 'paused')) THEN
            PERFORM note_submission(made.job, d.labels) WHERE NOT held;
            RETURN (made.job, true, raised);
        END IF;
    END LOOP;

    IF d.goal = 'fundamental' THEN
        SELECT 'count', d.total_method, d.total_units, false INTO for_total.goal, for_total.method, for_total.units, for_total.force;
        total := (submit_job(problem, for_total, NULL, true)).job;
    ELSIF d.goal = 'solutions' AND NOT disputed(problem) THEN
        SELECT max((SELECT max(result) FROM jobs WHERE problem_id = problem AND goal = counted AND state = 'done' AND verifies IS NULL))
        INTO known_size FROM unnest(ARRAY['count', 'solutions']) counted;
        IF known_size > d.max_solutions THEN
            RAISE 'the set is too large' USING ERRCODE = 'QN001', DETAIL = format('%s %s %s', known_size, d.max_solutions, encode(d.board, 'hex'));
        END IF;
    END IF;
    made.job := (make_jobs(ARRAY[d], total, sweep_run))[1];
    IF held THEN
        INSERT INTO labels SELECT made.job, unnest(d.labels) ON CONFLICT DO NOTHING;
    ELSE
        PERFORM note_submission(made.job, d.labels);
    END IF;
    RETURN made;
END $$;

-- Submits drafts that each need one job, and whose problems have none. Postgres prepares
-- every check and index of jobs anew for each statement, so one for all is twice as fast.
CREATE FUNCTION submit_first_jobs(drafts draft[], sweep_run bigint) RETURNS submitted[] LANGUAGE plpgsql AS $$
DECLARE
    ids CONSTANT bigint[] := make_jobs(drafts, NULL, sweep_run);
BEGIN
    PERFORM note_submission(ids[ordinality], labels) FROM unnest(drafts) WITH ORDINALITY;
    RETURN ARRAY(SELECT (id, false, NULL)::submitted FROM unnest(ids) id);
END $$;

-- Submissions of one problem take turns on its row, so that two at once make one
-- job. Submissions of other problems do not wait.
CREATE FUNCTION submit_jobs(drafts draft[], sweep_run bigint) RETURNS submitted[] LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    d       draft;
    problem problems;
    one     submitted;
    made    submitted[] := '{}';
    -- These drafts, of these problems, wait to be submitted together.
    firsts   draft[] := '{}';
    their    bigint[] := '{}';
    is_first boolean;
BEGIN
    INSERT INTO problems (size, board, plain)
    SELECT length(board) / 8, board, plain FROM unnest(drafts) WITH ORDINALITY GROUP BY board, plain ORDER BY min(ordinality)
    ON CONFLICT (board) DO UPDATE SET plain = excluded.plain WHERE false; -- This locks the row, and leaves it as it is.
    FOREACH d IN ARRAY drafts LOOP
        SELECT * INTO problem FROM problems WHERE board = d.board;
        IF d.name <> '' AND NOT problem.names @> ARRAY[d.name] THEN
            UPDATE problems SET names = names || d.name WHERE id = problem.id;
        END IF;
        is_first := d.goal <> 'fundamental' AND d.double_check IS NULL AND problem.id <> ALL (their)
                    AND NOT EXISTS (SELECT FROM jobs WHERE problem_id = problem.id);
        IF cardinality(firsts) >= (CASE WHEN is_first THEN 200 ELSE 1 END) THEN
            made := made || submit_first_jobs(firsts, sweep_run);
            SELECT '{}', '{}' INTO firsts, their;
        END IF;
        IF is_first THEN
            firsts := firsts || d;
            their := their || problem.id;
            CONTINUE;
        END IF;
        LOOP
            one := submit_job(problem.id, d, sweep_run, false);
            EXIT WHEN d.double_check IS NULL;
            PERFORM raise_double_check(total_job, d) FROM jobs WHERE id = one.job AND total_job IS NOT NULL;
            EXIT WHEN raise_double_check(one.job, d); -- Otherwise it has just finished, unchecked.
        END LOOP;
        made := made || one;
    END LOOP;
    RETURN made || CASE WHEN cardinality(firsts) > 0 THEN submit_first_jobs(firsts, sweep_run) END;
END $$;

-- A job has its problem's size, so that an index can have both.
CREATE FUNCTION note_board_size() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    NEW.board_size := (SELECT size FROM problems WHERE id = NEW.problem_id);
    RETURN NEW;
END $$;
CREATE TRIGGER new_job_notes_size BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION note_board_size();

-- Sweeps and their runs.

CREATE FUNCTION add_sweep(name text, sizes integer[], cron text, zone text, method text, priority priority, next_tick timestamptz, constraints jsonb)
RETURNS boolean LANGUAGE sql AS $$
    INSERT INTO sweeps (name, sizes, cron, zone, method, priority, next_tick, constraints) VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING true
$$;

-- Pauses a sweep if it is given no tick, and otherwise resumes it.
CREATE FUNCTION schedule_sweep(sweep text, tick timestamptz) RETURNS boolean LANGUAGE sql AS $$
    UPDATE sweeps SET next_tick = CASE WHEN tick IS NOT NULL THEN coalesce(next_tick, tick) END WHERE name = sweep RETURNING true
$$;

CREATE FUNCTION remove_sweep(sweep text) RETURNS boolean LANGUAGE sql AS $$ DELETE FROM sweeps WHERE name = sweep RETURNING true $$;

-- Records a run of a sweep, which is skipped, or if it is manual refused, while an earlier one goes on.
-- A tick is recorded only by the caller that finds the sweep still due at the time that it read.
CREATE FUNCTION start_sweep_run(sweep bigint, was_due timestamptz, next_due timestamptz, at_tick timestamptz, missed_ticks bigint, drafts draft[])
RETURNS TABLE (skipped boolean, jobs bigint[]) LANGUAGE plpgsql AS $$
DECLARE
    manual CONSTANT boolean := was_due IS NULL;
    run    bigint;
BEGIN
    IF manual THEN
        PERFORM FROM sweeps WHERE id = sweep FOR UPDATE;
    ELSE
        UPDATE sweeps SET next_tick = next_due WHERE id = (SELECT id FROM sweeps WHERE id = sweep AND next_tick = was_due FOR UPDATE SKIP LOCKED);
    END IF;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    skipped := EXISTS (SELECT FROM sweep_runs r JOIN jobs j ON j.sweep_run_id = r.id
                       WHERE r.sweep_id = sweep AND j.state IN ('running', 'paused') AND NOT j.units_dropped);
    IF manual AND skipped THEN
        RAISE 'the previous run is still going' USING ERRCODE = 'QN005';
    END IF;
    INSERT INTO sweep_runs (sweep_id, tick, missed, manual, skipped)
    VALUES (sweep, at_tick, missed_ticks, manual, skipped) RETURNING id INTO run;
    jobs := CASE WHEN NOT skipped THEN ARRAY(SELECT job FROM unnest(submit_jobs(drafts, run))) END;
    RETURN NEXT;
END $$;

-- Marks finished jobs as having only their result, unless they have been verified or contested, and returns those
-- that it marked. It looks for verifications once it has the locks, which a new verification needs too.
CREATE FUNCTION drop_units(ids bigint[]) RETURNS SETOF bigint LANGUAGE sql AS $$
    SELECT FROM jobs WHERE id = ANY (ids) ORDER BY id FOR NO KEY UPDATE;
    UPDATE jobs j SET units_dropped = true, purge_due = now() + interval '1 minute'
    WHERE id = ANY (ids) AND state = 'done' AND NOT units_dropped AND NOT contested AND NOT disputed(problem_id)
      AND NOT EXISTS (SELECT FROM jobs WHERE verifies = j.id) RETURNING id;
$$;

-- Verifications. Each of their units is a check of a unit of another job.

-- Makes a job that recomputes the picked units of another, or all if none is picked.
-- It returns null if those are gone. The lock keeps them from being dropped.
CREATE FUNCTION submit_verification(of_job bigint, picked bigint[], seed bigint, is_fast boolean, only_backtracks boolean, OUT made bigint) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO jobs (problem_id, goal, method, priority, units, units_offered, verifies, sample, check_seed, fast, backtracks, plan_version)
    SELECT problem_id, goal, method, priority, drawn, drawn, of_job, picked, seed, is_fast, only_backtracks, plan_version
    FROM (SELECT *, coalesce(cardinality(picked), units) AS drawn FROM jobs
          WHERE id = of_job AND NOT deleted AND NOT units_dropped AND (state = 'done' OR picked IS NOT NULL) FOR SHARE) job
    RETURNING id INTO made;
    PERFORM start_review(made) WHERE made IS NOT NULL;
END $$;

-- A build works on exactly one schema. Each of its calls declares that schema's version, and no table
-- takes a write that declares another, or none. So a build that was frozen during an upgrade changes nothing.

CREATE FUNCTION schema_version() RETURNS bigint LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
BEGIN
    RETURN (SELECT max(version_id) FROM schema_versions);
END $$;

-- A person at psql need declare nothing.
CREATE FUNCTION declared_schema() RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN current_setting('application_name') = 'psql' THEN schema_version()::text ELSE nullif(current_setting('queens.schema', true), '') END
$$;

-- Fails unless a version is the database's, and declares it for the rest of the transaction. Every build
-- from schema 18 on starts each call with this, so its name, its argument and its error code never change.
CREATE OR REPLACE FUNCTION require_schema(version text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF version IS DISTINCT FROM schema_version()::text THEN
        RAISE 'the database has schema version %, and this build of queens has %: use a build of schema version %',
            schema_version(), coalesce(version, 'an older one'), schema_version() USING ERRCODE = 'QN002';
    END IF;
    RETURN set_config('queens.schema', version, true) IS NOT NULL;
END $$;

CREATE FUNCTION refuse_other_builds() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM require_schema(declared_schema());
    RETURN NULL;
END $$;
DO $$
DECLARE
    guarded text;
BEGIN
    FOREACH guarded IN ARRAY '{agenda, chunk_ranks, chunks, disputes, due_checks, events, fills, findings, installation, jobs, labels, leases,
        problems, repeats, requests, shares, sign_outs, staged_chunks, staged_lines, submissions, subscriptions, suspects, sweep_runs, sweeps, units, workers}'::text[]
    LOOP
        EXECUTE format('CREATE TRIGGER only_this_schema_writes BEFORE INSERT OR UPDATE OR DELETE ON %I FOR EACH STATEMENT
                        WHEN (current_setting(''queens.schema'', true) IS DISTINCT FROM %L) EXECUTE FUNCTION refuse_other_builds()', guarded, schema_version());
    END LOOP;
END $$;

-- Every build reads the version here when it connects. Those before schema 18 would accept a newer one, so they get the error instead.
CREATE OR REPLACE VIEW queens_migrations AS
SELECT version_id FROM schema_versions
WHERE CASE WHEN current_setting('queens.schema', true) <> '' OR current_setting('application_name') = 'psql' THEN true ELSE require_schema(NULL) END;
GRANT SELECT ON queens_migrations TO PUBLIC;

-- The views. docs/storage.md promises the columns of results, result_history and job_list.

-- The table has a queued job as running. It is queued until a worker takes its first unit.
CREATE OR REPLACE VIEW queued_jobs AS
SELECT id FROM jobs j WHERE state = 'running' AND units_done = 0 AND started_at IS NULL
   AND NOT EXISTS (SELECT FROM leases WHERE job_id = j.id AND worker_id IS NOT NULL AND expires_at > now() AND NOT solved);

-- Lets each role do with some new tables or views what it can with the leases.
CREATE OR REPLACE PROCEDURE grant_like_leases(tables text) LANGUAGE plpgsql AS $$
DECLARE
    held record;
BEGIN
    FOR held IN SELECT DISTINCT a.privilege_type, CASE a.grantee WHEN 0 THEN 'PUBLIC' ELSE a.grantee::regrole::text END AS grantee
                FROM pg_class c, aclexplode(c.relacl) a WHERE c.oid = 'leases'::regclass
    LOOP
        EXECUTE format('GRANT %s ON %s TO %s', held.privilege_type, tables, held.grantee);
    END LOOP;
END $$;
CALL grant_like_leases('queued_jobs, findings, submissions, requests, sign_outs');

CREATE OR REPLACE VIEW job_list AS
SELECT j.id AS job_id, p.size::integer AS n, p.plain, p.id AS problem_id, p.names, j.goal, j.method, j.plan_version,
       j.priority::text,
       CASE WHEN EXISTS (SELECT FROM queued_jobs q WHERE q.id = j.id) THEN 'queued' ELSE j.state END AS state,
       CASE WHEN j.state = 'failed' THEN coalesce(j.failure, 'error') END AS failure, j.error,
       CASE WHEN j.verifies IS NULL THEN j.result::numeric END AS count, j.verifies,
       ARRAY(SELECT label FROM labels WHERE job_id = j.id ORDER BY label) AS labels, j.submitter,
       j.units, j.units_done, j.cpu_seconds, j.created_at, j.started_at, j.finished_at,
       (j.state = 'done' OR j.contested) AND EXISTS (SELECT FROM disputes WHERE problem_id = p.id) AS disputed
FROM jobs j JOIN problems p ON p.id = j.problem_id WHERE NOT j.deleted;
COMMENT ON VIEW job_list IS 'Every job, whatever its state.';

-- A fundamental count answers for the units of its total too.
CREATE OR REPLACE VIEW result_history AS
SELECT p.size::integer AS n, p.plain, j.goal, j.result::numeric AS count, j.solution,
       EXISTS (SELECT FROM disputes WHERE problem_id = p.id) AS disputed, p.id AS problem_id, p.names, j.id AS job_id, j.method, j.plan_version,
       j.builds, j.cpu_seconds, j.started_at, j.finished_at,
       j.units + coalesce(t.units, 0) AS units,
       j.units_checked + coalesce(t.units_checked, 0) AS units_checked,
       j.units_imported + coalesce(t.units_imported, 0) AS units_imported,
       j.units_imported_only + coalesce(t.units_imported_only, 0) AS units_imported_only
FROM jobs j
JOIN problems p ON p.id = j.problem_id
LEFT JOIN jobs t ON t.id = j.total_job
WHERE j.state = 'done' AND j.verifies IS NULL;
COMMENT ON VIEW result_history IS 'Every finished job''s answer.';

-- A set answers the count too, unless that has a job of its own.
CREATE OR REPLACE VIEW results AS
SELECT n, plain, answers AS goal, count, solution, disputed, problem_id, names, job_id, method, plan_version, builds, cpu_seconds, started_at, finished_at,
       units, units_checked, units_imported, units_imported_only
FROM result_history JOIN (
    SELECT newest.* FROM (
        SELECT max(id) FILTER (WHERE goal = 'count') AS count, max(id) FILTER (WHERE goal = 'solutions') AS solutions,
               max(id) FILTER (WHERE goal = 'first') AS first, max(id) FILTER (WHERE goal = 'fundamental') AS fundamental
        FROM jobs WHERE state = 'done' AND verifies IS NULL GROUP BY problem_id) by_goal,
        LATERAL (VALUES ('count', coalesce(count, solutions)), ('solutions', solutions), ('first', first), ('fundamental', fundamental)) newest (answers, job_id)
) answered USING (job_id);
COMMENT ON VIEW results IS 'The newest answer for each problem and goal.';

-- The computations of a unit. The first is its row in units, and every further one is a repeat.
-- If their values differ, the unit is in dispute, and workers compute it until one value wins.

-- Who answers for a computation: its worker, or the file that it came in.
CREATE FUNCTION source_of(worker bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce('file ' || md5(imported_from), 'worker ' || id) FROM workers WHERE id = worker);
END $$;

CREATE FUNCTION is_imported(worker bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT imported_from IS NOT NULL FROM workers WHERE id = worker
$$;

-- Since when a worker or a file is suspect in a job, or null. A host answers for all its workers, also later ones, and
-- for all its files. An outvoted file says nothing of the host's workers, since it may have been changed anywhere.
CREATE FUNCTION suspect_since(of_job bigint, one workers) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT max(s.since) FROM suspects s, LATERAL (SELECT * FROM workers WHERE id = s.worker_id OFFSET 0) loser
        WHERE s.job_id = of_job AND (
            loser.host = one.host AND (loser.imported_from IS NULL OR one.imported_from IS NOT NULL) OR loser.imported_from = one.imported_from));
END $$;

-- The computations of a unit that have not been outvoted. An imported one never counts as independent.
CREATE FUNCTION computations(of_job bigint, of_unit bigint)
RETURNS TABLE (worker_id bigint, host text, imported boolean, suspect_since timestamptz, value numeric, independent boolean,
               finished_at timestamptz, is_repeat boolean) LANGUAGE sql STABLE AS $$
    SELECT w.id, w.host, w.imported_from IS NOT NULL, suspect_since(of_job, w), c.value::numeric, c.code IS NOT NULL, c.finished_at, c.is_repeat
    FROM (SELECT worker_id, value, code, finished_at, false AS is_repeat FROM units WHERE job_id = of_job AND unit = of_unit
          UNION ALL
          SELECT worker_id, value, code, finished_at, true FROM repeats WHERE job_id = of_job AND unit = of_unit AND NOT outvoted) c,
         LATERAL (SELECT * FROM workers WHERE id = c.worker_id OFFSET 0) w
$$;

-- Whether a value wins a unit's vote. Only independent code votes, and each host once, by its latest computation. A value
-- needs the most votes, or as many and fewer from suspects. It must also have repeated: by such code, or on another host.
CREATE FUNCTION wins(of_job bigint, of_unit bigint, candidate numeric) RETURNS boolean LANGUAGE sql STABLE AS $$
    WITH computed AS MATERIALIZED (SELECT * FROM computations(of_job, of_unit)),
         votes AS (SELECT DISTINCT ON (host) value, suspect_since FROM computed WHERE independent ORDER BY host, finished_at DESC),
         poll AS (SELECT value, ARRAY[count(*), -count(suspect_since)] AS support FROM votes GROUP BY value)
    SELECT EXISTS (SELECT FROM poll own WHERE value = candidate AND support > ALL (SELECT support FROM poll WHERE value <> candidate))
           AND (count(*) FILTER (WHERE independent) > 1 OR count(DISTINCT host) > 1)
    FROM computed WHERE value = candidate
$$;

CREATE FUNCTION has_computed(worker bigint, of_job bigint, of_unit bigint, found_value numeric) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
        OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
$$;

CREATE FUNCTION has_conflicts(of_job bigint) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM repeats WHERE job_id = of_job AND in_dispute)
$$;

-- Compares the repeats of some units of a locked job with those units again, which may have been replaced, removed or edited.
CREATE FUNCTION mark_conflicts(of_job bigint, first bigint, last bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE repeats r SET in_dispute = NOT in_dispute WHERE job_id = of_job AND unit BETWEEN first AND last
       AND in_dispute <> (NOT outvoted AND EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = r.unit AND value <> r.value OFFSET 0));
    IF FOUND THEN
        UPDATE jobs SET contested = true WHERE id = of_job AND NOT contested;
    END IF;
END $$;

-- The repeats of a job that differ from their units, although nothing has noted that. Only an edit of the tables makes any.
CREATE FUNCTION unmarked_conflicts(of_job bigint) RETURNS SETOF repeats LANGUAGE sql STABLE AS $$
    SELECT r.* FROM repeats r JOIN units u USING (job_id, unit) WHERE job_id = of_job AND r.value <> u.value AND NOT outvoted AND NOT in_dispute
$$;

-- Puts those in dispute. Unlike mark_conflicts it ends none, since only a job that is added up again may do that.
CREATE FUNCTION find_conflicts(of_job bigint) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET contested = true, review_from = CASE WHEN state <> 'done' THEN 0 END WHERE id = of_job;
    UPDATE repeats SET in_dispute = true WHERE job_id = of_job AND (unit, ticket) IN (SELECT unit, ticket FROM unmarked_conflicts(of_job));
$$;

-- Notes that a worker has got the value of a unit's stored computation, and books the difference
-- to the unit as it was before. The two name different workers if a vote has replaced the computation.
CREATE FUNCTION confirm_unit(before units, worker bigint) RETURNS void LANGUAGE sql AS $$
    WITH confirmed AS (
        UPDATE units SET checked = true, recomputed_by = coalesce(recomputed_by, worker)
        WHERE job_id = before.job_id AND unit = before.unit RETURNING worker_id)
    UPDATE jobs SET units_checked = units_checked + (NOT before.checked)::integer,
                    units_imported = units_imported + is_imported(confirmed.worker_id)::integer - is_imported(before.worker_id)::integer,
                    units_imported_only = units_imported_only - (is_imported(before.worker_id) AND before.recomputed_by IS NULL)::integer
    FROM confirmed WHERE id = before.job_id
$$;

-- Records a worker's further computation of a unit, and reports whether it differs. It returns null if there is no such unit.
CREATE FUNCTION add_repeat(of_job bigint, of_unit bigint, by_job bigint, worker bigint, of_ticket uuid,
                           found_value numeric, by_code text, cpu double precision, OUT differs boolean) LANGUAGE plpgsql AS $$
DECLARE
    job    jobs;
    stored units;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    SELECT * INTO stored FROM units WHERE job_id = of_job AND unit = of_unit FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    differs := stored.value <> found_value;
    INSERT INTO repeats (job_id, unit, ticket, worker_id, value, code, cpu_seconds, found_by, in_dispute)
    VALUES (of_job, of_unit, of_ticket, worker, found_value, by_code, cpu, by_job, differs);
    IF differs THEN
        SET LOCAL synchronous_commit TO DEFAULT;
        UPDATE jobs SET contested = true WHERE id = of_job RETURNING * INTO job;
    ELSE
        PERFORM confirm_unit(stored, worker);
    END IF;
    IF has_checks(job) AND job.state <> 'done' THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;
END $$;

-- Whether a job's units hold more than their values, so that a vote cannot simply replace one.
CREATE FUNCTION holds_solutions(job jobs) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$ SELECT job.goal IN ('first', 'solutions') $$;

-- Makes some finished units of a locked job unfinished. Their computations stay on record as repeats.
CREATE FUNCTION withdraw_units(of_job bigint, first bigint, last bigint) RETURNS void LANGUAGE sql AS $$
    WITH gone AS (DELETE FROM units WHERE job_id = of_job AND unit BETWEEN first AND last RETURNING *)
    INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value, code)
    SELECT job_id, unit, worker_id, finished_at, cpu_seconds, value, code FROM gone;
    SELECT mark_conflicts(of_job, first, last);
$$;

-- Takes what a locked job has booked from its units again.
CREATE FUNCTION recount_units(of_job bigint) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET (units_done, subtotal, units_checked, units_imported, units_imported_only) = (
        SELECT coalesce(sum(done), 0), coalesce(sum(value), 0), coalesce(sum(checked), 0),
               coalesce(sum(done) FILTER (WHERE is_imported(worker_id)), 0), coalesce(sum(not_recomputed) FILTER (WHERE is_imported(worker_id)), 0)
        FROM (SELECT worker_id, count(*) AS done, sum(value) AS value, count(*) FILTER (WHERE checked) AS checked,
                     count(*) - count(recomputed_by) AS not_recomputed FROM units WHERE job_id = of_job GROUP BY worker_id) by_worker)
    WHERE id = of_job
$$;

-- Lets a unit's stored computation trade places with the earliest that has a value.
CREATE FUNCTION replace_unit(stored units, winner numeric, decided_by bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    heir repeats;
BEGIN
    SELECT * INTO heir FROM repeats WHERE job_id = stored.job_id AND unit = stored.unit AND value = winner AND NOT outvoted
    ORDER BY code IS NOT NULL, finished_at LIMIT 1;
    UPDATE units SET (worker_id, value, code, cpu_seconds, finished_at, recomputed_by) = (heir.worker_id, winner, heir.code, heir.cpu_seconds, heir.finished_at, NULL)
    WHERE job_id = stored.job_id AND unit = stored.unit;
    UPDATE repeats SET (worker_id, value, code, cpu_seconds, finished_at) = (stored.worker_id, stored.value, stored.code, stored.cpu_seconds, stored.finished_at)
    WHERE job_id = stored.job_id AND unit = stored.unit AND ticket = heir.ticket;
    -- It falls below 0 only if the unit was edited, and adding up finds that.
    UPDATE jobs SET subtotal = greatest(subtotal + winner - stored.value, 0) WHERE id = stored.job_id;
    PERFORM confirm_unit(stored, decided_by);
END $$;

-- Ends the dispute over a unit of a locked job. The other values stay on record, and their sources become suspects.
-- Unless a worker has got the winning value with the code that solves, that code is in doubt too.
CREATE FUNCTION outvote(job jobs, of_unit bigint, winner numeric, decided_by bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    suspects_before CONSTANT bigint := (SELECT count(*) FROM suspects WHERE job_id = job.id);
    doubts_code     CONSTANT boolean := job.doubt < 2
        AND NOT EXISTS (SELECT FROM computations(job.id, of_unit) WHERE value = winner AND NOT independent AND NOT imported);
    stored          CONSTANT units := (SELECT u FROM units u WHERE job_id = job.id AND unit = of_unit);
    solve_again     CONSTANT boolean := stored.value <> winner AND holds_solutions(job);
BEGIN
    SET LOCAL synchronous_commit TO DEFAULT;
    IF solve_again THEN
        PERFORM withdraw_units(job.id, of_unit, of_unit);
        PERFORM recount_units(job.id);
    ELSIF stored.value <> winner THEN
        PERFORM replace_unit(stored, winner, decided_by);
    END IF;
    WITH decided AS (
        UPDATE repeats SET outvoted = value <> winner, in_dispute = false WHERE job_id = job.id AND unit = of_unit AND NOT outvoted
        RETURNING worker_id, outvoted)
    INSERT INTO suspects (job_id, source, worker_id, units) SELECT job.id, source_of(worker_id), min(worker_id), 1 FROM decided WHERE outvoted GROUP BY 2
    ON CONFLICT (job_id, source) DO UPDATE SET units = suspects.units + 1;
    UPDATE jobs SET doubt = 2 WHERE id = job.id AND doubts_code;
    IF doubts_code OR (SELECT count(*) FROM suspects WHERE job_id = job.id) > suspects_before THEN
        PERFORM start_review(job.id);
    END IF;
    PERFORM review_units(j, of_unit, of_unit) FROM jobs j WHERE id = job.id;
    IF solve_again THEN
        INSERT INTO leases (job_id, unit) VALUES (job.id, of_unit);
        PERFORM put_on_agenda(job.id);
    END IF;
END $$;

-- Goes on with the vote on a unit of a locked job, which a worker has just computed. It reports whether that has failed the job.
CREATE FUNCTION count_vote(job jobs, of_unit bigint, found_value numeric, worker bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    most_votes  CONSTANT integer := 5;
    most_losses CONSTANT integer := 8; -- of a unit that is solved again
    so_far record;
BEGIN
    IF wins(job.id, of_unit, found_value) THEN
        PERFORM outvote(job, of_unit, found_value, worker);
        IF (SELECT count(*) FROM repeats WHERE job_id = job.id AND unit = of_unit AND outvoted) >= most_losses
           AND NOT EXISTS (SELECT FROM units WHERE job_id = job.id AND unit = of_unit) THEN
            RETURN fail_job(job.id, 'conflict', format('the code that solves keeps getting unit %s wrong, and only it gives solutions: use another build', of_unit));
        END IF;
        RETURN false;
    END IF;
    SELECT count(*) AS computed, count(*) FILTER (WHERE independent) AS votes INTO so_far FROM computations(job.id, of_unit);
    IF so_far.votes < most_votes THEN
        RETURN false;
    END IF;
    RETURN fail_job(job.id, 'conflict', format('unit %s was computed %s times, and no value has won: it needs a worker on another host', of_unit, so_far.computed));
END $$;

-- Stores a check of a unit. A late check is as good as any, and a commit is safe to repeat.
CREATE FUNCTION commit_check(worker bigint, of_job bigint, job_created timestamptz, of_unit bigint, of_ticket uuid,
                             found_value numeric, by_code text, cpu double precision) RETURNS receipt LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '250ms' AS $$
DECLARE
    done   receipt := empty_receipt();
    job    jobs;
    booked double precision;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    IF NOT FOUND OR job.created_at <> job_created OR job.deleted
       OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND ticket = of_ticket) THEN
        RETURN done;
    END IF;
    IF cpu < 10 THEN -- A longer unit is worth the wait.
        SET LOCAL synchronous_commit = off;
    END IF;
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit AND is_check RETURNING cpu_seconds INTO booked;
    done.conflict := add_repeat(of_job, of_unit, of_job, worker, of_ticket, found_value, by_code, cpu);
    done.counted := done.conflict IS NOT NULL;
    IF NOT done.counted AND EXISTS (SELECT FROM due_checks WHERE job_id = of_job AND unit = of_unit) THEN
        PERFORM record_finding(of_job, 'sum', format('has lost its unit %s', of_unit));
        done.ended := fail_job(of_job, 'check', format('unit %s is gone, so it cannot be checked', of_unit));
    END IF;
    IF NOT done.counted OR job.state = 'done' THEN
        RETURN done;
    END IF;
    IF EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND in_dispute) THEN
        done.ended := count_vote(job, of_unit, found_value, worker);
    END IF;
    done.ended := spend(of_job, greatest(0, cpu - coalesce(booked, 0))) OR done.ended;
    PERFORM stop_if_repaired(of_job) WHERE job.stops_as IS NOT NULL;
    UPDATE jobs SET sum_due = now() + time_to_sum(units) WHERE id = of_job AND state = 'running' AND sum_due IS NOT NULL;
    done.complete := FOUND;
    RETURN done;
END $$;

-- Who wants a job, and so how far a pause, a cancellation or a deletion reaches.

CREATE FUNCTION note_submission(job bigint, given text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    given := ARRAY(SELECT DISTINCT unnest(given) ORDER BY 1);
    INSERT INTO submissions VALUES (job, given, md5(given::text)::uuid, now()) ON CONFLICT (job_id, digest) DO UPDATE SET submitted_at = now();
    INSERT INTO labels SELECT job, unnest(given) ON CONFLICT DO NOTHING;
END $$;

-- Whether a search by labels and time names a submission. It must have all of the labels, or if none of the job's has, only such.
CREATE FUNCTION is_named(one submissions, asked text[], until timestamptz) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT one.submitted_at < until AND (
        one.labels @> asked
        OR one.labels && asked AND one.labels <@ asked AND NOT EXISTS (SELECT FROM submissions WHERE job_id = one.job_id AND labels @> asked))
$$;

-- Takes back the submissions of a job that a search names, and the labels that no other has given.
CREATE FUNCTION withdraw_submissions(job bigint, asked text[], until timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH gone AS (DELETE FROM submissions s WHERE job_id = job AND is_named(s, asked, until) RETURNING labels)
    SELECT asked || ARRAY(SELECT unnest(labels) FROM gone) INTO asked;
    asked := ARRAY(SELECT unnest(asked) EXCEPT SELECT unnest(labels) FROM submissions WHERE job_id = job);
    DELETE FROM labels WHERE ctid = ANY (ARRAY(SELECT (SELECT ctid FROM labels WHERE job_id = job AND label = gone) FROM unnest(asked) gone));
END $$;

-- The states of the jobs that a change applies to.
CREATE FUNCTION states_for(change text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE change WHEN 'paused' THEN '{running}' WHEN 'cancelled' THEN '{running, paused}' ELSE '{running, paused, done, failed, cancelled}' END::text[]
$$;

-- The jobs that a change takes. Of those that a search has found it takes only what nobody else wants or is verifying,
-- and of those named by id all. It also takes their totals, if no submission and no other count wants those.
CREATE FUNCTION reached_jobs(ids bigint[], change text, asked text[], until timestamptz) RETURNS bigint[] LANGUAGE sql STABLE AS $$
    WITH own AS MATERIALIZED (
        SELECT id, total_job FROM jobs j WHERE id = ANY (ids) AND (
            asked IS NULL OR NOT EXISTS (SELECT FROM submissions s WHERE job_id = j.id AND NOT is_named(s, asked, until))
            AND (change <> 'deleted' OR NOT EXISTS (SELECT FROM jobs WHERE verifies = j.id AND state IN ('running', 'paused'))))),
    totals AS MATERIALIZED (
        SELECT id FROM jobs j WHERE id = ANY (ARRAY(SELECT total_job FROM own)) AND state = ANY (states_for(change)) AND NOT deleted
           AND NOT EXISTS (SELECT FROM submissions WHERE job_id = j.id)),
    needed AS MATERIALIZED (
        SELECT total_job AS id FROM (
            SELECT id, total_job FROM jobs WHERE total_job = ANY (ids || ARRAY(TABLE totals))
               AND state = ANY (states_for(change)) AND state NOT IN ('failed', 'cancelled')
            EXCEPT TABLE own) others)
    SELECT ARRAY(
        (SELECT id FROM own EXCEPT SELECT id FROM needed WHERE asked IS NOT NULL) UNION (TABLE totals EXCEPT TABLE needed) ORDER BY 1)
$$;

-- The CPU time of those of some jobs that no other finished job repeats. A verification only repeats.
CREATE FUNCTION unrepeated_seconds(ids bigint[]) RETURNS double precision LANGUAGE sql STABLE AS $$
    WITH doomed AS MATERIALIZED (SELECT id, problem_id, goal, result, cpu_seconds FROM jobs WHERE id = ANY (ids) AND verifies IS NULL),
    kept AS MATERIALIZED (
        SELECT problem_id, array_agg(DISTINCT goal) AS goals, result FROM (
            SELECT id, problem_id, goal, result, cpu_seconds FROM jobs
            WHERE problem_id = ANY (ARRAY(SELECT problem_id FROM doomed)) AND state = 'done' AND verifies IS NULL EXCEPT TABLE doomed) others
        GROUP BY problem_id, result)
    SELECT coalesce(sum(cpu_seconds), 0) FROM doomed d WHERE NOT EXISTS (
        SELECT FROM kept WHERE problem_id = d.problem_id AND result = coalesce(d.result, result)
                           AND (d.goal = ANY (goals) OR d.goal = 'count' AND 'solutions' = ANY (goals)))
$$;

-- Makes jobs paused, cancelled or deleted. With labels, also none, they were found by a search, and those that the change no longer
-- applies to are passed over. A deletion is refused if it loses more CPU time than allowed. A trial changes nothing.
CREATE FUNCTION control_jobs(ids bigint[], change text, asked text[], until timestamptz, allowed_seconds double precision, trial boolean)
RETURNS reach LANGUAGE plpgsql SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    r reach;
BEGIN
    -- Submissions take these locks too, so none joins a job unseen.
    PERFORM FROM problems WHERE id = ANY (ARRAY(SELECT problem_id FROM jobs WHERE id = ANY (ids))) ORDER BY id FOR NO KEY UPDATE;
    PERFORM CASE WHEN asked IS NULL THEN undo_for(missing) END FROM lock_jobs(ids) missing;
    IF asked IS NOT NULL THEN
        ids := ARRAY(SELECT id FROM jobs WHERE id = ANY (ids) AND state = ANY (states_for(change)) AND NOT deleted);
    END IF;
    r.changed := reached_jobs(ids, change, asked, until);
    r.totals := ARRAY(SELECT unnest(r.changed) EXCEPT SELECT unnest(ids) ORDER BY 1);
    r.spared := ARRAY(SELECT unnest(ids) EXCEPT SELECT unnest(r.changed) ORDER BY 1);
    IF change = 'deleted' THEN
        PERFORM undo_for(built_on) FROM totals_built_on(r.changed) built_on;
        r.lost_seconds := unrepeated_seconds(r.changed);
    END IF;
    IF trial THEN
        RETURN r;
    ELSIF r.lost_seconds > allowed_seconds THEN
        PERFORM undo_for((NULL, 'costly', NULL, r.lost_seconds)::refusal);
    ELSIF change = 'deleted' THEN
        PERFORM delete_jobs(r.changed);
    ELSE
        PERFORM undo_for(ended) FROM stop_jobs(r.changed, change) ended;
    END IF;
    PERFORM withdraw_submissions(job, asked, until) FROM unnest(r.spared) job WHERE change <> 'paused';
    RETURN r;
END $$;
