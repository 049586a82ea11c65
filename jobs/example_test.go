package jobs_test

import (
	"context"
	"fmt"
	"os"

	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
)

// A program can submit, and be a worker too.
func Example() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	client, err := jobs.Open(ctx, jobs.Config{DatabaseURL: os.Getenv("QUEENS_DATABASE_URL"), RedisURL: os.Getenv("QUEENS_REDIS_URL")})
	if err != nil {
		panic(err)
	}
	defer client.Close()

	worker, err := client.NewWorker(ctx, 0)
	if err != nil {
		panic(err)
	}
	stopped := make(chan error)
	go func() { stopped <- worker.Run(ctx) }()
	defer func() { stop(); <-stopped }()

	board, _ := solver.Plain(13)
	submitted, err := client.Submit(ctx, jobs.Request{Spec: solver.Spec{Problem: board}})
	if err != nil {
		panic(err)
	}
	ended, err := client.Wait(ctx, nil, submitted[0].Job)
	if err != nil {
		panic(err)
	}
	fmt.Println(ended[0].State, ended[0].Answer.Count, ended[0].Published())
	// Output: done 73712 matches
}
