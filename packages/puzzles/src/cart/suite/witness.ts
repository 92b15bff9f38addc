/** Finds a witness for a mistake: a small floor on which a solution with that mistake gives a wrong answer. */
import { oreRun } from "@orecart/core";
import { LEGAL_SIDE, LEGAL_SWITCHES } from "@orecart/core/internal";
import { type Random, randomBelow } from "@orecart/core/puzzle";
import type { Variant } from "../mistakes/flawed-run.ts";
import { flawedAnswer } from "../mistakes/flawed-run.ts";
import { shrinking } from "../shrink.ts";
import { type FloorSize, type Position, tour, twinTour, withOre } from "./tours.ts";

type Rows = readonly string[];

const MOST_ATTEMPTS = 150;

export function catches(rows: Rows, variant: Variant): boolean {
  return flawedAnswer(rows, variant) !== String(oreRun(rows));
}

/**
 * Looks for a witness among the `known` floors, then among new tours, and shrinks the one that it finds. For a
 * variant with a cap it tries only the known floors, since no new tour is longer than they are.
 */
export function findWitness(random: Random, variant: Variant, known: readonly Rows[]): Rows | undefined {
  let found = known.find((rows) => catches(rows, variant));
  for (let attempt = 0; !found && !variant.cap && attempt < MOST_ATTEMPTS; attempt++) {
    const rows = withOre(random, aimedTour(random, variant), 0.7);
    if (catches(rows, variant)) found = rows;
  }
  if (!found) return undefined;

  const search = shrinking(found);
  for (let next = search.next(); !next.done; ) {
    const fails = catches(next.value, variant);
    if (fails) found = next.value;
    next = search.next(fails);
  }
  return found;
}

function aimedTour(random: Random, { twins }: Variant): Rows {
  const side = () => (random() < 0.5 ? LEGAL_SIDE : 3 + randomBelow(random, LEGAL_SIDE - 2));
  const shape = { height: side(), width: side() };
  const pairs = twins ? pairsNamedAlike(shape, twins) : [];
  if (pairs.length > 0) return twinTour(random, shape, pairs[randomBelow(random, pairs.length)]);
  return tour(random, shape, 1000, randomBelow(random, LEGAL_SWITCHES + 1));
}

function pairsNamedAlike(shape: FloorSize, name: NonNullable<Variant["twins"]>): Position[][] {
  const spots = Array.from({ length: shape.height * shape.width }, (_, index) => ({
    ...shape,
    row: Math.floor(index / shape.width),
    col: index % shape.width,
  }));
  return spots.flatMap((first, index) =>
    spots
      .slice(index + 1)
      .filter((second) => name(first) === name(second))
      .map((second) => [first, second]),
  );
}
