package secsort.mapper.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secsort.core.bytes.Bytes;
import secsort.core.bytes.EightBytes;
import secsort.core.shuffle.Decimal;
import secsort.core.shuffle.ShuffleLine;

/**
 * A fast path for {@link AnyEntries}: entries that are one number, so short that its prefix says it
 * all. They are kept and sorted as longs, and spelled again on the way out. Hot.
 */
final class ShortNumbers implements Entries {
  private final long direction;
  private final List<long[]> pages = new ArrayList<>();
  private final Bytes spelled = new Bytes();
  private long[] last = {};
  private long[] arranged = {};
  private int count;

  ShortNumbers(boolean descending) {
    this.direction = descending ? -1 : 0;
  }

  @Override
  public boolean add(Bytes entry) {
    int length = entry.length();
    if (length > Decimal.PREFIX_CHARACTERS
        || EightBytes.indexOf(entry.array(), 0, length, ShuffleLine.FIELD_END) < length) {
      return false;
    }
    if (count % IntPages.PAGE == 0) {
      last = new long[IntPages.PAGE];
      pages.add(last);
    }
    last[count++ % IntPages.PAGE] = Decimal.prefix(entry.array(), 0, length) ^ direction;
    return true;
  }

  @Override
  public long bytesAtFlush(int largestGroup) {
    // Arrays.sort may merge a group through a copy of it.
    return Long.BYTES * (2L * count + largestGroup);
  }

  @Override
  public void arrange(IntPages positions, int largestGroup) {
    arranged = new long[count];
    for (int page = 0; page < positions.pageCount(); page++) {
      scatter(pages.get(page), positions.page(page), positions.length(page), arranged);
    }
  }

  private static void scatter(long[] prefixes, int[] positions, int length, long[] target) {
    for (int i = 0; i < length; i++) {
      target[positions[i]] = prefixes[i];
    }
  }

  @Override
  public void writeSorted(int from, int to, RunWriter writer) {
    Arrays.sort(arranged, from, to);
    for (int i = from; i < to; i++) {
      Decimal.spell(arranged[i] ^ direction, spelled);
      writer.add(spelled.array(), 0, spelled.length());
    }
  }
}
