/** Turns a solution's first failure into a small floor and, where the answers allow, a named mistake. */
import { parseFloor, simulate } from "@orecart/core";
import type { NamedMistake } from "@orecart/puzzles/cart/judging";
import { isLegal, LEFTOVER_STATE, nameMistake, shrinking } from "@orecart/puzzles/cart/judging";
import { isLimit } from "../sandbox/outcome.ts";
import { isRight, observe, type Question, type Retrials, type Trial } from "./trial.ts";

/** The effort of explaining is bounded by counts, like everything else, so the floor found is always the same. */
const MOST_RUNS = 250;
/** Shares of the limit on work: for all the runs together, for one, and for one that is expected never to end. */
const ALL_WORK = 1 / 5;
const PROBE_WORK = 1 / 25;
const HASTY_WORK = 1 / 100;
/** Confirming a shrunk floor costs a whole limit again, which is not worth it for a floor of this many squares. */
const SMALL_ENOUGH = 20;
/** A teacher's floor may be far larger than the puzzle's, and listing its smaller neighbours would not be cheap. */
const TOO_LARGE = 2500;

export type Explanation = { trial: Trial; after?: Question[]; mistake?: NamedMistake };

/** `trials` are the suite's floors in the order run, and `first` is the index of the first failure. */
export async function explain(
  trials: readonly Trial[],
  first: number,
  retrials: Retrials,
): Promise<Explanation> {
  const failed = trials[first];
  const { work } = retrials.limits;
  const hitLimit = isLimit(failed.outcome);
  const alone = first === 0 ? failed : await retrials.run(failed, hitLimit ? work * HASTY_WORK : work);
  retrials.work = 0;
  if (isRight(alone)) {
    return { ...(await findEarlierCall(failed, trials.slice(0, first), retrials)), mistake: LEFTOVER_STATE };
  }

  const { smallest, probes } = hitLimit
    ? await shrinkLimit(failed, retrials)
    : await shrink(alone, retrials, work * PROBE_WORK, (trial) => trial.outcome.kind === alone.outcome.kind);
  const evidence = [...trials, ...probes].filter(({ rows }) => isLegal(rows));
  return { trial: smallest, mistake: nameMistake(evidence.map(observe)) };
}

function hasEffortLeft({ runs, work, limits }: Retrials): boolean {
  return runs < MOST_RUNS && work < limits.work * ALL_WORK;
}

/** One earlier floor that is enough to cause the failure, or else all of them. */
async function findEarlierCall(failed: Trial, earlier: Trial[], retrials: Retrials): Promise<Explanation> {
  if (!isLimit(failed.outcome)) {
    for (const question of earlier.toReversed()) {
      if (!hasEffortLeft(retrials)) break;
      const trial = await retrials.run(failed, retrials.limits.work, [question]);
      if (trial.outcome.kind === failed.outcome.kind && !isRight(trial)) return { trial, after: [question] };
    }
  }
  return { trial: failed, after: earlier };
}

async function shrink(failed: Trial, retrials: Retrials, work: number, isAlike: (trial: Trial) => boolean) {
  const probes: Trial[] = [];
  let smallest = failed;
  if (areaOf(failed) > TOO_LARGE) return { smallest, probes };
  const search = shrinking(failed.rows);
  for (let next = search.next(); !next.done && hasEffortLeft(retrials); ) {
    const rows = next.value;
    const run = simulate(parseFloor(rows), { maxSteps: 1_000_000 });
    const trial =
      run.outcome === "undecided" ? undefined : await retrials.run({ rows, expected: run.score }, work);
    const fails = trial !== undefined && !isRight(trial) && isAlike(trial);
    if (trial && !isLimit(trial.outcome)) probes.push(trial);
    if (fails) smallest = trial;
    next = search.next(fails);
  }
  return { smallest, probes };
}

/** Shrinks under a small limit, then confirms the floor found under the real one. */
async function shrinkLimit(failed: Trial, retrials: Retrials) {
  const unshrunk = { smallest: failed, probes: [] };
  if (areaOf(failed) <= SMALL_ENOUGH) return unshrunk;
  const { work } = retrials.limits;
  const { smallest, probes } = await shrink(failed, retrials, work * HASTY_WORK, ({ outcome }) =>
    isLimit(outcome),
  );
  if (smallest === failed) return unshrunk;
  const confirmed = await retrials.run(smallest, work);
  return confirmed.outcome.kind === failed.outcome.kind ? { smallest: confirmed, probes } : unshrunk;
}

function areaOf({ rows }: Question): number {
  return rows.length * rows[0].length;
}
