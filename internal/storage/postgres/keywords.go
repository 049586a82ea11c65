package postgres

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// A keyword is a connection parameter that libpq knows and pgx does not. pgx would
// send it to the server as a run-time parameter, and the server would refuse it.
type keyword struct {
	name  string
	apply func(config *pgconn.Config, value string) error
}

const hostAddresses = "hostaddr"

var libpqKeywords = []keyword{
	{hostAddresses, dialAddresses},
	{"fallback_application_name", nameApplication},
	{"ssl_min_protocol_version", limitTLS(func(c *tls.Config, version uint16) { c.MinVersion = max(version, tls.VersionTLS12) })},
	{"ssl_max_protocol_version", limitTLS(func(c *tls.Config, version uint16) { c.MaxVersion = version })},

	// These ask for a protection that pgx cannot give.
	{"gssencmode", refuse("encrypt with sslmode=verify-full instead", "disable", "prefer")},
	{"requiressl", refuse("write sslmode=require instead", "0")},
	{"requirepeer", refuse("the user that runs the server cannot be checked, so remove it")},
	{"sslcrl", refuse("revoked certificates cannot be checked, so remove it")},
	{"sslcrldir", refuse("revoked certificates cannot be checked, so remove it")},
}

// ignoredKeywords only tune a connection, or serve a way to log in that pgx never offers.
var ignoredKeywords = []string{
	"keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout", "load_balance_hosts",
	"sslcompression", "sslkeylogfile", "gsslib", "gssdelegation", "authtype", "tty",
	"scram_client_key", "scram_server_key", "oauth_issuer", "oauth_client_id", "oauth_client_secret", "oauth_scope",
}

// applyLibpqKeywords takes libpq's own keywords out of the run-time parameters.
func applyLibpqKeywords(config *pgconn.Config) error {
	for _, k := range libpqKeywords {
		value := config.RuntimeParams[k.name]
		delete(config.RuntimeParams, k.name)
		if value == "" {
			continue
		}
		if err := k.apply(config, value); err != nil {
			return fmt.Errorf("%s=%s %w", k.name, value, err)
		}
	}
	for _, name := range ignoredKeywords {
		delete(config.RuntimeParams, name)
	}
	// The server knows every encoding but this one, which stands for that of the client.
	if config.RuntimeParams["client_encoding"] == "auto" {
		config.RuntimeParams["client_encoding"] = "UTF8"
	}
	return nil
}

func refuse(advice string, harmless ...string) func(*pgconn.Config, string) error {
	return func(_ *pgconn.Config, value string) error {
		if slices.Contains(harmless, value) {
			return nil
		}
		return errors.New("is not supported: " + advice)
	}
}

func nameApplication(config *pgconn.Config, name string) error {
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], name)
	return nil
}

func limitTLS(limit func(*tls.Config, uint16)) func(*pgconn.Config, string) error {
	versions := map[string]uint16{"tlsv1": tls.VersionTLS10, "tlsv1.1": tls.VersionTLS11, "tlsv1.2": tls.VersionTLS12, "tlsv1.3": tls.VersionTLS13}
	return func(config *pgconn.Config, name string) error {
		version, known := versions[strings.ToLower(name)]
		if !known {
			return errors.New("is no version of TLS: write TLSv1.2 or TLSv1.3")
		}
		for _, attempt := range attempts(config) {
			if attempt.TLSConfig != nil {
				limit(attempt.TLSConfig, version)
			}
		}
		return nil
	}
}

// attempts lists what pgx tries in turn: each host once, or twice if TLS is optional.
func attempts(config *pgconn.Config) []*pgconn.FallbackConfig {
	first := &pgconn.FallbackConfig{Host: config.Host, Port: config.Port, TLSConfig: config.TLSConfig}
	return append([]*pgconn.FallbackConfig{first}, config.Fallbacks...)
}

// lacksHostNames reports whether addresses are given where pgx has planned for a
// unix socket, and so for no TLS. The addresses must then stand in as the hosts.
func lacksHostNames(config *pgconn.Config) bool {
	return config.RuntimeParams[hostAddresses] != "" && slices.ContainsFunc(attempts(config), onSocket)
}

func onSocket(attempt *pgconn.FallbackConfig) bool { return filepath.IsAbs(attempt.Host) }

// dialAddresses replaces each host by its address. TLS still checks the host's name.
func dialAddresses(config *pgconn.Config, list string) error {
	all, addresses := attempts(config), strings.Split(list, ",")
	if len(all)%len(addresses) != 0 || len(all) > 2*len(addresses) || slices.ContainsFunc(all, onSocket) {
		return errors.New("must have one address for each host")
	}
	for i, attempt := range all {
		address := addresses[i*len(addresses)/len(all)]
		if _, err := netip.ParseAddr(address); err != nil && address != "" {
			return errors.New("must have only numeric addresses")
		}
		attempt.Host = cmp.Or(address, attempt.Host)
	}
	config.Host = all[0].Host
	return nil
}
