package planv1

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/queens/queens/solver/internal/bitmask"
)

func TestTiesBetweenLinesAreFrozen(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		free []uint64
		want bitmask.Line
	}{
		"the top one of equal rows":     {[]uint64{0b111, 0b011, 0b110}, bitmask.Line{Index: 1, Choices: 0b011}},
		"a row before an equal column":  {[]uint64{0b111, 0b011, 0b010}, bitmask.Line{Index: 2, Choices: 0b010}},
		"the leftmost of equal columns": {[]uint64{0b0011, 0b1011, 0b0111, 0b0011}, bitmask.Line{IsColumn: true, Index: 2, Choices: 0b0100}},
		"a column with no square":       {[]uint64{0b011, 0b011, 0b011}, bitmask.Line{IsColumn: true, Index: 2}},
		"a column of three":             {[]uint64{31, 31, 31, 15, 15}, bitmask.Line{IsColumn: true, Index: 4, Choices: 0b111}},
		"no column of four":             {[]uint64{63, 63, 63, 63, 31, 31}, bitmask.Line{Index: 4, Choices: 31}},
	} {
		rows := make([]bitmask.OpenRow, len(c.free))
		for i, free := range c.free {
			rows[i].Free = free
		}
		if got := Policy().Branch(rows, bitmask.Full(len(rows))); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

// choicesDigest sums up the solutions and branches of boards that are so tight
// that some need every short try, and then the full search.
func choicesDigest(t *testing.T, policy bitmask.Policy) string {
	random, digest := rand.NewPCG(1, 2), sha256.New()
	for i := range 100 {
		board := plain(33 + i%4)
		for row := range board {
			half, otherHalf := random.Uint64(), random.Uint64()
			board[row] &= half & otherHalf
		}
		found, err := bitmask.Find(t.Context(), board, policy, bitmask.Step{})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(digest, "%v %v\n", found.Solution, bitmask.Branches(board, nil, policy))
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

// If this fails, the policy or the way that package bitmask follows it has
// changed. Stored first solutions depend on both, so undo the change.
func TestFirstSolutionsAndBranchesAreFrozen(t *testing.T) {
	t.Parallel()
	const frozen = "a1e6a2d5704b37a6"
	if got := choicesDigest(t, Policy()); got != frozen {
		t.Errorf("got %s, want %s", got, frozen)
	}
	for name, change := range map[string]func(*bitmask.Policy){
		"one try fewer":   func(p *bitmask.Policy) { p.Tries-- },
		"one try more":    func(p *bitmask.Policy) { p.Tries++ },
		"a larger budget": func(p *bitmask.Policy) { p.NodesPerRow++ },
		"other seeds":     func(p *bitmask.Policy) { p.Random = func(try uint64) rand.Source { return rand.NewPCG(try, 1) } },
	} {
		policy := Policy()
		change(&policy)
		if choicesDigest(t, policy) == frozen {
			t.Errorf("the digest does not notice %s", name)
		}
	}
}
