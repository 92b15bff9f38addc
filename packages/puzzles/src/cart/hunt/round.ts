import { LEGAL_SIDE } from "@orecart/core/internal";
import { randomBelow, seededRandom } from "@orecart/core/puzzle";
import { anneal, emptyFloor, type Find, type Goal } from "./anneal.ts";

const SEEDS = 2 ** 32;
/** A reheating must gain this much to earn another. */
const WORTHWHILE = 1.002;
/** Below these lengths a 12 × 12 floor's switches are wired too poorly for polish to bring it near a record. */
const PROMISING: Record<Goal, number> = { exit: 19_000, loop: 25_000 };

export type Round = { goal: Goal; seed: number; height: number; width: number };

/**
 * One round of a hunt, from an empty floor. The first cooling settles how the switches are wired, which later
 * changes seldom alter; gentle reheatings then stretch the tracks between them. Many short rounds beat one long one.
 */
export function huntRound({ goal, seed, height, width }: Round, isOver?: () => boolean): Find {
  // On a smaller floor every change is more drastic, so the search must be hotter, and runs are far shorter.
  const share = (height * width) / LEGAL_SIDE ** 2;
  const promising = PROMISING[goal] * share ** 2;
  const random = seededRandom(seed);
  const common = () => ({ goal, seed: randomBelow(random, SEEDS), isOver });
  let best = anneal({
    ...common(),
    tries: 400_000,
    hot: 0.09 / share,
    cold: 0.01 / share,
    from: emptyFloor(height, width),
  });
  for (let misses = 0; best.length >= promising && misses < 2 && !isOver?.(); ) {
    const find = anneal({ ...common(), tries: 400_000, hot: 0.025 / share, cold: 0.003, from: best.rows });
    misses = find.length > best.length * WORTHWHILE ? 0 : misses + 1;
    best = find;
  }
  return best;
}

/** The seed of each round. The first is `seed` itself, so any round can be replayed alone. */
export function* roundSeeds(seed: number): Generator<number, never> {
  const random = seededRandom(seed);
  yield seed;
  for (;;) yield randomBelow(random, SEEDS);
}
