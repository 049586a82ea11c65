package solutionfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// An object is the text of a JSON object so far.
type object struct {
	text     []byte
	line     int
	depth    int
	inString bool
}

func (o *object) open() bool { return o.depth > 0 }

// Keys that are numbers make a list of squares, as in {"0": 1, "1": 3}.
var objectStart = regexp.MustCompile(`^\{\s*("[^\d"]|$)`)

func startsObject(text string) bool { return objectStart.MatchString(text) }

// continueObject gives a line to the object that is open, if any, and returns what follows that.
func (r *reader) continueObject(text string) string {
	switch o := &r.object; {
	case !o.open() || text == "":
		return text
	case len(o.text) == 1 && !startsObject("{"+text):
		// The brace opens something else.
		*o = object{}
		r.openGroup("")
		return text
	case len(o.text) > 1 && o.text[1] != '\n' && strings.HasPrefix(text, `{"`) && json.Valid([]byte(text)) && !bytes.ContainsAny(o.text[len(o.text)-1:], "[:"),
		len(o.text) > longestLine:
		// A line of JSON Lines was cut short, and must not swallow the others.
		r.reject(o.line, "%s", cutShort)
		*o = object{}
		return text
	}
	r.object.text = append(r.object.text, '\n')
	return r.readObject(text)
}

// readObject reads up to the object's end, and returns the rest.
func (r *reader) readObject(text string) (rest string) {
	o := &r.object
	r.used, o.inString = true, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			o.inString = !o.inString
		case o.inString && c == '\\':
			i++
		case o.inString:
		case c == '{':
			o.depth++
		case c == '}':
			if o.depth--; o.depth == 0 {
				r.readFields(append(o.text, text[:i+1]...), o.line)
				o.text = nil
				return text[i+1:]
			}
		}
	}
	o.text = append(o.text, text...)
	return ""
}

// valueText returns a string's content, and any other value as it is.
func valueText(value []byte) []byte {
	var text string
	if bytes.HasPrefix(value, []byte(`"`)) && json.Unmarshal(value, &text) == nil {
		return []byte(text)
	}
	return value
}

// readFields takes the field that is named for a solution, or else the only one that holds any.
func (r *reader) readFields(text []byte, line int) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		r.reject(line, "the object is not JSON: %v", err)
		return
	}
	keys := slices.Sorted(maps.Keys(fields))
	for _, name := range []string{"answer", "solution", "solutions"} {
		if value, named := fields[name]; named && bytes.ContainsAny(value[:1], `"[{n`) { // A number there is an index or a count.
			keys = []string{name}
			break
		}
	}
	var chosen *File
	var chosenKey string
	for _, key := range keys {
		if !bytes.ContainsAny(fields[key][:1], `"[{`) {
			continue
		}
		switch inner := r.readWithin(valueText(fields[key])); {
		case len(inner.lines) == 0 && (inner.Malformed == 0 || chosen != nil):
		case chosen == nil || len(chosen.lines) == 0:
			chosen, chosenKey = inner, key
		case !bytes.Equal(inner.columns, chosen.columns):
			r.reject(line, "the fields %.20q and %.20q hold different solutions: name one of them solution", chosenKey, key)
			return
		}
	}
	if chosen == nil {
		r.skip(line, string(text))
		return
	}
	if len(fields) > 1 && len(chosen.lines) > 0 && len(chosen.Notes) == 0 {
		r.note(fmt.Sprintf("has objects, of which only the field %.20q was read", chosenKey))
	}
	r.adopt(chosen, line)
}
