/** Watches a run of `judge` or `merge`, and writes the teacher's gradebook at the end. */
import { readFileSync } from "node:fs";
import {
  type Filling,
  fillGradebook,
  type Gradebook,
  type Graded,
  readGradebook,
} from "@orecart/judge/gradebook";
import { causeOf, RunError } from "@orecart/messages";
import { type Observer, type Row, requireOwnPlace, writeWhole } from "@orecart/pipeline";

export type GradebookOptions = {
  gradebook?: string;
  gradebookOut?: string;
  column?: string;
  points?: number;
  out?: string;
  expect?: string;
  report?: string;
};

const refuse = (reason: string) => new RunError("bad-option", reason);

export class GradebookFiller implements Observer {
  readonly book: Gradebook;
  readonly file: string;
  /** What a right solution gets: `points`, or else the column's maximum. */
  readonly points: number;
  /** Set once the file is written. */
  filling: Filling | undefined;
  readonly #grades: Graded[] = [];

  /** Refuses what it can before any work. `paths` are the run's inputs. */
  constructor(options: GradebookOptions, paths: string[]) {
    const { gradebook, gradebookOut, column, out, expect, report } = options;
    if (gradebook === undefined) throw refuse("--gradebook-out and --column go with --gradebook FILE");
    if (gradebookOut === undefined)
      throw refuse("--gradebook needs --gradebook-out FILE, for the filled copy");
    const others = { "--gradebook": gradebook, "--out": out, "--expect": expect, "--report": report };
    requireOwnPlace("--gradebook-out", gradebookOut, paths, others);
    for (const [flag, file] of Object.entries({ "--out": out, "--report": report })) {
      if (file !== undefined) requireOwnPlace(flag, file, [], { "--gradebook": gradebook });
    }
    try {
      this.book = readGradebook(readFileSync(gradebook), column);
    } catch (error) {
      throw new RunError("cannot-read", `cannot use ${gradebook} for --gradebook: ${causeOf(error)}`);
    }
    const { kind, most } = this.book;
    const points = options.points ?? most;
    if (points === undefined) throw refuse(`${gradebook} gives no maximum for its column; add --points N`);
    if (kind === "moodle" && most && points > most) {
      throw refuse(`--points is ${points}, but Moodle skips any grade over the ${most} in ${gradebook}`);
    }
    this.points = points;
    this.file = gradebookOut;
  }

  /** Whether someone's work is not in the gradebook, though it should be. */
  get failed(): boolean {
    return Boolean(this.filling?.unmatched.length || this.filling?.unjudged.length);
  }

  add(row: Row): void {
    const { submission, learner, learner_id, verdict, points } = row as Graded;
    if (row.match !== "missing") this.#grades.push({ submission, learner, learner_id, verdict, points });
  }

  finish(): void {
    const { bytes, ...filling } = fillGradebook(this.book, this.#grades);
    writeWhole(this.file, bytes);
    this.filling = filling;
  }
}
