/** Watches a run of `judge`, and writes its page at the end. */

import { counted, grouped, shortened } from "@orecart/messages";
import type { Observer } from "@orecart/pipeline";
import { requireOwnPlace, writeWhole } from "@orecart/pipeline";
import { illustratorOf } from "@orecart/puzzles";
import { type Graded, judgePage } from "@orecart/report/judge";
import type { JudgeSettled } from "../options/judge.ts";
import { shardNote, titleOf } from "../reports/heading.ts";
import { Sample } from "../reports/sample.ts";
import type { Findings } from "./job.ts";
import type { GradedRow } from "./row.ts";

const MOST_TEXT = 400;
const MOST_OUTPUT = 2000;

function graded({ submission, learner, verdict, passed, total, message = "", grade }: GradedRow): Graded {
  const { mistake, failure, output } = grade;
  return {
    submission: shortened(submission, MOST_TEXT),
    learner: shortened(learner, MOST_TEXT),
    verdict,
    passed,
    total,
    mistake: mistake?.name,
    advice: mistake?.advice,
    message: shortened(message, MOST_TEXT),
    failure: failure && {
      rows: failure.rows,
      expected: failure.expected,
      got: failure.got && shortened(failure.got, MOST_TEXT),
    },
    output: output && shortened(output, MOST_OUTPUT),
  };
}

export async function judgeReport(
  out: string,
  paths: string[],
  { suite, puzzle: definition }: Findings,
  flags: JudgeSettled,
): Promise<Observer> {
  requireOwnPlace("--report", out, paths, {
    "--out": flags.out,
    "--expect": flags.expect,
    "--suite": flags.suite,
  });
  const puzzle = await illustratorOf(definition);
  const verdicts: Record<string, number> = {};
  const mistakes = new Map<string, number>();
  const cases = suite.cases.map(({ id, rows }) => ({ name: shortened(id, MOST_TEXT), rows, count: 0 }));
  const grades = new Sample<Graded>(10_000, 4_000_000);
  return {
    add(written) {
      if (written.match === "missing") return;
      const row = written as GradedRow;
      verdicts[row.verdict] = (verdicts[row.verdict] ?? 0) + 1;
      if (row.mistake) mistakes.set(row.mistake, (mistakes.get(row.mistake) ?? 0) + 1);
      for (const index of row.grade.failed) cases[index].count++;
      grades.offer(() => graded(row));
    },
    finish() {
      const page = judgePage({
        puzzle,
        title: titleOf(paths),
        description: `Judged on suite ${suite.id}, of ${counted(cases.length, "case")}.${shardNote(flags.shard)}`,
        verdicts,
        mistakes: Array.from(mistakes, ([name, count]) => ({ name, count })),
        cases: cases.filter(({ count }) => count > 0),
        grades: grades.values,
        sampling:
          grades.stride > 1
            ? `A sample of ${grades.share} of the ${grouped(grades.seen)} submissions. The counts include them all.`
            : undefined,
      });
      writeWhole(out, page);
    },
  };
}
