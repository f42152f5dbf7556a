# shellcheck shell=sh
# What the scripts beside this file share. It leaves the caller's directory as it is.

root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)

# Prints a line for each package of the groups named: its Debian name, then what it is.
describe_packages() {
  for group; do
    sed -n "s/^$group  *//p" "$root/build-aux/packages"
  done
}

list_packages() {
  describe_packages "$@" | cut -d ' ' -f 1
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Install those packages as root, then try again." >&2
    return 1
  fi
}

# Installs whatever is missing from the groups named. Without apt, it only names them.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "Decant needs your distribution's packages for these (Debian's names come first):"
    describe_packages "$@" | sed 's/^/  /'
    return
  fi
  missing=
  for package in $(list_packages "$@"); do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  echo "Installing these missing packages with apt-get:$missing"
  # One unreachable source fails the update, though the packages may all come from another.
  # shellcheck disable=SC2016,SC2086 # the inner shell expands the list, a word a package
  as_root env DEBIAN_FRONTEND=noninteractive sh -c \
    'apt-get update -q; apt-get install -qy --no-install-recommends "$@"' sh $missing
}

# usage: configure DIRECTORY [MESON_OPTION...]
configure() {
  directory=$1
  shift
  if [ ! -f "$directory/build.ninja" ]; then
    meson setup "$@" "$directory" "$root"
  elif [ $# -gt 0 ]; then
    meson configure "$@" "$directory"
  fi
}
