package orecart;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Serves a Java solution's cases in one JVM. The arguments are the solution's class, the puzzle's function or nothing,
 * and whether it has no static state. A request is a line of URL-encoded words: "main" or "import" and the solution's arguments, "call" and the
 * rows, or "end". See native/sessions.ts for the replies.
 */
public final class Harness {
  private static final int REQUEST_FD = 3;
  private static final int REPLY_FD = 4;

  private Harness() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    BufferedReader requests =
        new BufferedReader(new InputStreamReader(new FileInputStream(descriptor(REQUEST_FD)), StandardCharsets.UTF_8));
    OutputStream replies = new FileOutputStream(descriptor(REPLY_FD));
    Case current = null;
    String reply = "{}";
    while (true) {
      replies.write(("\0" + reply + "\0orecart\0").getBytes(StandardCharsets.UTF_8));
      String line = requests.readLine();
      if (line == null) break;
      String[] words = line.split(" ", -1);
      String[] rest = Arrays.copyOfRange(words, 1, words.length);
      for (int at = 0; at < rest.length; at++) rest[at] = URLDecoder.decode(rest[at], StandardCharsets.UTF_8);
      if (words[0].equals("call")) {
        reply = current.call(rest);
      } else if (words[0].equals("end")) {
        // A JVM that cannot be put back as it was ends, and the judge starts another.
        if (!current.cleanUp()) break;
        reply = "{\"isOver\":true}";
      } else {
        current = new Case(arguments[0], Boolean.parseBoolean(arguments[2]));
        reply = words[0].equals("main") ? Replies.withPaths(current.runMain(rest)) : current.load(arguments[1]);
      }
    }
    Runtime.getRuntime().halt(0);
  }

  /** Java has no public way to use an inherited socket. */
  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    FileDescriptor descriptor = new FileDescriptor();
    Field field = FileDescriptor.class.getDeclaredField("fd");
    field.setAccessible(true);
    field.setInt(descriptor, number);
    return descriptor;
  }
}
