-- Findings: the checks of a whole job that have failed. Each stays open until its job has been repaired.

CREATE FUNCTION record_finding(of_job bigint, of_kind text, its_detail text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    SET LOCAL synchronous_commit TO DEFAULT;
    UPDATE jobs SET contested = true WHERE id = of_job AND verifies IS NULL AND NOT deleted;
    IF FOUND THEN
        INSERT INTO findings (job_id, kind, detail) VALUES (of_job, of_kind, its_detail) ON CONFLICT DO NOTHING;
    END IF;
END $$;

-- The checks that a finished job fails by its numbers alone. By Burnside's lemma, a total
-- and the sum of a fundamental count's units add up to eight times that count.
CREATE FUNCTION flaws_of(job jobs) RETURNS TABLE (kind text, detail text) LANGUAGE sql STABLE AS $$
    SELECT checks.kind, format(checks.detail, job.result, checks.held_to, job.subtotal)
    FROM problems p JOIN published() known ON known.n = p.size AND p.plain,
         LATERAL (SELECT CASE job.goal WHEN 'fundamental' THEN known.fundamental WHEN 'first' THEN NULL ELSE known.total END AS result,
                         CASE WHEN job.total_job IS NOT NULL THEN (SELECT result FROM jobs WHERE id = job.total_job) END AS total) expected,
         LATERAL (VALUES
             ('published', job.result <> expected.result, expected.result, 'gave %s, but the published value is %s'),
             ('published', job.goal = 'first' AND job.result <> sign(known.total), known.total, 'contradicts the published number of solutions, %2$s'),
             ('published', job.goal = 'fundamental' AND job.subtotal <> known.symmetrical, known.symmetrical,
              'counted %3$s for the symmetric solutions, but the published value is %2$s'),
             ('residue', job.goal IN ('count', 'solutions') AND (job.result + known.symmetrical) % 8 <> 0, known.symmetrical,
              'gave %s, but that and the published %s for the symmetric solutions make no multiple of 8'),
             ('sum', 8 * job.result <> expected.total + job.subtotal, expected.total, 'gave %s, which does not follow from the total %s')
         ) checks (kind, fails, held_to, detail)
    WHERE p.id = job.problem_id AND checks.fails
$$;

-- Records the flaws of a job's new result, and of the results that are built on it.
CREATE FUNCTION check_result(of_job bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM record_finding(j.id, flaw.kind, flaw.detail)
    FROM jobs j, flaws_of(j) flaw WHERE j.id = ANY (of_job || ARRAY(SELECT id FROM jobs WHERE total_job = of_job)) AND j.state = 'done';
END $$;

-- Records what adding up a job has found, unless the job has ended or been reopened since. It reports whether it did.
CREATE FUNCTION record_audit(of_job bigint, had_finished timestamptz, kind text, detail text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    unchanged boolean;
BEGIN
    PERFORM FROM jobs WHERE id = of_job AND finished_at IS NOT DISTINCT FROM had_finished AND NOT deleted AND NOT units_dropped FOR NO KEY UPDATE;
    unchanged := FOUND;
    PERFORM record_finding(of_job, kind, detail) WHERE unchanged;
    RETURN unchanged;
END $$;
