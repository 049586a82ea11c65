package uniform

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/planv1"
)

// mostFreeSquares ends a trial's path: what is left then is counted in microseconds.
const mostFreeSquares = 40

// A stream names one of the independent streams of random numbers that a seed gives.
type stream byte

const (
	ofPilot stream = iota
	ofTrials
	ofRanks
)

// newRandom's callers use only the generator's raw output, which Go keeps the same.
func newRandom(seed uint64, s stream, number uint64) *rand.ChaCha8 {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], number)
	key[16] = byte(s)
	return rand.NewChaCha8(key)
}

// A trier makes trials. Each follows a random path, and counts the solutions below its end.
type trier struct {
	probe  *bitmask.Probe
	random *rand.ChaCha8
}

func newTrier(board []uint64, random *rand.ChaCha8) trier {
	return trier{bitmask.NewProbe(board, planv1.Policy()), random}
}

// try returns that count, and the trial's worth: the count times the path's weight. The mean worth is the number of solutions.
func (t trier) try() (count uint64, worth float64) {
	weight := t.probe.Descend(t.random, func(rows []bitmask.OpenRow, _ float64) bool { return bitmask.FreeSquares(rows) <= mostFreeSquares })
	if weight == 0 {
		return 0, 0
	}
	count = t.probe.Count()
	return count, float64(weight * float64(count)) // The conversion keeps any processor from fusing this with a sum.
}

// draw makes so many trials, and takes a solution of each with the chance worth/bound. So every solution has the chance
// 1/bound in each. A trial that is worth more than the bound gives several, which keeps that true.
func (t trier) draw(trials int, bound float64) (drawn [][]uint8) {
	for range trials {
		count, worth := t.try()
		for at := float64(t.random.Uint64()>>11) / (1 << 53); at < worth/bound; at++ {
			drawn = append(drawn, t.probe.Solution(t.random.Uint64()%count))
		}
	}
	return drawn
}

// A pilot makes trials to learn what they are worth.
type pilot struct {
	trier
	trials, sum, greatest float64
}

// advance makes a few more, and reports whether there have been enough. It takes about half as long as a search does between two polls.
func (p *pilot) advance() bool {
	const trialsAtOnce, samplesWorth = 2, 64
	for range trialsAtOnce {
		_, worth := p.try()
		p.trials, p.sum, p.greatest = p.trials+1, p.sum+worth, max(p.greatest, worth)
	}
	return p.sum > samplesWorth*p.greatest
}

func (p *pilot) bound() float64     { return 2 * p.greatest }
func (p *pilot) solutions() float64 { return p.sum / p.trials }
