/**
 * The switch graph for up to 8 switches, which covers every legal floor.
 *
 * Each track is walked once and jumped afterwards. A departure from a switch and the parities of all of them fit
 * in 13 bits, so a table can hold when each such state was first seen, and the first repeat closes the loop.
 * That is at most 8,192 jumps, and the tables are reused from call to call.
 */

import type { Grid } from "./grid.ts";
import { poseOf, Square, turn } from "./movement.ts";
import { type EngineResult, looped } from "./run.ts";
import { End, endOnTrack, sharedSteps, track, type Walker } from "./track.ts";

export const FEW_SWITCHES = 8;

// A node is a switch's number and a heading out of it. The start has a node of its own after those.
enum Node {
  Bits = 5,
  Start = 1 << Bits,
  Unwalked = -1,
}
const STATES = Node.Start << FEW_SWITCHES;

/** The square of each switch, in the order in which the cart first reaches them. */
const switchSquares = new Int32Array(FEW_SWITCHES);
/**
 * For each node, the node that its track leads to if the switch there turns left. A right turn gives the opposite
 * heading.
 */
const targets = new Int32Array(Node.Start + 1);
/** For each node, the number of steps in its track. */
const lengths = new Int32Array(Node.Start + 1);
/** The node of each arrival, in order. */
const history = new Uint8Array(STATES + 1);
/** When each state was last seen, on a clock that runs on from call to call, so that the table needs no clearing. */
const seenAt = new Int32Array(STATES);
let clock = 1;
/** Past this time the table is cleared and the clock starts again, so that it never overflows. */
const CLOCK_LIMIT = 2 ** 29;

export function fewSwitchBytes(): number {
  return [switchSquares, targets, lengths, history, seenAt].reduce((sum, table) => sum + table.byteLength, 0);
}

/** Takes the ore off `grid` as it goes. */
export function runFewSwitches(walker: Walker, grid: Grid, from: number, maxSteps: number): EngineResult {
  if (clock > CLOCK_LIMIT) {
    seenAt.fill(0);
    clock = 1;
  }
  const began = clock;
  clock += STATES + 1;

  let known = 0;
  let node: number = Node.Start;
  let parities = 0;
  let steps = 0;
  let ore = 0;
  let arrivals = 0;
  for (;;) {
    const pose = poseAt(node, from);
    const end = walker.walkTrack(grid, pose);
    ore += track.ore;
    if (end !== End.Switch) {
      const run = endOnTrack(walker, grid, end, pose, ore, steps, maxSteps);
      return { run, moves: arrivals, held: arrivals + 1 };
    }
    const square = track.arrival >> 2;
    let found = 0;
    while (found < known && switchSquares[found] !== square) found++;
    if (found === known) {
      switchSquares[known++] = square;
      for (let heading = 0; heading < 4; heading++) targets[poseOf(found, heading)] = Node.Unwalked;
    }
    targets[node] = poseOf(found, turn(Square.SwitchLeft, track.arrival & 3));
    lengths[node] = track.steps;

    // This loop calls nothing, so the compiler keeps its tables in registers.
    for (let target = targets[node]; target !== Node.Unwalked; target = targets[node]) {
      steps += lengths[node];
      const index = target >> 2;
      node = target ^ (((parities >> index) & 1) << 1);
      parities ^= 1 << index;
      history[arrivals] = node;
      const state = (parities << Node.Bits) | node;
      const first = seenAt[state] - began;
      if (first >= 0) return closeLoop(walker, grid, from, first, arrivals, ore, steps, maxSteps);
      seenAt[state] = began + arrivals++;
    }
  }
}

/** Works out the loop, given that arrival number `again` repeated the state of arrival number `first`. */
function closeLoop(
  walker: Walker,
  grid: Grid,
  from: number,
  first: number,
  again: number,
  ore: number,
  steps: number,
  maxSteps: number,
): EngineResult {
  const entry = first === 0 ? Node.Start : history[first - 1];
  const last = history[again - 1];
  const shared = sharedSteps(
    walker,
    grid,
    poseAt(entry, from),
    lengths[entry],
    poseAt(last, from),
    lengths[last],
  );
  let firstStep = lengths[Node.Start];
  for (let arrival = 0; arrival < first; arrival++) firstStep += lengths[history[arrival]];
  return { run: looped(ore, firstStep - shared, steps - firstStep, maxSteps), moves: again + 1, held: again };
}

function poseAt(node: number, from: number): number {
  return node === Node.Start ? from : poseOf(switchSquares[node >> 2], node & 3);
}
