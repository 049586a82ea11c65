package ledgerfile

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"time"

	"golang.org/x/sys/unix"

	"golang.org/x/text/encoding/unicode"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// someLines have all that is awkward: commas, a formula, and a value past 2⁶⁴.
func someLines() (lines []Line) {
	for unit, value := range []Digits{"0", "1204", "28898919943828158328"} {
		lines = append(lines, Line{
			N: 3, Open: "X../.../..X", PlanVersion: 2, Goal: solver.Count, Method: solver.Bitmask, Part: Part{3, 70},
			Unit: int64(unit), Definition: "queens 1,2 2,3", Value: value, Origin: Origin{"=höst;1", "devel-1", "avx2"},
			CPUSeconds: 1.5, FinishedAt: time.Date(2026, 12, 25, 13, 12, unit, 315430000, time.UTC),
		})
	}
	return lines
}

func written(t testing.TB, layout Layout, lines []Line) string {
	var text strings.Builder
	out := NewWriter(&text, layout)
	if layout.separator != 0 {
		must(t, out.table.Write(layoutNames(layout)))
	}
	for _, l := range lines {
		must(t, out.Write(l))
	}
	must(t, out.Flush())
	return text.String()
}

func layoutNames(layout Layout) (names []string) {
	for _, c := range layout.columns {
		names = append(names, append(slices.Clone(columnNames), "note")[c])
	}
	return names
}

func read(text string) (lines []Line, summary Summary, err error) {
	summary, err = Read("a.csv", textfile.Decode(strings.NewReader(text)), func(l Line, _ int64) error { lines = append(lines, l); return nil })
	return lines, summary, err
}

func TestALedgerReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	want := someLines()
	clean, jsonl := written(t, CSV, want), written(t, JSONL, want)
	header, rows, _ := strings.Cut(clean, "\n")
	semicolons := written(t, Layout{';', CSV.columns}, want)
	backwards := append(slices.Clone(CSV.columns), foreignColumn)
	slices.Reverse(backwards)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(written(t, Layout{'\t', CSV.columns}, want))
	must(t, err)
	tabs := written(t, Layout{'\t', CSV.columns}, want)
	firstRow, otherRows, _ := strings.Cut(rows, "\n")
	for name, text := range map[string]string{
		"clean":                  clean,
		"BOM and CRLF":           "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"semicolons":             semicolons,
		"decimal commas":         strings.ReplaceAll(semicolons, "1.500000", "1,5"),
		"all quoted":             strings.TrimSuffix(`"`+strings.NewReplacer("\t", `","`, "\n", "\"\n\"").Replace(tabs), `"`),
		"UTF-16 with tabs":       utf16,
		"other columns":          written(t, Layout{',', backwards}, want),
		"a title":                "sep=,\nRecord run\n\n" + clean,
		"capitals":               strings.ToUpper(strings.ReplaceAll(header, "_", " ")) + "\n" + rows,
		"empty rows":             header + "\n,,,\n" + rows + "\n,,\n",
		"fewer empty cells":      strings.ReplaceAll(clean, ",,\n", "\n"),
		"more empty cells":       strings.ReplaceAll(clean, "\n", ",,\n"),
		"no last newline":        strings.TrimSpace(clean),
		"the header sorted last": rows + header + "\n",
		"joined":                 header + "\n" + firstRow + "\n\ufeff" + header + "\n" + otherRows,
		"floats and local times": strings.NewReplacer(",1204,", ",1204.0,", "T13", " 14", "Z,", "+01:00,").Replace(clean),
		"JSON Lines":             jsonl,
		"JSON numbers":           "\ufeff" + strings.NewReplacer(`"28898919943828158328"`, "28898919943828158328", "\n", "\r\n\r\n").Replace(jsonl),
		"JSON, no last newline":  strings.TrimSpace(jsonl),
	} {
		if got, summary, err := read(text); err != nil || summary.Torn != 0 || !slices.Equal(got, want) {
			t.Errorf("%s: %+v, %+v, %v", name, got, summary, err)
		}
	}
}

func TestWhatCannotBeReadIsRefusedWithItsLineAndCause(t *testing.T) {
	t.Parallel()
	clean, jsonl := written(t, CSV, someLines()), written(t, JSONL, someLines())
	edited := func(old, replacement string) string { return strings.Replace(clean, old, replacement, 1) }
	for text, want := range map[string]string{
		edited("28898919943828158328", "2.89E+19"):               "line 4: the value 2.89E+19 was rounded, as spreadsheets do",
		edited("28898919943828158328", `"2,89E+19"`):             "line 4: the value 2,89E+19 was rounded",
		edited("1204", "1.204"):                                  `line 3: the value "1.204" is not a whole number`,
		edited("1204", "1.000"):                                  `line 3: the value "1.000" is not a whole number`,
		edited("1204", "-4"):                                     "line 3: the value",
		edited("1204", ""):                                       "line 3: the value",
		edited("1204", "1,204"):                                  "line 3: the",
		edited("1204", strings.Repeat("9", 101)):                 "line 3: the value has more than 100 digits",
		edited("28898919943828158328", "28898919943828158328.0"): "line 4: the value",
		edited("1.500000", "NaN"):                                "line 2: the cpu_seconds",
		edited("2026-12-25T13:12:01.31543Z", "25/12/26"):         "line 3: the finished_at",
		edited("höst", "h\xf6st"):                                "line 2: the host is not a text",
		edited(",value,", ",amount,"):                            "line 1: the header has no column value",
		edited(",open,", ",value,"):                              "line 1: the header has the column value twice",
		clean + "0,3,2,3\n":                                      "line 5: the line has 4 cells",
		clean + "0,3,2,3,\"queens\n0,3":                          "line 5: ",
		"2 4 1 3":                                                "a.csv is not a ledger",
		`{"n": 8}`:                                               "line 1: the plan_version",
		"{ oops":                                                 "line 1: the line is not one JSON object",
		strings.Replace(jsonl, "}\n", "\n", 1):                   "line 1: the line is not one JSON object",
		strings.Replace(jsonl, `"1204"`, "1.2e+15", 1):           "line 2: the value 1.2e+15 was rounded",
	} {
		if _, _, err := read(text); !errors.Is(err, fault.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

type endless byte

func (b endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = byte(b)
	}
	return len(buffer), nil
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"", written(t, CSV, someLines()) + `"`, written(t, JSONL, someLines())} {
		_, err := Read("a.csv", io.MultiReader(strings.NewReader(start), endless(0)), func(Line, int64) error { return nil })
		if !errors.Is(err, fault.ErrInvalid) {
			t.Errorf("after %q: %v", start, err)
		}
	}
}

func TestALedgerThatIsCutAnywhereKeepsItsWholeLinesAndGoesOn(t *testing.T) {
	t.Parallel()
	released := someLines()
	for i := range released {
		released[i].Goal, released[i].Method, released[i].Part = "", "", Part{}
	}
	for name, c := range map[string]struct {
		layout Layout
		lines  []Line
	}{"a.csv": {CSV, someLines()}, "a.jsonl": {JSONL, someLines()}, "released.csv": {Layout{',', firstColumns(releasedColumns)}, released}} {
		whole, path := written(t, c.layout, c.lines), filepath.Join(t.TempDir(), name)
		shortest := 0
		if name == "released.csv" {
			shortest = len(written(t, c.layout, c.lines[:1])) // This build writes no such header.
		}
		for length := shortest; length <= len(whole); length++ {
			must(t, os.WriteFile(path, []byte(whole[:length]), 0o600))
			ledger, err := Lock(path)
			must(t, err)
			var kept []Line
			summary, err := Read(name, ledger.Text(), func(l Line, _ int64) error { kept = append(kept, l); return nil })
			if err != nil || !slices.Equal(kept, c.lines[:len(kept)]) || len(kept) < strings.Count(whole[:length], "\n")-min(1, int(c.layout.separator)) {
				t.Fatalf("%q gives %+v: %v", whole[:length], kept, err)
			}
			must(t, ledger.Begin(summary))
			for _, l := range c.lines[len(kept):] {
				must(t, ledger.writer.Write(l))
			}
			must(t, errors.Join(ledger.writer.Flush(), ledger.file.Close()))
			if mended, _ := os.ReadFile(path); string(mended) != whole {
				t.Fatalf("%q became %q", whole[:length], mended)
			}
		}
	}
}

func TestAValueInTheLastColumnIsNotTakenFromAnUnfinishedLine(t *testing.T) {
	t.Parallel()
	columns := append(slices.Delete(slices.Clone(CSV.columns), int(valueColumn), int(valueColumn)+1), valueColumn)
	text := written(t, Layout{',', columns}, someLines())
	if lines, summary, err := read(text[:len(text)-5]); err != nil || len(lines) != 2 || summary.Torn != 4 {
		t.Errorf("%+v, %+v, %v", lines, summary, err)
	}
}

func TestALedgerIsWrittenWhereThereAreNoLocks(t *testing.T) {
	flock = func(int, int) error { return unix.ENOSYS }
	defer func() { flock = unix.Flock }()
	ledger, err := Lock(filepath.Join(t.TempDir(), "a.csv"))
	must(t, err)
	if must(t, errors.Join(ledger.Begin(Summary{Blank: true}), ledger.Append(someLines()[0]), ledger.Close())); !ledger.Unlocked {
		t.Error("it does not say that the file is not locked")
	}
}

func TestOnlyOneWriterHoldsALedger(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.csv")
	first, err := Lock(path)
	must(t, err)
	if _, err := Lock(path); err == nil || !strings.Contains(err.Error(), "another process is writing") {
		t.Fatalf("got %v", err)
	}
	must(t, first.Close())
	second, err := Lock(path)
	must(t, err)
	must(t, second.Close())
}

func TestPartsAreEvenAndCoverEachUnitOnce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		units := 1 + random.Int64N([]int64{10, 1000, math.MaxInt64 - 1}[random.IntN(3)])
		parts, next := 1+random.Int64N(min(units, 50)), int64(0)
		for index := int64(1); index <= parts; index++ {
			part := Part{index, parts}
			first, end := part.Range(units)
			if size := end - first; first != next || size < units/parts || size > units/parts+1 || PartOf(first, units, parts) != part || PartOf(end-1, units, parts) != part {
				t.Fatalf("part %v of %d units is %d to %d", part, units, first, end)
			}
			next = end
		}
		if next != units {
			t.Fatalf("%d parts cover %d of %d units", parts, next, units)
		}
	}
}

func TestOpenSquaresGiveTheProblemBack(t *testing.T) {
	t.Parallel()
	plain, _ := solver.Plain(64)
	want, err := plain.With(solver.Constraints{Queens: []solver.Square{{Row: 2, Column: 64}}, Blocked: []solver.Square{{Row: 64, Column: 1}}})
	must(t, err)
	if got, err := (&Line{N: 64, Open: OpenSquares(want)}).Problem(); err != nil || got != want {
		t.Errorf("got %v, %v", got, err)
	}
	for _, open := range []string{"X../...", "X../.Q./...", "X../.../.."} {
		if got, err := (&Line{N: 3, Open: open}).Problem(); err == nil {
			t.Errorf("%s gives %v", open, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(written(f, CSV, someLines()))
	f.Add(written(f, JSONL, someLines()))
	f.Fuzz(func(t *testing.T, text string) {
		lines, _, err := read(text)
		if err != nil && !errors.Is(err, fault.ErrInvalid) {
			t.Fatalf("an error of no kind: %v", err)
		}
		for _, l := range lines {
			if l.Unit < 0 || fmt.Sprint(l.Value.Int()) != string(l.Value) {
				t.Fatalf("read %+v", l)
			}
		}
	})
}
