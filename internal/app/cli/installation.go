package cli

import (
	"cmp"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/words"
)

// Servers names the servers, one a line.
func (p *Printer) Servers(s record.Servers) error {
	if p.JSON {
		return record.WriteJSON(p.Out, s)
	}
	err := p.printf("Postgres: %s\nRedis:    %s\n", words.Safe(s.Database), words.Safe(cmp.Or(s.Redis, "none")))
	if err == nil && s.Home != "" {
		err = p.printf("Home:     %s\n", words.Safe(s.Home))
	}
	return err
}

// Started says what local mode has started.
func (p *Printer) Started(home local.Home, state local.State) {
	running := map[local.Level]string{
		local.Database: "Postgres", local.Queue: "Postgres and " + state.Redis, local.Working: "Postgres, " + state.Redis + " and a worker",
	}
	p.Notice("started %s in %s; queens down stops everything", running[state.Level], home.Folder)
}

// Version prints what this build is.
func (p *Printer) Version(v record.Version) error {
	if p.JSON {
		return record.WriteJSON(p.Out, v)
	}
	return p.printf("queens %s (%s kernel, plan version %d, schema version %d, %s)\n", v.Build, v.Kernel, v.PlanVersion, v.SchemaVersion, v.Go)
}

// Schema prints the version of a database.
func (p *Printer) Schema(s record.Schema) error {
	if p.JSON {
		return record.WriteJSONLine(p.Out, s)
	}
	return p.printf("The schema is at version %d\n", s.Version)
}

// Serving prints the link to a server, which signs a browser in if the server has made its own token.
func (p *Printer) Serving(s record.Serving) error {
	switch {
	case p.JSON:
		return record.WriteJSON(p.Out, s)
	case s.Token == "":
		p.Notice("serving until Ctrl-C, with the token in QUEENS_TOKEN")
		return p.printf("%s\n", s.URL)
	}
	p.Notice("serving until Ctrl-C; this link signs a browser in, and its token also opens the API")
	return p.printf("%s?token=%s\n", s.URL, s.Token)
}
