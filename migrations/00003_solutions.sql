-- +goose Up

-- A unit's solutions, in order. docs/storage.md describes the data.
CREATE TABLE chunks (
    job_id    bigint  NOT NULL,
    unit      bigint  NOT NULL,
    seq       integer NOT NULL CHECK (seq >= 0),
    solutions integer NOT NULL CHECK (solutions > 0),
    data      bytea   NOT NULL,
    PRIMARY KEY (job_id, unit, seq),
    FOREIGN KEY (job_id, unit) REFERENCES units ON DELETE CASCADE
);
ALTER TABLE chunks ALTER data SET STORAGE EXTERNAL; -- it does not compress

-- Written when a job finishes. A table of its own, so that no chunk is rewritten.
CREATE TABLE chunk_ranks (
    job_id     bigint  NOT NULL REFERENCES jobs ON DELETE CASCADE,
    first_rank bigint  NOT NULL CHECK (first_rank >= 0),
    unit       bigint  NOT NULL,
    seq        integer NOT NULL,
    PRIMARY KEY (job_id, first_rank)
);
