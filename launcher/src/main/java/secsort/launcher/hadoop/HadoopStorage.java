package secsort.launcher.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import secsort.core.report.Failure;
import secsort.core.report.Status;
import secsort.launcher.files.Blocks;
import secsort.launcher.files.FileVersion;
import secsort.launcher.files.InputFile;
import secsort.launcher.files.Location;
import secsort.launcher.files.Storage;
import secsort.launcher.plan.RunOptions;
import secsort.launcher.process.Processes;
import secsort.launcher.process.Workspace;
import secsort.plugin.FileRequest;

/** Hadoop's file systems, reached through the plug-in's {@code FileServer}. */
public final class HadoopStorage implements Storage {
  private static final int BLOCK = FileRequest.BLOCK;

  /** A kill waits for YARN, which gives the application master some seconds. */
  private static final long KILL_SECONDS = 60;

  private final Process server;
  private final Path log;
  private final boolean verbose;
  private final DataOutputStream requests;
  private final DataInputStream answers;

  public HadoopStorage(Hadoop hadoop, RunOptions options, Workspace workspace) throws IOException {
    // The server must outlive Ctrl-C, to kill the job and clean up. It ends when its stdin does.
    List<String> command =
        new ArrayList<>(
            List.of(
                "/bin/sh",
                "-c",
                "trap '' HUP INT TERM; exec \"$@\" " + FileRequest.ANSWERS + ">&1 >&2",
                "sh"));
    command.addAll(hadoop.pluginCommand("secsort.plugin.FileServer"));
    options.settings().forEach((name, value) -> command.add(name + "=" + value));
    Path folder = workspace.newFolder();
    log = folder.resolve("log");
    verbose = options.verbose();
    server =
        hadoop
            .builder(command, folder)
            .redirectError(options.verbose() ? Redirect.INHERIT : Redirect.to(log.toFile()))
            .start();
    requests = new DataOutputStream(server.getOutputStream());
    answers = new DataInputStream(server.getInputStream());
    workspace.atEnd(this::stop);
  }

  private void stop() throws IOException {
    requests.close();
    Processes.awaitOrKill(server, KILL_SECONDS);
  }

  private synchronized List<byte[]> exchange(FileRequest request, byte[] first, String second)
      throws IOException {
    List<byte[]> answer;
    try {
      FileRequest.send(
          List.of(request.name().getBytes(UTF_8), first, second.getBytes(UTF_8)), requests);
      answer = FileRequest.receive(answers);
    } catch (IOException e) {
      Processes.awaitOrKill(server, 1);
      List<String> lines = verbose ? List.of() : Files.readAllLines(log, ISO_8859_1);
      throw new Failure(Status.FAILED, HadoopLog.whyCommandEnded(lines, server.exitValue()));
    }
    if (answer.get(0).length > 0) {
      throw new IOException(new String(answer.get(0), UTF_8).strip());
    }
    return answer.subList(1, answer.size());
  }

  private List<String> ask(FileRequest request, String first) throws IOException {
    return exchange(request, first.getBytes(UTF_8), "").stream()
        .map(part -> new String(part, UTF_8))
        .toList();
  }

  /** Has the YARN applications with that tag killed when the launcher ends, however it does. */
  void killAtEnd(String tag) throws IOException {
    ask(FileRequest.KILL_AT_END, tag);
  }

  /** The site's value of a setting, or the user's; empty if it has none. */
  String setting(String name) throws IOException {
    return ask(FileRequest.SETTING, name).get(0);
  }

  @Override
  public boolean isReplaceable(String folder) throws IOException {
    return !Boolean.parseBoolean(ask(FileRequest.IS_ZONE_ROOT, folder).get(0));
  }

  @Override
  public void passOnAccess(String folder, String successor) throws IOException {
    exchange(FileRequest.PASS_ON_ACCESS, folder.getBytes(UTF_8), successor);
  }

  @Override
  public String qualify(String path) throws IOException {
    return ask(FileRequest.QUALIFY, path).get(0);
  }

  @Override
  public String uri(String path) throws IOException {
    return ask(FileRequest.QUALIFY, path).get(1);
  }

  @Override
  public @Nullable List<InputFile> find(String input) throws IOException {
    List<String> found = ask(FileRequest.FIND, input);
    List<InputFile> sources = new ArrayList<>();
    for (int i = 0; i + 5 < found.size(); i += 6) {
      sources.add(
          new InputFile(
              found.get(i),
              new Location(this, found.get(i)),
              found.get(i + 1),
              new FileVersion(
                  0, Long.parseLong(found.get(i + 2)), Long.parseLong(found.get(i + 3))),
              new Blocks(Long.parseLong(found.get(i + 4)), blocks(found.get(i + 5)))));
    }
    return found.size() == 1 ? null : sources;
  }

  /** Each block is its end and its hosts, with commas between them. */
  private static List<Blocks.Block> blocks(String text) {
    List<Blocks.Block> blocks = new ArrayList<>();
    for (String block : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
      List<String> fields = List.of(block.split(",", 0));
      blocks.add(
          new Blocks.Block(
              Long.parseLong(fields.get(0)), fields.stream().skip(1).map(String::intern).toList()));
    }
    return blocks;
  }

  @Override
  public Map<String, byte[]> readAll(String folder, String prefix) throws IOException {
    List<byte[]> answer = exchange(FileRequest.READ_ALL, folder.getBytes(UTF_8), prefix);
    Map<String, byte[]> contents = new TreeMap<>();
    for (int i = 0; i < answer.size(); i += 2) {
      contents.put(new String(answer.get(i), UTF_8), answer.get(i + 1));
    }
    return contents;
  }

  @Override
  public boolean exists(String path) throws IOException {
    return Boolean.parseBoolean(ask(FileRequest.EXISTS, path).get(0));
  }

  @Override
  public @Nullable Map<String, Long> list(String path) throws IOException {
    List<String> entries = ask(FileRequest.LIST, path);
    Map<String, Long> sizes = new TreeMap<>();
    for (int i = 0; i + 1 < entries.size(); i += 2) {
      sizes.put(entries.get(i), Long.parseLong(entries.get(i + 1)));
    }
    return entries.size() == 1 ? null : sizes;
  }

  @Override
  public void makeFolder(String path) throws IOException {
    ask(FileRequest.MAKE_FOLDER, path);
  }

  @Override
  public void rename(String from, String to) throws IOException {
    exchange(FileRequest.RENAME, from.getBytes(UTF_8), to);
  }

  @Override
  public void delete(String path) throws IOException {
    ask(FileRequest.DELETE, path);
  }

  /** A closed file is Hadoop's to keep. */
  @Override
  public void sync(String path) {}

  @Override
  public InputStream open(String path) {
    return new InputStream() {
      private ByteArrayInputStream block = new ByteArrayInputStream(new byte[0]);
      private long position;

      @Override
      public int read() throws IOException {
        return block().read();
      }

      @Override
      public int read(byte[] target, int at, int room) throws IOException {
        return block().read(target, at, room);
      }

      private InputStream block() throws IOException {
        if (block.available() == 0) {
          block =
              new ByteArrayInputStream(
                  exchange(FileRequest.READ, path.getBytes(UTF_8), Long.toString(position)).get(0));
          position += block.available();
        }
        return block;
      }
    };
  }

  /** One file at a time. */
  @Override
  public OutputStream create(String path) throws IOException {
    ask(FileRequest.CREATE, path);
    OutputStream file =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            write(new byte[] {(byte) b});
          }

          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            exchange(FileRequest.WRITE, Arrays.copyOfRange(bytes, from, from + length), "");
          }

          @Override
          public void close() throws IOException {
            ask(FileRequest.CLOSE, "");
          }
        };
    return new BufferedOutputStream(file, BLOCK);
  }
}
