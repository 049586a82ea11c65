package solutionfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// startsField reports whether a text starts with the name of a field. Names that are numbers make assignments.
func startsField(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return len(text) > 1 && text[0] == '"' && text[1]-'0' > 9
}

// braceEnd returns where the open braces are all closed, or how many are still open at the end.
func braceEnd(text string, depth int) (end, open int) {
	for inString := false; end < len(text) && (end == 0 || depth > 0); end++ {
		switch c := text[end]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			end++
		case !inString && c == '{':
			depth++
		case !inString && c == '}':
			depth--
		}
	}
	return min(end, len(text)), depth
}

// lexObject makes one token of the JSON object that the rest starts with, unless its fields are themselves a notation.
func (r *reader) lexObject() bool {
	if r.rest[0] != '{' || !startsField(r.rest[1:]) && (r.rest != "{" || !startsField(r.ahead)) {
		return false
	}
	line, lines, held := r.line, []string{r.rest}, new(newFile(r.n))
	end, open := braceEnd(r.rest, 0)
	// A line of JSON Lines that was cut short must not swallow the others.
	isCut := open > 0 && !strings.ContainsAny(r.rest[len(r.rest)-1:], "{[:") && strings.HasPrefix(r.ahead, `{"`) && json.Valid([]byte(r.ahead))
	for length := len(r.rest); open > 0 && r.hasAhead && !isCut && length < longestLine; {
		next := r.nextLine()
		end, open = braceEnd(next, open)
		lines, end, length = append(lines, next), length+end, length+len(next)
	}
	r.rest = strings.Join(lines, "")
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(r.rest[:end]), &fields); open > 0 {
		held.reject(line, "%s", cutShort)
	} else if err != nil {
		held.reject(line, "the object is not JSON: %v", err)
	} else if held = r.readFields(fields); held == nil {
		return false
	}
	r.tokens = append(r.tokens, token{kind: object, held: held, line: line})
	r.rest = r.rest[end:]
	return true
}

// readFields reads the field that is named for a solution, or else the only one that holds any.
func (r *reader) readFields(fields map[string]json.RawMessage) *File {
	keys, named := slices.Sorted(maps.Keys(fields)), []string{"answer", "solution", "solutions"}
	mayHold := func(key string) bool { return bytes.IndexAny(fields[key], `"[{n`) == 0 } // A number is an index or a count.
	names := func(a axis) bool {
		return slices.ContainsFunc(keys, func(key string) bool {
			return axes[strings.ToLower(key)] == a && !bytes.Contains(fields[key], []byte("{"))
		})
	}
	if at := slices.IndexFunc(named, mayHold); at >= 0 {
		keys = named[at : at+1]
	} else if names(rowAxis) && names(columnAxis) || !slices.ContainsFunc(keys, mayHold) && strings.ContainsAny(strings.Join(keys, ""), digits) {
		return nil
	}
	chosen, chosenKey := new(newFile(r.n)), ""
	for _, key := range slices.DeleteFunc(keys, func(key string) bool { return !mayHold(key) }) {
		inner := readText(valueText(fields[key]), r.n, r.Convention, r.nesting+1)
		if inner.status |= chosen.status; len(chosen.lines) == 0 && (len(inner.lines) > 0 || chosen.Malformed == 0) {
			chosen, chosenKey = inner, key
		} else if len(inner.lines) > 0 && !bytes.Equal(inner.columns, chosen.columns) {
			chosen.only(-1).reject(1, "the fields %.20q and %.20q hold different solutions: name one of them solution", chosenKey, key)
			return chosen
		}
	}
	if len(fields) > 1 && len(chosen.lines) > 0 && len(chosen.Notes) == 0 {
		chosen.note(fmt.Sprintf("has objects, of which only the field %.20q was read", chosenKey))
	}
	return chosen
}

// valueText returns a string's content, and any other value as it is.
func valueText(value []byte) (text string) {
	if bytes.HasPrefix(value, []byte(`"`)) && json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}

// object takes over what an object holds.
func (r *reader) object() bool {
	held, line := r.at(0).held, r.at(0).line
	for i, k := range held.kinds {
		r.add(held.load(i, nil), k, line)
	}
	for _, finding := range held.malformed {
		r.reject(line, "%s", finding.Message)
	}
	for _, text := range held.Notes {
		r.note(text)
	}
	r.Malformed, r.FromZero, r.status = r.Malformed+held.Malformed-len(held.malformed), r.FromZero || held.FromZero, r.status|held.status
	return len(held.lines)+held.Malformed > 0 && r.use(1)
}
