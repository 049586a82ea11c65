-- +goose Up
-- +goose StatementBegin

-- Who submitted a job, its labels, and the indexes that find it.

LOCK TABLE jobs;

-- Clients that do not know these attributes send none.
ALTER TYPE draft ADD ATTRIBUTE submitter text, ADD ATTRIBUTE labels text[];

ALTER TABLE jobs ADD submitter text, ADD board_size smallint; -- its problem's, so that an index has both
UPDATE jobs SET board_size = (SELECT size FROM problems WHERE id = problem_id);
CREATE FUNCTION note_board_size() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    NEW.board_size := (SELECT size FROM problems WHERE id = NEW.problem_id);
    RETURN NEW;
END $$;
CREATE TRIGGER new_job_notes_size BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION note_board_size();

-- Their conditions keep the queue's own queries off these.
CREATE INDEX jobs_found_by_size ON jobs (board_size, id) WHERE NOT deleted;
CREATE INDEX jobs_found_by_goal ON jobs (goal, id) WHERE NOT deleted;
CREATE INDEX jobs_found_by_time ON jobs (created_at) WHERE NOT deleted;
CREATE INDEX jobs_stopped ON jobs (state, id) WHERE NOT deleted AND state IN ('paused', 'failed', 'cancelled');

CREATE TABLE labels (
    job_id bigint NOT NULL REFERENCES jobs ON DELETE CASCADE,
    label  text   NOT NULL CHECK (label <> ''),
    PRIMARY KEY (job_id, label)
);
CREATE INDEX ON labels (label, job_id);

CREATE VIEW job_list AS
SELECT j.id AS job_id, p.size::integer AS n, p.plain, p.id AS problem_id, p.names, j.goal, j.method, j.plan_version % 1000 AS plan_version,
       j.priority::text,
       CASE WHEN j.state = 'running' AND j.units_done = 0 AND j.started_at IS NULL
                 AND NOT EXISTS (SELECT FROM leases WHERE job_id = j.id AND worker_id IS NOT NULL AND expires_at > now() AND NOT solved)
            THEN 'queued' ELSE j.state END AS state,
       CASE WHEN j.state = 'failed' THEN coalesce(j.failure, 'error') END AS failure, j.error,
       CASE WHEN j.verifies IS NULL THEN j.result::numeric END AS count, j.verifies,
       ARRAY(SELECT label FROM labels WHERE job_id = j.id ORDER BY label) AS labels, j.submitter,
       j.units, j.units_done, j.cpu_seconds, j.created_at, j.started_at, j.finished_at
FROM jobs j JOIN problems p ON p.id = j.problem_id WHERE NOT j.deleted;
COMMENT ON VIEW job_list IS 'Every job, whatever its state.';

-- Lets each role do with some new tables what it can with the leases.
CREATE PROCEDURE grant_like_leases(tables text) LANGUAGE plpgsql AS $$
DECLARE
    held record;
BEGIN
    FOR held IN SELECT DISTINCT a.privilege_type, CASE a.grantee WHEN 0 THEN 'PUBLIC' ELSE a.grantee::regrole::text END AS grantee
                FROM pg_class c, aclexplode(c.relacl) a WHERE c.oid = 'leases'::regclass
    LOOP
        EXECUTE format('GRANT %s ON %s TO %s', held.privilege_type, tables, held.grantee);
    END LOOP;
END $$;
CALL grant_like_leases('labels, job_list');

-- A held job is a total that another is about to build on. It is locked, so that it cannot
-- end unnoticed, and it gets the draft's labels only if it is made for it.
CREATE OR REPLACE FUNCTION submit_job(problem bigint, d draft, sweep_run bigint, held boolean) RETURNS submitted LANGUAGE plpgsql AS $$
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

-- +goose StatementEnd
