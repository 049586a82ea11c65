package gate

import (
	"maps"
	"mime"
	"net/http"
	"time"
)

// A Download writes a long answer. Its headers go out with its first byte, so that an earlier error can still take its place.
type Download struct {
	w       http.ResponseWriter
	Header  http.Header
	started bool
}

// Download runs a stream. If that fails before its first byte, it returns the error. If it fails
// later, it breaks the connection off, so that no client takes a part for the whole.
func (g *Gate) Download(w http.ResponseWriter, r *http.Request, work func(out *Download, step func() error) error) error {
	out := &Download{w: w, Header: http.Header{}}
	err := g.Stream(r.Context(), func(step func() error) error { return work(out, step) })
	switch {
	case err == nil:
		out.start()
	case out.started:
		panic(http.ErrAbortHandler)
	}
	return err
}

// Name makes the answer a file of a type.
func (d *Download) Name(file, mediaType string) {
	d.Header.Set("Content-Type", mediaType)
	d.Header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
}

func (d *Download) start() {
	if !d.started {
		d.started = true
		maps.Copy(d.w.Header(), d.Header)
		d.w.WriteHeader(http.StatusOK)
	}
}

// Write gives up on a client that has stopped reading, which would keep its place for good.
func (d *Download) Write(data []byte) (int, error) {
	d.start()
	_ = http.NewResponseController(d.w).SetWriteDeadline(time.Now().Add(time.Minute)) // The server's connections all have deadlines.
	return d.w.Write(data)
}
