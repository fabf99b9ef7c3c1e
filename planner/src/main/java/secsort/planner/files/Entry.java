package secsort.planner.files;

/**
 * A file or folder, as a listing shows it.
 *
 * @param links how many symbolic links were followed on the way to it
 * @param file its names and its version, also if it is a folder
 */
public record Entry(String name, boolean isFolder, int links, InputFile file) {
  /** The same entry, reached through so many more links. */
  public Entry withLinks(int more) {
    return new Entry(name, isFolder, links + more, file);
  }

  /** The one spelling of its place, whatever links lead there. */
  public String realPath() {
    return file.location().path();
  }
}
