/**
 * The piscina that all the runs in a process share, for each worker's file. Its queue is first in, first out. A run has
 * only a few tasks in it at once, and a task is short unless a single item is slow, so a large run takes turns with a
 * small one.
 *
 * piscina can end a thread only from outside, which leaks that thread's child processes and opening files (see
 * leave.ts). So we ask a thread to end itself, and use piscina's abort only on one that is in an endless loop.
 */
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { FINISH_MS, Flag, type Request, type Task, type TaskResult } from "./task.ts";

/** The threads end when the pool has had no task for this long. */
const IDLE_MS = 60_000;
/** A thread that has not left this long after it should have is taken to be in an endless loop. */
const HEED_MS = 500;
/** One that would leave something behind if it were ended from outside is given this long. */
const LONGEST_LEAVE_MS = 10_000;

/** Returns piscina's options for a file built from a `.worker.ts`, which needs a copy of public/start-worker.cjs beside it. */
export function workerFile(worker: URL): { filename: string; argv: string[] } {
  return { filename: new URL("start-worker.cjs", worker).href, argv: [worker.href] };
}

const pools = new Map<string, Pool>();

/**
 * Users' puzzles are kept apart from the built-in ones, since their code can change anything in its thread. A piscina's
 * size is fixed, so a run that asks for more workers than there are cores has one of that size.
 */
export function poolFor(worker: URL, runsUserCode: boolean, workers: number): Pool {
  const size = Math.max(availableParallelism(), workers);
  const key = `${worker.href} ${runsUserCode} ${size}`;
  const pool = pools.get(key) ?? new Pool(worker, size);
  pools.set(key, pool);
  return pool;
}

/** Ends every thread at once, for a process that is about to exit. */
export function destroyPools(): void {
  for (const pool of pools.values()) pool.destroy();
  pools.clear();
}

/** A task that has been sent. `stop` gives it up, for a run that has ended. */
export type SentTask = { result: Promise<TaskResult>; wasOpened(): boolean; stop(): void };

export class Pool {
  /** The ids of the runs that are under way. */
  readonly runs = new Set<number>();
  runsBegun = 0;
  readonly #piscina: Piscina<Request, TaskResult>;
  #unfinished = 0;
  #starting: Promise<unknown> | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(worker: URL, size: number) {
    // The command solves a lone input without a thread, and then need not load piscina.
    const { Piscina }: typeof import("piscina") = createRequire(import.meta.url)("piscina");
    this.#piscina = new Piscina({
      ...workerFile(worker),
      // With a minimum, piscina would replace a thread that has left.
      minThreads: 0,
      maxThreads: size,
      stricterFIFO: true,
      // A copy would show later calls the environment as it was when the thread started.
      env: process.getBuiltinModule("node:worker_threads").SHARE_ENV,
      // By default each thread keeps up to 48 MB for new objects, though a block's objects are garbage after a few
      // megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      idleTimeout: Infinity,
      recordTiming: false,
    });
    // This comes from a thread with no task. If it was the last, none could be started, and the queue must fail.
    this.#piscina.on("error", () => {
      if (this.#piscina.threads.length === 0) this.destroy();
    });
  }

  /** Starts a thread, so that it loads while this one is still finding work for it. */
  startThread(): void {
    this.#starting = this.#piscina.run("wake").catch(() => {});
  }

  send(task: Pick<Task, "run" | "briefing" | "items">): SentTask {
    const flags = new Int32Array(new SharedArrayBuffer(4 * Flag.Count));
    const isSet = (flag: Flag) => Atomics.load(flags, flag) === 1;
    const ending = new AbortController();
    let watch: NodeJS.Timeout | undefined;
    const result = this.#run({ ...task, flags, runs: [...this.runs] }, ending.signal);
    const stop = () => {
      Atomics.store(flags, Flag.Over, 1);
      const deadline = performance.now() + LONGEST_LEAVE_MS;
      // A task that has not begun returns as soon as it does.
      watch ??= setInterval(() => {
        if (isSet(Flag.Begun) && (!isSet(Flag.NeedsTime) || performance.now() > deadline)) ending.abort();
      }, FINISH_MS + HEED_MS);
    };
    return { result: result.finally(() => clearInterval(watch)), wasOpened: () => isSet(Flag.Opened), stop };
  }

  destroy(): void {
    this.#piscina.destroy().catch(() => {});
  }

  async #run(task: Task, signal: AbortSignal): Promise<TaskResult> {
    clearTimeout(this.#idle);
    this.#unfinished++;
    try {
      // The first task waits for that thread, or piscina would start another for it.
      const starting = this.#starting;
      this.#starting = undefined;
      if (starting) await starting;
      return await this.#piscina.run(task, { signal });
    } catch (error) {
      // piscina starts a thread only when it is given a task, so without this the queue would wait for the lost one.
      if (this.#piscina.queueSize > 0) this.#tell("wake");
      throw error;
    } finally {
      // Each of these ends its thread, so each thread gets one.
      const endThreads = () => this.#piscina.threads.map(() => this.#tell("leave"));
      if (--this.#unfinished === 0) this.#idle = setTimeout(endThreads, IDLE_MS).unref();
    }
  }

  #tell(request: "wake" | "leave"): void {
    this.#piscina.run(request).catch(() => {
      if (request === "leave" && this.#piscina.queueSize > 0) this.#tell("wake");
    });
  }
}
