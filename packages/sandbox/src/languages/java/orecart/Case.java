package orecart;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;

/**
 * One case. The solution's classes are loaded anew for it if their static fields must start afresh, and the JVM's own
 * settings are put back afterwards.
 */
public final class Case {
  /** A StackOverflowError takes about a second for each 256 MiB, so this is less than other languages get. */
  private static final long STACK_BYTES = 64L << 20;
  /** How long a thread of the solution's may go on after the case, before the JVM is given up. */
  private static final long LINGERING_MS = 50;
  /** The sandbox allows four times as many. */
  private static final int MOST_OPEN_FILES = 64;

  private static final FileInputStream STANDARD_INPUT = new FileInputStream(FileDescriptor.in);
  private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
  private static final Locale LOCALE = Locale.getDefault();
  private static final boolean SKIPS_SLEEP = System.getenv("ORECART_SKIPS_SLEEP") != null;
  private static volatile Case current;
  private static boolean usesLogging;
  /** The loader of a solution that has no static state, and so can keep its classes and their compiled code. */
  private static URLClassLoader kept;

  private final String className;
  private final URLClassLoader loader;
  private final ThreadGroup threads = new ThreadGroup("main");
  private final List<Thread> shutdownHooks = new ArrayList<>();
  private Method function;
  /** The reply to the request that is being served, once it is known. Nothing that is printed afterwards counts. */
  private volatile String reply;

  Case(String className, boolean isStateless) throws IOException {
    this.className = className;
    current = this;
    loader = kept != null ? kept : newLoader();
    if (isStateless) kept = loader;
    STANDARD_INPUT.getChannel().position(0);
    System.setIn(
        new BufferedInputStream(STANDARD_INPUT) {
          @Override
          public void close() {}
        });
    System.setOut(printStream(FileDescriptor.out));
    System.setErr(printStream(FileDescriptor.err));
  }

  private static URLClassLoader newLoader() throws IOException {
    URL[] classes = {new File(Inputs.HOME, "classes").toURI().toURL()};
    return new URLClassLoader(classes) {
      @Override
      public Class<?> loadClass(String name) throws ClassNotFoundException {
        usesLogging |= name.startsWith("java.util.logging.");
        return super.loadClass(name);
      }

      @Override
      public URL findResource(String name) {
        URL found = super.findResource(name);
        return found != null ? found : Inputs.resource(name);
      }
    };
  }

  /** A solution's calls of System.exit are rewritten to this, so that the JVM lives on. */
  public static void exit(int code) {
    current.runShutdownHooks();
    current.end(current.function == null ? "{\"exit\":" + code + "}" : Replies.exited());
    throw new Exit();
  }

  /** Stands for the method of Runtime, for the same reason. */
  public static void addShutdownHook(Thread hook) {
    current.shutdownHooks.add(hook);
  }

  /** Stands for the sleeps with which people animate their work. One that may wait for another thread is kept. */
  public static void sleep(TimeUnit unit, long time) throws InterruptedException {
    if (!SKIPS_SLEEP || current.runningThread(true) != null || Thread.currentThread().isInterrupted()) unit.sleep(time);
  }

  public static void sleep(long milliseconds) throws InterruptedException {
    sleep(TimeUnit.MILLISECONDS, milliseconds);
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(Duration.ofMillis(milliseconds).plusNanos(nanoseconds));
  }

  public static void sleep(Duration time) throws InterruptedException {
    sleep(TimeUnit.NANOSECONDS, time.toNanos());
  }

  String runMain(String[] arguments) {
    return serve(
        () -> {
          Methods.runMain(loader.loadClass(className), arguments);
          for (Thread thread = runningThread(false); thread != null; thread = runningThread(false)) thread.join();
          runShutdownHooks();
          return "{}";
        });
  }

  String load(String name) {
    return serve(
        () -> {
          function = Methods.function(loader.loadClass(className), name);
          return function == null ? "{}" : Replies.offered(name);
        });
  }

  String call(String[] rows) {
    return serve(() -> Replies.returned(Methods.call(function, rows)));
  }

  /** Returns whether the JVM is as it was before the case. */
  boolean cleanUp() throws IOException {
    Thread left = runningThread(true);
    try {
      if (left != null) left.join(LINGERING_MS);
    } catch (InterruptedException interrupted) {
      return false;
    }
    if (loader != kept) loader.close();
    if (usesLogging) LogManager.getLogManager().readConfiguration();
    System.setProperties((Properties) PROPERTIES.clone());
    Locale.setDefault(LOCALE);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
    boolean areStreamsOpen = FileDescriptor.in.valid() && FileDescriptor.out.valid() && FileDescriptor.err.valid();
    // Many solutions never close their input, and the collector does it for them.
    if (countOpenFiles() > MOST_OPEN_FILES) System.gc();
    return areStreamsOpen && runningThread(true) == null;
  }

  private void runShutdownHooks() {
    while (!shutdownHooks.isEmpty()) shutdownHooks.remove(0).run();
  }

  private String serve(Callable<String> task) {
    reply = null;
    Thread thread = new Thread(threads, () -> end(outcomeOf(task)), "main", STACK_BYTES);
    thread.setContextClassLoader(loader);
    thread.start();
    synchronized (this) {
      while (reply == null) {
        try {
          wait();
        } catch (InterruptedException interrupted) {
          // Only the solution can have done that, and its case goes on.
        }
      }
    }
    return reply;
  }

  private static String outcomeOf(Callable<String> task) {
    try {
      return task.call();
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      return Replies.error(wrapper.getCause());
    } catch (Throwable thrown) {
      return Replies.error(thrown);
    }
  }

  private synchronized void end(String outcome) {
    if (reply == null) reply = outcome;
    notifyAll();
  }

  /** Returns one of the solution's threads besides this one. A real JVM would not wait for a daemon. */
  private Thread runningThread(boolean countsDaemons) {
    Thread[] all = new Thread[threads.activeCount() + 1];
    int count = threads.enumerate(all);
    for (int at = 0; at < count; at++) {
      // A parallel stream's threads are the JVM's, and are idle by now.
      boolean isShared = all[at].getName().startsWith("ForkJoinPool.commonPool");
      if (all[at] != Thread.currentThread() && !isShared && (countsDaemons || !all[at].isDaemon())) return all[at];
    }
    return null;
  }

  private PrintStream printStream(FileDescriptor descriptor) {
    OutputStream unclosed =
        new FilterOutputStream(new FileOutputStream(descriptor)) {
          @Override
          public void write(int one) throws IOException {
            if (reply == null) out.write(one);
          }

          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            if (reply == null) out.write(bytes, from, length);
          }

          @Override
          public void close() {}
        };
    return new PrintStream(unclosed, true, StandardCharsets.UTF_8);
  }

  private static int countOpenFiles() {
    return new File("/proc/self/fd").list().length;
  }

  /** Leaves the solution's code. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;
  }
}
