#!/usr/bin/env bash
# Runs a secondary sort; see --help. In a checkout it first builds what is missing or stale.
set -euo pipefail

self=${BASH_SOURCE[0]}
[[ $self == */* ]] || self=./$self
while [[ -L $self ]]; do
  link=$(readlink "$self")
  [[ $link == /* ]] || link=${self%/*}/$link
  self=$link
done
home=$(CDPATH='' cd -P -- "${self%/*}" && pwd)

[[ ! -f $home/pom.xml ]] || "$home/launcher/src/main/sh/build-if-stale.sh" "$home" </dev/null >&2
exec "$home/lib/launcher" "$@"
