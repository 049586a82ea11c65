-- Requests that are carried out once, however often they are sent within a day.

CREATE FUNCTION is_remembered(request requests) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT request.created_at > now() - interval '1 day'
$$;

-- Reports whether a request has yet to be carried out. A repeat that comes meanwhile waits for that to commit.
CREATE FUNCTION claim_request(of_key bytea, its_fingerprint bytea) RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    claimed requests;
BEGIN
    DELETE FROM requests WHERE key = of_key AND NOT is_remembered(requests);
    -- Each request clears away more than it adds.
    DELETE FROM requests WHERE key = ANY (ARRAY(
        SELECT key FROM requests WHERE key = ANY (ARRAY(SELECT key FROM requests ORDER BY created_at LIMIT 4)) AND NOT is_remembered(requests) FOR UPDATE SKIP LOCKED));
    INSERT INTO requests (key, fingerprint) VALUES (of_key, its_fingerprint)
    ON CONFLICT (key) DO UPDATE SET key = of_key RETURNING * INTO claimed;
    IF claimed.fingerprint <> its_fingerprint THEN
        RAISE 'the key is that of another request' USING ERRCODE = 'QN003';
    END IF;
    RETURN claimed.outcome IS NULL;
END $$;

CREATE FUNCTION keep_outcome(of_key bytea, its_outcome json) RETURNS boolean LANGUAGE sql AS $$
    UPDATE requests SET outcome = coalesce(its_outcome, 'null') WHERE key = of_key RETURNING true
$$;

-- Keeps the first reply to a request.
CREATE FUNCTION keep_reply(of_key bytea, its_fingerprint bytea, its_reply json) RETURNS void LANGUAGE sql AS $$
    SELECT claim_request(of_key, its_fingerprint);
    UPDATE requests SET reply = its_reply WHERE key = of_key AND reply IS NULL;
$$;

-- Undoes the transaction, so that a request that is refused stores nothing, not even its key.
CREATE FUNCTION undo_for(r refusal) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'the change is refused' USING ERRCODE = 'QN004', DETAIL = to_json(r);
END $$;
