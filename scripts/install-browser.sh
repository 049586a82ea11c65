#!/bin/sh
# Installs Chromium, a font, Python and npm for the browser tests if they are missing, with apt, and axe-core in .axe.
# QUEENS_BROWSER names a Chromium or Chrome that is not on the PATH.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

missing=
has "${QUEENS_BROWSER:-chromium}" || has chromium-browser || has google-chrome || missing="chromium fonts-dejavu-core"
has python3 || missing="$missing python3"
axe=.axe
[ -d $axe/node_modules/axe-core ] || has npm || missing="$missing npm"

if [ -n "$missing" ]; then
	sudo=
	[ "$(id -u)" = 0 ] || sudo=sudo
	if ! has apt-get || { [ -n "$sudo" ] && ! has sudo; }; then
		echo "Missing: $missing. Install that with this system's package manager, and run this again." >&2
		exit 1
	fi
	echo "Installing $missing" >&2
	$sudo apt-get update -qq || echo "Going on with the package lists as they are." >&2
	# shellcheck disable=SC2086 # the list is split at its spaces
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
fi
[ -d $axe/node_modules/axe-core ] || npm install --silent --ignore-scripts --no-save --no-package-lock --prefix $axe axe-core@4.10.3
