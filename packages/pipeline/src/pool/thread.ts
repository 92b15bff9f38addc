/**
 * One worker thread, which has one task at a time. It is a piscina of its own, so that we know which runs it has
 * opened, and can end it without touching any other. piscina lets the process exit while the thread has no task.
 */
import { createRequire } from "node:module";
import type { Piscina } from "piscina";
import type { Briefing, Request, TaskResult } from "./task.ts";

/** A thread keeps at most this many runs open. It is reached only when more calls than this are under way at once. */
const MOST_OPEN_RUNS = 128;
/** A thread that does not heed a request to leave within this time is taken to be in an endless loop. */
const HEED_MS = 500;
/** One that would leave something behind if it were ended from outside is given this long. */
const LONGEST_LEAVE_MS = 10_000;

/** Returns piscina's options for a file built from a `.worker.ts`, which the app's start-worker.cjs loads. */
export function workerFile(worker: URL): { filename: string; argv: string[] } {
  return { filename: new URL("start-worker.cjs", worker).href, argv: [worker.href] };
}

/** A run, as a thread knows it. */
export type RunHandle = { readonly id: number; isOver: boolean };

export class Thread {
  readonly #piscina: Piscina<Request, unknown>;
  /** The worker sets this while it has child processes, or is on its way out. */
  readonly #needsTime = new Int32Array(new SharedArrayBuffer(4));
  /** The runs that the worker has open, oldest first. */
  readonly #runs = new Set<RunHandle>();
  #runsServed = 0;
  #isEnding = false;
  #watch: NodeJS.Timeout | undefined;
  /** Why the thread died, if it had no request to reject with that. */
  #error: unknown;

  /** `onEnded` is called once, however the thread ends. */
  constructor(worker: URL, onEnded: () => void) {
    // The command solves a lone input without a thread, and then need not load piscina.
    const { Piscina }: typeof import("piscina") = createRequire(import.meta.url)("piscina");
    this.#piscina = new Piscina({
      ...workerFile(worker),
      // With a minimum, piscina would replace a thread that has ended.
      minThreads: 0,
      maxThreads: 1,
      // A request to leave must get through while a task is running.
      concurrentTasksPerWorker: 2,
      // A copy would show later calls the environment as it was when the thread started.
      env: process.getBuiltinModule("node:worker_threads").SHARE_ENV,
      // By default each thread keeps up to 48 MB for new objects, though a block's objects are garbage after a few
      // megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      idleTimeout: Infinity,
      recordTiming: false,
    });
    this.#piscina.on("error", (error) => {
      this.#error = error;
    });
    this.#piscina.once("workerDestroy", () => {
      this.#isEnding = true;
      clearInterval(this.#watch);
      // piscina first rejects the running task with the cause. A request that is still queued is rejected here.
      queueMicrotask(() => {
        this.destroy();
        onEnded();
      });
    });
  }

  /** Whether it has ended, or has been asked to. */
  get isEnding(): boolean {
    return this.#isEnding;
  }

  /** Whether more than one run has used it. */
  get wasShared(): boolean {
    return this.#runsServed > 1;
  }

  /** Settles when the worker's code has loaded. */
  async start(): Promise<void> {
    try {
      await this.#piscina.run({ kind: "start", needsTime: this.#needsTime });
    } catch (error) {
      throw this.#error ?? error;
    }
  }

  hasOpen(run: RunHandle): boolean {
    return this.#runs.has(run);
  }

  /** Prepares the worker for a run's tasks, and has it drop what it kept for runs that are over. */
  async open(run: RunHandle, briefing: Briefing): Promise<void> {
    const stale = [...this.#runs].filter(({ isOver }) => isOver);
    if (this.#runs.size - stale.length >= MOST_OPEN_RUNS) stale.push([...this.#runs][0]);
    for (const each of stale) this.#runs.delete(each);
    this.#runsServed++;
    await this.#ask({ kind: "open", run: run.id, briefing, forget: stale.map(({ id }) => id) });
    this.#runs.add(run);
  }

  async solve(run: RunHandle, items: unknown): Promise<TaskResult> {
    return (await this.#ask({ kind: "solve", run: run.id, items })) as TaskResult;
  }

  /** Asks the thread to end itself, which leaves nothing behind, and ends it from outside if it does not. */
  end(): void {
    if (this.#isEnding) return;
    this.#isEnding = true;
    this.#piscina.run({ kind: "leave" }).catch(() => {});
    const deadline = performance.now() + LONGEST_LEAVE_MS;
    this.#watch = setInterval(() => {
      if (Atomics.load(this.#needsTime, 0) === 0 || performance.now() > deadline) this.destroy();
    }, HEED_MS);
  }

  /** Ends the thread from outside, at once. */
  destroy(): void {
    this.#piscina.destroy().catch(() => {});
  }

  #ask(request: Request): Promise<unknown> {
    // If the thread has ended, piscina would start another for the request.
    if (this.#isEnding) return Promise.reject(this.#error ?? new Error("the worker has ended"));
    return this.#piscina.run(request);
  }
}
