-- +goose Up
-- +goose StatementBegin

LOCK TABLE jobs, leases, workers;

-- A worker's level says what it can do besides cutting plans. Level 1 saves its
-- place, yields, and heeds a time limit.
--
-- Workers of level 0 leave a job alone only if its plan_version is too high for
-- them. So until a job is done, that column holds all that the job needs of a
-- worker: its plan version, plus 1000 for each level.
ALTER TABLE workers
    ADD level   integer NOT NULL DEFAULT 0,
    ADD ahead   integer NOT NULL DEFAULT 0, -- further units that it wants in the window, since its own are so quick
    ADD trouble text; -- what a server is refusing it

CREATE FUNCTION meets(plan_version integer, level integer, needs integer) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT needs % 1000 <= plan_version AND needs / 1000 <= level
$$;

ALTER TABLE jobs
    ADD share_id  bigint,
    ADD cpu_limit double precision CHECK (cpu_limit > 0),
    ADD failure   text,        -- the kind of its error, for scripts
    ADD moved_at  timestamptz, -- when a worker last reported work on it
    ADD sum_due   timestamptz, -- it has all its units; after this time, anyone may add them up
    ADD purge_due timestamptz, -- it has rows to remove; after this time, anyone may remove them
    ADD deleted   boolean NOT NULL DEFAULT false,
    ADD CONSTRAINT deleted_jobs_stay_ended CHECK (NOT deleted OR state = 'cancelled');

CREATE INDEX jobs_open ON jobs (id) WHERE state IN ('running', 'paused');
CREATE INDEX jobs_ended ON jobs (id) WHERE state NOT IN ('running', 'paused') AND NOT deleted;
CREATE INDEX jobs_by_goal ON jobs (problem_id, goal, state, id) WHERE verifies IS NULL;
CREATE INDEX jobs_by_result ON jobs (problem_id, goal, result) WHERE state = 'done' AND verifies IS NULL;
CREATE INDEX jobs_timed_out ON jobs (problem_id) WHERE state = 'failed' AND failure = 'timeout';
CREATE INDEX jobs_to_sum ON jobs (sum_due) WHERE state = 'running' AND sum_due IS NOT NULL;
CREATE INDEX jobs_to_purge ON jobs (purge_due) WHERE purge_due IS NOT NULL;

ALTER TABLE leases
    ADD place       bytea,                               -- where its search goes on
    ADD cpu_seconds double precision NOT NULL DEFAULT 0, -- so far; its job's cpu_seconds has them too
    ADD solved      boolean NOT NULL DEFAULT false,      -- it waits only to be committed, and takes no slot
    ADD must_yield  boolean NOT NULL DEFAULT false,      -- another job is owed its slot
    ADD surplus     boolean NOT NULL DEFAULT false;      -- the window is too full to replace it
CREATE INDEX leases_to_offer ON leases (job_id, unit) WHERE ticket IS NULL;

-- The full chunks of units that are still under way. A chunk is the same
-- whichever worker makes it, so it needs no owner.
CREATE TABLE staged_chunks (
    job_id    bigint  NOT NULL REFERENCES jobs ON DELETE CASCADE,
    unit      bigint  NOT NULL,
    seq       integer NOT NULL,
    solutions integer NOT NULL,
    data      bytea   NOT NULL,
    PRIMARY KEY (job_id, unit, seq)
);
ALTER TABLE staged_chunks ALTER data SET STORAGE EXTERNAL;

-- A share is the jobs of one submission that have the same priority and needs.
-- Shares of one priority get equal CPU time, however many jobs they have.
-- Time is indexed in coarse turns, so that short units seldom change the index.
CREATE FUNCTION turn_at(seconds double precision) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT floor(seconds * 20)::bigint
$$;

CREATE TABLE shares (
    id           bigint           GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    submitted_at timestamptz      NOT NULL DEFAULT now(), -- the same throughout one transaction
    priority     priority         NOT NULL,
    needs        integer          NOT NULL,
    served       double precision NOT NULL DEFAULT 0,
    turn         bigint           NOT NULL DEFAULT 0,
    waiting      boolean          NOT NULL DEFAULT false  -- it may have jobs on the agenda
);
CREATE INDEX ON shares (submitted_at);
CREATE INDEX shares_waiting ON shares (priority DESC, turn, id) WHERE waiting;

-- The jobs that may have a unit to offer. It has no foreign keys, which would
-- wait for a job that someone has locked.
CREATE TABLE agenda (
    job_id   bigint PRIMARY KEY,
    share_id bigint NOT NULL,
    turn     bigint NOT NULL
);
CREATE INDEX ON agenda (share_id, turn, job_id);

-- When the window was last filled by a build that knows these needs.
CREATE TABLE fills (
    known     integer[]   PRIMARY KEY,
    filled_at timestamptz NOT NULL
);

-- A role that could work on the queue before can do so still.
DO $$
DECLARE
    held record;
BEGIN
    FOR held IN SELECT a.privilege_type, CASE a.grantee WHEN 0 THEN 'PUBLIC' ELSE a.grantee::regrole::text END AS grantee
                FROM pg_class c, aclexplode(c.relacl) a WHERE c.oid = 'leases'::regclass
    LOOP
        EXECUTE format('GRANT %s ON staged_chunks, shares, agenda, fills TO %s', held.privilege_type, held.grantee);
    END LOOP;
END $$;

-- These give the same answers as before, by look-ups that do not grow with a problem's history.
CREATE OR REPLACE FUNCTION disputed(problem bigint) RETURNS boolean LANGUAGE plpgsql STABLE SET search_path FROM CURRENT
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (
        SELECT coalesce(min(lowest) FILTER (WHERE asked IN ('count', 'solutions')) < max(highest) FILTER (WHERE asked IN ('count', 'solutions'))
                        OR bool_or(asked = 'fundamental' AND lowest < highest)
                        OR min(lowest) = 0 AND max(highest) > 0, false)
        FROM unnest(ARRAY['count', 'fundamental', 'first', 'solutions']) asked,
             LATERAL (SELECT min(result) AS lowest, max(result) AS highest FROM jobs
                      WHERE problem_id = problem AND goal = asked AND state = 'done' AND verifies IS NULL) results
    ) OR EXISTS (SELECT FROM conflicts c WHERE (SELECT problem_id FROM jobs WHERE id = c.job_id) = problem);
END $$;

-- +goose StatementEnd
