package secsort.launcher.tables;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import secsort.core.cli.CommandLine;
import secsort.core.cli.JobArguments;
import secsort.core.cli.Option;
import secsort.core.job.Binding;
import secsort.core.job.Job;
import secsort.core.job.ResultColumns;
import secsort.core.job.TableLayout;
import secsort.core.report.Failure;
import secsort.core.report.Place;
import secsort.core.report.Printable;
import secsort.core.report.ReadLimits;
import secsort.core.report.Status;
import secsort.core.report.Stderr;
import secsort.core.types.ColumnType;
import secsort.core.types.Field;
import secsort.formats.parquet.read.ParquetFooter;
import secsort.formats.table.Split;
import secsort.launcher.files.InputFile;
import secsort.mapper.encode.PartitionFolders;

/**
 * A job that is bound to typed inputs.
 *
 * @param files by rank
 * @param weight about the bytes of the job's columns, once they are decoded
 * @param planned for how many inputs its row groups count, in the launcher's heap
 */
public record TableInputs(
    Job job, Binding binding, List<TableFile> files, long weight, long planned) {
  /** So many chunks take as much of the heap as a row group itself. */
  private static final int CHUNKS_PER_INPUT = 16;

  private static final List<Option> FOR_TEXT =
      List.of(
          Option.DELIMITER,
          Option.QUOTE,
          Option.NO_QUOTE,
          Option.ESCAPE,
          Option.MYSQL,
          Option.COMMENT,
          Option.PATTERN,
          Option.HEADER,
          Option.NO_HEADER,
          Option.ENCODING,
          Option.RAGGED);

  /**
   * Reads all footers, of which those of at most so many row groups fit the heap. The input of that
   * rank has been seen to be typed.
   */
  public static TableInputs read(
      Job job, List<InputFile> inputs, int typedRank, ReadLimits limits, long mostPlanned)
      throws IOException {
    warnOfTextOptions(job);
    List<Integer> ranks =
        IntStream.range(0, inputs.size())
            .filter(rank -> TypedFiles.mayHoldRows(inputs.get(rank)))
            .boxed()
            .toList();
    Footers footers = new Footers(inputs, ranks, inputs.get(typedRank), limits);
    Predicate<String> anyFolder =
        name -> inputs.stream().anyMatch(input -> new PartitionFolders(input.uri()).has(name));
    List<TableFile> files = new ArrayList<>(Collections.nCopies(inputs.size(), TableFile.EMPTY));
    TableBinder binder = null;
    String arrowSchema = "";
    long weight = 0;
    long planned = inputs.size();
    for (int rank : ranks) {
      Place place = new Place(rank, inputs.get(rank).name(), 0, 0, true);
      try {
        ParquetFooter footer = footers.next(inputs.get(rank));
        // An empty data frame gives a file without columns, which can settle nothing.
        if (footer.fields().isEmpty()
            && footer.rows() == 0
            && (binder != null || rank != ranks.get(ranks.size() - 1))) {
          continue;
        }
        if (binder == null) {
          List<String> paths = ranks.stream().map(any -> inputs.get(any).name()).toList();
          binder =
              new TableBinder(
                  job, footer.fields(), place, PartitionFolders.ofWholeRows(paths, job, anyFolder));
          arrowSchema = footer.arrowSchema();
        }
        arrowSchema = arrowSchema.equals(footer.arrowSchema()) ? arrowSchema : "";
        SchemaUnion.Shape shape = binder.add(footer.fields(), inputs.get(rank).name());
        limits.requireFewTypedColumns(shape.leaves().size());
        List<Split> splits = footer.splits(shape.leaves());
        files.set(rank, new TableFile(shape.number(), footer.rows(), splits));
        weight += splits.stream().mapToLong(Split::weight).sum();
        planned +=
            Math.max(0, splits.size() - 1)
                + (long) splits.size() * shape.leaves().size() / CHUNKS_PER_INPUT;
      } catch (Failure e) {
        throw e.status() == Status.FAILED ? e : e.at(place);
      }
      if (planned > mostPlanned) {
        throw new Failure(
            Status.OVER_LIMIT,
            "the inputs are over the limit of "
                + Printable.counted(mostPlanned, "row group")
                + ", each of which counts once more for every "
                + CHUNKS_PER_INPUT
                + " columns that the job reads"
                + ReadLimits.MORE_MEMORY
                + ".");
      }
    }
    TableLayout table = requireNonNull(binder).layout(anyFolder);
    requireFoldersOfText(table, binder, inputs, files);
    Job bound = binder.job(table);
    ResultColumns result = binder.result(table, arrowSchema);
    result.check(bound, limits);
    return new TableInputs(bound, new Binding(null, table, result), files, weight, planned);
  }

  /** A column that some files store may be a partition folder for others, and is a string there. */
  private static void requireFoldersOfText(
      TableLayout table, TableBinder binder, List<InputFile> inputs, List<TableFile> files) {
    for (int rank = 0; rank < inputs.size(); rank++) {
      List<TableLayout.Stored> shape = table.shapes().get(files.get(rank).shape());
      PartitionFolders folders = new PartitionFolders(inputs.get(rank).uri());
      for (int source = 0;
          source < table.sources().size() && files.get(rank).rows() > 0;
          source++) {
        Field field = table.sources().get(source).field();
        int number = source;
        if (table.sources().get(source).origin() == TableLayout.Origin.COLUMN
            && folders.has(field.name())
            && field.type().kind() != ColumnType.Kind.STRING
            && shape.stream().noneMatch(stored -> stored.source() == number)) {
          throw SchemaUnion.clash(Field.text(field.name()), field.type(), binder.fileOf(source))
              .at(new Place(rank, inputs.get(rank).name(), 0, 0, true));
        }
      }
    }
  }

  private static void warnOfTextOptions(Job job) {
    CommandLine line = new CommandLine(JobArguments.write(job), Option.Scope.TASK);
    FOR_TEXT.stream()
        .filter(line::has)
        .forEach(
            option -> Stderr.say("warning: " + option + " has no effect: the input is Parquet."));
  }
}
