// Package access tells from a request's token or cookie what it may do.
package access

import (
	"context"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/pause"
)

// A Role is what a request may do. Each includes those before it.
type Role int

// The roles.
const (
	Stranger Role = iota
	Reader
	Writer
)

// A Guard tells who has sent a request. It is safe for concurrent use.
type Guard struct {
	keys     Keys
	log      *slog.Logger
	signOuts signOuts
	// wrongTokens is one for all clients, since behind a proxy they have one address.
	wrongTokens *rate.Limiter
}

// NewGuard returns a guard that keeps sign-outs through a service.
func NewGuard(keys Keys, keeper *service.Service, log *slog.Logger) *Guard {
	const wrongEachSecond, wrongAtOnce = 2, 20
	return &Guard{
		keys: keys, log: log, wrongTokens: rate.NewLimiter(wrongEachSecond, wrongAtOnce),
		signOuts: signOuts{service: keeper, unstored: map[string]service.SignOut{}},
	}
}

// admit returns a token's role. It holds back only the answer to a wrong one, so nobody can lock out a right one.
func (g *Guard) admit(r *http.Request, token string) Role {
	const longestDelay = 5 * time.Second
	role := g.keys.roleOf(token, func(token string) string { return token })
	if role == Stranger {
		turn := g.wrongTokens.Reserve()
		delay := turn.Delay()
		if delay > longestDelay {
			turn.Cancel()
			delay = longestDelay
		}
		g.log.WarnContext(r.Context(), "refused a token", "path", r.URL.Path, "from", r.RemoteAddr, "delay", delay.Round(time.Millisecond))
		pause.For(r.Context(), delay)
	}
	return role
}

// A Visitor is whoever has sent a request.
type Visitor struct {
	Role     Role
	SignedIn bool // by a token or a cookie that is right
	unaided  Role // what it may do without its cookie
}

type visitorKey struct{}

// Identify returns the request with its visitor. A wrong token makes a stranger also of one who might read without any.
func (g *Guard) Identify(r *http.Request) *http.Request {
	var visitor Visitor
	// A proxy in front may use another scheme for its own sign-in.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		visitor.unaided = g.admit(r, strings.TrimSpace(token))
		visitor.SignedIn = visitor.unaided != Stranger
	} else {
		for _, role := range g.signIns(r) {
			visitor.Role, visitor.SignedIn = max(visitor.Role, role), true
		}
		if g.keys.Public {
			visitor.unaided = Reader
		}
	}
	visitor.Role = max(visitor.Role, visitor.unaided)
	return r.WithContext(context.WithValue(r.Context(), visitorKey{}, visitor))
}

// WithoutCookie returns the request as if it had none. Browsers send a cookie to every port of a host, so one opens only the pages.
func WithoutCookie(r *http.Request) *http.Request {
	visitor := Of(r.Context())
	if visitor.Role > visitor.unaided {
		visitor = Visitor{Role: visitor.unaided, unaided: visitor.unaided}
	}
	return r.WithContext(context.WithValue(r.Context(), visitorKey{}, visitor))
}

// Of returns the visitor of a request's context.
func Of(ctx context.Context) Visitor {
	visitor, _ := ctx.Value(visitorKey{}).(Visitor)
	return visitor
}

// Require returns an error unless the visitor has a role.
func Require(ctx context.Context, role Role) error {
	switch visitor := Of(ctx); {
	case visitor.Role >= role:
		return nil
	case visitor.SignedIn:
		return problem.New(http.StatusForbidden, "this token only reads, and a change needs the other one")
	}
	return problem.New(http.StatusUnauthorized, "the token is missing or wrong: send it as Authorization: Bearer TOKEN")
}
