/** One contender on one workload, inside the process that runs nothing else. */
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import type { Cost, Fault } from "@orecart/report/bench";
import { Bench } from "tinybench";
import { type Case, showInput, stepsOf } from "../workloads/input.ts";
import { peakBytes } from "./peak-memory.ts";
import { Failure } from "./protocol.ts";
import type { Job, Solver } from "./solver.ts";

/** A sample this long makes the clock's own cost negligible. */
const SAMPLE_MILLISECONDS = 0.2;
const SETTLED = 0.2;

export class Trial {
  readonly #solver: Solver;
  readonly #cases: Case[];
  readonly #jobs: Job[];
  readonly #timeoutSeconds: number;
  /** Kept so that no call can be optimised away, and so that timed calls can be checked too. */
  readonly #answers: unknown[];
  #current = 0;
  #passesPerSample = 1;

  constructor(solver: Solver, cases: Case[], timeoutSeconds: number) {
    this.#solver = solver;
    this.#cases = cases;
    this.#jobs = cases.map(({ input }) => solver.job(input));
    this.#timeoutSeconds = timeoutSeconds;
    this.#answers = cases.map(() => undefined);
  }

  check(): void {
    this.#guard(0, () => {
      for (const [index, job] of this.#jobs.entries()) {
        this.#current = index;
        this.#verify(index, job.run());
      }
    });
  }

  cost(): Cost {
    const lengths = this.#cases.map(({ expected }) => stepsOf(expected));
    const longest = lengths.reduce((best, steps, index) => (steps > lengths[best] ? index : best), 0);
    // Memory comes first, since counting makes the optimised code fall back.
    const cost: Cost = { peakBytes: this.#guard(3, () => peakBytes(this.#jobs[longest].run)) };
    for (const count of this.#guard(3, () => this.#jobs.map((job) => job.count?.()))) {
      if (count) cost.steps = (cost.steps ?? 0) + count.steps / this.#jobs.length;
      if (count?.held !== undefined) cost.held = Math.max(cost.held ?? 0, count.held);
    }
    return cost;
  }

  /** Goes on for up to four times as long while the compiler is still changing the speed. */
  warm(milliseconds: number): void {
    const began = performance.now();
    let time = this.time(milliseconds * 0.6);
    while (performance.now() - began < 4 * milliseconds) {
      const before = time;
      time = this.time(milliseconds * 0.2);
      if (Math.abs(time / before - 1) < SETTLED && performance.now() - began >= milliseconds) break;
    }
    const passMilliseconds = (time * this.#jobs.length) / 1e6;
    this.#passesPerSample = Math.ceil(SAMPLE_MILLISECONDS / passMilliseconds);
  }

  /** The mean, not the median, so that garbage collection is paid for. */
  time(milliseconds: number): number {
    const passes = this.#passesPerSample;
    const bench = new Bench({ time: milliseconds, iterations: 1, warmup: false, throws: true });
    const { tasks } = bench.add("pass", () => this.#run(passes), { async: false });
    this.#guard(1 + milliseconds / 1000, () => bench.runSync());
    for (const [index, answer] of this.#answers.entries()) this.#verify(index, answer);
    const { result } = tasks[0];
    if (result.state !== "completed") throw new Error(`the timing ended as ${result.state}`);
    return (result.latency.mean * 1e6) / passes / this.#jobs.length;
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

  #verify(index: number, answer: unknown): void {
    const wanted = this.#solver.wanted(this.#cases[index].expected);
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
  return error instanceof Error ? `${error.name}: ${error.message.slice(0, 300)}` : shown(error);
}
