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
