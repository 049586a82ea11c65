-- The types that functions take and return. This file sorts first, and so is loaded first.
--
-- Each function that Go calls is one round trip, so no lock is held while the network is awaited. Their settings
-- keep them on indexes: the queue's tables grow from nothing to thousands of rows faster than their statistics follow.

-- A draft is a job to be made, or found if there is one like it. A fundamental
-- count also has the method and the units of the total that it builds on.
CREATE TYPE draft AS (
    board bytea, plain boolean, name text, goal text, method text, plan_version integer, units bigint, total_method text, total_units bigint,
    any_method boolean, exact_version boolean, force boolean, priority priority, max_solutions bigint, cpu_limit double precision,
    double_check double precision, check_seed bigint, submitter text, labels text[]);

CREATE TYPE submitted AS (job bigint, reused boolean, raised text[]);

-- An offer is guessable if its job is, and it has not been made before, so that its unit has no saved place.
CREATE TYPE offer AS (ticket uuid, job bigint, unit bigint, offered_at timestamptz, guessable boolean);

-- A standing is a job's claim to a slot.
CREATE TYPE standing AS (priority priority, share bigint, share_served double precision, job_served double precision);

-- What a worker says of a unit that it holds. The place is null unless it is new.
CREATE TYPE report AS (ticket uuid, cpu_seconds double precision, place bytea, solved boolean);

-- What a commit or a hand-back did. A complete job has all its units, and waits to be added up.
CREATE TYPE receipt AS (counted boolean, conflict boolean, ended boolean, complete boolean, offers offer[]);

-- A refusal names the job that keeps a change from being made, and why.
CREATE TYPE refusal AS (job bigint, reason text, state text, other bigint);

-- How far a change has reached: the jobs that it took, those of them that are totals of others, and those that it left to
-- someone else. A deletion also has the CPU time that no other job repeats.
CREATE TYPE reach AS (changed bigint[], totals bigint[], spared bigint[], lost_seconds double precision);

-- What an import did with some lines: they were new units, or further computations that agree or differ. The rest were there already.
CREATE TYPE intake AS (
    job bigint, made boolean, added bigint, agreeing bigint, differing bigint,
    newly_checked bigint, value numeric, cpu_seconds double precision, started_at timestamptz);
