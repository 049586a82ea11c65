package gate

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/queens/queens/internal/app/web/problem"
)

// BodyTime is how long a body may take to come.
const BodyTime = 30 * time.Second

// ReceiveBody waits for a request's whole body, and leaves it to be read again.
func ReceiveBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	} else if r.ContentLength == 0 {
		return nil, nil
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(BodyTime)) // The server's connections all have deadlines.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	r.Body = io.NopCloser(bytes.NewReader(body))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return body, err
	}
	return nil, problem.New(http.StatusRequestTimeout, "the body did not come whole within %v", BodyTime)
}
