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
			"[2,4,1,3]\n\n| Row | Column | Row - Col | Row + Col |\n|---|---|---|---|\n| 1 | 2 | -1 | 3 |\n| 2 | 4 | -2 | 6 |\n| 3 | 1 | 2 | 4 |\n| 4 | 3 | 1 | 7 |",
			"[2,4,1,3]\nRow 1: 1 - 2 = -1\nRow 2: 2 - 4 = -2\nRow 3: 3 - 1 = 2\nRow 4: 4 - 3 = 1", "Final answer: Qb4 Qd3 Qa2 Qc1", "Column: 1 2 3 4\nRow: 3 1 4 2",
			"Using (column, row):\nFinal answer: (2,1), (4,2), (1,3), (3,4)", "col_idx,row_idx\n2,1\n4,2\n1,3\n3,4", "Never the same column, row or diagonal:\n(1,2) (2,4) (3,1) (4,3)",
			"x#1#2 1 (obj:1)\nx#2#4 1 (obj:1)\nx#3#1 1 (obj:1)\nx#4#3 1 (obj:1)",
			"[2, 4, 1, 3]. It is impossible for two to attack.", "[1, 3, 4, 2] fails. Impossible. So take [2, 4, 1, 3].", "Try [1, 3, 4, 2]. The final answer is 2, 4, 1, 3.",
			"[2, 4, 1, 3]\nSums: [3, 6, 4, 7]\nDifferences: [-1, -2, 2, 1]\nAttacks? None.", "[2, 4, 1, 3] uses the columns 1, 2, 3, 4 once each.", `\boxed{2413}`,
			"1Q2/3Q/Q3/2Q1 completes\n. Q . .\n. . . .\n. . . .\n. . . .", "As (column, row): (1,3), (2,1), (3,4), (4,2)", "Squares are (column, row).\nBy row: [2, 4, 1, 3]", "Column 1: row 3\nColumn 2: row 1\nColumn 3: row 4\nColumn 4: row 2",
			"[2, 4, 1, 3] is a permutation of [1, 2, 3, 4].", "(2,1), (4,2), (1,3), (3,4)\nEach pair is (column, row).",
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
		"wrong": {
			`[2,4,1,3] or \boxed{1,3,4,2}`, "[2, 4, 1, 3] or [1, 3, 4, 2]", "<answer>[1,3,4,2] or [2,4,1,3]</answer>", "- a4\n- c3\n- d2\n- b1",
			"Answer: [1, 3, 4, 2]\nOr rather [2, 4, 1, 3].", "[2, 4, 1, 3], or rather [2, 4, 1, 5]", "[9, 9, 9, 9]",
		},
		"denies": {
			"No solution exists.", "none", "[]", "UNSATISFIABLE", "Try [1, 2, 3, 4].\nFinal answer: it is impossible.", `\boxed{\text{No solution}}`, "Hm, [1,2,3,4]</think>There is no solution.",
			"Try [2,4,1,3].\nFinal answer: no solution exists for this board.",
		},
		"malformed": {
			"Try [2,4,1,3].\nFinal answer:\n```python\n[2,4,1]\n```", "Try [2,4,1,3].\nFinal answer: R1C1, R2C2, R3C3, R4C4", "Try [2,4,1,3].\nFinal answer: No solution.\nIt is blocked.",
			"Answer: [2, 4, 1, 3,", "Final answer: No solution.\nThe closest is [2,4,1,3].", "Try [2,4,1,3].\nFinal answer:\nRow 1: Column 2\nRow 2: Column 4",
			"I use (row, column), not (column, row): (1,2), (2,4), (3,1), (4,3)",
			"Try [2,4,1,3].\nFinal answer: \\boxed{12345}", "The columns are 2, 4, 1, 3, and 2.", "Queens on b4, d3, a2, c1 and a1.", "", "Error: rate limit exceeded",
			"I tried [2, 4, 1, 3] but it fails. There is no solution.", "It is impossible for me to say.", "<think>[2, 4, 1, 3]", "<think>[2, 4, 1, 3]</think> Done.",
			"<answer>[2, 4, 1, 3]", "Try [2, 4, 1, 3].\nFinal answer: [2, 4, 1]", ". Q . .\n. . . .\n. . . .\n. . . .", "Not 1 2 3 4 but 2 4 1 3 it is",
		},
	} {
		for _, text := range texts {
			value, _ := json.Marshal(text)
			answer, got := ReadAnswer(value, 4, guessing), "nothing"
			v := answer.Judge(solver.Board{Size: 4, Constraints: solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}}}})
			switch {
			case answer.Malformed > 0:
				got = "malformed"
			case v.Invalid > 0:
				got = "wrong"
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
