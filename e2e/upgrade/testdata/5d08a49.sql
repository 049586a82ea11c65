SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.priority AS ENUM (
    'low',
    'normal',
    'high'
);
CREATE TYPE public.draft AS (
	board bytea,
	plain boolean,
	name text,
	goal text,
	method text,
	any_method boolean,
	force boolean,
	priority public.priority,
	needs integer,
	units bigint,
	max_solutions bigint,
	cpu_limit double precision,
	total_method text,
	total_units bigint,
	exact_version boolean,
	double_check double precision,
	check_seed bigint,
	submitter text,
	labels text[]
);
CREATE TYPE public.intake AS (
	job bigint,
	made boolean,
	added bigint,
	agreeing bigint,
	differing bigint,
	newly_checked bigint,
	value numeric,
	cpu_seconds double precision,
	started_at timestamp with time zone
);
CREATE TYPE public.offer AS (
	ticket uuid,
	job bigint,
	unit bigint,
	needs integer,
	offered_at timestamp with time zone,
	fresh boolean
);
CREATE TYPE public.receipt AS (
	counted boolean,
	conflict boolean,
	ended boolean,
	complete boolean,
	offers public.offer[]
);
CREATE TYPE public.refusal AS (
	job bigint,
	reason text,
	state text,
	other bigint
);
CREATE TYPE public.report AS (
	ticket uuid,
	cpu_seconds double precision,
	place bytea,
	solved boolean
);
CREATE TYPE public.standing AS (
	priority public.priority,
	share bigint,
	share_served double precision,
	job_served double precision
);
CREATE TYPE public.submitted AS (
	job bigint,
	reused boolean
);
CREATE DOMAIN public.tally AS numeric
	CONSTRAINT tally_check CHECK (((VALUE >= (0)::numeric) AND (scale(VALUE) = 0) AND (VALUE <> 'NaN'::numeric)));
CREATE FUNCTION public.add_repeat(of_job bigint, of_unit bigint, by_job bigint, worker bigint, of_ticket uuid, found_value numeric, found_solution smallint[], cpu double precision) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    job     jobs;
    stored  units;
    differs boolean;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    SELECT * INTO stored FROM units WHERE job_id = of_job AND unit = of_unit FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    differs := compare_unit(of_job, of_unit, by_job, worker, found_value, found_solution);
    INSERT INTO repeats (job_id, unit, ticket, worker_id, value, cpu_seconds) VALUES (of_job, of_unit, of_ticket, worker, found_value, cpu);
    IF NOT differs THEN
        PERFORM confirm_unit(stored, worker);
    END IF;
    IF job.double_check > 0 AND job.state <> 'done' THEN
        PERFORM review_units(job, of_unit, of_unit);
    END IF;
    RETURN differs;
END $$;
CREATE FUNCTION public.announce_job() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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
CREATE FUNCTION public.announce_run(run bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.await_checks() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    IF NEW.checks_due > 0 OR NEW.review_from IS NOT NULL THEN
        NEW.sum_due := NULL;
        IF NEW.state = 'done' THEN
            RETURN NULL;
        END IF;
    ELSIF NEW.state = 'running' AND NEW.units_done = NEW.units THEN
        NEW.sum_due := coalesce(NEW.sum_due, now());
    END IF;
    RETURN NEW;
END $$;
CREATE FUNCTION public.cancel_jobs(ids bigint[]) RETURNS SETOF public.refusal
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        RETURN QUERY SELECT id, 'not_cancellable', state, 0::bigint FROM jobs WHERE id = ANY (ids) AND state IN ('done', 'failed') LIMIT 1;
    END IF;
    IF NOT FOUND THEN
        UPDATE jobs SET state = 'cancelled', finished_at = coalesce(finished_at, now()) WHERE id = ANY (ids);
        PERFORM fail_dependents(total_job, 'total', 'was cancelled') FROM jobs WHERE total_job = ANY (ids);
    END IF;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    problem_id bigint NOT NULL,
    goal text NOT NULL,
    method text NOT NULL,
    plan_version integer NOT NULL,
    priority public.priority NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    units bigint NOT NULL,
    units_offered bigint DEFAULT 0 NOT NULL,
    units_done bigint DEFAULT 0 NOT NULL,
    units_dropped boolean DEFAULT false NOT NULL,
    subtotal public.tally DEFAULT 0 NOT NULL,
    cpu_seconds double precision DEFAULT 0 NOT NULL,
    wall_seconds double precision DEFAULT 0 NOT NULL,
    served double precision NOT NULL,
    total_job bigint,
    verifies bigint,
    sample bigint[],
    max_solutions bigint,
    result public.tally,
    solution smallint[],
    builds text[] DEFAULT '{}'::text[] NOT NULL,
    error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    sweep_run_id bigint,
    share_id bigint,
    cpu_limit double precision,
    failure text,
    moved_at timestamp with time zone,
    sum_due timestamp with time zone,
    purge_due timestamp with time zone,
    deleted boolean DEFAULT false NOT NULL,
    double_check double precision DEFAULT 0 NOT NULL,
    check_seed bigint DEFAULT 0 NOT NULL,
    fast boolean DEFAULT false NOT NULL,
    units_checked bigint DEFAULT 0 NOT NULL,
    units_imported bigint DEFAULT 0 NOT NULL,
    units_imported_only bigint DEFAULT 0 NOT NULL,
    units_differing bigint DEFAULT 0 NOT NULL,
    checks_due bigint DEFAULT 0 NOT NULL,
    review_from bigint,
    submitter text,
    board_size smallint,
    CONSTRAINT deleted_jobs_stay_ended CHECK (((NOT deleted) OR (state = 'cancelled'::text))),
    CONSTRAINT done_jobs_have_all_units CHECK (((state <> 'done'::text) OR ((units_done = units) AND (finished_at IS NOT NULL)))),
    CONSTRAINT failed_jobs_say_why CHECK (((state = 'failed'::text) = (error IS NOT NULL))),
    CONSTRAINT jobs_check CHECK (((units_offered >= 0) AND (units_offered <= units))),
    CONSTRAINT jobs_check1 CHECK (((units_done >= 0) AND (units_done <= units))),
    CONSTRAINT jobs_cpu_limit_check CHECK ((cpu_limit > (0)::double precision)),
    CONSTRAINT jobs_double_check_check CHECK (((double_check >= (0)::double precision) AND (double_check <= (100)::double precision))),
    CONSTRAINT jobs_goal_check CHECK ((goal = ANY (ARRAY['count'::text, 'fundamental'::text, 'first'::text, 'solutions'::text]))),
    CONSTRAINT jobs_max_solutions_check CHECK ((max_solutions > 0)),
    CONSTRAINT jobs_method_check CHECK ((method = ANY (ARRAY['colorsplit'::text, 'bitmask'::text]))),
    CONSTRAINT jobs_plan_version_check CHECK ((plan_version > 0)),
    CONSTRAINT jobs_state_check CHECK ((state = ANY (ARRAY['running'::text, 'paused'::text, 'done'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT jobs_units_check CHECK ((units > 0)),
    CONSTRAINT only_done_jobs_drop_units CHECK (((state = 'done'::text) OR (NOT units_dropped))),
    CONSTRAINT only_done_jobs_have_results CHECK (((state = 'done'::text) = (result IS NOT NULL))),
    CONSTRAINT samples_fit CHECK (((sample IS NULL) OR ((verifies IS NOT NULL) AND (cardinality(sample) = units))))
);
CREATE FUNCTION public.charge(job public.jobs, seconds double precision) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF turn_at(job.cpu_seconds) <> turn_at(job.cpu_seconds - seconds) THEN
        UPDATE agenda SET turn = turn_at(job.cpu_seconds)
        WHERE job_id = (SELECT job_id FROM agenda WHERE job_id = job.id FOR UPDATE SKIP LOCKED);
    END IF;
    UPDATE shares SET served = served + seconds, turn = turn_at(served + seconds)
    WHERE id = (SELECT id FROM shares WHERE id = job.share_id FOR NO KEY UPDATE SKIP LOCKED);
END $$;
CREATE TABLE public.workers (
    id bigint NOT NULL,
    host text NOT NULL,
    pid integer NOT NULL,
    build text NOT NULL,
    kernel text NOT NULL,
    plan_version integer NOT NULL,
    slots integer NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    live_until timestamp with time zone NOT NULL,
    level integer DEFAULT 0 NOT NULL,
    ahead integer DEFAULT 0 NOT NULL,
    trouble text,
    imported_from text,
    CONSTRAINT workers_slots_check CHECK ((slots > 0))
);
CREATE FUNCTION public.check_for(worker public.workers, job public.jobs, OUT chosen bigint, OUT own_dispute boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    tried    CONSTANT integer := 4; -- of each kind
    checked  CONSTANT bigint := coalesce(job.verifies, job.id);
    taken    CONSTANT bigint[] := ARRAY(SELECT unit FROM leases WHERE job_id = job.id AND is_check AND ticket IS NOT NULL);
    outvoted CONSTANT bigint[] := ARRAY(SELECT worker_id FROM suspects WHERE job_id = checked);
    voters   bigint[];
    hosts    text[];
    own      integer;
BEGIN
    -- Disputes come first, and then what was begun, what other hosts computed, what other workers did, and its own.
    FOR chosen IN
        WITH untaken AS NOT MATERIALIZED (SELECT * FROM due_checks WHERE job_id = job.id AND unit <> ALL (taken))
        (SELECT unit FROM conflicts WHERE job_id = job.id AND unit <> ALL (taken) AND worker_id <> worker.id ORDER BY unit LIMIT tried)
        UNION ALL (SELECT unit FROM leases WHERE job_id = job.id AND ticket IS NULL AND is_check ORDER BY unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host > worker.host ORDER BY host, worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host < worker.host ORDER BY host, worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host = worker.host AND worker_id > worker.id ORDER BY worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host = worker.host AND worker_id < worker.id ORDER BY worker_id, unit LIMIT tried)
        UNION ALL (SELECT unit FROM untaken WHERE host = worker.host AND worker_id = worker.id ORDER BY unit LIMIT tried)
    LOOP
        SELECT array_agg(v.worker_id), array_agg((SELECT host FROM workers WHERE id = v.worker_id)), count(DISTINCT v.value) > 1
        INTO voters, hosts, own_dispute FROM votes(checked, plan_unit_of(job.sample, chosen)) v;
        own := misfit(worker, voters, hosts, outvoted);
        CONTINUE WHEN own > 0 AND EXISTS (
            SELECT FROM workers other WHERE live_until > now() AND meets(plan_version, level, job.plan_version)
                                        AND misfit(other, voters, hosts, outvoted) < own);
        PERFORM FROM due_checks WHERE job_id = job.id AND unit = chosen FOR UPDATE SKIP LOCKED;
        IF FOUND THEN
            own_dispute := own_dispute AND worker.id = ANY (voters) AND NOT job.fast;
            RETURN;
        END IF;
    END LOOP;
    chosen := NULL;
END $$;
CREATE FUNCTION public.claim_unit(of_ticket uuid, worker bigint, term interval) RETURNS TABLE(job bigint, job_created timestamp with time zone, unit bigint, plan_unit bigint, offered_at timestamp with time zone, board bytea, goal text, method text, needs integer, recheck boolean, max_solutions bigint, room bigint, cpu_left double precision, place bytea, cpu_seconds double precision)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    lease leases;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
    UPDATE leases l SET worker_id = worker, expires_at = now() + term, solved = false, must_yield = false
    WHERE l.ticket = of_ticket AND coalesce(l.worker_id, worker) = worker AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running'
    RETURNING * INTO lease;
    RETURN QUERY
    SELECT j.id, j.created_at, lease.unit, CASE WHEN j.sample IS NULL THEN lease.unit ELSE j.sample[lease.unit + 1] END, lease.offered_at,
           (SELECT p.board FROM problems p WHERE p.id = j.problem_id), j.goal, j.method, j.plan_version, j.verifies IS NOT NULL,
           j.max_solutions, (j.max_solutions - j.subtotal)::bigint, j.cpu_limit - j.cpu_seconds, lease.place, lease.cpu_seconds
    FROM jobs j WHERE j.id = lease.job_id;
END $$;
CREATE FUNCTION public.commit_check(worker bigint, of_job bigint, job_created timestamp with time zone, of_unit bigint, of_ticket uuid, found_value numeric, cpu double precision) RETURNS public.receipt
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '250ms'
    AS $$
DECLARE
    most_votes CONSTANT integer := 7;
    done   receipt := empty_receipt();
    job    jobs;
    booked double precision;
    poll   record;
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
    done.conflict := add_repeat(of_job, of_unit, of_job, worker, of_ticket, found_value, NULL, cpu);
    done.counted := done.conflict IS NOT NULL;
    IF NOT done.counted THEN
        done.ended := fail_job(of_job, 'check', format('unit %s is gone, so it cannot be checked', of_unit));
    END IF;
    IF NOT done.counted OR job.state = 'done' THEN
        RETURN done;
    END IF;
    SELECT sum(voters) AS votes, max(voters) FILTER (WHERE value = found_value) AS own, max(voters) FILTER (WHERE value <> found_value) AS rival
    INTO poll FROM (SELECT value, count(*) AS voters FROM votes(of_job, of_unit) GROUP BY value) by_value;
    IF poll.own > poll.rival THEN
        PERFORM outvote(job, of_unit, found_value, worker);
    ELSIF poll.rival > 0 AND poll.votes >= most_votes THEN
        done.ended := fail_job(of_job, 'conflict', format('unit %s was computed %s times, and no value has won', of_unit, poll.votes));
    END IF;
    done.ended := spend(of_job, greatest(0, cpu - coalesce(booked, 0))) OR done.ended;
    UPDATE jobs SET sum_due = now() + time_to_sum(units) WHERE id = of_job AND state = 'running' AND sum_due IS NOT NULL;
    done.complete := FOUND;
    RETURN done;
END $$;
CREATE FUNCTION public.commit_quick_units(worker bigint, of_job bigint, job_created timestamp with time zone, tickets uuid[], numbers bigint[], found_values numeric[], cpus double precision[], wall double precision, known integer[], OUT stored integer, OUT done public.receipt) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '250ms'
    AS $$
DECLARE
    sums record;
BEGIN
    stored := 0;
    done := empty_receipt();
    PERFORM FROM jobs WHERE id = of_job AND created_at = job_created AND state = 'running' AND verifies IS NULL FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SET LOCAL synchronous_commit = off;
    WITH taken AS (
        DELETE FROM leases WHERE ticket = ANY (tickets) AND (job_id, unit) IS NOT DISTINCT FROM (of_job, numbers[array_position(tickets, ticket)])
        RETURNING unit, surplus, array_position(tickets, ticket) AS i
    ), inserted AS (
        INSERT INTO units (job_id, unit, worker_id, value, cpu_seconds) SELECT of_job, unit, worker, found_values[i], cpus[i] FROM taken)
    SELECT count(*)::integer AS units, sum(found_values[i]) AS value, sum(cpus[i]) AS cpu, count(*) FILTER (WHERE NOT surplus)::integer AS freed
    INTO sums FROM taken;
    stored := sums.units;
    IF stored > 0 THEN
        done := count_units(done, of_job, stored, sums.value, sums.cpu, wall, sums.freed, known);
    END IF;
END $$;
CREATE FUNCTION public.commit_unit(worker bigint, of_job bigint, job_created timestamp with time zone, of_unit bigint, plan_unit bigint, found_value numeric, found_solution smallint[], cpu double precision, wall double precision, staged integer, sizes integer[], contents bytea[], known integer[]) RETURNS public.receipt
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '250ms'
    AS $$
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
    DELETE FROM leases WHERE job_id = of_job AND unit = of_unit AND is_check = job.fast RETURNING * INTO lease;
    freed := (lease.ticket IS NOT NULL AND NOT lease.surplus AND NOT lease.solved AND NOT lease.is_check AND job.state = 'running')::integer;
    INSERT INTO units (job_id, unit, worker_id, value, solution, cpu_seconds) VALUES (of_job, of_unit, worker, found_value, found_solution, cpu)
    ON CONFLICT DO NOTHING;
    done.counted := FOUND;
    IF NOT done.counted THEN
        IF job.verifies IS NULL AND NOT has_computed(worker, of_job, of_unit, found_value) THEN
            done.conflict := add_repeat(of_job, of_unit, of_job, worker, gen_random_uuid(), found_value, found_solution, cpu);
        ELSIF job.double_check = 0 THEN
            done.conflict := compare_unit(of_job, of_unit, of_job, worker, found_value, found_solution);
        END IF;
        IF done.conflict AND job.double_check = 0 THEN
            done.ended := fail_job(of_job, 'conflict', format('unit %s was solved twice with different results', of_unit));
        END IF;
        RETURN done;
    END IF;
    IF job.verifies IS NOT NULL THEN
        done.conflict := add_repeat(job.verifies, plan_unit, of_job, worker, gen_random_uuid(), found_value, NULL, cpu);
        IF done.conflict IS NULL THEN
            -- A unit that is gone agrees with nothing. It goes back, so that no resume can count it either.
            DELETE FROM units WHERE job_id = of_job AND unit = of_unit;
            INSERT INTO leases (job_id, unit, is_check) VALUES (of_job, of_unit, job.fast);
            done.counted := false;
            done.ended := fail_job(of_job, 'check', format('unit %s of job %s is gone, so it cannot be verified', plan_unit, job.verifies));
            RETURN done;
        END IF;
        IF job.fast OR done.conflict THEN
            DELETE FROM due_checks WHERE job_id = of_job AND unit = of_unit;
            UPDATE jobs SET checks_due = checks_due - FOUND::integer, units_differing = units_differing + done.conflict::integer WHERE id = of_job;
        END IF;
    ELSIF job.double_check > 0 THEN
        PERFORM review_units(job, of_unit, of_unit);
    ELSIF found_solution IS NOT NULL THEN
        freed := freed + drop_later_units(of_job, of_unit);
    ELSIF job.goal = 'solutions' AND (found_value > 0 OR lease.place IS NOT NULL) THEN
        PERFORM store_chunks(of_job, of_unit, staged, sizes, contents);
    END IF;
    RETURN count_units(done, of_job, 1, found_value, greatest(0, cpu - coalesce(lease.cpu_seconds, 0)), wall, freed, known);
END $$;
CREATE FUNCTION public.compare_unit(of_job bigint, of_unit bigint, by_job bigint, by_worker bigint, other numeric, other_solution smallint[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    differs boolean;
BEGIN
    SELECT value <> other OR coalesce(solution <> other_solution, false) INTO differs FROM units WHERE job_id = of_job AND unit = of_unit;
    IF differs THEN
        SET LOCAL synchronous_commit TO DEFAULT;
        INSERT INTO conflicts (job_id, unit, found_by, worker_id, value) VALUES (of_job, of_unit, by_job, by_worker, other)
        ON CONFLICT (job_id, unit, found_by, worker_id) DO UPDATE SET found_at = now();
    END IF;
    RETURN differs;
END $$;
CREATE TABLE public.units (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    worker_id bigint NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL,
    cpu_seconds real NOT NULL,
    value public.tally NOT NULL,
    solution smallint[],
    checked boolean DEFAULT false NOT NULL,
    recomputed_by bigint,
    CONSTRAINT units_cpu_seconds_check CHECK ((cpu_seconds >= (0)::double precision)),
    CONSTRAINT units_unit_check CHECK ((unit >= 0))
);
CREATE FUNCTION public.confirm_unit(before public.units, worker bigint) RETURNS void
    LANGUAGE sql
    AS $$
    WITH confirmed AS (
        UPDATE units SET checked = true, recomputed_by = coalesce(recomputed_by, worker)
        WHERE job_id = before.job_id AND unit = before.unit RETURNING worker_id)
    UPDATE jobs SET units_checked = units_checked + (NOT before.checked)::integer,
                    units_imported = units_imported + is_imported(confirmed.worker_id)::integer - is_imported(before.worker_id)::integer,
                    units_imported_only = units_imported_only - (is_imported(before.worker_id) AND before.recomputed_by IS NULL)::integer
    FROM confirmed WHERE id = before.job_id
$$;
CREATE FUNCTION public.count_units(done public.receipt, of_job bigint, stored integer, value numeric, cpu double precision, wall double precision, freed integer, known integer[]) RETURNS public.receipt
    LANGUAGE plpgsql
    AS $$
DECLARE
    least_charge CONSTANT double precision := 0.002; -- seconds of a slot that even an instant unit takes
    job jobs;
BEGIN
    UPDATE jobs SET units_done = units_done + stored, subtotal = subtotal + value, moved_at = now(),
                    cpu_seconds = cpu_seconds + cpu, served = served + cpu, wall_seconds = wall_seconds + wall,
                    started_at = least(started_at, now() - make_interval(secs => wall)),
                    sum_due = CASE WHEN units_done + stored = units THEN now() + time_to_sum(units) END
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, greatest(cpu, stored * least_charge));
    done.ended := enforce_limits(job);
    done.complete := job.state = 'running' AND job.sum_due IS NOT NULL AND NOT done.ended;
    done.offers := offer_units(known, freed);
    RETURN done;
END $$;
CREATE FUNCTION public.delete_jobs(ids bigint[]) RETURNS SETOF public.refusal
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    doomed bigint[];
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        -- A count that builds on it would stand undisputed, even if this job is being deleted for being wrong.
        RETURN QUERY SELECT total_job, 'built_on', state, id FROM jobs
        WHERE id = ANY (ARRAY(SELECT id FROM jobs WHERE total_job = ANY (ids) AND state = 'done' EXCEPT SELECT unnest(ids))) LIMIT 1;
    END IF;
    IF FOUND THEN
        RETURN;
    END IF;
    doomed := ids || ARRAY(SELECT id FROM jobs WHERE verifies = ANY (ids));
    UPDATE jobs SET deleted = true, purge_due = now() + interval '1 minute', state = 'cancelled', result = NULL, error = NULL, units_dropped = false
    WHERE id = ANY (doomed);
    DELETE FROM conflicts WHERE job_id = ANY (doomed) OR found_by = ANY (doomed);
    PERFORM fail_dependents(total_job, 'total', 'was deleted') FROM jobs WHERE total_job = ANY (ids);
END $$;
CREATE FUNCTION public.disputed(problem bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET search_path TO '$user', 'public'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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
CREATE FUNCTION public.drop_later_units(of_job bigint, last bigint) RETURNS integer
    LANGUAGE sql
    AS $$
    WITH stopped AS (DELETE FROM leases WHERE job_id = of_job AND unit > last RETURNING ticket),
         dropped AS (DELETE FROM units WHERE job_id = of_job AND unit > last RETURNING unit)
    UPDATE jobs SET units = last + 1, units_offered = least(units_offered, last + 1), subtotal = 0,
                    units_done = units_done - (SELECT count(*) FROM dropped)
    WHERE id = of_job RETURNING (SELECT count(ticket) FROM stopped)::integer
$$;
CREATE FUNCTION public.drop_units(ids bigint[]) RETURNS SETOF bigint
    LANGUAGE sql
    AS $$
    SELECT FROM jobs WHERE id = ANY (ids) ORDER BY id FOR NO KEY UPDATE;
    UPDATE jobs j SET units_dropped = true, purge_due = now() + interval '1 minute'
    WHERE id = ANY (ids) AND state = 'done' AND NOT units_dropped AND NOT EXISTS (SELECT FROM jobs WHERE verifies = j.id) RETURNING id;
$$;
CREATE FUNCTION public.empty_receipt() RETURNS public.receipt
    LANGUAGE sql IMMUTABLE
    AS $$ SELECT ROW(false, false, false, false, '{}')::receipt $$;
CREATE FUNCTION public.enforce_limits(job public.jobs) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF job.state <> 'running' THEN
        RETURN false;
    ELSIF job.subtotal > job.max_solutions THEN
        RETURN fail_job(job.id, 'set_too_large', format('the set has more solutions than its limit of %s', job.max_solutions));
    ELSIF job.cpu_seconds >= job.cpu_limit AND (job.units_done < job.units OR job.checks_due > 0) THEN
        RETURN fail_job(job.id, 'timeout', format('timeout: it reached its limit of %ss of CPU time', trim_scale(round(job.cpu_limit::numeric, 3))));
    END IF;
    RETURN false;
END $$;
CREATE FUNCTION public.fail_dependents(total bigint, kind text, fate text) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE jobs SET state = 'failed', failure = kind, finished_at = now(), error = format('job %s, the count that it builds on, %s', total, fate)
    WHERE total_job = total AND state IN ('running', 'paused')
$$;
CREATE FUNCTION public.fail_job(job bigint, kind text, cause text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE jobs SET state = 'failed', failure = kind, error = cause, finished_at = now() WHERE id = job AND state IN ('running', 'paused');
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    SET LOCAL synchronous_commit TO DEFAULT;
    IF kind = 'timeout' THEN
        PERFORM fail_dependents(job, kind, 'reached its limit of CPU time');
    ELSE
        PERFORM fail_dependents(job, 'total', 'failed');
    END IF;
    RETURN true;
END $$;
CREATE FUNCTION public.fair_margin(known integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    AS $$
    SELECT 3 * coalesce(sum(slots), 1)::double precision FROM fed_workers(known)
$$;
CREATE FUNCTION public.fed_workers(known integer[]) RETURNS SETOF public.workers
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM workers WHERE live_until > now() AND plan_version + 1000 * level = ANY (known)
$$;
CREATE FUNCTION public.fill_window(known integer[], unless_within interval, most integer) RETURNS public.offer[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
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
CREATE FUNCTION public.find_job(problem bigint, d public.draft) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_sort TO 'off'
    AS $$
BEGIN
    RETURN (
        SELECT latest.id
        FROM (VALUES (1, d.goal, 'done'), (2, CASE d.goal WHEN 'count' THEN 'solutions' END, 'done'), (3, d.goal, 'running'), (4, d.goal, 'paused'))
             AS choice (rank, goal, state),
             LATERAL (SELECT j.id FROM jobs j
                      WHERE j.problem_id = problem AND j.goal = choice.goal AND j.state BETWEEN choice.state AND choice.state AND j.verifies IS NULL
                        AND (d.any_method OR j.method = d.method) AND (j.state = 'done' OR d.cpu_limit IS NULL OR j.cpu_limit IS NOT NULL)
                        AND (d.exact_version IS NOT TRUE OR j.plan_version % 1000 = d.needs % 1000)
                        AND (j.state <> 'done' OR j.double_check >= coalesce(d.double_check, 0))
                      ORDER BY j.state DESC, j.id DESC LIMIT 1) latest
        ORDER BY choice.rank LIMIT 1);
END $$;
CREATE FUNCTION public.finish_job(of_job bigint, summed_units bigint, answer numeric, by_builds text[]) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    finished_goal text;
BEGIN
    UPDATE jobs SET state = 'done', finished_at = now(), result = answer, builds = by_builds, sum_due = NULL, plan_version = plan_version % 1000,
                    solution = (SELECT solution FROM units WHERE job_id = of_job AND unit = summed_units - 1)
    WHERE id = of_job AND state = 'running' AND units = summed_units AND units_done = summed_units RETURNING goal INTO finished_goal;
    IF finished_goal = 'solutions' THEN
        DELETE FROM staged_chunks WHERE job_id = of_job;
        INSERT INTO chunk_ranks (job_id, first_rank, unit, seq)
        SELECT job_id, sum(solutions) OVER (ORDER BY unit, seq) - solutions, unit, seq FROM chunks WHERE job_id = of_job;
    END IF;
    RETURN finished_goal IS NOT NULL;
END $$;
CREATE FUNCTION public.finish_unchanged_job(of_job bigint, summed_subtotal numeric, summed_units bigint, answer numeric, by_builds text[]) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET lock_timeout TO '1s'
    AS $$
BEGIN
    PERFORM FROM jobs WHERE id = of_job AND subtotal = summed_subtotal FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    RETURN finish_job(of_job, summed_units, answer, by_builds);
END $$;
CREATE FUNCTION public.follow_job() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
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
CREATE FUNCTION public.follow_lease() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    PERFORM put_on_agenda(NEW.job_id);
    RETURN NULL;
END $$;
CREATE PROCEDURE public.grant_like_leases(IN tables text)
    LANGUAGE plpgsql
    AS $$
DECLARE
    held record;
BEGIN
    FOR held IN SELECT DISTINCT a.privilege_type, CASE a.grantee WHEN 0 THEN 'PUBLIC' ELSE a.grantee::regrole::text END AS grantee
                FROM pg_class c, aclexplode(c.relacl) a WHERE c.oid = 'leases'::regclass
    LOOP
        EXECUTE format('GRANT %s ON %s TO %s', held.privilege_type, tables, held.grantee);
    END LOOP;
END $$;
CREATE FUNCTION public.hand_back(worker bigint, last public.report, cause text, most_failures integer, outgrown bigint, known integer[]) RETURNS public.receipt
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '250ms'
    AS $$
DECLARE
    done  receipt := empty_receipt();
    job   jobs;
    lease leases;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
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
    done.offers := offer_units(known, (job.state = 'running' AND NOT lease.surplus AND NOT lease.solved)::integer);
    RETURN done;
END $$;
CREATE FUNCTION public.has_computed(worker bigint, of_job bigint, of_unit bigint, found_value numeric) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
        OR EXISTS (SELECT FROM repeats WHERE job_id = of_job AND unit = of_unit AND worker_id = worker AND value = found_value)
$$;
CREATE FUNCTION public.import_lines(of_batch uuid, pages integer, d public.draft) RETURNS public.intake
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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
    IF took.added + took.agreeing + took.differing > 0 THEN
        DELETE FROM leases l WHERE job_id = job.id AND NOT is_check AND EXISTS (SELECT FROM units WHERE job_id = job.id AND unit = l.unit OFFSET 0);
        -- Time that was spent elsewhere is not held against the job's limit.
        UPDATE jobs SET units_done = units_done + took.added, units_offered = greatest(units_offered, offered), subtotal = subtotal + took.value,
                        units_imported = units_imported + took.added, units_imported_only = units_imported_only + took.added,
                        units_checked = units_checked + took.newly_checked, started_at = least(started_at, took.started_at),
                        cpu_seconds = cpu_seconds + took.cpu_seconds, wall_seconds = wall_seconds + took.cpu_seconds, cpu_limit = cpu_limit + took.cpu_seconds,
                        review_from = CASE WHEN double_check > 0 AND state <> 'done' THEN 0 END,
                        sum_due = CASE WHEN units_done + took.added = units AND state <> 'done' THEN now() END
        WHERE id = job.id RETURNING * INTO job;
    END IF;
    IF d.double_check > job.double_check THEN
        PERFORM raise_double_check(job.id, d);
    ELSIF job.review_from IS NOT NULL THEN
        PERFORM review_page(job.id);
    END IF;
    RETURN took;
END $$;
CREATE TABLE public.staged_lines (
    batch uuid NOT NULL,
    page integer NOT NULL,
    staged_at timestamp with time zone DEFAULT now() NOT NULL,
    numbers bigint[] NOT NULL,
    amounts numeric[] NOT NULL,
    origins bigint[] NOT NULL,
    cpus real[] NOT NULL,
    times timestamp with time zone[] NOT NULL
);
ALTER TABLE ONLY public.staged_lines ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.staged_lines ALTER COLUMN amounts SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.staged_lines ALTER COLUMN origins SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.staged_lines ALTER COLUMN cpus SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.staged_lines ALTER COLUMN times SET STORAGE EXTERNAL;
CREATE FUNCTION public.import_page(so_far public.intake, page public.staged_lines) RETURNS public.intake
    LANGUAGE plpgsql
    AS $$
DECLARE
    sums record;
BEGIN
    WITH added AS (
        INSERT INTO units (job_id, unit, value, worker_id, cpu_seconds, finished_at)
        SELECT so_far.job, * FROM unnest(page.numbers, page.amounts, page.origins, page.cpus, page.times)
        ON CONFLICT DO NOTHING RETURNING value, cpu_seconds, finished_at)
    SELECT count(*) AS units, coalesce(sum(value), 0) AS value, coalesce(sum(cpu_seconds::double precision), 0) AS cpu_seconds,
           min(finished_at - make_interval(secs => cpu_seconds)) AS started_at
    INTO sums FROM added;
    so_far.added := so_far.added + sums.units;
    so_far.value := so_far.value + sums.value;
    so_far.cpu_seconds := so_far.cpu_seconds + sums.cpu_seconds;
    so_far.started_at := least(so_far.started_at, sums.started_at);
    RETURN CASE WHEN sums.units < cardinality(page.numbers) THEN import_repeats(so_far, page) ELSE so_far END;
END $$;
CREATE FUNCTION public.import_repeats(so_far public.intake, page public.staged_lines) RETURNS public.intake
    LANGUAGE plpgsql
    AS $$
DECLARE
    sums record;
BEGIN
    WITH lines AS MATERIALIZED (
        SELECT DISTINCT ON (l.unit, origin.host, l.finished_at, l.value) l.*, origin.host
        FROM unnest(page.numbers, page.amounts, page.origins, page.cpus, page.times) l (unit, value, worker_id, cpu_seconds, finished_at),
             LATERAL (SELECT host FROM workers WHERE id = l.worker_id OFFSET 0) origin
    ), news AS MATERIALIZED (
        -- The lock keeps a vote from changing the value that a line is compared with.
        SELECT l.*, l.value <> stored.value AS differs FROM lines l,
               LATERAL (SELECT value FROM units u WHERE job_id = so_far.job AND unit = l.unit
                           AND NOT (value = l.value AND same_moment(finished_at, l.finished_at) AND (SELECT host FROM workers WHERE id = u.worker_id) = l.host)
                           AND NOT EXISTS (SELECT FROM repeats r WHERE job_id = so_far.job AND unit = l.unit AND value = l.value
                                              AND same_moment(finished_at, l.finished_at) AND (SELECT host FROM workers WHERE id = r.worker_id) = l.host)
                        FOR NO KEY UPDATE OF u) stored
    ), repeated AS (
        INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value)
        SELECT so_far.job, unit, worker_id, finished_at, cpu_seconds, value FROM news
    ), disputed AS (
        INSERT INTO conflicts (job_id, unit, found_by, worker_id, value) SELECT so_far.job, unit, so_far.job, worker_id, value FROM news WHERE differs
        ON CONFLICT DO NOTHING
    ), confirmed AS (
        UPDATE units SET checked = true WHERE job_id = so_far.job AND unit = ANY (ARRAY(SELECT unit FROM news WHERE NOT differs)) AND NOT checked RETURNING unit)
    SELECT count(*) FILTER (WHERE NOT differs) AS agreeing, count(*) FILTER (WHERE differs) AS differing, (SELECT count(*) FROM confirmed) AS newly_checked
    INTO sums FROM news;
    so_far.agreeing := so_far.agreeing + sums.agreeing;
    so_far.differing := so_far.differing + sums.differing;
    so_far.newly_checked := so_far.newly_checked + sums.newly_checked;
    RETURN so_far;
END $$;
CREATE FUNCTION public.imported_worker(file text, on_host text, of_build text, of_kernel text, of_version integer) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    worker bigint;
BEGIN
    SELECT id INTO worker FROM workers WHERE imported_from = file AND (host, build, kernel, plan_version) = (on_host, of_build, of_kernel, of_version);
    IF NOT FOUND THEN
        INSERT INTO workers (imported_from, host, build, kernel, plan_version, pid, slots, live_until)
        VALUES (file, on_host, of_build, of_kernel, of_version, 0, 1, 'epoch') RETURNING id INTO worker;
    END IF;
    RETURN worker;
END $$;
CREATE FUNCTION public.is_drawn(unit bigint, units bigint, percent double precision, seed bigint) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE
    AS $$
DECLARE
    runs  numeric := ceil(units * percent::numeric / 100);
    run   numeric := div(unit * runs, units);
    first bigint  := div(run * units + runs - 1, runs);
    next  bigint  := div((run + 1) * units + runs - 1, runs);
BEGIN
    RETURN unit = first + (hashint8extended(run::bigint, seed) & 9223372036854775807) % (next - first);
END $$;
CREATE FUNCTION public.is_imported(worker bigint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT imported_from IS NOT NULL FROM workers WHERE id = worker
$$;
CREATE FUNCTION public.is_wanted(of_kind text) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM subscriptions WHERE kind = of_kind AND expires_at > now());
END $$;
CREATE FUNCTION public.job_facts(j public.jobs) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'job', j.id, 'n', p.size, 'plain', p.plain, 'names', p.names, 'goal', j.goal, 'state', j.state, 'solution', j.solution,
        'count', CASE WHEN j.verifies IS NULL AND j.solution IS NULL THEN j.result::text END, 'disputed', j.state = 'done' AND disputed(p.id),
        'failure', CASE WHEN j.state = 'failed' THEN coalesce(j.failure, 'error') END, 'error', j.error, 'verifies', j.verifies,
        'labels', ARRAY(SELECT label FROM labels WHERE job_id = j.id ORDER BY label LIMIT 100), 'submitter', j.submitter, 'cpu_seconds', j.cpu_seconds)
    FROM problems p WHERE p.id = j.problem_id
$$;
CREATE FUNCTION public.job_for_ledgers(d public.draft) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT id FROM jobs
    WHERE problem_id = (SELECT id FROM problems WHERE board = d.board) AND goal = d.goal AND verifies IS NULL AND state <> 'cancelled'
      AND method = d.method AND plan_version % 1000 = d.needs % 1000 AND NOT units_dropped
      AND (state <> 'done' OR double_check >= coalesce(d.double_check, 0))
    ORDER BY array_position(ARRAY['running', 'paused', 'done', 'failed'], state), id DESC LIMIT 1
$$;
CREATE FUNCTION public.join_job(job bigint, d public.draft) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    joined bigint;
BEGIN
    FOREACH joined IN ARRAY ARRAY[(SELECT total_job FROM jobs WHERE id = job), job] LOOP
        UPDATE jobs SET priority = greatest(priority, d.priority), max_solutions = greatest(max_solutions, d.max_solutions),
                        cpu_limit = CASE WHEN cpu_limit IS NOT NULL AND d.cpu_limit IS NOT NULL THEN greatest(cpu_limit, d.cpu_limit) END,
                        plan_version = CASE WHEN d.cpu_limit IS NULL AND double_check = 0 THEN plan_version % 1000 ELSE plan_version END
        WHERE id = joined AND state IN ('running', 'paused')
          AND (priority < d.priority OR max_solutions < d.max_solutions OR cpu_limit < coalesce(d.cpu_limit, 'infinity'));
    END LOOP;
END $$;
CREATE FUNCTION public.join_share() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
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
CREATE FUNCTION public.latest_jobs(boards bytea[], goals text[]) RETURNS SETOF bigint
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    problem bigint;
BEGIN
    FOREACH problem IN ARRAY problems_with(boards) LOOP
        RETURN QUERY SELECT latest.id FROM unnest(goals) asked, LATERAL (
            SELECT id FROM jobs WHERE problem_id = problem AND goal = asked AND state BETWEEN 'done' AND 'done' AND verifies IS NULL
            ORDER BY state DESC, id DESC LIMIT 1) latest;
    END LOOP;
END $$;
CREATE FUNCTION public.level_with_others(of_priority public.priority, of_needs integer) RETURNS double precision
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.lock_jobs(ids bigint[]) RETURNS SETOF public.refusal
    LANGUAGE sql
    AS $$
    SELECT FROM jobs WHERE id = ANY (ARRAY(
        SELECT unnest(ids)
        UNION SELECT total_job FROM jobs WHERE id = ANY (ids)
        UNION SELECT id FROM jobs WHERE total_job = ANY (ids)
        UNION SELECT id FROM jobs WHERE verifies = ANY (ids)))
    ORDER BY id FOR NO KEY UPDATE;
    SELECT asked, 'missing', '', 0::bigint FROM unnest(ids) asked WHERE NOT EXISTS (SELECT FROM jobs WHERE id = asked AND NOT deleted OFFSET 0) LIMIT 1;
$$;
CREATE FUNCTION public.look_for_checks(of_worker bigint, known integer[], OUT due boolean, OUT yielding uuid) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    margin double precision;
    owed   standing;
BEGIN
    due := EXISTS (SELECT FROM jobs WHERE state = 'running' AND checks_due > 0);
    IF due THEN
        SET LOCAL synchronous_commit = off;
        margin := fair_margin(known);
        owed := (SELECT (next_check(w, margin, known)).its_standing FROM workers w WHERE id = of_worker);
        due := owed IS NOT NULL;
        SELECT ticket INTO yielding FROM window_units(known) w WHERE worker_id = of_worker AND can_yield AND outranks(owed, w.standing, margin)
        ORDER BY (w.standing).priority, (w.standing).share_served DESC LIMIT 1;
    END IF;
END $$;
CREATE FUNCTION public.meets(plan_version integer, level integer, needs integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT needs % 1000 <= plan_version AND needs / 1000 <= level
$$;
CREATE FUNCTION public.misfit(worker public.workers, voters bigint[], hosts text[], outvoted bigint[]) RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT 4 * (worker.id = ANY (voters))::integer + 2 * (worker.id = ANY (outvoted))::integer + (worker.host = ANY (hosts))::integer
$$;
CREATE FUNCTION public.needs_settling(problem bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN disputed(problem) AND (
        EXISTS (SELECT FROM jobs WHERE problem_id = problem AND state = 'done' AND verifies IS NULL)
        OR EXISTS (SELECT FROM jobs j WHERE problem_id = problem AND verifies IS NULL AND NOT (double_check > 0 AND state IN ('running', 'paused'))
                                        AND EXISTS (SELECT FROM conflicts WHERE job_id = j.id OFFSET 0)));
END $$;
CREATE FUNCTION public.next_check(worker public.workers, margin double precision, known integer[], OUT of_job bigint, OUT its_standing public.standing, OUT chosen bigint, OUT own_dispute boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    most_tried CONSTANT integer := 64;
    one record;
BEGIN
    FOR one IN
        SELECT j AS job, (j.priority, s.id, s.served, j.cpu_seconds)::standing AS standing
        FROM jobs j, LATERAL (SELECT id, served FROM shares WHERE id = j.share_id OFFSET 0) s
        WHERE j.id = ANY (ARRAY(SELECT id FROM jobs WHERE state = 'running' AND checks_due > 0 ORDER BY priority DESC, id LIMIT most_tried))
          AND meets(worker.plan_version, worker.level, j.plan_version)
        ORDER BY j.priority DESC, s.served, j.cpu_seconds
    LOOP
        CONTINUE WHEN EXISTS (SELECT FROM window_units(known) w WHERE w.worker_id IS NULL AND outranks(w.standing, one.standing, margin));
        SELECT * INTO chosen, own_dispute FROM check_for(worker, one.job);
        IF chosen IS NOT NULL THEN
            of_job := (one.job).id;
            its_standing := one.standing;
            RETURN;
        END IF;
    END LOOP;
END $$;
CREATE FUNCTION public.next_in_line(of_needs integer[]) RETURNS public.standing
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.next_unfinished(of_job bigint, first bigint, stop bigint) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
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
CREATE FUNCTION public.note_board_size() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    NEW.board_size := (SELECT size FROM problems WHERE id = NEW.problem_id);
    RETURN NEW;
END $$;
CREATE FUNCTION public.note_dispute(job public.jobs) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.offer_from_job(of_job bigint, wanted integer) RETURNS public.offer[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    most_skipped CONSTANT integer := 200000;
    job    record;
    offers offer[] := '{}';
    one    offer;
    ready  boolean;
BEGIN
    SELECT state, total_job, units, units_offered, units_offered AS next, plan_version,
           EXISTS (SELECT FROM leases WHERE job_id = of_job AND ticket IS NULL AND NOT is_check) AS has_returned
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
                SELECT unit FROM leases WHERE job_id = of_job AND ticket IS NULL AND NOT is_check
                ORDER BY unit LIMIT wanted FOR UPDATE SKIP LOCKED))
            RETURNING ticket, unit, offered_at)
        SELECT ARRAY(SELECT (ticket, of_job, unit, job.plan_version, offered_at, false)::offer FROM again ORDER BY unit) INTO offers;
    END IF;
    WHILE ready AND cardinality(offers) < wanted AND job.next < least(job.units, job.units_offered + most_skipped) LOOP
        one := (gen_random_uuid(), of_job, job.next, job.plan_version, clock_timestamp(), true);
        INSERT INTO leases (job_id, unit, ticket, offered_at) SELECT of_job, one.unit, one.ticket, one.offered_at
        WHERE NOT EXISTS (SELECT FROM units WHERE job_id = of_job AND unit = one.unit);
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
                job.state <> 'running'
                OR EXISTS (SELECT FROM jobs WHERE id = job.total_job AND state <> 'done')
                OR ready AND NOT EXISTS (SELECT FROM leases WHERE job_id = of_job AND ticket IS NULL AND NOT is_check));
        END IF;
    END IF;
    RETURN offers;
END $$;
CREATE FUNCTION public.offer_units(of_needs integer[], wanted integer) RETURNS public.offer[]
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.outranks(a public.standing, b public.standing, margin double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN a.priority <> b.priority THEN a.priority > b.priority
                WHEN a.share <> b.share THEN a.share_served + margin < b.share_served
                ELSE a.job_served + margin < b.job_served END
$$;
CREATE FUNCTION public.outvote(job public.jobs, of_unit bigint, winner numeric, decided_by bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    suspects_before CONSTANT bigint := (SELECT count(*) FROM suspects WHERE job_id = job.id);
    stored units;
    heir   repeats;
BEGIN
    SET LOCAL synchronous_commit TO DEFAULT;
    SELECT * INTO stored FROM units WHERE job_id = job.id AND unit = of_unit;
    IF stored.value <> winner THEN
        -- The stored computation trades places with the earliest that was right.
        SELECT * INTO heir FROM repeats WHERE job_id = job.id AND unit = of_unit AND value = winner AND NOT outvoted ORDER BY finished_at LIMIT 1;
        UPDATE units SET (worker_id, value, cpu_seconds, finished_at, recomputed_by) = (heir.worker_id, winner, heir.cpu_seconds, heir.finished_at, NULL)
        WHERE job_id = job.id AND unit = of_unit;
        UPDATE repeats SET (worker_id, value, cpu_seconds, finished_at) = (stored.worker_id, stored.value, stored.cpu_seconds, stored.finished_at)
        WHERE job_id = job.id AND unit = of_unit AND ticket = heir.ticket;
        UPDATE jobs SET subtotal = subtotal + winner - stored.value WHERE id = job.id;
        PERFORM confirm_unit(stored, decided_by);
    END IF;
    WITH losers AS (UPDATE repeats SET outvoted = true WHERE job_id = job.id AND unit = of_unit AND value <> winner AND NOT outvoted RETURNING worker_id)
    INSERT INTO suspects (job_id, source, worker_id, units) SELECT job.id, source_of(worker_id), min(worker_id), 1 FROM losers GROUP BY 2
    ON CONFLICT (job_id, source) DO UPDATE SET units = suspects.units + 1;
    DELETE FROM conflicts WHERE job_id = job.id AND unit = of_unit;
    IF (SELECT count(*) FROM suspects WHERE job_id = job.id) > suspects_before THEN
        PERFORM start_review(job.id);
    END IF;
    PERFORM review_units(job, of_unit, of_unit);
END $$;
CREATE FUNCTION public.pause_jobs(ids bigint[]) RETURNS SETOF public.refusal
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ids);
    IF NOT FOUND THEN
        RETURN QUERY SELECT id, 'not_pausable', state, 0::bigint FROM jobs WHERE id = ANY (ids) AND state NOT IN ('running', 'paused') LIMIT 1;
    END IF;
    IF NOT FOUND THEN
        UPDATE jobs SET state = 'paused' WHERE id = ANY (ids);
    END IF;
END $$;
CREATE FUNCTION public.plan_unit_of(sample bigint[], unit bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN sample IS NULL THEN unit ELSE sample[unit + 1] END
$$;
CREATE FUNCTION public.problems_with(boards bytea[]) RETURNS bigint[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF boards IS NULL THEN
        RETURN ARRAY(SELECT id FROM problems ORDER BY plain DESC, size, id);
    END IF;
    RETURN ARRAY(SELECT id FROM (SELECT DISTINCT p.* FROM unnest(boards) asked, LATERAL (SELECT id, plain, size FROM problems WHERE board = asked OFFSET 0) p) found
                 ORDER BY plain DESC, size, id);
END $$;
CREATE FUNCTION public.put_on_agenda(job bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.raise_double_check(of_job bigint, d public.draft) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    level_needed CONSTANT integer := d.needs / 1000;
    job jobs;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job FOR NO KEY UPDATE;
    IF job.double_check >= d.double_check OR job.state = 'done' THEN
        RETURN job.double_check >= d.double_check;
    END IF;
    IF job.double_check = 0 THEN
        -- It changes queue, and workers of a lower level must let go of it.
        UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL
        WHERE job_id = of_job AND ticket IS NOT NULL AND NOT EXISTS (SELECT FROM workers WHERE id = worker_id AND level >= level_needed);
        -- What such workers found to differ gets a vote too.
        INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value)
        SELECT job_id, unit, worker_id, found_at, 0, value FROM conflicts WHERE job_id = of_job AND NOT has_computed(worker_id, job_id, unit, value);
        job.check_seed := coalesce(d.check_seed, 0);
    END IF;
    UPDATE jobs SET double_check = d.double_check, check_seed = job.check_seed, review_from = 0,
                    plan_version = plan_version % 1000 + 1000 * level_needed
    WHERE id = of_job;
    PERFORM review_page(of_job);
    RETURN true;
END $$;
CREATE FUNCTION public.read_jobs(ids bigint[]) RETURNS TABLE(job public.jobs, board bytea, names text[], labels text[], units_running bigint, units_stuck bigint, moving boolean, awaits_total boolean, disputed boolean, first_unit numeric)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN QUERY
    SELECT j::jobs, p.board, p.names, ARRAY(SELECT l.label FROM labels l WHERE l.job_id = j.id ORDER BY l.label LIMIT 100), held.units, held.stuck,
           coalesce(j.moved_at > now() - interval '4 seconds' OR held.by_basic_worker, false)
               AND (held.units > 0 OR held.stuck = 0) AND EXISTS (SELECT FROM workers WHERE live_until > now() AND trouble IS NULL),
           coalesce((SELECT state <> 'done' FROM jobs WHERE id = j.total_job), false),
           CASE WHEN j.state = 'done' THEN disputed(j.problem_id) ELSE false END,
           CASE WHEN j.state = 'done' AND j.goal = 'fundamental' AND j.verifies IS NULL THEN (SELECT value::numeric FROM units WHERE job_id = j.id AND unit = 0) END
    FROM unnest(ids) WITH ORDINALITY asked (id, position),
         LATERAL (SELECT * FROM jobs WHERE id = asked.id AND NOT deleted OFFSET 0) j,
         LATERAL (SELECT q.board, q.names FROM problems q WHERE q.id = j.problem_id OFFSET 0) p,
         LATERAL (SELECT count(*) FILTER (WHERE NOT solved) AS units, count(*) FILTER (WHERE solved) AS stuck,
                         bool_or((SELECT level = 0 FROM workers WHERE id = worker_id)) AS by_basic_worker
                  FROM leases WHERE job_id = j.id AND expires_at > now() AND worker_id IS NOT NULL) held
    ORDER BY position;
END $$;
CREATE FUNCTION public.reap_leases(most_losses integer) RETURNS TABLE(job bigint, unit bigint, losses integer, let_go boolean)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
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
CREATE FUNCTION public.recall_offers(of_needs integer[], read_up_to timestamp with time zone[], margin interval) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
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
CREATE FUNCTION public.renew_leases(worker bigint, term interval, new_ahead integer, new_trouble text, reports public.report[], OUT registered boolean, OUT wanted uuid[], OUT yielding uuid[], OUT ended bigint[]) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    held    record;
    free    boolean;
    seconds double precision;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
    UPDATE workers SET live_until = now() + term, ahead = new_ahead, trouble = new_trouble WHERE id = worker;
    registered := FOUND;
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
        IF seconds > 1e-6 THEN -- Less is only rounding.
            IF spend(held.job_id, seconds) THEN
                ended := ended || held.job_id;
            END IF;
        END IF;
    END LOOP;
    SELECT array_agg(l.ticket), array_agg(l.ticket) FILTER (WHERE l.must_yield) INTO wanted, yielding
    FROM leases l WHERE l.ticket = ANY (ARRAY(SELECT r.ticket FROM unnest(reports) r)) AND l.worker_id = worker
                    AND (SELECT state FROM jobs WHERE id = l.job_id) = 'running';
END $$;
CREATE FUNCTION public.require_workers() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    IF EXISTS (SELECT FROM (SELECT DISTINCT worker_id FROM added) named WHERE (SELECT id FROM workers WHERE id = worker_id) IS NULL) THEN
        RAISE foreign_key_violation USING MESSAGE = 'a unit names a worker that is not registered';
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.rest_share(share bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM shares WHERE id = share FOR NO KEY UPDATE SKIP LOCKED;
    IF FOUND THEN
        UPDATE shares SET waiting = false WHERE id = share AND NOT EXISTS (SELECT FROM agenda WHERE share_id = share);
    END IF;
END $$;
CREATE FUNCTION public.rests_on_suspects(of_job bigint, of_unit bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT bool_and(s.since IS NOT NULL AND NOT (v.is_repeat AND v.finished_at > s.since AND voter.imported_from IS NULL))
        FROM votes(of_job, of_unit) v JOIN workers voter ON voter.id = v.worker_id,
             LATERAL (SELECT max(since) AS since FROM suspects WHERE job_id = of_job AND (
                          source = source_of(voter.id)
                          OR voter.imported_from IS NOT NULL AND voter.host = (SELECT host FROM workers WHERE id = suspects.worker_id))) s);
END $$;
CREATE FUNCTION public.resume_jobs(ids bigint[], granted double precision, level_for_limits integer) RETURNS SETOF public.refusal
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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
                        WHEN granted IS NULL AND cpu_seconds >= cpu_limit AND units_done < units THEN 'out_of_time' END AS reason, state, 0::bigint
        FROM jobs j WHERE id = ANY (ids || totals) AND NOT deleted) judged
    WHERE reason IS NOT NULL LIMIT 1;
    IF FOUND THEN
        RETURN;
    END IF;
    IF granted IS NOT NULL THEN
        -- A job that gets its first limit changes queue, and workers of level 0 must let go of it.
        UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL
        WHERE job_id = ANY (ARRAY(SELECT id FROM jobs WHERE id = ANY (ids) AND cpu_limit IS NULL)) AND ticket IS NOT NULL;
        UPDATE jobs SET cpu_limit = greatest(cpu_limit, cpu_seconds) + granted,
                        plan_version = greatest(plan_version, plan_version % 1000 + 1000 * level_for_limits)
        WHERE id = ANY (ids || ARRAY(SELECT id FROM jobs WHERE id = ANY (totals) AND cpu_limit IS NOT NULL));
    END IF;
    stopped := ARRAY(SELECT id FROM jobs WHERE id = ANY (ids || totals) AND state <> 'running');
    -- Workers dropped the tasks that they met while the job stood still.
    UPDATE leases SET failures = 0, losses = 0, ticket = CASE WHEN worker_id IS NOT NULL THEN ticket END WHERE job_id = ANY (stopped);
    -- Its last units may have come in meanwhile.
    UPDATE jobs SET state = 'running', error = NULL, failure = NULL, finished_at = NULL, served = NULL,
                    sum_due = CASE WHEN units_done = units THEN now() END
    WHERE id = ANY (stopped);
    PERFORM enforce_limits(j) FROM jobs j WHERE id = ANY (stopped) AND subtotal > max_solutions;
END $$;
CREATE FUNCTION public.review_dispute() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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
CREATE FUNCTION public.review_page(of_job bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    page   CONSTANT integer := 2000;
    job    jobs;
    next   bigint;
    sample bigint[];
    added  bigint := 0;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job;
    IF job.fast THEN
        next := nullif(least(job.review_from + page, job.units), job.units);
        sample := job.sample[:]; -- This unpacks it once.
        -- A unit that is gone is checked all the same, so that its commit can say so.
        INSERT INTO due_checks (job_id, unit, worker_id, host)
        SELECT of_job, i, coalesce(first.worker_id, 0), coalesce((SELECT host FROM workers WHERE id = first.worker_id), '')
        FROM generate_series(job.review_from, coalesce(next, job.units) - 1) i,
             LATERAL (SELECT max(worker_id) AS worker_id FROM units WHERE job_id = job.verifies AND unit = plan_unit_of(sample, i)) first;
        GET DIAGNOSTICS added = ROW_COUNT;
    ELSE
        next := (SELECT unit FROM units WHERE job_id = of_job AND unit >= job.review_from ORDER BY unit OFFSET page LIMIT 1);
        PERFORM review_units(job, job.review_from, coalesce(next, job.units) - 1);
    END IF;
    UPDATE jobs SET review_from = next, checks_due = checks_due + added WHERE id = of_job;
END $$;
CREATE FUNCTION public.review_some() RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    job bigint;
BEGIN
    SELECT id INTO job FROM jobs WHERE state = 'running' AND review_from IS NOT NULL ORDER BY id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    SET LOCAL synchronous_commit = off;
    PERFORM review_page(job);
    RETURN true;
END $$;
CREATE FUNCTION public.review_units(job public.jobs, first bigint, last bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    has_suspects CONSTANT boolean := EXISTS (SELECT FROM suspects WHERE job_id = job.id);
    needed  bigint[];
    dropped bigint[];
    added   bigint;
BEGIN
    needed := ARRAY(
        SELECT unit FROM units u WHERE job_id = job.id AND unit BETWEEN first AND last
           AND CASE WHEN NOT checked AND is_drawn(unit, job.units, job.double_check, job.check_seed) THEN true
                    WHEN has_suspects THEN rests_on_suspects(job.id, unit) END
        UNION SELECT unit FROM conflicts WHERE job_id = job.id AND unit BETWEEN first AND last);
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
CREATE FUNCTION public.same_moment(a timestamp with time zone, b timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT a = b OR (a = date_trunc('milliseconds', a) OR b = date_trunc('milliseconds', b)) AND greatest(a - b, b - a) < interval '1 second'
$$;
CREATE FUNCTION public.source_of(worker bigint) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT coalesce('file ' || md5(imported_from), 'worker ' || id) FROM workers WHERE id = worker);
END $$;
CREATE FUNCTION public.spend(of_job bigint, seconds double precision) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    job jobs;
BEGIN
    UPDATE jobs SET cpu_seconds = cpu_seconds + seconds, served = served + seconds, moved_at = now(),
                    started_at = coalesce(started_at, now() - make_interval(secs => seconds))
    WHERE id = of_job RETURNING * INTO job;
    PERFORM charge(job, seconds);
    RETURN enforce_limits(job);
END $$;
CREATE FUNCTION public.stage_chunks(of_job bigint, of_unit bigint, first integer, sizes integer[], contents bytea[]) RETURNS void
    LANGUAGE sql
    SET lock_timeout TO '250ms'
    AS $$
    INSERT INTO staged_chunks (job_id, unit, seq, solutions, data)
    SELECT of_job, of_unit, first + position - 1, size, content FROM unnest(sizes, contents) WITH ORDINALITY AS c (size, content, position)
    WHERE EXISTS (SELECT FROM leases WHERE job_id = of_job AND unit = of_unit)
    ON CONFLICT DO NOTHING
$$;
CREATE FUNCTION public.start_review(of_job bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE jobs SET review_from = 0 WHERE id = of_job;
    PERFORM review_page(of_job);
END $$;
CREATE FUNCTION public.start_sweep_run(sweep bigint, was_due timestamp with time zone, next_due timestamp with time zone, at_tick timestamp with time zone, missed_ticks bigint, drafts public.draft[]) RETURNS TABLE(skipped boolean, jobs bigint[])
    LANGUAGE plpgsql
    AS $$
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
    IF NOT (manual AND skipped) THEN
        INSERT INTO sweep_runs (sweep_id, tick, missed, manual, skipped) VALUES (sweep, at_tick, missed_ticks, manual, skipped) RETURNING id INTO run;
    END IF;
    IF NOT skipped THEN
        jobs := ARRAY(SELECT job FROM unnest(submit_jobs(drafts, run)));
    END IF;
    RETURN NEXT;
END $$;
CREATE FUNCTION public.store_chunks(of_job bigint, of_unit bigint, staged integer, sizes integer[], contents bytea[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.submit_job(problem bigint, d public.draft, sweep_run bigint, held boolean) RETURNS public.submitted
    LANGUAGE plpgsql
    AS $$
DECLARE
    made       submitted := (NULL, false);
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
        PERFORM join_job(made.job, d);
        -- It may have failed at the lower limit just before that was raised.
        IF EXISTS (SELECT FROM jobs WHERE id = made.job AND state IN ('done', 'running', 'paused')) THEN
            IF d.labels IS NOT NULL AND NOT held THEN
                INSERT INTO labels SELECT made.job, unnest(d.labels) ON CONFLICT DO NOTHING;
            END IF;
            RETURN (made.job, true);
        END IF;
    END LOOP;
    IF d.goal = 'fundamental' THEN
        for_total.goal := 'count';
        for_total.method := d.total_method;
        for_total.units := d.total_units;
        for_total.force := false;
        total := (submit_job(problem, for_total, NULL, true)).job;
    ELSIF d.goal = 'solutions' THEN
        SELECT max((SELECT max(result) FROM jobs WHERE problem_id = problem AND goal = counted AND state = 'done' AND verifies IS NULL))
        INTO known_size FROM unnest(ARRAY['count', 'solutions']) counted;
        IF known_size > d.max_solutions THEN
            RAISE 'the set is too large' USING ERRCODE = 'QN001', DETAIL = format('%s %s %s', known_size, d.max_solutions, encode(d.board, 'hex'));
        END IF;
    END IF;
    INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, total_job, max_solutions, cpu_limit, sweep_run_id, submitter)
    VALUES (problem, d.goal, d.method, d.needs, d.priority, d.units, total, d.max_solutions, d.cpu_limit, sweep_run, d.submitter)
    RETURNING id INTO made.job;
    IF d.labels IS NOT NULL THEN
        INSERT INTO labels SELECT made.job, unnest(d.labels) ON CONFLICT DO NOTHING;
    END IF;
    RETURN made;
END $$;
CREATE FUNCTION public.submit_jobs(drafts public.draft[], sweep_run bigint) RETURNS public.submitted[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    d       draft;
    problem problems;
    one     submitted;
    made    submitted[] := '{}';
BEGIN
    INSERT INTO problems (size, board, plain)
    SELECT length(board) / 8, board, plain FROM unnest(drafts) WITH ORDINALITY GROUP BY board, plain ORDER BY min(ordinality)
    ON CONFLICT (board) DO UPDATE SET plain = excluded.plain WHERE false; -- This locks the row, and leaves it as it is.
    FOREACH d IN ARRAY drafts LOOP
        SELECT * INTO problem FROM problems WHERE board = d.board;
        IF d.name <> '' AND NOT problem.names @> ARRAY[d.name] THEN
            UPDATE problems SET names = names || d.name WHERE id = problem.id;
        END IF;
        LOOP
            one := submit_job(problem.id, d, sweep_run, false);
            EXIT WHEN d.double_check IS NULL;
            PERFORM raise_double_check(total_job, d) FROM jobs WHERE id = one.job AND total_job IS NOT NULL;
            EXIT WHEN raise_double_check(one.job, d); -- Otherwise it has just finished, unchecked.
        END LOOP;
        made := made || one;
    END LOOP;
    RETURN made;
END $$;
CREATE FUNCTION public.submit_verification(of_job bigint, picked bigint[], is_fast boolean, checking_level integer) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    job  jobs;
    made bigint;
BEGIN
    SELECT * INTO job FROM jobs WHERE id = of_job AND NOT deleted AND NOT units_dropped AND (state = 'done' OR picked IS NOT NULL) FOR SHARE;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    job.units := coalesce(cardinality(picked), job.units);
    INSERT INTO jobs (problem_id, goal, method, priority, units, units_offered, verifies, sample, fast, plan_version)
    VALUES (job.problem_id, job.goal, job.method, job.priority, job.units, job.units * is_fast::integer, of_job, picked, is_fast,
            job.plan_version % 1000 + 1000 * checking_level * (is_fast OR job.state <> 'done' OR job.units_imported > 0)::integer)
    RETURNING id INTO made;
    IF is_fast THEN
        PERFORM start_review(made);
    END IF;
    RETURN made;
END $$;
CREATE FUNCTION public.take_check(of_worker bigint, term interval, known integer[]) RETURNS TABLE(its_ticket uuid, recheck boolean)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '1s'
    AS $$
DECLARE
    next record;
BEGIN
    SET LOCAL synchronous_commit = off;
    SELECT n.* INTO next FROM workers w, next_check(w, fair_margin(known), known) n WHERE w.id = of_worker;
    IF next.chosen IS NOT NULL THEN
        RETURN QUERY
        INSERT INTO leases AS l (job_id, unit, ticket, offered_at, worker_id, expires_at, is_check)
        VALUES (next.of_job, next.chosen, gen_random_uuid(), clock_timestamp(), of_worker, now() + term, true)
        ON CONFLICT (job_id, unit) DO UPDATE
        SET ticket = excluded.ticket, offered_at = excluded.offered_at, worker_id = of_worker, expires_at = excluded.expires_at WHERE l.ticket IS NULL
        RETURNING l.ticket, next.own_dispute;
    END IF;
END $$;
CREATE FUNCTION public.time_to_sum(units bigint) RETURNS interval
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT make_interval(secs => 5 + units / 1e6)
$$;
CREATE FUNCTION public.timed_out_jobs(boards bytea[]) RETURNS SETOF bigint
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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
CREATE FUNCTION public.turn_at(seconds double precision) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT floor(seconds * 20)::bigint
$$;
CREATE FUNCTION public.units_to_yield(known integer[], margin double precision) RETURNS uuid[]
    LANGUAGE sql STABLE
    AS $$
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
CREATE FUNCTION public.votes(of_job bigint, of_unit bigint) RETURNS TABLE(worker_id bigint, value numeric, finished_at timestamp with time zone, is_repeat boolean)
    LANGUAGE sql STABLE
    AS $$
    SELECT worker_id, value::numeric, finished_at, false FROM units WHERE job_id = of_job AND unit = of_unit
    UNION ALL
    SELECT worker_id, value::numeric, finished_at, true FROM repeats WHERE job_id = of_job AND unit = of_unit AND NOT outvoted
$$;
CREATE FUNCTION public.window_room(known integer[], of_needs integer) RETURNS integer
    LANGUAGE sql STABLE
    AS $$
    SELECT (SELECT CASE count(*) WHEN 0 THEN 2 ELSE coalesce(sum(2 * slots + ahead) FILTER (WHERE meets(plan_version, level, of_needs)), 0) END
            FROM fed_workers(known))
         - (SELECT count(*) FROM window_units(known) WHERE meets(needs % 1000, needs / 1000, of_needs))
$$;
CREATE FUNCTION public.window_units(known integer[]) RETURNS TABLE(ticket uuid, worker_id bigint, offered_at timestamp with time zone, needs integer, can_yield boolean, standing public.standing)
    LANGUAGE sql STABLE
    AS $$
    SELECT l.ticket, l.worker_id, l.offered_at, job.*
    FROM leases l, LATERAL (
        SELECT j.plan_version, j.method = 'bitmask' OR j.verifies IS NOT NULL, (j.priority, s.id, s.served, j.cpu_seconds)::standing
        FROM jobs j JOIN shares s ON s.id = j.share_id
        WHERE j.id = l.job_id AND j.state = 'running' AND j.plan_version = ANY (known) OFFSET 0) job
    WHERE l.ticket IS NOT NULL AND NOT (l.solved AND l.worker_id IS NOT NULL)
$$;
CREATE FUNCTION public.withdraw_outranked(known integer[], margin double precision) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    owed standing := next_in_line(ARRAY(
        SELECT n FROM unnest(known) n WHERE EXISTS (SELECT FROM fed_workers(known) WHERE meets(plan_version, level, n))));
BEGIN
    UPDATE leases SET ticket = NULL WHERE ticket = ANY (ARRAY(
        SELECT ticket FROM leases WHERE worker_id IS NULL AND ticket = ANY (ARRAY(
            SELECT w.ticket FROM window_units(known) w WHERE w.worker_id IS NULL AND outranks(owed, w.standing, margin)))
        FOR UPDATE SKIP LOCKED));
END $$;
CREATE FUNCTION public.withdraw_repeat() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    DELETE FROM repeats WHERE job_id = OLD.job_id AND unit = OLD.unit AND worker_id = OLD.worker_id AND value = OLD.value AND NOT outvoted
                          AND value <> (SELECT value FROM units WHERE job_id = OLD.job_id AND unit = OLD.unit);
    RETURN NULL;
END $$;
CREATE TABLE public.agenda (
    job_id bigint NOT NULL,
    share_id bigint NOT NULL,
    turn bigint NOT NULL
);
CREATE TABLE public.chunk_ranks (
    job_id bigint NOT NULL,
    first_rank bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    CONSTRAINT chunk_ranks_first_rank_check CHECK ((first_rank >= 0))
);
CREATE TABLE public.chunks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    solutions integer NOT NULL,
    data bytea NOT NULL,
    CONSTRAINT chunks_seq_check CHECK ((seq >= 0)),
    CONSTRAINT chunks_solutions_check CHECK ((solutions > 0))
);
ALTER TABLE ONLY public.chunks ALTER COLUMN data SET STORAGE EXTERNAL;
CREATE TABLE public.conflicts (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    found_by bigint NOT NULL,
    worker_id bigint NOT NULL,
    value public.tally NOT NULL,
    found_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.disputes (
    problem_id bigint NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.due_checks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    worker_id bigint NOT NULL,
    host text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE public.events (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    data jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE public.fills (
    known integer[] NOT NULL,
    filled_at timestamp with time zone NOT NULL
);
CREATE TABLE public.installation (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    only_row boolean DEFAULT true NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);
CREATE TABLE public.labels (
    job_id bigint NOT NULL,
    label text NOT NULL,
    CONSTRAINT labels_label_check CHECK ((label <> ''::text))
);
CREATE TABLE public.leases (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    ticket uuid,
    offered_at timestamp with time zone,
    worker_id bigint,
    expires_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    place bytea,
    cpu_seconds double precision DEFAULT 0 NOT NULL,
    solved boolean DEFAULT false NOT NULL,
    must_yield boolean DEFAULT false NOT NULL,
    surplus boolean DEFAULT false NOT NULL,
    is_check boolean DEFAULT false NOT NULL,
    CONSTRAINT held_leases_expire CHECK (((worker_id IS NULL) OR ((ticket IS NOT NULL) AND (expires_at IS NOT NULL)))),
    CONSTRAINT leases_unit_check CHECK ((unit >= 0))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE public.problems (
    id bigint NOT NULL,
    size smallint NOT NULL,
    board bytea NOT NULL,
    plain boolean NOT NULL,
    names text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT problems_check CHECK ((length(board) = (8 * size))),
    CONSTRAINT problems_size_check CHECK (((size >= 1) AND (size <= 64)))
);
CREATE VIEW public.job_list AS
 SELECT j.id AS job_id,
    (p.size)::integer AS n,
    p.plain,
    p.id AS problem_id,
    p.names,
    j.goal,
    j.method,
    (j.plan_version % 1000) AS plan_version,
    (j.priority)::text AS priority,
        CASE
            WHEN ((j.state = 'running'::text) AND (j.units_done = 0) AND (j.started_at IS NULL) AND (NOT (EXISTS ( SELECT
               FROM public.leases
              WHERE ((leases.job_id = j.id) AND (leases.worker_id IS NOT NULL) AND (leases.expires_at > now()) AND (NOT leases.solved)))))) THEN 'queued'::text
            ELSE j.state
        END AS state,
        CASE
            WHEN (j.state = 'failed'::text) THEN COALESCE(j.failure, 'error'::text)
            ELSE NULL::text
        END AS failure,
    j.error,
        CASE
            WHEN (j.verifies IS NULL) THEN (j.result)::numeric
            ELSE NULL::numeric
        END AS count,
    j.verifies,
    ARRAY( SELECT labels.label
           FROM public.labels
          WHERE (labels.job_id = j.id)
          ORDER BY labels.label) AS labels,
    j.submitter,
    j.units,
    j.units_done,
    j.cpu_seconds,
    j.created_at,
    j.started_at,
    j.finished_at
   FROM (public.jobs j
     JOIN public.problems p ON ((p.id = j.problem_id)))
  WHERE (NOT j.deleted);
COMMENT ON VIEW public.job_list IS 'Every job, whatever its state.';
ALTER TABLE public.jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.problems ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.problems_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.queens_migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.queens_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.queens_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.repeats (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    ticket uuid DEFAULT gen_random_uuid() NOT NULL,
    worker_id bigint NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL,
    cpu_seconds real NOT NULL,
    outvoted boolean DEFAULT false NOT NULL,
    value public.tally NOT NULL
);
CREATE VIEW public.result_history AS
 SELECT (p.size)::integer AS n,
    p.plain,
    j.goal,
    (j.result)::numeric AS count,
    j.solution,
    p.disputed,
    p.id AS problem_id,
    p.names,
    j.id AS job_id,
    j.method,
    j.plan_version,
    j.builds,
    j.cpu_seconds,
    j.started_at,
    j.finished_at,
    (j.units + COALESCE(t.units, (0)::bigint)) AS units,
    (j.units_checked + COALESCE(t.units_checked, (0)::bigint)) AS units_checked,
    (j.units_imported + COALESCE(t.units_imported, (0)::bigint)) AS units_imported,
    (j.units_imported_only + COALESCE(t.units_imported_only, (0)::bigint)) AS units_imported_only
   FROM ((public.jobs j
     JOIN ( SELECT problems.id,
            problems.size,
            problems.board,
            problems.plain,
            problems.names,
            public.disputed(problems.id) AS disputed
           FROM public.problems
         OFFSET 0) p ON ((p.id = j.problem_id)))
     LEFT JOIN public.jobs t ON ((t.id = j.total_job)))
  WHERE ((j.state = 'done'::text) AND (j.verifies IS NULL));
COMMENT ON VIEW public.result_history IS 'Every finished job''s answer.';
CREATE VIEW public.results AS
 SELECT result_history.n,
    result_history.plain,
    result_history.goal,
    result_history.count,
    result_history.solution,
    result_history.disputed,
    result_history.problem_id,
    result_history.names,
    result_history.job_id,
    result_history.method,
    result_history.plan_version,
    result_history.builds,
    result_history.cpu_seconds,
    result_history.started_at,
    result_history.finished_at,
    result_history.units,
    result_history.units_checked,
    result_history.units_imported,
    result_history.units_imported_only
   FROM public.result_history
  WHERE (result_history.job_id IN ( SELECT max(jobs.id) AS max
           FROM public.jobs
          WHERE ((jobs.state = 'done'::text) AND (jobs.verifies IS NULL))
          GROUP BY jobs.problem_id, jobs.goal));
COMMENT ON VIEW public.results IS 'The newest answer for each problem and goal.';
CREATE TABLE public.shares (
    id bigint NOT NULL,
    submitted_at timestamp with time zone DEFAULT now() NOT NULL,
    priority public.priority NOT NULL,
    needs integer NOT NULL,
    served double precision DEFAULT 0 NOT NULL,
    turn bigint DEFAULT 0 NOT NULL,
    waiting boolean DEFAULT false NOT NULL
);
ALTER TABLE public.shares ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.shares_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.staged_chunks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    solutions integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.staged_chunks ALTER COLUMN data SET STORAGE EXTERNAL;
CREATE TABLE public.subscriptions (
    kind text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.suspects (
    job_id bigint NOT NULL,
    source text NOT NULL,
    worker_id bigint NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL,
    units bigint NOT NULL
);
CREATE TABLE public.sweep_runs (
    id bigint NOT NULL,
    sweep_id bigint NOT NULL,
    tick timestamp with time zone NOT NULL,
    missed bigint NOT NULL,
    manual boolean NOT NULL,
    skipped boolean NOT NULL,
    announced_at timestamp with time zone,
    CONSTRAINT sweep_runs_missed_check CHECK ((missed >= 0))
);
ALTER TABLE public.sweep_runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sweep_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sweeps (
    id bigint NOT NULL,
    name text NOT NULL,
    sizes integer[] NOT NULL,
    cron text NOT NULL,
    zone text NOT NULL,
    method text NOT NULL,
    priority public.priority NOT NULL,
    next_tick timestamp with time zone,
    CONSTRAINT sweeps_method_check CHECK ((method = ANY (ARRAY['auto'::text, 'colorsplit'::text, 'bitmask'::text]))),
    CONSTRAINT sweeps_name_check CHECK ((name <> ''::text)),
    CONSTRAINT sweeps_sizes_check CHECK ((cardinality(sizes) > 0))
);
ALTER TABLE public.sweeps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sweeps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.agenda VALUES
	(36, 40, 8),
	(18, 42, 0),
	(21, 43, 0),
	(22, 43, 0),
	(23, 43, 0),
	(19, 44, 0),
	(25, 43, 0),
	(24, 43, 0),
	(28, 45, 0),
	(29, 46, 0),
	(32, 45, 0),
	(33, 47, 0),
	(34, 43, 0),
	(35, 45, 0),
	(17, 41, 3),
	(30, 48, 1),
	(31, 48, 0);
INSERT INTO public.chunk_ranks VALUES
	(5, 0, 0, 0),
	(5, 28, 1, 0),
	(5, 58, 2, 0),
	(5, 105, 3, 0),
	(5, 149, 4, 0),
	(5, 152, 5, 0),
	(5, 163, 6, 0),
	(6, 0, 0, 0);
INSERT INTO public.chunks VALUES
	(5, 0, 0, 28, '\x011c00804450340017702070221c80040d88d253800548440ea24169945021284200c9c95cb7'),
	(5, 1, 0, 30, '\x011e0001b404c5222a201c4ea800f2dc490368205301c90aa4939c40942a47a844d111a7ae7782'),
	(5, 2, 0, 47, '\x012f0002946002a744cb03440920aa242320b3047470a4820c2586182088004e5122d54ce02c80851198640a8ac0e3141d2600976549a2'),
	(5, 3, 0, 44, '\x012c000354810ea320a40384804925b07008c89408a944804a0c920cc047a7821c891284a98288a940c9505145d60189ac14dd'),
	(5, 4, 0, 3, '\x010300842870024c0f574c'),
	(5, 5, 0, 11, '\x010b0014c858802925486a28c113012dd013d5'),
	(5, 6, 0, 13, '\x010d0024821a0a452825a0062318066f8a969f'),
	(6, 0, 0, 2, '\x01020084916ceeee2c'),
	(23, 0, 0, 64, '\x01400080d471286a0271612222422845ca0668d102c16605ea04954c0249c5304ce0e1f0940875f8403a0021a4670432592019312d32409149a1b0998016901c6153d9415bc07081414895346977a437'),
	(23, 1, 0, 48, '\x0130008148486d9a30893a20347458c00c6584ba8940c7932990729d5a88280536876481d290c8451a8c10c425acc481e44101abe0a7844980c39c46f2a9881345297151fa24'),
	(24, 6, 0, 1, '\x010100083240c08f37'),
	(24, 10, 0, 1, '\x010100083b1b13bcc1'),
	(24, 11, 0, 1, '\x0101004827ff01523c'),
	(24, 16, 0, 1, '\x010100105dc98a2d83'),
	(24, 41, 0, 2, '\x01020081840172bc87d2'),
	(24, 42, 0, 1, '\x010100c14cb4e34033'),
	(24, 48, 0, 5, '\x010500c986073558002761da25'),
	(24, 49, 0, 2, '\x01020009db5200cb4adf00'),
	(24, 52, 0, 1, '\x010100510c9c2d656b'),
	(24, 54, 0, 1, '\x010100d136028ce72c03'),
	(24, 55, 0, 2, '\x0102001149ab06cc6337df'),
	(24, 56, 0, 2, '\x01020019ad0537870dde'),
	(24, 58, 0, 1, '\x010100991b74c17907'),
	(24, 59, 0, 3, '\x010300d948c10a666238d9'),
	(24, 60, 0, 4, '\x01040021b4a85117c94056d8'),
	(24, 62, 0, 2, '\x010200a15b049ab8d500'),
	(24, 63, 0, 2, '\x010200e1903506a776a7'),
	(24, 65, 0, 1, '\x010100693c7d99ee2c'),
	(24, 67, 0, 2, '\x010200e9a60816c6a9b5'),
	(24, 68, 0, 2, '\x01020029c3459fb213f6'),
	(24, 72, 0, 1, '\x010100c2121b098a26'),
	(24, 73, 0, 1, '\x0101000275301eb6c8'),
	(24, 74, 0, 1, '\x0101004265ba7bd2c7'),
	(24, 81, 0, 4, '\x01040012924173f6abac6722'),
	(24, 83, 0, 3, '\x010300921e480173c98917'),
	(24, 84, 0, 2, '\x010200d2a25600210bb0f7'),
	(24, 85, 0, 4, '\x0104001281ca143c001cff37b0'),
	(24, 86, 0, 5, '\x0105001a12ef0a861b8855ab47'),
	(24, 87, 0, 3, '\x0103005ad8551700c4461c69'),
	(24, 88, 0, 1, '\x0101009a18017f24b0ea'),
	(24, 89, 0, 2, '\x010200da904a0025b7afbe'),
	(24, 90, 0, 3, '\x0103001a712aad01141ee34c'),
	(24, 92, 0, 3, '\x01030062d05d1877667e85'),
	(24, 94, 0, 3, '\x010300e2a088c200f85f57e4'),
	(24, 95, 0, 1, '\x0101002a12f51e83b6'),
	(24, 96, 0, 1, '\x0101006a1ee9b4a75b'),
	(24, 98, 0, 1, '\x010100ea4201c4e276bd'),
	(24, 101, 0, 2, '\x01020043246b63b35ecd'),
	(24, 103, 0, 2, '\x010200c34ad10b2d1bf5'),
	(24, 105, 0, 1, '\x0101000be667ed341a'),
	(24, 108, 0, 2, '\x010200cbe09503c75df397'),
	(24, 107, 0, 3, '\x0103008b262603f15568e0'),
	(24, 109, 0, 5, '\x0105000ba10b54fb2c031d0d4212'),
	(24, 110, 0, 2, '\x01020013e602a81d8f2a'),
	(24, 111, 0, 2, '\x01020053a60866717676'),
	(24, 112, 0, 4, '\x01040093c2b6a25404ae660ea8'),
	(24, 114, 0, 4, '\x0104001b18856650193aad83c2'),
	(31, 0, 0, 1742, '\x01ce06001053a4d2587982b46a281da7db14ca59e3e4fc6885724b3a4cfa62393761798c353204e32f5037d246d7393ba2533ce8925b9110751492b01a0ad584c4888c14c79c4a3ae3dca20473ceb601da8ae9498c205d582a2724b7119f59d0d7861ae3ada51bc534cc2cea21a4143b3f5521f749947236afcb3a86f1b2c936143daa7483c625129a42b16b45f752381062dac98298938ff1a55485a6592e5a6c39c4da394d10adb0ad39b140d55063b48cf28a8543a4368a6931213b42ea4079d3ac08686b89220a252670e8d81455a59e91431d894b08cd500a65264754e11431c68a6aa430b8313a2a17e4429345ca4d2d5d735bf9531133392d46c892240e3e12d92225c65933faa3957adae612668e257f1c0a235fa4004fd07b6aa5c3d4e94b240368334651b6586af9aa42398256952cb54957922cd28dba56d572a322405be35357a8559845171a5ba00ba6af2c7d92231ac15a00db5c9f6de0af61203fa499c20b388601e5b8178d2ee27141d84869ce8d7bc493e9ad05a5b986b0f1d4ce2040e8cb3b5c50cd6af40ba3bb1cd5263e2b74d2a8ba453db443ba5a609f1aa6970dcda09e7600481562e1728f7c92b1de24838fdc09a165b383224421fae81148a623a89a731b24c03aebbce0b280b5a1cb584635a52c34230d1dac7452632be40d19ea130df523373204d47f70cebed7e46f5b68bed92f242a1a13edb16e30946985a49074e3d45c88d4a8088dc705d8a76943efc0d25f88461a74c43b2a4d64a544db5da3bb98d888b7498ab8ae51e9a10684c33d21a2c19f1836d9caa1b422dbb1b17983a11c8a960139d9a8070df29849232c36566037a918c42e9993d04e254b0bf7b19dda5836b42296459cc99c735502c10091bff2b530db626b6912c4c3824e86cf59155d4def14dcd20ad44f24d7427ba2c91cec918a69e50c196da368094ccd703036ee849c59b05faac8dd7061f16e8838e4b270882186514d382e040242bb4248d12715e2178495ebc214d745b231a17086846ac3d6e32a081d200de8639b630dd6a35f90cf481bf4835f06a1a4c640118429024923bedc892c81db166ccd524117cb9021dbd04c0e152e5059693798e02f3568fca6178822233692c59c1b8893c92a4443b6101e7b191105b3810a9da32c4964746487881506bc98935059f6b94311092ed49ac7a28eebd4d8e718180a4d074176a1e8604812b6024b65a19e6c301ee6ac92c71741bc469205635d21373312664e9fdb608e70047560b295ba8ab651249694c01b28f2a3398ad104901cd930955494a714c5bc0839a84c6b9ae5c281a10b9558ed9532d2915629ccc42847391c6980b00d77217391f4b6c6a5b2aad79835e6b8543123446b05465685912f92da580e63b03457a2b1ad2cf1069e43f36d3758f7e0ce7c59458980d22a50b532a28cf25596dec30a581ad0d71b696f22c66a907cc89b5abc038bda4140ac20dd90aa1a5006b43399f033bcd4c247bf4a914beb18ab0c6ad736522a01e5176233d4a51a1956c46e55e11e4de5b488638819faa163788468f81d63ee6a480b1a06cad10816812f3571416984a388c3290bd951057a6498b01c990a0a7521131011e060813aa764632a80aa81abe1bad3301bf6b19ea266095211abb1360663c9805c980ab291a48bdce061a0e921ab7270c0c4156806892b46f020275a218d2001a447ad6895e45a6254f8e87c8c4d17e0cf32501baa908e44cc08d296b85c21b1e5ba2b61b42aa51652ad91f320460419c982c4149d6612f609a01c8488a64871b46e059338cd01b0360abb2b6c6baa15528a323d6fa377ca02f668cd3335085a45918e0ed5c85ec418f4cc695bd6d716a21d062afaa510674cef92453487e18e6c18a1b4c9c010d2db6e28905281bb61d620412980abe132a38d40c10b48e34aa9f92de6c55ae2107b891a9a8becd3ee10e09ab1c636e0a76f4a2e402f48be6e21691a26037a2ab32f90dab01a6c72e675a2880a3dd3941b409c0fc509c2045f54b2463524392fd14938197bd8834aa6a53445a740944804506abe4c5180fa5a97641879a71a0a4a46355d20daca7940dc1057304c8154248301a632c84e8c943e8bcd94c83c89497892181a03981aebe12b2a6361d14850424150575b84f9b94f652889d12819a6884c939154742d3964d29cc280929acd17d629123622132b9840b2e6988a532e920a4b0bc575de689095c6005f84e308682dc04107c45685a69aac665e686f2e31b409c851456db3d734cb11a4ae859b0b61b088a3f951df4c1581df8085b4a43604015ba6206e0597a84cc105b28f6aa842f588716a2c16fac865485d11ca81443452631de570cc255e6c94da240f1c1936fea622149436d077da18679a8004bb6014a216454625ccbb19a9203a86d495cf32758a225d0c03f10709c95513ad7054b345987083426284a686a5e963148c36ea27f222d81ae4d1cfea04863a30b13882172441ace2187af79819049a2e344b930a2c99f682d846563aad8d90901d2f7066adc4b7a24c8c11340d53e459e8109e9d5ccdea22c1980ef6d8b312c464c48868fa85063035d6c317324640350ca031400e7139262038db654fad20db60184859f9f0c2ce25ac981df50d053126f64533f505540c6443dd009f4adb4c8aac829015f586e314148366fb029505ceab99c0cc5647b108865a913dc9580cd0c4c5365ad6676a5656d30822a345b465025d42580601f235b65426016f696cbe0b8943869705bf91c51461dd05a3340ae65c0cbbd16ce48bb18888b1d04a45199067d1fc4ac64a212887cc1de344d59145ba6701fa5286341ba5171219ec38a7c43026ec33c65a523033de6ca0977019023a0b78186c40418a2b032890d536a01bd38da6cc1529a3cc8ce790fb5a91b644e5b0053e70418439d80061c9321a237a40a96688e31aeb981ce38c20a95e14c95843775a00df502ced02b5ae59622fd6a04b5c5b1d2a908e69b0192aec2ec3b0e021051e2cb4a39cdad546fac841460e64321d92cc8db9053ce64ca1c25274cda8728c6c26417b6594e98a058d9a3916aa1cb15817540c9962400f0d4c6d0489932d852819069a7156a852a6481c314c3936a9a1092393817e7887c28760c117318685265847030ea437164bd1d86ebcb1fa88e8629f15a4d7d0e65681aa901c6d448b206fd59052501bc0999ac5b27650154c1813a369cf426a1b51bb12c85b684d41c6ba90dca38ca905dd8723888152c0caf818138df8994ba32ca9b93244701c60265283f6e24a67c81c5108d229b01404b9530431a54798822231eac98c498e2069664e5224c188cf509a306842b48c5641bbc2d0371063ad905b5ea3b828d954278b10470e209a8a079b86303705696534817d4bdcd6346aa5565afadc0452e3484bae2a711b32a21d5142fdd5089146bae41b184df2ca2a0c6d55aa8d03422e5b88519acb4c3d620cbe54cf10690517f18c8319c364ca8a98a64e893a6318cf6a783b4b705291bc28481785a12e48223613469441559ab11ac0c8ad22c3af'),
	(31, 1, 0, 3094, '\x01160c1020d28c0cc7484815235e9407625aa45b719b6f4997915e63f2a9ca094234ad6814694463834c4f5b3499c8a4722341452812940c09597a01dbf01cd60deb6dab181299d9303294d296d1b2ac6e916a3912907ba68a77332e6833971ca58c02c39f80880fb818e263979f7666568c4d76496cc699478d74b78c76ad03449342a59faa3d248a9c955ed256218b2592f20ba5d648ce3e00ed4a9bfebd0bca58ad8676d8a56984b0dd3d15c414ddededb432c6659f30b1aad76677f136419b6dea0b820bd60d6359d659675db2dbf2dab5d518cd04d0bd549044657d526485d14955884996a136c9cb02426df295a96163a0f4c80ce2c1279898182875ec03414e1e1404766eb04bdc66f047fea4c652488630a8181eab874dc08668710dd9b14f5aa72317348dc59e8e862b060d2deb10f0260bd00e6340aae33fe6c88a0433e8d16e63a2079b6027c0e2400d054828803ff4950cf487f1d02bf6a19020e6271176232c9aa7c8a7909506bfd0a35e7163d861f08d82808da0553034b4468257b4f8980784f5c104a46a2e663aaec0b3f0070b114c51165f6078aa321a781b18ce11f4c3d68674cfaa24c26ba89c44a38076ddbc704a52ebcec248e038409c7d6224e270044d406a06d52367aa8914c23aacd4fc3074f8184b914fdd8552a7592fd58d3c79d653e1bcb30511c8a48af60884b25314db389c644c2f2d80049c0fe8849b1305dcd50cac2e75aa811d79a9bc3e8aa1b645aa6f064930bdc235ab1015f3b0f8e6ecb2b21514a90171a44e9e1be463d21e7b62d04c806616f5454fb426ed0442c1c050f3ecc062c69e59dd36a1879ee8324892831d395215b8306c8d1533b5e648360bf4a4f8100610e50ad2185334a464a49fcdb03740c77955a4e4a102e988124a6a190b0d69680c771cd71da21a40fb15511ae291b588c46ab6088d57ceba286b0cc8515b8d80ed16b67011a9b5216aaea6722ce4b8009db1ce50a931906fd3329673d7f84ddd99b88290ad6b61c7203ea580d9311933948530d84f51e036b6c716a4cdeeb9e88a5d02240ac3f09c6db8bb0b8846254383817f5034cf4d438a25662ceaf0c98b026800bd6c40175814b368085c5084326a84a7770248302fc4461d86ea868c3a32ea90720591504c513010a1d61303157b24b93240bc1d358a3e385650f0538338f01b9404d618d33c0e4bbf0e875e40de3a37d853631db236c595b5886ec6155f64a9c472f7aa50164818742be9354dc305980cc4f424264fc66a841386343c4801ec42284038610d5e7ed421716920ca102c09fb60c80f838a1a126a6565f809b636f912d5009107385023d84f58408b72394389c1624061af3cc934002486781054670a0d812ad64de67b463da6ce2c703e75af49227569f4961a975f2c68ea686c684c3b0a4b4d6dd0233df4d94758803b668f114489c898466a605587748c3e42dd200718768825a4e110549d520558c73ecb63d20da4cebc696ec00e85833fc16ac4fa2458daf09e1181b23a91d5c0625ff3a068a59186db8d4592aae9c9733288879c7d4323c73f5992ed2a90d6a06d503692321fb27e143f31f0f5d198678c5c40a04f18b04e4fb2c1a05c1c469f73d9a01e5028c915700388e6d003425bd41b45803a453842163e35ca05088a8268186d80073a19d58123c480718c0e543efc462996615d7b1096c450f390e9126f4c087b659205dfc598722405da38e68265a8c70f82fb848230f288c6b1ca88c4983388509a349d637d13a11bd806d84b7a842715b42cd1c1ac11346aaf81e0d49259079c863ccad308a006d0c68cc6c82d74354957e29a144f5b84d71a47a164cea27ee4ba4942957c327b26e56c04b46d41638dca5b1a17157a18c99cd8a188cc1814609e41cd52f6214fc9c445ee509fb4649ea1dc801deea5b74a104a3e16de751c02ee4b504b00f717bcc25c30121b17ca8462d0a206ca3ef8988398c8872a924770cd68430f43223029a6d982ded872c280c73a6487b4625fb99818ad86e1c8139c6392c4345b48dbda30eec504d0369946ab4033a7ad31fc4b240b44e999cd1acd3412531e7c94460bca5130f298104372182d89a038908dfa0bc22e601ce7098c6a5735222372aff87c23a22a8e842025033a84031dc4bb0a861b8d3223ce4f75015b43e226184d28a3bb14045437d0891c8434928d84565f54608a2d25be528b9f6696023456387dbc414edcc139c62a285b0dacd8436ac090e6a1505cea8406a4aa1c91d2073a13ed00a59f1a9113c44301b1473ee42aab9281b8a30672600fa9c7522ee5568120c29568b82e6929521781e86535489c0e94e70054d9651bd2c99e700141e23f9511fae16026f74d34d65e752a43baf0c8a5b4406ad888acacde61a22f3b8a46055920d5d08c51dcc40eaa9c69855e96a4a1a891ee8a884fd0182188698114315718498881cac18e7668f13103cdc738e262cb3c0cf5ba37115466393a0acdd0f3b2801176a3536b605de222b411b98c62da152af5029a269cc95dd802e716966bce378a5032cdf449635eac1ac34515702137a88e778401413bac53aa8388999a059674980b340c05de9d72467da4cb300cd861fa30f2c15c180039711c4c9433b5a8870be51019863b0f008e79a624762bf68025658e2d4c696b8aef16d6d4ee22e0ed16d4b3512af06a1bc81b5b2886f2c0409110d7d90064a354504afb7c237f6a661cb1262dda7b8b2fe7264395d0ce405b4b63183802765e48c4b75ecf14e8088d89bf4434109081e1311aabc7cc3a08be930b38d5ab1ba58f650685db461ef3a33f6cccd4230a3cb76e959e8868c0a71b4d0f8208215669c9c9a0c038d4d38c06997a1904a0b2120f104c66b8671470d1d6d704102185a980b9557a293689054495f05a141ac50b8384dcca153806e69ac9ec212dc4c7388b231d120105290c54095207020b2a35d29d49a26a90101da40dc2711128c449290a2671380c4920226320bb89883620dc68d247261307dc22435c018439a709603228cd19237171df8a9f5056280b671babd4dd932d297542984bb005c597d422678470d4d30e8341ba0110874a224b1fc13da8a420b97120f16813e4482f23a8406b8406d9c11aeaa1947403a476110dc445c28c7a3b4818382cf00da501903c944be2688e6cc2bdda616c224176c3f1242635b4a75ec891305d97d96c4128263306ed680dbfda1e82d046f9281259108639b68318b11a62cc621e6243ea42119075b2016e01e102ad239f029906521760d00011d983427270919f31c2309c606a9fd062c578b84755b2104ac898e008274da2831c8572402d41b8c631a7172c6871d716e45d684406043d084867f4919dc2c9058a1689bdd8018c00850b0817e0280e8205340cab21ed1894ea28778da04ed0c0de9009d249532e9845d3200eac6306f9c211630f22e225c68605d24398f180211a06849341d33106449c452218f98acc5b239905824557a23f4de3cd6a71c899e20601e2ba47b5278a34244d19ff0217d6a065999f661b14b723956cba090367b467d6a4c1643aa8b29ad4c2b139c85c10204915c9709528230dd705a25c3a6a2dd1c3d04c9ebe988a55a142d4d81d2caeb3b4b560750b8d2ad71e446d24b01a977c1428aea93564330042e2b0b54f45200d1ba98653a06bd3473592a49ab4b34232d511a8e46a01cd698b6423b40b36455800ed248da68db0c146657a14e568c586b62a10ea501122456c301c3220be234bbd4b63719016f06836604206a5c431a7ea03a1188224e4473f5c3cdc8c2824f501f828052b83eb286f33903ecf9c1af180b34820aa6e6d3c190671b881e85bd9b910e90fc1305f32d0479c90906221ccb5372a84b94133e4a03154965f608c91dc803cc2539bf062104d2100428379e6da11143c8dc04f90c010f6ed30614420f8aa060e0b681463ddcda0ce08e517449063ba63804623260e46ce390c754803b86c05279e2041b02cca8c493f770514037d28b861a40d355ba1145137202a1447780a9ac91cf425589acc2377e8052b788de20819f0a71a43f20054f98e0b2506d8c335d40dc333553094a760c84808b711c5c899ac103705c4ad19d9c01c9b11315860cc9aa202109308725e6e800e4533100778866f6008b1411cc8c4384c18a94a71f2d18c05037745644dcea107445345868daca859aaba5414992c4151059306d809ac122f0c1dc3945963471a39ba266696c0396dd312309685368a98a8306be090b1a462a7cbc02f38998e645d9b2a0f03c51ab467876512e5471150444335508739fd0229ea8938651a4f3956806ad888ca90c9f50909d36b81aac119937023cd444f1aa58892c1e0028372c4c1c34cc66eaa05cc4e8c6cacc3848808c500b3136603c25d342022afa80d62a20f70045857b1008f7a98ab2c38e50cfa41bec2887594873c8498c1ea4bac50911dacb1d216e04a7c00d718170844d748695a15a0d5b033286b51802a334ad919631869f865a827685f81260e31244b9e725d1bc109a3dcd147c0500ef92a16bf708136548672ea29c3e554ce5ccd3f4d54580d60075f230cc3b1b39720984882e00e3b33943463cd5424858ed2607e184524b590197890908c793e8ccd408f240539f3740364219782a24098eb182423fc5186faa064e2973d886c1a53860ae068ef61438d016339eee83732e4ad4a719c0210b3068843e226c3a0720c35ae8ec23094b2a664c6012867846546d7e814481e75158a990b298dec338c2c24f166884cea55521488960079130643c0c6d0b9acf45925f966d200a8639d32e422446a60d5c3a81492985852ce3045953482c8c6c53492f289922cb53aa3958420b450548b53a30105c76aa71865cd456994041b832bb0ca32e60d45279da10df2bc829765492a124908b631d734024a66381347c3324966daa60a703792536a8dc48f7d2106eb74d350db7b014d13e6e80e7f33833bccb3231921ec02915918935087758c7abe806234a2a41a94136f48c62c420a709c75b85b32601d967362f581017734ce3a4c751b350ad50549448435a00ac201504f50cc09a406243d7094873bd2a1466b49640dfa1318491f73682867ca3c632b6cd32cec2ad5080671c5a7413c411b862e9138c7530864fa49d314986e61d8ba8264c6d2c4387619c6bca0fb4d43e3930c74f41b289121c8a2132008a980844c783a2324c58c11468963ce0ce8c341d9830f2c26d4c9386034172904714b9ec6406393e41931790ef96d6c498244716863d4182099f8ce15b29d331a2733655ecdf816987d19c180eab2bdc480d09eaada619c64260ec330e21545789fab815e8c8c661c0a12dcd6e0a631e3170de0199c6080ac3549a54806a85bb6509f1213a21b17c399acdb15e032c4902df22ba5323305560b7504f72d100d5d7f28ce6cc11523cf040ef95a85b249418bc6807b8c321415c7e1de80d196907481a1b42bc82b933aac03a6ad400c46a7a25a0a690471a7284ad0721593585d5b96c597525435ada66104cc5b50adaac855408185158a1b43d8067b85eaa90d620a9ae42d8db2111c75fe001373d255b386b8e2d3209ea0ebc11109ec6ed50bcb9f89d3521ce1ce420c4cab9b865188ea6a5067b18079d680396363b92bb33688d3ad240374914139caded5e02e47de9200a717ad328d4db10ad4b666ca0c299cc064dcd9ad2e6097d6a22d02c1220c2dd3292cae214fe1ce4ea114a2ac2c943c482bbd490a34058c0c09eb0943ca2d96a4628c423405778d4488d4c21c52211d8acdbab2a40bc14f2b205ec5506aa43aa65b600cdc611f6fe075ce19a210a20c926eac0cd8690d7c1115d43048'),
	(31, 2, 0, 4000, '\x01a00f2000b11d41a398339d14ecc577e5e5eb6bacb20f02629654340f55454f93746a91af55be954991600a3a1957863d8949f7b6254fe742cac6d2682e28a1d4141f2cd3a80e214f4e9f3c353d0c9990f146f6c2ce0b0de318948ea2b173b20564376cb6ddd84549288f65590a0743697267b955e44744204d9aba3b2fb09b4dc48dc14ddabfa895e154f7acb74b4bb98d290848e0ee26401411b2a52dc3707473ee04270494fed02da4c19a9e8f2ec47c19fc62c95253ac1ca3934ff37161a9407a894173ea8c9f494af84163b1af726c86b8ea12d26bed543106320ded11171d8ba7914c396bd60b65f9016d14395ee04933286506fe254af26b1b68ce9e3a06b9819e1fdd51de6382c76317e686f406ed85b3b09d9868d48f469c017b9a29c7f9c052184c3c8de469c4897481b1d604852d9e4a91e8c6320a7326cd89a4c8666958d90c06902e855fe69ca2355e8276c07814b487eb2ecc2a26d66ecd9410a0094dbd2053e5c6981aef82b2a020825b614ca90ac8a31233a10d138d4199614581668a953419ae16f0cff330d615ea0c973643cd70022a89a2619186b66116324945ddd49a6d4177ae99854663464a4d2ba075c4e00762d9a4501b1d13f04107614c498c129fb89ee824328a0b53359070157f9100b2ef36b61bc34be84d52a1ac13281c376987d96834845c51c10c639fa6406fc806c3b43133f7038584a37b3623c5e8dc0cfc12c3557b44f973d0b931d5cb0cea85d50809e4350ed32d141adaf86d875214d426298cd9109ec1d5ea42d6039d3448e9058fa233443bf192c54807d5a95237749749aa1ad9b96404a1310a10156a4955943291eb855158b68c0dc1c629c14b94b62b30ec866a278a8f629260a098bdc0a891469b7f1a627ac00275b288c262881d1e85817b30588f6a3aa2916618ca093434735454c190c9de11270f182f05192416e382da8685a7294cea916014b716da0048b3226dbd507866218cb5a06a2c03b5a06ccc14703c7f30d93562526572a5b008c5c6e6979008d0b756b25a4355a0da107cea180628266827957982c15c7084634ca822ae87e21154974794b41bd4f25d5dc5363b01c8b11bf786ca85324f2a0b994cbbb048150c212c11a2260291a7a80231c3e0d6d01e1694ab38f6dc10ae97230b19168dde2068982383d332be1744d804206d14a34210532c6a56ede402735c6e84b4a4a10256a232a5880548e8368a16a152930a420c03421bc480244691b84d321108c048a10c39cd284d7444ac2b152210ec2436008b78120416a848897088001803c290224082ae418265828846428a58c0b830c04b5c34ee054552c09b35080f9aa8216e4a6d62d3a5b116509470248d8e67e4b4c0641c6ce48891b30524e970444374644103a3610b588f8c68090d592045550e00c311c040c98831221c45a2314c509562905a458942e944a5f829f402cbc10e80413efc186c035c75f0ad102161b078392401c0aea24ccd14a05e63203076a5706429055c32e2482ec5322ca2902988be14bd51459f6c90d30682542349217023062b100a391206c71d461acd601a0c19ca890f580ae8836cc403698962b846213952ac667a288e6901fac11f2ca2311809e42fa931a0268dc082a8c33701020c57576c0339c1d218654f8ed900d6b01e4467017cc7fecc7106c2278840aad4381e6481460c4235e98c2903194e272398c08da95da0805e566364500b625fa80df768ed84230b684b834023a918a8438ea8b3869c9ed953376a9c4f1524b20f4885a485f870a20f84686d6c049c2e887c00250b19d1a1208d500640e953a236a0c9a31b18c2739cccc1521a01968a92c2924610f18df4123bd642ea124d2ec8b2806142632877e8a54026b68b49ad42f3530b66c45600a1e4a21080f0061b5a4157d76a00cd462a16a742f008160010cd0f6cac27c2a12189f24361508deac8b134248225bf8203111e003345dab8aeaa0aac2e50ba9db05c406f9033c46c988673f4a3900be48dd853a8f5d6c80fde9d2ca06d8c1f1e6b06fa02d188c680ebea36e988a9b89be0839c226f2560cbbab033357d733f2dc83cd2c8e902f8dc281f38d2387e1c1bb08122c33859558de468df265601b3c16c781d903236b70de5cc41e38e9eb812029554e80c55a7d666f5213c3d4640b6911aeae3b6ccd91ea352e858639361316527235e5068a6cd050c1302b102d839de905fc56c0b821401d4b85715ac777223af0fa61854ea1194e6c1005504d22e940bd4212e5e6b541bba119fa24e09a01ae047dc2b53160823751185a0500ff7e8a1c11cb3a793e7589665fa6af5a802a8c668a25f2849561520a527730387c63bc36a11478de68998253a9b2c905c36a1a493c7686a570a500f3889987a703203d18040270f48ce414c3f12048918d1210c04ed805f662048e6a5ec05f44683716360c80ce3478901c08900a222e7b807ac49031fc5209130ec5718a4431f771056c92834845401c9e71b088efa188c9c8bc4da340eb1a9166041031ca683d678d70da89186d1e0c70f65a36013616ba200fe31f1cb1a381f2c2691cc1c1ad41347900d24921f34f068193bea7288da529b6da4a9096ca0e488533487c690e100892c85870254f7701b1533e831aa07f03d2f0017189a0f2461d0402fbcd080ee0bd60cb6a1404039e895e6001d5ca03a94432094647b0484520682fc291e0d920de0983ee4f906d21708a1880682c501b12e631a1883ae9b9a80b3811f4971520aa4b4e99cb2008ca7a23ec0403d839419086129a8c32e407ddc29a247614811955406b14ea6afc9604cf642983a3500e28c7886d14f794101ebe9990d6584de31c24788180df2426bc4c3e818f3093014a0879f19dee0b3d98846327cf0605f221710477a501bb4182495bdd2415984d80698011e4e0603451f11010a893164217395091700fdf56f33067223f55228992017bbc2765d2d84ccbd06980ea501a033ca15050c364d1343d99b06815b19107a5860dc2033e883a60dee18c33a60543f758130626a2811382196681352aa904bf0589714b00e7004d11e6510413f99a30de0a8f94161dc1e788a5423f422061c2182a53ee181b46144481c3e00b06babf542b4aab1e216b2785b2853f999fc381db556fe85c27418d971989a687ad705dcafb61689326147b6212b48189c0799982b03c2d6a11f412dc68e75b9a077ac4b8cd52736d467bd85211dabc3bda3c06ec074d986a5019dbaaf0584e380913b5602929c6837349892c6399db5c5ab0b71d4d3c3580ce284606c9784206b5a8fc0e945b679f28cb1789bcc1b1adb35b4b424bb50b422fd7a232d78b8076290e565902d55cc24a654271125d6299eb524b11066212630c3412768888ee940475d408026cb51f26d837fe899a38886daa0233ed8b18f503105454bd6e9a933a8c8a55c1ff3029b3723abc76e65f090c77e689447313016bd10ee88919f6c1a0a1355142aba40a749bc8650b2a0759c0da4938c73c5c00c4847648d514ae9104aa9f4204c4976404e1064173a1bd2d8682dae4348218b4335a048bc65a42b128eb92e54b929a2e1409f61711e0e37244cf4d82b4e426204582fec80104100d0c80fc497c630127199c00bc43cfe093eddc49807260a2ee016bd58005209e7ddc9807d15a690518f4093659af2308b5b80f291e27a93519c0a71564995363e6b5c16c0fad80f8d09e7421c968196d11ea1e42e9c96d0459a6b9207a230d401544d52e5082714400d617963193472a86443481c5005e10a69067094a58e90635cd4098c21a08e3c510c0408e921632c4381c120a41e55c4c931d71996ce0ffb300ed12a5428161342a88b72d6d08ed78b0a411fee25180395b4514c28aa09e04897636abc4b26ec4b2aa8530a50173d9c9c3488aec3907af2829ac3303bea1d9586a13aa9800cfcb45179133554ef0c70e4231f82bf30a680a6f7e9682835e031d2636c50f501320e79cd40108a03f0211dbc30a70071ad4621913a9da19cc6102238d1044f8096b3048ff24210c87d6d1f31d077315c87721408e7e0180ae018367351a14897a24611c30dd9585741bf248a58330a90573e36c6becad0710483610c12330a24bc74ecdc9054913f39d28363ceea6720660a50f655473b584d41a086c260ec185ecdd14798188c75d6109503cf8aa288299447d82854b81c16a54137826379328aa73000a6668585cc33719ea2d0ec535414a36f524f2f10ab21e236d85807c939d470901ed2a987a3602714981ab2311d1173c458ce58e82305aa438b383213f4601703468190546399216616ecdc071160eb586c57a266557541f502798d4dbec13ed8c5f210544767cc56c036925e1ad2d353239e34e25c08dd518ccd0203a13ed0a90be5738d7062229296502c176044a150421caf0b66306664974500f330abed700e05d4433b38db50dd8c46a3102cc6cea834636d41477ac6487bc6322014508f9c3c86239ca83b5335b02f34c74872c5e96a08880b57882801a366112984448708864e0730599084ace518f6e91c4218297135868ebc8a382a6c412d6a03eb4c87c083911eca879422458040342fc50437fce24cf8a402c3484f60c01705f10d22606291161b94c4890a049188ee81d2d168c427344109150acb990221a9100f9e0cdf28bd18a96563a04d540578f1e35f25f670cc06fa62103364c36ce031f683885a00a335d0c75c1619728690b0c77512f7420017c3c03985413cde3ae48d48c11f0635a2154813b00b2a9531752b237510940310594c8500502361c0eb43756494871135c338848902c84f9151e9709db14d10263c3c852436406467a0c1980720482b68cb9e82f5a10cdc0fe3e4e89f1a3a28abc79c2187432e4ccb0fc75e1488b4901c8562b207d0a88b052415eb6a3ae942230c9a189c79cd8c84e2480cc2d11c50a21201058822c71dca203e920cc479342048af84a99b2269b2a7840c0453a840b549595760aab89349a75928bb413a1593fac5059823bd55ab68c8fb05bce9a76a306b320654a4cbd6a1e8025c977c1302268e7ddd0e605560903492c4a0233de80a134099c24f83c2ca118b9811905a13c8473b80b228c773820149ca2c56138bac1b12033d33b9358e42a84b391897041b610e1ab00785c2596c71259bc974ca64121055d55ac2a922bb185e43d18cfb6d8d4d9a02610b8b93c77e456d2831334b940f1a24174360901df4119064833dd04422c36c09e6509bd2859818cca30994f7741bf415b3ae808e0d26332f6a94b1314e21f411b03ec194c8a508693b2ed02ca4893387a4a3b3912367e29c3dc936a29359010c5b37120645873d1a78035c8c4e34d429074419c9183b72f6086331559472422d617a23718ec3719f89a1ac3590a310574c8e1200324f79f221221906266928a81cc07e8188c31c6b28944cd5ac05b09d12b7917dc480aba6c5656dd802c8132770953e68d20b31d3c03cfdf043644a22481aa41706c4c06914e33d1440ccbfd083468cc42df8580ce1028c0c2403f5a893970612d3fa818a923b0da0a403f082b4c9007769d06910f533aa8bb861bcb0020a081c4f3f08273a309246299819000431b2877808a51732123d2a4704014035481bf5232344d42a606c4453801c69801f0e667ec813dd65404cc053cce3c1a442f0a30c7c51461452ca1a5e60b1d00cc8a88fb18d605195b13b6090bdd802b9076ba09f60640c66c0a307772ccbd70af007fd225683c59570ec86dc009e10220381f60072480311c1687200541cc08653a602dd077402095823719041a867113bc8c19806618f3c48044cf69400e02146630b7d086921898621ea650540864c778d462b500077664b93611b01db586e15081b9ab706fe585a79b90280589d7881c5ec122c83a7e03c1656011a29439d11b202d5882e0c40ae055956d892510a78653865243e077b86b5408ba1ed550643e96506e692a9aea22405ea98d66c259a2e0294bfb075edaf15f06a5166d7a098f8d8503c5701cbb0669835d434524da040d634a6d8515c378504e886270c45d654400dc60a1742305aef02ada45148ca202869b04f9a55c049c248f3488f8abd8124ed26090cc1150741929119ab44aa7361237126136b880e4ec54c20409c2334422310a1fe42316cec424becacd13e6c9157b0009e0d894136f0c84e39b29192a715d0ebb291f20e43eb44736240933f7a0ba3e61cb2057c19b29042aac81bd8a51e34a0231fe8c1071cd66463f4e502204792759b1bc5c42306b56648c16041042c453d15c5414622a64184c94111fbb02e1a0335384dd1515c5b007b080d90881c12da51d8604c0cc14d080075ac813901bf606a4c9bb1c0d235c69c46e7913615c209057419e9e90843415d9e012f436ca210292e1ac36441510aec3c3046c3ec2c6e4c430a8d31008c7b5960c4c1893818ec41ed690dd10b4dd041d40ba1c216403d0034441fa80a200c76bc2b34f2c834672490eb740b81af34548e2660c708352a0ce3841644a005508cb46191f14ed3e2af0a362aa42022de8073d1b400144d20519139168a058b16170d305c8c02d6790a604f6b18e336aa2f6a14720c3a8419478f7a80215cd6880e2940b98a41ed28120c540622042760204432b18ecc792135454cd185036ac43a94381a94e93057157599c509d2591778b58c0c8515b3513b956c67ae5755cd3801311d9362216bcfb6a01a3f992e534834f929d605668c9905b251474b1ce4c8901c919d98157096c1320c94be84d2101d9c8a1567adf4468d8513c088c26809374852d4d16793065f10ee31caa12c8c1c9233829c8322ca600b50619862d4a0ec1cc98139a962206bfa458169981867032608073cc10511273ec0a874942318848f9fd045ab487a89a200d3bb46d0108de6480e05c5ba6494b709a0352cd5d5a9802a26cfc90613eeb20a78361018ee34cda98f61ab40616832cd1e60acab60a7d176dba047359c931cc3a070d2c8b8ca85391a040a043e805354558e64609ce00d5884332000726143f565b164d147901ea3c08213878de64c1bc58528a6884749c7a04446e868689a9994a92d5000f5850f81dae072e8a745597d52b2148ba17a2165b039f52e13a02e2093d132aaa4d5a832f2f07205d499198517a4311a442781792aacb220df8709282c847b19cd800e104d20cc381a80f2c526b1c0040be1892b2c4a614d01a9c13106e6cb624c325c2076a591dae58c05b63ebe44a70488600ac99ba67510480b96067c12d18c52273e0c4247c1d2a0bcb443342184133479da6da5'),
	(31, 3, 0, 4096, '\x010010300093ddc5ec04ad4955685a015fadb2ada0e04715ebd79c3541b8b1c88f7c780ced82e958c3b8c6df409a967913318d40025117a4d9dc4b625321ac51e2a6c78706258a90a1d687aa6f15345e9046565ba0e31f0863e2a36a90182ca86c5449633dd01395945f6a4553e29756b6e69e42405438e35b30fea25887a68d34e6130b5c59596e11930eae458e534039aa86b1dc441f7e19eab1214038d8b2032cfa810e8400750805d8589b0af6628e396921424751790525a36990f4641d120c01e90a9a6259a3f35cd38f2c86ebc2642791c69c9a8802196b34d3281be3646a27c37632648aa621c6c06ee29ed1a62f98b60c73884a8b744054b7ccb2574280ddcdfae8457a0d3158609db219e67c0598f3c79cb7c6914d57e81cc48af49c434eba82630e4a714c033cae034eab77d329c3c042e6509f1341b4363897aed0c4533108ab86f4424fc69031a9f07db48d50c44a5c37284d684c073f20a4a40df350638f3c54518bd640fda15fd375509a210ca18c603119734c1552c332c0680eb128fdd1271bbc42d5a297699db649570610192f50659c4b19a247ab6aaae6b00a695467f955cb1c16218c8b790b6614ae38015b374db7b02bacb0d06d9c0267b5b1d65180e7d28b5158f66c079528d9d6daa7c4a905d2b1584580962e782ee84c1a6a91646b8360cccb02e2a4be384560ab93260d4a75e336e4dcd0ea233c28855f28d81a27529cac4c5d488d1cc35d67e4188d4a0cace787c61f9843ad08c82a6351caa44e5d90a3d54bd03529051b167a21671608478c576644f7454b6824f428cc0122501d08668828c03912ed980a8a1ca33471e1e91383e20abe26526a2462a8a0a4f855c849320d66f509bc1394eb19ddb0f5055f63ab17ccc24940aaac7e2334ce42be2cee99665c867bf602d22674596d0443aabaae5c0bd06b1a4162e02e2e8c328e11282819aadd0ac6dbb0cd40a5b2e4850c8e81c580a51fb2ee9916f4c9af63650c0e0326679e756a467730785f48208625cd65465dc435adcbb6e729ab203c4b3ff4ec46ebab0d9dc1c43b8c2fa0390ceda2419d1c459a38a885ea8564911a82a340c1b1985c0819dd7037fa7313bd41a64571ac27a22e60398269edcc96a550b356998d88f55b3139d3f65c05941714a124323630af0c213512161a3546963d8086c2946165583d1652c6a154c33ccd0561d9a413d52ca1ba56a637a7a2c090c6b8b58a269ae301f3b26ac88a1814476115d30a89625287846dd801d6780364768aa5a0e91983b5487193e259abac164c1b1e736d07b2a616afcb7bd6d25942346a3a4f54932b92d5267cc62c17a80c0b83f3701fb53bdbaab8b33c1b6fde042019c91c654ab14e615d60188d42d5c2225588c6646805e0a386a8533d435d490dd497a278f2098925df5619cd1a0d756213c0dc06972393671ed031cb9107a3c4b4942aeacb464a47a610fe63cdea83c63a8aec6282b22175b407f516554c5ae0bc616ccef09ed86b34b32998e01987494622d8f402d8c90659733887a23484812a8a5c1d79949c5473940f7d082850eb022de6d1511d973125072109899b4a99e294e11d521cbe120a1b0586e1c95161c0a5162555a434ca550de9e01c652b02fc06da4d32ce309f6bb29e6701758e6ca0392bc3061e19a73add48bad982825789548166b40681caa0344688315814051833a3f7126a411934eaa840ce8c5c43234f3ba09c1b804683e30594276320501f4e43659886e24cc8a0364c541cd4188f238891803596e4b03370143019cc53103d0cbf15486f4a25cee0ea3186e73a0a929da9e3054c06a13d8afbea0d1d09722239f31566a600927a44c964a01f76e8e927386b104f30881a01473b523d44099362180a3336526c6c443a874480c12c7dd948f3184c848b5660cd4024c7d1459255da607562526349a59b650112a9c68141ace5bd19f2756d1b71e90a9213a5f4c90c451bda47915b00278270eac1850e78e06aec9110193864c8440e459343470a61835d2d441ab390622c17d8d8634c846e59e4b45c212e2a4edb2ed84a8d418a24ce9650f6c1932f0b24ce4e0247628541ec9c6b1af807c534d283f8941e20c80ae4cc182ef83e18db8d311029c6d5f41303205b2bfe78a33bfe6b1706b7657c44bc5034dd681f45bab61c9302b94f159507a401d2914b6b109b0e2f98715be207c650e2a413964a7db8211dce2fc6c4b3c95d0a1c9fa945c4f32ba70f20605b138774a2d951997a211958cbda91a3b66065b305d81f6d883f5636328753a373d23625bf04564035ea467a502e96613489ae88d1ccf450955a03c3e31a44d5616ae7e644c08883742c3e34553c056c4de6b29bdab8209305ca9095472ab08366a86a32e329a0a8016b1fac8187cd8051a3346806a732c292a238863987b954aaa07e88c19ac71bccd5da605c6142065cd6075e166ab6054ca99734c81fc5a141ca4050e918484f92b301447f9100accf4c731d8d7b39a54253aac92f8d4c6c586404b58099599db129a44ea8994c817c3620de1ab44d1c05e51172aa38e4111c3c415680c57cf609ceb31820a06e756e60bd7a14d7947c59a2b0c46429546b8083c61f8c81b53ebe683202102f356c40a269a90fd345d00574ca0dfa4dd4c0f134099a58c10be0489881416cf8c442e1d00fad68d06cb580317003d6c4bcf0a44ae30e67b10b3994451143e863a49805c4091203e0e489281fa81c03c8518c5b8668a4cb818138a01138d4103507b06b41c800504bb2106646e5d4286c444322db5fcb2062336ed15c18081ee0250440bfbb05941c9c10d50677a900f8910f4e7b604c2614a3679e801825663620103038c110542508564529004dd647dfcde027611979d00a9c28a1495e5900eaf470f28c06d8681e2c323954be99623170d336975fa283a4f18714e005162bc7901e5b0d390c8bc1bcb8418de09a0dc1331d825d402e7582013809e3152164a072e9e142b09306a91d78e0cdc0200f74f40602c42f72696806f6a18f2358fa898d19c601443298413764d91147ca477882a35129e80f586a948dd058fa109f9a100d5076005b0e6823271ad1828f61bbb500fad14fa60cbc7e084df5213d8dd0898745b6e218c4255207216a29164892f48384c14116cb4314c462d4d157401ae40748a81bfa2103d045a7c1619a30ecc1871e7a70ea8084120b0442ed62081b00a446918e10446901f9c5b8016339897171631050bf19921bec55139ab21316008f6b19e943713c931f287f0088c8ccbe058453cb9e376543b2a03d2cc6c31027d805303ed786fa1183c487630379b0918fd686a20eb9c4c53224c67103af414299e311c3cc2a8012f61486bc0c440c74239ccfa10175843d94d87b0cd2221cb82f50ca8b29cc01c06121a3c11b9d58b89e23f022a632e8930d78aab51760638db826d742e95cc452808efb040383498f7e14a69c19b522d9182e6bc43f19c79642809a49db0d5b90658288daa42c6691b6525726aca505bb294b4a0a2bd4332b100cb1d8c620e92876e34140047e8bd16eb419155433ddab05c9132b562b20549b348a4d59443a4eb628c38b4446138d28a9430a5ef5a8082b2ca126b3219889200b3f1c95299827e18651ae2b168446d5938c05030389e6708a605011cb60d565a0b8268300746e91c07add48503bace31716186d0875e0b1c70641e0273a4729a06d91d8626805a485d498a007d102521b134c03b91a47198a417cba0ad9b01f4786348966b01568fafc427b68fc1120c2500db6c37c30466a20a0aeb01ee406a1d1618f442103f4501f3c540460cf1ed45b6db0c9bd12a2daf08977a3538e0a60bba4ae2d7a133501d405a2a90b11541aac45a2ce15a04516c8ed02b081ea18c255f70583526c190fea146982031a8449ae02862a76eeb0136c1ae06132d7863ac25a479e1e8000e8e0d3af0cac5c2a9d310b8be8298b901716403f2ae4cc25700c509849e59847c33dc8d5484c876880faf8a7782fb64016470d842a0725e6317e241a761b860b4418096d1209e73082757241a882eeb164af465514961d201a1c7c160309f341f495c93d5bcc83ce1c42416f05c6c31a18118f03a9506e240399d101acd8196510840b240344228edcb8139236806ab23828694d6726ad059a5941d88dd4804c9f60a06ee51565a066500e70e26948806a8393557940619a4e9e681a0520d00c511760a4d106d02b288002ef7a06fa69e369b47063d458704a15181b1c0cd21a98c13a60512bb10b607daa413430920f2fb406847058867434b7b16bc08cd3520b2c6e0d6468df1820a81e6a500e840d81a4810ebbb602bc0457d80220c8208ee90663886e5be04004c0571ae9212133988758adfc114e1e06c1a9819e8ae00bec4c052450c7b401a6b7b3d00251037b104cc70deb8b4180ab19971af6b202da638fbb6d241c56a35d8cfa51496406ecf8e986d643e224550b047bb0da301c6e380eeb02f8201d62a023c80b90c01a8c68a16a302f1a21eec00022c4580e7b88c610a442c2811a8c07e300483eba4db6b5a8178a46c9a75e5519ab7e40fa34ad40de203e682a77fa2cc37ce449ed14337f934232b6238934b4882f34a2074ece115d4260f1054bd3ef34600793d88966a091de2e018d4c8865ec43a19bc9e6e40c864221e4ab1bcc8123c29309d38bd21ba680636338a9338243f34230a065a41cd79184480d38e624b274de40bf6c433ac05bac4622233b5487464a5d8a00543f35aa6198ab2f0d99c30da53dca8953cf6c488fcebd42731dc79c369afca0a95137955743512d728d6d6835cc332d723d2024d4022638c6d0d8a27fc3489746497d825800753a15e50343887128068306633f0849640f54420631513fd0d10db1cecea82e038e718c4209e6a6e2cac8b02703e37d2acd60cf2c8d6560dc3422cd5199c718c29c8a63cb70f0b4782c02d86cc67337d2850f1a94180ee163f64a2729a81946c55561d98e9e380747c1d688bd4058537920488f0c0bc666e0d028993d7868eb3320a414301534147276664832d05d38cad10db1e91c8dd358edb135f2816e62772a15634164696642714a01f2802304f928530c0cc01c3947ee93c17e2822964116d12b490717270c0338cd2c4627b07421b442a64722918c345d610ddc4136220c70ac61e41e2dee353660c8d08fa6d198a4a72969348ecc8e2412d7612e0c476c5404587049a3f0d04847236a720e31d09883238ab0276294754554c09d1e3a6b8061ee301d8d8126311f398a0752f50120236250e06d4856c8875d234f2d231cc73e74c52aa5007cb8238e889878650c893048c7982937808803603ab500f1c4c5481e18d81f6399cd1d78ab406ac2b113c965307918c1390e62900c3680282092c4268415098788740255721d618295a51e4438b10cca0d14438037751871869724e588872ab0033821747c8a06f828a7ce0f23989031e58bc34083c6403c4439030124c4681ad13319a527362547f1c202f3645830a0be5610abf48e4dd42b176095613a4ce304cb206a7ea864ed509130484b823e5681a28c7e323623eb31cf6a204e3da1471ce500dbe01c10798149754887d00a3358c66c30c14756d28b480d000a1cc721a3c471d82904045e6340185d017a8311c92cbbd022cf5828141a0784c201a12cd9d5580d908307aa2768476c9a23b40a200f9a8c481dcb50bdc9c0204c669709711978f4d9255933271c42722b8039fc112ed5d4c8bdcc953a16ab8194cc8d934783aa0e781e7beec03ae8e8111b08d943695d7260010cd2a84e481483b21145ce5ec2db10cc17a886ecc401ccc802e4c0c7a24c80213a648fe600188ce8a843f6116cd00048a38393713753211b9a1b3a6e332bd3c705be0defd50629eb40e409bf624d05d89d099551c8c83ce022e4b10b518c64a2308719f00356174c8d94a575280198cea2d1813b95d13d38e80e29d4d44e33703f34c22406e6ac773641014672c2128ecccd8da209a186b5c4b5485f202283724519b0966a5061398621dd94a0ba86188725aec49500a88c06120f823c8ea31612fc713b9136b50bd1346b64959737551cbbe55048db28e5da9d7efa16cd4a1de7ccd20ad4f732accec29a1e58bc0a90274ee02a7d38040cccd30f3d8a81997a403664761ac5241d0a38d6211396819c8bf7320bb9a1e25730c0265a8b5252432ee6302bd342d523f15ac86aa466209b7440b462c020c70fc138c05123705c09a47bf269863087e5a2291446a6865740bc81e8d0870129facc65946c78d780170a925434be688829a3d62c8c25920a500ee423910d480d4cf705c9481ac6d9314f33ea18f082d060330c27919ce814622e0c64b82ec4801da543261adb6318158575129b2be05c8ecb36b4874e638a1c44839b613a6c04d21ef35e2610328faa4f463086048498d8b10057faa2238dbe0d6c0edaa15f283c8c71a043477c4205505d1c21d391ad22e635303fd221e72068aa4fb5c4004494a23e223a0723a44d501b76cc02b09e7c98682807a10f33a0806b1b5847ce075da6780676f0040a4487706e84a33e62a130f05e4470fad62022466e1fa21be17181100390a8430f3509e3291406505aa32ac2012fa432344413fa5998b8885ed800a5514b1f806a2c11afa5417d08e905503119c1034a1ea94600ccb13828bf848846c5050dc9059bfc88ae4a01b04bcf1ae05df98c7d3ac426f1486858ecd047b0ea02d4e5b10f9f72442332394b86a07684d90020c90e09e5b42b0d00b6e30f463c0804ae120b484f246f65403ae83c90747ac0d52737500f9c4d28dac3dc2807ce2e903298439ad53c8c136462c412fc954cc630e807fac1a30843960e58427aa6d1910e729411d60a90120887c159360a901ac03c68a21d88ca9c35a05821389086eb8062222f99209d71d0501750b7264d39ea02f086c0641f1e236b54e063d03c6941dfc0681c83c627ea9c02c3023ffa66605fc0649031f69d0a4229034424dc2ace19700672bc72620959d4069183694cc1da295c0d80b2c0de584c51ee5ac6a2249b7e528995cf1713d481eb6cab1d544ac0dd67b8928b9adce48825ea5a04406739a5dfc262b5152e50b29c660aa0b6b05fd3689d316756e15e2a529ca131f4d33163257098a83521a0a6555bc8050ab58c2fdbbaa0ea9b0a082a36c1590163921c7d0b5c92'),
	(31, 3, 1, 734, '\x01de023027a6e7be0e03c5b2f0301dbd1759c33a642fc40a8252976eb4e2b44644e0ab06ec429472e8606e05ea9482c4d0d4625a8620d0c29c5d7014117aa1a666526c298b6b17c0ec31af36505d494ddc8de86ee137518131d0513e2a201db863346c861483f8155a3b772031cc1e1ecb8b53ac8445be0011854c0dd401f6a8d4a058ab8e9fd8ccccc403e10820da48065e1261c251904460a4932f22565c20c080900fea0012b1d4858d7e110538b78d5823134116433205d21d73248367e0fe9466626a287ee88102c814a141436a705c682d35804eba0804a8da04744658f1b22e983010067d0091423260903dcfa18a4351668d41ba0a82c4411391a802e019866a50a2b9464135d3141200e6090cf4244d44328605300f3f726af0c71e58f4074849228ae4482ced0a111f29107c590d81cd86fc528e3e85e5a72fa96038961138fa15e62f36e00e3f692887cc3b74118eb80040a11d8f51439fdc101ccf2194504bcc18c4a31c500b227d149601d406f2ae811b609d311a2ac9cfbc11c7901d9c7198c1463d4a984622160276e44c5d052c0cda0845180d8eb600ca22d6063c8b11293322b6844602e6020543b6411db1819ce10e34c142463ad040cca11745c72c7ad4859481f94e830aa1c1c3ac02620e6c80a81a009eb8302007118b6303c004e101371157b42a4514a7c2940f4246552814132a65522bd57211b2541a32135187cc7a14123704c5a84c758219212ad1ec722716b4452080dda32405cea06da5a82336bf2ae022b3aca441c6880e8cf64d614aa42ce853931582376a19180c63832b6f96c14c04e8c12a4e2b7c1712e69a55409ca3b4ac1674188f5a715181d40e81ac618e01d14a83c97e958156588dc06dc60bc056021936d8950e182133cd54286d3885a48dd0a8434276a8c034b171a65b930d78d4a56981c16de420438edc30aae9ca807884f5069ef008c810dc87272c059881a01e20aa1c358055f2aaedc442610a08446a060b605c8e72034c6f6006c314ed2114ada6d9d00f2aaa4752a07169c81da403519beee428047118a4417085dc48250cf8b0200b41869216d0581e0c8183c8e81302d01e8a0142778287a3b288f460510e6a88b328c4f1868c412116065c84ea78910954ca0de22da65256803c5800dae1671988bae8258fc1ad0d58510f1dcc403fe2e429987cd9418d006a1550516b9823c70691418ad4a90579764119a60020a75800061461edc827113020cba2140d2589a174c0d61434e304014a01d2125844591705e65b0db42130549675f19102f49956a94e204e0d10d2676159b8d07088457b6e401e61bb8041dc013a450ef6'),
	(31, 4, 0, 4096, '\x0100104000f465341564da0a270bdd569a329604b53d2db42d168ad1310f2359faba109d1be6b62c9e55565bd441c948aa8d2264fb86ad8fd505d238c575b536b0002f8352d55bd8c35e14eba03805b68dbb4163989f1c5bb932d28864536b169f6a4d7deeb0d184406f4d4261e8a3bb045bc0698dd744278fa89ad4935a20d7088f386a23393cc6061d1e33e88b7cf0b0b5a0d4204dfac816780221ae52524d51db7c0238ca9e6a34cbaa7105f40db5067b4683fe8c42214758e06e21362d847a8826863d088688efc6f2b060f82697923603c201615e24771810e2bcab98215d18b740ba410d33c1b0866458e63a52ec6f0a528b1fb8e6508c00ae0bc07772bc461dbda123f343b9d0882035c992a342d10aea8df2f399218d3891dc494166017ddb52a2a21c1c7684d410d106921f627d59039a5d08c5c8a89cfc11a1549235eb0ba237805287f44039921bf89083345460bba0b211437c4010612d44bb6c94190f86f4e83b9030092201a35aac961f42c18c35d1a161e39ec05c41630d431c4c43c286917087168420c059c3185745c5ac20cc8f646a4f2ca00622fff034c0a32fa2431f70c71ec224ef83814f08210541dd114558336ca1534b00fba002d6101834c7eb02a850a320e356dbec029485e5da1c0291b80c719e8122423d2ad657b4104930c2e80dc0c98399cfb6380034362cc6ea7b4127d46d1cb752696f934274c947f56801dfb8f10dfa89b6a916761b3ad9e9172b97b1c93e1a7d83005a055a19f65ac1296a016ec36dec8decc96932d5574c9922dd90c3b9cc6ab2c4a364e923ab66f5d91301b9556da8196a4c837c2a56d3059c1aaae873c39d32a827748abbd61f2229209535aaa14593a968890250580ef5d0404331e2ba21b71487e900e45028501c028202e212c86a4c0d3d14155a03a97527c7cc8da09974c4a9c6b5d03a595d2c82265c85231452d3c66954cf343408e9d3468f82401e431a73d244f1014cd62b2b60bfdc48399b9a8a8779c5a2f650c0bf965d4024a31bf234f29c01af0c6124279d82ac40d850a0381b18b8063540d7a2347bac2039c043a3108b4b037ab08751a55d0d11be700d8d270e99d00e74b0a41e918218c0b1879c8a584fbd1151c071280fc08230685063730883163bb4431f4318038b3ee811300175df9ac1745015794aaa7e817c23457be1410bb96e4c5f08b35a6f9c574049739591caf4688d6a638236285fe54853352a33a8b858e631aa680e4b4412925505e8a01f3e568903140674ac874a14a1d8a94142edfc65e88608d5009c01220c1e52f2802c2cb52320cd54a1a050106dd00fddee2acdd02f2337d8837ae0c8284cac45421f302162390f82e94544813a61a866a4bfb7c6089d0901afc14321cd15c31e42aa8198412069867181cac87ae48f7219ea05708fdb413a689ad3e1ac413d2cee38dc595303ff9626f72247a04a2ce4024760075c807fe981482aecc9e01cda681f1a250377cc5ea74f65621d3877500906f418fcb09314e4239c7859230cd5697823061fe4140d980f8afdc013eac16dfa35081b5250c1315f10c5286095423ed606e94e3aac813ee8a62c807b564dbd415ba834275ac50a24aed01676292e198b81bd4032f80d1115040f4412e759c3771bea47384c18fd41311bc8014d3ec181a03100661b5445a269a4b175d34d5dd8886991e956f401e1234de2a84554466b8378d0672cd11b24833b20f8637d218426f81054d396ecb955307504505bd372bba0916254d89020248cb6eb221bc6c15403f7b29e14c2547a6d1bb308c7cd59435203c73be827cc5e6891eb72ae4b4cd306df80a0c2b954af32ea6cdb5c81eb92bb51e004ed404b1160da1184930b91ae511e4a9286aa0057b3605c3e16a060d014186d730152fa404bbf62442b0cf3f11f80b0766d01c7a51df6c8990e45448ddbe0ce3c98461c179610298252900ffe508e508d02f49b26b24400f69ea13e35d4d9d8321e07d57a129d5a00eb685f6dc11e5ce46a3c05881ba961abc87386f139af1a4d0b1b2a8f548f39b9006aeef1ccc05a166b80b1efd05b20a1c38d6a869132ef53495445e07c01e90383b520130ba0f4a82ac4310e02294c0dd10303c374f0b686712405cd4abc0b5191521d14b8dd60a4f17306013fd81845da1015c13d748640252d92b20ece0dd81498d798aa41e6d4b1c6104d73f8479e1e295b807b0386f22933e053506d608b7fb0a87a009c4b6d18dd1442dbd76ed196a5ac02b3916b06a538856ed08512fd60fce14370810d6d8074a63ed742dd438e874cc09010353dc461f654417611a72f62a0234a1de40289d9867c8fa14003af0134e6d20774001a7ec4bb30e2628936e83ecc13a43d8013cc6acc0ccb9158c9b128f268156500f540b487e3239c4240a2d766b037d0ce127110c499cd7aaa42b2e74da39505011b77ee1cbe46e3c8c6c0d42af4c62c50f41323633bd6d806b20f2fbcb469c731b0021018d521aaf12e38130db13a4a86c421c16a482679d0a23ef245a902881dcca56e19008aceba15cd32005c99e8882b180d4b48355c170d34aa0ec124f543e3983167017b0bca513a9b782f9f260b51da267bf84275db16908d77b1b04aef251e2a035251bb822e80a3c6a5f3836c44180d2d833bc620478c367281db92261b9c4bd437854993a21f1dff9e01e138c025a4a3b11900ac1b8a2ada41232cb85075d6a25d78f8c12e50beb9116b5b5f8417507f8981fde446c7863e14a207ed311c442ad0861ac4fc623d2d500a51713e50c8a01da1580c0ac7336d505d104c2eb3412189d640bad50a411180a886d43ece8df4f1b1730d75548fb511712e90fc788dec8fd2283d52868478c01deef887188fca0b342fd6a03fc22e8316dae1a28f3569a6e1244e016ab091af46cc3a96056987314e1728c662e41ef307d0700cf4a31a99e31d899425275c28245be21d8005ca25c36ac43a460ccb0097714500b5c7a30cc436b0c830844d9cfa8c890a28839daaad92035416c038f62b65e08f19c46ab038a11cf402b417d38832d8706704a15390e802a9c691ac199d7890ea2b662ca01b70d24096a851003df0f9cb31d007279a154a35508e73ba481ac323318e895dd04f1623837b5a23836b082e456e0401623f0aed610db438bbb4694dffa8e8c75b00e9a4a9cd6688977d2068e8d318ab5ae0a9817db1891c590b705205d891d10c0816c047bce09b7101550d31d2c070d4392b0db95a757054c409aa0aea1c58cbbcb58686c6c14c14bc710312e7a2228ecc0ec5326540bb858990e2f073c11894837a81070a74f851eb834276140561601df781a290c1f81ac1d019487db401bc5d940034088719580ef3a841ca74f023167251001f415e9b50f4012beafce04b9018123d28a8ac75a2c00819c1a03c40f90873a3b11d44c65a28839521048d034a502201111e231ec04a7101d900478b6e20a533fb98069a76d302784ca40d1846953e266239041956b00c551f7654639b900281279a62880614e76023a2aee7c324d594cc550068cfd1680689019c2328316149e45a958601f500116047c907ca5486ec09a7f9c0201c922345bc08b60902a0af02a5f46906641acb41163ba17d30713480661e58d4573c8b68136e5900e014ba69c01ed287f4a0203c2935ee1d05428e368222726c6e312d1427417508216b420a00b38e32c0c572a8544c03641f728c8a117ca28483aa09690e9450807421038ee9dc41111ca810a6505e954d5046cb1d84c126a72f5659e8c0a2ab33ba41150053d33eeae1c880609ee438d6106f4cd0d19a92d4455800887388816d64198a049b7924029a180a03b0f2a40b2039fe438d7c488c14eb9401a3da07181ec71cfe21951a14589d280080cb991855d283463e58310429843722261524a918e519dc5a00dd192c03065be84e86721be0c3386610e9877e100f9161bc115e649c5b052ca62fca40723007e01914ab1fee1128c84a434e0f108b035908e6a00020c76f184428f743700ca44b99a88ce46a23f425c850127555858cd2a0e1ae2011d39018f4811e9488f304c334680f3a3500d13594c768433b03a590a4f929fa4e439a7944531db2a1506e5cec438e5d7462a2581df9168bb2054432b48f1cab013f58a327612477111cb31340289d89c63ea4622e8c5210e80cc86b0d8639a6f42c040076f42ca9b5a80c8a47c1f450485fe1c2661a172a1b288cc71765d08c24ee975c807c8869965c44836ec8b2a705a42b5822f441243e984e1b61070f468dc16c5a504186b4214db1586e0ce8700f814a0c44f6880769a0f46060bdd2084fd91328580c65e6d00cb20351195a867f07561ca22500b24e45bdcf6a542e67c058cd1cc70aac5dce183e9b5976cd441fb4809ca38c0a7d23bfca1adc75730e30e61610339237691b10e24c46e10b25bab31ca15514a62920dac86f6cda401d7cfa940d345b4b8355803aa506e4a883516a232e81a91633684a14971444e0dc2865b0ef43cf8c7636c0a5e1501c6610549443629cc01a408dc30fd8cad5e18223ca10c4fc32c64c0d398e8181b895eaa10a1f5145846c9ca39eab09a0f66d19db35ab16d7208f34a7a17619872a3014ee5319b0d18ee609b28889e270868c025806de60d6a30f42eccbda386e599c0522bf6fd0e7187453183849b8fcd1028b3384740cf4210fb1159c689d6d805654add1f021601e50891e14ef30a902c8a94f8a69408eed5d838c24e5a0ce70c9200fb30ff0d4a00c1904cda1b08534a94f832cd1403d2ceb628b04c7678085d80590515c910cedc88cf8a857238065647943a62c6c83be38c772ec06b8008265c80530ee84f9490cfad2f005826a13374e8a15a084b4a1e32f8955acc17c881537a0f08625325c016882919c60809a36c29cab8268d09cb21a8279c209b618a54625d34a0405a2b536d08846c9100ec798b12cdba1148047543c8a81aca3cf280d7c7a2c3a236ebe51410a54168a3b80a11bd48b5418d902c132b0088a24634c308238ca1a0ba63883601f0c8b05e504883c429a32b00ce49b98008898afa281f01a85c031bb8028afa28c02524b79c102f0637b150641dc6bbea141a0433910288f2e6b9026a40f4071c71613675a004221258f1e8a3284a2e0bdb44178eca7170d8892473e60171b58159652b9830d4b3de881e79039109aa1a907cf0b50f401403a01c9411111064a83bac80327ec4a304d0dd48121f8c01b160098481e4bf610ea401cc3e4c21b98074370a9c881122936a265c62f2ea0188087f814b58cd021300708036807e7d01c124038d240730dcbe4a6b40072acafd0c0288d7361e33a33621c4a21a88d7a5823880d1b6740a13aaa8b541353480adb066c370ce2300f523d6694c99b4915a6ce040b481b137283867bd9065b5480c5c18a3a05678079c653030a118807032903848b111c6b21274aa068cf68b8345087f020184368318075602999113ec0083c326a20cec415579b06603963645585b48e335447a30c37ba1719d7b29e3e52447d48823134f3a83550067cb247611511716f84d482ea836b235886233bd5c7cce40c05d091212f069aa13c71b5411e32400354485ac0588c1000574bcd201bc70f3342231bb5f929c95126ab05c56a81d80691c15c3fb8b7c6becc605fc451d01cb0a11c7ecc915f0a985416032bdb20fa554666c8a7252cf351a05f822a204f79b1603f584c2cd9d9b83229d7618581816d00443820177d1a035e29cd4a7d5553f0989b088076b4369093f45103122d5718f0831c6c412382ed018f86b1007586e9ce0d3b6396183185704f87196af60a4ac5808e0ea31964530d1253db0232b10c5619a45387330db882fca843b4111f87b2ca21aaeda402268f39b7307a1b51837070facaa4722da69e5e876161873be801040b521a10ef1a0895943d8238aaa346448c9d013ceb1acb2a10fa4214a40630cdb97b067471e9ce1acfe02e809e9660644b1c26a0a41df9f20463aa91ce66851d9a3e5af4fc0246c3bfaa8178fca39c31b990b3845fb925477181b945b414d686765d6e84467790901c0b33220d69a4a3200d7d0162d85b188656ef3443470d2ceba02758408f7227570df46524d4706e8b10433aa0beb0d18e9c510b4a9fe49a017b8173d68409aa0475f6855332501a857600015087ccd1db0cd2811953035c07dc6e349521fb8a0560972423d2c8aa62293d146321475100b8c1ba82214cc8b069234056111c86210df2d025668c46c5a9310e4ce0e059c6385680fae0e103c5a8062986061fd02f11a8069b0151d801eb1c243ca79e1ba21eb40f6e4105df4c750d37a00edd6e08d6e46e4b5e379a09acec0b924224e7c4a5817e0062ca25e31ad001b2a2c27a23387a48806e491929451ac5134e30ca024e4d131460184c0dbb61640444a411e09ccc242ec0bad1d06ca037008e3b36e486b341768a6de2d403af15680f311c0c49040dcac1884d92ab204db88062109d34c4627c9411433a1b4126e018ea419454ae0fc30c81332be00b472869500cc18f1a1243721d40f214786117e21d63a4910aa94e31e0cba778095659816a50d4078da83e2c5f024562e4a3374cc0415cc8168a2427dd945e65d185696b43806a9ccc6186b7099eb67617188f6eb17df073074a50129d02921bb2acc524362d60c114f6e4c330a2032cfc40bc015c60fc2a45307737c25f3dd4b097684817b88a6203b167855202315097d6d018834a746a518c3933bacc0450d7b6a40b2668369702e3dcd236b4138772b6107ecaa81b391a471143b532eb6e8118f82df4f8f9ed787b2d40ece10e0d3331500df93287e8852ab06c28456d502e4764ccdc40b8032fb0314858ed264570081c3562dfa28d78c21c0511ddb073a4c12c63ac82da98b398ab8c397e0902a946d69356a7145a1a951fa690341d59ac4aa1fc664a0171270cdc8d6464b335b03fe6cc208e4e6acd05c83eee2930cd871163ca00390c2e909a6041068a31f2c19926a5535982f2245616489f48832ea3aa62e0cb2e36a3b4c885601f428114723239a7f47403a443a7f6c023b3c80d008ff1a1d7b30cf2a816f29263617da5a076348a71b17e0bf1229011206090f12f883463640ae0a807fd4aed428a85c6506085c6120f2c5034c28ffc504406c9451fe1e424a2583178148f6501cc57b05035b06f721bec8fbd87e11ef1219ee854035c509602cc05dc64c08bc6d9d893950639d058c71620f60919ca48de69e403f954d532e1e14dd17c5e40b0f610e5080334027cc24b0c08e601a6189c788801b940392823e0531f60010e60a13ec208226c89c23a9900e298327003205a675989054411c3cc02b09613a2'),
	(31, 4, 1, 537, '\x011902406e222346788c078cec7001015020b1d1bc8411b0c1909c622210409e41b086275400253b30d1008add2bbc06f76983e6246c4419f764823c0c03cd5e08a3202085329a8139220259030f7112a2c4231dc08672682e550064c403c048ce06118b05b8650594470d4511595718007ea851c80e831d318207792866b052885386c18822b9a5194de68101e6755d18edc59a53482971689131b92d0a5843a411638ac88d3a80b0d402cc88a62f01bfb42b016c9b5b1071c2711deda186764db716b2acb880ce226a082a5943f2456390375aba2a26006943c7c9161c7ac131d6e0a7792fc8c6a81d232b882471791876c715ebaf34d6950ac832b417ce426d919c9230c0236e4b22a03364dd285b4c05a961b7e2b4cc95a14720109761d4188530cecb68be5510db253ddcc22e52c4dd983680846660070ba0c7dcb561484266122275246c070a340cb92306641b46263aeae1380e85151897ac71927b30d932be0b0401541a38868c649018dc50007bc91b847218f8ae051caa90a80c097d3802a421a7ac4011d91a7203a3e1ec2395aa81acceb6e42275836a8486a26e5340be18b051032065482b46ba96781c472d107e502234108da28c00a40ec658b280198e44254084921ce2a9d6406d760ca70c4c57b200ea4b1a511d7a2c033d18fa03724b3ac30280b81fa363b119c2c688dcb51822a472d088466cc091f1a7b94236eca3b6804640f7808305500ef63043f3a1288cc2980cec81225a5880407201268c1058c21b10ac70183800f1802a7d4301509c838b755823a08af9602304c3838da2e8ab0c75f02035fc3113ca25906b34205818a289395941d1021a8186d2019109b06c1805100dc8338832a602228662088f342b201bac0574ab4d55da285723054c877160c3c227d5867c3343424838282657260a053c18c48322bac2203d89cd146a5a78ed110b486fd820d010381a045222273540f9159acc3397c282c18235a99306d5035d1af081230c25a72d131ec9ad0105e54f8f'),
	(31, 5, 0, 4096, '\x0100105000ccbd90297cab5f7055a489da5502e6337781a5a67872625aa11617d3636aaa0a435d3c8942574b3a6f080dc29972eb25803bbc20d3ba9b925dc89c1a9f917481df685bf449a8397e00735959ba3e0edba2af48aaaa73d62560e905a26f9ad6f036ae06d1aa372d8259681dee2b0a851c15a5a0394bb686db24beaa06f1640e436848c8c4c2700e1a4e2600aba1b200ba81daa26f591bf3c68c0b2505b861269fd1c6c800d12e0645616801296f58211547a3826e90389711119a0102b43ad48c32f89d46b68cab17c0aa1958c528fd548798a2e93ed7059d46c3808f51538d3bac4731968c84025a43c2004a1f41ee501974f80526d0144fdae01ef240ac8285813048509898e12280ba91287db3719d64177a017616ee0bc7cd90598ec8196107cac288afec0808100bd06906e9616e36e6433134f9120b509dd54806caa13a63345177228e87840a9531e9740e07da48b60f9d784129e47c0c1553f526484c1241b41ba90e3662c5e3162b2bf4660ca1dd149de23aa685380f89c988606193641480a33996810cd609069c93e3dc62801a8e93318091026203b4414574318c2a03f5480ceeba4288201c4498b4965fcc746678a863c63c8b826a960e4fd945a1429bc949320a4c8bee299b6462707ccaa5f0b37128131887da53ac6b006426b36e8ccd36d605368c77cb6d81b3b19d654b2f306fa69146c34c6e75361b955305171dd1783772abf3ec532be358da044c7bb7a0a9e929942da237223165f01bcb4c2adc581560654d08883fccfc5d606fcadfb5c07d6ca3ed38ae09f65e31ea89480b4421ce4dd590ca74f5c00f450efba2a90527c61c7388061c5946e26a305d348b3036e62c5cbe01027d15e418310d94635dc694a79f403072c8b8650290b5f13c0d727632e2b7263d2dd0e3770cfe489336574853633094219f174ca4de0ab7f5a3cf16c431d5ce70185203bb710d048b5b51d02e511c35760104c05750c81e50471809bba1744d4232a3613a54c4d9cf7d44e138bd6ba03440078c34f613c435038c1cb3ec81619c45b91f861421821322406ae4330cde278da2da52af818a4d81a45123ea0f45d55a98e35de602d1ef8cd01a23434d2c5e3e942342a25387b95023eb028efcf10fb62870701eb1118e2ab9702716c744171852a88e6bd211ee13f1923804460aa913111b08d1c39efa008834e2393033e4281cfc01045118de512a880f41fb16c320eb00248862cab442fd20060de2420c1040b5218cc2cc21856db502f11774a382515947020506c72225412a09df501ffd89430ae5e505aef95906ee91b39341ec1c0ca2827de829c77641aba0587d5851a4be99c6c98993ba4111cd38e0298e9460cac91b21312e84441c766a44c39296934f1b8e8729a59dc00b2d491798410c526a6053e4480fc521d3392a41c7bb34705f12e657199034280e873c465449ea28468bf1b0274020b1d0404cdf14cf489da40019325486e7e5889131500c314ba680c95983d640ee861559248a01d33ed0a80e456b4717054412856ccae9b18dd2e88865eb9353c4c420241eeda92e60c027a3e71c7b0c1235db760908e12888a1d206327683f230a81d2236d09369186a8e6812672a90231d149245860c56f659df6420e020e5a8a98d3ea19e10248a4971261804496ba25dd005428d83d19e72c84223ac5550546b23c95e32fd51c1c242b0264d67d66127ce08da20a9e81d682461ad83e1dc56488f6c841c1bc6c73edb4238ee1544037dfe98cf664860c89e09f949d80d03c381463ba03a857100887d0b778166b9b58a2d926cb187a3e2ae32c9680ef322fa2f8d6ca552d9d1256e2dc6365626f54528f551a06311272b75660868afc03c63c7c6b9218be3404fca9207c57bdc2174114eb4c36a5464b206f5411f2e3ff45b0ad6324ceb537123938123eead5ed04cd4b3ac5168643bb483c779678b38bcc3773802781a8907514619d53017c0542f94bda636a8aec4ef32a8de5b8850b312ca216e10272f25100d3162a247b66e37260b884d341bb636ca2d621583182aa00df8b585e4c8c9028333fca870c73b40b1b118e494841b8446c00fd4176808520d200613243852b31c71528581aaac45c0f543876b060fb8d5dc42d44036427bc0056902707b51639c82308969a48fc0b9178c902408ca502d107fc9ab06ea43cdb94842d25017f1c886f2a53dfa980abc5bc39d5823a62386f28a91c4fd003026115500a9e26219d64050f30e1a83c263f1c354f30270e4a24e511df84973076a50e37448ab280e6120a6b48361922e45880189c0911e88b0080608615a1178494c81444514152a29c758c75107d4786aa046ad63dd049a0d100cc38344c476e8037496813d32837c8c21447752301120a843452d6b8230cd345d60323576627db6a13bbcf95a5bd445314b2f17511f47d4479b340404124e3604983a3ddb479de503c748271410188a29834476d409fa6c481484b8715d69c0300f44629fbad1903cf0b113a90379c419e103e6cf4071e642b4be8a01f668af00bb6c203b43b8398864301c760e07a78c8aa310a037642362f4a406901e32c63a468694445dcc926b5288385228cb5898bd0ddd64e2d921895b66a348b6217d5a6c868283186a941477db28f914640ba44f34d1a07d8ec10dd48f688ca9d7a0d3050e4a527384011d9301c564901d1e050304eda1a7ad880310196fca181da0206560a61fe069588e37c8577cb4111bd2b56d10bc3e74140239c70c8b7ac0e45c71da1a4edca42074873f85aa3ed5e0bba48e9d16983a8b821b099c908d60f6e46963f061270ff58d920b2836bcaba7d1f8889343e8b9807dec418b6c1bd46ea1263ccba051d28fbeb000a48339c8131206ea61a50e750196d610940a511677c449186ec8e898720e0b01ed00804a95a53674218f51b96d488846eb8b715fb708e9e9a70d3aa1212e16c4446503db6496a11ccc810768f402698cd938b9e41882ea24c0c2a003b15cc42bcb1aa0b9b1011de5282182bfe1c69bc488d4c30b641f62941f6e50e287b173430dd425d6076222e69c52906a0d53203168a7a8c10e90c57c606444281e048594581a10660cd2a53683366adf62c0ae3801b81b62b0c6e6cf14d83188e968a39ad6b5d80b50b765dad40b105fd440b5c87241686de45ae02c96541407c67e08e95c20c242f51be54621dfb18cbae40df5522417a2616d8631e564e5801f79844161a991e8aab1511bdc15dfb806d5f00ec73fd4c9131380ac9dcd506f93684aa210638811718dd6b171b36aec025a5f6f92adb34868c45301a807062486c348833535a1881472d9fad0b8aa809f4abe2151e76cb4f4860c9a81358501311fd40844aaf9c2948374330de96818e42cca609f3967106b8f63c0f19f08aa8c0185b30397a2c62410b41c31608018e138c3c60b4091a60e74a4171669ce90f40176c2914f43a07676990599119e180959b181e030e9da5c9c189905aa0d581c7b2a801521280773ab0f7425980cc80f202e10911ba9880e6f847886bcea02c5b9b7688848510f1106e17107914df02a5283bc08012888fbc88539912198848da11451211f729a32e046e905713d450ac00fba8b488d9b61204280e015363412c7901d419d635d51c01a6a204aea8b2c67488483c2e988944853c31f719251d026a5f48119ae530aa848d02f4834a019740d4a6458b30746ebd20c9e818ae0983a24a647523288a164ea118c6a93d92e5600627449620c29d2a96718309264ca6d6ec8d28ee98109bf981b7c640172a803421908d188aec330281df1011c01480e63043ea981a403448d620192238741748225002e32c2423f4037282119440f3f8e61ca1d47012a876da8d1f43a594ac2e40ecc7600a9c5e19143724c91fa83391437085e6a10ea21e743460c1fa3d1c73852541ecc16d05d240d2703a3e99807c0287a986c06d3180d3c6ae5ecd30c91e483ca209e7b68609ce72920f581b621616228d0d286501b5fe318c2a13957006ae401808a6140f040ea0ad50030961f49494e9c19017007984137a916ea08ee4824018dc11e7eb0411ce6809a016ac8481e4874a5c078c8d38f0a3aa365c9a5700bb23ab6917c341f33aa538d4d3bc6279a61fa40305c80ad1e905fc5100de686bf33b07572da67f962a69e3862adc1d8479efbe015c80a2848ee3024d719a64df04097369602208523cf0ed1219c188411783cf6290d9a4328d49913209980383507382dae8b18cca14ec03000381aaa06756ab7063aa690d64b197144fa52d11adac123c3974cb2c0288d348cc78d6cc08c8a7d81da83fc4838951d9a60b202df3548a35ef46c0deaf02743bc58904cb3c2983ac0a762048e98050112311b0d2608f1a5058a2c3a8c21c3b0f8636237683eec6b3ad323a0d8a24074b601fdac0deacb86aa83c5a8077be1192da89e8d688639538eb5825a20545f6a949872029023a29e3c5531e823bb919187a2296079c7066984172ad251626c27666c96f6f4a70a5239dfa0be59b601a31d10ea1a668888e70aa25f009636c8bfa23231dca69a14273218911e706e8ce4837c11d62dd061f601bab3584609c606ea948110c985f0510c0ad451bdb2014086c27518e28392306280d0b8721c431e38e2445476c1460099732e8b8cd90ff2448c136bea20024c33a843475a80a903451c2d97c39dba55c3f002141d848c73b3d9a2d6e70df201634f59ba08fbc0a3706619f5015260326f9b2041a6062381b1a7b064658011a7c78610e9c4061695e78e95da48af84c80c280ec1ce001e00837a41233de182458020f6e1462413e8654c064c8714d16320a900fdcc062eee4d6236aa08f501e3500b8c8c5084398263d8c786397f128832b3390ae119220588131bf24331b18a1eb4c0f9c89cb200e44686a00c1851848352938c1479a0024844b11e40061602ea3011064917651064918af89098d0871ac7165e91006c0722211d69103babab5b2c40f141ba844780a3c40210b600144627f40126c0c6609cd7c1b6b8500b102926b7078da44862194c1d2231962b34c8484fa5018823712242015c0d4bc3d73a68e21349d80dd8333dea0c038d51b05336c9cebe494a8d5fa08c1133c0715b1161543fc920c5f2a4a6eea0b68a7304283580aca250006a6c14303305006188417a0272a7902031a48e33142c096720920a580b6991f41a03b94323873180b28832a0c71820d2530b209ed2c0e8e84664900fd9e6211efc47609219fd0139437460f2505714006400f11802288e36402a516d68169950008f011f69718728009a0344b18ee581b03a9309c40463d69fc6704e52080eebe518ac2b32266016a818005b60517930e20b06bc4801202c0ce65760443d82813ec4e087c5592bc008bda800d6c11fc2d88461101d54540f30a13544bb395311b100af6c614e3600905bcad2460ccd946f2d20ce906159cae2363226e1ba8865c48e34c24828b33d5d80ddaa9176f0e10cc266172819c108cbb09249a7975d980de8fd464800d44c5e8c3aac571206c873d3f804565f2f24a9a1d2d870cba0729d3e604c030e46dfda9a020aaee416ec220dd64122f602467fe103a05210d242f14043864da982d394302c1096c95e108056038b83c5f156b60183f83025f3041bd619431f8dc42ac094194bc3541b9ac65644c388858101854bce705fdba3486dec8b8ce40560caec85344c7608b1606b081a9ab36c40986b59d50111c0a040b25c06a5533a110cbc47e51666c803183002b01a925f2c950dc9230d6ac3c36c4c5a88e5715466a03af6dc84a141b2b948721623f7d4a790cc4901bae62744e4c01066e483233566d98c32444827c3325005c0f495101844b11e59dbe8cf221a78c48869132011d91c057ad3004566680c18e925d98004f14b26689304803bb0e26e04fb32c68d306407696018f143600d8a990350a940ba435454d4a5cca0c5795d0708e640a119d9138250815817613582dc0ae1383d4016650373c883129e6f481ef932e48980c56f17a0de87238ec846b859cac580c1cfde9930c8e8af16c48036f2898c14db91862980b4924311e98350da081b85097188b4c5214a1f08620118817484917a802c4890236d014ae0c42906180b37203bc20324635b9aa30844f863514d834289636aae1a7190931dbc009ca10c63d9713c19fa010430f90619a4a3442ee03a40e314738241eb6a831ea1632396247f1406ac31104fd40d8116234791f46132fca98ea900aaec0b64325c03bb8342f19308b29574f056e32eb420d8101bc0e7362417323263acc029045c903202323a8c819d3ccd180012ae4400750c83a6b9810a84c3fd4eda201fca185672d202181b465dcc32d4431a19b2c6ba91911c7101c28044802318900ca099784ed41e82342a5b2dc07c40ef84a962796096a8480c20a9dda81c660cc190daa4516ca4003246068aea210690eb45a2b6080f70c9c280c16824880820654b2b80326a462948c98831d4431ea9009cca121a4496615485826c43a401bbd5288e5e02a340c842ba0a2c43e4286bd20128b9a05423c361c806cdc82cbcc0bd41da291bb31c4e1918c3b588bda502f3b98c4a9f89216e0765b5a602cc43682cdc118c112d0904689e41ad8d8c412f748e088e5219598d7ae89664b1e0905a4110d1200c6196544962f457b520b95202a07b14d6062a4366fc8b6d0d97020e1b3c3258eb959b952223769641ebb10db1bcd6eae202e95cb0181974a7991bd03082e4a853276efc8b98113f820c5141942d06c3165303c80511d8467a4753b9881cc38e3cc94396aa913b1a8380e94aec4200e72c525e346e0335c8559c1639c202427520da8cf4496e1ad7c133c8d10cd5c83337cc0ebae88c099e3a2f220ea686558abd6a289a6cafdbf86bb44019c2e1a81e0c6e8629d3c5c09ccc405fdbe864416e1b80f09c6cc8b0d70cf008bdd228204d78ea00b6b0523a9a45647079c8e7cc000b510482980eb20aa3213194b705b4140cc37d34068da014aa6b056e236cea210ccec1c50cd10d206862a1394a1b44d9c69102545d97de80d790b61c7d6aa48f3110d3478f480dbb084b063e5423288030ea03c6f50d0d06848364c4c708106114110e30a08e788064433c847440b7b2e065483a82205a23593ac28d215c204db433c82692005487df62240d02ce03866c222444014ad507518faa27d66071044e5a4314d905d018822370c0641282ca4498ce2980fc12061271615c0604250589e81710565c4330a1e36d3351803f00896803da2d0ca418be11b106a4348911a19331cc19008ae2231bd064e201082ef7e9021426b980e206288c1c0713740c0a3224a618e29a21459bf8b0a36d79b1200d48840644bda0853208e5028f2ca408cb404cb88a480c7383f04a2b0101c5a9418b7fb4d31989510b04c01c953eb007448464c4306f33066c892a80eaa84e816200a1ea440cc04b98670474fa1b06'),
	(31, 5, 1, 477, '\x01dd0150b646e15c111ac739f438d68074713000d9e622ec084e68c01c7c248e33f0065425ba13540190e83729ce8034d581f00e1cd000135122f7c132ce3e3437d0176b04ca396b746001304fbaa43208f4471a084e398a0719207af5b1164f95301a290e20a6b04c052c2daa515c316751f69a97ad76a822865e1728233096851fc829056b500474561809bba6380ad7411d945104908e1dcd003e5162b04bcdca4b56a70ca0b839c003310a0c21f615ab2424801ce31a7db520a510e2c946a294691f3714e94e0165a54e92c118ff42552061800d28eeb8897e806e4462c882c168d14030847c9bc17224b5d2114e6120d12bf894042c42caa2053c982a14166be16491869ab1d18486c6975017d20d9944134e2d00cfc022e37c047d18536951486a5c0a94e56624e829b849ba85d2522f0002025068348a638c76d962b12920e11cc3e822230d59f5524e15621c14d39e8a6359b3200ea14cd2909fe5700bcdc69c2918698d7764fa300a7047a3ef30923a0537b2279d6820d3ae28405e8089a346082ce14f180d031038846b4aa9e6c1201dd263071028801f410d5f587402115e4a0a680cf598d2e95619a5330b287d34d668bec130b3110c3846b94801d1461e9e11d510d2279824030f34c575748183413aea19eb344014aeb22758a0c47940e4100b3492489823b04f8dd32526d418158a5138899289e71abd1201325b140c9d591a59209381c1ea50314ec462711651e4083068a13e83a1b14901ee8d0db683e826c205880d15c4075c6440f89406a1033800ea432ec54ca154a198c043ddc00014b2ac8285ea708eb1148e7311f023a06404601ba0d3a88e163b413da74119706a062787433da9c0c44065d8fc788c407ea406cd652c8c4e3fec2c4b480e722463a94231049f30005d88014560a974'),
	(31, 6, 0, 4006, '\x01a60f6000ba44251263aad128342c2d53669526bb4208134f2ed43e87913838d2c45aa502f996d3845314ad569ba068d09a8e98a53c4153eb62d21e6bb9a710e0765b4211552c8c8118867798d030500ab605e4a8ac2335b520de051bda154bdb8dfc88126c0e67029cdc6d45561b447c2332223fde40e847a2e206bffa486405f80deccbf96a26e96a9758038cec4172942bc6485a92e620e686ee883ec61f84c863c2af048ad202cf147e74a7c7b9796e1007ae948e2cbf3981e2a80b6166b41af923b71af801f9510b242dc2385f6a7404fd283ada7b5ad467af30c6a6e8c2027a837e11e651ac1b941679840b8aaca1fdd46e6cb2c690006bde366cd6219f8cca92a3625d5524f5a98a5d33803dadd3b1491eb183f5b4c359f7518f80b808d58784417a5286e6509ee31854240a91857a547c60d4376a912ed18ac5d0268334c9044019a8d3334681186b8a4b65922fc19a398dad2c8239f6a0036da2d4171e939db10b99eb1bb0574c0df6488f629140d2465a036cc047760842fa3346b9f402248f1a24cd09928d29a66be8f329b476558428502c9d5b0d1c20681bdb6e34ac639d223430a2ced84b178c0d1c58e7e8608caa906ed1f8a461c742006b1b8f8cbd98f0084d86fdccac48540a6b4bd65c54b8293919eb56139f4380bc26fdd60a9921b91c55e3ba397117d0ae653006b7e1d083720036a36c01eb8716e9e1cec569a020bd3d3214331b2c5a87853454570b29fccc4e306db0875c23dde209bc12b398c73e04c281e2b10002e166345d8e442403bf2d8d4853c56956a10e9ee81446f386641feb0d64a62c87217d4a4c59e27c81e4144fafcac0aedc581ce24666d8730701aaec96477dbf403c040263714f2804496909e3c3d994e824e90648a00f211627a90231e2d8a58fa24f9068501fc412853a4879c51a038b9c1ff46851bf2426c97d67612992e8f4505c5420509985ea8acb3030a81d8053d6409e7203d1e7ca6a30241d9884a38123ce4d80c831b41d3f89217d6819e5312888fea13cdfd90c8a63cad50cfb11d13cae584f28903b6d94463f36c90b9a38ce888c4375c888a8835114a850f1133000319f31213f7433616634137e041f3eca60ecc3a8214020aa8943c456887b75d9407ba89c7eca883ef81362df6719659c430dd80bc1752704551a9c73444a837ae1055298b81ef2915143c94e896566421c200549c482526b98c3a2de325847ba873e700ad2e89505fc25600d087192d503a069ea27b1c44320b1483d90410ea39b22a6067151475a52114e85904cc7341c0cca6bc8a42f2ca432992338f38022da1822c332610bf07555d4b306066777b4a1a8990227433c1ae99005c528c730b01f2b0443c605a2c148a278a4f65440b98c671b610f8f8a413fe85aac10cde9510c8096e6140bbab55e2135c635732ab0730a8b7b6b8491b616fa846b0a9638695ab737380fa563ba4941095a2905aa218d4280f6afb666cf2f34c9bd6b782c8558a24f1bf4e7c03b33b00a38833b4d835e242f6b1c8e4aa5d848e93552130e8c00e0c68effa030a438ea882ac876e45f6a319027ae833e2088b82e8080a7000d94097c70d4286cd590f1d40b289824b980b2e9f441273d333524f3cd9be21acc9c1a51583d8cf89189fbe459c1a821ea2aa6ba4937622c8c8c61443e0f225a9c372c00bdd306088d1de4786c1c3160474139504710ba831648e30ebe49c31fa4f2a031f81c1c4801ebc21d37b07a0986531cc5385a00f50011ea0451123b9b0011135a80cd9142e58209cca189d4623388834124478191ce7c6501a9a323da80c591715ae3c6b87401caa19dc65a1f66c930509faaa0e15e61e20b98ec94c90a921e1235ce49b98858da901e913061c45197c116901238fa60181c93af4c1a19efa853072452500c488f404ed6c0b82854878aa068316719e8438100e5418fe230451be6811c9a8264531288840d7d2a446e6a1283ba4081f40f29a110f2c4936437d6266b9bffc25c01d2fd0c246a3db22e8dc177509c7a2802c4198c7674419275254642c36de70c81234d1d9c40a12fe228807ce1a3dc148a814214ecf02f36c29706c8a11cb1986a00a4a8897e080917c6e192c69a10f65bcaa35873eaa90ac9eca107e0dcca1671ef2ca43085b43358f20b53a9022a869ad13764c73cc1ba356346d482a51681a31e92652b40c8058c48c917752803f60878e6054661001d10e3c8d03bd1c952a451244c87565aa41bd44b65af62810cd6e01900d895311a4e8318db505ac78564ed6997c1336a0ba49d668cce8df8c29907b54c6accd4e12f250bdaf04e3b64c1760ac68873b02fe0268a411317e26728c4fea8d8db32aabbdc808686a3b38384a31fccd11b0ab1cf66407d631b512fd30582113e25017234d40721e77b53f8212f4363a49df3b8856619e81e7e310df9588cdc505f86832190cc18e5fa0b404737d84837e886acff2085c8d91dc0103c1be070988ffe6c064f5107254e89b2951f484a79b1213eea08e03e01011ac61ecf18742f7b72d3660ba89adb93e719b2cb5fc76941692379fc98a99dbd80d7a9a1de55406ac206c274eac2471540be11db88dd4c32261032eb81d117227fe0288f406864671c99640c1cf6e1f9b67841da4532f4a69e31c028ac477de91501ca6f30b0b05f14b6be642405c81bcb03a6be599978e35c1c3245d4d4b12d66f6ea805419e4acc9630b50030e5f79a13600a6d04d5108639c30068de38f7550d803a06520ccaccf2e71cad5e96363b8d03e498f0c59a4a174b832d00dcd005c3803e2277d1c0e02501a7b13d143a6028bd5ea1a49c7ae436703d281508facee4b26167412e6c491f07e91e102d8b33463750da037e085a460ac8ca8b431e62e20503af1511b28cf668d634c4bfc2044d905441b0875e8345283d5af1095250f51c82d54603148326ee365c9a40a806319009327aaa441cd14dc243c307e81e81c1980071bcc513f4e4030c20f7ba586d056a91009807d11f60de0098678244e836268776ce5a102108c433dd2490cb9535503412f62453e8116800c42c7b888b6a072c240cb2fda51418a8e68d057b0ba1c83c2ba1c09c9520568878a8cc43899cd081c362a18a4505ce31ae666bc06847856403d097812cb609e31ebd406273b10060fc170b41135180c524807943b3099c034d80a391850f80e711306960e44a02711490986e88506622f644a0e4400f4621ba0ea52f849c83913eb98072c79c095027806e1a6f041b9a5259dec210a4486c4836114fcc9266aa1a34ea0b02c388c0e745581c27d32a8b38d98d80f0a668de24a950ded20a47b863ac281f0c1b90c4261e58e99cc780fc893b2cf2c2077294a3eb00175a1b931325056a813ce5462366b922cc0853929701c1bc0976600071e601f3523bdfa9427089892dfb30688c997cf8348631458385883093bc2ce18c5a12e629242465164505d461d31f0873c7e2b7316a01d61e2d00832627d01a5b3484db2fb403a6ef0631f74d0416130780487c11fac26cce202a98b68481dda14b894a660cc02f34828d3e5a801e087d2088e351547555964241eec102638993ae8d127d9260380d2049f518b4a471f39264729c49afcf0d67ac489e88a6dc1b12b86ed42f58118f960a2b054d13487357407c3a6a0e600b818296d0ba5803c10de3d10e5018d16921d78423cac805c5bcf35a2306d05010b464bb92ee2abb4e01eb9a0ad81ec655f8127a5650d7b4411dd17471f4270815ae5e906bcf2e01db94128e8c72f8b6914978082c6d407e16085080e8988eb82469bb41ea88cfa216b4b78598791a68b8c4165484b10e90a4b1e920012be66dc067dc088437ec06284445860b9dae07ed7a81098a177e903bb44dce8855a4d9b5db34e309f2821c9909c389429c4c95b0ba05d5847f6806c833ab11e7908d520e8999af0c21311a01b71443093b44e8830c126a9727981f1082231e4e11031033f79408d28a6019a14a28600eae18864915e52ade054807af007452a12cb599730433f966e8ed1104f4e4000ab442185baab11d7912a16af001d8380c94f1ca182eb458d213e9a08093e440821ce7010400b1ba5e306db915f127201b6471f7d7ae0d42bf201581a784c5f9888c7e681358abe5381b68dd255194c4987fa83c9b1e07d545a6491ea30ca04e2490c27e00989e8056854e4c010dfb0e995e9484833680392c070819419d0a36c24e9fa20418ec181bc338498673c48549cd18754313a6440d25f34f2c5cd42756ac0f9c504506b68f9710ce23a70908131a60b2c8ea51022c307b9300a9537b80f1cc68eb405cce136eca1355224037768239ac74ceac8902cea098c59016bc32b6f92472e368844948d4ee27c9c2e168806d528562e2d8a65b6007fd03e68c608321705626220c1089343e0480b1d6046121307200db6422465207bce8b23296bbab4497aaaf18b462e44da7a910ce0e88975964186393f08aa371190558466c90e24408014eb649b2c48df6a2204ea40754a17486ae4433b218384989cd62b082cf70478d231a6007e6975a2329007b29848843d30921086388fbb4c6c405c2ab034d01b8614db245ca08c1133c0715b1038c0e03c8031bc6880a92d3084132400ed8a613982ef8c01e35f12972c1c1fba0060ac0f551b7088180a20475d0cdaeb35a04938eac1235e10150366a81d88503b78064daf50804278841ac8072c8f220603254a1f19c5590ca20e74a270867412fe840b80e4311f683fd00c4c420ca863d08df41163eac0c9363a69a8af16007a68c85817cba06025a7b0a8884f4460406a06f42094374c00d0974cee1b78a440c20dfc45909ea54084c9c82e2d4002a6b39c5a0062d600eafc8ddc20620effd61099a802089f861b528481e542be9805655d2c24f469c80244861bc0b139512deca082c4438c0c03e560948731a009c172240a2923e310ee30921f8a29736f1800e036101787f68011f51a85acee4624b509f40945965a84a2b4825823ac43ab8d586716822d394635452000d9911dd122c23a20656837d147e04ec5c80fc35191656341848dedd31e321c4b7cc542438e18b0837581c4882515628079d483111c310c07adb012a4b00de2914e44da0820614640904800168dde471d1971ae826ad087cd47c90ce3d805a8ae3114bc600c470cdd635945a2803243a9aa4194387b44772a476a8281e100220205aedb30f820865f20ca910f323ad80614cb053a000bfa01d08d82194194c416508e147503054994ab9313243d0ad780a4607501ea06d284c87268270ae09b318037922ea264446dc33cc401a3908f20408cc92106323bc84b30e107e14c8c5e80fee00eeb189dfdac2161810e086b8fbc201eeaa4065457200ec8519f322918158e7e21226d66d10e8a3c285941ea51a311ecc927e9e6b0805c62c021f103f4d40c51fa5c23985fc800a4580de1941280663d8121590719e82f7594d5a607294082812cf7e0b8bdd661f4b949caf04b9d54641a5983e811f330f5c86cd4530dea83aa1746c4a0468a7b84d402e8d20cc947cb505e19682ffcb119d04123368c0212821c67313f6023c91079a16ceca1a116880ee050283908c5009078da03260d192375a8b3a3333742de638c04244d32d2d1f84b2e1806ab5060aab1263c92e802d44b0107bf6d44f618f2510cc387c36e580a20073d85418970ea31490e712503d21d8c44953c6aa0cb784842166018e887dfe636922f98f0514017804fa41a1dfa060deca02dc004e30a57e8012330c292052c2c043438072018286e622e007806b501e9890c2a6333880893d13c14482e6a88b4b03446d1a7f8aa00f5c10c01e3842119084c4509c553389824ac1dac89014460e84f3cc1041eb010896e908ee9c8c7ac186901e3c6e8731b426f34488b5e886281d6ea8730e4ea0550b6168c64120b0867d41068170850f8a99cb634afb6f06b0b61deca70280dc22740b1e9026196e83d1aec8a07268a802eaf2ce8398cc08da65024f460ac91459100a41bc20613d7cca0054c4f36e4208ebf9c66e8b8a88ce2baa51f9523a35240320bc44097411e66b622e92c20fadc02b0eed410fe84845663404760cea045ca22cc15042731b8ab64881dc266981770431d00d253adc918a019b0300d024c8d320c3289c84770a3b65a60eb0518910c0ad48357f4300bf45005f3b30173240f1af704ce600a597db28bd95be01a184fd1d87190e306e18844ea320b7ea81ebc04ab84d1033930b2893d3131049807be60598564a84e355883c9b204b065449f70d058b929c184a35cf828e202208fa9b1f0bc5b721ad13ef8b39c61802ee04b8aa880c9e4dca04a36c0ec071ed2b01c201fd2702af8150ce6fc1a923828032237caf88b5240a9729221ae6306ec4b551f61ac5f35200fd689866a3847bd640ec31400f9eadbb10df08681868c21634a4cad00418336a45e31020397742174c3a801cd688dd0818918ea8a5128471d3e800094012e410a847928578c6e34d7140887756a2318d5c762b00c9648575c00611500425449c7618061477ce8432068045c7437805887455820f0c3dc68004f1182e0c8231e75616a407db0036d22c91a5060018380969ff1601395244a0cc0cb7414c38a0528c4251603e9515d3a3622dd269512e41cc390358204986824b512052010e05f70040c290c4df247605608e8c9a7b861b94a41909f74cc807410f2a0097463f004a628106c20433e340c0d280ba240c3307930d1cac890175180700dc00946e862438b0d00e68236a32a043c8003dfc8cd38288818042386f8c450e8a5330af896e64445301942a32020ba21681dbc40cb329c1ab5462d027b0983a0403520ee33669e695df04a44e5610900b651d850b98a1463b3f72c6430828175b107146a6fa886531d818369de4e8ae818e30630f2c59a05924fc134c007603e096323e2500f4d212e32080ee6e47b4b8de4c849d75a2835900e4488a44500f151a3bb4c3780913e8eb3bab2010b02213a8802cdb1bc6420a7b1ec854530073594c31e65f0af1c53801df505268d1e6333255f66805c70c531cc31e714b05318e4416260008bf4e8631cf52503e61ac72e0848720ad30d5c80624c640ad0b29a1e455f3384a7b6f45167220ac82c08d636985379c1ec190663cd2bc374416314469ac138f022433a001217a22bb9c2c06820be001b42dd520da85528471d3e800048078c6d0c8c7a2a80f4268d886d2416d035e60db6417ce605ab386901f52683f48c2903ff6c0d990d1ae188a739441b82120eaa0076c0f1554328439ef0cc808c68058f73244bb8a3403194f9844174096d40470d82ba1aacc52e55d3d80904a08ddc82c9cc42c2a320a1382631cc6ce622a846f41403d809b6628199866dcc2c61077570058193b4a01d4a0b41a53ac619ac8c974e02103dc952'),
	(31, 7, 0, 3957, '\x01750f7040a46a980a61d30555316dc9a25b42d6349d63144f4eadd9284c13122998cd66aa40de4a61524666a298315106d356865c2433ac2006a98958081847410bc70ba8c9e0b3359bead6bd7b31b291461ada558cfc78c9cee0a436ae4676f28718115229b49200683ff32eb012c302174d630f9448b1c73ec1f70a86c932d845260d44f581508d5c7068c374e0b8bbdaf04e8456481b5906cd0b8289905fd18766bb85dca2f1b2e72600fa500ffd4ee630d3685501ab36262b99b990fa646227df58cd05d68d95eb8692891e867842433c8d6a1105e9414372818ca89b2a031d3fac4b856f833ad24f61429f2c1add6949390a01568c72de54dd1a4b9e6905227abe11cf637fd4f1468dfe70887291888dec5d4558861af50548709a2b71ca823146d9817149de641437e10bb15c201a8664a39842b1c4232ae05e8551be1b021610a679d906780bc2e2ac80c1ed4612490f5bc03e845567a98a247668c9dc203c1062acbea00265546e65a4a36827d405862613ec2d6cc358852456e6f11dbbb0074550af7ac6e80e934516ce655a01666536b1334a7203247305a682c6d8b3916ec5282614e837c92c2d79b5c29fdba8a5db4b163f10912280b2c232641534068b85cd9115ec198ec11e088d22d5ea319d35b1c93bc342711020896cd38e465d88b4d9314c35f4022d4e35701ec66ee81e1820b11c6644d8218be04634108a712de3a8511aa65415307d1943e56a8c15e6020c141f346339d351aa0077c5728c01a6914c08ca0b62b4b884a244859166e10f640515a176602a28702582b31d4422422402823b89a9a0bdb49d8da95092de89daa54d4e7d23f3786a81297043c520d6c9c3dae43c04246d3c2d903cc3d00f5583728382550bb1509a7a860e6bd029cc8750356a0f842ce3ac3450a90337c623c9064d9851078ce6911671910e144b972299a4a947d9c4973c81a8df6cb445522065f528196d4c6b3198e95c4c05cdb2aed1c047d23e7c8a89e6a85402e169631c44b81e6654572b80fbe4715a354816e7940c13c4861f6a44ebc4e403d2e0f4a4310a6010530c382d07a50155231d043977022431255b810a88e098dcc700447a31981f3512278d90214c3f400ce9437822b404a8328d14988ce6a9a634269fb04888f63e5783d08502b503a86a7b85e0ab3a9c9949572d411d618039d4533c696890203e6407020489119eaca0d1346206ec2596eb7403ecc0a406f500a74400b180c853b2324cc12a7249474c29c06b09a0a4d60cd0050b9434089c0c8b0698f7a81e12d90b0d0a80d80c98453dd4238f4060234a016d0d3803f390633cf564033e28ea451872b6136a250f83815dc16a0344b2b9cab4518826431b17d0696c1ac93cc5c50cc6c317100dab511ad4ab1aeeb8af586e2e2835a31ed58410a069fe0cad654621648dbf02532cd661278d7139663209a2231ac8382a69016bc37a1943908b461c1cd2a5d16657bb28b2182569fc903509c07a921bdbba67aead0a906ac08f1ae9cc59579b7b59014d7503596379e5ac49187be23e5c40b189a7cf3612e636405c6624515086fc98275ca5c80293a98de40ecd8db3818ec9990db90258879f3090facb9184a136a80fef996ab0100643881d6918f1d3102d9c7450040f16619c99171826d5e11ec24854972500f444712edd98efa80231df4753876d4ff26183389a941ddb17cabc005981401827e96a8caaa8a7625a24258e07c05a00039383674a46e51a8c4a9388935c1a2418980f757c32051a2e182b47a21d051d05dd93d80cd31137d4d8d27b37e030511eb31619e7f682325b20a2947c242c6ec09838f0146226f0506d05d619148014ed03d01d098ceac286e0486f0c2b4b8ff680af4075010183e49859c0024ab3e4051693948d0be20c53f645637add20477ccc8d058c1906061da58e784e01eb2b694447e709d047251032310df040e1ead09016300f288e0123434a0f5ac62c66f61074fa78038c74a4f7b8a7547310182600e9f10ab46c74075080a99152d599617f888e9c14d05d9240da4652103d1e313a0cbe43752d839f2b08300c32263bc5b157bcaca50a362e353a289726857d098e2d956b0680f2a7b4a6b7106aa350714fca13b7b2ca8f1979c1b69ed0c45505f48676cae88e6e900e3dd158ca09c5016a7a8160a1ee466609e8948262e84225c0c73aeca05e511be007841fdc8158a79820ac4716a0118d342e16a70db96178240e0a614fb82440ccadd8387e73a6d45a6ace78384c852474946b46ff41565eda721cf42b2c201a82613283f2c8d9e80e127361437001141a304138b006207cb0d80b88ced6309a6419e02ef4b9074d619990ac30746cdc0129d65837151246f8b051d840b9d906731dea22360158bd81a60f6990b491c077d554b20b286b49777e64482f6a905eff2a9442d60dbc7318347b37f20bac48ca9f945b60b5c16d0cda403da50f274e6d60dc8e02c41784e8ac21a98f4aeaa61a782b838e145063cdf6316cc9235813a50d18184f3f7082018aeb82131d213328a22394fc4a82ada50d74089fecc005ea100f2ceaa718e28c597c12443e152963dc4af51058850960b58162ab665c65988d02d8b030f5d1ce3c8566a09de69c1813b73949059a9ae8c360b30292a83e4936602fe80c8a4352354a84c296c0271e2a46ca0559b1b00e74e801bc962c20631fe42a0d8d4947120a2c4a4430a8b15d3994a440328501e8f01352cc4cc2c33ac3b672a990551f6b8e011fc9c1a1690413270f99a162a6305e6ec039f4186d9f9cd0302338521ba6eac12370562f80e98c00e2d1138455068cda0d22f1066c28500fa0140aa17d644c723530241ee3935800fce0387414bfd9800f7250eb270ea31ac411433c680f9463215642a60bc81e80949186a50113297bab32200a4e27bb288b32a863e05317b81480472f481b9afcc021310dd0513d896d03f0455d1aa68f7ee48359031e1c692413f30e7ae68a02d4071d7e6cad68235d176a8da41a30a6be749cd29a293ea4415095cc015411e98aaa481f68a1bda12094c7a127450c14f2698c30bb20a873c79c61a08e7c20ccba0541710044300781aa00e280e03cc6250cc091b967a00d589484e2803311d420b8434ee0868109d0880e80e506136d42f5b217c1871000f5305479c248a3fa5063a524c6095360ad5c00050a7d71232124c4baf98330520c3418072dee0177092e234c190847433c502418c637b0a25c01b298dc2537188f54cb51d4500f7a202a7a1bf4d1237d2035ee098908ca2f5508c4298962e040babe4463880c453d3b1004302840297b1083ca7dcc008b19fa94f18760638342a3407a10bd18a0a0f5c8af844a35a488098a66fa28b013adea841e2b3f9d50061812d5839ea680c99a7c30473240c63e3c228c3560226611aefe62de44d8eac19cd6a017405300613a245943c640bd68c03c4406e6500fc8715712a0688f74aa216f741a4c7ce054176c61818554271b41732c07e9830e0cef0a8d89e20848b629570014e7a11b198ff1827859a07897152a582714284a3df2d43c86d647a4cf6868aec2c0d4dd3c6918b7523da2442d7bb0a7590535a076d0430f16c01c003371d44030953818e2c18cc11d4549d4bd26b5c28169d80b6401b1e2480608a686d0083204da15059896440c39e821233ae1a60e400446aa4eb96c21ff56a5b58b0ad03206866cb5703cdae35ca448bbc4104547b661ce5e80f4c138031df656a4194b63132a4737c11642754a00565b6632ac46822b672f327097515aaf80b9c5226644d11f843a2b12636cb1c7b1d285ac0ca4f48659cedb854cdc46c5ac9c2e181a85c6bbc4a00342cd8c4a6415c18b958e91589f6009f4840480d0680d34e2646c43361e5e01a17306fd820ceb32f4c655807443613e106e626c8c654208e6988c8e8c15483f164b75a3066a27115d50a743509b615c8dbf2d107309d510b800ad510c031416638ce93196bc407538185ec5dc983528fc6c89195080c274c050bfd70244c8508f9caa0fa8650408dfc80dac67ca47a1808781abf522508f466da49b1836cf64995f8f29c8ead40861f9f518f6a3a22df3c056c41ba4969711d048f223050b2315be00611835a0cf1f91a316d0204cdf68f002c48b3033806aacfac497446a90516e7ed4556d300c01db836719f8833e323ba2404ab4336883519fd6484f8050bb06db489c2180e8cb620cb622fa6483db12178028ea49c807558481d062cad15f41c2a896c198d7169075ac612062bc306b44b1d600e682601831235c40d15c8b956c88b9ca3554c3420c84a16f186a88ecb18cb0fa69017c081f18f032b215998022966dc50b00837a3404938cd080b4e288467000415b46c6d55929da06400961511d16c31aec2186c10f8c80703008201086d014da000502da86696f241618b46d0a1ad215c31c5d0034e641306da0d4178f108c58a80331b5001cc1c8281a30529efa2094a40cd30c8d30880ceabe02d81d91ad34c40771de08f46350a0e1038ae0cd0d79402010a98352d6d70a080c54dd082624d1a061a04e3a34d82387280a14135970524174604886c2050d7d30e4f1572580109309c0a50bc0f03e8613bd6033294070430242279862b40075a20f9859f826827b2aa40185801314301f303cf5a01955034182581f8086b102f1604c0455296b524833004819180a951e86740a8721b8a10200048e0d9185e9291b11042a066adfad0008cd4322dd8dc9f8099ba500e1283106268f847eb80072a6db064e4f33766a201fc355265c00c1940a3027d656f6930f3160309f6a90e08fc83ea809f1a00b101814001a20318e813d64132e92284325114667130f40e837612053f2aa1651807a2a2ba21e713abd1828d41365879902ec4652b52feaa811063375a1a2574de547b6a288a01e29dd48ad1d521bfcc991dd30ac6b2d92e3464cc605841ce336c287a822e06c03e8d0073dca0a6004a0c4c064a43ec7883eaa1b6389cd84203d5b40cd6096bec4a019f83264433dd2b399999c5444ca30fa981b3903e88b1ebd30d7a4fa386830503cfa73a00819d280831f204c413940a94460c57d6101d1109e7d6b504731f19803289688a89030d097a8838f9e361bd8c62d08081e85c31bd4a776756e98681956c0f213794328629fb1117b584c7d154601a506944e9e4e5b484ae4b11671a1088e794a1b460fd00d040f8a2127a613ac3e501b03ae24f917a73494cdd85f149a45b881a3d5f362909521a0615081d8804698461bc40fa62a1407501bd006f28cc4502e624c0aa0d4c74cd8b76a90648e619e6c2cf38b1acc95b01c206a180f9e0a02995ccdc02e1276d190440f754384c540440897fd8605f0c77ad295a8aa2106c38d36cae41c42526a42275a20da206cd406721df13dc31f05b210ec0c46603d49941c570a481bf0c1a8878d115106023d962f352620230d78a00b310d3a718170d10038145b03d23427330037002a6735e20728d0211d71a14640cc49496a9f3c794903d4d18fcc3f9101c34732f5341240728ff8c09b066d20374f0d96a13da5b2226716903c9581e8418d32c89c9c32d0615e08bf22a902ea8e3e45340b65ddacc5e303fd6ae402d0d1073df84cb58668c05e700699be6e5018217dc3b4619ccd40aee11e1efd221e44492b4038a8fca2062322238cc06e013584b40d078571a9025072606947c35c9401388bea01626e66504d1d38aa071dc48c14f3038737420604e22190b8d0452840be60b60f6c00bf18aa4fd213084662883dd483613972c01444a359d18f04040010e0d401b4c15fc014d2250b484839e22b5324853a814adb9242a034c33cf441b330043615961386924a975840c2850a003d0ba3a20dc08194918a42b9348ec90274980f12650480513792077014bb4972e0b858020770ea8c028214d6c4516b942118c6112c481751a1078cc008888c84638d9005e05d2ad43346c53396a9008cd66230b05c802880e9290610a6a76c049ebc1a0084c9010898196e46805e10aa4036945e19d49401390246e0313614c03ab4b11a4c670c85c6aa9151a220822504c13aa800592b247322426c3980a80c52086c845098c6638bc62c603100afeda409b2f80294c8a24991db542450829fc5088c141380b0a9e7d2144f2ca4383bde8879a2499e4c018951946528bab0319a6605ec6414b78c0b042df991bbd5888fd2892e59247103f0900920292069389aa20f94390560b684630cab1580b0008ed61928f20d150b2f807bf0503c0d205ae5ba5a367eb8114e4301c0009dcfd8e4420b49518435424489707ac90cb31040d1709e1a69efc58816824e31207ee51bad855000d1098b69a005c2461c6467369406560033c4ba6c038c7e5906a529ac4326606401823100984788569f96a134828e1a200790c2a8ee8206f998a323a9881733f2312c9a277304222c3b04881930cf6b380a002ee2a2174df2a1f45328d032843ca00cbae338318dc4c40264877b00ea9546ca4903c824a71c951c7c61a300d00380ab18125d3b35088dd43b06e42d587276b4a315800ee266d034307be008c7a0110e840c92417e500c06f805d9ee302a8b45390a5288d480dc54664019e080072417630d08608e6098311d6a4c0b043a82138641190d2715a24f614a46bcb100e4004810ce207e688ccb00a51f77d8552c94a34072a19182a82f431cc96de00e8d3dc3484e2fd9a600c1801128d401d10cd1c9a220063b65006632002581016c0142d50220508f0ecb649ea5008541ad1ffd2843b10295eb2c80183a8d8c81708002901819ec6b79e264a21daab228070975f4c00250cb622625100389033d217652cd3253832c69c685002b3b0a20258304ccb48a4e32bd00a5e5305826e93005c8f796151939c6764951abd0d400d6224e846435788501d8051d0c13d2442f58203245282303194c91fa95199498e05e97212488c1308dab0a692c7058478ca54871c4503408280398176960d82fb488872028098c80e1a8215b908e70d8926c220960b5695d1600bdcdd81400c31e6aac5f188c4de14c4d81d1e0b600c9548679ec432a861805023486ccc8b6cfb22228088b35241aeca52303097b7e8b1954c857a9d51b4122246f1a89369a0a4938ea2056533953c09d3610af74d6582f9be3345b0a0457c721300cd6a7d090ba15a45996506068f8c7a13100ef68e6965d76b2206528acca329520b126f9ca95c2389e30a502908d9e67692d2e4a74244d327ab58b0e0ba20da8e730a20e31102648c162210a8d4c21d816e5d0028a413965180dd0a35d0419ab505e25652dc445d128006b53fee5'),
	(31, 8, 0, 3273, '\x01c90c8000b462c9543497920b42a69651704112867d81358b65fc2d152a8d704102d9146ba67d5974c2f2634ba714011aba5cd8a88877cc0dc538855883280b47edd1784931faec32fcc4b644884810ac6890011f28ca51d02d88f98b0a48b058e55b9acae1311dc0b81e6b19f0509b1a3f6b097667b0b323b02e80a15f7897006b8c994bc622aae929882a03e1e5873d426aced88e42728de5ab203c9915b03862203b7c121e18dd26427a0cae83ed54406fe80c3924754ce9414197c5b9081815013a292652001d5642330cc420659047a10066c552e52b378a51c420c370c7d1bb4564de1b72937b86ad076456a0d200834466ab99ce944a86a19aac52c1340294b7195853318a1590d5c8bb6b9010266f634c0bac6c980c06f34cc2036c8ce94a0a1609b4d1624058ae14934b469f2e50ade8a89c444d2e846a1467591a34b808cd15069d10cd6905a411630dab80b0620f7df1112316a1c32c2d1ac5006054417ccd5b9c42455354585d5c99fca1290da6f518015516a86f546c853456efd5aa46b57334044c755c2139ac32b0b5806923e6e25c86963a098a81c7d768691c495580f5285865025f95bd05cf340c4095afb810ba6762bf2293d11df3180251378631bd8c75d32cd543228bb242397e25c44f6420bd9258524d6641c488c7164074d7062523e3a50fd2390a2233d123863e084281e80ce483306790675a7acb08550c281a078bc025191cc34816485e294c0ce4a33dd5588c7464000f8484bc443a8a82283993964b0b8fe8b10e005502fad5105888d18d917b30d00742ba144d038de44404169076ccf9b918e8eb3018f8c90db1d98774348304512368910592d0f718501d22d58233060cedf0c72001e3ae54c0662018f5110c0d18f15030674ecc9aa5887a498c9a829403194c8102ddb50c981135dc973c8a9107244016b9633446ab262216cc02cd03181abe181c73349a5ac11bb698071375498bb6450a240f18540c4b130af3150c2b16540c550351bf0201033a21e2490c7611964ac1c03cca19b8411b424500d248162ada82612b628fca56f6088d15503868895d74a6e4a994006af033a07080dc7dc86b9006d4613c408c75560568034248a806c1003f21d6c30130b302bb2ca41e5e2b0d05d85acb4db416548cf980d09b8bb38b680cf8c155d08665022a0174bb05098d9c5b51447a7a32cd18059da7c12d01e32837231498340917b9d9dc5ea9c461c818669ba5842f7cce2030171ceb169b8f218098c1f85921349341d3be0a91ae4e9b3aea31914b15a236a8297da08360c62452a252506a905f9eb6ee05618f3ee1480477d5903f1273538d705f24836b308db0293a302a15c03b50473da881f112c806440385f328509c20bb14034cb9a024020ba618a9531aecc950e9a6a04818c987651048477eec748d21f041f50804ea0f78200603ebc86f1bc44d61598086c3461bcb4716fd697a2189a890d4636f464905338c5614d0ab1b1252f3d31b9a66b82910b1d3932c5cee1a503f543e1c68180683eac7867601700283a25937b80ba418f0921210c28301cc19c08352f8c3a8676214079c7a89512c203800c44f34d5882c5e137da9067c008f8884e422aa861364aee368d22fdc132f18900394a98f4400a2854639880558634563837d15283881c962ddce02d01a1ea61c438b213f185b911a894816d968eda4c0e830186d0086c10f1331fa680e45594517540c3a790844516328a4982079682f16358426bca8780c55178c2313500915c845c920f80885551644b34d58e85a5ba4c6b01ac843b4682117013a1f4502fa64c2e031a3926263441b200f0a8d1f3146057c83427331437147bc2a19d241da0a03409b8230a51d92237bc30cca242a84599f0c364d0a44b98e1cf248c48072480c8893383835a1a17d80922cc0029598c688217f090a0993ee0c6cb218c9a6a8a4a7040cc6a11dcf410e85ca502a08a3cb0e90a1f01b0dfa8b61b040e6232e37a806f64171b553686ea01fee68538ab623c333f272052a701cc4e98658867bb291b98f36d9119eda4a0969aeb4826c0d5e1110ec27bba282c3708762839ebad0047d74ba3169945010ecebf10d6e6c66e10568b5dc5a14c79eb005e074c8f4c92231da433b03a169730d26b8098af148f9a100d3c33d4ea3848fc1d2a09f090ed1a03ca223e770849481d728c863b429e766b48775629947720488c981427430b39613744b8e58bdb82f0808d31489cbb97a1ca3676fbec0ce32603a6df993720c06f389a1b5ab109b21f100c883a8b53a5c0091f530e974ccf588120d592fc001a2210c84992f95180536684799915ed7108e5120cfd04ebacf303058d9e1e88bcc18305339d0518dc73e058e8d8e053cc6727e43a0457b4014528893c9d38862c1e6323c8c808132aca1dff44802186e709c96457140168f5140dad15e9a0d6407f9d40cd2838289c92186b04f6109ebe00202d0386b30665f10b2414a3d69436102aa02920f324a19d0124f8d6160bcd4409eb41ff9257d928401a6b11d583a8902963ed5d853270bc40ecac6f048880b430c433689081e6545880500194ca21a62e4e2a4060b8b055c44a31be0021e2d0864e01d808839d5c87c2503f10168448869f0ec014fdc67b26007da3c122750956c90320ee8520cec08e507302102902079404766d05d90455d715e806c242887e6c62c4666b2346558b75100bd2236209f384687184c8c9752b48c24b207602d10c164c82f62a0c348904e0d11897b6274564a41d9c9c81046010533402a34cf30984304a30065203e21e4081840076004b243980004e901d158203e00d6420759282a85b901fa00d78506eb1e09241e053637a848079ad14c798119064d812083901f244b1ecb4915a01c6600eac3634e768a35a0d71ba4a71af642770581a7a1408ce108657023b5b2020502d100508f788ae8840658a41857308c680e5a448378d80314739295c42360867200240cb10c749103102e23d9549c3629446343d5a98cc891260cf98018ea9a8208661b9583538726f5c58b601fc2156e28001ad873179a060b8581398c352a0e23494094060e0be1b4b50ba2dfd0305f65000da5d3a38846c74e376683f504340d74c40b155145c8231b9817062e1854572a69950a6408d667544f694685a525c65d620df2073dca2c880820fd585f46c38ac13bc0295c067aea92161611d81658a0754bb501d219ce5119e4ab3b47b7195d85f8d80676a79d6690dcdf7a15d074ad0f2dfe941acd061162032186687a64e446862077f405632c10817224863e7c4c0ccc467c39c8b6314040c340c374094a0b54afc9190b4275e893404a1719ea39aaf0382ed340dd220d76584e22bb0411044033a69eb3dc487d82ae9b10d689c67d306901becac03bd4e3c72097a318fc05cf2047bb9934cc85bce20226bb98418581e9b0b70acd24a75e86bd88ff58d5105b28b216647caa18c745ccad0ca28b65c91870185f0e2a19084b85f43d863b7941005c3c6e4418a6769e81e258971a8008e23a888bbe41940adc515796d4608ef24d55037317c36580f01e148168d8021b5840d1902088801f205cc76078ef466a842fd48548af3218e70f8a01616a0c6c4054c0d2e206b186fc5d63bd71037592c98c3c2b20bc7183481a03ac4fcc0dc1840fc264a467b3201a0d1b08d386caf1085ad811115c005121f4a221ddc800973052378c1d0801a091a24e99dac04e426c04cc062c0024a3413ae4c018311f844003981c5445409fdc90d7d0b00240589e9a8cc815061142c5a818d513bca800490e6180268c061076b4ebaa517231c80c888aec48da45058d611807711ac095769202e4021d86d2105d6800a8433ff458440b8211f17c1812833c20c84478605967a20b4033d07c6203b0c9a8111ee44830d8cc8397180674006b68570c80211eb88a950a8a6d463a4a4320a0631046eaa913179818d1adaa0230a331c9a0a3d6e31c7b0ae102b9018a92216740413becc5c70630bc4ec9292f8084d0d1be880600f388b85e6d0044732a038c8ce54235e0613d2bd38e3965017276d821060cc36627af181219098bec3156945118800149101f0065e8ad9172d86617d03644428b8ce5639217827c3f46e6a88e31049379aaad5c11c4510745a40dec950c30c6241beb0907cc592066508d75b124b524560804203ab2c4a8b01a98d746792743387601ca2dc30a1ff1a146807adad28fb4408c0d9c1d3c2c6aaf8d18aa019e61899c1e16713486e3a8a80a752e61988346885ae45b0a95e0aca3869d51bd8200a44e3694b80c5828bdde40ba83e406e519dc345305ac367818388736a28eecd8f732494c89024e864a8342510692169a419a5242d5a391d2d90576c6b43ac2342b1405620d36bba506d89361f087a3df9421b8501695552035805f0aa7e134108c5912358c2766ac4859843983782862b6021d223b64a884d26183c626fb54863c02ebc90c9bbcd4043044c20c0564036b003fee4b31d50213c669540c3271806d710111a68574d824d30f4a4180a20069ccc64837b04dd0813ad0c202a08667053f540f5e8265081e6e21d10014c309689fa07118a467ca403648b58338b204010815d75534037bf10d6f0197ac03b96535ce23198a0b16a0fc480d688737c42f1928118e80484e2e26d801387ba85440877641439a330d1119b107a118f8b9bd125586c3400fb8c9a5ce2a90b0c80df54366b44622211f7ec09d968051746862f4474aab028405f4046c4856aa2731e8610f51003d2a4762400dc0b0b9b4213e6b10183553a900611dab18a4d08d24d60735908ed8405cd102960489bd2002004f2e694aebc898ec02648e72c2681e74045032a5101662992994b506316141e04404c694d1ce223489175800251371ee10d8570c888362ca350a462923a24b99c00200421648a366c3b11449d422084a4cc4631740f128f520468a039f5200c2c03810046772a4a306c5080e8a206c54890367190063e4ca02f1630f61007c0064074c31104fa2255080f10c8b20c2f3b84dd3a994b6a0330300f3912a8069a09e49cc4b466e6681946134a1630b145f300103f116c1dd638bb04030241ac041f213970e03f002bda1521100ea452233e218534332f6557b2a90de886594313547374001710c08c39a6306eca06e86d14e8817897218e4483303ebd28e42ba28d69eec267eaa01150b8bf54a25726a589d3625a5e888574a0d19029070b2c968e202b06f69833af0221c592cb9db9a8d165073c920f54ab58638a59b6a566c14429a463affa281afc485284ca202f18311ce302850943e08c708d29b06f16960d006b413d5fc08bda12cf28118cb47520b94066c20c80f4f1f314ce696284099be388bd4455076044222c202ae445c5206077184276d2b04d0baaa21a96987ce516f42ac83903243243f34a9132e47b280c667c0709be804097ed11a07b071e2425340ad41e543b00f8f1532674ae413cc02843fd2b16459238c1e80362af28e3931e8bf9429648d8411a4705cce49051a6330c09417326d409fc8481ccb02f0b3060096134032b44daac5105458c7763986d6c0de0a8d4d4980526736200f35d081ae68c005141de02f406d846e60782ff44caa40838a8c3891d1c085d01a688c3461c58829108d1483ca498eec6a46c4c9eab3080639f4c043661e4116088c505c8f4818f8817019490f914cf0b92cb6246024d4207b66ca901592c75cc340221dcd08887d8dc15d541b12203bdb883a68c0b15a80f9cb0518072b225b1c1f1aa2584d148f9d68c97e36f6aac0a04101c3da492f35dd0644ac2e44475ec120f6f0e564034b8d8e79403d2d00f2401defd2c806585c2f35640ecd34328f5b0b86d8011720506bd43604b8815847540de192d2022835704410a319014c4dc5613b1414216ec0c618c1108dc8689b5048d006208c23397510031071c22835004166210685a218f40114a2dd4a4e59547ee097463a38924d0b484e32c408189005d146a0a80c8a035fa4cde49a65a606195a2a661809909a638db78075534a050353c686855409894d419e817b01b394024333626328a461d04bf01231d7202f547a8c9a002b057836f36a25865e22164645b259d4451103b6a3d410017cc5818976a880a425b25901a5a19eaccaae228cc2a816d4a22c32d1088d1552caac660c04d8b4908e03b64045a3702102c206ed0ccd82095240686b805700f41d2d046f96451461f8651880a745b5638d984431c71654551872c22017901465680d06063a6001b0952f8232660b185049632d621a636431c1572c2e3a8d544219625825e24eb352'),
	(31, 9, 0, 2433, '\x0181099000c94298d232dab6285436e81312ecae2cc7b56df91134a6c07dc936e85a63ce846c10c6060ada0303ff510c38a105d163636a3388c429916da09c19ccc444173101470be2a1199485769865c68782f050d6208e4b3059f2819725b904a2826a8104765b88522bc867109ec8080fc5a8484a833c86b53a80b010d831472a4119d46b903300b359725a5b0920f5a155c87c8355d168074e2a3a3159fa30168c82534018b946ea898da808e58fb19438cd2842506da24c57d0d2c09c9029bec1055123446b001be5610bc045c0899800aa43916b9d00b58288688102b58e06409695c86b59b1ac70d9590a462c691c46e718a540d7b449c8546658e20adb85a66a8d90e82fe46e60ae920df5514711c219f04081a981ce4c0b6d682a1a1b961f29bb4613b0b5b6b8b6127dd67aa96564050bd22b260403ff509c383308b76a18125ef0201858f44d954057907e194986490fec500f20e359f04112c2a170ebc2612a623b8245bfc5442410ee02016896844b8d44d5c03bac4d010f964455833b9edaa242aab1cce88f6264705a74608a2e90b40dec04e5546d934b4e6056442071f12bcb4c10038502884161a8b9d280c53df068232ccb6ab754be06a0d3b768a30081cca2400c8c3cce65770ad14b0fb46258acc04c23162d14079545eba686223f8adc803ecc05306898fca4e8a32801d418241c20ed469d00a2415d200208ebae0ada750cf6d2b3111280dc481a9d86b39a332d1068053e756b2ab81bb65985a049458c635ba3634f0ce8c1217634184a4873ce1808358f9e6f90181a70740827b5aae4305c02bb292b290a69863c435474214713b3026323d3724d94a881f4daa24c3b4096a214a22c36b2db45b2d961ab2cf236f99a46d0f2d9324b5284ef9a8d944d2bb115570820c940d2a118d843615354c13636b0107112838c33a030142868a65540c5e4c659613a5291866b905016670fbe0232a3da51017a2b0e6960a85c75c720dc977c32101762a1d1203edb60d5719c516c7458c84693a578621f4c35c6468014037b35b6e852a185890b3124a048ef6cb032c622eb44236714509a63c3197215b3c0df683f6020a623498648d4a36f64875816c103e5388e44290746435ee10b4bdf92251e0c7084314d55229928b14f12406a18c13bd22a0baf28e031520c5aa785c18f400d86f5691a5800c680797fcbb0908e738da240ab51bc65436d24aeb451ccf3a4a4188d31b106c84342e3279c578836121a08c7b92861560404181895564228009b0d94498f5780eb3206b31001e6241547c1446393635ca069ca630ce0f093ad2b0a028d305503d0a64638a1435c688a437445c768a103d4188c45684262b486de5b90ad20614c8c5580c678156ecc5000958f1dcb1a4d28d90cf5220236f2814a696a3c00a46758e70a4a94b6d6288e406dcc455466866a914f1a2b001a931a1cd4305ca0b244ca209da6296f2a51164580cb622a7d83a4992fa24f2883eebc517f9321988c6591686c86c5a40aa58d78b1f52020add5616e0a1b3345851a8ae42ce544db2e2c4077168dd20ba9453454472ab98906f4d1751e833c657745c326404b63a576b2a12c64891b8beaaac5f45b59710fa500f31c0d57e235201c7942b108ace4008abedaa29805a49d799d312075afac1ad5c92e0c14076368c766311de41a5584831ae0c41b02280d8d4118047ddfd605981a334b5480c41043c6ca928c719945290b302c4983e27203d24795dc80d24349b316e81ca402c186095370521be6800be94811f04043d0880fdd68220ac40664800d6183c26599869514e8ab061143b51698a06d8100d09c35838a792a03d5440aa035500ed8cb1a66f027617a6601bc4b19d50704eb518359ec231dac800834031aa37a12fc47c38ac7a066e06c830f6da5862e30941d734332c23323b0283330e80f70303729883e813000d4135e213250915eb9d9e83f6411af3602ada41891081c843328cb433342c9561228c540688f749002a050c5f4d8105f6c4011af7a4b96f46a8157eb6500a678d66918d3422124fcc042680b7544699c8c1e29c88ccd081b7ce8a1d461448cc4f040081e44896c540c02b3a004a6408145da16732a468af90ae1ccc5245755cc12a219b194ceaaa90b338c588c3e00311f32b4aca22053504b1de19481465b08910e35b981696411176d690166ab1a2f3465a13708d0084b5a18f2ba861a631762a881e57046e6501617a91a1276bc616ca282278a682e38f5d060bdfa99092c5112207262430ace0bba8dc75c0b70315aace2db0dd61e82136e66604eca0ee2e602985937b64cd6a02e7905c24c2aba6a48520521fc4146d4207220193f72d1c4998b1522cc8d533346ed4200c3425497e1641974b32a28a58090de200cf9b8025703f291e11bcd0675a658ab05aa0d2983754e8372daa605759c21181723c20db81130409107a6260e96160365882ed2a057c72190f4231c65381361213f2fe05d4c06e67a0e2030f0a96c1463011d97d1f4a61948890e35f40e83e4804db2180bc89fb6c195618b594813f830d506a37291552089364a14102949480680f336a681e986713313423492034a62dd58106370171a2c2ed0485a319803bf83416801474e15a243a61b6a438ab216321d7c20931e2440d5804f69f27101c6911ab54d2960c032aea030e44910a4495a8028834143f11905829b2fc4308e22471b988b4ce29b50ac528032c8b0370db0e893603624d5811530189a06f03a2dc8c1a6528a34c803d21240681a05a4507b0116c42ad0a24ca5463a634538ba288430150274470675344c921e48a7018e12f2d11d64b18305a45178198d0111685f00e1509c81635c47728033147716d03374174e0d10da833a8c01a18c8310262d0818028a4292512a5508a04e35d0cac16726059461325203bccb90a36584b7820c328f62b9930b8a4216aa88313182212f29a958441134000d8a3200699b5d21b165988cc5223b762a2062b2882d74067281c61294c2d622801de32c34ba916bf14b5d58442a3f1435636ac88cef40898d96c8499921e8f058b0042aa2a16cd40eb24404007df03903d543711db5ac8679129652c06a582c549ec9e0f2889608ef62b2562e92ce0dd80b19b817f828090621ed136edaa802c23d0d863b838c6083c22193120cdb29c6274b2aabc16eb54c517565096836130bb669473786d88a45b22d95276da1240a05ed180ce8a15ce9ca189b894405d1881b61239c99e6300804d76d0645164b28a4a2a11df68a41bc128b9e5dc824d41054b9272616a591d32a40c74f9de1c5406b886060831dc9250a523192230c810b86f0086c43ec82810e4e0446843a62290b5003da450cd8cbba8231b021e266322228262001d70a31a23e46212e034a33491c8b951eb008d1083c90a62cec001be1310522a30737d0039a38a9216014311a5bac05a407c4c08088f0215799405d5c4d3ae21004958d52805948c8a0b0bac508836295059429398f22c29b4031148bb0680c00f269d716a21692fc928b0230b700fcfcb6711ad2c6dae44a010118b5a479b7057940a19f37654405b5bc1fc3b2230545b03142f1ce440da54815671c31aa02caa21851c4ccc122f42203e021461301c03c6fa81875b3b680b9a1d3500a00c5653065940cba20a553067d4306ba896d330552a4861e8365907407108cc2914909a6d18e5988720322632dbba128baac9a1051331020718334420b18ce724ce0fd426e0672e089011e5d0db980328460ab97606568d857684601c1801849e270e6b0403254d15852a3200b880180798458b5d1194147de0c9084a50e20090d0bd9501f6c8058140158915aadab16f8295ca95077546217109279d852806ce3ce242f240a4f2a804e36481ac42b1aa883350c0ea98866601809876d0b3c4a031d282b003a889b62044738863ed040233f488cd40047c070d401d92e582cca519052bdc1202780644384823082098a9b004681882963c6887c8242185f095ae64a2428126b15ea038db014935c5a08edf4c72101150f038e2933b046189545175e2b80baac0dc8279fc6903ac2650d4f0ac016ec091303811199aa286880dc350c400d721b0963b81047066d104e5100b1a0f081468c475018a310c4a8182105a04dc217c2b295025143d4203e5814033a684931ce5224295216a20b539c15603123bca68069a01ac8634e80d11448114d6f1dda863080ec8232b65108b0891db800b6228b6312a09423225ac8d208ba01220a74a3d910077a0c0b8a341f72cd98c200ac2ad2100072379601598c020a7395a306aa0735e9873f7901640d3a23d00d6c34050803c1b1441b19c164294805380f378a0cc4b916854760421ed1a2ebb598212010036a8802282ef82096a887984cccd914d530f4600d5a08301a67a63280035d683217c507cd10ea926c4428ae0101403c20456430266a5086981d5980429d9e6204bfca806e6585638b844671ca013c035c8d99526036c0d10d1423e3188a730ce5a85699924a236c00f60253752ab7d4d065a398032500f48a2c835e40e80933804378d53118ce2a0488f4483161867898139cb5a200e6c42906eb41233448c491098a2b061ce53e291a2f610d71500502c80e6e005e843d6584477ab08f648005c24309c1284076c4005e8f330628a1cec91828aa2142e04aed4c8be010371840024a1420181124c8911682ed968672210a86a882b82eb651c36cd005a087436388d78c821326c1e441161db44834a228194a01a48405e301923d60b026256b651626bc53a46c853754415b8807010f0ee606'),
	(31, 10, 0, 1787, '\x01fb06a00052236c2aa662b4688a2c1a89622268a7a1cf2838367e91612921c439942359bc5081294258c6cb0a2f0ed9702d4c13b241f1373909d9541853319f2e743279a23608abe27079b40101988c2bec6244a4020a658659a558a280995922989a434686a10bdc2316e18c828bc6da90165c0c74c4890f8d1d2b646b91046d6b50a03113fda805c56589ad3178c600e20f26e885310b1716a4c6b7a14c598b03a4a1cab08ccd2ccade9c23ca45488dd544e330a694c28b203254934c28306406dc2b6a96552b1b268064a19362bcae2e70314c2ba24f57503086d18bab0c73b5f48a9a005988d16d18aca26054760d2b5839b1403340c78c50e37668636a9613293565b31102830bf9ac5a51fab901caa0b8920d700ae08c8464e3cc8830197aae22f2c68ab710089084b064059a8fab9600a7798baa0da013462f30ee4c80a63cd935c862942094273080c318146780180683e142c1d8c8b45c1384ec859c85289a16d0a67289480c8b4a712b37001754cb7d58815dbd462364b66294c42c240a504d7236e22e0d62abd304e81b5330b68254766e7a2a9a2df2350ea37862e9d10b88420283c92eb02855a2632a27c649208003a218af10fec92dfb618ec6990a86358c62c4310e8d955e0a210f3db6b6a9a0c4243dc6b1b45691312402c83604c3de12c13405612dda9755582c360508b6823158672960760656a43194281a96d11e704405f8ac267085180274465f50a663173a2cc480135cc48c0a0bd18ec42d0835f90706f2c52ac0a81e682490a026b31171f80366e6d8142e563643bd88808d7c80c06ad082792186c7562d4251062bd834f5044bd48305642c229a89264339e50894822a65a197bb33c6534de301d0c22d4c01375f8dc9e288450f5bb95a1884cc5e406a921a2b4c755659e880d78622114243659a367b9173d23a6ab253562b7919ba0dd06b9b862743c0a6c88695510b3a7031ad80615063b00c6a2c6b26b7c3430b5c1af0620660862996a538514135c859872d3991004cb6c820a72e0b585414a6b6fa147db810afa160ac2663c6311089418181e13258765281080e0323a18d9115327c20040f28013ad5a88c20ec41e0a6244397148c29fae88b250f20f1401abe09440867e40c7165e6270b8e5eb00585081906acc9b2280415d08e110c6cd9d514606ae8869ca1a71a3ab1a187151c0dab010e7cec80cd540f847a83ad0a489e82011bc9c9403ad6041d8820d0082f35119316c0d41051b89c419cfc5114288dc8370d2929037821181715c05e1ac849b22164b4bc62126f6918f59102b68b0d0482085c0a815970c855219a114be92c0aa7220d43b480bb611ab7400b25b10583059f1c6c890320d356c715a9a2ca36c5dc42651b2a4c00dcc2d08baf6286668a0ba5662fd14dd412a72056ad218484cd912b2c4cc627465024ce3018ea511e22d0b1c19e721d4252cad8841a56112520a5910ba285a322aa90bb0560025107441ad71277e4c1c8234c620fbc584c62026e8c918508e2aa5731125c0ff21655f032d182dd71cbe905226844ec869ba03a20a285780ac6487ad71863138d2f81944155444b4fa41018550004ead9a70d72a3592c00a396182288ef5ae8c32c641bfad1229dd406e6e0948280762ac0d80734be01c25ba6c8509687f580a44eba4821a60139a008f090a9dd60c4a758518d01861144238c883ea0b2047074c2510c4b85c2d134288f20098f4958208410320524530bdb790cc8536e4219a0f35705b86189cb303194a39087ce5bfa548160889bd057a38cd0818a801b30f28b0ca92b158b288206a041512828aba86080a39c2eb0b58a740c252377ca5481f1a4ab16c909a74492905a3c9938a1941052c5203e50034278003618afb004ac4220efb330b3c122a3b91030615483bb149a02242d5f4bdcf22ee378816d58b48ccc685c1123e318c50a2a581b41432c82a6680223b468113065010bc3dcfa19d602d42e334391bb66254e3475862cd0d6c78d7e0b7222ab2810893080230cc400c474c4082f4b549d640b4c061da37f28261407c66ae0e21ac9be520bd6d44036cccb8d749c59b32b14094044b24a979ae2d0024c19ec31872c7c11b4c2c4f622020c03947ee1d8009800e7a85b4b88017c41212d107c4313936f9200f2eb62cb716ad685684638f621adc44401072d8119516cb24bb80c38a423728202a6868fb15aa54d8e1420a0757a0acc00724ebf98e0224c089202995b8c8d111fcaa1f02ea0628403817418f44b03472ac05a8446f0908738c22a940320a41b02380dbc0099ad891d2c803e9d817a620f6c142f82440d9c63813101063bc00811bca800f62214836db477b98971d0980206eb0d2cd4c32c93c06a21b950f2b8b65284742c967bc50a1d80389002b2c38dc4c80cd52116f1620a814b06e139ec4229f0210f00a45a5bc862105d8829101e34869b02ac91803e639357542056aa9272021a2e60652846c04b4169145d15412da03610ae6390bfb4c592191a4e3282f08ce60c368d04c09edad085042e335f0199a5480c8046218605482c126da01118e6a92ee32805a3d13cc90838ec2321b4214802085a3a17413431c6ac0a0c1b10e40db04c3b7d6184332716620c50a019014cd6802a6019b87af453863b1890bd5103ec63d730a2036723d4c893c09467461260189007c8242fa10d1660c058e90d0518aebdb730479c54642e3685334f8184631c30040b58e210ad1b0580334d18920ccc5d33005aea8a8568a86885cfe38435820424362c4e30070b808af3c41c69044ffc020b09135e88f1585bb04020f5c200a07eec3399451b11f3e802a2a3a8c1961f6852658e35f09fd8109458167c408c4b5401a9973048873cc61059258a0b4ac90aad506812d7280a235000b29887cc6455602bf1920388ba90df407d681b1742b6e9aa51419800692ad878a14573a965864625214cbd3442a71ac3a3ba40a9406c300be8ae31c983b9056b9182a154c45c435e1021c0971c620aacd3021e33a117439cc5b402d2403e43a330904e24c10c65c4c004c26bdc26b950006404370a23af2a80ba66e51af588024803e754b328280d8a1900c30dd085d8035932d1044d1542208a02474620a6515100e94443b30050d6526158afb28b0258ef628034703dedd110586246162020b177b480cf3491015e28a9db26a5da614d4c10d20014c839cb88200b291aa042ac814e0614c34918e84d9146c37ad404b001249202d02533c888ee50520d3a40f6c5544ba092b11662da043c932fa69da92a1a2d954d584d0c32e1bc525c348d00ea05f5256b02a0ac5421ae3150635b49cb00cf54c066685a5965bda06a8006e8f4013886242087c6ca65233c65a1e5a99116d08ccc388d5481604a9c33a108f5aa0614e7118b13634a20b18b1b7c250e8c1e6dd273056a866a05f3b6be00301fd4a05a8e324372b44924a9952d030460b4925267adec931631a71aece7a486c6901c185be0b6a09f5100fc994b86b0004b3038d8c1cd88515c4482ba21504888410bcb1c2431270ce5ea829942d4e40a844e18550d73010638f2144ab485a0adc6c24adc66a1a003438073c58aae264816394551a0a12f46a9ba00776b29da'),
	(31, 11, 0, 2156, '\x016c080130d9db7816744698d68d2621ba17e50850b7d01b914f14db09b70e84da6e3668454ed1e484b48824d838e614a94c18a154d17b39295d11320d59d12595a95d883951450bd96783e691bf00b76d4b673b139258911931d5e0394fc1c5e04e05c5e9cbfc670a7a02cadd665ad1987199da22f48612a9965332f3d250286b348c9336d4aaac725b5b056d2209bec4ccc4bf08efd017882875cc6c9566ae6e9b36d4aaac6aba619824a75956d0581412b955ce710abec7e2eeb3d37c750f40ba21acccafa98ca598389a11b74bb44d74292e084e6790d114a529427a16d06c2c0df1263fc8c04ebdb0712832fbdb0d4567467683d15c5a0c850f2211c17499a95dec3c92da4aac364f9500568b6516226426c30209b402b5e1866ad498bba087b16f24182ce5559849c1aae64e70c53c50106854319dcdc2aa409bc93986b8f412661693abe36830675f2223a11461b8082a02db4dac98dea2d862702159b40d950c64e9eba823241d91a29a0e0583a284566b7746a5c634131909a5688ba2a321594b9daa8a2c31540c5f23473ec2ae2bd55d9131a83d04ae8dd23cac094ce270415c659e35111e20b21df50d492d4277d2de47c828196cc52a63edc5098c7c8da3bcbd2340afbcb09985981c6a3814a1d6603020aaabde90a1211ef2206f16447dc4971a71b58975090d04c2199e3efc380f5e50342532368b38d40d21a40585413335acc8860c7b121642c41499a1fe407788491de6508405b2a318f9d115ab2675e07406ac6328a4e18b6ba21eed06423ff461d591e951118f7a29526580c8ce9a4ad06a4add58e65668cc3b33848de0c55117e42d1228561ce4eb38010d8abd0665c0b801d3464f5e8520f3386c56df6ecede05d4b4cd34055b6857e142fcc9c6aea5e16838cbfc9692421da769d32174c247a4a4314637b2135b907db433279da8181b3126b86630545ef0418d9dde018591558c11a30f9c6aacbe326f606eeb6c041339ecc37a444a1951117fc318125c03208e1de22004c1a44ffe38ca614ea0e066b176acce8ce3005975957a42aa840b139c9ca690dab885960d1a5f74c3cf89c9cb7624c99ab2264ba309d9886161bf4a0115b6092e3a775a0ba728a26af11cd3805c7cfc71a814bf0dce621fec674ad6862d8680a1df346911ccaf2b62628c2803d4852061e8837446217ace0f8a7450091c7cb9c1e683bd28a7a18148601e08e783cd3bccd5c269916008cf62a827801d930987e3252648dcc814350741bd6288c02a4ad7d6f4ce6932e2863404d6a832cdb9515faac0a40d39b47032368c32e2ae36985717a85e69e09cf96a438868a585392032ce700e102798a71d688190417bea430df63097cd9c10d6f0011388d282a7e108750d16174744779891edb931003317608e38d4930cd241bec0542c13c492d52eea3c1d89cf31620f1eb9c1da7267c4700088218104c349135d50d5a8643092e8d83ca129210f095124620dee8610caa0d48c65b44540545a95fbcd0cceb0b08ecde19c14f9c1888495459486639d184ceac21066708ee5a0cc980226062da3e521212815c3e08e475f040c490a4d19d44396514f694425dc47cf0f34f01389a1241a98284c9c9452e680a672b163c988372a535aed4318e18bfcf14f380036ca161772af98596bb777427232de95c190411d7d2196db0df0d18671e4b0e90f02a796e99c5d69a01d1eda2bceb4e3f2985a711936c641283a0127254de2934d47c01435b90a3c1a071367ad30480f83c1b8d23ad4610f20da6c01f36bc66dcc0c988558e540c23b498bf760c577624c4f9842a14487814939c6a11ea7a44c8355494edcd2b00e8c1f40720a0a8503134177d847b7ec233f46888420deec17190d29c40db6333121886baf98603058a8bb88184b88184369208f225b0e0866aec4628a3a0657d5482c0789595a41b2c0196e103075c4280e41cbf8477c9e20dc86486c59ea560952cc6c117c6edde0ea72a4744b4bc8a9216051a8c1200ed5a379a0a99464be606e6c6ad05c081d73b6a1ec0620a735aa574e58560561804e35e43441e8d71a72694e99206b58a5d8551448c10c2e43ccb3b811d5d1dc13b969f900305a748172a87ca4c10cf22b7e7923859ae4b36aa9275344764c5c6499051213880171ca54511d2252931488168701b5994732807aa217d88b6fe567b423a4134ae8e9880ea5887112661819ec6bee6439eba1be61816acb9a31448639f369d825ea869921c349e04a6c66789c3321559bc1643f357b22a0b508ab11f12d302857ead8a33ccc11d82a2d52d1c934ac1705fee8732e5258f62c8b1c8dba66f66807c031c50155463dd0985eed39c3bd3c0168be6a644f36f2ce3489a5249aa72d2039a32cd48c4bad1a4c8813aecaa43685a35a506a203e2ccc35862cea71f94ae35e8085e202ea886a06d4a5b19c55af481a98d15fed1164e3696807fa2090a488c95f2a600c4352aaef66283d951120cafc7631c526ca071020b575ce302d626bd43b6733c62b8d80be6c4f14413d7558478919841cc39017b2d4230cdbd99e5b4831805dab073160500fc4930d39347ec0439a9c5165c6189c31cb3a32a7990a0a02d9bbba796b5b1116430a46cceaa11c2446149d311d86a4698a2871d59880acd9ca182327a40b6606ecd3bd6a98e5585727233bde15652d79ec195462866603e768b80375403098350327e8b3f962cb18dc4b1590d61cdb769142c810758159b418428b057c02db701ec1690640dd4a3bdbb4d276a99710f2d5665a9046b9e2d4e5b4646b4cf2b7f34677b4471ee3ad519c8280a860342b408dd51a9084fc01457ec40723e6b20892090f0c8ccc2541bea5446be6576af44983fa108ef0259ec60b3291b01408931cc530dc33ac08680ecd90bf9abcd522ab060f530599dc28432947032b8745e4622e32a4f551b936345c8d6911849034a8cdb4808821a1720a932b1c710169905cc88b018ed4b960a541af51cfa90c9163f89dd0cc60c98e7596407a4caa16396bc97ec2b108152435f8e1c7d8434000c338d39867dda414206060668dadf4096920871c6627366b871a047908cd3976558035a28fd68046d28151d1875c60656231e4d0f8010f697246959901ed942679b1c7741ac32048596f1af5f85464bea16d330a27c76a8340a280cbd2c6402fee4343fb98fa80713649a25d5105fcaeda30c28c2c87bdce94475182190336738d3fbed016a37f6c8ea84439c412922e0d13292cb69427529b1c80913573a1fa227a23dd8107e19a92a23408e176d76ef302de065b1b1eca807752483930e2229f1b33285a50757d9810563461e062250ef35444115e85cd80e0cb5f666c2f6591d4684a5c682a859b89f9114253ffd0ae88c3848d460017d3dbac232de26b694ecf78cdcdc124732522038814d6677d18428e24348360b7237817c6c232d03096b32aa686aa1b6697c9de92c04adf9bba082f06e951a762ec38c82523e261e850d4fa409824192948bf0c074beba35c05a9d399020a0cbbb1ce8038c4a63d864a3c15bb80316b912b2494255f68e4d9682a0bc278dccb9539c68a4a8ef0a910a65926c772021710906fd41588739e259a013f2918dd91497269de6b9359a26f1992196d7d10e42e54343231d8a78a28e79564a583c860264a2970da1b0dee60531e4590c415ec3c2085c01981a2e060c09c821c587240f111b495c96f48b3e564bad8843c93f7b42d4a95d1532852989049c99e128e41eff4ce759c7517d87ad7e271b79975220e03736b99e17409c2868c049a56488a8641190e46a3192d646e5ccca16d5f9616616e05d5228d00c36e39023ae514dbb9478d48a1a9caa41daa1b33062c710b0bb631c6185a1aa50b33e1e94dab8437d49828164974acc5512dc236f4576c809c851f3096ad76c996a10926fb114f3b8fcad20aa21c743584a1b768855c0dfd498c20b3a302b096d4743d0a35f67c816128a3d99306f86a9ee2e6543b80509b261aa9e00892057412c80a295c1c256452f508c750ecde269c1549d48d8c2584efb40e8d907954e0308cc68141088519ec911f4a8208b6c9256a86216ad8c72a3fa40b1b7b995980c09e6a4c6658d6c53618f5ce14f9d8953028b16fb408172570996dfc02de9867158a1b1840dcdb29660f1943c36a804b74582e848180fb82b99ecaa67081c93a1a0cf72c60516b11cee830a6928735cd7009cbef55a87b4bb104d0005d8c8325c5d706cacd9ae4300b065b9f'),
	(31, 12, 0, 3641, '\x01390e1120d319712357fc10a148b7390bd1c689ad51357716614d197e11d5344bbb96bf599311a2b9b114baef51e47d7e69d74c2622a75ac5e93591aeb1ac17952422d966d50a99cca94a8cb14d2943bf9633cb6d468f6c73cb52ab941986d30603d06a4bd824cc3c96b1bc60cc1b274d0b67ed7b319d359faea68ea0c92da4909449776221ed63863eacb3473fb551997a48554a2dcb1112994f404800b9c2cc6941494538a3e7154e73674da97df40509ac5667b7f8875024378fbed893003785a5a6afa2147bcdad424dd996da5f746dae9b0806dbba7a36112a70b10b1712b5f82dec0b1e0875b64dd9c856a0d56358b1d333f01439f73009bc89ec011646c718fd100cb675517722b95230ade6a4c0991a48139952e4c7c2d6ad62d300da45853a4b75d391142aa42d6a25557d0432b1d30962c5cc69d154086fb7dbc260294215a99812b0ab4885a517765035c942a2378350846641440e328833b800c487b8c136449b2034a5ea0d5608edc01cb10b5b8038a1dc6b340e8562b80b63c1d04698165829da701a92a85808549dc0111d88eb2024cc230810b069289542d8b9a1b9a2b6a6caae540afa1a28a254afcd402d7680ca50d850a0867a62e8ac0121321423a2a01d3145c73a7340f5283894a004690a60b9cc6518781ced43a827e4222432072c2b84e32e4090df3120472a07bad0040c2b17ab42d3ca8dd90ce330cdf4864e3c21528c04a4d2646381b1d6cb16ec329299c73a65d7300b4c49ce46826a6e78066e638270c1c290ba1061260209c630f6c20505ca78366e4631f6288f84e105143a81c138f202d9ce30eeaeb2505675e6f46aab89e54c9242b5817d22ea016d14e40cd483aae1166074cc5c10c731a370061505c501532c341469c3a077d2559e1908a8084403c5040e08211a8768e89442a6c78e2437c8715c82d388b87a72a6b993c1a4758008aeb28622bf8300eecde822bbbd5f6056f3b01aa36c2cd590d689a3d0a9021343806b06058269ac395662d4daa121e23dcc8530a446c21064611d100657dc81b02a0223eb10d330c06660bb83b0add8520587282b35a64eab0c2290434d968fe021ac280b6630f8a39e62b13913b10d0a0d5787d21190b0512c888d14b4cba068d1b88ea3a8e50134618598589bb65ac0f496288a2cd3bfaa58f24a4a9fdb3820a0c33a59a03129b040a8cc16693346d6162a1beaa880e6bb6b916dd6b262e21c3122298a70d82200268bda984666199c379ac402eed6d3108f50608e5a6ad482c6bb112dfa20894a0b804f37ecac0dea61bc414a2d8963643840891c0294298e8014e4d17401c625c84b888d964419a1a8852163181de6101965167d01d71c039a85bc8f74ca8f34081bee61a83150507441041132e878475e4540a98860ccf023ad3b56207c1aa3df5624b9061ed944936990706abd40e953196409870c44ca403ad202376cd143c810ba00f0b13f423a8c81751469d8b00ec008b1116f84110763c8990d06a915d439eb744b0bc5c5ea0036de5eb390df0bb00c94a991997b0ce5d231253430534300825819a807c3552813d2613077946c10481f04943cd20430c7d8331a1b09f5a118fa2a4373217415ca78b895a35f85b680cc06b25356ca80d5682e37d4d1097580080a0b50953ed56143046d8444414a1e12396924717a008266862f3400b807609ad2092ea1207085af4234414a01ec0d6850948eda4150a99e67a130c2c0fe08f57617dd40e271601f1001084d2ec2c8110ccf718f964344c204055c9f8a906604509914e0aa44a7f318a56ccff10b2925d3336436dac93e668be8a97b6170f5ad9564a6af37019e96119146149094725427f9a00929064917b7a40eca08c26d010ef908260e8184963b18126485d017f40ca80cd92b185d8720d806ec1e740f004f5a62904e00891452892a1256e2853503437069be000613ea53a14490ac91855a0c4134426a342266845083703717bd246f18b37ab3111a0c8701030db501c2e9822404084a4682e9290a630ca60dfabe0c0cfdcd34b6e1870ff5524210a1a6a64c3c65cc00a0af30659383325505898a62aec9f03096857517d6dfb2c0ea6adc19eabe8bad442c8569260d7b95dea45af229a008d886aacd6b1e05a926d354570a5c512df148a2c4189899167064881f1b85c4c6d3c28e6082090f40088d5214487f8b118e78ac1108bba94e889118f20224e0314413a314a56bcdaa71f8f2332612887bdbc2dea286770c07234d0af41baccb34dc75851be993c87a614d2dc2734636786e64108e64c907968d089d8b58936981fc792ed4f05c68a51926ea09d05a1a1a79c90c71426d2010410cd261640430b586cd1b9a619030c211d9f96e91b074a60b4464645447c6576a0869633560151314cee9a8d18ce408d2898b00340d742324633966681782847d0412b244594c8a94d30be48e6294c9d0af98bc874235f88a499e49b9a65e00db53da401f8b6c255f34308afc024457e64866b914596004c606063f08c6b18ad1509e35c1115f000b82a464c0108421c30e601748fcf82006f2a688a906847c3c27d24c03e2149049b1caf11a8183384483ed16094b67ba10a0ae7ad620851c346291c66d0c9ea331b070494b386ad6a548e0c5301c017d3e0830cd924675cf60ed8dd006f53e8b04457e9351d38d6c898a749a02f9bb8349c91d4c6862f689907248d8d605a4c36e605ec2ad8c3006f3a80b440001f30136246d04b158c0154339102208442142010ce5616170b4cb30e02e1a315851690628daa309f55ad335715150b4c6943b488427272284b2d4192468278688b044b7719ada430a99c3635432c7dc696471986e918a2949c91ba11acc9bb00155d8b9bb988c0b110d1d85d364d45b20d5486a6331f4dc483a09d41cd2188162814038ca052862f06f67585d6ef8d08641c5b858b8893200c8e5929546b151db86dcd316515086f6734cfc2c532e48375d1a6931fdac3724d0cea5b4bc136f6b046c48d8ccdcc2e8f702321a38be63a09ead4461910c1b87113b68d202584f42457b10e46c4313d18310a75443e24275164a9bd024c3701205e1034d8e70720495821294eab150a50c0df55084236f444d3399b046e0a88ce29a386b79c3fd30cad539debad1a23926069219450026a3c728acdad41e996ac8f405a822982e246631826f266d196a2e41603a475a806253826a1bdc28a587b5b6c08226e24c0ca431d41310c902d2211fb21150b5f134c2f1392a52c23ccc9760242428a4e0ca14e82ff501c084c820c20f804de4c68ae250a4184915a324461cf31d2a4bad42ee915e82414a744c4632050f28b58890f606353076cf0801460d16314a647732803dcb970aa9dcc3801e7960074a409d5128d5eb154c6f0dea83bc3845e536a18821c1be03de5465641768a13b1462280a94c906153e32e37012c33e9043ccb05d0aa3c22908b482dc41a03122a3451ae0a74f3790286ad40e1a63d4b713a341b8f4513806d9d7a029483da05330143082881915ea51d8afa11825c838ca011158ce215287410201c64b1bd38c83360a29644eb9cf2cd970956a812d060d0a0bd7512f87b2c0aa6326a3ea305c9c6fe4381ef6e8060c07cd0f7dc0fe8a8d32f301611a4b41162763a087e410857e9491a51f829ac1720492b27b2926ef08a989c85c800a43748df8310ac02f73d69041f71b6d041a67c7cc10673dfa104c22c3812659f4aa8e8909c78e38b69059b5a4c316230f040d598c1ae7e2aecc5c40c368963d6d83e1d0996b4f47cc36888f3cf5a23a1046924cf61a8bc0483764440fd0a2453b0a0a6bbec600d02a485aea144c55db402f92227d449124cfc11885984c22a91292a4395771ad5cc4eb9a386329586dd7541030225328a0d35c40b34182f7521adcc6c625da5a8a0313e95c0a2218096b08a70a66e335481341cc14607c041f17c66677441131145902404a3d67f018cd84c1e01468364a2a2185a19b2e84f0d613cc1e6a70b521c1601ffe01d128a4021260604e186c0d1571b013154c83c5e4380a24ca9d6a4090d7611bda01305132a8c73085ec506022239ca6d1b4095530b20e8a121685202c948da516d1c39140405f8715141b8130ae864832e534d3a0a070043192485309c09ede649969456da01dcb4d32a681a0de5a882ded5cd03614e9a0aca60b451988248e9aecc90cfb821c406e03c642313f35f6412056603d0653437d0d8860439c488502e65a41eca78e90e4489842e18506360ec714a4e8276c80e2f8b44fe8580ca03476114ec63c33268415814c890bc054bb0dc2a58fc231c8be064d855e8c4354a33d8d20dba8be6ac01e3c42b4dca3204a7422837809ac7a649d81d11ee528223033bd32869c207acb2aeef9acbf489d86968794d1183faae35f16601b30da4ad52afb0828269a5e00414522556e327507c1c24f8be0805a465c710a17cc3d6274344222440c4ed78084cdc9c275e886e6104791b94b54d011b8069b8134d01867909e75a061503960c8a8623ed44d8cf648b48762458300f643581469c34335125615e2554cc2c070e887e140482d1360241889052664583d34b1635317c62e5018a8068c3402a235340f84f410242456f430253c8368802083ec68e84e1c63ae6c931e10a554598891e656c83a5a25db3814461a93e2141435bf5b581a02d835358bd9b26ecc1432e82cd4e92580a0e9b8c8728cf118d376c7c0c35054457450303bc08441b1711f0e92531150cf8d4305b18ecac81e6735de098982091fb984182a85e8a81b4595d96e2806f3109f47060b071e8c9372aca139f282180b0d87b822638021bfc2ca5018c87e0931c86aa3364a436812a53ec14640b2444d01e58d4923945904326275e20459484ec8058f751a11838224eb76860d2d7b4b83a24fe620a09834825464cce4e823e01c19879413412b014831e8a49dea522d5c53641d85744d06ea9aaabec037d80ecfb11709d5b067e0a480da404830b887c21b89c7c06073a73914c3d12e40224a8c0a507049830456ee813588d26260eacb79198e4285486860396819d4073c667d18f11124541846fd640774a291006541500379f486a90c60074d49d146089e794986610e89758456947eca132aa43e98418a66e07ba58694e5f1084f9e2db50412b40f24c3e0a66170f419942a01b02c75236903fd6a06eb6a58415604472b92782f8a91f84928d7346a6f0cbd81452e067443764663c988a71e04b561923a04f5aa14068054b893741dd702a8973f899f692843d3e0726414efa46c04c3390002217e2812184c6480218cf5206662e6c0b3a3a121631e8fc3702a6a0a80e73090641828a281cdf19c100743cbb078ec818a51467b24da43b1a24158ca5485ad58b398c0463f1b669445520be890d3e3b0981547532030d0323433900e0c4baa18129490097814b357a46896259a08562726eaf6e4c0a67bd778857e34f38200566549e9d470d5de6e128a9a680b3222e5154939cdb292269213a54dc301264ca16496b16d4aa62cb2968032334c50c99a22c7cc1592c730ce98616a0af3b6e01d6c52b4441549c6c24e008424098dd2dcd820840adc0d09a8326a1118c8348f1bf4a01553ba531460a341029a1e02122c7c085b41ac3d19a30b63a8a261a4d072d78d4ac27a626492de962986a146e6e69c851f0d019993267bf925130e0b1d24c835232cb7184381ed05cbdf403fd62167c815e0580a937260357617246523a6a2b4914357303e47bcc2206672cc06755434aa4398f4b30dd845684d401211e3516054dda2105e64105708c5c8a8a873c934bb7434084c20c9d8935b4085203463d6c0b976f8c4607b150bd20f7d35cb9229b00d18c7a88135d2f4d10e85749f906e581f7f202839405a0819a509459246fed007a1a931247e15385c0eb90d07200a455132739f0c35d9baafe9078060cbac2974160be0c59814b0b911cb805e42048bbe930889b1340bd018cb2638926ed262f91b2917a36e76a50675701c9509855ae286b8e00c33bda25151d075f684857b026da06c22953e8a946351338dde954681463d172aaa756568ecc9c1a696202a2bf8dc19006ad6312428250f5637595b28d818d81487814a8883845c81bc755e3169813186e034688dc830510c89ca893a8642c2628fa2a0aa6002d2e0aeb010e586d9d413b8068f5b926461a891b9395702ab23130893709a17058191a22cd2ab5f5f10c3343b85b267a5c5469310ac74324206ec34f6148308b7d7943c82294640360a2ac24ad486759228621a0cba03b8864bc62ed03c8c6306b3f2718c97198d81b8454953e99ac1233eed8e89c6129b3b15142a0623b5f1a00dfb129f4abfba50b04245604a9b64d067855e6420815158a55d63a6227d6bc2b5d58f24a11676cf60a377cfb36b912fa08c2c0b9743bb99651fd10510c8306c0b989aa8477fa908c1968486128a0b066fcc62905f96cb5e2d0ee3723c375152a9338cea8c5409c548e06c13c74962014f52c4e14b5c9a30812d0a6c9953016610cb414ac695170a0d3ba4071404d41943ee64b4ac454c862ae31869ed8c5cc1688d3aa15268d41e9d31f44dced5368a28ae048b45742d02d6030f48'),
	(31, 13, 0, 4096, '\x0100102100a22a416c4710edc53eabda58348580a997864cfa89300a643da6a19cbcdc802d108dcb2cac348e2acb7ec452a7671a2721e25965a715dab2013ddaa16efc077f852579ba48d4308e9927eafc1600d5f3545cecd3982c70a8ae145d46766916e4691050d6421a959d502ef2db680b3a0b3bcb9c5da0a2ac41c36618bb8d4e240ed8423c9b0a915ec7a34c8e8a4c2dbe009a81547a5c03a27ca9f726c3318f5d60408e1ee240044b9704abd82c148554cfd6562cc97565a07127835a39541fd9e00738645b5ba2d8ac093d0bc8ec29c915440528e616db800513d33b3b1b654963bb06a0bd93c5ddbd96526eec13154680ae46a31644a5cb30852899c5c2098b1e3a24429c021d6d64ea30b5072217339c6a684e004e65ab910d68f88b6209d0146ffb0b9c7c446911614c94413b7446b64172e25470b58c5429fe2222e467bbd7461e8a405b35dd6bd9a0f4219a80521aad4117da6936da944a81ccecb681fdace8e36c8d8c4d0bdac04cfce59814cb938b0d06680e9e83ed3c06c2419f4975007a888d9a752b01a215998182b5f9587d3896bd2d82e2966833be98c794678e29395482dbc2b03b9683220b9742f4a2278ca80fc3a1b11fcbe83c083026102b071230c3d7182e8419fa5554c5f49c720cacc1273910d2b790683a6dd817ec3090be54873b825e634095a32bd99a670fb02946bbd2601f7e10e60e427d4963a4e628e86a488d14beab6aac0cc548a5b209b1de8506b16858af2c74a930294d4cfc5dd59606981b4ad10305adc9adec6de3da84490136654229cd54f55977a965590501cd20271b75055d1bfc05a982d6824f4d34a9a34597412f9597c887171015d563903228877911c6230804703c051b6a2e1750d95ea1616419d9b25c52509aa110738d895ecbdca0640a128d38442cae21c7ef4081ca511f743d35aac15fa2beb0c6467015ada823968d50b0863e54fa5a02a13d12789695cbbe28a4d60c6d569f5f64b819da8552d0b03386cad48a3906874ce46750e0611871e4e909fa168671fa92d22f1571022898681dfbea4dad02d396b6d53e035660a548196cd33e63544134c375c13a3461810a0237d8888af3e602f20497a44ce61018f034a6031db2501065917503349e60c573b4237e099aa141bba229479ce5993304a8372baa85b49b5d6419dbb388ed4d18f55c13ca8905b3287a8184d586420773043032d967c05e0cc5954130e8a31fe9029a08aaba42ce5e068e65a0566e608d464236f8956067e15967ced0723265c64597492449e6c8940b7a888282e1bc5c6d40a7aacaa41f1a00bb526831ab903435ac3a59bb601b33688cb04e1cd1941fd3fc490558dd52a452c36ab0e9ee182db68cb5a05ad465ecb91d809680a9bdf385a5865441d902ebc6e836c006226246312884714c16e41eb5c17dd1e68851268cb1c90f1ad32cd202df5b718d46cdb852b85b47512c60a21641849509906eee82a4a11b775a592a90a19b9086d9d0c7056a0ca64fb3aca820b15fa8286963b5b24582e7714e401495051259ec0b18597dec07d408167046312c8cf14c5446f1e4462e1a34daa77ea15dd06e28362d0ca2074bae163c502031c2540e8b600e992428477980276805c11162cc100ca0223af8021199410858609d543112025b18582a0310212953f08deac81186d4a8834c00f17b86c2451a8d33b00f31b1610ebc0bc014a402c41a43ad302afa184c8348233e86cf78295680d198c6b690aeb8c13a707e9a22268b728806349dc68708ea85aa00b16126b302c443dca138300a18442ee6218458cc521b200c1b776c271e8082552533521d70068da03abd01a18088dc05d6a1940124642fbe132c9150a94610621d03c51e700479c1434361510d18c203a04ad615f90518420c03191b208e91f16068afc014a29c00ba613e54584d1276092ad2486e6c8ff46018c18294a480e8e7ee5be64311ab36b093443c4588ad13151631280a0ca21799c232b8612f35d22373ac06ee500808ebc368112b30cbb0586cd0151226da0105842b501adc87488eb2204843933ad107b01315240cfa04ca94a2407021881a08e520901e708a5296210fba98d11790330822c803cb1c3832c617e4083301360dadc6508d70882126f3448676b4e320d383a5a216a08dd1f168e36244984631c1a8239ec122e6843226a5b1186ca7c66d940af1136ac8832e02ac0670d8601f542048c8559ef3a34906616aa9471a2603e28089ca8135127390546134483aa4fa44be5070c631238d68893320600c8499018425e8fc815f6212a1532984e834238480401c22640a9218308004a2111ce9102448843021e92a021b6d8d619caa70b672f4614885e98bbf28f25bd4e9031aa2201ab33119abe121a892d061f918b805804ef0027503f8858de0d8834c4095da878d54c77970c41188a8b98401ba4204883f00c3a18d744007bd4819c8179447be00d30886ba30fc04e6d600a82968d3663f62b1c6805358f3a7fa215401b09041f5f0c3c77e2cc670c98686742b4f8605e9511c6d40d8741048710f1d53b41c8420460a2c6d40712f60fa34cd3a231928d25b5c1936c2b906fae204ec1e35bb797a81e2c88542ada145c805808bec8b8e2b91415b0b59834a845ac6004199f3a3227004d90222a4c6f2592340e9dac886f584aa465f691b204e448c909a548f78089ac3231d1d44051774e886461308ea83ba2d011364a9c16f6be583d314c32ecc8e34acb56fce2d4c52c0980d983cb0910a18ed50b9410a29129558ca4219006219c361e2d08fa24c9382dce032849b116308699de4d2482921b19190d085b2a161b0ba5a58d4144575210124d588dea8f78630782413237281d402581ff3bdd198bc69a388e0a0aa0cb92182fb9120c1b84e1212c443563716940530a2b6f087546d64867a7804c483a0ba08b101ac0fb41028319eb283ad624e7a18223f283c452a403a921e66e01efd1803801879ea03fd81191488074168602a0f289b090a04260f8ac6d4ed0906028fc4c2607a9621a0e66008a05028851f481b10817782c0c89337708500e8a11e8c91e691813ad6e98185fac146113f4292412cf54163929fe0066c1da167fad88adeb8831a6b9227484b203ab3013be2ac97a805a487417d4cdc80470f1e39cec983c52223a6123dd240aa23e86311a9b541c9b1479e6e82233ee025c3ba92085f30827a065a0a14661a5007c607c79aaeda808c06a16a203fa60d7bc46520602d5314a7583a4b0114d78101a9951829e99923df0ce82820cf30988731d81b688a32c680ceac60dd01754403538fbaac003a1112e8300ca40b480fa8276130f8c1174223a506e934942190cfdd08a73c0404542a1f22c2cb059303481a722f8cc01906c90906345224a3a43a047b00a5d991321849c93d6038360082b60ae3788a8396f258a94f4088fd84544c02642f44690c309ede6c1c750a8e9d9af4c313102537a0a372840bc8a886ac838cec4b468c82a25018bb463a708538198165750851e4ce7150051cf4a086e6cdd60c90b8a78af3c5469e69680f0d75c6550af2696d402ed59328670323df30a2c11ec2503c748d72b01c7bfa807552b129404490b04fa481044172901b185b831aa23e7245880cc2038a39903ea2a2c40ccf101ce39e8d1022824338553d12884223644d431a82617800930fa818d3d19ecc2d40e64643e6eb1a8218ba2115a1894e893f400a0303625cc2a3301448303503612c0534aa41634c6e30b90109a9ae1ec0ec52c0742603e6931a20a02331420dd5407808920e8c528a9aee9a1528faa03462d298073681e2840685c9653800018380084727e902a95075232d678811113e018b6504e9fc8069440e4ac988606c0044c95a1b5701d761d7a064251fe9dc828d06d2ec920e34352435a4c346ce1891eb4ba09c221590a333e3320827fd5c2ee15d90a93a8dc44094cb625f441a89452fc210e95cab49190264309427556a0dd203e80976802ae25111120993b68f19fa68cc540902d26b4c3eb9a1ff50ba356d13ae14c2dac41dea68052e704535561b83c1782c468632837a04aec57341f44c631be37d68b883ee00d010c5949e7848049485a480a48efa968cb40de32955435cd133f46030ac1f8a8843610f6054a3d40b916318aa379c171980302fd27d1a02bafc85c40681384b562dcac898d1afbbcf0ad130b2a6ce1bd925b1aa05e2661751a5939610a360980bb980dd20f5ecd482649439ce418f5034676505b1700f5fdc80dad10fb30f9fc460401dcc11bd5587e336a4f81b9c99f138302fe01dd60d501aa4ca8f62d00dcc8d200d00480e8ca083c238f40089c52c21987a90449504813a1f2644d11e44c980a08f253bca325cad0085c17664e33c116fac0c1cfd60ae1e28ca847cc5863d0083d205e3ba59603079fa12a3f9246d8d7e8381d10f8931a27e51a61a9566081265faca08952a3f9229a705511af68636c80fea045645f862964a1b00e724113098fbad02586c87a02e6a8083e8f15ee0ec2860422f071185218c24c93a8046a4b004ca9109066f2b08c6cc1018099601d4350d92a3c0951e902c3e07086727e1c830513812a46b3a013201401f6b2375092f4e1ad4830e69e6544c42d2a33cd21ae6ad1c16b066e4643096230d6d5275143e67507290798738e1205cc1425ff083ba295a4048d41b30e6af6a14261d44341a0d248fa8431f1dc34fc431547d120ae80c14472fe56a068c7be861dc008d419cc93f8007e9d11fe0b4c8210f9c80529c0c21e9847949016db587e4a1db001919ac47837f411b172a037c8c944d0fec916e41696223e4d01c602bc8c4708681c572a06aa80322951dba202e85400957bd3026880e47511c63c01c9071814567101228af9060a28ce43511823be59346d887b80ccc3e21a2192fc1922eb5f2d79e504063546834f6896a145926f5b60ba2de0d8da14dbb6a9374827206f3502f703a995500e9b2fc44c692ea6492198272a1111a10f209a4c0ac0f88d923e2a42e9023688566a83cc8c106f3122e981810b240d481515e8a8d028ad536087524a8068c8a9a7806a8c4230b4462bc8812350032a0b0b5009d9178cd821df7318cc521f202961b450d591940241780f591c83817285464c9e4522dbc53e1235040cbb427a8717dc848b1854b15eae0d80201cddae01d84e52098444ae8d9294355581df5a0283d1a4a2b1b8b457a860c16dc791e82851041434e3d865864910a08b34f8d91c67061868c000278180873ed62240e292a303b629ffc92292bfad33696433c2442246520ea0c068a866358b09e690c174a005d19195d7d66b5c1e00f89da760b4cb3ea18ea004c5bb11692a635bdb38aac1590e026e652a30b242f1575da20c5c81a3206e0a09798828c88019a46f1594e650815905f4200550363c33e14ea01b2870d8777c8ed302aaec8d88065fa75838d60ba05c2245a9504583c8381be5217c31bc001e804b28830b2e08930b342a2101d1ca3011e20ea80d9a323d8a9061c70685607c5786b0109782d42cc955cd014c6f8441ae68d02d82732c8aa88941197cc40d288668d94e04f022f802839a40644570d2886c1681c876269077db3a0d164724dd48bf21a46543d11862bd4931a02fa0929a0640829214d384ae40111c41d00851b2c04c14bcb1e81fb4a060d9a83bd0c178d4d01654bda11d4aa0e3296078ece628b4c9a83f2233824429622a5aa3ca7ae376a421f0ef7b6992bc818904b22c4d561682662d953369c135d7117609c12812b1831ec434d971b4c659c1c83f2281c4301d4618e70e828437dea591a34143f30ca7535d87293b7374a2c14ad211cca110c8d3e740404a1c8a99a191ec394dcb680158e21dfcc7c74013543d52c8a6c64fc0a08f1d0da30c4e9527b00490b380d1903e6e08bbc853124db8543e1a600d4959eb4a4b7423449078c930ca64292d173a01846a82c1b91ce3220d1c190aa21a20835bdd405f8181dfcee33730ace1bff46f94c5e2847d206c125a972d1901722b0f9828931042a939f3d2522290cee60f79680e976c5420ed86a48bfddac78d87b21b663e599461f08b3146d66d017807ae0231183cb425f0d958a6a60428c59f2c211ab114bd2869d9c8ea5dac66af5d08814ba9cd4e88c302465dcf4ad315cd8a59144a1580cb4678dc0a09a1aae2ee8988d42f4b825fbb1e81a5bb169f7e19833c33e599fc5ccfa02b1daa0b630be8823d498816d74059d174a43ad017f043da681c4eafce60658070575c4324011947643cea8a1f481c234ec0dd921b4194a0dc9486ed35806fce881910e110a6119dc498a00240e7a94813ec4095ca54ff4c23430278f588fba608062c5413c13037dd8d489471692edf0ae6a4c220f670decc0781fb93e6ae0c848d58150542b479f2c20f584d761b01c266520afc680880eb711a3c68cc4cad4024b03fb24c7748901c961ce627087890549dec01a6151d56135d49705c84a7e01f4c30d64a5be52973350f9b06173a456f80133a08e381d287d5001130600ed617c30e2a25a8866a03060ecc81b4f10a90483a44132441f14be0301cd51375cac18a01139eaa8fa886959844f64a46972ce6a001356c41cfac138a0b28e6108951e44918844673c0c31e39cb5ec2224086102a40e03258362e10c64d12f3740219b2d833efc44a7b962017483af91955f147928237ce8e32769c814861eb543900f1043190dbb2865003c077f0091ac7b1552013906cef1acc13bf4a556a47083368c4e0cd939ca02b1700dca97192066dfd146768503ca6130180e2a7647c1ba86d6980ebc200ad00a30c6dec069008308e948e485380da2687bd8201c8862006622c28913d37038a0bc2834040a0eac916290c96b055457cc90705a68a6114242c63c2984ec29060db943228abd0543389423181a7de80808025643eb880d89c400416b40c739b44529886644d178c6d9d31912116cba08053554a61bd4a3b90c36033b7b08c9d83a52d402981bdcac73901af4e31718023fc2514040bc54032103d1807227b8418e90622f1306c1c98847eb82a5a17a4a430d63cc0dc2911e89e0c7c476913100ea7061bc53ad88f3a88f3479b7e1d49d12a99c6d0ae8d8409c96c1c88ecff4533806e4d21d0251dcfca6099a6173519d0a6a0d08cd089dbcabc9483501e95b510a8a307dd60ba16e83a63628fa661b65889bbe029d0c7a8d7ac37e021c6906d1d15d188915e156d0d5c8450cd598b0d80a110ab6a107e37f29d2b89b3701dac25426834d526a05751321195c018e69044cc830cc0b9099a33d1a52d9068ccbec2d00c391e542'),
	(31, 15, 0, 4096, '\x010010410029be3459e123405f465341a6ad70b2d06da529634908a7177655d32ac8049b599bd289c2da2cc3bcaa68995bd74a528fd258182606716485dbb42a21b20bc3dea63385a9f9c591ee8bc6b4952b2e3adaa2b827005be32a883f51d158ac1fbb5d16945a9325501c609c175ea24f3a035e76f4820c025d41e23b44359f8a5924a0c6782904cb2fea508b71f48358b05b16985e6a2315a14f6cf0135bb803ba7801ad01e6848d5c0ac7b001171801aa59ad10ea64b12e6e48b31641f3688f3a829a8c04c37770d160b9441112d481873c7851871a88d5e54719704303aeb84f0be9c1df6290a67600a41354ec183b8378432c042e147574d184c3511b0525dc714c7a42a448066a0c8d6382ee42baa318ccc91c836a23ac144d98e886284224af330cd095a72f5c8c8b56fb500f844809b920c56d1aca0021fd025d7145d88ffe188b0eacae57e545abae9e0d65561a32013b7b81b015e8ba31090b7033ba0c860ddfc616d9b284b14116a8692a5947e790fcded0a7b8586b3fe91a3d4747e6e7f271f071022211c356d068f0e1dd5a5a816bcd864cf4119e98da2a103fee94865e37e238a21367187580d112afb0ec2b0aac55b44e3e03a7016aaf4f5027aa6c355c03e3f09e6443afbf1481d45e9a6cc56d55e02a4b6298717a10bb4a9864275493fa30244601c90c8aacccb0e99fb288de683e6acda5019d6291f4ec089a694374e909a450aa4c44a86fc07ea6a031a8d78e256f8e4c40a80c7bab80d8438d79038d7dccc95bd23af26843cb4940b8a0b6816b83cdce23cb2653674e3a400e120502dc110cf8531a2a0c7847e3a8867c8414e2d901084ba00cea68cfe316201bea06817196ccf0a601704898633d45854ab6108568a96813ba00c40c77e10ba62140ceeb46b88d34fafa053d6bf52202195901a395f62a07a3d9ca8b0592513ff609237641898d00d141599161a24cd45748330fa9a08c3cac9137e00e5dbe682ed8802ed3d9d018eb5304d62ea8fd2d30cd65d5060a2178c6492606f3950bad35e83335c982997582493ae434431ffaa2a9710f7ff8009127a53055118f495e983c29a3512ce4afb7318d2816957a134777e62320994e08906b267561ae962e28c750b466e84333972ac873568fe36565724ba954f8e817f347f94d96d1c794c5a4b4351f9ba354980444a98d8f213ff4f056e9820a234ecfa799b7c09d0d790bac6339820590c66ac0214db011a4e0a30f30538140530628188f1eb3112fb8d50db4c84f27868c700024122ad23e64a706da5156a7a00dcd15a61f2408f0d268e5c399ecdbd086cd511f449dead25160144ad19730e0167ea414889308fb0024e25ed06d60ac7c00a565812b87913bea0292b2a06650c17eabc9baa02199e17934840ff6084bd5412322414209ce0be23cc94668008ab320c77152341e4e630c11cb036762be7a60821f0b894421a1ce60f7d24e44ab0c04877c861c3668078df828113d14ed82048a85064933d80ef6b423c4aa09a1844c0eac145854bfdca893ea2a8339ec0b2521835159ef44d33ccc62a40bb0e4985fc430b89f10739881da2cc499fca0282f602649a0944135f0389347ce7c83048a0288fa504fbe19201ff5ac01a91177882fa865a88d7411aa126c4181cac022ccb029fa8066c1c81c3c986b9b8a336d0bd019e6c3f44ea418e9831a49e2b7800427e89206847ae849496f43e6004dd5e948d27339b05c844a96508e2e3dc38f8544a200cd9172f5d3544ec20041c2bc0c2ea58ea91a86470af5510e808cc09076006631aa03b0227320690e03b12482a239fa933723ae6443918e194e466dfa6276ab6a01fc8ce27d0db2a37c85e4d8661d34c6b4242fa03ebaa30319a4d0ee0b4e0ce9e974261e7dc5c943704c21b94145f46183f9e8484ea29bcc376095714398bd7c679e3e0014501084e0d25c31edb8ab0535f5a9a4478a42634e2e9231b81e824903b21a920f7902e3bcb2051814477b523510ca869f51c7631b882513f451502ee479884e0c843c78bad18b56030e2bb2072c8e2e7c6009a428f451440ae491e3e739071bdab76ca22bc90098f242b3c7986566365790d4ca8a4656516cb0610e85f5a55aa8d33c8abd80e7e298d136344f1fda663109ffc26e6d411f3d9a755cbb8effcad716e1d80450dfbad985c5466c929a02c34c5b289279816b93840986488eea10a2d65806fb6190dc2a9684a219f4c6d652a13f98877a5ce4c70a3b71838543fa700ca3e8717526007b1ad72cf417bed058bf28072026f0194615b48c6cf0cf288b3af780897aae00db26cbd548e11ec53c44154c0aa0774c036bd486e2011ae004b42807f520d38775818cee0464c2d4009ec6eb88974220c1b5f864861a60516eec002700415611589288d62a68e01e14ad1e7d6ac01d0319fd44c90dea2423d4c923ae20107183ed3246ca2f13c30fa3a39f8c917309ae00dd86703237b2a6f5e0268f0442f290a9d028a0bce16c588ea134aa31eb1871f421b18c403d5940c2201bb083b8198aeb8449a412b508618b8218300e0e65f8a4a37001a79e80868668a49e8211f944ec03268a64404863f10c7e20072342204e44686e400c9303a808151ae3433ee5320410240a6865bd81e4e9319ffea6556b0333324e70aa3220d58880e142b1286e6a888f7422da11241080a906f5320d1ceb3087c06248b90f6daa4f1e8182b2651f931f84f0a400a80cb4a151ce6a48530f7213aa6a787d08faf1f05d166f0138f6e33cd7c0e2144688e0590616c9995ea98827b3e80e2f5fa0214e4114d0176ecccda0f6051b28e4094cc028a8246b8b4c1a34971c928106425620188883931a1bccc3180769106749c52823cc54b8a0422b1034b602d4f8e3c10b208b31c2d00fbd8074c49c01f140ea84336851a00c420739f8a24823cc3684b420488da43a1c3f40c40f05817e19020812056a478d1f3da264201c49ef83d9913b2256310dcc031e1f44c431e050c2e16094c3f401c860180346a1b2b03a802245f44343bf84cc114088e62c83d7501af3c40644bf13933ae6540be15543ecc906443f3596d7996276977491dbca281af131b4e9ce5ea0f8fc22c9b418db2c9c8d6012cb50872a90c70ce864b2813d8441ddd2e8d249acd148d01440310f0a717d560378a418f4c8971d2983c6923240a7613cf80476181a2458e71c2c267c18902858d441c21c45f5e0040d817338459016dc386eecda30071d5388476d48c7d076d486eed4da04302da862688ce9ec85c6061414eed08f14a07152bd6c209cea4a83c98d836868d70c3062a94f394215600fbdb10f36d0c78e5cad01fa1d437f502306502c8f1de320a4982e042106ba00f14686ae818d4cc1a143236fa2302aa8509d6400d88cb610f61446f583381315d5a90a70df2ac2a84ee6ccfa4884096429683703f2d06bb1362f4074d5519f14c6e50614bc501f318b7e8e13511a88134658700d09bc437f4994a901bd428213dd3108a8eab4a38d203346b40562879f5fb6240cf822a422a631562889fb1050ba3ae1516521421a8c0565facc35b2b0a9ea95063eed35984874c4dc4379026232318976601333089cc028501b3652d6803d896cd20284833e9ce38e90d610bea15275a659f6296994ea1062f26068831dc09fa09610c4485d8aa2e1a8140906c1637f100848a08a3169d08ea993ed18a324de208738f1f69010509d7d30d754fc203c0c12c9280b2cd3d8e3a6488f62c2a28848d189c70c1d9fcca02b605aa364dddb08530c5318e970f40f461baa8551999fc84368fc1324d9d1e0aa886983448a7ae036b09184d181382256fab1112d9e02ca846715d1591d2454f716e0f09d64809f556d80a99159fc80d8f2710f7416f528c8412e5897c8a4fa56c9980dc54158e378601897f4209914b19c00923e2b23c7d55bdcc3963d9083c230f78d5205a41a92354dfc120b4150577248129aea131588fae20dacc71aa441415997ba24be2d4066d02a3783647de2746a111ecc053184ebc302e4d1c14078a1416ce419648452520e81d464ed46bb00781ee7d14331e0eae0a40d8594e2e03ae14a9744d50d4091f13a323f10a2148789d481a9086c5ab601e51224f065c5390446843283fd8088468398e4c1f13c06804490e740a172056f2a40437a4448c9f221252ec3966a2800f1b28e60f6b46943662fd2304db11868d44332908972c7645c87789a3b2108e404a81cc3a072a04e6ec236902374079705e49126b441c8de048523341061eac4331420232f126a03a2860ca6fac4cba1481bd02150ea41b3271c5952018c63188449474c1e3e614561832b2acd1ea2e49407416c20f2332ec03e04a3403cc4067006d58c58242272fd81863822518730f042880ac0c1bc6203408aeb06c8f84046877441cf3551211c0be94596a808a10d540f610986cc078210162742e600030c0726e340b4c84739ba13a79e918088a136b13fd14239c102e359937c14af6e51c805e9e53c7480521b6c0e4cd64709437fd813e804911e520008cf03315272bd441b6a89431a0a0ddcc8d303869958d8815c59c8a807528883332dc63c745684d4ac458270a927c2199202901fb2c27d3403827ad5d4910483fa0945d8a05007e448d53d054aec2166633713700686e280f53456d1ebb0276c8887601d0175144f1290e34b34848eaaa1d2312dd0634eba00f0a08e72c4031893963e24456390b831c9823cf20dcca120fa84187c7d849aa39c241142a6a9075880947bd05f3e410c7474c73e122a47b00903eb312f3a41b1889903f0082f51000dba2313ca00a1b8042286f2001f548111be6c01e1488e6aa0591770c26200113928ae069123947304bbc190928e71044f3300f10d6a53bba2003983dc120a8304ff722e4ae00a2c0d8c6c1b445e208d0d99d174c353306983983ff2871ca74208950cd01325dd328036eb5008f20e3fc643142926dc256c02905e86e13d85f1a69a7264eaa21ceb02cc57e768abd0612cccfa163672a2807b29e6258d0af5d844368d340d4323540269dc0598c70ea1f083231b53833f58a234f2c50cf653c6ddcc081b28e221a3bb849128b8145053f9534fa20ce31a8ca00c521750a43660b01cdb49713a920c731147754c24446705b551f10da90caa48fccefa240da32280d44e8fd588fad0c7305d0e869b52fcc54686a894cda1621d4501e9ef61443fa413b90c8add843b188971caa415d0446e441ec9c14b865243ba407a8a055877c0866225ae43b0d3372ce072985f33d83c7a89369413619a14425801dd48b143b307ca812cb6a1580d800cb6075020a41c52854f14e81c2c8571c5a0f0b00827b132902a878e42a9b01f910c2b54889c2c5c1f876548d270b483208feb8c1c46c2342242281f080b82009267d974eab930a28ff3de8c0adfc04c729291b11e9481992a60c91bc98e47c432b8d7067d30a50267b8a1621d62b0ebe127c348cd4ede1505302c87571858037f5562bb661083b00f5a205d199954833cece0911988274f1bf26433eed8ac05a966d4301f88273c4c016402e951520d39ab4103a513d03e08d68086e9910e498ed58030f2c4879d9c8078bda4195901ea30912f29085c9561d0727088f20c34d4eb0626427e803018a8f42169a43501f0a3cc423faf41ea5415724555aa219528c79cb0121bb827dcd806aa674f500e2e00acec109047ec5a8388c557e63ad16b0679c05a8612d1045746b812299e807c624659465f580d06e58241e4c010d4bec06a12d8a440240bd0b746280df02890479007a264928d44116074605b722942810b0a37e00b45905183ba210d998202d6456b1b67f0d54a171843e499863916e383b9557b4102122786340024c89d8275200298812887a34eb244418331901c12fd38610481a184f54cd6601d54a2711ca5a11000ee2897755d23410d248739c0c5995050423e0b045720441a66a1880cc983c038202282f79a5487bb9621f3672c407037038903cf609a488f82704a2d9ad5470580aaa40375d141e93103f40113b1074a1c60e68ba21928e80b1d206a69878a050398e101cac015af2a80ae64239c9038bc218d99ea806c8c474e32188738e219e002c221e03903a48387dd4a0a03a13a38a854d4d19d620c2088ea01903802f6c833516c06048418d2ced4e039fc1912976106ec81475067f0438c02421f19b301bb44acc96318ccd148b88c5d8c29d98502eadb0c3946948386c405496b2e00169b2119c5e50685807d2131c290f1436826b4538674ca1e2c4012c3f428470c8e7dc4a9c3041406cb1157520c4ce01130f309d8278cd8abd405c9230d51f8393d8c1180c038e18c81e3013c4235c66490127c10ae503e197131e9a39ca63222c2344330c0ee2865923da2237022c98101d01a1b3783262b992b20d7d07d0d65209cea259e08291813304a36cb613e242c876d3bd205d037e0b7188612a5660cee28da54749146194547439a140730286cb10092a7e652a3eb0a8b5c430292ea3092891ad283366102b40be46c87adc3e235581bdc87758cc8a0c006fe422f9b33a1206a141cb24430e2c252239dc6d426fdc205d0d9d13e465219ec4c4cf8a0b0bccc58e7634717803ddac06ae09834e8209eac51ea12d5683580b1293594cc9128f162bd106550364286b546963c888a688803742054d16f85050ff12a027018a478ea1454ca600e1fd9558cb00c214811e7afc434d1709a7d949d92a23e826e53a7ed221011c19c5dc06acc20dbc71a65348636da3da6da666a01e61870e9b61a51a36203e9534837645765a057ddb502aa86c5ab1a5303c2439c50831a8b439ebc60f2c00c88f334c91d1468ceb48139e741630af3d40c307c03388fd4a130ea4a0e09431d736ec0e2f6161305b407580309fc142f19e8331911949b9035c46613c7ad76a0b60151722ade0205d27097774e0c2c4e98caab6268433df469510c1051e495473c29010c8f1a5bb887a50f26ef18cd49067b08db0d3525f8b42ea8d2e7b0953cc6c302a635149f38f1326c78ccdc20877c302437d6607decd171f4ddac7e48813906d4faa8ada48731bd10960c292e06aa4e3c472c7738354363ca2f200a340bfbe40cc6136064174dc1948d9cb3e80961a245ccac480707a23310d018ac03340931857614be20c8650460a83d403286c984da14c063dd68804c4e86f26800ce3a572369800f0a267ba58512993cf6100875f58524008386e843a0b732a4810d140774a5a58d9038f00a05401fc6a1730d687e0e0cf4686154e863'),
	(31, 13, 1, 866, '\x0162032128e68d21358c8c79844b653794854859e729320a544313afc12231b0319f35d274174a0d64800fca878a0a6efc550430e584a1d66583ec487c92a4527d6038c718d6e38e3fa142a6867ae9e024035d38e2108d30058c9a42346e03734a99430446ebcc130df3882710d305fa8e680cdd4b2a0385419ee1c74e4a06348672e1058aee30ac9600a8b7c16088eb93ae5c108243620088d441d351601f8ca0a7970d5a2c471d28eba62c23343d0e200d954a7ce4753190a761444c009c03d04741c36909a0cb60ad7a2146c4959e454ad9c0c8843ae2949a8a756001abc60623e4251a6192573ca54d0a68cf3881c5b0372016e5b5cecc4b15c0ea249281e6a90c228896047a5e007bd11e740203e42395c39db076806019a1b1bd02c2cd1a60723439130217960122d1013a08c31562a2608021b88a6d709f6a083a202631f1408423360a16a05019c2573687ce405f00063294a139404caac53aaa2b418064c05edcc064c8149c5c2061e12e12cb8292ca364a22a4445056faa808eb2e60d047a01cea441ed6a612c311163060285f36c4a9c13999c8f87ab49831ad29175aa41366e80b24f7066603fc14b006c713c22dc18023642785f73413102f404a74e4f48406d351bad160321064919c70094603450cc59160be3456e64675cb205ece5444ac4b5060bbc818287545e81a8b14b3ec5c98da143a79d762b64802d656a0a72ab4bf31b79004828c851a23803acb20a772f605328b8208ea0152c4055d6f6bf41b47c3ea48d8e2197a30fe97228d7b2981604d02665d98466126ad1763ed05d60c641ddf98602d1202879dea23cea811207230a81979282c49d12191e208930bb1347217b41c6264ce31382cb6a33393481e3241b20df8a07ca8a8e0453a9d8a4167b3c0456bf4c0704a20475811d6f4950b59688c229333b8ab613f28a43e6a8011fc41c5803f3cc621616aa580358c3bc36d208ce9c3280fbbdea8f03ff08659b5c069fc5a6048670efc49876136c8433b8d74bdc0e0088c9731dc24900e88a11ccc34eae0101784986864cf6800139768da1113039d0344f72c2f6005c65d0cf567bbd2805ec31166089523241d600ef960043a3010a6589bd943b3a8c73d508118d3de8191e92d63d21a88eb729188da50a40fd4822ece39cb28c9ba8161b649dd1eda63ab8759d1a99e630a16194a4e1a288732808738e4004802f551088a2a205287e6580cc619cd98a505d4620701eb892d528c6903f922284477198c837450c53c570892fbea2b2036b0dff299c91c4152031dcb910b91fe5a0c32d6ceb091331211e052805c037787ea58bd1563fa7134cad431ecec4188aeb1006f03d6b51a5437ac2676d1430824467ef4b10e0c01c7d44a51c0e8048730e516b891c2623b8aa4695f8360881352d42317940d659601e9500fef844a2388ea002746b2c81110472244bcd288bc716a2a2ec6480ba02dfca918c595d81c9c429068b964802eb6e666055459036c70764c8339cde2072347220b156a33ae0a8206c451198809be436f813280998832313c981b40905a4835a03c7a15382bc591bbc10d292293aad823a1ae405be9023100ff5a8ca8'),
	(31, 14, 0, 4096, '\x010010311093ddc5ec04792bbc2d4a4ecc30faac6de9944a04f453886cee5491e585a5a38b30bf28359c122ab7e258f553d977029cca2cb48db1b052c118a409ad112345065d1b84f865d842b28ed68a961597adf49a00016ecfb650c82ea436e510bf20d7e0be7a6fe08f3ef868235b88623c4fcd68af540f361a06171b91089636644698a89066f04b4dfa68915444c360295d5664c4966270e64446ab393602ab15486bb44f660a3985f29759b2c24a23e99c06fe991e38a56118607a091d56990dd4d3b498336211cc57e437da969a5548993e456b05b36505be85f76c99e0a41509e371521347baa299283e17934576cae816920f609dc34c6e51a33ecbb6c2473f5a4a75373fabf4b2991e46c0dc17748a30c2a42e70656c36f09073686e84174e252289d2903e8904620c4e2d32a5e76462b91212698371d409c86d9a85e1ad20e3095a41d190851cbc467aaaf03e67328cc1024b43c85b8cf947549d901659d913abff06e4c4512e8b9800699d21f1cd2f881e3df42bfac2b6d917a2548bbe0d9b8bb1ac951af770ac15d88db4fc31d92c74867da8414048bdd8114873e9420ca5e1c4c641a89b41548bfb01366a9833c73925b046cdbcb990bd61d830e64614d3f2cf2c16c2c0a61253c4b44d50bac45ce23124c00c63a1e317942c4e6e624130dd9880b25c6fe60aa4654c37e3ecc9462f66fa7a4e9c16f2a2f4d126824a1fdd690b9113037a2d98c1fd98bb682c9770ae11447562fc53228aa728b3c832854902d51ba5627a271becb414b0ca348ec5b0e6d40f6442f12a8819eb2db0a3d487c8d0e7a89006d6f8d784edf2110b73230165138b3596295c1be1838a5acdd394a0282df600243757c8c82ba642140dcc4a90ea1c51573932a551c8a875b317479ce20468c34dabb0922d0cbbc0a8321c83619d5d305b04e639e62c3b2a727d396cb5ebaa9e8062c85486a205c9b28a70bd059c1cf14b6903e244a62275b490157093571ba381d548a323a7a71e84289a0de368090d35568f630754046463b8c3379a512715a471609946ac91986831d5e97c21a4ae0ba20f36b30d9a8e7d6a10061406cb15c839294d9f5748ccc3a2a73131f8c955ccd6c04fe80c29228922fd5457718ddb56088c6aaea65b501b11269c69a28591962fca3bb740df485b4246822c3a3a74714c1608317c43cca4ae242c465d5968724f87c769546818a45df40604738be44132d82e2001cd6ac371a80f988ab38e44cda4c20381caddc914e8e40c83d8d272910b13a753acdfd784058f942c81c19044553b7d74bf5095330a1792e74f8dea8961931354630398427442a0e2801c9140c589241365b4a266903abd41e39412383750d0f449531a09810aabeeb2c660b2e18f45ca54174a409d7c52636e9c0a498cdad530fbf802813a0d47dae0ae2fa950ddb986192331408db0ce0ec35e8aa0921a0a294335aa6317b30551d861f03ec529de402dfe14b4c321854882146ad529437242243318515c0685d291f363840db5550a8b1613bb2ce646f886c2459ec54636ba535c29a02c149e81c5449135d4490de1982b95c00348c2452a053f43c5b82e8a2cbcbb541549d6a02764d88549e11af699057414d06368ef611bbb514c4851454de08679a25513502387a2b5747808d020432b6317f414340a4b05d2c98460081122d8081bc4410364cd510b8867204f9ce75127a791461d36407acc49210e89d4b05e36864534103031a4a3b0ca58872620261a6363c8a73ad458f7e602be4b869931b65258a698025cb5b12cb659509d0ac44c6350c70260ec61c706dda3670dd1300ed406168827643fa01091449f8c8f48811aeb027e24750b866a401558289315af89690009cff4508b288fea330c1864104d1283408d444029cd601e3863a88bdcac42a8d0324a8d1423c62b20c7140d8ed9b8020c2b406a31075a828142772920980cd5290d497443a648f205b158eb2729587243bba142b287f1063cb28b3190c0600ff9a61913219d6173404d009d93755aa338b7517708dfd316356ef72994cc6f6b26cd5ab246a0cf7b3ab215b431b4199f58d5d88f6615a08feec7a13334d2a210fc8dda4481a9430c48abd4a58387b00c68579e344883a81827e5602c77b8580aec0ebc9325ef6c40bbf4e7e5acc1ac761246618386f6041a06092c3979528295401fdb20528f76c860a30e9d376505783264e386ca7e9a8d666afe68e329a4701a03a9ec47b66a5be0289d65f0acd51677006b25f14d200c1f908cc262945c805ceaf803490ca79421b5978514dd2099a7cc5cd6a0ce19204e14084868e4282883980949432471c848c84385da8080bec3d4291fe2313564b841654f0234c875b6c10b994340d14f214c57986b6136ac58b0b9c88cb32176ce46b25010b63afbd5823c120c0b2fb648600c1c38042161a110757b03dd552cf86ec5a8c7331a1f246b30cc55a7a23000d4162431866bc65dd06d81a1b440652f32c04dce2b2c319737f605cb4334eae41996ac12e1829109885454ab3277ad515f1df542eead69e88e0c7fd32817b45e34eb3e7a5e00fbb1df6b80a33ff37083f5f84306de358cd083209c8e54d21b94b224d8142aaca62e14e1c90d3ca52abf2d37247104c09795c436c96294054519386261960b1ca9c6c82e301a78edb9572dd0142606198911e275b89c209d612ca00f46c0b04209df045c23e06a80e6504f1c102c9bc31a7946617220ae9d116dd08ab281a37c84006cd638456fd1a3e1d788a46481f5866130ab7b600c0f24c4089ad2825d8bba1e9936a6828fbfa800d4406e81036400d541923816196573c1c16058018a98635de188880a030ee181234f70b04e13628638823a187ff8c173b45aa03db15b612e0377e53192a1546a04fd62ecb0047019d0e84d4d925340ba1533c56c59082cb2d9ab1cc3ad1a6a8ee92022945d803961980d29b38e33423691cc406449f500a6c798d91f90e38c402cf096372119a8d3a81c04832e500e8ec029034967353457307203a084f019a219401c07241909ec411b08851c7b51807240886e0cd1188244a421bb11961de2ae216d208b10e209db981a149253aea3080016edc897446b648fa00f9609e9248378891113651b2961dc4321caa84008f3aa863003bbc0084c73469226459c396924a8bc484f28603f7a7e692883948dc477460138c877ea5c03e43afa0cf8ea94cb808fe6455df629c6041bf8837f41ec521790b37514e18740885099c6803b861e1f55c499378339f02125515028c62467e0892150065027867700a52844957eaa506a4088d411dc1b0d40ca6107802432e29906b0931ce98029c8606e6cc5a453292720806920ef8ac81e3c16b11b749474e284dc09a2e906e006ac6401f42e779291631430e0630e8871c4c9267ba521b903132c703403e8c33b5a3ed4e4784821cd69008e5c641253179861c220e9a72e40fcc6507003340ebbc0f330a03e18d78e1fab11493b018136e0219fc2c06124a93a809158273a42b20534fc8bc40890298230db007d01724c1021ac066afc0b81eb63820df41237e4c6d900071d856025831f756008a12c6cc6a00f28205a14640d20de98d1110be00cdaa2ad5a016f60cfbec97383e96a84836440ac0fb9d6887ada9652880dc12a14689fd08336183410f491071a99a4a5ca0028324d3d40c4b917b025907440083400aa62185bd80cf569412e83796de60b8c85c42616d01afa92d1688344aa5168d4120aed148494972336a40fbe613b2b4172617524eb580e2184364d5f15cb2231c938ff4214134602565f660a9a3e64e19a1786fae0b6f232428549f7881669eba3906e9e234850a45d6563b5657a5b64984030e64f3d81e142ea6a1aa630189a75c8273c2c440852a2528970b559f49402da6538c85375151446a2ec0b104aae1730802fe9202038d1cd7283ef903a417a5934c392e19f064849022aacba8d69a698d6a50a350dbc43419a38b4d599b882a037eac2689dda482fa419d78588230d8848112574935c609477a70c307c8fec38d4a7a26a960e380e85b0f4501a7117ca714c5d938162478640aa2e42075091885123cc3b500ce638598740060d02a0d5421e81b94f630f8db5de38c7148a7fb139d284a010cdc5d4173b35988aeef0674ab12230af381d680105a09b3ffaca003a7167fc4ac33ab0ce0fc200ae646aa25a08d464c60140cc4764c0ba437412f5d487d27101ea6903fbd8b3236b9d2fd09802ed8732424d520f7888fdd41e211a40433cce0f962ba71c75401952501810762d821ac6813aea48e410fb4215433183430143e280c9ba9042d5c309448b1849278d70d502da10c991118d39c0d40350270b511b786c780138035577420dccda8458842f141186bc4062848c8481c400d2246c4c8782c0fa810be0880760c00d12f2599dc00da86272960360b0182831033d015eebb0f1d42f54c01f7484073cf01c0895ca502ec290b00c247d90df902a0b396b8298fa8107aa9ec94a113c5031425147ec080490ca696420c598399e831d3a68468360e00762a43863484fc418aaba00873e58015c7ce8eb0c5ae2931158928ba5a71a83a9711df8502c10ac7a9f738dd01053e4b3ea3088c473684ef8088e2ac7289074da06e4cb878ef20cde214fcf4ee486e821fab1f716808e28124275d861e73250cd2e7be28812a45d2081a001a94256637b6c1d18530c688c03f540ec8b14403a4b06386c7c09544f85a83300899aa34ed86f14433e268dd389d6e31406d20741a66b5ebe204539034610a5a50e413deaba913ce348f706909a7a4834c226a812f70684e9801170a40b85b4318e3c1a271824262126a4872a79b65b31501c0887c13dca8db20d807bd24145bc043c06a483f5804a858825a9e420944a01eb0012407328a4470bfa449be440648608460dc211074d74f00130d8080580f5580630641c7ea008ce5e89362668a88d628e20c06c102f539b3bb3a200c4301c34d2f1e961513d80340841a4ea4b249a1b82f92331509e1849b503dc3ac9cf389b847a20d98eccdd625087b4f8e1430f498ac0b502b12736acc79444c943480c11680c4427c0690244425dc8c58a013ff8c22e12af00e363f2c94e20b2812c32871d140547111054680351617dd8a32f90654c1818df04aa50119e64cbd118ea81423d0025439ee44e0a2087987c40b06e2080ee90681907848a73259662c00e4002af131940a8380014238860139906f1086a3306e591111789402b6d2047b00a101e800928618f8c30509d140baa213f91188d0144491d69104e62311132612bd457f146d6c1863a09c330172c30332a8d1dcea3f1184814aab3670bcc589397642df254fa4991d4115cd04c0df9c82fd47291a58138dbc2b30511a41319826cec8d1b1153bccad01d2b80089772884660207184284ecb20b91217ca81b13683f958d2539131a01a51b40b08611732120e8808dca32e701f002d8ddd58ceb2d2b94513196bcd74ec05e8e35bca0bc9a8810e9e10d20bb4cc8c15d81944c995c831548771d299a32f32ea452b7c47f6c850476164a05eb9d311269045803d640c24aca9ec2b10106e0da1cddad7846834b56da90a2d5dc9e85748c654dd402ec47d48440f962296322108274f9aae00fc882e4337c88f2cf26128977706e2119d7e41a3a13aec8aa4568dfa802c548e5c6769da9b1aa48b40c52e9c6906325c121301290d7348aeded4eae04e9ac82874d546286e6b5e2a96452443279b64dd179a28338364b202b1beb00fa1d32631d4877612ec067f5ac11e7418941af2e2c3d19f0d671e1a225a4e670ec0e404f27502188e8dbd2d63e8a839bb81602787f04874036225987a1839fb30eaa3d391a892e8c6a8928a8a8a6108f64046ed3144705e3084bd0b6ec0d4a51c82427424903186523a708e89c983665107ce626062ca468201c3d1a2d90f0c09cd0904d9a960f00674523df8130e31a2017ca448f7918fe8610794426bc01ee8999fa5002daa4310322ee9b888f05403c4141472a7900e9bc768209949d55ce434c390a78e3aad2188a40f049a12b8233c815d807a8883d0875218990b1ad1001c5a270343c680d741d9b1d60e0c3b55bd6200d009ea018978d0196c8029183854585039e05ab40834e307613cb282e046c82885009ab78dea92213088ea21e618471a507d01da14466992f2f20249727a54b2c2c8402629731a09f9303772441af215239cd0ac13184b14083ab9832144f938a60f43ac546cc0d54ea8460a9661220a880b8d857588c558c12734e4840351de50009d0f310c613d623d1983b64623ad063e3bdd5cc04c3ca062698c65394203e2416ec90c921494039ac6623db6ac62c0b1b155927640d250ca4ccb5cd8951420f4d16e300089087aa08a0f2e3308a5a76ca0c8d1f9019bd5d8d143910faa47e02c4239a432033a04ae432350d211b2272000630d810fea04033911cb232a3a52881ac2d2102078c4a00ba443300cbae8d905b0c66e30e4faf8782f42b66190d9270b97015c0515954131eb085db6802c03ce55dd305a03e5a31ee44049082e4aca31801331410b5295be28440d08f96746f0f83806f0270e56ba013940cc51afb0810f740984bafac0a42e14e85e040f0937c318e3198331bd969638c0a8088375307768008fef121062801708f9e9a88f4013007884a923e9e10c13830e8b74a4824a0e835f236186ad418ff041d114023aa4e198f8b4c11c74684b39f656019db18dfcf56ba3e647695bba008252378cc58ba6b9958e4d8e4fbcc0dd4051461c18730e9fcc62d8c519c90289081a486b88394d0c953e65002f382567ad071d86a920c820bd344332c65732624767a44e3124971d806530a8189542f686c404512c34eb5d48d3c05f04e9146b909d7311242fcc0239102c1972114acc05c8d50d13041bda6346068a521960c4325e13a579a442cec23dc619a6c965582440e25ccb88452e0b91a95b5bdceccdee45448a743f77e3a6c504fda1608573ec1c9b83445c20c9eb8cba8b0c692c988c8431437a355aaa007c094450186606e32b03a3412c714f6e9ac0099492a80602afa0eab98d3a4353b21c0306eb23b9a0251302927c6e905f280b52869843b5ae0a71f7aed1765a83b290fd761bf8476d35ebaa17a0661a8531688ced458f9b2dc0c4f569ea01d23183dd55aa031a52741b2882135c8e8a31f68421501e1670a7208ba6c1840159c7beaf'),
	(31, 14, 1, 1530, '\x01fa0531a706e6517ee898226740c8c875a23128cf8c665053206bd43c3e6719100b0a3575123472ea50509306e9a14160987a330430dc7363ca5986068711165653aad11cd542920e10559b26567cbe022a4a03a2c933f5214d5fc45186b5637431529448f3765f0053be9981a92b566ef240ee111df0a404824906244fe46e4858933980069c2a0bf14018a517148c8612022906049e9ac0e924d343604a09863918b4cb1d3b4c06c6b177a0511f199602212ab19eb512cb06d915b1a75f820e34ac4143317f0ec562a888102ded58b04bf5210e88517ad0144ca12380c584c17d9a0d22f5c191a4d3b90154a8b9c0406c07489ea910922620563098c1da0584074019396d883a2ca338380255662291e2b847c5508f392c4042c00c2cfa8a6e2843210dacb71a4444bb445d7a519f3520e42986c011b027f1870a20cfc8c03d2106c66971e7e077b305c4030dac379089190406c21730c21127881803fc520833442838e11a281c149c0f1aa50ee110341a3010be0a088a40673fd1a01c7a00d965382c834648273489b44e9c9a3c043f10239267d20401b81a201dcd40a68e3ec4521410ec0c06f14719f0c80d20024571c451641848c903c58e23c82c2076a93403e9adb019c8f4d19332003307411dcec3c9ba97446d482f3d27440e6aa9d32980a278d8a91a50a528b7f118e9d551446d00e813aa0339b8ba97416010fb2013984989621f817e08944711a32d10e266e4065028977d61043093217c099906e906b107586c081d21ce434577c3003a280a692115f1801818113c60e50813ad4830128e626ac81e714223526437c85543601e440cfcc0488410be9e0211f3219616f41a988718d22339ece50aa81649036e1d6c481d951f8968192c07658b5112ec234e62d413849430052236844e716fa05e8c054888752436b26d5da21ac4233f6f949c64c09ddec84e858aa3a1646f65c1211903ea8281585ac82f427a4bc330b691bc84c6d2676564afa013a566628a0850a7a505fd30637630173b2d965da0d45a26c5d24f662579d786d3e50db9d32e434529285a9b18d815cc100125a63051d7c56c220551e88be3166c6716dbea2e9060bdc17b7c306b01ee0bc66bf0af3ba7813b402f0395211e6115c2af5934c764f848346c167d68f68d8b201604c1395dc5d1a20934e72c933f8eb9a2cd0a505ac0e442720902da82a918aecc0026772b00c72092476560d4698f18543a9051184727450253431f144988f3580540473ad24303167746804174f147e1b901e1140c0f61b42e1e50e66a3131d5503cf24c03d5f4b2f0f11a84dc6424090c5221b8508133066bfc69910a1267df60f1224ce9b761b090ac5fa581f3203b71224324c1e161a2e702058bb20d5546d54a0f0dd6053ad6379cb134b871705853cc28892a378818dcb39088d52218416910e979370d0a2c5e1181009981ca88c30cf3c2410820d9b02d20342298cccfc3d80e411aaa2524926316403cc1c8cf9bbc41357af0d16411b0e30fbdc083226540413de185440d189295e450f5517de002f722d6096d264a6230fba22727134d66a0198b8b90a7e40a14e60624d74fc619a144574e1ae5a506e8cafa84c2024630eed0c737601c0135393a2374c96c118efc2a04b24e38539814c7b8b02c3430cc4160bbb0a0676ae0909e88378a9eba59c0f2484bde20701fc61103ba115ec79020f3838a396aec00132a241138da021d3a0d400339d6882bb9c4164458af2c20875f097103836130271b730143bdf29c42094286d4572334141a7306d08382958b1820273108058be91a5d1b155161a86dbb02cd2866e24bf1546c4343d20c0960b5c05fb118dbe0e86816d8349439631c3253b59885d4ad14b19dfea6120ab716cab80401721b3f0a0c1c96559965b4398987c40a2cc365211fb843a00c91aa2fad917041c600dfc94035972ccd49885911327c43628025e7906ef286241a016c66ae995668e4a434ca86fa38903fcab03f20f81e1073f2d822aef9a64a014a06b306092403041df10025234c2fcc60c7b8003b2c807d364338c6981872d2cb85717a0845c1199a837ac009fe2007902d68a80c33db681914a50fa443971280d91a4a9b850d140c211065c668e0150544c680912572832af06a1ca649656c8c6bf8234e1a0c2107503aac1714506a118c66cc311b6010872a88368074842a2c0f4269a02075b909c134c8581cebc22c9c05c13028db462002c4920840ed20281b0b6e34d24e0837534f70ce1602c18350150a8909a71b07094f7653a1b85441828159935f809a6140e80e7dcce481260e35a94073aa913fe258113c324bb6018efd40c2963a7e44f890123099798a6a0109fb7c86e4480fb18c19a6320b039a4389ef402e2276280581515829877aaa2108a54338042ce88c05a2901ef11e04481d280f0d436c218f41c1088cb40078176498588826612e1680b8e0610df493a106e025dfd6205dcc5046e4087b700184437514dc8070548cfe9897c51ba43d7e3bdc801f849585fd4a486c507cb05eab4082b3181aa7c1b9d180c5d8179231610199fa885b1a604130f6308310e2945f12520d2275707d4c032a63ee2fc0869029e16f89a081709c0a230dd5289e944132c2331899da918cf2922036800e224cd6e1116e082ad54c1690182aa3cf81dd24c528c89dc7120bcc2c98d6c59a590148069a23871603ad0bc5f366981904278036179c312606d3ad89c15807e600270dcec15e891503f44c068838a0990754701724ac300c6a47f1533104443580080e428ca41b30b1238c4f5c88c39842041e04f9f1'),
	(31, 16, 0, 4096, '\x0100105100c9770d6d55720930f742a6f0ad7ec15591266a5709c93486288845c224d7428eab184db316d9db46255a181e2585318fd80db5642b9c801605253b72354a78295436da6b4346e922552e43cba00d7a29e625aa59b53c342358946293e13aea6d29d313b0fc85f9e8a62d02a9d5e02ea728e1450c8c38ce0e76514822300715262c8c6ec03e0663452200cfdbd099490ad298bd098b53a4b76ad30a622432d0231f2c730878d72e9641049485a396b49c063acc403692be6404092477751156633b0ebcbf6988211fb904a65a44b40116ca2103e38290516a509ea5c90e2991908e90212c94806c6da22b17b80d6c2fb6c90a9a069d81d2114d6f5c928e9451a8a904831e72200bb1a5802359b8894211cc3386b02e14b930bc2166b0074536a7513964a8d80625b5b36dc0156406d0c8480f31e1095229462a9a6344b40745fd4ba634f9029d455e0847a67ae800a01742cc98b25b3d34acc5dc2253260d7f650c7ba44cdb01156d8693ca92321a01dd1468b7262bb9d2dc50279ab120f0b2ee16d5b48c713966e54d917550a488eca032314b4964ac2e13040134266b91dd380dca139d3f62f4417a485e0cad637f209f1226d909d5a42ed1b634742a674d1944df12614a5385bd164f23cbe35e5433c813434247c538352deaae3401a95194219a5240c5864c937dad89475824d3a8dd6e9abe90e0062b881b69d8ecb141aa83a261ac1a74343c48984fc84259f28b32412c529f7fc512b1e43028e409a92b302820bd5443dbaa3d2103f01604a444a337ea19730a681bd5de6fcc36aa437b69911ae295280cc84188991830235f33514f4814d829d81925c498234e36860d186f20ca290c8003851403be1e2a2371c3181be0cbd1526e9340bc1bb59672d4e88f8eaf74018553c6948177a510552d937658145a6d4ef9450405e9b39a343e4c581a49ccc9a38ac82cf019f820c83c6b511b48c97ad4d9083d658a62723084b2068a70148cec6a0372fcec0a15464be238de6040c7399a610e9538e3443413c401621120d554a8341385de1879c6309c453c6dc01e22437952078a542705c1311b6a189486d980575a19aaa022926534d95946a1692450df6a0b221cc26b1f996ae1c28cd0da28af6311ae1b189b41620f5c5b491e6280205f0b889cb2499ccc1c03a0be5077214f868ef5165a9e36ab1128b4e0c78c61d1deb0d8525a626c1bb0db5a3be52c4254600bb1ccd6626951bcc53d939c532de9366a6dab96641a9403b08380708dada56941b7b1d9ac05541630471f38a46552375580268b222f3fde58503fd1a586c2edb6d92f629036c691311dbd182850052a338d5d03e6e18ed0d3a317491994d60fdc211f7c84c311a10ccf3a6cf84951a804101d1ba6213a7c01591936c6c69012377f6c735380faaa096b63a5fbd079c18c6c850798fdaa0058237bd0c386f86604032823a0120af1785c0f7d4008aa46cd0198c408c7b0803ae14c315469d8f8d10f2639c224c2b3d816c694c32e585c8b1aad9a0184fa811c9b031ae1092af800d869200006031be20f527144141447645217604a8094eaa9add2b05d71ca8542b2482e221d554e5500d768989062283bb9fc201d9e55c03f34fc1b6bb06981b62e8c912ae5102e8a620915fb697942430af7a1790cf6606472602301c281d0ef58a8369050cee0c4dc247d4294e415867e219c28242ece12a0698f2acc40e5e1a1b0eba732442f7561a8abf102cb8d283f49022553f483c482e25a062b48e753dda5e036e2c8ce30d2117da8a1f888d12e7056532024568c269463c13382511d14010ef5b847c51908d417501eec1306524c1fe43e901c4911d789d718902109b663b2944792e4e78883400cb381831c7a20905c9f7105ae02d09086913480084f8ee662511d4ed6675d88d2a01aa10fcb31d96175ca65d2125c34ca434e408c40662a1236488d5441a608f494170d35544731d9350554d70c3583705443eac06443b5f102ee633552c13788765008a33ce80812481a60207d2026337dd16d033d6a41d8858f31005f0452280ca70c602106f9a020b41214cb898da89e1733815ca4303a42287d8013904398e2016228c45e50fa2a83edc8e8b166ec98920d96038904552227a119e841573a0482c648d06264b5d451e5c2d2eda6d882814f5ea03f31b2b66974f40eb4c062ac4ccb4520b7cc459e2d4646e111355527621be44008681782e28a01b0a9a555311af9c8f0c39fba9eb460015f0dac8f16c5b0f61e13121d67bb05cb0c15a75218308d3af691a275431b31ec577a6d9599a81637a31a7fa25854102de5d09076511d6b8c0881ab8d14b1314fa214403b89a54669ec6ce2c42a63ed48825250baa1ae9f33d1603988482d8a8b925ea30d1e521023f3e3ae2175a2d1c0f50de3e441465253703e14cd796e91ea0888d10c3518f7090d8a731e628d34e545b182ac0696363977c9c8025ab3b726247d93466e85278f14604f5c301250743a80027003ad116f019824040f582a06fa335cec2f30780a212f41aa735f095e7593063c03bb808ac6e240d8b458e07205b6795730e80cfd604b301619a0880e29eb3780e084c580668410e2486608406d28aab8c31a52846b034da4e52f9cb624f581c1402568f981c44a3aa38009c5803f024f3b64507c257703133f65bf6a44a37c24b847926379860226c36190e3ced6463836288229c266a2ae8a995080e790c983d824b28628144768464c6407542a044a0a95eaa00eca407562888698bc82b6082449010e5134d49ccbc15835007b0afe10420cb6012b263f08a4581f5021a01f513448c255fa405aed5e86041275136e9262433eed4562c040c908082c758f243f28c6e544cb18995b9607728422a9ae3869a4cff574a6091bcdd29e5320c97d23edaa216e5a8d79943847a007bf1a4d01b147c45183708406e00248437ec0891b710223a903212a16fc0e2e5c083028dd8b0df085718048ef0d40d935480f72402b620cfac827c2e000040df01556b3c8f133e8040d04513ea2e16230eba04f3392489c70ee9c21f4e034f84746dc22aef54e816d1992d686144761844542230215ce20a18776dc18bf6908fba5dbec5545e0af086bc70c75dcbaa16c249efcd0c84ded906d530918b26e08b52c502187637476e851ee18e1619e339156ec0b11b40ae4c614e00f08c464613c180967884409419d72c108bb147e8866900f69463810821791a691699057090b018b6173c62ad1b46199f3d662d12187a4319aa148572ce9e3d6ce16d95b3966b6ba8868699d3b7b534162e6c286052f2300e980950a3203f6211f3449d1180082be1805a4d0e22483fd40303f4a03d20b8de10048271870885ec941f0d80c6100c70098d3994dde09d38ba027b69199c6714ceb14a41e372011b66ab44762e1514ade877164a8cd1047f86e89c2d3d0f5c2d4cc867d833ee6434ef25d60c4233aa462f4cc482060b823988eb573cc05aaac41649927cb0c6e4c8130a2c870da08b901377224915723b50804e94c1f1446c229e03c71d4675842296688e1920d063bc494f4021141458e0413454440a9a70fc3eab872a115c3b5e1902b5892e15fa0ac0d6b9847df4223d020351282c6be1861140827b01390796db01efe50df18dcb3dc9e854c37727c0545a19aecd13686a35505686b71c6aa41e32b9b7772b92e16480c84fd9014707ea113837ee8352c280ff4910381049a0348c14b416368d2fa991950f10f1cc66f30682deaa882cb13dbf07a6e6d815d0e763d7a203dced045633910544f631300ec16d9ca0a9232522b2d209609da48218dbbbc80c710d536a45d0015a923064c0cb4566369c49850c6b25d1286168405b0a83b8816434298d1621bd14b83af58cec491591730d4e9dcb31b70bd307c167dd14063a0f4c230e00860780aa1d40c09b21c68340c01c0309b570c9afae0067613a70d8276f0735e2b209d612106228d7a8807e038c205c13a3baa22f84e6090e152ef4c0128f48f78d932405423d28bc00be5604204b062205f4864dbc90d6103e481265987bbdd40065839d2114f40ad50d088ae6240a37e2d0626ec893b6080601e688e88e84947b518e211d40783000a15018441f4c18cea19838a8a75a1933334b1873d6ac0387818a7e9431484ae1dca40c57e605c87b3a138d1309d60e19d2020c1002078d08851ed018cef1a0d515601cb83c775c89c0124a2d142e940c2d2810604d290938377240e6a8a36449453673db643d4671f0077ce16a0317a6c5c33c2b3068d61957bca41cc64bbb101c0ec218427b8268e10f5428617c27a110ca40363740228e1a24174008c43ef11061adb4123e00782f027448763286072d0cec900e1217620449491548f8c0082106260501854fb86c5b086e133378c5901cfb088746a80c3403f21ca173044c921885e84913170489c5740368044ba4185a37ca51d60f03a9aaa18f5895d3184c85ee92bc16201098b9368cc98182050ea4303003a9ca8ae108ad15058aba986798169c4744217488164a01c905040701020100af225b4c802d007c610c0b7bc4bd0068448a1cec2dc0755541c51c68bc00018db0162c5113d211360481cd62b9224a0e75603fd1a2ea334960cd6b10ed18c711d509e8a5d86a2544ee306fb911f8c518dd401223dd849cc2a485fa62b0d8281eb4a9fa91ca1e0a6fc207401a7a360d206d597626020b824037ea0a7647db9053cf29a02208c06b90833fa10d5c0627da0380fc2bd6a0073392046827c4d1602e104ae6a00263e352c131524772a8f32905e3204c7626e389808ed08f505950732d09e0546d0beb4892db903a3115350eb7516e84daa5996e8947c81965028355833a00ff52c3f681886656c46203acd489d551408406ab41a62147343fe005a3331b8c06b629436642e88c38201fb421839c7c6575a3296180ad01865ac361b2fa608971b91570233ec8748224c876e4d8596010e313255a8538561d3584484894f800401a4adddd6906b5408fdc506ddc1be64a65a40dbc76c48e98daa8176854f63eb82950c317b4cc591732473a463698ac4f81a29a76c2b26d5d3821687c6cceac3730ce4fa12af0df0937c8091f4118f5688221af4ab4843bc486c54900ea5e681da242242e1d640eea81e243668e80e210da2e47c26ac230f3bc1340f328a8a00b80d9475105403ad3812dfd429b81a42233c3a6721f2a39162c0504a3fb48110dc5bc4ccef06d995f08191271aa100a997e0086b40e93117961118410229f736b1940c9879e018b40a1c16e1114669cc580d34e3bc4205d30262bd2043185447ed9451020e7d1f3230181c35791424168c6202b86c24213ae5924838d30ca4a1364aa80f537f1cccd10a921a23068075b147b87a6840183ff82c422350d5661c9cb28028696039730372888a7694e3ea637260c6c8d1239972240cf588072352408cca01bfa80d0019f8423c7e280411063016a98b282cde61d90708c1035c505740988aa0018cd723620fa28b28ee610d1230ba22240c030f8301c146a051e8a701850511864710f609743998609000d8d306005d073038676e0d621f956a7001d003603c8011913972c4c9b3a69942d269c612a3c90294061c97c1da0741124dd43114c03f5406c8a2dc892331648d6014b30cc841b5011f10ed6c6405414318953680b10c8bd2da0b58ca56286438c8a08cc9082515837310f6c8e85fc80835200f90006d03084d211a25b280101a1aa73088c2b05718900f82c494a23ace4659a43b542c1a05280fc32506e942c354211d03ebc005701982629c7d1906b91128a647c42a176b88390293c081106a03bee28992641033420c0f982112451f2c8a526c801f204e0b0081ac035008a11986413884c128a425a211632602daa306c2c766902f63605dcc345b403403ea80d13b18d728014ba6c8289dd062a140c0403ff2013d7331a2d01e80022db3aa239255a4c861d2080d3e284c87bc446c8087f008fa429554310c90780ce443f2acc89b1590461521ce44b822fe4088223d0059b398f86a95865444148f0c8f14d7904571072374cc1a11e1c1384dd45742a201baa502c563c439b5618b80cad3d00deaa9c843b118264f910c9a5c4a4115e66283890cf609a50d80c83d72dc2e8dca109e5aa0181cb0141d69509ff422ab48802e8605d3a49011269ec062c4e860481bf02f357633340b69538802a14f32f4183434026dc4a839c225f1d205c281961c6559845465a3c254190e2b332f6e952253086ac0583603c358da20d1e474a0b6890420a941de209c2e1ba11a988ae121d70583b7208a2b0538e2195ab8b3d27088761a0ce69a082a0de3e8a4145384b008ab17c77a8aba61816e80dc96347037c014d0a6dc68dc06a97ae06e8828c3007fa69dbe140c98881d05148f82a40026841ae64be60d52af68b9818e6e49280e808c0951216c580c6aa738480a9106f1a1d97048541d091d13090b8c1713286a11d131c0033c10a52600da50ce920de8d1dc80a25e65304a0560ed4091898501f710e41a6580457e1a3b731b90c8112807e30d480c52843ad390dc88956254403862316f8035903af27719b41a4a479bf217c1b2fd16682a45e488ba418e80198262d58a307193c47cb741d12e80b702d59923748aceb0c4354431d56a949347614029139e119f856201ab1035840d68c4c98fc0108d38ac01b3f895354032a11a8007a162816aa94e1200cdc534a49ee15206ca6b0cc8080b7990ca5b1824e2411edc824f872d827311c6801db8280cc0aa4646437004088edec3301df10b89b1d51f248602532877195b0f67208b803c2ae265626c90a023cd38c40334fbc1385e809064705db000ca91690d79fed4491a84b210aa7d8064b583c0aa304821540f92d0a13d081436800f380302a44365da52c279c013480b1508633e79880ea501128659a7b10983cbc92f8fd280755008e9c344e4e2daa0221e01a8070982963b017369c76801a0f94044433d8080304c2e9d4100f0d10cf21acda0f85007a76791c80916a005c4632c00cd8943c9af6060a0221ef267a26340c7da10c61ed63166718124c47005e0b03cd8191c0983da6bbdc4608eacf3f801164f0cf46416824878672c40160951a2ce1c23e23894062d5228ab8737e42212b7327c28529e18226dc08e41ee0cf2fc426c4151f8860524381a002f37641786e5893540200d77142e11a61c6ac8e71e6824873071d70b756a804400a96b21359484755e58067812a2ec01689487285729fe6108c36469031c88e580cc0701a08c0133e21a062b755b5040cc781bf84817162d9401c9d6a21d29c3c514154e0d5027c09c6184b20e58a840902144fac4d100ebc00c2332857f282f35a28cd9085711b600c3e350c927439865b0300ecce048180cc0492c07a14aa3587e400cf0338c0c75409ce84401a4ee600d39ca403d6e40ea4779048787aa0176210a0a064103f14a448338dd22248ee6206602bb50e889'),
	(31, 16, 1, 1185, '\x01a1045176a85441606c679a05d55321140bc88e9879d708324937f62a7801c2d9866ba90d849e2066e661890aca198a06895b31525699aca570a65ac9209a0c27a20ec0227d865a643c1e159a9162402fa55514d01a4a617039cbb1a496bc4459f2656600c37042ab7272d47b8c998905e5d1e2688948710444d5206dac0cb25919b990130a0c21944a30e8c7324d8b0e094301eca323ced17031f24c96151ec53170541074b239654808032cac8f44a059a3c6c20986015177cacb20ded512aaa469348c862610cb138098c1eabd18974186b8c32f99fa4193214d578874a44f6338282b63a46ad2426538295106eb23e934da328b7c6100260bd170398acf0ccb556e803a2710a4cb40598089f55e16b2985368d4987606988830270e8268b138075015301b440ce9446638304aeceb26e40202898a1a540d83811a15540c15c06ab067e8a830b40a819d7538ce4610064ed826de55e0ccf263483046425728435d5140380d996ec8194aa09dc834d5389a511132038b3bd4c205326481d5d031c010383aa31f0c6238690c28381d0a473969013cd2c45188284cf70c46016dc1df605046be64640cc1490e090e1200fce50f6f9867502f3568480817c3601f927e111403c8a1220a8c518a28e3ae4c69ca216e308e02e12b63c0a83d8aba81253ec2154194343414130ba231af65e0a87d19aac17a8e2b4ba1d250872368418ea0d65087227039ee32952932348d085b23c06d283360cace3ea09a853546535040cfa0a3191446661792413440884088e24718e233868a798a120a603634922f3026ba5173009b9c20b15179d420e1727266d523cb3855007b4ca20d3106504c3092ec3a6a2384855d4a46e31b1ba4a9e13b08ea730d2a8c4e1d42ca112e30af208301d80070bd1c611131a384453ba26612259f5da0b0b80e02015418991111e64384d0a88d894b104a2ca90804a55df99202920c08463aca01141821b8c90da6240a170031008ce02543c31d8c5381accf3220e41fe4a00719001584333d309812ea89073282640a30b0d28720d41a53a81ce88a0544748691011a46869778300638fc201c982bba6e40852086d09421e889280d4a03c581b08760625c001a570dd0ae900168606365a63060c1a031c350650a08463d75c2a034000f84e0c606810987b1a4cc814bd02e720cc301a3ce2114748b8ac90b01e328c8a585f0a262e4875a84a028cbb94d7bdaaf510b01633a9421458ad20010c89d5a5406250d8fd935988846fe8e25a9b13303968780cc3324c91c6560a66fd4d242766a63ae100947d99a164c662e68ac33cb1c2050d02d65fc521c59e46004e458b04b35a8ea03553df88e8df60066cac6e240b01504837c2c0ea1202e0d910779283afa2218b1252a3b3326d3256c4261090097abc5b1d40ca4b90a687ba4c5d8080c2605cc5bf40f3714247cdea831ce37521568f224438b8a530e3304a50edf9060d02139e11142d35cb162588074440c0457b9a15ec032888c3942cff0860abec3300f9246ca66022e914cb200a84b357833441b38c772141dd5c16d6017246515ea3daa903038d206d2558cf8056cd90d7a056404a463362f6dc183c6a680dc6562cd3aeac66a83e228680f855321c4213e190d88111b6d18fb688f1672d6a3b90c432e2f00e160a11d868e3016ea88ca002809ab071bf9a3d6183a73d004858011a9cf8062300770a027d0250554b76180441671608cfa2291e3e066289cac255480eece408c5c442d3bdff1467041d1a4d4115c1f4b204c0f8281b8d0a706e7c0498c7560815e0701db50e6271826371ac8c14814e81b03c52e6db80ff160f093188a1b650aa4dc4832703dd23a620426e191e2478056b3c00db2078d1c359d73640a5e0542bc4103851a161036d21600028f3473504414101c7a0646c040a11e20468002b5c4ea20186333a02c04d781c02083e918df80299645e8f4805192982a45a0ca606506e061980318193b0b02890901b086d5204259ae0291467210026ac80cd1b40b2182068353c675d54328186960bdc50424226cbb8f905800f6c18c18e7c109090d83d346240eea6486bdb48b80b0d42e02a541127d62a4108c8701e3301d58285f411456485c8535d3a0845f30825027cd00f18584a07aa549821cb6c08e411961680e0662118c44e2135098548190013dc88906edb1dd67b0388039222cb8a61102435698d0007a9557300e6c60c772301dfc55af56a46dd831b2ae9053c8007081923629a98f59a60916030ff6f410'),
	(31, 17, 0, 4096, '\x0100106100d8599815f12c857585586d89802e5189c4986a340a0d4bcb9459a5c9ae103034d799b7c0d61b45929e6f1c5ae9a50b63989fb4954708a5a4248aa52fc5bd31ca16ecc98420799a51372ec33059a7174537b60b965c18e566c2975e4b2c01b1605c5c8436489e0c92230f8632fdb240f67606fc10f6145a6120571dac5129d6ce6d635887d2612868c68c1ba8031aea4ed0c988c134819a0636f8b50b951bd4ddc1b921c7f7e25f4863516ca16aa532da3b2de29a78c3020a5883bde82d991c51174b46c304255cb96c0a10dc4480e56af88d6fe5ac2067d0710b7c801717a80d0a65d285e260418e5e0a3c000e04516a6e055316d1c2a2628316bd502858f6812cd017602a58230f4e80d44a0a88b6264638ec218db090186426a9c8048369458ba4d5ec6000b046612ecd85e6bc880471cad09f5c1fd2649b1da4e12aa27baa4684a44832eac5405916051993cc6165878f5153777602967d5421d355b3e91e83302aab14ed8dd0e413262dbac795d69dace54e7b18224a8a0926f76236908686280b0193cb69cb454881df9ab10eb81e60476b408f75198d14940778f8990be2e3c31fad014df1be2cebd38e6dd6596da95fa446872d117b86da66d4184f4e8643a5c498c128e93264f0e5684c893e0e8873098c5ea1306d833bda837e154121d2a21431968f88e0c411a4a0540dc3a8ea8a4613a30751bce305a5325872ca1128a80dead4691cc560072d7b862a692a3693b91e05ec33db25902c62930493963ba90df658d092750f3985d21be42e25fac7a89365542b7d52b518be80942229eab99aa4680e1c99084c6c0c578afb744c1424f406fa529cb30d5063bdd6391ae461171254413b652cd006e008b076900d23f6113b839d4550888be76a912518606e1426f96ba79c9a14cdff9c668ec1396469399d0152f1e80e154b25783403437cd42b196224474808c6821eba5410cf8030c87c0210714a5a2cf842c7ccb990c1a0888423187a9a09ce88662d2ac34c9ebd4c2c358c3800e61668b25634544c69328f6e4524177b5403c33db4a47ea12087fe5265338a0488aea0df947051d6438deca59064b33c05fa2643e251ecd35c16af0c8f5845761069b632b15427d1c8e4b91070d6cb91297482de5859098e231341216c8770083675b003130806163186e41296560ea81acbd32092fa0a41c17269704602af2704160ad81cdacb19ab575a311d05a962ba85069288fa48623de4873b384c0681da914273c545809686be9536c8237e49a3bd4aa152027bf0cb49a633d35c52b57044a937252ea06524d7b48e381b669e1f34caf84e3941017daa0de8733a1aa3e3b435662c82321bc3317b29427815202fa61edc10e1d499d68704c1fa69ac3ab605e9c74720833ec83e0779b202ed140cfe252a09d50c5e4006237d200ef04208d0ca06ef5aa07d38837ee839429e24298d250133ab09a574522f40b593678cc4a30d9207229a3e900343c02045798c77455e9d3cd5873021b550731a960e1b90b1e8c9586b77f6418990018b814006d24313fb408281cc0208ca0ee195360486f1611cc5423d462e0aada904610f3cdac7d030b4281e1df7a0907b00cb343923bca2807e67c4a4b8993f6802a284864839daa3ae4329189b3254d12e8dcae020eb606cde81a82728c43cfa8ed96300107120d397388920e6213d425630e10e5314833df6d18f3a66d0b0f868051723a132cc05921c7d5ac378b613b4050b9bd17aaa29a458b71aa053288432c8ab51e16ccb00d06af70a0d335ba886f7c405e81bab1b9293138d69c508ae66a84f204f58905f5923058915433f262efaadc9c16322c139cb56d246ea0cc9e310330b484f5122408bd20b0a8b89a9584d11bdd178cabb91e3100780c3c09151f89238cd7a08c5465020c3801ffd454c38c31e593aa463400e87aac8f864d8205059bd2c44580e5e5a1268f807870c695e1fc9596c16733e01f89723684ca74f7ac9d4004b1ed8d817ce6940b140234da903850acaa38258e6c31338f002b695419c4139707a221c3dd60392423a14d2306654aa0618aa33249e3d58cc433919234781155d40fea8d1d8287167501903e887f8512124f75a84a4167df01b6290a41918521f1ce5a10b04a6052007233dc40ba38a6100ad9e4072c0435c70275123b8272b3118b014bf45530b0d0de540a0441f88a5002c654081188ec379881a47e8a018cfd601146c0494fad002b68b68008b3c0eda411f722d87f0209c432918a99234035624a6e1078a46f1533c74c6d052d0a07620328ce964449803e27406058d0070fb4a0cb3d3b8f5152692638e478f489325823c8817586448235561dcdac05c2318c94d6486fa0c2b22f9d148a12988212e96c322bae13da1290dfc648810344fce1849058fc3a303355f80ca15b220710c114bda1011832f69068b41e1741ead3a7802098c0204d563bd0cc2804041f5488bd83ed2c34c8632008e9c799036089ccc8b064004c54d90140017538bd12060766c60cc1c6394dc8c316023c601c3854f020970fd00912018a063853b0322095033aa1939b0d31323c0c18223e09d5a607b6c8f362606334e4d0331ee716e174184ec5d4e41a20d55b86939150cd37b1804c2950a9438c9790377148e720c667ac78db24311959e10eb2094402b50f02b8a65c09a74144c476707902cc6641c9c1a61b841d1811f09e121800de5254f46b1e0c84610a9c30ec6d2408639e8a8fbd2ae64a80ea18e885a1fed0402248cc1605e4e4367f1d72e8086316088a242566e33c51648a90292ad8021471f2cb2a89ed0a628b980dc605e91313510d00e807bec6903eeec98db05221fa121f228faa0c436240eb2c6382023c23ee80b18d46307606fc4806c848f3bf885922d23fc90206f19b0abd8170914106c00b1dc216617b14bca52a11d293e8b811f8a4b398c6c07023a049d3b00a23414270ce991879b61325b48c5982e94d2b0bee402303af4090c8c6c803427e488b316ccae3a72899655646eb0ae30007951131059a8733446cc613c841acbc820dceb0833442920456dc87daac5d205124761d910a8659011b4c1a39f293974e48d7b28d6c814a58219ed6583f23224671a068933fbe011a52f329a2e603df08ee880311b383f4a94ea64ef6ed8f4611143a8618e81556c14267311dc3a53419d7d15daa8bb01830ded064964901e5408653feae32ba20819435067b98ed744101101e91a59d8633875ea31f8a6fba0b528afb670f5a2e66c84f40ad8a7d1e0c44b71dad07013bd8ff8f1d88ca88eec360bb9e098817528ac10a50a90d790191265d09ca10ce5d82fbde084361a530a684cb20ed860553ba8f934ca2b561a27359413611ab19a880abe07bed656a08ceda36f65b023459c744a1431ace36b0935830092110f8b7a8d424aea182735b80feda8b888bac1ec8228b4446804612ac647de6ca43154d4436f44840501909c999c62905b397d46cb681e72b3d4448eb5740b18b112ee09ec19e2517694d4e44eb2620159e55b701f7e84070f23d4a6067725e55246eaa8d44b11d416480302f351d78047a89e3ef1a4412c045e60cebc42061a14b68c43d6e9241030c88911a5a90b8de1e0a4f922658807b4b019d01a88971e5ea319901b4407b1923bc2d18d2c5c069d11b0a1c91e041a17422000fc7306ff64e0b28e318c400198d79327068358c7ac3eb8cf0de251a8e446f118218210271d116927e1c3d814b81286c017ebab21cfd2484f30eca7a029c03c66e018980b55eb90d68029dc8e3cb9fc229c6800368223e00588d4236056b2c33292d00c4044314c1ff445a49962ed848b85240620d209111800901efa051a1ab3a9f68536062222822384e1a0391a01b2073a081a0c784917c032e22043ca90b3832d8876916e4b9acee51c24167e85b13d5b67059587bd6a28848ff2ca082106b6b31c88a90087a3ca915c9a51e8410c4db85fc16086e37ca403e33f68b3351943e518d3672a84929eb10166a3c63e0484aa0ed940f4000ce1152e041b1c1f4118b8027e460222a9433b9821c383c0c220d5764cca91da2186fe8aa7b016c47b35b4633458af120e86fcc54f62f4bd0a98a6c9fa5662888fb100fd1d46f1189e9c46d50cd61e64ed11629879a427ab74241b201f722d2e68e0c473464e0b6d04470ed1a08fca51231c218b92527308305438837188239e012620f654c6d60c29cac1682320bdb4000d8665974cc48170af21ab3c64415a433873c3886f9430529464233e4a9ebcaa00acb97b43d9095ce706ef4463017ded0b4d184c0ebad191a8972086c9b0240eaa31a715649d352a5847e0da40aad09ac02360e613b04f18ccd3900ea052298a0319ed933003c487f22aa1f68a0158faf8dd0a22d31defb34168b8a1bd38da074b2b08a5b12e80da804f2d9306ac15800e3736e0b9c11c39201779240c235c5bc0f498eae59c8a68a06f63e06275c6174da458aa084fccc28304f437d46f4524576e64d17354ac82680cb487508799c5208766a0c1fec03c8db008f04534d181949e228589253529a02c26cd81073140ec83b0255998ce3540a494b0cd2b9046dcc0f5c1d0636902a1684e07220d0121f10214ca0b7b7062909c12fdd15c66946afa0142c1780044904a96a40fa94b3a41a82d34a746a21681047a4675aad7303168b4230b23bbc2480f3902706626320424711d6eca379eacadc107b962b8abd1f0166c1e0c25ac7e29122fd8bd102474ab63587d94231c6b81ac7698ce226560e7ec814b3a0c2da92cca0bcd10130343423281e18093a2224d984151a00f19636ed00b586904462041613509d5012d97882a82c2a80a7007fabc673264a31e87ae34347db0f1473804ec6afd4020294260f1a05078083dc24608c448311d14f22150a4c81845071a46801ae9c2c480945c1a2230a69efb22200005434100585aac343631039fe842890a16b9336417b460689c9ee35c18917de4e39ee0ba7517600cb407ea0f6311031d50fa0011705dda6d41824c830b904b20429a65202e20dd909116116986192c711088e00590fb451f88511503657436ed2827909d308c28c547644d3e3b831ef63316704ff0d8503940c54e33e655198698e338c46267d80ec01494835c13808e918cf78638ca10c983e98109b7dc3638aa1fbc8064fae69175b2515e1d4932480f1d998689c4cd5433689e21e64711f2e4228ab656809d853e7dec40b2b3a80c991549627242718866d093d4b33cc90bcb58270a50033170871d8ab20067805d6510b01d148324fd508048678201bab2f80e38620a6292926600cb1d715c07dc8734a146b646040d413b616b14300decc40dc8540f884b2a028e03c820049342d8550c64eca45dc4e022e5a8010ae1394c9e7229263f8aaa47c5b5010f884f467c01a60373168a014a838c30f51af7b04c1841824116970e54851f12093b025a12a50177f4c11c79630319ed8027840a476f808d05013446f11106c6010f62e70b9541d8d94007225d1498c0d0283f8933afd418b5012100e53acc057c23ede001a5d80139280d7f580622d6c10f72c98ed822543deab062576c8c9834d8621d883b06193722aa76a3814811bb039c8170d80b28081ac2a8b4018c655894d65ec052b642012442c7e8220652e40ede311c82a806e105014104d62534a084383892039001210254f5085467342743bb0d427641a4ddb3a93a4a04c09cdee0bdbecb467460fb629b7850201669400ff110f325704e19c6812738283996b402718a5691af233789348ab627994bd1688d5a4ce8440a80b4ac87d4a07521924383fd800f064d8ca89819444a0790ab3505f601e8a9f4092aa9d0181912030a972322dc89071db110c63407e10e640176e28914083583744906099503b82ad263d880847a64247c40a53d816758e4805c8c008c0dd811720446f7408c6c11aa0079b0239dac50180b6da2a3b17a40312a348e1a88a3079f3031ea42f642d902581cc6701a6407a185482608e6901be11682848d515139e094cec4d051818016f228948d7af43235734cb2407714515c62300e01828907780175032242073830860985e5941400232d07e602464d04394e110d024a0de4831ec1010dd9d90720da911dd1444cbd48b44b4c111b1acf95712330859ab184a31459e83c46923369401ecc4b2849178a44538bf2c066a3fcb82019e93b1a90b3149294ab06ed32af32e2382e12106548a3f414a70cc2c88fe86945c4c671a181e4a20e461e15d3c919b38d802422c4c441dd261501f4bc00d669baa181c6751a588fe8c9190c17969088f1402013eb99305b2892074b60f9228c5100d3201bd028fb60ecc8d986e701b648d719c1427d0896051c33cb4de0360d560480f33286cc15a36c2c902e35e4913ceceaa415a02c28391624c953626a9a7aa2d6f29a02c8d1e59b36244d118c5268e19e2a837a64a7aab92900f9940b866623f651e040b01ec6b24de4f4413a0d0df16014a67316f42440993a7181c900f19808e92b8db40399a49596189ac4776b004844d249dcc8a4ce4400e9ab36b00c68873c6848dc401ec2205d004fa23c8005a714a866d52344486cfad0170d886b384373d1131205188da907c718610f8430d14c91ea03ce8264936088d15ef7a8902e907962d600e622c2668e4433300fe54c09f59a81b17a4503c11514a6f512da0a488f43b92000e30537104d5d2432e91b0310e5c0d2531b6695c11f9095f48010583aa2959c2a0944136b405e77cb047ea009196be4e9c80ffa2105c307f32ac280bbaea30cf482960a31aabd50048cd034101cb6e368d40e438e00b405d0376b685c984631c8621c38a60397ef5886e90043f821639db120c44b34802243f020e91b41b21f4881e2b041168a5f911ca85c62440e81341938420c8c828184a3440241c6099843612a24d487b04346480a8302d919a230ca0dc24180f5001004c6218f7b4b06c88331473d450149234a8679b61ece20d343b287c172a652078d7a00917c40a7d1059b9b46d403ba11bc39044e7185498fe6d4a208cef0ac02a0f7014d7f2503f0946cc7d4ce5c44e548fbd23bd1368022a611e627e19762a3801fa143684847e5086a53875d50408838dc8014f545c431f308433c839d6024492fe48142ea2234801ce8381e688db03504ea82c4e99c85e8c8405d246e508d08455ed9a2643a822a880bda322a1712d805233b960250af32549d6001e60ff888203242a1c33cd40956900cf6852c3030d8061143f38951df2b5058220bc386039535a9655cd1983110cc37c430641e8ecd2842998ceb442160574219cccb1d6da248f49837c388b5b10b064523029064b11f7db633a6200ad10ce587c3f26203184c704a106500af55843a14207072e6'),
	(31, 17, 1, 947, '\x01b3036117c941d338230425cda03c8b92d5f0e902228cd82103aa1d19d431a40e46a84c6129f650063961235c9914c286a2a54100d68d90582e4634364358b25314101cdbb11aa1da6347d58119cd1d00a763c6d82aa81c2bc0c0007d7446551fc9e49e655a05844615612840814380ca00d41a38f2350ab08c8886213be1c13583fce10f44f1c8c8b92123911cd8eaf3dd15120c2c0728460d144da79230860f010b944c340cebd0b73285920538820c5943765053820102201946b4a568a91061f69821f50409c32c44d0a859a32c22806998928e324c967560528132690867a706f8e0078ae143501863ac0b52503690b0730353fac26e0d639c34516fc4180410c3d8196006a0f600130dbfae0232de19908fc423eb84811e7c40b330403b40422b31d83187772aa70bba0d209445f2e258271db2c80dd4873a6208268f38d950d00f7910a2638be4c76e36d44bc89541c1c07280f08f60a19523b86518073d00618f7045694b6ee08efaa84f1ce55516a8e4283802e842c8007a164379d2c0d82ba09a44c96d1a054140901de171061cfb900e8541584281106403e180681181e1cc0763b969a0b8471641a7af5a58d84c05121f6580602fb81c24440e2177c6c62e8091e2408184ea8e0104d344458f3ec2151ab81f5803490f425afa0822548ffac2302e81d609205040792909450328124d3c414399468f210d50b80f067c3d18a22f71a411e5e734a47a81ca6b2c1000a9917040461223943a60484908549c5c110cc8411f82b661980ba1232118902ee8148cd801738421794077342a0eb41402020da498e042000e88c4581b5ac614242985502e98d19c5803e84b3061b32d407774171802084d344821770346e4f36040681c140c32625cc10640f10824ee2830d9a0c1600e30ce0b0de05c38277241d36c840b98511410a35d2206d551e313b49d9ad0d5548a030c1d490b8cad70c6420a57c60953c038cab1424b5d616ccf14d4372ce8004e6549948ce25533b0ac11014846e401231c194a91e49116f04b508c419ba08064576c401806a9b6e20025cd51465b7592ab35754c46d9058546fc54037bcc0b724c16e3848908c0c48a629b122b2a406b463b1d2d6c9b164830a4b5ece02cfba80299ae381b721a221ca31a2a09e7a69031688991e2073b0057f70a580dc0c3f60882691c1bc80f08a62660168ad8633548772c18891198908ee21880d040740c51e82e8aaa32248e31b2831240e85683c2511a4a236949071cda620edba217650516cf6b698d68c877942ae05e6b809c1a21d748bd1a3131d20f4672e390b4d60b57b08f6060bf0aef0ca56cd41b2180d85ac1c1c81918f14017844e96018ad2c5304f412316a72b19ced3907461018d01e4920f886ea81ce249055143e6b1ac03d43a506b003a3902c71812adcf36205c803dcb8031390023183f0041ca13d62908d88106e84c233bc6812086c20081813ad101204172a00840c0562d51729b04002f3424189b5732c8475848d2bc63f63b1a447acdfc0a8a21ce60f003c7c0607c598a207bc1cf6a94b3094d8002095506600cc79ca4ad012df18c9206e6c221443790c73c42aa230cc401931c40858ae3a073b8a260a14e0c2199a843508719c61920728bf2e8abaca11ce0416c72a482000c071aca210c98877004322ee80c84a35c2fe359c63ab3360141241512f7a80da8073c2d4ce722780fede09318510fe40013195716817b09471ac1c78030605f34220364147c280e210df5852cc032401ce038c730b234b23a8007d9ac9e4ac6a7c09a945c809011620b27167d56'),
	(31, 18, 0, 4096, '\x0100107100cc6a594c88540d53216cbaa02aa62d59744b40f4866a9a2b6a3467cdb728f70a8dc55c2da269687dda42d38294f1872e219224c5e8cf51440e2a862ca31ed76c26428c2dc26d99c71a316762cd71d1b78571cc0ac9625e0a0174eb8b522edee6520b6818f2150726da819d88e5eac314855e55e4ce22819b0bc5a4ce1a31395d846ae4c3f706c1a12e62ac0b902232d88046c0044b5add69a1b22b0bcc841da503022c0c15e80544423a37680746621b3a28586559bd678a46dd4b21618c1bf085c1e569c595458405bf88049d0a5c98540f736411a155159808d70df2c825cda55958119d30417921b09952103850286aea05c879265ab0d200d13c43d7e829841e239d3d29ea3db2aab5430db2db176adb9566298a414f5b5a313d7746530a2192914c599135f08cb1d062903dd3d4b0c81b96c52e52df40d130b2d277ea46ec2b617953e37ed4229d172d674b2a49e5ca3877c9c2877b0c8580b0582f4263443f4818cc82cc204cf4f10fcb8f20816b815156a68b203bc8901f3a072f4a1747c6480c7cac2705fd28a4d00a493d9b8188018a75c051c80f710808f34538433bb567161a8b74a0982f1a04ea520de5f05c9a7c5710da437d59030ad623e5566c4349271699a8b6a1ca4930570dd5237988af730c7a88ba449d1da922c30a298e5cc8803c0a2d471ccbb730a4e347ec6e5d40edb81233d912e13e16ea544649df7a086086e4334d2c5b145058dd50fe681d1b219b5ea0348a6769a7335a4c5373c602620c359c93255077729d366967c54041fc5a39267dd6584a09ddc89ecc8b38c338aa168acd88a019a669950379e4058766ca9d6a81844133e70deadd58a4748801e21eb57947a5c058606378898af6b10f8070ee0336a24a64acd4b1f8202261144d798e758c67b595844c19d4734657d03c06f804d95c41d7b06c6ec192156521705187a18199b228fab22cd1d2040384a6f242661791dcc099c8656c5bb308af412b7a63eb00165f695683e9b68cb5c4f0ced6cc1789dc721d21aa8d5233412fa4a21a3376b6809ca81a0953b5c56d6c014e86b7c547f7a194b78c0905c12aa9f422536babb405a3cf21724ab5a064d428a80d76d1e23a42a91390252cbb0549a59de3228b2a036252b9822b06068a93b54134bbf2083d79a540b3317301d6a20de0488f426a90a5707e40383b421ced8a09dc245a48c6f2e81d36b03ca341590ff5b15e063718ec4c8edb955c2c9117b40d5c75051ae6810fe68f3c6411aa04d09a9143a8b58982c609f4362089b2c06e8ca6ea415e6644a84c63c5412455e802734f69e83e8a81faf02350f50b37387434504e67d837940b9419b9870ef1e1ce2232d00f1c3fa39273cc9a41c574440720d28fca40b02f3ccd415f2880871cb6038185e4838608a40c7d6352d294b8451a67c3e4004a0e616428077010841256854e4b38c4198762e33401b24fb5673145a1b42437666a83eb7833a7d24f2e00af51abc019461fb38be1c3162cc072885d8181fad14e9c6420a5479446720d0c535216031505fa83b14f7b6cd0402954f4c90eda803c4d873a0953a96bc0450ae368ae8ddb44cc86d09150524961a8e34dbc901c7dcc6288c0a149310b30348ad9ab19e0a3f53856bfb0c40a040bcd433df0c1d34621e9e6a82274ea348f35b8c8623a4b8212063f4667a82385374010433d28fa21ca3e40843a028995113a61b910208285a039037d18a3cea138ec0cd5b86503cd21f6514fbb2e926550bd8003c6f84a4b72a8273e450419865198620ac11a10f009a49a3142d5d00b741a75505630381fd9551411302e8defc444a4ea7500fa032876b88068ac909a11f3e8252650332f12c3013236c3c2ca487699d6345bc2d203243b6acc90c6a91987b20029636e88441aebb31a4bf518abaaf92ea27e530608a193c2105daae9e20a9cd8506223ed4021c62ce6327321d14b80368c5615d46cadecb1b218aa3e75276d4663ba6bb28054a4359ca14aed86dc404dc7790b437d046bd3929b8539644673fc91c37a84d97053c4335426c7fd4c048d801e8c20400d3941009218124f9fda007189ec5c8636ee333c516aa70276b5e040e60163bf1c8ce690c834cccefe86ad39a4c78628a8023213866475d200e9346c827de2dc020a6adca0a826b4166475022bad3620501552fdb116621bc86bc85c01484bbea101d3728e993d54e5894f1a309e80b581de8156d640f498e0851f20a218b11c29a9111e79002c919105641ef385a8464cc460514f8450cdb960a8c8071fcb084799c827a2e88a4121c5c52233b8c94cebb0f8077a949812876a103ef482517c9100b8af88c1f7482039a5644c4ec140a24b3e7b2d7413e90c35c2a1c164c7bc5201831b250afea013645e0a46069cc77e4c1c305a4f87a8354824b3b72c6b4016a9cb7228d99042856e81d4db8caaa3ae4631caf0cd00675239a4f1a20d842bf320ac5d5480edb56823a42ae2ecc346cbe05cfc682390928cc86132a2a709930229445c008b74406a84f4c19408730624b2a781821de788b00c6884613908b283b8199c18cac738661ad15d1ae183c8581e1852682f580038f8c1a4f0410d04b2d3c53024243d9941143287cf0149c620012b0aad8f5887a74f802c11633807008eebe30008c8b99206d4d519e533674d60d5731494fb3e2e435f2dd6d588e716341ad87428ae30a5e7336244a711d325ac8eb2340815e8170cf114b941b9279a18094c1f3454e40be1e802580fe201d5014713065ad71d806600075576388700e187212fb451d6177c30c42aa0dcc005441efaa04819107934e4a363ead322e62a440642a8831d85f9e030ec731884477c7147451421cd0a1c202a482802929cdac07dd92d12068bd9d9b5803a63894a83d8540ae8b16cb04201434316a3923131019c3d513178b9c8f2750342994fc6b093b30c4287e28693b8b68020a7a4d539971b400c473bc6215362118670208fb8103da0913ce261d80cd8531ae931282362004882a1c627c1b5cdbdc8d4d1167586fb56175a71d5c480780b0d004762c53948274798ac1d81e45ae32d165a00cc21a76820f510088748bc074380e0107476870176650744b29156a09da2ad10ef4202a46370afa4fb762db0dad0dd495b91b0bc61a8fa08d64cec8b23a547c0295e6025f62a8365bc4310b10cab2e34cc133763096202033c6808ad0c266a2f581c2903423b72b2207d102428071d95c6f2ea5406ee259235328dfa11bdc6329851bd821c43cc215dcb2308b016226315a5be6a507961e487a0632f8d46af868df5308fe0c2d2302600ec7186ec53959174948f824a9d246675a68c8d34d21c19e404d31ce7940a9981c64876d823db19e8127e891256c8ce801d7a440df912f7ccb0ba585868e014e00dbc358266a6c62aa2782f4a1b046e401cbae2508ab6e13ae81d261811499276c82bba0021457a500722e1108818411d09919e00d11056901ee61a94068a51bc03d90e8814a1110f8a0681261d48b1bdc031a11efaac19324549c38f827f81195d87e208b62402d2cf1b8d2423143fcf142c5d88f4469b34d8838d249293ced64d5c8c942574b9b03988a7538d5c486bc8d706017db74259fc6d05f00f35e0727d981e76ea60a4101b98864619c83b1914b50147780015389ec13d03eb24387bb06801d023c53e0403b38846f520dcaf0102c95467900cc48b8b06f638fc10ae637003062aa48e75242b888a3ad3483b18064e80284935ca45a81968b8081114a83651fcf0884384a5196845587de8039127882d51caa196112300e0213b78d209d536503b78bc4b0eb0ab5103f0016dc2c57c9413970cb191173d12592008e2039f31e01dec632ec3b8d22077059c681ece150c8ed92161f228c2fbd847fa5932ba20fab0071cd008aa7a868e2036403040e04823681e52a28ae5bf701ec109b88e74b400a201eed193451a90838fb8c984a44581b08008618fb418fbc8dbc80a222b0f32c01f91e2b29f3402539144eab22b7006d10350cd223c74a1abbdb42570c99cc6a231920e48847c20e3840cd2011504d243c3a11d6965a1441d8b4b7ae6c24e00b16fd50089733f68079f0aad81ff011f3ee52b0d44847c088da6c74a572ce90217007ec8201df66c0313f548401245ec431f0812a070a80821ec846e900fc1ce224c3be01860cc247c4506026d08671de3f48814671504a3392806b29042451d07dd81c57882a8321d0a0923a50c20312828308e531f8213a41c10a121ea487084889e584673c0643245400158acb843630cb41455da0f228a376c0346241af5818d1cc33e68160dca84b0dc223ad8e35816b2e4c31cc9108aa1634cb93906fa20d6e906ac8320f50c17d826c1350407c2c13af80e02500ff108636e28ce5906ea21948794790ac2130a3431438d13fa119ca966603bd443b3e447985804ea92611389f61068250e3029875e5600894f3d3352c76831a05ec84c392e8861435084473c6501fbe048fccab718a5235c5c814d099b8370ad2032a27085931908668ac3c4928fe808a80620545b88c6c6f4025ec76c28ebb386ea48b0644ca8195f01a5614583f3584f71640d20b027817ceac322581aa259309837ca14b10c436b872922c632c37588d6453351108a60195857e60d06f988659fe625314946a28942eac4d71499eb5e3426645e92145b9400bc18f21a9281fae4572ca580dd866c2339458e2e8275591b49dd98d9c0a84fb658341557018f8676c4a953069a03217ac169180c0866f6504833346611b606d70b043994415c340aabf533348a34b1a0f4728378c487515d32aa331e1a02889a12454bc2ec6088284e61204fbea8e9f8c2c83074b40711eac39022008a0d63fdd1c8b1a985667544f286cc74b400328c57e311b511c1216b14aa00450cabcbdc40d5c7dfa2881bb6af4154207464440615c692019caa114e7b5807680e22894236065250da409cd2f0c8ea02837406fa251dd34823acbce0194aa3c2246d688f7c00a3e02405921770511b18477b24e3f2a4a99e21a340fe82882233390f1dedcc881e4484033d24084910905d0d5fda9071c369043933dac176754139a7d94073188e0767a1cc8c42ec01e336196dc93875550035dc501bc6a9b13120ead4571ab6c77add70560111ad19641b64298b3321470f321771f3182a205885802170e48b0c343fc4303546c80678230bc16451e844034e0b62a81736808d12fd053f83c980a9ca17f92106847320f01cf25ab8718a2d639a971868140748a639502172f1880de70605bd142937141b11ec00858abc468fbf0c0238cf706fc0bd010d34127cf163c3c2c0513d1640cf805099bdd3203e509e86e1aa1826c00609b6834359924b5805c8c7d6c07b84446940fa4c0f54439c19079666c86558607a8c9e35a515c035f0c3be6430e78dc0198031be34a407f2f4e405d149bcb31808dc2b26ce0d02bdf4950e4855a7a25aa0331680d138d8d9182402f3213b723d20021278a631130d12b7760ce44bc3c8821e88f6887c9304826e60ec3157101945833401a6710710552189daa87888048832502486f4d020c06b4b5e9a2428609a6e485d11539d3160aad1c0a4018cd4038a411f149b436489cb82b0141854d48321bf6a01e4293bd906f88327b2271ac10471009e718584d184ac9a544171800835409a3840490fc686b980580328e37e14866b40f003a64412029b6b40961fa8d68732e4a11d8022d9480fad30e6503aae24ae517c2a8d50063e9d19e4a843db1a7601cc9b340229e5d89b8d50880e418ec8800f88f5431b323e840f0e636f2482800f8c18498499534ca08d9098137d7094a176312696e802c1683e309a8c86d9471f1aa1841a4347e4d403350845114263753028a4623a80c8440b56ae6803291931e6a17a5428fc92104bc360a6e40b433903ba910e00e92916a49dc8d08ace8084ea2d8977d02c5204f9a1e12861318013705d0ca3028401d834423e09ab8b49ce800b8d644f8c2009ed900858274780406718c06e1821467a2437e40a927623067a017c34e26403e380c21041f8290618c7213df48d28c596c234849831ad3e001a42d0473e8946284e47ae2d43c5cc0b88a98d440ff19651026b92d413b16b21688f3dcc370dccd1d6c4d9e0026cb443a2ad5f621438103b03c5bcc454881820e2c58720821184918e153f4124ea69455a0b2ed283f9467384a525a9020a43d4031ac10d74c09317929af6f04541681dcd799772616148adf08307816820c7ae46e15c82620906204aacd5a756600b68ed48cfb2022f8a37d8cd501bf12405acd8336986c9067d32b18de58b494381b5234f20cf1e5ac412381b75420c2fe0d318985045a606cc07f3a5300966572bc15c2c8086f8d32e9952310c83ee18281a3d24ec215285a2c632004e879d3dce190460348a23b6c8afc98a643d05e6951484d7e5c341d3807db421bddd8550028a691c8d59018921667d9241a4b90506e5aa86eb1ac4594c0c8c04b4f52d1144abc002a3061e3ce44c474d5800bb8c1886a78185385634b0811e42a247bf889565c41457e81245c091013fbacc511304590c067cda0400a76621c6cc1e74f248a4e692a13acf410b687b6c43e106eac110565a314f5d8c682616c46701d5865c83ec600d335741193da9d27214b021c060de10ec99880c288522d583d571271c90817532c90db40ba028c29cd908f68a81ac01a0424b1580a24495b86a88a2cc3b1e29c4485518cc5b269521a2b0ac6319c0ac6c08662190e120515d64ded4004179485318e01826f888261cb8036e0032581d10f5f04fc47d46a40420df50f66443b4466c686bb2ac8b93828ac97ac22849d91827e44bd8c67a21449e21ace997e42394c4b9402dc384cc0dd443bf808c11dc4422a359e6420b0c403a0a0c83c34020cf22a2c14f1043d5028ff180288835380aea0a0a804f7c48ab301a9872c0d1e409ed0cab06e0c13dcc6818f0301e3439212370f28539222341bc40030aa3132811426a8d5381548c500ca0608a1e7e4010139f7871e4064c57c1003990588ee0e1083cd0c486c7050ec060b40b1cc1930820e747f43ad66011c90059805997158834801404ed1ee60e13846515b98350bec34049c348ce0313098c2375860b221f7c2b03822b87ddb8c2c40e72ce80617d344e5804e81410ca6840b107cb97413a148c094033102a0e75902aea200b92cf5ba3f8446917553342a79f10e9b0816121715d482138ffc03329701c6023f8225e80c040ca56f70174188e8a2f3485d1f4634c00a84167b05e0a1351100a2437024508b204679d16c693380c4925a77101e065340046d08338c44947a16f8c3065914b8d8c02405c6f34801eea88f393ec34062552180f523db806c901dda81d81db0039400ed513f40b1750c71a00c3f74026c39446e343623040ac9d3dc84e7a4451ba11b5312b444706ea2271836a4428f2ca1625d31194e83116fc8802228ca4a98e94ac3a6d609de29d36f5b10a9176400dc5642e6217ad00ac233f6a2019980c889307e49036524f2b4006cb10de8a'),
	(31, 18, 1, 917, '\x019503716686eb014c0372c53406d06bfefc054672c21e0409c5e60a14069027ce188922a49865802f920a7f49735adad1004c39c3ac0144d8920b99d80a90b466334304aa00512036180de8a167c3a802f84c8332a0c738a374986b9604ccb5d202549c12a55613273e0a148c1015b13d48158031d41a3847d74669e88b289019ca1a5701802d14ccd51cc62ad641a1c49821bd8cad5a201a82630df4ac466068b11a2509be4a566c4c40490e18a79075caa0437ae4ccfb85d230422317041f75210da0ee0b17389f816c68463140595ec63d046e0c4218c7c98317a03d40130fc450bbd4a87acc0485922b945819913be44031087654abc47c43514019d48d86e0165624028d0c1752605511945990c89019512a69d49102132c0c1096d188d94001c930436860e9c1382e034273052f69c42e84401764a1eab0dbbc2036901a60872c55063af6126c10ea615d4285340f4468a6a1f24a433284d9d01ae2940bcb10403b8c0d4dc56830ecf08342d88b42337ce908053a879a00d615344901612c5c648432285da2ed0ac00ed2a11a431fc5003ec08d1c71b3b6548e187308c79e5c419d816bcd4a531ce1d831108870608f51006200a23144976de19382ca8505000608d6a35e63a34816ba081862909d8141104b076600b228a507735032040d892939c28740a16e602315400c12432427461a943318c05bed2d1905410680888e7a09ed240ef5882705a303a33082627b5303e1520909611405441810c80621455d95d8029181700513b368a0817688a3859dbe657147bc5080c00875ee024611a22465500e59893c4c36ad40ec1003e0004f68a070d84b5ca019500e7c66179aead0478a934f1e04135338d226ab107c47da60690023e853ba55b336b12232ee18c859c5b21aac22e85dac1ac0af0ba76cd14755a26c94b2fb00b86c840ee0508564024431e2052c35a5239d6e06ed862155801403d308d1e872e0a6e330685004f74a8381c116484dd25510896ae8bb4611eb0439b4d7180a4daa3ea66596a4b132122056015ba63a7b77213486d461afe6b402a05e8169146f0608d0702d5c047e89118576b093dca044ba095226b3087aa80ff5aa6dbdaa88e29a8e4018893b2e291745cb261220657a3510e8166740d4e00294fb06e4230ce216df3037f6ac0296e31ad6a1453026046332eb0405221a18e5207db578063964acc81933141734818a749d0e9f41a24140bc5084ce1a31b68b184aa73ac28c3229058007a09c1df58041e6a33448a73240471d51f54543d608601ee6026c00c73a422136880d4b4b889c846184572448364340a927b86d104d5620296a43716d06e1c23bd85405b35e6a4079282fc2c3bec4c85cd544372cb00ca5635c6ad71910280e43fa0606ea40e8626798b8034c890b8882c0f9c8239dc208e908475a7b9b01e510343d847ada3593f8b0035cd3546857a13ab3122e69564b3de5720259354437a70d6674816828653cf562521be5e92c0036b22e8854bb21136fa1c0920b4321ed46436b724e7e04051365518e5a8848d6e72e0a2c308501342e3d70c421338c3e466180b804c60e8167942fce3320c7380f30940796e2a0f087c12a103588571a41888c7be08606ca280f116e4be5842cf9c091545602159ba885241335f2424987908916751427606a0a40514730144a330fd104230fb39a22b6064138380e1c6806c7a29ab220a68764e41018ed23b80b0cb08383814322d81612112529264d5ba3a45a882c8742c1c450bb20d2a039458128571ae428181e0398c39ed92c2944303180252b86e24230769880b070ea4ad66b6a88a92d214311d14c714b'),
	(31, 21, 0, 1991, '\x01c707a100ab13488d309a2a2f0b979eb909aba8f80859ae30b7490712c24ab1bea089d51962c792e4920944d485b4e0606a59420df8551320ad085a74456b2ce9014c4b555282a62c286dd4d72a2e103202e68104e39354806190641018e04c18c4314f298c702cd2936040c85e859e0dea62c744bb3043a950f65a3e1a3f0b01ea0530a676d0e0c5408f1431163aaa026349e54aa3a9645d0d11411af024619266830a241650c01a5406692a1559a656a235d6458284698699902f08779262b98546912683882fd5562269f2590699028404b560805d73824480c8601c3d7d9142f8d642610887e2983baa63ce94b012767d09380948b990c314854e500cbad30d2a382d32541f424a3cdd288fc4c197e115d48506baaa188cd1582853468c1eba09168191cbc25c53b32067218144ba711cc5497d54a1d850ed11d2807087cae269a37be40cc6621a4ed5443bc04a1290143c85b4a3d9074b1764ec85469a893d13ba2d147cc618e991b7205e1e082a0a1a6e11c23195819ce02a108b644b761763ae98eb58e15a9407830e5d403a05a16abce05b3096b42e2a8c2c7e3154c20c95cca806d04e4c3189914be84e884dad12a2b0e8bf98a0595934a11c2da82d9562f24e09d8b5b093ca06180a183654e088651943e3681bd235803a025158239a810a66b95b54618ad2188d1d35171cb5ea8c3502e032491347650239e69385d91e98230b9c89e5da2cfd4ccad36214075ae25049cc80077938d01cbf3089b602ac0eb6280e32d82edd2c591b014c06ec8952ada1612d2e64686c32b65099f88821d34b2820b43528460be41cb5160335c01eeb18246884a64064180c513367b88ec6180f4212e5c52ecc2c0afa20b4b1f9125b73b105029c0dbcd516206cac8c21636df43b290653807121840da8cb6369b635d8ab2c2a46fa2a5bf302dc8a6602138b0c1337c622ec52a0ea5c8b1547ab45f86c1d5c3424b10e1865c742aa158dd44dd2650b6b1c00bbb3922ade9612cd1a2e2c0190be200603d61a210be059406792c98875c1d851b095d3dda6b096298c2185e14709d054ec914cca440a5ac4aaf15285690bea2246bc8c0935aa01459432395094f8b002792a539d49bc3288f28a6634946bae30015ccac02eac9c14332b200c7283a7adb3c9c410c4c3a2dc272526036498c90edd4d46f441625fb0a8c1d870ebe036d68312c85141ac93013ed2050c7558414392213df20596f804e70a5c8c8188151600fe819293ccb020e6c0969408b643ecd33080858679af0671508f74845c404165012b914150665ef3ca401b62992b5d2400ad81beac230c6c1fce805e99dab150f611a78d3dd95a050303fbb15fc030463ae2049502681ba87c643f20cb407501c6fc8255c23ad14931903e81010e5004680ec18914066605e308d26dc44c94e41005b21e464432001fb763bda289fd2aa84923bd20b591c8000ce94957152050c79a9fd610dd890145f54211e73b1310c566755c0ab0366417a0ee0221de881f9818e46ab13b4d059c119a900b14f203c9947c9306e22021c8671a84530c80bc151107196711db309818b73c2688c8f28a040c1956985b8a2952b15da4310edc180c00094c31e692a0914278d8d0a7b880d8109c6a248db6808fb88462546e55a01fb5482795314a9f561121d06c4145a285ec66506034348b650153d9a1b256a522750af614cd78b765918e89004688d6180172385d106019f267be682985d686edced08b48900d110bf000158416766a010acd403aeb316c06fc705928ee88e235c80146070caf0b1008540494056a809b4a01a1e218cb0017d848ab2804d080dc64dcae8db800a6b21bc8034620b5080ed823b8514417d30660b288f60dd7044ea520d1d238698c281a102a3163a91144335a4c39c188a3610910598ca94550403a42a33df228440de2548806ebb805e419a443bba679b90012f968bc2b8c0a6340423822112ec1a888619c64f522c0537006643c2e8ae036e93d0511037d500371c04f92681006682d95e402438411897449438a6d425adba880fab9a72c5a0831d56b8a0897caba1ad4031d2a204019c62b1a4d93eb00ae1bc58951074c82107221a2411ddab08a60ca202ea001b8624d0c480663a1906e129714f086b326a1e01a0a6d21400213202e48d953187fa67f536e2e2728853ab29842992f3020448423cdba584c63b8c40a3e834b5604c0c25828a33c40349d42dc468384d52c5614a206139fa790049c9d34960289c569c8503acc18cf7383a4503454a3c2b029716ec206e399d40c02aa2c081752386c7845e053964101f82227c365990630a08344f008f5aca0f090380daefab8c31613955cce6a8eb840b175137690402659a1b90f22d2420606bd8485c14d867becd19c4c8184fa8201261585c12ff2182029ee2a75b5214018cd028a431a402a79b681359403443dca05150546309803319672060892b410eb484c68c4a97c9112751a6b8046398271c402b4138c408c930d98179a40b8ced812445400631ef792113188180673e8890c7017e5699622d6108d1a41930a655f61748c88285231be4512f6023372d4616e511679cf8a45b5a1632891ae69928e640847748403922ee3942e043680116774d50288017524435829415790d0008ce0c79ec16644c092630b12e1e40c3e72222c66282e0aa40662c0c7f5244d9f9b7071a640d150f3ac1a3bda05563ceb2ad10d994e3c674b675442bd2aa39169240056639031ecb30c5a685aa11da3f76a06195520da2211534375ac81efc805a00ca6218de3e038d2064c2c879d624bc0f70cc231a7605665348bb6904060d2bb989ac252f8b985c48b48bcd09831940df8616fac44bda01b9afba2817a210b7a842b5810352cb2182ec6c16c6d430095dbadf41320b936591019d4258f3033f42422e34545293cbde8c3467ec4604fb8845402b9d47d64725559f88087700443b9a4beb012f6804d469cc6263dc5750209a25e3075a1898107c2eda9463b92ab15813c53035dbcb5c505200fdbc88ed8902166920e3fe106d6192e819818b40b856b280d44dd05a12061ad300baf705ba1a4487e45a2893ba5138d5688a891bd5124b403c5c0811437968b6c5ab490612c65c50708502dba9d16e4a235ce102d5685c499b9db162162f709ae41989f88bd30368a06196902524df4c47ca1dd249f6cf242d43550a8b03e34802f682416391bcb44d02a6feec22e4802105b9065600b71b508ee92455243c2340beb4765439aa4681040540389be5bcce018a58b42e965ec50b4d0ecec88b10070e10906f0873aa441fb100e3d887819d1080a41e67e844ed1848830ee91dc604914424fa01a676038a45a02cf740602e23ab590c246857a1da93250c73c758a0d4b016123552096417dc00043e94be003511850faa21bc045503350a02cc239b4c1e540a01958f035f14104bcd86a450463d13296274a6566880f473b91255d8a607121a8432283a5062a7514d6b610dba9011ff164a8e6b1290a4419201701d3dc681ee1a409a6423b0b22d3bf0c8a48464266d08ebcc5109eaae925c0018d84d4a901f6112b2b0c850bc10674e5a349522ba42846b8c46a288b569360109d1a6821e05946728149405cade4ca5c906a28be63b302eac5194542588dd2949800392e16967281b54263c64b916e520b4286ad853c17984f49216428861da598b018961484b5f85a81186e8035a5dbcc5eed04006d4c86bc150d8809a508de9976a94018085513f240843ea283482aa3c89620905483bc7436000b02315893c854a988b040d0c06e989ae5bbf002dcd0b5341b84430e8451b132bc469629072649da603a1c93a8100da72db97bc6055218d02b4eb8acd1184616c8d545328c4123b4739b341b58029abbc6ca280eb789bcba8022eaa4510c5361a9b3bbb65010eba581d41e88784e6d88f3365924d94e38b2081cc2016358e5398ba5f700faa05cbc'),
	(31, 15, 1, 1287, '\x01070541c6885192419a3b72a4071b4f9d59bf60db174e174041eec0410cd0e5a901b8587581990cc504941fec0482d639482a0bc143d810c77074479638b802880fc9cd19a0708e362095a16e38eab4c6321467a4413fc0d80741c242e4a14e3bb5002986879c7684e7381401a44b40cfb831826ed073d8023b10f2ca19e050398722eae005b00373620d10fa8935c1e442491b013dd2c4e94b0cceb5c75a080892037811a25b20c0d6a09cd010690c0cab811c155287721999ea023c8d92899335c61ca78d6ad458047233b359051019b0a76080b1bf0e2301a32bc8003948477c00e1ed18e22d94c175560062304c6b236740f0104d01d413651404038181a4432c910ec4007e906eb89120029a23427c85cc020620cd4d85249e7909d156c902934cd8a5e06463ac027d0373420be88c2ae01b0b8df236ec32a802526b214740525f09ac0c61839dd9d082500f857bd0d902260516273997e18c817cc2236590cc44a03ed76c281c45844901b26760a82e35605d18f3a5a962a4240cdc193090113c61d41790d862972880387dfc191935ef65d0e6c7744ac40762898a328631ccd7a28c6d018f84cb0d05998542bf068a018cb93c732b19b11901a819a2c66750f6ec9332d51ba356809ac1b1567c8c5e305d8f36ec9402bae32c283e7c29e32c90be93617c0da40ca2481768450423ca38990bcc8123ce682ca04f82313ecc206600c40b1e0042a8328d461f7ada2238e2873fa51d5106e4280f3b7a14c4130e5b405500b76767031ae112664379d81738811ca90d7d594aee094b41c0042600b1e3190c861af702ac86ad519aa69d60cca88546361be64ab32f83144d21f806cefa45eb0572dd64c09d6da00e73aa15c125285661dd502b059072fe32c6f218a4680ccc4d48a21487cd10d0436a1024eb815e704615005ed1b1e171698e0138237d6e132631fca24170e84bd205f2998dbbf135a4e44127734f4200cce1e807788948d488bff61233e252182cf28a0a68d4330c7474e407c3bed02c08240c2996430f981181fb08054437527d3c24480c46017c0c237d063661442e60524754c03130e624038d71f01bd60c6318007b28ccc51728500c6003d403a80f0ab1141203e1000e39d1744b7120a0c615ca8af046c2413a4413f1204e65c1c43ad2e104d40672088c8174d0480cf5037dc1050234001e82567a22044cec98e758f8401121b0409651ac0114e9d83881c924024ce25830170580b070288d79ac41434abc9403281323606817fd004a8c34a4014a1d02dc8338d4c188172b00ca07c82025547c4c86c8072ce3bad462332876c8ab14a431e4a041e510c7dd300222f4089b042cc1ea5e54aa0f7300a48df4cc037033601858a24142cd5533d03789930b814584477db0552d41ae50aa8346ed6c46e26957cc16753602a45290f590fcac49e49805369dd19ebc914020c68a4fa8171949182c9ce5530d37e7b4b4a805c1a19e8c3280ab6688826c28cd8c68c1188e04a5d12ac8ca58b46b66e9073a1202ac8e8036c7570acd7e0a15da9831690be25d46608a022bd7352c844b0d981b452d4826241c3732b39c6a2c067341310bb0a7321c1a443a574f8c9182d041a8a217ac1870171b2d23a12fa8a5ca8221adaf409f531c036e20dd085f034e60beea1601fd0c6599d6d14266e90df6099424aba933e721720bcc5959fdec055c0d23a98c8dbd8665244e3a7c6fa4ac02780de1349ce1b449668eb42ad6395290768ca1b894a31a237c4a630d58e6c60c152207dd211c113e488696cc650aca074e30aa31ad81fe746c26ba12031eda05499c0402403bca1169a3764a370ce849580bb340e4434f37489593ac1f64615e45e4a9a02922d30ea9c247a435d4716e7287e2483e880210033c94018a3ef41106ba64023227425180398486b13a37603052371b74eb508dec21040bc30be1d84e5e00e022c6405a83aaba84139896c40de01804872267b09c00299b8ce5089d599943865120d8a31a7a03fe101922867648ae6f6148e991493bc243462f807864aee941061aed0261779341f1206a27302983280e0375180fc1740d1400e890e6981ded1a06d023606817891c073f0c0e0d20688e85be5038d9c35248a224690012ec4028a03fd207c562004510eb49c13871c2090c118d664102cd001dfb3457d40274100aaaa4d411720218ce360539e64ac40347697090253846721adc201c9e977604844862a6055d7a5260994bc3848e1a08d91918834290a382e68806d2911ed13d0a50f99a415cced140d11e3c2c67432e4323a77ee248d84905e1670620de0532dae0e370ee25b0190489a31c10c8a2387551eb60125208b3780631dcb1654e14bd0893e0154de63457520a828421e27a8cc8a4f221ee68a038d2833221a1d92a6047878d'),
	(31, 19, 0, 3386, '\x013a0d8100885a6251214180562c998ae65272418886d0a252a5190afa19432746a3a54b56566605320e426654682501bb2916288239623f8aadaca39c9420ee2c9385c6e8266e0801b10a61c38d8cf79aac02f216d4615ff47093298060a5d25d36b18032382eb6880df7c24eb2b5542ef0d8c006d826461271c9185941b1e58e5208c80645f24523ae200de0210f143b2b4000c31015825b43f1b10033200f1bc91203e360096dc004014b6d19c906460bd2032402856c87c92aa299e942c4757035b9e8989e90e98b211dcee25132276990c5c242ada8c594005914da984fd8981860114c06779897666c89232035c52c6e53b654646e67a00be39620cd0897d83a880c79bb2e9a9f0274ada586590112237ec9c84a27916f52a6409ff48a68ac700b050aaa53230cf1e3906c8401d695c492afa8b2c698891185b0b49c64d22c288a03308676dfc45d466741806421b45b46ac47ed10929859ca38e60a59520c03e620c489260dda2315e1c6683613cff02e55671714380c3560fcf20bd808d9b26b524549b7b1d40ab06982c419ea02942f30ac064d97b9648d748d050e0d9f35890d5164c45c72833a4c49c9486e614c2529460341e4f1ad02e40e19a3358acda8f102b781bcac21dc4d41486397495a126dac3e358a0e67493240c47d412e362618ae50990b5814b0a15c1f08205f90db18b8a0d4e76a7a14c80c991bd2ae8d6d59c02a27a508d04da331df425c962915cc379586a676981319ac837c640e6b99b56314548e1a3837c33ab1615d536231a0a88d5f3e7e14226900b0c272581e75f205f12a9ec976947d298370b228f4c008aa4402e11fc6b5cc04a2ac285f2821ef48ba0bf8cdac95931430a91a1665406a687498d4089df008d20c172b2e18a00cb4be1c758f214c603aa04a86a2752e33eeb020c43ac08041e2728e5e862212360b21a46829b02f6e2274548792168372805ce3cee6d0882885aa016544c4e39e28c5802220eb004ccb1d80557f8048642804909251ac16d43443176264c0ecb8d74d2d8d5c015ae3826e20ca78607ec883eac30c19ae0367ddd4789c20d5ec022be3462380f2820b30a1bb30223d0151816a8814b601bcf01019858895213a5108544168bb85d48841ce20331c78c128302c721b542e8dcf4079d80528e7610b12e8b0cc157ca13c0d455cdada8b4c1b2cc79aec23a8482bb279be6122879638820b0cfa8952e10b267819b4b236ca602bd21dc7600e578da40f15359c48d82295b01534930b05afd8b28038c2a889cb903e3aadaf2ea572e8547d894a332a07013136a7112f68638e6295449ae0332f84f00068b9105dcb8d22d3cfc9d8b9476f4dabf10aac86ca2f898e9132e9892c39994a2b145ac4f365b60968cae90bc21ab0d83613185ca8e1a8d3b00d199085cb77980806a4a32ee034710c43b9d6e5962886c292a241319c735b0bd8928e8094017c643732ec971764dd603ca4ee61e4d8ceb04b61c434f7265bd8c0d037d86805d28f30a03c9c270ccc852218e9c40041e25817a0a64122392876214a0108710565401c14a17230c7c03edc4b1920521a32a324e7a7ee0d100b74101a342e0b8981f202337488068ea646cf1ad92316905735d0a9218a5a9b800ac217e2c48c0840ae415add5875dac01d5daba13aaa90f5c6f4f3c604a93c35982b6b96e362854836b45a2c0e75c16a8acc6310314665403a523720409561613716c892174d30701bc9c97310b411ecd117864886e61886f368a71d4130360a8c0d30e82f14d9f54615293bccc638216fb24c504e80624875d8c570015b451eeac9279131c61876726853c05010d40b5c4510c73096d3c0d23e16bb14b25643dd06eacc07e0959b5404bc408601995c740282314edb48f1ae91bd88d9e202e95c044a16a3b9b58171d963074d0d90933db5e5902b485a881acc03680da129cf0c79b280ca90a0dc606884510236429e02912178048c80d6101a49ad8e75616e13c3686be961ac107dcaa889ce64bd337401c306e51858ae0cc08598994036f67652c2795506d581700e631a303090210e06061f201cc93b4a300b5a016d30e816f84a0e658a3d34f7b18501a0ba69eb9a056632260e8d11bdc132d84b7d85da02c81e370682627847105a07a06cf405a4394afa4d0550588e1e75b381f2f8a34d3abb0535b067b98b0c2b84ba4cd62d4cf451b89f8800693e105c86ec2c0af0b4a8e55f286ab4178f8963e2a069a9a440fc0a27e3c2c87acd8d130d09c941084b47120774f2691c0d14057bc2b30ac45c02128251e6b991ba08afe9702a0a182dbab86e416c87c0554bd0101044e6837a767d1236cc8e750c055b2e5465b4961661fe0c6985c8dade056c2e1379c5b81c53b4de329d1751a49a7a0ce3825a9f6294514f61e048238cccbc46ee84594308e6873c139939a290712ca369e9302f893bd32e24351b7d36e21002432fd361c8d9ad008bd5bd6e5a1093ba200c57a078f651cb775700eac77a6a8dcc062827dc970d4499eb0f1a80431ac8f13da04e70a61a003bc8b887300540ecc36d80738f7bdb80a13558fbd200f0a32e2c70a430086576d40d14a8e8536a1892a19dccd80dba3eb4330d96433b1a7a2201401ab92e70140321df34bd339e7561d825a7052a0d98dc2a03c262bd42c408f71a5a032138e2901c550156c58050f2113b05033bc041308271c1d44c9358ad15c019c97cf833ba115f601b6311f0947cb8a1f8a2c846cd2059ca07402c002f500465080e641380f1040d491fe848d6338bb0a1f208f7031b25c3971fb1044419348f1857e369c1471450dad03f92211d657ede59b499442a2a1c2e5300eda03c9461897748c4cc0d738c0c96232375200cf015801fd8461af231ec0132a318087c0d0f003142c831180092471c114629700213b15489c41156514781dbc85409a45c240a236283f6a6861708da60b9cef1ce646c2c1034918867327101600fc6186900468364e5393068dd280284458ea8202965803800eb810f01a5912d7735860176a02e062bf9080e655be4e12e10925240943883124b3000d40548b78c579a45b32890bfc3904c6f82530df425c690a099428110eeb2c184caa0dec8a02fbe8aa11541218e702406a54f7dc64c2aba01fa0c2318062c014a39d418658cca8002a82cdabbe006fb60440da741fa81502ae1c0689840645517908fdd40cc9f7285c19d39860711a62887d1d83d3936b6228d5c0089c9c25da48f296548096d228925c0444124036a711a346744728eeb0cf611338982507833a80c03edc471cce09e3013654f84002c19eb278d84d3071a0ab2477eea0802b1253948013baa562f0373682e83e9282877d6021768d40f8dd9540818eb0c42012d06f3518d3bd3f1386d4a0b94c331740ec36440c5d547b9f030546608099713e2522c231a494e01c700e1f1505e461fec19d70452489d880581c9e60c64164b85a188b481e37c2da2b219b8288863619c31b580ced2d2c1470de56c351732b100e5a8c510436043c129e13222e91fd5c80cea9596a054004c3540a24c4630246d505734e233031f5ba88e82d0507b50080cee5827188a1a47fdc4a458af98e16f48008d867657cf1a411adabb98145a0548c55030b8ceb829e526aee52756b808c9c04a74ed90af30a62f1b60d6510b8c621880bea511f6504d1b914f92a194231e84b05528004f409501a08ec49ec0e09cbb388835d2ead32f6081473cdbad45a0802cc2518ce28d37203e495818987e90da19502f64283de211ebab1000c430809fa881e9912b8c60a3446f430a0837643c31989c758306413f14c55460b0d2449413299942482c87f51a46d1693783d0080b7dc8ad9e02580f7de622063a8efd2097aa0c30040792c6482e471be08128529b538341a90f8af6d9d70b209e684093684e4600432e8e01548afb806914adf40d4a8a869a930c7240238894baa9113814493b0a830680e4551a32c718010e28c2074433a2cec52449cf82105c03d0019e36680f7c8881e0190b89225019c644024323ca11219ed0d45828d5a122298d11ea32dac54514d3860e439a81e8412c844f6883c0901d8c2dc00d101306f253209c6200c586bec8989ec1082e60645ec6d5520596913800042333ea018063908e0ca210b6917d666a09c568c60a54a51fdb80bd58ac0185360093a88823f6d09090d0404c20dd6411e8a8c78d865d9128f90d636ca1dc32b4c40424c2c03c46a3c204214053801e8b1992dac0543ee8076130c619d1d0948b0452369a02f1839628c2d80ceea21c83c400e642326a70561d640ec4c0a759dd84904881c8c01bf26c83f0484e509234a9aef22095e059f10c20d637c069b42dcd59040033e4ef64405f6df0a719db4c05cc34247d49033b354603911c708b09b4280590199c0d8462401dbf3567aa1688e5989fcac0487de4990c68640ea21d6c04817c8075642084d0dcb0a4832e9683429865ac0fc67418e74c81ba6440a2bea511ba865e0372c75c2b4abc8d82300d99ba6a5199fa7c7746e500d10ab48d00b3628cb407911a84394c20621b84c96401b1061dc2b80dc330d84111f49516ebd90676964d017c8aa906e148b44c3790fd6c067a400e3524473814abdd8822d6c835ac03930ac0a1067c2bed88a1419f89004a3383e3a90d02d6180ce4f4c10e3a2412437be0c530ea87750b838442d02eb301a8eb43baa00114d30b39180ded0caec9be440ebab1d24e115721c42b8706e590879d8080617bb4670d7b6c66017043ea62148cb28b10622c1b14e4014b1fe511a87ebaa11c848e3285f12008543127a26031d0ecb533830c9572650ecec16a00677c713718073d00618f708581e040911d08d623bf89026c43702446134384e80003f200af7b0713f6309c08a54c51ee44095228180d25c3201d69680188b11a208a9a83118c962e2485c298460b20e61a944b120c441c13f55e034c633940a5534c1dd7308ec08d0677442752001d09e9208614034c233600aa0f7c526190dea80715b786e6a20528c60807c0a904d2286c503c426e8ea612d1051920ee8809690584603c8a42b80d20c4c3746ca369882202675e65e45b602da26b0bf20144b91393e40a3651004c473c0075a413dc20cc20e3f214a8103a60a82130701745e9041781b64c3859493242204b153ede504ccd500de103006623f5229115d8dc1a19395868c2283cd129ea25116d9b0a4c90fa8c06e67389615d0a62a670b215dcdd0aaa310c799ab1c4146a8c84b92c948de433326ab00ee73908485235640135398ab189119e90428c7aa2015f84f2391714605d7728a2d118ee83380c261aa10268cc633ee8319a8c94e5e41a52fe08e130756246bc800ca33d420b53ae30b512e1889319620e7a6a5ca1c1514c89cf9255c00f69504faec52400cd1b36b140fcddd4441e9e83e075a32dd28539bc80762169f40590cf4231561aad3784a84de86a810c166a1b250f7135433cb4411fd829e2810a021f9908af9a4ba70ac29c26ed614d0094dc40a4a904b18fcb282090ea226b84548575442184b6309f1c654572513aac90891173819319761089c69641ead0ec1110e426890fe8c55106129275820229838641f819a3c8401d094b698087c4f16289400adb0259138f78e0d4aa928df28008b10a601b520ea50663c0715f0103e6966a2209403a63aac5bb9c2db039330022dc23e6201f68801778b602cc5773960902fd6a515c6210513a72942f69ca6f2d505f31a0190ac42112b74cc183205050431910fd8a240e3d81ccb10dc6213bf0226da957f42c85dca066a62cfa101d344204711a6a432d40a21cf314c3db141cfbaa5554c25914ca7498186e6c00c2811b6c29b6024823758981beda203be02335e058071d773042103a2905d8541f3450dc48120d5851ed11c8c3662326251b401ee623de4cb32d855a43ea30223cc4608413160821185983f00812191703c87db49ee052b65c5133a0513822c8c7bd68803a3064b6100aa9ac885f4d2169ac1413bac462151413b325460190036e108fcac1130f33021f3d35b10a148d12f9b02343c780967ee137c1a0e2e4930790a4f0b490cae8144d53281dc3cc1020bfa0a981aaa465c8c3cece66d60a111869474c0b8c8dd14046baa4761014020273a642d32acd0cf11a92026506e9a1ca48b4e5efca8a140d8e435c014760d994bc7117662f4bebc20813a00ccb480ab09b6453ac4083e569319d89ed2c903264ac294a570d83215ce2a842a3662020d10005c4f306388cb742988c0d45915306e6585b2e201a92831808875de3a669b882a0a9a094cc19180ea9268167aaac96ea8600a2155a49f88e294b9da190ee9101f9a50d1496f5902766af28a0c02d10cd45680cfe3c2651c46d103a24e209d94039a633b00914cdcc203e8e7691295d555c231035a0072a847044f234038c5288cec07c60f678160279c9232376980cca2954b7c430411ce81c853463b548baa14fc82b1034c0975c18860bc10ae8caa78b83a052a655086969a348b2919a01160c51a4c3483cc7db46f81ddba1488b014c87bec192690d44e9'),
	(31, 20, 0, 3985, '\x01910f91109285b0b862b81769dc91d1440899c22a70d1e2cc62a74ac9e604ec564ce7c59858e118344cd6429fb844489036f8904251b1e2214b824112582d2c16a816d1f0b946cdd8457a49cc12a8a104b27bb1502a9ad204576809f62b091598ad9cb214690b0b49917280c8572112ba90b748dd4c8bdc458d10e96108a067195331c8058cda9c14d264529c70816173655aee5c3332d8e64dc834f5911030a0e2bb2a7c8291d30b282673b5ecc960a9d43410c71ad56b0224163069d861219fed6904b3bd48c310290a6d80a5526741316b62a015080f7599334626c5a08e123d109a0720945c433a981a87894a3715568b685209a8675021c3cc98c1d2163dcbd2821c581b988738eb79f652175128073ca32c656420cdb010b1437462cfc86cd0aa45b55b0cc269341625f35156bbae51b331029933e0cb9c63e8072e44fbe31b96d2cc3ab4b651118f514cd5ab14ec5b51067ae5a295afd2283a9604d159500508c41a9a3114d69f62ec49b8a070a8416ed6461ce1083aa70ac245c435ca1a69a4296e1469635e6ad54256516d257280c87a213a0aad6a7352d1b8d1716e4c6547425012691469c518924aa96ea98c208054252e0646aa536a0791e1c00df2d39c65f422b84bc4d50514ec9b30409f128a018279f4416aa7d0a31456091aa0434a081375c849c7ce40402368a6466ec95d0a8c941afe5b235588002b133252da4c46a1406ca81dcee33e0fc374a498f808496128eaca850bd33f3024142c184c2f3ebd4c3f2212b20730a253311a295812c0d832acd24a05105b0c24a86ab7d869c346a78d7b8a0216cb8617561a7d03a0a49e0243a2214e5fe02dc562fc08b31b54d660113feea02f04c59318896776822d623f31cae903a5efc3e409604141ea8c0174209a41304b1f0c5c07c55c32420ee7e0d00f3081477f1530031c894a72b52160b3b100c1099bc00167d94c0230cb5ae0a8425170c1033788abb2b1bb40d5488095292abb89f28b7088b5202a073b31845185d3405d282635f5a428369114c8329a9cf195da003911105f45b43147b1ba66d467c3207221b3c790710a04848d92898ce62aac407a608c96f42d465c84a05354119b890e8f611413b461f6c94535a2c2cc44f3482cc85108e8c506d5c33836241e05a809a94eaa55b4a3a091ca1ae4c55594916f3054181509e3d7284c58adc80aa3cd3e5328f61aa41818e2182e5e533c1874e802d2296ac4a806487619532bc673ee500413142de55d14bd62748b546ab411624611604d61696d50d0d50e40aba16133f80e4521778b8e5c621b19173686c828d49a474ae6d12a13108da1ad0dc233486aa629bc05b9506c0319fe98bace983f7116cb0485e8b285e98ad5d3a263625ec64c1530a4336b3049b25033000d6f1b80a340cc4923507623c6f1133570ce1c808a1830547d15bed02088034e60327e481941cc9937260b30c7f348131774c2c07a7323e69aa1a41ea4511c736088149216984575cc89121b8686793827415125808b41c730b20ce4d92c433ef536e45085681ec1d55070108cf28c11435db70998a150806929e6b8d648567fcae0c79d302bb02bf26425f64e26fc46ec402f1033940fb0792132960dcc55623c500a0ab0370508f43331008ee238c7bd402a0a4665e343c1e1b411b0ea6c142877838d64910ea004c24340c1cd28611b886b78144c918a1d027d231384232580dd506341e5690a503164b5c1b10173f66d39d3db422b92dab03262501dee0e8aa51710c77273869179b0be9b017be1932604117204045926a2180f21419283581730064b06d5417887312d64888322a1c0e004eb7b4066412b8045d522830d374068f0c39ba65c534c2031a63933aa5350c0c490e0554bc7e8711541bb548d30a4204e981aad08d60203aa01229d31203927d419d5c11c022d503050a46fcfc200ae6080606d04360371c751ced010e274d8236cf5552885543739d62330b1c830ecd21b6399cf253c42722cd36c0bd3300a54648b88d614325c33508876701aeb0963558e001b2f805bd14c60629161e2c65815c7903173618d03205aa647a1490ed468604660d4c61271811b061d8580d13d85c4c8bc62d188a155801896c2049076ea564e2e206388332218c246dcc5a3098942f67866a58060be1ab1f512664b8e843c56418c7a05e2946ca1df93898e291983facc8d4265a0ad91b1a010209ed336b157d94c210ec3735da36a41ca252f5560ae8619f536876f0136befe114486879ec43393fc088120c148d01eea713705ce0f37501c814f34a430427d48d4108a6b0677e54215a64161c8315f68792c8760246025ab915c4a1426e52205358cc42a917692341a9b283c73560cee0431464e8d8e5680e451db95867ec0535e86f0dc803bf8a10b2033b1c74e3c58a9211d1aeca880ed0518d81c7b7886241a3403aa4235d04809dd61ba34a6ca495529213be44077d6819028032312971f108a0402a21b6683ec25446eb51067837a8495f889b4213810cae8034d5f866d14a123867ec80564365056fa023347a68d858cda00106173f040884710350412e75d47a42ec273854694258870620f21b4b505e4050cd1c39a09d692242e1362251404c5680a170330843c640c42a1e62e6cb40e0c708ca470055132651632659815520d251032308ec8c01c21b93221882763b3088e784407212480f0218da59921bb6ca6539a025920f3510fbeb201fd49e7881d0c19e6e406e1a023f81188493c8448a7af5a201e989d3350b951837451e40b500c19ef40dc45d40248bcf541e47943c22193111f0181c51833445727a36c8fc0054190885a038860c12ffd08aed2a80589920c88cc030ea72afd04192546e36c801dea1ec1cd58e4e12e1092c280c13cec88172437c222c164207100ae44cd08102412636ca333ec019002508c0b438bf5c80c80781cec580c4c062df1b89a612e08614062c8d128479439637686789a0b960604250310a5067b000731a0261d84d20e42e95c515486634431101cc523e4c284205a9b8584055b601b021f990b8e99168034c410864188658ac813a24501d686ec02d45da83431568de29b248670100744cc55d6cc8aad2a40cad8c7e0fcacac4b817406cb3048c36a6368e02b548a6c64f90e1811e33573745c49a8c4058c130613133ca0c4beca084fb1ce268380888dcc51a33150163d8b51585283b8c99a2475980ad031d88c401aaa81c1ad8f29501ad2a811c21e736a8c911b40e524a6611690d33086f58b630755138684c9b02f2098a3c0d042735e32a70d606cd851e9a9445b43095c0bea86aa419eb7d149bb4c1665b4436064a11200af956a4d77154230ba8c9fad2e84c32264d75f61c82916106548338c18030e321b63e1c162c1509e8f21d21c2744487817c0ebc286848548f3154ea432104646f3640ad00c63180c09c638050cc8a491ed4833e01c04cd6a14ad0b088f60e49ca34e5663d42095987453ad20d28e5b41ce9b32220c9770163e7201017c0cbd6c5918c541a5e16f951440d9f435d9a127311805243c1535246b670c499da75a4246a8007334862906f714833c6390ea915a758c6881587c10e2280a3a883ac330d691026057a02883530375e2a0998c545fa0998a83a3b4280214d8e3058dc3627243038118c8d73ac06a10c21f82316b84e8b803e1330cd003a29c343e2ca4407e10a39c730c1abec15e83520db2117cc58e117c1509c6047ad4c44c3780001c4c1a46a8ac11940616edf830c75988417d67243ee7872520c232693719931d224ca80b986950c1c024c153aa43f4905d8ea3411dc93aa6832373a00bd91872b9311740e6d94943c49e74682654c36c85887280225a9dc803d2300161c01fd013b95c170082f64d30200cb058e408992ee18a040928386612831c14b9c8870041482c44160b2376a3063b021901579cd1490701a1d34bf08ea825af412d69401cd8c87203baf81d0cd003001143ca31328012378450442120c30a35d719b80fc01c70218dc910c0f13044980c983ee4216f40862602e92021846588071c0d1eaba3923e4404118064419c952174d1002f846f28279bc4cea29ad202125e1ae94965239fd1dc499591c1f20230dcc02e78a551221f8a980fb918b133ce429eb200f22483bde084622c6128bc94010f10a920834f60505e31b48ed4d800c0bdf00d2c215941446608d3231955d54946d641c180e08a06c00e506453c21c4a82108f602447cd00201ca0c13ec4b11505224742694462d0889374042b7675011a03d6b363270382ca01e5dec0403c58c857703d324556107ce04a8308c901b119e4cc01629ce2063ac9812ac8c10d530803624285c929bdc14027901fc7aa8be2f41282036a044488c277d1e8bdc300beaee5cee58a0143044ca846e2712f68a4a740b1380782e62a100003fa146736a81b031a2be889c996307d650112ad94f95a93160237a8a3e86a262b3c2882235b6cf28c075090b3fca0852eab35e282a424b9c0106144225dd29062bba43158200c886769044c1c6000f60a0dbd6cac311929084803c19d5964cd6231197a27088c62416748ca9f8a11da000b65036d68b108024461c44cd14887bc6a9151336873a2348edf30d03724044c2ee606120b8ce132d44f0e696a8df203758706ee680f10e70e8c626ea20f8670ec982f25a4ecb330503ddde946048de11ea4a522037dc439c6da4a098068364c505af44e706521f2c61303fe1e77639ec23215300c2d26a7c86790a8418aebb0d14fc27ca6811e834c0f4514321a8c787907a288ac3305420d440da623cd62901c388d09a52136670aac879a1c8d69908b0860ce20eea4a033588db1cad0a299b988d9cd5046d72e18fd2e085193e0d4c6b80e8e3529300c22c36ec00eb352f450d48b2490202840483ab00f63008e95e37012b9937286ee9b1a288e5a639ce8c08025b53133c5680e81a3efa91cb1e0cf33108c0d74488427d4334338c23310c0d21025037f0b4366a017436aa35105aa66c8aea071daa018d48132d603417cb8697812040a440c185be98b5f801936a0373c35c4a61c38e2829229a9c861a82df81a0512069c42987c90141694cb9eb0c178491a31a5a7b98ca14078d01c24242a30f451ddc07832e29808101b84233ab207f44c02001b2a1206b59080d8386550221ed1c48d863535cd8ba00e3cc4008af2302afd3447d47131c7a20a8476c100f2004f5c3048d3062058898333c9330604f18090548e70a620a87a9291d406a068f52525af1a184668391c1c38cc9c11266b48d45ef12691501b3426e4668210ac20ac888a2159446201190087320047f868062cb1a00d0d838bb562a5032aa9312ea3486500216a8a9954c00c6d230cd739bec144867a23319591e93d1652146f43faa1e88d8cd993cbc8649f9019eb38dc9102d20c9c139a05e3c82918411a1a53b3d8d18ac436a22232ea61acaa4cb5006c2806e8496157eaa652f3240252423fd9603720311b8a05b03354dede526f04224834890a90684836fa936519ad8f658d088ca880892823ecf40c3ad568a81af4b2a0719042288c702dc6d424902d10e20ce8009c411379ee159a3681a12d661210b20de0d4100e14f2c2803f3a65b352a7ee42744f6848d6c8a134bac10b518992720a63859b1a0193203ee3110c8e7541e9150a069c1a7e214738209a0229a0d69d0d661ef252640d185e07db661bd3e1341248b39823052a56a8093e500413152a4605735fd00de981dc210714dcc02a319fa1406e4557b06b02a06a6fa21b72cedad047182218d9b72cf42e0d3f74580189071f61489c34c803131acb90563dd601786184c0e00c8bcb21d84723cd961f74ce02e6a81c981811a21406ba33b7c5e9245c8c47935e8c29b77a011c978169501d2c828968177366c0f004e4d80df550a30931191286c3300eb323aa2dc8030e88c0019240001dba4099c88bd306da27bb98b04285a52606943886dc0315ab9165af40a6d13150120e34054cf6186584c3bc4e41d84079a91e844103ec90b31e3350f7898caa4c0331e6408c85cb42d4911be44e43b8069101e2282eb412aa7b0398008e75045b00020185396d80639d8281220aa0dfc4001f4441f300a4911d8f73698690449a1d1584a42bd118e24b71b5472898d620518bd2831d61585ed2c338181ac5ddccd902d14306b0473d35698384bed8c8801ff333dd983549284750fa8d9a502cd4f2030f3ebd00ec203aa4a1d38136800f702390ea238e409db3540e31e6100e7be4426243e4438cbacc6260b88251a15d85ea4c02c9dec58038a811d8200a71d60f849701887a8f70f01e4328c11ca58c754d837110050c8dd1084e548a06f0d08bb8189179114f53963e561f983832b100b22377e40b06149543b970028e0041c3e40771270ca875a0471a01457af2bbd98087e60c7028c0c02079c23830d00d796764281ab08d130b822e1c600088e8282f85822566491cea211ea9544c8e3a0b83a19e30249cd82cd9a4095430100ac93eb106e9c362e9594dce03a0a9e5b042c2074389c410e68c54d2464dbb58408151302df902398cd60673844788f190c760f44b5cac08d983c0903ca546908ec0034f456ac04ed4a4c43ae8815bca0194c0a110d581a23488bd688218d21d56522262082152910cc25038f2668c5a9ba52855886888874cf438ae5c88a585c1f19c8218a6aa572f2468c55cc70414a81e62485baeefb08502a9a5f8680bd1850e6c4a54290ea05268364405bb868ab31601b1a62b5c4518e08c662c81181604a418a5f11a1da316a030374a9f5aa0d81ef84074b82233138204954e855542a1a6402d081e697819d5993b9a8de050a2a1debc0465a0f358575c4d12a5926e680404643c0574678c599cc11ff0a8332d8ab5100af54cee4c58203024561f2dd284d0b461132e05440c44901fef56433a4aac4581d5a36496304dc503a278414395ea818c048d80542733025e0300b11032278ca05f14db705a28e9b08a1ba1dc84748102844b5206c469660c53760a06e92538d14cc10a0a240c00884f43b972a340186427f9042a03d14b3a1a128c3653a91af5d546f2d58c420059ba58a3e5c63119f1730c00f2239e5201e6cb2603cb808edad1be8045a3e418ba20bd3f03e00e9b908f7c020e9eb132460fa211aec5b0249001872b9246d6555c232602e14dfa1105f0890629a361a528444f8000d08dc0e10c00948714103032bf94519fc395050806408519e5c86b76044626f0f075101601427296c746c280827d12474806ecc00fe2bc5da72de2cc050b20390102c398c69178d9300082cb30d107e3625cb7dc818b8ab85ce0325d472493a202481eea16570c15378c4d82c2d74590820212b10d22fe2a44061562f423c574c6a60039c09158abadaa0065318f3910141b06634dded01675e2ca428267cc401e144a970cc401e38ea0a19cf50a84220a6822923522441f1c05943165765bca03923915f516151051da60314a305e31d80f46c366b7136cd1120d8c8c42868211282240901c18a3512b2557e21814ad00482e88926a4bae10aa18e416865640d9a826e20116b961488f1489ed018777bc91'),
	(31, 22, 0, 1172, '\x01940402309919055a17522eea41446d06a4d39b909d22b3c578e69aa0b9e65aa8373c1d1b216a2d73350b02b419553189d6c814f0b6b46d9a2e4bd3f5151922f3483c76011e4b95618fcaceca2eb65e4cebaa2142bfc574996a61f6784f2799cb72593814e2d6d6960198f428db0819ad61154bd01ab4b3c2958abe5bd432e659a3d6360d4618aa35c6b689a330ce053763edb4f13d61a7362ec25c934e90d43587b04180341766bd907c44c6386d5430bf02f7744b52b329aaac22d6b1f68a255bfc542a6a357d1a44d43a43a19ba1b2c8c04c63e662b5148cb9995db97620a450538d5a113eacf8a939b2135899a5f533431c5a6c99484ec598856755b893401bb94abd0390b8c64998668ca26c616af9aa223942768ac08c5731b9334c5cf4dd460e53f617dd1130abb940b7c216d352604423ab866918631cad31204d8c7da40e3488a31ef6ae40fd5ca3bd64656f59539cb3f46c619bf16dfcb75219425653a5b1ac9935e95329b95aeda1826bedb61c013d0df5b6857ea6ead2b6500c8db9387c0cdce62d8a98ec7b0b53ce3237d96402741492630cbd652f3463a41fe85824a35d20f9c98cf4fcdcc6c5c85cea548b38e6459142482949116ddcfd25bbd17ece0612ededa8a1faa2448c7cbc413c8204b3d15246548dac017b2b14f96e336ca395db0c3980ad56aaf50e41f92b5e8bb22d5b2b93104acc5117a6844830d9221a8ab597a680b6ac2ebac22288bd808a358bcd8a87a588e5824b6d44c07067a61416dfc4e3029b45ddd0c60f09912f54219d1f304172fc34037141918e9c71d40e51483fd46031d2ae6673b18ab8d092ea00048a2d30b7de990b380c5e63d702cb8879920e02d55192a1174a9a902b265fb0310aa39ef4b4a134d123b5d3826e48d2023b10333d1149d2060a360d09cebd85996c46983b664b605f99c528e42c1ec964454c651b6c037749ede092c7c070a68cfea6192403606925d13ab727699782274b1235c2d34cc49a375766d48cbd419fd9240f90d50ae6570bb6085a1bee22e602e96d8d4b4555af316bcc71a9604608dc86b3358f63c851f5a016b1e0869521131353581ae1c66596c55ca1234e25806bcc6dea02c5c2c8298bf8c63ca298646267465ef3986598668bcea05ff43151149d4116f1b418916cc3829f5b6a4521c340f9851671e1202d413309a1c8e083772c82a1194d134044197c5ba336594e619a452a5ad25143faa2416e40dfb8486a308f3a36365b215a81683037019a9ab4354ccc01b29897882c5290ce1ae4d0f529869c86d003dc9998a194ac294f892e80e16daa5867828e8928d8a530bd608da62571874dc0a98c0c00d394869d5cd876ada420c4360ade15dc9a6a454a41a6e76df44e51c01e2d3d538390aa855c86dbb6228bd551562dc99c40c0ce05f25660a665ca98b01366074083d005da5736d2ee299bf512327d6a52d81ad76dc48d2ced1a46cd2c02db85686f1b1d5f6df487ad912e96b6f94be845080b7d6741d8911805992123c36990bed44577b29151b5be00422c0d72968a7e63263239741329e0642e45c2da05eacf3144b4d031543b5c6c5177b62c08bf88b16903ea685e80d2404d5749b1b21971124e16cbce15b98c2547825468a1314263672a1a30ec9a22966bb0d48554da667170d29658deb19723412ab6736d856b2a425f9b59c966548a8cd6204c6aa5d31a90b6151526a85645534d56332fda9b4b0c6d02725449dbeca566394226733c63cb2467c58c2b1977768db8b8906516a11dadf90821db596945a431466cb0816922281dd66652a42e522032eae9c3a0455e0c3d68f8a122eaa64576e8500a310625b235143057582418f4d1d16fc3b5898ec496e686ee8088a42dabc82d8ba1c18f1c5fc24858d34d91ad61d918bd2ca6919e611e4c7217c5e39a30baa62b019dc518962220ba0a5563da2a3c5a12e2c18d1603e93456716235e3c7eccc24ba0a96ca88eacc019ba4d234611217da68519fa959594923803b05e58d3cd81733a1b2892219c36a3e553321b5aba4ca4aeded6266169169b8814eda668553686d50a124eac0c2e21023871b818add1287f214917086ace719032ca3cd1c99169132c53632456a4c49ab599259c44675e262de31dc24f006ca8875282b1323a72a107bb149ea2a1abab6e164a2c43c671862a830f2fc9a31364131edb16c66caace11714157036c1500a852a71537be808d34608454555c55e262c5349d026a88aa2443496155963433d0102330a7b4d038d5d45125aca227203d57036044c6f2ccd2c4d97282662a92344a4668c606801d534b24cf4e4220fc692d5794a26283a195176aa34992dc1ccc62c40b36496564076194b628c1691b9da26152543e2bc129db2260a48836d985b4a3b51053105ca261e91554f1354431835234f872bd311c4958ad41328d808cb671919b7a6cc5484b51a0d29310d3b9565886c6965153e83a852c318a095888144e4592586994da07661e8bad90524264c6655a018498a3863420a094d3cb519f6511a5c'),
	(31, 23, 0, 4096, '\x0100101200ea32b9a2972032a38c99a3d05b1abac2c2140d41154e462a341d10410c27af080985981a99aa247e7a95c4842424695446bb904cf343ae1167f1e8af1668cf847453d754284722bbb1974ccf52bd86b90c422aaa2cddfa1c1a8b2244e791a044b9403d9294635c6834196caa88e4fad8176e27b72c3fd20310c88e7dd19e508cddd18f13c1e30828a014ac68989b669696cd21eef305d95b1befd959be1c37970123602226c2d62498307011e2332227a52c1b072c4ca95631b9a40b3b02aa288a0d7b4472396e2efe4c3d82362870386981e264bbbae07833694aeed0108bce49ad502aaa9b14b882abad52d400d28850da28a47893ea5bd8cafc1a1ca0a44998c4908c525999138a09b9c08442292860a39a55c86bf9231c9823e459a93439370162a931cd14561526499d581820a58a559f28758482f2a392270de64491134336e6412594f585441c4961c60dc5d9c6983c2121b0848b8334636e06846c501f3894e88311a84f904808d89a3559d0c05212ea884dfa8ae11fda514fca500a439b7988a014abef465d000f69e409866d000f0555e40b0ccf4168a4155931f4034ea898090e860c310934496eca0414427b0c75254f1ac33af04129137e4a1682c00e3cf0022a3060c17509a70cbd515910c55fb3552724d0ce4d0d391aac7d6c9193223dd1709d029de40bd9a66239ea26059e9dce62bd0635d423e2d4093629d0928eba1a43396fac8c912b92e52484aac0f6d14f723d14d104c9200ed3f954fcb146518720fd1272a280fd2c16160bc11554434009ed15c09aed7544091218764640981feed3425f9d85ed6a2253501bd551279b19dec561865998792878f1b5c8738b87b1a422ad41217582038dfa41ac23ea980509da8993280c370c193e8a2f37484f31c01151c0c04d63c2d21e2086689e80256171032c6dc24c21751e03734f6d9c9d6f910d8271803b8f1cfdd2a887590cec1c9f48d0ec86a9d329942e6fd4bed4688a9253330af4ad11b519014365056c8ea4c02827a06bd40a3fd7e8b03e35c0832223a30ec42e8005c6601be6801028c814d2510835ae1f8b5a445701a63e413b122967ac5287c861e9a8a81108ec3a995f9e30e114e48341583b246c2148c23408e0091959a64f2458ade0827cc52192824ddc9830cf28510d08390b7320d7201dfbc12945904e425e6057d2c86c2126e76ae07eee48ec0d821391b1305038dc0182257321a58572d633e95cb3b53b8a1e201ac55408f3700b5f3096860303f35c6d5524d3452a07e9e6d861956f2cc6729c7d4a022476c67741bb2b2340492c88031b34ac053b190b2c14441e8f19d503d422d745a2598a680d474014d504437de81586fa2aa23eea28420b4c37ccc2699045b288c93da399176161d0b08c62d5a12f8271c10a0d618a0607bba5a53e584081b80e480938b03132610915948421a8457c00282108c2640ad34146b202ae709cb7c23c85245560be1071a9a7c6144a8a36e89827862251a730d0938ac1304447f98285b09040986462410a290706aa87082517c5d4a0238fea24772ce2219110c835581ac03361e21a7578ca6215a08e1bb5d1f8224483c5f3409e09c22c4b01a968b119c9167b8c02d84b749289203470c2290ac5a531d011680e5c8208213836881ff4c2ca88b14d1ab68110230e148fc19e75f5615aed1850085d2d0e2c1051948343c23ee7202282c4644e49c8114881862b469c8ceb00c7d20721a4428434464fe1008e200146aa86e7a889603c31ea0d09450dc660e76f84325994d29e24edec869cca81982d60768c573d862802961ab0ce7225c602887c04d4d34e101a6d111ab56b42e1713199218cf5013aaa0d963a7cb003cc316c568ea10fb435221a881264128c70f5a132af34426f2a56c6122a187815f1ca6094ad1ed141180c9697a14cd1e414673da948829bd94066cf624d46662705ad47c43598817ea5993383a80e35a8200e00477000822dc29b608ab10c0e29a2036055b02614a750672ac8d13818c2f208d9614f0e350674e41432511da287476aa263df0802b036022d21817020e2f9608eb0c4c272201a0b8b20355430cd53d058cc0830855671d62f18cac6c43847354b1640a1df84a1403e701635b2eca10d924faa351222d73c3139d1c0104d05e5e455340dc58d26077482fb89717560584245c76211f2153130272485357a62709403750a3f26a2c1c07980489147483fe656b07080e8126ba3a21c2a760b794aa69cca57918bb88dd8c04fa9c45a6e67b20cfa87762d673f086216beb29644802ca2a0544c65f54c6d9e1ceb41835c4167968d641decc294d62d10598f28c6e80638643328600e661bc6623e1823c2a40746003899e48c022e1f0aa331644f66245404477a25939c51a4d16bc6101180db701a2418fd2822359766765240e566e8069661980a9936326fb8a5db054444b7c28439863e6e2e5716d88f0541481b125571f2f512438a7010888c2ef2142cce983d0e05620a28df02d20651479ac264bbaa1462d60004ce63e2bdb422422571dce079209373119416830398d2a0192cb447c4ccbe5361b3082411c18c54e4883283421bac88b1b9982b2211c00a9a01524e8c16d6210494085a0c0980aa81ede54fe2d61806f9a19f2606c9c3386e03740628cecec004af036a0162833f2ab2d11bd063794be4cc2476a1459099017754831ef285894930463ca1447bfe6af402fe8182d58d1c118684436c444079694c65c8327ca0885c0067a0c0104099c241c3602811951153fad0547304c9735498c7a914203ddaa9c3c1c0c84630663742cb8048a10fd00c442f004e84a044190c12467c84588fa449e39b0a642e00a29b8d7238d64e9ccec0ba02bd42492ec2cc62a6868495e37030411c924308021012060219021487c0ed6040b03a0704d25c42821e1048066fa867cf9c9a24284f7489d6424f16826905f256346754a2505e9ab6e5180ac4e9d22d04ea53cab49d54f354ddaa29d4914f483e928e34c3c854c7f4be53990102086626e439322399dcc31c910c04a0e4d802d08383e13219a57c5adfc28deaa8b11b81100649658038070a29c48bb1c441431c3024147580c92185e416080b7b8c557d16f862029666a6304c7d2847b1a003297434c8ec288791b268998895930be4b41813ec8d640c0d18dcd45c4a51609a3b141c16f4da18190c878a263162827582d988192ee72824b324fa726d1497a35cc38c666a500e617590468650326148ba1e06c85ef57328326f68074c34d4d760a745522d468742ea16a5260dfcaa2e532e9580e2c87163de9a929c511692c25e485bfbe10b1852348c05e13052822947a444080c0aa28636f207cead9bcb83c9833c0c4d9a021261441c4cb8c1e36255819d6271601e32470a13a1191478171388474b3b15cecc622d248ade405a198f051194765013d4020dd52c042381e6108831ac33ea330a902ec09047a4e13c48a4fa82313159890354227021898938e3108c288c1002137348582110310605ff20598435ac30330cb92189cc701038f41c47b81082a1a01911a2452218ec871e2a52980a019c0120ed19d79e38042918dc2090450a1356627e0828418a2c0188c3b991ea2415b62570392aa4f41192672a94f2c619956a202215f5849c12e59913680ade1a158dd0a4e8fcc0a28aa63eb9a03167513b448c0cf9454241cab08e48c23bf1600c16d0a84716eb96c9383000eb90e7c7ec103b38353643e3c121511fa923d48a1ad7a2a841e206c28b1fe16a0f80cbb9a734c242f9010cfc07f68014cc0108d219a85807e2002920a220ca23a3c54223c5513f604642c0345a3785986092286192b1c4a2946c74b7366541fb568831642a4a0489c6004749f990738e1c8193530c6deae50c4288340a50a62f7709360c68cc873c3a640667d20c224f3e7030cd765c0c37a73230080f400635d21839a818d803f01922070a22aa7400659043e94817595479451be4114565303d965b4f404012abae840a49509aa01ab3678100a15a74682e71be80627a1d359098862850c19228d52b0b5418a76e24513b32244fa44f2d40e61fcb255f9781cc1c9a23f90553646906e9443e241779600a112106fe008775e0a43205992383eb0206347647562c5d8040728674e011410af549d1e13c0425b28807a0b22251ce4151241a935323354c7a0f315274636c6a7e626ada9a1e5e4a336616c9289847f949686b7bf6424052597d859a1e95758bd42657108d3a7342c33d4a1bfa01c1ec2092b8b25220930ac10a63da729cc2c042c9288937305291b260521f84c3ba91948532c94b6c2f06d2108370e74c15fa61b0861832644e2012cf6d28d9040cf81181425d1cc24818819433d3a72e84e1ad678fab8cc8b81c8600461e716ac27601fd4781c2d62d9e754889d2b04741865210f3906272754c43b28a6348b13a990bda2428622a87b015d81a700ff184ebb50c041de34646f281309d30d013002421108e60420d85368e03b00e8010da05a2441aa134b62310730c2e1ef1850474860aea6163411e48c9115a292c561a5805e11050c47a189145c1ab21a02cb4368451d040a0d8f299df19723ac211021352588a117546fd8d80a642006b832eb2ce60201e64872963b2e7c0c80ee96a16c474f8118e9050270389a898bed6667c11730c49b2337911d74d1bda834186e7d666ebc264a21012c902f2c3281d0be41918622919d621a1a422592541595189758109126c4aa510caa4e120cb48183990cc8528c308c1e202f5988772dc2b2519e0fc41d34676281d8a217c14a31f298603a610d421c02903e1c58f70b507c0e5dc531a61817058516f8bc17a320dc2559dfb72c6c0d11a8dca0025b2fc00b603b4547617160b8f1c7100924811814c5e18824c82204ab4100609a6b9610684db5ac21ea29dd602490d146db56ea468b0b8082490e550b8c3505300aaa3794883ae36c89da9c96e7417bb82a2c0e6b13a79841e8fa161d0a1e00a52d0ee504f4033c271bc0af1b4828581e8af2456ed858d6424782f62c420d80e81a097ad3d5908d11cd3117b2908690427226088ec40510f09963c40991825a94a9896e9ce0acbce9ec3e03be65a0c4b9b395d2090b0702807711077912213c6daa10aa0078898f3ba2c12c5307bd4c03d85b263e683c898643030eb20bc505c2d1d7f101811f88446e50ae52074132da41e9684b16c037955b450ea2b8cc81009cd8b4419e82548208e84ab4349ce203720f4ac8b44b29305cc7837f08d8ca914529a0d53a7846c13107b6b699b9a695a41ea30bdf1b82c926de40b4434946819cc63f0301602480fc9da0898480585515099e506d025ee5586c4b3c7aa65c4a451195b2d0719dc4564816ba46594a7433b5863ae11a04b2630c56027dd48328438c745ef580b81e5ba82043ac538b1ca14d01ba00d0803d323134961b810a7b66656202703542b84c5b34b26c66477916406069c3c031c8628e746707b0150c844162c2fc2008731d03ed2603a68e44f3540a00e7520458a2061c00e40998df405157a0652eca2389014045a158ce05a3b180251a9d0293d714e340673ce93c164a047246527a57931d3923ac01429221a61949467385887c044d40111c0d09d6548e0bc11f515609216c260447022a999591128606aa06706cb89c96d6c0e47e2ca6d3b690149a44f35b4123e7235101c86e3388a53187846550f3885671092b06416c9967dea1d6958968b2129000ac99348ba320403f6a4d4d606d153ae00e2240cca3421970cca4190804c429933a0440e1484a446bc50d40277a744c540c33effcc197d1c6a061ca772ce7a044182822606a31df100108dc3440228375c60286e24cf9ba86b5eca4014702c889f04bf1683519fe2086c3013529ce5b412d1798902a9c768b9ab3368b1e577aa4606f335dbc80dd973b69ad507585482a2444468605447cc084639d29131c5404e437c50652fd26810cbe0408c66ea1091f420118005a342004249d32745e344431112ceb015068d439162c93b428860271324323019d14cac6c87c489436838304476a0a887044b1ea04c8c9254254465381a320f5c8a811ee142eb02394b59665a0885725df910269af227c40a7b0824d12252462b003b42982b194a8e417905462646bf221321c91172072c559be66316908d38f72c18d688a01aac2103024715a33e804c04c88c85d12e3320c677a9b71b3545220c072b7757933f9985eaf20c46c093129a182a9636d017ca1045562d6922946ecd2668aa321aa910c3138ecc0b1c2d8c87832c5418b68335e61a01ba640253cc8556288ba0519705f8b0156a089b25c1aa76734200322d9ab286935bec2c19ac2067a6c19f2861253c833fca7614446954d31ad74d292ba71127e705a2193d830376030c4b03d2f14baa082805e41832d86a0e40c0178281a454d10e24c231aa8720392a3c58486545504108e581288845b7a1181818e63ca4d28b185643750693a451070533ee172882603cb8e39033163407c761e628a4229cc09444a0294e67d4b0d06745a1d686f0a9e736e0027723c51497734c154dd1aa611d3012e9549c97512212b40d5cae6804084c988841011bebc11047e38a0c12e5c1509fb4dda10c15eaa571f42de61628d28f83c388095a314232ae91ca006a7054bb18f489d3090a0b0afd015348213e2d01368d9506f4d0dc0873b261f55a6b56488ad1f1c8e823606d481e42be0b939c51a8d88a7dd35a324b890ba454570807869848622ea6561b148e7db41bea096886702e5264e214a26a0c05c8af738d113bf6f15a430613e7f822437b70078c1cf92039629490582c76c03085e25a14921cc7c8ca9851a15513c07020848e0282881650473e12c7a86ec2093a3600db2820d3fa30b423c4c5a8b802788e33b45c37b49d594619094f4dab1719745490da257137685ec23e3114344ff21225452c276601579684905a05b8aec4c03946fa11a735201d9de1d30d58fc51c80743ec040c31ac0387ecf48031935d84e0690685e6434c61d301b4611f0404b0156997198c2bc23cc00b2d6b94bc51b82ca3ad11ac6a3727a50441cb2ccc2ea0da60acf238c3442b104ea6868ca0690f00af10c0c859473d7286570049c21100940f63e8'),
	(31, 23, 1, 298, '\x012a0112a842b6c17fb5a16eb070f65c0e4e2cc2500d04e3c11d875c01b8e28c45c212116826001c6b0222c92818cd8d2ba35d9024a4526c6ab0a7b3ac7583844242642854a81bdfb1a894962526161a222334d9d0bca02d448b21cad0ac63b8cd0b854c1574e23210da5baa061ec3371a51c76182502bda2c5c97a581e2f910f62360dc24d00609b3c9966e564061a4bdc3a4b15847a1318310f2bd051c46dd14a8120ecca482e42962a0f168cfa434020286ee20df88458ac045ba15c56732033f61802a2ae310dc0055418860dbb735e8112e84c10a5f34524f30b731b0ae626ab305020c0c6bb3403a25062557aba139794c2fc40a8b25259afa5c37d1184937406213a9b90881827084850242bdd884b584248813720796aa516002a50af38e0dc40318e264129a359a4210655a6d7a618ad20572ee434c31b0c5c00a3e69280580db30a0af30c833a6e138fc9b1255b1c8d1390c8179033c41825a11b50dd2013cc31d0c8e17e330a0999c02a10c263c010afa6b1af1');
INSERT INTO public.conflicts VALUES
	(8, 0, 10, 1, 28, '2026-12-31 03:48:51.102377+00'),
	(35, 0, 35, 5, 4, '2026-12-31 03:48:57.90559+00');
INSERT INTO public.disputes VALUES
	(6, '2026-12-31 03:48:51.017211+00');
INSERT INTO public.due_checks VALUES
	(28, 0, 1, 'vm'),
	(28, 39, 2, 'example'),
	(28, 40, 2, 'example'),
	(28, 41, 2, 'example'),
	(28, 42, 2, 'example'),
	(28, 43, 2, 'example'),
	(28, 44, 2, 'example'),
	(28, 45, 2, 'example'),
	(28, 46, 2, 'example'),
	(28, 47, 2, 'example'),
	(28, 48, 2, 'example'),
	(28, 49, 2, 'example'),
	(28, 50, 2, 'example'),
	(28, 51, 2, 'example'),
	(28, 52, 2, 'example'),
	(28, 53, 2, 'example'),
	(28, 54, 2, 'example'),
	(28, 55, 2, 'example'),
	(28, 56, 2, 'example'),
	(28, 57, 2, 'example'),
	(28, 58, 2, 'example'),
	(28, 59, 2, 'example'),
	(28, 60, 2, 'example'),
	(28, 61, 2, 'example'),
	(28, 62, 2, 'example'),
	(28, 63, 2, 'example'),
	(28, 64, 2, 'example'),
	(28, 65, 2, 'example'),
	(28, 66, 2, 'example'),
	(28, 67, 2, 'example'),
	(28, 68, 2, 'example'),
	(28, 69, 2, 'example'),
	(28, 70, 2, 'example'),
	(28, 71, 2, 'example'),
	(28, 72, 2, 'example'),
	(28, 73, 2, 'example'),
	(28, 74, 2, 'example'),
	(28, 75, 2, 'example'),
	(28, 76, 2, 'example'),
	(33, 37, 1, 'vm'),
	(35, 0, 4, 'example');
INSERT INTO public.events VALUES
	('d5d0ee79-f222-4dc3-ae0b-9eadc16fe446', 'job.failed', '{"job": {"n": 10, "job": 15, "goal": "solutions", "count": null, "error": "the set has more solutions than its limit of 5", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "set_too_large", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0}}', '2026-12-31 03:48:51.554627+00', '2026-12-31 03:48:58.076758+00', 2),
	('7b0a9f18-71be-48ba-abe8-90c826ded0c7', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.012s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.012299267000000001}}', '2026-12-31 03:48:57.224594+00', '2026-12-31 03:48:59.043874+00', 1),
	('f04b3b92-f11a-4396-bd35-6fc218169367', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.01s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.010138023000000001}}', '2026-12-31 03:48:56.777514+00', '2026-12-31 03:48:58.774236+00', 1),
	('fbdf0b15-d345-4739-bba5-bf14af041f1a', 'job.failed', '{"job": {"n": 16, "job": 30, "goal": "count", "count": null, "error": "timeout: it reached its limit of 0.06s of CPU time", "names": [], "plain": true, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.06307371}}', '2026-12-31 03:48:56.663642+00', '2026-12-31 03:48:58.375319+00', 1),
	('39d37f8c-ce2f-4f00-8829-968aecd2089d', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.021s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.021357646}}', '2026-12-31 03:48:57.645553+00', '2026-12-31 03:48:59.629096+00', 1),
	('a1814c63-1290-41e8-8f50-bb11a3cb113d', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.019s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.019362398}}', '2026-12-31 03:48:57.552772+00', '2026-12-31 03:48:59.782693+00', 1),
	('3a0beaee-b197-47f6-afc4-9e5a28f58441', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.013s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.013547029}}', '2026-12-31 03:48:57.347525+00', '2026-12-31 03:48:59.370702+00', 1),
	('196c9dce-72d7-4f05-a3fd-3729a0d7ca85', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.016s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.016094855}}', '2026-12-31 03:48:57.454388+00', '2026-12-31 03:48:59.126147+00', 1),
	('ba530d8e-1a59-486d-a31a-c15450cdf2dc', 'job.failed', '{"job": {"n": 16, "job": 31, "goal": "solutions", "count": null, "error": "timeout: it reached its limit of 0.023s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.024160865}}', '2026-12-31 03:48:57.7492+00', '2026-12-31 03:48:59.64764+00', 1),
	('f9868244-9c90-4422-ae05-551ad877cb7a', 'job.failed', '{"job": {"n": 40, "job": 36, "goal": "count", "count": null, "error": "timeout: it reached its limit of 0.2s of CPU time", "names": [], "plain": false, "state": "failed", "labels": [], "failure": "timeout", "disputed": false, "solution": null, "verifies": null, "submitter": "example", "cpu_seconds": 0.200436117}}', '2026-12-31 03:48:58.286655+00', '2026-12-31 03:48:58.286655+00', 0);
INSERT INTO public.fills VALUES
	('{1,2,1001,1002,2001,2002}', '2026-12-31 03:48:58.602303+00');
INSERT INTO public.installation VALUES
	('707a27f9-cd80-4623-b34a-93c92d6c48c7', true);
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	(7, 1, 'count', 'colorsplit', 2, 'normal', 'done', 2, 2, 2, false, 14200, 0.0044256550000000006, 0.005404684, 0.0044256550000000006, NULL, 1, NULL, NULL, 14200, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.847046+00', '2026-12-31 03:48:50.872873+00', '2026-12-31 03:48:50.884907+00', NULL, 6, NULL, NULL, '2026-12-31 03:48:50.879758+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, NULL, 12),
	(2, 2, 'count', 'colorsplit', 2, 'normal', 'done', 2, 2, 2, false, 92, 0.000188062, 0.000196276, 0.000188062, NULL, NULL, NULL, NULL, 92, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.3838+00', '2026-12-31 03:48:50.42783+00', '2026-12-31 03:48:50.436995+00', NULL, 2, NULL, NULL, '2026-12-31 03:48:50.431378+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 8),
	(8, 6, 'count', 'bitmask', 2, 'normal', 'done', 1, 1, 1, false, 28, 2.1152e-05, 2.5238e-05, 2.1152e-05, NULL, NULL, NULL, NULL, 29, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.908571+00', '2026-12-31 03:48:50.930301+00', '2026-12-31 03:48:50.93241+00', NULL, 7, NULL, NULL, '2026-12-31 03:48:50.930326+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 9),
	(3, 2, 'fundamental', 'bitmask', 2, 'normal', 'done', 2, 2, 2, false, 4, 0.000120891, 0.000131707, 0.000120891, 2, NULL, NULL, NULL, 12, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.3838+00', '2026-12-31 03:48:50.493033+00', '2026-12-31 03:48:50.498134+00', NULL, 2, NULL, NULL, '2026-12-31 03:48:50.495699+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 8),
	(4, 3, 'first', 'bitmask', 2, 'normal', 'done', 1, 1, 1, false, 1, 2.2874e-05, 2.9804e-05, 2.2874e-05, NULL, NULL, NULL, NULL, 1, '{1,3,16,6,11,17,10,12,18,5,19,9,20,4,13,15,8,14,7,2}', '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.537469+00', '2026-12-31 03:48:50.580628+00', '2026-12-31 03:48:50.58579+00', NULL, 3, NULL, NULL, '2026-12-31 03:48:50.580658+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 20),
	(6, 5, 'solutions', 'bitmask', 2, 'normal', 'done', 1, 1, 1, false, 2, 3.7596e-05, 4.2293e-05, 3.7596e-05, NULL, NULL, NULL, 1000000000, 2, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.742962+00', '2026-12-31 03:48:50.804449+00', '2026-12-31 03:48:50.807029+00', NULL, 5, NULL, NULL, '2026-12-31 03:48:50.804491+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 8),
	(9, 6, 'count', 'bitmask', 2, 'normal', 'done', 1, 1, 1, false, 28, 2.4026e-05, 2.9044e-05, 2.4026e-05, NULL, NULL, NULL, NULL, 28, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.969069+00', '2026-12-31 03:48:51.014583+00', '2026-12-31 03:48:51.017211+00', NULL, 8, NULL, NULL, '2026-12-31 03:48:51.014612+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 9),
	(16, 13, 'count', 'bitmask', 2, 'normal', 'cancelled', 1444, 2, 0, false, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.598259+00', NULL, '2026-12-31 03:48:51.63689+00', NULL, 15, NULL, NULL, NULL, NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 40),
	(1, 1, 'count', 'colorsplit', 2, 'normal', 'done', 2, 2, 2, false, 14200, 0.003112694, 0.003703802, 0.003112694, NULL, NULL, NULL, NULL, 14200, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.243639+00', '2026-12-31 03:48:50.314895+00', '2026-12-31 03:48:50.337852+00', NULL, 1, NULL, NULL, '2026-12-31 03:48:50.322823+00', NULL, NULL, false, 0, 0, false, 2, 0, 0, 0, 0, NULL, 'example', 12),
	(10, 6, 'count', 'bitmask', 2, 'normal', 'done', 1, 1, 1, false, 28, 0.000403566, 0.000409245, 0.000403566, NULL, 8, NULL, NULL, 28, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:51.065562+00', '2026-12-31 03:48:51.101968+00', '2026-12-31 03:48:51.10885+00', NULL, 9, NULL, NULL, '2026-12-31 03:48:51.102377+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 1, 0, NULL, NULL, 9),
	(12, 8, 'count', 'colorsplit', 2, 'normal', 'done', 1, 1, 1, false, 4, 0.000115563, 0.000120671, 0.000115563, NULL, NULL, NULL, NULL, 4, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:51.279862+00', '2026-12-31 03:48:51.310643+00', '2026-12-31 03:48:51.31278+00', 2, 11, NULL, NULL, '2026-12-31 03:48:51.310764+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'sweep yearly', 6),
	(13, 8, 'count', 'colorsplit', 2, 'normal', 'done', 1, 1, 1, false, 4, 7.5574e-05, 8.1071e-05, 7.5574e-05, NULL, NULL, NULL, NULL, 4, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:51.347152+00', '2026-12-31 03:48:51.382873+00', '2026-12-31 03:48:51.386029+00', 3, 12, NULL, NULL, '2026-12-31 03:48:51.382954+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'sweep yearly', 6),
	(11, 8, 'count', 'colorsplit', 2, 'normal', 'done', 1, 1, 1, true, 4, 8.2864e-05, 8.7422e-05, 8.2864e-05, NULL, NULL, NULL, NULL, 4, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:51.173658+00', '2026-12-31 03:48:51.256232+00', '2026-12-31 03:48:51.258103+00', 1, 10, NULL, NULL, '2026-12-31 03:48:51.256319+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'sweep yearly', 6),
	(14, 8, 'count', 'colorsplit', 2, 'normal', 'done', 1, 1, 1, false, 4, 0.000117216, 0.000121603, 0.000117216, NULL, NULL, NULL, NULL, 4, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:51.422201+00', '2026-12-31 03:48:51.466786+00', '2026-12-31 03:48:51.468993+00', 4, 13, NULL, NULL, '2026-12-31 03:48:51.466908+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'sweep yearly', 6),
	(15, 12, 'solutions', 'bitmask', 2, 'normal', 'failed', 1, 1, 0, false, 0, 0.000334752, 0, 0.000334752, NULL, NULL, NULL, 5, NULL, NULL, '{}', 'the set has more solutions than its limit of 5', '2026-12-31 03:48:51.511106+00', '2026-12-31 03:48:51.554292+00', '2026-12-31 03:48:51.554627+00', NULL, 14, NULL, 'set_too_large', '2026-12-31 03:48:51.554627+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 10),
	(20, 17, 'count', 'colorsplit', 2, 'normal', 'done', 120, 120, 120, false, 4968057848, 1.5433341390000002, 1.6971223549999999, 1.576818679, NULL, NULL, NULL, NULL, 4968057848, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:51.813732+00', '2026-12-31 03:48:51.918897+00', '2026-12-31 03:48:54.242243+00', NULL, 19, NULL, NULL, '2026-12-31 03:48:54.237736+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 19),
	(5, 4, 'solutions', 'bitmask', 2, 'normal', 'done', 7, 7, 7, false, 352, 0.00033449399999999996, 0.00035916900000000006, 0.00033449399999999996, NULL, NULL, NULL, 1000000000, 352, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:50.623285+00', '2026-12-31 03:48:50.688205+00', '2026-12-31 03:48:50.705957+00', NULL, 4, NULL, NULL, '2026-12-31 03:48:50.703159+00', NULL, NULL, false, 0, 0, false, 4, 0, 0, 0, 0, NULL, 'example', 9),
	(18, 15, 'count', 'bitmask', 2, 'high', 'running', 11, 6, 5, false, 26656, 0.0008312459999999999, 0.000870808, 0.01, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.716357+00', '2026-12-31 03:48:51.785999+00', NULL, NULL, 42, NULL, NULL, '2026-12-31 03:48:51.794284+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 13),
	(21, 17, 'fundamental', 'bitmask', 2, 'normal', 'running', 10, 6, 5, false, 18328, 0.001741435, 0.0017632179999999996, 0.14200597099999998, 20, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.813732+00', '2026-12-31 03:48:54.260342+00', NULL, NULL, 43, NULL, NULL, '2026-12-31 03:48:54.276369+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 19),
	(26, 21, 'count', 'bitmask', 2, 'normal', 'paused', 9, 5, 4, false, 794, 0.000162415, 0.000177856, 0.000162415, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:54.424887+00', '2026-12-31 03:48:54.4587+00', NULL, NULL, 24, NULL, NULL, '2026-12-31 03:48:54.468144+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 11),
	(17, 14, 'count', 'colorsplit', 2, 'normal', 'running', 32, 18, 16, false, 455731248, 0.15156899199999999, 0.203376187, 0.14200597099999998, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.672231+00', '2026-12-31 03:48:51.709348+00', NULL, NULL, 41, NULL, NULL, '2026-12-31 03:48:52.255025+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 18),
	(22, 18, 'first', 'bitmask', 2, 'normal', 'running', 101, 3, 2, false, 0, 3.6445e-05, 4.3536e-05, 0.14200597099999998, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.864497+00', '2026-12-31 03:48:51.965843+00', NULL, NULL, 43, NULL, NULL, '2026-12-31 03:48:51.969084+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 13),
	(23, 19, 'solutions', 'bitmask', 2, 'normal', 'running', 5, 3, 2, false, 224, 0.000112779, 0.000119499, 0.14200597099999998, NULL, NULL, NULL, 1000000000, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.918142+00', '2026-12-31 03:48:51.976274+00', NULL, NULL, 43, NULL, NULL, '2026-12-31 03:48:51.977941+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 10),
	(19, 16, 'count', 'bitmask', 2, 'low', 'running', 81, 41, 40, false, 1924, 0.00106056, 0.0012203389999999998, 0.08000000000000006, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.760934+00', '2026-12-31 03:48:54.240787+00', NULL, NULL, 44, NULL, NULL, '2026-12-31 03:48:54.390089+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 13),
	(25, 4, 'solutions', 'bitmask', 2, 'normal', 'running', 7, 4, 4, false, 298, 0.000728063, 0.000749315, 0.14200597099999998, NULL, 5, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:52.026523+00', '2026-12-31 03:48:52.19593+00', NULL, NULL, 43, NULL, NULL, '2026-12-31 03:48:52.203639+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, NULL, 9),
	(24, 20, 'solutions', 'bitmask', 2, 'normal', 'running', 231, 116, 115, false, 103, 0.002872213, 0.003541271, 0.14200597099999998, NULL, NULL, NULL, 1000000000, NULL, NULL, '{}', NULL, '2026-12-31 03:48:51.974104+00', '2026-12-31 03:48:52.165846+00', NULL, NULL, 43, NULL, NULL, '2026-12-31 03:48:52.709554+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 13),
	(28, 22, 'count', 'bitmask', 2002, 'normal', 'running', 77, 77, 38, false, 3290, 0.001018136, 0.0012690779999999997, 0.14200597099999998, NULL, 27, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:55.530809+00', '2026-12-31 03:48:56.290668+00', NULL, NULL, 45, NULL, NULL, '2026-12-31 03:48:56.395639+00', NULL, NULL, false, 0, 0, true, 0, 0, 0, 0, 39, NULL, NULL, 13),
	(27, 22, 'count', 'bitmask', 2, 'normal', 'done', 77, 77, 77, false, 6727, 0.003546837002301239, 0.0013850000023012399, 0.002161836999999999, NULL, NULL, NULL, NULL, 6727, NULL, '{devel-86c816cf}', NULL, '2026-12-31 03:48:54.497115+00', '2026-12-31 03:48:49.916882+00', '2026-12-31 03:48:55.460608+00', NULL, 25, NULL, NULL, '2026-12-31 03:48:55.456642+00', NULL, NULL, false, 100, 1, false, 77, 76, 0, 0, 0, NULL, 'example', 13),
	(30, 24, 'count', 'bitmask', 1002, 'normal', 'running', 105, 23, 22, false, 3133906, 0.063749635, 0.07194800800000001, 0.47745590300000007, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:56.478557+00', '2026-12-31 03:48:56.525157+00', NULL, NULL, 48, 3600.063749635, NULL, '2026-12-31 03:48:56.668525+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 16),
	(31, 25, 'solutions', 'bitmask', 1002, 'normal', 'running', 136, 25, 24, false, 90361, 0.024988253, 0.028476848000000003, 0.47745590300000007, NULL, NULL, NULL, 1000000000, NULL, NULL, '{}', NULL, '2026-12-31 03:48:56.705662+00', '2026-12-31 03:48:56.746601+00', NULL, NULL, 48, 3600.024988253, NULL, '2026-12-31 03:48:57.756234+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 16),
	(36, 30, 'count', 'bitmask', 1002, 'normal', 'failed', 1333, 2, 0, false, 0, 0.401455903, 0, 0.47745590300000007, NULL, NULL, NULL, NULL, NULL, NULL, '{}', 'timeout: it reached its limit of 0.2s of CPU time', '2026-12-31 03:48:58.00893+00', '2026-12-31 03:48:58.086219+00', '2026-12-31 03:48:58.286655+00', NULL, 40, 0.2, 'timeout', '2026-12-31 03:48:58.512602+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 40),
	(29, 23, 'count', 'bitmask', 1002, 'normal', 'running', 93, 47, 47, false, 11584, 0.001291004, 0.0014511009999999996, 0.47745590300000007, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:56.430929+00', '2026-12-31 03:48:56.477736+00', NULL, NULL, 46, 3600, NULL, '2026-12-31 03:48:56.631728+00', NULL, NULL, false, 0, 0, false, 0, 0, 0, 0, 0, NULL, 'example', 14),
	(32, 26, 'count', 'bitmask', 2002, 'normal', 'running', 7, 4, 3, false, 121086, 0.004190162, 0.0031272059999999996, 0.14200597099999998, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:56.808859+00', '2026-12-31 03:48:56.860819+00', NULL, NULL, 45, NULL, NULL, '2026-12-31 03:48:56.880082+00', NULL, NULL, false, 50, 1, false, 1, 0, 0, 0, 0, NULL, 'example', 14),
	(33, 27, 'count', 'bitmask', 2001, 'normal', 'running', 76, 39, 38, false, 2932, 0.0018889659999999995, 0.0012461130000000003, 0.14200597099999998, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:56.857137+00', '2026-12-31 03:48:56.917085+00', NULL, NULL, 47, 3600, NULL, '2026-12-31 03:48:57.126343+00', NULL, NULL, false, 100, 1, false, 37, 0, 0, 0, 1, NULL, 'example', 13),
	(34, 28, 'count', 'bitmask', 2, 'normal', 'running', 91, 47, 45, false, 892644, 0.022873999900184572, 0.022873999900184572, 0.14200597099999998, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:57.843485+00', '2026-12-31 03:48:49.970122+00', NULL, NULL, 43, NULL, NULL, NULL, NULL, NULL, false, 0, 0, false, 0, 45, 45, 0, 0, NULL, 'example', 15),
	(35, 29, 'count', 'bitmask', 2002, 'normal', 'running', 75, 75, 75, false, 6203, 0.0010670000033314864, 0.0010670000033314864, 0.14200597099999998, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-31 03:48:57.90559+00', '2026-12-31 03:48:49.935111+00', NULL, NULL, 45, NULL, NULL, NULL, NULL, NULL, false, 10, 1, false, 74, 75, 75, 0, 1, NULL, 'example', 13);
INSERT INTO public.labels VALUES
	(6, '1850'),
	(29, 'limited');
INSERT INTO public.leases VALUES
	(15, 0, NULL, '2026-12-31 03:48:51.526276+00', NULL, NULL, 0, 0, NULL, 0.000334752, false, false, false, false),
	(26, 4, '057ef83f-6221-4314-9490-293c4ee85504', '2026-12-31 03:48:54.465524+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(30, 22, NULL, '2026-12-31 03:48:56.659243+00', NULL, NULL, 0, 0, '\x0102281a06030604090c0f0084d429f39ad2b07a', 0.000675925, false, false, false, false),
	(31, 24, NULL, '2026-12-31 03:48:57.746661+00', NULL, NULL, 0, 0, '\x0100000000fb0b000001f3092280501b9fbed8b98895a0516528ca472bc606172f8b13a33601f32eccb4c029ca626c94867964d521d5f845a402ccae35a8ce1864097554663b92652814070ae790852eb688aee42996ea3164489601921f7ce881720d01aad606aeeb3eaf5b6cf26d17225c2c838276508cc206355b3009a1326318d6a0f6060c69f608214c438bb4098a8274d861d7731a551928aca7e1142a83ac1db08e2f39c05317ef86faf46965b03ada31570610f7f0b341ac8708029c3237b431c82b68b240311edb101c6a472c91790983ba3160b027b5dc09d8080ace0d05bfdf981f89c1c9e58fe2835811cea262a8648371dc8fdac9127d4aa0e90b64c3226378837dc8392e71848326261446f7e0907db89393024772ce400ff3f0b3b8917be469c131b91d625de0a5211ce288ccea85289515d786f40b8c43b1facb1134d1b40a9459a4588e53310a2e6abdd906cc0eb9234e5c1be8535dd158bca066a1b5876bcf7c926136328aa4708a2c33a3026137244868386a206838ae3c7574480e855ca27d9a1b080cd68ef5a5b9f06623c6bad5b4d93c46e5814dc5d35c266b543d40b85a7029f8666d2a5b1defed7bc2362805a946d505d5a65c37b6999680f19eb7201bc6e4b602453541aa808028645216118b418816d1104c70141127052c95623194d80c446e30a09dc828d2e86124174419b547932dd2d3055586d7da0c0b7d24a0816875c28a598c94b25a1f5e681ad1dc6828967bfe69c119c29402eaaa7cd02336160c5a462f45c1e0625e6100ac2488438fd92c8776888a3eb03202d72a832b5d501677f00b202886eea5cb18b2c1bc490450bac414242ba1a5a028902cdad1286175f88c0b3b4920d74dbed950f3401f2ed250ae5018d48be3da780f175f975620c5286616069d4b43c94fbc28a80d4b0f72cde808ac25a92a1bc868ee4362d60d50b91436334ce419f8e3a7aeda60710a43605310424d203b937690305d85a2b2c80ad3a817a86a2a2e861f334faa80f9688e84fc1024641bfe19d5a038dd2c250e1a2ea39fa82d7563554fac8ab42d68b0c2a89b3c9d0461dac809acab5e5a5822b2149b40597898db2e96022d965c0c8e26e31b29135052058ae310caca0d55159fe069cf50ea4639f1a8f162c0a710ec842d198ba64b1971427d6a8d702b5955902383963b526aa37b9076ce067b2a8441927650bc08217358214b5c8c31c643372d2c11598a4d70509998d4825c0af2d7c665a85406cf0c11a58c9cbb161bacb0a16e0c7ced404d98414b52d900d86b415f15284718020811b25ccd6424612df0de6a701efc958d06c58e081a696193c4b84e6a08a55dd2c5623653421ad70184348dd445a92089140a3115646be4a046484d8c8834728e3214e3e938b8c034b13e09cbe0545c85d11f554ca12955635d2934493baa1135015a14d2ac50052803b3c0da41144ac18c8b91b6a07c1eabb0a03886d698180a55c145428e4be394b105413fa851c6680430b5403a8961eaa858478c64ec71cf16d02c2227d206aa00911ac2ec22ae259b921acc2546ceea86a058c4580e1e560617b14653801ce5364c13c28e2c1062840534c0030a90f4e018031493891303ba0d8a01c09e21c344f660384cc803a039e50bab9218ac288012318fe24387205165633224310cb20345f8027522125436122296526ba00e387948a2c410b40c59e21897808405f500cd713ed20620e59486883c42ea2103620a4a02981f301a03929aea4519c84606915448521c32a2c6c901c45181942342687c0ce7841aa088403e10215c7f41dd0514653e6a422156ce205ac7645407067ee5c280a753ac35c890d6284d0a98502060ad89f8280c1ca6a3639b16203d85d1b002928cf0002d89368c055ca4a6aea710274ed08e4c301900c138234ee1ef8a01728d90442e3b621561e52b583c2333b4078c831e7ae4862ec0889190e9191f10eea1a02e7467888816281b0c17a0e6200b112c83b1018e7288fb54c0c0b701d9030c53f62e0c5424e073902a96042b1a04123866f6e4210480d9755f82ccc45027d506820061e968752bc202501f258c0781b569b81433ee0b900a24a72f4c8758d26c239d9f82c6a81b22cc18262e327198a13a58c03ea9311e0df30488b546453e326cb524a2781c18894e8f16048d08f2cac418704a0831444fd221515c09072ac008500f98bf29238251760ba541f4d00777b301a31093238a83c047b74002016a0e870c911b718ebd388281fdc88e1f88e5708cca30e8681deb09ac9d4c65479040ab16e8b858da687529f036cca483a31c005c270b6579183098ba3edc0952e402792f4a359825436f18b3938a4250660c68ea486766a8253b1cf969c40995840249f8309422d2d21939bb017bb89398e0ec441b1d4952cda1361375e8b5a07896518da8211ad4b118009585907ac803b41f0c414a859031186a851d94b02927212d88909e6200a1ac2a451bc151914b22100108063009e3418a12f652884a6a8c844624689d01f0e62e0ce37218502031442343720c4d3e1038fa8088c49c20483cae87bb2a2089153366c40f22d8b11660cbd0421ac3caac068e8384690fa990f14d7a82689196a548b30782cdc14125a2201a27238dc891054a272898633ad4b9808b0d103554af6280c6c1073460299a5e2caa7d40d82196012229e7d8c01b9f39d2418d1a295d40c8e376f413e46320354389817e407e4a0452ea302c31370107b6f905e99865c3d0130e82e12c1e604594c60f806a0b1341d5e4d84d86612b6063b1680ccbb0c610a11bfe8848e5dd68ac874ea3e6e9770b94756ae01a552af6531858a798654a1f8ac8ca9207e2a43e009a05f20c338de9ecf90c12c826fe0a71076246621ba9d25f7904428d100d236057156658036d433fd450b5824943b6c4762d00ae913e57319486ab0caa1293396960a47a6cd405697cd63463cdd05067d5867ee8036ec5529035d2f443910907ce44562e50242a904d2cb150ddb2dba2de8f41498084e954839f1a36a9cb580509448718a9e1684d0cbb50de8e02cd30628224ac14a8d1c6b5304688c2700acd85a61d2ae0c79ce646e2143e0b694887799a0d2903b227409da7582ca837b77226836a1053062283449a0030ee5b0614f3688b1cdcc0511ed022c0913c1277766a019c168d50d1d5836b320c40647170d848e770c979348244c842428621cde860f048466243120c3d28421a30870fc8828e3446d23c34620e11b30348d3a9144704a3003cc1cc1ba90600e8030394e9800eb9eb03770a63009a08e5e486e940535107d98a8dccf4218ccdf888ad201690681059a8be12216b00182106f317b0308062705c47dc11b846409824d15e833801aa035c722c07460943730035986e27009e877e9c2184481b10ca5923d6cad2f014908a4a8fc16186f3d4d540d44a444a7ae65407262398581b341c3dfb013893e00832e0111d46fa956643d9a3a23c20a6bd082394b11041037832ea0b3a73118a56018e67ef35ac06607c096d803ad9e0c098a81e5948d4056e9c309186c2906f1780f51126d6f106f3a191220dc984c2a81c6128302754abce8510e94405cf2046700acd931c5c2f66acd4024872741503081fbc444631882cf950aa11bc00062b71b5113aca05b181f0016c48258ceb180e4aa75cc812575305a0538bf68920d36847e02dd9002024113f20121c8a8aea150cd9240cb8c7ea40373f388b241e651900635024d21c254c540e6b4ccd410306531e142e87cec4a90e2c83084186343d0387900f84ee26d64020c0a698e11c072140ec6c608decd8ad3692b31a107e0f271686ea188f82c3a530ce02e5d007628e380d1bcc610fd5981c39948dd2273e3c1686fec0919da890307281d842b08a7330328e028219b2c21a825e0c34878d393192ec495b3d4d0ea32da8713891c7a0598745991c3163f1e56638a20185868fb9b058067e34c390ed10f68142490e531c8d0c5e306c00559037d400320c0f889460861172622cb4c138a0c128883a817e482801b82c70ee280672f8db0a407694fba0540b39cb5147c40c8bc404732731924ba1425105cc73067eada13e595cc336b8002ba57add403188663d7dd2330361fa8d41755317eaa422262faa007e63b00f0610cf7a3a6da0f5a99ad49b6a480e1ac6414f3723780452f30329d92248ac55f63195519817a02002fba0789dd242110e078c796b4cce3120631e1a99e5006a27e93c461d30c403c0e2620903423ec0298d394290c07600682b43dd50b75b75212e9eca98aa1a85eb9195119b94ecf503370a8147010209f3060402070b0108004c16ed8714e356e2', 0.000827388, false, false, false, false),
	(19, 40, NULL, '2026-12-31 03:48:54.386914+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(17, 17, NULL, '2026-12-31 03:48:58.359321+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(18, 5, '090c9275-dfb5-4365-86a0-7b4d1d516c28', '2026-12-31 03:48:58.566964+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(17, 16, '60b75e20-7d4b-424c-8cd3-3a8c0089f806', '2026-12-31 03:48:58.359231+00', 6, '2026-12-31 03:48:58.61793+00', 0, 0, NULL, 0, false, false, false, false),
	(16, 1, NULL, '2026-12-31 03:48:51.613486+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(16, 0, NULL, '2026-12-31 03:48:51.612975+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(36, 0, NULL, '2026-12-31 03:48:58.035545+00', NULL, NULL, 0, 0, '\x010247341b0002040306050708090a0b0c010e110d0f15131a1727262410050100ad0a843c57c2620b', 0.200436117, false, false, false, false),
	(36, 1, NULL, '2026-12-31 03:48:58.03655+00', NULL, NULL, 0, 0, '\x01022a791f001912010302040a0d0811050e0607090c0b10161813141f150a00251d1a030050ffb56e7e40d382', 0.201019786, false, false, false, false),
	(32, 3, NULL, '2026-12-31 03:48:56.871681+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(33, 38, NULL, '2026-12-31 03:48:57.120764+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(28, 39, NULL, '2026-12-31 03:48:56.396476+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, true),
	(21, 5, NULL, '2026-12-31 03:48:54.27501+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(23, 2, NULL, '2026-12-31 03:48:51.977046+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(24, 115, NULL, '2026-12-31 03:48:52.707774+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(22, 2, NULL, '2026-12-31 03:48:51.967391+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(34, 45, NULL, '2026-12-31 03:48:57.86249+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false),
	(34, 46, NULL, '2026-12-31 03:48:57.862911+00', NULL, NULL, 0, 0, NULL, 0, false, false, false, false);
INSERT INTO public.problems OVERRIDING SYSTEM VALUE VALUES
	(1, 12, '\x0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff', true, '{}'),
	(2, 8, '\x00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff', true, '{}'),
	(3, 20, '\x00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff', true, '{}'),
	(4, 9, '\x00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff', true, '{}'),
	(5, 8, '\x00000000000000ff00000000000000ff00000000000000ff0000000000000008000000000000000200000000000000ff00000000000000ff00000000000000ff', false, '{nauck.param}'),
	(6, 9, '\x000000000000000100000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff', false, '{}'),
	(8, 6, '\x000000000000003f000000000000003f000000000000003f000000000000003f000000000000003f000000000000003f', true, '{}'),
	(12, 10, '\x00000000000003fe00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff', false, '{}'),
	(13, 40, '\x000000fffffffffe000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff', false, '{}'),
	(14, 18, '\x000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff', true, '{}'),
	(15, 13, '\x0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', true, '{}'),
	(16, 13, '\x00000000000000020000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(17, 19, '\x000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff', true, '{}'),
	(18, 13, '\x0000000000000001000000000000000400000000000010000000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(19, 10, '\x00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff', true, '{}'),
	(20, 13, '\x000000000000000100000000000000100000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(21, 11, '\x00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff', true, '{}'),
	(22, 13, '\x0000000000001fff00000000000000200000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(23, 14, '\x00000000000000040000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff', false, '{}'),
	(24, 16, '\x000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff', true, '{}'),
	(25, 16, '\x0000000000000010000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff000000000000ffff', false, '{}'),
	(26, 14, '\x0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff0000000000003fff', true, '{}'),
	(27, 13, '\x00000000000000080000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(28, 15, '\x0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff0000000000007fff', true, '{}'),
	(29, 13, '\x0000000000001fff00000000000000100000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(30, 40, '\x0000000000000001000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff', false, '{}');
INSERT INTO public.queens_migrations VALUES
	(1, 0, true, '2026-12-31 03:48:50.063927'),
	(2, 1, true, '2026-12-31 03:48:50.069272'),
	(3, 2, true, '2026-12-31 03:48:50.098527'),
	(4, 3, true, '2026-12-31 03:48:50.106064'),
	(5, 4, true, '2026-12-31 03:48:50.110347'),
	(6, 5, true, '2026-12-31 03:48:50.126793'),
	(7, 6, true, '2026-12-31 03:48:50.129434'),
	(8, 7, true, '2026-12-31 03:48:50.132102'),
	(9, 8, true, '2026-12-31 03:48:50.134937'),
	(10, 9, true, '2026-12-31 03:48:50.138121'),
	(11, 10, true, '2026-12-31 03:48:50.139014'),
	(12, 11, true, '2026-12-31 03:48:50.154467'),
	(13, 12, true, '2026-12-31 03:48:50.156704'),
	(14, 13, true, '2026-12-31 03:48:50.159697'),
	(15, 14, true, '2026-12-31 03:48:50.161501'),
	(16, 15, true, '2026-12-31 03:48:50.166115'),
	(17, 16, true, '2026-12-31 03:48:50.176674'),
	(18, 17, true, '2026-12-31 03:48:50.185019');
INSERT INTO public.repeats VALUES
	(1, 0, 'e026ba55-b95b-4899-bc07-ff4fb15ec8fa', 1, '2026-12-31 03:48:50.87454+00', 0.001641585, false, 1204),
	(1, 1, 'c0721ca6-94f1-4045-aeb5-0b30c7ca1fc0', 1, '2026-12-31 03:48:50.879758+00', 0.00278407, false, 12996),
	(8, 0, 'ff128a75-4e39-412c-99e0-2f3eff801978', 1, '2026-12-31 03:48:51.102377+00', 0.000403566, false, 28),
	(5, 0, 'a4b4ebbf-943a-4af5-ad9a-efd7a0bb4d6f', 1, '2026-12-31 03:48:52.196141+00', 0.000198077, false, 56),
	(5, 1, '3895006a-0e96-4bbc-96ff-3e1099e19148', 1, '2026-12-31 03:48:52.199113+00', 0.000167311, false, 60),
	(5, 2, 'd34775db-7897-4585-b9ac-6c249b832179', 1, '2026-12-31 03:48:52.200741+00', 0.000197497, false, 94),
	(5, 3, 'e9911215-94c6-4fcf-b515-aa7daabc7249', 1, '2026-12-31 03:48:52.203639+00', 0.000165178, false, 88),
	(27, 3, 'bdba95b7-3df3-45b4-9b2b-6b78e1301897', 1, '2026-12-31 03:48:55.293572+00', 2.6199e-05, false, 51),
	(27, 2, 'a498aca2-93f5-47a9-a148-fccc650bbb34', 1, '2026-12-31 03:48:55.291926+00', 2.3876e-05, false, 39),
	(27, 1, '2b4f307c-4a89-44ce-acce-7fb5e8f32b86', 1, '2026-12-31 03:48:55.288896+00', 3.2839e-05, false, 127),
	(27, 4, '8a2b3afc-28ea-40e1-8821-5aa786eb2190', 1, '2026-12-31 03:48:55.30373+00', 2.1832e-05, false, 152),
	(27, 5, 'fcc0d2c2-03e1-4c7b-b4fe-8843ca2f51d6', 1, '2026-12-31 03:48:55.319414+00', 3.323e-05, false, 55),
	(27, 0, 'eda23fb7-2690-476c-897f-a3d97bb2a9da', 1, '2026-12-31 03:48:55.309265+00', 0.000497377, false, 27),
	(27, 70, 'e5a7e1ec-70ef-4e65-a2ed-b73123ddb16e', 1, '2026-12-31 03:48:55.440234+00', 1.6816e-05, false, 168),
	(27, 0, 'b7cce6d4-9dad-4e4f-ac22-6244b7fb000f', 2, '2026-12-31 03:48:49.91699+00', 0.000108, true, 127),
	(27, 6, '625ac149-87ec-428b-b4f6-6b311ff33af6', 1, '2026-12-31 03:48:55.328314+00', 2.7571e-05, false, 134),
	(27, 9, 'f3864d52-25ec-40c8-86c3-eee2a78edf00', 1, '2026-12-31 03:48:55.340252+00', 4.5899e-05, false, 160),
	(27, 10, 'a6712cfe-380e-48db-9df9-c64512d6d55e', 1, '2026-12-31 03:48:55.34157+00', 2.025e-05, false, 29),
	(27, 8, 'a68317d3-73d1-4a11-9888-d92d25e85225', 1, '2026-12-31 03:48:55.336326+00', 2.657e-05, false, 32),
	(27, 7, 'f4f2a915-960f-4e3d-a6c3-139acf097f6b', 1, '2026-12-31 03:48:55.332557+00', 4.5167e-05, false, 120),
	(27, 11, '2e66541c-5553-479c-a210-f7289fdc03db', 1, '2026-12-31 03:48:55.343693+00', 2.8673e-05, false, 92),
	(27, 12, '7613ef6b-170a-41f1-b19d-3377c38b7693', 1, '2026-12-31 03:48:55.349571+00', 2.5748e-05, false, 43),
	(27, 14, '8821d6a5-4787-4f28-8937-2562877a0831', 1, '2026-12-31 03:48:55.354424+00', 1.6514e-05, false, 142),
	(27, 16, '34144a60-acc0-4105-9dc7-9143aeb608f7', 1, '2026-12-31 03:48:55.359559+00', 7.5393e-05, false, 123),
	(27, 13, 'acad65e7-e9ff-46a3-8783-75ef8d626235', 1, '2026-12-31 03:48:55.351697+00', 3.0245e-05, false, 41),
	(27, 15, '026c8fed-e225-434e-bbd9-4a29413e3bc2', 1, '2026-12-31 03:48:55.35581+00', 3.1918e-05, false, 84),
	(27, 17, '03c9bdc3-82b4-41bd-9b86-751c260b6a48', 1, '2026-12-31 03:48:55.364955+00', 7.2719e-05, false, 117),
	(27, 18, '96f6f6ee-7fa8-48de-bab6-e77cf65360dd', 1, '2026-12-31 03:48:55.366919+00', 2.3185e-05, false, 32),
	(27, 19, '62acee38-f578-4577-a930-37b4364d7f92', 1, '2026-12-31 03:48:55.368629+00', 1.7616e-05, false, 101),
	(27, 20, 'aadabe29-13f1-4449-a08c-0b2ce7ccd666', 1, '2026-12-31 03:48:55.370354+00', 4.8582e-05, false, 41),
	(27, 21, '36ef28b3-8ca9-43b8-bebf-8b4d5ce151c1', 1, '2026-12-31 03:48:55.371902+00', 2.2144e-05, false, 75),
	(27, 22, '6e46648b-6920-4897-9318-347e2710520d', 1, '2026-12-31 03:48:55.373058+00', 1.9099e-05, false, 114),
	(27, 23, '0181bee9-db59-4376-9746-731c8c2fd91a', 1, '2026-12-31 03:48:55.37356+00', 1.7567e-05, false, 54),
	(27, 25, '15fedc00-6516-4204-a59c-24a7c26bef24', 1, '2026-12-31 03:48:55.377481+00', 2.1643e-05, false, 78),
	(27, 24, '23711063-71f6-4de8-bf53-8fb3932c388c', 1, '2026-12-31 03:48:55.374955+00', 2.9164e-05, false, 113),
	(27, 26, 'b2e30cdb-e0ed-4e9b-9a3a-cb20870839b4', 1, '2026-12-31 03:48:55.37985+00', 2.0391e-05, false, 57),
	(27, 27, '7ff630cd-874f-4b9a-8fec-7ddb3631f434', 1, '2026-12-31 03:48:55.382987+00', 1.7196e-05, false, 84),
	(27, 28, '0ee11b87-0dec-4bb0-9452-c72cfd12f0d1', 1, '2026-12-31 03:48:55.384312+00', 1.5894e-05, false, 30),
	(27, 29, '7ceea07e-4dcc-4386-a38e-b6a718a02669', 1, '2026-12-31 03:48:55.386191+00', 2.1672e-05, false, 151),
	(27, 30, '336a1c7f-f9e8-4be7-ae3f-e40f1041c35c', 1, '2026-12-31 03:48:55.387916+00', 1.6715e-05, false, 55),
	(27, 31, '0d92a37e-c8b0-4236-9b3a-603b10281013', 1, '2026-12-31 03:48:55.389008+00', 1.6584e-05, false, 54),
	(27, 32, 'c9ec1ae2-1230-4d15-ac11-2da7330a7e82', 1, '2026-12-31 03:48:55.390153+00', 1.5904e-05, false, 191),
	(27, 33, '4d030ca7-363a-4b22-87a1-7cb1ea2912b4', 1, '2026-12-31 03:48:55.391415+00', 1.2619e-05, false, 80),
	(27, 34, '0c54c1b9-b4c2-4d60-ba9b-a14fc16ac516', 1, '2026-12-31 03:48:55.392529+00', 1.3981e-05, false, 141),
	(27, 35, '4bf47bef-bc49-46fe-9904-9393e397d01b', 1, '2026-12-31 03:48:55.393772+00', 1.316e-05, false, 99),
	(27, 36, '217ec074-c5b0-4b11-b1ab-64a7d7a36932', 1, '2026-12-31 03:48:55.394891+00', 1.2359e-05, false, 59),
	(27, 37, '7befb1ae-ac62-46e4-b866-3b58850f12dd', 1, '2026-12-31 03:48:55.396254+00', 1.4462e-05, false, 113),
	(27, 38, 'd3a17035-c695-49b7-967e-9ceb19d2625c', 1, '2026-12-31 03:48:55.397436+00', 1.2349e-05, false, 27),
	(27, 39, '46978eed-048e-438f-bbe9-8922a4f3c6de', 1, '2026-12-31 03:48:55.398382+00', 1.2909e-05, false, 50),
	(27, 40, 'c76fa9b2-491b-4adb-a37f-bdab626b45f9', 1, '2026-12-31 03:48:55.400202+00', 1.4782e-05, false, 186),
	(27, 41, '71dd8f1f-7953-48ce-a3b8-e55fc2aeda0f', 1, '2026-12-31 03:48:55.401179+00', 1.1617e-05, false, 59),
	(27, 42, 'bc20b4a1-952a-4115-ab4d-c70021fd3c14', 1, '2026-12-31 03:48:55.402025+00', 1.4151e-05, false, 140),
	(27, 43, 'b81aafd5-b7bd-4a43-993e-687538afa687', 1, '2026-12-31 03:48:55.402995+00', 1.4212e-05, false, 113),
	(27, 44, '90d7269c-04ba-45a6-bf22-cc3c9dbc2db6', 1, '2026-12-31 03:48:55.404773+00', 1.311e-05, false, 89),
	(27, 45, 'accb5f69-bcd8-48ba-83b6-ec2e53af9007', 1, '2026-12-31 03:48:55.405619+00', 1.336e-05, false, 142),
	(27, 46, '056f9d10-5624-4ed8-a3d5-14be524c73ed', 1, '2026-12-31 03:48:55.406479+00', 1.1908e-05, false, 23),
	(27, 47, '42831b96-49b0-4943-b849-3b35146777e5', 1, '2026-12-31 03:48:55.407973+00', 1.3471e-05, false, 79),
	(27, 48, 'b5b19f23-5501-44ca-8915-798b7a0d80c1', 1, '2026-12-31 03:48:55.408362+00', 1.6254e-05, false, 93),
	(27, 49, 'dfd026e7-c1f5-43c7-ac58-a6091e200b17', 1, '2026-12-31 03:48:55.409509+00', 1.1748e-05, false, 29),
	(27, 50, 'ca1d38a8-b17b-44ad-b1e5-4107c5971788', 1, '2026-12-31 03:48:55.411125+00', 1.2689e-05, false, 126),
	(27, 51, '383624e7-0031-4d97-8ab3-69bb1342cee1', 1, '2026-12-31 03:48:55.412634+00', 1.1477e-05, false, 54),
	(27, 52, 'aaed7e2d-3ff2-45ad-91ed-7e9c1f7ecb98', 1, '2026-12-31 03:48:55.41313+00', 1.5493e-05, false, 143),
	(27, 53, 'b41832ff-9546-4c2c-aeb6-5f5139e360c7', 1, '2026-12-31 03:48:55.416607+00', 1.357e-05, false, 113),
	(27, 54, '24a091b6-a914-430e-a5ac-8faa3dbbd9de', 1, '2026-12-31 03:48:55.417298+00', 1.2749e-05, false, 69),
	(27, 55, '66185dad-8b47-48e4-88cc-8444a460e4e9', 1, '2026-12-31 03:48:55.418559+00', 1.2219e-05, false, 108),
	(27, 56, '971ee25b-372c-4a36-9601-31eff950f0c8', 1, '2026-12-31 03:48:55.41982+00', 1.3591e-05, false, 70),
	(27, 57, '1c922704-ff9c-4e7b-9c8c-e8116a7bb67c', 1, '2026-12-31 03:48:55.421084+00', 3.29e-05, false, 35),
	(27, 58, '7a56d6b5-d199-4c95-a87b-de34c990d348', 1, '2026-12-31 03:48:55.422504+00', 1.2268e-05, false, 98),
	(27, 59, 'cbdf42f8-b0d7-4bf9-bead-8ba154b5db73', 1, '2026-12-31 03:48:55.423582+00', 1.4211e-05, false, 29),
	(27, 60, '06e0cc6d-5a6f-4640-9e9b-9618f0da5f77', 1, '2026-12-31 03:48:55.424511+00', 2.1913e-05, false, 95),
	(27, 61, 'f691cf65-7405-4c56-bb2a-472ce1052e00', 1, '2026-12-31 03:48:55.425917+00', 1.5143e-05, false, 77),
	(27, 62, 'd334276f-c6c6-4931-ab45-204e080c0a69', 1, '2026-12-31 03:48:55.426892+00', 1.7326e-05, false, 68),
	(27, 63, '7eac288d-c9ca-4d19-822c-da03bb7c979e', 1, '2026-12-31 03:48:55.428052+00', 1.5964e-05, false, 138),
	(27, 64, '24a8795b-6d7d-4310-9ecb-81a2fd83fc47', 1, '2026-12-31 03:48:55.429252+00', 1.5003e-05, false, 79),
	(27, 65, 'b25b703a-ebc8-41d5-8980-7eb3574cf6df', 1, '2026-12-31 03:48:55.431083+00', 1.4803e-05, false, 118),
	(27, 66, '64722c17-524d-46b1-bed8-5b6a4c48d933', 1, '2026-12-31 03:48:55.432197+00', 1.4242e-05, false, 79),
	(27, 67, 'e01871f9-e5db-42d0-99b7-8e87822e96dc', 1, '2026-12-31 03:48:55.435327+00', 1.9179e-05, false, 33),
	(27, 68, '77fe5c37-d8e2-40f2-ad13-7217b81b1eac', 1, '2026-12-31 03:48:55.436582+00', 1.8207e-05, false, 156),
	(27, 69, '93fef7c3-4f4d-4156-a30b-d9c27b031b84', 1, '2026-12-31 03:48:55.437793+00', 1.8869e-05, false, 35),
	(27, 71, '5bdb7b91-284a-4973-81a1-36facf705149', 1, '2026-12-31 03:48:55.443259+00', 2.9374e-05, false, 108),
	(27, 72, '1708992e-6ddd-45df-a98f-80be928746b1', 1, '2026-12-31 03:48:55.446211+00', 1.997e-05, false, 50),
	(27, 73, '9e20a848-756b-4e7e-9701-bea6dd72663f', 1, '2026-12-31 03:48:55.449058+00', 2.0801e-05, false, 111),
	(27, 74, 'b876c6b2-23d2-4a19-a54e-648a62c94647', 1, '2026-12-31 03:48:55.45279+00', 2.1572e-05, false, 82),
	(27, 75, '6125fd06-162e-4269-827a-4eb844d7b3c4', 1, '2026-12-31 03:48:55.454654+00', 1.5804e-05, false, 61),
	(27, 76, 'aec28359-3d1d-43ec-a1fe-c17df5e795aa', 1, '2026-12-31 03:48:55.456642+00', 1.7737e-05, false, 104),
	(27, 2, 'dc8f99f6-9f99-4762-b98e-6d5905ecf7dd', 1, '2026-12-31 03:48:56.290698+00', 2.6599e-05, false, 39),
	(27, 1, '21829bed-c66d-4250-a4fe-c350fd0ff2df', 1, '2026-12-31 03:48:56.293359+00', 4.2634e-05, false, 127),
	(27, 3, '098d3c5c-741e-4934-910c-08b7bad27463', 1, '2026-12-31 03:48:56.294472+00', 1.8077e-05, false, 51),
	(27, 4, '8527e5aa-dde5-4b9e-855e-8fd77354950d', 1, '2026-12-31 03:48:56.295039+00', 3.5463e-05, false, 152),
	(27, 8, 'db2e83d2-c2e1-4e71-8cd8-4216e009fe75', 1, '2026-12-31 03:48:56.308806+00', 2.6049e-05, false, 32),
	(27, 9, '89255f09-5f4c-417a-8950-7daaae84c236', 1, '2026-12-31 03:48:56.317425+00', 3.5403e-05, false, 160),
	(27, 24, '6a3010f8-651c-4d58-8e9c-10b08fe6f818', 1, '2026-12-31 03:48:56.357588+00', 2.5809e-05, false, 113),
	(27, 27, '49adf2d3-5d2c-4dbc-9304-73bd3cc2e1cd', 1, '2026-12-31 03:48:56.371155+00', 2.3796e-05, false, 84),
	(27, 28, '1ec4de51-292f-428e-9ea0-94b9a7bef95a', 1, '2026-12-31 03:48:56.373529+00', 2.1683e-05, false, 30),
	(27, 30, '9e535a9f-abac-4604-9ac8-4c0384d52ef9', 1, '2026-12-31 03:48:56.376847+00', 1.665e-05, false, 55),
	(27, 31, '6f25796e-fa67-4621-92d9-00d28ff3391d', 1, '2026-12-31 03:48:56.379824+00', 3.1087e-05, false, 54),
	(27, 32, '3265370b-228a-43bc-a471-7d0ac9903d3d', 1, '2026-12-31 03:48:56.381919+00', 2.8673e-05, false, 191),
	(27, 33, 'c16adaf0-3dde-4907-9e94-da5220ecca92', 1, '2026-12-31 03:48:56.384959+00', 2.2554e-05, false, 80),
	(33, 0, 'c2aeaa66-2b15-4dfa-8ecc-7d05f627f74d', 1, '2026-12-31 03:48:56.924252+00', 2.4788e-05, false, 16),
	(33, 1, 'c5a07316-dbee-4186-94d2-be2d3c978251', 1, '2026-12-31 03:48:56.932033+00', 2.6911e-05, false, 59),
	(33, 2, '29cde74a-5f70-4b73-be92-0e0a48485ef6', 1, '2026-12-31 03:48:56.934624+00', 2.1963e-05, false, 43),
	(33, 4, '2c26ffcd-d6dc-470a-b476-990ee36dd88b', 1, '2026-12-31 03:48:56.954477+00', 1.977e-05, false, 113),
	(33, 5, 'da73027d-71fd-46c2-81ee-813a92a9b5b5', 1, '2026-12-31 03:48:56.958418+00', 2.7381e-05, false, 36),
	(33, 7, '4cdaec44-cd2f-40ed-9865-fc3fd82650da', 1, '2026-12-31 03:48:56.968453+00', 1.9309e-05, false, 60),
	(33, 8, '066f132a-2ca1-42e5-9e82-7c389a6fe2d3', 1, '2026-12-31 03:48:56.975282+00', 2.698e-05, false, 100),
	(33, 9, 'ddf778c1-ab18-43ba-a1d8-72fdc52d3d44', 1, '2026-12-31 03:48:56.985655+00', 2.1612e-05, false, 130),
	(33, 14, '6541860c-2458-45ee-8137-8283e6429033', 1, '2026-12-31 03:48:57.010714+00', 1.9189e-05, false, 115),
	(33, 18, 'b2ab99a4-ffd7-4f51-b26b-44ebc5f47725', 1, '2026-12-31 03:48:57.032608+00', 2.3044e-05, false, 55),
	(33, 23, '2c4078cb-d5c4-46f4-a3db-87e868dc2073', 1, '2026-12-31 03:48:57.05419+00', 1.6815e-05, false, 55),
	(33, 26, 'dd62b7e2-fb1d-4a2c-a7ae-0c95a2c5fb9c', 1, '2026-12-31 03:48:57.071268+00', 1.6755e-05, false, 33),
	(33, 33, 'cab5939a-b356-4113-b891-13a533c716c3', 1, '2026-12-31 03:48:57.110838+00', 2.0831e-05, false, 118),
	(27, 7, '7e4d4199-0536-4ec5-8b1c-424620060817', 1, '2026-12-31 03:48:56.303363+00', 2.8242e-05, false, 120),
	(27, 25, 'ea2fa8e1-1aa0-444c-8da4-559bf306b976', 1, '2026-12-31 03:48:56.359245+00', 2.3395e-05, false, 78),
	(27, 26, '877827a2-a7d0-41e9-9afb-877a367d64ec', 1, '2026-12-31 03:48:56.366519+00', 3.0196e-05, false, 57),
	(27, 29, 'aa735a77-8e66-43fb-a55b-32078127ac5c', 1, '2026-12-31 03:48:56.373939+00', 1.8878e-05, false, 151),
	(27, 36, '8c897c81-017b-435f-a856-900e4fcda8db', 1, '2026-12-31 03:48:56.388549+00', 1.3831e-05, false, 59),
	(27, 37, '84bb8b95-6f3e-4bce-b793-46530b2d6ee5', 1, '2026-12-31 03:48:56.394062+00', 1.4212e-05, false, 113),
	(27, 38, '5a6ab4f5-66a0-43b4-aee7-66971f545ff6', 1, '2026-12-31 03:48:56.395639+00', 2.7151e-05, false, 27),
	(33, 6, '2e18aa71-ac9a-4071-8a19-f0ebfe633f83', 1, '2026-12-31 03:48:56.967268+00', 2.3926e-05, false, 63),
	(33, 10, 'ccdefbfd-6360-4bb7-93f7-9742b648c385', 1, '2026-12-31 03:48:56.988564+00', 3.1036e-05, false, 46),
	(33, 15, '9f1289b7-3921-4614-814a-9769be503608', 1, '2026-12-31 03:48:57.015859+00', 2.4657e-05, false, 99),
	(33, 17, '7f2dc2d0-e2e1-4344-9388-b2395ac66c6f', 1, '2026-12-31 03:48:57.024956+00', 1.7226e-05, false, 127),
	(33, 24, '905b071f-ec5c-48a1-899c-7fd25564db9e', 1, '2026-12-31 03:48:57.06142+00', 2.8383e-05, false, 104),
	(33, 25, '89b4bbca-261b-4e5a-86bd-d2af58d72643', 1, '2026-12-31 03:48:57.068791+00', 2.3826e-05, false, 134),
	(33, 27, 'd5325214-2ebf-4e26-bda0-b22cf36f54b1', 1, '2026-12-31 03:48:57.0786+00', 4.0561e-05, false, 75),
	(33, 29, '68b2dddc-c513-408b-a3c6-78ca73a09729', 1, '2026-12-31 03:48:57.091322+00', 1.9059e-05, false, 75),
	(33, 36, '380f4a11-3123-4578-ba42-ca9af485ac5d', 1, '2026-12-31 03:48:57.122579+00', 4.5698e-05, false, 113),
	(27, 6, '0aeeda71-7096-4ead-a41d-ce372da98e78', 1, '2026-12-31 03:48:56.300506+00', 4.6279e-05, false, 134),
	(27, 16, '8e8056de-3cda-4729-949d-a2ef7914d168', 1, '2026-12-31 03:48:56.340905+00', 2.1773e-05, false, 123),
	(27, 18, '5d75f80c-4021-4463-a136-08fd28c30a32', 1, '2026-12-31 03:48:56.345211+00', 4.9585e-05, false, 32),
	(27, 19, 'ed099096-daa3-4419-81a8-f3b7b45cadeb', 1, '2026-12-31 03:48:56.349412+00', 3.0085e-05, false, 101),
	(27, 20, '3e44168e-ec64-4eff-a5f8-e37a231233c0', 1, '2026-12-31 03:48:56.351315+00', 2.1753e-05, false, 41),
	(27, 22, '1c3c65df-4939-4f9f-b7b6-ae9c2557fbdb', 1, '2026-12-31 03:48:56.355545+00', 2.2864e-05, false, 114),
	(27, 34, '19cb3dec-2f5e-474a-a168-aaf160da8d55', 1, '2026-12-31 03:48:56.386002+00', 1.5423e-05, false, 141),
	(32, 1, '45d2818c-f5d2-405d-b7f8-fe2f3c5436eb', 1, '2026-12-31 03:48:56.880082+00', 0.001076256, false, 64326),
	(33, 3, '45902f96-61dc-4b51-9418-bbdf7be70655', 1, '2026-12-31 03:48:56.943407+00', 2.7141e-05, false, 93),
	(33, 11, '3fef94a5-c8f3-4324-898a-3a4677eac7a1', 1, '2026-12-31 03:48:56.997788+00', 2.0591e-05, false, 47),
	(33, 12, '759762a8-3059-451e-842b-ef6b865c4d8d', 1, '2026-12-31 03:48:57.001202+00', 2.7651e-05, false, 65),
	(33, 13, '8221ad32-4705-4195-9c47-d3ae698b1990', 1, '2026-12-31 03:48:57.009187+00', 1.9018e-05, false, 45),
	(33, 16, '092117eb-8dbd-463a-946b-6db1b104d69f', 1, '2026-12-31 03:48:57.023457+00', 2.011e-05, false, 13),
	(33, 19, '84f62228-4fbf-4a88-98fc-93b6b118a92e', 1, '2026-12-31 03:48:57.034311+00', 1.8518e-05, false, 119),
	(33, 20, '0ada172d-7f16-458b-886e-61cca25fa4fe', 1, '2026-12-31 03:48:57.045951+00', 1.7056e-05, false, 116),
	(33, 21, '077b8e85-b072-412c-9ef9-5d293658e54a', 1, '2026-12-31 03:48:57.047808+00', 1.7807e-05, false, 39),
	(33, 22, 'f94c33dd-d53f-419e-a5f6-965ab63b7bcc', 1, '2026-12-31 03:48:57.052823+00', 1.4552e-05, false, 114),
	(33, 28, '8e94311e-7b7b-4449-9c00-e1bd35c7195f', 1, '2026-12-31 03:48:57.080564+00', 2.4086e-05, false, 98),
	(33, 30, 'ce10f6ff-4e27-47f4-b39d-d69ecf76f706', 1, '2026-12-31 03:48:57.092717+00', 1.7696e-05, false, 137),
	(33, 31, 'aa8248cd-2f97-4d32-973e-9a1619d04836', 1, '2026-12-31 03:48:57.1014+00', 2.2755e-05, false, 48),
	(33, 32, '9c1f605a-cb6d-480c-8270-ebfdd6dccb98', 1, '2026-12-31 03:48:57.104676+00', 4.648e-05, false, 28),
	(33, 34, '05f297d7-c76b-4533-aa72-b68c5a0d3677', 1, '2026-12-31 03:48:57.115886+00', 1.8888e-05, false, 35),
	(33, 35, '93067cf8-4f1b-4c1c-bb84-e7d72b30003c', 1, '2026-12-31 03:48:57.120072+00', 2.3646e-05, false, 101),
	(27, 5, '4aa66ee2-d415-4318-a45a-cf079b5973a9', 1, '2026-12-31 03:48:56.296988+00', 4.8733e-05, false, 55),
	(27, 10, '4c8a4859-c05f-496b-972f-fbc5a3834430', 1, '2026-12-31 03:48:56.324396+00', 2.5589e-05, false, 29),
	(27, 11, 'e7d96032-1775-47ae-8e76-a024564eb8e9', 1, '2026-12-31 03:48:56.328556+00', 3.2619e-05, false, 92),
	(27, 12, '74e42bfc-db75-40d0-8b4c-c452e0682ece', 1, '2026-12-31 03:48:56.331912+00', 3.4763e-05, false, 43),
	(27, 13, '34c55d3f-f1a8-4ca0-8ccf-920045ed20ff', 1, '2026-12-31 03:48:56.334685+00', 2.9495e-05, false, 41),
	(27, 14, 'fc1c4ef3-3f60-4371-ad98-514836b88d89', 1, '2026-12-31 03:48:56.337276+00', 1.8568e-05, false, 142),
	(27, 15, '3117b8f2-5c2f-4cb8-80b4-de0309a3a5ac', 1, '2026-12-31 03:48:56.339349+00', 2.7241e-05, false, 84),
	(27, 17, 'c7ee482c-111c-4b52-b78a-c8670c25f193', 1, '2026-12-31 03:48:56.34393+00', 2.4176e-05, false, 117),
	(27, 21, '7d7dfb7d-8457-4ab2-b537-1bfb3174e9c4', 1, '2026-12-31 03:48:56.354302+00', 2.5177e-05, false, 75),
	(27, 23, '72951166-3b49-4d85-9c4a-e00c3ed0814b', 1, '2026-12-31 03:48:56.359464+00', 1.6475e-05, false, 54),
	(27, 35, 'b6d669bb-57cf-45ac-8098-ec4323a46fe0', 1, '2026-12-31 03:48:56.387054+00', 1.7156e-05, false, 99),
	(35, 0, 'f884e890-72a7-48bc-8174-b35fca8ac9d0', 5, '2026-12-31 03:48:49.954086+00', 0.000142, false, 4),
	(35, 1, '998c968f-3b8e-4ae2-a56a-e6bf91b87a6e', 5, '2026-12-31 03:48:49.954784+00', 4.2e-05, false, 121),
	(35, 2, 'e4e8cb13-0145-4c91-b729-1a230ccf6712', 5, '2026-12-31 03:48:49.954819+00', 1e-05, false, 78),
	(35, 3, '617b10ed-3847-44f8-983b-8f32cff09de8', 5, '2026-12-31 03:48:49.954846+00', 1.1e-05, false, 70),
	(35, 4, '8c9bbe84-1b6d-40c6-a491-fa070e9988d8', 5, '2026-12-31 03:48:49.954871+00', 9e-06, false, 135),
	(35, 5, '85808772-d359-4e06-ada2-9f37d6473951', 5, '2026-12-31 03:48:49.954894+00', 8e-06, false, 43),
	(35, 6, '646bd26a-c07e-4f40-a8e6-5bc733a6be38', 5, '2026-12-31 03:48:49.954919+00', 9e-06, false, 107),
	(35, 7, 'a9ddf18e-ba13-4750-bb65-41a8db28f186', 5, '2026-12-31 03:48:49.954942+00', 8e-06, false, 63),
	(35, 8, '2191e231-ad2c-4b7c-af9d-81a8bd4782bd', 5, '2026-12-31 03:48:49.954966+00', 9e-06, false, 17),
	(35, 9, 'e425b219-ad0f-4eca-89b1-a57ad55c8330', 5, '2026-12-31 03:48:49.954991+00', 1e-05, false, 118),
	(35, 10, '2f95d128-e205-4f74-ba79-34bd08df5cf6', 5, '2026-12-31 03:48:49.955014+00', 8e-06, false, 41),
	(35, 11, '692bdccb-e850-474f-a1a1-fd3dc92e7e88', 5, '2026-12-31 03:48:49.955037+00', 8e-06, false, 135),
	(35, 12, '1e60f54d-4d67-45e3-99d0-9cb0405d3ccb', 5, '2026-12-31 03:48:49.955061+00', 8e-06, false, 125),
	(35, 13, '5ac885b4-0c68-41d5-9118-f421f81731a1', 5, '2026-12-31 03:48:49.955083+00', 8e-06, false, 57),
	(35, 14, 'a1d24fe9-7c19-4f14-bc21-bc0b3f18897f', 5, '2026-12-31 03:48:49.955122+00', 9e-06, false, 113),
	(35, 15, 'ca665d08-0886-4136-af8d-e31468325dfe', 5, '2026-12-31 03:48:49.955144+00', 9e-06, false, 56),
	(35, 16, '422784f2-6e7d-4882-80f7-9f8ecd321e36', 5, '2026-12-31 03:48:49.955157+00', 8e-06, false, 62),
	(35, 17, '9aac8083-fccb-465d-8f4d-3638038e1c9f', 5, '2026-12-31 03:48:49.955179+00', 8e-06, false, 109),
	(35, 18, '0f3f712e-0f86-4417-9c13-67951e4df370', 5, '2026-12-31 03:48:49.9552+00', 8e-06, false, 46),
	(35, 19, '1538d5cd-1410-4ed0-836a-dbfd97e70af8', 5, '2026-12-31 03:48:49.955223+00', 8e-06, false, 137),
	(35, 20, 'e99cdc78-9064-4397-92c7-d2828a3e1f2e', 5, '2026-12-31 03:48:49.955247+00', 8e-06, false, 107),
	(35, 21, '0f542dba-6afa-4e31-80e2-a9d8396be102', 5, '2026-12-31 03:48:49.955278+00', 1.4e-05, false, 22),
	(35, 22, '90e7fa8d-36c0-4795-9e1a-e0c70e741f0a', 5, '2026-12-31 03:48:49.955302+00', 8e-06, false, 134),
	(35, 23, 'bef1e0b2-5a14-4a51-9b83-0b989402c640', 5, '2026-12-31 03:48:49.955323+00', 8e-06, false, 44),
	(35, 24, 'b6fd1593-e80c-4a3c-9d6c-6495b2786316', 5, '2026-12-31 03:48:49.955346+00', 8e-06, false, 93),
	(35, 25, 'fc559e2b-657d-4d1e-ac43-99d9fd5aca44', 5, '2026-12-31 03:48:49.955366+00', 8e-06, false, 116),
	(35, 26, '366103d0-d9ee-4d46-aed3-6d2accb261f6', 5, '2026-12-31 03:48:49.955379+00', 7e-06, false, 50),
	(35, 27, '79dc9fa1-e070-4beb-ab12-c2da65c4cdae', 5, '2026-12-31 03:48:49.955394+00', 1e-05, false, 148),
	(35, 28, '69f4cd00-97b2-400b-884b-381784319a2c', 5, '2026-12-31 03:48:49.95542+00', 9e-06, false, 50),
	(35, 29, '6e9b35a8-d119-4b68-b60f-b4a719a96179', 5, '2026-12-31 03:48:49.955442+00', 8e-06, false, 23),
	(35, 30, '7c6af110-357d-47b5-bd60-bb9220528c65', 5, '2026-12-31 03:48:49.955473+00', 1.8e-05, false, 191),
	(35, 31, '77bdf0f4-7837-4009-a409-da66adec7005', 5, '2026-12-31 03:48:49.955495+00', 7e-06, false, 33),
	(35, 32, 'c24fed26-4738-4eab-9677-bd31ce21958e', 5, '2026-12-31 03:48:49.955518+00', 9e-06, false, 156),
	(35, 33, '2b33a56d-d024-4c53-904a-fc892228a3cd', 5, '2026-12-31 03:48:49.95554+00', 8e-06, false, 85),
	(35, 34, '27d741ac-3dfe-4f54-95cd-fc0761529073', 5, '2026-12-31 03:48:49.955562+00', 8e-06, false, 61),
	(35, 35, 'ca3a8aaa-63f4-4649-b1f9-4879af8de555', 5, '2026-12-31 03:48:49.955584+00', 8e-06, false, 125),
	(35, 36, '058b235c-68fd-4493-8598-3f7985f2605c', 5, '2026-12-31 03:48:49.955605+00', 8e-06, false, 17),
	(35, 37, '20948ca8-f29d-4963-8266-b3619d70cf60', 5, '2026-12-31 03:48:49.955628+00', 8e-06, false, 72),
	(35, 38, '99381eb0-a462-4bcc-811e-d8997c37ec9d', 5, '2026-12-31 03:48:49.95565+00', 8e-06, false, 55),
	(35, 39, 'c7ae5f35-2fba-42c3-b307-b4bebb732666', 5, '2026-12-31 03:48:49.955672+00', 7e-06, false, 36),
	(35, 40, '5da3fe8e-cb88-4bb6-bc83-a5605e560416', 5, '2026-12-31 03:48:49.95571+00', 2.3e-05, false, 114),
	(35, 41, 'caf69ca1-874b-4c97-877b-1f9ca1c8f3d8', 5, '2026-12-31 03:48:49.955735+00', 8e-06, false, 37),
	(35, 42, '079ee6c1-de79-447f-ac77-daf9ce620445', 5, '2026-12-31 03:48:49.955757+00', 8e-06, false, 81),
	(35, 43, '90243bb5-fcff-47ea-8e43-09f8458e41df', 5, '2026-12-31 03:48:49.955777+00', 8e-06, false, 129),
	(35, 44, '4d6b0e14-d0d8-47e6-8823-3281a6fe2b83', 5, '2026-12-31 03:48:49.955789+00', 7e-06, false, 27),
	(35, 45, 'a62626c4-b82e-4446-b689-b915feef4064', 5, '2026-12-31 03:48:49.955802+00', 9e-06, false, 114),
	(35, 46, '7c1767a2-0dff-4520-ae6b-767310e170f9', 5, '2026-12-31 03:48:49.955823+00', 8e-06, false, 14),
	(35, 47, '0a081c59-ac3c-45ab-b84f-c926754de4a7', 5, '2026-12-31 03:48:49.955845+00', 8e-06, false, 87),
	(35, 48, '439d8b6d-f3c9-4077-badc-89d09391d522', 5, '2026-12-31 03:48:49.955867+00', 8e-06, false, 100),
	(35, 49, '041867b4-f314-40e7-894e-3f02fd23730e', 5, '2026-12-31 03:48:49.955887+00', 7e-06, false, 44),
	(35, 50, '875cd443-4240-4c94-bed0-720e74e75f57', 5, '2026-12-31 03:48:49.955909+00', 8e-06, false, 95),
	(35, 51, '9fa33f03-eacf-4895-851f-cd3c2edea17e', 5, '2026-12-31 03:48:49.955929+00', 8e-06, false, 93),
	(35, 52, '31b1107a-9e4f-4620-b7e4-8eb150b774da', 5, '2026-12-31 03:48:49.956002+00', 7e-06, false, 35),
	(35, 53, '02ea8b2f-6ef0-41c0-b678-c3480e655b7b', 5, '2026-12-31 03:48:49.956017+00', 8e-06, false, 119),
	(35, 54, 'fb70e781-014b-4e3d-bacb-35461555b388', 5, '2026-12-31 03:48:49.956031+00', 9e-06, false, 29),
	(35, 55, 'e8a2ece2-8d75-49f6-969e-e7871f62bab6', 5, '2026-12-31 03:48:49.956047+00', 8e-06, false, 125),
	(35, 56, 'a17838e7-d32c-4c0a-ad26-f14b8791c623', 5, '2026-12-31 03:48:49.956068+00', 8e-06, false, 110),
	(35, 57, '75f50cdf-e77b-4bbd-ac62-0a980f851378', 5, '2026-12-31 03:48:49.95609+00', 7e-06, false, 67),
	(35, 58, '26ef48c1-b82f-41c5-8a39-51347a4232a6', 5, '2026-12-31 03:48:49.956114+00', 8e-06, false, 101),
	(35, 59, '77d66be8-2523-4f13-ba6e-0bc8c1f1e0a9', 5, '2026-12-31 03:48:49.956136+00', 8e-06, false, 53),
	(35, 60, '6102fa2c-a221-4293-98b4-14cfc96cd959', 5, '2026-12-31 03:48:49.956159+00', 9e-06, false, 62),
	(35, 61, '5e958d1b-920e-47ab-b793-1da02852aafe', 5, '2026-12-31 03:48:49.956182+00', 9e-06, false, 156),
	(35, 62, '515a7376-4eef-4000-a6c6-da22e4d10a8d', 5, '2026-12-31 03:48:49.956203+00', 7e-06, false, 39),
	(35, 63, 'cdd603a7-a4b3-42c0-8bf9-4a4cfa97a0c3', 5, '2026-12-31 03:48:49.956226+00', 8e-06, false, 130),
	(35, 64, '65fe1fc4-75da-477e-8bb1-d4427317a2b6', 5, '2026-12-31 03:48:49.956247+00', 8e-06, false, 79),
	(35, 65, 'b53def86-2e04-49c9-b059-d1532d2bc362', 5, '2026-12-31 03:48:49.95627+00', 8e-06, false, 30),
	(35, 66, '4301abe2-7a44-4b4f-b47e-84654aba53b2', 5, '2026-12-31 03:48:49.956295+00', 1e-05, false, 172),
	(35, 67, 'f25f1c84-f735-4117-a460-cbde4b99025d', 5, '2026-12-31 03:48:49.956316+00', 7e-06, false, 35),
	(35, 68, 'd8d9f1a8-ca10-414e-ac77-20fa01ab1019', 5, '2026-12-31 03:48:49.956339+00', 9e-06, false, 68),
	(35, 69, '7d3c9d9a-b6d4-4cdf-b1a3-0c27f2455034', 5, '2026-12-31 03:48:49.956393+00', 9e-06, false, 190),
	(35, 70, '204589d5-d3f1-422c-befe-87ffcf6b84fa', 5, '2026-12-31 03:48:49.956415+00', 8e-06, false, 53),
	(35, 71, 'e2757506-cba0-423d-bb78-494081254be2', 5, '2026-12-31 03:48:49.956437+00', 8e-06, false, 151),
	(35, 72, 'eddc6959-b0d4-4a4c-8a2b-fb24245c2756', 5, '2026-12-31 03:48:49.956458+00', 8e-06, false, 40),
	(35, 73, '08eb8817-4d8d-4201-b326-9be00056486f', 5, '2026-12-31 03:48:49.95648+00', 8e-06, false, 48),
	(35, 74, '496cf4fc-ea05-4b4e-a96a-c93cf2ac9398', 5, '2026-12-31 03:48:49.956505+00', 7e-06, false, 111);
INSERT INTO public.shares OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 03:48:50.243639+00', 'normal', 2, 0.004352773, 0, false),
	(2, '2026-12-31 03:48:50.3838+00', 'normal', 2, 0.008, 0, false),
	(3, '2026-12-31 03:48:50.537469+00', 'normal', 2, 0.002, 0, false),
	(4, '2026-12-31 03:48:50.623285+00', 'normal', 2, 0.014, 0, false),
	(5, '2026-12-31 03:48:50.742962+00', 'normal', 2, 0.002, 0, false),
	(6, '2026-12-31 03:48:50.847046+00', 'normal', 2, 0.00478407, 0, false),
	(7, '2026-12-31 03:48:50.908571+00', 'normal', 2, 0.002, 0, false),
	(8, '2026-12-31 03:48:50.969069+00', 'normal', 2, 0.002, 0, false),
	(9, '2026-12-31 03:48:51.065562+00', 'normal', 2, 0.002, 0, false),
	(10, '2026-12-31 03:48:51.173658+00', 'normal', 2, 0.002, 0, false),
	(11, '2026-12-31 03:48:51.279862+00', 'normal', 2, 0.002, 0, false),
	(12, '2026-12-31 03:48:51.347152+00', 'normal', 2, 0.002, 0, false),
	(13, '2026-12-31 03:48:51.422201+00', 'normal', 2, 0.002, 0, false),
	(14, '2026-12-31 03:48:51.511106+00', 'normal', 2, 0.000334752, 0, false),
	(39, '2026-12-31 03:48:57.90559+00', 'normal', 2002, 0.07600000000000005, 1, false),
	(23, '2026-12-31 03:48:52.026523+00', 'normal', 2, 0.077640971, 1, false),
	(27, '2026-12-31 03:48:56.430929+00', 'normal', 1002, 0.09400000000000007, 1, false),
	(24, '2026-12-31 03:48:54.424887+00', 'normal', 2, 0.008, 0, false),
	(32, '2026-12-31 03:48:57.170845+00', 'normal', 1002, 0.002, 0, false),
	(25, '2026-12-31 03:48:54.497115+00', 'normal', 2002, 0.002161836999999999, 0, false),
	(15, '2026-12-31 03:48:51.598259+00', 'normal', 2, 0.037484540000000004, 0, false),
	(33, '2026-12-31 03:48:57.262195+00', 'normal', 1002, 0.006, 0, false),
	(41, '2026-12-31 03:48:58.335984+00', 'normal', 2, 0.14200597099999998, 2, true),
	(29, '2026-12-31 03:48:56.705662+00', 'normal', 1002, 0.02600000000000001, 0, false),
	(34, '2026-12-31 03:48:57.381348+00', 'normal', 1002, 0.004, 0, false),
	(16, '2026-12-31 03:48:51.672231+00', 'normal', 2, 0.14200597099999998, 2, false),
	(35, '2026-12-31 03:48:57.492766+00', 'normal', 1002, 0.004, 0, false),
	(36, '2026-12-31 03:48:57.594685+00', 'normal', 1002, 0.004, 0, false),
	(40, '2026-12-31 03:48:58.00893+00', 'normal', 1002, 0.47745590300000007, 9, true),
	(18, '2026-12-31 03:48:51.760934+00', 'low', 2, 0.08000000000000006, 1, true),
	(30, '2026-12-31 03:48:56.808859+00', 'normal', 2002, 0.14200597099999998, 2, true),
	(31, '2026-12-31 03:48:56.857137+00', 'normal', 2001, 0.14200597099999998, 2, true),
	(26, '2026-12-31 03:48:55.530809+00', 'normal', 2002, 0.14200597099999998, 2, true),
	(19, '2026-12-31 03:48:51.813732+00', 'normal', 2, 1.5903254080000002, 31, true),
	(21, '2026-12-31 03:48:51.918142+00', 'normal', 2, 0.14200597099999998, 2, true),
	(22, '2026-12-31 03:48:51.974104+00', 'normal', 2, 0.2948661840000002, 5, true),
	(20, '2026-12-31 03:48:51.864497+00', 'normal', 2, 0.14200597099999998, 2, true),
	(38, '2026-12-31 03:48:57.843485+00', 'normal', 2, 0.14200597099999998, 2, true),
	(42, '2026-12-31 03:48:58.55069+00', 'high', 2, 0.01, 0, true),
	(43, '2026-12-31 03:48:58.55069+00', 'normal', 2, 0.14200597099999998, 2, true),
	(44, '2026-12-31 03:48:58.55069+00', 'low', 2, 0.08000000000000006, 1, true),
	(45, '2026-12-31 03:48:58.55069+00', 'normal', 2002, 0.14200597099999998, 2, true),
	(46, '2026-12-31 03:48:58.55069+00', 'normal', 1002, 0.47745590300000007, 9, true),
	(47, '2026-12-31 03:48:58.55069+00', 'normal', 2001, 0.14200597099999998, 2, true),
	(17, '2026-12-31 03:48:51.716357+00', 'high', 2, 0.01, 0, false),
	(28, '2026-12-31 03:48:56.478557+00', 'normal', 1002, 0.47745590300000007, 9, true),
	(37, '2026-12-31 03:48:57.687664+00', 'normal', 1002, 0.47745590300000007, 9, true),
	(48, '2026-12-31 03:48:58.589551+00', 'normal', 1002, 0.47745590300000007, 9, true);
INSERT INTO public.subscriptions VALUES
	('job.failed', '2027-01-07 03:48:57.996163+00');
INSERT INTO public.suspects VALUES
	(27, 'file 7860928a9f396b133961d5a13990bdef', 2, '2026-12-31 03:48:55.309265+00', 1);
INSERT INTO public.sweep_runs OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '2026-12-31 03:48:51.172753+00', 0, true, false, NULL),
	(2, 1, '2026-12-31 03:48:51.279083+00', 0, true, false, NULL),
	(3, 1, '2026-12-31 03:48:51.346331+00', 0, true, false, NULL),
	(4, 1, '2026-12-31 03:48:51.421138+00', 0, true, false, NULL);
INSERT INTO public.sweeps OVERRIDING SYSTEM VALUE VALUES
	(1, 'yearly', '{6}', '0 3 1 1 *', 'Europe/Berlin', 'auto', 'normal', NULL);
INSERT INTO public.units VALUES
	(2, 0, 1, '2026-12-31 03:48:50.427914+00', 7.9179e-05, 0, NULL, false, NULL),
	(2, 1, 1, '2026-12-31 03:48:50.431378+00', 0.000108883, 92, NULL, false, NULL),
	(3, 0, 1, '2026-12-31 03:48:50.493097+00', 5.9349e-05, 0, NULL, false, NULL),
	(3, 1, 1, '2026-12-31 03:48:50.495699+00', 6.1542e-05, 4, NULL, false, NULL),
	(4, 0, 1, '2026-12-31 03:48:50.580658+00', 2.2874e-05, 1, '{1,3,16,6,11,17,10,12,18,5,19,9,20,4,13,15,8,14,7,2}', false, NULL),
	(5, 4, 1, '2026-12-31 03:48:50.697151+00', 3.6966e-05, 6, NULL, false, NULL),
	(5, 5, 1, '2026-12-31 03:48:50.702255+00', 4.625e-05, 22, NULL, false, NULL),
	(5, 6, 1, '2026-12-31 03:48:50.703159+00', 3.334e-05, 26, NULL, false, NULL),
	(6, 0, 1, '2026-12-31 03:48:50.804491+00', 3.7596e-05, 2, NULL, false, NULL),
	(7, 0, 1, '2026-12-31 03:48:50.87454+00', 0.001641585, 1204, NULL, false, NULL),
	(1, 0, 1, '2026-12-31 03:48:50.317796+00', 0.002352773, 1204, NULL, true, 1),
	(7, 1, 1, '2026-12-31 03:48:50.879758+00', 0.00278407, 12996, NULL, false, NULL),
	(1, 1, 1, '2026-12-31 03:48:50.322823+00', 0.000759921, 12996, NULL, true, 1),
	(8, 0, 1, '2026-12-31 03:48:50.930326+00', 2.1152e-05, 29, NULL, false, NULL),
	(9, 0, 1, '2026-12-31 03:48:51.014612+00', 2.4026e-05, 28, NULL, false, NULL),
	(10, 0, 1, '2026-12-31 03:48:51.102377+00', 0.000403566, 28, NULL, false, NULL),
	(12, 0, 1, '2026-12-31 03:48:51.310764+00', 0.000115563, 4, NULL, false, NULL),
	(13, 0, 1, '2026-12-31 03:48:51.382954+00', 7.5574e-05, 4, NULL, false, NULL),
	(14, 0, 1, '2026-12-31 03:48:51.466908+00', 0.000117216, 4, NULL, false, NULL),
	(17, 0, 1, '2026-12-31 03:48:51.709623+00', 0.000270936, 0, NULL, false, NULL),
	(17, 1, 1, '2026-12-31 03:48:51.729208+00', 0.011292085, 16787580, NULL, false, NULL),
	(17, 3, 1, '2026-12-31 03:48:51.777887+00', 0.027337924, 94926216, NULL, false, NULL),
	(18, 0, 1, '2026-12-31 03:48:51.786222+00', 0.000217496, 5520, NULL, false, NULL),
	(18, 1, 1, '2026-12-31 03:48:51.787866+00', 6.2243e-05, 1010, NULL, false, NULL),
	(18, 2, 1, '2026-12-31 03:48:51.791176+00', 0.000260761, 7598, NULL, false, NULL),
	(18, 3, 1, '2026-12-31 03:48:51.792681+00', 3.7175e-05, 1512, NULL, false, NULL),
	(18, 4, 1, '2026-12-31 03:48:51.794284+00', 0.000253571, 11016, NULL, false, NULL),
	(17, 2, 1, '2026-12-31 03:48:51.804078+00', 0.004146616, 483916, NULL, false, NULL),
	(17, 4, 1, '2026-12-31 03:48:51.883485+00', 0.010606756, 974640, NULL, false, NULL),
	(17, 5, 1, '2026-12-31 03:48:51.903788+00', 0.01389736, 73425284, NULL, false, NULL),
	(17, 6, 1, '2026-12-31 03:48:51.915745+00', 0.006877528, 20119740, NULL, false, NULL),
	(20, 0, 1, '2026-12-31 03:48:51.935281+00', 0.015118062, 4896, NULL, false, NULL),
	(20, 1, 1, '2026-12-31 03:48:51.951047+00', 0.009467176, 20029640, NULL, false, NULL),
	(20, 2, 1, '2026-12-31 03:48:51.965019+00', 0.013663756, 48193564, NULL, false, NULL),
	(22, 0, 1, '2026-12-31 03:48:51.965858+00', 1.2129e-05, 0, NULL, false, NULL),
	(22, 1, 1, '2026-12-31 03:48:51.969084+00', 2.4316e-05, 0, NULL, false, NULL),
	(23, 0, 1, '2026-12-31 03:48:51.976335+00', 5.6605e-05, 128, NULL, false, NULL),
	(23, 1, 1, '2026-12-31 03:48:51.977941+00', 5.6174e-05, 96, NULL, false, NULL),
	(17, 7, 1, '2026-12-31 03:48:51.986201+00', 0.004774787, 460600, NULL, false, NULL),
	(17, 8, 1, '2026-12-31 03:48:52.052422+00', 0.016861942, 86069648, NULL, false, NULL),
	(17, 9, 1, '2026-12-31 03:48:52.068125+00', 0.008699773, 1115676, NULL, false, NULL),
	(17, 10, 1, '2026-12-31 03:48:52.079233+00', 0.011132285, 77888584, NULL, false, NULL),
	(17, 11, 1, '2026-12-31 03:48:52.094012+00', 0.008457488, 10682716, NULL, false, NULL),
	(20, 3, 1, '2026-12-31 03:48:52.10518+00', 0.008368514, 208828, NULL, false, NULL),
	(20, 4, 1, '2026-12-31 03:48:52.115228+00', 0.007179921, 4264064, NULL, false, NULL),
	(20, 5, 1, '2026-12-31 03:48:52.129055+00', 0.009811032, 6709764, NULL, false, NULL),
	(20, 6, 1, '2026-12-31 03:48:52.134278+00', 0.004377102, 1384, NULL, false, NULL),
	(20, 7, 1, '2026-12-31 03:48:52.163097+00', 0.023368148, 137820864, NULL, false, NULL),
	(24, 0, 1, '2026-12-31 03:48:52.165882+00', 3.2248e-05, 0, NULL, false, NULL),
	(24, 1, 1, '2026-12-31 03:48:52.167382+00', 5.4061e-05, 0, NULL, false, NULL),
	(24, 2, 1, '2026-12-31 03:48:52.171388+00', 3.0475e-05, 0, NULL, false, NULL),
	(24, 3, 1, '2026-12-31 03:48:52.172882+00', 3.8257e-05, 0, NULL, false, NULL),
	(24, 4, 1, '2026-12-31 03:48:52.173845+00', 1.8708e-05, 0, NULL, false, NULL),
	(24, 5, 1, '2026-12-31 03:48:52.174843+00', 1.4672e-05, 0, NULL, false, NULL),
	(24, 6, 1, '2026-12-31 03:48:52.176324+00', 1.4302e-05, 1, NULL, false, NULL),
	(24, 7, 1, '2026-12-31 03:48:52.177265+00', 1.1387e-05, 0, NULL, false, NULL),
	(24, 8, 1, '2026-12-31 03:48:52.180065+00', 3.6254e-05, 0, NULL, false, NULL),
	(24, 9, 1, '2026-12-31 03:48:52.181541+00', 2.2023e-05, 0, NULL, false, NULL),
	(24, 10, 1, '2026-12-31 03:48:52.183734+00', 1.995e-05, 1, NULL, false, NULL),
	(24, 11, 1, '2026-12-31 03:48:52.184571+00', 3.3901e-05, 1, NULL, false, NULL),
	(24, 12, 1, '2026-12-31 03:48:52.187238+00', 2.669e-05, 0, NULL, false, NULL),
	(24, 13, 1, '2026-12-31 03:48:52.189033+00', 2.4917e-05, 0, NULL, false, NULL),
	(24, 14, 1, '2026-12-31 03:48:52.190488+00', 1.8217e-05, 0, NULL, false, NULL),
	(24, 15, 1, '2026-12-31 03:48:52.191638+00', 1.6294e-05, 0, NULL, false, NULL),
	(24, 16, 1, '2026-12-31 03:48:52.192076+00', 1.288e-05, 1, NULL, false, NULL),
	(24, 17, 1, '2026-12-31 03:48:52.19382+00', 2.1722e-05, 0, NULL, false, NULL),
	(24, 18, 1, '2026-12-31 03:48:52.194843+00', 4.4227e-05, 0, NULL, false, NULL),
	(25, 0, 1, '2026-12-31 03:48:52.196141+00', 0.000198077, 56, NULL, false, NULL),
	(5, 0, 1, '2026-12-31 03:48:50.68828+00', 7.0757e-05, 56, NULL, true, 1),
	(25, 1, 1, '2026-12-31 03:48:52.199113+00', 0.000167311, 60, NULL, false, NULL),
	(5, 1, 1, '2026-12-31 03:48:50.691799+00', 7.0465e-05, 60, NULL, true, 1),
	(25, 2, 1, '2026-12-31 03:48:52.200741+00', 0.000197497, 94, NULL, false, NULL),
	(5, 2, 1, '2026-12-31 03:48:50.695258+00', 4.4447e-05, 94, NULL, true, 1),
	(25, 3, 1, '2026-12-31 03:48:52.203639+00', 0.000165178, 88, NULL, false, NULL),
	(5, 3, 1, '2026-12-31 03:48:50.695255+00', 3.2269e-05, 88, NULL, true, 1),
	(17, 12, 1, '2026-12-31 03:48:52.213528+00', 0.002495216, 70112, NULL, false, NULL),
	(17, 13, 1, '2026-12-31 03:48:52.226192+00', 0.00706458, 21791660, NULL, false, NULL),
	(17, 14, 1, '2026-12-31 03:48:52.238334+00', 0.008587314, 1260012, NULL, false, NULL),
	(17, 15, 1, '2026-12-31 03:48:52.255025+00', 0.009066403, 49674864, NULL, false, NULL),
	(20, 8, 1, '2026-12-31 03:48:52.291707+00', 0.023406347, 15838608, NULL, false, NULL),
	(20, 9, 1, '2026-12-31 03:48:52.348466+00', 0.014202706, 73365140, NULL, false, NULL),
	(20, 10, 1, '2026-12-31 03:48:52.371372+00', 0.01875373, 182222358, NULL, false, NULL),
	(24, 19, 1, '2026-12-31 03:48:52.373114+00', 4.1142e-05, 0, NULL, false, NULL),
	(24, 20, 1, '2026-12-31 03:48:52.374568+00', 1.8668e-05, 0, NULL, false, NULL),
	(24, 21, 1, '2026-12-31 03:48:52.375729+00', 2.1552e-05, 0, NULL, false, NULL),
	(24, 22, 1, '2026-12-31 03:48:52.37682+00', 1.4112e-05, 0, NULL, false, NULL),
	(24, 23, 1, '2026-12-31 03:48:52.377733+00', 1.1948e-05, 0, NULL, false, NULL),
	(24, 24, 1, '2026-12-31 03:48:52.37856+00', 1.1377e-05, 0, NULL, false, NULL),
	(24, 25, 1, '2026-12-31 03:48:52.379874+00', 1.7947e-05, 0, NULL, false, NULL),
	(24, 26, 1, '2026-12-31 03:48:52.383587+00', 1.4261e-05, 0, NULL, false, NULL),
	(24, 27, 1, '2026-12-31 03:48:52.385+00', 1.6945e-05, 0, NULL, false, NULL),
	(24, 28, 1, '2026-12-31 03:48:52.386062+00', 1.2428e-05, 0, NULL, false, NULL),
	(24, 29, 1, '2026-12-31 03:48:52.387616+00', 1.37e-05, 0, NULL, false, NULL),
	(24, 30, 1, '2026-12-31 03:48:52.390372+00', 1.0325e-05, 0, NULL, false, NULL),
	(24, 31, 1, '2026-12-31 03:48:52.391916+00', 1.2188e-05, 0, NULL, false, NULL),
	(24, 32, 1, '2026-12-31 03:48:52.392634+00', 1.7476e-05, 0, NULL, false, NULL),
	(24, 33, 1, '2026-12-31 03:48:52.393268+00', 9.985e-06, 0, NULL, false, NULL),
	(24, 34, 1, '2026-12-31 03:48:52.393973+00', 1.0616e-05, 0, NULL, false, NULL),
	(24, 35, 1, '2026-12-31 03:48:52.394693+00', 1.1727e-05, 0, NULL, false, NULL),
	(24, 36, 1, '2026-12-31 03:48:52.395473+00', 1.1397e-05, 0, NULL, false, NULL),
	(24, 37, 1, '2026-12-31 03:48:52.396315+00', 9.474e-06, 0, NULL, false, NULL),
	(24, 38, 1, '2026-12-31 03:48:52.397004+00', 2.7451e-05, 0, NULL, false, NULL),
	(24, 39, 1, '2026-12-31 03:48:52.397809+00', 1.3791e-05, 0, NULL, false, NULL),
	(24, 40, 1, '2026-12-31 03:48:52.398588+00', 1.0156e-05, 0, NULL, false, NULL),
	(24, 41, 1, '2026-12-31 03:48:52.400151+00', 1.7156e-05, 2, NULL, false, NULL),
	(24, 48, 1, '2026-12-31 03:48:52.456596+00', 3.362e-05, 5, NULL, false, NULL),
	(24, 49, 1, '2026-12-31 03:48:52.458338+00', 1.8207e-05, 2, NULL, false, NULL),
	(24, 50, 1, '2026-12-31 03:48:52.459375+00', 2.8673e-05, 0, NULL, false, NULL),
	(24, 51, 1, '2026-12-31 03:48:52.46131+00', 1.6304e-05, 0, NULL, false, NULL),
	(24, 53, 1, '2026-12-31 03:48:52.463206+00', 1.4041e-05, 0, NULL, false, NULL),
	(24, 56, 1, '2026-12-31 03:48:52.467462+00', 1.4201e-05, 2, NULL, false, NULL),
	(24, 58, 1, '2026-12-31 03:48:52.46939+00', 3.7566e-05, 1, NULL, false, NULL),
	(24, 59, 1, '2026-12-31 03:48:52.471888+00', 2.0861e-05, 3, NULL, false, NULL),
	(24, 60, 1, '2026-12-31 03:48:52.473445+00', 1.7907e-05, 4, NULL, false, NULL),
	(24, 61, 1, '2026-12-31 03:48:52.474417+00', 1.6345e-05, 0, NULL, false, NULL),
	(24, 63, 1, '2026-12-31 03:48:52.475837+00', 1.7156e-05, 2, NULL, false, NULL),
	(24, 66, 1, '2026-12-31 03:48:52.480232+00', 1.4883e-05, 0, NULL, false, NULL),
	(24, 67, 1, '2026-12-31 03:48:52.482173+00', 1.8407e-05, 2, NULL, false, NULL),
	(24, 68, 1, '2026-12-31 03:48:52.483683+00', 2.1873e-05, 2, NULL, false, NULL),
	(20, 14, 1, '2026-12-31 03:48:52.484857+00', 5.6976e-05, 0, NULL, false, NULL),
	(20, 15, 1, '2026-12-31 03:48:52.496625+00', 0.008856967, 13504540, NULL, false, NULL),
	(20, 16, 1, '2026-12-31 03:48:52.514014+00', 0.013385562, 47878988, NULL, false, NULL),
	(20, 17, 1, '2026-12-31 03:48:52.523135+00', 0.007227704, 111528, NULL, false, NULL),
	(20, 18, 1, '2026-12-31 03:48:52.53217+00', 0.00588688, 2308616, NULL, false, NULL),
	(20, 19, 1, '2026-12-31 03:48:52.548919+00', 0.013977279, 5874628, NULL, false, NULL),
	(24, 73, 1, '2026-12-31 03:48:52.560114+00', 1.6525e-05, 1, NULL, false, NULL),
	(24, 75, 1, '2026-12-31 03:48:52.562856+00', 2.4597e-05, 0, NULL, false, NULL),
	(24, 76, 1, '2026-12-31 03:48:52.566225+00', 2.5408e-05, 0, NULL, false, NULL),
	(24, 77, 1, '2026-12-31 03:48:52.567983+00', 2.0581e-05, 0, NULL, false, NULL),
	(24, 78, 1, '2026-12-31 03:48:52.570394+00', 4.2154e-05, 0, NULL, false, NULL),
	(24, 79, 1, '2026-12-31 03:48:52.574127+00', 4.9845e-05, 0, NULL, false, NULL),
	(24, 80, 1, '2026-12-31 03:48:52.575243+00', 4.2054e-05, 0, NULL, false, NULL),
	(24, 83, 1, '2026-12-31 03:48:52.578397+00', 1.5323e-05, 3, NULL, false, NULL),
	(24, 84, 1, '2026-12-31 03:48:52.580718+00', 1.98e-05, 2, NULL, false, NULL),
	(24, 86, 1, '2026-12-31 03:48:52.583019+00', 3.7466e-05, 5, NULL, false, NULL),
	(24, 89, 1, '2026-12-31 03:48:52.587332+00', 1.6625e-05, 2, NULL, false, NULL),
	(24, 92, 1, '2026-12-31 03:48:52.59426+00', 1.5533e-05, 3, NULL, false, NULL),
	(24, 96, 1, '2026-12-31 03:48:52.677582+00', 4.2974e-05, 1, NULL, false, NULL),
	(24, 98, 1, '2026-12-31 03:48:52.679513+00', 2.1722e-05, 1, NULL, false, NULL),
	(24, 101, 1, '2026-12-31 03:48:52.683399+00', 3.2999e-05, 2, NULL, false, NULL),
	(24, 102, 1, '2026-12-31 03:48:52.685906+00', 2.9554e-05, 0, NULL, false, NULL),
	(24, 104, 1, '2026-12-31 03:48:52.690556+00', 4.9845e-05, 0, NULL, false, NULL),
	(24, 105, 1, '2026-12-31 03:48:52.693877+00', 3.4111e-05, 1, NULL, false, NULL),
	(24, 108, 1, '2026-12-31 03:48:52.696904+00', 2.4037e-05, 2, NULL, false, NULL),
	(24, 110, 1, '2026-12-31 03:48:52.701106+00', 2.1342e-05, 2, NULL, false, NULL),
	(24, 111, 1, '2026-12-31 03:48:52.70411+00', 4.4106e-05, 2, NULL, false, NULL),
	(24, 112, 1, '2026-12-31 03:48:52.705796+00', 4.646e-05, 4, NULL, false, NULL),
	(24, 114, 1, '2026-12-31 03:48:52.709554+00', 4.6319e-05, 4, NULL, false, NULL),
	(20, 23, 1, '2026-12-31 03:48:52.729665+00', 0.013875176, 56772484, NULL, false, NULL),
	(20, 24, 1, '2026-12-31 03:48:52.751546+00', 0.018466638, 132942440, NULL, false, NULL),
	(20, 25, 1, '2026-12-31 03:48:52.765069+00', 0.010304173, 1549524, NULL, false, NULL),
	(20, 26, 1, '2026-12-31 03:48:52.778528+00', 0.010985505, 26538406, NULL, false, NULL),
	(20, 27, 1, '2026-12-31 03:48:52.797074+00', 0.015699277, 82262508, NULL, false, NULL),
	(20, 28, 1, '2026-12-31 03:48:52.81366+00', 0.014951389, 1337116, NULL, false, NULL),
	(20, 29, 1, '2026-12-31 03:48:52.822348+00', 0.007358158, 9592316, NULL, false, NULL),
	(20, 30, 1, '2026-12-31 03:48:52.839346+00', 0.012474841, 16835544, NULL, false, NULL),
	(20, 31, 1, '2026-12-31 03:48:52.848009+00', 0.006247471, 56220, NULL, false, NULL),
	(20, 32, 1, '2026-12-31 03:48:52.855287+00', 0.005513859, 1857708, NULL, false, NULL),
	(20, 33, 1, '2026-12-31 03:48:52.879219+00', 0.019580303, 14419756, NULL, false, NULL),
	(20, 34, 1, '2026-12-31 03:48:52.901705+00', 0.018081741, 85477186, NULL, false, NULL),
	(20, 35, 1, '2026-12-31 03:48:52.933291+00', 0.024626717, 191791376, NULL, false, NULL),
	(20, 36, 1, '2026-12-31 03:48:52.95186+00', 0.014682092, 5699272, NULL, false, NULL),
	(20, 37, 1, '2026-12-31 03:48:52.966269+00', 0.01259424, 42412140, NULL, false, NULL),
	(20, 38, 1, '2026-12-31 03:48:52.985496+00', 0.0160314, 152603752, NULL, false, NULL),
	(20, 39, 1, '2026-12-31 03:48:52.997456+00', 0.009983842, 4928, NULL, false, NULL),
	(20, 40, 1, '2026-12-31 03:48:53.008896+00', 0.00893077, 24589284, NULL, false, NULL),
	(20, 41, 1, '2026-12-31 03:48:53.025663+00', 0.015330492, 77956500, NULL, false, NULL),
	(20, 42, 1, '2026-12-31 03:48:53.038026+00', 0.00964984, 381184, NULL, false, NULL),
	(20, 43, 1, '2026-12-31 03:48:53.048871+00', 0.007668252, 8261064, NULL, false, NULL),
	(20, 44, 1, '2026-12-31 03:48:53.060874+00', 0.009394776, 10751952, NULL, false, NULL),
	(20, 45, 1, '2026-12-31 03:48:53.068322+00', 0.005328862, 14280, NULL, false, NULL),
	(20, 46, 1, '2026-12-31 03:48:53.075396+00', 0.005372167, 1045688, NULL, false, NULL),
	(20, 47, 1, '2026-12-31 03:48:53.097008+00', 0.019490125, 11433456, NULL, false, NULL),
	(20, 48, 1, '2026-12-31 03:48:53.114547+00', 0.016635178, 66820398, NULL, false, NULL),
	(20, 49, 1, '2026-12-31 03:48:53.134212+00', 0.01807463, 120593786, NULL, false, NULL),
	(20, 50, 1, '2026-12-31 03:48:53.160683+00', 0.018536592, 8067748, NULL, false, NULL),
	(20, 51, 1, '2026-12-31 03:48:53.175363+00', 0.010918756, 32663988, NULL, false, NULL),
	(20, 52, 1, '2026-12-31 03:48:53.193225+00', 0.016089007, 160305816, NULL, false, NULL),
	(20, 53, 1, '2026-12-31 03:48:53.202538+00', 0.008546592, 2136, NULL, false, NULL),
	(20, 54, 1, '2026-12-31 03:48:53.214399+00', 0.009818382, 23727540, NULL, false, NULL),
	(20, 55, 1, '2026-12-31 03:48:53.227656+00', 0.012310646, 46030032, NULL, false, NULL),
	(20, 56, 1, '2026-12-31 03:48:53.238754+00', 0.009694628, 421620, NULL, false, NULL),
	(20, 57, 1, '2026-12-31 03:48:53.247988+00', 0.007191037, 4811360, NULL, false, NULL),
	(20, 58, 1, '2026-12-31 03:48:53.257705+00', 0.009765653, 11738632, NULL, false, NULL),
	(20, 59, 1, '2026-12-31 03:48:53.264936+00', 0.005140028, 7296, NULL, false, NULL),
	(20, 60, 1, '2026-12-31 03:48:53.272963+00', 0.005293758, 214408, NULL, false, NULL),
	(20, 61, 1, '2026-12-31 03:48:53.291858+00', 0.017226186, 10394800, NULL, false, NULL),
	(20, 62, 1, '2026-12-31 03:48:53.311756+00', 0.01411646, 62935592, NULL, false, NULL),
	(20, 63, 1, '2026-12-31 03:48:53.3351+00', 0.018967027, 171596296, NULL, false, NULL),
	(24, 42, 1, '2026-12-31 03:48:52.401107+00', 1.4111e-05, 1, NULL, false, NULL),
	(24, 43, 1, '2026-12-31 03:48:52.402775+00', 2.1662e-05, 0, NULL, false, NULL),
	(20, 11, 1, '2026-12-31 03:48:52.414697+00', 0.008972169, 1016376, NULL, false, NULL),
	(20, 12, 1, '2026-12-31 03:48:52.427441+00', 0.011029552, 37289634, NULL, false, NULL),
	(20, 13, 1, '2026-12-31 03:48:52.44473+00', 0.014856177, 77660318, NULL, false, NULL),
	(24, 44, 1, '2026-12-31 03:48:52.448084+00', 4.2894e-05, 0, NULL, false, NULL),
	(24, 45, 1, '2026-12-31 03:48:52.449628+00', 2.1182e-05, 0, NULL, false, NULL),
	(24, 46, 1, '2026-12-31 03:48:52.451715+00', 1.8107e-05, 0, NULL, false, NULL),
	(24, 47, 1, '2026-12-31 03:48:52.455546+00', 1.2278e-05, 0, NULL, false, NULL),
	(24, 52, 1, '2026-12-31 03:48:52.461969+00', 1.4672e-05, 1, NULL, false, NULL),
	(24, 54, 1, '2026-12-31 03:48:52.464069+00', 1.3751e-05, 1, NULL, false, NULL),
	(24, 55, 1, '2026-12-31 03:48:52.46576+00', 1.6745e-05, 2, NULL, false, NULL),
	(24, 57, 1, '2026-12-31 03:48:52.466808+00', 1.1748e-05, 0, NULL, false, NULL),
	(24, 62, 1, '2026-12-31 03:48:52.475674+00', 2.9714e-05, 2, NULL, false, NULL),
	(24, 64, 1, '2026-12-31 03:48:52.477532+00', 3.985e-05, 0, NULL, false, NULL),
	(24, 65, 1, '2026-12-31 03:48:52.47912+00', 1.5133e-05, 1, NULL, false, NULL),
	(24, 69, 1, '2026-12-31 03:48:52.551443+00', 7.0867e-05, 0, NULL, false, NULL),
	(24, 70, 1, '2026-12-31 03:48:52.555713+00', 3.6034e-05, 0, NULL, false, NULL),
	(24, 71, 1, '2026-12-31 03:48:52.557178+00', 5.4291e-05, 0, NULL, false, NULL),
	(24, 72, 1, '2026-12-31 03:48:52.55909+00', 5.1597e-05, 1, NULL, false, NULL),
	(24, 74, 1, '2026-12-31 03:48:52.562636+00', 2.3595e-05, 1, NULL, false, NULL),
	(24, 81, 1, '2026-12-31 03:48:52.576187+00', 2.2664e-05, 4, NULL, false, NULL),
	(24, 82, 1, '2026-12-31 03:48:52.577626+00', 2.7151e-05, 0, NULL, false, NULL),
	(24, 85, 1, '2026-12-31 03:48:52.581529+00', 1.7236e-05, 4, NULL, false, NULL),
	(24, 87, 1, '2026-12-31 03:48:52.584037+00', 1.8638e-05, 3, NULL, false, NULL),
	(24, 88, 1, '2026-12-31 03:48:52.585618+00', 2.2684e-05, 1, NULL, false, NULL),
	(24, 90, 1, '2026-12-31 03:48:52.588706+00', 2.3546e-05, 3, NULL, false, NULL),
	(24, 91, 1, '2026-12-31 03:48:52.592646+00', 2.3576e-05, 0, NULL, false, NULL),
	(24, 93, 1, '2026-12-31 03:48:52.594843+00', 3.1457e-05, 0, NULL, false, NULL),
	(20, 20, 1, '2026-12-31 03:48:52.6186+00', 0.019522758, 91100164, NULL, false, NULL),
	(20, 21, 1, '2026-12-31 03:48:52.648242+00', 0.023618145, 169366352, NULL, false, NULL),
	(20, 22, 1, '2026-12-31 03:48:52.671576+00', 0.020981053, 10486536, NULL, false, NULL),
	(24, 94, 1, '2026-12-31 03:48:52.674065+00', 6.044e-05, 3, NULL, false, NULL),
	(24, 95, 1, '2026-12-31 03:48:52.675771+00', 3.4201e-05, 1, NULL, false, NULL),
	(24, 97, 1, '2026-12-31 03:48:52.677577+00', 2.5489e-05, 0, NULL, false, NULL),
	(24, 99, 1, '2026-12-31 03:48:52.680255+00', 3.2598e-05, 0, NULL, false, NULL),
	(24, 100, 1, '2026-12-31 03:48:52.68239+00', 1.7446e-05, 0, NULL, false, NULL),
	(24, 103, 1, '2026-12-31 03:48:52.688541+00', 4.5208e-05, 2, NULL, false, NULL),
	(24, 106, 1, '2026-12-31 03:48:52.694136+00', 2.8482e-05, 0, NULL, false, NULL),
	(24, 107, 1, '2026-12-31 03:48:52.698125+00', 2.8513e-05, 3, NULL, false, NULL),
	(24, 109, 1, '2026-12-31 03:48:52.700065+00', 2.4717e-05, 5, NULL, false, NULL),
	(24, 113, 1, '2026-12-31 03:48:52.706864+00', 2.3505e-05, 0, NULL, false, NULL),
	(21, 1, 1, '2026-12-31 03:48:54.261229+00', 0.000583546, 7108, NULL, false, NULL),
	(21, 2, 1, '2026-12-31 03:48:54.271212+00', 0.000547933, 4680, NULL, false, NULL),
	(21, 3, 1, '2026-12-31 03:48:54.27442+00', 4.1763e-05, 0, NULL, false, NULL),
	(21, 4, 1, '2026-12-31 03:48:54.276369+00', 0.000487682, 6540, NULL, false, NULL),
	(26, 0, 1, '2026-12-31 03:48:54.458747+00', 4.3155e-05, 192, NULL, false, NULL),
	(28, 5, 1, '2026-12-31 03:48:56.296988+00', 4.8733e-05, 55, NULL, false, NULL),
	(27, 5, 2, '2026-12-31 03:48:49.917703+00', 8e-06, 55, NULL, true, 1),
	(28, 10, 1, '2026-12-31 03:48:56.324396+00', 2.5589e-05, 29, NULL, false, NULL),
	(28, 11, 1, '2026-12-31 03:48:56.328556+00', 3.2619e-05, 92, NULL, false, NULL),
	(28, 12, 1, '2026-12-31 03:48:56.331912+00', 3.4763e-05, 43, NULL, false, NULL),
	(28, 13, 1, '2026-12-31 03:48:56.334685+00', 2.9495e-05, 41, NULL, false, NULL),
	(28, 14, 1, '2026-12-31 03:48:56.337276+00', 1.8568e-05, 142, NULL, false, NULL),
	(28, 15, 1, '2026-12-31 03:48:56.339349+00', 2.7241e-05, 84, NULL, false, NULL),
	(28, 17, 1, '2026-12-31 03:48:56.34393+00', 2.4176e-05, 117, NULL, false, NULL),
	(28, 21, 1, '2026-12-31 03:48:56.354302+00', 2.5177e-05, 75, NULL, false, NULL),
	(28, 23, 1, '2026-12-31 03:48:56.359464+00', 1.6475e-05, 54, NULL, false, NULL),
	(28, 35, 1, '2026-12-31 03:48:56.387054+00', 1.7156e-05, 99, NULL, false, NULL),
	(20, 64, 1, '2026-12-31 03:48:53.346027+00', 0.008512192, 985160, NULL, false, NULL),
	(20, 65, 1, '2026-12-31 03:48:53.362076+00', 0.013003003, 40076016, NULL, false, NULL),
	(20, 66, 1, '2026-12-31 03:48:53.378956+00', 0.015793363, 78610912, NULL, false, NULL),
	(20, 67, 1, '2026-12-31 03:48:53.381191+00', 0.000436295, 0, NULL, false, NULL),
	(20, 68, 1, '2026-12-31 03:48:53.39498+00', 0.009163989, 15220768, NULL, false, NULL),
	(20, 69, 1, '2026-12-31 03:48:53.411345+00', 0.013424358, 35403348, NULL, false, NULL),
	(20, 70, 1, '2026-12-31 03:48:53.421347+00', 0.007753692, 83504, NULL, false, NULL),
	(20, 71, 1, '2026-12-31 03:48:53.432372+00', 0.007791526, 1668240, NULL, false, NULL),
	(20, 72, 1, '2026-12-31 03:48:53.446673+00', 0.010494421, 2983748, NULL, false, NULL),
	(20, 73, 1, '2026-12-31 03:48:53.467991+00', 0.018231777, 68300352, NULL, false, NULL),
	(20, 74, 1, '2026-12-31 03:48:53.501533+00', 0.02577854, 180594656, NULL, false, NULL),
	(20, 75, 1, '2026-12-31 03:48:53.530682+00', 0.025010591, 15887140, NULL, false, NULL),
	(20, 76, 1, '2026-12-31 03:48:53.550364+00', 0.014389054, 66766044, NULL, false, NULL),
	(20, 77, 1, '2026-12-31 03:48:53.571372+00', 0.018695142, 179640446, NULL, false, NULL),
	(20, 78, 1, '2026-12-31 03:48:53.588151+00', 0.010837774, 1888784, NULL, false, NULL),
	(20, 79, 1, '2026-12-31 03:48:53.597941+00', 0.011026756, 27811400, NULL, false, NULL),
	(20, 80, 1, '2026-12-31 03:48:53.615415+00', 0.0154313, 92461766, NULL, false, NULL),
	(20, 81, 1, '2026-12-31 03:48:53.634106+00', 0.014092273, 1141974, NULL, false, NULL),
	(20, 82, 1, '2026-12-31 03:48:53.644242+00', 0.008626024, 6167416, NULL, false, NULL),
	(20, 83, 1, '2026-12-31 03:48:53.663415+00', 0.013448899, 32722284, NULL, false, NULL),
	(20, 84, 1, '2026-12-31 03:48:53.673403+00', 0.007366919, 111276, NULL, false, NULL),
	(20, 85, 1, '2026-12-31 03:48:53.680283+00', 0.005917446, 2325644, NULL, false, NULL),
	(20, 86, 1, '2026-12-31 03:48:53.699588+00', 0.015966933, 9035484, NULL, false, NULL),
	(20, 87, 1, '2026-12-31 03:48:53.719833+00', 0.018418876, 89486314, NULL, false, NULL),
	(20, 88, 1, '2026-12-31 03:48:53.747148+00', 0.02456934, 217472440, NULL, false, NULL),
	(20, 89, 1, '2026-12-31 03:48:53.763585+00', 0.013910385, 4893416, NULL, false, NULL),
	(20, 90, 1, '2026-12-31 03:48:53.779532+00', 0.013066922, 49825064, NULL, false, NULL),
	(20, 91, 1, '2026-12-31 03:48:53.798056+00', 0.016142428, 132778868, NULL, false, NULL),
	(20, 92, 1, '2026-12-31 03:48:53.811775+00', 0.010329236, 741244, NULL, false, NULL),
	(20, 93, 1, '2026-12-31 03:48:53.825262+00', 0.010471285, 14700832, NULL, false, NULL),
	(20, 94, 1, '2026-12-31 03:48:53.843683+00', 0.01595038, 90820068, NULL, false, NULL),
	(20, 95, 1, '2026-12-31 03:48:53.861092+00', 0.013444947, 833870, NULL, false, NULL),
	(20, 96, 1, '2026-12-31 03:48:53.872353+00', 0.008008013, 10429808, NULL, false, NULL),
	(20, 97, 1, '2026-12-31 03:48:53.884989+00', 0.009628915, 11231776, NULL, false, NULL),
	(20, 98, 1, '2026-12-31 03:48:53.892373+00', 0.006359365, 20144, NULL, false, NULL),
	(20, 99, 1, '2026-12-31 03:48:53.898491+00', 0.00544098, 1264760, NULL, false, NULL),
	(20, 100, 1, '2026-12-31 03:48:53.923135+00', 0.020308424, 16158460, NULL, false, NULL),
	(20, 101, 1, '2026-12-31 03:48:53.942336+00', 0.01627708, 70566636, NULL, false, NULL),
	(20, 102, 1, '2026-12-31 03:48:53.968853+00', 0.023038374, 128771768, NULL, false, NULL),
	(20, 103, 1, '2026-12-31 03:48:53.989878+00', 0.01785455, 9093872, NULL, false, NULL),
	(20, 104, 1, '2026-12-31 03:48:54.004802+00', 0.012091136, 23383776, NULL, false, NULL),
	(20, 105, 1, '2026-12-31 03:48:54.023198+00', 0.01633736, 128726876, NULL, false, NULL),
	(20, 106, 1, '2026-12-31 03:48:54.037808+00', 0.012289814, 14336, NULL, false, NULL),
	(20, 107, 1, '2026-12-31 03:48:54.050662+00', 0.010120407, 27770388, NULL, false, NULL),
	(20, 108, 1, '2026-12-31 03:48:54.068938+00', 0.015155543, 50466608, NULL, false, NULL),
	(20, 109, 1, '2026-12-31 03:48:54.082114+00', 0.009832388, 493760, NULL, false, NULL),
	(20, 110, 1, '2026-12-31 03:48:54.092198+00', 0.007397426, 6570724, NULL, false, NULL),
	(20, 111, 1, '2026-12-31 03:48:54.103473+00', 0.010510033, 7281888, NULL, false, NULL),
	(20, 112, 1, '2026-12-31 03:48:54.112139+00', 0.005760367, 14672, NULL, false, NULL),
	(20, 113, 1, '2026-12-31 03:48:54.119225+00', 0.005427079, 744328, NULL, false, NULL),
	(20, 114, 1, '2026-12-31 03:48:54.137506+00', 0.01594982, 7859500, NULL, false, NULL),
	(20, 115, 1, '2026-12-31 03:48:54.156792+00', 0.016107056, 41983070, NULL, false, NULL),
	(20, 116, 1, '2026-12-31 03:48:54.181362+00', 0.019463457, 164260378, NULL, false, NULL),
	(20, 117, 1, '2026-12-31 03:48:54.201431+00', 0.016634729, 4887076, NULL, false, NULL),
	(20, 118, 1, '2026-12-31 03:48:54.2161+00', 0.012107319, 43738036, NULL, false, NULL),
	(20, 119, 1, '2026-12-31 03:48:54.237736+00', 0.016704062, 128712408, NULL, false, NULL),
	(19, 0, 1, '2026-12-31 03:48:54.240825+00', 3.2909e-05, 43, NULL, false, NULL),
	(19, 1, 1, '2026-12-31 03:48:54.243049+00', 4.4256e-05, 87, NULL, false, NULL),
	(19, 2, 1, '2026-12-31 03:48:54.24486+00', 2.8062e-05, 80, NULL, false, NULL),
	(19, 3, 1, '2026-12-31 03:48:54.246643+00', 2.3595e-05, 27, NULL, false, NULL),
	(19, 4, 1, '2026-12-31 03:48:54.250808+00', 5.2588e-05, 50, NULL, false, NULL),
	(21, 0, 1, '2026-12-31 03:48:54.260429+00', 8.0511e-05, 0, NULL, false, NULL),
	(19, 5, 1, '2026-12-31 03:48:54.278869+00', 2.1382e-05, 45, NULL, false, NULL),
	(19, 6, 1, '2026-12-31 03:48:54.307197+00', 3.9539e-05, 37, NULL, false, NULL),
	(19, 7, 1, '2026-12-31 03:48:54.347384+00', 4.4808e-05, 64, NULL, false, NULL),
	(19, 8, 1, '2026-12-31 03:48:54.349231+00', 2.2964e-05, 14, NULL, false, NULL),
	(19, 9, 1, '2026-12-31 03:48:54.350442+00', 2.8913e-05, 62, NULL, false, NULL),
	(19, 10, 1, '2026-12-31 03:48:54.351684+00', 2.2444e-05, 53, NULL, false, NULL),
	(19, 11, 1, '2026-12-31 03:48:54.352737+00', 2.1302e-05, 4, NULL, false, NULL),
	(19, 12, 1, '2026-12-31 03:48:54.353761+00', 2.2303e-05, 57, NULL, false, NULL),
	(19, 13, 1, '2026-12-31 03:48:54.354885+00', 1.7286e-05, 37, NULL, false, NULL),
	(19, 14, 1, '2026-12-31 03:48:54.356024+00', 1.7086e-05, 88, NULL, false, NULL),
	(19, 15, 1, '2026-12-31 03:48:54.357227+00', 1.7746e-05, 82, NULL, false, NULL),
	(19, 16, 1, '2026-12-31 03:48:54.358252+00', 1.7867e-05, 43, NULL, false, NULL),
	(19, 17, 1, '2026-12-31 03:48:54.3593+00', 1.5133e-05, 22, NULL, false, NULL),
	(19, 18, 1, '2026-12-31 03:48:54.360563+00', 1.3751e-05, 29, NULL, false, NULL),
	(19, 19, 1, '2026-12-31 03:48:54.363934+00', 1.2139e-05, 71, NULL, false, NULL),
	(19, 20, 1, '2026-12-31 03:48:54.365527+00', 3.0646e-05, 94, NULL, false, NULL),
	(19, 21, 1, '2026-12-31 03:48:54.366713+00', 2.5799e-05, 17, NULL, false, NULL),
	(19, 22, 1, '2026-12-31 03:48:54.368088+00', 9.4332e-05, 23, NULL, false, NULL),
	(19, 23, 1, '2026-12-31 03:48:54.36925+00', 2.042e-05, 29, NULL, false, NULL),
	(19, 24, 1, '2026-12-31 03:48:54.370606+00', 2.661e-05, 38, NULL, false, NULL),
	(19, 25, 1, '2026-12-31 03:48:54.371757+00', 1.7246e-05, 68, NULL, false, NULL),
	(19, 26, 1, '2026-12-31 03:48:54.372882+00', 1.8147e-05, 55, NULL, false, NULL),
	(19, 27, 1, '2026-12-31 03:48:54.374306+00', 3.405e-05, 39, NULL, false, NULL),
	(19, 28, 1, '2026-12-31 03:48:54.375097+00', 1.5664e-05, 27, NULL, false, NULL),
	(19, 29, 1, '2026-12-31 03:48:54.375968+00', 2.7311e-05, 7, NULL, false, NULL),
	(19, 30, 1, '2026-12-31 03:48:54.376703+00', 1.7636e-05, 61, NULL, false, NULL),
	(19, 31, 1, '2026-12-31 03:48:54.377405+00', 1.1177e-05, 37, NULL, false, NULL),
	(19, 32, 1, '2026-12-31 03:48:54.378321+00', 4.4827e-05, 55, NULL, false, NULL),
	(19, 33, 1, '2026-12-31 03:48:54.379433+00', 1.955e-05, 106, NULL, false, NULL),
	(19, 34, 1, '2026-12-31 03:48:54.380607+00', 2.7111e-05, 12, NULL, false, NULL),
	(19, 35, 1, '2026-12-31 03:48:54.383175+00', 1.9309e-05, 50, NULL, false, NULL),
	(19, 36, 1, '2026-12-31 03:48:54.384099+00', 1.4191e-05, 54, NULL, false, NULL),
	(19, 37, 1, '2026-12-31 03:48:54.385127+00', 3.6274e-05, 46, NULL, false, NULL),
	(19, 38, 1, '2026-12-31 03:48:54.386518+00', 1.5293e-05, 75, NULL, false, NULL),
	(19, 39, 1, '2026-12-31 03:48:54.390089+00', 2.8894e-05, 36, NULL, false, NULL),
	(26, 1, 1, '2026-12-31 03:48:54.460364+00', 2.7622e-05, 84, NULL, false, NULL),
	(26, 2, 1, '2026-12-31 03:48:54.46463+00', 4.3015e-05, 438, NULL, false, NULL),
	(26, 3, 1, '2026-12-31 03:48:54.468144+00', 4.8623e-05, 80, NULL, false, NULL),
	(27, 9, 2, '2026-12-31 03:48:49.917794+00', 8e-06, 160, NULL, true, 1),
	(27, 1, 2, '2026-12-31 03:48:49.917577+00', 2.2e-05, 127, NULL, true, 1),
	(27, 10, 2, '2026-12-31 03:48:49.917816+00', 8e-06, 29, NULL, true, 1),
	(27, 11, 2, '2026-12-31 03:48:49.917839+00', 9e-06, 92, NULL, true, 1),
	(27, 12, 2, '2026-12-31 03:48:49.917862+00', 8e-06, 43, NULL, true, 1),
	(27, 13, 2, '2026-12-31 03:48:49.917885+00', 8e-06, 41, NULL, true, 1),
	(27, 0, 1, '2026-12-31 03:48:55.286552+00', 6.6119e-05, 27, NULL, true, 1),
	(27, 14, 2, '2026-12-31 03:48:49.917917+00', 8e-06, 142, NULL, true, 1),
	(27, 15, 2, '2026-12-31 03:48:49.917944+00', 8e-06, 84, NULL, true, 1),
	(27, 16, 2, '2026-12-31 03:48:49.917965+00', 8e-06, 123, NULL, true, 1),
	(27, 17, 2, '2026-12-31 03:48:49.917989+00', 9e-06, 117, NULL, true, 1),
	(27, 18, 2, '2026-12-31 03:48:49.91801+00', 7e-06, 32, NULL, true, 1),
	(27, 19, 2, '2026-12-31 03:48:49.918034+00', 8e-06, 101, NULL, true, 1),
	(27, 20, 2, '2026-12-31 03:48:49.918056+00', 8e-06, 41, NULL, true, 1),
	(27, 21, 2, '2026-12-31 03:48:49.918079+00', 9e-06, 75, NULL, true, 1),
	(27, 22, 2, '2026-12-31 03:48:49.918101+00', 8e-06, 114, NULL, true, 1),
	(27, 24, 2, '2026-12-31 03:48:49.918144+00', 8e-06, 113, NULL, true, 1),
	(27, 25, 2, '2026-12-31 03:48:49.918167+00', 8e-06, 78, NULL, true, 1),
	(27, 26, 2, '2026-12-31 03:48:49.918196+00', 1.6e-05, 57, NULL, true, 1),
	(27, 23, 2, '2026-12-31 03:48:49.918122+00', 7e-06, 54, NULL, true, 1),
	(27, 27, 2, '2026-12-31 03:48:49.918217+00', 7e-06, 84, NULL, true, 1),
	(27, 28, 2, '2026-12-31 03:48:49.918243+00', 8e-06, 30, NULL, true, 1),
	(27, 29, 2, '2026-12-31 03:48:49.918263+00', 9e-06, 151, NULL, true, 1),
	(27, 30, 2, '2026-12-31 03:48:49.918419+00', 0.000126, 55, NULL, true, 1),
	(27, 31, 2, '2026-12-31 03:48:49.918527+00', 1e-05, 54, NULL, true, 1),
	(27, 32, 2, '2026-12-31 03:48:49.918555+00', 2.1e-05, 191, NULL, true, 1),
	(27, 33, 2, '2026-12-31 03:48:49.918571+00', 8e-06, 80, NULL, true, 1),
	(27, 34, 2, '2026-12-31 03:48:49.918589+00', 1e-05, 141, NULL, true, 1),
	(27, 35, 2, '2026-12-31 03:48:49.918603+00', 8e-06, 99, NULL, true, 1),
	(27, 36, 2, '2026-12-31 03:48:49.918617+00', 8e-06, 59, NULL, true, 1),
	(27, 37, 2, '2026-12-31 03:48:49.918723+00', 1.1e-05, 113, NULL, true, 1),
	(27, 38, 2, '2026-12-31 03:48:49.918771+00', 8e-06, 27, NULL, true, 1),
	(27, 39, 2, '2026-12-31 03:48:49.919261+00', 6.6e-05, 50, NULL, true, 1),
	(27, 40, 2, '2026-12-31 03:48:49.919314+00', 3.1e-05, 186, NULL, true, 1),
	(27, 41, 2, '2026-12-31 03:48:49.919349+00', 2.2e-05, 59, NULL, true, 1),
	(27, 42, 2, '2026-12-31 03:48:49.919367+00', 1.1e-05, 140, NULL, true, 1),
	(27, 43, 2, '2026-12-31 03:48:49.919391+00', 1.7e-05, 113, NULL, true, 1),
	(27, 44, 2, '2026-12-31 03:48:49.919412+00', 1.5e-05, 89, NULL, true, 1),
	(27, 45, 2, '2026-12-31 03:48:49.919433+00', 1.5e-05, 142, NULL, true, 1),
	(27, 46, 2, '2026-12-31 03:48:49.919472+00', 3.3e-05, 23, NULL, true, 1),
	(27, 47, 2, '2026-12-31 03:48:49.919539+00', 5.3e-05, 79, NULL, true, 1),
	(27, 48, 2, '2026-12-31 03:48:49.919568+00', 2e-05, 93, NULL, true, 1),
	(27, 49, 2, '2026-12-31 03:48:49.919585+00', 1.1e-05, 29, NULL, true, 1),
	(27, 50, 2, '2026-12-31 03:48:49.919601+00', 1e-05, 126, NULL, true, 1),
	(27, 51, 2, '2026-12-31 03:48:49.919624+00', 1.8e-05, 54, NULL, true, 1),
	(27, 52, 2, '2026-12-31 03:48:49.919649+00', 1.1e-05, 143, NULL, true, 1),
	(27, 53, 2, '2026-12-31 03:48:49.919673+00', 1.8e-05, 113, NULL, true, 1),
	(27, 54, 2, '2026-12-31 03:48:49.919697+00', 1.8e-05, 69, NULL, true, 1),
	(27, 55, 2, '2026-12-31 03:48:49.919729+00', 1.5e-05, 108, NULL, true, 1),
	(27, 56, 2, '2026-12-31 03:48:49.919746+00', 1e-05, 70, NULL, true, 1),
	(27, 57, 2, '2026-12-31 03:48:49.919779+00', 1.9e-05, 35, NULL, true, 1),
	(27, 58, 2, '2026-12-31 03:48:49.919801+00', 1.5e-05, 98, NULL, true, 1),
	(27, 59, 2, '2026-12-31 03:48:49.919823+00', 1.6e-05, 29, NULL, true, 1),
	(27, 60, 2, '2026-12-31 03:48:49.919853+00', 1.5e-05, 95, NULL, true, 1),
	(27, 61, 2, '2026-12-31 03:48:49.919887+00', 8e-06, 77, NULL, true, 1),
	(27, 62, 2, '2026-12-31 03:48:49.920088+00', 0.000151, 68, NULL, true, 1),
	(27, 63, 2, '2026-12-31 03:48:49.920125+00', 1.1e-05, 138, NULL, true, 1),
	(27, 64, 2, '2026-12-31 03:48:49.920148+00', 8e-06, 79, NULL, true, 1),
	(27, 65, 2, '2026-12-31 03:48:49.920171+00', 8e-06, 118, NULL, true, 1),
	(27, 66, 2, '2026-12-31 03:48:49.920203+00', 1.1e-05, 79, NULL, true, 1),
	(27, 67, 2, '2026-12-31 03:48:49.920229+00', 8e-06, 33, NULL, true, 1),
	(27, 68, 2, '2026-12-31 03:48:49.920256+00', 9e-06, 156, NULL, true, 1),
	(27, 69, 2, '2026-12-31 03:48:49.920289+00', 1.2e-05, 35, NULL, true, 1),
	(27, 70, 2, '2026-12-31 03:48:49.920316+00', 1.1e-05, 168, NULL, true, 1),
	(27, 71, 2, '2026-12-31 03:48:49.920344+00', 1.1e-05, 108, NULL, true, 1),
	(27, 72, 2, '2026-12-31 03:48:49.920371+00', 1e-05, 50, NULL, true, 1),
	(27, 73, 2, '2026-12-31 03:48:49.920398+00', 9e-06, 111, NULL, true, 1),
	(27, 74, 2, '2026-12-31 03:48:49.920459+00', 4.4e-05, 82, NULL, true, 1),
	(27, 75, 2, '2026-12-31 03:48:49.920489+00', 1.2e-05, 61, NULL, true, 1),
	(27, 76, 2, '2026-12-31 03:48:49.920522+00', 1.1e-05, 104, NULL, true, 1),
	(27, 2, 2, '2026-12-31 03:48:49.917626+00', 2.3e-05, 39, NULL, true, 1),
	(27, 3, 2, '2026-12-31 03:48:49.917654+00', 1.1e-05, 51, NULL, true, 1),
	(28, 4, 1, '2026-12-31 03:48:56.295039+00', 3.5463e-05, 152, NULL, false, NULL),
	(27, 4, 2, '2026-12-31 03:48:49.91768+00', 9e-06, 152, NULL, true, 1),
	(27, 7, 2, '2026-12-31 03:48:49.917749+00', 9e-06, 120, NULL, true, 1),
	(28, 2, 1, '2026-12-31 03:48:56.290698+00', 2.6599e-05, 39, NULL, false, NULL),
	(28, 1, 1, '2026-12-31 03:48:56.293359+00', 4.2634e-05, 127, NULL, false, NULL),
	(28, 3, 1, '2026-12-31 03:48:56.294472+00', 1.8077e-05, 51, NULL, false, NULL),
	(28, 7, 1, '2026-12-31 03:48:56.303363+00', 2.8242e-05, 120, NULL, false, NULL),
	(28, 6, 1, '2026-12-31 03:48:56.300506+00', 4.6279e-05, 134, NULL, false, NULL),
	(27, 6, 2, '2026-12-31 03:48:49.917726+00', 8e-06, 134, NULL, true, 1),
	(28, 16, 1, '2026-12-31 03:48:56.340905+00', 2.1773e-05, 123, NULL, false, NULL),
	(28, 18, 1, '2026-12-31 03:48:56.345211+00', 4.9585e-05, 32, NULL, false, NULL),
	(28, 19, 1, '2026-12-31 03:48:56.349412+00', 3.0085e-05, 101, NULL, false, NULL),
	(28, 20, 1, '2026-12-31 03:48:56.351315+00', 2.1753e-05, 41, NULL, false, NULL),
	(28, 22, 1, '2026-12-31 03:48:56.355545+00', 2.2864e-05, 114, NULL, false, NULL),
	(28, 25, 1, '2026-12-31 03:48:56.359245+00', 2.3395e-05, 78, NULL, false, NULL),
	(28, 26, 1, '2026-12-31 03:48:56.366519+00', 3.0196e-05, 57, NULL, false, NULL),
	(28, 29, 1, '2026-12-31 03:48:56.373939+00', 1.8878e-05, 151, NULL, false, NULL),
	(28, 34, 1, '2026-12-31 03:48:56.386002+00', 1.5423e-05, 141, NULL, false, NULL),
	(28, 36, 1, '2026-12-31 03:48:56.388549+00', 1.3831e-05, 59, NULL, false, NULL),
	(28, 37, 1, '2026-12-31 03:48:56.394062+00', 1.4212e-05, 113, NULL, false, NULL),
	(28, 38, 1, '2026-12-31 03:48:56.395639+00', 2.7151e-05, 27, NULL, false, NULL),
	(29, 0, 1, '2026-12-31 03:48:56.477773+00', 3.2108e-05, 33, NULL, false, NULL),
	(29, 4, 1, '2026-12-31 03:48:56.485269+00', 3.0336e-05, 463, NULL, false, NULL),
	(29, 10, 1, '2026-12-31 03:48:56.494935+00', 2.1622e-05, 449, NULL, false, NULL),
	(29, 11, 1, '2026-12-31 03:48:56.50219+00', 4.4416e-05, 193, NULL, false, NULL),
	(29, 12, 1, '2026-12-31 03:48:56.503823+00', 2.8333e-05, 284, NULL, false, NULL),
	(29, 13, 1, '2026-12-31 03:48:56.505423+00', 2.2774e-05, 59, NULL, false, NULL),
	(29, 14, 1, '2026-12-31 03:48:56.507065+00', 2.3586e-05, 102, NULL, false, NULL),
	(29, 15, 1, '2026-12-31 03:48:56.508633+00', 3.2439e-05, 401, NULL, false, NULL),
	(29, 16, 1, '2026-12-31 03:48:56.510227+00', 2.5668e-05, 161, NULL, false, NULL),
	(29, 17, 1, '2026-12-31 03:48:56.511364+00', 2.8563e-05, 508, NULL, false, NULL),
	(29, 18, 1, '2026-12-31 03:48:56.512973+00', 2.2514e-05, 288, NULL, false, NULL),
	(29, 19, 1, '2026-12-31 03:48:56.514364+00', 2.3285e-05, 247, NULL, false, NULL),
	(29, 20, 1, '2026-12-31 03:48:56.515501+00', 2.4697e-05, 145, NULL, false, NULL),
	(29, 21, 1, '2026-12-31 03:48:56.517192+00', 4.5999e-05, 18, NULL, false, NULL),
	(29, 22, 1, '2026-12-31 03:48:56.51867+00', 2.5028e-05, 125, NULL, false, NULL),
	(29, 23, 1, '2026-12-31 03:48:56.520498+00', 2.3205e-05, 429, NULL, false, NULL),
	(29, 25, 1, '2026-12-31 03:48:56.52269+00', 2.2214e-05, 531, NULL, false, NULL),
	(30, 0, 1, '2026-12-31 03:48:56.528706+00', 0.002320318, 32728, NULL, false, NULL),
	(30, 1, 1, '2026-12-31 03:48:56.533662+00', 0.002741587, 118126, NULL, false, NULL),
	(30, 2, 1, '2026-12-31 03:48:56.537928+00', 0.002566048, 85876, NULL, false, NULL),
	(30, 4, 1, '2026-12-31 03:48:56.548631+00', 0.002919276, 180072, NULL, false, NULL),
	(30, 9, 1, '2026-12-31 03:48:56.5736+00', 0.00339049, 101472, NULL, false, NULL),
	(30, 14, 1, '2026-12-31 03:48:56.599122+00', 0.003038925, 211650, NULL, false, NULL),
	(29, 26, 1, '2026-12-31 03:48:56.601403+00', 2.1693e-05, 185, NULL, false, NULL),
	(29, 31, 1, '2026-12-31 03:48:56.60774+00', 2.1883e-05, 415, NULL, false, NULL),
	(29, 34, 1, '2026-12-31 03:48:56.611675+00', 2.9445e-05, 112, NULL, false, NULL),
	(29, 33, 1, '2026-12-31 03:48:56.613506+00', 2.4917e-05, 407, NULL, false, NULL),
	(29, 35, 1, '2026-12-31 03:48:56.614997+00', 2.5518e-05, 150, NULL, false, NULL),
	(29, 41, 1, '2026-12-31 03:48:56.624193+00', 2.3245e-05, 262, NULL, false, NULL),
	(29, 42, 1, '2026-12-31 03:48:56.626446+00', 2.0801e-05, 157, NULL, false, NULL),
	(29, 43, 1, '2026-12-31 03:48:56.628346+00', 2.5348e-05, 69, NULL, false, NULL),
	(29, 45, 1, '2026-12-31 03:48:56.630451+00', 2.007e-05, 68, NULL, false, NULL),
	(31, 0, 1, '2026-12-31 03:48:56.747222+00', 0.000615874, 1742, NULL, false, NULL),
	(31, 3, 1, '2026-12-31 03:48:56.755434+00', 0.000902411, 4830, NULL, false, NULL),
	(31, 4, 1, '2026-12-31 03:48:56.757683+00', 0.001009661, 4633, NULL, false, NULL),
	(31, 5, 1, '2026-12-31 03:48:56.760127+00', 0.001095192, 4573, NULL, false, NULL),
	(31, 6, 1, '2026-12-31 03:48:56.763401+00', 0.001044311, 4006, NULL, false, NULL),
	(31, 12, 1, '2026-12-31 03:48:56.780243+00', 0.001084187, 3641, NULL, false, NULL),
	(32, 2, 1, '2026-12-31 03:48:56.878263+00', 0.001131399, 32976, NULL, false, NULL),
	(32, 1, 1, '2026-12-31 03:48:56.870241+00', 0.001147042, 64326, NULL, true, 1),
	(33, 0, 1, '2026-12-31 03:48:56.917117+00', 2.7521e-05, 16, NULL, true, 1),
	(33, 1, 1, '2026-12-31 03:48:56.9223+00', 4.4006e-05, 59, NULL, true, 1),
	(33, 3, 1, '2026-12-31 03:48:56.937458+00', 2.4767e-05, 93, NULL, true, 1),
	(33, 4, 1, '2026-12-31 03:48:56.947425+00', 2.66e-05, 113, NULL, true, 1),
	(33, 6, 1, '2026-12-31 03:48:56.961853+00', 2.4947e-05, 63, NULL, true, 1),
	(33, 8, 1, '2026-12-31 03:48:56.970026+00', 1.9569e-05, 100, NULL, true, 1),
	(33, 9, 1, '2026-12-31 03:48:56.978972+00', 2.3786e-05, 130, NULL, true, 1),
	(33, 11, 1, '2026-12-31 03:48:56.991397+00', 2.1242e-05, 47, NULL, true, 1),
	(33, 12, 1, '2026-12-31 03:48:56.994846+00', 2.3525e-05, 65, NULL, true, 1),
	(33, 13, 1, '2026-12-31 03:48:57.004224+00', 1.9059e-05, 45, NULL, true, 1),
	(33, 14, 1, '2026-12-31 03:48:57.006673+00', 1.9269e-05, 115, NULL, true, 1),
	(33, 15, 1, '2026-12-31 03:48:57.012105+00', 1.8418e-05, 99, NULL, true, 1),
	(33, 17, 1, '2026-12-31 03:48:57.020698+00', 3.4993e-05, 127, NULL, true, 1),
	(33, 19, 1, '2026-12-31 03:48:57.030524+00', 1.978e-05, 119, NULL, true, 1),
	(33, 20, 1, '2026-12-31 03:48:57.038703+00', 2.7071e-05, 116, NULL, true, 1),
	(33, 21, 1, '2026-12-31 03:48:57.042954+00', 2.024e-05, 39, NULL, true, 1),
	(33, 22, 1, '2026-12-31 03:48:57.048671+00', 1.4702e-05, 114, NULL, true, 1),
	(33, 23, 1, '2026-12-31 03:48:57.051256+00', 1.9419e-05, 55, NULL, true, 1),
	(33, 24, 1, '2026-12-31 03:48:57.056193+00', 2.2063e-05, 104, NULL, true, 1),
	(33, 26, 1, '2026-12-31 03:48:57.066239+00', 4.0881e-05, 33, NULL, true, 1),
	(33, 28, 1, '2026-12-31 03:48:57.074137+00', 2.4847e-05, 98, NULL, true, 1),
	(33, 30, 1, '2026-12-31 03:48:57.088383+00', 5.6134e-05, 137, NULL, true, 1),
	(33, 32, 1, '2026-12-31 03:48:57.097747+00', 4.2594e-05, 28, NULL, true, 1),
	(33, 35, 1, '2026-12-31 03:48:57.113656+00', 1.4692e-05, 101, NULL, true, 1),
	(31, 14, 1, '2026-12-31 03:48:57.347525+00', 0.001247762, 5626, NULL, false, NULL),
	(31, 15, 1, '2026-12-31 03:48:57.35001+00', 0.001104829, 5383, NULL, false, NULL),
	(31, 16, 1, '2026-12-31 03:48:57.454388+00', 0.001442997, 5281, NULL, false, NULL),
	(31, 17, 1, '2026-12-31 03:48:57.459633+00', 0.001452929, 5043, NULL, false, NULL),
	(31, 18, 1, '2026-12-31 03:48:57.552772+00', 0.001814614, 5013, NULL, false, NULL),
	(31, 19, 1, '2026-12-31 03:48:57.555891+00', 0.000753772, 3386, NULL, false, NULL),
	(31, 20, 1, '2026-12-31 03:48:57.645553+00', 0.001241476, 3985, NULL, false, NULL),
	(31, 21, 1, '2026-12-31 03:48:57.650426+00', 0.00112555, 1991, NULL, false, NULL),
	(31, 22, 1, '2026-12-31 03:48:57.745436+00', 0.000846231, 1172, NULL, false, NULL),
	(31, 23, 1, '2026-12-31 03:48:57.7492+00', 0.000831438, 4394, NULL, false, NULL),
	(28, 8, 1, '2026-12-31 03:48:56.308806+00', 2.6049e-05, 32, NULL, false, NULL),
	(27, 8, 2, '2026-12-31 03:48:49.917771+00', 7e-06, 32, NULL, true, 1),
	(28, 9, 1, '2026-12-31 03:48:56.317425+00', 3.5403e-05, 160, NULL, false, NULL),
	(28, 24, 1, '2026-12-31 03:48:56.357588+00', 2.5809e-05, 113, NULL, false, NULL),
	(28, 27, 1, '2026-12-31 03:48:56.371155+00', 2.3796e-05, 84, NULL, false, NULL),
	(28, 28, 1, '2026-12-31 03:48:56.373529+00', 2.1683e-05, 30, NULL, false, NULL),
	(28, 30, 1, '2026-12-31 03:48:56.376847+00', 1.665e-05, 55, NULL, false, NULL),
	(28, 31, 1, '2026-12-31 03:48:56.379824+00', 3.1087e-05, 54, NULL, false, NULL),
	(28, 32, 1, '2026-12-31 03:48:56.381919+00', 2.8673e-05, 191, NULL, false, NULL),
	(28, 33, 1, '2026-12-31 03:48:56.384959+00', 2.2554e-05, 80, NULL, false, NULL),
	(29, 1, 1, '2026-12-31 03:48:56.480294+00', 3.6505e-05, 402, NULL, false, NULL),
	(29, 2, 1, '2026-12-31 03:48:56.482102+00', 2.8914e-05, 288, NULL, false, NULL),
	(29, 3, 1, '2026-12-31 03:48:56.483644+00', 2.4717e-05, 193, NULL, false, NULL),
	(29, 5, 1, '2026-12-31 03:48:56.487158+00', 2.64e-05, 287, NULL, false, NULL),
	(29, 6, 1, '2026-12-31 03:48:56.488988+00', 2.8012e-05, 206, NULL, false, NULL),
	(29, 7, 1, '2026-12-31 03:48:56.491258+00', 2.5679e-05, 377, NULL, false, NULL),
	(29, 8, 1, '2026-12-31 03:48:56.492863+00', 5.3019e-05, 83, NULL, false, NULL),
	(29, 9, 1, '2026-12-31 03:48:56.494311+00', 2.3596e-05, 318, NULL, false, NULL),
	(29, 24, 1, '2026-12-31 03:48:56.521969+00', 1.947e-05, 140, NULL, false, NULL),
	(30, 3, 1, '2026-12-31 03:48:56.543723+00', 0.003605173, 240246, NULL, false, NULL),
	(30, 5, 1, '2026-12-31 03:48:56.552629+00', 0.00243365, 83884, NULL, false, NULL),
	(30, 6, 1, '2026-12-31 03:48:56.558872+00', 0.002956059, 168866, NULL, false, NULL),
	(30, 7, 1, '2026-12-31 03:48:56.563657+00', 0.002611061, 105856, NULL, false, NULL),
	(30, 8, 1, '2026-12-31 03:48:56.567928+00', 0.003037952, 120556, NULL, false, NULL),
	(30, 10, 1, '2026-12-31 03:48:56.577777+00', 0.00199813, 61472, NULL, false, NULL),
	(30, 11, 1, '2026-12-31 03:48:56.583052+00', 0.003180075, 204158, NULL, false, NULL),
	(30, 12, 1, '2026-12-31 03:48:56.589004+00', 0.003206054, 152344, NULL, false, NULL),
	(30, 13, 1, '2026-12-31 03:48:56.594598+00', 0.002789378, 248426, NULL, false, NULL),
	(29, 27, 1, '2026-12-31 03:48:56.602498+00', 2.5288e-05, 201, NULL, false, NULL),
	(29, 28, 1, '2026-12-31 03:48:56.603739+00', 2.4166e-05, 269, NULL, false, NULL),
	(29, 29, 1, '2026-12-31 03:48:56.605432+00', 2.5378e-05, 36, NULL, false, NULL),
	(29, 30, 1, '2026-12-31 03:48:56.60685+00', 2.8953e-05, 202, NULL, false, NULL),
	(29, 32, 1, '2026-12-31 03:48:56.608798+00', 3.1097e-05, 196, NULL, false, NULL),
	(29, 36, 1, '2026-12-31 03:48:56.615604+00', 2.7311e-05, 419, NULL, false, NULL),
	(29, 37, 1, '2026-12-31 03:48:56.617322+00', 2.7031e-05, 39, NULL, false, NULL),
	(29, 38, 1, '2026-12-31 03:48:56.618878+00', 2.3225e-05, 374, NULL, false, NULL),
	(29, 39, 1, '2026-12-31 03:48:56.620957+00', 4.7722e-05, 394, NULL, false, NULL),
	(29, 40, 1, '2026-12-31 03:48:56.622733+00', 2.5679e-05, 150, NULL, false, NULL),
	(29, 44, 1, '2026-12-31 03:48:56.628938+00', 2.1443e-05, 333, NULL, false, NULL),
	(29, 46, 1, '2026-12-31 03:48:56.631728+00', 2.7692e-05, 416, NULL, false, NULL),
	(30, 15, 1, '2026-12-31 03:48:56.637826+00', 0.002910381, 80434, NULL, false, NULL),
	(30, 16, 1, '2026-12-31 03:48:56.641668+00', 0.002720726, 109406, NULL, false, NULL),
	(30, 17, 1, '2026-12-31 03:48:56.645612+00', 0.002479709, 74428, NULL, false, NULL),
	(30, 18, 1, '2026-12-31 03:48:56.649694+00', 0.003034186, 181164, NULL, false, NULL),
	(30, 19, 1, '2026-12-31 03:48:56.653486+00', 0.003055137, 196538, NULL, false, NULL),
	(30, 20, 1, '2026-12-31 03:48:56.657851+00', 0.002765638, 113692, NULL, false, NULL),
	(30, 21, 1, '2026-12-31 03:48:56.663642+00', 0.003313757, 262512, NULL, false, NULL),
	(31, 1, 1, '2026-12-31 03:48:56.750302+00', 0.000851908, 3094, NULL, false, NULL),
	(31, 2, 1, '2026-12-31 03:48:56.753365+00', 0.001092977, 4000, NULL, false, NULL),
	(31, 7, 1, '2026-12-31 03:48:56.765427+00', 0.000843947, 3957, NULL, false, NULL),
	(31, 8, 1, '2026-12-31 03:48:56.768859+00', 0.000988805, 3273, NULL, false, NULL),
	(31, 9, 1, '2026-12-31 03:48:56.771596+00', 0.000616356, 2433, NULL, false, NULL),
	(31, 10, 1, '2026-12-31 03:48:56.774359+00', 0.000490441, 1787, NULL, false, NULL),
	(31, 11, 1, '2026-12-31 03:48:56.777514+00', 0.00058614, 2156, NULL, false, NULL),
	(32, 0, 1, '2026-12-31 03:48:56.861658+00', 0.000835465, 23784, NULL, false, NULL),
	(33, 2, 1, '2026-12-31 03:48:56.928767+00', 3.4822e-05, 43, NULL, true, 1),
	(33, 5, 1, '2026-12-31 03:48:56.952471+00', 3.1277e-05, 36, NULL, true, 1),
	(33, 7, 1, '2026-12-31 03:48:56.965162+00', 2.1172e-05, 60, NULL, true, 1),
	(33, 10, 1, '2026-12-31 03:48:56.983278+00', 3.4372e-05, 46, NULL, true, 1),
	(33, 16, 1, '2026-12-31 03:48:57.018006+00', 2.0631e-05, 13, NULL, true, 1),
	(33, 18, 1, '2026-12-31 03:48:57.027874+00', 2.7271e-05, 55, NULL, true, 1),
	(33, 25, 1, '2026-12-31 03:48:57.064134+00', 2.7782e-05, 134, NULL, true, 1),
	(33, 27, 1, '2026-12-31 03:48:57.072818+00', 1.6375e-05, 75, NULL, true, 1),
	(33, 29, 1, '2026-12-31 03:48:57.085379+00', 2.5017e-05, 75, NULL, true, 1),
	(33, 31, 1, '2026-12-31 03:48:57.095882+00', 4.1242e-05, 48, NULL, true, 1),
	(33, 33, 1, '2026-12-31 03:48:57.107448+00', 4.7151e-05, 118, NULL, true, 1),
	(33, 34, 1, '2026-12-31 03:48:57.112296+00', 1.5162e-05, 35, NULL, true, 1),
	(33, 36, 1, '2026-12-31 03:48:57.119602+00', 1.5414e-05, 113, NULL, true, 1),
	(33, 37, 1, '2026-12-31 03:48:57.126343+00', 2.5438e-05, 65, NULL, false, NULL),
	(31, 13, 1, '2026-12-31 03:48:57.224594+00', 0.001077057, 4962, NULL, false, NULL),
	(34, 0, 3, '2026-12-31 03:48:49.970645+00', 0.000523, 6220, NULL, false, NULL),
	(34, 1, 3, '2026-12-31 03:48:49.971753+00', 0.000664, 33836, NULL, false, NULL),
	(34, 2, 3, '2026-12-31 03:48:49.972315+00', 0.000534, 9074, NULL, false, NULL),
	(34, 3, 3, '2026-12-31 03:48:49.972956+00', 0.000613, 43312, NULL, false, NULL),
	(34, 4, 3, '2026-12-31 03:48:49.973608+00', 0.000631, 24528, NULL, false, NULL),
	(34, 5, 3, '2026-12-31 03:48:49.973972+00', 0.000347, 3804, NULL, false, NULL),
	(34, 6, 3, '2026-12-31 03:48:49.974568+00', 0.00058, 34534, NULL, false, NULL),
	(34, 7, 3, '2026-12-31 03:48:49.975179+00', 0.000595, 15020, NULL, false, NULL),
	(34, 8, 3, '2026-12-31 03:48:49.975645+00', 0.000457, 8230, NULL, false, NULL),
	(34, 9, 3, '2026-12-31 03:48:49.97631+00', 0.000639, 28268, NULL, false, NULL),
	(34, 10, 3, '2026-12-31 03:48:49.976787+00', 0.000459, 7674, NULL, false, NULL),
	(34, 11, 3, '2026-12-31 03:48:49.977428+00', 0.000624, 40094, NULL, false, NULL),
	(34, 12, 3, '2026-12-31 03:48:49.977988+00', 0.000541, 18512, NULL, false, NULL),
	(34, 13, 3, '2026-12-31 03:48:49.978622+00', 0.000512, 11794, NULL, false, NULL),
	(34, 14, 3, '2026-12-31 03:48:49.979213+00', 0.000574, 34530, NULL, false, NULL),
	(34, 15, 3, '2026-12-31 03:48:49.9797+00', 0.000465, 9692, NULL, false, NULL),
	(34, 16, 3, '2026-12-31 03:48:49.980212+00', 0.000504, 10610, NULL, false, NULL),
	(34, 17, 3, '2026-12-31 03:48:49.980759+00', 0.000538, 22512, NULL, false, NULL),
	(34, 18, 3, '2026-12-31 03:48:49.981163+00', 0.000399, 7002, NULL, false, NULL),
	(34, 19, 3, '2026-12-31 03:48:49.981723+00', 0.000541, 31898, NULL, false, NULL),
	(34, 20, 3, '2026-12-31 03:48:49.982204+00', 0.000464, 16928, NULL, false, NULL),
	(34, 21, 3, '2026-12-31 03:48:49.98273+00', 0.000498, 16860, NULL, false, NULL),
	(34, 22, 3, '2026-12-31 03:48:49.983276+00', 0.000523, 25564, NULL, false, NULL),
	(34, 23, 3, '2026-12-31 03:48:49.983752+00', 0.000458, 11056, NULL, false, NULL),
	(34, 24, 3, '2026-12-31 03:48:49.984198+00', 0.000429, 12402, NULL, false, NULL),
	(34, 25, 3, '2026-12-31 03:48:49.984663+00', 0.000449, 17518, NULL, false, NULL),
	(34, 26, 3, '2026-12-31 03:48:49.985173+00', 0.000492, 20114, NULL, false, NULL),
	(34, 27, 3, '2026-12-31 03:48:49.985736+00', 0.000547, 26962, NULL, false, NULL),
	(34, 28, 3, '2026-12-31 03:48:49.98621+00', 0.000458, 14252, NULL, false, NULL),
	(34, 29, 3, '2026-12-31 03:48:49.986665+00', 0.000439, 16570, NULL, false, NULL),
	(34, 30, 3, '2026-12-31 03:48:49.987171+00', 0.000488, 22946, NULL, false, NULL),
	(34, 31, 3, '2026-12-31 03:48:49.987692+00', 0.000474, 13048, NULL, false, NULL),
	(34, 32, 3, '2026-12-31 03:48:49.988133+00', 0.000419, 14078, NULL, false, NULL),
	(34, 33, 3, '2026-12-31 03:48:49.988634+00', 0.000485, 19576, NULL, false, NULL),
	(34, 34, 3, '2026-12-31 03:48:49.989185+00', 0.000533, 23668, NULL, false, NULL),
	(34, 35, 3, '2026-12-31 03:48:49.989709+00', 0.00051, 21622, NULL, false, NULL),
	(34, 36, 3, '2026-12-31 03:48:49.99028+00', 0.000556, 17832, NULL, false, NULL),
	(34, 37, 3, '2026-12-31 03:48:49.990807+00', 0.000511, 20384, NULL, false, NULL),
	(34, 38, 3, '2026-12-31 03:48:49.991304+00', 0.000478, 19882, NULL, false, NULL),
	(34, 39, 3, '2026-12-31 03:48:49.991822+00', 0.000504, 29804, NULL, false, NULL),
	(34, 40, 3, '2026-12-31 03:48:49.992266+00', 0.000429, 15224, NULL, false, NULL),
	(34, 41, 3, '2026-12-31 03:48:49.992779+00', 0.000497, 22492, NULL, false, NULL),
	(34, 42, 3, '2026-12-31 03:48:49.993286+00', 0.000492, 25524, NULL, false, NULL),
	(34, 43, 3, '2026-12-31 03:48:49.993796+00', 0.000494, 24360, NULL, false, NULL),
	(34, 44, 3, '2026-12-31 03:48:49.994337+00', 0.000507, 22834, NULL, false, NULL),
	(35, 0, 4, '2026-12-31 03:48:49.935248+00', 0.000137, 14, NULL, false, NULL),
	(35, 1, 4, '2026-12-31 03:48:49.935732+00', 2.2e-05, 121, NULL, true, NULL),
	(35, 2, 4, '2026-12-31 03:48:49.935768+00', 1e-05, 78, NULL, true, NULL),
	(35, 3, 4, '2026-12-31 03:48:49.935796+00', 1.3e-05, 70, NULL, true, NULL),
	(35, 4, 4, '2026-12-31 03:48:49.93582+00', 9e-06, 135, NULL, true, NULL),
	(35, 5, 4, '2026-12-31 03:48:49.935852+00', 8e-06, 43, NULL, true, NULL),
	(35, 6, 4, '2026-12-31 03:48:49.935881+00', 1e-05, 107, NULL, true, NULL),
	(35, 7, 4, '2026-12-31 03:48:49.935905+00', 8e-06, 63, NULL, true, NULL),
	(35, 8, 4, '2026-12-31 03:48:49.935936+00', 1.1e-05, 17, NULL, true, NULL),
	(35, 9, 4, '2026-12-31 03:48:49.936015+00', 1.2e-05, 118, NULL, true, NULL),
	(35, 10, 4, '2026-12-31 03:48:49.936031+00', 9e-06, 41, NULL, true, NULL),
	(35, 11, 4, '2026-12-31 03:48:49.936048+00', 9e-06, 135, NULL, true, NULL),
	(35, 12, 4, '2026-12-31 03:48:49.936063+00', 9e-06, 125, NULL, true, NULL),
	(35, 13, 4, '2026-12-31 03:48:49.936094+00', 9e-06, 57, NULL, true, NULL),
	(35, 14, 4, '2026-12-31 03:48:49.936127+00', 9e-06, 113, NULL, true, NULL),
	(35, 15, 4, '2026-12-31 03:48:49.936155+00', 9e-06, 56, NULL, true, NULL),
	(35, 16, 4, '2026-12-31 03:48:49.936179+00', 9e-06, 62, NULL, true, NULL),
	(35, 17, 4, '2026-12-31 03:48:49.936194+00', 8e-06, 109, NULL, true, NULL),
	(35, 18, 4, '2026-12-31 03:48:49.93622+00', 9e-06, 46, NULL, true, NULL),
	(35, 19, 4, '2026-12-31 03:48:49.936244+00', 8e-06, 137, NULL, true, NULL),
	(35, 20, 4, '2026-12-31 03:48:49.936346+00', 9e-06, 107, NULL, true, NULL),
	(35, 21, 4, '2026-12-31 03:48:49.936359+00', 8e-06, 22, NULL, true, NULL),
	(35, 22, 4, '2026-12-31 03:48:49.936401+00', 1.3e-05, 134, NULL, true, NULL),
	(35, 23, 4, '2026-12-31 03:48:49.936416+00', 1e-05, 44, NULL, true, NULL),
	(35, 24, 4, '2026-12-31 03:48:49.936441+00', 9e-06, 93, NULL, true, NULL),
	(35, 25, 4, '2026-12-31 03:48:49.936463+00', 8e-06, 116, NULL, true, NULL),
	(35, 26, 4, '2026-12-31 03:48:49.936484+00', 7e-06, 50, NULL, true, NULL),
	(35, 27, 4, '2026-12-31 03:48:49.936509+00', 1e-05, 148, NULL, true, NULL),
	(35, 28, 4, '2026-12-31 03:48:49.936537+00', 8e-06, 50, NULL, true, NULL),
	(35, 29, 4, '2026-12-31 03:48:49.93656+00', 8e-06, 23, NULL, true, NULL),
	(35, 30, 4, '2026-12-31 03:48:49.936594+00', 2e-05, 191, NULL, true, NULL),
	(35, 31, 4, '2026-12-31 03:48:49.936618+00', 1e-05, 33, NULL, true, NULL),
	(35, 32, 4, '2026-12-31 03:48:49.936644+00', 9e-06, 156, NULL, true, NULL),
	(35, 33, 4, '2026-12-31 03:48:49.936667+00', 8e-06, 85, NULL, true, NULL),
	(35, 34, 4, '2026-12-31 03:48:49.936689+00', 8e-06, 61, NULL, true, NULL),
	(35, 35, 4, '2026-12-31 03:48:49.93671+00', 8e-06, 125, NULL, true, NULL),
	(35, 36, 4, '2026-12-31 03:48:49.936733+00', 9e-06, 17, NULL, true, NULL),
	(35, 37, 4, '2026-12-31 03:48:49.936754+00', 8e-06, 72, NULL, true, NULL),
	(35, 38, 4, '2026-12-31 03:48:49.936801+00', 8e-06, 55, NULL, true, NULL),
	(35, 39, 4, '2026-12-31 03:48:49.936814+00', 8e-06, 36, NULL, true, NULL),
	(35, 40, 4, '2026-12-31 03:48:49.936828+00', 8e-06, 114, NULL, true, NULL),
	(35, 41, 4, '2026-12-31 03:48:49.936846+00', 8e-06, 37, NULL, true, NULL),
	(35, 42, 4, '2026-12-31 03:48:49.936929+00', 5.8e-05, 81, NULL, true, NULL),
	(35, 43, 4, '2026-12-31 03:48:49.937166+00', 1.8e-05, 129, NULL, true, NULL),
	(35, 44, 4, '2026-12-31 03:48:49.937228+00', 1.2e-05, 27, NULL, true, NULL),
	(35, 45, 4, '2026-12-31 03:48:49.937252+00', 1.4e-05, 114, NULL, true, NULL),
	(35, 46, 4, '2026-12-31 03:48:49.937267+00', 9e-06, 14, NULL, true, NULL),
	(35, 47, 4, '2026-12-31 03:48:49.937471+00', 5.6e-05, 87, NULL, true, NULL),
	(35, 48, 4, '2026-12-31 03:48:49.937498+00', 1.3e-05, 100, NULL, true, NULL),
	(35, 49, 4, '2026-12-31 03:48:49.93752+00', 1.6e-05, 44, NULL, true, NULL),
	(35, 50, 4, '2026-12-31 03:48:49.937577+00', 1e-05, 95, NULL, true, NULL),
	(35, 51, 4, '2026-12-31 03:48:49.937631+00', 3.4e-05, 93, NULL, true, NULL),
	(35, 52, 4, '2026-12-31 03:48:49.937907+00', 2.9e-05, 35, NULL, true, NULL),
	(35, 53, 4, '2026-12-31 03:48:49.93794+00', 2e-05, 119, NULL, true, NULL),
	(35, 54, 4, '2026-12-31 03:48:49.937975+00', 1.8e-05, 29, NULL, true, NULL),
	(35, 55, 4, '2026-12-31 03:48:49.938002+00', 1.5e-05, 125, NULL, true, NULL),
	(35, 56, 4, '2026-12-31 03:48:49.938023+00', 8e-06, 110, NULL, true, NULL),
	(35, 57, 4, '2026-12-31 03:48:49.938042+00', 7e-06, 67, NULL, true, NULL),
	(35, 58, 4, '2026-12-31 03:48:49.938062+00', 1.5e-05, 101, NULL, true, NULL),
	(35, 59, 4, '2026-12-31 03:48:49.938081+00', 1.4e-05, 53, NULL, true, NULL),
	(35, 60, 4, '2026-12-31 03:48:49.938101+00', 1.4e-05, 62, NULL, true, NULL),
	(35, 61, 4, '2026-12-31 03:48:49.938149+00', 2.9e-05, 156, NULL, true, NULL),
	(35, 62, 4, '2026-12-31 03:48:49.938161+00', 7e-06, 39, NULL, true, NULL),
	(35, 63, 4, '2026-12-31 03:48:49.93818+00', 1.4e-05, 130, NULL, true, NULL),
	(35, 64, 4, '2026-12-31 03:48:49.9382+00', 1.5e-05, 79, NULL, true, NULL),
	(35, 65, 4, '2026-12-31 03:48:49.938219+00', 1.4e-05, 30, NULL, true, NULL),
	(35, 66, 4, '2026-12-31 03:48:49.93824+00', 1.5e-05, 172, NULL, true, NULL),
	(35, 67, 4, '2026-12-31 03:48:49.938252+00', 6e-06, 35, NULL, true, NULL),
	(35, 68, 4, '2026-12-31 03:48:49.938279+00', 1.5e-05, 68, NULL, true, NULL),
	(35, 69, 4, '2026-12-31 03:48:49.938303+00', 8e-06, 190, NULL, true, NULL),
	(35, 70, 4, '2026-12-31 03:48:49.938325+00', 6e-06, 53, NULL, true, NULL),
	(35, 71, 4, '2026-12-31 03:48:49.938348+00', 7e-06, 151, NULL, true, NULL),
	(35, 72, 4, '2026-12-31 03:48:49.938369+00', 7e-06, 40, NULL, true, NULL),
	(35, 73, 4, '2026-12-31 03:48:49.93839+00', 7e-06, 48, NULL, true, NULL),
	(35, 74, 4, '2026-12-31 03:48:49.938427+00', 7e-06, 111, NULL, true, NULL);
INSERT INTO public.workers OVERRIDING SYSTEM VALUE VALUES
	(2, 'example', 0, 'devel-86c816cf', 'avx512', 2, 1, '2026-12-31 03:48:54.491771+00', '2026-12-31 03:48:58.61793+00', 0, 0, NULL, 'spoiled.csv'),
	(1, 'example', 22595, 'devel-86c816cf', 'avx512', 2, 1, '2026-12-31 03:48:50.24588+00', '2026-12-31 03:48:58.61793+00', 2, 0, NULL, NULL),
	(3, 'example', 0, 'devel-86c816cf', 'avx512', 2, 1, '2026-12-31 03:48:57.838585+00', '2026-12-31 03:48:58.61793+00', 0, 0, NULL, 'half.csv'),
	(4, 'example', 0, 'devel-86c816cf', 'avx512', 2, 1, '2026-12-31 03:48:57.899624+00', '2026-12-31 03:48:58.61793+00', 0, 0, NULL, 'other.csv'),
	(5, 'example', 0, 'devel-86c816cf', 'avx512', 2, 1, '2026-12-31 03:48:57.903405+00', '2026-12-31 03:48:58.61793+00', 0, 0, NULL, 'sound.csv'),
	(6, 'example', 23224, 'devel-86c816cf', 'avx512', 2, 1, '2026-12-31 03:48:57.992731+00', '2026-12-31 03:48:58.61793+00', 2, 0, NULL, NULL);
SELECT pg_catalog.setval('public.jobs_id_seq', 36, true);
SELECT pg_catalog.setval('public.problems_id_seq', 30, true);
SELECT pg_catalog.setval('public.queens_migrations_id_seq', 18, true);
SELECT pg_catalog.setval('public.shares_id_seq', 48, true);
SELECT pg_catalog.setval('public.sweep_runs_id_seq', 4, true);
SELECT pg_catalog.setval('public.sweeps_id_seq', 1, true);
SELECT pg_catalog.setval('public.workers_id_seq', 6, true);
ALTER TABLE ONLY public.agenda
    ADD CONSTRAINT agenda_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY public.chunk_ranks
    ADD CONSTRAINT chunk_ranks_pkey PRIMARY KEY (job_id, first_rank);
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (job_id, unit, seq);
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_pkey PRIMARY KEY (job_id, unit, found_by, worker_id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (problem_id);
ALTER TABLE ONLY public.due_checks
    ADD CONSTRAINT due_checks_pkey PRIMARY KEY (job_id, unit);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.fills
    ADD CONSTRAINT fills_pkey PRIMARY KEY (known);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (job_id, label);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (job_id, unit);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_ticket_key UNIQUE (ticket);
ALTER TABLE ONLY public.problems
    ADD CONSTRAINT problems_board_key UNIQUE (board);
ALTER TABLE ONLY public.problems
    ADD CONSTRAINT problems_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queens_migrations
    ADD CONSTRAINT queens_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.repeats
    ADD CONSTRAINT repeats_pkey PRIMARY KEY (job_id, unit, ticket);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staged_chunks
    ADD CONSTRAINT staged_chunks_pkey PRIMARY KEY (job_id, unit, seq);
ALTER TABLE ONLY public.staged_lines
    ADD CONSTRAINT staged_lines_pkey PRIMARY KEY (batch, page);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (kind);
ALTER TABLE ONLY public.suspects
    ADD CONSTRAINT suspects_pkey PRIMARY KEY (job_id, source);
ALTER TABLE ONLY public.sweep_runs
    ADD CONSTRAINT sweep_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sweep_runs
    ADD CONSTRAINT sweep_runs_sweep_id_tick_key UNIQUE (sweep_id, tick);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_name_key UNIQUE (name);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_pkey PRIMARY KEY (job_id, unit);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX agenda_share_id_turn_job_id_idx ON public.agenda USING btree (share_id, turn, job_id);
CREATE INDEX conflicts_found_by_idx ON public.conflicts USING btree (found_by);
CREATE INDEX due_checks_job_id_host_worker_id_unit_idx ON public.due_checks USING btree (job_id, host, worker_id, unit);
CREATE INDEX events_created_at_idx ON public.events USING btree (created_at);
CREATE INDEX events_due_at_idx ON public.events USING btree (due_at);
CREATE INDEX jobs_by_goal ON public.jobs USING btree (problem_id, goal, state, id) WHERE (verifies IS NULL);
CREATE INDEX jobs_by_result ON public.jobs USING btree (problem_id, goal, result) WHERE ((state = 'done'::text) AND (verifies IS NULL));
CREATE INDEX jobs_ended ON public.jobs USING btree (id) WHERE ((state <> ALL (ARRAY['running'::text, 'paused'::text])) AND (NOT deleted));
CREATE INDEX jobs_found_by_goal ON public.jobs USING btree (goal, id) WHERE (NOT deleted);
CREATE INDEX jobs_found_by_size ON public.jobs USING btree (board_size, id) WHERE (NOT deleted);
CREATE INDEX jobs_found_by_time ON public.jobs USING btree (created_at) WHERE (NOT deleted);
CREATE INDEX jobs_open ON public.jobs USING btree (id) WHERE (state = ANY (ARRAY['running'::text, 'paused'::text]));
CREATE INDEX jobs_problem_id_idx ON public.jobs USING btree (problem_id);
CREATE INDEX jobs_running ON public.jobs USING btree (id) WHERE (state = 'running'::text);
CREATE INDEX jobs_stopped ON public.jobs USING btree (state, id) WHERE ((NOT deleted) AND (state = ANY (ARRAY['paused'::text, 'failed'::text, 'cancelled'::text])));
CREATE INDEX jobs_sweep_run_id_idx ON public.jobs USING btree (sweep_run_id) WHERE (sweep_run_id IS NOT NULL);
CREATE INDEX jobs_swept_with_units ON public.jobs USING btree (sweep_run_id) WHERE ((sweep_run_id IS NOT NULL) AND (NOT units_dropped));
CREATE INDEX jobs_timed_out ON public.jobs USING btree (problem_id) WHERE ((state = 'failed'::text) AND (failure = 'timeout'::text));
CREATE INDEX jobs_to_purge ON public.jobs USING btree (purge_due) WHERE (purge_due IS NOT NULL);
CREATE INDEX jobs_to_review ON public.jobs USING btree (id) WHERE ((state = 'running'::text) AND (review_from IS NOT NULL));
CREATE INDEX jobs_to_sum ON public.jobs USING btree (sum_due) WHERE ((state = 'running'::text) AND (sum_due IS NOT NULL));
CREATE INDEX jobs_total_job_idx ON public.jobs USING btree (total_job) WHERE (total_job IS NOT NULL);
CREATE INDEX jobs_verifies_idx ON public.jobs USING btree (verifies) WHERE (verifies IS NOT NULL);
CREATE INDEX jobs_with_checks ON public.jobs USING btree (priority DESC, id) WHERE ((state = 'running'::text) AND (checks_due > 0));
CREATE INDEX labels_label_job_id_idx ON public.labels USING btree (label, job_id);
CREATE INDEX leases_to_offer ON public.leases USING btree (job_id, unit) WHERE (ticket IS NULL);
CREATE INDEX repeats_outvoted ON public.repeats USING btree (job_id, unit) WHERE outvoted;
CREATE INDEX shares_submitted_at_idx ON public.shares USING btree (submitted_at);
CREATE INDEX shares_waiting ON public.shares USING btree (priority DESC, turn, id) WHERE waiting;
CREATE INDEX workers_imported ON public.workers USING hash (imported_from) WHERE (imported_from IS NOT NULL);
CREATE INDEX workers_live_until_idx ON public.workers USING btree (live_until);
CREATE TRIGGER agenda_follows_job AFTER INSERT OR UPDATE OF state, priority, plan_version, units ON public.jobs FOR EACH ROW EXECUTE FUNCTION public.follow_job();
CREATE TRIGGER agenda_follows_lease AFTER UPDATE OF ticket ON public.leases FOR EACH ROW WHEN ((new.ticket IS NULL)) EXECUTE FUNCTION public.follow_lease();
CREATE TRIGGER changed_job_joins_share BEFORE UPDATE OF state, priority, plan_version ON public.jobs FOR EACH ROW WHEN (((new.state = 'running'::text) AND ((old.state <> 'running'::text) OR (old.priority <> new.priority) OR (old.plan_version <> new.plan_version)))) EXECUTE FUNCTION public.join_share();
CREATE CONSTRAINT TRIGGER dispute_follows_conflict AFTER INSERT OR DELETE ON public.conflicts DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_job AFTER DELETE ON public.jobs DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((NOT old.deleted)) EXECUTE FUNCTION public.review_dispute();
CREATE CONSTRAINT TRIGGER dispute_follows_result AFTER UPDATE OF state ON public.jobs DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((old.state = 'done'::text) AND (new.state <> 'done'::text))) EXECUTE FUNCTION public.review_dispute();
CREATE CONSTRAINT TRIGGER ended_job_is_announced AFTER UPDATE OF state ON public.jobs DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((old.state = ANY (ARRAY['running'::text, 'paused'::text])) AND (new.state <> ALL (ARRAY['running'::text, 'paused'::text])))) EXECUTE FUNCTION public.announce_job();
CREATE TRIGGER job_awaits_checks BEFORE UPDATE ON public.jobs FOR EACH ROW WHEN ((new.double_check > (0)::double precision)) EXECUTE FUNCTION public.await_checks();
CREATE TRIGGER new_job_joins_share BEFORE INSERT ON public.jobs FOR EACH ROW EXECUTE FUNCTION public.join_share();
CREATE TRIGGER new_job_notes_size BEFORE INSERT ON public.jobs FOR EACH ROW EXECUTE FUNCTION public.note_board_size();
CREATE TRIGGER repeat_follows_conflict AFTER DELETE ON public.conflicts FOR EACH ROW EXECUTE FUNCTION public.withdraw_repeat();
CREATE TRIGGER units_have_workers AFTER INSERT ON public.units REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.require_workers();
ALTER TABLE ONLY public.chunk_ranks
    ADD CONSTRAINT chunk_ranks_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_job_id_unit_fkey FOREIGN KEY (job_id, unit) REFERENCES public.units(job_id, unit) ON DELETE CASCADE;
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_found_by_fkey FOREIGN KEY (found_by) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.workers(id);
ALTER TABLE ONLY public.due_checks
    ADD CONSTRAINT due_checks_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_problem_id_fkey FOREIGN KEY (problem_id) REFERENCES public.problems(id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_sweep_run_id_fkey FOREIGN KEY (sweep_run_id) REFERENCES public.sweep_runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_total_job_fkey FOREIGN KEY (total_job) REFERENCES public.jobs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_verifies_fkey FOREIGN KEY (verifies) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.workers(id);
ALTER TABLE ONLY public.repeats
    ADD CONSTRAINT repeats_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.staged_chunks
    ADD CONSTRAINT staged_chunks_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.suspects
    ADD CONSTRAINT suspects_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sweep_runs
    ADD CONSTRAINT sweep_runs_sweep_id_fkey FOREIGN KEY (sweep_id) REFERENCES public.sweeps(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
