/** Floors on which the cart makes a thorough tour. Random floors are over in about 20 steps. */
import { advance, EAST, FLIP, type Grid, moved, poseOf, Square } from "@orecart/core/internal";
import { type Random, randomBelow } from "@orecart/core/puzzle";
import { anneal, type Cooling, emptyFloor, type Goal } from "../hunt/anneal.ts";
import { put } from "../shrink.ts";

export type Shape = { height: number; width: number };
export type Place = { row: number; col: number };

/** How often the cart stood on each square and in each pose, and arrived at each switch: valid until the next survey. */
const squareVisits = new Uint16Array(256);
const poseVisits = new Uint16Array(1024);
const arrivals = new Uint16Array(256);
const changing = new Uint8Array(256);

/** `variety` is how many different squares and poses the run has. */
function survey({ squares, stride, start }: Grid, steps: number) {
  let variety = 0;
  let bounces = 0;
  changing.set(squares);
  squareVisits.fill(0);
  poseVisits.fill(0);
  arrivals.fill(0);
  for (let step = 0, pose = poseOf(start, EAST); step < steps; step++) {
    const next = advance(changing, stride, pose);
    if (!moved(pose, next)) bounces++;
    else if (changing[next >> 2] >= Square.SwitchLeft) {
      changing[next >> 2] ^= FLIP;
      arrivals[next >> 2]++;
    }
    pose = next;
    if (squareVisits[pose >> 2]++ === 0) variety++;
    if (poseVisits[pose]++ === 0) variety++;
  }
  return { variety, bounces };
}

const indexOf = ({ stride }: Grid, { row, col }: Place) => (row + 1) * stride + col;

function highest(visits: Uint16Array, length: number): number {
  let most = 0;
  for (let index = 0; index < length; index++) most = Math.max(most, visits[index]);
  return most;
}

type Effort = { tries: number; hot?: number; rounds?: number; goal?: Goal };

function search(
  random: Random,
  from: readonly string[],
  { tries, hot = 0.08, rounds = 1, goal = "exit" }: Effort,
  score: Cooling["score"],
) {
  const finds = Array.from({ length: rounds }, () =>
    anneal({ goal, seed: randomBelow(random, 2 ** 32), tries, hot, cold: hot / 15, from, score }),
  );
  return finds.reduce((best, find) => (find.length > best.length ? find : best)).rows;
}

/** Up to about `mostSteps` steps that reach the far row and column and as many poses as they can. */
export function tour(
  random: Random,
  { height, width }: Shape,
  mostSteps: number,
  switches: number,
): string[] {
  return search(random, emptyFloor(height, width), { tries: 100 * mostSteps }, (grid, steps) => {
    if (steps > mostSteps || grid.switches > switches) return 0;
    const { variety } = survey(grid, steps);
    const corners = [
      { row: height - 1, col: width - 1 },
      { row: height - 1, col: 0 },
      { row: 0, col: width - 1 },
    ].filter((corner) => squareVisits[indexOf(grid, corner)] > 0);
    return (1 + variety) * 1.3 ** corners.length * 1.05 ** grid.switches;
  });
}

/** A tour that keeps coming back to switches on both of two squares. */
export function twinTour(random: Random, { height, width }: Shape, twins: Place[]): string[] {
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
      const { variety } = survey(grid, steps);
      return squares.reduce((product, at) => product * (1 + squareVisits[at]) ** 2, 10 + variety);
    },
  );
}

/** The longest run found with at most this many switches. */
export function longRun(random: Random, { height, width }: Shape, switches: number): string[] {
  // On a small floor every change is drastic, so the search must be hotter to get anywhere.
  const effort = height * width > 100 ? { tries: 150_000 } : { tries: 200_000, hot: 0.6, rounds: 6 };
  return search(random, emptyFloor(height, width), effort, (grid, steps) =>
    grid.switches > switches ? 0 : steps,
  );
}

/** A long run made as short as it can be with its busiest square and switch as busy, which tells a cap on visits from one on steps. */
export function busyRun(random: Random, from: readonly string[]): string[] {
  return search(random, from, { tries: 150_000, hot: 0.06, rounds: 3 }, (grid, steps) => {
    survey(grid, steps);
    return (highest(arrivals, grid.size) * highest(squareVisits, grid.size)) ** 40 / (1 + steps);
  });
}

/** A loop of at most `mostSteps`, through as many switches as it can. */
export function loopTour(random: Random, { height, width }: Shape, mostSteps: number): string[] {
  const effort = { goal: "loop", tries: 40_000, hot: 0.3 } as const;
  return search(random, emptyFloor(height, width), effort, (grid, length, start) =>
    start + length > mostSteps ? 0 : length * 1.2 ** grid.switches,
  );
}

/** A loop that begins as late as it can. */
export function lateLoop(random: Random, { height, width }: Shape): string[] {
  const effort = { goal: "loop", tries: 400_000, hot: 0.15, rounds: 3 } as const;
  return search(
    random,
    emptyFloor(height, width),
    effort,
    (_, length, start) => (1 + start) / length ** 0.05,
  );
}

/** A run with as many bounces as can be found. The longest runs have few. */
export function bouncyRun(random: Random, { height, width }: Shape): string[] {
  return search(random, emptyFloor(height, width), { tries: 100_000, hot: 0.2, rounds: 2 }, (grid, steps) => {
    return steps > 8000 ? 0 : 1 + survey(grid, steps).bounces;
  });
}

/** Ore never steers, so it can be laid on any share of the rail afterwards. */
export function withOre(random: Random, rows: readonly string[], share: number): string[] {
  return rows.map((row) => row.replace(/\./g, () => (random() < share ? "*" : ".")));
}
