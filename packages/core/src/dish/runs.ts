import type { Rectangle } from "../rectangle.ts";
import { Square } from "./dish.ts";

/**
 * A run is an unbroken line of open squares. These are the runs along one axis. A tilt never moves a rock out of
 * its run.
 */
export type Runs = {
  /** For each open square, the number of its run. */
  runAt: Int32Array;
  /** For each run, its north or west end. */
  firsts: Int32Array;
  /** For each run, its south or east end. */
  lasts: Int32Array;
  /** The change of index from one square of a run to the next. */
  step: number;
};

export function columnRuns({ squares, height, width }: Rectangle): Runs {
  return findRuns(squares, width, 1, height, width);
}

export function rowRuns({ squares, height, width }: Rectangle): Runs {
  return findRuns(squares, height, width, width, 1);
}

function findRuns(squares: Uint8Array, lanes: number, gap: number, length: number, step: number): Runs {
  const runAt = new Int32Array(squares.length);
  const firsts = new Int32Array(lanes * ((length + 1) >> 1));
  const lasts = new Int32Array(firsts.length);
  let count = 0;
  for (let lane = 0; lane < lanes; lane++) {
    let isOpen = false;
    for (let left = length, at = lane * gap; left > 0; left--, at += step) {
      if (squares[at] === Square.Fixed) isOpen = false;
      else {
        if (!isOpen) firsts[count++] = at;
        isOpen = true;
        runAt[at] = count - 1;
        lasts[count - 1] = at;
      }
    }
  }
  return { runAt, firsts: firsts.subarray(0, count), lasts: lasts.subarray(0, count), step };
}
