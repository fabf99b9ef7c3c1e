package secsort.mapper.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import secsort.core.bytes.Bytes;
import secsort.core.report.Printable;
import secsort.core.report.RowLimit;
import secsort.mapper.input.Blanks;
import secsort.mapper.input.Lines;

/** JSON Lines: a row for each object, with a column for each wanted field. */
public final class JsonRows extends SingleLineRows {
  private static final int DEEPEST = 1000;

  /** The limit on a row bounds numbers and names too. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxNumberLength(RowLimit.HIGHEST)
                  .build())
          .build();

  /**
   * A wanted field, or an object on the way to one. A name with dots may stand for one field or for
   * nested ones.
   */
  private static final class Field {
    final Map<String, Field> inner = new HashMap<>();
    int column = -1;
  }

  private final Field root = new Field();
  private final int[] bounds;
  private int lineStart;

  /** Gives a column for each of the names. */
  public JsonRows(Lines lines, List<String> names) {
    super(lines);
    bounds = new int[2 * names.size()];
    Map<String, Field> byPath = new HashMap<>();
    for (String name : names) {
      NavigableMap<Integer, Field> outer = new TreeMap<>(Map.of(0, root));
      for (int end = 0; end <= name.length(); end++) {
        if (end == name.length() || name.charAt(end) == '.') {
          Field field = byPath.computeIfAbsent(name.substring(0, end), path -> new Field());
          for (Map.Entry<Integer, Field> parent : outer.entrySet()) {
            parent.getValue().inner.put(name.substring(parent.getKey(), end), field);
          }
          outer.put(end + 1, field);
        }
      }
      outer.lastEntry().getValue().column = names.indexOf(name);
    }
  }

  /**
   * Adds the names of a line's fields, nested ones too, and tells whether it holds JSON objects and
   * nothing else.
   */
  public static boolean addNames(byte[] bytes, int from, int to, Set<String> names)
      throws IOException {
    List<String> found = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(bytes, from, to - from)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token != JsonToken.START_OBJECT) {
          return false;
        }
        addNames(parser, "", found);
      }
    } catch (JsonProcessingException e) {
      // One that is too deep is an object all the same, and is refused as a row.
      return e instanceof StreamConstraintsException;
    }
    names.addAll(found);
    return true;
  }

  private static void addNames(JsonParser parser, String prefix, List<String> names)
      throws IOException {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      names.add(prefix + name);
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        addNames(parser, prefix + name + ".", names);
      } else {
        parser.skipChildren();
      }
    }
  }

  @Override
  void readLine(Batch batch, int from, int to, long line) throws IOException {
    batch.nanIsMissing = true;
    for (int start = from; start < to; ) {
      start = readRow(batch, start, to, line);
    }
  }

  /** Adds the row that starts there, and returns where the line's next one does. */
  private int readRow(Batch batch, int from, int to, long line) throws IOException {
    Arrays.fill(bounds, Batch.NULL);
    lineStart = from;
    String problem;
    try (JsonParser parser = JSON.createParser(batch.bytes(), from, to - from)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new JsonParseException(parser, "it does not start with {");
      }
      readObject(parser, root, batch);
      int end = from + (int) parser.currentLocation().getByteOffset();
      int next = Blanks.skip(batch.bytes(), end, to);
      if (next < to && batch.bytes()[next] != '{') {
        throw new JsonParseException(parser, "more follows the object");
      }
      for (int i = 0; i < bounds.length; i += 2) {
        batch.addCell(bounds[i], bounds[i + 1]);
      }
      batch.endRow(line, from, next < to ? end : to);
      return next;
    } catch (StreamConstraintsException e) {
      problem =
          "this JSON is over the limit of "
              + DEEPEST
              + " levels, or of 50,000 bytes for a field's name. Flatten it.";
    } catch (JsonProcessingException e) {
      problem =
          noObject(
              batch, from, to, e.getOriginalMessage().split(" \\((start marker|for )|: ", 2)[0]);
    }
    batch.addMalformed(line, from, to, problem);
    return to;
  }

  private static String noObject(Batch batch, int from, int to, String reason) {
    return Printable.quoted(new String(batch.bytes(), from, to - from, UTF_8))
        + " is not one JSON object: "
        + Printable.whole(reason)
        + ".";
  }

  private void readObject(JsonParser parser, Field object, Batch batch) throws IOException {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      JsonToken token = parser.nextToken();
      Field field = object.inner.get(name);
      if (field == null) {
        parser.skipChildren();
      } else if (token.isStructStart()) {
        int start = lineStart + (int) parser.currentTokenLocation().getByteOffset();
        if (token == JsonToken.START_OBJECT) {
          readObject(parser, field, batch);
        } else {
          parser.skipChildren();
        }
        set(field, start, lineStart + (int) parser.currentLocation().getByteOffset());
      } else if (token == JsonToken.VALUE_NULL) {
        set(field, Batch.NULL, Batch.NULL);
      } else if (field.column >= 0) {
        int start = batch.text.length();
        addText(parser, batch.text);
        set(field, start, batch.text.length());
      }
    }
  }

  private void set(Field field, int start, int end) {
    if (field.column >= 0) {
      bounds[2 * field.column] = start;
      bounds[2 * field.column + 1] = end;
    }
  }

  private static void addText(JsonParser parser, Bytes text) throws IOException {
    char[] chars = parser.getTextCharacters();
    int offset = parser.getTextOffset();
    int length = parser.getTextLength();
    byte[] target = text.reserve(length);
    int all = 0;
    for (int i = 0; i < length; i++) {
      target[text.length() + i] = (byte) chars[offset + i];
      all |= chars[offset + i];
    }
    if (all < 0x80) {
      text.setLength(text.length() + length);
      return;
    }
    String cell = parser.getText();
    Bytes encoded = Bytes.of(cell);
    if (!encoded.toString().equals(cell)) {
      throw new JsonParseException(parser, "a string has half of a surrogate pair");
    }
    text.add(encoded);
  }
}
