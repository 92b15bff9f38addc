import { CYCLE_STRATEGIES, type CycleStrategy, findCycle } from "@orecart/core/cycles";
import { countCalls } from "@orecart/core/internal";
import type { Detection } from "@orecart/report/bench";
import { DETECTION } from "@orecart/report/bench-summary";
import type { Lane } from "./heat.ts";
import { MeasuringProcess } from "./measure/measuring-process.ts";
import { faultOf } from "./measure/protocol.ts";
import { warn } from "./output/terminal.ts";
import { mean } from "./statistics.ts";
import { mappings } from "./workloads/generated.ts";
import { cycleCase, numberSequence } from "./workloads/input.ts";

const THEORY: Partial<Record<CycleStrategy, number>> = {
  "hash-set": 1,
  floyd: 2.47,
  brent: 1.58,
  gosper: 1.22,
  nivasch: 1.25,
  "nivasch-multi": 1.05,
};

function sequencesOf(seed: number) {
  return mappings(seed, DETECTION.mappings, 2 ** DETECTION.bits).map((input) => {
    const next = numberSequence(input);
    return { next, ...cycleCase(input, findCycle(0, next)) };
  });
}

/** How many calls of `next` each strategy spends for each one that cannot be avoided. */
export function measureDetection(strategies: string[], seed: number): Detection[] {
  const sequences = sequencesOf(seed);
  return CYCLE_STRATEGIES.filter((strategy) => strategies.includes(strategy)).map((strategy) => {
    const counts = sequences.map(({ next, length }) => ({
      needed: length,
      ...countCalls(0, next, { strategy }),
    }));
    return {
      strategy,
      untilRepeat: mean(counts.map(({ untilRepeat, needed }) => untilRepeat / needed)),
      theory: THEORY[strategy],
      withStart: mean(counts.map(({ steps, needed }) => steps / needed)),
    };
  });
}

/** The same for variants, but the moment at which one first sees a repeat cannot be known. */
export async function measureVariants(
  lanes: Lane[],
  seed: number,
  timeoutSeconds: number,
): Promise<Detection[]> {
  const variants = lanes.filter(({ contender }) => contender.kind === "findCycle");
  const cases = variants.length > 0 ? sequencesOf(seed) : [];
  const rows: Detection[] = [];
  for (const {
    contender: { identity, entry },
  } of variants) {
    const count = async (process: MeasuringProcess) => {
      await process.ask("load", entry);
      await process.ask("take", cases);
      const calls = await process.ask("calls");
      rows.push({
        strategy: identity.contender,
        withStart: mean(calls.map((steps, at) => steps / cases[at].length)),
      });
    };
    const fault = await faultOf(() => MeasuringProcess.use(timeoutSeconds, count));
    if (fault) warn(`the table of calls leaves out ${identity.contender}: ${fault.message}`);
  }
  return rows;
}
