#!/usr/bin/env bash
# The secsort command, with Hadoop Streaming on this machine as its default engine.
self=${BASH_SOURCE[0]}
[[ ! -L $self ]] || self=$(readlink -f -- "$self")
[[ $self == /* ]] || self=$PWD/$self
default_engine_for_secsort=embedded
# shellcheck source=secsort
source "${self%/*}/secsort"
