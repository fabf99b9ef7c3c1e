package secsort.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.SplittableRandom;

/** The kinds of generated input. Each is the same on every run. */
enum Input {
  GROUPED,
  SKEWED,
  SPARSE,
  CLICKS,
  DECIMALS,
  WORDS,
  QUOTED,
  HOT_DISTINCT,
  HOT_TIES;

  private static final int KEYS = 100_000;
  private static final int BILLION = 1_000_000_000;
  private static final long START_OF_2024 = 1_704_067_200;
  private static final int SECONDS_IN_YEAR = 365 * 86_400;

  /** The file of so many rows in the folder, which is written if it is not there yet. */
  Path file(Path folder, long rows) throws IOException {
    Path file = folder.resolve(name().toLowerCase(Locale.ROOT) + "-" + rows + ".txt");
    if (!Files.exists(file)) {
      Path unfinished = folder.resolve("unfinished");
      SplittableRandom random = new SplittableRandom(1);
      try (Writer out = Files.newBufferedWriter(unfinished)) {
        out.write(this == CLICKS ? "user,time,page\n" : "");
        for (long i = 0; i < rows; i++) {
          out.write(row(i, random) + "\n");
        }
      }
      Files.move(unfinished, file);
    }
    return file;
  }

  private String row(long index, SplittableRandom random) {
    int number = random.nextInt(-BILLION, BILLION + 1);
    return switch (this) {
      case GROUPED -> key(random.nextInt(KEYS)) + "\t" + number;
      case SKEWED -> key((int) Math.pow(KEYS, random.nextDouble())) + "\t" + number;
      case SPARSE -> key(random.nextInt(5_000_000)) + "\t" + number;
      case CLICKS ->
          "user"
              + random.nextInt(500_000)
              + ","
              + Instant.ofEpochSecond(START_OF_2024 + random.nextInt(SECONDS_IN_YEAR))
              + ",/page/"
              + random.nextInt(1000);
      case DECIMALS ->
          key(random.nextInt(KEYS))
              + "\t"
              + number / 1000
              + "."
              + random.nextInt(10)
              + random.nextInt(10);
      case WORDS -> key(random.nextInt(KEYS)) + "\t" + word(random) + " " + word(random);
      case QUOTED -> "\"" + key(random.nextInt(KEYS)) + "\",\"" + number + "\"";
      // Multiplying by a constant modulo a prime shuffles the indexes without repeating one.
      case HOT_DISTINCT -> "hot\t" + index * 1_103_515_245 % Integer.MAX_VALUE;
      case HOT_TIES -> "hot\t" + random.nextInt(1, 6) + ".50";
    };
  }

  private static String key(int number) {
    return "key" + number;
  }

  private static String word(SplittableRandom random) {
    StringBuilder word = new StringBuilder();
    for (int left = random.nextInt(3, 9); left > 0; left--) {
      word.append((char) random.nextInt('a', 'z' + 1));
    }
    return word.toString();
  }
}
