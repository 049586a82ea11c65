package solutionfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

func board(n int, blocked ...solver.Square) solver.Problem {
	p, _ := solver.Plain(n)
	p, _ = p.With(solver.Constraints{Blocked: blocked})
	return p
}

func written(t testing.TB, format Format, p solver.Problem, title string) string {
	var out strings.Builder
	w := NewWriter(&out, p, Style{Format: format, Title: title})
	if err := errors.Join(solver.Solutions(t.Context(), p, w.Write), w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func judge(t testing.TB, text string, p solver.Problem) (Verdict, error) {
	file, err := Read("file", strings.NewReader(text), p.Size())
	if err != nil {
		return Verdict{}, err
	}
	return file.Judge(t.Context(), p, time.Hour)
}

func TestWhatIsWrittenIsJudgedComplete(t *testing.T) {
	t.Parallel()
	for _, p := range []solver.Problem{board(1), board(2), board(4), board(10), board(7, solver.Square{Row: 2, Column: 3})} {
		for _, format := range Formats[:5] {
			v, err := judge(t, written(t, format, p, ""), p)
			if err != nil || v.Valid != v.Solutions || !*v.Complete || v.FromZero {
				t.Errorf("%v as %s: %+v, %v", p, format, v, err)
			}
		}
	}
}

func TestOtherProgramsOutputIsRead(t *testing.T) {
	t.Parallel()
	for text, fromZero := range map[string]bool{
		"[[2,4,1,3],[3,1,4,2]]":                                                                           false,
		"[\n [\n 2,\n 4,\n 1,\n 3\n ],\n [3, 1,\n 4, 2]\n]":                                               false,
		"```\n0,1,2,3\n2.0,4.0,1.0,3.0\n3.00e+00 1 4 2\n```":                                              false,
		" · ♛ · ·\n× · · ♛\n♛ · · ·\n· · ♛ ·\n..Q.\nQ...\n...Q\n.Q..":                                     false,
		"(1, 3, 0, 2)\n(2, 0, 3, 1)":                                                                      true,
		"My queens\nq1;q2;q3;q4\n\"2\";\"4\";1;3\n;;;\n3\t1\t4\t2 ":                                       false,
		`[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]`:                                   false,
		"[\n [\n\".Q..\",\n\"...Q\",\n\"Q...\",\n\"..Q.\"\n],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"\n ]\n]": false,
		"_q__\n___q\nq___\n__q_\n..Q.\nQ…\n…Q\n.Q..":                                                      false,
	} {
		if v, err := judge(t, text, board(4)); err != nil || v.Solutions != 2 || !*v.Complete || v.FromZero != fromZero {
			t.Errorf("%q: %+v, %v", text, v, err)
		}
	}
}

func TestFaultsAreFoundOrRefused(t *testing.T) {
	t.Parallel()
	p := board(4, solver.Square{Row: 1, Column: 3})
	for text, want := range map[string]Finding{
		"2 4 1 3\n3 1 4 2":         {2, "the queen 1,3 stands on a square that the problem rules out"},
		"2 4 2 3":                  {1, "the queens 1,2 and 3,2 attack each other"},
		"2 4 1 3\n2 4 1 259":       {2, "the queen of row 4 is off the board"},
		"\n.Q..\n.Q.Q\nQ...\n..Q.": {2, "row 2 does not have exactly one queen"},
	} {
		if v, err := judge(t, text, p); err != nil || !slices.Equal(v.Findings, []Finding{want}) {
			t.Errorf("%q: %+v, %v", text, v, err)
		}
	}
	for text, want := range map[string]string{
		"2 4 1 3\n2 4 1":                  "file:2: 3 numbers",
		"2 4 l 3":                         "file:1: unexpected \"l\"",
		"2 4 -1 3":                        "file:1: unexpected \"-1\"",
		".Q..\n...Q":                      "file:2: a board ends after 2 of its 4 rows",
		".Q...":                           "file:1: a row of 5 squares",
		"<svg></svg>":                     "file:1: unexpected '<'",
		"Segmentation fault":              "file:1: holds no solutions",
		"a1 b2 c3 d4":                     "file:1: holds no solutions",
		"[2,4,1,3":                        "file:1: its brackets do not match",
		`[[".Q..","...Q","Q...","..Q."],`: "file:1: its brackets do not match",
		"2,4,,1,3":                        "file:1: an empty cell",
		"2 4 1.5 3":                       `file:1: unexpected "1.5"`,
		"2 4 1 NaN":                       `file:1: unexpected "NaN"`,
		"some\nother\nprose":              "file:1: holds no solutions",
	} {
		if _, err := judge(t, text, p); !errors.Is(err, fault.ErrInvalid) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestATitleStaysTextInPictures(t *testing.T) {
	t.Parallel()
	const title = "</title><script>&\x1b[31m\xff"
	var heat strings.Builder
	h, _ := NewHeatMap(&heat, 4, Style{Format: SVG, Title: title})
	if err := errors.Join(h.Write(solver.Solution{2, 4, 1, 3}), h.Close()); err != nil {
		t.Fatal(err)
	}
	for _, picture := range []string{heat.String(), written(t, SVG, board(6), title)} {
		var parsed struct {
			Title string `xml:"title"`
		}
		if err := xml.Unmarshal([]byte(picture), &parsed); err != nil || !strings.HasPrefix(parsed.Title, `</title><script>&\x1b[31m`) {
			t.Errorf("title %q, %v", parsed.Title, err)
		}
	}
	if err := solver.Solutions(t.Context(), board(11), NewWriter(io.Discard, board(11), Style{Format: SVG}).Write); !errors.Is(err, fault.ErrInvalid) {
		t.Errorf("a sheet past its limit: %v", err)
	}
}

func FuzzJudge(f *testing.F) {
	p := board(5, solver.Square{Row: 1, Column: 1})
	for _, format := range Formats {
		f.Add([]byte(written(f, format, p, "")))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read("file", bytes.NewReader(data), p.Size())
		if err != nil {
			return
		}
		valid := map[string]bool{}
		for s := range slices.Chunk(file.columns, p.Size()) {
			if p.SolvedBy(s) {
				valid[string(s)] = true
			}
		}
		v, err := file.Judge(t.Context(), p, time.Hour)
		if err != nil || v.Valid != len(valid) || v.Valid+v.Invalid+v.Duplicates != v.Solutions || *v.Complete != (len(valid) == 8) {
			t.Fatalf("%+v, %v, with %d valid", v, err, len(valid))
		}
	})
}
