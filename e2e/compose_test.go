package e2e

import (
	"cmp"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/testenv"
)

type composeService struct {
	Build       string
	Command     []string
	Environment map[string]string
	Healthcheck struct{ Test []string }
}

// interpolate fills in ${NAME:-default} and ${NAME:?error} as Compose does, and lists the variables that are required but not set.
func interpolate(text string, variables map[string]string) (filled string, missing []string) {
	return os.Expand(text, func(reference string) string {
		name, rule, _ := strings.Cut(reference, ":")
		if strings.HasPrefix(rule, "?") && variables[name] == "" {
			missing = append(missing, name)
		}
		return cmp.Or(variables[name], strings.TrimPrefix(rule, "-"))
	}), missing
}

func TestComposeNeedsPasswordsAndItsServicesWorkAsPlainProcesses(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../docker-compose.yml")
	testenv.Must(t, err)
	if _, missing := interpolate(string(file), nil); len(missing) != strings.Count(string(file), "_PASSWORD:")-1 || !slices.Contains(missing, "REDIS_PASSWORD") {
		t.Errorf("a password has a default: only %v are required", missing)
	}
	c := newCluster(t)
	_, proxied := c.ProxyPostgres(t, c.database)
	postgres, err := url.Parse(proxied)
	testenv.Must(t, err)
	redis, web := freeAddress(t), freeAddress(t)
	text, _ := interpolate(string(file), map[string]string{"POSTGRES_PASSWORD": "first", "REDIS_PASSWORD": "second"})
	var compose struct{ Services map[string]composeService }
	testenv.Must(t, yaml.Unmarshal([]byte(strings.NewReplacer(
		"postgres:5432/queens", postgres.Host+postgres.Path, "redis:6379", redis, "127.0.0.1:9090", freeAddress(t), "127.0.0.1:8080", web, `":8080"`, `"`+web+`"`,
	).Replace(text)), &compose))

	host, port, _ := net.SplitHostPort(redis)
	testenv.Binary{Path: servers.FindRedis(t.Context())}.Start(t, append(compose.Services["redis"].Command[1:], "--bind", host, "--port", port, "--dir", t.TempDir())...)
	testenv.Eventually(t, "Redis listens", listens(t, redis))
	container := func(name string) testenv.Binary {
		queens := testenv.Binary{Path: c.queens.Path, Env: []string{"PATH=" + filepath.Dir(c.queens.Path)}}
		for variable, value := range compose.Services[name].Environment {
			queens = queens.With(variable + "=" + value)
		}
		return queens
	}
	for name, service := range compose.Services {
		if service.Build == "" || name == "cli" {
			continue
		}
		check := service.Healthcheck.Test[1:]
		healthy := func() bool {
			return testenv.Binary{Path: testenv.Program(t, check[0]), Env: []string{}}.Command(check[1:]...).Run() == nil
		}
		if healthy() {
			t.Errorf("the check of %s passes with nothing running", name)
		}
		process, log := container(name).Start(t, service.Command...)
		testenv.Eventually(t, name+" is healthy", func() bool { return ended(process) || healthy() })
		if said, _ := os.ReadFile(log); ended(process) {
			t.Fatalf("%s: %s", name, said)
		}
	}
	requireOutput(t, container("cli").Run(t, "submit", "8", "--wait"), "92  matches")
	requireOutput(t, container("cli").Run(t, compose.Services["cli"].Command...), "done")
}
