-- One model of evidence. Every computation of a unit is a row of units or of repeats, and every failed check of a whole is a finding.

-- The code is null for the one that solves. A repeat is in dispute while it differs from its unit and no vote
-- has decided. It outlives the job that found it, so found_by is no foreign key.
ALTER TABLE units ADD code text;
ALTER TABLE repeats ADD code text, ADD found_by bigint, ADD in_dispute boolean NOT NULL DEFAULT false;
CREATE INDEX repeats_in_dispute ON repeats (job_id, unit) WHERE in_dispute;

CREATE TABLE findings (
    job_id     bigint NOT NULL REFERENCES jobs ON DELETE CASCADE,
    kind       text NOT NULL CHECK (kind IN ('sum', 'chunk', 'solution', 'published', 'residue')),
    detail     text NOT NULL, -- what follows the job's name in a sentence
    found_at   timestamptz NOT NULL DEFAULT now(),
    settled_at timestamptz);
CREATE INDEX findings_job_id_idx ON findings (job_id);
CREATE UNIQUE INDEX findings_open ON findings (job_id, kind) WHERE settled_at IS NULL;

ALTER TABLE jobs
    ADD contested  boolean NOT NULL DEFAULT false, -- it has had evidence against it
    ADD repairing  boolean NOT NULL DEFAULT false,
    -- An unfinished job that was not running is repaired without going on, and then gets this state.
    ADD stops_as   text CHECK (stops_as IN ('paused', 'cancelled')),
    -- At 1 a worker must compute each unit again, and at 2 independent code must.
    ADD doubt      smallint NOT NULL DEFAULT 0 CHECK (doubt BETWEEN 0 AND 2),
    ADD backtracks boolean NOT NULL DEFAULT false, -- a verification that uses only the plain evaluator
    ALTER check_seed DROP NOT NULL;
CREATE INDEX jobs_contested ON jobs (problem_id) WHERE contested;

-- It is set while a repair waits for its next round.
ALTER TABLE disputes ADD repair_due timestamptz;

-- A verification that got two values for a unit of its own has one of them against the job that it checked.
INSERT INTO conflicts (job_id, unit, found_by, worker_id, value, found_at)
SELECT v.verifies, coalesce(v.sample[c.unit + 1], c.unit), v.id, c.worker_id, c.value, c.found_at FROM conflicts c JOIN jobs v ON v.id = c.job_id
WHERE v.verifies IS NOT NULL ON CONFLICT DO NOTHING;
DELETE FROM conflicts WHERE job_id IN (SELECT id FROM jobs WHERE verifies IS NOT NULL);

-- Conflicts become repeats, unless they have one. Only a verification that was not fast has used independent code.
INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value)
SELECT job_id, unit, worker_id, found_at, 0, value FROM conflicts c
WHERE NOT EXISTS (SELECT FROM repeats WHERE (job_id, unit, worker_id, value) = (c.job_id, c.unit, c.worker_id, c.value) AND NOT outvoted);
UPDATE repeats r SET in_dispute = true, found_by = c.found_by, code = CASE WHEN finder.verifies IS NOT NULL AND NOT finder.fast THEN 'plain' END
FROM conflicts c JOIN jobs finder ON finder.id = c.found_by
WHERE (r.job_id, r.unit, r.worker_id, r.value) = (c.job_id, c.unit, c.worker_id, c.value) AND NOT outvoted;
UPDATE jobs SET contested = true, review_from = CASE WHEN state <> 'done' THEN 0 END
WHERE id IN (SELECT job_id FROM conflicts UNION SELECT job_id FROM suspects);
DROP TABLE conflicts;

-- Every unit of a verification is now a check, as those of a fast one were. Their seeds were not kept.
UPDATE jobs SET backtracks = NOT fast, check_seed = NULL WHERE verifies IS NOT NULL;
UPDATE units SET code = 'plain' WHERE job_id IN (SELECT id FROM jobs WHERE backtracks);
UPDATE jobs SET units_offered = units, review_from = 0 WHERE backtracks AND units_done < units;
UPDATE leases SET is_check = true, ticket = NULL, worker_id = NULL, expires_at = NULL WHERE job_id IN (SELECT id FROM jobs WHERE backtracks);

-- The files of one host do not confirm each other.
WITH unconfirmed AS (
    UPDATE units u SET checked = false FROM workers origin
    WHERE u.job_id IN (SELECT id FROM jobs WHERE units_imported_only > 0 AND units_checked > 0)
      AND checked AND recomputed_by IS NULL AND origin.id = u.worker_id AND origin.imported_from IS NOT NULL
      AND NOT EXISTS (SELECT FROM repeats r JOIN workers w ON w.id = r.worker_id
                      WHERE (r.job_id, r.unit, r.value) = (u.job_id, u.unit, u.value) AND (w.imported_from IS NULL OR w.host <> origin.host))
    RETURNING job_id)
UPDATE jobs SET units_checked = units_checked - lost.units, review_from = CASE WHEN double_check > 0 AND state <> 'done' THEN 0 ELSE review_from END
FROM (SELECT job_id, count(*) AS units FROM unconfirmed GROUP BY job_id) lost WHERE id = job_id;
