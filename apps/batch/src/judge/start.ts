import { RunError } from "@orecart/messages";
import { type Observer, Run } from "@orecart/pipeline";
import { loadPart, type OpenedPuzzle } from "@orecart/puzzles";
import { type Input, nameOf } from "@orecart/sources";
import { GradebookFiller } from "../gradebook/filler.ts";
import { JUDGE_OPTIONS, type JudgeSettled } from "../options/judge.ts";
import { settle } from "../options/settle.ts";
import { feedbackWriter } from "./feedback.ts";
import { type Findings, judgeJob } from "./job.ts";
import { planNative, UNPROTECTED } from "./native.ts";
import { packagesFolder } from "./packages.ts";
import { openSuite } from "./read-suite.ts";

/** The run behind the function `judge` and the commands. With `isOnePerson`, no class is looked for. */
export async function startJudge(
  opened: OpenedPuzzle,
  inputs: readonly Input[],
  given: object,
  { isOnePerson = false } = {},
) {
  const { options, others } = settle(JUDGE_OPTIONS, given);
  for (const name of Object.keys(others)) throw new RunError("bad-option", `judge has no option ${name}`);
  const paths = inputs.map(nameOf);
  const { puzzle } = opened;
  const filler = openGradebook(options, paths);
  const points = filler?.points ?? options.points;
  const native = await planNative(options);
  const packages = options.packages === undefined ? undefined : packagesFolder(options.packages);
  const { suite, warnings } = await openSuite(puzzle, options, native !== undefined);
  if (points && suite.groups.every(({ weight }) => weight === 0)) {
    throw new RunError(
      "bad-option",
      "--points has nothing to share out: every group of the suite has the weight 0",
    );
  }
  const grading = await loadPart(puzzle.grading);
  const findings: Findings = {
    puzzle,
    grading,
    suite,
    warnings: native?.confinement === "none" ? [UNPROTECTED, ...warnings] : warnings,
    native,
    points,
    due: options.due,
    filler,
    twins: [],
  };
  const { feedback, report } = options;
  const observers: Observer[] = filler ? [filler] : [];
  if (report !== undefined) {
    observers.push(await (await import("./report.ts")).judgeReport(report, paths, findings, options));
  }
  if (feedback !== undefined) observers.push(feedbackWriter(feedback, paths, findings, options));
  const job = judgeJob({ opened, paths, packages, isOnePerson }, findings, options);
  const run = new Run(job, inputs, options, {
    eager: true,
    splitLines: false,
    markFolders: true,
    observers,
    outputs: [feedback, report, options.suite, options.gradebook, filler?.file].flatMap((path) => path ?? []),
  });
  return { run, findings };
}

function openGradebook(options: JudgeSettled, paths: string[]): GradebookFiller | undefined {
  if ((options.gradebook ?? options.gradebookOut ?? options.column) === undefined) return undefined;
  if (!options.shard) return new GradebookFiller(options, paths);
  const advice = "give the shards --points, and --gradebook to orecart merge";
  throw new RunError("bad-option", `a shard has only part of the class; ${advice}`);
}
