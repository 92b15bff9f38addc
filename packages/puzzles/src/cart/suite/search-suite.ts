/**
 * Builds a suite from a seed. Some floors are searched for to catch a particular mistake in the catalogue. The
 * rest are made without it, and visit as many states as they can: a mistake in a key or a cap shows as soon as it
 * confuses any two of them.
 */
import { parseFloor, simulate } from "@orecart/core";
import { LEGAL_SIDE, LEGAL_SWITCHES } from "@orecart/core/internal";
import { type Random, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { RECORDS } from "../hunt/records.ts";
import { CATALOGUE } from "../mistakes/catalogue.ts";
import { BASICS } from "./basics.ts";
import { isLegal, type NamedFloor } from "./legal.ts";
import { bouncyRun, busyRun, lateLoop, longRun, loopTour, tour, withOre } from "./tours.ts";
import { catches, findWitness } from "./witness.ts";

const FULL = { height: LEGAL_SIDE, width: LEGAL_SIDE };
const SIDES = Array.from({ length: LEGAL_SIDE }, (_, index) => index + 1);
/** The suite has the longest run found for each of these, given as height, width and most switches. */
const LONG_RUNS = [
  [12, 12, 0],
  [12, 12, 1],
  [12, 12, 2],
  [12, 12, 3],
  [12, 12, 4],
  [2, 12, 6],
  [12, 2, 6],
  [3, 12, 6],
  [12, 3, 6],
  [4, 12, 6],
  [12, 4, 6],
  [5, 12, 6],
  [12, 5, 6],
  [4, 4, 6],
  [5, 5, 6],
];

/** The suite has a loop for each of these, given as height, width and most steps. */
const LOOPS = [
  [5, 12, 300],
  [12, 5, 1500],
];
const CROWDED_FLOORS = 40;

/** The same seed always gives the same floors. */
export function searchSuite(seed: number): NamedFloor[] {
  const random = seededRandom(seed);
  const shapes = [...everyShape(random), ...crowdedFloors(random), ...loops(random)];
  const tours = fullTours(random);
  const long = longRuns(random);
  const witnesses = witnessesForCatalogue(random, [...shapes, ...tours, ...long]);

  // Small floors run first, so that a first failure needs little shrinking.
  const rest = [...witnesses, ...shapes, ...tours, ...long].sort((a, b) => sizeOf(a) - sizeOf(b));
  const seen = new Set<string>();
  return [...BASICS, ...rest].filter(({ rows }) => {
    const text = rows.join();
    if (seen.has(text)) return false;
    seen.add(text);
    return true;
  });
}

function everyShape(random: Random): NamedFloor[] {
  return SIDES.flatMap((height) =>
    SIDES.map((width) => {
      const rows = tour(
        random,
        { height, width },
        5 * (height + width),
        randomBelow(random, LEGAL_SWITCHES + 1),
      );
      return { id: `shape-${height}x${width}`, rows: withOre(random, rows, 0.6) };
    }),
  );
}

/**
 * Makes tiny floors with something on every side of the start. They catch solutions that take shortcuts, or that
 * make their checks in the wrong order.
 */
function crowdedFloors(random: Random): NamedFloor[] {
  const floors: NamedFloor[] = [];
  while (floors.length < CROWDED_FLOORS) {
    const [height, width] = [1 + randomBelow(random, 3), 2 + randomBelow(random, 2)];
    const squares = Array.from({ length: height * width }, () => "###**/\\T."[randomBelow(random, 9)]);
    const text = squares.with(randomBelow(random, squares.length), "S").join("");
    const rows = Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
    const run = simulate(parseFloor(rows));
    if (run.outcome === "exit" && run.steps > 0 && isLegal(rows))
      floors.push({ id: `crowded-${floors.length + 1}`, rows });
  }
  return floors;
}

/** Loops are few, since each costs a solution that gives up after a million steps about a second. */
function loops(random: Random): NamedFloor[] {
  return LOOPS.map(([height, width, mostSteps]) => ({
    id: `loop-${height}x${width}`,
    rows: withOre(random, loopTour(random, { height, width }, mostSteps), 0.7),
  }));
}

function fullTours(random: Random): NamedFloor[] {
  const tours = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 6].map((switches, index) => ({
    id: `tour-${index + 1}`,
    rows: withOre(random, tour(random, FULL, 900, switches), 0.8),
  }));
  // The cart winds through every row, with ore on all but the squares at the ends: more than a search would
  // find.
  const snake = SIDES.map((row) =>
    row % 2 === 1 ? `${row === 1 ? "S" : "\\"}**********\\` : "/**********/",
  );
  return [...tours, { id: "most-ore", rows: snake }];
}

function longRuns(random: Random): NamedFloor[] {
  const floors = [
    ...LONG_RUNS.map(([height, width, switches]) => ({
      id: `long-${height}x${width}-${switches}`,
      rows: longRun(random, { height, width }, switches),
    })),
    { id: "most-visits", rows: busyRun(random, RECORDS[0].rows) },
    { id: "late-loop", rows: lateLoop(random, FULL) },
    { id: "most-bounces", rows: bouncyRun(random, FULL) },
    ...RECORDS.map(({ goal, length, rows }) => ({ id: `record-${goal}-${length}`, rows })),
  ];
  return floors.map(({ id, rows }) => ({ id, rows: withOre(random, rows, 1) }));
}

/**
 * Finds small floors that catch the variants in the catalogue. A variant gets no floor of its own if a smaller
 * one already catches it.
 */
function witnessesForCatalogue(random: Random, general: NamedFloor[]): NamedFloor[] {
  const known = [...BASICS, ...general.toSorted((a, b) => sizeOf(a) - sizeOf(b))].map(({ rows }) => rows);
  const found = CATALOGUE.flatMap(({ id, variants }) => {
    return variants.flatMap((variant, index) => {
      const caughtBy = variant.cap ? known : known.slice(0, BASICS.length);
      if (caughtBy.some((rows) => catches(rows, variant))) return [];
      const rows = findWitness(random, variant, known);
      if (!rows) throw new Error(`found no floor that catches ${id}, variant ${index + 1}; try another seed`);
      return [{ id: `${id}-${index + 1}`, rows, variant }];
    });
  });

  const chosen: NamedFloor[] = [];
  for (const { id, rows, variant } of found.sort((a, b) => sizeOf(a) - sizeOf(b))) {
    if (!chosen.some((floor) => catches(floor.rows, variant))) chosen.push({ id, rows });
  }
  return chosen;
}

/** Measures how much a learner has to follow on a floor, from its squares and the steps of its run. */
function sizeOf({ rows }: NamedFloor): number {
  const run = simulate(parseFloor(rows));
  return (
    rows.length * rows[0].length + (run.outcome === "loop" ? run.loopStart + run.loopLength : run.steps) / 2
  );
}
