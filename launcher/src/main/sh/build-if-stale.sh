#!/usr/bin/env bash
# Builds the checkout in $1 unless its executables are newer than every source.
set -euo pipefail
cd "$1"

current() {
  [[ -x bin/mapper && -x bin/reducer && -x lib/launcher ]] &&
    [[ -z $(find pom.xml ./*/pom.xml ./*/src/main -newer lib/launcher) ]]
}

fail() {
  echo "secsort: $1" >&2
  exit 1
}

current && exit
command -v mvn >/dev/null || fail "a checkout is built with Maven, and mvn is not on the PATH."
[[ -w . ]] || fail "$1 needs building but is read-only. Run 'mvn package' there as its owner."

# One build at a time. The lock is a link to its owner's process id, so a dead owner's can be taken.
mkdir -p target
until ln -s $$ target/build.lock 2>/dev/null; do
  owner=$(readlink target/build.lock) || [[ -w target ]] || fail "cannot write to $1/target."
  kill -0 "$owner" 2>/dev/null || rm -f target/build.lock
  sleep 1
done
trap 'rm -f target/build.lock' EXIT
current && exit

echo "secsort: building with Maven; the first build downloads Hadoop." >&2
mvn -B -q package -pl launcher -am -Dmaven.test.skip -Dassembly.skipAssembly >target/build.log 2>&1 || {
  tail -n 20 target/build.log >&2
  fail "the build failed; it needs a JDK 17. The whole log is $1/target/build.log."
}
