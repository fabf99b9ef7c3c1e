package secsort.core.bytes;

import java.util.Arrays;

/**
 * A set of byte strings, numbered from 0 as they come: an open-addressing table over an {@link
 * Arena}. A short string lies in its slot whole, so that finding it costs one cache miss.
 *
 * <pre>
 * slot = bytes 0-7 | bytes 8-10, length, number + 1      a string of up to 11 bytes
 *      | hash      | LONG, number + 1                    a longer one
 * </pre>
 */
public final class ByteStringSet {
  /** Small, because {@code --distinct} clears a set for every group. */
  private static final int INITIAL_SLOTS = 32;

  private static final int LONGEST_SHORT = 11;
  private static final int LONG = -1;

  private final Arena strings = new Arena();

  /** Two longs for each slot. The second is 0 in a free one. */
  private long[] slots = new long[2 * INITIAL_SLOTS];

  private int[] references = new int[INITIAL_SLOTS];
  private int count;

  // The two halves of each string's slot, and the index of its first slot, for a list that is being
  // added.
  private long[] heads = {};
  private int[] tags = {};
  private int[] homes = {};

  @SuppressWarnings("UnusedVariable") // Without it, the compiler would drop the reads ahead.
  private long readAhead;

  /** The members, each with its number for a label. */
  public Arena strings() {
    return strings;
  }

  /** The members' references, by number. Only the first {@link #count} are in use. */
  public int[] references() {
    return references;
  }

  public int count() {
    return count;
  }

  /** Adds the range, and tells whether it was new. */
  public boolean add(byte[] bytes, int from, int to) {
    int before = count;
    return numberOf(bytes, from, to) == before;
  }

  /** Adds the range if it is new, and gives its number. */
  public int numberOf(byte[] bytes, int from, int to) {
    reserve(1);
    return intern(bytes, from, to, head(bytes, from, to), tag(bytes, from, to));
  }

  /**
   * Adds the strings that are new, and gives each one's number. Each step is a loop of its own,
   * whose cache misses overlap.
   */
  public void addAll(ByteStringList list, int[] numbers) {
    if (heads.length < list.size()) {
      heads = new long[2 * list.size()];
      tags = new int[heads.length];
      homes = new int[heads.length];
    }
    reserve(list.size());
    hashAll(list);
    if (findAtHome(numbers, list.size()) > 0) {
      internRest(list, numbers);
    }
  }

  private void hashAll(ByteStringList list) {
    for (int i = 0; i < list.size(); i++) {
      heads[i] = head(list.array(), list.start(i), list.end(i));
      tags[i] = tag(list.array(), list.start(i), list.end(i));
      homes[i] = home(heads[i], tags[i], slots);
    }
  }

  /**
   * Gives the number in each string's first slot if the slot agrees, else -1, without a branch.
   * Returns how many are still open.
   */
  private int findAtHome(int[] numbers, int size) {
    int open = 0;
    for (int i = 0; i < size; i++) {
      long second = slots[homes[i] + 1];
      long difference = (slots[homes[i]] ^ heads[i]) | ((second >> 32) ^ tags[i]);
      numbers[i] = (int) (second - 1 | (difference | -difference) >> 63);
      open += (numbers[i] | tags[i]) >>> 31;
    }
    return open;
  }

  private void internRest(ByteStringList list, int[] numbers) {
    // Listing them first keeps a branch that is a coin toss out of both loops.
    int[] open = homes;
    int size = 0;
    long sum = 0;
    for (int i = 0; i < list.size(); i++) {
      open[size] = i;
      size += (numbers[i] | tags[i]) >>> 31;
    }
    for (int i = 0; i < size; i++) {
      sum += strings.length(references[Math.max(0, numbers[open[i]])]);
    }
    readAhead = sum;
    for (int i = 0; i < size; i++) {
      int index = open[i];
      numbers[index] =
          intern(list.array(), list.start(index), list.end(index), heads[index], tags[index]);
    }
  }

  public boolean contains(byte[] bytes, int from, int to) {
    return slots[slotOf(bytes, from, to, head(bytes, from, to), tag(bytes, from, to)) + 1] != 0;
  }

  /** The string's slot, or the free one in which it belongs. */
  private int slotOf(byte[] bytes, int from, int to, long head, int tag) {
    int at = home(head, tag, slots);
    for (long second = slots[at + 1]; second != 0; second = slots[at + 1]) {
      if (slots[at] == head
          && (int) (second >> 32) == tag
          && (tag != LONG || holds(references[(int) second - 1], bytes, from, to))) {
        break;
      }
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  private int intern(byte[] bytes, int from, int to, long head, int tag) {
    int at = slotOf(bytes, from, to, head, tag);
    if (slots[at + 1] != 0) {
      return (int) slots[at + 1] - 1;
    }
    references[count] = strings.addLabelled(bytes, from, to, count);
    slots[at] = head;
    slots[at + 1] = (long) tag << 32 | ++count;
    return count - 1;
  }

  private boolean holds(int member, byte[] bytes, int from, int to) {
    return EightBytes.compare(
            strings.page(member), strings.start(member), strings.end(member), bytes, from, to)
        == 0;
  }

  private static long head(byte[] bytes, int from, int to) {
    return to - from <= LONGEST_SHORT
        ? EightBytes.get(bytes, from, to)
        : EightBytes.hash(bytes, from, to);
  }

  private static int tag(byte[] bytes, int from, int to) {
    return to - from > LONGEST_SHORT
        ? LONG
        : (to - from) << 24 | (int) EightBytes.get(bytes, Math.min(from + 8, to), to);
  }

  /** The highest bits of the hash, so that a table grows in the order of its slots. */
  private static int home(long head, int tag, long[] table) {
    long mixed = head * EightBytes.GOLDEN_RATIO;
    return (int)
            (((mixed ^ (mixed >>> 32) ^ tag) * EightBytes.GOLDEN_RATIO)
                >>> Long.numberOfLeadingZeros(table.length - 1L))
        & ~1;
  }

  /** Keeps at least three slots in eight free. */
  private void reserve(int more) {
    while (count + more > slots.length / 16 * 5) {
      long[] grown = new long[2 * slots.length];
      for (int from = 0; from < slots.length; from += 2 * INITIAL_SLOTS) {
        move(from, from + 2 * INITIAL_SLOTS, grown);
      }
      slots = grown;
      references = Arrays.copyOf(references, slots.length / 16 * 5);
    }
  }

  private void move(int from, int to, long[] table) {
    for (int old = from; old < to; old += 2) {
      if (slots[old + 1] != 0) {
        int at = home(slots[old], (int) (slots[old + 1] >> 32), table);
        while (table[at + 1] != 0) {
          at = (at + 2) & (table.length - 1);
        }
        table[at] = slots[old];
        table[at + 1] = slots[old + 1];
      }
    }
  }

  /** The bytes in use. */
  public long size() {
    return strings.size()
        + (long) Long.BYTES * slots.length
        + (long) Integer.BYTES * references.length;
  }

  /** The most bytes that it takes while one more string of that length is added. */
  public long sizeWhileAdding(int length) {
    boolean doubles = count == slots.length / 16 * 5;
    return size() + length + (doubles ? 2 * (size() - strings.size()) : 0);
  }

  public void clear() {
    strings.clear();
    slots = new long[2 * INITIAL_SLOTS];
    references = new int[INITIAL_SLOTS];
    count = 0;
  }
}
