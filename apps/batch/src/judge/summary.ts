import { counted } from "@orecart/core/internal";
import { isLegal, type Suite, VERDICTS } from "@orecart/judge";
import type { SortedClass } from "@orecart/judge/class";
import type { Row } from "../pipeline/job.ts";
import { grouped, paint, printable } from "../terminal/print.ts";
import type { GradedRow } from "./row.ts";

const SHOWN = 5;
const INDENT = " ".repeat(10);

export class JudgeSummary {
  /** Submissions that took the grade of an identical one. */
  twins = 0;
  #classLines: string[] = [];
  readonly #verdicts = new Map<string, number>();
  readonly #mistakes = new Map<string, number>();
  readonly #errors: string[] = [];

  constructor(readonly suite: Suite) {}

  describeClass({ layouts, learners, passedOver }: SortedClass): void {
    const more = passedOver.length > 3 ? ", …" : "";
    this.#classLines = [
      `layout    ${layouts.join(", ")}: ${counted(learners.length, "learner")}`,
      ...(passedOver.length > 0
        ? [
            `not used  ${counted(passedOver.length, "file")}: ${printable(passedOver.slice(0, 3).join(", "))}${more}`,
          ]
        : []),
    ];
  }

  add(row: Row): void {
    const { submission, verdict, mistake, message } = row as GradedRow;
    this.#verdicts.set(verdict, (this.#verdicts.get(verdict) ?? 0) + 1);
    if (mistake) this.#mistakes.set(mistake, (this.#mistakes.get(mistake) ?? 0) + 1);
    if (verdict === "judge-error" && this.#errors.length < SHOWN)
      this.#errors.push(`${submission}: ${message}`);
  }

  lines(): string[] {
    const { id, floors } = this.suite;
    const illegal = floors.filter(({ rows }) => !isLegal(rows)).length;
    const verdicts = VERDICTS.filter((verdict) => this.#verdicts.has(verdict) || verdict === "accepted").map(
      (verdict) =>
        paint(
          verdict === "accepted" ? "green" : verdict === "judge-error" ? "red" : "yellow",
          `${grouped(this.#verdicts.get(verdict) ?? 0)} ${verdict}`,
        ),
    );
    const commonest = [...this.#mistakes].sort(([, a], [, b]) => b - a).slice(0, SHOWN);
    return [
      ...this.#classLines,
      `suite     ${id}: ${counted(floors.length, "floor")}${illegal > 0 ? `, ${illegal} beyond the puzzle's limits` : ""}`,
      `verdicts  ${verdicts.join(", ")}`,
      ...this.#errors.map((error) => INDENT + paint("dim", printable(error))),
      ...commonest.map(([name, count], index) => `${index === 0 ? "mistakes  " : INDENT}${count} × ${name}`),
      ...(this.twins > 0
        ? [`identical ${grouped(this.twins)} took the grade of an earlier submission with the same source`]
        : []),
    ];
  }
}
