package secsort.mapper.input;

/** Follows JSON text byte by byte, far enough to know where a value ends. */
final class JsonNesting {
  private int depth;
  private boolean inString;
  private boolean escaped;

  void take(int b) {
    if (inString) {
      inString = escaped || b != '"';
      escaped = !escaped && b == '\\';
    } else if (b == '"') {
      inString = true;
    } else if (b == '{' || b == '[') {
      depth++;
    } else if (depth > 0 && (b == '}' || b == ']')) {
      depth--;
    }
  }

  boolean inString() {
    return inString;
  }

  /** Whether a string, an object or an array is open. */
  boolean isOpen() {
    return inString || depth > 0;
  }
}
