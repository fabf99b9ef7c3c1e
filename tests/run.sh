#!/usr/bin/env bash
# Runs cases and the docs' examples against the built product. docs/development.md has the formats.
# usage: [ENGINES=local|embedded] [PRODUCT=UNPACKED-TARBALL] tests/run.sh [CASE-FOLDER | PAGE.md]...
set -uo pipefail

home=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
"${PRODUCT:-$home}/run-streaming.sh" --version >/dev/null || exit
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT
product=${PRODUCT:-$home}
engines=${ENGINES:-local embedded}
passed=0
failed=0

# Counts the check named $1, which has passed if the file "why" is empty.
record() {
  if [[ -s $work/why ]]; then
    failed=$((failed + 1))
    echo "FAIL $1"
    cat "$work/why" "$work/err" | sed 's/^/     /'
  else
    passed=$((passed + 1))
    echo "ok   $1"
  fi
}

# Prints how a run that ended with status $2 differs from what the case $1 expects.
judge() {
  local expected_status=0 text
  if [[ -f $1/error ]]; then
    {
      read -r expected_status
      while IFS= read -r text || [[ -n $text ]]; do
        grep -qF -- "$text" "$work/err" || echo "stderr lacks: $text"
      done
    } <"$1/error"
    diff /dev/null "$work/out"
  else
    diff "$1/expected" "$work/out"
  fi
  [[ $2 == "$expected_status" ]] || echo "status $2, not $expected_status"
}

# Without pipefail, as people type it: the reducer alone has to report a failed mapper.
bare_pipeline() (
  set +o pipefail
  "$product/bin/mapper" "$@" | LC_ALL=C sort "${flags[@]}" | "$product/bin/reducer" "$@"
)

run_case() {
  local args=() flags=('-k1,1' '-k2,2n') word pack size
  if [[ -f $1/args ]]; then
    while IFS= read -r word || [[ -n $word ]]; do args+=("$word"); done <"$1/args"
  fi
  [[ ! -f $1/sort-flags ]] || read -r -a flags <"$1/sort-flags"

  if [[ $engine == embedded ]]; then
    size=$(wc -c <"$1/input")
    "$product/run-streaming.sh" ${args[@]+"${args[@]}"} --engine embedded --reducers 3 \
      -D mapreduce.input.fileinputformat.split.maxsize=$((size / 3 + 1)) \
      -- "$1/input" >"$work/out" 2>"$work/err" </dev/null
    judge "$1" $? >"$work/why" 2>&1
    record "${1##*/} (Hadoop)"
    return
  fi

  for pack in --no-pack --pack; do
    bare_pipeline ${args[@]+"${args[@]}"} $pack <"$1/input" >"$work/out" 2>"$work/err"
    judge "$1" $? >"$work/why" 2>&1
    record "${1##*/} (pipeline $pack)"
  done
  "$product/secsort" ${args[@]+"${args[@]}"} -- "$1/input" >"$work/out" 2>"$work/err" </dev/null
  judge "$1" $? >"$work/why" 2>&1
  record "${1##*/} (local)"
}

# A page's commands may call these. The first is secsort on the engine in turn.
S() {
  secsort --engine "$engine" "$@"
}

# secsort on Hadoop, to whose file systems the current folder's entries are viewfs://here/NAME.
H() {
  local name links=()
  for name in *; do links+=(-D "fs.viewfs.mounttable.here.link./$name=file://$PWD/$name"); done
  secsort --engine embedded "${links[@]}" "$@"
}

# Runs the rest of its arguments, which must end with status $1 and a message that matches $2.
stops() {
  local said status=0
  { said=$("${@:3}" 2>&1 >&3) || status=$?; } 3>&1
  [[ $status == "$1" && $said =~ $2 ]] || {
    echo "status $status: $said"
    return 1
  }
}
export -f S H stops

# Runs the command $1 in a copy of the checkout's top level, and expects $2 on stdout.
run_example() {
  [[ -n $1 ]] || return 0
  {
    (cd "$work/page" && PATH=$product:$PATH LC_COLLATE=C engine=$engine bash -o pipefail -c "$1") \
      >"$work/out" 2>"$work/err" </dev/null || echo "the command failed"
    printf %s "$2" | diff - "$work/out"
    grep -E '^WARNING|VM warning' "$work/err"
  } >"$work/why"
  record "${1%%$'\n'*} ($engine)"
}

new_folder() {
  rm -rf "$work/page"
  mkdir "$work/page"
  ln -s "$product"/{secsort,run-streaming.sh,bin,lib,examples} "$home/tests" "$work/page"
}

# Runs the page $1 on $engine. Each section has a new folder.
run_page() {
  local line inside='' command='' expected=''
  new_folder
  while IFS= read -r line; do
    if [[ -z $inside ]]; then
      [[ $line != '```console' ]] || inside=yes
      [[ $line != '## '* ]] || new_folder
    elif [[ $line == '```' || $line == '$ '* ]]; then
      run_example "$command" "$expected"
      command=${line#'$ '} expected=''
      [[ $line != '```' ]] || inside='' command=''
    elif [[ $command == *[\\\|] ]]; then
      command+=$'\n'$line
    else
      expected+=$line$'\n'
    fi
  done <"$1"
}

[[ $# -gt 0 ]] || set -- "$home"/tests/cases/* "$home/README.md" "$home"/docs/*.md \
  "$home"/tests/pages/*.md
for target; do
  for engine in $engines; do
    if [[ -f $target/input ]]; then
      run_case "${target%/}"
    elif [[ ! -f $target || $target != *.md ]]; then
      echo "$target is neither a folder with an input nor a Markdown page" >&2
      exit 2
    elif [[ $engine == local ]]; then
      run_page "$target"
    else
      # Only the sections that call S differ on Hadoop.
      awk '/^## / { if (calls) printf "%s", text; text = calls = "" }
        /(^|[ ;(])S / { calls = 1 } { text = text $0 "\n" } END { if (calls) printf "%s", text }' "$target" >"$work/again.md"
      run_page "$work/again.md"
    fi
  done
done
echo "$passed passed, $failed failed"
[[ $failed == 0 && $passed -gt 0 ]]
