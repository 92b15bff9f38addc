/**
 * A footprint records where the cart has been. It holds counts rather than flags, so that a replay can undo a
 * step. The counts also give the rest of the floor's state: ore that was visited is taken, and the number of
 * visits to a switch is its tally.
 */
import { parseFloor, type Run, trace } from "@orecart/core";
import { HEADINGS, moved, poseOf } from "@orecart/core/internal";

/** A floor with a longer side is drawn in blocks, and has no replay. */
export const MOST_DETAILED_SIDE = 256;
/** A longer run is drawn as a heat map, since its lines would cover the floor. */
const LONGEST_LINE = 500;

/** Only this many steps are drawn, which keeps the time for a drawing to about a second. */
export const MOST_DRAWN_STEPS = 10_000_000;

export type FloorRun = { rows: readonly string[]; run: Run };

export function isDetailed(rows: readonly string[]): boolean {
  return Math.max(rows.length, rows[0].length) <= MOST_DETAILED_SIDE;
}

/** Counts the steps until the cart leaves, first repeats a state or reaches the step limit. */
export function runLength(run: Run): number {
  return run.outcome === "loop" ? run.loopStart + run.loopLength : run.steps;
}

export function isLong(run: Run): boolean {
  return runLength(run) > LONGEST_LINE;
}

/**
 * Calls `visit` with the cart's pose at step 0 and after each step up to `steps`. A pose is `square * 4 +
 * heading`, with the squares numbered row by row.
 */
export function forEachPose(
  rows: readonly string[],
  steps: number,
  visit: (pose: number, step: number) => void,
) {
  const floor = parseFloor(rows);
  const { start, width } = floor;
  visit(poseOf(start.row * width + start.col, HEADINGS.indexOf(start.heading)), 0);
  for (const { row, col, heading, step } of trace(floor)) {
    if (step > steps) break;
    visit(poseOf(row * width + col, HEADINGS.indexOf(heading)), step);
  }
}

export class Footprint {
  readonly height: number;
  readonly width: number;
  /** The number of times that the cart has arrived at each square. */
  readonly visits: Uint32Array;
  /** The number of steps taken from each pose before the loop starts. */
  readonly lead: Uint32Array;
  /** The number of steps taken from each pose within the loop. */
  readonly loop: Uint32Array;
  /** The cart's current pose. */
  pose = 0;
  /** The cart's pose where the loop starts, once that is known. */
  loopPose: number | undefined;
  step = 0;
  readonly #loopStart: number;

  constructor(
    readonly rows: readonly string[],
    readonly run: Run,
  ) {
    this.height = rows.length;
    this.width = rows[0].length;
    this.visits = new Uint32Array(this.height * this.width);
    this.lead = new Uint32Array(this.visits.length * 4);
    this.loop = new Uint32Array(this.visits.length * 4);
    this.#loopStart = run.outcome === "loop" ? run.loopStart : Infinity;
  }

  get hasLeft(): boolean {
    return this.run.outcome === "exit" && this.step === this.run.steps;
  }

  squareAt(at: number): string {
    return this.rows[Math.floor(at / this.width)][at % this.width];
  }

  isOnLoop(at: number): boolean {
    return this.loop.subarray(at * 4, at * 4 + 4).some(Boolean);
  }

  forward(next: number): void {
    this.#count(this.pose, next, 1);
    this.pose = next;
    this.step++;
  }

  back(previous: number): void {
    this.step--;
    this.#count(previous, this.pose, -1);
    this.pose = previous;
  }

  #count(from: number, to: number, change: number): void {
    (this.step < this.#loopStart ? this.lead : this.loop)[from] += change;
    if (moved(from, to)) this.visits[to >> 2] += change;
  }
}

/** Returns the footprint of a whole run, or of its first `mostSteps` steps if it is longer. */
export function footprintOf({ rows, run }: FloorRun, mostSteps = MOST_DRAWN_STEPS): Footprint {
  const footprint = new Footprint(rows, run);
  forEachPose(rows, Math.min(runLength(run), mostSteps), (pose, step) => {
    if (step === 0) footprint.pose = pose;
    else footprint.forward(pose);
    if (run.outcome === "loop" && step === run.loopStart) footprint.loopPose = pose;
  });
  return footprint;
}

export function replayRefusal(rows: readonly string[]): string | undefined {
  if (isDetailed(rows)) return undefined;
  const most = `${MOST_DETAILED_SIDE} × ${MOST_DETAILED_SIDE}`;
  return `found ${rows.length} × ${rows[0].length} squares; a replay holds at most ${most}`;
}
