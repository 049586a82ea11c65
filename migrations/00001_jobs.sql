-- +goose Up

-- Names this database's queues, so that several can share one Redis.
CREATE TABLE installation (
    id       uuid    NOT NULL DEFAULT gen_random_uuid(),
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row)
);
INSERT INTO installation DEFAULT VALUES;

CREATE DOMAIN tally AS numeric CHECK (VALUE >= 0 AND scale(VALUE) = 0 AND VALUE <> 'NaN');
CREATE TYPE priority AS ENUM ('low', 'normal', 'high');

CREATE TABLE problems (
    id    bigint   GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    size  smallint NOT NULL CHECK (size BETWEEN 1 AND 64),
    board bytea    NOT NULL UNIQUE CHECK (length(board) = 8 * size), -- open squares, a word a row
    plain boolean  NOT NULL,
    names text[]   NOT NULL DEFAULT '{}'                             -- files it was submitted from
);

-- One row for each worker process that ever ran, since units name theirs.
CREATE TABLE workers (
    id           bigint      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    host         text        NOT NULL,
    pid          integer     NOT NULL,
    build        text        NOT NULL,
    kernel       text        NOT NULL,
    plan_version integer     NOT NULL,
    slots        integer     NOT NULL CHECK (slots > 0),
    started_at   timestamptz NOT NULL DEFAULT now(),
    live_until   timestamptz NOT NULL
);
CREATE INDEX ON workers (live_until);

CREATE TABLE jobs (
    id             bigint           GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    problem_id     bigint           NOT NULL REFERENCES problems,
    goal           text             NOT NULL CHECK (goal IN ('count', 'fundamental', 'first', 'solutions')),
    method         text             NOT NULL CHECK (method IN ('colorsplit', 'bitmask')),
    plan_version   integer          NOT NULL CHECK (plan_version > 0),
    priority       priority         NOT NULL,
    state          text             NOT NULL DEFAULT 'running'
                                    CHECK (state IN ('running', 'paused', 'done', 'failed', 'cancelled')),
    units          bigint           NOT NULL CHECK (units > 0),
    units_offered  bigint           NOT NULL DEFAULT 0 CHECK (units_offered BETWEEN 0 AND units),
    units_done     bigint           NOT NULL DEFAULT 0 CHECK (units_done BETWEEN 0 AND units),
    units_dropped  boolean          NOT NULL DEFAULT false,
    subtotal       tally            NOT NULL DEFAULT 0, -- of the finished units; never an answer
    cpu_seconds    double precision NOT NULL DEFAULT 0,
    wall_seconds   double precision NOT NULL DEFAULT 0,
    served         double precision NOT NULL,           -- the job with the least is served next
    total_job      bigint           REFERENCES jobs ON DELETE SET NULL, -- what a fundamental count waits for
    verifies       bigint           REFERENCES jobs ON DELETE CASCADE,
    sample         bigint[],                            -- the units that a verification recomputes; null for all
    max_solutions  bigint           CHECK (max_solutions > 0),
    result         tally,
    solution       smallint[],
    builds         text[]           NOT NULL DEFAULT '{}',
    error          text,
    created_at     timestamptz      NOT NULL DEFAULT now(),
    started_at     timestamptz,
    finished_at    timestamptz,
    CONSTRAINT only_done_jobs_have_results CHECK ((state = 'done') = (result IS NOT NULL)),
    CONSTRAINT done_jobs_have_all_units CHECK (state <> 'done' OR units_done = units AND finished_at IS NOT NULL),
    CONSTRAINT failed_jobs_say_why CHECK ((state = 'failed') = (error IS NOT NULL)),
    CONSTRAINT only_done_jobs_drop_units CHECK (state = 'done' OR NOT units_dropped),
    CONSTRAINT samples_fit CHECK (sample IS NULL OR verifies IS NOT NULL AND cardinality(sample) = units)
);
CREATE INDEX ON jobs (problem_id);
CREATE INDEX ON jobs (total_job) WHERE total_job IS NOT NULL;
CREATE INDEX ON jobs (verifies) WHERE verifies IS NOT NULL;
CREATE INDEX jobs_running ON jobs (id) WHERE state = 'running';

-- Finished units. The key is what makes a unit count once.
CREATE TABLE units (
    job_id      bigint      NOT NULL REFERENCES jobs ON DELETE CASCADE,
    unit        bigint      NOT NULL CHECK (unit >= 0),
    worker_id   bigint      NOT NULL REFERENCES workers,
    finished_at timestamptz NOT NULL DEFAULT now(),
    cpu_seconds real        NOT NULL CHECK (cpu_seconds >= 0),
    value       tally       NOT NULL,
    solution    smallint[],
    PRIMARY KEY (job_id, unit)
);

-- Units under way: every unit below its job's units_offered is here or in units.
-- Without a ticket it waits to be offered; with one it is in the queue; with a
-- worker too it is being solved.
CREATE TABLE leases (
    job_id     bigint   NOT NULL REFERENCES jobs ON DELETE CASCADE,
    unit       bigint   NOT NULL CHECK (unit >= 0),
    ticket     uuid     UNIQUE,
    offered_at timestamptz,
    worker_id  bigint   REFERENCES workers,
    expires_at timestamptz,
    failures   integer  NOT NULL DEFAULT 0,
    losses     integer  NOT NULL DEFAULT 0,
    PRIMARY KEY (job_id, unit),
    CONSTRAINT held_leases_expire CHECK (worker_id IS NULL OR ticket IS NOT NULL AND expires_at IS NOT NULL)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

-- Second results for a unit that differ from the first.
CREATE TABLE conflicts (
    job_id    bigint      NOT NULL REFERENCES jobs ON DELETE CASCADE,
    unit      bigint      NOT NULL,
    found_by  bigint      NOT NULL REFERENCES jobs ON DELETE CASCADE, -- the job itself, or a verification
    worker_id bigint      NOT NULL REFERENCES workers,
    value     tally       NOT NULL,
    found_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (job_id, unit, found_by, worker_id)
);
CREATE INDEX ON conflicts (found_by);

-- Derived, so that deleting the wrong job settles a dispute.
-- +goose StatementBegin
CREATE FUNCTION disputed(problem bigint) RETURNS boolean LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT count(DISTINCT result) FILTER (WHERE goal IN ('count', 'solutions')) > 1
        OR count(DISTINCT result) FILTER (WHERE goal = 'fundamental') > 1
        OR count(DISTINCT result > 0) > 1
        OR EXISTS (SELECT FROM conflicts c JOIN jobs j ON j.id = c.job_id WHERE j.problem_id = problem)
    FROM jobs WHERE problem_id = problem AND state = 'done' AND verifies IS NULL
$$;
-- +goose StatementEnd

CREATE VIEW result_history AS
SELECT p.size::integer AS n, p.plain, j.goal, j.result::numeric AS count, j.solution,
       p.disputed, p.id AS problem_id, p.names, j.id AS job_id, j.method, j.plan_version,
       j.builds, j.cpu_seconds, j.started_at, j.finished_at
FROM jobs j
JOIN (SELECT *, disputed(id) FROM problems OFFSET 0) p ON p.id = j.problem_id -- OFFSET: once a problem
WHERE j.state = 'done' AND j.verifies IS NULL;

CREATE VIEW results AS
SELECT * FROM result_history
WHERE job_id IN (SELECT max(id) FROM jobs WHERE state = 'done' AND verifies IS NULL GROUP BY problem_id, goal);

COMMENT ON VIEW result_history IS 'Every finished job''s answer.';
COMMENT ON VIEW results IS 'The newest answer for each problem and goal.';
