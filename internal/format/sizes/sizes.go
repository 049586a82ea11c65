// Package sizes reads and writes lists of board sizes, such as 8,10..12.
package sizes

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

var item = regexp.MustCompile(`^\s*(\d+)\s*(?:(?:\.\.|-)\s*(\d+)\s*)?$`)

// ErrTooLarge matches the error for a size past the largest.
var ErrTooLarge = errors.New("the size is too large")

type outOfRange struct {
	error
	tooLarge bool
}

func (e outOfRange) Unwrap() error        { return e.error }
func (e outOfRange) Is(target error) bool { return e.tooLarge && target == ErrTooLarge }

// Parse returns the sizes in rising order, each once. All lie from 1 to largest.
func Parse(text string, largest int) ([]int, error) {
	var sizes []int
	for part := range strings.SplitSeq(text, ",") {
		bounds := item.FindStringSubmatch(part)
		if bounds == nil {
			return nil, fault.Invalid("%q is not a size: write one as 12, and several as 8..16 or 8,10,12", text)
		}
		if bounds[2] == "" {
			bounds[2] = bounds[1]
		}
		var ends [2]int
		for i, digits := range bounds[1:] {
			var err error
			if ends[i], err = strconv.Atoi(digits); err != nil || ends[i] < 1 || ends[i] > largest {
				return nil, outOfRange{fault.Invalid("size %s is out of range: use 1 to %d", digits, largest), strings.Trim(digits, "0") != ""}
			}
		}
		if ends[0] > ends[1] {
			return nil, fault.Invalid("the range %s runs backwards: write %d..%d", strings.TrimSpace(part), ends[1], ends[0])
		}
		for size := ends[0]; size <= ends[1]; size++ {
			sizes = append(sizes, size)
		}
	}
	slices.Sort(sizes)
	return slices.Compact(sizes), nil
}

// Format writes rising sizes as Parse reads them.
func Format(sizes []int) string {
	var parts []string
	for len(sizes) > 0 {
		run := 1
		for run < len(sizes) && sizes[run] == sizes[0]+run {
			run++
		}
		part := strconv.Itoa(sizes[0])
		if run > 1 {
			part += ".." + strconv.Itoa(sizes[run-1])
		}
		parts, sizes = append(parts, part), sizes[run:]
	}
	return strings.Join(parts, ",")
}
