/**
 * The interface between the judge and a runtime that runs solutions. Work is always a share of the runtime's own
 * limit, where 1 is all of it, so the judge need not know whether that counts operations or processor time.
 */
import type { Program, SourceFile } from "./program/program.ts";

export type Runtime = {
  /** Compiles `program.files[entry]`. `declared` names a function to offer even if it is not exported. */
  prepare(program: Program, entry: number, declared?: string): Promise<Prepared | Fault>;
  /** Tries a right program in this file's language, and returns a `judge-error` if even that fails. */
  findOwnFault?(file: SourceFile): Promise<Fault | undefined>;
};

export type Prepared = {
  /** Runs the top level, or `main`, to its end, with nothing left from any other session. */
  start(setup: Setup, work: number): Promise<Session>;
  /**
   * Set if the cases share a warm harness. It gives the same program under its language's own launcher, in a fresh
   * process for each case, with the input as a real file wherever the harness has seen it read.
   */
  plain?(): Promise<Prepared | Fault>;
  dispose(): void | Promise<void>;
};

/** The input's name in arguments, relative to the working directory. */
export const INPUT_PATH = "input.txt";

export type Setup = {
  /**
   * The input is given on standard input and at `INPUT_PATH`. It also stands for a missing file, by the rule in
   * input-rule.ts.
   */
  input: string | Buffer;
  /** What standard input holds in place of the input, to tell which of the two a program reads. */
  stdin?: string;
  /** Further files for this case, by their paths from the working folder. Only the native runtime has these. */
  files?: Record<string, string | Buffer>;
  /** Those of `files` whose text is wanted back. */
  collects?: readonly string[];
  /** The paths of the program's files that are read as they were handed in, and not as the input. */
  own: readonly string[];
  args: readonly string[];
  /** False if the solution is imported for its functions, so that code under a main guard does not run. */
  isMain: boolean;
  /** The characters of output to keep, for the start and for each call. */
  output: number;
  /** Whether answers are read from the output. Its end is then kept too, and standard error is left out of it. */
  readsOutput?: boolean;
};

export type Session = {
  started: Ran;
  /**
   * The functions that can be called, if the start had no fault. A `declared` function is listed under exactly that
   * name.
   */
  functions: readonly Callable[];
  /** Calls share the session's state. No call is made after one has exceeded a limit. */
  call(call: Call, work: number): Promise<Ran>;
  /**
   * Makes as many of these calls as take only a moment, and at least one, in order. Each has the whole limit. A runtime
   * offers this if a request costs more than a short call does.
   */
  callSome?(calls: readonly Call[], work: number): Promise<Ran[]>;
  close(): void | Promise<void>;
};

/** `name` is a path such as `part1`, `default.solve` or, for a method of a new instance, `Day#part1`. */
export type Callable = { name: string; arity: number };

/**
 * A call of a function, with arguments as plain JSON. For a method, `construct` holds the arguments of its class.
 * A promise that it returns is awaited. Only the start of a collection is given back, unless `isWhole` is set.
 */
export type Call = { name: string; args: unknown[]; construct?: unknown[]; isWhole?: boolean };

export type Ran = {
  /** What was printed, even before a fault. */
  output: string;
  work: number;
  fault?: Fault;
  /** What a call gave. `value` is its plain JSON, if it has any, and `shown` is for people: `2`, `"2"`, `None`. */
  returned?: { value?: unknown; shown: string };
  /** The processor time that it took, or the time on the clock if that was too short to measure. */
  seconds?: number;
  /** The share of its time limit that it took, computing or asleep, up to the share that it was given. */
  spent?: number;
  /** These three come only from the native runtime: all of standard output, the exit code, and the collected files. */
  bytes?: Buffer;
  exit?: number;
  collected?: Record<string, string>;
  /** How standard error ended. It is never an answer, but may say why there is none. */
  complaint?: string;
  /** False if the runtime knows that the input has not been read. */
  hasRead?: boolean;
};

/** A line in one of a program's files, which is given by its index. */
export type SourceLine = { file: number; line: number };

/**
 * `no-toolchain`: this machine cannot run the language. `not-in-quickjs`: it used what only Node has.
 * `slow-in-quickjs`: it ran out of time in a QuickJS that stands in for Node, which is many times as fast.
 */
export type FaultCause = "no-toolchain" | "not-in-quickjs" | "slow-in-quickjs";

export type Excuse = "question" | "notebook";

/** Why a run failed. A `judge-error`, such as a missing toolchain, is not the solution's fault. */
export type Fault = {
  kind: "compile-error" | "runtime-error" | "time-limit" | "memory-limit" | "judge-error";
  message: string;
  at?: SourceLine;
  /** Set where what happens next depends on why it failed. */
  cause?: FaultCause;
  /** Set for an error that does not count once every answer has been given. A `question` is one that got no reply. */
  excuse?: Excuse;
  /** Set if the program chose to end, with a code other than 0, so that what it printed is complete. */
  isExit?: boolean;
};

export function isLimit(fault: Fault | undefined): boolean {
  return fault?.kind === "time-limit" || fault?.kind === "memory-limit";
}

/** Whether the stack ran out, in the words of any engine. Just when that happens can differ from run to run. */
export function isStackOverflow(fault: Fault | undefined): boolean {
  return /Maximum call stack size|stack overflow|StackOverflowError|RecursionError/.test(
    fault?.message ?? "",
  );
}
