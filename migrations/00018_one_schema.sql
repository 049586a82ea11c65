-- A database is served by builds of one schema, so nothing here tells builds apart any more.
-- From this version on, functions, views and triggers come from the folder functions.

DROP TRIGGER new_job_joins_share ON jobs;
DROP TRIGGER changed_job_joins_share ON jobs;
DROP TRIGGER agenda_follows_job ON jobs;
DROP TRIGGER agenda_follows_lease ON leases;
DROP TRIGGER repeat_follows_conflict ON conflicts;
DROP TRIGGER job_awaits_checks ON jobs;
DROP TRIGGER units_have_workers ON units;
DROP TRIGGER new_job_notes_size ON jobs;
DROP TRIGGER ended_job_is_announced ON jobs;
DROP TRIGGER dispute_follows_conflict ON conflicts;
DROP TRIGGER dispute_follows_result ON jobs;
DROP TRIGGER dispute_follows_job ON jobs;
DROP FUNCTION add_repeat, announce_job, announce_run, await_checks, cancel_jobs, charge(jobs, double precision), check_for, claim_unit,
    commit_check, commit_quick_units, commit_unit, compare_unit, confirm_unit, count_units, delete_jobs, drop_later_units, drop_units,
    empty_receipt, enforce_limits, fail_dependents, fail_job, fair_margin, fed_workers, fill_window, find_job, finish_job,
    finish_unchanged_job, follow_job, follow_lease, hand_back, has_computed, import_lines, import_page, import_repeats,
    imported_worker, is_drawn, is_imported, is_wanted, job_facts, job_for_ledgers, join_job, join_share, latest_jobs,
    level_with_others, lock_jobs, look_for_checks, meets, misfit, needs_settling, next_check, next_in_line, next_unfinished,
    note_board_size, note_dispute, offer_from_job, offer_units, outranks, outvote, pause_jobs, plan_unit_of, problems_with,
    put_on_agenda, raise_double_check, read_jobs, reap_leases, recall_offers, renew_leases, require_workers, rest_share,
    rests_on_suspects, resume_jobs, review_dispute, review_page, review_some, review_units, same_moment, source_of, spend,
    stage_chunks, start_review, start_sweep_run, store_chunks, submit_job, submit_jobs, submit_verification, take_check, time_to_sum,
    timed_out_jobs, turn_at, units_to_yield, votes, window_room, window_units, withdraw_outranked, withdraw_repeat;
DROP TYPE draft, intake, offer, receipt, refusal, report, standing, submitted;

-- A view takes the old name, and turns the builds of earlier schemas away.
ALTER TABLE queens_migrations RENAME TO schema_versions;
ALTER TABLE schema_versions ADD functions text[], ADD types text[]; -- that the version made, for the next to drop

-- The thousands said what a job needed of a worker. The columns cpu_limit, double_check and fast say that too.
UPDATE jobs SET plan_version = plan_version % 1000 WHERE plan_version >= 1000;
ALTER TABLE jobs DROP served;
ALTER TABLE shares DROP needs;
ALTER TABLE workers DROP level;

-- One row says when the window was last filled.
DELETE FROM fills;
ALTER TABLE fills DROP known, ADD only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row);
INSERT INTO fills (filled_at) VALUES ('epoch');

-- The first release kept a differing value only as a conflict. A double check that joins its job gives it a vote.
INSERT INTO repeats (job_id, unit, worker_id, finished_at, cpu_seconds, value)
SELECT c.job_id, c.unit, c.worker_id, c.found_at, 0, c.value FROM conflicts c JOIN jobs j ON j.id = c.job_id
WHERE j.state <> 'done' AND NOT EXISTS (
    SELECT job_id FROM repeats WHERE (job_id, unit, worker_id, value) = (c.job_id, c.unit, c.worker_id, c.value)
    UNION ALL SELECT job_id FROM units WHERE (job_id, unit, worker_id, value) = (c.job_id, c.unit, c.worker_id, c.value));
