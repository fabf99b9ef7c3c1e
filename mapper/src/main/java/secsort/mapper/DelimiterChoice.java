package secsort.mapper;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secsort.core.Delimiter;
import secsort.core.Failure;
import secsort.core.Job;
import secsort.core.Printable;

/** Finds the delimiter by trying each candidate on the first rows. It never guesses between two. */
final class DelimiterChoice {
  private final Job job;
  private final Piece piece;
  private final FirstLines sample;
  private final Map<String, Trial> trialsByMark = new HashMap<>();

  DelimiterChoice(Job job, FirstLines sample) {
    this.job = job;
    this.piece = sample.piece();
    this.sample = sample;
  }

  Trial choose() throws IOException {
    Delimiter given = job.input().delimiter();
    if (given != null) {
      return trial(given);
    }
    List<Trial> favourites = favourites();
    if (favourites.size() > 1) {
      throw ambiguous(favourites);
    }
    return favourites.isEmpty() ? lastResort() : favourites.get(0);
  }

  /**
   * Refuses a later file that plainly has another delimiter than the settled one. If that leaves
   * its rows too narrow, they speak for themselves.
   */
  void confirm(Delimiter settled) throws IOException {
    List<Trial> favourites = favourites();
    for (Trial trial : favourites) {
      if (trial.delimiter().text().equals(settled.text())
          || (trial.delimiter().isTab() && settled.isBlanks())) {
        return;
      }
    }
    if (!favourites.isEmpty() && (!job.names().isEmpty() || trial(settled).fits())) {
      throw Failure.badData(
          piece.place(0),
          "its columns are separated by "
              + Advice.nameOf(favourites.get(0).delimiter())
              + ", but those of an earlier input by "
              + Advice.nameOf(settled)
              + ". Save all inputs with one delimiter or, if they have one, give --delimiter.");
    }
  }

  /** The candidates that fit and that no other one outranks. */
  private List<Trial> favourites() throws IOException {
    Trial tab = trial(Delimiter.TAB);
    if (tab.fits()) {
      return List.of(tab);
    }
    Trial comma = trial(Delimiter.COMMA);
    List<Trial> marks = marks();
    // One that cuts through quoted cells counts only if no other fits.
    List<Trial> fitting = fitting(marks, false);
    if (fitting.isEmpty()) {
      fitting = fitting(marks, true);
    }
    if (fitting.contains(comma) && comma.isOnlyBetweenDigits()) {
      if (fitting.size() > 1) {
        fitting.remove(comma);
      } else if (job.input().locale() != null) {
        // With a locale, "a 1,5" may well be a key and a number.
        fitting.addAll(fitting(List.of(trial(Delimiter.BLANKS)), false));
      }
    }
    return fitting;
  }

  private Trial lastResort() throws IOException {
    Trial tab = trial(Delimiter.TAB);
    Trial blanks = trial(Delimiter.BLANKS);
    if (blanks.fits() && !tab.fitsRagged()) {
      return blanks;
    }
    // The rows are ragged or bad. Under the likeliest delimiter, each bad one gets its message.
    Trial best = tab;
    for (Trial other : marks()) {
      best = other.score() > best.score() ? other : best;
    }
    return !best.fitsRagged() && blanks.score() > best.score() ? blanks : best;
  }

  private List<Trial> marks() throws IOException {
    return List.of(trial(Delimiter.SEMICOLON), trial(Delimiter.COMMA), trial(Delimiter.BAR));
  }

  private static List<Trial> fitting(List<Trial> trials, boolean breakingQuotes) {
    List<Trial> fitting = new ArrayList<>();
    for (Trial trial : trials) {
      if (trial.fits() && trial.breaksQuotes() == breakingQuotes) {
        fitting.add(trial);
      }
    }
    return fitting;
  }

  /** Reads the rows once for each delimiter. */
  private Trial trial(Delimiter delimiter) throws IOException {
    Trial trial = trialsByMark.get(delimiter.text());
    if (trial == null) {
      trial = read(delimiter);
      trialsByMark.put(delimiter.text(), trial);
    }
    return trial;
  }

  private Trial read(Delimiter delimiter) throws IOException {
    try {
      return new Trial(job, delimiter, Layout.reader(job, sample.lines(), delimiter), false);
    } catch (Failure e) {
      // Bad quoting may only mean that this is the wrong delimiter. Any other fault comes again.
      if (!job.input().quotes(delimiter) || e.place() == null || e.place().line() == 0) {
        throw e;
      }
      return new Trial(job, delimiter, new RowReader(sample.lines(), delimiter, false), true);
    }
  }

  private Failure ambiguous(List<Trial> fitting) {
    List<String> options = new ArrayList<>();
    for (Trial trial : fitting) {
      options.add("--delimiter " + Printable.shellWord(trial.delimiter().toString()));
    }
    return Failure.badData(
        piece.place(0),
        "more than one delimiter fits the first rows. Choose "
            + String.join(" or ", options)
            + ".");
  }
}
