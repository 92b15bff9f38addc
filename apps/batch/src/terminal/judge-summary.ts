import type { FoundLearners } from "@orecart/classroom/learners";
import { countsForClass, VERDICTS } from "@orecart/grading";
import { counted, formatBytes, grouped, printable } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import type { GradebookFiller } from "../gradebook/filler.ts";
import { type Behaviour, Behaviours } from "../judge/behaviours.ts";
import { LeftToLookAt, nameOf, type Unjudged } from "../judge/left-to-look-at.ts";
import type { GradedRow } from "../judge/row.ts";
import type { JudgeSetup } from "../judge/setup.ts";
import { gradebookLines } from "./gradebook-summary.ts";
import { paint } from "./print.ts";
import { INDENT, layoutLines } from "./summary-lines.ts";

/** The summary lists at most this many mistakes, and this many groups that are wrong alike. */
const SHOWN = 5;
const MOST_UNCLEAR = 200;

export class JudgeSummary {
  readonly #verdicts = new Map<string, number>();
  readonly #mistakes = new Map<string, number>();
  readonly #left = new LeftToLookAt();
  readonly #points: number[] = [];
  readonly #late: string[] = [];
  readonly #behaviours = new Behaviours();
  readonly #unclear: string[] = [];
  #undated = 0;
  #count = 0;

  constructor(
    private readonly setup: JudgeSetup,
    private readonly filler?: GradebookFiller,
  ) {}

  add(row: Row): void {
    const { verdict, mistake, learner, learner_id, points, late, time } = row as GradedRow;
    if (points !== undefined && countsForClass(verdict)) this.#points.push(points);
    if (late === "yes") this.#late.push(nameOf(learner, learner_id));
    this.#count++;
    this.#behaviours.add(row as GradedRow);
    if (late === undefined && time === undefined) this.#undated++;
    else if (late === undefined && this.setup.due && this.#unclear.length < MOST_UNCLEAR)
      this.#unclear.push(`${nameOf(learner, learner_id)} (${time})`);
    this.#verdicts.set(verdict, (this.#verdicts.get(verdict) ?? 0) + 1);
    if (mistake) this.#mistakes.set(mistake, (this.#mistakes.get(mistake) ?? 0) + 1);
    this.#left.add(row as GradedRow);
  }

  lines(): string[] {
    const { suite, grading, warnings, runtime, found, identical, problem, passedOver, hasRecords } =
      this.setup;
    const { id, cases } = suite;
    const illegal = cases.filter(({ rows }) => grading?.isFair?.(rows) === false).length;
    const verdicts = VERDICTS.filter((verdict) => this.#verdicts.has(verdict) || verdict === "accepted").map(
      (verdict) =>
        paint(
          verdict === "accepted" ? "green" : verdict === "judge-error" ? "red" : "yellow",
          `${grouped(this.#verdicts.get(verdict) ?? 0)} ${verdict}`,
        ),
    );
    const commonest = [...this.#mistakes].sort(([, a], [, b]) => b - a).slice(0, SHOWN);
    return [
      ...(found ? classLines(found) : []),
      ...(hasRecords ? [`layout    records: ${counted(this.#count, "submission")}`] : []),
      ...(this.setup.roles?.size ? [`${INDENT}took ${printable([...this.setup.roles].join(", "))}`] : []),
      `suite     ${id}: ${counted(cases.length, "case")}${illegal > 0 ? `, ${illegal} beyond the puzzle's limits` : ""}`,
      ...(passedOver ? [`${INDENT}${counted(passedOver, "file")} passed over, as no case`] : []),
      `runtime   ${printable(describeRuntime(runtime))}`,
      ...(problem && runtime.native ? [limitsLine(runtime.native.limits)] : []),
      ...warnings.map((warning) => `${paint("yellow", "warning")}   ${printable(warning)}`),
      `verdicts  ${verdicts.join(", ")}`,
      ...this.#left.groups.flatMap(unjudgedLines),
      ...commonest.map(
        ([name, count], index) =>
          `${index === 0 ? "mistakes  " : INDENT}${grouped(count)} × ${printable(name)}`,
      ),
      ...this.#behaviours.largest(SHOWN).map(behaviourLine),
      ...this.#pointLines(),
      ...this.#lateLines(),
      ...identicalLines(identical),
      ...(this.filler ? gradebookLines(this.filler) : []),
    ];
  }

  #pointLines(): string[] {
    const points = this.#points.toSorted((a, b) => a - b);
    if (points.length === 0) return [];
    const mean = Math.round((100 * points.reduce((sum, each) => sum + each)) / points.length) / 100;
    return [`points    out of ${this.setup.points}: least ${points[0]}, mean ${mean}, most ${points.at(-1)}`];
  }

  #lateLines(): string[] {
    const { due, found } = this.setup;
    if (!due) return [];
    const late = this.#late;
    const limit = found?.layouts.includes("canvas")
      ? "by Canvas's own due date"
      : `after ${due.replace("T", " ")}`;
    const details = [
      late.length > 0 &&
        "late work is only marked: the last attempt with code is graded in full, even if it was late",
      this.#unclear.length > 0 &&
        `these may be late too, since their times have two readings or none: ${printable(this.#unclear.join("; "))}`,
      this.#undated > 0 &&
        `the download gives no time for ${counted(this.#undated, "learner")}, who may be late too`,
    ];
    return [
      `late      ${grouped(late.length)} ${limit}${late.length > 0 ? `: ${printable(late.join("; "))}` : ""}`,
      ...details.flatMap((detail) => (detail ? INDENT + detail : [])),
    ];
  }
}

function limitsLine({ seconds = 0, memory }: { seconds?: number; memory: number }): string {
  return `limits    ${counted(seconds, "second")} and ${formatBytes(memory)} for each case`;
}

function behaviourLine({ id, count, mistake, submission, message }: Behaviour, index: number): string {
  const what = mistake ?? `no known mistake, as in ${submission}: ${message}`;
  return `${index === 0 ? "alike     " : INDENT}${grouped(count)} × ${id}: ${printable(what)}`;
}

function describeRuntime({ native, obstacle }: JudgeSetup["runtime"]): string {
  if (native) return native.confinement === "none" ? "native" : "native, under bubblewrap";
  return `wasm (QuickJS)${obstacle ? `, because the native runtime ${obstacle}` : ""}`;
}

function unjudgedLines({ reason, count, names, example }: Unjudged, index: number): string[] {
  const more = count > names.length ? `; and ${grouped(count - names.length)} more` : "";
  return [
    `${index === 0 ? `${paint("red", "look at")}   ` : INDENT}${grouped(count)} × ${reason}: ${printable(names.join("; "))}${more}`,
    `${INDENT}  ${paint("dim", printable(example))}`,
  ];
}

function identicalLines(groups: JudgeSetup["identical"]): string[] {
  if (groups.length === 0) return [];
  const repeats = groups.reduce((sum, { length }) => sum + length - 1, 0);
  return [
    `identical ${grouped(repeats)} sent the same source as another`,
    ...groups.map(
      (group) => INDENT + printable(group.map(({ learner, id }) => nameOf(learner, id)).join(" = ")),
    ),
  ];
}

function classLines(found: FoundLearners): string[] {
  const { learners, passedOver } = found;
  const names = printable(passedOver.slice(0, 3).join(", ")) + (passedOver.length > 3 ? ", …" : "");
  return [
    ...layoutLines(found, counted(learners.length, "learner")),
    ...(passedOver.length > 0 ? [`not used  ${counted(passedOver.length, "file")}: ${names}`] : []),
  ];
}
