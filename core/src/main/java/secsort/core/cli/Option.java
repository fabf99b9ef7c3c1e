package secsort.core.cli;

import org.jspecify.annotations.Nullable;

/** Every command-line option. The help texts beside this class say what the public ones mean. */
public enum Option {
  HELP(Scope.ALL, "--help", "-h", false),
  VERSION(Scope.ALL, "--version", false),

  KEY(Scope.JOB, "--key", "-k", true),
  SORT(Scope.JOB, "--sort", "-s", true),
  VALUE(Scope.JOB, "--value", true),
  DISTINCT(Scope.JOB, "--distinct", false),
  LIMIT(Scope.JOB, "--limit", true),
  FORMAT(Scope.JOB, "--format", true),
  JOIN(Scope.JOB, "--join", true),
  JOIN_COLUMNS(Scope.JOB, "--join-columns", true),
  DELIMITER(Scope.JOB, "--delimiter", "-d", true),
  QUOTE(Scope.JOB, "--quote", false),
  NO_QUOTE(Scope.JOB, "--no-quote", false),
  ESCAPE(Scope.JOB, "--escape", false),
  COMMENT(Scope.JOB, "--comment", true),
  PATTERN(Scope.JOB, "--pattern", true),
  HEADER(Scope.JOB, "--header", false),
  ENCODING(Scope.JOB, "--encoding", true),
  LOCALE(Scope.JOB, "--locale", true),
  DATE_FORMAT(Scope.JOB, "--date-format", true),
  NULL(Scope.JOB, "--null", true),
  SKIP_BAD_ROWS(Scope.JOB, "--skip-bad-rows", false),
  PACK(Scope.JOB, "--pack", false),
  NO_PACK(Scope.JOB, "--no-pack", false),

  OUTPUT(Scope.RUN, "--output", "-o", true),
  OVERWRITE(Scope.RUN, "--overwrite", false),
  ENGINE(Scope.RUN, "--engine", true),
  REDUCERS(Scope.RUN, "--reducers", true),
  MEMORY(Scope.RUN, "--memory", true),
  DEFINE(Scope.RUN, "-D", "-D", true),
  TASK_JAVA(Scope.RUN, "--task-java", true),
  SHIP_JAVA(Scope.RUN, "--ship-java", false),
  EXEC(Scope.RUN, "--exec", true),
  FILE(Scope.RUN, "--file", true),
  COMPRESS(Scope.RUN, "--compress", true),
  BAD_ROWS(Scope.RUN, "--bad-rows", true),
  MAX_BAD_ROWS(Scope.RUN, "--max-bad-rows", true),
  STATS(Scope.RUN, "--stats", true),
  DRY_RUN(Scope.RUN, "--dry-run", false),
  QUIET(Scope.RUN, "--quiet", false),
  VERBOSE(Scope.ALL, "--verbose", false),

  /**
   * For a dry run's mapper: the rank and the URI of the file on its stdin, with a space between
   * them.
   */
  SOURCE(Scope.TASK, "--source", true),
  /** All that the launcher has to tell a mapper or reducer, in one word. */
  TASK(Scope.TASK, "--task", true);

  /** Who takes an option. TASK options are internal: the launcher gives them to its tasks. */
  public enum Scope {
    ALL,
    JOB,
    RUN,
    TASK
  }

  private final Scope scope;
  private final String longName;
  private final @Nullable String shortName;
  private final boolean takesValue;

  Option(Scope scope, String longName, boolean takesValue) {
    this(scope, longName, null, takesValue);
  }

  Option(Scope scope, String longName, @Nullable String shortName, boolean takesValue) {
    this.scope = scope;
    this.longName = longName;
    this.shortName = shortName;
    this.takesValue = takesValue;
  }

  public Scope scope() {
    return scope;
  }

  boolean takesValue() {
    return takesValue;
  }

  public boolean isNamed(String name) {
    return name.equals(longName) || name.equals(shortName);
  }

  /** The option and its value as one argument. */
  public String with(Object value) {
    return longName + "=" + value;
  }

  @Override
  public String toString() {
    return longName;
  }
}
