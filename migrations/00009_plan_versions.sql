-- +goose Up
-- +goose StatementBegin

-- A draft that asks for its plan version reuses only a job of that version.
-- Clients that do not know the attribute send none.
ALTER TYPE draft ADD ATTRIBUTE exact_version boolean;

-- Finds a job that answers a draft: a finished one, or else one under way. A
-- finished set answers a count too. A draft with a time limit joins no job without one.
-- Ordering by more than the id keeps Postgres from searching all jobs backwards.
CREATE OR REPLACE FUNCTION find_job(problem bigint, d draft) RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
    RETURN (
        SELECT latest.id
        FROM (VALUES (1, d.goal, 'done'), (2, CASE d.goal WHEN 'count' THEN 'solutions' END, 'done'), (3, d.goal, 'running'), (4, d.goal, 'paused'))
             AS choice (rank, goal, state),
             LATERAL (SELECT j.id FROM jobs j
                      WHERE j.problem_id = problem AND j.goal = choice.goal AND j.state BETWEEN choice.state AND choice.state AND j.verifies IS NULL
                        AND (d.any_method OR j.method = d.method) AND (j.state = 'done' OR d.cpu_limit IS NULL OR j.cpu_limit IS NOT NULL)
                        AND (d.exact_version IS NOT TRUE OR j.plan_version % 1000 = d.needs % 1000)
                      ORDER BY j.state DESC, j.id DESC LIMIT 1) latest
        ORDER BY choice.rank LIMIT 1);
END $$;

-- +goose StatementEnd
