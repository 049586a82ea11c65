-- Who wants a job, which requests have been carried out, and which sign-ins have ended.

-- Submissions with the same labels cannot be told apart, so they share a row, which has the time of the latest.
-- A total that was only made for a fundamental count has none.
CREATE TABLE submissions (
    job_id       bigint NOT NULL REFERENCES jobs ON DELETE CASCADE,
    labels       text[] NOT NULL,
    digest       uuid NOT NULL, -- of the labels, which may be too long for an index
    submitted_at timestamptz NOT NULL,
    PRIMARY KEY (job_id, digest));
-- Earlier versions kept only the labels, so each counts as one submission.
INSERT INTO submissions SELECT id, given, md5(given::text)::uuid, created_at
FROM jobs LEFT JOIN labels ON job_id = id, array_remove(ARRAY[label], NULL) given WHERE verifies IS NULL;

-- The outcome is stored with the change itself. The reply is what a server then made of it.
CREATE TABLE requests (
    key         bytea PRIMARY KEY,
    fingerprint bytea NOT NULL,
    outcome     json,
    reply       json,
    created_at  timestamptz NOT NULL DEFAULT now());
CREATE INDEX ON requests (created_at);

CREATE TABLE sign_outs (id text PRIMARY KEY, expires_at timestamptz NOT NULL, created_at timestamptz NOT NULL DEFAULT now());
CREATE INDEX ON sign_outs (created_at);
