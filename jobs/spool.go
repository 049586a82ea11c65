package jobs

import (
	"fmt"
	"os"

	"github.com/queens/queens/jobs/internal/state"
)

// spoolMemory is how many bytes of chunks a unit keeps in memory.
const spoolMemory = 16 << 20

// A spool holds a unit's chunks until they commit. A constrained unit can have
// any number of solutions, so the later chunks go to a temporary file.
type spool struct {
	chunks  []state.Chunk
	bytes   int
	spilled []int // the length in the file of each of the last chunks
	file    *os.File
}

func (s *spool) add(c state.Chunk) (err error) {
	s.bytes += len(c.Data)
	if s.bytes > spoolMemory {
		if s.file == nil {
			if s.file, err = os.CreateTemp("", "queens-spool-"); err == nil {
				err = os.Remove(s.file.Name()) // so that a crash leaves nothing behind
			}
		}
		if err == nil {
			_, err = s.file.Write(c.Data)
		}
		if err != nil {
			return fmt.Errorf("cannot spool solutions: %w", err)
		}
		s.spilled, c.Data = append(s.spilled, len(c.Data)), nil
	}
	s.chunks = append(s.chunks, c)
	return nil
}

// all yields the chunks in order.
func (s *spool) all(yield func(state.Chunk, error) bool) {
	inMemory, offset := len(s.chunks)-len(s.spilled), int64(0)
	for i, c := range s.chunks {
		if i >= inMemory {
			c.Data = make([]byte, s.spilled[i-inMemory])
			if _, err := s.file.ReadAt(c.Data, offset); err != nil {
				// Not wrapped: an end of file here is no outage of the database.
				yield(c, fmt.Errorf("cannot read spooled solutions: %s", err.Error()))
				return
			}
			offset += int64(len(c.Data))
		}
		if !yield(c, nil) {
			return
		}
	}
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close() // it is already removed
	}
}
