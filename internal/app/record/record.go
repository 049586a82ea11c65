// Package record holds the records that scripts read as JSON and CSV. Their
// fields and columns are promised: they may be added to, and never changed.
//
// Counts and unit numbers are JSON strings, since they pass 2⁵³. A field that
// JSON leaves out is there for the tables that people read.
package record

import (
	"bytes"
	"encoding/json"
	"io"
	"math/big"
	"strconv"
	"time"
)

// WriteJSON writes one record, or a list of them, indented.
func WriteJSON[T any](out io.Writer, record T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(record)
}

// WriteJSONLine writes a record of one field on one line.
func WriteJSONLine[T Count | HeatMap | Schema](out io.Writer, record T) error {
	text, err := json.MarshalIndent(record, "", "")
	if err == nil {
		_, err = out.Write(append(bytes.ReplaceAll(text, []byte("\n"), nil), '\n'))
	}
	return err
}

// List makes a record of each item. The list is never nil, so that JSON shows [].
func List[Item, Record any](items []Item, newRecord func(Item) Record) []Record {
	records := make([]Record, len(items))
	for i, item := range items {
		records[i] = newRecord(item)
	}
	return records
}

// Digits is a count in decimal. Where there is no count it is empty, and null in JSON.
type Digits string

func digits(count *big.Int) Digits {
	if count == nil {
		return ""
	}
	return Digits(count.String())
}

// MarshalJSON gives a string, or null.
func (d Digits) MarshalJSON() ([]byte, error) { return json.Marshal(optional(string(d))) }

// optional makes a zero value null.
func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func moment(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC())
}

func number[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func decimal(f float64) string { return strconv.FormatFloat(f, 'f', 6, 64) }
