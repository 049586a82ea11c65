package isa

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A generator that runs out of AVX2's registers takes those of AVX-512, and a processor that has both would never show it.
func TestLoopsForAVX2NeedNothingOfAVX512(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("../*/loops_amd64.s")
	forAVX2, foreign := regexp.MustCompile(`^\w*AVX2\(`), regexp.MustCompile(`Requires: .*(AVX512|GFNI).*|\b([XY](1[6-9]|[23]\d)|Z\d+|K\d)\b`)
	checked := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for loop := range strings.SplitSeq(string(text), "// func ") {
			if name := forAVX2.FindString(loop); name != "" {
				if checked++; foreign.MatchString(loop) {
					t.Errorf("%s: %s) has %s", file, name, foreign.FindString(loop))
				}
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d loops were found", checked)
	}
}
