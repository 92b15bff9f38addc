/**
 * The switch graph for up to 8 switches, which covers every legal floor.
 *
 * Each track is walked once and jumped afterwards. A departure from a switch and the parities of all of them fit
 * in 13 bits, so a table can hold when each such state was first seen, and the first repeat closes the loop.
 * That is at most 8,192 jumps, and the tables are reused from call to call.
 */
import type { Grid } from "./grid.ts";
import { poseOf, Square, turn } from "./movement.ts";
import { looped, type Run } from "./run.ts";
import { End, endOnTrack, sharedSteps, track, walkTrack } from "./track.ts";

export const FEW_SWITCHES = 8;

// A node is a switch's number and a heading out of it. The start has a node of its own after those.
enum Node {
  Bits = 5,
  Start = 1 << Bits,
  Unwalked = -1,
}
const STATES = Node.Start << FEW_SWITCHES;

const switchSquares = new Int32Array(FEW_SWITCHES);
/** For each node, the node its track leads to if that switch turns left. A right turn is the opposite heading. */
const targets = new Int32Array(Node.Start + 1);
const lengths = new Int32Array(Node.Start + 1);
/** The states in the order seen. An entry of `seenAt` counts only if `history` agrees, so neither needs clearing. */
const history = new Uint16Array(STATES + 1);
const seenAt = new Uint16Array(STATES);

/** Takes the ore off `grid` as it goes. */
export function runFewSwitches(grid: Grid, from: number, maxSteps: number): Run {
  let known = 0;
  let node: number = Node.Start;
  let parities = 0;
  let steps = 0;
  let ore = 0;
  targets[node] = Node.Unwalked;
  for (let arrivals = 0; ; arrivals++) {
    let target = targets[node];
    if (target === Node.Unwalked) {
      const pose = poseAt(node, from);
      const end = walkTrack(grid, pose);
      ore += track.ore;
      if (end !== End.Switch) return endOnTrack(grid, end, pose, ore, steps, maxSteps);
      const square = track.arrival >> 2;
      let index = 0;
      while (index < known && switchSquares[index] !== square) index++;
      if (index === known) {
        switchSquares[known++] = square;
        for (let heading = 0; heading < 4; heading++) targets[poseOf(index, heading)] = Node.Unwalked;
      }
      target = poseOf(index, turn(Square.SwitchLeft, track.arrival & 3));
      targets[node] = target;
      lengths[node] = track.steps;
    }
    steps += lengths[node];
    const last = node;
    const index = target >> 2;
    node = target ^ (((parities >> index) & 1) << 1);
    parities ^= 1 << index;

    const state = (parities << Node.Bits) | node;
    const first = seenAt[state];
    if (first < arrivals && history[first] === state) {
      const entry = first === 0 ? Node.Start : history[first - 1] & (Node.Start - 1);
      const shared = sharedSteps(
        grid,
        poseAt(entry, from),
        lengths[entry],
        poseAt(last, from),
        lengths[last],
      );
      const firstStep = stepOfArrival(first);
      return looped(ore, firstStep - shared, steps - firstStep, maxSteps);
    }
    seenAt[state] = arrivals;
    history[arrivals] = state;
  }
}

function poseAt(node: number, from: number): number {
  return node === Node.Start ? from : poseOf(switchSquares[node >> 2], node & 3);
}

function stepOfArrival(arrival: number): number {
  let steps = lengths[Node.Start];
  for (let index = 0; index < arrival; index++) steps += lengths[history[index] & (Node.Start - 1)];
  return steps;
}
