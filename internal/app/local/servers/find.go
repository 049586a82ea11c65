package servers

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"time"

	"github.com/queens/queens/internal/base/redisversion"
)

const oldestPostgres = 13

// DataFolder is where queens keeps its data by default. Root's is one that
// Postgres's unprivileged user can reach.
func DataFolder() (string, error) {
	switch xdg := os.Getenv("XDG_DATA_HOME"); {
	case os.Geteuid() == 0:
		return "/var/lib/queens", nil
	case filepath.IsAbs(xdg):
		return filepath.Join(xdg, "queens"), nil
	}
	home, err := os.UserHomeDir()
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "queens"), err
	}
	return filepath.Join(home, ".local", "share", "queens"), err
}

// programFolders lists the PATH, and then where scripts/install-servers.sh links what it installs.
func programFolders() []string {
	folders := filepath.SplitList(os.Getenv("PATH"))
	if data, err := DataFolder(); err == nil {
		folders = append(folders, filepath.Join(data, "programs", "bin"))
	}
	return folders
}

func executable(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil && filepath.IsAbs(path)
}

// versionOf returns the first two numbers that a program prints as its version.
func versionOf(ctx context.Context, program string) (major, minor int) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, "--version")
	cmd.WaitDelay = time.Second // a wrapper's child may hold the output open
	output, _ := cmd.Output()   // a broken program has version 0
	if numbers := regexp.MustCompile(`[ =](\d+)\.?(\d*)`).FindSubmatch(output); numbers != nil {
		major, _ = strconv.Atoi(string(numbers[1]))
		minor, _ = strconv.Atoi(string(numbers[2]))
	}
	return major, minor
}

// FindPostgres returns the folder of the programs of one major version, or for 0 of the newest.
func FindPostgres(ctx context.Context, wanted int) (string, error) {
	folders := programFolders()
	for _, pattern := range []string{
		"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/usr/libexec/postgresql*",
		"/opt/homebrew/opt/postgresql*/bin", "/usr/local/opt/postgresql*/bin",
	} {
		matches, _ := filepath.Glob(pattern) // fails only for a bad pattern
		folders = append(folders, matches...)
	}
	if chosen := os.Getenv("QUEENS_POSTGRES_BIN"); chosen != "" {
		folders = []string{chosen}
	}
	best, newest := "", oldestPostgres-1
	for _, folder := range folders {
		if !executable(filepath.Join(folder, "postgres")) || !executable(filepath.Join(folder, "initdb")) {
			continue
		}
		if major, _ := versionOf(ctx, filepath.Join(folder, "postgres")); major > newest && (wanted == 0 || major == wanted) {
			best, newest = folder, major
		}
	}
	switch {
	case best != "":
		return best, nil
	case wanted != 0:
		return "", fmt.Errorf("the stored data needs Postgres %d, which was not found: install it, or set QUEENS_POSTGRES_BIN to its programs' folder", wanted)
	}
	return "", errors.New("no Postgres 13 or later was found: install it with `" + installCommand() + "`, or use queens solve, which needs no server")
}

func installCommand() string {
	for _, manager := range [][2]string{
		{"apt-get", "sudo apt-get install postgresql"},
		{"dnf", "sudo dnf install postgresql-server"},
		{"pacman", "sudo pacman -S postgresql"},
		{"apk", "sudo apk add postgresql"},
		{"brew", "brew install postgresql@17"},
	} {
		if _, err := exec.LookPath(manager[0]); err == nil {
			return manager[1]
		}
	}
	return "conda install -c conda-forge postgresql"
}

// FindRedis returns the path of an installed Redis or Valkey that is new enough, or else "".
func FindRedis(ctx context.Context) string {
	for _, folder := range programFolders() {
		for _, name := range []string{"redis-server", "valkey-server"} {
			if program := filepath.Join(folder, name); executable(program) {
				if redisversion.Check(versionOf(ctx, program)) == nil {
					return program
				}
			}
		}
	}
	return ""
}

// Find returns the path of another installed program, or else "". Only tests need any.
func Find(name string) string {
	for _, folder := range append(programFolders(), "/usr/sbin") {
		if program := filepath.Join(folder, name); executable(program) {
			return program
		}
	}
	return ""
}
