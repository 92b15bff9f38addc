import { GCProfiler, getHeapStatistics } from "node:v8";

const TRIES = 3;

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
  globalThis.gc?.({ type: "minor" });
  const profiler = new GCProfiler();
  profiler.start();
  const before = used();
  call();
  const after = used();
  const peaks = profiler.stop().statistics.map(({ beforeGC }) => {
    return beforeGC.heapStatistics.usedHeapSize + beforeGC.heapStatistics.externalMemory;
  });
  return peaks.reduce((most, peak) => Math.max(most, peak), after) - before;
}

function used(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
