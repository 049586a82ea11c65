package main

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"math/bits"

	"github.com/mmcloughlin/avo/gotypes"
)

// layoutFile has the sizes and types that package colorsplit shares with its
// loops. The generator reads the file, since it cannot import unexported names.
const layoutFile = "../layout.go"

var layout = checkLayout()

var (
	lanesPerVector = constantNamed("lanesPerVector")
	diagonalBits   = constantNamed("diagonalBits")
	maxWidth       = constantNamed("maxWidth")
	stripWidth     = constantNamed("stripWidth")
	maxRowPairs    = constantNamed("maxRowPairs")
	pairOffset     = constantNamed("pairOffset")
	sieveStep      = constantNamed("sieveStep")
	unpackBatch    = constantNamed("unpackBatch")
	flushWidth     = constantNamed("flushWidth")
	transposeSide  = constantNamed("transposeSide")

	vectorBytes = sizeOf("vector")
	runBytes    = sizeOf("run")
	tableBytes  = sizeOf("pairTable")
	sourceBytes = sizeOf("source")
)

func checkLayout() *types.Package {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, layoutFile, nil, 0)
	if err != nil {
		log.Fatal(err)
	}
	checked, err := new(types.Config).Check(file.Name.Name, files, []*ast.File{file}, nil)
	if err != nil {
		log.Fatal(err)
	}
	return checked
}

func lookUp(name string) types.Object {
	object := layout.Scope().Lookup(name)
	if object == nil {
		log.Fatalf("%s does not declare %s", layoutFile, name)
	}
	return object
}

func constantNamed(name string) int {
	value, _ := constant.Int64Val(lookUp(name).(*types.Const).Val())
	return int(value)
}

func sizeOf(typeName string) int { return int(gotypes.Sizes.Sizeof(lookUp(typeName).Type())) }

// log2 returns the shift that multiplies by a power of two.
func log2(power int) int { return bits.TrailingZeros(uint(power)) }
