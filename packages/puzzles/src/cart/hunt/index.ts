import { LEGAL_SIDE } from "@orecart/core/internal";
import { randomBelow, seededRandom } from "@orecart/core/puzzle";
import { anneal, emptyFloor, type Find, type Goal } from "./anneal.ts";

export type { Find, Goal };

const SEEDS = 2 ** 32;
/**
 * A reheating counts as progress if it multiplies the length by more than this. Two in a row without progress end
 * the round.
 */
const WORTHWHILE = 1.002;
/**
 * A 12 × 12 floor is reheated only if its run is at least this long. In a shorter run the switches are connected
 * too poorly for small changes to bring it near a record.
 */
const PROMISING: Record<Goal, number> = { exit: 19_000, loop: 25_000 };

export type Round = { goal: Goal; seed: number; height: number; width: number };

/**
 * Runs one round of a hunt, from an empty floor. The first annealing settles how the switches are connected,
 * which later changes seldom alter. The floor is then reheated gently and annealed again, to lengthen the tracks
 * between them. Many short rounds find longer runs than one long round does.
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

/** Yields the seed of each round. The first is `seed` itself, so any round can be replayed alone. */
export function* roundSeeds(seed: number): Generator<number, never> {
  const random = seededRandom(seed);
  yield seed;
  for (;;) yield randomBelow(random, SEEDS);
}
