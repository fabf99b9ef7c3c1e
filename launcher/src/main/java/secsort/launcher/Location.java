package secsort.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A file or folder, by its qualified path. */
record Location(Storage storage, String path) {

  static Location of(Path local) {
    return new Location(LocalStorage.INSTANCE, local.toString());
  }

  boolean isLocal() {
    return storage == LocalStorage.INSTANCE;
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  Location child(String name) {
    return new Location(storage, path + "/" + name);
  }

  Location sibling(String name) {
    return new Location(storage, path.substring(0, path.lastIndexOf('/') + 1) + name);
  }

  /** Whether the other is this one, or lies below it. */
  boolean holds(Location other) {
    return storage == other.storage
        && (other.path + "/").startsWith(path.endsWith("/") ? path : path + "/");
  }

  /** The entries whose names start so, in order; none if this is no folder. */
  List<Location> children(String prefix) throws IOException {
    List<String> entries = storage.exists(path) ? storage.list(path) : null;
    List<String> names = new ArrayList<>(entries == null ? List.of() : entries);
    Collections.sort(names);
    List<Location> children = new ArrayList<>();
    for (String name : names) {
      if (name.startsWith(prefix)) {
        children.add(child(name));
      }
    }
    return children;
  }

  InputStream open() throws IOException {
    return storage.open(path);
  }

  /** Creates this file with the rest of the stream, which it closes. */
  void fill(InputStream content) throws IOException {
    try (content;
        OutputStream out = storage.create(path)) {
      content.transferTo(out);
    }
  }

  void delete() throws IOException {
    storage.delete(path);
  }
}
