package orecart;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.StringJoiner;

/** Writes the harness's replies as JSON. */
final class Replies {
  private static final int MOST_FRAMES = 50;
  /** A solution's own objects may refer to each other, so they are followed only this deep. */
  private static final int MOST_DEPTH = 2;

  private Replies() {}

  static String offered(String name) {
    return "{\"functions\":[{\"name\":" + quoted(name) + ",\"arity\":1}]}";
  }

  /** Adds to a reply the missing paths for which the input has stood. */
  static String withPaths(String reply) {
    StringJoiner paths = new StringJoiner(",", "{\"paths\":[", "]");
    for (String path : Inputs.STOOD_FOR) paths.add(quoted(path));
    Inputs.STOOD_FOR.clear();
    return paths + (reply.equals("{}") ? "}" : "," + reply.substring(1));
  }

  static String exited() {
    return "{\"error\":{\"message\":\"it exited with System.exit, and so returned nothing\",\"frames\":[]}}";
  }

  static String returned(Object value) throws ReflectiveOperationException {
    String json = plain(value, 0);
    return "{\"returned\":{\"value\":" + json + ",\"shown\":" + quoted(value instanceof Number ? "" + value : json) + "}}";
  }

  static String error(Throwable thrown) {
    StringJoiner frames = new StringJoiner(",", "[", "]");
    StackTraceElement[] stack = thrown.getStackTrace();
    for (int at = 0; at < Math.min(stack.length, MOST_FRAMES); at++) {
      String name = stack[at].getClassName();
      String folder = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
      frames.add("[" + quoted(folder + stack[at].getFileName()) + "," + stack[at].getLineNumber() + "]");
    }
    // A Scanner throws exactly this class at the end of the input.
    boolean isEndOfInput =
        thrown.getClass() == NoSuchElementException.class
            && stack.length > 0
            && stack[0].getClassName().equals("java.util.Scanner");
    String message = quoted(thrown.toString().replaceFirst("^java(\\.[a-z]+)+\\.", ""));
    String excuse = isEndOfInput ? quoted("question") : "null";
    return "{\"error\":{\"message\":" + message + ",\"frames\":" + frames + ",\"excuse\":" + excuse + "}}";
  }

  /** The part of a value that could be an answer. A number that JSON cannot hold exactly becomes its digits. */
  private static String plain(Object value, int depth) throws ReflectiveOperationException {
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Number) {
      boolean isExact = Math.abs(((Number) value).doubleValue()) < 0x1p53;
      return isExact ? value.toString() : quoted(value.toString());
    }
    if (value instanceof Collection) return plain(((Collection<?>) value).toArray(), depth);
    boolean isJavas = value.getClass().getClassLoader() == null;
    boolean isContainer = value.getClass().isArray() || value instanceof Map;
    if (!isContainer && (isJavas || depth == MOST_DEPTH || value instanceof Enum)) {
      return quoted(value.toString());
    }
    if (value.getClass().isArray()) {
      StringJoiner items = new StringJoiner(",", "[", "]");
      for (int at = 0; at < Array.getLength(value); at++) {
        items.add(plain(Array.get(value, at), depth));
      }
      return items.toString();
    }
    StringJoiner fields = new StringJoiner(",", "{", "}");
    for (Map.Entry<?, ?> field : (value instanceof Map ? (Map<?, ?>) value : fieldsOf(value)).entrySet()) {
      fields.add(quoted(String.valueOf(field.getKey())) + ":" + plain(field.getValue(), isContainer ? depth : depth + 1));
    }
    return fields.toString();
  }

  private static Map<String, Object> fieldsOf(Object value) throws ReflectiveOperationException {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Field field : value.getClass().getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())) continue;
      field.setAccessible(true);
      fields.put(field.getName(), field.get(value));
    }
    return fields;
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char each : text.toCharArray()) {
      if (each < ' ' || each == '"' || each == '\\') json.append(String.format("\\u%04x", (int) each));
      else json.append(each);
    }
    return json.append('"').toString();
  }
}
