/** One contender on one workload, inside the process that runs nothing else. */
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import type { Cost, Fault } from "@orecart/report/bench";
import { type Case, longestFirst, showInput } from "../workloads/input.ts";
import type { Adapter, TimedCall } from "./adapter.ts";
import { peakBytes } from "./memory.ts";
import { Failure, type Measurements } from "./protocol.ts";
import type { Sequence } from "./sequences.ts";
import { processorMilliseconds, type Slice, timeSlice } from "./slice.ts";

/** A sample this long makes the clock's own cost negligible. */
const SAMPLE_MILLISECONDS = 0.2;
/** A warm-up may end once the time of a pass changes by less than this share. */
const SETTLED = 0.2;
/** A pass this long is a steady enough measure by itself. */
const LONG_PASS_MILLISECONDS = 200;

export class Measurer implements Measurements {
  readonly #adapter: Adapter;
  readonly #cases: Case[];
  readonly #jobs: TimedCall[];
  readonly #timeoutSeconds: number;
  /** Kept so that no call can be optimised away, and so that timed calls can be checked too. */
  readonly #answers: unknown[];
  #current = 0;
  #passesPerSample = 1;

  constructor(adapter: Adapter, cases: Case[], own: Sequence[], timeoutSeconds: number) {
    this.#adapter = adapter;
    this.#cases = cases;
    this.#jobs = cases.map(({ input }) => adapter.job(input, own));
    this.#timeoutSeconds = timeoutSeconds;
    this.#answers = cases.map(() => undefined);
  }

  get longest(): TimedCall {
    return this.#jobs[this.#cases.indexOf(longestFirst(this.#cases)[0])];
  }

  check(): void {
    this.#each(0, (job) => this.#verify(this.#current, job.run()));
  }

  /** `keptBytes` has only the tables that were made on import, which no measurement can assign. */
  async cost(): Promise<Cost> {
    const { longest } = this;
    // Memory comes first, since counting makes the optimised code fall back.
    const peak = await peakBytes(longest.run, (work) => this.#guard(9, work));
    const cost: Cost = { peakBytes: peak, ...this.count() };
    for (const job of this.#jobs) cost.keptBytes = Math.max(cost.keptBytes ?? 0, job.tableBytes?.() ?? 0);
    return cost;
  }

  /** The costs that are exact. */
  count(): Cost {
    const cost: Cost = {};
    for (const count of this.#each(3, (job) => job.count?.())) {
      if (count) cost.steps = (cost.steps ?? 0) + count.steps / this.#jobs.length;
      if (count?.keys !== undefined) cost.keys = (cost.keys ?? 0) + count.keys / this.#jobs.length;
      if (count?.held !== undefined) cost.held = Math.max(cost.held ?? 0, count.held);
    }
    return cost;
  }

  calls(): number[] {
    return this.#each(3, (job) => job.count?.().steps ?? 0);
  }

  /** `blocksRun` measures the work of a contender whose steps cannot be counted. */
  repeat(blocksRun: (work: () => unknown) => number): [number, number][] {
    const workOf = (job: TimedCall) => job.count?.().steps ?? blocksRun(job.run);
    return this.#each(6, (job) => [workOf(job), workOf(job)]);
  }

  /** Goes on for up to four times as long while the compiler is still changing the speed. */
  warm(milliseconds: number): boolean {
    const began = performance.now();
    const usedBefore = processorMilliseconds();
    // By the processor's clock, so that a busy machine does not cut the warm-up short.
    const isCold = () => processorMilliseconds() - usedBefore < milliseconds;
    let pass = Infinity;
    while (isCold() || performance.now() - began < 4 * milliseconds) {
      const before = pass;
      pass = ((this.time(milliseconds * 0.2, 0).nanoseconds as number) * this.#jobs.length) / 1e6;
      // As it goes, or a short pass would spend its warm-up on reading the clock.
      this.#passesPerSample = Math.ceil(SAMPLE_MILLISECONDS / pass);
      if (Math.abs(pass / before - 1) < SETTLED && !isCold()) break;
    }
    return pass > LONG_PASS_MILLISECONDS;
  }

  time(milliseconds: number, leastShare: number): Slice {
    const passes = this.#passesPerSample;
    const slice = this.#guard(1 + milliseconds / 1000, () =>
      timeSlice(() => this.#run(passes), milliseconds, leastShare),
    );
    for (const [index, answer] of this.#answers.entries()) this.#verify(index, answer);
    return { ...slice, nanoseconds: slice.nanoseconds && slice.nanoseconds / passes / this.#jobs.length };
  }

  #run(passes: number): void {
    const jobs = this.#jobs;
    for (let pass = 0; pass < passes; pass++) {
      for (let index = 0; index < jobs.length; index++) {
        this.#current = index;
        this.#answers[index] = jobs[index].run();
      }
    }
  }

  #each<T>(extraTimeouts: number, work: (job: TimedCall) => T): T[] {
    return this.#guard(extraTimeouts, () =>
      this.#jobs.map((job, index) => {
        this.#current = index;
        return work(job);
      }),
    );
  }

  #verify(index: number, returned: unknown): void {
    const answer = this.#adapter.read ? this.#adapter.read(returned) : returned;
    const wanted = this.#adapter.wanted(this.#cases[index].expected);
    const isRight =
      typeof wanted === "object" && wanted !== null
        ? Object.entries(wanted).every(([name, value]) => Object(answer)[name] === value)
        : answer === wanted;
    if (isRight) return;
    this.#current = index;
    throw this.#failure("wrong", `expected ${shown(wanted)}, got ${shown(answer)}`);
  }

  /** Only `vm` can interrupt a synchronous loop, and so tell which input hung. It is no sandbox here. */
  #guard<T>(extraTimeouts: number, work: () => T): T {
    const timeout = Math.ceil(this.#timeoutSeconds * (1 + extraTimeouts) * 1000);
    try {
      Object.assign(globalThis, { orecartWork: work });
      return runInThisContext("orecartWork()", { timeout, displayErrors: false });
    } catch (error) {
      if (error instanceof Failure) throw error;
      const { code, message } = Object(error);
      if (code === "does-not-fit") throw this.#failure(code, message);
      if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
        throw this.#failure("error", `threw ${describeError(error)}`);
      throw this.#failure(
        "timeout",
        `still running after ${this.#timeoutSeconds} s; --timeout allows longer`,
      );
    }
  }

  #failure(status: Fault["status"], message: string): Failure {
    const input = status === "does-not-fit" ? undefined : showInput(this.#cases[this.#current].input);
    return new Failure({ status, message, input });
  }
}

function shown(value: unknown): string {
  return inspect(value, { breakLength: Infinity, depth: 1, maxArrayLength: 8, maxStringLength: 80 });
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return shown(error);
  const message = error.message.replace(/\s*\n\s*/g, " ").slice(0, 300);
  return error.name === "Error" ? message : `${error.name}: ${message}`;
}
