package secsort.reducer.merge;

import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.cells.CellText;
import secsort.core.cells.Spelling;
import secsort.core.types.ColumnType;
import secsort.core.types.Field;

/**
 * Spells typed cells as {@link CellText}, for the formats that print only text. Each thread needs
 * its own.
 */
public final class CellSpeller {
  /** The bytes that are reserved for each spelled number. */
  private static final int SPELLED_NUMBER = 32;

  private final List<Field> fields;
  private final Spelling spelling = new Spelling();
  private final Bytes plain = new Bytes();
  private final Bytes text = new Bytes();

  public CellSpeller(List<Field> fields) {
    this.fields = fields;
  }

  /** Whether any of these has cells that are not their own text. */
  public static boolean isNeeded(List<Field> fields) {
    boolean found = false;
    for (Field field : fields) {
      found |= !field.type().isOwnSpelling();
    }
    return found;
  }

  /** The text of a cell for each field, which is valid until the next call. */
  public Bytes spell(SplitCells cells) {
    text.clear();
    // Reserved at once, since growing would take three times a long row's memory.
    text.reserve(cells.end(fields.size() - 1) - cells.start(0) + SPELLED_NUMBER * fields.size());
    for (int i = 0; i < fields.size(); i++) {
      if (i > 0) {
        text.add(CellText.NEXT_CELL);
      }
      ColumnType type = fields.get(i).type();
      if (type.isOwnSpelling() || cells.isNull(i)) {
        text.add(cells.bytes(), cells.start(i), cells.end(i));
      } else {
        spelling.add(type, cells.bytes(), cells.start(i), cells.end(i), plain);
        CellText.add(plain.array(), 0, plain.length(), text);
        plain.clear();
      }
    }
    return text;
  }
}
