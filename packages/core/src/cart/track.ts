/**
 * A track is the way from a pose to the next arrival at a switch. Nothing on it has state, so it is the same
 * every time. It may instead end at the outside, or never: Brent's checkpoint notices that as it walks.
 */
import type { Grid } from "./grid.ts";
import { advance, deflect, offset, poseOf, Square } from "./movement.ts";
import { exited, looped, type Run } from "./run.ts";

export enum End {
  Switch,
  Outside,
  Never,
}

/** What the last `walkTrack` found. One shared record keeps the walk free of allocation. */
export const track = {
  /** The switch's square and the heading into it, if the track ends at one. */
  arrival: 0,
  steps: 0,
  ore: 0,
  /** The length of the loop, if the track never ends. */
  loopLength: 0,
};

/** Walks one track and takes its ore off `squares`. */
export function walkTrack({ squares, stride }: Grid, from: number): End {
  let at = from >> 2;
  let heading = from & 3;
  let steps = 0;
  let ore = 0;
  let checkpoint = from;
  let checkpointStep = 0;
  let nextCheckpoint = 16;
  let end: End;
  for (;;) {
    const move = offset(heading, stride);
    const ahead = (at + move) | 0;
    const square = squares[ahead];
    if (square === Square.Outside) {
      end = End.Outside;
      break;
    }
    steps++;
    if (square >= Square.SwitchLeft) {
      track.arrival = poseOf(ahead, heading);
      end = End.Switch;
      break;
    }
    // What a square holds is too random to predict, so nothing here branches on it. Subtracting 1 turns ore into
    // rail.
    const isOre = ((1 << Square.Ore) >> square) & 1;
    ore = (ore + isOre) | 0;
    squares[ahead] = square - isOre;
    at = (at + (move & ((((1 << Square.Buffer) >> square) & 1) - 1))) | 0;
    heading = deflect(square, heading);
    const pose = poseOf(at, heading);
    if (pose === checkpoint) {
      track.loopLength = steps - checkpointStep;
      end = End.Never;
      break;
    }
    if (steps === nextCheckpoint) {
      checkpoint = pose;
      checkpointStep = steps;
      nextCheckpoint *= 2;
    }
  }
  track.steps = steps;
  track.ore = ore;
  return end;
}

/** The functions with which an engine crosses squares. They are passed in so that their steps can be counted. */
export type Walker = { walkTrack: typeof walkTrack; advance: typeof advance };

export const WALKER: Walker = { walkTrack, advance };

/**
 * Builds the result when a track reaches no switch. That track must be the one just walked, which began at the pose
 * `from` after `steps` steps of the run.
 */
export function endOnTrack(
  walker: Walker,
  grid: Grid,
  end: End,
  from: number,
  ore: number,
  steps: number,
  maxSteps: number,
): Run {
  if (end === End.Outside) return exited(ore, steps + track.steps, maxSteps);
  const { loopLength } = track;
  return looped(
    ore,
    steps + stepsToMeet(walker, grid, from, skip(walker, grid, from, loopLength), Infinity),
    loopLength,
    maxSteps,
  );
}

/**
 * How many steps two tracks into the same switch share before it. A bounce can merge them, so a loop may begin
 * partway along a track.
 */
export function sharedSteps(
  walker: Walker,
  grid: Grid,
  first: number,
  firstSteps: number,
  second: number,
  secondSteps: number,
): number {
  const steps = Math.min(firstSteps, secondSteps);
  return (
    steps -
    stepsToMeet(
      walker,
      grid,
      skip(walker, grid, first, firstSteps - steps),
      skip(walker, grid, second, secondSteps - steps),
      steps,
    )
  );
}

function skip({ advance }: Walker, { squares, stride }: Grid, from: number, steps: number): number {
  let pose = from;
  for (let step = 0; step < steps; step++) pose = advance(squares, stride, pose);
  return pose;
}

function stepsToMeet(
  { advance }: Walker,
  { squares, stride }: Grid,
  first: number,
  second: number,
  limit: number,
): number {
  let steps = 0;
  for (let a = first, b = second; a !== b && steps < limit; steps++) {
    a = advance(squares, stride, a);
    b = advance(squares, stride, b);
  }
  return steps;
}
