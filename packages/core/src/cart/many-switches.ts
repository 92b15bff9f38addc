/**
 * The switch graph for any number of switches.
 *
 * Each track is walked once and jumped afterwards, and Brent's method runs on the arrivals. A running count of
 * the parities that differ from the checkpoint's makes the full comparison of two states constant-time.
 * Memory grows with the switches reached, never with the steps.
 */

import type { Grid } from "./grid.ts";
import { poseOf, Square, turn } from "./movement.ts";
import { type EngineResult, looped, undecided } from "./run.ts";
import { End, endOnTrack, sharedSteps, track, type Walker } from "./track.ts";

// A node is a switch's number and a heading out of it. Number 0 stands for the start.
enum Node {
  Start = 0,
}
// No track leads to the start, so its node can also mark a track that has not been walked yet.
const UNWALKED = Node.Start;

type Tables = {
  /**
   * For each node, the node that its track leads to if the switch there turns left. A right turn gives the opposite
   * heading.
   */
  targets: Int32Array;
  lengths: Int32Array;
  parities: Uint8Array;
  switchSquares: Int32Array;
  /**
   * The number of the switch on each square. A number is trusted only if `switchSquares` agrees with it, so this
   * table needs no clearing between runs.
   */
  numbers: Int32Array;
};

function newTables(switches: number, size: number): Tables {
  return {
    targets: new Int32Array((switches + 1) * 4),
    lengths: new Int32Array((switches + 1) * 4),
    parities: new Uint8Array(switches + 1),
    switchSquares: new Int32Array(switches + 1),
    numbers: new Int32Array(size),
  };
}

// Allocating tables costs more than most runs, so floors up to this size share about 1 MB of them.
enum Shared {
  Switches = 1 << 14,
  Size = 1 << 17,
}
let shared: Tables | undefined;

function tablesFor({ switches, size }: Grid): Tables {
  if (switches > Shared.Switches || size > Shared.Size) return newTables(switches, size);
  shared ??= newTables(Shared.Switches, Shared.Size);
  return shared;
}

/** Takes the ore off `grid` as it goes. */
export function runManySwitches(walker: Walker, grid: Grid, from: number, maxSteps: number): EngineResult {
  const tables = tablesFor(grid);
  // Bit 0 of `parities` is a switch's parity, and bit 1 whether that differs from the checkpoint's.
  const { targets, lengths, parities, switchSquares, numbers } = tables;
  targets[Node.Start] = UNWALKED;
  let known = 1;

  let node: number = Node.Start;
  let steps = 0;
  let ore = 0;
  let arrivals = 0;
  for (let window = 1; ; window *= 2) {
    const checkpoint = node;
    const checkpointStep = steps;
    const checkpointArrival = arrivals;
    let differing = 0;
    for (let index = 1; index < known; index++) parities[index] &= 1;

    // If the loop closes within the budget, every later state is on it, so one checkpoint there is enough.
    const isLast = steps >= maxSteps;
    const stepLimit = isLast ? steps + maxSteps : maxSteps;
    const arrivalLimit = isLast ? Infinity : arrivals + window;
    do {
      let target = targets[node];
      if (target === UNWALKED) {
        const pose = poseAt(tables, from, node);
        const end = walker.walkTrack(grid, pose);
        ore += track.ore;
        if (end !== End.Switch) {
          return { run: endOnTrack(walker, grid, end, pose, ore, steps, maxSteps), moves: arrivals, held: 2 };
        }
        const square = track.arrival >> 2;
        let number = numbers[square];
        if (number >= known || switchSquares[number] !== square) {
          number = known++;
          numbers[square] = number;
          switchSquares[number] = square;
          parities[number] = 0;
          for (let heading = 0; heading < 4; heading++) targets[poseOf(number, heading)] = UNWALKED;
        }
        target = poseOf(number, turn(Square.SwitchLeft, track.arrival & 3));
        targets[node] = target;
        lengths[node] = track.steps;
      }
      steps += lengths[node];
      arrivals++;
      const parity = parities[target >> 2];
      parities[target >> 2] = parity ^ 3;
      differing += 1 - (parity & 2);
      node = target ^ ((parity & 1) << 1);
      if (differing === 0 && node === checkpoint) {
        parities.fill(0, 0, known);
        const { loopStart, moves } = findLoopStart(walker, grid, tables, from, arrivals - checkpointArrival);
        const run = looped(ore, loopStart, steps - checkpointStep, maxSteps);
        return { run, moves: arrivals + moves, held: 2 };
      }
    } while (steps < stepLimit && arrivals < arrivalLimit);
    if (isLast) return { run: undecided(maxSteps), moves: 0, held: 0 };
  }
}

function poseAt({ switchSquares }: Tables, from: number, node: number): number {
  return node === Node.Start ? from : poseOf(switchSquares[node >> 2], node & 3);
}

/**
 * Finds the loop's start by running two carts one lap apart until their states agree. The parities must be zero,
 * and every track that the carts need must have been walked already.
 */
function findLoopStart(walker: Walker, grid: Grid, tables: Tables, from: number, loopArrivals: number) {
  const { targets, lengths, parities } = tables;
  // Bit 0 is the leading cart's parity, and bit 1 whether the trailing cart's differs.
  let differing = 0;
  let leading: number = Node.Start;
  let trailing: number = Node.Start;
  for (let arrivals = 0, steps = 0; ; arrivals++) {
    const lastLeading = leading;
    const lastTrailing = trailing;
    const ahead = targets[leading];
    const aheadBits = parities[ahead >> 2];
    parities[ahead >> 2] = aheadBits ^ 3;
    differing += 1 - (aheadBits & 2);
    leading = ahead ^ ((aheadBits & 1) << 1);
    if (arrivals < loopArrivals) continue;

    const behind = targets[trailing];
    const behindBits = parities[behind >> 2];
    parities[behind >> 2] = behindBits ^ 2;
    differing += 1 - (behindBits & 2);
    steps += lengths[trailing];
    trailing = behind ^ ((behindBits ^ (behindBits << 1)) & 2);
    if (differing !== 0 || leading !== trailing) continue;

    const first = poseAt(tables, from, lastTrailing);
    const second = poseAt(tables, from, lastLeading);
    const loopStart =
      steps - sharedSteps(walker, grid, first, lengths[lastTrailing], second, lengths[lastLeading]);
    return { loopStart, moves: 2 * (arrivals + 1) - loopArrivals };
  }
}
