/** Watches a run of `judge`, and writes its page at the end. */

import type { Rows } from "@orecart/core/puzzle";
import { countsForClass } from "@orecart/grading";
import { counted, grouped, shortened } from "@orecart/messages";
import type { Observer, Row } from "@orecart/pipeline";
import { writeWhole } from "@orecart/pipeline";
import { illustratorOf } from "@orecart/puzzles";
import { type ClassPoints, judgePage, type SubmissionGrade } from "@orecart/report/judge";
import type { JudgeRunOptions } from "../options/judge.ts";
import { addToClassPoints } from "../reports/class-points.ts";
import { shardNote, titleOf } from "../reports/heading.ts";
import { Sample } from "../reports/sample.ts";
import { cellOf } from "../reports/table-rows.ts";
import { Behaviours } from "./behaviours.ts";
import { LeftToLookAt } from "./left-to-look-at.ts";
import type { GradedRow } from "./row.ts";
import type { JudgeSetup } from "./setup.ts";

const MOST_TEXT = 400;
const MOST_BEHAVIOURS = 20;
const MOST_OUTPUT = 2000;

function graded(row: GradedRow & Row, { hasRecords }: JudgeSetup): SubmissionGrade {
  const { submission, learner, learner_id, verdict, passed, total, message = "", grade, earned } = row;
  const { mistake, failure, output } = grade;
  const { points, late, claimed, match } = row;
  return {
    submission: shortened(submission, MOST_TEXT),
    learner: shortened(learner, MOST_TEXT),
    id: learner_id && shortened(learner_id, MOST_TEXT),
    key: shortened(hasRecords ? submission : learner + (learner_id ? ` (${learner_id})` : ""), MOST_TEXT),
    behaviour: row.behaviour,
    verdict,
    passed,
    total,
    mistake: mistake?.name,
    advice: mistake?.advice,
    message: shortened(message, MOST_TEXT),
    failure: failure && {
      expected: failure.expected,
      got: failure.got && shortened(failure.got, MOST_TEXT),
    },
    output: output && shortened(output, MOST_OUTPUT),
    lost: earned?.groups
      .filter((group) => group.points < group.most)
      .map(({ name, points, most }) => ({ name, points, most })),
    extras: {
      points,
      late,
      claimed: cellOf(claimed),
      match: cellOf(match),
      ...(hasRecords && { time: row.time && shortened(row.time, MOST_TEXT), behaviour: row.behaviour }),
    },
  };
}

export async function judgeReport(
  out: string,
  paths: string[],
  setup: JudgeSetup,
  flags: JudgeRunOptions,
): Promise<Observer> {
  const { suite } = setup;
  const puzzle = await illustratorOf(setup.puzzle, setup.puzzleOptions);
  const verdicts: Record<string, number> = {};
  const mistakes = new Map<string, number>();
  const cases = suite.cases.map(({ id, rows }) => ({ name: shortened(id, MOST_TEXT), rows, count: 0 }));
  const grades = new Sample<SubmissionGrade, Rows>({
    items: 10_000,
    bytes: 4_000_000,
    inputBytes: 1_500_000,
  });
  const behaviours = new Behaviours();
  const left = new LeftToLookAt();
  let points: ClassPoints | undefined;
  return {
    add(written) {
      if (written.match === "missing") return;
      const row = written as GradedRow;
      verdicts[row.verdict] = (verdicts[row.verdict] ?? 0) + 1;
      if (row.mistake) mistakes.set(row.mistake, (mistakes.get(row.mistake) ?? 0) + 1);
      behaviours.add(row);
      left.add(row);
      for (const index of row.grade.failed) cases[index].count++;
      if (row.earned && countsForClass(row.verdict)) points = addToClassPoints(points, row.earned);
      grades.offer(row.submission, () => ({ value: graded(row, setup), input: row.grade.failure?.rows }));
    },
    finish() {
      const kept = grades.finish().map(({ value, input }) => ({
        ...value,
        failure: value.failure && { ...value.failure, rows: input },
      }));
      const subject = setup.problem
        ? `the problem “${shortened(setup.problem.title ?? setup.problem.name, MOST_TEXT)}”`
        : `the ${setup.puzzle.name} puzzle`;
      const page = judgePage({
        puzzle,
        title: titleOf(paths),
        description: `Judged as ${subject}, on suite ${suite.id} of ${counted(cases.length, "case")}.${shardNote(flags.shard)}`,
        verdicts,
        mistakes: Array.from(mistakes, ([name, count]) => ({ name, count })),
        cases: cases.filter(({ count }) => count > 0),
        points,
        unjudged: left.groups,
        behaviours: behaviours.largest(MOST_BEHAVIOURS),
        grades: kept,
        sampling:
          kept.length < grades.seen
            ? `A sample of ${grouped(kept.length)} of the ${grouped(grades.seen)} submissions, chosen by name. The counts include them all.`
            : undefined,
      });
      writeWhole(out, page);
    },
  };
}
