package isa

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAnUnavailableSetGivesTheFastest(t *testing.T) {
	t.Parallel()
	if got := Choose("neon"); got != Available()[0] {
		t.Errorf("got %s of %v", got, Available())
	}
	for _, set := range Available() {
		if got := Choose(set); got != set {
			t.Errorf("asked for %s, and got %s", set, got)
		}
	}
}

// When avo runs short of registers it silently takes those of AVX-512.
func TestAVX2LoopsKeepToTheirRegisters(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../*/loops_amd64.s")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no assembly: %v", err)
	}
	wide := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|[ZK]\d+)\b`)
	for _, file := range files {
		assembly, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, loop := range strings.Split(string(assembly), "// func ")[1:] {
			name, _, _ := strings.Cut(loop, "(")
			if register := wide.FindString(loop); (register != "") != strings.HasSuffix(name, "AVX512") {
				t.Errorf("%s in %s: the first AVX-512 register is %q", name, file, register)
			}
		}
	}
}
