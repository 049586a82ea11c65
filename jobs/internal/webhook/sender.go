package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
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
	signer, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return nil, fault.Advise(fault.SetWebhookSecret, fault.Invalid("a webhook needs a secret in base64 to sign with"))
	}
	return &Sender{address, signer}, nil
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
		return fmt.Errorf("the receiver answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return nil
}

func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
