package pages

import (
	"crypto/rand"
	"errors"
	"html/template"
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
func readForm(w http.ResponseWriter, r *http.Request, role access.Role) error {
	limit := int64(64 << 10)
	if role == access.Writer {
		limit = gate.MaxBody
	}
	if _, err := gate.ReceiveBody(w, r, limit); err != nil {
		return err
	}
	if err := r.ParseForm(); err != nil {
		return problem.New(http.StatusBadRequest, "the form cannot be read: %v", err)
	}
	r.Form.Del(writes.KeyField) // A form that is shown again gets a new one.
	return nil
}

// onceField lets a form that is sent twice act once.
func onceField() template.HTML {
	return template.HTML(`<input type="hidden" name="` + writes.KeyField + `" value="` + rand.Text() + `">`)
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

// refusal returns what to show beside a form that was filled in wrongly. Any other error it passes on.
func refusal(err error) (message string, _ error) {
	if errors.Is(err, fault.ErrInvalid) {
		return problem.New(http.StatusUnprocessableEntity, "%s", problem.Explain(err)).Detail, nil
	}
	return "", err
}

// statusOf is that of a form that is shown with a message, or with none.
func statusOf(message string) int {
	if message != "" {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}
