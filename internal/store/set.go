package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/storage/chunk"
	"github.com/queens/queens/solver"
)

// A Set reads the stored solutions of a finished job by their rank, which counts
// from 0 in lexicographic order. It is not safe for concurrent use.
type Set struct {
	store  *Store
	job    Job
	size   int64
	stored int64 // ranks from here on are mirror images
	codec  *chunk.Codec

	page     []storedChunk // fetched, not yet decoded
	pageSize int           // grows while reading goes on in order
	first    int64         // rank of the first decoded solution
	decoded  []uint8
	mirrored solver.Solution
}

type storedChunk struct {
	FirstRank int64
	chunk.Place
	Data []byte
}

// Set opens the solutions of a job with the goal All.
func (s *Store) Set(job Job) (*Set, error) {
	switch {
	case job.Unreadable != "":
		return nil, job.CheckReadable()
	case job.Spec.Goal != solver.All || job.Verifies != 0:
		return nil, fault.NotFound("job %d stores no solutions: only one with the goal %s does", job.ID, solver.All)
	case job.State != Done:
		return nil, fault.AdviseOn(job.ID, fault.WatchJob, fault.NotFound("job %d is %s, and its solutions are not complete", job.ID, job.State))
	}
	p := job.Spec.Problem
	set := &Set{store: s, job: job, size: job.Answer.Count.Int64(), codec: chunk.NewCodec(p), mirrored: make(solver.Solution, p.Size())}
	set.stored = set.size / mirror.Factor(p)
	return set, nil
}

// Size is the number of solutions.
func (s *Set) Size() int64 { return s.size }

// At returns the solution of a rank. The slice is valid until the next call, and
// must not be changed. Reading ranks in rising order is fastest.
func (s *Set) At(ctx context.Context, rank int64) (solver.Solution, error) {
	if rank < 0 || rank >= s.size {
		return nil, fault.NotFound("there is no rank %d among %d solutions", rank, s.size)
	}
	n, backwards := int64(len(s.mirrored)), rank >= s.stored
	if backwards {
		rank = s.size - 1 - rank
	}
	if !s.holds(rank) {
		if err := s.load(ctx, rank, backwards); err != nil {
			return nil, err
		}
	}
	solution := s.decoded[(rank-s.first)*n:][:n:n]
	if !backwards {
		return solution, nil
	}
	for row, column := range solution {
		s.mirrored[row] = uint8(n+1) - column
	}
	return s.mirrored, nil
}

func (s *Set) holds(rank int64) bool {
	return rank >= s.first && (rank-s.first)*int64(len(s.mirrored)) < int64(len(s.decoded))
}

// load decodes the chunk that holds a stored rank.
func (s *Set) load(ctx context.Context, rank int64, backwards bool) error {
	// The page's last chunk only marks where the one before it ends.
	next := slices.IndexFunc(s.page, func(c storedChunk) bool { return c.FirstRank > rank })
	if next < 1 {
		if err := s.fetch(ctx, rank, backwards); err != nil {
			return err
		}
		next = slices.IndexFunc(s.page, func(c storedChunk) bool { return c.FirstRank > rank })
	}
	if next >= 1 {
		c := s.page[next-1]
		decoded, err := s.codec.Decode(s.decoded, c.Place, c.Data)
		s.first, s.decoded = c.FirstRank, decoded
		if err == nil && int64(len(decoded)/len(s.mirrored)) == s.page[next].FirstRank-c.FirstRank {
			return nil
		}
	}
	s.decoded = nil
	switch now, err := s.store.Job(ctx, s.job.ID); {
	case err != nil:
		return err // The job has been deleted meanwhile.
	case !now.FinishedAt.Equal(s.job.FinishedAt):
		return fault.AdviseOn(now.ID, fault.WatchJob, fault.NotFound("job %d has been reopened for a repair", now.ID))
	}
	return fault.AdviseOn(s.job.ID, fault.RepairJob, fault.Disagreement("the solutions of job %d are damaged near stored rank %d", s.job.ID, rank))
}

// fetch reads the chunk with a rank, and more of those that will follow it the
// longer reading has gone on in order.
func (s *Set) fetch(ctx context.Context, rank int64, backwards bool) (err error) {
	const largestPage = 128
	if near := max(rank-s.first, s.first-rank) <= 2*chunk.MaxSolutions; near {
		s.pageSize = min(2*s.pageSize+1, largestPage)
	} else {
		s.pageSize = 0
	}
	before, after := 1, s.pageSize
	if backwards {
		before, after = 1+s.pageSize, 0
	}
	s.page, err = collect(ctx, s.store, pgx.RowToStructByName[storedChunk], `
		SELECT first_rank, unit, seq, (SELECT data FROM chunks c WHERE (c.job_id, c.unit, c.seq) = ($1, r.unit, r.seq)) AS data
		FROM ((SELECT * FROM chunk_ranks WHERE job_id = $1 AND first_rank <= $2 ORDER BY first_rank DESC LIMIT $3)
		      UNION ALL
		      (SELECT * FROM chunk_ranks WHERE job_id = $1 AND first_rank > $2 ORDER BY first_rank LIMIT $4)) r
		ORDER BY first_rank`, s.job.ID, rank, before, after+1)
	if len(s.page) == 0 || s.page[len(s.page)-1].FirstRank <= rank {
		s.page = append(s.page, storedChunk{FirstRank: s.stored})
	}
	return err
}
