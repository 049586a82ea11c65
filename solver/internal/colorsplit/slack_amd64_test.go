//go:build unix && !purego

package colorsplit

import (
	"fmt"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/guardtest"
	"github.com/queens/queens/solver/internal/isa"
)

// The worst case for enumerating is an empty last word.
func TestEnumeratingLoopsKeepToTheirSlack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name   string
		kernel isa.Set
		loop   func(indices, ranks *uint16, alive *vector, words int) int
		slack  int
	}{
		{"thick", isa.AVX2, enumerateThickAVX2, 8},
		{"thin", isa.AVX2, enumerateThinAVX2, 4},
		{"compressing", isa.AVX512, enumerateAVX512, enumerateSlack},
	} {
		if !slices.Contains(isa.Available(), c.kernel) {
			continue
		}
		guardtest.CheckSlack(t, string(c.kernel)+"/"+c.name, func(g *guardtest.Guard) guardtest.Call {
			const set = 65
			alive, ranks := guardtest.Exact(g, []vector{{padding, 1}}), guardtest.Exact(g, make([]uint16, len(vector{})))
			indices := guardtest.Slackened(g, "indices", make([]uint16, set), make([]uint16, c.slack))
			return func() bool {
				return c.loop(&indices[0], &ranks[0], &alive[0], len(ranks)) == set && indices[set-1] == set-1
			}
		})
	}
}

func TestProbesKeepToTheirSlack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kernel        isa.Set
		sparse        func(sparseArgs) int
		dense         func(denseArgs) int
		denseHitSlack int
	}{{isa.AVX2, probeSparseAVX2, probeDenseAVX2, 0}, {isa.AVX512, probeSparseAVX512, probeDenseAVX512, 1}} {
		if !slices.Contains(isa.Available(), c.kernel) {
			continue
		}
		for rowPairs := 1; rowPairs <= maxRowPairs; rowPairs++ {
			// The worst case is a last step with a single survivor, which is no hit.
			guardtest.CheckSlack(t, fmt.Sprint(c.kernel, "/sparse/", rowPairs), func(g *guardtest.Guard) guardtest.Call {
				const hits = 4
				indices := guardtest.Slackened(g, "indices", []uint16{0, 0, 0, 0, 1}, make([]uint16, probeSlack-1))
				args := sparseArgs{probe: guardedProbe(g, rowPairs, indices, hits, 1), count: hits + 1}
				return func() bool { return c.sparse(args) == hits }
			})
			// The worst case is a band that ends with its vector, in an empty group.
			guardtest.CheckSlack(t, fmt.Sprint(c.kernel, "/dense/", rowPairs), func(g *guardtest.Guard) guardtest.Call {
				const survivors, carries = lanesPerVector, lanesPerVector / carryWorth
				indices := guardtest.Slackened(g, "indices", make([]uint16, survivors), make([]uint16, probeSlack))
				args := denseArgs{
					probe:  guardedProbe(g, rowPairs, indices, carries, c.denseHitSlack),
					alive:  &guardtest.Slackened(g, "alive", []vector{allLanes}, make([]vector, 1))[0],
					ranks:  &guardtest.Slackened(g, "ranks", []uint16{0, 64, 128, 192}, []uint16{survivors})[0],
					ends:   &guardtest.Exact(g, []int32{survivors, survivors})[0],
					groups: 2,
					runs:   &guardtest.Exact(g, make([]run, 2*kernelFor(c.kernel).blockVectors()))[0],
				}
				return func() bool { return c.dense(args) == carries }
			})
		}
	}
}

// guardedProbe sets up a band of two placements. The lanes of a block's first
// vector allow placement 0, and no lane allows placement 1.
func guardedProbe(g *guardtest.Guard, rowPairs int, indices []uint16, hits, hitSlack int) probeArgs {
	return probeArgs{
		hitLanes: &guardtest.Slackened(g, "hitLanes", make([]vector, hits), make([]vector, hitSlack))[0],
		hitAt:    &guardtest.Slackened(g, "hitAt", make([]uint32, hits), make([]uint32, hitSlack))[0],
		tables:   &guardtest.Exact(g, slices.Repeat([]pairTable{{allLanes}}, rowPairs))[0],
		rowPairs: rowPairs,
		squares:  &guardtest.Exact(g, []uint64{0, vectorBytes})[0],
		indices:  &indices[0],
	}
}
