package secsort.job.model;

import java.util.List;
import secsort.base.report.Failure;
import secsort.base.report.Printable;

/**
 * One {@code --where}.
 *
 * @param column with its {@code :TYPE} or its period, as a key's has them
 * @param texts the choices of {@code =} and {@code !=}, or else one text
 * @param namesMissing whether {@code \N} is among the choices
 * @param typed as the option takes it
 */
public record Condition(
    KeyColumn column, Operator operator, List<String> texts, boolean namesMissing, String typed) {
  /** Each stands before those whose sign begins its own. */
  public enum Operator {
    UNEQUAL("!="),
    NO_MATCH("!~"),
    AT_MOST("<="),
    AT_LEAST(">="),
    EQUAL("="),
    MATCH("~"),
    LESS("<"),
    GREATER(">");

    public final String sign;

    Operator(String sign) {
      this.sign = sign;
    }

    public boolean isNegated() {
      return this == UNEQUAL || this == NO_MATCH;
    }

    public boolean takesChoices() {
      return this == EQUAL || this == UNEQUAL;
    }

    public boolean takesPattern() {
      return this == MATCH || this == NO_MATCH;
    }

    public boolean isOrdering() {
      return !takesChoices() && !takesPattern();
    }
  }

  public boolean holdsForMissing() {
    return namesMissing != operator.isNegated();
  }

  /** Whether it may read its column's text as that. */
  public boolean mayRead(SortColumn.Type type) {
    return column.readAs() == type
        || (type.isNumeric() && operator.isOrdering() && !column.typeGiven());
  }

  /** A usage error that shows the condition. */
  public Failure refusal(String problem) {
    return refusal(typed, problem);
  }

  public static Failure refusal(String typed, String problem) {
    return Failure.wrongCall("--where " + Printable.quoted(typed) + " " + problem);
  }

  /** The option that leaves out the rows with that cell, as a message shows it. */
  public static String excluding(String column, String cell) {
    return "--where " + Printable.argument(column + "!=" + QuotedTexts.quoteIfNeeded(cell));
  }

  @Override
  public String toString() {
    return typed;
  }
}
