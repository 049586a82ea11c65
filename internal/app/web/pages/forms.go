package pages

import (
	"cmp"
	"crypto/rand"
	"encoding/csv"
	"errors"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/app/web/writes"
	"github.com/queens/queens/internal/base/fault"
)

// readForm fills in the request's Form. Only a writer's may have a file's text.
func readForm(w http.ResponseWriter, r *http.Request) error {
	limit := int64(64 << 10)
	if access.Of(r.Context()).Role == access.Writer {
		limit = gate.MaxBody
	}
	if _, err := gate.ReceiveBody(w, r, limit); err != nil {
		return err
	}
	if err := r.ParseForm(); err != nil {
		return problem.New(http.StatusBadRequest, "the form cannot be read: %v", err)
	}
	return nil
}

// Once lets a form that is sent twice act once. One that has come back keeps its key, since an outage may have hidden its success.
func (p page[View]) Once() template.HTML {
	key := rand.Text()
	if p.SentBack() {
		key = cmp.Or(p.Form.Get(writes.KeyField), key)
	}
	return hidden(writes.KeyField, key)
}

// Acting starts the form of one action, on something whose state the page has seen.
func (p page[View]) Acting(action, seen string) template.HTML {
	return p.Once() + hidden("action", action) + hidden(seenField, seen)
}

func hidden(name, value string) template.HTML {
	return template.HTML(`<input type="hidden" name="` + name + `" value="` + template.HTMLEscapeString(value) + `">`)
}

// An input is a line of text in a form.
type input struct{ Name, Label, Hint, Value, Message string }

// Input has what was sent, with any message about it.
func (p page[View]) Input(name, label, hint string) input {
	return input{name, label, hint, p.Form.Get(name), p.Beside(fault.Field(name))}
}

// Or gives an input a value if it has none.
func (i input) Or(value string) input {
	i.Value = cmp.Or(i.Value, value)
	return i
}

// Beside returns the message about a field, or for none the one about the whole form.
func (p page[View]) Beside(name fault.Field) string {
	if p.Setback.Field != name {
		return ""
	}
	return p.Setback.Message
}

// Sent reports whether the form that has come back is the one of an action.
func (p page[View]) Sent(action string) bool {
	return p.SentBack() && p.Form.Get("action") == action
}

func field(form url.Values, name string) string { return strings.TrimSpace(form.Get(name)) }

// filled returns the values of a field that are not blank.
func filled(form url.Values, name string) (values []string) {
	for _, value := range form[name] {
		if value = strings.TrimSpace(value); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// number reads a field that is a whole number from 1 up, or 0 if it is blank.
func number(what, text string) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if text != "" && (err != nil || n < 1) {
		return 0, fault.Invalid("the %s %q is not a whole number from 1 up", what, text)
	}
	return n, nil
}

// with returns a link that keeps a form's fields, but for one.
func with(path string, form url.Values, name, value string) string {
	changed := url.Values{}
	for key := range form {
		changed[key] = filled(form, key)
	}
	if changed.Del(name); value != "" {
		changed.Set(name, value)
	}
	return strings.TrimSuffix(path+"?"+changed.Encode(), "?")
}

// labelsIn reads labels with commas between. One that has a comma stands in quotes, as in CSV.
func labelsIn(form url.Values) ([]string, error) {
	list := csv.NewReader(strings.NewReader(form.Get("labels")))
	list.TrimLeadingSpace, list.LazyQuotes = true, true
	labels, err := list.Read()
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fault.In("labels", fault.Invalid("the labels cannot be read: %w", err))
	}
	return filled(url.Values{"": labels}, ""), nil
}

// labelsText is what labelsIn reads.
func labelsText(labels []string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll([][]string{labels}) // A builder takes everything.
	return strings.TrimSpace(text.String())
}
