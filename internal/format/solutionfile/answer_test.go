package solutionfile

import (
	"encoding/json"
	"testing"

	"github.com/queens/queens/solver"
)

func TestAnAnswerIsReadAsItWasMeant(t *testing.T) {
	t.Parallel()
	for want, texts := range map[string][]string{
		"right": {
			"The answer is **[2, 4, 1, 3]**.", "The columns are 2, 4, 1, and 3!", `\(\left[2,\, 4,\, 1,\, 3\right]\)`, "“2, 4, 1, 3”", "2 → 4 → 1 → 3",
			"Place queens at b4, d3, a2, and c1.", "[2, 4, 1, 3] is my final answer. None attack, and there are no other solutions.",
			"- Row 1: Column 2\n- Row 2: Column 4\n- Row 3: Column 1\n- Row 4: Column 3",
			"1. **Row 1**: queen in column 2\n2. **Row 2**: queen in column 4\n3. **Row 3**: queen in column 1\n4. **Row 4**: queen in column 3",
			"| Row | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| Col | 2 | 4 | 1 | 3 |",
			"| . | **Q** | . | . |\n| . | . | . | **Q** |\n| **Q** | . | . | . |\n| . | . | **Q** | . |",
			`\begin{bmatrix} 0 & 1 & 0 & 0 \\ 0 & 0 & 0 & 1 \\ 1 & 0 & 0 & 0 \\ 0 & 0 & 1 & 0 \end{bmatrix}`,
			`[{"row": 1, "col": 2}, {"row": 2, "col": 4}, {"row": 3, "col": 1}, {"row": 4, "col": 3}]`,
			"<think>Try [1, 3, 4, 2]. Impossible.</think>\n<answer>[2, 4, 1, 3]</answer> So (1,2) and (2,4) are safe.",
			"Rows are 1, 2, 3, 4.\n**Answer:** [2, 4, 1, 3]", "Put one at (1,2), then (2,4).\nFinal answer: 2 4 1 3", `Not 1 2 3 4, but \boxed{\text{cols } 2,4,1,3}, of 1, 2, 3.`,
		},
		"wrong":      {`[2,4,1,3] or \boxed{1,3,4,2}`, "[2, 4, 1, 3] or [1, 3, 4, 2]", "Answer: 1\n1 2 3 4\nAnswer: 2\n2 4 1 3"},
		"denies":     {"No solution exists.", "none", "UNSATISFIABLE", "Try 1, 2, 3.\nFinal answer: it is impossible."},
		"both":       {"I tried [2, 4, 1, 3] but it fails. There is no solution."},
		"unreadable": {"Try [2,4,1,3].\nFinal answer: \\boxed{1234}", "The columns are 2, 4, 1, 3, and 2.", "Queens on b4, d3, a2, c1 and a1.", "- a4\n- c3\n- d2\n- b1"},
		"nothing":    {"", "Error: rate limit exceeded"},
	} {
		for _, text := range texts {
			value, _ := json.Marshal(text)
			answer, got := ReadAnswer(value, 4, GuessBase), "nothing"
			v := answer.Judge(solver.Board{Size: 4})
			switch {
			case answer.Malformed > 0:
				got = "unreadable"
			case v.Invalid > 0:
				got = "wrong"
			case v.Valid > 0 && answer.Denies:
				got = "both"
			case v.Valid > 0:
				got = "right"
			case answer.Denies:
				got = "denies"
			}
			if got != want {
				t.Errorf("%q: %s, want %s: %v", text, got, want, v.Findings)
			}
		}
	}
}
