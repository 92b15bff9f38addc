import type { Screen } from "@orecart/core/puzzle";
import { type GroupPoints, groupResult, reasonToLook } from "@orecart/grading";
import { feedbackSections, MOST_SHOWN_ROWS } from "@orecart/grading/feedback";
import { wordsFor } from "@orecart/judge";
import { counted, printable, RunError } from "@orecart/messages";
import { writeWhole } from "@orecart/pipeline";
import type { OpenedPuzzle } from "@orecart/puzzles";
import { illustratorOf } from "@orecart/puzzles";
import { toTerminal } from "@orecart/report/terminal";
import picocolors from "picocolors";
import type { GradedRow } from "../judge/row.ts";
import type { JudgeSetup } from "../judge/setup.ts";
import { judgeAll } from "../judge/start.ts";
import type { CheckOptions } from "../options/judge.ts";
import { paint, say, screen } from "./print.ts";

const GRADESCOPE = { points: 100, screen: { columns: 80, colors: picocolors.createColors(false) } };

/** Returns the exit code: 1 unless the solution is accepted, and for Gradescope 2 if it could not be judged. */
export async function check(opened: OpenedPuzzle, path: string, given: CheckOptions): Promise<number> {
  const { format, ...flags } = given;
  const isGradescope = format === "gradescope";
  const points = flags.points ?? (isGradescope ? GRADESCOPE.points : undefined);
  const { rows, setup } = await judgeAll(
    opened,
    [path],
    { ...flags, points },
    { isOnePerson: true, mayBlock: true },
  );
  const [row] = rows;
  say(...setup.warnings.map((warning) => `${paint("yellow", "warning:")} ${printable(warning)}`));
  if (!isGradescope) writeWhole(undefined, await verdictInWords(row, setup, screen()));
  else {
    writeWhole(undefined, `${JSON.stringify(await gradescopeResults(row, setup), null, 2)}\n`);
    if (reasonToLook(row.grade))
      throw new RunError("cannot-read", `the autograder could not judge this submission: ${row.message}`);
  }
  return row.verdict === "accepted" ? 0 : 1;
}

/** Gradescope shows `output` at once, so whatever could give a secret case away is put in a test that it shows later. */
async function gradescopeResults(row: GradedRow, setup: JudgeSetup): Promise<object> {
  const { verdict, grade, earned } = row;
  const whole = await verdictInWords({ ...row, earned: undefined }, setup, GRADESCOPE.screen);
  const { isSecret } = grade;
  const reason = reasonToLook(grade);
  const later = { name: "Details", output: whole, output_format: "text", visibility: "after_published" };
  const notice =
    verdict === "accepted"
      ? ""
      : "The details concern a secret case, and are shown once grades are published.\n";
  const output = isSecret
    ? `${verdict}: ${reason ?? `${row.passed} of ${counted(row.total, "case")} passed`}\n${notice}`
    : whole;
  const tests = [...(earned?.groups.map(testOf) ?? []), ...(isSecret ? [later] : [])];
  // Gradescope takes results without a score for a failure of the autograder, and records no grade.
  if (reason) return { output, output_format: "text", ...(isSecret && { extra_data: { details: whole } }) };
  return { score: earned?.points ?? 0, output, output_format: "text", tests };
}

async function verdictInWords(
  row: GradedRow,
  { puzzle, puzzleOptions, entry, form }: JudgeSetup,
  { columns, colors }: Screen,
): Promise<string> {
  const { grade, verdict, message = "", paths, earned } = row;
  const rows = grade.failure?.rows;
  let drawing: string[] | undefined;
  if (rows && rows.length <= MOST_SHOWN_ROWS) {
    const illustrator = await illustratorOf(puzzle, puzzleOptions);
    const view = illustrator.view(rows, illustrator.solve(rows));
    // The section is indented by two.
    drawing = view && [...view.lines({ columns: columns - 2, colors }), "", view.sentence];
  }
  return toTerminal(
    feedbackSections(
      { ...grade, verdict, message },
      { puzzle, paths, earned, drawing, form, ...wordsFor(entry, grade, paths?.[0]) },
    ),
    colors,
  );
}

function testOf(group: GroupPoints) {
  const { name, points, most, passed, total } = group;
  const status = passed === total ? "passed" : "failed";
  return { name, score: points, max_score: most, status, output: groupResult(group), visibility: "visible" };
}
