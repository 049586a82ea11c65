-- Repairs. One goes in rounds until its problem's results stand. A round reopens one job, so that workers
-- hold its votes and do its checks as for any job under way, and then add it up again.

-- Gives a job the values in which a job of the same plan differs from it, each once.
CREATE FUNCTION compare_jobs(job jobs, rival jobs) RETURNS void LANGUAGE sql AS $$
    INSERT INTO repeats (job_id, unit, ticket, worker_id, finished_at, cpu_seconds, value, code, found_by)
    SELECT job.id, theirs.unit, md5(rival.id::text)::uuid, theirs.worker_id, theirs.finished_at, theirs.cpu_seconds, theirs.value, theirs.code, rival.id
    FROM units ours JOIN units theirs ON theirs.unit = ours.unit AND theirs.value <> ours.value
    WHERE ours.job_id = job.id AND theirs.job_id = rival.id AND (job.goal, job.method, job.plan_version) = (rival.goal, rival.method, rival.plan_version)
    ON CONFLICT DO NOTHING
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
    PERFORM mark_conflicts(id, 0, 9223372036854775807) FROM jobs WHERE id = ANY (accused) AND state = 'done';
    PERFORM note_dispute(asked) WHERE asked.id IS NOT NULL;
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
                    contested = true, repairing = true, doubt = new_doubt, cpu_limit = NULL, checks_due = 0, review_from = 0,
                    units = planned, units_done = 0, units_offered = 0
    WHERE id = job.id;
    PERFORM recount_units(job.id);
    UPDATE jobs SET units_offered = units WHERE id = job.id AND units_done = units;
    PERFORM review_page(job.id);
END $$;

-- Begins a round with a job, unless another process has. Units in dispute go to a vote. If none is, the doubt
-- grows, and with it what is recomputed. Damage leaves every unit in doubt, unless they still add up to the published total.
CREATE FUNCTION begin_round(of_job bigint, had_finished timestamptz, planned bigint) RETURNS SETOF refusal LANGUAGE plpgsql SET jit = off AS $$
DECLARE
    job       jobs;
    damaged   boolean;
    new_doubt integer;
BEGIN
    RETURN QUERY SELECT * FROM lock_jobs(ARRAY[of_job]);
    SELECT * INTO job FROM jobs WHERE id = of_job;
    IF job.id IS NULL OR job.deleted OR job.finished_at IS DISTINCT FROM had_finished OR job.repairing AND job.state = 'running' THEN
        RETURN;
    END IF;
    UPDATE disputes SET repair_due = NULL WHERE problem_id = job.problem_id;
    damaged := EXISTS (SELECT FROM findings WHERE job_id = of_job AND settled_at IS NULL AND kind IN ('sum', 'chunk', 'solution'));
    new_doubt := CASE
        WHEN damaged AND (holds_solutions(job) OR adds_up_to_published(job)) THEN job.doubt
        WHEN damaged THEN greatest(job.doubt, 1)
        WHEN has_conflicts(of_job) OR job.state <> 'done' OR job.units_dropped THEN job.doubt
        ELSE job.doubt + 1 END;
    IF new_doubt > 2 THEN
        RETURN QUERY SELECT of_job, 'beyond_repair', job.state, 0::bigint;
        RETURN;
    END IF;
    PERFORM restart_job(job, planned, new_doubt, damaged);
    RETURN QUERY SELECT * FROM resume_jobs(ARRAY[of_job], NULL);
END $$;

CREATE FUNCTION adds_up_to_published(job jobs) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM problems p JOIN published() known ON known.n = p.size AND p.plain
                   WHERE p.id = job.problem_id AND job.goal = 'count' AND known.total = (SELECT sum(value) FROM units WHERE job_id = job.id))
$$;

-- Notes that a job has been added up after its round. Whatever still speaks against it is found anew.
CREATE FUNCTION end_round(job jobs) RETURNS void LANGUAGE sql AS $$
    UPDATE jobs SET repairing = false WHERE id = job.id;
    UPDATE findings SET settled_at = now() WHERE job_id = job.id AND settled_at IS NULL;
    UPDATE disputes SET repair_due = now() WHERE problem_id = job.problem_id;
$$;
