package secsort.core.job;

/**
 * What each part passes through on its way out: first the user's command, then compression.
 *
 * @param command that of {@code --exec}, or empty
 */
public record PartFilters(String command, Compression compression) {
  public static final PartFilters NONE = new PartFilters("", Compression.NONE);

  /** The folder, in a task's current one, that holds the files of {@code --file}. */
  public static final String FILES = "secsort-files";

  /** The values of {@code --compress}. */
  public enum Compression {
    GZIP(".gz"),
    ZSTD(".zst"),
    NONE("");

    private final String extension;

    Compression(String extension) {
      this.extension = extension;
    }

    public String extension() {
      return extension;
    }
  }

  public boolean hasCommand() {
    return !command.isEmpty();
  }
}
