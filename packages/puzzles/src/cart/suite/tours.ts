/**
 * Searches for floors on which the cart makes a long and varied tour. On a random floor a run lasts about 20
 * steps.
 */
import { advance, EAST, FLIP, type Grid, moved, poseOf, Square } from "@orecart/core/internal";
import { type Random, randomBelow } from "@orecart/core/puzzle";
import { type AnnealOptions, anneal, emptyFloor, type Goal } from "../hunt/anneal.ts";
import { put } from "../shrink.ts";

export type FloorSize = { height: number; width: number };
export type Position = { row: number; col: number };

// `countVisits` reuses these buffers, so their contents are valid only until its next call.
/** How often the cart stood on each square. */
const squareVisits = new Uint16Array(256);
/** How often the cart was in each pose. */
const poseVisits = new Uint16Array(1024);
/** How often the cart arrived at each switch. */
const arrivals = new Uint16Array(256);
/** A copy of the floor, in which the switches flip as the cart passes. */
const workingSquares = new Uint8Array(256);

/**
 * Runs the cart for `steps` steps and fills the buffers above. The `variety` that it returns is the number of
 * different squares plus the number of different poses.
 */
function countVisits({ squares, stride, start }: Grid, steps: number) {
  let variety = 0;
  let bounces = 0;
  workingSquares.set(squares);
  squareVisits.fill(0);
  poseVisits.fill(0);
  arrivals.fill(0);
  for (let step = 0, pose = poseOf(start, EAST); step < steps; step++) {
    const next = advance(workingSquares, stride, pose);
    if (!moved(pose, next)) bounces++;
    else if (workingSquares[next >> 2] >= Square.SwitchLeft) {
      workingSquares[next >> 2] ^= FLIP;
      arrivals[next >> 2]++;
    }
    pose = next;
    if (squareVisits[pose >> 2]++ === 0) variety++;
    if (poseVisits[pose]++ === 0) variety++;
  }
  return { variety, bounces };
}

const indexOf = ({ stride }: Grid, { row, col }: Position) => (row + 1) * stride + col;

function highest(visits: Uint16Array, length: number): number {
  let most = 0;
  for (let index = 0; index < length; index++) most = Math.max(most, visits[index]);
  return most;
}

type SearchOptions = { tries: number; hot?: number; rounds?: number; goal?: Goal };

function search(
  random: Random,
  from: readonly string[],
  { tries, hot = 0.08, rounds = 1, goal = "exit" }: SearchOptions,
  score: AnnealOptions["score"],
) {
  const finds = Array.from({ length: rounds }, () =>
    anneal({ goal, seed: randomBelow(random, 2 ** 32), tries, hot, cold: hot / 15, from, score }),
  );
  return finds.reduce((best, find) => (find.length > best.length ? find : best)).rows;
}

/**
 * Finds a run of at most about `mostSteps` steps that reaches the far row and column, and as many poses as it
 * can.
 */
export function tour(
  random: Random,
  { height, width }: FloorSize,
  mostSteps: number,
  switches: number,
): string[] {
  return search(random, emptyFloor(height, width), { tries: 100 * mostSteps }, (grid, steps) => {
    if (steps > mostSteps || grid.switches > switches) return 0;
    const { variety } = countVisits(grid, steps);
    const corners = [
      { row: height - 1, col: width - 1 },
      { row: height - 1, col: 0 },
      { row: 0, col: width - 1 },
    ].filter((corner) => squareVisits[indexOf(grid, corner)] > 0);
    return (1 + variety) * 1.3 ** corners.length * 1.05 ** grid.switches;
  });
}

/** Finds a tour with a switch on each of the two squares in `twins`, which keeps coming back to both. */
export function twinTour(random: Random, { height, width }: FloorSize, twins: Position[]): string[] {
  const blank = emptyFloor(height, width).map((row) => row.replace("S", "."));
  const planted = twins.reduce((rows, { row, col }) => put(rows, row, col, "T"), blank);
  const row = planted.findIndex((text) => text.includes("."));
  return search(
    random,
    put(planted, row, planted[row].indexOf("."), "S"),
    { tries: 20_000, hot: 0.3 },
    (grid, steps) => {
      const squares = twins.map((twin) => indexOf(grid, twin));
      if (steps > 600 || squares.some((at) => grid.squares[at] !== Square.SwitchLeft)) return 0;
      const { variety } = countVisits(grid, steps);
      return squares.reduce((product, at) => product * (1 + squareVisits[at]) ** 2, 10 + variety);
    },
  );
}

/** Finds as long a run as it can with at most this many switches. */
export function longRun(random: Random, { height, width }: FloorSize, switches: number): string[] {
  // On a small floor every change is drastic, so the search must be hotter to get anywhere.
  const options = height * width > 100 ? { tries: 150_000 } : { tries: 200_000, hot: 0.6, rounds: 6 };
  return search(random, emptyFloor(height, width), options, (grid, steps) =>
    grid.switches > switches ? 0 : steps,
  );
}

/**
 * Shortens a long run as far as it can without losing visits to its busiest square and switch. The result tells a
 * solution that caps visits from one that caps steps.
 */
export function busyRun(random: Random, from: readonly string[]): string[] {
  return search(random, from, { tries: 150_000, hot: 0.06, rounds: 3 }, (grid, steps) => {
    countVisits(grid, steps);
    return (highest(arrivals, grid.size) * highest(squareVisits, grid.size)) ** 40 / (1 + steps);
  });
}

/** Finds a loop that closes within `mostSteps` steps and passes through as many switches as it can. */
export function loopTour(random: Random, { height, width }: FloorSize, mostSteps: number): string[] {
  const options = { goal: "loop", tries: 40_000, hot: 0.3 } as const;
  return search(random, emptyFloor(height, width), options, (grid, length, start) =>
    start + length > mostSteps ? 0 : length * 1.2 ** grid.switches,
  );
}

/** Finds a loop that begins as late as it can. */
export function lateLoop(random: Random, { height, width }: FloorSize): string[] {
  const options = { goal: "loop", tries: 400_000, hot: 0.15, rounds: 3 } as const;
  return search(
    random,
    emptyFloor(height, width),
    options,
    (_, length, start) => (1 + start) / length ** 0.05,
  );
}

/** Finds a run with as many bounces as it can. This needs its own search, since the longest runs have few. */
export function bouncyRun(random: Random, { height, width }: FloorSize): string[] {
  return search(random, emptyFloor(height, width), { tries: 100_000, hot: 0.2, rounds: 2 }, (grid, steps) => {
    return steps > 8000 ? 0 : 1 + countVisits(grid, steps).bounces;
  });
}

/** Puts ore on about `share` of the plain rail. Ore never turns the cart, so the path stays the same. */
export function withOre(random: Random, rows: readonly string[], share: number): string[] {
  return rows.map((row) => row.replace(/\./g, () => (random() < share ? "*" : ".")));
}
