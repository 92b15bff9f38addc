/**
 * The switch graph for any number of switches.
 *
 * Each track is walked once and jumped afterwards, and Brent's method runs on the arrivals. A running count of
 * the parities that differ from the checkpoint's makes the full comparison of two states constant-time.
 * Memory grows with the switches reached, never with the steps.
 */
import type { Grid } from "./grid.ts";
import { poseOf, Square, turn } from "./movement.ts";
import { looped, type Run, undecided } from "./run.ts";
import { End, endOnTrack, sharedSteps, track, walkTrack } from "./track.ts";

// A node is a switch's number and a heading out of it. Number 0 stands for the start.
enum Node {
  Start = 0,
}
// No track leads to the start, so a zeroed table is an empty one.
const UNWALKED = Node.Start;

type Graph = {
  grid: Grid;
  from: number;
  /** For each node, the node its track leads to if that switch turns left. A right turn is the opposite heading. */
  targets: Int32Array;
  lengths: Int32Array;
  switchSquares: number[];
};

/** Takes the ore off `grid` as it goes. */
export function runManySwitches(grid: Grid, from: number, maxSteps: number): Run {
  const targets = new Int32Array((grid.switches + 1) * 4);
  const lengths = new Int32Array(targets.length);
  const graph: Graph = { grid, from, targets, lengths, switchSquares: [0] };
  const numbers = new Map<number, number>();
  // Bit 0 is a switch's parity, and bit 1 whether that differs from the checkpoint's.
  const parities = new Uint8Array(grid.switches + 1);

  let node: number = Node.Start;
  let steps = 0;
  let ore = 0;
  let arrivals = 0;
  for (let window = 1; ; window *= 2) {
    const checkpoint = node;
    const checkpointStep = steps;
    const checkpointArrival = arrivals;
    let differing = 0;
    for (let index = 1; index < graph.switchSquares.length; index++) parities[index] &= 1;

    // A loop within the budget holds every state past it, so the checkpoint there is the last one needed.
    const isLast = steps >= maxSteps;
    const stepLimit = isLast ? steps + maxSteps : maxSteps;
    const arrivalLimit = isLast ? Infinity : arrivals + window;
    do {
      let target = targets[node];
      if (target === UNWALKED) {
        const pose = poseAt(graph, node);
        const end = walkTrack(grid, pose);
        ore += track.ore;
        if (end !== End.Switch) return endOnTrack(grid, end, pose, ore, steps, maxSteps);
        const square = track.arrival >> 2;
        const number = numbers.get(square) ?? graph.switchSquares.push(square) - 1;
        numbers.set(square, number);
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
        return looped(
          ore,
          findLoopStart(graph, arrivals - checkpointArrival),
          steps - checkpointStep,
          maxSteps,
        );
      }
    } while (steps < stepLimit && arrivals < arrivalLimit);
    if (isLast) return undecided(maxSteps);
  }
}

function poseAt({ from, switchSquares }: Graph, node: number): number {
  return node === Node.Start ? from : poseOf(switchSquares[node >> 2], node & 3);
}

/** Runs two carts a loop apart until their states agree. Every track they need has been walked. */
function findLoopStart(graph: Graph, loopArrivals: number): number {
  const { grid, targets, lengths } = graph;
  // Bit 0 is the leading cart's parity and bit 1 the trailing cart's.
  const parities = new Uint8Array(graph.switchSquares.length);
  let differing = 0;
  const jump = (node: number, cart: number) => {
    const target = targets[node];
    const both = parities[target >> 2];
    parities[target >> 2] = both ^ (1 << cart);
    differing += 1 - (((both ^ (both >> 1)) & 1) << 1);
    return target ^ (((both >> cart) & 1) << 1);
  };

  let leading: number = Node.Start;
  for (let arrival = 0; arrival < loopArrivals; arrival++) leading = jump(leading, 0);
  for (let trailing: number = Node.Start, steps = 0; ; ) {
    const nextLeading = jump(leading, 0);
    const nextTrailing = jump(trailing, 1);
    steps += lengths[trailing];
    if (differing === 0 && nextLeading === nextTrailing) {
      return (
        steps -
        sharedSteps(
          grid,
          poseAt(graph, trailing),
          lengths[trailing],
          poseAt(graph, leading),
          lengths[leading],
        )
      );
    }
    leading = nextLeading;
    trailing = nextTrailing;
  }
}
