package secsort.mapper.encode;

import secsort.job.model.Column;
import secsort.job.model.Job;
import secsort.job.model.ResultColumns;

/** A job and its result's columns, to whose keys and times those of a second input must conform. */
public record MainInput(Job job, ResultColumns result) {
  /** Whether that column of the key is stored as a typed cell, and not as normalized text. */
  boolean hasTypedKey(int column) {
    String name = Column.withoutType(job.key().get(column).column().toString());
    return job.readsTable()
        || !result.key().get(column).type().isOwnSpelling()
        || job.input().types().stream()
            .anyMatch(declared -> declared.column().toString().equalsIgnoreCase(name));
  }
}
