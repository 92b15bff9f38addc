/**
 * Times work only while the process has its core. The clock on the wall also runs while the system serves other
 * programs, so each sample is compared with the processor time that it used, and is set aside if that falls short.
 * Samples are much shorter than a scheduler's turn, so even a busy machine leaves most of them whole.
 */

export type Slice = {
  /** The mean time of the samples that were kept, if any were. It includes their garbage collection. */
  nanoseconds?: number;
  keptMilliseconds: number;
  setAsideMilliseconds: number;
};

/** A slice gives up after this many times its length, if too much of it was set aside. */
const MOST_STRETCH = 4;
/** This is several of a scheduler's turns, so that a rival for the core would show. */
const PROBE_MILLISECONDS = 30;

/** Repeats `sample` for `milliseconds`. A sample is kept if it had at least `leastShare` of a core, from 0 to 1. */
export function timeSlice(sample: () => void, milliseconds: number, leastShare: number): Slice {
  const kept = { samples: 0, working: 0, milliseconds: 0 };
  let setAside = 0;
  do {
    const { samples, working, elapsed, used } = untilProcessorClockMoves(sample);
    if (used >= leastShare * elapsed) {
      kept.samples += samples;
      kept.working += working;
      kept.milliseconds += elapsed;
    } else {
      setAside += elapsed;
    }
  } while (kept.milliseconds < milliseconds && kept.milliseconds + setAside < MOST_STRETCH * milliseconds);
  return {
    nanoseconds: kept.samples > 0 ? (1e6 * kept.working) / kept.samples : undefined,
    keptMilliseconds: kept.milliseconds,
    setAsideMilliseconds: setAside,
  };
}

/** Whether a process that only works gets at least `leastShare` of a core just now. */
export function hasFreeCore(leastShare: number): boolean {
  const { elapsed, used } = untilProcessorClockMoves(() => {
    const end = performance.now() + PROBE_MILLISECONDS;
    while (performance.now() < end);
  });
  return used >= leastShare * elapsed;
}

/** This takes one sample on most systems. On Windows the processor's clock moves only every 16 ms. */
function untilProcessorClockMoves(sample: () => void): {
  samples: number;
  working: number;
  elapsed: number;
  used: number;
} {
  const usedBefore = processorMilliseconds();
  const began = performance.now();
  let samples = 0;
  let working = 0;
  for (;;) {
    const start = performance.now();
    sample();
    const end = performance.now();
    samples++;
    working += end - start;
    const used = processorMilliseconds() - usedBefore;
    if (used > 0) return { samples, working, elapsed: end - began, used };
  }
}

export function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
