package secsort.mapper.pack;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secsort.core.job.Job;
import secsort.core.job.Layout;
import secsort.core.report.Count;
import secsort.core.report.Failure;
import secsort.core.report.Report;
import secsort.core.report.Status;
import secsort.mapper.encode.Columns;
import secsort.mapper.encode.Header;
import secsort.mapper.encode.RowAudit;
import secsort.mapper.encode.RowEncoder;
import secsort.mapper.input.Lines;
import secsort.mapper.input.Piece;
import secsort.mapper.layout.HeaderSearch;
import secsort.mapper.layout.LayoutFinder;
import secsort.mapper.rows.Batch;
import secsort.mapper.rows.RowCursor;

/**
 * Takes pieces through the mapper's stages: lines, rows, and their keys and entries. Each thread
 * needs its own.
 */
public final class PieceMapper {
  private final Job job;
  private final @Nullable Layout settled;
  private final RowSink sink;
  private final Report report;
  private final Batch batch = new Batch();

  /** It is kept for the next piece, since thousands of small files may share one header. */
  private @Nullable RowEncoder encoder;

  /** Without a {@code settled} layout, each piece finds its own. */
  public PieceMapper(Job job, @Nullable Layout settled, RowSink sink, Report report) {
    this.job = job;
    this.settled = settled;
    this.sink = sink;
    this.report = report;
  }

  /** Reads the piece to its end, and leaves a receipt for it in the report. */
  public void map(Piece piece) throws IOException {
    Lines lines = Lines.open(piece, job.input().charset());
    Layout layout = settled != null ? settled : LayoutFinder.find(job, lines);
    if (settled != null && piece.offset() == 0) {
      LayoutFinder.confirm(job, settled, lines);
    }
    if (layout != null) {
      map(new RowCursor(LayoutFinder.rows(job, layout, lines), batch), layout, piece);
    }
    report.receipts().add(lines.receipt());
  }

  private void map(RowCursor rows, Layout layout, Piece piece) throws IOException {
    List<String> names = layout.header();
    if (job.hasHeader() && piece.offset() == 0) {
      HeaderSearch top = HeaderSearch.find(job, piece, layout.delimiter(), rows);
      if (top.cells().isEmpty()) {
        return;
      }
      // The file's other pieces go by the settled header.
      if (piece.origin() == Piece.Origin.CUT && !top.cells().equals(names)) {
        throw new Failure(
            Status.UNSAFE_SPLIT,
            piece.place(0),
            "its header differs from the first file's. Give " + Piece.READ_UNSPLIT + ".");
      }
      names = top.cells();
      report.add(Count.TITLE_ROWS, top.titles());
    }
    Columns columns = new Columns(job, new Header(names), piece.place(0));
    if (encoder == null || !encoder.fits(columns)) {
      encoder = new RowEncoder(job, columns);
    }
    RowAudit audit = new RowAudit(job, layout, columns, piece, report);
    while (rows.nextBatch()) {
      sink.add(encoder.encode(batch, audit));
    }
  }
}
