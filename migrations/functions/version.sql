-- A build works on exactly one schema. Each of its calls declares that schema's version, and no table
-- takes a write that declares another, or none. So a build that was frozen during an upgrade changes nothing.

CREATE FUNCTION schema_version() RETURNS bigint LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
BEGIN
    RETURN (SELECT max(version_id) FROM schema_versions);
END $$;

-- A person at psql need declare nothing.
CREATE FUNCTION declared_schema() RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN current_setting('application_name') = 'psql' THEN schema_version()::text ELSE nullif(current_setting('queens.schema', true), '') END
$$;

-- Fails unless a version is the database's, and declares it for the rest of the transaction. Every build
-- from schema 18 on starts each call with this, so its name, its argument and its error code never change.
CREATE OR REPLACE FUNCTION require_schema(version text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF version IS DISTINCT FROM schema_version()::text THEN
        RAISE 'the database has schema version %, and this build of queens has %: use a build of schema version %',
            schema_version(), coalesce(version, 'an older one'), schema_version() USING ERRCODE = 'QN002';
    END IF;
    RETURN set_config('queens.schema', version, true) IS NOT NULL;
END $$;

CREATE FUNCTION refuse_other_builds() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM require_schema(declared_schema());
    RETURN NULL;
END $$;
DO $$
DECLARE
    guarded text;
BEGIN
    FOREACH guarded IN ARRAY '{agenda, chunk_ranks, chunks, disputes, due_checks, events, fills, findings, installation, jobs, labels, leases,
        problems, repeats, requests, shares, sign_outs, staged_chunks, staged_lines, submissions, subscriptions, suspects, sweep_runs, sweeps, units, workers}'::text[]
    LOOP
        EXECUTE format('CREATE TRIGGER only_this_schema_writes BEFORE INSERT OR UPDATE OR DELETE ON %I FOR EACH STATEMENT
                        WHEN (current_setting(''queens.schema'', true) IS DISTINCT FROM %L) EXECUTE FUNCTION refuse_other_builds()', guarded, schema_version());
    END LOOP;
END $$;

-- Every build reads the version here when it connects. Those before schema 18 would accept a newer one, so they get the error instead.
CREATE OR REPLACE VIEW queens_migrations AS
SELECT version_id FROM schema_versions
WHERE CASE WHEN current_setting('queens.schema', true) <> '' OR current_setting('application_name') = 'psql' THEN true ELSE require_schema(NULL) END;
GRANT SELECT ON queens_migrations TO PUBLIC;
