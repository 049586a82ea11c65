package access

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestASignInExpiresAndItsExpiryCannotBeChanged(t *testing.T) {
	g := NewGuard(Keys{Tokens: []string{"token"}}, nil, nil)
	g.signOuts.expiries = map[string]time.Time{}
	id, now := strings.Repeat("A", 26), time.Now().Unix()
	expired := signIn{id, now - 1}.signedBy("token")
	for value, want := range map[string]Role{signIn{id, now + 3600}.signedBy("token"): Writer, expired: Stranger, "9" + expired: Stranger, "": Stranger} {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		request.Header.Set("Cookie", "queens="+value)
		if got := Of(g.Identify(request).Context()).Role; got != want {
			t.Errorf("%q gives the role %d", value, got)
		}
	}
}
