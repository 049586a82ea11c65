package worker

import (
	"encoding/binary"
	"slices"

	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/storage/chunk"
	"github.com/queens/queens/solver"
)

// stageBytes is how much of a unit's set is sent at a time.
const stageBytes = 512 << 10

// A setWriter packs a unit's solutions into chunks, and stages them as they pile up.
//
// Every chunk but the last is full, however often the unit is interrupted: the
// solutions that fill no chunk yet are saved with its place. So two workers that
// solve one unit make the same chunks, and either may stage them.
type setWriter struct {
	size    int // of the board
	unit    int64
	codec   *chunk.Codec
	room    int64 // for more solutions
	stage   func(state.Chunks) error
	sealed  state.Chunks // not yet staged
	bytes   int          // of those
	pending []uint8      // solutions that fill no chunk yet, end to end
}

func newSetWriter(l state.Lease, stage func(state.Chunks) error) *setWriter {
	p := l.Spec.Problem
	return &setWriter{size: p.Size(), unit: l.Unit, codec: chunk.NewCodec(p), room: l.Room / mirror.Factor(p), stage: stage}
}

// next is the place of the chunk that is being filled.
func (s *setWriter) next() chunk.Place {
	return chunk.Place{Unit: s.unit, Seq: s.sealed.First + int32(len(s.sealed.Sizes))}
}

func (s *setWriter) add(solution solver.Solution) error {
	s.room--
	if s.room < 0 {
		return state.ErrSetTooLarge
	}
	s.pending = append(s.pending, solution...)
	if len(s.pending) < chunk.MaxSolutions*s.size {
		return nil
	}
	s.seal()
	if s.bytes < stageBytes {
		return nil
	}
	return s.flush()
}

func (s *setWriter) seal() {
	content := s.codec.Encode(s.next(), s.pending)
	s.sealed.Sizes, s.sealed.Contents = append(s.sealed.Sizes, int32(len(s.pending)/s.size)), append(s.sealed.Contents, content)
	s.bytes, s.pending = s.bytes+len(content), s.pending[:0]
}

func (s *setWriter) flush() error {
	if len(s.sealed.Sizes) == 0 {
		return nil
	}
	if err := s.stage(s.sealed); err != nil {
		return err
	}
	s.sealed, s.bytes = state.Chunks{First: s.next().Seq}, 0
	return nil
}

// finish returns the chunks that are not staged.
func (s *setWriter) finish() state.Chunks {
	if len(s.pending) > 0 {
		s.seal()
	}
	return s.sealed
}

// A setHeader starts the saved place of a set. The pending solutions follow as a chunk, and then the solver's place.
type setHeader struct {
	Format                     uint8
	StagedChunks, PendingBytes int32
}

const setPlaceFormat = 1

// save stages every full chunk, and returns the solver's place with what the writer needs to go on from there.
func (s *setWriter) save(place solver.Place) ([]byte, error) {
	if err := s.flush(); err != nil {
		return nil, err
	}
	var pending []byte
	if len(s.pending) > 0 {
		pending = s.codec.Encode(s.next(), s.pending)
	}
	header, err := binary.Append(nil, binary.LittleEndian, setHeader{setPlaceFormat, s.sealed.First, int32(len(pending))})
	return slices.Concat(header, pending, place), err
}

// restore takes up what save returned, if anything, and gives back the solver's place.
func (s *setWriter) restore(saved []byte) (solver.Place, error) {
	if len(saved) == 0 {
		return nil, nil
	}
	var header setHeader
	read, err := binary.Decode(saved, binary.LittleEndian, &header)
	rest := saved[read:]
	if err != nil || header.Format != setPlaceFormat || header.StagedChunks < 0 || header.PendingBytes < 0 || int(header.PendingBytes) >= len(rest) {
		return nil, solver.ErrUnknownPlace
	}
	s.sealed.First = header.StagedChunks
	if header.PendingBytes > 0 {
		if s.pending, err = s.codec.Decode(nil, s.next(), rest[:header.PendingBytes]); err != nil {
			return nil, solver.ErrUnknownPlace
		}
	}
	s.room -= int64(header.StagedChunks)*chunk.MaxSolutions + int64(len(s.pending)/s.size)
	return rest[header.PendingBytes:], nil
}
