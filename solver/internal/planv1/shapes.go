package planv1

import "github.com/queens/queens/solver/internal/tile"

// tileShape is the size of the tiles of a layer. It uses only integers, so that
// every machine cuts alike.
//
// A term costs about as much as its lists are long. The colour with more queens
// has the longest, and gains most from having many lanes to cover; so its lane
// axis is filled first, then a, then its stream axis, and b takes what is left.
func tileShape(layer tile.Layer) tile.Shape {
	const whole, mostLanes, longestStream = 1 << 15, 6 << 20, 3 << 20
	if layer.N <= 17 {
		return tile.Shape{whole, whole, whole, whole}
	}
	width := layer.Width(tile.EvenColumns)
	white, black := placementsPerSet(layer.K, width), placementsPerSet(width-layer.K, width)
	laneAxis, streamAxis := tile.EvenColumns, tile.OddColumns
	if white > black {
		laneAxis, streamAxis = streamAxis, laneAxis
	}
	// An odd board has few x, so a tile needs more a to repay the cost of listing each b.
	rows := min(2048+4096*int64(layer.N%2), mostLanes/max(white, black))
	terms := unitWork(layer.N) / (white + black)

	var shape tile.Shape
	// fill gives an axis as many sets as it has, up to a limit, and returns their number.
	fill := func(axis tile.Axis, most int64) int64 {
		shape[axis] = int(max(1, min(most, int64(len(layer.Sets(axis))))))
		terms /= int64(shape[axis])
		return int64(shape[axis])
	}
	fill(tile.OddRows, min(rows/fill(laneAxis, rows), 12))
	fill(streamAxis, min(terms/2, longestStream/max(white, black)))
	fill(tile.EvenRows, terms)
	return shape
}

// unitWork is the size of a unit, in terms times placements. It keeps a unit
// near 1% of its job, and under about ten seconds.
func unitWork(n int) int64 {
	const million = 1_000_000
	return million * [...]int64{18: 250, 500, 1400, 8000, 9000, 12000, 18000, 18000, 18000, 12000, 10000, 8000, 5000}[n]
}

// placementsPerSet estimates the ways to put so many queens on given rows and
// columns of a class: each two attack each other about 4 times in 3·width.
func placementsPerSet(queens, width int) int64 {
	const scale = 1 << 16
	ways := int64(scale)
	for placed := range int64(queens) {
		ways *= placed + 1
		for range placed {
			ways = ways * int64(3*width-4) / int64(3*width)
		}
	}
	return max(1, ways/scale)
}
