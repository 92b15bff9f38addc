import type { Screen } from "@orecart/core/puzzle";
import { feedbackSections, MOST_SHOWN_ROWS } from "@orecart/judge/feedback";
import { type GroupPoints, groupResult } from "@orecart/judge/points";
import { printable, RunError } from "@orecart/messages";
import { checkOptions } from "@orecart/messages/options";
import { writeWhole } from "@orecart/pipeline";
import type { OpenedPuzzle } from "@orecart/puzzles";
import { illustratorOf } from "@orecart/puzzles";
import { toTerminal } from "@orecart/report/document";
import picocolors from "picocolors";
import type { GradedRow } from "../judge/row.ts";
import type { JudgeSetup } from "../judge/setup.ts";
import { startJudge } from "../judge/start.ts";
import { type CheckOptions, JUDGE_OPTIONS } from "../options.ts";
import { paint, say, screen } from "./print.ts";

const GRADESCOPE = { points: 100, screen: { columns: 80, colors: picocolors.createColors(false) } };

/** Returns the exit code: 1 unless the solution is accepted, and for Gradescope 2 if it could not be judged. */
export async function check(opened: OpenedPuzzle, path: string, given: CheckOptions): Promise<number> {
  const { format, ...flags } = given;
  const isGradescope = format === "gradescope";
  const points = flags.points ?? (isGradescope ? GRADESCOPE.points : undefined);
  const defaults = checkOptions(JUDGE_OPTIONS, {}).options;
  const { run, setup } = await startJudge(
    opened,
    [path],
    { ...defaults, ...flags, points },
    { isOnePerson: true },
  );
  const graded: GradedRow[] = [];
  for await (const rows of run.rows()) graded.push(...(rows as GradedRow[]));
  const [row] = graded;
  say(...setup.warnings.map((warning) => `${paint("yellow", "warning:")} ${printable(warning)}`));
  if (isGradescope) {
    const output = await verdictInWords({ ...row, earned: undefined }, setup, GRADESCOPE.screen);
    if (row.verdict === "judge-error") {
      // Gradescope takes results without a score for a failure of the autograder, and records no grade.
      writeWhole(undefined, `${JSON.stringify({ output, output_format: "text" }, null, 2)}\n`);
      throw new RunError("cannot-read", `the autograder could not judge this submission: ${row.message}`);
    }
    const tests = row.earned?.groups.map(testOf) ?? [];
    const results = { score: row.earned?.points ?? 0, output, output_format: "text", tests };
    writeWhole(undefined, `${JSON.stringify(results, null, 2)}\n`);
  } else writeWhole(undefined, await verdictInWords(row, setup, screen()));
  return row.verdict === "accepted" ? 0 : 1;
}

async function verdictInWords(
  row: GradedRow,
  { puzzle }: JudgeSetup,
  { columns, colors }: Screen,
): Promise<string> {
  const { grade, verdict, message = "", paths, earned } = row;
  const rows = grade.failure?.rows;
  let drawing: string[] | undefined;
  if (rows && rows.length <= MOST_SHOWN_ROWS) {
    const illustrator = await illustratorOf(puzzle);
    const view = illustrator.view(rows, illustrator.solve(rows));
    // The section is indented by two.
    drawing = view && [...view.lines({ columns: columns - 2, colors }), "", view.sentence];
  }
  return toTerminal(
    feedbackSections({ ...grade, verdict, message }, { puzzle, paths, earned, drawing }),
    colors,
  );
}

function testOf(group: GroupPoints) {
  const { name, points, most, passed, total } = group;
  const status = passed === total ? "passed" : "failed";
  return { name, score: points, max_score: most, status, output: groupResult(group), visibility: "visible" };
}
