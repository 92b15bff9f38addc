/** Records a run once, so that moving to any step costs only the steps in between. */
import type { Run } from "@orecart/core";
import { moved } from "@orecart/core/internal";
import { largest } from "../drawing/blocks.ts";
import { Footprint, forEachPose, runLength } from "../drawing/footprint.ts";

/** A replay holds at most this many steps, so that an edited floor is drawn without a wait. */
const MOST_RECORDED = 1_000_000;

export class Recording {
  readonly footprint: Footprint;
  readonly poses: Int32Array;
  /** The last step recorded. */
  readonly last: number;
  /** The number of visits to the most visited square, at the last step recorded. */
  readonly mostVisits: number;
  readonly switches: number[] = [];
  readonly #ore: number[] = [];

  constructor(rows: readonly string[], run: Run) {
    this.last = Math.min(runLength(run), MOST_RECORDED);
    this.poses = new Int32Array(this.last + 1);
    forEachPose(rows, this.last, (pose, step) => {
      this.poses[step] = pose;
    });
    this.footprint = new Footprint(rows, run);
    this.footprint.pose = this.poses[0];
    if (run.outcome === "loop") this.footprint.loopPose = this.poses.at(run.loopStart);
    this.seek(this.last);
    this.mostVisits = largest(this.footprint.visits);
    [...rows.join("")].forEach((square, at) => {
      if (square === "T") this.switches.push(at);
      if (square === "*") this.#ore.push(at);
    });
  }

  seek(target: number): void {
    const { footprint, poses } = this;
    const step = Math.max(0, Math.min(this.last, target));
    while (footprint.step < step) footprint.forward(poses[footprint.step + 1]);
    while (footprint.step > step) footprint.back(poses[footprint.step - 1]);
  }

  get ore(): { taken: number; total: number } {
    return { taken: this.#ore.filter((at) => this.footprint.visits[at] > 0).length, total: this.#ore.length };
  }

  /** Says what happened in the latest step, in words that follow "The cart". */
  get event(): string {
    const { step, pose, visits } = this.footprint;
    if (step === 0) return "starts on S";
    if (!moved(this.poses[step - 1], pose)) return "bounces off a buffer";
    const square = this.footprint.squareAt(pose >> 2);
    if (square === "T") return `turns ${visits[pose >> 2] % 2 === 1 ? "left" : "right"} at a switch`;
    if (square === "/" || square === "\\") return "turns at a mirror";
    return square === "*" && visits[pose >> 2] === 1 ? "takes ore" : "rolls on";
  }
}
