import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Fault } from "@orecart/report/bench";
import { Failure, type MeasuringResponse, type Requests } from "./protocol.ts";

/** On a busy machine a background compiler can still be waiting for a core when the warm-up ends. */
export const TIMING_FLAGS = ["--no-concurrent-recompilation"];
/** One thread, and no freeing of idle code, make the figures for memory repeatable. */
export const MEMORY_FLAGS = ["--expose-gc", "--single-threaded", "--no-flush-bytecode"];

/** How many timeouts each request may take. The process notices a hang itself; this is for when it cannot. */
const TIMEOUTS_ALLOWED: Record<keyof Requests, number> = {
  watch: 1,
  load: 1,
  take: 1,
  survey: 2,
  learn: 1,
  check: 1,
  repeat: 8,
  calls: 4,
  count: 4,
  cost: 26,
  warm: 3,
  time: 3,
  profile: 3,
};
const GRACE_SECONDS = 3;

/** A fresh Node process that answers one request at a time. */
export class MeasuringProcess {
  readonly #child: ChildProcess;
  readonly #timeoutSeconds: number;
  readonly #closed: Promise<Fault>;

  /** Gives what `work` does with a process of its own. */
  static async use<T>(
    timeoutSeconds: number,
    work: (process: MeasuringProcess) => Promise<T>,
    flags?: string[],
  ): Promise<T> {
    const process = new MeasuringProcess(timeoutSeconds, flags);
    return work(process).finally(() => process.end());
  }

  constructor(timeoutSeconds: number, flags = TIMING_FLAGS) {
    const child = fork(new URL("measure.worker.js", import.meta.url), [String(timeoutSeconds)], {
      execArgv: flags,
      // Reading extra certificates can double a process's start-up, and this one opens no connection.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let cause = "";
    child.stderr?.on("data", (chunk) => {
      cause = /^(FATAL ERROR|\w*Error): .*/m.exec(String(chunk))?.[0] ?? cause;
    });
    this.#child = child;
    this.#timeoutSeconds = timeoutSeconds;
    this.#closed = new Promise((resolve) => {
      child.on("error", ({ message }) => resolve({ status: "error", message }));
      child.on("exit", (code, signal) => {
        const message = `its process ended with ${signal ?? `exit code ${code}`}${cause && `: ${cause}`}`;
        resolve({ status: "error", message });
      });
    });
  }

  /** Throws a `Failure` if the contender fails, hangs or takes its process down. */
  async ask<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<Awaited<ReturnType<Requests[Name]>>> {
    const seconds = this.#timeoutSeconds * TIMEOUTS_ALLOWED[name] + GRACE_SECONDS;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<MeasuringResponse>((resolve) => {
      const fault: Fault = {
        status: "timeout",
        message: `no answer in ${seconds} s; --timeout allows longer`,
      };
      timer = setTimeout(resolve, seconds * 1000, { fault });
      this.#closed.then((fault) => resolve({ fault }));
      this.#child.once("message", (message) => resolve(message as MeasuringResponse));
      // A failed send means the process is gone, which `#closed` explains better.
      this.#child.send({ name, args }, () => {});
    });
    clearTimeout(timer);
    if ("fault" in reply) throw new Failure(reply.fault);
    return reply.value as Awaited<ReturnType<Requests[Name]>>;
  }

  async end(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#closed;
    this.#child.stderr?.destroy();
  }
}

/** `map`, with as many items under way as there are cores. */
export async function onEachCore<T, R>(items: T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const drain = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return results;
}
