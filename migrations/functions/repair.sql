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
