package main

import . "github.com/queens/queens/solver/internal/asm/emit"

var layout = Begin("colorsplit")

var (
	lanesPerVector = layout.Constant("lanesPerVector")
	diagonalBits   = layout.Constant("diagonalBits")
	maxWidth       = layout.Constant("maxWidth")
	stripWidth     = layout.Constant("stripWidth")
	maxRowPairs    = layout.Constant("maxRowPairs")
	pairOffset     = layout.Constant("pairOffset")
	sieveStep      = layout.Constant("sieveStep")
	unpackBatch    = layout.Constant("unpackBatch")
	flushWidth     = layout.Constant("flushWidth")
	transposeSide  = layout.Constant("transposeSide")

	vectorBytes = layout.SizeOf("vector")
	runBytes    = layout.SizeOf("run")
	tableBytes  = layout.SizeOf("pairTable")
	sourceBytes = layout.SizeOf("source")
)
