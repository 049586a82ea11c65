package store_test

import (
	"context"
	"fmt"
	"os"

	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// This follows queens submit 8 --solutions --wait.
func Example() {
	ctx := context.Background()
	db, err := store.Open(ctx, os.Getenv("QUEENS_DATABASE_URL"))
	if err != nil {
		panic(err)
	}
	defer db.Close()

	board, _ := solver.Plain(8)
	job, err := db.Latest(ctx, board, solver.All)
	if err != nil {
		panic(err)
	}
	set, err := db.Set(job)
	if err != nil {
		panic(err)
	}
	last, err := set.At(ctx, set.Size()-1)
	if err != nil {
		panic(err)
	}
	fmt.Println(job.Answer.Count, "solutions, ending with", last)
	// Output: 92 solutions, ending with 8 4 1 3 6 2 7 5
}
