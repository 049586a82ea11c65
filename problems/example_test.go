package problems_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/queens/queens/problems"
)

func ExampleRead() {
	file := strings.NewReader(`{"id": "nauck", "n": 8, "queens": [[4, 2], [5, 4]]}
{"n": 8, "queens": [[9, 1]]}
{"n": 1000, "blocked": [[1, 1]]}`)
	for p, err := range problems.Read("boards.jsonl", file) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		found, err := p.Find(context.Background(), 1)
		fmt.Println(p.Name, len(found.Solution), err)
	}
	// Output:
	// nauck 8 <nil>
	// boards.jsonl:2: square 9,1 is off the board: here rows and columns run from 1 to 8
	// boards.jsonl:3 1000 <nil>
}
