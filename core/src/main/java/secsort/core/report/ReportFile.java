package secsort.core.report;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** A {@link Report} on its way from a task to the launcher of the same build. */
public final class ReportFile {
  /** Keeps a message within what {@code writeUTF} takes. */
  private static final int LONGEST_TEXT = 20_000;

  private ReportFile() {}

  public static void write(Report report, String file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (Count count : Count.values()) {
      out.writeLong(report.get(count));
    }
    out.writeInt(report.largest().key().size());
    for (String cell : report.largest().key()) {
      out.writeUTF(cell);
    }
    out.writeUTF(report.largest().order());
    out.writeLong(report.largest().size());
    out.writeInt(report.examples().size());
    for (Report.Example example : report.examples()) {
      out.writeUTF(example.count().name());
      write(example.place(), out);
      out.writeUTF(example.text());
    }
    out.writeInt(report.receipts().size());
    for (Report.Receipt receipt : report.receipts()) {
      out.writeInt(receipt.rank());
      out.writeLong(receipt.from());
      out.writeLong(receipt.to());
      out.writeLong(receipt.lines());
      out.writeLong(receipt.badRows());
      out.writeUTF(receipt.badRowFile());
    }
    out.writeInt(report.parts().size());
    for (Report.Part part : report.parts()) {
      out.writeInt(part.number());
      out.writeLong(part.bytes());
    }
    Failure failure = report.failure();
    out.writeBoolean(failure != null);
    if (failure != null) {
      out.writeUTF(failure.status().name());
      Place place = failure.place();
      out.writeBoolean(place != null);
      if (place != null) {
        write(place, out);
      }
      out.writeUTF(failure.text().substring(0, Math.min(failure.text().length(), LONGEST_TEXT)));
    }
    try (OutputStream target = new FileOutputStream(file)) {
      bytes.writeTo(target);
    }
  }

  private static void write(Place place, DataOutputStream out) throws IOException {
    out.writeInt(place.rank());
    out.writeUTF(place.source());
    out.writeLong(place.offset());
    out.writeLong(place.line());
  }

  /** Reads a report; one that is cut short ends in an {@link java.io.EOFException}. */
  public static Report read(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    Report report = new Report();
    for (Count count : Count.values()) {
      report.add(count, in.readLong());
    }
    List<String> key = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      key.add(in.readUTF());
    }
    report.offerLargest(new Report.Group(key, in.readUTF(), in.readLong()));
    for (int left = in.readInt(); left > 0; left--) {
      report.addExample(new Report.Example(Count.valueOf(in.readUTF()), place(in), in.readUTF()));
    }
    for (int left = in.readInt(); left > 0; left--) {
      report
          .receipts()
          .add(
              new Report.Receipt(
                  in.readInt(),
                  in.readLong(),
                  in.readLong(),
                  in.readLong(),
                  in.readLong(),
                  in.readUTF()));
    }
    for (int left = in.readInt(); left > 0; left--) {
      report.parts().add(new Report.Part(in.readInt(), in.readLong()));
    }
    if (in.readBoolean()) {
      Status status = Status.valueOf(in.readUTF());
      report.fail(new Failure(status, in.readBoolean() ? place(in) : null, in.readUTF()));
    }
    return report;
  }

  private static Place place(DataInputStream in) throws IOException {
    return new Place(in.readInt(), in.readUTF(), in.readLong(), in.readLong());
  }
}
