/** A user's workload file. */
import { findCycle } from "@orecart/core/cycles";
import { describeValue } from "@orecart/core/internal";
import { type Bundle, runBundle } from "@orecart/loader";
import { cycleCase, type Workload } from "../workloads/input.ts";
import type { Sequence } from "./sequences.ts";

const COMPARISONS = ["key", "hash", "equals"] as const;

export async function loadSequences(source: Bundle): Promise<Sequence[]> {
  const given = (await runBundle(source)).exported.default;
  const list = Array.isArray(given) ? given : [given];
  const expected = "expected { initial, next, key? }, or an array of those";
  if (list.length === 0) throw new Error(`its default export is empty; ${expected}`);
  return list.map((item, index) => {
    const place = item === given ? "its default export" : `sequence ${index + 1}`;
    if (typeof item !== "object" || item === null)
      throw new Error(`${place} is ${describeValue(item)}; ${expected}`);
    const missing = ["initial", "next"].find((name) => item[name] === undefined);
    if (missing) throw new Error(`${place} has no ${missing}; ${expected}`);
    const ways = COMPARISONS.filter((name) => item[name] !== undefined).map((name) => [name, item[name]]);
    const comparison = ways.length > 0 ? Object.fromEntries(ways) : undefined;
    return { initial: item.initial, next: item.next, comparison };
  });
}

/** Two strategies must agree on each answer, or the fault is the sequence's and no contender's. */
export async function survey(source: Bundle): Promise<Pick<Workload, "cases" | "comparedBy">> {
  const sequences = await loadSequences(source);
  const cases = sequences.map(({ initial, next, comparison }, index) => {
    const [cycle, again] = (["sedgewick", "brent"] as const).map((strategy) =>
      findCycle(initial, next, { ...comparison, strategy }),
    );
    if (cycle.outcome === "undecided")
      throw new Error(`sequence ${index + 1} neither ended nor repeated a state in ${cycle.steps} steps`);
    if (JSON.stringify(cycle) !== JSON.stringify(again)) {
      throw new Error(
        `sequence ${index + 1} gave two different answers; expected a pure next, and a key that holds the whole state`,
      );
    }
    return cycleCase({ kind: "own", index }, cycle);
  });
  const comparedBy = COMPARISONS.filter((name) => sequences.some(({ comparison }) => comparison?.[name]));
  return { cases, comparedBy: comparedBy.length > 0 ? comparedBy : undefined };
}
