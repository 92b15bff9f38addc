import { constants } from "node:os";
import { type Confinement, type Launch, type Launched, launch } from "./launch.ts";
import { type Excess, POLL_MS, ProcessMeter } from "./meter.ts";
import { type ProcessTree, usageOf } from "./usage.ts";

/** The most bytes that a command may print in one turn, on standard output and standard error together. */
export const MOST_OUTPUT = 32 * 2 ** 20;

/**
 * A harness ends each reply with this marker. Replies share standard output with the solution, so everything that a
 * call printed arrives before its answer.
 */
export const REPLY_END = "\0orecart\0";
/** A reply begins after the last NUL before its end marker. JSON never holds a raw NUL. */
const REPLY_START = "\0";

/** Of output that is being dropped, this many chunks are kept at the end. */
const LAST_CHUNKS = 8;
const LAST_ERROR_CHUNKS = 256;

/** How long a turn may last: `seconds` of processor time, and `waiting` seconds spent asleep. */
export type TimeBudget = { seconds: number; waiting: number };

/** How a turn ended. Death by a signal is given as a shell gives it: an exit code of 128 plus the signal's number. */
type Ending = { reply: string } | { exit: number } | { excess: Excess };
/** `seconds` is the processor time that the meter counted, and `taken` the best estimate of all of it. `waited` is the time asleep. */
export type Turn = {
  stdout: Buffer;
  stderr: string;
  seconds: number;
  taken: number;
  waited: number;
} & Ending;

export type Options = {
  /** Whether the command is a harness, which ends its turns with a reply. */
  replies?: boolean;
  /** Standard output beyond this many bytes is dropped, instead of ending the command. A little more is kept. */
  keptOutput?: number;
  /** Printing more than this in one turn ends the command, unless `keptOutput` is given. */
  mostOutput?: number;
  /** Is called when the files are unpacked, before the command starts. */
  beforeStart?(processes: ProcessTree): void;
};

/**
 * A running command whose use of resources is measured. It runs in turns, each of which lasts until the command
 * replies, ends or passes a limit.
 */
export class Confined {
  readonly #launched: Launched;
  #memory: number;
  #processes?: ProcessTree;
  #chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  #printed = 0;
  /** How many chunks of standard output it took to pass `keptOutput`. */
  #firstChunks = 0;
  #tail = "";
  readonly #keptOutput?: number;
  readonly #mostOutput: number;
  /** How many chunks have come from the command. */
  #received = 0;
  /** Why the command ended. It is unset while the command is still running. */
  #ending?: Ending;
  #failure?: Error;
  #endTurn?: (ending: Ending) => void;

  constructor(confinement: Confinement, wanted: Launch & Options) {
    this.#memory = wanted.memory;
    this.#keptOutput = wanted.keptOutput;
    this.#mostOutput = wanted.mostOutput ?? MOST_OUTPUT;
    this.#launched = launch(confinement, wanted);
    const { child, processes, requests } = this.#launched;
    const fail = (error: Error) => {
      this.#failure = error;
      this.#end({ exit: 1 });
    };
    processes
      .then((found) => {
        wanted.beforeStart?.(found);
        this.#processes = found;
        requests.write("\n");
      })
      .catch(fail);
    child.stderr?.on("data", (chunk) => this.#keep("stderr", chunk));
    child.stdout?.on("data", (chunk: Buffer) => {
      this.#keep("stdout", chunk);
      this.#tail = (this.#tail + chunk.toString("latin1")).slice(-REPLY_END.length - chunk.length);
      if (wanted.replies && this.#tail.includes(REPLY_END)) this.#takeReply();
    });
    child.on("error", fail);
    child.on("close", (code, signal) =>
      this.#end({ exit: code ?? 128 + constants.signals[signal ?? "SIGKILL"] }),
    );
  }

  get isAlive(): boolean {
    return this.#ending === undefined;
  }

  /** This is known once a turn has ended without throwing. */
  get processes(): ProcessTree {
    return this.#processes as ProcessTree;
  }

  /** The turn in which a harness starts. The memory that it then holds is its own, and is added to the limit. */
  async getReady(budget: TimeBudget & { memory: number }): Promise<Turn> {
    const turn = await this.turn(budget);
    this.#memory += usageOf(this.processes).memory;
    return turn;
  }

  /** Sends the request, if any, as one line. It throws if the command could not be started. */
  async turn(budget: TimeBudget, request?: string): Promise<Turn> {
    const most = { memory: this.#memory, ...budget };
    let meter: ProcessMeter | undefined;
    const began = performance.now();
    const timer = setInterval(() => {
      meter ??= this.#processes && new ProcessMeter(this.#processes, most);
      const excess = meter?.poll();
      if (excess) this.#end({ excess });
      // A command that waits for us to read its output is not asleep. That output arrives in this turn of the loop.
      const received = this.#received;
      setImmediate(() => meter?.settle(this.#received === received));
    }, POLL_MS);
    if (request !== undefined) this.#launched.requests.write(`${request}\n`);
    const ending = this.#ending ?? (await new Promise<Ending>((resolve) => (this.#endTurn = resolve)));
    clearInterval(timer);
    // The meter misses the time before its first poll and after its last.
    const taken = Math.min((performance.now() - began) / 1000, (meter?.seconds ?? 0) + (2 * POLL_MS) / 1000);
    // Standard error comes by another pipe. What was written to it before the reply is read in this turn of the loop.
    await new Promise(setImmediate);
    const stdout = Buffer.concat(this.#chunks.stdout.splice(0));
    const stderr = Buffer.concat(this.#chunks.stderr.splice(0)).toString();
    this.#printed = 0;
    if (!("reply" in ending)) await this.stop();
    if ("exit" in ending && !this.#processes)
      throw this.#failure ?? new Error(stderr.trim() || "it did not start");
    return { stdout, stderr, seconds: meter?.seconds ?? 0, taken, waited: meter?.waiting ?? 0, ...ending };
  }

  stop(): Promise<void> {
    return this.#launched.stop();
  }

  #keep(stream: "stdout" | "stderr", chunk: Buffer): void {
    const chunks = this.#chunks[stream];
    this.#received++;
    if (this.#keptOutput === undefined) {
      this.#printed += chunk.length;
      if (this.#printed > this.#mostOutput) this.#end({ excess: "output" });
      else chunks.push(chunk);
    } else if (stream === "stderr") {
      // Node says that its memory ran out before it prints a long stack, a line at a time.
      if (chunks.push(chunk) > LAST_ERROR_CHUNKS) chunks.shift();
    } else {
      // The last chunks always stay, because they hold the reply.
      if (this.#printed > this.#keptOutput && chunks.length - this.#firstChunks >= LAST_CHUNKS)
        chunks.splice(this.#firstChunks, 1);
      chunks.push(chunk);
      if (this.#printed <= this.#keptOutput) this.#firstChunks = chunks.length;
      this.#printed += chunk.length;
    }
  }

  #takeReply(): void {
    const all = Buffer.concat(this.#chunks.stdout);
    const end = all.lastIndexOf(REPLY_END);
    const start = all.lastIndexOf(REPLY_START, end - 1);
    this.#chunks.stdout = [all.subarray(0, Math.max(start, 0))];
    this.#tail = "";
    this.#endTurn?.({ reply: all.toString("utf8", start + 1, end) });
  }

  #end(ending: Ending): void {
    this.#ending ??= ending;
    this.#endTurn?.(this.#ending);
    void this.stop();
  }
}

/** Runs a command to its end. */
export function runConfined(
  confinement: Confinement,
  wanted: Launch & Options,
  budget: TimeBudget,
): Promise<Turn> {
  return new Confined(confinement, wanted).turn(budget);
}
