package testenv

import "testing"

// A Disk makes Postgres refuse new units, leases and chunks with the error of a
// full disk. A file system that really fills up could be mounted only by root.
type Disk struct{ database string }

// NewDisk prepares a database that has the schema, and no worker yet.
func NewDisk(t testing.TB, database string) Disk {
	t.Helper()
	Exec(t, database, `
		CREATE TABLE disk_is_full ();
		CREATE FUNCTION check_disk() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN
			IF EXISTS (TABLE disk_is_full) THEN
				RAISE 'could not extend file: No space left on device' USING ERRCODE = 'disk_full';
			END IF;
			RETURN NEW;
		END $$;
		CREATE TRIGGER check_disk BEFORE INSERT ON units FOR EACH ROW EXECUTE FUNCTION check_disk();
		CREATE TRIGGER check_disk BEFORE INSERT ON leases FOR EACH ROW EXECUTE FUNCTION check_disk();
		CREATE TRIGGER check_disk BEFORE INSERT ON staged_chunks FOR EACH ROW EXECUTE FUNCTION check_disk()`)
	return Disk{database}
}

// Fill starts the refusals.
func (d Disk) Fill(t testing.TB) { Exec(t, d.database, "INSERT INTO disk_is_full DEFAULT VALUES") }

// Free ends them.
func (d Disk) Free(t testing.TB) { Exec(t, d.database, "DELETE FROM disk_is_full") }
