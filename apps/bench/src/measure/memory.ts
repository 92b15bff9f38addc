import { once } from "node:events";
import { GCProfiler, getHeapCodeStatistics, getHeapStatistics } from "node:v8";
import { Worker } from "node:worker_threads";

const TRIES = 3;
/** The largest of this many samples of a table that grows steadily is within about 6% of its final size. */
const SAMPLES = 16;
const LEAST_GAP_MILLISECONDS = 0.2;
/** Samples cannot show fewer bytes than this, so a call that allocates fewer is charged for all of them. */
const LEAST_SAMPLED = 2000;
/** Loading code and running it for the first time leave up to this much of V8's own data behind. Buffers are exact. */
const OWN_DATA = 50_000;

/** Adds up what stays allocated after some stretches of work. It needs `--expose-gc`, and otherwise costs nothing. */
export class KeptMemory {
  #objects = 0;
  #buffers = 0;

  async during<T>(work: () => T | Promise<T>): Promise<T> {
    if (!globalThis.gc) return work();
    this.#note(-1);
    const result = await work();
    this.#note(1);
    return result;
  }

  get bytes(): number {
    return Math.max(0, this.#buffers) + (this.#objects > OWN_DATA ? this.#objects : 0);
  }

  #note(sign: number): void {
    const { objects, buffers } = liveSizes();
    this.#objects += sign * objects;
    this.#buffers += sign * buffers;
  }
}

/**
 * The most memory that a call has in use at once, without its garbage. The call is repeated, and interrupted at
 * several moments to collect the garbage and measure what is left. It needs `--expose-gc`. `guard` stops work that
 * hangs.
 */
export async function peakBytes(call: () => unknown, guard: <T>(work: () => T) => T): Promise<number> {
  const began = performance.now();
  const allocated = guard(() => allocatedBytes(call));
  if (allocated < LEAST_SAMPLED) return allocated;
  const callMilliseconds = (performance.now() - began) / TRIES;
  const meanGapMilliseconds = Math.max(LEAST_GAP_MILLISECONDS, callMilliseconds / SAMPLES);
  onInterrupt(() => undefined);
  const interrupter = new Worker(new URL("interrupt.worker.js", import.meta.url), {
    execArgv: [],
    workerData: meanGapMilliseconds,
  });
  try {
    await once(interrupter, "message");
    return Math.min(
      allocated,
      guard(() => mostLiveDuring(call)),
    );
  } finally {
    await interrupter.terminate();
  }
}

function onInterrupt(orecartInterrupt: () => void): void {
  Object.assign(globalThis, { orecartInterrupt });
}

function mostLiveDuring(call: () => unknown): number {
  let isCalling = false;
  const inThisCall: number[] = [];
  const samples: number[] = [];
  onInterrupt(() => isCalling && inThisCall.push(liveBytes()));
  let before = liveBytes();
  while (samples.length < SAMPLES) {
    isCalling = true;
    call();
    isCalling = false;
    if (inThisCall.length === 0) continue;
    // V8 makes and drops data of its own, so a sample is compared with the moments on both sides of its call.
    const after = liveBytes();
    for (const size of inThisCall.splice(0)) samples.push(size - Math.max(before, after));
    before = after;
  }
  return Math.max(0, ...samples);
}

/**
 * The most that the heap and its buffers grow during a call, garbage included. They grow only between collections,
 * so the peak is just before one of those or at the end. The least of a few tries leaves out what the compiler
 * allocates.
 */
function allocatedBytes(call: () => unknown): number {
  const least = (work: () => unknown) => Math.min(...Array.from({ length: TRIES }, () => growth(work)));
  return Math.max(0, least(call) - least(() => undefined));
}

function growth(call: () => unknown): number {
  // A full collection would also throw away optimised code.
  for (let time = 0; time < 2; time++) collect({ type: "minor" });
  const profiler = new GCProfiler();
  profiler.start();
  const before = used();
  call();
  const after = used();
  const during = profiler
    .stop()
    .statistics.flatMap(({ beforeGC, afterGC }) => [beforeGC.heapStatistics, afterGC.heapStatistics])
    .map(({ usedHeapSize, externalMemory }) => usedHeapSize + externalMemory);
  // From the lowest point so far, since earlier calls' garbage may be freed on the way.
  let lowest = before;
  let most = 0;
  for (const size of [...during, after]) {
    lowest = Math.min(lowest, size);
    most = Math.max(most, size - lowest);
  }
  return most;
}

/** Compiled code is left out, since it is V8's choice and not the contender's. */
function liveSizes(): { objects: number; buffers: number } {
  // The profiler reads the heap's size as the collection ends. A moment later, a page that V8 has begun counts whole.
  const profiler = new GCProfiler();
  profiler.start();
  collect();
  const { usedHeapSize } = profiler.stop().statistics.slice(-1)[0].afterGC.heapStatistics;
  // Buffers are given back only by the collection after the one that finds them dead.
  collect({ type: "minor" });
  const code = getHeapCodeStatistics();
  const objects = usedHeapSize - code.code_and_metadata_size - code.bytecode_and_metadata_size;
  return { objects, buffers: getHeapStatistics().external_memory };
}

function liveBytes(): number {
  const { objects, buffers } = liveSizes();
  return objects + buffers;
}

function collect(...options: [{ type: "minor" }] | []): void {
  Reflect.apply(globalThis.gc as () => void, undefined, options);
}

function used(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
