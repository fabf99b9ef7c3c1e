package secsort.sorter;

import java.io.IOException;
import secsort.base.bytes.ByteStringList;
import secsort.base.bytes.ByteStringSet;
import secsort.shuffle.format.Run;
import secsort.shuffle.format.RunSink;

/**
 * One stripe of a {@link TopTable}: a hash table of each key's first few rows, which it replaces in
 * place. Most rows are turned away by their ordinals, at the cost of one cache miss, and need never
 * be encoded.
 *
 * <pre>
 * slot = head | tag, record | threshold, turned away
 * </pre>
 *
 * <p>Head and tag are those of {@link ByteStringSet}. The threshold is the ordinal of a full
 * record's last entry, without its low byte. That byte counts the rows that were turned away since
 * the record was last told.
 */
public final class TopRows {

  private static final int SLOT = 3;
  private static final long TURNED_AWAY = 0xFF;
  private static final int FIRST_BITS = 6;

  /** Loops run over so many slots at a time, so that their cache misses overlap. */
  private static final int STRIDE = 256;

  private final BestEntries records;
  private long[] slots = new long[SLOT << FIRST_BITS];
  private int bits = FIRST_BITS;
  private int keys;
  private long rows;

  /** The slots of a batch's rows. */
  private int[] places = {};

  @SuppressWarnings("UnusedVariable") // Without it, the compiler would drop the reads ahead.
  private long readAhead;

  TopRows(int limit) {
    this.records = new BestEntries(limit);
  }

  int keys() {
    return keys;
  }

  /** How many it has seen. */
  long rows() {
    return rows;
  }

  /** The heap that it takes. */
  long size() {
    return (long) Long.BYTES * slots.length + records.size();
  }

  /** The further heap that it takes while it grows for so many more keys. */
  long bytesToGrowFor(int more) {
    return mustGrow(more) ? 2L * Long.BYTES * slots.length : 0;
  }

  /** Three slots in eight stay free. */
  private boolean mustGrow(int more) {
    return keys + more > (5L << bits) / 8;
  }

  /**
   * Lists those of a batch's rows in that stripe that may be among their key's first, and returns
   * their number. The next call must {@link #add} them.
   */
  int screen(HashedKeys batch, int stripe, long[] ordinals, int[] kept) {
    int first = batch.start(stripe);
    int count = batch.start(stripe + 1) - first;
    places = count > places.length ? new int[2 * count] : places;
    while (mustGrow(count)) {
      grow();
    }
    rows += count;
    touch(batch, first, count);
    int staying = 0;
    for (int i = 0; i < count; i++) {
      int row = batch.rows[first + i];
      int at = find(batch, row, places[i]);
      long state = slots[at + 2];
      int isPast = (int) (((state >> Byte.SIZE) - (ordinals[row] >> Byte.SIZE)) >>> 63);
      if ((state & TURNED_AWAY) == TURNED_AWAY) {
        records.addCut((int) slots[at + 1], TURNED_AWAY);
        state -= TURNED_AWAY;
      }
      slots[at + 2] = state + isPast;
      places[staying] = at;
      kept[staying] = row;
      staying += 1 - isPast;
    }
    return staying;
  }

  private int home(long hash) {
    return SLOT * (int) (hash >>> (Long.SIZE - bits));
  }

  private int after(int at) {
    return at + SLOT == slots.length ? 0 : at + SLOT;
  }

  /**
   * Finds the rows' home slots, and brings them into the cache. A slot may lie in two cache lines.
   */
  private void touch(HashedKeys batch, int first, int count) {
    for (int i = 0; i < count; i++) {
      places[i] = home(batch.hashes[batch.rows[first + i]]);
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[places[i]] + slots[places[i] + SLOT - 1];
    }
    readAhead = sum;
  }

  /** The slot of that row's key, which it fills if the key is new. */
  private int find(HashedKeys hashed, int row, int home) {
    ByteStringList batch = hashed.strings;
    long[] heads = hashed.heads;
    int[] tags = hashed.tags;
    int at = home;
    for (long second = slots[at + 1]; second != 0; at = after(at), second = slots[at + 1]) {
      if (slots[at] == heads[row]
          && (int) (second >> Integer.SIZE) == tags[row]
          && (tags[row] >= 0
              || records.hasKey((int) second, batch.array(), batch.start(row), batch.end(row)))) {
        return at;
      }
    }
    keys++;
    slots[at] = heads[row];
    slots[at + 1] =
        (long) tags[row] << Integer.SIZE
            | records.create(batch.array(), batch.start(row), batch.end(row));
    slots[at + 2] = Long.MAX_VALUE & ~TURNED_AWAY;
    return at;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[SLOT << ++bits];
    for (int from = 0; from < old.length; from += SLOT << FIRST_BITS) {
      move(old, from, from + (SLOT << FIRST_BITS));
    }
  }

  private void move(long[] old, int from, int to) {
    for (int source = from; source < to; source += SLOT) {
      if (old[source + 1] != 0) {
        int at = home(ByteStringSet.hash(old[source], (int) (old[source + 1] >> Integer.SIZE)));
        while (slots[at + 1] != 0) {
          at = after(at);
        }
        slots[at] = old[source];
        slots[at + 1] = old[source + 1];
        slots[at + 2] = old[source + 2];
      }
    }
  }

  /**
   * Takes the entries of the rows that {@link #screen} has kept. The list of tails may be empty, if
   * all are.
   */
  public void add(long[] ordinals, ByteStringList tails, int count) {
    touchRecords(places, count);
    boolean hasTails = tails.bytes().length() > 0;
    for (int i = 0; i < count; i++) {
      int at = places[i];
      int record = (int) slots[at + 1];
      int moved =
          records.offer(
              record,
              ordinals[i],
              tails.array(),
              hasTails ? tails.start(i) : 0,
              hasTails ? tails.end(i) : 0);
      slots[at + 1] += (long) moved - record;
      slots[at + 2] = (records.lastOrdinal() & ~TURNED_AWAY) | (slots[at + 2] & TURNED_AWAY);
    }
  }

  private void touchRecords(int[] some, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += records.touch((int) slots[some[i] + 1]);
    }
    readAhead = sum;
  }

  /** Gives the target a run for each key, in no order. The table is of no use afterwards. */
  void moveTo(RunSink target) throws IOException {
    Run run = new Run();
    int[] used = new int[STRIDE];
    for (int at = 0; at < slots.length; ) {
      int count = 0;
      for (; at < slots.length && count < STRIDE; at += SLOT) {
        used[count] = at;
        count += slots[at + 1] == 0 ? 0 : 1;
      }
      moveTo(target, used, count, run);
    }
  }

  private void moveTo(RunSink target, int[] used, int count, Run run) throws IOException {
    touchRecords(used, count);
    for (int i = 0; i < count; i++) {
      records.read((int) slots[used[i] + 1], run);
      run.cut += slots[used[i] + 2] & TURNED_AWAY;
      target.add(run);
    }
  }
}
