import { VERDICTS } from "@orecart/judge";
import type { SortedClass } from "@orecart/judge/class";
import { counted, grouped, printable } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import type { Findings } from "../judge/job.ts";
import type { GradedRow } from "../judge/row.ts";
import { paint } from "./print.ts";

const SHOWN = 5;
const INDENT = " ".repeat(10);

export class JudgeSummary {
  readonly #verdicts = new Map<string, number>();
  readonly #mistakes = new Map<string, number>();
  readonly #errors: string[] = [];

  constructor(readonly findings: Findings) {}

  add(row: Row): void {
    const { submission, verdict, mistake, message } = row as GradedRow;
    this.#verdicts.set(verdict, (this.#verdicts.get(verdict) ?? 0) + 1);
    if (mistake) this.#mistakes.set(mistake, (this.#mistakes.get(mistake) ?? 0) + 1);
    if (verdict === "judge-error" && this.#errors.length < SHOWN)
      this.#errors.push(`${submission}: ${message}`);
  }

  lines(): string[] {
    const { suite, grading, warnings, sorted, twins } = this.findings;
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
      ...(sorted ? classLines(sorted) : []),
      `suite     ${id}: ${counted(cases.length, "case")}${illegal > 0 ? `, ${illegal} beyond the puzzle's limits` : ""}`,
      ...warnings.map((warning) => `${paint("yellow", "warning")}   ${printable(warning)}`),
      `verdicts  ${verdicts.join(", ")}`,
      ...this.#errors.map((error) => INDENT + paint("dim", printable(error))),
      ...commonest.map(
        ([name, count], index) => `${index === 0 ? "mistakes  " : INDENT}${count} × ${printable(name)}`,
      ),
      ...(twins > 0
        ? [`identical ${grouped(twins)} took the grade of an earlier submission with the same source`]
        : []),
    ];
  }
}

function classLines({ layouts, learners, passedOver }: SortedClass): string[] {
  const names = printable(passedOver.slice(0, 3).join(", ")) + (passedOver.length > 3 ? ", …" : "");
  return [
    `layout    ${layouts.join(", ")}: ${counted(learners.length, "learner")}`,
    ...(passedOver.length > 0 ? [`not used  ${counted(passedOver.length, "file")}: ${names}`] : []),
  ];
}
