import { causeOf, RunError } from "@orecart/messages";
import type { Piscina } from "piscina";
import type { Item, Job, Result } from "../job.ts";
import { type Reply, SLICE_MS } from "./reply.ts";

/** An item and, once it is solved, its result. */
export type Slot<T> = { item: T; result: Result | undefined };

type Chunk<T> = { slots: Slot<T>[] /** How often it has ended a worker. */; deaths: number };

const MAX_CHUNK = 1024;
const MAX_CHUNK_BYTES = 1 << 20;

/** Fills slots on worker threads, in chunks sized to take about one slice of time. */
export class Pool<T extends Item> {
  #piscina: Promise<Piscina> | undefined;
  /** Oldest first, so that the rows holding up the output are solved first. */
  readonly #waiting: Chunk<T>[] = [];
  #running = 0;
  #chunkSize = 1;
  #closed: Promise<void> | undefined;

  constructor(
    readonly job: Job<T>,
    readonly workers: number,
    readonly events: { solved(slots: Slot<T>[]): void; failed(error: unknown): void },
  ) {}

  submit(slots: Slot<T>[]): void {
    if (slots.length > 0) this.#waiting.push({ slots, deaths: 0 });
    this.#dispatch();
  }

  close(): Promise<void> {
    this.#closed ??= Promise.resolve(this.#piscina?.then((piscina) => piscina.destroy()).catch(() => {}));
    return this.#closed;
  }

  #dispatch(): void {
    // A quick chunk has another queued behind it, so that no worker waits for this thread.
    const limit = this.workers * (this.#chunkSize > 8 ? 2 : 1);
    while (this.#running < limit && this.#waiting.length > 0 && !this.#closed) {
      this.#running++;
      this.#run(this.#take()).then(() => {
        this.#running--;
        this.#dispatch();
      }, this.events.failed);
    }
  }

  #take(): Chunk<T> {
    const [first] = this.#waiting;
    const size = first.deaths > 0 ? 1 : this.#chunkSize;
    const slots: Slot<T>[] = [];
    for (
      let bytes = 0;
      slots.length < size && bytes < MAX_CHUNK_BYTES && this.#waiting[0]?.deaths === first.deaths;
    ) {
      const source = this.#waiting[0].slots;
      let count = 0;
      while (count < source.length && slots.length + count < size && bytes < MAX_CHUNK_BYTES) {
        bytes += this.job.weigh(source[count++].item);
      }
      slots.push(...source.splice(0, count));
      if (source.length === 0) this.#waiting.shift();
    }
    return { slots, deaths: first.deaths };
  }

  async #run({ slots, deaths }: Chunk<T>): Promise<void> {
    const { job } = this;
    this.#piscina ??= this.#start();
    const piscina = await this.#piscina;
    if (this.#closed) return;
    const items = slots.map((slot) => slot.item);
    const { payload, transfer } = job.pack?.(items) ?? { payload: items, transfer: [] };
    let reply: Reply;
    try {
      reply = await piscina.run(payload, { transferList: transfer as never });
    } catch (error) {
      if (this.#closed) return;
      // Any item of the chunk may be to blame, so each is tried again alone.
      if (deaths === 0) this.#waiting.unshift({ slots, deaths: 1 });
      else this.#fill(slots, [job.lost(items[0], causeOf(error))]);
      return;
    }
    const results: Result[] = JSON.parse(reply.results);
    const fits = Math.floor((results.length * SLICE_MS) / 2 / Math.max(reply.ms, 0.01));
    this.#chunkSize = Math.max(1, Math.min(fits, this.#chunkSize * 16, MAX_CHUNK));
    if (results.length < slots.length) this.#waiting.unshift({ slots: slots.splice(results.length), deaths });
    this.#fill(slots, results);
  }

  #fill(slots: Slot<T>[], results: Result[]): void {
    for (let index = 0; index < slots.length; index++) slots[index].result = results[index];
    this.events.solved(slots);
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const piscina = new Piscina({
      filename: this.job.worker.href,
      workerData: this.job.workerData,
      minThreads: Math.min(this.workers, 2),
      maxThreads: this.workers,
      idleTimeout: 60_000,
      recordTiming: false,
    });
    // A worker that dies on a task rejects that task. This is for one that cannot even start.
    piscina.on("error", (error) =>
      this.events.failed(new RunError("worker-failed", `a worker failed: ${causeOf(error)}`)),
    );
    return piscina;
  }
}
