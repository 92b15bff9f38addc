/** The standard streams and the console of one case. They hold no real handle, so nothing of them outlives it. */
import { load } from "./built-ins.ts";
import { writeAll } from "./channel.ts";
import { input } from "./files.ts";

const { Console }: typeof import("node:console") = load("console");
const { setImmediate } = globalThis;
const { defineProperties } = Object;
const streams = (): typeof import("node:stream") => load("stream");

export type StreamOptions = {
  /** Whether standard error is shown to the learner with standard output, since neither is an answer. */
  joinsErrors: boolean;
  /** Whether the solution asks questions, and so must get its lines one at a time, as from a keyboard. */
  asksQuestions: boolean;
  /** Takes the length of what is about to be printed, and says whether it is still wanted. */
  mayPrint(length: number): boolean;
};

/** Each is made when it is first used, since most functions print nothing, and Node's streams are slow to load. */
export function installStreams({ joinsErrors, asksQuestions, mayPrint }: StreamOptions): void {
  const stdout = onFirstUse(() => outputStream(1, mayPrint));
  const stderr = joinsErrors ? stdout : onFirstUse(() => outputStream(2, mayPrint));
  const stdin = onFirstUse(() => inputStream(asksQuestions));
  defineProperties(process, { stdout: { get: stdout }, stderr: { get: stderr }, stdin: { get: stdin } });
  const set = (value: unknown) => defineProperties(globalThis, { console: { value, writable: true } });
  defineProperties(globalThis, {
    console: { get: onFirstUse(() => consoleOn(stdout(), stderr(), mayPrint)), set },
  });
}

function onFirstUse<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

function consoleOn(
  stdout: NodeJS.WritableStream,
  stderr: NodeJS.WritableStream,
  mayPrint: StreamOptions["mayPrint"],
): object {
  const console = new Console({ stdout, stderr, ignoreErrors: false, colorMode: false });
  // Formatting costs far more than a step of most solutions, so it is skipped for output that would be dropped.
  for (const name of ["log", "info", "debug", "warn", "error"] as const) {
    const print = console[name];
    console[name] = (...items: unknown[]) => void (mayPrint(0) && print(...items));
  }
  return Object.assign(console, { Console });
}

function outputStream(fd: number, mayPrint: StreamOptions["mayPrint"]): NodeJS.WritableStream {
  const stream = new (streams().Writable)({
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
  const stream = new (streams().Readable)({
    read() {
      chunks ??= (asksQuestions ? input.readStdin().split(/(?<=\n)/) : [input.readStdin()]).values();
      const { value = null } = chunks.next();
      setImmediate(() => stream.push(value || null));
    },
  });
  return Object.assign(stream, { fd: 0, setRawMode: () => stream });
}
