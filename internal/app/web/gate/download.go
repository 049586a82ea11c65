package gate

import (
	"context"
	"maps"
	"mime"
	"net"
	"net/http"
	"time"
)

// A Download writes a long answer. Its headers go out with its first byte, so that an earlier error can still take its place.
type Download struct {
	w       http.ResponseWriter
	Header  http.Header
	started bool
}

type connectionKey struct{}

// NoteConnection is a server's ConnContext, which downloads need.
func NoteConnection(ctx context.Context, connection net.Conn) context.Context {
	return context.WithValue(ctx, connectionKey{}, connection)
}

// Download runs a stream. If that fails before its first byte, it returns the error. If it fails
// later, it breaks the connection off, so that no client takes a part for the whole.
func (g *Gate) Download(w http.ResponseWriter, r *http.Request, work func(out *Download, step func() error) error) error {
	out := &Download{w: w, Header: http.Header{}}
	resetOnClose(r, true)
	err := g.Stream(r.Context(), func(step func() error) error { return work(out, step) })
	if err == nil {
		out.start()
		err = http.NewResponseController(w).Flush()
	}
	if err != nil && out.started {
		g.log.WarnContext(r.Context(), "broke off a download", "path", r.URL.Path, "to", r.RemoteAddr, "cause", err)
		panic(http.ErrAbortHandler)
	}
	resetOnClose(r, false)
	return err
}

// resetOnClose is for HTTP/1.0, where a body ends with its connection. Only a reset tells a part from the whole there, also if this process dies.
func resetOnClose(r *http.Request, reset bool) {
	if tcp, ok := r.Context().Value(connectionKey{}).(*net.TCPConn); ok && !r.ProtoAtLeast(1, 1) {
		linger := -1
		if reset {
			linger = 0
		}
		_ = tcp.SetLinger(linger) // It fails only on a connection that is gone.
	}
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
