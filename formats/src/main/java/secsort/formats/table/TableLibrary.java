package secsort.formats.table;

import java.io.IOException;
import secsort.core.job.TableFormat;

/** One typed format. */
public interface TableLibrary {
  TableFooter footer(FileBytes file) throws IOException;

  SplitReader reader(ShapeVectors vectors);

  static TableLibrary of(TableFormat format) {
    String name =
        switch (format) {
          case PARQUET -> "secsort.formats.parquet.read.ParquetLibrary";
          case ORC -> "secsort.orc.OrcLibrary";
          case AVRO -> "secsort.avro.AvroLibrary";
        };
    return FormatJars.create(format.lowerCase(), name, TableLibrary.class);
  }
}
