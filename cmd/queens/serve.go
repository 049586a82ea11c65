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
link that signs a browser in. QUEENS_READ_TOKEN is one that only reads. Each
takes a list with commas between, so that a token can be replaced with no outage.`,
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
	keys := access.Keys{Tokens: access.SplitTokens(os.Getenv("QUEENS_TOKEN")), ReadTokens: access.SplitTokens(os.Getenv("QUEENS_READ_TOKEN")), Public: o.public}
	var serving record.Serving
	if len(keys.Tokens) == 0 {
		serving.Token = rand.Text()
		keys.Tokens = []string{serving.Token}
	}
	server := web.Server{Service: a.service, Log: a.logger(workerOptions{}), Prefix: strings.TrimSuffix(o.prefix, "/"), Keys: keys}
	switch err := cmp.Or(keys.Check(), fromEnvironment(&server.MaxSolutions, "QUEENS_MAX_SOLUTIONS", math.MaxInt64)); {
	case err != nil:
		return err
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
	if !address.IP.IsLoopback() {
		a.print.Notice("this is plain HTTP, and tokens cross the network in the clear: put a reverse proxy with TLS in front")
	}
	link := url.URL{Scheme: "http", Host: address.String(), Path: server.Prefix + "/"}
	if address.IP.IsUnspecified() {
		link.Host = fmt.Sprint("localhost:", address.Port)
	}
	serving.URL = link.String()
	if err := a.print.Serving(serving); err != nil {
		return err
	}
	return server.Serve(ctx, listener)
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
