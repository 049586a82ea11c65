package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/queens/queens/solver"
)

func ExampleSolve() {
	board, err := solver.Plain(14)
	if err != nil {
		log.Fatal(err)
	}
	answer, err := solver.Solve(context.Background(), solver.Spec{Problem: board}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Count)
	// Output: 365596
}

// Nauck's problem of 1850: complete a board that has two queens.
func ExampleSolutions() {
	board, _ := solver.Plain(8)
	problem, err := board.With(solver.Constraints{Queens: []solver.Square{{Row: 4, Column: 4}, {Row: 5, Column: 2}}})
	if err != nil {
		log.Fatal(err)
	}
	err = solver.Solutions(context.Background(), problem, func(s solver.Solution) error {
		_, err := fmt.Println(s)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 5 1 8 4 2 7 3 6
	// 5 7 1 4 2 8 6 3
}

// Any line of a ledger can be recomputed from its size, plan version and unit.
func ExamplePlan_Recheck() {
	board, _ := solver.Plain(10)
	plan, err := solver.NewPlan(solver.Spec{Problem: board, Method: solver.ColorSplit, Version: 1})
	if err != nil {
		log.Fatal(err)
	}
	value, err := plan.Recheck(context.Background(), 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Describe(0), "=", value)
	// Output: tile k=2 a=3..24 b=3..24 x=3..24 y=3..24 = 724
}
