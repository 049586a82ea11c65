package scripts

import (
	"go/ast"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Checking the types from the source takes a tenth of the time that compiling does.
func TestTheProgramIsSoundForOtherPlatformsAndWithoutAssembly(t *testing.T) {
	t.Parallel()
	for _, platform := range []struct{ system, processor, tags, packages string }{
		{"darwin", "arm64", "", "./cmd/..."}, {"linux", "arm64", "", "./solver"}, {"linux", "amd64", "purego", "./solver"},
	} {
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: "..", BuildFlags: []string{"-tags=" + platform.tags},
			Env: append(os.Environ(), "GOOS="+platform.system, "GOARCH="+platform.processor, "CGO_ENABLED=0"),
		}, platform.packages)
		if err != nil || len(loaded) == 0 {
			t.Fatalf("%v: %v", platform, err)
		}
		for p := range packages.Postorder(loaded) {
			for _, flaw := range p.Errors {
				t.Errorf("%v: %v", platform, flaw)
			}
			if p.Module != nil && p.Module.Main && needsAssembly(p) {
				t.Errorf("%v: %s needs assembly", platform, p.PkgPath)
			}
		}
	}
}

func needsAssembly(p *packages.Package) bool {
	return slices.ContainsFunc(p.OtherFiles, func(name string) bool { return filepath.Ext(name) == ".s" }) ||
		slices.ContainsFunc(p.Syntax, func(file *ast.File) bool {
			return slices.ContainsFunc(file.Decls, func(declared ast.Decl) bool {
				function, ok := declared.(*ast.FuncDecl)
				return ok && function.Body == nil
			})
		})
}
