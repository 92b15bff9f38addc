package orecart;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The input rule. A solution's calls that read a file are rewritten to pass its name through here. */
public final class Inputs {
  static final String HOME = System.getenv("HOME");
  /** The missing paths for which the input has stood. */
  static final Set<String> STOOD_FOR = ConcurrentHashMap.newKeySet();

  private static final Pattern NEVER_INPUT = patternIn("ORECART_NEVER_INPUT");
  private static final Pattern SEEMS_TO_EXIST = patternIn("ORECART_SEEMS_TO_EXIST");
  /** The folders in which build tools keep resources, below the learner's own. */
  private static final String[] RESOURCE_FOLDERS = {"", "src/main/resources/", "resources/", "src/"};

  private Inputs() {}

  /** Takes a name, a File or a Path, and returns the same kind. Anything else is no file, and is left as it is. */
  public static <T> T read(T file) {
    return chosen(file, false);
  }

  public static <T> T look(T file) {
    return chosen(file, true);
  }

  /** Stands for Path.toFile. */
  public static File file(String name) {
    return new AnyFile(name);
  }

  /** A Scanner takes a String as the text itself. */
  public static <T> T scan(T source) {
    return source instanceof String ? source : read(source);
  }

  static URL resource(String name) {
    for (String folder : RESOURCE_FOLDERS) {
      File own = new File(HOME + "/work/" + folder + name);
      if (own.isFile()) return urlOf(own);
    }
    File file = new File(chosenName(name, false));
    return file.exists() && !name.startsWith("META-INF") && !name.endsWith(".class") ? urlOf(file) : null;
  }

  /** Stands for ClassLoader.getSystemResource, which would not look among the solution's own. */
  public static URL getSystemResource(String name) {
    return resource(name);
  }

  public static InputStream getSystemResourceAsStream(String name) {
    try {
      URL found = resource(name);
      return found == null ? null : found.openStream();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @SuppressWarnings("unchecked")
  private static <T> T chosen(T file, boolean onlyLooks) {
    if (file instanceof String) return (T) chosenName((String) file, onlyLooks);
    if (file instanceof File) return (T) new AnyFile(chosenName(file.toString(), onlyLooks));
    return file instanceof Path ? (T) Path.of(chosenName(file.toString(), onlyLooks)) : file;
  }

  private static String chosenName(String name, boolean onlyLooks) {
    for (String own : new String[] {name, HOME + "/work/" + name}) {
      if (new File(own).exists()) return own;
    }
    boolean isInput = !NEVER_INPUT.matcher(name).find() && (!onlyLooks || SEEMS_TO_EXIST.matcher(name).find());
    if (!isInput) return name;
    STOOD_FOR.add(name);
    return HOME + "/input.txt";
  }

  private static Pattern patternIn(String variable) {
    return Pattern.compile(System.getenv(variable), Pattern.CASE_INSENSITIVE);
  }

  private static URL urlOf(File file) {
    try {
      return file.toURI().toURL();
    } catch (MalformedURLException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Stands for each File that a solution makes, so that one which is the input seems to exist. */
  public static final class AnyFile extends File {
    private static final long serialVersionUID = 1;

    public AnyFile(String path) {
      super(path);
    }

    public AnyFile(String parent, String child) {
      super(parent, child);
    }

    public AnyFile(File parent, String child) {
      super(parent, child);
    }

    public AnyFile(URI uri) {
      super(uri);
    }

    @Override
    public boolean exists() {
      return real().exists();
    }

    @Override
    public boolean isFile() {
      return real().isFile();
    }

    @Override
    public boolean canRead() {
      return real().canRead();
    }

    @Override
    public long length() {
      return real().length();
    }

    private File real() {
      return new File(chosenName(getPath(), true));
    }
  }
}
