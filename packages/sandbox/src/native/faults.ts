/** Says in a learner's terms why a process ended. */
import { constants } from "node:os";
import { counted, formatBytes, grouped, shortened } from "@orecart/messages";
import { MOST_OUTPUT } from "../confine/confined.ts";
import { type Excess, MOST_FILES, MOST_THREADS } from "../confine/meter.ts";
import type { Fault } from "../runtime.ts";
import { DISK } from "./limits.ts";

/** A fault's message is cut to this many characters. */
export const LONGEST_MESSAGE = 300;

/** Finds the learner's line behind a place that a compiler or a stack names. */
export type Locate = (path: string, line: number, column?: number) => Fault["at"];

type ResourceLimits = { seconds: number; memory: number };

export function faultOfExcess(excess: Excess, { seconds, memory }: ResourceLimits): Fault {
  const time = counted(seconds, "second");
  const faults: Record<Excess, [Fault["kind"], string]> = {
    time: ["time-limit", `still running after ${time} of processor time (--max-seconds)`],
    waiting: [
      "time-limit",
      `still asleep or waiting after ${time} (--max-seconds), perhaps for a thread or an executor that is never stopped`,
    ],
    memory: ["memory-limit", `needed more than ${formatBytes(memory)} (--max-memory)`],
    threads: ["runtime-error", `started more than ${MOST_THREADS} processes and threads`],
    files: ["runtime-error", `made more than ${grouped(MOST_FILES)} files`],
    output: ["runtime-error", `printed more than ${formatBytes(MOST_OUTPUT)}`],
  };
  const [kind, message] = faults[excess];
  return { kind, message };
}

/** How Python, NumPy, C++, Rust, Java, Go and Node each say that memory ran out. */
const OUT_OF_MEMORY =
  /^MemoryError|Unable to allocate|std::bad_alloc|^memory allocation of \d+|^OutOfMemoryError|^fatal error: .*out of memory|heap out of memory|^orecart: out of memory|Array buffer allocation failed/m;
/** Errors that a kernel limit causes, each with the limit to tell the learner about. */
const REFUSALS: [RegExp, string][] = [
  [/No space left on device|File too large|ENOSPC|EFBIG|SIGXFSZ/, `may write ${formatBytes(DISK)}`],
  [
    /Resource temporarily unavailable|can't start new thread|EAGAIN/,
    `may start ${MOST_THREADS} processes and threads`,
  ],
];
/** Matches a Rust panic, and captures its file, line and message. */
const PANIC = /panicked at (.+):(\d+):\d+:\n(.*(?:\n +(?:left|right): .*)*)/;
/** Matches a failed C assertion, and captures its file, line and message. */
const ASSERTION = /^\S+: (.+):(\d+): .*: (Assertion .*)/m;
/** Matches the first line of a Go panic. */
const GO_PANIC = /^(?:panic|fatal error): .*/m;
/** Matches a frame of the stack that Go then prints, and captures its file and line. */
const GO_FRAME = /^\t.*?\b(work\/.+\.go):(\d+)/gm;
/** What the common signals usually mean in a solution. */
const SIGNALS: Record<string, string> = {
  SIGSEGV: "a bad address, or recursion too deep",
  SIGFPE: "a division by zero",
  SIGABRT: "aborted",
};

/** The last lines of standard error, without the frames of a Java stack. */
export function endOf(stderr: string): string {
  const lines = stderr
    .slice(-10_000)
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("\tat "));
  return shortened(lines.slice(-2).join(" ").replace(/\s+/g, " "), LONGEST_MESSAGE);
}

export function faultOfExit(exit: number, stderr: string, locate: Locate, most: ResourceLimits): Fault {
  if (OUT_OF_MEMORY.test(stderr)) return faultOfExcess("memory", most);
  const [, path, line, said] = PANIC.exec(stderr) ?? ASSERTION.exec(stderr) ?? [];
  if (said !== undefined) return faultOfError(said.replace(/\n +/g, ", "), most, locate(path, Number(line)));
  const [goPanic] = GO_PANIC.exec(stderr) ?? [];
  if (goPanic !== undefined) {
    const places = Array.from(stderr.matchAll(GO_FRAME), ([, file, number]) => locate(file, Number(number)));
    return faultOfError(goPanic, most, places.find(Boolean));
  }
  const signal = Object.entries(constants.signals).find(([, number]) => number === exit - 128)?.[0];
  const how = signal
    ? `ended by ${signal}${signal in SIGNALS ? ` (${SIGNALS[signal]})` : ""}`
    : `exit code ${exit}`;
  const last = endOf(stderr);
  const fault = faultOfError(last ? `${how}: ${last}` : how, most);
  // People end with a code of their own choice, such as 1 for a cart that is trapped.
  return signal || last ? fault : { ...fault, isExit: true };
}

/**
 * Turns an error into a fault. A solution meets the kernel's limits as errors of its own language, so those are
 * recognised and explained.
 */
export function faultOfError(message: string, most: ResourceLimits, at?: Fault["at"]): Fault {
  if (OUT_OF_MEMORY.test(message)) return { ...faultOfExcess("memory", most), at };
  const [, allowed] = REFUSALS.find(([pattern]) => pattern.test(message)) ?? [];
  const limit = allowed ? `; a solution ${allowed}` : "";
  return { kind: "runtime-error", message: shortened(message, LONGEST_MESSAGE) + limit, at };
}
