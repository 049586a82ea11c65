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
