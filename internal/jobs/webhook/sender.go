package webhook

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/queens/queens/internal/base/fault"
)

// A Sender posts to one receiver. Its URL may hold a secret, so no error repeats it.
type Sender struct {
	url    string
	signer *standardwebhooks.Webhook
}

// NewSender takes an http or https URL, and a secret in base64, with or without whsec_ before it.
func NewSender(address, secret string) (*Sender, error) {
	if parsed, err := url.Parse(address); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fault.Invalid("the webhook's URL must start with http:// or https:// and a host")
	}
	const shortestSecret = 24
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	if err != nil || len(key) < shortestSecret {
		return nil, fault.Advise(fault.SetWebhookSecret, fault.Invalid("a webhook needs a secret of %d bytes or more, in base64, to sign with", shortestSecret))
	}
	signer, err := standardwebhooks.NewWebhookRaw(key)
	return &Sender{address, signer}, err
}

// client follows no redirect, which would turn the post into a GET that passes for a delivery.
var client = http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Send posts an event once. Only an answer of 2xx counts as a delivery.
func (s *Sender) Send(ctx context.Context, e Event) error {
	body, err := e.body()
	if err != nil {
		return err
	}
	id, now := "msg_"+e.ID, time.Now()
	signature, badSignature := s.signer.Sign(id, now, body)
	request, badRequest := http.NewRequestWithContext(ctx, http.MethodPost, s.url, bytes.NewReader(body))
	if err := errors.Join(badSignature, badRequest); err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "queens")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 64<<10) // This lets the connection be used again.
	if response.StatusCode/100 != 2 {
		return Refusal{response.StatusCode, retryAfter(response.Header.Get("Retry-After"))}
	}
	return nil
}

// A Refusal is an answer that is no delivery.
type Refusal struct {
	status int
	// Wait is how long the receiver wants to be left alone, or 0.
	Wait time.Duration
}

func (r Refusal) Error() string {
	return fmt.Sprintf("the receiver answered %d %s", r.status, http.StatusText(r.status))
}

// Final reports whether the receiver wants no more events at all.
func (r Refusal) Final() bool { return r.status == http.StatusGone }

// retryAfter reads seconds or a date. It grants at most a day, so that an event has further attempts in its lifetime.
func retryAfter(header string) (wait time.Duration) {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		wait = time.Until(date)
	}
	return min(max(wait, 0), 24*time.Hour)
}

func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
