import { GCProfiler, getHeapCodeStatistics, getHeapStatistics } from "node:v8";

const TRIES = 3;
/** V8's count of its heap can be out by most of a page, so less growth than that may be none. Buffers are exact. */
const HEAP_PAGE = 2 ** 18;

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
    return Math.max(0, this.#buffers) + (this.#objects > HEAP_PAGE ? this.#objects : 0);
  }

  #note(sign: number): void {
    collect();
    const code = getHeapCodeStatistics();
    const { used_heap_size, external_memory } = getHeapStatistics();
    this.#objects += sign * (used_heap_size - code.code_and_metadata_size - code.bytecode_and_metadata_size);
    this.#buffers += sign * external_memory;
  }
}

/**
 * The most that the heap and its buffers grow during a call. They grow only between collections, so the peak is
 * just before one of those or at the end. The least of a few tries leaves out what the compiler allocates.
 * It needs `--expose-gc`.
 */
export function peakBytes(call: () => unknown): number {
  const least = (work: () => unknown) => Math.min(...Array.from({ length: TRIES }, () => growth(work)));
  return Math.max(0, least(call) - least(() => undefined));
}

function growth(call: () => unknown): number {
  // A full collection would also throw away optimised code.
  collect({ type: "minor" });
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

/** Buffers are given back only by the collection after the one that finds them dead. */
function collect(...options: [{ type: "minor" }] | []): void {
  for (let time = 0; time < 2; time++) Reflect.apply(globalThis.gc as () => void, undefined, options);
}

function used(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
