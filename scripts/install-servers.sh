#!/bin/sh
# Installs the server programs that are missing or too old, with apt or conda:
# Postgres and Redis, and with the argument "tests" PgBouncer too, or with "neighbours"
# what a service is tested beside: nginx, promtool and wget. It installs only programs,
# so no service is enabled and no port is taken. Where it can use neither tool,
# it prints the command to run.
set -eu
umask 022 # for root, Postgres runs as another user

case "$*" in
"") wanted="postgres redis" needed=postgres ;; # queens has an embedded Redis to fall back on
tests) wanted="postgres redis pgbouncer" needed=$wanted ;;
neighbours) wanted="nginx promtool wget" needed=$wanted ;;
*) echo "usage: $0 [tests | neighbours]" >&2 && exit 2 ;;
esac

# QUEENS_SYSROOT stands in front of the system's folders, so that a test can play a new machine.
system=${QUEENS_SYSROOT:-}
if [ "$(id -u)" = 0 ]; then
	data=$system/var/lib/queens
elif [ -n "${XDG_DATA_HOME:-}" ]; then
	data=$XDG_DATA_HOME/queens
elif [ "$(uname)" = Darwin ]; then
	data="$HOME/Library/Application Support/queens"
else
	data=$HOME/.local/share/queens
fi
# queens looks in the bin of this folder, after the PATH.
programs=$data/programs

has() { command -v "$1" >/dev/null 2>&1; }

run() {
	echo "Installing the server programs: $*" >&2
	"$@"
}

# at_least PROGRAM MAJOR MINOR succeeds if the program runs, and has that version or a later one.
at_least() {
	"$1" --version 2>/dev/null | awk -v major="$2" -v minor="$3" '
		NR == 1 && match($0, /[ =][0-9]+\.?[0-9]*/) {
			split(substr($0, RSTART + 1, RLENGTH - 1), version, ".")
			enough = version[1] + 0 > major || version[1] + 0 == major && version[2] + 0 >= minor
		}
		END { exit !enough }'
}

# holds SERVER FOLDER succeeds if queens can use the folder's programs for that server.
holds() {
	case $1 in
	postgres) [ -x "$2/initdb" ] && at_least "$2/postgres" 13 0 ;;
	redis) at_least "$2/redis-server" 6 2 || at_least "$2/valkey-server" 6 2 ;;
	pgbouncer) at_least "$2/pgbouncer" 1 0 ;;
	*) [ -x "$2/$1" ] ;;
	esac
}

# found SERVER looks where queens does.
found() (
	server=$1 IFS=:
	# shellcheck disable=SC2086 # the PATH is split at its colons
	set -- $PATH "$programs/bin"
	case $server in
	postgres)
		set -- "$@" "$system"/usr/lib/postgresql/*/bin "$system"/usr/pgsql-*/bin "$system"/usr/libexec/postgresql* \
			"$system"/opt/homebrew/opt/postgresql*/bin "$system"/usr/local/opt/postgresql*/bin
		[ -z "${QUEENS_POSTGRES_BIN:-}" ] || set -- "$QUEENS_POSTGRES_BIN"
		;;
	pgbouncer | nginx) set -- "$@" "$system/usr/sbin" ;;
	esac
	for folder; do
		holds "$server" "$folder" && exit
	done
	exit 1
)

# link FILE NAME puts a program where queens looks.
link() { mkdir -p "$programs/bin" && ln -sf "$1" "$programs/bin/$2"; }

# unpack PACKAGE extracts a Debian package into $unpacked. Installing it would start
# its service. Only its libraries and clients are installed, which have none.
unpack() {
	unpacked=$programs/$1
	rm -rf "$unpacked" && mkdir -p "$unpacked" &&
		(cd "$unpacked" && run apt-get download -qq -o APT::Sandbox::User=root "$1") &&
		libraries=$(dpkg-deb --field "$unpacked"/*.deb Depends | tr , '\n' | grep -E '^ *(lib|zlib|tzdata|postgresql-client)' | grep -v libjs | paste -s -d , -) &&
		run $sudo env DEBIAN_FRONTEND=noninteractive apt-get satisfy -y -qq --no-install-recommends "$libraries" &&
		dpkg-deb --extract "$unpacked"/*.deb "$unpacked" && rm "$unpacked"/*.deb
}

lists_updated=false
with_apt() {
	if ! $lists_updated; then
		run $sudo apt-get update -qq || echo "Going on with the package lists as they are." >&2
		lists_updated=true
	fi
	case $1 in
	postgres)
		major=$(LC_ALL=C apt-cache depends postgresql | sed -n 's/.*Depends: postgresql-\([0-9][0-9]*\)$/\1/p')
		unpack "postgresql-$major" &&
			link "$unpacked/usr/lib/postgresql/$major/bin/postgres" postgres &&
			link "$unpacked/usr/lib/postgresql/$major/bin/initdb" initdb
		;;
	# Debian's redis-server is a link to this program, which acts on the name that it is called by.
	redis) unpack redis-tools && link "$unpacked/usr/bin/redis-check-rdb" redis-server ;;
	pgbouncer | nginx) unpack "$1" && link "$unpacked/usr/sbin/$1" "$1" ;;
	promtool) unpack prometheus && link "$unpacked/usr/bin/promtool" promtool ;;
	wget) unpack wget && link "$unpacked/usr/bin/wget" wget ;;
	esac
}

# with_conda TOOL SERVER gives the server an environment of its own.
with_conda() {
	case $2 in
	postgres) package='postgresql>=13' names="postgres initdb" ;;
	redis) package='redis-server>=6.2' names=redis-server ;;
	promtool) package=prometheus names=promtool ;;
	*) package=$2 names=$2 ;;
	esac
	environment=$programs/conda-$2
	rm -rf "$environment" && run "$1" create -y -q -p "$environment" --override-channels -c conda-forge "$package" || return
	for name in $names; do
		link "$environment/bin/$name" "$name" || return
	done
}

# provide SERVER tries each tool until one has given a version that will do.
provide() {
	sudo=
	has apt-get && [ "$(id -u)" = 0 ] && with_apt "$1" && found "$1" && return
	for conda in micromamba mamba conda; do
		has $conda && with_conda $conda "$1" && found "$1" && return
	done
	sudo=sudo
	has apt-get && [ "$(id -u)" != 0 ] && has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; } && with_apt "$1" && found "$1"
}

advise() {
	case $1 in
	postgres) what="Postgres 13 or later" brew=postgresql@17 dnf=postgresql-server other=postgresql ;;
	redis) what="Redis 6.2 or later" brew=redis dnf=valkey other=valkey ;;
	pgbouncer) what=PgBouncer brew=pgbouncer dnf=pgbouncer other=pgbouncer ;;
	promtool) what=promtool brew=prometheus dnf=prometheus other=prometheus ;;
	*) what=$1 brew=$1 dnf=$1 other=$1 ;;
	esac
	if has brew; then
		advice="run: brew install $brew"
	elif has dnf; then
		advice="run: sudo dnf install $dnf"
	elif has pacman; then
		advice="run: sudo pacman -S $other"
	elif has apk; then
		advice="run: sudo apk add $other"
	elif has micromamba || has mamba || has conda; then
		advice="use this system's package manager"
	else
		advice="put micromamba or conda on the PATH, and run this again"
	fi
	echo "Missing: $what. To install it, $advice" >&2
}

if [ -n "${QUEENS_POSTGRES_BIN:-}" ] && ! found postgres; then
	echo "QUEENS_POSTGRES_BIN has no postgres and initdb of version 13 or later: correct it, or unset it." >&2
	exit 1
fi
status=0
for server in $wanted; do
	found "$server" || provide "$server" || {
		advise "$server"
		case $needed in *"$server"*) status=1 ;; esac
	}
done
exit $status
