-- +goose Up
-- +goose StatementBegin

-- A unit's first computation is its row in units. Every further one is a repeat:
-- from a double check, a verification, an imported ledger or a second delivery.
--
-- Level 2 of workers takes checks. A job that is double-checked needs it, and so does a
-- verification that is fast, or whose job is unfinished or has imported units.

LOCK TABLE jobs, units, leases, workers, conflicts;

-- An imported unit names a row here too, which never was live: one for each file, host, build and kernel.
ALTER TABLE workers ADD imported_from text;
CREATE INDEX workers_imported ON workers USING hash (imported_from) WHERE imported_from IS NOT NULL;

ALTER TABLE units
    ADD checked       boolean NOT NULL DEFAULT false, -- a repeat has the same value
    ADD recomputed_by bigint;                         -- a worker here that made such a repeat

ALTER TABLE jobs
    ADD double_check        double precision NOT NULL DEFAULT 0 CHECK (double_check BETWEEN 0 AND 100), -- percent of its units
    ADD check_seed          bigint  NOT NULL DEFAULT 0,
    ADD fast                boolean NOT NULL DEFAULT false, -- a verification with the code that solves
    ADD units_checked       bigint  NOT NULL DEFAULT 0,
    ADD units_imported      bigint  NOT NULL DEFAULT 0,
    ADD units_imported_only bigint  NOT NULL DEFAULT 0,     -- imported, and not recomputed here
    ADD units_differing     bigint  NOT NULL DEFAULT 0,     -- of a verification
    ADD checks_due          bigint  NOT NULL DEFAULT 0,     -- its rows in due_checks
    ADD review_from         bigint;                         -- its units from here on may need a check that is not yet due
CREATE INDEX jobs_with_checks ON jobs (priority DESC, id) WHERE state = 'running' AND checks_due > 0;
CREATE INDEX jobs_to_review ON jobs (id) WHERE state = 'running' AND review_from IS NOT NULL;

ALTER TABLE leases ADD is_check boolean NOT NULL DEFAULT false; -- a worker takes it from due_checks, and it is never offered

CREATE TABLE repeats (
    job_id      bigint      NOT NULL REFERENCES jobs ON DELETE CASCADE,
    unit        bigint      NOT NULL,
    ticket      uuid        NOT NULL DEFAULT gen_random_uuid(), -- a check's own, so that its commit is safe to repeat
    worker_id   bigint      NOT NULL,
    finished_at timestamptz NOT NULL DEFAULT now(),
    cpu_seconds real        NOT NULL,
    outvoted    boolean     NOT NULL DEFAULT false,
    value       tally       NOT NULL,
    PRIMARY KEY (job_id, unit, ticket)
);
CREATE INDEX repeats_outvoted ON repeats (job_id, unit) WHERE outvoted;

-- The workers and files that were outvoted in a job.
CREATE TABLE suspects (
    job_id    bigint      NOT NULL REFERENCES jobs ON DELETE CASCADE,
    source    text        NOT NULL,
    worker_id bigint      NOT NULL, -- the first of the source's that was outvoted
    since     timestamptz NOT NULL DEFAULT now(),
    units     bigint      NOT NULL,
    PRIMARY KEY (job_id, source)
);

-- The units that wait to be computed again, with who computed them first. They stay until that is committed.
CREATE TABLE due_checks (
    job_id    bigint NOT NULL REFERENCES jobs ON DELETE CASCADE,
    unit      bigint NOT NULL,
    worker_id bigint NOT NULL,
    host      text   NOT NULL,
    PRIMARY KEY (job_id, unit)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
CREATE INDEX ON due_checks (job_id, host, worker_id, unit);

-- The lines of ledgers on their way in, a page to a row.
CREATE TABLE staged_lines (
    batch     uuid          NOT NULL,
    page      integer       NOT NULL,
    staged_at timestamptz   NOT NULL DEFAULT now(),
    numbers   bigint[]      NOT NULL,
    amounts   numeric[]     NOT NULL,
    origins   bigint[]      NOT NULL,
    cpus      real[]        NOT NULL,
    times     timestamptz[] NOT NULL,
    PRIMARY KEY (batch, page)
);
ALTER TABLE staged_lines ALTER numbers SET STORAGE EXTERNAL, ALTER amounts SET STORAGE EXTERNAL,
    ALTER origins SET STORAGE EXTERNAL, ALTER cpus SET STORAGE EXTERNAL, ALTER times SET STORAGE EXTERNAL;

-- A role may do with the new tables what it could with the leases.
DO $$
DECLARE
    held record;
BEGIN
    FOR held IN SELECT DISTINCT a.privilege_type, CASE a.grantee WHEN 0 THEN 'PUBLIC' ELSE a.grantee::regrole::text END AS grantee
                FROM pg_class c, aclexplode(c.relacl) a WHERE c.oid = 'leases'::regclass
    LOOP
        EXECUTE format('GRANT %s ON repeats, suspects, due_checks, staged_lines TO %s', held.privilege_type, held.grantee);
    END LOOP;
END $$;

-- Who answers for a computation: its worker, or the file that it came in.
CREATE FUNCTION source_of(worker bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce('file ' || md5(imported_from), 'worker ' || id) FROM workers WHERE id = worker);
END $$;

-- The computations of a unit that have not been outvoted.
CREATE FUNCTION votes(of_job bigint, of_unit bigint)
RETURNS TABLE (worker_id bigint, value numeric, finished_at timestamptz, is_repeat boolean) LANGUAGE sql STABLE AS $$
    SELECT worker_id, value::numeric, finished_at, false FROM units WHERE job_id = of_job AND unit = of_unit
    UNION ALL
    SELECT worker_id, value::numeric, finished_at, true FROM repeats WHERE job_id = of_job AND unit = of_unit AND NOT outvoted
$$;

-- A value is withdrawn with its conflict, as when the verification that found it is deleted.
CREATE FUNCTION withdraw_repeat() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    DELETE FROM repeats WHERE job_id = OLD.job_id AND unit = OLD.unit AND worker_id = OLD.worker_id AND value = OLD.value AND NOT outvoted
                          AND value <> (SELECT value FROM units WHERE job_id = OLD.job_id AND unit = OLD.unit);
    RETURN NULL;
END $$;
CREATE TRIGGER repeat_follows_conflict AFTER DELETE ON conflicts FOR EACH ROW EXECUTE FUNCTION withdraw_repeat();

-- A fundamental count answers for the units of its total too.
CREATE OR REPLACE VIEW result_history AS
SELECT p.size::integer AS n, p.plain, j.goal, j.result::numeric AS count, j.solution,
       p.disputed, p.id AS problem_id, p.names, j.id AS job_id, j.method, j.plan_version,
       j.builds, j.cpu_seconds, j.started_at, j.finished_at,
       j.units + coalesce(t.units, 0) AS units,
       j.units_checked + coalesce(t.units_checked, 0) AS units_checked,
       j.units_imported + coalesce(t.units_imported, 0) AS units_imported,
       j.units_imported_only + coalesce(t.units_imported_only, 0) AS units_imported_only
FROM jobs j
JOIN (SELECT *, disputed(id) FROM problems OFFSET 0) p ON p.id = j.problem_id -- OFFSET: once a problem
LEFT JOIN jobs t ON t.id = j.total_job
WHERE j.state = 'done' AND j.verifies IS NULL;

CREATE OR REPLACE VIEW results AS
SELECT * FROM result_history
WHERE job_id IN (SELECT max(id) FROM jobs WHERE state = 'done' AND verifies IS NULL GROUP BY problem_id, goal);

-- +goose StatementEnd
