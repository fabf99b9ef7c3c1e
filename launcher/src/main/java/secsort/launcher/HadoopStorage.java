package secsort.launcher;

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
import org.jspecify.annotations.Nullable;
import secsort.plugin.FileRequest;

/** Hadoop's file systems, reached through the plug-in's {@code FileServer}. */
final class HadoopStorage implements Storage {
  private static final int BLOCK = 1 << 20;

  private final Process server;
  private final DataOutputStream requests;
  private final DataInputStream answers;

  HadoopStorage(Hadoop hadoop, RunOptions options, Workspace workspace) throws IOException {
    // The server must outlive Ctrl-C, to kill the job and clean up. It ends when its stdin does.
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", "trap '' HUP INT TERM; exec \"$@\"", "sh"));
    command.addAll(hadoop.pluginCommand("secsort.plugin.FileServer"));
    options.settings().forEach((name, value) -> command.add(name + "=" + value));
    Path folder = workspace.newFolder();
    Path log = folder.resolve("log");
    server =
        hadoop
            .builder(command, folder)
            .redirectError(options.verbose() ? Redirect.INHERIT : Redirect.to(log.toFile()))
            .start();
    requests = new DataOutputStream(server.getOutputStream());
    answers = new DataInputStream(server.getInputStream());
    workspace.atEnd(this::stop);
    StringBuilder heard = new StringBuilder();
    while (!heard.toString().endsWith(FileRequest.GREETING)) {
      int b = answers.read();
      if (b < 0) {
        heard.append(options.verbose() ? "" : Files.readString(log, ISO_8859_1));
        throw new IOException(
            "the hadoop command failed: "
                + heard.toString().strip().lines().findFirst().orElse(""));
      }
      heard.append((char) b);
    }
  }

  private void stop() throws IOException {
    requests.close();
    Processes.awaitOrKill(server);
  }

  private synchronized List<byte[]> exchange(FileRequest request, byte[] first, String second)
      throws IOException {
    FileRequest.send(
        List.of(request.name().getBytes(UTF_8), first, second.getBytes(UTF_8)), requests);
    List<byte[]> answer = FileRequest.receive(answers);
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

  /** Kills the YARN applications that have the tag. */
  void killJob(String tag) throws IOException {
    ask(FileRequest.KILL, tag);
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
  public @Nullable List<Source> find(String input) throws IOException {
    List<String> found = ask(FileRequest.FIND, input);
    List<Source> sources = new ArrayList<>();
    for (int i = 0; i + 2 < found.size(); i += 3) {
      sources.add(
          new Source(
              found.get(i),
              new Location(this, found.get(i)),
              found.get(i + 1),
              Long.parseLong(found.get(i + 2))));
    }
    return found.size() == 1 ? null : sources;
  }

  @Override
  public boolean exists(String path) throws IOException {
    return Boolean.parseBoolean(ask(FileRequest.EXISTS, path).get(0));
  }

  @Override
  public @Nullable List<String> list(String path) throws IOException {
    List<String> entries = ask(FileRequest.LIST, path);
    return entries.contains("/") ? null : entries;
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
