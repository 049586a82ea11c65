package ledgerfile

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/queens/queens/internal/base/words"
)

// A column is a field of a line, numbered in the order in which they are written.
type column int

const (
	jobColumn column = iota
	nColumn
	planVersionColumn
	unitColumn
	definitionColumn
	valueColumn
	workerColumn
	hostColumn
	buildColumn
	kernelColumn
	cpuSecondsColumn
	finishedAtColumn
	openColumn
	goalColumn
	methodColumn
	partColumn
	importedFromColumn
	recomputedByColumn
	recheckMethodColumn
	// foreignColumn stands for every column that someone has added.
	foreignColumn

	releasedColumns = int(openColumn) + 1
)

var columnNames = strings.Fields(`job n plan_version unit definition value worker host build kernel cpu_seconds finished_at open
	goal method part imported_from recomputed_by recheck_method`)

func (c column) String() string { return columnNames[c] }

func columnNamed(name string) column {
	name = strings.ToLower(strings.Join(strings.Fields(strings.Trim(name, "\ufeff\"")), "_"))
	if i := slices.Index(columnNames, name); i >= 0 {
		return column(i)
	}
	return foreignColumn
}

// needed reports whether a ledger cannot be read without the column.
func (c column) needed() bool { return c <= openColumn && c != jobColumn && c != workerColumn }

// cells are the texts of one line, by column.
type cells [foreignColumn + 1]string

func (l *Line) cells() cells {
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	part, _ := l.Part.MarshalText() // never fails
	c := cells{
		jobColumn: number(l.Job), nColumn: strconv.Itoa(l.N), planVersionColumn: strconv.Itoa(l.PlanVersion), unitColumn: number(l.Unit),
		definitionColumn: l.Definition, valueColumn: string(l.Value), workerColumn: number(l.Worker),
		hostColumn: words.Cell(l.Host), buildColumn: words.Cell(l.Build), kernelColumn: words.Cell(l.Kernel),
		cpuSecondsColumn: strconv.FormatFloat(l.CPUSeconds, 'f', 6, 64), finishedAtColumn: l.FinishedAt.Format(time.RFC3339Nano),
		openColumn: l.Open, goalColumn: string(l.Goal), methodColumn: string(l.Method), partColumn: string(part),
		importedFromColumn: words.Cell(l.ImportedFrom), recheckMethodColumn: string(l.RecheckMethod),
	}
	if l.RecomputedBy != 0 {
		c[recomputedByColumn] = number(l.RecomputedBy)
	}
	return c
}
