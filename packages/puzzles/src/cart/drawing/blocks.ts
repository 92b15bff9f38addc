/** A floor too large to draw square by square is drawn in blocks of squares, shaded by the steps spent in each. */
import { type FloorRun, forEachPose, MOST_DRAWN_STEPS, runLength } from "./footprint.ts";

export type Blocks = {
  /** The number of squares along one side of a block. */
  side: number;
  height: number;
  width: number;
  /** The number of steps that the cart spends in each block. */
  steps: Uint32Array;
  /** 1 for each block that the loop passes through. */
  onLoop: Uint8Array;
  /** The block that holds `S`. */
  start: number;
  /** The block in which the last step drawn ends. */
  end: number;
};

export function blocksOf({ rows, run }: FloorRun, side: number, mostSteps = MOST_DRAWN_STEPS): Blocks {
  const across = rows[0].length;
  const height = Math.ceil(rows.length / side);
  const width = Math.ceil(across / side);
  const steps = new Uint32Array(height * width);
  const blocks = { side, height, width, steps, onLoop: new Uint8Array(steps.length), start: 0, end: 0 };
  const loopStart = run.outcome === "loop" ? run.loopStart : Infinity;
  forEachPose(rows, Math.min(runLength(run), mostSteps), (pose, step) => {
    const at = pose >> 2;
    const block = Math.floor(at / across / side) * width + Math.floor((at % across) / side);
    if (step === 0) blocks.start = block;
    else steps[block]++;
    if (step >= loopStart) blocks.onLoop[block] = 1;
    blocks.end = block;
  });
  return blocks;
}

export function largest(counts: Uint32Array): number {
  return counts.reduce((most, count) => Math.max(most, count), 0);
}

/**
 * Picks a shade, from 0 to `shades - 1`, for a count of at least 1. The scale is the square root, so that rare
 * visits still show.
 */
export function shadeOf(count: number, most: number, shades: number): number {
  return Math.min(shades - 1, Math.floor(Math.sqrt(count / most) * shades));
}
