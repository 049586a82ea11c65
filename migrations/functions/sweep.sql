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
