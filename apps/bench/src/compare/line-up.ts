import { CART_STRATEGIES } from "@orecart/core";
import type { Fault, Rejection } from "@orecart/report/bench";
import {
  admit,
  type Contender,
  canEnter,
  LIBRARY_ORE_RUN,
  listContenders,
  requireKnown,
} from "./contenders.ts";
import { Heat, type Lane } from "./heat.ts";
import type { CompareOptions } from "./options.ts";
import { warn } from "./output/terminal.ts";
import {
  buildWorkloads,
  MAIN_WORKLOADS,
  QUICK_WORKLOADS,
  SWEEP,
  WORKLOAD_NAMES,
} from "./workloads/catalogue.ts";
import { ownFloors } from "./workloads/own-floors.ts";

const TOO_LARGE: Fault = {
  status: "skipped",
  message: "beyond the puzzle's limits; --large runs it here too",
};

/** Who runs on what, after the variants have been checked. */
export async function lineUp(options: CompareOptions) {
  const { floors, seed, timeout } = options;
  const listed = listContenders(options.strategy ?? [...CART_STRATEGIES], options.variant ?? []);
  const everything = options.quick ? QUICK_WORKLOADS : [...MAIN_WORKLOADS, SWEEP];
  const names = options.workload ?? (floors ? [] : everything);
  requireKnown("workload", names, WORKLOAD_NAMES);
  let skippedFloors = 0;
  const skip = (name: string, reason: string) => {
    skippedFloors++;
    warn(`skipped ${name}: ${reason}`);
  };
  const workloads = [...(floors ? ownFloors(floors, skip) : []), ...buildWorkloads(names, seed)];

  const contenders: Contender[] = [];
  const rejected: Rejection[] = [];
  for (const contender of listed) {
    const outcome = await admit(contender, seed, timeout);
    if ("entry" in outcome) contenders.push(outcome);
    else rejected.push(outcome);
  }
  if (contenders.some(({ kind }) => kind === "oreRun")) contenders.push(LIBRARY_ORE_RUN);

  const heats = workloads.map((workload) => {
    const isAskedFor = options.large || options.workload?.includes(workload.name);
    const lanes = contenders
      .filter((contender) => canEnter(contender, workload))
      .flatMap((contender): Lane[] => {
        if (contender.kind !== "oreRun" || !workload.isLarge || isAskedFor)
          return [{ contender, samples: [] }];
        return contender === LIBRARY_ORE_RUN ? [] : [{ contender, samples: [], fault: TOO_LARGE }];
      });
    return new Heat(workload, lanes, timeout);
  });
  const entered = heats.filter(({ lanes }) => lanes.length > 0);
  const idle = contenders.find(
    (contender) =>
      !entered.some(({ lanes }) => lanes.some((lane) => lane.contender === contender)) &&
      contender !== LIBRARY_ORE_RUN,
  );
  if (idle && (options.strategy || idle.kind)) {
    throw new Error(`${idle.name} can run on none of these workloads; add one with floors, such as typical`);
  }
  return { heats: entered, rejected, skippedFloors };
}
