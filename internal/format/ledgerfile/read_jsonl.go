package ledgerfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// A jsonCell takes a string or a number as it is written, so that no digit is lost.
type jsonCell string

func (c *jsonCell) UnmarshalJSON(raw []byte) error {
	switch {
	case raw[0] == '"' && bytes.IndexByte(raw, '\\') < 0:
		*c = jsonCell(raw[1 : len(raw)-1])
	case raw[0] == '"':
		return json.Unmarshal(raw, (*string)(c))
	case string(raw) != "null":
		*c = jsonCell(raw)
	}
	return nil
}

type jsonLine struct {
	N, Unit, Definition, Value, Host, Build, Kernel, Open, Goal, Method, Part jsonCell

	PlanVersion jsonCell `json:"plan_version"`
	CPUSeconds  jsonCell `json:"cpu_seconds"`
	FinishedAt  jsonCell `json:"finished_at"`
}

func parseJSON(text []byte) (Line, error) {
	var j jsonLine
	if err := json.Unmarshal(text, &j); err != nil {
		return Line{}, fmt.Errorf("the line is not one JSON object: %w", err)
	}
	c := cells{
		nColumn: string(j.N), planVersionColumn: string(j.PlanVersion), unitColumn: string(j.Unit), definitionColumn: string(j.Definition),
		valueColumn: string(j.Value), hostColumn: string(j.Host), buildColumn: string(j.Build), kernelColumn: string(j.Kernel),
		cpuSecondsColumn: string(j.CPUSeconds), finishedAtColumn: string(j.FinishedAt), openColumn: string(j.Open),
		goalColumn: string(j.Goal), methodColumn: string(j.Method), partColumn: string(j.Part),
	}
	return c.parse()
}

func (r *reader) readJSONL() (Summary, error) {
	summary := Summary{Layout: JSONL, Blank: true}
	for number := int64(1); ; number++ {
		text, ended := r.text.ReadBytes('\n')
		r.source.sinceLine = 0
		if errors.Is(ended, errLongLine) {
			return summary, r.flaw(number, ended)
		} else if ended != nil && !errors.Is(ended, io.EOF) {
			return summary, ended
		}
		if text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))); len(text) > 0 {
			l, err := parseJSON(text)
			switch {
			case ended != nil && !json.Valid(text) && (!summary.Blank || startsAsWritten(text)):
				summary.Torn = number
				return summary, nil
			case err != nil:
				return summary, r.flaw(number, err)
			}
			summary.Blank = false
			if err := r.yield(l, number); err != nil {
				return summary, err
			}
		}
		if ended != nil {
			return summary, nil
		}
	}
}

// startsAsWritten tells a torn first line from a file that is no ledger.
func startsAsWritten(text []byte) bool {
	start := []byte(`{"job":`)
	return bytes.HasPrefix(text, start) || bytes.HasPrefix(start, text)
}
