package solutionfile

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/queens/queens/internal/format/textfile"
)

// Names that are numbers make assignments instead.
var objectStart = regexp.MustCompile(`^\{\s*"\D`)

func startsObject(text string) bool { return text[0] == '{' && objectStart.MatchString(text) }

// object reads the one that the rest starts with, unless its fields are themselves a notation.
func (r *reader) object() bool {
	const deepest = 12
	if !startsObject(r.rest) {
		return false
	}
	var fields map[string]json.RawMessage
	decoder, end, before := json.NewDecoder(strings.NewReader(r.rest)), len(r.rest), len(r.lines)+r.Malformed
	switch err := decoder.Decode(&fields); {
	case err != nil:
		r.reject(r.line, "the object is cut short, or no JSON: %v", err)
	case r.nesting == deepest:
		r.reject(r.line, "this is nested too deeply to read")
	case r.readFields(fields):
		end = int(decoder.InputOffset())
	default:
		return false
	}
	r.line, r.rest = r.line+int32(strings.Count(r.rest[:end], "\n")), strings.TrimLeft(r.rest[end:], ", ")
	if r.content = max(r.content, otherText); len(r.lines)+r.Malformed > before {
		r.content = someRecord
	}
	return true
}

// readFields reads the field that is named for a solution, or else the only one that holds any.
func (r *reader) readFields(fields map[string]json.RawMessage) bool {
	all := slices.Sorted(maps.Keys(fields))
	keys := slices.DeleteFunc(slices.Clone(all), func(key string) bool { return bytes.IndexAny(fields[key], `"[{n`) != 0 }) // A number is an index or a count.
	if at := slices.IndexFunc(keys, isNamedSolution); at >= 0 {
		keys = keys[at : at+1]
	} else if len(keys) == 0 || headBothAxes(all) {
		return false
	}
	chosen, chosenKey := &File{}, ""
	for _, key := range keys {
		inner := read(textfile.LinesOf(valueText(fields[key])), r.n, r.Convention, r.nesting+1)
		if r.status |= inner.status; len(chosen.lines) == 0 && (len(inner.lines) > 0 || chosen.Malformed == 0) {
			chosen, chosenKey = inner, key
		} else if len(inner.lines) > 0 && !bytes.Equal(inner.columns, chosen.columns) {
			r.reject(r.line, "the fields %.20q and %.20q hold different solutions: name one of them solution", chosenKey, key)
			return true
		}
	}
	if len(fields) > 1 && len(chosen.lines) > 0 && len(chosen.Notes) == 0 {
		r.note("has objects, of which only the field %.20q was read", chosenKey)
	}
	r.adopt(chosen)
	return true
}

func isNamedSolution(name string) bool {
	return slices.Contains([]string{"answer", "solution", "solutions"}, strings.ToLower(name))
}

// valueText returns a string's content, and any other value as it is.
func valueText(value []byte) (text string) {
	if bytes.HasPrefix(value, []byte(`"`)) && json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}

// adopt takes over what a field holds.
func (r *reader) adopt(inner *File) {
	for i, k := range inner.kinds {
		r.add(inner.load(i, nil), k, r.line)
	}
	for _, finding := range inner.malformed {
		r.reject(r.line, "%s", finding.Message)
	}
	for _, text := range inner.Notes {
		r.note("%s", text)
	}
	r.Malformed, r.FromZero = r.Malformed+inner.Malformed-len(inner.malformed), r.FromZero || inner.FromZero
}
