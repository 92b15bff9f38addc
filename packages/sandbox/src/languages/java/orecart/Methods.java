package orecart;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds and calls a solution's main method, or the puzzle's function. */
final class Methods {
  private Methods() {}

  /** Since Java 25, main need be neither static nor public, and need take no arguments. */
  static void runMain(Class<?> holder, String[] arguments) throws ReflectiveOperationException {
    Method main = mainOf(holder);
    if (main == null) throw new NoSuchMethodException(holder.getName() + ".main");
    invoke(main, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
  }

  /** Looks in the class, and then in those that are nested in it. */
  private static Method mainOf(Class<?> holder) {
    Method found = null;
    for (Method method : holder.getDeclaredMethods()) {
      if (!method.getName().equals("main")) continue;
      if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) return method;
      if (method.getParameterCount() == 0) found = method;
    }
    for (Class<?> nested : holder.getDeclaredClasses()) if (found == null) found = mainOf(nested);
    return found;
  }

  /** Returns the method of that name which takes the rows in a form that we know, or null. */
  static Method function(Class<?> holder, String name) {
    Method found = null;
    for (Method method : holder.getDeclaredMethods()) {
      boolean fits = method.getName().equals(name) && method.getParameterCount() == 1;
      if (!fits || argumentOf(method, new String[0]) == null) continue;
      // Of several, the one that takes the rows as they are is the puzzle's.
      if (found == null || method.getParameterTypes()[0] == String[].class) found = method;
    }
    return found;
  }

  static Object call(Method function, String[] rows) throws ReflectiveOperationException {
    return invoke(function, new Object[] {argumentOf(function, rows)});
  }

  private static Object argumentOf(Method method, String[] rows) {
    Class<?> type = method.getParameterTypes()[0];
    if (type == String[].class) return rows;
    if (type == String.class) return String.join("\n", rows);
    if (type == char[][].class) {
      char[][] grid = new char[rows.length][];
      for (int row = 0; row < rows.length; row++) grid[row] = rows[row].toCharArray();
      return grid;
    }
    List<String> lines = new ArrayList<>(Arrays.asList(rows));
    return type.isInstance(lines) ? lines : null;
  }

  private static Object invoke(Method method, Object[] arguments) throws ReflectiveOperationException {
    method.setAccessible(true);
    if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return method.invoke(constructor.newInstance(), arguments);
  }
}
