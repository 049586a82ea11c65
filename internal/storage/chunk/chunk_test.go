package chunk

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver"
)

// solutions returns about one in every so many of a problem's first solutions, end to end.
func solutions(t testing.TB, p solver.Problem, random *rand.Rand, every int) (flat []uint8) {
	full := errors.New("full")
	err := solver.Solutions(t.Context(), p, func(s solver.Solution) error {
		if random.IntN(every) == 0 {
			flat = append(flat, s...)
		}
		if len(flat) == MaxSolutions*len(s) {
			return full
		}
		return nil
	})
	if err != nil && !errors.Is(err, full) {
		t.Fatal(err)
	}
	return flat
}

func TestRandomSetsComeBack(t *testing.T) {
	t.Parallel()
	random, tested := rand.New(rand.NewPCG(6, 6)), 0
	for round := range 200 {
		n := []int{1 + random.IntN(12), 20 + random.IntN(45), 64}[round%3]
		p, _ := solver.Plain(n)
		var c solver.Constraints
		for range random.IntN(n) {
			c.Blocked = append(c.Blocked, solver.Square{Row: 1 + random.IntN(n), Column: 1 + random.IntN(n)})
		}
		p, _ = p.With(c)
		var flat []uint8
		if n <= 12 {
			flat = solutions(t, p, random, 1+random.IntN(4))
		} else {
			// A solution and its mirror image differ from the first row on, with most squares free.
			first, _ := solver.Solve(t.Context(), solver.Spec{Problem: p, Goal: solver.First}, solver.Options{Threads: 1})
			pair := []solver.Solution{first.Solution, slices.Clone(first.Solution)}
			for row, column := range pair[0] {
				pair[1][row] = uint8(n+1) - column
			}
			slices.SortFunc(pair, slices.Compare)
			flat = slices.Concat(slices.DeleteFunc(pair, func(s solver.Solution) bool { return !p.SolvedBy(s) })...)
		}
		if len(flat) == 0 {
			continue
		}
		tested++
		place := Place{random.Int64(), random.Int32()}
		if got, err := NewCodec(p).Decode(nil, place, NewCodec(p).Encode(place, flat)); err != nil || !bytes.Equal(got, flat) {
			t.Fatalf("%#v: got %v, %v, want %v", p, got, err, flat)
		}
	}
	if tested < 150 {
		t.Errorf("only %d sets had solutions", tested)
	}
}

const pinned = "010200214084b1ba53"

func TestFormat1IsFrozen(t *testing.T) {
	t.Parallel()
	p, _ := solver.Plain(6)
	flat := []uint8{2, 4, 6, 1, 3, 5, 3, 6, 2, 5, 1, 4}
	if got := hex.EncodeToString(NewCodec(p).Encode(Place{1, 2}, flat)); got != pinned {
		t.Errorf("got %s", got)
	}
	data, _ := hex.DecodeString(pinned)
	if got, err := NewCodec(p).Decode(nil, Place{1, 2}, data); err != nil || !bytes.Equal(got, flat) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	t.Parallel()
	p, _ := solver.Plain(8)
	other, _ := p.With(solver.Constraints{Blocked: []solver.Square{{Row: 8, Column: 8}}})
	codec, place := NewCodec(p), Place{3, 1}
	data := codec.Encode(place, solutions(t, p, rand.New(rand.NewPCG(1, 1)), 1))
	refused := func(what string, c *Codec, place Place, data []byte) {
		if _, err := c.Decode(nil, place, data); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", what, err)
		}
	}
	for bit := range 8 * len(data) {
		flipped := slices.Clone(data)
		flipped[bit/8] ^= 1 << (bit % 8)
		refused("a flipped bit", codec, place, flipped)
		refused("cut short", codec, place, data[:bit/8])
	}
	refused("another unit's", codec, Place{4, 1}, data)
	refused("out of order", codec, Place{3, 0}, data)
	refused("another problem's", NewCodec(other), place, data)
}

// FuzzDecode signs each input, to get past the checksum. Even then, whatever is
// decoded must be solutions in order.
func FuzzDecode(f *testing.F) {
	p, _ := solver.Plain(8)
	data := NewCodec(p).Encode(Place{}, solutions(f, p, rand.New(rand.NewPCG(1, 1)), 9))
	f.Add(uint8(7), data[:len(data)-checksumBytes])
	f.Add(uint8(63), []byte{1, 2, 0, 255, 255, 255})
	f.Fuzz(func(t *testing.T, size uint8, body []byte) {
		p, _ := solver.Plain(1 + int(size)%solver.MaxSize)
		codec := NewCodec(p)
		flat, _ := codec.Decode(nil, Place{}, binary.LittleEndian.AppendUint32(slices.Clip(body), codec.checksum(Place{}, body)))
		var last []uint8
		for s := range slices.Chunk(flat, p.Size()) {
			if !p.SolvedBy(s) || bytes.Compare(last, s) >= 0 {
				t.Fatalf("decoded %v after %v", s, last)
			}
			last = s
		}
	})
}
