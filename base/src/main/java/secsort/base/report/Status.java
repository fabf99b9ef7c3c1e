package secsort.base.report;

/** Why a program stopped early, and the exit status that says so. */
public enum Status {
  FAILED(1),
  WRONG_CALL(2),
  BAD_DATA(3),
  /** A split could not be read by itself. The launcher answers by reading its file whole. */
  UNSAFE_SPLIT(3),
  /**
   * The input passes a limit that follows from memory. The launcher answers with fewer tasks at
   * once.
   */
  OVER_LIMIT(3),
  /** As {@link #OVER_LIMIT}, for a heap or a decompressor that has run out. */
  OUT_OF_MEMORY(1),
  OUT_OF_ORDER(4),
  /** The other end of a pipe has gone, as {@code head} does. It is a shell's status for SIGPIPE. */
  PEER_LEFT(141);

  private final int code;

  Status(int code) {
    this.code = code;
  }

  /** The process's exit status. */
  public int code() {
    return code;
  }
}
