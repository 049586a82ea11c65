package upgrade

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/queens/queens/internal/testenv"
)

func TestReleasedLedgersAreAuditedAndImported(t *testing.T) { forEachRelease(t, auditAndImport) }

func auditAndImport(t *testing.T, r release) {
	archive, err := txtar.ParseFile(r.storedFile())
	testenv.Must(t, err)
	current := install(testenv.Build(t), shared.NewDatabase(t))
	saved := func(command string) string {
		path := filepath.Join(t.TempDir(), "ledger")
		for _, file := range archive.Files {
			if file.Name == "0 "+command {
				testenv.Must(t, os.WriteFile(path, file.Data, 0o600))
			}
		}
		return path
	}
	unfinished := answer{exitCode: 3}
	for command, want := range map[string]answer{
		"ledger 1": {stdout: "14200\n"}, "ledger 1 --json": {stdout: "14200\n"}, "ledger 3": {stdout: "4\n"}, "ledger 4": {stdout: "1\n"},
		"ledger 5": {stdout: "352\n"}, "ledger 6 --json": {stdout: "2\n"}, "ledger 17": unfinished, "ledger 18": unfinished,
		"ledger 21": unfinished, "ledger 22": unfinished, "ledger 23": unfinished, "ledger 24": unfinished,
	} {
		if got := current.ask(t, "audit --sample 2 --fast "+saved(command)); got != want {
			t.Errorf("%s: got %+v, want %+v", command, got, want)
		}
	}

	current.queens.Run(t, "import", saved("ledger 17"))
	current.queens.Start(t, "worker", "--concurrency", "1")
	current.queens.Run(t, "wait", "1")
	if got := current.ask(t, "results 18 --format bfile"); got != (answer{stdout: "18 666090624\n"}) {
		t.Errorf("the imported job gave %+v", got)
	}
}

func TestReleasedPartsAreSolvedOnAndAddedUp(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile(newest().ledgersFile())
	testenv.Must(t, err)
	folder, current := t.TempDir(), installation{queens: testenv.Build(t)}
	testenv.Must(t, txtar.Write(archive, folder))
	first, second := filepath.Join(folder, "half.csv"), filepath.Join(folder, "begun.jsonl")
	if got := current.ask(t, "audit "+first+" "+second); got.exitCode != 3 {
		t.Errorf("with units missing: %+v", got)
	}
	current.run(t, "solve 15 --part 2/2 --ledger "+second)
	if got := current.ask(t, "audit "+first+" "+second); got != (answer{stdout: "2279184\n"}) {
		t.Errorf("got %+v", got)
	}
}
