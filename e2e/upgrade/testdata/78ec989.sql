SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.priority AS ENUM (
    'low',
    'normal',
    'high'
);
CREATE DOMAIN public.tally AS numeric
	CONSTRAINT tally_check CHECK (((VALUE >= (0)::numeric) AND (scale(VALUE) = 0) AND (VALUE <> 'NaN'::numeric)));
CREATE FUNCTION public.disputed(problem bigint) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO '$user', 'public'
    AS $$
    SELECT count(DISTINCT result) FILTER (WHERE goal IN ('count', 'solutions')) > 1
        OR count(DISTINCT result) FILTER (WHERE goal = 'fundamental') > 1
        OR count(DISTINCT result > 0) > 1
        OR EXISTS (SELECT FROM conflicts c JOIN jobs j ON j.id = c.job_id WHERE j.problem_id = problem)
    FROM jobs WHERE problem_id = problem AND state = 'done' AND verifies IS NULL
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.chunk_ranks (
    job_id bigint NOT NULL,
    first_rank bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    CONSTRAINT chunk_ranks_first_rank_check CHECK ((first_rank >= 0))
);
CREATE TABLE public.chunks (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    seq integer NOT NULL,
    solutions integer NOT NULL,
    data bytea NOT NULL,
    CONSTRAINT chunks_seq_check CHECK ((seq >= 0)),
    CONSTRAINT chunks_solutions_check CHECK ((solutions > 0))
);
ALTER TABLE ONLY public.chunks ALTER COLUMN data SET STORAGE EXTERNAL;
CREATE TABLE public.conflicts (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    found_by bigint NOT NULL,
    worker_id bigint NOT NULL,
    value public.tally NOT NULL,
    found_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.installation (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    only_row boolean DEFAULT true NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    problem_id bigint NOT NULL,
    goal text NOT NULL,
    method text NOT NULL,
    plan_version integer NOT NULL,
    priority public.priority NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    units bigint NOT NULL,
    units_offered bigint DEFAULT 0 NOT NULL,
    units_done bigint DEFAULT 0 NOT NULL,
    units_dropped boolean DEFAULT false NOT NULL,
    subtotal public.tally DEFAULT 0 NOT NULL,
    cpu_seconds double precision DEFAULT 0 NOT NULL,
    wall_seconds double precision DEFAULT 0 NOT NULL,
    served double precision NOT NULL,
    total_job bigint,
    verifies bigint,
    sample bigint[],
    max_solutions bigint,
    result public.tally,
    solution smallint[],
    builds text[] DEFAULT '{}'::text[] NOT NULL,
    error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    sweep_run_id bigint,
    CONSTRAINT done_jobs_have_all_units CHECK (((state <> 'done'::text) OR ((units_done = units) AND (finished_at IS NOT NULL)))),
    CONSTRAINT failed_jobs_say_why CHECK (((state = 'failed'::text) = (error IS NOT NULL))),
    CONSTRAINT jobs_check CHECK (((units_offered >= 0) AND (units_offered <= units))),
    CONSTRAINT jobs_check1 CHECK (((units_done >= 0) AND (units_done <= units))),
    CONSTRAINT jobs_goal_check CHECK ((goal = ANY (ARRAY['count'::text, 'fundamental'::text, 'first'::text, 'solutions'::text]))),
    CONSTRAINT jobs_max_solutions_check CHECK ((max_solutions > 0)),
    CONSTRAINT jobs_method_check CHECK ((method = ANY (ARRAY['colorsplit'::text, 'bitmask'::text]))),
    CONSTRAINT jobs_plan_version_check CHECK ((plan_version > 0)),
    CONSTRAINT jobs_state_check CHECK ((state = ANY (ARRAY['running'::text, 'paused'::text, 'done'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT jobs_units_check CHECK ((units > 0)),
    CONSTRAINT only_done_jobs_drop_units CHECK (((state = 'done'::text) OR (NOT units_dropped))),
    CONSTRAINT only_done_jobs_have_results CHECK (((state = 'done'::text) = (result IS NOT NULL))),
    CONSTRAINT samples_fit CHECK (((sample IS NULL) OR ((verifies IS NOT NULL) AND (cardinality(sample) = units))))
);
ALTER TABLE public.jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.leases (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    ticket uuid,
    offered_at timestamp with time zone,
    worker_id bigint,
    expires_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    CONSTRAINT held_leases_expire CHECK (((worker_id IS NULL) OR ((ticket IS NOT NULL) AND (expires_at IS NOT NULL)))),
    CONSTRAINT leases_unit_check CHECK ((unit >= 0))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE public.problems (
    id bigint NOT NULL,
    size smallint NOT NULL,
    board bytea NOT NULL,
    plain boolean NOT NULL,
    names text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT problems_check CHECK ((length(board) = (8 * size))),
    CONSTRAINT problems_size_check CHECK (((size >= 1) AND (size <= 64)))
);
ALTER TABLE public.problems ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.problems_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.queens_migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.queens_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.queens_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW public.result_history AS
 SELECT (p.size)::integer AS n,
    p.plain,
    j.goal,
    (j.result)::numeric AS count,
    j.solution,
    p.disputed,
    p.id AS problem_id,
    p.names,
    j.id AS job_id,
    j.method,
    j.plan_version,
    j.builds,
    j.cpu_seconds,
    j.started_at,
    j.finished_at
   FROM (public.jobs j
     JOIN ( SELECT problems.id,
            problems.size,
            problems.board,
            problems.plain,
            problems.names,
            public.disputed(problems.id) AS disputed
           FROM public.problems
         OFFSET 0) p ON ((p.id = j.problem_id)))
  WHERE ((j.state = 'done'::text) AND (j.verifies IS NULL));
COMMENT ON VIEW public.result_history IS 'Every finished job''s answer.';
CREATE VIEW public.results AS
 SELECT result_history.n,
    result_history.plain,
    result_history.goal,
    result_history.count,
    result_history.solution,
    result_history.disputed,
    result_history.problem_id,
    result_history.names,
    result_history.job_id,
    result_history.method,
    result_history.plan_version,
    result_history.builds,
    result_history.cpu_seconds,
    result_history.started_at,
    result_history.finished_at
   FROM public.result_history
  WHERE (result_history.job_id IN ( SELECT max(jobs.id) AS max
           FROM public.jobs
          WHERE ((jobs.state = 'done'::text) AND (jobs.verifies IS NULL))
          GROUP BY jobs.problem_id, jobs.goal));
COMMENT ON VIEW public.results IS 'The newest answer for each problem and goal.';
CREATE TABLE public.sweep_runs (
    id bigint NOT NULL,
    sweep_id bigint NOT NULL,
    tick timestamp with time zone NOT NULL,
    missed bigint NOT NULL,
    manual boolean NOT NULL,
    skipped boolean NOT NULL,
    CONSTRAINT sweep_runs_missed_check CHECK ((missed >= 0))
);
ALTER TABLE public.sweep_runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sweep_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sweeps (
    id bigint NOT NULL,
    name text NOT NULL,
    sizes integer[] NOT NULL,
    cron text NOT NULL,
    zone text NOT NULL,
    method text NOT NULL,
    priority public.priority NOT NULL,
    next_tick timestamp with time zone,
    CONSTRAINT sweeps_method_check CHECK ((method = ANY (ARRAY['auto'::text, 'colorsplit'::text, 'bitmask'::text]))),
    CONSTRAINT sweeps_name_check CHECK ((name <> ''::text)),
    CONSTRAINT sweeps_sizes_check CHECK ((cardinality(sizes) > 0))
);
ALTER TABLE public.sweeps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sweeps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.units (
    job_id bigint NOT NULL,
    unit bigint NOT NULL,
    worker_id bigint NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL,
    cpu_seconds real NOT NULL,
    value public.tally NOT NULL,
    solution smallint[],
    CONSTRAINT units_cpu_seconds_check CHECK ((cpu_seconds >= (0)::double precision)),
    CONSTRAINT units_unit_check CHECK ((unit >= 0))
);
CREATE TABLE public.workers (
    id bigint NOT NULL,
    host text NOT NULL,
    pid integer NOT NULL,
    build text NOT NULL,
    kernel text NOT NULL,
    plan_version integer NOT NULL,
    slots integer NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    live_until timestamp with time zone NOT NULL,
    CONSTRAINT workers_slots_check CHECK ((slots > 0))
);
ALTER TABLE public.workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.chunk_ranks VALUES
	(5, 0, 0, 0),
	(5, 28, 1, 0),
	(5, 58, 2, 0),
	(5, 105, 3, 0),
	(5, 149, 4, 0),
	(5, 152, 5, 0),
	(5, 163, 6, 0),
	(6, 0, 0, 0);
INSERT INTO public.chunks VALUES
	(5, 0, 0, 28, '\x011c00804450340017702070221c80040d88d253800548440ea24169945021284200c9c95cb7'),
	(5, 1, 0, 30, '\x011e0001b404c5222a201c4ea800f2dc490368205301c90aa4939c40942a47a844d111a7ae7782'),
	(5, 2, 0, 47, '\x012f0002946002a744cb03440920aa242320b3047470a4820c2586182088004e5122d54ce02c80851198640a8ac0e3141d2600976549a2'),
	(5, 3, 0, 44, '\x012c000354810ea320a40384804925b07008c89408a944804a0c920cc047a7821c891284a98288a940c9505145d60189ac14dd'),
	(5, 4, 0, 3, '\x010300842870024c0f574c'),
	(5, 5, 0, 11, '\x010b0014c858802925486a28c113012dd013d5'),
	(5, 6, 0, 13, '\x010d0024821a0a452825a0062318066f8a969f'),
	(6, 0, 0, 2, '\x01020084916ceeee2c'),
	(23, 0, 0, 64, '\x01400080d471286a0271612222422845ca0668d102c16605ea04954c0249c5304ce0e1f0940875f8403a0021a4670432592019312d32409149a1b0998016901c6153d9415bc07081414895346977a437'),
	(23, 1, 0, 48, '\x0130008148486d9a30893a20347458c00c6584ba8940c7932990729d5a88280536876481d290c8451a8c10c425acc481e44101abe0a7844980c39c46f2a9881345297151fa24'),
	(24, 6, 0, 1, '\x010100083240c08f37'),
	(24, 10, 0, 1, '\x010100083b1b13bcc1'),
	(24, 11, 0, 1, '\x0101004827ff01523c'),
	(24, 16, 0, 1, '\x010100105dc98a2d83'),
	(24, 41, 0, 2, '\x01020081840172bc87d2'),
	(24, 42, 0, 1, '\x010100c14cb4e34033'),
	(24, 48, 0, 5, '\x010500c986073558002761da25'),
	(24, 49, 0, 2, '\x01020009db5200cb4adf00'),
	(24, 52, 0, 1, '\x010100510c9c2d656b'),
	(24, 54, 0, 1, '\x010100d136028ce72c03'),
	(24, 55, 0, 2, '\x0102001149ab06cc6337df'),
	(24, 56, 0, 2, '\x01020019ad0537870dde'),
	(24, 58, 0, 1, '\x010100991b74c17907'),
	(24, 59, 0, 3, '\x010300d948c10a666238d9'),
	(24, 60, 0, 4, '\x01040021b4a85117c94056d8'),
	(24, 62, 0, 2, '\x010200a15b049ab8d500'),
	(24, 63, 0, 2, '\x010200e1903506a776a7'),
	(24, 65, 0, 1, '\x010100693c7d99ee2c'),
	(24, 67, 0, 2, '\x010200e9a60816c6a9b5'),
	(24, 68, 0, 2, '\x01020029c3459fb213f6'),
	(24, 72, 0, 1, '\x010100c2121b098a26'),
	(24, 73, 0, 1, '\x0101000275301eb6c8'),
	(24, 74, 0, 1, '\x0101004265ba7bd2c7'),
	(24, 81, 0, 4, '\x01040012924173f6abac6722'),
	(24, 83, 0, 3, '\x010300921e480173c98917'),
	(24, 84, 0, 2, '\x010200d2a25600210bb0f7'),
	(24, 85, 0, 4, '\x0104001281ca143c001cff37b0'),
	(24, 86, 0, 5, '\x0105001a12ef0a861b8855ab47'),
	(24, 87, 0, 3, '\x0103005ad8551700c4461c69'),
	(24, 88, 0, 1, '\x0101009a18017f24b0ea'),
	(24, 89, 0, 2, '\x010200da904a0025b7afbe'),
	(24, 90, 0, 3, '\x0103001a712aad01141ee34c'),
	(24, 92, 0, 3, '\x01030062d05d1877667e85'),
	(24, 94, 0, 3, '\x010300e2a088c200f85f57e4'),
	(24, 95, 0, 1, '\x0101002a12f51e83b6'),
	(24, 96, 0, 1, '\x0101006a1ee9b4a75b'),
	(24, 98, 0, 1, '\x010100ea4201c4e276bd'),
	(24, 101, 0, 2, '\x01020043246b63b35ecd'),
	(24, 103, 0, 2, '\x010200c34ad10b2d1bf5'),
	(24, 105, 0, 1, '\x0101000be667ed341a'),
	(24, 107, 0, 3, '\x0103008b262603f15568e0'),
	(24, 108, 0, 2, '\x010200cbe09503c75df397'),
	(24, 109, 0, 5, '\x0105000ba10b54fb2c031d0d4212'),
	(24, 110, 0, 2, '\x01020013e602a81d8f2a'),
	(24, 111, 0, 2, '\x01020053a60866717676'),
	(24, 112, 0, 4, '\x01040093c2b6a25404ae660ea8'),
	(24, 114, 0, 4, '\x0104001b18856650193aad83c2');
INSERT INTO public.conflicts VALUES
	(8, 0, 10, 1, 28, '2026-12-25 13:12:32.052347+00');
INSERT INTO public.installation VALUES
	('1a7d9a4d-4ab6-4584-9b72-71528f398667', true);
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	(20, 18, 'count', 'colorsplit', 1, 'normal', 'done', 120, 120, 120, false, 4968057848, 3.9454218629999995, 4.056445096, 3.9454218629999995, NULL, NULL, NULL, NULL, 4968057848, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:32.845332+00', '2026-12-25 13:12:33.350865+00', '2026-12-25 13:12:38.774204+00', NULL),
	(19, 17, 'count', 'bitmask', 1, 'low', 'running', 81, 41, 40, false, 1924, 0.0027962440000000007, 0.002924619000000001, 0, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.794716+00', '2026-12-25 13:12:38.781326+00', NULL, NULL),
	(1, 1, 'count', 'colorsplit', 1, 'normal', 'done', 2, 2, 2, false, 14200, 0.002700755, 0.002833345, 0.002700755, NULL, NULL, NULL, NULL, 14200, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.243042+00', '2026-12-25 13:12:31.313527+00', '2026-12-25 13:12:31.323982+00', NULL),
	(14, 9, 'count', 'colorsplit', 1, 'normal', 'done', 1, 1, 1, false, 4, 0.000164137, 0.000168636, 0.000164137, NULL, NULL, NULL, NULL, 4, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:32.390813+00', '2026-12-25 13:12:32.448351+00', '2026-12-25 13:12:32.44852+00', 4),
	(7, 1, 'count', 'colorsplit', 1, 'normal', 'done', 2, 2, 2, false, 14200, 0.00848879, 0.008510315, 0.00848879, NULL, 1, NULL, NULL, 14200, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.745816+00', '2026-12-25 13:12:31.762486+00', '2026-12-25 13:12:31.775774+00', NULL),
	(2, 2, 'count', 'colorsplit', 1, 'normal', 'done', 2, 2, 2, false, 92, 0.0002453, 0.00025500800000000004, 0.0002453, NULL, NULL, NULL, NULL, 92, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.360813+00', '2026-12-25 13:12:31.401618+00', '2026-12-25 13:12:31.406422+00', NULL),
	(18, 16, 'count', 'bitmask', 1, 'high', 'running', 11, 6, 5, false, 26656, 0.015739361, 0.016495203, 0, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.744611+00', '2026-12-25 13:12:33.307006+00', NULL, NULL),
	(3, 2, 'fundamental', 'bitmask', 1, 'normal', 'done', 2, 2, 2, false, 4, 0.00011223099999999999, 0.000120266, 0.00011223099999999999, 2, NULL, NULL, NULL, 12, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.360813+00', '2026-12-25 13:12:31.416607+00', '2026-12-25 13:12:31.420786+00', NULL),
	(8, 7, 'count', 'bitmask', 1, 'normal', 'done', 1, 1, 1, false, 28, 2.0298e-05, 2.3945e-05, 2.0298e-05, NULL, NULL, NULL, NULL, 29, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.819749+00', '2026-12-25 13:12:31.839748+00', '2026-12-25 13:12:31.839772+00', NULL),
	(15, 13, 'solutions', 'bitmask', 1, 'normal', 'failed', 1, 1, 0, false, 0, 0, 0, 0, NULL, NULL, NULL, 5, NULL, NULL, '{}', 'the set has more solutions than its limit: delete the job, and submit it with a higher --max-solutions or count instead', '2026-12-25 13:12:32.509636+00', NULL, '2026-12-25 13:12:32.554019+00', NULL),
	(4, 4, 'first', 'bitmask', 1, 'normal', 'done', 1, 1, 1, false, 1, 1.56e-05, 2.0077e-05, 1.56e-05, NULL, NULL, NULL, NULL, 1, '{1,3,16,6,11,17,10,12,18,5,19,9,20,4,13,15,8,14,7,2}', '{devel-391705fc}', NULL, '2026-12-25 13:12:31.465718+00', '2026-12-25 13:12:31.489076+00', '2026-12-25 13:12:31.489096+00', NULL),
	(9, 7, 'count', 'bitmask', 1, 'normal', 'done', 1, 1, 1, false, 28, 2.2112e-05, 2.6099e-05, 2.2112e-05, NULL, NULL, NULL, NULL, 28, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.885816+00', '2026-12-25 13:12:31.948299+00', '2026-12-25 13:12:31.948325+00', NULL),
	(16, 14, 'count', 'bitmask', 1, 'normal', 'cancelled', 1444, 2, 0, false, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.587929+00', NULL, '2026-12-25 13:12:32.635571+00', NULL),
	(10, 7, 'count', 'bitmask', 1, 'normal', 'done', 1, 1, 1, false, 28, 0.000638087, 0.000698541, 0.000638087, NULL, 8, NULL, NULL, 28, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.999635+00', '2026-12-25 13:12:32.051648+00', '2026-12-25 13:12:32.052347+00', NULL),
	(5, 5, 'solutions', 'bitmask', 1, 'normal', 'done', 7, 7, 7, false, 352, 0.00039793699999999995, 0.000428284, 0.00039793699999999995, NULL, NULL, NULL, 1000000000, 352, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.527338+00', '2026-12-25 13:12:31.566898+00', '2026-12-25 13:12:31.595222+00', NULL),
	(12, 9, 'count', 'colorsplit', 1, 'normal', 'done', 1, 1, 1, false, 4, 0.00015404, 0.000190487, 0.00015404, NULL, NULL, NULL, NULL, 4, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:32.214126+00', '2026-12-25 13:12:32.24314+00', '2026-12-25 13:12:32.24333+00', 2),
	(6, 6, 'solutions', 'bitmask', 1, 'normal', 'done', 1, 1, 1, false, 2, 2.8233e-05, 3.3132e-05, 2.8233e-05, NULL, NULL, NULL, 1000000000, 2, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:31.630169+00', '2026-12-25 13:12:31.69381+00', '2026-12-25 13:12:31.693843+00', NULL),
	(13, 9, 'count', 'colorsplit', 1, 'normal', 'done', 1, 1, 1, false, 4, 9.604e-05, 0.000101009, 9.604e-05, NULL, NULL, NULL, NULL, 4, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:32.28715+00', '2026-12-25 13:12:32.351504+00', '2026-12-25 13:12:32.351605+00', 3),
	(11, 9, 'count', 'colorsplit', 1, 'normal', 'done', 1, 1, 1, true, 4, 0.000126638, 0.000131216, 0.000126638, NULL, NULL, NULL, NULL, 4, NULL, '{devel-391705fc}', NULL, '2026-12-25 13:12:32.121895+00', '2026-12-25 13:12:32.182149+00', '2026-12-25 13:12:32.18228+00', 1),
	(26, 23, 'count', 'bitmask', 1, 'normal', 'paused', 9, 5, 4, false, 794, 0.0005115100000000001, 0.000524874, 0.0005115100000000001, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:38.95891+00', '2026-12-25 13:12:38.98218+00', NULL, NULL),
	(17, 15, 'count', 'colorsplit', 1, 'normal', 'running', 39, 21, 19, false, 354994916, 0.33783594200000006, 0.35199237699999997, 0, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.689192+00', '2026-12-25 13:12:33.273549+00', NULL, NULL),
	(25, 5, 'solutions', 'bitmask', 1, 'normal', 'running', 7, 4, 3, false, 210, 0.0009556429999999999, 0.0009659919999999999, 0, NULL, 5, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:33.06667+00', '2026-12-25 13:12:33.449674+00', NULL, NULL),
	(24, 22, 'solutions', 'bitmask', 1, 'normal', 'running', 231, 116, 115, false, 103, 0.0034810189999999997, 0.004165535999999999, 0, NULL, NULL, NULL, 1000000000, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.986679+00', '2026-12-25 13:12:33.440468+00', NULL, NULL),
	(23, 21, 'solutions', 'bitmask', 1, 'normal', 'running', 5, 2, 2, false, 224, 0.000171601, 0.000178686, 0, NULL, NULL, NULL, 1000000000, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.938567+00', '2026-12-25 13:12:33.432299+00', NULL, NULL),
	(22, 20, 'first', 'bitmask', 1, 'normal', 'running', 101, 2, 2, false, 0, 1.7032e-05, 2.4266e-05, 0, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.892723+00', '2026-12-25 13:12:33.425537+00', NULL, NULL),
	(21, 18, 'fundamental', 'bitmask', 1, 'normal', 'running', 10, 6, 5, false, 18328, 0.003315428, 0.003359511, 0, 20, NULL, NULL, NULL, NULL, NULL, '{}', NULL, '2026-12-25 13:12:32.845332+00', '2026-12-25 13:12:38.784238+00', NULL, NULL);
INSERT INTO public.leases VALUES
	(15, 0, NULL, '2026-12-25 13:12:32.523088+00', NULL, NULL, 1, 0),
	(16, 0, NULL, '2026-12-25 13:12:32.601049+00', NULL, NULL, 0, 0),
	(16, 1, NULL, '2026-12-25 13:12:32.601115+00', NULL, NULL, 0, 0),
	(18, 5, NULL, '2026-12-25 13:12:33.337189+00', NULL, NULL, 0, 0),
	(26, 4, '9d5988e9-ca35-4e8f-a33d-c3116dd9be50', '2026-12-25 13:12:38.99089+00', NULL, NULL, 0, 0),
	(17, 20, 'f4239b91-7587-492f-8cd2-c165174704ab', '2026-12-25 13:12:39.041979+00', NULL, NULL, 0, 0),
	(25, 3, NULL, '2026-12-25 13:12:33.518273+00', NULL, NULL, 0, 0),
	(24, 115, NULL, '2026-12-25 13:12:33.848872+00', NULL, NULL, 0, 0),
	(21, 5, NULL, '2026-12-25 13:12:38.799725+00', NULL, NULL, 0, 0),
	(19, 40, NULL, '2026-12-25 13:12:38.917396+00', NULL, NULL, 0, 0),
	(17, 19, '1464653b-6fa2-4d40-8453-1a582f6bb30e', '2026-12-25 13:12:39.041921+00', 1, '2026-12-25 13:12:39.137681+00', 0, 0);
INSERT INTO public.problems OVERRIDING SYSTEM VALUE VALUES
	(1, 12, '\x0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff0000000000000fff', true, '{}'),
	(2, 8, '\x00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff00000000000000ff', true, '{}'),
	(4, 20, '\x00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff00000000000fffff', true, '{}'),
	(5, 9, '\x00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff', true, '{}'),
	(6, 8, '\x00000000000000ff00000000000000ff00000000000000ff0000000000000008000000000000000200000000000000ff00000000000000ff00000000000000ff', false, '{nauck.param}'),
	(7, 9, '\x000000000000000100000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff00000000000001ff', false, '{}'),
	(9, 6, '\x000000000000003f000000000000003f000000000000003f000000000000003f000000000000003f000000000000003f', true, '{}'),
	(13, 10, '\x00000000000003fe00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff', false, '{}'),
	(14, 40, '\x000000fffffffffe000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff000000ffffffffff', false, '{}'),
	(15, 18, '\x000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff000000000003ffff', true, '{}'),
	(16, 13, '\x0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', true, '{}'),
	(17, 13, '\x00000000000000020000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(18, 19, '\x000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff000000000007ffff', true, '{}'),
	(20, 13, '\x0000000000000001000000000000000400000000000010000000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(21, 10, '\x00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff00000000000003ff', true, '{}'),
	(22, 13, '\x000000000000000100000000000000100000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff0000000000001fff', false, '{}'),
	(23, 11, '\x00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff00000000000007ff', true, '{}');
INSERT INTO public.queens_migrations VALUES
	(1, 0, true, '2026-12-25 13:12:31.114585'),
	(2, 1, true, '2026-12-25 13:12:31.122308'),
	(3, 2, true, '2026-12-25 13:12:31.177677'),
	(4, 3, true, '2026-12-25 13:12:31.194854');
INSERT INTO public.sweep_runs OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '2026-12-25 13:12:32.121774+00', 0, true, false),
	(2, 1, '2026-12-25 13:12:32.214003+00', 0, true, false),
	(3, 1, '2026-12-25 13:12:32.287065+00', 0, true, false),
	(4, 1, '2026-12-25 13:12:32.390701+00', 0, true, false);
INSERT INTO public.sweeps OVERRIDING SYSTEM VALUE VALUES
	(1, 'yearly', '{6}', '0 3 1 1 *', 'Europe/Berlin', 'auto', 'normal', NULL);
INSERT INTO public.units VALUES
	(1, 0, 1, '2026-12-25 13:12:31.31543+00', 0.00177536, 1204, NULL),
	(1, 1, 1, '2026-12-25 13:12:31.323982+00', 0.000925395, 12996, NULL),
	(2, 0, 1, '2026-12-25 13:12:31.401723+00', 9.8986e-05, 0, NULL),
	(2, 1, 1, '2026-12-25 13:12:31.406422+00', 0.000146314, 92, NULL),
	(3, 0, 1, '2026-12-25 13:12:31.416688+00', 7.6764e-05, 0, NULL),
	(3, 1, 1, '2026-12-25 13:12:31.420786+00', 3.5467e-05, 4, NULL),
	(4, 0, 1, '2026-12-25 13:12:31.489096+00', 1.56e-05, 1, '{1,3,16,6,11,17,10,12,18,5,19,9,20,4,13,15,8,14,7,2}'),
	(5, 0, 1, '2026-12-25 13:12:31.566986+00', 8.3897e-05, 56, NULL),
	(5, 1, 1, '2026-12-25 13:12:31.573532+00', 6.7877e-05, 60, NULL),
	(5, 2, 1, '2026-12-25 13:12:31.57826+00', 5.6415e-05, 94, NULL),
	(5, 3, 1, '2026-12-25 13:12:31.582817+00', 4.8221e-05, 88, NULL),
	(5, 4, 1, '2026-12-25 13:12:31.587138+00', 4.9343e-05, 6, NULL),
	(5, 5, 1, '2026-12-25 13:12:31.592088+00', 3.7671e-05, 22, NULL),
	(5, 6, 1, '2026-12-25 13:12:31.595222+00', 5.4513e-05, 26, NULL),
	(6, 0, 1, '2026-12-25 13:12:31.693843+00', 2.8233e-05, 2, NULL),
	(7, 0, 1, '2026-12-25 13:12:31.766034+00', 0.003542314, 1204, NULL),
	(7, 1, 1, '2026-12-25 13:12:31.775774+00', 0.004946476, 12996, NULL),
	(8, 0, 1, '2026-12-25 13:12:31.839772+00', 2.0298e-05, 29, NULL),
	(9, 0, 1, '2026-12-25 13:12:31.948325+00', 2.2112e-05, 28, NULL),
	(10, 0, 1, '2026-12-25 13:12:32.052347+00', 0.000638087, 28, NULL),
	(12, 0, 1, '2026-12-25 13:12:32.24333+00', 0.00015404, 4, NULL),
	(13, 0, 1, '2026-12-25 13:12:32.351605+00', 9.604e-05, 4, NULL),
	(14, 0, 1, '2026-12-25 13:12:32.44852+00', 0.000164137, 4, NULL),
	(17, 0, 1, '2026-12-25 13:12:33.273942+00', 0.000387838, 0, NULL),
	(17, 1, 1, '2026-12-25 13:12:33.301942+00', 0.017622901, 17548316, NULL),
	(18, 0, 1, '2026-12-25 13:12:33.31187+00', 0.004288464, 5520, NULL),
	(18, 1, 1, '2026-12-25 13:12:33.317315+00', 0.000541876, 1010, NULL),
	(18, 2, 1, '2026-12-25 13:12:33.326602+00', 0.004826853, 7598, NULL),
	(18, 3, 1, '2026-12-25 13:12:33.333461+00', 0.000661842, 1512, NULL),
	(18, 4, 1, '2026-12-25 13:12:33.344006+00', 0.005420326, 11016, NULL),
	(20, 0, 1, '2026-12-25 13:12:33.393584+00', 0.03830521, 4896, NULL),
	(20, 1, 1, '2026-12-25 13:12:33.421623+00', 0.023749443, 20029640, NULL),
	(22, 0, 1, '2026-12-25 13:12:33.425548+00', 6.993e-06, 0, NULL),
	(22, 1, 1, '2026-12-25 13:12:33.428528+00', 1.0039e-05, 0, NULL),
	(23, 0, 1, '2026-12-25 13:12:33.432385+00', 8.2133e-05, 128, NULL),
	(23, 1, 1, '2026-12-25 13:12:33.436266+00', 8.9468e-05, 96, NULL),
	(24, 0, 1, '2026-12-25 13:12:33.440515+00', 4.4483e-05, 0, NULL),
	(24, 1, 1, '2026-12-25 13:12:33.446667+00', 2.6029e-05, 0, NULL),
	(25, 0, 1, '2026-12-25 13:12:33.44998+00', 0.000302156, 56, NULL),
	(25, 1, 1, '2026-12-25 13:12:33.454005+00', 0.00030339, 60, NULL),
	(24, 2, 1, '2026-12-25 13:12:33.456969+00', 2.7192e-05, 0, NULL),
	(24, 3, 1, '2026-12-25 13:12:33.460679+00', 2.4877e-05, 0, NULL),
	(24, 4, 1, '2026-12-25 13:12:33.463518+00', 4.2059e-05, 0, NULL),
	(24, 5, 1, '2026-12-25 13:12:33.466101+00', 3.151e-05, 0, NULL),
	(24, 6, 1, '2026-12-25 13:12:33.469034+00', 2.2181e-05, 1, NULL),
	(24, 7, 1, '2026-12-25 13:12:33.47282+00', 2.648e-05, 0, NULL),
	(24, 8, 1, '2026-12-25 13:12:33.475698+00', 2.0799e-05, 0, NULL),
	(24, 9, 1, '2026-12-25 13:12:33.47833+00', 2.153e-05, 0, NULL),
	(24, 10, 1, '2026-12-25 13:12:33.481141+00', 2.5077e-05, 1, NULL),
	(24, 11, 1, '2026-12-25 13:12:33.484103+00', 3.0407e-05, 1, NULL),
	(24, 12, 1, '2026-12-25 13:12:33.48833+00', 6.2736e-05, 0, NULL),
	(24, 13, 1, '2026-12-25 13:12:33.491124+00', 2.169e-05, 0, NULL),
	(24, 14, 1, '2026-12-25 13:12:33.494163+00', 3.4595e-05, 0, NULL),
	(24, 15, 1, '2026-12-25 13:12:33.497108+00', 2.2051e-05, 0, NULL),
	(24, 16, 1, '2026-12-25 13:12:33.500288+00', 2.7923e-05, 1, NULL),
	(24, 17, 1, '2026-12-25 13:12:33.503365+00', 2.1831e-05, 0, NULL),
	(24, 18, 1, '2026-12-25 13:12:33.505969+00', 2.0718e-05, 0, NULL),
	(24, 19, 1, '2026-12-25 13:12:33.508867+00', 2.2722e-05, 0, NULL),
	(24, 20, 1, '2026-12-25 13:12:33.512522+00', 5.1858e-05, 0, NULL),
	(24, 21, 1, '2026-12-25 13:12:33.516259+00', 2.5748e-05, 0, NULL),
	(25, 2, 1, '2026-12-25 13:12:33.519965+00', 0.000350097, 94, NULL),
	(24, 22, 1, '2026-12-25 13:12:33.524648+00', 2.7472e-05, 0, NULL),
	(24, 23, 1, '2026-12-25 13:12:33.527532+00', 2.728e-05, 0, NULL),
	(24, 24, 1, '2026-12-25 13:12:33.531533+00', 5.4844e-05, 0, NULL),
	(24, 25, 1, '2026-12-25 13:12:33.534555+00', 3.0598e-05, 0, NULL),
	(24, 26, 1, '2026-12-25 13:12:33.53757+00', 2.2102e-05, 0, NULL),
	(24, 27, 1, '2026-12-25 13:12:33.540281+00', 2.086e-05, 0, NULL),
	(24, 28, 1, '2026-12-25 13:12:33.543188+00', 3.0808e-05, 0, NULL),
	(24, 29, 1, '2026-12-25 13:12:33.545989+00', 5.0674e-05, 0, NULL),
	(24, 30, 1, '2026-12-25 13:12:33.549598+00', 1.9737e-05, 0, NULL),
	(24, 31, 1, '2026-12-25 13:12:33.552453+00', 4.5776e-05, 0, NULL),
	(24, 32, 1, '2026-12-25 13:12:33.55547+00', 2.148e-05, 0, NULL),
	(24, 33, 1, '2026-12-25 13:12:33.558434+00', 2.2472e-05, 0, NULL),
	(24, 34, 1, '2026-12-25 13:12:33.561378+00', 1.8896e-05, 0, NULL),
	(24, 35, 1, '2026-12-25 13:12:33.564792+00', 2.0458e-05, 0, NULL),
	(24, 36, 1, '2026-12-25 13:12:33.567462+00', 4.6928e-05, 0, NULL),
	(24, 37, 1, '2026-12-25 13:12:33.57331+00', 2.5408e-05, 0, NULL),
	(24, 38, 1, '2026-12-25 13:12:33.57736+00', 2.2492e-05, 0, NULL),
	(24, 39, 1, '2026-12-25 13:12:33.581085+00', 2.4787e-05, 0, NULL),
	(24, 40, 1, '2026-12-25 13:12:33.584068+00', 2.3295e-05, 0, NULL),
	(24, 41, 1, '2026-12-25 13:12:33.587107+00', 2.6039e-05, 2, NULL),
	(24, 42, 1, '2026-12-25 13:12:33.590464+00', 5.309e-05, 1, NULL),
	(24, 43, 1, '2026-12-25 13:12:33.594472+00', 3.0738e-05, 0, NULL),
	(24, 44, 1, '2026-12-25 13:12:33.5982+00', 2.8764e-05, 0, NULL),
	(24, 45, 1, '2026-12-25 13:12:33.60147+00', 2.9215e-05, 0, NULL),
	(24, 46, 1, '2026-12-25 13:12:33.604714+00', 2.0709e-05, 0, NULL),
	(24, 47, 1, '2026-12-25 13:12:33.608064+00', 2.4547e-05, 0, NULL),
	(24, 48, 1, '2026-12-25 13:12:33.611482+00', 2.7792e-05, 5, NULL),
	(24, 49, 1, '2026-12-25 13:12:33.614574+00', 2.4265e-05, 2, NULL),
	(24, 50, 1, '2026-12-25 13:12:33.618226+00', 2.1141e-05, 0, NULL),
	(24, 51, 1, '2026-12-25 13:12:33.621204+00', 1.9517e-05, 0, NULL),
	(24, 52, 1, '2026-12-25 13:12:33.624091+00', 2.4436e-05, 1, NULL),
	(24, 53, 1, '2026-12-25 13:12:33.627131+00', 2.2081e-05, 0, NULL),
	(24, 54, 1, '2026-12-25 13:12:33.630956+00', 2.5287e-05, 1, NULL),
	(24, 55, 1, '2026-12-25 13:12:33.633904+00', 2.3484e-05, 2, NULL),
	(24, 56, 1, '2026-12-25 13:12:33.637302+00', 2.3985e-05, 2, NULL),
	(24, 57, 1, '2026-12-25 13:12:33.640159+00', 2.5177e-05, 0, NULL),
	(24, 58, 1, '2026-12-25 13:12:33.643101+00', 2.6981e-05, 1, NULL),
	(24, 59, 1, '2026-12-25 13:12:33.64602+00', 2.7142e-05, 3, NULL),
	(24, 60, 1, '2026-12-25 13:12:33.650004+00', 2.7531e-05, 4, NULL),
	(24, 61, 1, '2026-12-25 13:12:33.653797+00', 3.8352e-05, 0, NULL),
	(24, 62, 1, '2026-12-25 13:12:33.658876+00', 3.2881e-05, 2, NULL),
	(24, 63, 1, '2026-12-25 13:12:33.662456+00', 3.7e-05, 2, NULL),
	(24, 64, 1, '2026-12-25 13:12:33.665741+00', 2.3253e-05, 0, NULL),
	(24, 65, 1, '2026-12-25 13:12:33.668888+00', 3.8723e-05, 1, NULL),
	(24, 66, 1, '2026-12-25 13:12:33.671937+00', 2.6479e-05, 0, NULL),
	(24, 67, 1, '2026-12-25 13:12:33.675717+00', 3.0757e-05, 2, NULL),
	(24, 68, 1, '2026-12-25 13:12:33.681094+00', 3.2501e-05, 2, NULL),
	(24, 69, 1, '2026-12-25 13:12:33.684446+00', 2.8604e-05, 0, NULL),
	(24, 70, 1, '2026-12-25 13:12:33.687381+00', 2.4937e-05, 0, NULL),
	(24, 71, 1, '2026-12-25 13:12:33.693513+00', 2.2652e-05, 0, NULL),
	(24, 72, 1, '2026-12-25 13:12:33.700747+00', 2.9445e-05, 1, NULL),
	(24, 73, 1, '2026-12-25 13:12:33.704252+00', 2.7061e-05, 1, NULL),
	(24, 74, 1, '2026-12-25 13:12:33.708126+00', 2.5167e-05, 1, NULL),
	(24, 75, 1, '2026-12-25 13:12:33.712084+00', 2.2252e-05, 0, NULL),
	(24, 76, 1, '2026-12-25 13:12:33.715009+00', 2.0378e-05, 0, NULL),
	(24, 77, 1, '2026-12-25 13:12:33.717848+00', 2.0038e-05, 0, NULL),
	(24, 78, 1, '2026-12-25 13:12:33.721784+00', 2.2452e-05, 0, NULL),
	(24, 79, 1, '2026-12-25 13:12:33.724738+00', 1.8615e-05, 0, NULL),
	(24, 80, 1, '2026-12-25 13:12:33.727728+00', 2.081e-05, 0, NULL),
	(24, 81, 1, '2026-12-25 13:12:33.731056+00', 2.5358e-05, 4, NULL),
	(24, 82, 1, '2026-12-25 13:12:33.733978+00', 2.8795e-05, 0, NULL),
	(24, 83, 1, '2026-12-25 13:12:33.737544+00', 2.9615e-05, 3, NULL),
	(24, 84, 1, '2026-12-25 13:12:33.740675+00', 2.7842e-05, 2, NULL),
	(24, 85, 1, '2026-12-25 13:12:33.744354+00', 3.1269e-05, 4, NULL),
	(24, 86, 1, '2026-12-25 13:12:33.747487+00', 3.1199e-05, 5, NULL),
	(24, 87, 1, '2026-12-25 13:12:33.75319+00', 3.2702e-05, 3, NULL),
	(24, 88, 1, '2026-12-25 13:12:33.757134+00', 2.9587e-05, 1, NULL),
	(24, 89, 1, '2026-12-25 13:12:33.760485+00', 6.5853e-05, 2, NULL),
	(24, 90, 1, '2026-12-25 13:12:33.763631+00', 3.8071e-05, 3, NULL),
	(24, 91, 1, '2026-12-25 13:12:33.773623+00', 2.7321e-05, 0, NULL),
	(24, 92, 1, '2026-12-25 13:12:33.776946+00', 2.3224e-05, 3, NULL),
	(24, 93, 1, '2026-12-25 13:12:33.780667+00', 3.0497e-05, 0, NULL),
	(24, 94, 1, '2026-12-25 13:12:33.78391+00', 0.00014929, 3, NULL),
	(24, 95, 1, '2026-12-25 13:12:33.788263+00', 3.1399e-05, 1, NULL),
	(24, 96, 1, '2026-12-25 13:12:33.791696+00', 2.5808e-05, 1, NULL),
	(24, 97, 1, '2026-12-25 13:12:33.794558+00', 2.6108e-05, 0, NULL),
	(24, 98, 1, '2026-12-25 13:12:33.797453+00', 5.7697e-05, 1, NULL),
	(24, 99, 1, '2026-12-25 13:12:33.800175+00', 2.096e-05, 0, NULL),
	(24, 100, 1, '2026-12-25 13:12:33.803306+00', 2.7823e-05, 0, NULL),
	(24, 101, 1, '2026-12-25 13:12:33.806026+00', 2.4186e-05, 2, NULL),
	(24, 102, 1, '2026-12-25 13:12:33.80921+00', 2.2854e-05, 0, NULL),
	(24, 103, 1, '2026-12-25 13:12:33.813279+00', 2.668e-05, 2, NULL),
	(24, 104, 1, '2026-12-25 13:12:33.81665+00', 2.4956e-05, 0, NULL),
	(24, 105, 1, '2026-12-25 13:12:33.820189+00', 4.244e-05, 1, NULL),
	(24, 106, 1, '2026-12-25 13:12:33.823603+00', 2.4616e-05, 0, NULL),
	(24, 107, 1, '2026-12-25 13:12:33.826469+00', 5.6546e-05, 3, NULL),
	(24, 108, 1, '2026-12-25 13:12:33.830968+00', 3.1049e-05, 2, NULL),
	(24, 109, 1, '2026-12-25 13:12:33.834128+00', 3.3954e-05, 5, NULL),
	(24, 110, 1, '2026-12-25 13:12:33.837791+00', 2.8895e-05, 2, NULL),
	(24, 111, 1, '2026-12-25 13:12:33.840871+00', 2.9115e-05, 2, NULL),
	(24, 112, 1, '2026-12-25 13:12:33.84383+00', 2.9295e-05, 4, NULL),
	(24, 113, 1, '2026-12-25 13:12:33.847035+00', 3.156e-05, 0, NULL),
	(24, 114, 1, '2026-12-25 13:12:33.851061+00', 2.9314e-05, 4, NULL),
	(17, 2, 1, '2026-12-25 13:12:33.876114+00', 0.018057248, 1115676, NULL),
	(17, 3, 1, '2026-12-25 13:12:33.91417+00', 0.031617727, 42442024, NULL),
	(17, 4, 1, '2026-12-25 13:12:33.936816+00', 0.01685043, 19447564, NULL),
	(20, 2, 1, '2026-12-25 13:12:33.970645+00', 0.029014584, 48193564, NULL),
	(20, 3, 1, '2026-12-25 13:12:33.99768+00', 0.022301707, 208828, NULL),
	(17, 5, 1, '2026-12-25 13:12:34.01466+00', 0.013211929, 692684, NULL),
	(17, 6, 1, '2026-12-25 13:12:34.052977+00', 0.034035943, 54893192, NULL),
	(17, 7, 1, '2026-12-25 13:12:34.066531+00', 0.009652053, 11699620, NULL),
	(20, 4, 1, '2026-12-25 13:12:34.093402+00', 0.0176385, 4264064, NULL),
	(20, 5, 1, '2026-12-25 13:12:34.121921+00', 0.020643588, 6709764, NULL),
	(20, 6, 1, '2026-12-25 13:12:34.136321+00', 0.009413757, 1384, NULL),
	(17, 8, 1, '2026-12-25 13:12:34.153296+00', 0.009806332, 460600, NULL),
	(17, 9, 1, '2026-12-25 13:12:34.187513+00', 0.029855603, 53992568, NULL),
	(17, 10, 1, '2026-12-25 13:12:34.199343+00', 0.007021306, 4230516, NULL),
	(20, 80, 1, '2026-12-25 13:12:37.299225+00', 0.04268203, 92461766, NULL),
	(20, 81, 1, '2026-12-25 13:12:37.338382+00', 0.034416247, 1141974, NULL),
	(20, 82, 1, '2026-12-25 13:12:37.362782+00', 0.020225221, 6167416, NULL),
	(20, 83, 1, '2026-12-25 13:12:37.398553+00', 0.030613093, 32722284, NULL),
	(20, 84, 1, '2026-12-25 13:12:37.420356+00', 0.016637444, 111276, NULL),
	(20, 85, 1, '2026-12-25 13:12:37.437121+00', 0.012613597, 2325644, NULL),
	(20, 86, 1, '2026-12-25 13:12:37.48091+00', 0.039549205, 9035484, NULL),
	(20, 87, 1, '2026-12-25 13:12:37.533146+00', 0.04814689, 89486314, NULL),
	(20, 88, 1, '2026-12-25 13:12:37.599811+00', 0.06143934, 217472440, NULL),
	(20, 89, 1, '2026-12-25 13:12:37.637975+00', 0.03443791, 4893416, NULL),
	(20, 90, 1, '2026-12-25 13:12:37.675431+00', 0.0333821, 49825064, NULL),
	(20, 91, 1, '2026-12-25 13:12:37.722177+00', 0.042815372, 132778868, NULL),
	(20, 92, 1, '2026-12-25 13:12:37.751155+00', 0.024795614, 741244, NULL),
	(20, 93, 1, '2026-12-25 13:12:37.782472+00', 0.026700327, 14700832, NULL),
	(20, 94, 1, '2026-12-25 13:12:37.833366+00', 0.045255568, 90820068, NULL),
	(20, 95, 1, '2026-12-25 13:12:37.868535+00', 0.031312816, 833870, NULL),
	(20, 96, 1, '2026-12-25 13:12:37.895636+00', 0.018530574, 10429808, NULL),
	(20, 97, 1, '2026-12-25 13:12:37.919895+00', 0.020080732, 11231776, NULL),
	(20, 98, 1, '2026-12-25 13:12:37.936898+00', 0.01292392, 20144, NULL),
	(20, 99, 1, '2026-12-25 13:12:37.952051+00', 0.01156534, 1264760, NULL),
	(20, 100, 1, '2026-12-25 13:12:38.012883+00', 0.056549486, 16158460, NULL),
	(20, 101, 1, '2026-12-25 13:12:38.062305+00', 0.045130502, 70566636, NULL),
	(20, 102, 1, '2026-12-25 13:12:38.125337+00', 0.058817394, 128771768, NULL),
	(20, 103, 1, '2026-12-25 13:12:38.179436+00', 0.04970849, 9093872, NULL),
	(20, 104, 1, '2026-12-25 13:12:38.215133+00', 0.030814022, 23383776, NULL),
	(20, 105, 1, '2026-12-25 13:12:38.263153+00', 0.043991566, 128726876, NULL),
	(20, 106, 1, '2026-12-25 13:12:38.301475+00', 0.033728387, 14336, NULL),
	(20, 107, 1, '2026-12-25 13:12:38.330021+00', 0.02351814, 27770388, NULL),
	(20, 108, 1, '2026-12-25 13:12:38.377878+00', 0.040907342, 50466608, NULL),
	(20, 109, 1, '2026-12-25 13:12:38.405227+00', 0.023275362, 493760, NULL),
	(20, 110, 1, '2026-12-25 13:12:38.427258+00', 0.017023358, 6570724, NULL),
	(20, 111, 1, '2026-12-25 13:12:38.451863+00', 0.02042125, 7281888, NULL),
	(20, 112, 1, '2026-12-25 13:12:38.467685+00', 0.011755148, 14672, NULL),
	(20, 113, 1, '2026-12-25 13:12:38.484146+00', 0.012049096, 744328, NULL),
	(20, 114, 1, '2026-12-25 13:12:38.531193+00', 0.042501133, 7859500, NULL),
	(20, 115, 1, '2026-12-25 13:12:38.579774+00', 0.04179748, 41983070, NULL),
	(20, 116, 1, '2026-12-25 13:12:38.638381+00', 0.051117003, 164260378, NULL),
	(20, 117, 1, '2026-12-25 13:12:38.687336+00', 0.04441383, 4887076, NULL),
	(20, 118, 1, '2026-12-25 13:12:38.722629+00', 0.03078316, 43738036, NULL),
	(20, 119, 1, '2026-12-25 13:12:38.774204+00', 0.04480168, 128712408, NULL),
	(19, 0, 1, '2026-12-25 13:12:38.781444+00', 0.000113623, 43, NULL),
	(21, 0, 1, '2026-12-25 13:12:38.784336+00', 9.4086e-05, 0, NULL),
	(21, 1, 1, '2026-12-25 13:12:38.788486+00', 0.001182858, 7108, NULL),
	(21, 2, 1, '2026-12-25 13:12:38.794368+00', 0.000988965, 4680, NULL),
	(21, 3, 1, '2026-12-25 13:12:38.797875+00', 5.0455e-05, 0, NULL),
	(21, 4, 1, '2026-12-25 13:12:38.801872+00', 0.000999064, 6540, NULL),
	(19, 1, 1, '2026-12-25 13:12:38.805956+00', 7.2266e-05, 87, NULL),
	(19, 2, 1, '2026-12-25 13:12:38.809698+00', 6.3048e-05, 80, NULL),
	(19, 3, 1, '2026-12-25 13:12:38.812562+00', 9.063e-05, 27, NULL),
	(19, 4, 1, '2026-12-25 13:12:38.81484+00', 4.9313e-05, 50, NULL),
	(19, 5, 1, '2026-12-25 13:12:38.820659+00', 9.1001e-05, 45, NULL),
	(19, 6, 1, '2026-12-25 13:12:38.823593+00', 6.6314e-05, 37, NULL),
	(19, 7, 1, '2026-12-25 13:12:38.82633+00', 8.8076e-05, 64, NULL),
	(20, 7, 1, '2026-12-25 13:12:34.272013+00', 0.064670704, 137820864, NULL),
	(20, 8, 1, '2026-12-25 13:12:34.350355+00', 0.069127455, 15838608, NULL),
	(17, 11, 1, '2026-12-25 13:12:34.356195+00', 0.00057555, 0, NULL),
	(17, 12, 1, '2026-12-25 13:12:34.382288+00', 0.019406335, 36213620, NULL),
	(17, 13, 1, '2026-12-25 13:12:34.409878+00', 0.022065522, 1228400, NULL),
	(17, 14, 1, '2026-12-25 13:12:34.445447+00', 0.028827004, 50448732, NULL),
	(17, 15, 1, '2026-12-25 13:12:34.468722+00', 0.015336694, 24353768, NULL),
	(17, 16, 1, '2026-12-25 13:12:34.492498+00', 0.018271236, 1260012, NULL),
	(17, 17, 1, '2026-12-25 13:12:34.52696+00', 0.029154561, 18493320, NULL),
	(17, 18, 1, '2026-12-25 13:12:34.548446+00', 0.016079728, 16474304, NULL),
	(20, 9, 1, '2026-12-25 13:12:34.591725+00', 0.03773312, 73365140, NULL),
	(20, 10, 1, '2026-12-25 13:12:34.649688+00', 0.05169689, 182222358, NULL),
	(20, 11, 1, '2026-12-25 13:12:34.675516+00', 0.021398513, 1016376, NULL),
	(20, 12, 1, '2026-12-25 13:12:34.707733+00', 0.028548574, 37289634, NULL),
	(20, 13, 1, '2026-12-25 13:12:34.75316+00', 0.039613914, 77660318, NULL),
	(20, 14, 1, '2026-12-25 13:12:34.757188+00', 4.7288e-05, 0, NULL),
	(20, 15, 1, '2026-12-25 13:12:34.785667+00', 0.023394609, 13504540, NULL),
	(20, 16, 1, '2026-12-25 13:12:34.819143+00', 0.02872788, 47878988, NULL),
	(20, 17, 1, '2026-12-25 13:12:34.839721+00', 0.015944028, 111528, NULL),
	(20, 18, 1, '2026-12-25 13:12:34.855173+00', 0.011850006, 2308616, NULL),
	(20, 19, 1, '2026-12-25 13:12:34.900552+00', 0.035226766, 5874628, NULL),
	(20, 20, 1, '2026-12-25 13:12:34.954814+00', 0.04990587, 91100164, NULL),
	(20, 21, 1, '2026-12-25 13:12:35.019025+00', 0.06024314, 169366352, NULL),
	(20, 22, 1, '2026-12-25 13:12:35.08038+00', 0.057171676, 10486536, NULL),
	(20, 23, 1, '2026-12-25 13:12:35.124524+00', 0.03822566, 56772484, NULL),
	(20, 24, 1, '2026-12-25 13:12:35.17895+00', 0.048853204, 132942440, NULL),
	(20, 25, 1, '2026-12-25 13:12:35.210032+00', 0.027174653, 1549524, NULL),
	(20, 26, 1, '2026-12-25 13:12:35.246374+00', 0.02901106, 26538406, NULL),
	(20, 27, 1, '2026-12-25 13:12:35.30429+00', 0.04370226, 82262508, NULL),
	(20, 28, 1, '2026-12-25 13:12:35.352439+00', 0.041212954, 1337116, NULL),
	(20, 29, 1, '2026-12-25 13:12:35.373834+00', 0.017502494, 9592316, NULL),
	(20, 30, 1, '2026-12-25 13:12:35.407729+00', 0.029374732, 16835544, NULL),
	(20, 31, 1, '2026-12-25 13:12:35.427849+00', 0.015693786, 56220, NULL),
	(20, 32, 1, '2026-12-25 13:12:35.447041+00', 0.012436179, 1857708, NULL),
	(20, 33, 1, '2026-12-25 13:12:35.504655+00', 0.05261012, 14419756, NULL),
	(20, 34, 1, '2026-12-25 13:12:35.561484+00', 0.052658282, 85477186, NULL),
	(20, 35, 1, '2026-12-25 13:12:35.634853+00', 0.06839962, 191791376, NULL),
	(20, 36, 1, '2026-12-25 13:12:35.677441+00', 0.03761183, 5699272, NULL),
	(20, 37, 1, '2026-12-25 13:12:35.71747+00', 0.03615121, 42412140, NULL),
	(20, 38, 1, '2026-12-25 13:12:35.767701+00', 0.04407446, 152603752, NULL),
	(20, 39, 1, '2026-12-25 13:12:35.804775+00', 0.02865343, 4928, NULL),
	(20, 40, 1, '2026-12-25 13:12:35.835061+00', 0.024393491, 24589284, NULL),
	(20, 41, 1, '2026-12-25 13:12:35.885127+00', 0.046275724, 77956500, NULL),
	(20, 42, 1, '2026-12-25 13:12:35.917942+00', 0.02739688, 381184, NULL),
	(20, 43, 1, '2026-12-25 13:12:35.940134+00', 0.017662797, 8261064, NULL),
	(20, 44, 1, '2026-12-25 13:12:35.965067+00', 0.021048777, 10751952, NULL),
	(20, 45, 1, '2026-12-25 13:12:35.98241+00', 0.012162031, 14280, NULL),
	(20, 46, 1, '2026-12-25 13:12:35.999106+00', 0.012006979, 1045688, NULL),
	(20, 47, 1, '2026-12-25 13:12:36.055948+00', 0.052283224, 11433456, NULL),
	(20, 48, 1, '2026-12-25 13:12:36.107626+00', 0.045892335, 66820398, NULL),
	(20, 49, 1, '2026-12-25 13:12:36.172055+00', 0.05367514, 120593786, NULL),
	(20, 50, 1, '2026-12-25 13:12:36.229712+00', 0.05316495, 8067748, NULL),
	(20, 51, 1, '2026-12-25 13:12:36.262864+00', 0.028756183, 32663988, NULL),
	(20, 52, 1, '2026-12-25 13:12:36.318767+00', 0.046892025, 160305816, NULL),
	(20, 53, 1, '2026-12-25 13:12:36.347914+00', 0.022927469, 2136, NULL),
	(20, 54, 1, '2026-12-25 13:12:36.377795+00', 0.0240844, 23727540, NULL),
	(20, 55, 1, '2026-12-25 13:12:36.410692+00', 0.027311953, 46030032, NULL),
	(20, 56, 1, '2026-12-25 13:12:36.438773+00', 0.023125952, 421620, NULL),
	(20, 57, 1, '2026-12-25 13:12:36.458143+00', 0.015458252, 4811360, NULL),
	(20, 58, 1, '2026-12-25 13:12:36.484181+00', 0.021093428, 11738632, NULL),
	(20, 59, 1, '2026-12-25 13:12:36.500624+00', 0.01034238, 7296, NULL),
	(20, 60, 1, '2026-12-25 13:12:36.515284+00', 0.010202465, 214408, NULL),
	(20, 61, 1, '2026-12-25 13:12:36.563843+00', 0.04446395, 10394800, NULL),
	(20, 62, 1, '2026-12-25 13:12:36.604594+00', 0.0348851, 62935592, NULL),
	(20, 63, 1, '2026-12-25 13:12:36.662168+00', 0.052633274, 171596296, NULL),
	(20, 64, 1, '2026-12-25 13:12:36.686631+00', 0.020256784, 985160, NULL),
	(20, 65, 1, '2026-12-25 13:12:36.721159+00', 0.029533722, 40076016, NULL),
	(20, 66, 1, '2026-12-25 13:12:36.76765+00', 0.042734277, 78610912, NULL),
	(20, 67, 1, '2026-12-25 13:12:36.774252+00', 0.000787257, 0, NULL),
	(20, 68, 1, '2026-12-25 13:12:36.798564+00', 0.021183047, 15220768, NULL),
	(20, 69, 1, '2026-12-25 13:12:36.832721+00', 0.02888357, 35403348, NULL),
	(20, 70, 1, '2026-12-25 13:12:36.85758+00', 0.01761857, 83504, NULL),
	(20, 71, 1, '2026-12-25 13:12:36.877415+00', 0.015252214, 1668240, NULL),
	(20, 72, 1, '2026-12-25 13:12:36.900898+00', 0.019836316, 2983748, NULL),
	(20, 73, 1, '2026-12-25 13:12:36.953096+00', 0.04591392, 68300352, NULL),
	(20, 74, 1, '2026-12-25 13:12:37.017779+00', 0.06060613, 180594656, NULL),
	(20, 75, 1, '2026-12-25 13:12:37.083287+00', 0.061882652, 15887140, NULL),
	(20, 76, 1, '2026-12-25 13:12:37.125229+00', 0.036257822, 66766044, NULL),
	(20, 77, 1, '2026-12-25 13:12:37.180214+00', 0.050072066, 179640446, NULL),
	(20, 78, 1, '2026-12-25 13:12:37.215707+00', 0.027390473, 1888784, NULL),
	(20, 79, 1, '2026-12-25 13:12:37.250093+00', 0.028133515, 27811400, NULL),
	(19, 8, 1, '2026-12-25 13:12:38.829677+00', 5.4683e-05, 14, NULL),
	(19, 9, 1, '2026-12-25 13:12:38.833273+00', 7.3047e-05, 62, NULL),
	(19, 10, 1, '2026-12-25 13:12:38.836114+00', 7.0883e-05, 53, NULL),
	(19, 11, 1, '2026-12-25 13:12:38.838947+00', 4.787e-05, 4, NULL),
	(19, 12, 1, '2026-12-25 13:12:38.841626+00', 6.2567e-05, 57, NULL),
	(19, 13, 1, '2026-12-25 13:12:38.844145+00', 5.5304e-05, 37, NULL),
	(19, 14, 1, '2026-12-25 13:12:38.846773+00', 7.0582e-05, 88, NULL),
	(19, 15, 1, '2026-12-25 13:12:38.84941+00', 7.0853e-05, 82, NULL),
	(19, 16, 1, '2026-12-25 13:12:38.85212+00', 6.3599e-05, 43, NULL),
	(19, 17, 1, '2026-12-25 13:12:38.854818+00', 5.3981e-05, 22, NULL),
	(19, 18, 1, '2026-12-25 13:12:38.85764+00', 6.8227e-05, 29, NULL),
	(19, 19, 1, '2026-12-25 13:12:38.8604+00', 0.00010644, 71, NULL),
	(19, 20, 1, '2026-12-25 13:12:38.863056+00', 8.3777e-05, 94, NULL),
	(19, 21, 1, '2026-12-25 13:12:38.865596+00', 5.4943e-05, 17, NULL),
	(19, 22, 1, '2026-12-25 13:12:38.868116+00', 6.3159e-05, 23, NULL),
	(19, 23, 1, '2026-12-25 13:12:38.873859+00', 6.1194e-05, 29, NULL),
	(19, 24, 1, '2026-12-25 13:12:38.876565+00', 8.5631e-05, 38, NULL),
	(19, 25, 1, '2026-12-25 13:12:38.878783+00', 6.1204e-05, 68, NULL),
	(19, 26, 1, '2026-12-25 13:12:38.881303+00', 5.7097e-05, 55, NULL),
	(19, 27, 1, '2026-12-25 13:12:38.883979+00', 8.01e-05, 39, NULL),
	(19, 28, 1, '2026-12-25 13:12:38.886667+00', 5.84e-05, 27, NULL),
	(19, 29, 1, '2026-12-25 13:12:38.890384+00', 7.6643e-05, 7, NULL),
	(19, 30, 1, '2026-12-25 13:12:38.893069+00', 7.4189e-05, 61, NULL),
	(19, 31, 1, '2026-12-25 13:12:38.895818+00', 6.1395e-05, 37, NULL),
	(19, 32, 1, '2026-12-25 13:12:38.89853+00', 8.8436e-05, 55, NULL),
	(19, 33, 1, '2026-12-25 13:12:38.901234+00', 8.2635e-05, 106, NULL),
	(19, 34, 1, '2026-12-25 13:12:38.903645+00', 5.319e-05, 12, NULL),
	(19, 35, 1, '2026-12-25 13:12:38.906139+00', 6.3058e-05, 50, NULL),
	(19, 36, 1, '2026-12-25 13:12:38.908941+00', 5.9822e-05, 54, NULL),
	(19, 37, 1, '2026-12-25 13:12:38.911473+00', 6.2878e-05, 46, NULL),
	(19, 38, 1, '2026-12-25 13:12:38.915133+00', 7.5432e-05, 75, NULL),
	(19, 39, 1, '2026-12-25 13:12:38.918496+00', 6.0754e-05, 36, NULL),
	(26, 0, 1, '2026-12-25 13:12:38.982411+00', 0.000226325, 192, NULL),
	(26, 1, 1, '2026-12-25 13:12:38.986137+00', 3.6759e-05, 84, NULL),
	(26, 2, 1, '2026-12-25 13:12:38.989208+00', 0.000216696, 438, NULL),
	(26, 3, 1, '2026-12-25 13:12:38.991965+00', 3.173e-05, 80, NULL);
INSERT INTO public.workers OVERRIDING SYSTEM VALUE VALUES
	(1, 'example', 15313, 'devel-391705fc', 'avx2', 1, 1, '2026-12-25 13:12:31.240917+00', '2026-12-25 13:12:39.137681+00');
SELECT pg_catalog.setval('public.jobs_id_seq', 26, true);
SELECT pg_catalog.setval('public.problems_id_seq', 23, true);
SELECT pg_catalog.setval('public.queens_migrations_id_seq', 4, true);
SELECT pg_catalog.setval('public.sweep_runs_id_seq', 4, true);
SELECT pg_catalog.setval('public.sweeps_id_seq', 1, true);
SELECT pg_catalog.setval('public.workers_id_seq', 1, true);
ALTER TABLE ONLY public.chunk_ranks
    ADD CONSTRAINT chunk_ranks_pkey PRIMARY KEY (job_id, first_rank);
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (job_id, unit, seq);
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_pkey PRIMARY KEY (job_id, unit, found_by, worker_id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (job_id, unit);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_ticket_key UNIQUE (ticket);
ALTER TABLE ONLY public.problems
    ADD CONSTRAINT problems_board_key UNIQUE (board);
ALTER TABLE ONLY public.problems
    ADD CONSTRAINT problems_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queens_migrations
    ADD CONSTRAINT queens_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sweep_runs
    ADD CONSTRAINT sweep_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sweep_runs
    ADD CONSTRAINT sweep_runs_sweep_id_tick_key UNIQUE (sweep_id, tick);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_name_key UNIQUE (name);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_pkey PRIMARY KEY (job_id, unit);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX conflicts_found_by_idx ON public.conflicts USING btree (found_by);
CREATE INDEX jobs_problem_id_idx ON public.jobs USING btree (problem_id);
CREATE INDEX jobs_running ON public.jobs USING btree (id) WHERE (state = 'running'::text);
CREATE INDEX jobs_sweep_run_id_idx ON public.jobs USING btree (sweep_run_id) WHERE (sweep_run_id IS NOT NULL);
CREATE INDEX jobs_swept_with_units ON public.jobs USING btree (sweep_run_id) WHERE ((sweep_run_id IS NOT NULL) AND (NOT units_dropped));
CREATE INDEX jobs_total_job_idx ON public.jobs USING btree (total_job) WHERE (total_job IS NOT NULL);
CREATE INDEX jobs_verifies_idx ON public.jobs USING btree (verifies) WHERE (verifies IS NOT NULL);
CREATE INDEX workers_live_until_idx ON public.workers USING btree (live_until);
ALTER TABLE ONLY public.chunk_ranks
    ADD CONSTRAINT chunk_ranks_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_job_id_unit_fkey FOREIGN KEY (job_id, unit) REFERENCES public.units(job_id, unit) ON DELETE CASCADE;
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_found_by_fkey FOREIGN KEY (found_by) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conflicts
    ADD CONSTRAINT conflicts_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.workers(id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_problem_id_fkey FOREIGN KEY (problem_id) REFERENCES public.problems(id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_sweep_run_id_fkey FOREIGN KEY (sweep_run_id) REFERENCES public.sweep_runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_total_job_fkey FOREIGN KEY (total_job) REFERENCES public.jobs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_verifies_fkey FOREIGN KEY (verifies) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.workers(id);
ALTER TABLE ONLY public.sweep_runs
    ADD CONSTRAINT sweep_runs_sweep_id_fkey FOREIGN KEY (sweep_id) REFERENCES public.sweeps(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.units
    ADD CONSTRAINT units_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.workers(id);
