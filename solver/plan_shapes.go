package solver

import "github.com/queens/queens/solver/internal/tile"

func tileShape(layer tile.Layer) tile.Shape {
	const whole = 1 << 15
	if layer.N <= 16 {
		return tile.Shape{whole, whole, whole, whole}
	}
	if layer.N <= 24 {
		return tile.Shape{8, 64, whole, whole}
	}
	return tile.Shape{1, 4, 256, 256}
}
