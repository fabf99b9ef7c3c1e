package secsort.formats;

import secsort.formats.parquet.read.ParquetLibrary;
import secsort.formats.table.FormatJars;
import secsort.formats.table.TableLibrary;
import secsort.job.model.TableFormat;

/** Finds each typed format's library. */
public final class TableLibraries {
  private TableLibraries() {}

  public static TableLibrary of(TableFormat format) {
    return switch (format) {
      case PARQUET -> new ParquetLibrary();
      case ORC ->
          FormatJars.create(format.lowerCase(), "secsort.orc.OrcLibrary", TableLibrary.class);
      case AVRO ->
          FormatJars.create(format.lowerCase(), "secsort.avro.AvroLibrary", TableLibrary.class);
    };
  }
}
