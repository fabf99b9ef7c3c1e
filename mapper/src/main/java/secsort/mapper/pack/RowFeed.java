package secsort.mapper.pack;

import java.io.IOException;
import secsort.job.model.Job;
import secsort.mapper.encode.ColumnSource;
import secsort.mapper.encode.RowEncoder;
import secsort.mapper.input.MapperMemory;

/** Encodes batches for a sink. */
record RowFeed(RowEncoder encoder, RowSink sink) {
  RowFeed(Job job, RowSink sink) {
    this(new RowEncoder(job), sink);
  }

  void add(ColumnSource source, MapperMemory memory) throws IOException {
    sink.add(source, encoder);
    encoder.clear();
    memory.batchDone();
  }
}
