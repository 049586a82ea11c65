//go:build browser

package browser

import (
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// A network is a proxy that serves a site under a prefix that it knows nothing of, and nothing outside that. It can fail.
type network struct {
	root string
	// While stall is locked, requests wait.
	stall        sync.RWMutex
	cut          atomic.Bool
	losesReplies atomic.Bool // to posts, which the site has carried out
}

func behindProxy(t *testing.T, s site) *network {
	target, err := url.Parse(s.root)
	testenv.Must(t, err)
	reverse := httputil.NewSingleHostReverseProxy(target)
	reverse.ErrorLog = log.New(t.Output(), "", 0)
	n, forward := new(network), http.StripPrefix("/group/queens", reverse)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		n.stall.RLock()
		defer n.stall.RUnlock()
		switch {
		case n.cut.Load():
			panic(http.ErrAbortHandler)
		case n.losesReplies.Load() && r.Method == http.MethodPost:
			forward.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusBadGateway)
		default:
			forward.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() { proxy.CloseClientConnections(); proxy.Close() })
	n.root = proxy.URL + "/group/queens/"
	return n
}

// slowly answers nothing until some steps are over.
func (n *network) slowly(steps func()) {
	n.stall.Lock()
	defer n.stall.Unlock()
	steps()
}
