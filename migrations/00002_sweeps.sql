-- +goose Up

CREATE TABLE sweeps (
    id        bigint      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name      text        NOT NULL UNIQUE CHECK (name <> ''),
    sizes     integer[]   NOT NULL CHECK (cardinality(sizes) > 0),
    cron      text        NOT NULL,
    zone      text        NOT NULL,
    method    text        NOT NULL CHECK (method IN ('auto', 'colorsplit', 'bitmask')),
    priority  priority    NOT NULL,
    next_tick timestamptz -- null while paused
);

-- The unique key is what makes a tick fire once.
CREATE TABLE sweep_runs (
    id       bigint      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    sweep_id bigint      NOT NULL REFERENCES sweeps ON DELETE CASCADE,
    tick     timestamptz NOT NULL,
    missed   bigint      NOT NULL CHECK (missed >= 0), -- earlier ticks that this one stands for
    manual   boolean     NOT NULL,
    skipped  boolean     NOT NULL,
    UNIQUE (sweep_id, tick)
);

ALTER TABLE jobs ADD sweep_run_id bigint REFERENCES sweep_runs ON DELETE SET NULL;
CREATE INDEX ON jobs (sweep_run_id) WHERE sweep_run_id IS NOT NULL;
CREATE INDEX jobs_swept_with_units ON jobs (sweep_run_id) WHERE sweep_run_id IS NOT NULL AND NOT units_dropped;
