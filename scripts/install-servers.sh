#!/bin/sh
# Installs the Postgres and Redis server programs that are missing, with apt or
# conda. Where it can use neither, it prints the command to run.
set -eu

# The folder in which queens looks for programs besides the PATH.
if [ "$(id -u)" = 0 ]; then
	data=/var/lib/queens
elif [ -n "${XDG_DATA_HOME:-}" ]; then
	data=$XDG_DATA_HOME/queens
elif [ "$(uname)" = Darwin ]; then
	data="$HOME/Library/Application Support/queens"
else
	data=$HOME/.local/share/queens
fi
PATH=$PATH:$data/programs/bin

has() { command -v "$1" >/dev/null 2>&1; }

has_postgres() {
	for folder in "${QUEENS_POSTGRES_BIN:-/nonexistent}" /usr/lib/postgresql/*/bin /usr/pgsql-*/bin /usr/libexec/postgresql* \
		/opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin; do
		[ -x "$folder/initdb" ] && return
	done
	has initdb
}

# apt and conda-forge name the packages alike.
missing=
has_postgres || missing=postgresql
has redis-server || has valkey-server || missing="$missing redis-server"
[ -n "$missing" ] || exit 0

run() {
	echo "Installing the server programs: $*" >&2
	"$@"
}

# shellcheck disable=SC2086 # $missing and $1 are lists of words
with_apt() {
	run $1 apt-get update -qq || echo "Going on with the package lists as they are." >&2
	run $1 env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
}

if has apt-get && [ "$(id -u)" = 0 ]; then
	with_apt "" && exit
fi
for conda in micromamba mamba conda; do
	if has $conda; then
		[ -d "$data/programs/conda-meta" ] && verb=install || verb=create
		# shellcheck disable=SC2086
		run $conda $verb -y -q -p "$data/programs" --override-channels -c conda-forge $missing && exit
	fi
done
if has apt-get && has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; then
	with_apt sudo && exit
fi

if has brew; then
	command="brew install postgresql@17 redis"
elif has dnf; then
	command="sudo dnf install postgresql-server valkey"
elif has pacman; then
	command="sudo pacman -S postgresql valkey"
elif has apk; then
	command="sudo apk add postgresql redis"
else
	command="sudo apt-get install postgresql redis-server"
fi
echo "Missing: $missing. To install, run: $command" >&2
# Without Redis, queens still runs on its embedded one; only the tests need the real thing.
has_postgres
