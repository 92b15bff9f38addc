/** The standard streams and the console of one case. They hold no real handle, so nothing of them outlives it. */
import { load } from "./built-ins.ts";
import { writeAll } from "./channel.ts";
import { input } from "./files.ts";

const { Readable, Writable }: typeof import("node:stream") = load("stream");
const { Console }: typeof import("node:console") = load("console");
const { setImmediate } = globalThis;

export type StreamOptions = {
  /** Whether standard error is shown to the learner with standard output, since neither is an answer. */
  joinsErrors: boolean;
  /** Whether the solution asks questions, and so must get its lines one at a time, as from a keyboard. */
  asksQuestions: boolean;
  /** Takes the length of what is about to be printed, and says whether it is still wanted. */
  mayPrint(length: number): boolean;
};

export function installStreams({ joinsErrors, asksQuestions, mayPrint }: StreamOptions): void {
  const stdout = outputStream(1, mayPrint);
  const stderr = joinsErrors ? stdout : outputStream(2, mayPrint);
  let stdin: unknown;
  Object.defineProperties(process, {
    stdout: { get: () => stdout },
    stderr: { get: () => stderr },
    stdin: { get: () => (stdin ??= inputStream(asksQuestions)) },
  });
  const console = new Console({ stdout, stderr, ignoreErrors: false, colorMode: false });
  // Formatting costs far more than a step of most solutions, so it is skipped for output that would be dropped.
  for (const name of ["log", "info", "debug", "warn", "error"] as const) {
    const print = console[name];
    console[name] = (...items: unknown[]) => void (mayPrint(0) && print(...items));
  }
  globalThis.console = Object.assign(console, { Console });
}

function outputStream(fd: number, mayPrint: StreamOptions["mayPrint"]): NodeJS.WritableStream {
  const stream = new Writable({
    write(chunk: Buffer, _, done) {
      if (mayPrint(chunk.length)) writeAll(fd, chunk);
      done();
    },
  });
  // A progress display that was written at a terminal calls these without asking whether it has one.
  const ignore = () => true;
  return Object.assign(stream, { fd, columns: 80, clearLine: ignore, cursorTo: ignore, moveCursor: ignore });
}

function inputStream(asksQuestions: boolean): NodeJS.ReadableStream {
  let chunks: Iterator<string> | undefined;
  const stream = new Readable({
    read() {
      chunks ??= (asksQuestions ? input.readStdin().split(/(?<=\n)/) : [input.readStdin()]).values();
      const { value = null } = chunks.next();
      setImmediate(() => stream.push(value || null));
    },
  });
  return Object.assign(stream, { fd: 0, setRawMode: () => stream });
}
