package secsort.sorter;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import secsort.base.bytes.ByteStringList;
import secsort.shuffle.format.RunSink;

/**
 * Each key's first few rows, for all threads together, so that memory follows the keys however many
 * threads read. The keys are divided among stripes by their hashes, and a thread locks one stripe
 * at a time.
 */
public final class TopTable {
  /** A record is rewritten for each row that it takes. */
  public static final int LARGEST_LIMIT = 8;

  /** With more, a batch would have too few rows for each. */
  private static final int MOST_STRIPES = 32;

  /** If hardly any key has come twice among so many, a table only costs time. */
  private static final int MANY_KEYS = 1 << 20;

  /** Encodes the rows of a batch that the table has not rejected. */
  public interface Encoder {
    /** Encodes the rows with those indexes, and gives them to {@link TopRows#add}. */
    void encode(int[] indexes, int count, TopRows target);
  }

  private final class Stripe {
    final ReentrantLock lock = new ReentrantLock();
    TopRows rows = new TopRows(limit);

    /** The writers that have made it grow, and by how many bytes. */
    final Map<Writer, Long> growth = new HashMap<>();
  }

  private final int limit;
  private final Stripe[] stripes;

  /** A table of each key's first {@code limit} rows, for so many threads. */
  public TopTable(int limit, int threads) {
    this.limit = limit;
    this.stripes =
        new Stripe[threads == 1 ? 1 : Math.min(2 * Integer.highestOneBit(threads), MOST_STRIPES)];
    for (int i = 0; i < stripes.length; i++) {
      stripes[i] = new Stripe();
    }
  }

  public Writer newWriter() {
    return new Writer();
  }

  /** One thread's access. It answers for the memory that its own rows have made the table take. */
  public final class Writer {
    private final AtomicLong bytes = new AtomicLong();
    private final HashedKeys keys = new HashedKeys(stripes.length);
    private int[] kept = {};
    private long bytesToGrow;
    private boolean keysRepeat = true;

    private Writer() {}

    /** The heap that it answers for, and may need for the next batch. */
    public long size() {
      return bytes.get() == 0 ? 0 : bytes.get() + bytesToGrow;
    }

    /** False once it is plain that the table will cut few rows. */
    public boolean keysRepeat() {
      return keysRepeat;
    }

    /**
     * Adds a row for each key.
     *
     * @param ordinals each may differ from its entry's in the two lowest bits
     */
    public void add(ByteStringList batch, long[] ordinals, Encoder encoder) {
      keys.read(batch);
      kept = kept.length < batch.size() ? new int[2 * batch.size()] : kept;
      bytesToGrow = 0;
      // It passes over a stripe that another thread has, and comes back for it.
      long busy = 0;
      for (int stripe = 0; stripe < stripes.length; stripe++) {
        if (stripes[stripe].lock.tryLock()) {
          addAndUnlock(stripe, ordinals, encoder);
        } else {
          busy |= 1L << stripe;
        }
      }
      for (; busy != 0; busy &= busy - 1) {
        int stripe = Long.numberOfTrailingZeros(busy);
        stripes[stripe].lock.lock();
        addAndUnlock(stripe, ordinals, encoder);
      }
    }

    private void addAndUnlock(int number, long[] ordinals, Encoder encoder) {
      Stripe stripe = stripes[number];
      try {
        TopRows rows = stripe.rows;
        long before = rows.size();
        encoder.encode(kept, rows.screen(keys, number, ordinals, kept), rows);
        if (rows.size() > before) {
          stripe.growth.merge(this, rows.size() - before, Long::sum);
          bytes.addAndGet(rows.size() - before);
        }
        bytesToGrow += rows.bytesToGrowFor(keys.size());
        keysRepeat &=
            rows.keys() < MANY_KEYS / stripes.length
                || rows.rows() >= rows.keys() + rows.keys() / 16;
      } finally {
        stripe.lock.unlock();
      }
    }

    /**
     * Empties the table into the target, as a run for each key. Tells whether it has cut most of
     * its rows.
     */
    public boolean moveTo(RunSink target) throws IOException {
      long surplus = 0;
      // Threads that empty it at once take a stripe each, and wait only for the last ones.
      for (boolean waits : List.of(false, true)) {
        for (Stripe stripe : stripes) {
          if (waits) {
            stripe.lock.lock();
          } else if (!stripe.lock.tryLock()) {
            continue;
          }
          surplus += moveAndUnlock(stripe, target);
        }
      }
      return surplus >= 0;
    }

    /** Returns how many more rows it has seen than twice those that it has room for. */
    private long moveAndUnlock(Stripe stripe, RunSink target) throws IOException {
      try {
        TopRows full = stripe.rows;
        full.moveTo(target);
        stripe.rows = new TopRows(limit);
        stripe.growth.forEach((writer, grown) -> writer.bytes.addAndGet(-grown));
        stripe.growth.clear();
        return full.rows() - 2L * limit * full.keys();
      } finally {
        stripe.lock.unlock();
      }
    }
  }
}
