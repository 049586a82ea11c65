package pages

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/app/web/writes"
	"github.com/queens/queens/internal/base/fault"
)

// A setback is why a form has come back with nothing done: a refusal, or a cost that must be agreed to.
type setback struct {
	status  int
	Message string
	Field   fault.Field // that the message is about, if any
	Cost    *cost
}

type setbackKey struct{}

func (p *Pages) withSetback(r *http.Request, err error) *http.Request {
	var s setback
	if asked, ok := errors.AsType[*cost](err); ok {
		s = setback{status: http.StatusOK, Cost: asked}
	} else {
		trouble := p.problemOf(r, err)
		s = setback{status: trouble.Status, Message: trouble.Detail, Field: fault.FieldOf(err)}
	}
	return r.WithContext(context.WithValue(r.Context(), setbackKey{}, s))
}

func setbackOf(r *http.Request) setback {
	s, _ := r.Context().Value(setbackKey{}).(setback)
	return s
}

// sendBack shows a form again as it was filled in: on its own page, or if that cannot be had, alone.
func (p *Pages) sendBack(w http.ResponseWriter, r *http.Request, cause error, show handler) {
	r = p.withSetback(r, cause)
	s := setbackOf(r)
	maps.Copy(w.Header(), (&problem.Problem{Status: s.status}).GetHeaders())
	signIn := s.status == http.StatusUnauthorized || s.status == http.StatusForbidden
	if !signIn {
		switch err := show(w, r); {
		case err == nil:
			return
		case errors.Is(err, fault.ErrNotFound):
			p.showProblem(w, r, p.problemOf(r, err))
			return
		case s.Cost != nil:
			r = p.withSetback(r, err)
		}
	}
	_ = render(p, w, r, s.status, "held", heldView{form: r.Form, Target: returnPath(r), SignIn: signIn})
}

// A heldView is a form without its page.
type heldView struct {
	form   url.Values
	Target string
	// SignIn says that it needs a token, and Refused that it has had a wrong one.
	SignIn, Refused bool
}

type heldField struct {
	Name, Label, Value string // It is hidden if it has no label.
}

func (v heldView) Fields() (fields []heldField) {
	for _, name := range slices.Sorted(maps.Keys(v.form)) {
		label := strings.TrimSuffix(sentence(strings.ReplaceAll(name, "_", " ")), ".")
		if slices.Contains([]string{writes.KeyField, seenField, agreedField, "action"}, name) {
			label = ""
		}
		if value := v.form.Get(name); value != "" {
			fields = append(fields, heldField{name, label, value})
		}
	}
	return fields
}

// The fields by which a form says what its sender knew.
const seenField, agreedField = "seen", "agreed"

// requireUnchanged refuses a form that was made for another state than the present one.
func requireUnchanged(form url.Values, present, what string) error {
	if !form.Has(seenField) || form.Get(seenField) == present {
		return nil
	}
	return problem.New(http.StatusConflict, "nothing was done, since the %s had changed: this is how it stands now", what)
}

// A cost is the error of a form that has not agreed to its price.
type cost struct {
	request.Price
	// What takes the time, as in "This" or "Each run".
	What  string
	Slots int64 // that are live
	// Terms stand for the fields that it is for. If one is changed afterwards, the new cost is shown first.
	Terms string
}

func (*cost) Error() string { return "the cost has not been agreed to" }

func (c *cost) WallSeconds() float64 { return c.Known / float64(c.Slots) }

// requireAgreement returns a cost if the price is worth telling, and the form has not agreed to it.
func (p *Pages) requireAgreement(r *http.Request, what string, price request.Price) error {
	asked := &cost{Price: price, What: what, Terms: fmt.Sprintf("%x", sha256.Sum256([]byte(with("", r.Form, agreedField, ""))))}
	if !price.WorthTelling() || r.Form.Get(agreedField) == asked.Terms {
		return nil
	}
	workers, err := p.Service.Workers(r.Context())
	if err != nil {
		return err
	}
	for _, worker := range workers {
		asked.Slots += int64(worker.Slots)
	}
	return asked
}
