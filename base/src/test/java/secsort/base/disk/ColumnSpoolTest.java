package secsort.base.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import secsort.base.bytes.Bytes;

class ColumnSpoolTest {
  @Property(seed = "1", tries = 20)
  void eachColumnComesOutAsItWentIn(@ForAll Random random) {
    ColumnSpool spool = new ColumnSpool(3, 1 << 20);
    for (int round = 0; round < 2; round++) {
      List<StringBuilder> texts = Stream.generate(StringBuilder::new).limit(3).toList();
      for (int piece = random.nextInt(1000); piece > 0; piece--) {
        int column = random.nextInt(3);
        spool.add(column, Bytes.of("piece "), Bytes.of(Integer.toString(piece)));
        texts.get(column).append("piece ").append(piece);
      }
      for (int column = 0; column < 3; column++) {
        Bytes out = new Bytes();
        spool.copy(column, out);
        assertThat(out).hasToString(texts.get(column).toString());
      }
      spool.clear();
    }
  }
}
