package colorsplit

import "github.com/queens/queens/solver/internal/tile"

// A shade is white or black.
type shade int

const (
	white shade = iota
	black
)

// lines returns the lines that hold the shade's queens when an axis has the value s.
func (h shade) lines(layer tile.Layer, axis tile.Axis, s tile.Set) tile.Set {
	if h == white {
		return layer.White(axis, s)
	}
	return layer.Black(axis, s)
}

// class returns the shade's class on the rows that a set of an axis gives it.
func (h shade) class(layer tile.Layer, rowAxis, columnAxis tile.Axis, rows tile.Set) class {
	return newClass(layer, rowAxis, columnAxis, h.lines(layer, rowAxis, rows))
}

// columnSets returns the shade's lines for some sets of an axis.
func (h shade) columnSets(layer tile.Layer, axis tile.Axis, sets []tile.Set) []tile.Set {
	columnSets := make([]tile.Set, len(sets))
	for i, s := range sets {
		columnSets[i] = h.lines(layer, axis, s)
	}
	return columnSets
}

// recipe builds the shade's placements for some sets of an axis of columns.
func (h shade) recipe(layer tile.Layer, axis tile.Axis, sets []tile.Set) recipe {
	return newRecipe(layer.Width(axis), h.columnSets(layer, axis, sets))
}

func (h shade) queens(layer tile.Layer) int {
	if h == white {
		return layer.WhiteQueens()
	}
	return layer.N - layer.WhiteQueens()
}

// columnAxes returns the columns that the shade has in the odd and in the even rows.
func (h shade) columnAxes() (ofOddRows, ofEvenRows tile.Axis) {
	if h == white {
		return tile.OddColumns, tile.EvenColumns
	}
	return tile.EvenColumns, tile.OddColumns
}

func (h shade) other() shade { return 1 - h }

// crowdedShade is the one with more queens.
func crowdedShade(layer tile.Layer) shade {
	if white.queens(layer) > black.queens(layer) {
		return white
	}
	return black
}
