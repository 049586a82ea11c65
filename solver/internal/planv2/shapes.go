package planv2

import "github.com/queens/queens/solver/internal/tile"

// The shapes were chosen by measurement. A layer that is in neither table keeps
// the tiles of version 1.

// A place is the layer k of the board of size n.
type place struct{ n, k int }

const all = 1 << 15

// A ringShape is about how many sets a tile has on each axis. Its a are one ring.
type ringShape struct{ b, x, y int }

func (s ringShape) tile() tile.Shape { return tile.Shape{1, s.b, s.x, s.y} }

// ringShapes has the layers of even boards whose colours have about as many queens.
var ringShapes = map[place]ringShape{
	{18, 4}: {54, all, all},
	{20, 3}: {20, all, all}, {20, 4}: {20, all, all}, {20, 5}: {20, all, all},
	{22, 5}: {44, all, all},
	{24, 5}: {24, all, 200}, {24, 6}: {24, 480, 320},
	{26, 6}: {1, 900, 450},
	{28, 7}: {28, 430, 430},
	{30, 7}: {1, 330, 180},
}

// quarterShapes has the layers in which one colour has far more queens, each with
// the most column sets that a tile has of that colour's class on the odd rows.
var quarterShapes = map[place]int{
	{21, 7}: all, {21, 8}: all,
	{22, 4}: all,
	{23, 4}: all, {23, 5}: 200, {23, 7}: 40, {23, 8}: all, {23, 9}: all,
	{24, 3}: 110, {24, 4}: 128,
	{25, 4}: 200, {25, 5}: 100, {25, 8}: 20, {25, 9}: 100, {25, 10}: all,
	{26, 3}: 32, {26, 4}: 128, {26, 5}: 64,
	{27, 4}: 32, {27, 5}: 48, {27, 6}: 16, {27, 8}: 4, {27, 9}: 8, {27, 10}: 64, {27, 11}: 64,
	{28, 3}: 8, {28, 4}: 32, {28, 5}: 8, {28, 6}: 4,
	{29, 4}: 8, {29, 5}: 16, {29, 6}: 4, {29, 7}: 2, {29, 9}: 1, {29, 10}: 4, {29, 11}: 16,
	{30, 4}: 16, {30, 5}: 2, {30, 6}: 1,
}

// quarterShape gives a tile one a, and the whole of the other class.
func quarterShape(layer tile.Layer, fixed int) tile.Shape {
	if 2*layer.WhiteQueens() > layer.N {
		return tile.Shape{1, all, fixed, all}
	}
	return tile.Shape{1, all, all, fixed}
}
