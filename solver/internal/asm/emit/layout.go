package emit

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"log"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
)

// A Layout is the sizes and types that a package shares with its loops. They stand in its
// layout.go, which a generator reads because it cannot import unexported names.
type Layout struct{ scope *types.Scope }

// Begin starts the assembly of one of the solver's packages, and returns its layout.
func Begin(pkg string) Layout {
	path, files := "../"+pkg+"/layout.go", token.NewFileSet()
	build.Package(path)
	build.ConstraintExpr("amd64,!purego")
	file, err := parser.ParseFile(files, path, nil, 0)
	if err != nil {
		log.Fatal(err)
	}
	checked, err := new(types.Config).Check(pkg, files, []*ast.File{file}, nil)
	if err != nil {
		log.Fatal(err)
	}
	return Layout{checked.Scope()}
}

func (l Layout) lookUp(name string) types.Object {
	object := l.scope.Lookup(name)
	if object == nil {
		log.Fatalf("layout.go does not declare %s", name)
	}
	return object
}

// Constant returns the value of an integer constant.
func (l Layout) Constant(name string) int {
	value, _ := constant.Int64Val(l.lookUp(name).(*types.Const).Val())
	return int(value)
}

// SizeOf returns the bytes of a type.
func (l Layout) SizeOf(typeName string) int {
	return int(gotypes.Sizes.Sizeof(l.lookUp(typeName).Type()))
}

// Offset returns where a field lies in its struct.
func (l Layout) Offset(typeName, field string) int {
	fields := l.fieldsUpTo(typeName, field)
	return int(gotypes.Sizes.Offsetsof(fields)[len(fields)-1])
}

// FieldSize returns the bytes of a struct's field.
func (l Layout) FieldSize(typeName, field string) int {
	fields := l.fieldsUpTo(typeName, field)
	return int(gotypes.Sizes.Sizeof(fields[len(fields)-1].Type()))
}

func (l Layout) fieldsUpTo(typeName, last string) (fields []*types.Var) {
	for f := range l.lookUp(typeName).Type().Underlying().(*types.Struct).Fields() {
		if fields = append(fields, f); f.Name() == last {
			return fields
		}
	}
	log.Fatalf("%s has no field %s", typeName, last)
	return nil
}
