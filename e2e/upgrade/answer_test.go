package upgrade

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// An answer is what a script gets from a command.
type answer struct {
	exitCode int
	stdout   string
}

func ask(t *testing.T, queens testenv.Binary, command string) answer {
	t.Helper()
	cmd := queens.Command(strings.Fields(command)...)
	stdout, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		testenv.Must(t, err)
	}
	return answer{cmd.ProcessState.ExitCode(), string(stdout)}
}

// keeps says how an answer breaks a script that was written for the released
// one. JSON may gain fields and CSV may gain columns at its end; all else must be equal.
func (a answer) keeps(released answer) error {
	switch {
	case a.exitCode != released.exitCode:
		return fmt.Errorf("the exit code is %d, and was %d", a.exitCode, released.exitCode)
	case a.stdout == released.stdout:
		return nil
	case strings.IndexAny(released.stdout, "[{") == 0:
		return keepsJSONValues(a.stdout, released.stdout)
	case strings.Contains(released.stdout, ","):
		return keepsColumns(a.stdout, released.stdout)
	}
	return fmt.Errorf("it prints %q, and printed %q", a.stdout, released.stdout)
}

func keepsJSONValues(current, released string) error {
	values := func(text string) (all []json.RawMessage, err error) {
		for decoder := json.NewDecoder(strings.NewReader(text)); ; {
			var value json.RawMessage
			if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
				return all, nil
			} else if err != nil {
				return nil, err
			}
			all = append(all, value)
		}
	}
	now, badNow := values(current)
	then, badThen := values(released)
	return errors.Join(badNow, badThen, keepsItems(now, then))
}

func keepsItems(current, released []json.RawMessage) error {
	if len(current) != len(released) {
		return fmt.Errorf("there are %d items, and were %d", len(current), len(released))
	}
	for i := range released {
		if err := keepsJSON(current[i], released[i]); err != nil {
			return fmt.Errorf("item %d: %w", i, err)
		}
	}
	return nil
}

func keepsJSON(current, released json.RawMessage) error {
	switch released[0] {
	case '[':
		var now, then []json.RawMessage
		return errors.Join(json.Unmarshal(current, &now), json.Unmarshal(released, &then), keepsItems(now, then))
	case '{':
		var now, then map[string]json.RawMessage
		err := errors.Join(json.Unmarshal(current, &now), json.Unmarshal(released, &then))
		for field, value := range then {
			if flaw := keepsJSON(now[field], value); flaw != nil {
				err = errors.Join(err, fmt.Errorf("field %s: %w", field, flaw))
			}
		}
		return err
	}
	if string(current) != string(released) {
		return fmt.Errorf("it is %q, and was %q", current, released)
	}
	return nil
}

func keepsColumns(current, released string) error {
	now, badNow := csv.NewReader(strings.NewReader(current)).ReadAll()
	then, badThen := csv.NewReader(strings.NewReader(released)).ReadAll()
	extends := func(row, old []string) bool { return len(row) >= len(old) && slices.Equal(row[:len(old)], old) }
	if badNow != nil || badThen != nil || !slices.EqualFunc(now, then, extends) {
		return fmt.Errorf("it prints\n%s\nand printed\n%s", current, released)
	}
	return nil
}

func TestOnlyAdditionsKeepAnAnswer(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		released, current string
		kept              bool
	}{
		{`[{"n": 8}]`, `[{"n": 8, "new": true}]`, true},
		{`[{"n": 8}]`, `[{"size": 8}]`, false},
		{`[{"n": 8}]`, `[{"n": "8"}]`, false},
		{`{"n": 8}` + "\n" + `{"n": 9}`, `{"n": 8}`, false},
		{"n,count\n8,92\n", "n,count,new\n8,92,x\n", true},
		{"n,count\n8,92\n", "n,new,count\n8,x,92\n", false},
		{"92\n", "93\n", false},
	} {
		if err := (answer{stdout: c.current}).keeps(answer{stdout: c.released}); (err == nil) != c.kept {
			t.Errorf("%s after %s: %v", c.current, c.released, err)
		}
	}
	if (answer{exitCode: 1}).keeps(answer{exitCode: 3}) == nil {
		t.Error("another exit code passed")
	}
}
