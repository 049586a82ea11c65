package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"math"
	"net"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/web"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/base/fault"
)

type serveOptions struct {
	listen, prefix string
	public         bool
}

func (a *app) serveCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web page and the JSON API until stopped",
		Long: `Serve the web page and the JSON API until stopped.

It needs the token in QUEENS_TOKEN. Without one it makes its own, and prints a
link that signs a browser in. QUEENS_READ_TOKEN is one that only reads.`,
		Example: "  queens serve\n  QUEENS_TOKEN=$(openssl rand -hex 16) queens serve --listen :8080 --public",
		Args:    noArguments,
		RunE:    a.runs(func(ctx context.Context, _ []string) error { return a.serve(ctx, o) }),
	}
	cmd.Flags().StringVar(&o.listen, "listen", "127.0.0.1:8080", "listen on `ADDR`; port 0 takes any that is free")
	cmd.Flags().BoolVar(&o.public, "public", false, "let anyone read, with no token")
	cmd.Flags().StringVar(&o.prefix, "prefix", "", "also answer under a `PATH` that a reverse proxy leaves on, such as /queens")
	return cmd
}

var pathPrefix = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func (a *app) serve(ctx context.Context, o serveOptions) error {
	given := strings.TrimSpace(os.Getenv("QUEENS_TOKEN"))
	server := web.Server{
		Service: a.service, Log: a.logger(workerOptions{}), Prefix: strings.TrimSuffix(o.prefix, "/"),
		Keys: access.Keys{Token: cmp.Or(given, rand.Text()), ReadToken: strings.TrimSpace(os.Getenv("QUEENS_READ_TOKEN")), Public: o.public},
	}
	switch err := fromEnvironment(&server.MaxSolutions, "QUEENS_MAX_SOLUTIONS", math.MaxInt64); {
	case err != nil:
		return err
	case server.Keys.Token == server.Keys.ReadToken:
		return fault.Invalid("QUEENS_TOKEN and QUEENS_READ_TOKEN are the same, so every reader could write: change one")
	case !pathPrefix.MatchString(server.Prefix):
		return fault.Invalid("--prefix takes a plain path such as /queens, not %q", o.prefix)
	}
	listener, err := listen(ctx, o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := a.service.Connect(ctx); err != nil {
		return err
	}
	address := listener.Addr().(*net.TCPAddr)
	a.warnOfExposure(server.Keys, address)
	link := url.URL{Scheme: "http", Host: address.String(), Path: server.Prefix + "/"}
	if address.IP.IsUnspecified() {
		link.Host = fmt.Sprint("localhost:", address.Port)
	}
	serving := record.Serving{URL: link.String()}
	if given == "" {
		serving.Token = server.Keys.Token
	}
	if err := a.print.Serving(serving); err != nil {
		return err
	}
	return server.Serve(ctx, listener)
}

func (a *app) warnOfExposure(keys access.Keys, address *net.TCPAddr) {
	const shortestSafe = 16
	if len(keys.Token) < shortestSafe || keys.ReadToken != "" && len(keys.ReadToken) < shortestSafe {
		a.print.Notice("a token of under %d characters can be guessed: openssl rand -hex 16 makes a good one", shortestSafe)
	}
	if !address.IP.IsLoopback() {
		a.print.Notice("this is plain HTTP, and tokens cross the network in the clear: put a reverse proxy with TLS in front")
	}
}

// listen opens the address of a --listen flag.
func listen(ctx context.Context, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fault.Invalid("--listen takes HOST:PORT, such as 127.0.0.1:9090, not %q", address)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot %w: give --listen another address", err)
	}
	return listener, nil
}
