import { CYCLE_STRATEGIES, type CycleStrategy, findCycle } from "@orecart/core/cycles";
import { countCalls } from "@orecart/core/internal";
import type { Detection } from "@orecart/report/bench";
import { mean } from "./statistics/intervals.ts";
import { mappings } from "./workloads/generated.ts";
import { numberSequence, stepsOf } from "./workloads/input.ts";

export const DETECTION_MAPPINGS = 2000;
export const DETECTION_BITS = 16;

const THEORY: Partial<Record<CycleStrategy, number>> = {
  "hash-set": 1,
  floyd: 2.47,
  brent: 1.58,
  gosper: 1.22,
  nivasch: 1.25,
  "nivasch-multi": 1.05,
};

/** How many calls of `next` each strategy spends for each one that cannot be avoided. */
export function measureDetection(strategies: string[], seed: number): Detection[] {
  const sequences = mappings(seed, DETECTION_MAPPINGS, 2 ** DETECTION_BITS).map((input) => {
    const next = numberSequence(input);
    return { next, needed: stepsOf(findCycle(0, next)) };
  });
  return CYCLE_STRATEGIES.filter((strategy) => strategies.includes(strategy)).map((strategy) => {
    const counts = sequences.map(({ next, needed }) => ({ needed, ...countCalls(0, next, { strategy }) }));
    return {
      strategy,
      untilRepeat: mean(counts.map(({ untilRepeat, needed }) => untilRepeat / needed)),
      theory: THEORY[strategy],
      withStart: mean(counts.map(({ steps, needed }) => steps / needed)),
    };
  });
}
