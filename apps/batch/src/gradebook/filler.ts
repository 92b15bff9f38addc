/** Watches a run of `judge` or `merge`, and writes the upload for the teacher's gradebook at the end. */
import { readFileSync } from "node:fs";
import {
  type Filling,
  fillGradebook,
  type Gradebook,
  type Graded,
  isUnjudged,
  isUploadOf,
  readGradebook,
} from "@orecart/classroom/gradebook";
import { causeOf, RunError } from "@orecart/messages";
import { type Observer, type Read, type Row, type Write, writeWhole } from "@orecart/pipeline";

export type GradebookOptions = {
  gradebook?: string;
  gradebookOut?: string;
  column?: string;
  overwrite?: boolean;
  points?: number;
  expect?: string;
};

const refuse = (reason: string) => new RunError("bad-option", reason);

export function wantsGradebook({ gradebook, gradebookOut, column, overwrite }: GradebookOptions): boolean {
  return (gradebook ?? gradebookOut ?? column ?? overwrite) !== undefined;
}

export class GradebookFiller implements Observer {
  readonly book: Gradebook;
  readonly file: string;
  /** What a right solution gets: `points`, or else the column's maximum. */
  readonly points: number;
  readonly reads: Read[];
  readonly writes: Write[];
  /** Whether an earlier run tells our grades from those that were set by hand. */
  readonly isRegrade: boolean;
  /** Set once the file is written. */
  filling: Filling | undefined;
  readonly #overwrite: boolean;
  readonly #grades: Graded[] = [];
  readonly #entered = new Set<string>();
  /** For each learner in a site's records, who may have sent many, the best so far and any that was not judged. */
  readonly #senders = new Map<string, { best?: Graded; unjudged?: Graded }>();

  /** Throws for any bad option or gradebook, so that the run fails before it does any work. */
  constructor(
    options: GradebookOptions,
    private readonly hasRecords: boolean,
  ) {
    const { gradebook, gradebookOut, column } = options;
    if (gradebook === undefined)
      throw refuse("--gradebook-out, --column and --overwrite go with --gradebook FILE");
    if (gradebookOut === undefined)
      throw refuse("--gradebook needs --gradebook-out FILE, for the filled copy");
    try {
      this.book = readGradebook(readFileSync(gradebook), column);
    } catch (error) {
      throw new RunError("cannot-read", `cannot use ${gradebook} for --gradebook: ${causeOf(error)}`);
    }
    const { kind, most } = this.book;
    const points = options.points ?? most;
    if (points === undefined) {
      const spelled = this.book.column.most;
      const cause = spelled
        ? `has the maximum "${spelled}", which is not certain to be a number of points`
        : "gives no maximum for its column";
      throw refuse(`${gradebook} ${cause}; add --points N`);
    }
    if (kind === "moodle" && most && points > most) {
      throw refuse(`--points is ${points}, but Moodle skips any grade over the ${most} in ${gradebook}`);
    }
    this.points = points;
    this.file = gradebookOut;
    this.reads = [{ flag: "--gradebook", path: gradebook }];
    this.writes = [{ flag: "--gradebook-out", path: gradebookOut, isEarlier: () => this.#isEarlierUpload() }];
    this.isRegrade = options.expect !== undefined;
    this.#overwrite = options.overwrite ?? false;
  }

  #isEarlierUpload(): boolean {
    try {
      return isUploadOf(this.book, readFileSync(this.file));
    } catch {
      // A file that cannot be read as text is not an earlier upload.
      return false;
    }
  }

  /** Whether someone's grade is not in the upload, and the teacher has to see to it. */
  get failed(): boolean {
    const { unmatched = [], unjudged = [], kept = [] } = this.filling ?? {};
    return unmatched.length + unjudged.length > 0 || (kept.length > 0 && !this.isRegrade);
  }

  /** Whether the upload has this learner's points. It can be asked once the file is written. */
  hasEntered({ submission, learner }: Pick<Graded, "submission" | "learner">): boolean {
    return this.#entered.has(this.#keyOf(learner, submission));
  }

  /** All of a learner's records share one cell. */
  #keyOf(learner: string, submission: string): string {
    return JSON.stringify([learner, this.hasRecords || submission]);
  }

  add(row: Row): void {
    if (row.match === "missing") return;
    const { submission, learner, learner_id, verdict, points } = row as Graded;
    const earlierPoints = (row.earlier as { points?: string } | undefined)?.points;
    const graded = { submission, learner, learner_id, verdict, points, earlierPoints };
    if (!this.hasRecords) {
      this.#grades.push(graded);
      return;
    }
    const sender = this.#senders.get(learner) ?? {};
    this.#senders.set(learner, sender);
    if (isUnjudged(graded)) sender.unjudged ??= graded;
    else if (
      !sender.best ||
      sender.best.verdict === "no-submission" ||
      Number(points) > Number(sender.best.points)
    )
      sender.best = graded;
  }

  finish(): void {
    // One that was not judged could have been the best, unless another has all the points.
    for (const { best, unjudged } of this.#senders.values())
      this.#grades.push((best?.verdict === "accepted" ? best : (unjudged ?? best)) as Graded);
    const { bytes, entered, ...filling } = fillGradebook(this.book, this.#grades, {
      overwrite: this.#overwrite,
    });
    writeWhole(this.file, bytes);
    this.filling = filling;
    for (const { learner, submission } of entered) this.#entered.add(this.#keyOf(learner, submission));
  }
}
