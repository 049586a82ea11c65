package solver

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/big"

	"github.com/queens/queens/solver/internal/unit"
)

// A Place says how far a unit has come, and holds its partial result. It is
// opaque and well under 1 KB. It can be stored, and is valid on any machine and
// with any kernel.
type Place []byte

// ErrUnknownPlace reports that [Plan.Advance] was given a place that is damaged,
// of an unknown format, or of another spec, unit or kind of step. That step has
// yielded nothing, and the caller can start the unit over.
var ErrUnknownPlace = errors.New("the saved place is damaged, of an unknown format, or belongs to other work")

// docs/counting.md describes the formats. Places are stored, so a change to their
// layout, or to what a path means to any search, needs a new format number.
const (
	placeFormat      = 1
	tightPlaceFormat = 2 // has the same layout
	checksumSize     = 8
)

// encodePlace writes where a step stopped. No field is longer than 64 bytes.
func (p *Plan) encodePlace(s Step, stop *unit.Place) Place {
	body := []byte{placeFormat}
	if stop.Tight {
		body[0] = tightPlaceFormat
	}
	for _, field := range [...][]byte{stop.Count.Bytes(), stop.Path, stop.LookAhead} {
		body = append(append(body, byte(len(field))), field...)
	}
	return append(body, p.placeChecksum(s, body)...)
}

// decodePlace reads where a step starts, which is nil for the start of its unit.
func (p *Plan) decodePlace(s Step) (*unit.Place, error) {
	if s.From == nil {
		return nil, nil
	}
	end := len(s.From) - checksumSize
	if end < 1 || s.From[0] != placeFormat && s.From[0] != tightPlaceFormat || !bytes.Equal(s.From[end:], p.placeChecksum(s, s.From[:end])) {
		return nil, ErrUnknownPlace
	}
	var fields [3][]byte
	rest := s.From[1:end]
	for i := range fields {
		if len(rest) == 0 || int(rest[0]) >= len(rest) {
			return nil, ErrUnknownPlace
		}
		next := 1 + int(rest[0])
		fields[i], rest = rest[1:next], rest[next:]
	}
	if len(rest) > 0 {
		return nil, ErrUnknownPlace
	}
	return &unit.Place{Count: new(big.Int).SetBytes(fields[0]), Path: fields[1], LookAhead: fields[2], Tight: s.From[0] == tightPlaceFormat}, nil
}

// placeChecksum ties the body of a place to its spec, unit and kind of step.
func (p *Plan) placeChecksum(s Step, body []byte) []byte {
	digest := sha256.New()
	fmt.Fprintf(digest, "%d %s %s %x %d %d\n", p.spec.Version, p.spec.Goal, p.spec.Method, p.spec.Problem.rows(), s.Unit, s.kind())
	digest.Write(body)
	return digest.Sum(nil)[:checksumSize]
}
