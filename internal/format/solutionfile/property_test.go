package solutionfile

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/solver"
)

var noise = []string{
	"", "Solving...", "My solver 1.0 (built 2021-03-04)", "c 12 4 1 0 3 2", "time: 0.25 s", "nodes = 1234", "Status: OPTIMAL", "progress 3/4", "Thread 1: 17",
	"+ 57: mip = 4.0e+00 <= tree is empty 0.0% (0; 3)", "[INFO] 12:30:45 done :)", "----------", "See (1, 2) above.", "Using 2 of 4 cores",
}

// unordered writes items in a random order, with either base, and with the column first if that is wanted.
func unordered(random *rand.Rand, s []int, byColumn bool) string {
	type form struct {
		item, separator string
		assigns, named  bool
	}
	forms := []form{
		{"q[%d] = %d", "\n", true, false}, {"x%d=%d", ", ", true, false}, {"(define-fun q_%d () Int %d)", "\n", true, false}, {"%d -> %d", ", ", true, false},
		{"(%d,%d)", " ", false, false}, {"queen(%d,%d)", " ", false, false}, {"%d-%d", ",", false, false}, {"%d %d", "\n", false, false}, {"x_%d_%d = 1", "\n", false, false},
		{"Row %d: Column %d", "\n", false, true}, {`{"col": %[2]d, "row": %[1]d}`, "\n", false, true}, {"(col=%[2]d, row=%[1]d)", "; ", false, true},
	}
	f, firstBase := forms[random.IntN(len(forms))], random.IntN(2)
	secondBase := firstBase
	if f.assigns {
		secondBase = random.IntN(2)
	}
	var items []string
	for _, row := range random.Perm(len(s)) {
		first, second := row, s[row]-1
		if byColumn && !f.named {
			first, second = second, first
		}
		items = append(items, fmt.Sprintf(f.item, first+firstBase, second+secondBase))
	}
	return strings.Join(items, f.separator) + "\n"
}

// The board has a given queen, so that a mirror image is wrong.
func TestNoNotationGivesTheOppositeVerdict(t *testing.T) {
	t.Parallel()
	random, malformed := rand.New(rand.NewPCG(2, 3)), 0
	const rounds = 4000
	for round := range rounds {
		n := 4 + random.IntN(6)
		found, _ := solver.Board{Size: n}.Find(t.Context(), random.Uint64())
		b := solver.Board{Size: n, Constraints: solver.Constraints{Queens: []solver.Square{{Row: 1, Column: int(found.Solution[0])}}}}
		s := make([]int, n)
		for row, column := range found.Solution {
			s[row] = int(column)
		}
		switch i, j := random.IntN(n), random.IntN(n); random.IntN(4) {
		case 0:
			s[i], s[j] = s[j], s[i]
		case 1:
			s[i] = j + 1
		}
		_, want := judged(t, fmt.Sprint(s), b, 1)
		c, text := Convention{GuessBase, round%4 == 1}, ""
		if all := styles(n); round%2 == 0 {
			text = all[slices.Sorted(maps.Keys(all))[random.IntN(len(all))]].print(s)
		} else {
			text = unordered(random, s, c.ByColumn)
		}
		for range 2 {
			text = noise[random.IntN(len(noise))] + "\n" + text + "\n" + noise[random.IntN(len(noise))]
		}
		f, err := Read("file", strings.NewReader(text), n, c)
		if err != nil {
			t.Fatal(err)
		}
		if got := f.Judge(b); f.Malformed > 0 {
			malformed += want.Valid
		} else if got.Valid != want.Valid || min(got.Invalid, 1) != want.Invalid {
			t.Errorf("%v gives %+v, but %+v is from\n%s", s, want, got, text)
		}
	}
	if malformed > rounds/100 {
		t.Errorf("%d right solutions were malformed", malformed)
	}
}

// A backquote is a space to the lexer, but keeps a line from the short cut.
func TestTheShortCutGivesWhatTheLongWayDoes(t *testing.T) {
	t.Parallel()
	random, b, solutions := rand.New(rand.NewPCG(4, 5)), solver.Board{Size: 4}, 0
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 3000 {
		lines := []string{"2 4 1 3"} // After a solution, no line heads a table.
		cells := strings.Fields(pick("0 1 2 3 4 15", ". . Q", ". Q 2"))
		for range 4 {
			row := each(make([]int, 4), pick(" ", ",", ", ", "\t", ",,", " , "), func(int, int) string { return pick(cells...) })
			lines = append(lines, fmt.Sprintf(pick("%s", "%s", "[%s]", "%s,"), row))
		}
		short, quick := judged(t, strings.Join(lines, "\n"), b, GuessBase)
		long, slow := judged(t, strings.Join(lines, "`\n")+"`", b, GuessBase)
		if solutions += quick.Solutions - 1; !slices.Equal(short.columns, long.columns) || short.Malformed != long.Malformed {
			t.Errorf("%q gives %+v, but the long way %+v", lines, quick, slow)
		}
	}
	if solutions < 1000 {
		t.Errorf("only %d solutions were read", solutions)
	}
}

func TestListsByColumnAreTurned(t *testing.T) {
	t.Parallel()
	b := solver.Board{Size: 5, Constraints: solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}}}}
	for text, valid := range map[string]int{"3 1 4 2 5": 1, "2 0 3 1 4": 1, "2 4 1 3 5": 0, "1Q3/3Q1/Q4/2Q2/4Q": 1, "3 1 4 2 6": 0} {
		if f, _ := Read("file", strings.NewReader(text), b.Size, Convention{GuessBase, true}); f.Judge(b).Valid != valid || len(f.lines) != 1 {
			t.Errorf("%s: %+v", text, f.Judge(b))
		}
	}
}

// The files are from right and wrong models of n=6, and from right ones of n=3.
func TestRealSolversGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	for kind, want := range map[string]struct{ n, valid, invalid int }{"right": {6, 1, 0}, "wrong": {6, 0, 1}, "none": {3, 0, 0}} {
		paths, _ := filepath.Glob("testdata/solvers/*-" + kind + ".txt")
		if len(paths) < 7 {
			t.Fatalf("only %v", paths)
		}
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			if f, v := judged(t, string(text), solver.Board{Size: want.n}, GuessBase); len(text) == 0 || v.Valid != want.valid || v.Invalid != want.invalid || f.Malformed > 0 {
				t.Errorf("%s: %+v", path, v)
			}
		}
	}
}

func BenchmarkJunk(b *testing.B) {
	const size = 60 << 20
	random := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(random)
	lines := map[string]string{"random": strings.ReplaceAll(string(random), "\n", " ")}
	for _, part := range []string{"a", "7", "word ", "1 ", "[", "[1,2],", "Q.", `{"a":`, "x1=", "1.5 ", "é ", ","} {
		lines[part] = strings.Repeat(part, size/len(part))
	}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if f, err := Read("file", strings.NewReader(lines[name]), 8, guessing); err == nil && f.Malformed == 0 {
					b.Fatal("it was not refused")
				}
			}
		})
	}
}
