package audit

import (
	"encoding/binary"
	"fmt"
	"os"
	"strconv"

	"github.com/queens/queens/internal/format/ledgerfile"
)

// A computation is a line's claim, and the time that tells it from another by the same host.
type computation struct {
	Claim
	microseconds int64
}

func computationOf(l *ledgerfile.Line, at ledgerfile.Place) computation {
	return computation{claimOf(l, at), l.FinishedAt.UnixMicro()}
}

// mayCopy reports whether two lines have one host and time, although a spreadsheet may have dropped the last digits of either.
func (c computation) mayCopy(other computation) bool {
	const millisecond, second = 1000, 1000_000
	apart := max(c.microseconds-other.microseconds, other.microseconds-c.microseconds)
	rounded := c.microseconds%millisecond == 0 || other.microseconds%millisecond == 0
	return c.Host == other.Host && (apart == 0 || rounded && apart < second)
}

// A spool is a list of computations. All but the latest lie in a temporary file that has no name, and so ends with the process.
type spool struct {
	file    *os.File
	inFile  int64 // bytes
	latest  []byte
	most    int // bytes of the latest
	texts   []string
	numbers map[string]uint32 // of the texts
}

// An entry has a value, a line and a time of 8 bytes each, and the numbers of a host and a file of 4 each.
const entryBytes = 32

// valueIsText marks a value that has no room in its entry. The other bits number its text.
const valueIsText = 1 << 63

func newSpool() spool { return spool{most: 8 << 20, numbers: map[string]uint32{}} }

func (s *spool) length() int64 { return (s.inFile + int64(len(s.latest))) / entryBytes }

func (s *spool) number(text string) uint32 {
	number, known := s.numbers[text]
	if !known {
		number = uint32(len(s.texts))
		s.numbers[text], s.texts = number, append(s.texts, text)
	}
	return number
}

func (s *spool) add(c computation) error {
	value, err := strconv.ParseUint(string(c.Value), 10, 63)
	if err != nil {
		value = valueIsText | uint64(s.number(string(c.Value)))
	}
	for _, word := range [...]uint64{value, uint64(c.Line), uint64(c.microseconds), uint64(s.number(c.Host))<<32 | uint64(s.number(c.File))} {
		s.latest = binary.LittleEndian.AppendUint64(s.latest, word)
	}
	if len(s.latest) < s.most {
		return nil
	}
	if err := s.flush(); err != nil {
		return fmt.Errorf("so many units need a temporary file, of %d bytes for each, and TMPDIR says where: %w", entryBytes, err)
	}
	return nil
}

func (s *spool) flush() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "queens-audit-"); err != nil {
			return err
		}
		if err := os.Remove(s.file.Name()); err != nil {
			return err
		}
	}
	if _, err := s.file.Write(s.latest); err != nil {
		return err
	}
	s.inFile, s.latest = s.inFile+int64(len(s.latest)), s.latest[:0]
	return nil
}

func (s *spool) at(index int64) (computation, error) {
	var entry [entryBytes]byte
	if offset := index * entryBytes; offset >= s.inFile {
		copy(entry[:], s.latest[offset-s.inFile:])
	} else if _, err := s.file.ReadAt(entry[:], offset); err != nil {
		return computation{}, err
	}
	word := func(i int) uint64 { return binary.LittleEndian.Uint64(entry[8*i:]) }
	c := computation{microseconds: int64(word(2))}
	c.Line, c.Host, c.File = int64(word(1)), s.texts[word(3)>>32], s.texts[uint32(word(3))]
	if value := word(0); value&valueIsText != 0 {
		c.Value = ledgerfile.Digits(s.texts[uint32(value)])
	} else {
		c.Value = ledgerfile.Digits(strconv.FormatUint(value, 10))
	}
	return c, nil
}
