package secsort.columns.types;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds fields by name: by the exact one or, failing that, by the same in another letter case. */
public final class FieldIndex {
  public static final int ABSENT = -1;
  public static final int AMBIGUOUS = -2;

  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> folded = new HashMap<>();

  public FieldIndex(List<Field> fields) {
    for (int i = 0; i < fields.size(); i++) {
      String name = fields.get(i).name();
      exact.put(name, exact.containsKey(name) ? AMBIGUOUS : i);
      folded.put(fold(name), folded.containsKey(fold(name)) ? AMBIGUOUS : i);
    }
  }

  /**
   * What is equal for names that differ only in letter case, composition and the blanks around
   * them.
   */
  public static String fold(String name) {
    return Normalizer.normalize(
        name.strip().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }

  /** The field's place from 0, or one of the constants. */
  public int find(String name) {
    return exact.getOrDefault(name, folded.getOrDefault(fold(name), ABSENT));
  }

  /** Whether several fields have that name, in one letter case or another. */
  public boolean hasNamesakes(String name) {
    return folded.getOrDefault(fold(name), ABSENT) == AMBIGUOUS;
  }

  /**
   * For each of the wanted fields the place of its counterpart among the given ones, or {@link
   * #ABSENT}. None is taken twice.
   */
  public static int[] match(List<Field> wanted, List<Field> given) {
    FieldIndex ofWanted = new FieldIndex(wanted);
    FieldIndex ofGiven = new FieldIndex(given);
    int[] places = new int[wanted.size()];
    for (int i = 0; i < places.length; i++) {
      String name = wanted.get(i).name();
      int place = ofGiven.find(name);
      boolean isMutual = place >= 0 && ofWanted.find(given.get(place).name()) == i;
      boolean staysInPlace = i < given.size() && given.get(i).name().equals(name);
      places[i] = staysInPlace ? i : isMutual ? place : ABSENT;
    }
    return places;
  }
}
