package secsort.plugin;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What the launcher can ask of the {@link FileServer}. A request is its name and its arguments; an
 * answer is an error text, empty on success, and its results. Both travel as lists of byte strings.
 */
public enum FileRequest {
  /** Path; gives it in full, and as a percent-encoded URI. */
  QUALIFY,
  /** Name or glob; gives the path, URI and length of each file below it, or one empty text. */
  FIND,
  /** Path; gives its entries, folders with a slash at the end, or "/" if it is no folder. */
  LIST,
  EXISTS,
  MAKE_FOLDER,
  /** Path, new path. */
  RENAME,
  DELETE,
  /** Path, position; gives the bytes from there, none at the end. */
  READ,
  /** Path; starts the file that WRITE and CLOSE act on. */
  CREATE,
  WRITE,
  CLOSE,
  /** Tag; kills the YARN applications that have it. */
  KILL;

  /** The server's first words. What a site's scripts print before them is passed over. */
  public static final String GREETING = "secsort file server\n";

  public static void send(List<byte[]> message, DataOutputStream out) throws IOException {
    out.writeInt(message.size());
    for (byte[] part : message) {
      out.writeInt(part.length);
      out.write(part);
    }
    out.flush();
  }

  public static List<byte[]> receive(DataInputStream in) throws IOException {
    List<byte[]> message = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      byte[] part = new byte[in.readInt()];
      in.readFully(part);
      message.add(part);
    }
    return message;
  }
}
