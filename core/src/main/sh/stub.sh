#!/bin/sh
# The start of each secsort executable. A jar follows the last line.
java=${SECSORT_JAVA:-${JAVA_HOME:+$JAVA_HOME/bin/}java}

# -fullversion answers without starting a JVM.
version=$("$java" -fullversion 2>&1 </dev/null) || version=none
case $version in
  none | *'version "1.'* | *'version "9'* | *'version "1'[0-6]*)
    echo "secsort: needs Java 17 or later, and $java is missing or older. Set JAVA_HOME;" \
      "for a cluster's nodes, give run-streaming.sh --task-java PATH or --ship-java." >&2
    exit 127
    ;;
esac

SECSORT_TERMINAL=
[ ! -t 2 ] || SECSORT_TERMINAL=yes
# The JVM decodes arguments and file names by the locale.
export LC_ALL=C.UTF-8 SECSORT_TERMINAL

# The JIT would compile these stages again inside each caller, which costs a job of seconds a tenth
# of its time. The module's pom.xml names them.
set -- -jar "$0" "$@"
stages='@COMPILED_APART@'
for method in $stages; do
  set -- "-XX:CompileCommand=dontinline,secsort.$method" "$@"
done

# The JVM's own messages stay off stdout, which carries data. Large arrays are long-lived, so they
# skip a small young generation. Small reservations keep a task within YARN's virtual-memory limit.
exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData \
  -XX:+UseSerialGC -Xmn8m -XX:PretenureSizeThreshold=128k \
  -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m \
  -XX:CompileCommand=quiet @JVM_OPTIONS@ "$@"
