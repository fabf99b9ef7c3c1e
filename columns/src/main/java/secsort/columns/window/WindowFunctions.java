package secsort.columns.window;

import java.util.ArrayList;
import java.util.List;

/** All window functions, in the order in which messages list them. */
public final class WindowFunctions {
  public static final List<WindowFunction> ALL =
      List.of(
          new RowNumber(),
          new Rank(),
          new Previous(),
          new Next(),
          new Gap(),
          new NextGap(),
          new Elapsed());

  private WindowFunctions() {}

  /** As in "@n, @prev:COL and @gap". */
  public static String describe() {
    List<String> words = new ArrayList<>();
    for (WindowFunction function : ALL) {
      words.add(
          "@" + function.name() + (function.input() == WindowFunction.Input.COLUMN ? ":COL" : ""));
    }
    return String.join(", ", words.subList(0, words.size() - 1))
        + " and "
        + words.get(words.size() - 1);
  }
}
