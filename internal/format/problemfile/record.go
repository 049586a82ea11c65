package problemfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

// A Record is a problem in JSON, with what else it holds.
type Record struct {
	Statement
	Line int
	// Answer is what someone gave to be graded, or nil.
	Answer json.RawMessage
	// Unknown are the fields that mean nothing here.
	Unknown []string

	hasDiagonals bool
}

// A whole is a number also as a data frame writes it: 8.0, or "8".
type whole int32

func (w *whole) UnmarshalJSON(text []byte) error {
	number, err := strconv.ParseFloat(strings.Trim(string(text), `"`), 64)
	if *w = whole(number); err == nil && float64(*w) != number {
		return strconv.ErrRange
	}
	return err
}

// parseRecord names the record also if it is wrong.
func parseRecord(name string, line int, text []byte) (Record, error) {
	r := Record{Statement: Statement{Name: fmt.Sprint(name, ":", line)}, Line: line}
	if err := r.read(text); err != nil {
		return r, fault.Invalid("%s:%w", name, err)
	}
	return r, nil
}

func (r *Record) read(text []byte) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		if json.Valid(text) {
			return lineError(r.Line, "a record is a JSON object, as in {\"n\": 8}")
		}
		return lineError(r.Line, "the record is not JSON: %v", err)
	}
	if id := fields["id"]; id != nil && string(id) != "null" && string(id) != `""` {
		if r.Listed = true; json.Unmarshal(id, &r.Name) != nil {
			r.Name = string(id)
		}
	}
	var size whole
	if json.Unmarshal(fields["n"], &size) != nil {
		return lineError(r.Line, "the size n is missing, or is no whole number")
	}
	r.Size = int(size)
	if err := checkSize(r.Line, r.Size); err != nil {
		return err
	}
	r.Answer, r.hasDiagonals = fields["answer"], fields["diagonals"] != nil
	lists := map[string][]pair{}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		switch key {
		case "id", "n", "answer", "solution":
		case "queens", "blocked", "blocks", "diagonals":
			var given [][]whole
			if json.Unmarshal(fields[key], &given) != nil || slices.ContainsFunc(given, func(p []whole) bool { return len(p) != 2 }) {
				return lineError(r.Line, "%s is not a list of pairs of whole numbers, as in [[1, 2], [3, 1]]", key)
			}
			for _, p := range given {
				lists[key] = append(lists[key], pair{int(p[0]), int(p[1]), r.Line})
			}
		default:
			r.Unknown = append(r.Unknown, key)
		}
	}
	var errs [4]error
	r.Queens, errs[0] = squares(lists["queens"], r.Size, 1)
	r.Blocked, errs[1] = squares(lists["blocked"], r.Size, 1)
	r.Excluded, errs[2] = diagonals(lists["diagonals"], r.Size)
	fromPyCSP3, err := squares(lists["blocks"], r.Size, 0)
	r.Blocked, errs[3] = append(r.Blocked, fromPyCSP3...), err
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	if err := r.Check(); err != nil {
		return lineError(r.Line, "%v", err)
	}
	return nil
}
